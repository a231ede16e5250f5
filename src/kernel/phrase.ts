// The typed face of assembly/core/phrase.ts.
import type { Bundle } from './batch.js';
import { stringWindow } from './boundaries.js';
import { core, type Encoding, encodingOf, UTF8, UTF16 } from './core.js';

/** In UTF-16 code units. It bounds the work at each place in a text, and fits the kernel as UTF-8. */
export const LONGEST_CRIB = 4096;

let residentText = '';
let residentForm: Encoding = UTF8;

/** A phrase to look for under every shift. It has a letter that a shift moves. */
export class Crib {
  private readonly encoding: Encoding;
  private utf8: Uint8Array | undefined;

  constructor(readonly text: string) {
    this.encoding = encodingOf(text);
  }

  get bytes(): Uint8Array {
    this.utf8 ??= new TextEncoder().encode(this.text);
    return this.utf8;
  }

  /** The shift of the first occurrence in a string of any length, or -1. */
  findInString(text: string): number {
    for (let start = 0; ; ) {
      const piece = stringWindow(text, start);
      const shift = core().wasm.findCrib(this.writeBeside(piece), piece.length);
      if (shift >= 0 || start + piece.length === text.length) return shift;
      start += piece.length - (this.text.length - 1);
    }
  }

  /** The same in the window's UTF-8. */
  findInWindow(length: number): number {
    this.load(UTF8);
    return core().wasm.findCrib(UTF8, length);
  }

  /** Decodes each line of the window's UTF-8 into the kernel's `output` and `shifts`. Gives the number of lines. */
  decodeLines(length: number): number {
    this.load(UTF8);
    return core().wasm.decodeLines(length);
  }

  /** Decodes each message of a bundle that fits the window. The kernel's `ends` and `shifts` tell the rest. */
  decodeBundle(batch: readonly string[], { text, from, to }: Bundle): string {
    const kernel = core();
    const { ends } = kernel;
    for (let i = from, end = -1; i < to; i++) {
      end += 1 + batch[i].length;
      ends[i - from] = end;
    }
    const encoding = this.writeBeside(text);
    kernel.wasm.decodeMessages(encoding, text.length, to - from);
    return kernel.read(encoding, text.length);
  }

  /** Puts a string and this phrase in the kernel, in an encoding that holds both. */
  private writeBeside(text: string): Encoding {
    const encoding = core().write(text, this.encoding === UTF16 ? UTF16 : encodingOf(text));
    this.load(encoding);
    return encoding;
  }

  private load(encoding: Encoding): void {
    if (residentForm === encoding && residentText === this.text) return;
    const kernel = core();
    const address = kernel.wasm.CRIB.value;
    if (encoding === UTF8) kernel.bytes.set(this.bytes, address);
    else kernel.write(this.text, encoding, address);
    kernel.wasm.prepareCrib(encoding, encoding === UTF8 ? this.bytes.length : this.text.length);
    residentText = this.text;
    residentForm = encoding;
  }
}
