import type { Field } from '../../keys/field.js';
import { type Random, randomOrder } from '../../keys/random.js';
import { arrangementBits, inverseOf, upTo } from '../../numbers.js';
import { GRID_PRICES as PRICES } from '../../prices/transposition.js';
import { orderInBlocks } from './blocks.js';
import { withoutAnyFiller } from './fillers.js';
import { inRows } from './lanes.js';
import { defineTransposition, type Transposition } from './transposition.js';

/** Whether each row and each column has every number from 0 once. */
export function isLatin(square: readonly (readonly number[])[]): boolean {
  const isWhole = (line: readonly number[]): boolean =>
    line.length === square.length && square.every((_, number) => line.includes(number));
  return square.every(isWhole) && square.every((_, column) => isWhole(square.map((row) => row[column])));
}

/** Row by row. There is always a row that fits under those before it (Hall's theorem). */
export function randomLatinSquare(random: Random, side: number): number[][] {
  const square: number[][] = [];
  const completed = (start: number[]): number[] | undefined => {
    if (start.length === side) return start;
    for (const number of randomOrder(random, side)) {
      const fits = !start.includes(number) && square.every((row) => row[start.length] !== number);
      const row = fits ? completed([...start, number]) : undefined;
      if (row) return row;
    }
    return undefined;
  };
  while (square.length < side) square.push(completed([]) as number[]);
  return square;
}

/** By side from 2: the Latin squares whose first row and column are in order (OEIS A000315). */
const REDUCED_SQUARES = [1, 1, 4, 56, 9408, 1.694e7, 5.353e11, 3.776e17];

const square: Field<number[][]> = {
  type: 'text',
  label: 'Key square',
  description: 'the rows of a square of 2 to 9 digits from 1, none twice in a row or a column',
  example: '231 123 312',
  lengthOf: ({ length }) => length,
  parse(text) {
    const digits = Array.from(text.replace(/[\s,/]/g, ''), (digit) => Number(digit) - 1);
    const side = Math.sqrt(digits.length);
    if (!Number.isInteger(side) || side < 2 || side > 9) return undefined;
    const rows = upTo(side).map((row) => digits.slice(row * side, (row + 1) * side));
    return isLatin(rows) ? rows : undefined;
  },
  print: (rows) => rows.map((row) => row.map((number) => number + 1).join('')).join(' '),
  draw: (random) => randomLatinSquare(random, 4 + random(4)),
  bits: ({ length: side }) =>
    PRICES.size + 2 * arrangementBits(side, side) + Math.log2(REDUCED_SQUARES[side - 2] / side),
};

export const swagman: Transposition<'swagman'> = defineTransposition({
  name: 'swagman',
  title: 'Swagman',
  description: 'Writes the text in a few long rows, and reads off each column in the order that a key square gives it.',
  fields: { square },
  readable: withoutAnyFiller,
  arrange(length, { square: rows }) {
    const [side, width] = [rows.length, Math.ceil(length / rows.length)];
    const turns = upTo(side).map((column) => inverseOf(rows.map((row) => row[column])));
    const cellAt = (turn: number): number => {
      const column = Math.floor(turn / side);
      return width * turns[column % side][turn % side] + column;
    };
    return { order: orderInBlocks(length, side * width, cellAt), cellOf: inRows(width) };
  },
});
