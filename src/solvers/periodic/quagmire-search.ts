// The side of assembly/search/periodic/quagmire.ts that lays a text out, and runs the searches for one keyed alphabet.

import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import { keyedAlphabet } from '../../keys/letters.js';
import { inverseOf } from '../../numbers.js';
import { beamKeys, openBeam } from '../../optimise/beam.js';
import type { Candidate } from '../../optimise/candidate.js';
import type { Counted } from '../../stats/periods.js';
import type { Crib } from '../crib.js';
import { quadgramsFor, type Spelling } from './spelling.js';

interface Functions {
  quagmireCost(family: number): number;
  annealQuagmire(family: number, best: number, steps: number, hot: number, cold: number): number;
  searchQuagmireWords(family: number, least: number, most: number, width: number): number;
}

/** What the keyword keys. `blind` is the cipher alphabet while the plain one is unknown. */
const SIDES = { plain: 1, cipher: 2, both: 3, blind: 6 } as const;

export interface Target {
  side: keyof typeof SIDES;
  /** The keyword of the alphabet that is not searched for. By default that is straight. */
  other?: ArrayLike<number>;
}

/** So much text, in all and for each column, leaves no doubt, and keeps a column's sums within 16 bits. */
const ENOUGH_LETTERS = 600;
const DEPTHS = { least: 40, most: 60 };
/** Without this, an annealer's keywords grow until they are any alphabet. Of 2, 4, 7 and 10, the middle two did best. */
export const KEY_LETTER_BITS: number = 5;
/** What a blind search makes of a pair of equal letters or digrams, times the text's length. It puts costs on the others' scale. */
const PAIR_BITS = { letters: 80, grams: 600 };

/** By single letters, which is quick and smooth, or by what stands next to what, which is sure. */
export type Scoring = keyof typeof PAIR_BITS;

export function lettersSearched(letters: number, period: number): number {
  return Math.min(letters, Math.max(ENOUGH_LETTERS, DEPTHS.least * period), DEPTHS.most * period);
}

/** Each column's letters with their counts, and where each column ends among them. */
function countColumns(
  letters: Uint8Array,
  columns: Uint8Array,
  size: number,
  period: number,
): { counts: Uint16Array; ends: Int32Array } {
  const tally = new Uint16Array(period * size);
  for (const [i, letter] of letters.entries()) tally[columns[i] * size + letter]++;
  const counts: number[] = [];
  const ends = new Int32Array(period);
  for (const [slot, count] of tally.entries()) {
    if (count > 0) counts.push(slot % size, count);
    ends[Math.floor(slot / size)] = counts.length / 2;
  }
  return { counts: Uint16Array.from(counts), ends };
}

/** It lives in the kernel's scratch memory, so it lasts until that is next asked for. Its keys are keywords, a letter once. */
export class QuagmireSearch {
  private readonly kernel: SearchKernel;
  private readonly run: Functions;
  readonly scratch: Scratch;
  private readonly keyAddress: number;
  private readonly keySize: number;
  private readonly best: number;
  private readonly slides: number;
  /** The addresses of the kernel's `Quagmire`. */
  readonly families: Record<Scoring, number>;

  /** The style of `spelling` is one without spaces. */
  constructor(
    spelling: Spelling,
    private readonly counted: Pick<Counted, 'letters' | 'positions'>,
    private readonly period: number,
    { side, other = [] }: Target,
    cribs: readonly Crib[] = [],
  ) {
    const { language, symbols, accents, style } = spelling;
    const { size } = spelling.alphabet;
    const letters = Uint8Array.from(counted.letters.subarray(0, lettersSearched(counted.letters.length, period)));
    const columns = letters.map((_, i) => counted.positions[i] % period);
    const tables = language.gramTables(style);
    this.kernel = language.kernel;
    this.run = this.kernel.functions<Functions>();
    const scratch = this.kernel.scratch();
    this.scratch = scratch;
    this.keySize = size + 1;
    this.keyAddress = scratch.reserve(this.keySize);
    this.best = scratch.reserve(this.keySize);
    this.slides = scratch.reserve(period);
    const unigrams = this.kernel.run.tableOf(tables, 1);
    const costs = Uint16Array.from(symbols, (symbol, letter) => this.kernel.bytes[unigrams + symbol] + accents[letter]);
    const { counts, ends } = countColumns(letters, columns, size, period);
    const order = keyedAlphabet(Array.from(other), size);
    const before = [
      this.keyAddress,
      this.keySize,
      scratch.reserve(this.keySize),
      size,
      period,
      SIDES[side],
      scratch.copy(letters),
      scratch.copy(columns),
      letters.length,
      scratch.copy(counts),
      scratch.copy(ends),
      scratch.copy(symbols),
      scratch.copy(costs),
    ];
    const after = [
      scratch.copy(Uint8Array.from(order)),
      scratch.copy(Uint8Array.from(inverseOf(order))),
      this.slides,
      scratch.reserve(size),
      scratch.reserve(size),
      scratch.reserve(2 * (2 * size + 32)),
      scratch.reserve(size * size),
    ];
    const family = (scoring: Scoring, quadgrams: number): number => {
      const pairWorth = Math.round((256 * COST_PER_BIT * PAIR_BITS[scoring]) / letters.length);
      return scratch.copy(Int32Array.from([...before, quadgrams, COST_PER_BIT * KEY_LETTER_BITS, pairWorth, ...after]));
    };
    this.families = { letters: family('letters', 0), grams: family('grams', quadgramsFor(spelling, scratch, cribs)) };
  }

  private setKey(keyword: ArrayLike<number>): void {
    this.kernel.bytes[this.keyAddress] = keyword.length;
    this.kernel.bytes.set(keyword, this.keyAddress + 1);
  }

  /** The cost of a keyword and of the text under it. */
  weigh(key: Uint8Array, scoring: Scoring = 'grams'): Candidate {
    this.setKey(key);
    return { key, cost: this.run.quagmireCost(this.families[scoring]) };
  }

  /** Each letter's place in the plain alphabet, if this keyword makes the cipher one. That is a simple substitution. */
  aligned(key: Uint8Array): Int32Array {
    const { letters, positions } = this.counted;
    const size = this.keySize - 1;
    const places = inverseOf(keyedAlphabet(Array.from(key), size));
    this.weigh(key);
    const slides = this.kernel.bytes.subarray(this.slides);
    return letters.map((letter, i) => (places[letter] + size - slides[positions[i] % this.period]) % size);
  }

  /** The best `most` of the words whose cost is from `least` to `rarest`, by letter frequencies. */
  dictionarySearch(least: number, rarest: number, most: number): Uint8Array[] {
    openBeam(this.kernel, this.scratch, most, this.keySize);
    const count = this.run.searchQuagmireWords(this.families.letters, least, rarest, most);
    return beamKeys(this.kernel, count, this.keySize).map((key) => key.subarray(1, 1 + key[0]));
  }

  seed(value: number): void {
    this.kernel.run.seed(value);
  }

  /** One cooling. Temperatures are in bits. */
  anneal(start: ArrayLike<number>, scoring: Scoring, steps: number, hot: number, cold: number): Candidate {
    this.setKey(start);
    const cost = this.run.annealQuagmire(
      this.families[scoring],
      this.best,
      steps,
      COST_PER_BIT * hot,
      COST_PER_BIT * cold,
    );
    const { bytes } = this.kernel;
    return { key: bytes.slice(this.best + 1, this.best + 1 + bytes[this.best]), cost };
  }
}
