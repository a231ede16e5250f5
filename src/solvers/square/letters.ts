// The solvers of the ciphers that turn letters into letters: what to try on a text, and in which order.

import type { Cipher } from '../../ciphers/definition.js';
import type { SplitShape } from '../../ciphers/shapes.js';
import { playfair } from '../../ciphers/square/playfair.js';
import { foursquare, twosquare } from '../../ciphers/square/rectangles.js';
import { least, upTo } from '../../numbers.js';
import { SQUARE_PRICES } from '../../prices.js';
import type { Measures } from '../../stats/measures.js';
import { lettersIn } from '../ciphertext.js';
import { keysOf } from '../few-keys.js';
import type { Attempt, Problem, Solver } from '../solver.js';
import { noDoublesEvidence, type Placing, pairEvidence, placingsOf, splitEvidence } from './evidence.js';
import {
  annealCells,
  annealingWork,
  annealPhrase,
  KEYWORD_WORK,
  PHRASE_WORK,
  type Target,
  tryKeywords,
} from './fitting.js';

/** A target, and the evidence for it. */
type Lead = Target & { evidence: number };

const METHODS = { keyword: tryKeywords, phrase: annealPhrase, shuffled: annealCells };

interface Settings {
  /** A place among the leads. */
  lead: number;
  method: keyof typeof METHODS;
  seed: number;
}

// These margins only order and prune.
const MAX_EVIDENCE = 15;
/** An attempt is not planned past this surprise: in the likeliest language, on a short text, and in another language. */
const HOPELESS = { thorough: 7, short: 3, other: -1 };
/** As many walks as a whole search has time for; and for a language that is not the likeliest. */
const WALKS = { thorough: 160, other: 16 };
/**
 * On a text that is long for its cipher, nine walks in ten succeed, though a few texts take dozens. So each doubling of the
 * failures counts against the next walk by so many bits.
 */
const FAILURE_BITS = 2.5;
/** For a walk to be as sure, a 6×6 square takes so many times the text. */
const LARGE_SQUARE_TEXT = 3;
const KEY_BITS = { keyword: 16, phrase: 25, shuffled: 75 };
/** With fewer letters, an answer should come at once. */
const SHORT_TEXT = 40;

/** The fewest letters on which each method has a fair chance. The dictionary is for ciphers with one square. */
type Reach = { keyword?: number; phrase: number; shuffled: number };

/** What lies between the cipher and the plaintext. */
type Under = 'nothing' | 'letter map' | 'transposition';

function squareSolver(
  cipher: Cipher,
  reach: Reach,
  leadsFor: (
    placing: Placing,
    terms: { isHasty?: boolean; under: Under },
  ) => (Pick<Lead, 'rule' | 'evidence'> & Partial<Lead> & { doubt: number })[],
): Solver<Settings> {
  const leadsIn = (measures: Measures, under: Under): Lead[] =>
    measures
      .of(placingsOf)
      .filter(({ plain }) => under !== 'transposition' || plain.side === 5)
      .flatMap((placing) =>
        leadsFor(placing, { under }).map(({ evidence, doubt, bits = 0, ...rest }) => ({
          ...placing,
          cipher,
          settings: {},
          ...rest,
          bits: placing.bits + bits,
          evidence: Math.min(MAX_EVIDENCE, placing.evidence + evidence) - placing.doubt - doubt - placing.bits - bits,
        })),
      );

  function leadsOf({ measures, inner }: Problem): Lead[] {
    const under = inner === undefined ? 'nothing' : inner.sources ? 'transposition' : 'letter map';
    return measures.named(`leads ${cipher.name} over ${under}`, () => leadsIn(measures, under));
  }

  function attemptsAt(
    problem: Problem,
    { cells, plain, evidence }: Lead,
    lead: number,
    trust: number,
  ): Attempt<Settings>[] {
    const { isThorough, isNamed, hints } = problem;
    const letters = cells.length;
    const squares = reach.keyword === undefined ? 2 : 1;
    const hopeless = HOPELESS[isThorough ? (letters < SHORT_TEXT ? 'short' : 'thorough') : 'other'];
    const needed = reach.shuffled * (plain.side === 6 ? LARGE_SQUARE_TEXT : 1);
    const ease = Math.min(1, Math.max(0, (letters / needed - 1.5) / 3));
    const attempts: Attempt<Settings>[] = [];
    /** Each attempt that fails makes the next less hopeful, and sooner so where the first had a good chance. */
    const add = (
      method: Settings['method'],
      count: number,
      workOf: (seed: number) => number,
      hardness: number,
    ): void => {
      const fewest = (reach[method] ?? Number.POSITIVE_INFINITY) * (isNamed || hints.crib ? 0.6 : 1);
      if (letters < fewest || !problem.affords(squares * KEY_BITS[method], Math.min(letters, lettersIn(problem))))
        return;
      for (const seed of upTo(count)) {
        const surprise =
          Math.log2(2 ** hardness + 2 * seed) + FAILURE_BITS * ease * Math.log2(1 + seed) - evidence - trust;
        if (isNamed || surprise < hopeless)
          attempts.push({ surprise, work: workOf(seed), settings: { lead, method, seed } });
      }
    };
    const walks = Math.ceil(hints.effort * WALKS[isThorough ? 'thorough' : 'other']);
    const shortness = Math.max(0, Math.log2((3 * reach.shuffled) / letters));
    if (isThorough || letters >= SHORT_TEXT) add('keyword', 1, () => KEYWORD_WORK, -1);
    // On a longer text, the walk among all squares is the quicker way to a phrase too.
    if (letters < 2 * reach.shuffled) add('phrase', walks >> 3, () => PHRASE_WORK, 3);
    add('shuffled', walks, (seed) => annealingWork(problem, letters, seed), 2 + 2 * shortness);
    return attempts;
  }

  const solver: Solver<Settings> = {
    name: cipher.name,
    ciphers: [cipher.name],
    method: 'heuristic',
    evidence: (measures) =>
      Math.max(
        ...measures
          .of(placingsOf)
          .flatMap((placing) =>
            leadsFor(placing, { isHasty: true, under: 'nothing' }).map(
              ({ evidence, doubt, bits = 0 }) =>
                placing.evidence + evidence - placing.doubt - doubt - placing.bits - bits,
            ),
          ),
      ),
    // Playfair's fillers stay in what it decodes, where they would put a transposition out of step.
    over: ({ letters, sources }, { measures }) =>
      (letters || (sources && cipher !== playfair)) && measures.letters.length >= 2 * reach.shuffled
        ? solver
        : undefined,
    plan(problem) {
      if (problem.language.script !== 'Latin' || problem.measures.of(placingsOf).length === 0) return [];
      const leads = leadsOf(problem);
      // The caller's word stands for all the evidence that the best lead lacks.
      const trust = problem.isNamed ? MAX_EVIDENCE - Math.max(...leads.map(({ evidence }) => evidence)) : 0;
      return leads.flatMap((lead, index) => attemptsAt(problem, lead, index, trust));
    },
    run: (problem, { lead, method, seed }) =>
      METHODS[method](problem, { ...leadsOf(problem)[lead], inner: problem.inner }, seed),
  };
  return solver;
}

