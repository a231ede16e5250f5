import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../keys/random.js';
import { upTo } from '../numbers.js';
import { anneal, restarts } from './anneal.js';
import { beamSearch } from './beam.js';
import { climb, settle } from './climb.js';

const [LENGTH, VALUES] = [5, 4];

test('a beam keeps what sorting every extension would keep', () => {
  const tables = fc.array(fc.nat(30), { minLength: VALUES ** 2, maxLength: VALUES ** 2 });
  const margins = fc.constantFrom(3.5, 12.5, Number.POSITIVE_INFINITY);
  fc.assert(
    fc.property(tables, fc.integer({ min: 1, max: 9 }), margins, (table, width, margin) => {
      // The small term sets all starts apart, so that no tie decides.
      const extensionsOf = ({ parts, cost }) =>
        upTo(VALUES).map((value) => ({
          parts: [...parts, value],
          cost: cost + table[VALUES * (parts.at(-1) ?? 0) + value] + value / 16 ** (parts.length + 1),
        }));
      const plain = upTo(LENGTH).reduce(
        (beam) => {
          const sorted = beam.flatMap(extensionsOf).sort((a, b) => a.cost - b.cost);
          return sorted.filter(({ cost }) => cost < sorted[0].cost + margin).slice(0, width);
        },
        [{ parts: [] as number[], cost: 0 }],
      );
      const extend = (start, next) => {
        for (const each of extensionsOf(start)) if (each.cost < next.limit) next.offer(each);
      };
      expect(beamSearch(LENGTH, () => width, extend, margin)).toEqual(plain);
    }),
    { seed: 1 },
  );
});

/** A shallow valley at 2, and the deepest at 7. */
const HILLS = [9, 5, 3, 5, 7, 6, 2, 0, 4, 8];

test('a climb stops in the first valley, and annealing gets over the ridge', () => {
  const at = (place) => ({ place, bits: HILLS[place] });
  const neighboursOf = ({ place }) => [place - 1, place + 1].filter((each) => each in HILLS).map(at);
  expect(climb(at(0), neighboursOf).map(({ place }) => place)).toEqual([2, 1, 3]);
  const random = seeded(1);
  const move = (place) => Math.max(0, Math.min(HILLS.length - 1, place + 2 * random(2) - 1));
  const walk = (hot) => anneal(0, move, (place) => HILLS[place], { steps: 500, hot, cold: 0 }, random);
  expect([walk(0), walk(5)]).toEqual([
    { key: 2, cost: 3 },
    { key: 7, cost: 0 },
  ]);
});

test('parts are settled until a pass changes none', () => {
  const [key, visits] = [[0, 0, 7], [] as number[]];
  settle([0, 1], (place) => {
    visits.push(place);
    const before = key[place];
    key[place] = key[place + 1];
    return key[place] !== before;
  });
  expect([key, visits]).toEqual([
    [7, 7, 7],
    [0, 1, 0, 1, 0, 1],
  ]);
});

test('restarts end once the best has come up three times', () => {
  const results = (costs, fewest, most) => restarts(() => costs.shift(), Number, fewest, most);
  expect(results([5, 2, 2, 9, 2, 1], 1, 6)).toEqual([2, 2, 2, 5, 9]);
  expect(results([2, 2, 2, 1, 3, 4], 4, 5)).toEqual([1, 2, 2, 2, 3]);
});
