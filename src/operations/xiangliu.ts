import { checkStrings } from '../errors.js';
import { bundleAll, rotateBatch } from '../kernel/batch.js';
import { core } from '../kernel/core.js';
import { inverse } from '../kernel/rotate.js';
import { bncWordlist } from './bnc.js';
import { tableOf, type Wordlist } from './wordlist.js';

export interface XiangliuResult {
  /** Every shift with the highest certitude, in ascending order; `[0]` if nothing matched. */
  shift: number[];
  /** The decoded batch under each of those shifts. */
  message: string[][];
  /** 0 to 100. Matching three tenths of the characters gives 100. It is not a probability. */
  certitude: number;
}

export interface XiangliuVerdict {
  shift: number[];
  certitude: number;
  /** The most characters that any shift matched. */
  matched: number;
  total: number;
}

/**
 * min(100, ⌈1000·matched / (3·total)⌉). Both sides of the one division are exact integers, and below 2^44 characters a
 * quotient that is not whole is too far from a whole number to be rounded to one.
 */
export function certitudeOf(matched: number, total: number): number {
  return matched === 0 ? 0 : Math.min(100, Math.ceil((1000 * matched) / (3 * total)));
}

/** Reads the kernel's tallies. */
export function verdictOf(tallies: Float64Array): XiangliuVerdict {
  const total = tallies[26];
  let matched = 0;
  for (let shift = 0; shift < 26; shift++) if (tallies[shift] > matched) matched = tallies[shift];
  if (matched === 0) return { shift: [0], certitude: 0, matched, total };
  const certitude = certitudeOf(matched, total);
  const nextLower = (certitude - 1) * 3 * total;
  let first = 0;
  while (1000 * tallies[first] <= nextLower) first++;
  // An array that starts empty reserves 17 places, which the collector then copies for every result.
  const best = [first];
  for (let shift = first + 1; shift < 26; shift++) if (1000 * tallies[shift] > nextLower) best.push(shift);
  return { shift: best, certitude, matched, total };
}

/** Cracks a batch of messages that share one shift, by how much of it is words from a list. */
export function xiangliu(batch: readonly string[], wordlist: Wordlist = bncWordlist): XiangliuResult {
  checkStrings('batch', batch);
  const table = tableOf(wordlist);
  const bundles = bundleAll(batch);
  const loaded = table.tally(bundles);
  const { shift, certitude } = verdictOf(core().tallies);
  return { shift, message: shift.map((each) => rotateBatch(batch, bundles, inverse(each), loaded)), certitude };
}
