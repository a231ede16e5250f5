// A transposition of symbols that stand for letters. Prose repeats its bigrams and trigrams far more often than shuffled
// prose does, whatever they are written as, so the order is found first and the letters afterwards.

import type { Transposition } from '../../ciphers/transposition/transposition.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { range } from '../../numbers.js';
import { coincidence } from '../../stats/repeats.js';
import { isSmall, keysOf } from '../few-keys.js';
import { solveMonoalphabetic } from '../monoalphabetic.js';
import type { Guess, Problem } from '../solver.js';
import { type Disguised, type Gains, repeatsAnnealer } from '../transposition/annealers.js';
import { sourcesOf } from '../transposition/contest.js';
import { blockGrid, type Grid, gridOf, gridsOf, hasLanesInOrder } from '../transposition/grids.js';

/** More letters add nothing but time. */
const SCORED_LETTERS = 500;
/** So that each job can afford to decode all of the text a few times. */
export const MAX_LENGTH: number = 100_000;
/** In bits a letter, on the scale of `gainsFor`: prose saves about 1, and the best order of shuffled prose about 0.2. */
const MIN_SAVING = 0.4;
const CLEAR_SAVING = 0.7;

/** For a guess that leaves the order of its letters to the solvers of transpositions. `isRead`: some order has made prose of them. */
export function thenMoved(isRead: boolean): Guess['next'] {
  return { surprise: isRead ? -12 : -4, families: ['transposition'] };
}

/** Scaled so that the repeats of prose are worth about a bit a letter at any length, as its n-grams are. */
function gainsFor(letters: number, isPaired: boolean): Gains {
  return [isPaired ? 40 / letters : 0, 400 / letters, 870 / letters];
}

/** What the repeats of shuffled letters would be worth, if two of them coincide with this chance. */
function chanceBits(letters: number, chance: number, gains: Gains): number {
  return (letters ** 2 / 2) * gains.reduce((sum, gain, order) => sum + gain * chance ** (order + 1), 0);
}

export interface Unshuffling {
  grid: Grid;
  ranks: Uint8Array;
  /** Bits a letter, over what chance gives and after the price of the key. */
  saving: number;
}

export function unshuffled(symbols: Uint8Array, { grid, ranks }: Pick<Unshuffling, 'grid' | 'ranks'>): Uint8Array {
  const sources = sourcesOf(grid.cipher, symbols.length, grid.keyWith(ranks));
  return symbols.map((_, place) => symbols[sources[place]]);
}

/** The best orders of a grid, best first. With no `runs`, its lanes are taken in order. */
export function searchRepeats({ language }: Problem, text: Disguised, grid: Grid, runs: number): Unshuffling[] {
  const { isPaired = false } = text;
  const width = grid.sizes.length;
  const length = Math.min(grid.length, (isPaired ? 2 : 1) * SCORED_LETTERS);
  const letters = isPaired ? length >> 1 : length;
  const gains = gainsFor(letters, isPaired);
  const annealer = repeatsAnnealer(language.kernel, text, grid, length, gains);
  const hot = (0.3 * letters) / width;
  const orders =
    runs === 0
      ? [annealer.rate(Uint8Array.from(range(0, width - 1)))]
      : annealer.withRotations(annealer.restart(runs, Math.ceil((isPaired ? 2 : 1) * width ** 3), hot, hot / 4));
  const chance = chanceBits(letters, coincidence(text.symbols.subarray(0, 2000)) ** (isPaired ? 2 : 1), gains);
  return orders.map(({ ranks, bits }) => ({ grid, ranks, saving: (-bits - chance - grid.bits) / letters }));
}

/** What the text saves as it stands. */
export function savingInPlace(problem: Problem, text: Disguised): number {
  return searchRepeats(problem, text, blockGrid(text.symbols.length, 2), 0)[0].saving;
}

/** A transposition that is rarer is not searched under another cipher. */
const LEAST_WEIGHT = 8;

/** Those of the transpositions whose key has an order. */
export function keyedGrids({ catalogue, allows }: Problem, length: number, width: number): Grid[] {
  const keyed = catalogue.definitions.filter(
    (each) => hasLanesInOrder(each) && each.weight >= LEAST_WEIGHT && allows(each.name),
  );
  return keyed.flatMap((cipher) => gridsOf(cipher as Transposition, length, width));
}

/** Repeats can tell no dearer key from chance. */
const MAX_KEY_BITS = 12;

/** Those of the transpositions with few keys, such as rail fences and plain rectangles, whose lanes are read in order. */
export function unkeyedGrids({ catalogue, allows }: Problem, length: number): Grid[] {
  const small = catalogue.definitions.filter(
    (each) => each.shape?.kind === 'move' && isSmall(each) && allows(each.name),
  );
  return (small as Transposition[])
    .flatMap((cipher) =>
      keysOf(cipher).flatMap(({ values, bits }) => (bits <= MAX_KEY_BITS && gridOf(cipher, length, values)) || []),
    )
    .filter(({ sizes }) => 2 * sizes.length <= length);
}

const bySaving = (a: Unshuffling, b: Unshuffling): number => b.saving - a.saving;

/** The few orders that are worth solving a substitution for, best first. */
export function promising(found: Unshuffling[], most: number): Unshuffling[] {
  const distinct = new Map(found.map((each) => [`${each.grid.cipher.name} ${each.grid.keyWith(each.ranks)}`, each]));
  const sorted = [...distinct.values()].sort(bySaving);
  return sorted.filter(({ saving }) => saving > Math.max(MIN_SAVING, 0.85 * sorted[0].saving)).slice(0, most);
}

export interface Lettering {
  language: Language;
  /** For each symbol, the index of its letter. */
  key: Uint8Array;
  /** The plaintext's cost for a symbol, under the word model. */
  rate: number;
}

/** Bits a symbol, by quadgrams, above which a key is not worth the word model's time. */
const HOPELESS_RATE = 4.1;

export const isFluent = ({ language, rate }: Lettering): boolean => rate < 1.2 * language.header.bitsPerLetter + 0.2;

/** The letters that unshuffled symbols stand for. Other languages are tried where the repeats are clearly those of prose. */
export function* findLetters(
  problem: Problem,
  symbols: ArrayLike<number>,
  letters: string,
  saving: number,
): Generator<[], Lettering | undefined> {
  const others = saving > CLEAR_SAVING ? problem.judge.languagesIn(LATIN) : [];
  let best: Lettering | undefined;
  for (const language of new Set([problem.language, ...others])) {
    const effort = symbols.length < 300 ? 0.6 : 0.3;
    const [found] = solveMonoalphabetic(symbols, {
      language,
      seed: 1,
      effort,
      letters,
      limitBits: HOPELESS_RATE * symbols.length,
    });
    const rate = (found?.bits ?? Number.POSITIVE_INFINITY) / symbols.length;
    if (rate < (best?.rate ?? HOPELESS_RATE)) best = { language, key: found.key, rate };
    if (best !== undefined && isFluent(best)) break;
    yield [];
  }
  return best;
}

/** The order does not depend on the language, so it is searched for once. */
export function isFirstLanguage({ language, judge, isThorough }: Problem): boolean {
  return language.script === LATIN && (isThorough || language === judge.languagesIn(LATIN)[0]);
}
