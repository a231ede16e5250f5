// Simulated annealing. assembly/search/anneal.ts does the same for keys that lie in a kernel, and for those this file only
// decides how often to start again.
import type { Random } from '../keys/random.js';

export interface Scored<Key> {
  key: Key;
  cost: number;
}

export interface Cooling {
  steps: number;
  /** The temperatures at the start and at the end, in the units of the cost. With 0 for both, it is hill climbing. */
  hot: number;
  cold: number;
}

const FINENESS = 2 ** 24;

/** The best key on a walk from `start`. A worse one is taken by Metropolis's rule, with a temperature that falls evenly. */
export function anneal<Key>(
  start: Key,
  move: (key: Key) => Key,
  costOf: (key: Key) => number,
  { steps, hot, cold }: Cooling,
  random: Random,
): Scored<Key> {
  let here = { key: start, cost: costOf(start) };
  let best = here;
  for (let left = steps; left > 0; left--) {
    const tolerance = (cold + ((hot - cold) * left) / steps) * Math.log2(FINENESS / (1 + random(FINENESS)));
    const key = move(here.key);
    const cost = costOf(key);
    if (cost > here.cost + tolerance) continue;
    here = { key, cost };
    if (cost < best.cost) best = here;
  }
  return best;
}

/** A search has found its best key once it has come to it so often. */
const CONFIRMATIONS = 3;

/** The results of `most` runs, best first; or of `fewest` or more, where that has confirmed the best. */
export function restarts<Result>(
  run: () => Result,
  costOf: (result: Result) => number,
  fewest: number,
  most: number,
): Result[] {
  const results: Result[] = [];
  const isConfirmed = (): boolean =>
    results.length >= Math.max(fewest, CONFIRMATIONS) && costOf(results[CONFIRMATIONS - 1]) === costOf(results[0]);
  while (results.length < most && !isConfirmed()) {
    results.push(run());
    results.sort((a, b) => costOf(a) - costOf(b));
  }
  return results;
}
