// The ciphers that deal a text into lanes (columns or rails), and read those off in the order of their key.
import { inReadingOrder } from '../../keys/order.js';
import { upTo } from '../../numbers.js';
import type { Lanes } from '../shapes.js';

/**
 * Lanes of equal rank are read from left to right.
 */
export function orderOfLanes(length: number, ranks: ArrayLike<number>, laneOf: (place: number) => number): Uint32Array {
  const sizes = new Uint32Array(ranks.length);
  for (let place = 0; place < length; place++) sizes[laneOf(place)]++;
  const next = new Uint32Array(ranks.length);
  let start = 0;
  for (const lane of inReadingOrder(ranks)) {
    next[lane] = start;
    start += sizes[lane];
  }
  const order = new Uint32Array(length);
  for (let place = 0; place < length; place++) order[next[laneOf(place)]++] = place;
  return order;
}

/** Cells that are filled row by row. */
export function inRows(width: number): (place: number) => [row: number, column: number] {
  return (place) => [Math.floor(place / width), place % width];
}

/** Lanes that the text is dealt into in a pattern, which repeats after `period` places. */
export function dealt(length: number, count: number, period: number, laneAt: (phase: number) => number): Lanes {
  const pattern = upTo(period).map((phase) => laneAt(phase));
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

/** Each lane's turn, from 1. */
export function labelsOf(ranks: readonly number[]): string[] {
  return ranks.map((rank) => `${rank + 1}`);
}
