// The typed face of assembly/core/table.ts and score.ts.
import { CodebreakerError } from '../errors.js';
import { type Bundle, bundleAll } from './batch.js';
import { stringWindow } from './boundaries.js';
import { core, type Encoding, UTF8 } from './core.js';

/** In UTF-16 code units. The kernel carries a word this long, as UTF-8, from one window to the next. */
export const LONGEST_ENTRY = 1024;

const HEAD_BYTES = 64;
const SLOT_BYTES = 16;
const KEY_BYTES = 12;
const LINK_BYTES = 8;
const MOST_KEYS = 23_000_000;

/** Tables share this much of the kernel's memory, or twice the largest. When it is full they are all dropped. */
let arenaBytes = 31 * 2 ** 20;
let arenaUsed = 0;
let generation = 0;

function utf8Length(text: string): number {
  let length = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit >= 0x80) length += unit < 0x800 ? 1 : 2;
  }
  return length;
}

/** The log of a table's slots. A sparse table rarely needs a second probe, and untouched slots use no cache. */
function tableBits(entries: readonly string[]): number {
  let keys = 0;
  for (const entry of entries) {
    const bytes = 3 * entry.length <= KEY_BYTES ? KEY_BYTES : utf8Length(entry);
    keys += bytes <= KEY_BYTES ? 1 : 1 + Math.floor(bytes / LINK_BYTES);
  }
  if (keys > MOST_KEYS)
    throw new CodebreakerError('wordlist is too large: the limit is about 150 MB of entries', {
      code: 'LIMIT_EXCEEDED',
    });
  return Math.ceil(Math.log2(Math.max(256, Math.min(16 * keys, 2 ** 14), Math.min(4 * keys, 2 ** 20), 1.4 * keys)));
}

/**
 * Entries, each all word characters and apostrophes. The kernel's table of them is only a cache, built on demand, so
 * a list that is no longer used needs no freeing.
 */
export class WordTable {
  private readonly lines: string[];
  private readonly bits: number;
  private address = 0;
  private generation = -1;

  constructor(entries: readonly string[]) {
    this.bits = tableBits(entries);
    this.lines = bundleAll(entries).map(({ text }) => text);
  }

  entries(): string[] {
    return this.lines.flatMap((text) => text.split('\n'));
  }

  /** Gives the table's address. Building it overwrites the tallies, and all but `keep` bytes of the window. */
  load(keep = 0): number {
    if (this.generation !== generation) this.build(keep);
    return this.address;
  }

  /** Fills the kernel's `tallies` for a batch. Gives its encoding if it is all in the window afterwards. */
  tally(bundles: Bundle[]): Encoding | undefined {
    const table = this.load();
    const kernel = core();
    let encoding: Encoding = UTF8;
    let windows = 0;
    for (const { text } of bundles) {
      let start = 0;
      do {
        const piece = stringWindow(text, start);
        start += piece.length;
        encoding = kernel.write(piece);
        kernel.wasm.score(table, encoding, piece.length, windows++ === 0 ? 1 : 0, start === text.length ? 1 : 0);
      } while (start < text.length);
    }
    return windows === 1 ? encoding : undefined;
  }

  private build(keep: number): void {
    const kernel = core();
    const kept = kernel.bytes.slice(kernel.text, kernel.text + keep);
    const bytes = HEAD_BYTES + SLOT_BYTES * 2 ** this.bits;
    arenaBytes = Math.max(arenaBytes, 2 * bytes + 2 ** 20);
    if (arenaUsed + bytes > arenaBytes) {
      arenaUsed = 0;
      generation++;
    }
    this.address = kernel.wasm.TABLES.value + arenaUsed;
    kernel.reserve(this.address + bytes);
    arenaUsed += bytes;
    kernel.wasm.clearTable(this.address, this.bits);
    for (const text of this.lines) kernel.wasm.addEntries(this.address, kernel.write(text), text.length);
    kernel.bytes.set(kept, kernel.text);
    this.generation = generation;
  }
}

/** One table's tallies over a stream. They live here between windows, so any number of streams can take turns. */
export class RunningTally {
  private state: Uint8Array | undefined;
  private stateAddress = 0;

  constructor(private readonly table: WordTable) {}

  /** Adds the window's UTF-8. */
  add(length: number): void {
    this.score(length, false);
    const { wasm, bytes } = core();
    this.stateAddress = wasm.stateStart();
    this.state = bytes.slice(this.stateAddress, wasm.stateEnd());
  }

  /** The kernel's `tallies`, given that the window's UTF-8 ends the stream. */
  finish(length: number): Float64Array {
    this.score(length, true);
    return core().tallies;
  }

  private score(length: number, isLast: boolean): void {
    const kernel = core();
    const table = this.table.load(length);
    if (this.state) kernel.bytes.set(this.state, this.stateAddress);
    kernel.wasm.score(table, UTF8, length, this.state ? 0 : 1, isLast ? 1 : 0);
  }
}
