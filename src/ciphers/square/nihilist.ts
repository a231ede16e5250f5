import { invalidInput } from '../../errors.js';
import type { Field } from '../../keys/field.js';
import { keyword } from '../../keys/letters.js';
import { A_TO_Z, SQUARE_LETTERS, type Square, square as squareField } from '../../keys/square.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { type Cipher, defineCipher } from '../definition.js';
import { isInEvenGroups, withoutGroups } from '../groups.js';
import type { Picture } from '../types.js';
import { drawNumbered } from './picture.js';
import { joinLetters, spellOut } from './spelled-out.js';

/** A cell's row and column, from 1, as a number of two digits. */
export function numberOfCell(cell: number, side: number): number {
  return 10 * Math.floor(cell / side) + (cell % side) + 11;
}

/** The cell with this number, or −1. */
export function cellOfNumber(number: number, side: number): number {
  const [row, column] = [Math.floor(number / 10) - 1, (number % 10) - 1];
  return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}

/** It is read in the square, where it may have digits. */
const added: Field<string> = {
  type: 'keyword',
  label: 'Keyword',
  description: 'the keyword that is added',
  example: 'RUSSIAN',
  keyed: 'letters',
  lengthOf: (word) => word.match(/[\p{L}\d]/gu)?.length ?? 0,
  parse: (text, { key }) =>
    text.includes(',') || (key.square as Square).cellsOf(text).length === 0 ? undefined : text,
  print: String,
  draw: (random) => (keyword().draw?.(random, resolveAlphabet()) ?? []).map((letter) => A_TO_Z[letter]).join(''),
};

interface Key {
  square: Square;
  added: string;
}

function addendsOf({ square, added: word }: Key): { square: Square; addends: number[] } {
  return { square, addends: square.cellsOf(word).map((cell) => numberOfCell(cell, square.side)) };
}

/** The sums of a ciphertext, and the gaps round them. */
export interface Sums {
  sums: number[];
  gaps: string[];
}

/** No sum is below 22, so some setters drop the hundreds: 05 is 105. */
function sumsMatching(text: string, sum: RegExp): Sums {
  const parts = text.split(sum);
  return {
    sums: parts.filter((_, at) => at % 2 === 1).map((sum) => Number(sum) + (Number(sum) < 22 ? 100 : 0)),
    gaps: parts.filter((_, at) => at % 2 === 0),
  };
}

/**
 * The ways to cut a ciphertext into sums, of which the first is as it is written. Digits that run together, or come in
 * groups, may be two to a sum, or three to each sum that starts with 1.
 */
export function waysToRead(text: string): Sums[] {
  const written = sumsMatching(text, /((?<!\d)1\d\d(?!\d)|\d\d?)/);
  if (!/\d{4}|^\s*(?:\d{3}\s+){3}/.test(text)) return [written];
  const run = isInEvenGroups(text, 2) ? withoutGroups(text) : text;
  return [written, sumsMatching(run, /(\d\d)/), sumsMatching(run, /(1\d\d|\d\d)/)];
}

/** The way to read a ciphertext that leaves the fewest sums with no cell. Such a sum, a setter's slip, is read as `?`. */
function read(text: string, key: Key): Sums & { letters: string[] } {
  const { square, addends } = addendsOf(key);
  const letterOf = (sum: number, at: number): string =>
    square.cells[cellOfNumber(sum - addends[at % addends.length], square.side)] ?? '?';
  const slipsIn = ({ letters }: { letters: string[] }): number => letters.filter((letter) => letter === '?').length;
  return waysToRead(text)
    .map((way) => ({ ...way, letters: way.sums.map(letterOf) }))
    .reduce((best, way) => (slipsIn(way) < slipsIn(best) ? way : best));
}

function encode(text: string, key: Key): string {
  const { square, addends } = addendsOf(key);
  let index = 0;
  const add = (cell: number): string => String(numberOfCell(cell, square.side) + addends[index++ % addends.length]);
  return spellOut('nihilist', text, square, add);
}

function decode(text: string, key: Key): string {
  const { letters, gaps } = read(text, key);
  const stranger = /[a-z]/i.exec(text)?.[0];
  if (stranger) throw invalidInput(`the text is not valid nihilist: it has "${stranger}" among its numbers`);
  return joinLetters(letters.join(''), gaps);
}

const DEPICTED_SUMS = 24;

function depict(text: string, key: Key): Picture[] {
  const { square, addends } = addendsOf(key);
  const sums = read(text.slice(0, 10 * DEPICTED_SUMS), key).sums.slice(0, DEPICTED_SUMS);
  return [
    drawNumbered(square),
    {
      kind: 'keystream',
      title: 'Key',
      cells: [
        sums.map(String),
        sums.map((_, at) => String(addends[at % addends.length])),
        [...decode(sums.join(' '), key)],
      ],
    },
  ];
}

export const nihilist: Cipher<'nihilist'> = defineCipher({
  name: 'nihilist',
  title: 'Nihilist',
  family: 'square',
  description: 'Adds the Polybius numbers of a repeated keyword to those of the text.',
  fields: { square: squareField({ example: 'ZEBRAS' }), added, letters: SQUARE_LETTERS },
  scope: 'prefix',
  encode,
  decode,
  depict,
});
