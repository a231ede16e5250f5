// The solvers of the ciphers that have a keyword and known alphabets. Each plans from the periods that show in the text.

import type { Cipher } from '../../ciphers/definition.js';
import type { Language } from '../../model/language.js';
import { range } from '../../numbers.js';
import { savingsIn } from '../../stats/letters.js';
import type { Measures } from '../../stats/measures.js';
import {
  byOdds,
  CLEAR_PERIOD_BITS,
  type Counted,
  countingsOf,
  mostUneven,
  oddsOf,
  type Period,
  periodsOf,
  startInARow,
  surpriseOf,
} from '../../stats/periods.js';
import type { Alphabet } from '../../text/alphabet.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { lettersIn } from '../ciphertext.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { couldBeWord, isSearchable, type Layout, searchKeywords } from './keyword-search.js';
import { alphabetsFor, countingsOfHead, longHead, type Spelling, spell } from './spelling.js';
import { columnSums, type Tableau, tableauOver, tableauxOf } from './tableaux.js';

/** Every period up to the first is tried, and of those up to the second the few that show. */
const MAX_SHORT_PERIOD = 40;
const MAX_PERIOD = 250;
const LONG_PERIODS_TRIED = 3;
/** By `periodBits`, one key in eight is long. */
const LONG_SURPRISE = 3;
/** In letters of text for each letter of a long key. */
const MIN_LONG_DEPTH = 4;

/** A period is left out if the evidence is this far against it. A true one all but never has less than the first. */
const LEAST_EVIDENCE = { thorough: -14, hasty: -4 };
/** In an unlikely language, fewer letters for each letter of the key do not repay it. */
const MIN_HASTY_DEPTH = 4;
/** A period that is this far behind another is only tried in the likeliest language. */
const HASTY_MARGIN_BITS = 15;
/** The shape of a short text says little, so it never puts these solvers off by more. */
const MAX_SURPRISE = 2;
/** A plan looks closely at so many periods, in so many letters for each letter of the key. */
const PERIODS_FITTED = 4;
const FITTED_DEPTH = 30;

type Candidate = Omit<Layout, 'spelling'> & Period;
type TableauOf = (alphabet: Alphabet) => Tableau | undefined;
type Settings = 'short' | 'long';

function candidatesOf(
  problem: Problem,
  tableauOf: TableauOf,
  countingsIn: (alphabet: Alphabet) => Counted[],
  periodsIn: (counted: Counted, tableau: Tableau) => Period[],
): Candidate[] {
  return alphabetsFor(problem).flatMap(({ alphabet, bits: alphabetBits }) => {
    const tableau = tableauOf(alphabet);
    if (tableau === undefined) return [];
    return countingsIn(alphabet)
      .slice(0, tableau.countsLetters ? 1 : undefined)
      .flatMap((counted) =>
        periodsIn(counted, tableau).map(({ period, evidence, lead }) => ({
          period,
          evidence,
          lead,
          tableau,
          counted,
          alphabetBits,
        })),
      );
  });
}

function shortCandidates(problem: Problem, tableauOf: TableauOf): Candidate[] {
  const { keyLength } = problem;
  const all = candidatesOf(
    problem,
    tableauOf,
    (alphabet) => countingsOfHead(problem, alphabet),
    (counted, { cipher, unevenness, measure = cipher }) =>
      problem.measures.named(`periods ${counted.alphabet.name} ${counted.counting} ${unevenness ? measure : ''}`, () =>
        periodsOf(counted, range(1, Math.min(MAX_SHORT_PERIOD, counted.letters.length)), unevenness),
      ),
  );
  const best = Math.max(...all.map(({ evidence }) => evidence));
  const shows = ({ evidence, counted, period }: Candidate): boolean =>
    problem.isThorough
      ? evidence > LEAST_EVIDENCE.thorough
      : evidence > Math.max(LEAST_EVIDENCE.hasty, best - HASTY_MARGIN_BITS) &&
        counted.letters.length >= MIN_HASTY_DEPTH * period;
  const isAsked = problem.isNamed || problem.hints.cribs.length > 0;
  const isWanted = (each: Candidate): boolean =>
    keyLength === undefined ? isAsked || shows(each) : each.period === keyLength;
  return all.filter((each) => isWanted(each) && (isSearchable(each, problem) || couldBeWord(each, problem)));
}

