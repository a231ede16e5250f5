// The ciphers that take a text in blocks, and write each block in several rows.
import { integer } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import { range } from '../../numbers.js';
import { SQUARE_PRICES as PRICES } from '../../prices/square.js';

const WORDING = { label: 'Period', description: 'the period', example: '5' };

/** With 0, the whole text is one block. */
export const PERIOD: Field<number> = integer({
  ...WORDING,
  lengthOf: Number,
  least: 0,
  values: () => [0, ...range(2, 40)],
  draw: (random) => 4 + random(9),
  // Textbooks and most setters take 5.
  bits: (each) => (each === 0 ? PRICES.noPeriod : PRICES.period + (each === 5 ? 0 : Math.log2(each))),
});

/** A number of pairs. Only clubs set these ciphers, and they keep to short periods. */
export const PAIRS_PERIOD: Field<number> = integer({
  ...WORDING,
  lengthOf: Number,
  least: 1,
  values: () => range(2, 20),
  draw: (random) => 3 + random(8),
  bits: (each) => PRICES.period + Math.max(0, each - 6) / 3 + 1,
});

/**
 * Each item has a part in each of so many rows. This gives their places, once each block is read off row by row.
 * The last block takes what is left.
 */
export function inRows(rows: 2 | 3, period: number, length: number): (index: number) => number[] {
  const most = period || length;
  return (index) => {
    const start = index - (index % most);
    const [first, size] = [index + (rows - 1) * start, Math.min(most, length - start)];
    return rows === 2 ? [first, first + size] : [first, first + size, first + 2 * size];
  };
}
