// The side of assembly/search/periodic/whole-key.ts that lays a key out, for a Quagmire IV over A–Z.
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import type { Cooling } from '../../optimise/anneal.js';
import type { Counted } from '../../stats/periods.js';
import { QuagmireSearch } from './quagmire-search.js';
import type { Spelling } from './spelling.js';

interface Functions {
  annealWholeKey(whole: number, best: number, steps: number, hot: number, cold: number): number;
}

const KEYWORD_SIZE = 32;
const SLIDES = 64;
const KEY_SIZE = 240;

/** For a key that is all but right. */
export const LAST_COOLING: Cooling = { steps: 5000, hot: 3.5, cold: 0.5 };

/** The keywords of a cipher's alphabets, in the order of its key, with each letter once. */
export type Keywords = Uint8Array[];

export interface WholeKey {
  keywords: Keywords;
  slides: Uint8Array;
  /** Of the keywords and of the text's trigrams, in the kernel's units. */
  cost: number;
}

/** It lives in the kernel's scratch memory, so it lasts until that is next asked for. */
export class WholeKeySearch {
  private readonly kernel: SearchKernel;
  private readonly address: number;
  private readonly key: number;
  private readonly best: number;

  /** The style of `spelling` is one without spaces. */
  constructor(
    spelling: Spelling,
    counted: Pick<Counted, 'letters' | 'positions'>,
    private readonly period: number,
    seed: number,
  ) {
    const { language, style } = spelling;
    const tables = language.gramTables(style);
    const search = new QuagmireSearch(spelling, counted, period, { side: 'both' });
    const { scratch, families } = search;
    this.kernel = language.kernel;
    [this.key, this.best] = [scratch.reserve(KEY_SIZE), scratch.reserve(KEY_SIZE)];
    const grams = [1, 2, 3].map((order) => this.kernel.run.tableOf(tables, order));
    this.address = scratch.copy(Int32Array.of(families.letters, this.key, KEY_SIZE, ...grams, 0));
    search.seed(seed);
  }

  /** Temperatures are in bits here. With no cooling, it only fits the slides. */
  anneal(start: Keywords, { steps, hot, cold }: Cooling = { steps: 0, hot: 0, cold: 0 }): WholeKey {
    const { kernel, key } = this;
    const { bytes } = kernel;
    bytes.fill(0, key, key + SLIDES);
    for (const [index, keyword] of start.entries()) bytes.set([keyword.length, ...keyword], key + index * KEYWORD_SIZE);
    const cost = kernel
      .functions<Functions>()
      .annealWholeKey(this.address, this.best, steps, COST_PER_BIT * hot, COST_PER_BIT * cold);
    const keywordAt = (at: number): Uint8Array => bytes.slice(at + 1, at + 1 + bytes[at]);
    return {
      keywords: start.map((_, index) => keywordAt(key + index * KEYWORD_SIZE)),
      slides: bytes.slice(key + SLIDES, key + SLIDES + this.period),
      cost,
    };
  }
}
