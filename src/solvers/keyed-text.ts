import { COST_PER_BIT, FIXED_SLOT, FREE, KEY_SIZE, MAX_SYMBOLS, type SearchKernel } from '../kernel/search.js';
import type { Language } from '../model/language.js';
import { type Letter, letterOf } from '../model/letters.js';
import { FIXED } from '../model/speller.js';
import type { Style } from '../model/style.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Problem } from './solver.js';

// The three parts of the kernel's wheel: the alphabet twice over, the same backwards, and the fixed symbols.
const ASCENDING = 0;
const DESCENDING = 128;
const FIXED_CELLS = 256;

/** A cipher letter whose plain letter is `base + sign × key[slot]`. */
export interface Dependence {
  slot: number;
  base: number;
  sign: 1 | -1;
}

export interface Candidate {
  key: Uint8Array;
  /** In the kernel's units. */
  cost: number;
}

export function byCost(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}

/** A ciphertext in a language's kernel, where keys can be tried on it. See assembly/search/keyed.ts. */
export class KeyedText {
  readonly kernel: SearchKernel;
  readonly tables: number;
  readonly quadgrams: number;
  /** Cipher letters and fixed symbols. */
  readonly values: Uint8Array;
  /** The cipher letters alone. */
  readonly letters: Uint8Array;
  /** For each letter of the alphabet: its symbol, and above it the cost of its accent. */
  readonly plainLetters: number[];
  readonly length: number;

  constructor(
    problem: Problem,
    text: string,
    readonly language: Language,
    readonly alphabet: Alphabet,
    readonly style: Style,
  ) {
    this.kernel = language.kernel;
    this.tables = language.gramTables(style);
    this.quadgrams = this.kernel.run.tableOf(this.tables, 4);
    const speller = problem.judge.screenOf(language).spellerFor(alphabet);
    const buffer = new Uint8Array(Math.min(text.length + 1, MAX_SYMBOLS));
    this.values = buffer.subarray(0, speller.forGrams(text, style, buffer));
    this.length = this.values.length;
    this.letters = this.values.filter((value) => value < FIXED);
    this.plainLetters = alphabet.lower.map((code) => {
      const accent = Math.round(COST_PER_BIT * language.accentBits(letterOf(code) as Letter));
      return speller.symbolOf(String.fromCharCode(code)) | (Math.min(accent, 255) << 8);
    });
  }

  /** Writes the text to the kernel, with all slots free. There is a dependence for each cipher letter. */
  install(dependences: readonly Dependence[]): void {
    const { bytes, shorts, at } = this.kernel;
    const { size } = this.alphabet;
    const wheel = at.WHEEL / 2;
    for (let i = 0; i < 2 * size; i++) {
      shorts[wheel + ASCENDING + i] = this.plainLetters[i % size];
      shorts[wheel + DESCENDING + i] = this.plainLetters[(2 * size - i) % size];
    }
    for (let symbol = 0; symbol < 32; symbol++) shorts[wheel + FIXED_CELLS + symbol] = symbol;
    bytes.fill(FREE, at.KNOWN, at.KNOWN + KEY_SIZE);
    bytes[at.KEY + FIXED_SLOT] = 0;
    for (let i = 0, ordinal = 0; i < this.length; i++) {
      if (this.values[i] >= FIXED) {
        bytes[at.SLOTS + i] = FIXED_SLOT;
        shorts[at.CELLS / 2 + i] = FIXED_CELLS + this.values[i] - FIXED;
        continue;
      }
      const { slot, base, sign } = dependences[ordinal++];
      bytes[at.SLOTS + i] = slot;
      shorts[at.CELLS / 2 + i] = sign > 0 ? ASCENDING + base : DESCENDING + ((size - base) % size);
    }
  }

  setKnown(known: ArrayLike<number>): void {
    this.kernel.bytes.set(known, this.kernel.at.KNOWN);
  }

  setKey(key: Uint8Array): void {
    this.kernel.bytes.set(key, this.kernel.at.KEY);
  }

  readKey(address: number, slots: number): Uint8Array {
    return this.kernel.bytes.slice(address, address + slots);
  }

  beamKeys(count: number, slots: number): Uint8Array[] {
    return Array.from({ length: count }, (_, i) => this.readKey(this.kernel.run.beamKey(i), slots));
  }

  gramsCost(key: Uint8Array): number {
    this.setKey(key);
    return this.kernel.run.applyKey(this.length) + this.kernel.run.gramsCost(this.quadgrams, this.length);
  }

  wordsCost(key: Uint8Array): number {
    this.setKey(key);
    return this.kernel.run.applyKey(this.length) + this.language.wordsCost(this.length, this.style);
  }
}