/** A letter was lost at the end. */
const ODD_LENGTH_BITS = 6;

const oddDoubt = ({ cells }: Placing): number => (cells.length % 2) * ODD_LENGTH_BITS;

export const playfairSolver: Solver<Settings> = squareSolver(
  playfair,
  { keyword: 16, phrase: 44, shuffled: 70 },
  (placing) => {
    const noDoubles = noDoublesEvidence(placing);
    const evidence = pairEvidence(placing) + Math.max(0, noDoubles);
    return [{ rule: 'playfair', evidence, doubt: oddDoubt(placing) + Math.max(0, -noDoubles) }];
  },
);

/** Two squares or four are unlikely to avoid every pair of equal letters, as Playfair must. */
function rectangleCase(placing: Placing, under: Under): { evidence: number; doubt: number } {
  const isMoved = under === 'transposition';
  const evidence = pairEvidence(placing, isMoved);
  const outdone = under === 'nothing' ? 0 : Math.max(0, pairEvidence(placing, !isMoved) - evidence);
  return { evidence, doubt: oddDoubt(placing) + Math.max(0, noDoublesEvidence(placing)) + outdone };
}

export const twosquareSolver: Solver<Settings> = squareSolver(
  twosquare,
  { phrase: 70, shuffled: 180 },
  (placing, { under }) => {
    const shared = { ...rectangleCase(placing, under), bits: SQUARE_PRICES.arrangement };
    return [
      { ...shared, rule: 'vertical' },
      { ...shared, rule: 'horizontal', settings: { arrangement: 'horizontal' } },
    ];
  },
);

export const foursquareSolver: Solver<Settings> = squareSolver(
  foursquare,
  { phrase: 50, shuffled: 140 },
  (placing, { under }) => [{ rule: 'foursquare', ...rectangleCase(placing, under) }],
);

const TRIED_SETTINGS = 6;
/** Every cipher of pairs looks like one that splits letters and keeps their halves within a pair. */
const PAIRS_DOUBT = 6;
const HASTY_SETTINGS = 6;

/** For a cipher in the split shape: each setting of its other fields is a lead. */
export function splitSolver(cipher: Cipher): Solver<Settings> {
  return squareSolver(cipher, { keyword: 20, phrase: 50, shuffled: 90 }, (placing, { isHasty }) => {
    const { length } = placing.cells;
    const keys = least(keysOf(cipher), ({ bits }) => bits, isHasty ? HASTY_SETTINGS : Number.POSITIVE_INFINITY);
    const leads = keys.map(({ values, bits }) => {
      const locate = (cipher.shape as SplitShape).locate(length, values);
      const doubt = [...locate(0), ...locate(1)].every((place) => place < 4) ? PAIRS_DOUBT : 0;
      return {
        rule: 'split' as const,
        locate,
        settings: values,
        bits,
        evidence: splitEvidence(placing, locate),
        doubt,
      };
    });
    const count = length < SHORT_TEXT ? 2 : TRIED_SETTINGS;
    const best = least(leads, ({ evidence, bits, doubt }) => bits + doubt - evidence, count);
    // Only one setting is right, however strongly others echo it.
    const excess = isHasty ? 0 : Math.max(0, best[0].evidence + placing.evidence - MAX_EVIDENCE);
    return best.map((lead) => ({ ...lead, evidence: lead.evidence - excess }));
  });
}
