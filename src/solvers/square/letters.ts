// The ciphers that turn letters into letters: what speaks for each setting of each, and how much text its methods need.
// The heats and the numbers of letters were found by trials.

import type { Cipher } from '../../ciphers/definition.js';
import type { SplitShape } from '../../ciphers/shapes.js';
import { type Moved, phillips } from '../../ciphers/square/phillips.js';
import { playfair, seriatedPlayfair } from '../../ciphers/square/playfair.js';
import { foursquare, twosquare } from '../../ciphers/square/rectangles.js';
import { least } from '../../numbers.js';
import { SQUARE_PRICES } from '../../prices/square.js';
import { keysOf, keysWithPeriod } from '../few-keys.js';
import type { Solver } from '../solver.js';
import {
  cubePlacingsOf,
  inPairs,
  noDoublesEvidence,
  type Placing,
  pairEvidence,
  phillipsEvidence,
  placingsOf,
  splitEvidence,
  transparencyEvidence,
} from './evidence.js';
import {
  type Approach,
  isShort,
  MAX_EVIDENCE,
  type Reading,
  type Settings,
  squareSolver,
  type Under,
} from './planning.js';
import { FOURSQUARE, HORIZONTAL, PLAYFAIR, phillipsWiring, seriatedWiring, splitWiring, VERTICAL } from './wiring.js';

/** For a method that the cipher has no use for. */
const NEVER = Number.POSITIVE_INFINITY;
const OVER_ANY: Under[] = ['letter map', 'transposition'];

/** A letter was lost at the end. */
const LOST_LETTER_BITS = 6;

const lengthDoubt = ({ cells }: Placing, group: number = 2): number =>
  Number(cells.length % group > 0) * LOST_LETTER_BITS;

function playfairCase(placing: Placing, isMoved: boolean = false): Pick<Reading, 'evidence' | 'doubt'> {
  const noDoubles = noDoublesEvidence(placing);
  return { evidence: pairEvidence(placing, isMoved) + Math.max(0, noDoubles), doubt: Math.max(0, -noDoubles) };
}

const playfairSolver = squareSolver({
  cipher: playfair,
  heats: [1.12, 0.88],
  reach: { keyword: 16, phrase: 44, shuffled: 70 },
  // Its fillers stay in what it decodes, where they would put a transposition out of step.
  isOver: ['letter map'],
  readings(placing) {
    const { evidence, doubt } = playfairCase(placing);
    return [{ wiring: () => PLAYFAIR, evidence, doubt: doubt + lengthDoubt(placing) }];
  },
});

/** At a club's length, even the right setting often shows less than this. The best is then lifted towards it. */
const FAINT = { evidence: -1, mostLift: 5 };

/** By the coordinates of a letter: the share of the best setting's lead over another that is not believed. */
const DOUBTED_LEAD: Record<number, number> = { 2: 0.15, 3: 0.4 };

/** The likeliest of many settings. Only one is right, however strongly others echo it. */
function likeliest(readings: Reading[], placing: Placing, count: number, isHasty?: boolean): Reading[] {
  const best = least(
    readings,
    ({ evidence, bits = 0, doubt }) => bits + doubt - evidence,
    isShort(placing) ? 2 : count,
  );
  if (best.length === 0) return [];
  const lift = Math.max(0, Math.min(FAINT.mostLift, FAINT.evidence - best[0].evidence + (best[0].bits ?? 0)));
  const excess = isHasty
    ? 0
    : Math.max(0, best[0].evidence + placing.evidence - MAX_EVIDENCE) - (isShort(placing) ? 0 : lift);
  const lead = ({ evidence, bits = 0 }: Reading): number => evidence - bits;
  const doubted = (reading: Reading): number =>
    isHasty ? 0 : DOUBTED_LEAD[placing.plain.dimensions] * Math.max(0, lead(best[0]) - lead(reading));
  return best.map((reading) => ({ ...reading, evidence: reading.evidence - excess + doubted(reading) }));
}

const HASTY_PERIODS = 9;

const seriatedSolver = squareSolver({
  cipher: seriatedPlayfair,
  heats: [1.08, 0.82],
  reach: { keyword: 30, phrase: 60, shuffled: 90 },
  readings(placing, { isHasty, period: given }) {
    const readings = least(
      keysWithPeriod(seriatedPlayfair, given),
      ({ bits }) => bits,
      isHasty ? HASTY_PERIODS : NEVER,
    ).map(({ values: settings, bits }) => {
      const period = settings.period as number;
      const { evidence, doubt } = playfairCase(inPairs(placing, period), true);
      return { wiring: () => seriatedWiring(period), settings, bits, evidence, doubt: doubt + lengthDoubt(placing) };
    });
    return likeliest(readings, placing, 3, isHasty);
  },
});

/** Two squares or four are unlikely to avoid every pair of equal letters, as Playfair must. */
function rectangleCase(placing: Placing, under: Under): Pick<Reading, 'evidence' | 'doubt'> {
  const isMoved = under === 'transposition';
  const evidence = pairEvidence(placing, isMoved);
  const outdone = under === 'nothing' ? 0 : Math.max(0, pairEvidence(placing, !isMoved) - evidence);
  return { evidence, doubt: lengthDoubt(placing) + Math.max(0, noDoublesEvidence(placing)) + outdone };
}

