// How often things recur in a text, and what that says. A language repeats its letters and its runs of letters far more often
// than chance does, whatever they are written as.
import { upTo } from '../numbers.js';

/** Of all the couples that some values make, how many are equal. */
export interface Repeats {
  equal: number;
  couples: number;
}

/** A count for each value. It is left empty after each use. */
let counts = new Int32Array(1 << 16);

/** The values are whole numbers below `size`. */
export function repeatsOf(values: ArrayLike<number>, size: number = 0): Repeats {
  if (counts.length < size) counts = new Int32Array(size);
  const seen = counts;
  let equal = 0;
  for (let i = 0; i < values.length; i++) equal += seen[values[i]]++;
  for (let i = 0; i < values.length; i++) seen[values[i]] = 0;
  return { equal, couples: (values.length ** 2 - values.length) / 2 };
}

/** The same among the values that share a column, when they are written in rows of `period`. */
export function repeatsInColumns(
  values: ArrayLike<number>,
  size: number,
  period: number,
  positions?: ArrayLike<number>,
): Repeats {
  const seen = new Int32Array(period * (size + 1));
  let [equal, couples] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const column = ((positions ? positions[i] : i) % period) * (size + 1);
    equal += seen[column + values[i]]++;
    couples += seen[column + size]++;
  }
  return { equal, couples };
}

/** For each distance up to `most`: the same among the values that lie so far apart. */
export function repeatsByLag(values: Uint8Array, most: number): Repeats[] {
  const lags = upTo(most + 1).map((lag) => ({ equal: 0, couples: Math.max(0, values.length - lag) }));
  const places: number[][] = [];
  for (const [place, value] of values.entries()) {
    places[value] ??= [];
    const earlier = places[value];
    for (let i = earlier.length - 1; i >= 0 && place - earlier[i] <= most; i--) lags[place - earlier[i]].equal++;
    earlier.push(place);
  }
  return lags;
}

/** The index of coincidence: the chance that two of the values, drawn at random, are equal. */
export function coincidence(values: ArrayLike<number>): number {
  const { equal, couples } = repeatsOf(values);
  return couples === 0 ? 0 : equal / couples;
}

/** The runs of `length` values, each as one number in base `size`. One begins at `start`, and then one at every `step`. */
export function gramsOf(
  values: ArrayLike<number>,
  size: number,
  length: number,
  step: number,
  start: number = 0,
): number[] {
  const grams: number[] = [];
  for (let at = start; at + length <= values.length; at += step) {
    let gram = 0;
    for (let i = 0; i < length; i++) gram = size * gram + values[at + i];
    grams.push(gram);
  }
  return grams;
}

/** In bits: how much likelier so many repeats are if they come at `rate` than at `usual`. They are taken to be Poisson's. */
export function repeatBits({ equal, couples }: Repeats, rate: number, usual: number): number {
  return equal * Math.log2(rate / usual) - couples * (rate - usual) * Math.LOG2E;
}
