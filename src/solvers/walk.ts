// Annealing among the keys of any cipher, whose fields move themselves.
import type { Cipher } from '../ciphers/definition.js';
import type { Values } from '../keys/field.js';
import type { Random } from '../keys/random.js';
import { least, upTo } from '../numbers.js';
import { anneal, type Scored } from '../optimise/anneal.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { largeFieldsOf, type Objective } from './objective.js';
import type { Guess } from './solver.js';

/** The search can pause after so many keys. */
export const KEYS_A_JOB: number = 5000;
/** The temperatures of a cooling, as shares of what a move changes at its start. */
const HEAT = { hot: 0.45, cold: 0.12, probes: 24 };
export const RIVALS: { most: number; bits: number } = { most: 6, bits: 10 };
/** Up to `most` keys that read alike are gone through. Where there are `many`, some lie apart, and are left to `restarts`. */
const TURNED = { most: 400, many: 4, restarts: 24 };

export class Walk {
  private readonly fields: ReturnType<typeof largeFieldsOf>;

  /** Each cooling takes so many `steps`. */
  constructor(
    cipher: Cipher,
    private readonly objective: Objective,
    private readonly steps: number,
    private readonly random: Random,
  ) {
    this.fields = largeFieldsOf(cipher);
  }

  /** Changes one of the fields that have many values. */
  private readonly move = (key: Values): Values => {
    const [name, , space] = this.fields[this.random(this.fields.length)];
    return { ...key, [name]: space.move(key[name], this.random, resolveAlphabet()) };
  };

  *cool(start: Values): Generator<[], Values> {
    const { objective, move, steps, random } = this;
    const cost = objective.byGrams(start);
    const change =
      upTo(HEAT.probes).reduce((sum) => sum + Math.abs(objective.byGrams(move(start)) - cost), 0) / HEAT.probes;
    const stages = Math.ceil(steps / KEYS_A_JOB);
    const heatAt = (stage: number): number => change * (HEAT.hot + ((HEAT.cold - HEAT.hot) * stage) / stages);
    let key = start;
    for (const stage of upTo(stages)) {
      const cooling = { steps: Math.ceil(steps / stages), hot: heatAt(stage), cold: heatAt(stage + 1) };
      ({ key } = anneal(key, move, objective.byGrams, cooling, random));
      yield [];
    }
    return key;
  }

  private climb(start: Values, costOf: (key: Values) => number): Scored<Values> {
    return anneal(
      start,
      this.move,
      costOf,
      { steps: Math.min(this.steps, KEYS_A_JOB) / 2, hot: 0, cold: 0 },
      this.random,
    );
  }

  /**
   * Under some ciphers, a key that is turned round gives the text turned round, which reads almost as well. This gives the hopeful
   * keys that can be reached so, one step at a time. `draw` gives a random key to start again from.
   */
  private *lookalikes(start: Values, draw?: () => Values): Generator<[], Values[]> {
    const { objective } = this;
    const found = [start];
    const names = new Set([JSON.stringify(start)]);
    const keep = (key: Values): void => {
      if (objective.shortfallOf(key) < 0 && names.size < names.add(JSON.stringify(key)).size) found.push(key);
    };
    for (let next = 0, restarts = 0; found.length < TURNED.most; yield []) {
      if (next === found.length) {
        if (draw === undefined || found.length < TURNED.many || restarts++ === TURNED.restarts) break;
        keep(this.climb(yield* this.cool(draw()), objective.byGrams).key);
        continue;
      }
      const key = found[next++];
      for (const [name, , space] of this.fields) {
        for (const value of space.turns?.(key[name], resolveAlphabet()) ?? []) {
          const turned = { ...key, [name]: value };
          if (names.has(JSON.stringify(turned))) continue;
          const isAsGood = objective.byGrams(turned) < objective.byGrams(start) + 3 * RIVALS.bits;
          keep(isAsGood ? turned : this.climb(turned, objective.byGrams).key);
        }
      }
    }
    return found;
  }

  /** Quadgrams mistake a rare letter, so the words have the last say. The keys that come close are the answer's rivals. */
  *polish(start: Values, draw?: () => Values): Generator<[], Guess[]> {
    const { objective } = this;
    const met = new Map<number, Values>();
    const limit = objective.byGrams(start) + 3 * RIVALS.bits;
    const costOf = (key: Values): number => {
      const cost = objective.byGrams(key) < limit ? objective.byWords(key) : Number.POSITIVE_INFINITY;
      if (!met.has(cost)) met.set(cost, key);
      return cost;
    };
    const best = this.climb(least(yield* this.lookalikes(start, draw), costOf, 1)[0], costOf);
    const close = least([...met], ([cost]) => cost, RIVALS.most).filter(([cost]) => cost < best.cost + RIVALS.bits);
    return close.map(([, key]) => objective.guessOf(key));
  }
}
