// Fitting a repeating XOR key. Each byte of the key has a column of the text to itself, so the columns are first rated
// alone. A beam then goes from column to column, and rates each byte after its neighbours.

import { charge } from '../../model/meter.js';
import { byBits } from '../../numbers.js';
import { beamSearch, type Cheapest, type Start } from '../../optimise/beam.js';
import { type InContext, UNKNOWN } from './byte-model.js';

/** More bytes of a column than this add nothing but time. */
const MAX_DEPTH = 32;

// These margins only prune.
const CHOICES = 28;
const CHOICE_MARGIN_BITS = 26;
const BEAM_MARGIN_BITS = 22;

/** The cost of each column under each value of its key byte: `costs[256 × column + value]`. */
export function rateColumns(bytes: Uint8Array, period: number, byteBits: Float32Array): Float32Array {
  const costs = new Float32Array(256 * period);
  const length = Math.min(bytes.length, MAX_DEPTH * period);
  for (let i = 0; i < length; i++) {
    const row = 256 * (i % period);
    const byte = bytes[i];
    for (let value = 0; value < 256; value++) costs[row + value] += byteBits[byte ^ value];
  }
  // Periods are compared as if each had read all of the bytes.
  if (length < bytes.length) for (let i = 0; i < costs.length; i++) costs[i] *= bytes.length / length;
  return costs;
}

/** For each column, the cost of its best value from `first` to `last`. */
export function leastCosts(costs: Float32Array, first: number, last: number): number[] {
  return Array.from({ length: costs.length / 256 }, (_, column) => {
    let least = Number.POSITIVE_INFINITY;
    for (let value = first; value <= last; value++) least = Math.min(least, costs[256 * column + value]);
    return least;
  });
}

/** The values from `first` to `last` that are worth trying in a column, best first. */
export function choicesFor(costs: Float32Array, column: number, first: number, last: number): number[] {
  const costOf = (value: number): number => costs[256 * column + value];
  const limit = Math.min(...costs.subarray(256 * column + first, 256 * column + last + 1)) + CHOICE_MARGIN_BITS;
  const values: number[] = [];
  for (let value = first; value <= last; value++) if (costOf(value) < limit) values.push(value);
  return values.sort((a, b) => costOf(a) - costOf(b)).slice(0, CHOICES);
}

export interface Fit {
  pad: number[];
  bits: number;
}

/** The cost of all the bytes under a whole key. A text starts as a line does. */
export function bitsUnder(bytes: Uint8Array, pad: readonly number[], inContext: InContext): number {
  let [first, second, bits] = [10, 10, 0];
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] ^ pad[i % pad.length];
    bits += inContext(first, second, byte);
    first = second;
    second = byte;
  }
  return bits;
}

/** The best keys that take one of its `choices` for each column, best first. */
export function searchPads(
  bytes: Uint8Array,
  choices: readonly number[][],
  inContext: InContext,
  width: number,
): Fit[] {
  const period = choices.length;
  const length = Math.min(bytes.length, MAX_DEPTH * period);
  const extend = ({ parts, cost: before }: Start, next: Cheapest<Start>): void => {
    const column = parts.length;
    charge('xorKeys', choices[column].length);
    for (const value of choices[column]) {
      let cost = before;
      for (let i = column; i < length && cost < next.limit; i += period) {
        const first = column > 1 ? bytes[i - 2] ^ parts[column - 2] : UNKNOWN;
        const second = column > 0 ? bytes[i - 1] ^ parts[column - 1] : UNKNOWN;
        cost += inContext(first, second, bytes[i] ^ value);
      }
      if (cost < next.limit) next.offer({ parts: [...parts, value], cost });
    }
  };
  const beam = beamSearch(period, () => width, extend, BEAM_MARGIN_BITS);
  // The first columns follow the last, which the beam could not know.
  return beam.map(({ parts: pad }) => ({ pad, bits: bitsUnder(bytes, pad, inContext) })).sort(byBits);
}

/** The keys that differ from `pad` in one column, best first. */
export function neighboursOf(
  bytes: Uint8Array,
  pad: number[],
  choices: readonly number[][],
  inContext: InContext,
): Fit[] {
  const period = pad.length;
  const plainAt = (key: number[], i: number): number => (i < 0 ? 10 : bytes[i] ^ key[i % period]);
  /** Of the bytes in a column and the two after it, whose context it is. */
  const bitsNear = (key: number[], column: number): number => {
    let bits = 0;
    for (let start = column; start < bytes.length; start += period) {
      for (let i = start; i < Math.min(start + Math.min(3, period), bytes.length); i++)
        bits += inContext(plainAt(key, i - 2), plainAt(key, i - 1), plainAt(key, i));
    }
    return bits;
  };
  const whole = bitsUnder(bytes, pad, inContext);
  return choices
    .flatMap((values, column) => {
      const rest = whole - bitsNear(pad, column);
      const others = values.filter((value) => value !== pad[column]).map((value) => pad.with(column, value));
      return others.map((other) => ({ pad: other, bits: rest + bitsNear(other, column) }));
    })
    .sort(byBits);
}
