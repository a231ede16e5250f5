// Columnar transpositions of 13 to 30 columns: bigrams find the order, and quadgrams mend it.

import { byBits, range, rotationsOf } from '../../numbers.js';
import type { Crib } from '../crib.js';
import { lengthsLeft } from '../known/length.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { NEUTRAL_CONTACT_BITS, type Order, readingAnnealer, wideAnnealer } from './annealers.js';
import { type Candidate, HOPEFUL_RATE } from './contest.js';
import { columnarGrid } from './grids.js';
import { searchJoined } from './joints.js';
import { candidatesOf } from './keyed.js';
import { MOVERS_OF_ROWS, planRounds, type Round } from './planning.js';
import type { Spelling } from './spelling.js';

interface Settings extends Round {
  widths: number[];
}

const BANDS = [range(13, 17), range(18, 21), range(22, 24), range(25, 27), range(28, 30)];
/** With fewer rows, wrong columns meet as well as right ones. More add nothing but time. */
const MIN_ROWS = 5;
const MAX_ROWS = 48;
const POLISHED_ROWS = 20;
const RUNS = 3;
const MAX_POLISHES = 8;

/** Anneals gently, from the best rotation too, for as long as that helps. */
function polish(spelling: Spelling, width: number, starts: Order[], cribs: readonly Crib[]): Candidate[] {
  const grid = columnarGrid(spelling.movable.count, width);
  const length = Math.min(grid.length, POLISHED_ROWS * width);
  const annealer = readingAnnealer(spelling, grid, length, cribs);
  const hot = (0.5 * length) / width;
  const turned = ({ ranks }: Order): Order[] =>
    rotationsOf(ranks)
      .map((each) => annealer.rate(each))
      .sort(byBits);
  let [best] = starts.map(({ ranks }) => annealer.rate(ranks)).sort(byBits);
  for (
    let polishes = 0, misses = 0;
    polishes < MAX_POLISHES && misses < (best.bits / length < HOPEFUL_RATE - 0.3 ? 3 : 1);
    polishes++
  ) {
    const start = polishes % 2 === 0 ? best : turned(best)[0];
    const next = annealer.run(12 * width ** 2, hot, hot / 3, start.ranks);
    misses = next.bits < best.bits - 0.05 * length ? 0 : misses + 1;
    if (next.bits < best.bits) best = next;
  }
  return [best, ...turned(best)].flatMap((order) => candidatesOf(spelling, grid, order, length));
}

function searchWide(spelling: Spelling, width: number, cribs: readonly Crib[] = []): Candidate[] {
  const rows = Math.min(MAX_ROWS, Math.floor(spelling.movable.count / width));
  const hot = 0.75 * Math.sqrt(rows) + rows / 12;
  const orders = wideAnnealer(spelling, width, rows).restart(RUNS, 4 * width ** 3, hot, hot / 2.5);
  // In prose a letter saves about half a bit by the one before it.
  const saving = NEUTRAL_CONTACT_BITS - orders[0].bits / (rows * width);
  return saving < 0.1 ? [] : polish(spelling, width, orders, cribs);
}

function plan(problem: Problem): Attempt<Settings>[] {
  return BANDS.flatMap((all, band) => {
    const widths = lengthsLeft(problem, all);
    if (widths.length === 0) return [];
    const work = widths.reduce((sum, width) => sum + width ** 4 / 16_000, 0);
    const attempts = planRounds(problem, { minLetters: MIN_ROWS * widths[0], work, surprise: 2 + band / 2, rounds: 4 });
    return attempts.map((attempt) => ({ ...attempt, settings: { ...attempt.settings, widths } }));
  });
}

function* run(problem: Problem, { movements, round, widths }: Settings): Generator<Guess[], undefined> {
  for (const movement of movements) {
    yield* searchJoined(problem, movement, function* (spelling): Generator<[], Candidate[]> {
      const candidates: Candidate[] = [];
      for (const width of widths.filter((each) => spelling.movable.count >= (problem.isNamed ? 2 : MIN_ROWS) * each)) {
        problem.language.kernel.run.seed(100 * round + width);
        candidates.push(...searchWide(spelling, width, problem.hints.cribs));
        yield [];
      }
      return candidates;
    });
  }
}

export const wideSolver: Solver<Settings> = {
  name: 'wide columnar',
  ciphers: ['columnar'],
  method: 'heuristic',
  imitates: ['columnar', ...MOVERS_OF_ROWS],
  plan,
  run,
};
