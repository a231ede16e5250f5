// The side of assembly/search/periodic/alphabets.ts: unrelated alphabets used in turn. A slot is one cipher letter of one
// column, and a key holds each slot's plain letter.

import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import { FIXED } from '../../model/speller.js';
import { range, upTo } from '../../numbers.js';
import type { Candidate } from '../../optimise/candidate.js';
import { settle } from '../../optimise/climb.js';
import type { Crib } from '../crib.js';
import { quadgramsFor, type Spelling } from './spelling.js';

interface Functions {
  annealAlphabets(family: number, best: number, steps: number, hot: number, cold: number): number;
}

/** The kernel wants every letter to be in four quadgrams. */
const PADDING = 3;
/** A letter has a bearing on the words within this many symbols of it. */
const REACH = 14;
/** Quadgrams can be trusted with a letter that is commoner than this. */
const RARE = 4;
/** They turn away the swaps that are this much worse, before the words are asked. */
const WORTH_WEIGHING_COST = 16 * COST_PER_BIT;
/** A letter is in doubt if another would cost less than this much more. */
const DOUBT_COST = 3 * COST_PER_BIT;

export class AlphabetsSearch {
  /** For each position: its slot, or else ~symbol. */
  readonly text: Int32Array;
  /** For each slot: where it stands. */
  readonly positions: number[][];
  private readonly size: number;
  private readonly kernel: SearchKernel;

  constructor(
    private readonly spelling: Spelling,
    private readonly period: number,
    private readonly cribs: readonly Crib[] = [],
  ) {
    const { values, alphabet, language } = spelling;
    this.size = alphabet.size;
    this.kernel = language.kernel;
    this.text = new Int32Array(values.length + PADDING).fill(~0);
    this.positions = Array.from({ length: period * this.size }, () => []);
    for (let i = 0, letters = 0; i < values.length; i++) {
      this.text[i] = values[i] >= FIXED ? ~(values[i] - FIXED) : (letters++ % period) * this.size + values[i];
      if (this.text[i] >= 0) this.positions[this.text[i]].push(i);
    }
  }

  slotsOf(column: number): number[] {
    return range(column * this.size, (column + 1) * this.size - 1);
  }

  /** In each column, the commonest cipher letter is the language's commonest letter, and so on down. */
  keyByFrequencies(): Uint8Array {
    const { alphabet, language } = this.spelling;
    const shareOf = (letter: number): number =>
      language.header.letters[String.fromCodePoint(alphabet.lower[letter])] ?? 0;
    const letters = range(0, this.size - 1).sort((a, b) => shareOf(b) - shareOf(a));
    const key = new Uint8Array(this.positions.length);
    for (let column = 0; column < this.period; column++) {
      const slots = this.slotsOf(column).sort((a, b) => this.positions[b].length - this.positions[a].length);
      for (const [rank, slot] of slots.entries()) key[slot] = letters[rank];
    }
    return key;
  }

  /** One cooling from `start`. Temperatures are in bits. */
  anneal(start: Uint8Array, seed: number, steps: number, hot: number, cold: number): Candidate {
    const { kernel, positions, spelling, text } = this;
    spelling.language.gramTables(spelling.style);
    const scratch = kernel.scratch();
    const starts = new Int32Array(positions.length + 1);
    for (const [slot, { length }] of positions.entries()) starts[slot + 1] = starts[slot] + length;
    const present = [...positions.keys()].filter((slot) => positions[slot].length > 0);
    const fields = [
      scratch.copy(start),
      start.length,
      this.size,
      scratch.copy(text),
      text.length,
      scratch.copy(starts),
      scratch.copy(Int32Array.from(positions.flat())),
      scratch.copy(Int32Array.from(present)),
      present.length,
      scratch.copy(spelling.symbols),
      scratch.copy(spelling.accents),
      quadgramsFor(spelling, scratch, this.cribs),
      scratch.reserve(4 * text.length),
    ];
    // The last two fields are the move under way.
    const [family, best] = [scratch.copy(Int32Array.from([...fields, 0, 0])), scratch.reserve(start.length)];
    kernel.run.seed(seed);
    const cost = kernel
      .functions<Functions>()
      .annealAlphabets(family, best, steps, COST_PER_BIT * hot, COST_PER_BIT * cold);
    return { key: kernel.bytes.slice(best, best + start.length), cost };
  }

  /** The cost of the symbols within `reach` of each of these places, accents aside, by quadgrams or by words. */
  private costAround(key: Uint8Array, places: number[], reach: number, cost: (length: number) => number): number {
    const { text, spelling, kernel } = this;
    let total = 0;
    for (const place of places) {
      const [from, to] = [Math.max(0, place - reach), Math.min(text.length - PADDING, place + reach + 1)];
      for (let i = from; i < to; i++) kernel.text[i - from] = text[i] < 0 ? ~text[i] : spelling.symbols[key[text[i]]];
      total += cost(to - from) + spelling.accents[key[text[place]]];
    }
    return total;
  }

  /**
   * Quadgrams often mistake a letter that is seen once or twice, so the words choose among the rare letters of each column.
   * Changes `key`, and returns the slots that are left in doubt.
   */
  mend(key: Uint8Array): Set<number> {
    const { language, style } = this.spelling;
    const quadgrams = this.kernel.run.tableOf(language.gramTables(style), 4);
    const byGrams = (length: number): number => this.kernel.run.gramsCost(quadgrams, length);
    const byWords = (length: number): number => language.wordsCost(length, style);
    const swap = (a: number, b: number): void => {
      [key[a], key[b]] = [key[b], key[a]];
    };
    const changeOf = (a: number, b: number, reach: number, cost: typeof byGrams): number => {
      const places = [...this.positions[a], ...this.positions[b]];
      const before = this.costAround(key, places, reach, cost);
      swap(a, b);
      const after = this.costAround(key, places, reach, cost);
      swap(a, b);
      return after - before;
    };
    const swaps = upTo(this.period).flatMap((column) => {
      const rare = this.slotsOf(column).filter((slot) => this.positions[slot].length <= RARE);
      return rare.flatMap((first, i) => rare.slice(0, i).map((second) => [first, second]));
    });
    const isSeen = (slot: number): boolean => this.positions[slot].length > 0;
    const close = new Set<number[]>();
    settle(swaps, (pair) => {
      const [a, b] = pair;
      close.delete(pair);
      if (!pair.some(isSeen) || changeOf(a, b, PADDING, byGrams) > WORTH_WEIGHING_COST) return false;
      const change = changeOf(a, b, REACH, byWords);
      if (change < 0) swap(a, b);
      if (Math.abs(change) < DOUBT_COST) close.add(pair);
      return change < 0;
    });
    return new Set([...close].flat().filter(isSeen));
  }
}
