// The four Quagmires. Coincidence gives the period. The words of the dictionary are tried as the keyword, and then keywords
// are annealed. With the alphabets found, what is left is a search for the indicator, as for a Vigenère's key.

import type { QuagmireName } from '../../ciphers/periodic/quagmire.js';
import { JOINED } from '../../model/style.js';
import { byBits, least } from '../../numbers.js';
import { CLEAR_PERIOD_BITS, type Counted, mostUneven, oddsOf, type Period } from '../../stats/periods.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { lettersIn } from '../ciphertext.js';
import type { AnySolver, Attempt, Guess, Problem, Solver } from '../solver.js';
import {
  AlphabetFinder,
  BANDS,
  coolingsIn,
  HOPEFUL_BITS,
  POLISHED,
  SHORT_TEXT,
  TUNED_LETTERS,
} from './alphabet-finder.js';
import { INDICATOR_ROUNDS, indicatedWords, indicatorWork, LONGEST_INDICATOR } from './indicator.js';
import { keywordSolver, layoutsOf } from './keyword.js';
import { firstPass, keyBits, type Rated, refine } from './keyword-search.js';
import { overMoves } from './over-moves.js';
import { kryptosAlphabet, nameAlphabet, quagmireTableau, spelledOut } from './quagmire-key.js';
import { mendedKeywords } from './quagmire-mend.js';
import { lettersSearched } from './quagmire-search.js';
import { pairedWords, rankedWords, WORD_ROUNDS, wordsWork } from './quagmire-words.js';
import { type Limits, type ShowingPeriod, showingPeriods } from './showing.js';
import { countingsOfHead, spell } from './spelling.js';
import { MAX_LETTERS } from './two-words.js';
import type { Keywords } from './whole-key.js';

const ROUNDS: Readonly<Record<QuagmireName, number>> = { quagmire1: 5, quagmire2: 5, quagmire3: 12, quagmire4: 4 };
/** So many of the best keywords are named. */
const NAMED = 2;

const LIMITS: Limits = { maxPeriod: 40, minLetters: 60, minDepth: 9, leastOdds: 1, leastHastyOdds: 20, most: 3 };

/** At the length of a club's puzzle, a true period may have no better odds than this. */
const SHORT_LEAST_ODDS = -7;

function limitsFor(problem: Problem): Limits {
  return lettersIn(problem) < SHORT_TEXT && problem.inner === undefined
    ? { ...LIMITS, leastOdds: SHORT_LEAST_ODDS }
    : LIMITS;
}

/** Two unknown alphabets take more text. */
const MIN_LETTERS_FOR_TWO = 160;

const LIMITS_FOR_WORDS = { minLetters: 90, minDepth: 13 };
/** No round is planned past this surprise. */
const HOPELESS_BITS = { indicator: 6, words: 3 };
/** Most indicators are words, so the search that does not count on that comes later. */
const ODD_INDICATOR_BITS = 1.5;
/** With more letters than this in a column, the words are mostly found by the first round or not at all. */
const SHALLOW = 20;
/** A short text's columns are few enough to favour a divisor of its period by chance, so this share of a lead is not believed. */
const DOUBTED_LEAD = 0.5;

interface Settings extends Pick<ShowingPeriod, 'alphabet' | 'alphabetBits' | 'period' | 'surprise'> {
  round: number;
  /** In a search for both keywords in the dictionary: the cipher keywords, best first, once they are ranked. */
  words?: number[];
  /** In a search for the cipher keyword and the indicator in the dictionary. */
  isIndicated?: boolean;
}

const SIDES = { quagmire1: 'plain', quagmire2: 'cipher', quagmire3: 'both' } as const;

