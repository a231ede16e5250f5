// A grid that is turned on its side, and then another, as in the third passage of Kryptos.
import { integer, option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import { amongNumbers } from '../../keys/format.js';
import { GRID_PRICES, TRANSPOSITION_PRICES } from '../../prices/transposition.js';
import { orderInBlocks } from './blocks.js';
import { inRows } from './lanes.js';
import { defineTransposition, type Transposition } from './transposition.js';

const MAX_WIDTH = 100_000;

/** Turned to the right, the rows are the old columns from the bottom up. */
export function rotationOrder(length: number, width: number, isLeft: boolean): Uint32Array {
  const height = Math.ceil(length / width);
  return orderInBlocks(length, width * height, (turn) => {
    const cell = (height - 1 - (turn % height)) * width + Math.floor(turn / height);
    return isLeft ? width * height - 1 - cell : cell;
  });
}

function widthField(label: string, example: string): Field<number> {
  return integer({
    label,
    lengthOf: Number,
    description: `a width from 2 to ${MAX_WIDTH}`,
    example,
    least: 2,
    most: MAX_WIDTH,
    draw: (random) => 3 + random(10),
    bits: (width) => TRANSPOSITION_PRICES.routeWidth * Math.log2(width),
  });
}

export const doubleRotation: Transposition<'doublerotation'> = defineTransposition({
  name: 'doublerotation',
  title: 'Double rotation',
  description: 'Writes the text in a grid and turns that on its side, and then does the same with another width.',
  fields: {
    first: widthField('First width', '2'),
    second: widthField('Second width', '4'),
    ways: option(
      'Turns',
      {
        '': 'Both to the right',
        left: 'Both to the left',
        'right-left': 'To the right, and then to the left',
        'left-right': 'To the left, and then to the right',
      },
      { bits: (word) => (word === '' ? 0 : GRID_PRICES.otherTurn) },
    ),
  },
  split: amongNumbers,
  arrange(length, { first, second, ways }) {
    const once = rotationOrder(length, first, ways.startsWith('left'));
    return {
      order: rotationOrder(length, second, ways.endsWith('left')).map((place) => once[place]),
      cellOf: inRows(first),
    };
  },
});
