import { integer } from '../../keys/few.js';
import { type Field, optional, type Values } from '../../keys/field.js';
import { amongNumbers } from '../../keys/format.js';
import { order as orderField } from '../../keys/order.js';
import { modulo, range, upTo } from '../../numbers.js';
import type { Lanes } from '../shapes.js';
import { dealt, labelsOf, orderOfLanes } from './lanes.js';
import { defineTransposition, type Transposition } from './transposition.js';

const MAX_RAILS = 100_000;
const SEARCHED_RAILS = { plain: 50, withOffset: 16 };

/** The rail that a place falls on. The zigzag starts `offset` steps after the top rail. At least two rails. */
export function zigzag(rails: number, offset: number): (place: number) => number {
  const period = 2 * (rails - 1);
  const start = modulo(offset, period);
  return (place) => {
    const phase = (place + start) % period;
    return Math.min(phase, period - phase);
  };
}

export function railfenceOrder(length: number, rails: number, offset: number = 0): Uint32Array {
  const period = 2 * (rails - 1);
  const order = new Uint32Array(length);
  let filled = 0;
  for (let rail = 0; rail < rails; rail++) {
    const down = modulo(rail - offset, period);
    const up = modulo(-rail - offset, period);
    const gap = Math.abs(up - down);
    for (let place = Math.min(down, up); place < length; place += period) {
      order[filled++] = place;
      if (gap > 0 && place + gap < length) order[filled++] = place + gap;
    }
  }
  return order;
}

function onRails(length: number, rails: number, offset: number): Lanes {
  return dealt(length, rails, 2 * (rails - 1), zigzag(rails, offset));
}

/** Half of all fences have an offset: any of those that `countOf` gives for the key's rails, but for 0. */
function offsetField(countOf: (key: Values) => number, separator: string): Field<number> {
  const offset = integer({
    label: 'Offset',
    description: 'an offset',
    separator,
    values: ({ key }) => upTo(countOf(key)),
    bits: (each, { key }) => 1 + (each === 0 ? 0 : Math.log2(countOf(key) - 1)),
  });
  return optional(offset, 0);
}

export const railfence: Transposition<'railfence'> = defineTransposition({
  name: 'railfence',
  title: 'Rail fence',
  description: 'Writes the text in a zigzag over several rails, and reads it off rail by rail.',
  fields: {
    rails: integer({
      label: 'Rails',
      lengthOf: Number,
      description: `a number of rails from 2 to ${MAX_RAILS}`,
      example: '3',
      least: 2,
      most: MAX_RAILS,
      values: () => range(2, SEARCHED_RAILS.plain),
      draw: (random) => 2 + random(7),
      bits: (rails) => Math.log2((rails * (rails + 1)) / 2),
    }),
    offset: offsetField(({ rails }) => (Number(rails) > SEARCHED_RAILS.withOffset ? 1 : 2 * (Number(rails) - 1)), ','),
  },
  split: amongNumbers,
  arrange(length, { rails, offset }) {
    const railOf = zigzag(rails, offset);
    return { order: railfenceOrder(length, rails, offset), cellOf: (place) => [railOf(place), place] };
  },
  lanes: (length, { rails, offset }) => onRails(length, rails, offset),
});

export const redefence: Transposition<'redefence'> = defineTransposition({
  name: 'redefence',
  title: 'Redefence',
  description: 'A rail fence whose rails are read in the alphabetical order of a keyword.',
  fields: {
    ranks: orderField({
      description: 'the ranks of two or more rails (3,1,2) or a keyword',
      example: 'ZIG',
      drawn: [3, 7],
      searched: [3, 10],
    }),
    // The later offsets are these with the fence upside down.
    offset: offsetField(({ ranks }) => (ranks as number[]).length - 1, '/'),
  },
  arrange(length, { ranks, offset }) {
    const railOf = zigzag(ranks.length, offset);
    return {
      order: orderOfLanes(length, ranks, railOf),
      cellOf: (place) => [railOf(place), place],
      rowLabels: labelsOf(ranks),
    };
  },
  lanes: (length, { ranks, offset }) => onRails(length, ranks.length, offset),
});
