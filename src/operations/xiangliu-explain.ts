import { checkStrings, wrongArgument } from '../errors.js';
import { bundleAll } from '../kernel/batch.js';
import { core } from '../kernel/core.js';
import { inverse, rotateString } from '../kernel/rotate.js';
import type { WordTable } from '../kernel/word-table.js';
import { findWords, foldWords, type Span, splitEndings } from '../text/words.js';
import { bncWordlist } from './bnc.js';
import { tableOf, type Wordlist } from './wordlist.js';
import { certitudeOf } from './xiangliu.js';

export interface XiangliuExplanation {
  /** The characters of the words and endings that are on the list. */
  matched: number;
  /** The characters of the batch, less whitespace and combining marks. */
  total: number;
  certitude: number;
  /** For each message, where those words and endings are. Encoded and decoded, the offsets are the same. */
  matches: Span[][];
}

const entrySets = new WeakMap<WordTable, Set<string>>();

function entriesOf(table: WordTable): Set<string> {
  const entries = entrySets.get(table) ?? new Set(table.entries().map(foldWords));
  entrySets.set(table, entries);
  return entries;
}

function findMatches(plaintext: string, entries: Set<string>): Span[] {
  const folded = foldWords(plaintext);
  const isListed = ({ start, end }: Span): boolean => entries.has(folded.slice(start, end));
  return findWords(folded).flatMap((word) => (isListed(word) ? word : splitEndings(folded, word).filter(isListed)));
}

/** The sum behind the certitude of an encoded batch under one shift, and the words that make it up. */
export function explainXiangliu(
  batch: readonly string[],
  shift: number,
  wordlist: Wordlist = bncWordlist,
): XiangliuExplanation {
  checkStrings('batch', batch);
  if (!Number.isInteger(shift)) throw wrongArgument('shift', 'an integer', shift);
  const reduced = ((shift % 26) + 26) % 26;
  const table = tableOf(wordlist);
  table.tally(bundleAll(batch));
  const { [reduced]: matched, 26: total } = core().tallies;
  const entries = entriesOf(table);
  const matches = batch.map((message) => findMatches(rotateString(message, inverse(reduced)), entries));
  return { matched, total, certitude: certitudeOf(matched, total), matches };
}
