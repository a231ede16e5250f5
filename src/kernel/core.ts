// The typed face of assembly/core, and the way that strings get in and out of it.
import { binary } from './generated/core.js';
import { instantiate } from './instantiate.js';

// These four are the same as in assembly/core/layout.ts.
export const LATIN1 = 0;
export const UTF8 = 1;
export const UTF16 = 2;
export const WINDOW = 32768;

export type Form = typeof LATIN1 | typeof UTF8 | typeof UTF16;

type Region = 'TEXT' | 'OUTPUT' | 'TABLES';

interface Exports extends Record<Region, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  rotate(form: Form, length: number, shift: number, target: number): void;
}

/** The methods behind Node's `Buffer.write` and `toString`. They copy code units as they are, lone surrogates too. */
interface NativeStrings {
  latin1Write(text: string, offset: number, length: number): number;
  ucs2Write(text: string, offset: number, length: number): number;
  latin1Slice(start: number, end: number): string;
  ucs2Slice(start: number, end: number): string;
}

// V8 answers this without reading a string that it stores as one byte a character.
const BEYOND_LATIN1 = /[^\0-\xff]/;

/** Engines limit the number of arguments in a call. */
const MOST_ARGUMENTS = 8192;

function nativeStrings(memory: ArrayBuffer): NativeStrings | undefined {
  const buffer = globalThis.Buffer?.from(memory) as Partial<NativeStrings> | undefined;
  return buffer?.latin1Write && buffer.ucs2Write ? (buffer as NativeStrings) : undefined;
}

export class Core {
  readonly wasm: Exports = instantiate<Exports>(binary);
  readonly text: number = this.wasm.TEXT.value;
  readonly output: number = this.wasm.OUTPUT.value;
  bytes: Uint8Array = new Uint8Array(this.wasm.memory.buffer);
  private units: Uint16Array = new Uint16Array(this.wasm.memory.buffer);
  private native: NativeStrings | undefined = nativeStrings(this.wasm.memory.buffer);

  /** Puts at most WINDOW code units in the window, in the narrowest form that holds them. */
  write(text: string): Form {
    const form = BEYOND_LATIN1.test(text) ? UTF16 : LATIN1;
    if (this.native === undefined) this.writeUnits(text, form);
    else if (form === LATIN1) this.native.latin1Write(text, this.text, text.length);
    else this.native.ucs2Write(text, this.text, 2 * text.length);
    return form;
  }

  /** The first `length` code units of the output. */
  read(form: Form, length: number): string {
    if (this.native === undefined) return this.readUnits(form, length);
    if (form === LATIN1) return this.native.latin1Slice(this.output, this.output + length);
    return this.native.ucs2Slice(this.output, this.output + 2 * length);
  }

  private writeUnits(text: string, form: Form): void {
    const view = form === LATIN1 ? this.bytes : this.units;
    const start = this.text / view.BYTES_PER_ELEMENT;
    for (let i = 0; i < text.length; i++) view[start + i] = text.charCodeAt(i);
  }

  private readUnits(form: Form, length: number): string {
    const view = form === LATIN1 ? this.bytes : this.units;
    const start = this.output / view.BYTES_PER_ELEMENT;
    let text = '';
    for (let i = 0; i < length; i += MOST_ARGUMENTS) {
      const piece = view.subarray(start + i, start + Math.min(length, i + MOST_ARGUMENTS));
      text += Reflect.apply(String.fromCharCode, undefined, piece);
    }
    return text;
  }
}

let instance: Core | undefined;

/** The one kernel, started on first use. */
export function core(): Core {
  instance ??= new Core();
  return instance;
}
