// Double columnar transposition. The second key is found without the first, and what it leaves is a single transposition.

import { columnar, columnarOrder, doublecolumnar } from '../../ciphers/transposition/columnar.js';
import { orderBits } from '../../keys/order.js';
import { LENGTH_NAMES } from '../../keys/part.js';
import { inverseOf, range, rotationsOf } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Crib } from '../crib.js';
import { givenLength } from '../known/length.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { doubleAnnealer, type Order, readingAnnealer } from './annealers.js';
import { bestOf, type Candidate, guessesOf, HOPEFUL_RATE, SCORED_LENGTH } from './contest.js';
import { columnarGrid, type Grid, gridsOf, movedFirst, settingsOf } from './grids.js';
import { MOVERS_OF_ROWS, planRounds, type Round } from './planning.js';
import { type Spelling, spellingOf } from './spelling.js';

interface Settings extends Round {
  /** Those of the first key and of the second. */
  widths: [number, number][];
}

const MAX_WIDTH = 10;
const MAX_ROWS = 48;
const MIN_ROWS = 6;
/** Every second key that is tried in full reads all of the text. */
const MAX_LENGTH = 50_000;

/** The best order of a grid by quadgrams, with its rotations, and how many places were scored. */
function bestOrders(spelling: Spelling, grid: Grid, cribs: readonly Crib[]): { orders: Order[]; length: number } {
  const width = grid.sizes.length;
  const length = Math.min(grid.length, SCORED_LENGTH);
  const annealer = readingAnnealer(spelling, grid, length, cribs);
  const hot = (0.8 * length) / width;
  const [best] = annealer.restart(3, Math.ceil(width ** 3), hot, hot / 4);
  return { orders: annealer.withRotations([best]), length };
}

/** The best first keys to go with a second. */
function finish(spelling: Spelling, width: number, second: Uint8Array, cribs: readonly Crib[]): Candidate[] {
  const { symbols, movable } = spelling;
  const sources = inverseOf(columnarOrder(movable.count, second));
  const middle = spelling.withSymbols(symbols.map((_, place) => symbols[sources[place]]));
  const { orders, length } = bestOrders(middle, columnarGrid(movable.count, width), cribs);
  return orders.map(({ ranks, bits }) => ({
    cipher: doublecolumnar,
    settings: `${settingsOf(ranks)}/${settingsOf(second)}`,
    movable,
    bits: orderBits(width) + orderBits(second.length),
    rate: bits / length,
    ranks: [ranks, second],
  }));
}

function searchDouble(
  spelling: Spelling,
  firstWidth: number,
  secondWidth: number,
  cribs: readonly Crib[] = [],
): Candidate[] {
  const rows = Math.min(MAX_ROWS, Math.floor(spelling.movable.count / firstWidth));
  const annealer = doubleAnnealer(spelling, firstWidth, secondWidth, rows);
  const hot = 0.6 * Math.sqrt(rows * firstWidth);
  const [{ ranks }] = annealer.restart(2, Math.ceil(1.2 * secondWidth ** 3), hot, hot / 2);
  const candidates = finish(spelling, firstWidth, ranks, cribs);
  if (candidates[0].rate > HOPEFUL_RATE + 0.3) return candidates;
  // A second key that is turned round shifts the middle text by a place or two, and its columns still pair.
  candidates.push(...rotationsOf(ranks).flatMap((second) => finish(spelling, firstWidth, second, cribs)));
  // They pair under any order, if its width divides their height: that only shuffles the plaintext's rows.
  const [first] = (bestOf(candidates) as Candidate).ranks as Uint8Array[];
  const overFirst = movedFirst(columnar, columnar, columnar.format.parse(settingsOf(first), resolveAlphabet()));
  const [mended] = bestOrders(spelling, gridsOf(overFirst, spelling.movable.count, secondWidth)[0], cribs).orders;
  return [...candidates, ...finish(spelling, firstWidth, mended.ranks, cribs)];
}

const workOf = ([first, second]: [number, number]): number => 0.3 + (first * second ** 3) / 600;

/** All pairs of widths, in jobs by the wider of the two. */
function jobsOfWidths(): [number, number][][] {
  const pairs = range(3, MAX_WIDTH).flatMap((first) =>
    range(3, MAX_WIDTH).map((second): [number, number] => [first, second]),
  );
  return [7, 8, 9, 10].map((most) => pairs.filter((pair) => Math.max(7, ...pair) === most));
}

function plan(problem: Problem): Attempt<Settings>[] {
  if (problem.whole.length > MAX_LENGTH) return [];
  const { key = {} } = problem.hints;
  const given = ['first', 'second'].map((field) => givenLength(problem.catalogue.get('doublecolumnar'), field, key));
  const either = LENGTH_NAMES.flatMap((name) => (name in key ? Number(key[name]) : []));
  const isLeft = (pair: number[]): boolean =>
    pair.every((width, i) => width === (given[i] ?? width)) && either.every((width) => pair.includes(width));
  return jobsOfWidths().flatMap((all, job) => {
    const widths = all.filter(isLeft);
    if (widths.length === 0) return [];
    const work = widths.reduce((sum, pair) => sum + workOf(pair), 0);
    const attempts = planRounds(problem, {
      minLetters: 60 + 20 * job,
      work,
      surprise: Math.max(0, 2 * job - 2),
      rounds: job < 2 ? 5 : 2,
    });
    return attempts.map((attempt) => ({ ...attempt, settings: { ...attempt.settings, widths } }));
  });
}

function* run(problem: Problem, { movements, round, widths }: Settings): Generator<Guess[], undefined> {
  for (const movement of movements) {
    const spelling = spellingOf(problem, movement);
    const candidates: Candidate[] = [];
    for (const [first, second] of widths) {
      if (spelling.movable.count < (problem.isNamed ? 2 : MIN_ROWS) * Math.max(first, second)) continue;
      problem.language.kernel.run.seed(1000 * round + 20 * first + second);
      candidates.push(...searchDouble(spelling, first, second, problem.hints.cribs));
      yield [];
    }
    yield guessesOf(problem, candidates);
  }
}

export const doubleSolver: Solver<Settings> = {
  name: 'doublecolumnar',
  ciphers: ['doublecolumnar'],
  method: 'heuristic',
  imitates: ['columnar', ...MOVERS_OF_ROWS],
  plan,
  run,
};
