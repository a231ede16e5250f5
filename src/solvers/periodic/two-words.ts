// The side of assembly/search/periodic/two-words.ts that lays the dictionary out, and runs its two searches.
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { A_TO_Z } from '../../model/letters.js';
import { beamKeys, openBeam } from '../../optimise/beam.js';
import { byCost } from '../../optimise/candidate.js';
import type { Counted } from '../../stats/periods.js';
import { type KeywordList, keywordList } from '../keyword-list.js';
import { lettersSearched, QuagmireSearch } from './quagmire-search.js';
import { perLanguage, ratiosIn, SIZE } from './run-together.js';
import type { Spelling } from './spelling.js';

interface Functions {
  layWords(list: number, costs: number, ratios: number, shares: number): void;
  rankCipherWords(text: number, list: number, first: number, end: number, width: number, bound: number): number;
  rankPlainWords(
    text: number,
    list: number,
    cipher: number,
    batch: number,
    end: number,
    ceiling: number,
    width: number,
  ): number;
  beamCost(index: number): number;
}

const LANES = 16;
const PAIR_BYTES = 8;
export const NO_BOUND: number = 1 << 20;
/** More would take the sums of a word's letters past 16 bits. */
export const MAX_LETTERS: number = 400;
/** The weight of the mean plain alphabet, in letters for each place, beside those that the other columns have put there. */
const PRIOR_COUNT = 1.6;
/** In bits: what a plain keyword has to save on each letter by their frequencies. Prose saves 0.5. */
const LEAST_SAVING = 0.25;
/** What a random letter costs in the kernel's table of words. No letter saves so much. */
const EVEN_BITS = 3;

export const wordsIn = (language: Language): KeywordList => keywordList(language, A_TO_Z.toUpperCase());

/** With each letter once. */
export const keywordAt = (list: KeywordList, index: number): Uint8Array =>
  Uint8Array.from(new Set(list.wordAt(index)), (letter) => list.plain.indexOf(letter));

/** For a place in the list, in the kernel's units. A setter takes any of the words that most people know, and seldom one of the rest. */
const rarityCost = (index: number): number => 2 * COST_PER_BIT * Math.log2(1 + index / 12_000);

/** The best `width` of the cipher keywords from `first` up to `end`, priced by their rarity too. It pauses after each `atOnce`. */
export function* bestInBands<Ranked extends { cipher: number; cost: number }>(
  { first, end, width, atOnce }: { first: number; end: number; width: number; atOnce: number },
  rank: (first: number, end: number, bound?: number) => Ranked[],
): Generator<[], Ranked[]> {
  let best: Ranked[] = [];
  for (let start = first; start < end; start += atOnce) {
    const bound = best[width - 1] && Math.round(best[width - 1].cost - rarityCost(start));
    const found = rank(start, Math.min(end, start + atOnce), bound).map((each) => ({
      ...each,
      cost: each.cost + rarityCost(each.cipher),
    }));
    best = [...best, ...found].sort(byCost).slice(0, width);
    yield [];
  }
  return best;
}

/** The address of the kernel's `Wordlist`. */
export const wordlistIn: (language: Language) => number = perLanguage((language): number => {
  const { kernel } = language;
  const { address: entries, count } = wordsIn(language);
  const cells = SIZE * (MAX_LETTERS + 1);
  const [list, gains, totals] = [20, 4 * cells, 4 * cells].map((bytes) => kernel.allocate(bytes));
  const letterCosts = kernel.allocate(SIZE * (count + LANES));
  kernel.ints.set([entries, count, letterCosts, gains, totals], list / 4);
  const [scratch, ratios] = [kernel.loadingScratch(), ratiosIn(language)];
  const costs = Uint8Array.from(ratios, (ratio) => Math.round(COST_PER_BIT * (EVEN_BITS - Math.log2(ratio))));
  const sums = scratch.reserve(8 * SIZE);
  kernel.functions<Functions>().layWords(list, scratch.copy(costs), scratch.copy(ratios), sums);
  for (const [place, sum] of new Float64Array(kernel.bytes.buffer, sums, SIZE).entries()) {
    for (let seen = 0, total = 0; seen <= MAX_LETTERS; seen++) {
      const gain = COST_PER_BIT * Math.log2((PRIOR_COUNT * sum) / count + seen);
      kernel.ints[gains / 4 + seen * SIZE + place] = Math.round(gain);
      kernel.ints[totals / 4 + seen * SIZE + place] = Math.round(total);
      total += gain;
    }
  }
  return list;
});

/** Places in the list of words, and a cost in the kernel's units. */
export interface WordPair {
  cipher: number;
  plain: number;
  cost: number;
}

/** It lives in the kernel's scratch memory, so it lasts until that is next asked for. Each search gives its best, best first. */
export class TwoWords {
  private readonly language: Language;
  private readonly run: Functions;
  private readonly list: number;
  private readonly text: number;
  private readonly letters: number;

  /** The alphabet of `spelling` is A–Z. */
  constructor(
    spelling: Spelling,
    { letters, positions }: Counted,
    period: number,
    private readonly width: number,
  ) {
    this.language = spelling.language;
    this.run = this.language.kernel.functions<Functions>();
    this.list = wordlistIn(this.language);
    this.letters = lettersSearched(Math.min(letters.length, MAX_LETTERS), period);
    const search = new QuagmireSearch(spelling, { letters: letters.subarray(0, this.letters), positions }, period, {
      side: 'both',
    });
    this.text = search.families.grams;
    openBeam(this.language.kernel, search.scratch, width, PAIR_BYTES);
  }

  private pairs(count: number): WordPair[] {
    return beamKeys(this.language.kernel, count, PAIR_BYTES).map(({ buffer }, rank) => {
      const [cipher, plain] = new Int32Array(buffer);
      return { cipher, plain, cost: this.run.beamCost(rank) };
    });
  }

  cipherWords(first: number, end: number, bound: number = NO_BOUND): Omit<WordPair, 'plain'>[] {
    return this.pairs(this.run.rankCipherWords(this.text, this.list, first, end, this.width, bound));
  }

  /** Their costs are by quadgrams. Each `batch`, from 0, tries the three next likeliest turns of the plain alphabet. */
  plainWords(cipher: number, batch: number, end: number = wordsIn(this.language).count): WordPair[] {
    const ceiling = Math.round(COST_PER_BIT * (EVEN_BITS - LEAST_SAVING) * this.letters);
    return this.pairs(this.run.rankPlainWords(this.text, this.list, cipher, batch, end, ceiling, this.width));
  }
}
