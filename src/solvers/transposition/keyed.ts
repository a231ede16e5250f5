// The solver of a cipher in the shape of a move whose key puts lanes in order: each of its grids is annealed in turn.

import { block } from '../../ciphers/transposition/block.js';
import { columnar, myszkowski } from '../../ciphers/transposition/columnar.js';
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import { nameOfField } from '../../keys/format.js';
import { range } from '../../numbers.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices/transposition.js';
import { frequencyEvidence } from '../../stats/periods.js';
import type { Crib } from '../crib.js';
import { lengthsLeft } from '../known/length.js';
import type { Guess, Problem, Solver } from '../solver.js';
import { type Order, readingAnnealer } from './annealers.js';
import { type Candidate, SCORED_LENGTH, sourcesOf } from './contest.js';
import { type Grid, gridsOf, laneSources, movedFirst } from './grids.js';
import { searchJoined } from './joints.js';
import type { SourceOf } from './movable.js';
import { type Effort, MOVERS_OF_ROWS, planRounds, type Round } from './planning.js';
import type { Spelling } from './spelling.js';

/** A crib is looked for in so much of the plaintext. */
const CRIB_LENGTH = 600;

/** A short last block is in no lane, and is put in order by itself. */
function locatorIn(grid: Grid, ranks: Uint8Array, count: number, settings: string): SourceOf {
  const inLanes = laneSources(grid, ranks);
  const rest = sourcesOf(grid.cipher, count - grid.length, settings);
  return (place) => (place < grid.length ? inLanes(place) : grid.length + rest[place - grid.length]);
}

export function candidatesOf(spelling: Spelling, grid: Grid, { ranks, bits }: Order, length: number): Candidate[] {
  const { movable } = spelling;
  const { cipher } = grid;
  const isBlock = cipher.name === block.name;
  const isInOrder = ranks.every((rank, lane) => rank === lane);
  // A Myszkowski key without a tie is a columnar one, and a block in order is no cipher.
  if (grid.mayShareRanks ? new Set(ranks).size === ranks.length : isInOrder && isBlock) return [];
  // Several blocks in the same order are one shorter block.
  const repeatsAfter = (size: number): boolean =>
    ranks.length % size === 0 && ranks.every((rank, lane) => rank === ranks[lane % size] + lane - (lane % size));
  const size = isBlock ? range(2, ranks.length - 1).find(repeatsAfter) : undefined;
  if (size !== undefined)
    return candidatesOf(
      spelling,
      gridsOf(cipher, movable.count, size)[0],
      { ranks: ranks.slice(0, size), bits },
      length,
    );
  const candidateWith = (settings: string, keyBits: number): Candidate => ({
    cipher,
    settings,
    movable,
    bits: keyBits,
    rate: bits / Math.min(length, grid.length),
    ranks: [ranks],
    locate: () => locatorIn(grid, ranks, movable.count, settings),
  });
  const candidate = candidateWith(grid.keyWith(ranks), grid.bits);
  if (!isBlock || movable.count - grid.length < 2) return [candidate];
  return [candidate, candidateWith(`${candidate.settings},whole`, grid.bits + PRICES.variant)];
}

const stepsFor = ({ mayShareRanks, sizes }: Grid): number => Math.ceil((mayShareRanks ? 2 : 1.6) * sizes.length ** 3);

/** The best orders of one grid, with the rotations of the very best. `care` multiplies the work. */
function searchGrid(spelling: Spelling, grid: Grid, care: number, cribs: readonly Crib[] = []): Candidate[] {
  const width = grid.sizes.length;
  const length = Math.min(grid.length, cribs.length === 0 ? SCORED_LENGTH : CRIB_LENGTH);
  const annealer = readingAnnealer(spelling, grid, length, cribs);
  const hot = 1.5 + (0.8 * length) / width;
  const orders = annealer.restart(Math.ceil(care * width), stepsFor(grid), hot, 0.4 * hot);
  return annealer.withRotations(orders).flatMap((order) => candidatesOf(spelling, grid, order, length));
}

/** A short text in a rare language, or under a layer, could hardly repay a key, and gets a hasty search. */
function shareOfCare({ head, isThorough, hints }: Problem): number {
  if (head.length >= 60) return 1;
  if (!isThorough) return 0.25;
  // A crib lets a short text be believed, so its near misses must not be all that is found.
  return hints.cribs.length > 0 ? 5 : 1;
}

