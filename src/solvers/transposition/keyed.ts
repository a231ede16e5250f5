// The transpositions whose key is one order of up to a dozen or two lanes: each shape of grid is annealed in turn.

import { block } from '../../ciphers/transposition/block.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices.js';
import type { Guess, Problem, Solver } from '../solver.js';
import { byBits, type Order, readingAnnealer } from './annealers.js';
import { type Candidate, SCORED_LENGTH, sourcesOf } from './contest.js';
import type { SourceOf, Spelling } from './forms.js';
import {
  amscoGrids,
  blockGrid,
  columnarGrid,
  type Grid,
  laneSources,
  myszkowskiGrid,
  range,
  redefenceGrids,
  rotationsOf,
  settingsOf,
} from './grids.js';
import { searchJoined } from './joints.js';
import { type Effort, planRounds, type Round } from './planning.js';

/** A crib is looked for in so much of the plaintext. */
const CRIB_LENGTH = 600;

/** A short last block is in no lane, and is put in order by itself. */
function locatorIn(grid: Grid, ranks: Uint8Array, count: number, settings: string): SourceOf {
  const inLanes = laneSources(grid, ranks);
  const rest = sourcesOf(grid.cipher, count - grid.length, settings);
  return (place) => (place < grid.length ? inLanes(place) : grid.length + rest[place - grid.length]);
}

export function candidatesOf(spelling: Spelling, grid: Grid, { ranks, bits }: Order, length: number): Candidate[] {
  const { form } = spelling;
  const { cipher } = grid;
  const isInOrder = ranks.every((rank, lane) => rank === lane);
  // A Myszkowski key without a tie is a columnar one, and a block in order is no cipher.
  if (grid.mayShareRanks ? new Set(ranks).size === ranks.length : isInOrder && cipher === block) return [];
  // Several blocks in the same order are one shorter block.
  const repeatsAfter = (size: number): boolean =>
    ranks.length % size === 0 && ranks.every((rank, lane) => rank === ranks[lane % size] + lane - (lane % size));
  const size = cipher === block ? range(2, ranks.length - 1).find(repeatsAfter) : undefined;
  if (size !== undefined)
    return candidatesOf(spelling, blockGrid(form.count, size), { ranks: ranks.slice(0, size), bits }, length);
  const candidateWith = (settings: string, keyBits: number): Candidate => ({
    cipher,
    settings,
    form,
    bits: keyBits,
    rate: bits / Math.min(length, grid.length),
    ranks: [ranks],
    locate: () => locatorIn(grid, ranks, form.count, settings),
  });
  const candidate = candidateWith(settingsOf(ranks) + grid.ending, grid.bits);
  if (form.count - grid.length < 2) return [candidate];
  return [candidate, candidateWith(`${candidate.settings},whole`, grid.bits + PRICES.variant)];
}

/** The best orders of one grid, with the rotations of the very best. `care` multiplies the work. */
export function searchGrid(spelling: Spelling, grid: Grid, care: number, crib?: string): Candidate[] {
  const width = grid.sizes.length;
  const length = Math.min(grid.length, crib === undefined ? SCORED_LENGTH : CRIB_LENGTH);
  const annealer = readingAnnealer(spelling, grid, length, crib);
  const hot = 1.5 + (0.8 * length) / width;
  const steps = Math.ceil((grid.mayShareRanks ? 2 : 1.6) * width ** 3);
  const orders = annealer.restart(Math.ceil(care * width), steps, hot, 0.4 * hot);
  orders.push(...rotationsOf(orders[0].ranks).map((ranks) => annealer.rate(ranks)));
  return orders.sort(byBits).flatMap((order) => candidatesOf(spelling, grid, order, length));
}

interface KeyedSearch extends Effort {
  name?: string;
  cipher: string;
  widths: [fewest: number, most: number];
  gridsOf(length: number, width: number): Grid | Grid[];
  care: number;
  /** With fewer letters to a lane, some key makes words of any text. */
  minRows?: number;
}

/** A short text in a rare language, or under a layer, could hardly repay a key, and gets a hasty search. */
function shareOfCare({ head, isThorough }: Problem): number {
  return head.length < 60 && !isThorough ? 0.25 : 1;
}

function keyedSolver(search: KeyedSearch): Solver<Round> {
  const { cipher, name = cipher, widths, gridsOf, care, minRows = 3 } = search;
  return {
    name,
    ciphers: [cipher],
    method: 'heuristic',
    plan: (problem) =>
      planRounds(problem, {
        ...search,
        work: shareOfCare(problem) * search.work * Math.min(1, 0.2 + problem.head.length / 120),
      }),
    *run(problem: Problem, { forms, round }: Round): Generator<Guess[], undefined> {
      const { language, hints, isNamed } = problem;
      for (const choice of forms) {
        yield* searchJoined(problem, choice, function* (spelling): Generator<[], Candidate[]> {
          const { count } = spelling.form;
          const candidates: Candidate[] = [];
          for (const width of range(
            widths[0],
            Math.min(widths[1], isNamed ? count - 1 : Math.floor(count / minRows)),
          )) {
            const grids = [gridsOf(count, width)].flat().filter(({ bits }) => problem.affords(bits + choice.bits));
            language.kernel.run.seed(100 * round + width);
            for (const grid of grids)
              candidates.push(...searchGrid(spelling, grid, care * shareOfCare(problem), hints.crib));
            yield [];
          }
          return candidates;
        });
      }
    },
  };
}

export const keyedSolvers: readonly Solver<Round>[] = [
  keyedSolver({
    cipher: 'block',
    widths: [2, 12],
    gridsOf: blockGrid,
    care: 0.5,
    minLetters: 14,
    work: 15,
    isCommon: true,
  }),
  keyedSolver({
    cipher: 'columnar',
    widths: [2, 12],
    gridsOf: columnarGrid,
    care: 1,
    minRows: 2,
    minLetters: 7,
    work: 35,
    isCommon: true,
  }),
  keyedSolver({
    name: 'long blocks',
    cipher: 'block',
    widths: [13, 20],
    gridsOf: blockGrid,
    care: 0.12,
    minLetters: 100,
    work: 50,
    surprise: 3,
  }),
  keyedSolver({
    cipher: 'amsco',
    widths: [2, 12],
    gridsOf: amscoGrids,
    care: 0.33,
    minLetters: 40,
    work: 50,
    rounds: 3,
  }),
  keyedSolver({
    cipher: 'myszkowski',
    widths: [3, 12],
    gridsOf: myszkowskiGrid,
    care: 1,
    minLetters: 40,
    work: 55,
    rounds: 4,
  }),
  keyedSolver({
    cipher: 'redefence',
    widths: [3, 10],
    gridsOf: redefenceGrids,
    care: 0.5,
    minLetters: 40,
    work: 60,
    rounds: 3,
  }),
];
