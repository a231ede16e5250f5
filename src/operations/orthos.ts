import { checkOptions, checkStrings, wrongArgument } from '../errors.js';
import { bundleAll, rotateBatch } from '../kernel/batch.js';
import { core, type Encoding } from '../kernel/core.js';
import { inverse } from '../kernel/rotate.js';
import { WordTable } from '../kernel/word-table.js';
import { couldMatch } from '../text/words.js';
import { cachedByWords, checkEntryLength, type Words } from './wordlist.js';

export interface OrthosOptions {
  /** The words that the batch contains, all of them, in any case and order. Default: `Operation` and `Orthos`. */
  words?: Words;
}

export interface OrthosResult {
  /** The smallest shift, 0 to 25, under which the batch has every word, or null if there is none. */
  shift: number | null;
  /** Decoded, or unchanged if `shift` is null. */
  message: string[];
}

const DEFAULT_WORDS = Object.freeze(['Operation', 'Orthos']);

/** A set of shifts is a bit for each. */
export const EVERY_SHIFT = 2 ** 26 - 1;

/** Apostrophes that no word or ending has; or only marks, which count for nothing. */
const NOT_A_WORD = /^['’](?!(?:s|re|ve|ll|d|m)$)|['’]$|['’]{2}|^[\u0300-\u036f]+$/i;

const tableForEach = cachedByWords('words', (words) => {
  if (words.length === 0) throw wrongArgument('words', 'at least one word', words);
  return words.map((word, i) => {
    checkEntryLength('words', i, word);
    if (!couldMatch(word) || NOT_A_WORD.test(word)) throw wrongArgument(`words[${i}]`, 'a single word', word);
    return new WordTable([word]);
  });
});

/** Each word is a list of its own, since each must be found. */
export function tablesOf(words: Words = DEFAULT_WORDS): WordTable[] {
  return tableForEach(words);
}

export function shiftsThatMatch(tallies: Float64Array): number {
  let shifts = 0;
  for (let shift = 0; shift < 26; shift++) if (tallies[shift] > 0) shifts |= 1 << shift;
  return shifts;
}

export function smallestShift(shifts: number): number | null {
  return shifts === 0 ? null : 31 - Math.clz32(shifts & -shifts);
}

/** Cracks a batch of messages that share one shift, by words that it is known to contain. */
export function orthos(batch: readonly string[], options?: OrthosOptions): OrthosResult {
  checkStrings('batch', batch);
  if (options !== undefined) checkOptions(options);
  const bundles = bundleAll(batch);
  let shifts = EVERY_SHIFT;
  let loaded: Encoding | undefined;
  for (const table of tablesOf(options?.words)) {
    loaded = table.tally(bundles);
    shifts &= shiftsThatMatch(core().tallies);
    if (shifts === 0) break;
  }
  const shift = smallestShift(shifts);
  return { shift, message: rotateBatch(batch, bundles, inverse(shift ?? 0), loaded) };
}