function guessesFor(
  cipher: QuagmireName,
  found: Keywords[],
  problem: Problem,
  counted: Counted,
  settings: Settings,
): Guess[] {
  const { alphabet } = counted;
  const { period, alphabetBits } = settings;
  const nameOf = (keywords: Keywords): string => keywords.map((each) => spelledOut(each, alphabet).written).join();
  const rate = (keywords: Keywords): { keywords: Keywords; layout: Rated } => {
    const tableau = quagmireTableau(
      cipher,
      keywords.map((each) => spelledOut(each, alphabet)),
      alphabet,
    );
    const layouts = layoutsOf(problem, problem.head, [{ tableau, counted, period, alphabetBits }]);
    return { keywords, layout: layouts.map((layout) => firstPass(layout, 6)).sort(byBits)[0] };
  };
  const distinct = new Map(found.map((keywords) => [nameOf(keywords), keywords]));
  const rated = [...distinct.values()].map(rate);
  const [leader] = least(rated, ({ layout }) => layout.bits, 1);
  const { length } = counted.letters;
  if (
    length <= MAX_LETTERS &&
    leader !== undefined &&
    leader.layout.bits - keyBits(leader.layout) < HOPEFUL_BITS * length
  ) {
    const spelling = spell(problem.head, alphabet, JOINED, problem);
    const mended = mendedKeywords(cipher, leader.keywords, spelling, counted, period);
    if (!distinct.has(nameOf(mended))) rated.push(rate(mended));
  }
  return rated
    .filter(({ layout }) => layout.bits - (layout.tableau.bits ?? 0) < problem.budget)
    .sort((a, b) => a.layout.bits - b.layout.bits)
    .filter(({ layout }, i, [best]) => i < NAMED || layout.bits < best.layout.bits + 10)
    .flatMap(({ keywords, layout }) => {
      const named = keywords.map((each) => nameAlphabet(each, alphabet, problem.language));
      return refine(
        { ...layout, tableau: quagmireTableau(cipher, named, alphabet) },
        200,
        problem.budget,
      ).guesses.slice(0, NAMED);
    });
}

function attemptAt(cipher: QuagmireName, settings: Settings, letters: number): Attempt<Settings> {
  const { round, period, surprise } = settings;
  const size = lettersSearched(letters, period) / TUNED_LETTERS;
  const words = round < BANDS.length ? 12 + 2.5 * period : 0;
  const search = words + coolingsIn(round, letters) * (1.7 + 0.25 * period + 1.2 * size);
  return {
    surprise: surprise + 2 * Math.log2(1 + round) + Number(round > 0),
    work: cipher === 'quagmire4' ? 3 * search + 50 : search,
    settings,
  };
}

/** None once the rounds are over. The fainter the period, the fewer there are. */
function wordsAttempts({ isNamed, hints }: Problem, settings: Settings, letters: number): Attempt<Settings>[] {
  const { round, surprise, period } = settings;
  const isHopeless = !isNamed && surprise + round >= HOPELESS_BITS.words + 2 * Math.log2(hints.effort);
  if (round >= WORD_ROUNDS || isHopeless) return [];
  const ease = Math.min(2, (letters / period / SHALLOW) ** 2);
  return [
    {
      surprise: surprise + ODD_INDICATOR_BITS + ease * Math.log2(1 + round),
      work: wordsWork(round, letters, period),
      settings,
    },
  ];
}

function indicatorAttempts({ isNamed, hints }: Problem, settings: Settings, letters: number): Attempt<Settings>[] {
  const { round, period } = settings;
  const surprise = settings.surprise + 2 * Math.log2(1 + round);
  const isHopeless = !isNamed && surprise >= HOPELESS_BITS.indicator + 2 * Math.log2(hints.effort);
  if (round >= INDICATOR_ROUNDS || period > LONGEST_INDICATOR || isHopeless) return [];
  return [{ surprise, work: indicatorWork(round, letters, period), settings }];
}

