// The ACA's key phrase: a phrase of 26 letters is the cipher alphabet, so one cipher letter may stand for several.
// Only a language's words can say which is meant, so a key may go on to name the words.
import { invalidInput } from '../../errors.js';
import { type Field, optional } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { A_TO_Z, withoutAccents } from '../../keys/square.js';
import { countsOf } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { mapLetters } from '../../text/characters.js';
import { type Cipher, defineCipher } from '../definition.js';
import { bareKey } from './codes.js';

/** In English. */
const COMMONEST_FIRST = 'ETAOINSHRDLUCMWFGYPBVKJXQZ';

const phrase: Field<string> = {
  type: 'text',
  label: 'Phrase',
  description: 'a phrase of 26 letters (? where unknown)',
  example: 'Give me liberty or give me death',
  keyed: 'letters',
  parse(text) {
    const letters = bareKey(text).replace(/[.,;:!'’"-]/g, '');
    return /^[A-Z?]{26}$/.test(letters) ? letters : undefined;
  },
  print: String,
  draw: (random) => Array.from(A_TO_Z, () => A_TO_Z[random(A_TO_Z.length)]).join(''),
};

const chosen: Field<string[]> = {
  type: 'text',
  label: 'Words',
  description: 'the words to choose where the commonest letters are not meant',
  example: '',
  separator: '/',
  parse: (text) => (/^[a-z\s,]+$/i.test(text) ? (text.toUpperCase().match(/[A-Z]+/g) ?? []) : undefined),
  print: (words) => words.join(' ').toLowerCase(),
};

const fields = { phrase, chosen: optional(chosen, [] as string[]) };

const enciphered = (word: string, letters: string): string =>
  Array.from(word, (letter) => letters[A_TO_Z.indexOf(letter)]).join('');

/** For each of A–Z: the commonest letter that it stands for, or `?`. */
function likeliestOf(letters: string): string {
  const plainOf = (cipher: string): string | undefined =>
    [...COMMONEST_FIRST].find((plain) => enciphered(plain, letters) === cipher);
  return Array.from(A_TO_Z, (cipher) => plainOf(cipher) ?? '?').join('');
}

/** The key that gives these words, in capitals. It names only those that `decode` would not choose, and their look-alikes. */
export function keyPhraseKey(letters: string, words: readonly string[]): string {
  const likeliest = likeliestOf(letters);
  const codes = words.map((word) => enciphered(word, letters));
  const doubtful = countsOf(codes.filter((code, at) => enciphered(code, likeliest) !== words[at]));
  const named = words.filter((_, at) => doubtful.has(codes[at]));
  return named.length > 0 ? `${letters}/${named.join(' ').toLowerCase()}` : letters;
}

function decode(text: string, key: KeyOf<typeof fields>): string {
  const likeliest = likeliestOf(key.phrase);
  const codes = key.chosen.map((word) => enciphered(word, key.phrase));
  let next = 0;
  return text.replace(/[a-z]{1,1000}/gi, (written) => {
    const code = written.toUpperCase();
    const word = code === codes[next] ? key.chosen[next++] : enciphered(code, likeliest);
    return Array.from(word, (letter, at) => (written[at] === code[at] ? letter : letter.toLowerCase())).join('');
  });
}

export const keyPhrase: Cipher<'keyphrase'> = defineCipher({
  name: 'keyphrase',
  title: 'Key phrase',
  family: 'substitution',
  description: 'Replaces the 26 letters with those of a phrase, so that several may become the same one.',
  fields,
  keeps: 'layout',
  scope: 'prefix',
  encode: (text, key) =>
    mapLetters(withoutAccents(text), resolveAlphabet(), (letter) => {
      if (key.phrase[letter] === '?') throw invalidInput(`the key of keyphrase has no letter for ${A_TO_Z[letter]}`);
      return A_TO_Z.indexOf(key.phrase[letter]);
    }),
  decode,
  depict: (_, key) => [
    {
      kind: 'symbols',
      title: 'Phrase over plain alphabet',
      cells: [Array.from(key.phrase, (letter) => letter.replace('?', '')), [...A_TO_Z.toLowerCase()]],
    },
  ],
});