const MAX_ARRANGEMENT_DOUBT = 5;

const twosquareSolver = squareSolver({
  cipher: twosquare,
  heats: [0.7, 0.45],
  reach: { keyword: 70, phrase: 70, shuffled: 180 },
  isOver: OVER_ANY,
  readings(placing, { under, language }) {
    const { evidence, doubt } = rectangleCase(placing, under);
    const [straight, reversed] = language && under === 'nothing' ? transparencyEvidence(placing, language) : [0, 0];
    const shared = { evidence, bits: SQUARE_PRICES.arrangement };
    const doubtOf = (behind: number): number => doubt + Math.max(0, Math.min(MAX_ARRANGEMENT_DOUBT, behind / 2));
    return [
      { ...shared, doubt: doubtOf(reversed - straight), wiring: () => VERTICAL },
      {
        ...shared,
        doubt: doubtOf(straight - reversed),
        wiring: () => HORIZONTAL,
        settings: { arrangement: 'horizontal' },
      },
    ];
  },
});

const foursquareSolver = squareSolver({
  cipher: foursquare,
  heats: [0.75, 0.4],
  reach: { keyword: 44, phrase: 50, shuffled: 140 },
  isOver: OVER_ANY,
  readings: (placing, { under }) => [{ wiring: () => FOURSQUARE, ...rectangleCase(placing, under) }],
});

const phillipsSolver = squareSolver({
  cipher: phillips,
  heats: [1.1, 0.8],
  reach: { keyword: 24, phrase: NEVER, shuffled: 60 },
  readings(placing) {
    const evidence = placing.plain.side === 5 ? phillipsEvidence(placing) : undefined;
    return keysOf(phillips).flatMap(({ values: settings, bits }) =>
      evidence === undefined
        ? []
        : { wiring: () => phillipsWiring(settings.moved as Moved), settings, bits, evidence, doubt: 0 },
    );
  },
});

export const letterSolvers: readonly Solver<Settings>[] = [
  playfairSolver,
  twosquareSolver,
  foursquareSolver,
  seriatedSolver,
  phillipsSolver,
];

/** By the coordinates of a letter, and then by the number of squares. */
const SPLIT_APPROACHES: Record<number, Record<number, Pick<Approach, 'heats' | 'reach' | 'isOver'>>> = {
  2: {
    1: { heats: [1.3, 0.9], reach: { keyword: 20, phrase: 50, shuffled: 90 }, isOver: OVER_ANY },
    2: { heats: [0.8, 0.55], reach: { keyword: 85, phrase: NEVER, shuffled: 230 } },
    3: { heats: [0.55, 0.35], reach: { keyword: 100, phrase: NEVER, shuffled: 240 } },
  },
  3: {
    1: { heats: [1, 0.7], reach: { keyword: 24, phrase: 60, shuffled: 150 } },
    2: { heats: [0.7, 0.45], reach: { keyword: 65, phrase: NEVER, shuffled: 260 } },
  },
};

/** By the coordinates of a letter. A cube's period shows less. */
const TRIED_SETTINGS: Record<number, number> = { 2: 6, 3: 20 };
/** Every cipher of pairs looks like one that splits letters and keeps their halves within a pair. */
const PAIRS_DOUBT = 6;
/** In haste, so many settings are weighed; on a short text more, since that takes no longer. */
const HASTY_SETTINGS = { least: 6, most: 12, letters: 2400 };

/** For a cipher in the split shape: each setting of its other fields is a lead. */
export function splitSolver(cipher: Cipher): Solver<Settings> {
  const shape = cipher.shape as SplitShape;
  const { dimensions, squares } = shape;
  return squareSolver({
    cipher,
    ...SPLIT_APPROACHES[dimensions][1 + Math.max(...squares.plain, ...squares.coded)],
    placings: dimensions === 3 ? cubePlacingsOf : placingsOf,
    readings(placing, { isHasty, measures, period }) {
      const { length } = placing.cells;
      // Ciphers that differ in their squares alone have the same evidence.
      const known = measures.named(shape.locate, () => new Map<string, number>());
      const hasty = Math.max(
        HASTY_SETTINGS.least,
        Math.min(HASTY_SETTINGS.most, Math.floor(HASTY_SETTINGS.letters / length)),
      );
      const keys = least(keysWithPeriod(cipher, period), ({ bits }) => bits, isHasty ? hasty : NEVER);
      const readings = keys.map(({ values: settings, bits }): Reading => {
        const locate = shape.locate(length, settings);
        const name = [placing.plain.cells, ...Object.values(settings)].join();
        if (!known.has(name)) known.set(name, splitEvidence(placing, shape, locate));
        const isPaired = [...locate(0), ...locate(1)].every((place) => place < 2 * dimensions);
        const doubt = Number(isPaired) * PAIRS_DOUBT + lengthDoubt(placing, squares.coded.length);
        return {
          wiring: () => splitWiring(shape, length, settings),
          settings,
          bits,
          evidence: known.get(name) as number,
          doubt,
        };
      });
      return likeliest(readings, placing, TRIED_SETTINGS[dimensions], isHasty);
    },
  });
}
