import { integer } from '../../keys/few.js';
import { optional } from '../../keys/field.js';
import { SQUARE_LETTERS, square } from '../../keys/square.js';
import { range } from '../../numbers.js';
import { SQUARE_PRICES as PRICES } from '../../prices.js';
import type { Cipher } from '../definition.js';
import { splitCipher } from './split.js';

/** With 0, the whole text is one block. */
const period = integer({
  label: 'Period',
  description: 'the period',
  example: '5',
  least: 0,
  values: () => [0, ...range(2, 40)],
  draw: (random) => 4 + random(9),
  // Textbooks and most setters take 5.
  bits: (each) => (each === 0 ? PRICES.noPeriod : PRICES.period + (each === 5 ? 0 : Math.log2(each))),
});

export const bifid: Cipher<'bifid'> = splitCipher({
  name: 'bifid',
  title: 'Bifid',
  description: 'Writes the rows of a block of letters and then their columns, and reads those back in pairs.',
  fields: { square: square(), period: optional(period, 0), letters: SQUARE_LETTERS },
  locate: (length, key) => (index) => {
    const size = key.period || length;
    const start = index - (index % size);
    return [start + index, start + index + Math.min(size, length - start)];
  },
});
