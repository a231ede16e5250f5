// Matrices of whole numbers, modulo the size of an alphabet.
import { gcd, modulo } from '../../numbers.js';

/** Row by row. */
export type Matrix = readonly (readonly number[])[];

export function times(matrix: Matrix, vector: ArrayLike<number>, modulus: number): number[] {
  return matrix.map((row) =>
    modulo(
      row.reduce((sum, entry, i) => sum + entry * vector[i], 0),
      modulus,
    ),
  );
}

export function transposed(matrix: Matrix): Matrix {
  return matrix[0].map((_, column) => matrix.map((row) => row[column]));
}

/** Laplace's expansion, from row `row` down, over the columns whose bits are clear in `taken`. */
function determinant(matrix: Matrix, row: number, taken: number): number {
  if (row === matrix.length) return 1;
  let sum = 0;
  for (let column = 0, sign = 1; column < matrix.length; column++) {
    if ((taken >> column) & 1) continue;
    sum += sign * matrix[row][column] * determinant(matrix, row + 1, taken | (1 << column));
    sign = -sign;
  }
  return sum;
}

/** Much quicker than `inverse` for the few rows that a search has, and far slower for many. */
export function isInvertible(matrix: Matrix, modulus: number): boolean {
  return gcd(determinant(matrix, 0, 0), modulus) === 1;
}

/**
 * Gauss–Jordan elimination. The modulus need not be prime, so a column is cleared by Euclid's algorithm on its rows,
 * which leaves their greatest common divisor as the pivot. Undefined if there is no inverse.
 */
export function inverse(matrix: Matrix, modulus: number): Matrix | undefined {
  const size = matrix.length;
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  const minus = (row: number[], factor: number, other: number[]): number[] =>
    row.map((entry, i) => modulo(entry - factor * other[i], modulus));
  for (let column = 0; column < size; column++) {
    for (let below = column + 1; below < size; below++) {
      while (rows[below][column] !== 0) {
        const quotient = Math.floor(rows[column][column] / rows[below][column]);
        [rows[column], rows[below]] = [rows[below], minus(rows[column], quotient, rows[below])];
      }
    }
    let reciprocal = 1;
    while (reciprocal < modulus && (reciprocal * rows[column][column]) % modulus !== 1) reciprocal++;
    if (reciprocal === modulus) return undefined;
    rows[column] = rows[column].map((entry) => (entry * reciprocal) % modulus);
    for (let above = 0; above < column; above++) rows[above] = minus(rows[above], rows[above][column], rows[column]);
  }
  return rows.map((row) => row.slice(size));
}
