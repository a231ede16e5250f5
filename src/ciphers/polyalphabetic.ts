// Ciphers whose shift changes from letter to letter.
import { CodebreakerError } from '../errors.js';
import type { Alphabet } from '../text/alphabet.js';
import { type Counting, mapLetters } from '../text/characters.js';
import { type Cipher, indicesOf, type KeyInfo, splitVariant, wrongKey } from './definition.js';
import type { Key } from './types.js';

const KEYWORD: KeyInfo = { type: 'text', label: 'Keyword', description: 'a word', example: 'OAK', required: true };

const REPEATED_KEYWORD: KeyInfo = {
  ...KEYWORD,
  variants: [
    { suffix: '', description: 'The key moves on letters only' },
    { suffix: ',all', description: 'The key moves on every character' },
    { suffix: ',lines', description: 'The key moves on all but line breaks' },
  ],
};

function parseKeyword(cipher: Cipher, key: Key, alphabet: Alphabet): { shifts: number[]; counting: Counting } {
  const [keyword, variant] = splitVariant(cipher, key);
  const shifts = indicesOf(keyword, alphabet);
  if (shifts.length === 0) throw wrongKey(cipher, key);
  if (shifts.includes(-1)) {
    const stranger = [...keyword.normalize('NFC')].find((character) => indicesOf(character, alphabet)[0] === -1);
    throw new CodebreakerError(
      `the key of ${cipher.name} has ${JSON.stringify(stranger)}, which is not in the alphabet`,
    );
  }
  return { shifts, counting: (variant || 'letters') as Counting };
}

type Sign = 1 | -1;

function applyRepeated(
  cipher: Cipher,
  text: string,
  key: Key,
  alphabet: Alphabet,
  textSign: Sign,
  keySign: Sign,
): string {
  const { shifts, counting } = parseKeyword(cipher, key, alphabet);
  const map = (index: number, position: number): number =>
    (textSign * index + keySign * shifts[position % shifts.length] + alphabet.size) % alphabet.size;
  return mapLetters(text, alphabet, map, counting);
}

export const vigenere: Cipher = {
  name: 'vigenere',
  title: 'Vigenère',
  kind: 'cipher',
  description: 'Shifts each letter by the next letter of a repeated keyword.',
  key: REPEATED_KEYWORD,
  takesAlphabet: true,
  scope: 'prefix',
  encode: (text, key, alphabet) => applyRepeated(vigenere, text, key, alphabet, 1, 1),
  decode: (text, key, alphabet) => applyRepeated(vigenere, text, key, alphabet, 1, -1),
};

export const beaufort: Cipher = {
  name: 'beaufort',
  title: 'Beaufort',
  kind: 'cipher',
  description: 'Subtracts each letter from the next letter of a repeated keyword.',
  key: REPEATED_KEYWORD,
  takesAlphabet: true,
  scope: 'prefix',
  encode: (text, key, alphabet) => applyRepeated(beaufort, text, key, alphabet, -1, 1),
  decode: (text, key, alphabet) => applyRepeated(beaufort, text, key, alphabet, -1, 1),
};

function applyAutokey(text: string, key: Key, alphabet: Alphabet, keySign: Sign): string {
  const { shifts } = parseKeyword(autokey, key, alphabet);
  return mapLetters(text, alphabet, (index, position) => {
    const slot = position % shifts.length;
    const result = (index + keySign * shifts[slot] + alphabet.size) % alphabet.size;
    shifts[slot] = keySign > 0 ? index : result;
    return result;
  });
}

export const autokey: Cipher = {
  name: 'autokey',
  title: 'Autokey',
  kind: 'cipher',
  description: 'Vigenère whose keyword is used once, and then continued by the plaintext itself.',
  key: KEYWORD,
  takesAlphabet: true,
  scope: 'prefix',
  encode: (text, key, alphabet) => applyAutokey(text, key, alphabet, 1),
  decode: (text, key, alphabet) => applyAutokey(text, key, alphabet, -1),
};
