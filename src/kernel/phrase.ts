// The typed face of assembly/core/phrase.ts.
import type { Bundle } from './batch.js';
import { stringWindow } from './boundaries.js';
import { core, type Form, formOf, UTF8, UTF16 } from './core.js';

/** In UTF-16 code units. It bounds the work at each place in a text, and fits the kernel as UTF-8. */
export const LONGEST_CRIB = 4096;

let residentText = '';
let residentForm: Form = UTF8;

/** A phrase to look for under every shift. It has a letter that a shift moves. */
export class Crib {
  private readonly form: Form;
  private utf8: Uint8Array | undefined;

  constructor(readonly text: string) {
    this.form = formOf(text);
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
    const form = this.writeBeside(text);
    kernel.wasm.decodeMessages(form, text.length, to - from);
    return kernel.read(form, text.length);
  }

  /** Puts a string and this phrase in the kernel, in a form that holds both. */
  private writeBeside(text: string): Form {
    const form = core().write(text, this.form === UTF16 ? UTF16 : formOf(text));
    this.load(form);
    return form;
  }

  private load(form: Form): void {
    if (residentForm === form && residentText === this.text) return;
    const kernel = core();
    const address = kernel.wasm.CRIB.value;
    if (form === UTF8) kernel.bytes.set(this.bytes, address);
    else kernel.write(this.text, form, address);
    kernel.wasm.prepareCrib(form, form === UTF8 ? this.bytes.length : this.text.length);
    residentText = this.text;
    residentForm = form;
  }
}
