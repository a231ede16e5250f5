// Hill's cipher (1929): each block of letters, as a column of numbers from A = 0, is multiplied by a matrix.
import { CodebreakerError } from '../../errors.js';
import { integersOf } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import { indicesOf } from '../../keys/letters.js';
import { modulo, upTo } from '../../numbers.js';
import { MATRIX_PRICES as PRICES } from '../../prices/matrix.js';
import type { Alphabet } from '../../text/alphabet.js';
import { mapLetters } from '../../text/characters.js';
import { type Cipher, defineCipher } from '../definition.js';
import type { Picture } from '../types.js';
import { inverse, type Matrix, times } from './modular.js';

/** Takes a block to `matrix` × block + `constant`. */
export interface AffineMap {
  matrix: Matrix;
  constant: readonly number[];
}

const MAX_SIDE = 12;

export function undone({ matrix, constant }: AffineMap, modulus: number): AffineMap | undefined {
  const back = inverse(matrix, modulus);
  return back && { matrix: back, constant: times(back, constant, modulus).map((entry) => modulo(-entry, modulus)) };
}

/** Numbers, in any brackets, or letters. */
function entriesOf(text: string, alphabet: Alphabet): number[] | undefined {
  const numbers = integersOf(text.replace(/[[\](){};]/g, ' ').replace(/,\s*$/, ''));
  const entries = numbers.length > 1 ? numbers.map((entry) => modulo(entry, alphabet.size)) : indicesOf(text, alphabet);
  return entries.includes(-1) ? undefined : entries;
}

const matrixField: Field<Matrix> = {
  type: 'matrix',
  label: 'Matrix',
  description: 'a square matrix row by row, in letters or numbers (HILL or 7,8,11,11)',
  example: 'HILL',
  keyed: 'letters',
  lengthOf: ({ length }) => length,
  parse(text, { alphabet }) {
    const entries = entriesOf(text, alphabet) ?? [];
    const side = Math.sqrt(entries.length);
    if (!Number.isInteger(side) || side < 2) return undefined;
    if (side > MAX_SIDE)
      throw new CodebreakerError(`the matrix of hill can have at most ${MAX_SIDE} rows`, { code: 'LIMIT_EXCEEDED' });
    const matrix = upTo(side).map((row) => entries.slice(row * side, (row + 1) * side));
    if (inverse(matrix, alphabet.size) !== undefined) return matrix;
    throw new CodebreakerError(
      `the matrix of hill has no inverse, so nothing could decode it: its determinant must share no factor with ${alphabet.size}`,
    );
  },
  print: (matrix) => matrix.flat().join(),
  draw(random, { size }) {
    const lines = upTo(2 + random(2));
    for (;;) {
      const matrix = lines.map(() => lines.map(() => random(size)));
      if (inverse(matrix, size) !== undefined) return matrix;
    }
  },
  // About 30% of all matrices modulo 26 have an inverse.
  bits: ({ length }, { alphabet }) => (length - 2) * PRICES.largerMatrix + length ** 2 * Math.log2(alphabet.size) - 1.7,
};

const constantField: Field<readonly number[]> = {
  type: 'text',
  label: 'Constant',
  description: 'a constant with an entry for each row',
  example: '',
  separator: '+',
  absent: { value: [] },
  parse(text, { alphabet, key }) {
    const entries = entriesOf(text, alphabet);
    return entries?.length === (key.matrix as Matrix).length ? entries : undefined;
  },
  print: (entries) => (entries.some(Boolean) ? entries.join() : ''),
  bits: (entries, { alphabet }) =>
    entries.some(Boolean) ? PRICES.constant + entries.length * Math.log2(alphabet.size) : 0,
};

const mapOf = ({ matrix, constant }: AffineMap): AffineMap => ({
  matrix,
  constant: matrix.map((_, row) => constant[row] ?? 0),
});

export function letterIndices(text: string, alphabet: Alphabet): Uint16Array {
  const indices = new Uint16Array(text.length);
  let count = 0;
  mapLetters(text, alphabet, (index) => {
    indices[count++] = index;
    return index;
  });
  return indices.subarray(0, count);
}

/** Letters after the last whole block stay as they are. */
export function mapBlocks(letters: Uint16Array, { matrix, constant }: AffineMap, modulus: number): Uint16Array {
  const side = matrix.length;
  const mapped = letters.slice();
  for (let start = 0; start + side <= letters.length; start += side) {
    for (let row = 0; row < side; row++) {
      let sum = constant[row];
      for (let column = 0; column < side; column++) sum += matrix[row][column] * letters[start + column];
      mapped[start + row] = sum % modulus;
    }
  }
  return mapped;
}

function applyMap(text: string, map: AffineMap, alphabet: Alphabet): string {
  const mapped = mapBlocks(letterIndices(text, alphabet), map, alphabet.size);
  return mapLetters(text, alphabet, (_, position) => mapped[position]);
}

/** Fills the last block with X, or with the last letter of an alphabet that has none, right after the last letter. */
function padded(text: string, side: number, alphabet: Alphabet): string {
  const missing = modulo(-letterIndices(text, alphabet).length, side);
  if (missing === 0) return text;
  const characters = [...text];
  const last = characters.findLastIndex((each) => alphabet.indexOf(each.codePointAt(0) as number) >= 0);
  let end = last + 1;
  while (/^[\u0300-\u036f]/.test(characters[end] ?? '')) end++;
  const filler = alphabet.indexOf(0x78) < 0 ? alphabet.size - 1 : alphabet.indexOf(0x78);
  const cased = alphabet.isUpper(characters[last]?.codePointAt(0) ?? 0) ? alphabet.upper : alphabet.lower;
  characters.splice(end, 0, String.fromCodePoint(cased[filler]).repeat(missing));
  return characters.join('');
}

function depictMap(title: string, { matrix, constant }: AffineMap): Picture {
  const hasConstant = constant.some((entry) => entry !== 0);
  const cells = matrix.map((row, i) => [...row.map(String), ...(hasConstant ? [`+${constant[i]}`] : [])]);
  return { kind: 'matrix', title, cells };
}

export const hill: Cipher<'hill'> = defineCipher({
  name: 'hill',
  title: 'Hill',
  family: 'matrix',
  description: 'Multiplies each block of letters by a matrix.',
  fields: { matrix: matrixField, constant: constantField },
  takesAlphabet: true,
  scope: 'prefix',
  encode: (text, key, alphabet) => applyMap(padded(text, key.matrix.length, alphabet), mapOf(key), alphabet),
  decode: (text, key, alphabet) => applyMap(text, undone(mapOf(key), alphabet.size) as AffineMap, alphabet),
  // A word that ends in X is far rarer than a filler.
  readable: (plaintext, { matrix }) =>
    plaintext.replace(new RegExp(`x{1,${matrix.length - 1}}(?=[\\s.!?"'”’)}\\]]{0,9}$)`, 'i'), ''),
  depict: (_, key, { size }) => [
    depictMap('Matrix', mapOf(key)),
    depictMap(`Inverse, modulo ${size}`, undone(mapOf(key), size) as AffineMap),
  ],
});
