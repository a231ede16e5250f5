// What the solvers of the ciphers that turn letters into letters share: what to try on a text, and in which order.

import { openCount } from '../../keys/pattern.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { range, upTo } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import { lettersIn } from '../ciphertext.js';
import { cribLength } from '../crib.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { type Placing, placingsOf } from './evidence.js';
import {
  annealCells,
  annealingWork,
  annealPhrase,
  annealWithCribs,
  cribbedWork,
  PHRASE_WORK,
  PLACINGS_A_JOB,
  placingsOfCribs,
} from './fitting.js';
import { givenCells } from './given.js';
import { keywordStages, tryKeywords } from './keywords.js';
import { severalKeywordsWork, trySeveralKeywords, type Visit } from './several-keywords.js';
import { plainLengthOf } from './square-search.js';
import type { Target } from './target.js';
import type { Wiring } from './wiring.js';

/** A target, and the evidence for it. */
type Lead = Target & { evidence: number };

const METHODS = { keyword: tryKeywords, phrase: annealPhrase, shuffled: annealCells };

export type Settings = {
  /** A place among the leads. */
  lead: number;
} & (
  | { method: keyof typeof METHODS; seed: number }
  | { method: 'cribs'; surprise: number; first: number; round: number }
  | { method: 'keywords'; surprise: number; jobs: number; visits: Visit[] }
);

/** What lies between the cipher and the plaintext. */
export type Under = 'nothing' | 'letter map' | 'transposition';

/** One setting of a key's other fields. `doubt` speaks against it, however much `evidence` there is. */
export interface Reading extends Partial<Pick<Lead, 'settings' | 'bits'>> {
  evidence: number;
  doubt: number;
  wiring(): Wiring;
}

export interface Approach extends Pick<Target, 'cipher' | 'heats'> {
  /** The fewest letters on which each method has a fair chance. */
  reach: Record<keyof typeof METHODS, number>;
  /** By default, the squares that the text could be written in. */
  placings?(measures: Measures): Placing[];
  /** The first language is given, unless it is in haste. */
  readings(
    placing: Placing,
    terms: { isHasty?: boolean; under: Under; measures: Measures; language?: Language; period?: number },
  ): Reading[];
  /** Which ciphers with few keys are looked for under it. */
  isOver?: Under[];
}

// These margins only order and prune.
export const MAX_EVIDENCE: number = 15;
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
/** Routes are the habit of clubs, whose texts are longer than this. */
const ROUTED_TEXT = 70;
/** Several keywords: for each halving of a text that is short for them. */
const SHORTNESS_BITS = 5;
/** Several keywords: how far a job's surprise follows the price of its best routes, and the bounds of that. */
const ROUTES_SURPRISE = { share: 0.4, least: -2, most: 4 };

/**
 * Cribs are placed in a text of between these shares of what a walk among all squares needs without them. With fewer letters
 * of their own, they rule out too few places and keys to repay a walk for each.
 */
const CRIBBED = { least: 0.4, most: 3, letters: 6, hardness: -2, lengthBits: 4, rounds: 8 };
/** Of a walk among the cells that the caller has not given. */
const GIVEN_HARDNESS = -4;

/** On a text that is long for them, several keywords are mostly found by the first jobs or not at all. */
function keywordsFailureBits(target: Target, { keyword }: Approach['reach']): number {
  return 1 + 2 * Math.max(0, Math.min(1, plainLengthOf(target) / (2 * keyword) - 1));
}

export const isShort = ({ cells }: Placing): boolean => cells.length < SHORT_TEXT;

