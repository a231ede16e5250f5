import { parseWordlist } from '../../operations/parse-wordlist.js';
import { MAX_KEYWORDS_LENGTH, MAX_WORDLIST_LENGTH, pastLimit } from '../limits.js';
import type { Input } from './input.js';
import { readWhole } from './lines.js';

export async function readWords(input: Input): Promise<string[]> {
  const text = await readWhole(input.chunks(), MAX_WORDLIST_LENGTH);
  if (text === undefined) throw pastLimit('the word list', MAX_WORDLIST_LENGTH, 'characters');
  return parseWordlist(text, { onWarning: (message) => input.warn(message) });
}

/** One word or phrase a line. */
export async function readKeywords(input: Input): Promise<string[]> {
  const text = await readWhole(input.chunks(), MAX_KEYWORDS_LENGTH);
  if (text === undefined) throw pastLimit('the list', MAX_KEYWORDS_LENGTH, 'characters');
  return text.split(/[\r\n\u0085\u2028\u2029]+/).filter((line) => line !== '');
}
