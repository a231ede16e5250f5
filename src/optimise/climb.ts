import { COST_PER_BIT } from '../kernel/search.js';
import { byBits } from '../numbers.js';
import { byCost, type Candidate } from './candidate.js';

/**
 * Hill climbing by steepest descent: goes on to the cheapest neighbour for as long as that is cheaper. Gives the summit, and
 * then its neighbours, cheapest first.
 */
export function climb<Point extends { bits: number }>(start: Point, neighboursOf: (here: Point) => Point[]): Point[] {
  for (let here = start; ; ) {
    const neighbours = neighboursOf(here).sort(byBits);
    if (!(neighbours[0]?.bits < here.bits)) return [here, ...neighbours];
    [here] = neighbours;
  }
}

/** A key that still changes after so many passes has letters that the text leaves open. */
const PASSES = 3;

/**
 * Hill climbing on one part of a key at a time, for parts that hardly bear on each other. `improve` gives a part its best value,
 * and says whether that is a new one.
 */
export function settle<Part>(parts: readonly Part[], improve: (part: Part) => boolean): void {
  for (let pass = 0; pass < PASSES && parts.filter(improve).length > 0; pass++);
}

/** Changes `key` in every way of one kind, calls `visit` on each, and leaves it as it was. */
export type Moves = (key: Uint8Array, visit: () => void) => void;

/** What a text costs under a key, in the kernel's units. */
export interface Scorer {
  gramsCost(key: Uint8Array): number;
  wordsCost(key: Uint8Array): number;
}

/** A key this far behind the best has no bearing on the confidence. */
const RIVAL_COST = 14 * COST_PER_BIT;

/** Quadgrams are many times quicker than words, so they turn away the moves that are this much worse. */
const WORTH_WEIGHING_COST = 30 * COST_PER_BIT;

/** Hill climbing under the word model. It remembers the keys that came close, since they are the answer's rivals. */
export class Climber {
  private readonly close: Map<string, Candidate> = new Map();
  private readonly climbed: Set<string> = new Set();
  bestCost: number = Number.POSITIVE_INFINITY;

  /** `slots` are those that the text depends on: keys that agree on them are the same. */
  constructor(
    private readonly text: Scorer,
    private readonly slots: readonly number[],
    private readonly moves: Moves,
  ) {}

  private nameOf(key: Uint8Array): string {
    return String.fromCharCode(...this.slots.map((slot) => key[slot]));
  }

  weigh(key: Uint8Array): number {
    const cost = this.text.wordsCost(key);
    if (cost < this.bestCost + RIVAL_COST) {
      this.bestCost = Math.min(this.bestCost, cost);
      this.close.set(this.nameOf(key), { key: key.slice(), cost });
    }
    return cost;
  }

  /** Weighs the keys, and climbs from the best few. */
  climbFrom(keys: Uint8Array[], starts: number): void {
    const weighed = keys.map((key) => ({ key, cost: this.weigh(key) })).sort(byCost);
    const distinct = weighed.filter(({ cost }, i) => cost !== weighed[i - 1]?.cost);
    for (let here of distinct.slice(0, starts)) {
      while (!this.climbed.has(this.nameOf(here.key))) {
        this.climbed.add(this.nameOf(here.key));
        const key = here.key.slice();
        const limit = this.text.gramsCost(key) + WORTH_WEIGHING_COST;
        this.moves(key, () => {
          const cost = this.text.gramsCost(key) < limit ? this.weigh(key) : Number.POSITIVE_INFINITY;
          if (cost < here.cost) here = { key: key.slice(), cost };
        });
      }
    }
  }

  /** Best first. */
  rivals(): Candidate[] {
    return [...this.close.values()].filter(({ cost }) => cost < this.bestCost + RIVAL_COST).sort(byCost);
  }
}