function attemptsAt(
  problem: Problem,
  { reach }: Approach,
  target: Lead,
  lead: number,
  trust: number,
): Attempt<Settings>[] {
  const { isThorough, isNamed, hints, inner } = problem;
  const { plain, wiring, evidence } = target;
  const letters = plainLengthOf(target);
  const hopeless = HOPELESS[isThorough ? (letters < SHORT_TEXT ? 'short' : 'thorough') : 'other'];
  const needed = reach.shuffled * (plain.side === 6 ? LARGE_SQUARE_TEXT : 1);
  const ease = Math.min(1, Math.max(0, (letters / needed - 1.5) / 3));
  const attempts: Attempt<Settings>[] = [];
  const given = givenCells(target, hints, 0)?.join('');
  // What is given of the squares takes no text to find.
  const openShare = (method: keyof typeof METHODS): number =>
    given && method === 'shuffled' ? openCount(given) / given.length : 1;
  const reaches = (method: keyof typeof METHODS): boolean =>
    letters >= reach[method] * openShare(method) * (isNamed || hints.cribs.length > 0 ? 0.6 : 1) &&
    problem.affords(wiring.count * KEY_BITS[method] * openShare(method), Math.min(letters, lettersIn(problem)));
  const add = (hardness: number, work: number, settings: Settings): void => {
    const surprise = hardness - evidence - trust;
    if (isNamed || surprise < hopeless) attempts.push({ surprise, work, settings });
  };
  /** Each walk that fails makes the next less hopeful, and sooner so where the first had a good chance. */
  const addWalks = (
    method: 'phrase' | 'shuffled',
    count: number,
    workOf: (seed: number) => number,
    hardness: number,
  ): void => {
    for (const seed of upTo(reaches(method) ? count : 0))
      add(Math.log2(2 ** hardness + 2 * seed) + FAILURE_BITS * ease * Math.log2(1 + seed), workOf(seed), {
        lead,
        method,
        seed,
      });
  };
  const isPlain = isThorough && inner === undefined;
  const hasKeywords = wiring.count > 1 && plain.side < 6 && isPlain && reaches('keyword');
  if (hasKeywords) {
    const hardness = SHORTNESS_BITS * Math.max(0, Math.log2((2 * reach.keyword) / letters));
    const surprise = hardness - evidence - trust;
    add(hardness, severalKeywordsWork(target), { lead, method: 'keywords', surprise, jobs: 0, visits: [] });
  }
  if (wiring.count === 1 && (isThorough || letters >= SHORT_TEXT) && reaches('keyword')) {
    // On a long text, a walk among all squares is quicker than the rarer routes.
    const stages = keywordStages(target).slice(
      0,
      isPlain && letters >= (isNamed ? 0 : ROUTED_TEXT) && ease < 1 ? undefined : 1,
    );
    for (const [seed, { bits, work }] of stages.entries()) add(bits - 2, work, { lead, method: 'keyword', seed });
  }
  const walks = Math.ceil(hints.effort * WALKS[isThorough ? 'thorough' : 'other']);
  const shortness = Math.max(0, Math.log2((3 * reach.shuffled * openShare('shuffled')) / letters));
  // On a longer text, the walk among all squares is the quicker way to a phrase too, and so are several keywords.
  const phrases = hasKeywords && letters > 2 * reach.keyword ? walks >> 5 : walks >> 3;
  if (letters < 2 * reach.shuffled) addWalks('phrase', phrases, () => PHRASE_WORK, 3);
  const hardness = given ? GIVEN_HARDNESS : 2 + 2 * shortness;
  addWalks(
    'shuffled',
    given === undefined || openCount(given) > 1 ? walks : 0,
    (seed) => annealingWork(problem, target, seed),
    hardness,
  );
  const isCribbed =
    letters < CRIBBED.most * needed && letters >= CRIBBED.least * reach.shuffled * openShare('shuffled');
  if (isPlain && isCribbed && cribLength(hints.cribs) >= CRIBBED.letters) {
    // The longer the text, the sooner a walk finds the key with no crib.
    const own = CRIBBED.hardness + CRIBBED.lengthBits * Math.max(0, Math.log2(letters / needed));
    add(own, cribbedWork(target, PLACINGS_A_JOB, 0), {
      lead,
      method: 'cribs',
      surprise: own - evidence - trust,
      first: 0,
      round: 0,
    });
  }
  return attempts;
}