/** The rarer a cipher, the more letters it takes to repay its key, in all and for each lane. */
const NEEDS = [
  { weight: 16, minLetters: 7, minRows: 2, isCommon: true },
  { weight: 8, minLetters: 14, minRows: 3, isCommon: true },
  { weight: 0, minLetters: 40, minRows: 3, isCommon: false },
];
const USUAL_WIDTH = 12;
const WIDE = { care: 0.25, minLetters: 100, surprise: 3, isCommon: false };
/** In milliseconds. */
const STEP_WORK = 0.00036;
/** A length that fills no rectangle. */
const PROBED_LENGTH = 1009;

/** What a search of these widths takes, as the cipher's grids show it. */
function effortOf(cipher: Transposition, widths: number[]): Effort & { care: number; minRows: number } {
  const grids = widths.flatMap((width) => gridsOf(cipher, PROBED_LENGTH, width));
  const isWide = widths[0] > USUAL_WIDTH;
  const hasSettings = grids.length > widths.length;
  const hasTies = grids.some(({ mayShareRanks }) => mayShareRanks);
  // Lanes of one length are easier to put in order. A cipher with many grids gets its restarts in rounds.
  const isEven = grids.every(({ sizes }) => new Set(sizes).size === 1);
  const care = (hasSettings ? 0.4 : isEven ? 0.5 : 1) * (isWide ? WIDE.care : 1);
  const steps = grids.reduce((sum, grid) => sum + Math.ceil(care * grid.sizes.length) * stepsFor(grid), 0);
  const needs = NEEDS.find(({ weight }) => cipher.weight >= weight) as (typeof NEEDS)[number];
  return { ...needs, ...(isWide && WIDE), care, work: STEP_WORK * steps, rounds: hasTies ? 4 : hasSettings ? 3 : 1 };
}

function laneSolver(
  name: string,
  cipher: Transposition,
  widths: number[],
  effort: () => ReturnType<typeof effortOf>,
): Solver<Round> {
  return {
    name,
    ciphers: [cipher.name],
    method: 'heuristic',
    // A wide key can stand in for a narrow one, and one with ties for a columnar.
    imitates: [
      ...(name !== cipher.name ? [cipher.name] : cipher.name === myszkowski.name ? [columnar.name] : []),
      ...MOVERS_OF_ROWS,
    ],
    evidence: frequencyEvidence,
    over: ({ cipher: inner, values }) =>
      inner.shape?.kind === 'move'
        ? laneSolver(name, movedFirst(cipher, inner as Transposition, values), widths, effort)
        : undefined,
    plan: (problem) =>
      lengthsLeft(problem, widths).length === 0
        ? []
        : planRounds(problem, {
            ...effort(),
            work: shareOfCare(problem) * effort().work * Math.min(1, 0.2 + problem.head.length / 120),
          }),
    *run(problem: Problem, { movements, round }: Round): Generator<Guess[], undefined> {
      const { language, hints, isNamed, keyLength } = problem;
      const { care, minRows } = effort();
      for (const movement of movements) {
        yield* searchJoined(problem, movement, function* (spelling): Generator<[], Candidate[]> {
          const { count } = spelling.movable;
          const candidates: Candidate[] = [];
          for (const width of lengthsLeft(problem, widths).filter((each) =>
            isNamed || keyLength ? each < count : each * minRows <= count,
          )) {
            const grids = gridsOf(cipher, count, width).filter(({ bits }) => problem.affords(bits + movement.bits));
            language.kernel.run.seed(100 * round + width);
            for (const grid of grids)
              candidates.push(...searchGrid(spelling, grid, care * shareOfCare(problem), hints.cribs));
            yield [];
          }
          return candidates;
        });
      }
    },
  };
}

/** One for the usual widths, and one for any wider ones that the key's order has. */
export function laneSolvers(cipher: Transposition): Solver<Round>[] {
  const { fields } = cipher.format;
  const widths = fields[nameOfField(fields, 'order') as string].space?.lengths ?? [];
  const bands = [widths.filter((width) => width <= USUAL_WIDTH), widths.filter((width) => width > USUAL_WIDTH)];
  return bands.flatMap((band, place) => {
    let effort: ReturnType<typeof effortOf> | undefined;
    const name = place === 0 ? cipher.name : `${cipher.name}, wide`;
    return band.length === 0 ? [] : laneSolver(name, cipher, band, () => (effort ??= effortOf(cipher, band)));
  });
}
