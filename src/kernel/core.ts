// The typed face of assembly/core, and the way that strings get in and out of it.
import { classify } from '../text/words.js';
import { binary } from './generated/core.js';
import { instantiate } from './instantiate.js';

// These four are the same as in assembly/core/layout.ts.
export const LATIN1 = 0;
export const UTF8 = 1;
export const UTF16 = 2;
export const WINDOW = 32768;

export type Encoding = typeof LATIN1 | typeof UTF8 | typeof UTF16;

type Region = 'TEXT' | 'OUTPUT' | 'ENDS' | 'SHIFTS' | 'CRIB' | 'TALLIES' | 'TABLES';

interface Exports extends Record<Region, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  start(pages: number): void;
  rotate(encoding: Encoding, length: number, shift: number, target: number): void;
  rotateInPlace(start: number, end: number, shift: number): void;
  prepareCrib(encoding: Encoding, length: number): void;
  findCrib(encoding: Encoding, length: number): number;
  decodeMessages(encoding: Encoding, length: number, count: number): void;
  decodeLines(length: number): number;
  countLineEnds(length: number): number;
  clearTable(table: number, bits: number): void;
  addEntries(table: number, encoding: Encoding, length: number): void;
  score(table: number, encoding: Encoding, length: number, isFirst: number, isLast: number): void;
  stateStart(): number;
  stateEnd(): number;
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

/** The narrowest encoding that holds a string. */
export function encodingOf(text: string): Encoding {
  return BEYOND_LATIN1.test(text) ? UTF16 : LATIN1;
}

const PAGE_BYTES = 65536;

export class Core {
  readonly wasm: Exports = instantiate<Exports>(binary, { text: { classify } });
  readonly text: number = this.wasm.TEXT.value;
  readonly output: number = this.wasm.OUTPUT.value;
  declare bytes: Uint8Array;
  /** Where each message in the window ends. */
  declare ends: Int32Array;
  /** The shift found for each, or -1. */
  declare shifts: Int8Array;
  /** The characters matched under each of the 26 shifts, and then the characters in all. */
  declare tallies: Float64Array;
  declare private units: Uint16Array;
  declare private native: NativeStrings | undefined;

  /** Untouched pages cost nothing, and growing later detaches the buffer, which slows every typed array in V8. */
  constructor(tableBytes = 32 * 2 ** 20) {
    this.wasm.start(Math.ceil(tableBytes / PAGE_BYTES));
    this.makeViews();
  }

  /** Grows memory, if need be, to reach this address. */
  reserve(end: number): void {
    if (end <= this.bytes.length) return;
    this.wasm.memory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
    this.makeViews();
  }

  /** Puts at most WINDOW code units in the window, or at another address. */
  write(text: string, encoding: Encoding = encodingOf(text), address: number = this.text): Encoding {
    if (this.native === undefined) this.writeUnits(text, encoding, address);
    else if (encoding === LATIN1) this.native.latin1Write(text, address, text.length);
    else this.native.ucs2Write(text, address, 2 * text.length);
    return encoding;
  }

  /** The first `length` code units of the output. */
  read(encoding: Encoding, length: number): string {
    if (this.native === undefined) return this.readUnits(encoding, length);
    if (encoding === LATIN1) return this.native.latin1Slice(this.output, this.output + length);
    return this.native.ucs2Slice(this.output, this.output + 2 * length);
  }

  private makeViews(): void {
    const { memory, ENDS, SHIFTS, TALLIES } = this.wasm;
    this.bytes = new Uint8Array(memory.buffer);
    this.ends = new Int32Array(memory.buffer, ENDS.value, WINDOW + 1);
    this.shifts = new Int8Array(memory.buffer, SHIFTS.value, WINDOW + 1);
    this.tallies = new Float64Array(memory.buffer, TALLIES.value, 27);
    this.units = new Uint16Array(memory.buffer);
    this.native = nativeStrings(memory.buffer);
  }

  private writeUnits(text: string, encoding: Encoding, address: number): void {
    const view = encoding === LATIN1 ? this.bytes : this.units;
    const start = address / view.BYTES_PER_ELEMENT;
    for (let i = 0; i < text.length; i++) view[start + i] = text.charCodeAt(i);
  }

  private readUnits(encoding: Encoding, length: number): string {
    const view = encoding === LATIN1 ? this.bytes : this.units;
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
