// The American Cryptogram Association's homophonic: four straight alphabets, numbered 01–25, 26–50, 51–75 and 76–00.
import type { Field } from '../../keys/field.js';
import { PLAIN_CELLS } from '../../keys/square.js';
import { modulo, upTo } from '../../numbers.js';
import { type Cipher, defineCipher } from '../definition.js';
import { bareKey, type Codes, fromCodes } from './codes.js';

export const ROWS: number = 4;
const LETTERS = PLAIN_CELLS[5];

/** The letter of each row's lowest number. */
const starts: Field<string> = {
  type: 'keyword',
  label: 'Keyword',
  description: 'four letters, which get the numbers 01, 26, 51 and 76',
  example: 'GOLF',
  keyed: 'letters',
  parse: (text) => (/^[A-Z]{4}$/.test(bareKey(text)) ? bareKey(text).replaceAll('J', 'I') : undefined),
  print: String,
  draw: (random) => Array.from({ length: ROWS }, () => LETTERS[random(LETTERS.length)]).join(''),
};

/** For each row: the numbers of the letters. */
function numbersOf(word: string): string[][] {
  const { length } = LETTERS;
  return Array.from(word, (start, row) =>
    upTo(length).map((letter) => String(101 + length * row + modulo(letter - LETTERS.indexOf(start), length)).slice(1)),
  );
}

function codesOf(key: { starts: string }): Codes {
  const entries = numbersOf(key.starts).flatMap((row) => row.map((code, at) => [code, LETTERS[at]] as const));
  return { meanings: new Map(entries), standIns: { J: 'I' } };
}

export const acaHomophonic: Cipher<'acahomophonic'> = defineCipher({
  name: 'acahomophonic',
  title: 'ACA homophonic',
  description:
    'Gives each letter four numbers from 01 to 00, in four alphabets that start at the letters of a keyword.',
  fields: { starts },
  ...fromCodes('acahomophonic', ' ', codesOf),
  depict: (_, key) => [
    {
      kind: 'symbols',
      title: 'Numbers and their letters',
      cells: [...numbersOf(key.starts), [...LETTERS.toLowerCase()]],
    },
  ],
});
