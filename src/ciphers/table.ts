// What the ciphers share that always replace a letter with the same other letter.
import { inverseOf } from '../numbers.js';
import type { Alphabet } from '../text/alphabet.js';
import { mapLetters } from '../text/characters.js';
import type { Cipher, Transform } from './definition.js';
import type { Direction } from './types.js';

/** `tableOf` gives, for each plain letter, the index of its cipher letter. */
export function fromTable<Typed>(
  tableOf: (key: Typed, alphabet: Alphabet) => number[],
): Pick<Cipher, 'takesAlphabet' | 'scope' | 'keeps'> & Record<Direction, Transform<string, string, Typed>> {
  const mapped = (text: string, table: ArrayLike<number>, alphabet: Alphabet): string =>
    mapLetters(text, alphabet, (index) => table[index]);
  return {
    keeps: 'layout',
    takesAlphabet: true,
    scope: 'letter',
    encode: (text, key, alphabet) => mapped(text, tableOf(key, alphabet), alphabet),
    decode: (text, key, alphabet) => mapped(text, inverseOf(tableOf(key, alphabet)), alphabet),
  };
}