/** One round for some of the ways to place the cribs. The first job finds out how many there are, and plans the others. */
function* runWithCribs(
  problem: Problem,
  target: Target,
  settings: Settings & { method: 'cribs' },
): Generator<Guess[], Attempt<Settings>[]> {
  const all = placingsOfCribs(problem, target);
  if (all.length === 0) return [];
  yield annealWithCribs(problem, target, all.slice(settings.first, settings.first + PLACINGS_A_JOB), settings.round);
  const jobs = Math.ceil(all.length / PLACINGS_A_JOB);
  const attemptAt = (first: number, round: number): Attempt<Settings> => ({
    surprise: settings.surprise + Math.log2(jobs * (1 + round)),
    work: cribbedWork(target, Math.min(PLACINGS_A_JOB, all.length - first), round),
    settings: { ...settings, first, round },
  });
  const others = settings.first + settings.round === 0 ? range(1, jobs - 1) : [];
  const isOver = settings.round + 1 >= CRIBBED.rounds * problem.hints.effort * (problem.isNamed ? 2 : 1);
  const next = isOver ? [] : [attemptAt(settings.first, settings.round + 1)];
  return [...others.map((job) => attemptAt(job * PLACINGS_A_JOB, 0)), ...next];
}

export function squareSolver(approach: Approach): Solver<Settings> {
  const { cipher, heats, reach, placings = placingsOf, readings, isOver = [] } = approach;
  const leadsIn = (measures: Measures, under: Under, language?: Language, period?: number): Lead[] =>
    measures
      .of(placings)
      .filter(({ plain }) => under !== 'transposition' || plain.side === 5)
      .flatMap((placing) =>
        readings(placing, { under, measures, language, period }).map(
          ({ evidence, doubt, bits = 0, settings = {}, wiring }) => ({
            ...placing,
            cipher,
            heats,
            settings,
            wiring: wiring(),
            bits: placing.bits + bits,
            evidence: Math.min(MAX_EVIDENCE, placing.evidence + evidence) - placing.doubt - doubt - placing.bits - bits,
          }),
        ),
      );

  function leadsOf({ measures, inner, judge, keyLength }: Problem): Lead[] {
    const under = inner === undefined ? 'nothing' : inner.sources ? 'transposition' : 'letter map';
    return measures.named(`leads ${cipher.name} over ${under} ${keyLength}`, () =>
      leadsIn(measures, under, judge.languagesIn(LATIN)[0], keyLength),
    );
  }

  const solver: Solver<Settings> = {
    name: cipher.name,
    ciphers: [cipher.name],
    method: 'heuristic',
    evidence: (measures) =>
      Math.max(
        ...measures
          .of(placings)
          .flatMap((placing) =>
            readings(placing, { isHasty: true, under: 'nothing', measures }).map(
              ({ evidence, doubt, bits = 0 }) =>
                placing.evidence + evidence - placing.doubt - doubt - placing.bits - bits,
            ),
          ),
      ),
    plan(problem) {
      if (problem.language.script !== 'Latin' || problem.measures.of(placings).length === 0) return [];
      const leads = leadsOf(problem);
      // The caller's word stands for all the evidence that the best lead lacks.
      const trust = problem.isNamed ? MAX_EVIDENCE - Math.max(...leads.map(({ evidence }) => evidence)) : 0;
      return leads.flatMap((lead, index) => attemptsAt(problem, approach, lead, index, trust));
    },
    *run(problem, settings) {
      const target = { ...leadsOf(problem)[settings.lead], inner: problem.inner };
      if (settings.method === 'cribs') return yield* runWithCribs(problem, target, settings);
      if (settings.method !== 'keywords') {
        yield METHODS[settings.method](problem, target, settings.seed);
        return undefined;
      }
      const { guesses, visits, bits } = trySeveralKeywords(problem, target, settings.visits);
      yield guesses;
      const { share, least, most } = ROUTES_SURPRISE;
      const jobs = settings.jobs + 1;
      const surprise =
        settings.surprise +
        keywordsFailureBits(target, reach) * Math.log2(1 + jobs) +
        Math.max(least, Math.min(most, share * bits));
      const next = { surprise, work: severalKeywordsWork(target), settings: { ...settings, jobs, visits } };
      const isHopeless = !problem.isNamed && surprise >= HOPELESS.thorough + Math.log2(problem.hints.effort);
      return jobs < problem.hints.effort * WALKS.thorough && !isHopeless ? [next] : undefined;
    },
  };
  if (isOver.length === 0) return { ...solver, isUnchained: true };
  solver.over = ({ letters, sources }, { measures }) =>
    (letters || sources) &&
    isOver.includes(letters ? 'letter map' : 'transposition') &&
    measures.letters.length >= 2 * reach.shuffled
      ? solver
      : undefined;
  return solver;
}
