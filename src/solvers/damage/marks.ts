// The search has to put some symbol in the place of a lost one. What the reading owes to that choice is marked, not given.
import { type Edit, kindOf, UNREADABLE } from '../../ciphers/code/mend.js';
import { upTo } from '../../numbers.js';
import type { Copy } from './copy.js';
import { differences, MAX_BLOCK, runsOn } from './reach.js';
import { rivalsOf } from './slips.js';

/** A rival that is further behind is too unlikely to put a character in doubt. */
export const DOUBT_BITS: number = 3;
/** Differences without regard to spaces, where a slip in another place moves those of the groups. */
function differencesOfLetters(decoded: string, others: readonly string[]): number[] {
  const places = upTo(decoded.length).filter((at) => /\S/.test(decoded[at]));
  const [first, ...rest] = [decoded, ...others].map((text) => text.replace(/\s/g, ''));
  return differences(first, rest).map((index) => places[index]);
}

/** Those of the decoding under `edits` that are not to be believed. */
function doubtedBy(copy: Copy, edits: readonly Edit[], index: number, decoded: string): number[] {
  const kind = kindOf(edits[index]);
  if (kind === 'garbled') return [];
  const rivals = rivalsOf(copy, edits, index);
  const close = rivals.filter(({ bits }) => bits < rivals[0].bits + DOUBT_BITS).map((rival) => rival.decoded);
  const fillings = kind === 'added' ? [] : copy.fillingsOf(edits[index]);
  const owed = differences(
    decoded,
    fillings.map((filling) => copy.read(edits.with(index, filling))),
  );
  return [
    ...owed.slice(0, owed.length > MAX_BLOCK || runsOn(copy) ? 1 : undefined),
    ...(copy.decoding.ignoresSpaces ? differencesOfLetters : differences)(decoded, close),
  ];
}

/** The edits that put a `?` on each such character of the decoding, and on any others that are `known` to be in doubt. */
export function marksOf(copy: Copy, edits: readonly Edit[], known: readonly number[] = []): Edit[] {
  const decoded = copy.read(edits) ?? '';
  const doubted = new Set([...known, ...edits.flatMap((_, index) => doubtedBy(copy, edits, index, decoded))]);
  return [...doubted]
    .sort((a, b) => a - b)
    .filter((at) => !/[\ud800-\udfff]/.test(decoded[at]))
    .map((at) => ({ at, from: decoded[at], to: UNREADABLE }));
}
