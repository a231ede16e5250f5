// Ways to a Hill key that need less text than letter frequencies do: a keyword, or a crib.

import type { AffineMap } from '../../ciphers/matrix/hill.js';
import { inverse, isInvertible, transposed } from '../../ciphers/matrix/modular.js';
import { indicesOf } from '../../keys/letters.js';
import type { Language } from '../../model/language.js';
import { byBits, modulo } from '../../numbers.js';
import type { Alphabet } from '../../text/alphabet.js';
import { dictionaryWords } from '../keywords.js';

/** A crib whose blocks are not independent leaves many rows open. So many of them are tried. */
const ROWS_KEPT = 8;

/** The inverses of the matrices that the commonest words fill, by rows or by columns. */
export function dictionaryMaps(language: Language, alphabet: Alphabet, side: number, words: number): AffineMap[] {
  const constant = new Array<number>(side).fill(0);
  return dictionaryWords(language, 0, words).flatMap(({ word }) => {
    const entries = word.length === side * side ? indicesOf(word, alphabet) : [-1];
    if (entries.includes(-1)) return [];
    const rows = constant.map((_, row) => entries.slice(row * side, (row + 1) * side));
    const matrix = isInvertible(rows, alphabet.size) ? inverse(rows, alphabet.size) : undefined;
    return matrix ? [matrix, transposed(matrix)].map((each) => ({ matrix: each, constant })) : [];
  });
}

/** Every row, with its constant last, that takes each of the blocks to its letter. */
function rowsGiving(equations: { block: Uint16Array; letter: number }[], side: number, size: number): number[][] {
  const rows: number[][] = [];
  const entries = new Array<number>(side).fill(0);
  const lackOf = ({ block, letter }: (typeof equations)[number]): number => {
    let lack = letter;
    for (let place = 0; place < side; place++) lack -= entries[place] * block[place];
    return modulo(lack, size);
  };
  for (let left = size ** side; left > 0; left--) {
    // A constant can be had only from an equation to spare.
    const constant = equations.length > side ? lackOf(equations[0]) : 0;
    let met = 0;
    while (met < equations.length && lackOf(equations[met]) === constant) met++;
    if (met === equations.length) rows.push([...entries, constant]);
    for (let place = 0; place < side && ++entries[place] === size; place++) entries[place] = 0;
  }
  return rows;
}

/** A letter of the plaintext that a crib gives, and how many come before it. */
export interface PlainLetter {
  letter: number;
  at: number;
}

/**
 * The inverses that give these letters. It takes as many letters as the matrix has entries.
 * `letterBits` has the cost of each letter of the alphabet, which chooses among the rows that the crib leaves open.
 */
export function cribMaps(
  letters: Uint16Array,
  known: readonly PlainLetter[],
  side: number,
  letterBits: readonly number[],
): AffineMap[] {
  const size = letterBits.length;
  const bitsOf = (row: number[]): number => {
    let bits = row[side] === 0 ? 0 : Math.log2(size);
    for (let first = 0; first + side <= letters.length; first += side) {
      let sum = row[side];
      for (let place = 0; place < side; place++) sum += row[place] * letters[first + place];
      bits += letterBits[sum % size];
    }
    return bits;
  };
  let choices: number[][][] = [[]];
  for (let place = 0; place < side && choices.length > 0; place++) {
    const equations = known.flatMap(({ letter, at }) => {
      const first = at - place;
      const isWhole = first % side === 0 && first + side <= letters.length;
      return isWhole ? [{ block: letters.subarray(first, first + side), letter }] : [];
    });
    const rows = (equations.length < side ? [] : rowsGiving(equations, side, size))
      .map((row) => ({ row, bits: bitsOf(row) }))
      .sort(byBits)
      .slice(0, ROWS_KEPT);
    choices = choices.flatMap((chosen) => rows.map(({ row }) => [...chosen, row]));
  }
  return choices
    .map((rows) => ({ matrix: rows.map((row) => row.slice(0, side)), constant: rows.map((row) => row[side]) }))
    .filter(({ matrix }) => isInvertible(matrix, size));
}
