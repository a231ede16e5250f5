// The shapes that the keyed transpositions give a text, as the lanes of assembly/search/transposition/lanes.ts.

import { amsco, amscoCells } from '../../ciphers/transposition/amsco.js';
import { block } from '../../ciphers/transposition/block.js';
import { columnar } from '../../ciphers/transposition/columnar.js';
import { myszkowski } from '../../ciphers/transposition/myszkowski.js';
import { redefence, zigzag } from '../../ciphers/transposition/railfence.js';
import { inReadingOrder } from '../../ciphers/transposition/ranks.js';
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices.js';
import { arrangementBits } from '../../stats/letters.js';
import type { SourceOf } from './forms.js';

/** A cipher with all of its key but the order of the lanes. */
export interface Grid {
  cipher: Transposition;
  /** For each lane, how many characters further on the lane of the next rank starts. */
  sizes: Int32Array;
  /** So many places, from the start, are in lanes. */
  length: number;
  laneOf(place: number): number;
  stepOf(place: number): number;
  mayShareRanks?: boolean;
  /** What follows the ranks in the key. */
  ending: string;
  /** The cost of naming the whole key. */
  bits: number;
}

/** The kernel keeps a lane's number in a byte, and has one more lane for word breaks. */
export const MAX_LANES: number = 254;
const USUAL_WIDTH = 12;

export function orderBits(width: number): number {
  return PRICES.width + (width > USUAL_WIDTH ? PRICES.wideKey : 0) + arrangementBits(width, width);
}

type Lanes = Pick<Grid, 'sizes' | 'length' | 'laneOf' | 'stepOf'>;

/** Lanes that the text is dealt into in a pattern, which repeats after `period` places. */
function dealt(length: number, count: number, period: number, laneAt: (phase: number) => number): Lanes {
  const pattern = Array.from({ length: period }, (_, phase) => laneAt(phase));
  const perPeriod = new Int32Array(count);
  const before = pattern.map((lane) => perPeriod[lane]++);
  const sizes = perPeriod.map((size) => size * Math.floor(length / period));
  for (const lane of pattern.slice(0, length % period)) sizes[lane]++;
  return {
    sizes,
    length,
    laneOf: (place) => pattern[place % period],
    stepOf: (place) => Math.floor(place / period) * perPeriod[pattern[place % period]] + before[place % period],
  };
}

export function columnarGrid(length: number, width: number): Grid {
  return { ...dealt(length, width, width, (column) => column), cipher: columnar, ending: '', bits: orderBits(width) };
}

export function blockGrid(length: number, width: number): Grid {
  return {
    cipher: block,
    sizes: new Int32Array(width).fill(1),
    length: length - (length % width),
    laneOf: (place) => place % width,
    stepOf: (place) => place - (place % width),
    ending: '',
    bits: orderBits(width),
  };
}

/** There are about n! / (2 ln(2)ⁿ⁺¹) ways to rank n columns with ties. */
export function myszkowskiGrid(length: number, width: number): Grid {
  const bits = orderBits(width) - 1 - (width + 1) * Math.log2(Math.LN2);
  return { ...columnarGrid(length, width), cipher: myszkowski, mayShareRanks: true, bits };
}

export function amscoGrids(length: number, width: number): Grid[] {
  return (width % 2 === 0 ? [false, true] : [false]).flatMap((runsOn) =>
    [false, true].map((startsSingle) => {
      const cellAt = amscoCells(width, startsSingle, runsOn);
      return {
        ...dealt(length, width, 3 * width, (place) => cellAt(place) % width),
        cipher: amsco,
        ending: (startsSingle ? ',single' : '') + (runsOn ? ',runon' : ''),
        bits: orderBits(width) + 1 + (runsOn ? PRICES.variant : 0),
      };
    }),
  );
}

export function fenceGrid(length: number, rails: number, offset: number): Grid {
  return {
    ...dealt(length, rails, 2 * (rails - 1), zigzag(rails, offset)),
    cipher: redefence,
    ending: offset === 0 ? '' : `/${offset}`,
    bits: orderBits(rails) + 1 + (offset === 0 ? 0 : Math.log2(rails - 2)),
  };
}

/** The later offsets are these with the fence upside down. */
export function redefenceGrids(length: number, rails: number): Grid[] {
  return Array.from({ length: rails - 1 }, (_, offset) => fenceGrid(length, rails, offset));
}

/** What `sourcesOf` gives for the places that are in lanes, without work for those that are never asked for. */
export function laneSources({ sizes, laneOf, stepOf }: Lanes, ranks: ArrayLike<number>): SourceOf {
  const starts = new Int32Array(sizes.length);
  const strides = new Int32Array(sizes.length);
  const lanes = inReadingOrder(ranks);
  for (let first = 0, start = 0, end = 0; first < lanes.length; first = end) {
    while (end < lanes.length && ranks[lanes[end]] === ranks[lanes[first]]) end++;
    // Lanes of equal rank were read together, a character from each in turn.
    const together = lanes.slice(first, end);
    for (const [turn, lane] of together.entries()) {
      starts[lane] = start + turn;
      strides[lane] = together.length;
    }
    for (const lane of together) start += sizes[lane];
  }
  return (place) => starts[laneOf(place)] + stepOf(place) * strides[laneOf(place)];
}

/** The ranks from 1, with none left out, as a key writes them. */
export function settingsOf(ranks: Uint8Array): string {
  const used = [...new Set(ranks)].sort((a, b) => a - b);
  return Array.from(ranks, (rank) => used.indexOf(rank) + 1).join();
}

/** The same columns, starting from each of the others. They read almost as well. */
export function rotationsOf(ranks: Uint8Array): Uint8Array[] {
  return Array.from(ranks.subarray(1), (_, turn) =>
    ranks.map((_, column) => ranks[(column + turn + 1) % ranks.length]),
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