/** A longer text shows its cipher alphabet with no help from the dictionary. */
function wordsPlan(problem: Problem): Attempt<Settings>[] {
  if (!problem.isThorough || problem.inner !== undefined) return [];
  const periods = showingPeriods(problem, { ...limitsFor(problem), ...LIMITS_FOR_WORDS }).filter(
    ({ alphabet, letters }) => alphabet === 'en' && letters <= MAX_LETTERS,
  );
  return periods.flatMap(({ letters, ...each }) => {
    const doubted = each.period % periods[0].period === 0 ? DOUBTED_LEAD * (each.surprise - periods[0].surprise) : 0;
    const settings = { ...each, surprise: each.surprise - doubted, round: 0 };
    return [
      ...indicatorAttempts(problem, { ...settings, isIndicated: true }, letters),
      ...wordsAttempts(problem, { ...settings, words: [] }, letters),
    ];
  });
}

/** A period that may be an accident gets the dictionary's first band only, and a clear one every round. */
function roundsOf(cipher: QuagmireName, problem: Problem, { surprise }: Settings): number {
  const { isThorough, isNamed, hints } = problem;
  if (!isThorough) return 1;
  const clearness = isNamed ? 4 / (1 + surprise) : Math.max(0, -surprise / CLEAR_PERIOD_BITS) ** 2;
  // A short text's period is seldom clear.
  return Math.max(limitsFor(problem) === LIMITS ? 0 : BANDS.length + 1, ROUNDS[cipher] * clearness * hints.effort);
}

function quagmireSolver(cipher: QuagmireName): Solver<Settings> {
  return overMoves({
    name: cipher,
    ciphers: [cipher],
    method: 'heuristic',
    // A wrong keyword can nearly read a text too, so a halting reading does not end the rounds.
    imitates: ['vigenere', ...(cipher === 'quagmire4' ? Object.keys(ROUNDS) : [cipher])],
    evidence: (measures) => (mostUneven(measures) ? oddsOf(mostUneven(measures) as Period) : Number.NEGATIVE_INFINITY),
    plan: (problem) => [
      ...showingPeriods(
        problem,
        cipher === 'quagmire4' ? { ...LIMITS, minLetters: MIN_LETTERS_FOR_TWO } : limitsFor(problem),
      ).map(({ letters, ...period }) => attemptAt(cipher, { ...period, round: 0 }, letters)),
      ...(cipher === 'quagmire4' ? wordsPlan(problem) : []),
    ],
    *run(problem, settings) {
      const [counted] = countingsOfHead(problem, resolveAlphabet(settings.alphabet));
      const finder = new AlphabetFinder(problem, counted, settings);
      const round = settings.round + 1;
      const spelling = spell('', counted.alphabet, JOINED, problem);
      if (settings.isIndicated) {
        const found = yield* indicatedWords(spelling, counted, settings.period, settings.round);
        yield guessesFor(cipher, found, problem, counted, settings);
        return indicatorAttempts(problem, { ...settings, round }, counted.letters.length);
      }
      if (settings.words !== undefined) {
        const words = settings.round === 0 ? yield* rankedWords(spelling, counted, settings.period) : settings.words;
        const found = yield* pairedWords(spelling, counted, settings.period, words, settings.round);
        yield guessesFor(cipher, found, problem, counted, settings);
        return wordsAttempts(problem, { ...settings, round, words }, counted.letters.length);
      }
      const found =
        cipher === 'quagmire4'
          ? yield* finder.findBoth()
          : (yield* finder.find({ side: SIDES[cipher] })).slice(0, 2 * POLISHED).map(({ key }) => [key]);
      yield guessesFor(cipher, found, problem, counted, settings);
      return round < roundsOf(cipher, problem, settings)
        ? [attemptAt(cipher, { ...settings, round }, counted.letters.length)]
        : [];
    },
  });
}

export const quagmireSolvers: readonly AnySolver[] = [
  ...(['quagmire3', 'quagmire1', 'quagmire2', 'quagmire4'] as const).map(quagmireSolver),
  // With the alphabet known, a text can be as short as for a Vigenère.
  keywordSolver({
    name: 'quagmire3 over KRYPTOS',
    cipher: 'quagmire3',
    tableauOf: (alphabet) =>
      alphabet.name === 'en' ? quagmireTableau('quagmire3', [kryptosAlphabet(alphabet)], alphabet) : undefined,
    isRare: true,
    applies: ({ isThorough }) => isThorough,
  }),
];
