// The keyword behind a 6×6 square in which the digits 1 to 0 follow A to J. No language tells one digit from another, so
// only such a keyword reads the numbers of a message.

import { A_TO_Z, withDigitsAfterLetters } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { byBits } from '../../numbers.js';
import { type Keyword, keywordBehind } from '../keywords.js';

/** Each unknown cell doubles the ways to take out the digits, and each way takes a few milliseconds to try. */
const MAX_ORDERS = 24;

/** The ways to read cells as `count` letters, each of A to J with its digit after it. `?` may be a letter of either kind. */
function* lettersIn(cells: string, count: number): Generator<string> {
  if (count === 0 && cells === '') yield '';
  if (count === 0 || cells.length < count || cells.length > 2 * count) return;
  const letter = /\d/.test(cells[0]) ? '?' : cells[0];
  // A digit of the message may have been taken for a rare letter, but not for a common one.
  const widths = [...(/[K-Z?]/.test(letter) ? [1] : []), ...(/^[A-J?][\d?JKQVWXZ]/.test(letter + cells[1]) ? [2] : [])];
  for (const width of widths) for (const rest of lettersIn(cells.slice(width), count - 1)) yield letter + rest;
}

/** `cells` has `?` for each that the text does not use. The `key` is all 36 cells. */
export function keywordWithDigits(language: Language, cells: string): Keyword | undefined {
  const orders = new Set<string>();
  for (const order of lettersIn(cells, A_TO_Z.length)) if (orders.add(order).size === MAX_ORDERS) break;
  const [best] = [...orders]
    .flatMap((order) => keywordBehind(language, order, A_TO_Z) ?? [])
    .map((found) => ({ ...found, key: withDigitsAfterLetters(found.key) }))
    .filter(({ key }) => [...cells].every((cell, at) => !/[A-Z]/.test(cell) || cell === key[at] || /\d/.test(key[at])))
    .sort(byBits);
  return best;
}
