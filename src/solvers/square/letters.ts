// The solvers of the ciphers that turn letters into letters: what to try on a text, and in which order.

import type { Cipher } from '../../ciphers/definition.js';
import { bifid } from '../../ciphers/square/bifid.js';
import { playfair } from '../../ciphers/square/playfair.js';
import { foursquare, twosquare } from '../../ciphers/square/rectangles.js';
import { SQUARE_PRICES } from '../../prices.js';
import type { Measures } from '../../stats/measures.js';
import { lettersIn } from '../ciphertext.js';
import type { Attempt, Problem, Solver } from '../solver.js';
import {
  type Candidate,
  candidatesOf,
  MAX_PERIOD,
  noDoublesEvidence,
  pairEvidence,
  periodEvidence,
} from './evidence.js';
import {
  annealCells,
  annealingWork,
  annealPhrase,
  KEYWORD_WORK,
  PHRASE_WORK,
  type Target,
  tryKeywords,
} from './fitting.js';
import { least } from './least.js';
import { upTo } from './moves.js';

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
const KEY_BITS = { keyword: 16, phrase: 25, shuffled: 75 };
/** With fewer letters, an answer should come at once. */
const SHORT_TEXT = 40;

/** The fewest letters on which each method has a fair chance. The dictionary is for ciphers with one square. */
type Reach = { keyword?: number; phrase: number; shuffled: number };

function squareSolver(
  cipher: Cipher,
  reach: Reach,
  leadsFor: (candidate: Candidate) => (Pick<Lead, 'form' | 'evidence'> & Partial<Lead> & { doubt: number })[],
): Solver<Settings> {
  const leadsOf = (measures: Measures): Lead[] =>
    measures.of(candidatesOf).flatMap((candidate) =>
      leadsFor(candidate).map(({ evidence, doubt, bits = 0, ...rest }) => ({
        ...candidate,
        cipher,
        suffix: '',
        ...rest,
        bits: candidate.bits + bits,
        evidence:
          Math.min(MAX_EVIDENCE, candidate.evidence + evidence) - candidate.doubt - doubt - candidate.bits - bits,
      })),
    );

  function attemptsAt(problem: Problem, { cells, evidence }: Lead, lead: number, trust: number): Attempt<Settings>[] {
    const { isThorough, isNamed, hints } = problem;
    const letters = cells.length;
    const squares = reach.keyword === undefined ? 2 : 1;
    const hopeless = HOPELESS[isThorough ? (letters < SHORT_TEXT ? 'short' : 'thorough') : 'other'];
    const attempts: Attempt<Settings>[] = [];
    /** Each attempt that fails makes the next less hopeful, and sooner so where the first had a good chance. */
    const add = (method: Settings['method'], count: number, work: number, hardness: number): void => {
      const fewest = (reach[method] ?? Number.POSITIVE_INFINITY) * (isNamed || hints.crib ? 0.6 : 1);
      if (letters < fewest || !problem.affords(squares * KEY_BITS[method], Math.min(letters, lettersIn(problem))))
        return;
      for (const seed of upTo(count)) {
        const surprise = Math.log2(2 ** hardness + 2 * seed) - evidence - trust;
        if (isNamed || surprise < hopeless) attempts.push({ surprise, work, settings: { lead, method, seed } });
      }
    };
    const walks = Math.ceil(hints.effort * WALKS[isThorough ? 'thorough' : 'other']);
    const shortness = Math.max(0, Math.log2((3 * reach.shuffled) / letters));
    if (isThorough || letters >= SHORT_TEXT) add('keyword', 1, KEYWORD_WORK, -1);
    // On a longer text, the walk among all squares is the quicker way to a phrase too.
    if (letters < 2 * reach.shuffled) add('phrase', walks >> 3, PHRASE_WORK, 3);
    add('shuffled', walks, annealingWork(letters), 2 + 2 * shortness);
    return attempts;
  }

  return {
    name: cipher.name,
    ciphers: [cipher.name],
    method: 'heuristic',
    plan(problem) {
      if (problem.language.script !== 'Latin' || problem.measures.of(candidatesOf).length === 0) return [];
      const leads = problem.measures.of(leadsOf);
      // The caller's word stands for all the evidence that the best lead lacks.
      const trust = problem.isNamed ? MAX_EVIDENCE - Math.max(...leads.map(({ evidence }) => evidence)) : 0;
      return leads.flatMap((lead, index) => attemptsAt(problem, lead, index, trust));
    },
    run: (problem, { lead, method, seed }) => METHODS[method](problem, problem.measures.of(leadsOf)[lead], seed),
  };
}

/** A letter was lost at the end. */
const ODD_LENGTH_BITS = 6;

const oddDoubt = ({ cells }: Candidate): number => (cells.length % 2) * ODD_LENGTH_BITS;

export const playfairSolver: Solver<Settings> = squareSolver(
  playfair,
  { keyword: 16, phrase: 44, shuffled: 70 },
  (candidate) => {
    const noDoubles = noDoublesEvidence(candidate);
    const evidence = pairEvidence(candidate) + Math.max(0, noDoubles);
    return [{ form: 'playfair', evidence, doubt: oddDoubt(candidate) + Math.max(0, -noDoubles) }];
  },
);

/** Two squares or four are unlikely to avoid every pair of equal letters, as Playfair must. */
function rectangleCase(candidate: Candidate): { evidence: number; doubt: number } {
  return { evidence: pairEvidence(candidate), doubt: oddDoubt(candidate) + Math.max(0, noDoublesEvidence(candidate)) };
}

export const twosquareSolver: Solver<Settings> = squareSolver(twosquare, { phrase: 70, shuffled: 180 }, (candidate) => {
  const shared = { ...rectangleCase(candidate), bits: SQUARE_PRICES.arrangement };
  return [
    { ...shared, form: 'vertical' },
    { ...shared, form: 'horizontal', suffix: ',horizontal' },
  ];
});

export const foursquareSolver: Solver<Settings> = squareSolver(
  foursquare,
  { phrase: 50, shuffled: 140 },
  (candidate) => [{ form: 'foursquare', ...rectangleCase(candidate) }],
);

const TRIED_PERIODS = 6;
/** Every cipher of pairs looks like Bifid with a period of 2. */
const PAIRS_DOUBT = 6;

export const bifidSolver: Solver<Settings> = squareSolver(
  bifid,
  { keyword: 20, phrase: 50, shuffled: 90 },
  (candidate) => {
    const { length } = candidate.cells;
    const periods = upTo(Math.min(MAX_PERIOD + 1, length >> 1)).slice(2);
    const leads = [length, ...periods].map((period) => ({
      form: 'bifid' as const,
      period,
      suffix: period === length ? '' : `,${period}`,
      // Textbooks and most setters take 5.
      bits: period === length ? SQUARE_PRICES.noPeriod : SQUARE_PRICES.period + (period === 5 ? 0 : Math.log2(period)),
      evidence: periodEvidence(candidate, period),
      doubt: period === 2 ? PAIRS_DOUBT : 0,
    }));
    const count = length < SHORT_TEXT ? 2 : TRIED_PERIODS;
    const best = least(leads, ({ evidence, bits, doubt }) => bits + doubt - evidence, count);
    // Only one period is right, however strongly others echo it.
    const excess = Math.max(0, best[0].evidence + candidate.evidence - MAX_EVIDENCE);
    return best.map((lead) => ({ ...lead, evidence: lead.evidence - excess }));
  },
);