function longCandidates(problem: Problem, tableauOf: TableauOf): Candidate[] {
  const all = candidatesOf(
    problem,
    tableauOf,
    (alphabet) =>
      problem.measures.named(`long countings ${alphabet.name}`, () => countingsOf(longHead(problem), alphabet)),
    (counted, { cipher, unevenness, measure = cipher }) =>
      problem.measures.named(
        `long periods ${counted.alphabet.name} ${counted.counting} ${unevenness ? measure : ''}`,
        () =>
          periodsOf(
            counted,
            range(MAX_SHORT_PERIOD + 1, Math.min(MAX_PERIOD, counted.letters.length / MIN_LONG_DEPTH)),
            unevenness,
          ),
      ),
  );
  if (problem.keyLength !== undefined) return all.filter(({ period }) => period === problem.keyLength);
  const showing = all.filter(({ lead }) => problem.isNamed || lead > (problem.isThorough ? LEAST_EVIDENCE.hasty : 0));
  return showing.sort(byOdds).slice(0, Math.ceil(LONG_PERIODS_TRIED * problem.hints.effort));
}

/** Each candidate in the text's own style and, if its key counts letters, also with spaces that mean nothing. */
export function layoutsOf(problem: Problem, text: string, candidates: Omit<Layout, 'spelling'>[]): Layout[] {
  return [problem.styles[0], problem.spaceless].flatMap((style) => {
    if (style === undefined) return [];
    const spellings = new Map<Alphabet, Spelling>();
    return candidates
      .filter(({ counted }) => style !== problem.spaceless || counted.counting === 'letters')
      .map(({ tableau, counted, period, alphabetBits }) => {
        const { alphabet } = counted;
        if (!spellings.has(alphabet)) spellings.set(alphabet, spell(text, alphabet, style, problem));
        return { tableau, counted, period, alphabetBits, spelling: spellings.get(alphabet) as Spelling };
      });
  });
}

/**
 * Sharper evidence for a period than its unevenness: how much likelier than random letters the start of the text is if each
 * column has the language's own letter frequencies, under some value of the tableau.
 */
function fitOf(
  { tableau, counted, period }: Pick<Candidate, 'tableau' | 'counted' | 'period'>,
  language: Language,
): number {
  const savings = savingsIn(language, tableau.alphabet);
  return columnSums(tableau, counted, period, savings, FITTED_DEPTH).reduce(
    (bits, sums) => bits + Math.log2(sums.reduce((odds, saved) => odds + 2 ** saved, 0) / sums.length),
    0,
  );
}

/** See `Solver.evidence`. The most uneven period is found first, since that is far quicker than fitting each. */
function evidenceOf(tableau: Tableau, measures: Measures, language: Language): number {
  const [counted, best] = [measures.of(startInARow), mostUneven(measures, tableau.unevenness)];
  if (best === undefined || oddsOf(best) < -CLEAR_PERIOD_BITS) return Number.NEGATIVE_INFINITY;
  const share = Math.min(1, (FITTED_DEPTH * best.period) / counted.letters.length);
  const fit = fitOf({ tableau, counted, period: best.period }, language) / share;
  return oddsOf({ ...best, lead: fit - (best.evidence - best.lead) });
}

function surpriseAt(candidates: Candidate[], { language }: Problem): number {
  const likeliest = candidates
    .filter(({ period }) => period > 1)
    .sort(byOdds)
    .slice(0, PERIODS_FITTED);
  return surpriseOf(likeliest.map((each) => ({ ...each, lead: fitOf(each, language) })));
}

/** In milliseconds. */
function workOf(candidates: Candidate[], problem: Problem): number {
  const words = candidates.filter((each) => couldBeWord(each, problem)).length;
  const cribbed = problem.hints.cribs.length === 0 ? 1 : 5;
  const [fixed, each] = problem.isThorough ? [9, 0.12] : [0.3, 0.04];
  return (fixed + each * cribbed * candidates.length) * problem.hints.effort + 0.8 * words;
}

export interface KeywordCipher {
  name?: string;
  cipher: string;
  tableauOf: TableauOf;
  /** So rare that a short text gets only the effort of an unlikely language, unless the caller gives a hint. */
  isRare?: boolean;
  applies?(problem: Problem): boolean;
  /** Gives a guess in its simplest form. */
  simplify?(guess: Guess, problem: Problem): Guess;
}

const SHORT_TEXT = 40;

function hastyIfShort(problem: Problem): Problem {
  const { isNamed, hints } = problem;
  const isAsked = isNamed || hints.cribs.length > 0 || hints.effort > 1;
  return isAsked || lettersIn(problem) >= SHORT_TEXT ? problem : { ...problem, isThorough: false };
}

export type KeywordSolver = Solver<Settings> & Pick<KeywordCipher, 'tableauOf' | 'applies'>;

/**
 * A key that restarts only now and then reads in long stretches as one that never does. And a long autokey can put a
 * repeated keyword in the place of the plaintext, and the plaintext in the place of the key.
 */
const IMITATED: Readonly<Record<string, readonly string[]>> = {
  vigenere: ['interrupted'],
  beaufort: ['interrupted'],
  autokey: ['vigenere'],
};

export function keywordSolver(parts: KeywordCipher): KeywordSolver {
  const { cipher, name = cipher, tableauOf, isRare, applies, simplify } = parts;
  return {
    name,
    ciphers: [cipher],
    method: 'heuristic',
    imitates: IMITATED[name],
    tableauOf,
    applies,
    evidence: (measures, language) => evidenceOf(tableauOf(resolveAlphabet()) as Tableau, measures, language),
    over({ letters }, problem) {
      if (letters === undefined) return undefined;
      const over = tableauOver(tableauOf(resolveAlphabet()) as Tableau, letters);
      if (isCovered(over, problem, 0)) return undefined;
      return keywordSolver({
        ...parts,
        simplify: undefined,
        tableauOf: ({ name }) => (name === 'en' ? over : undefined),
      });
    },
    plan(given) {
      if (applies?.(given) === false) return [];
      const problem = isRare ? hastyIfShort(given) : given;
      const attempts: Attempt<Settings>[] = [];
      const candidates = shortCandidates(problem, tableauOf);
      const extra = candidates[0]?.tableau.bits ?? 0;
      const surprise = surpriseAt(candidates, problem);
      if (candidates.length > 0)
        attempts.push({
          surprise: Math.min(surprise, MAX_SURPRISE) + extra,
          work: workOf(candidates, problem),
          settings: 'short',
        });
      if (problem.isThorough && lettersIn(problem) > MIN_LONG_DEPTH * MAX_SHORT_PERIOD) {
        const work = 1 + Math.min(problem.whole.length, 4000) / 130;
        attempts.push({ surprise: LONG_SURPRISE + extra, work, settings: 'long' });
      }
      return attempts;
    },
    *run(given, settings) {
      const problem = isRare ? hastyIfShort(given) : given;
      const text = settings === 'long' ? longHead(problem) : problem.head;
      const candidates = (settings === 'long' ? longCandidates : shortCandidates)(problem, tableauOf);
      const scale = text.length / problem.head.length;
      for (const guesses of searchKeywords(layoutsOf(problem, text, candidates), problem, scale))
        yield simplify ? guesses.map((guess) => simplify(guess, problem)) : guesses;
      return undefined;
    },
  };
}

/** A cipher that is rarer than this gets less effort on a short text. */
const COMMON_WEIGHT = 8;

/** The tableaux of the allowed ciphers that are likelier than this one. */
function likelierAlphabets({ catalogue, allows }: Problem, weight: number): number[][][] {
  return catalogue.definitions
    .filter((each) => each.shape?.kind === 'table' && each.weight >= weight && allows(each.name))
    .flatMap((each) =>
      tableauxOf(each as Cipher, resolveAlphabet()).flatMap(({ alphabets }) => (alphabets ? [alphabets] : [])),
    );
}

/** Whether a cipher of at least this weight has all the alphabets of a tableau, and so is the simpler name for any key. */
function isCovered({ alphabets }: Tableau, problem: Problem, weight: number): boolean {
  const holds = (others: number[][]): boolean =>
    alphabets?.every((own) => others.some((other) => other.every((letter, i) => letter === own[i]))) === true;
  return likelierAlphabets(problem, weight).some(holds);
}

/** What there is to search of a cipher in the shape of a table: each setting of its other fields. */
export function keywordCiphersOf(cipher: Cipher): KeywordCipher[] {
  return tableauxOf(cipher, resolveAlphabet()).map((usual, setting) => ({
    name: setting === 0 ? cipher.name : `${cipher.name} ${setting}`,
    cipher: cipher.name,
    tableauOf: (alphabet) => tableauxOf(cipher, alphabet)[setting],
    isRare: cipher.weight < COMMON_WEIGHT,
    // Every Gronsfeld is a Vigenère, and is reported as one wherever that is allowed.
    applies: (problem) =>
      usual.alphabets
        ? !problem.measures.named(`${cipher.name} ${setting} is covered`, () =>
            isCovered(usual, problem, cipher.weight + 1),
          )
        : problem.isThorough,
  }));
}
