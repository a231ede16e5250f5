// A substitution with a transposition. The two commute, so the substitution is the guess, and the search goes on with a
// plain transposition, whose order quadgrams and words then settle better than repeats can.
import { A_TO_Z } from '../../model/letters.js';
import { arrangementBits, range } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence, gramsOf } from '../../stats/repeats.js';
import { keywordBehind } from '../keywords.js';
import { BREAK } from '../monoalphabetic.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import type { Disguised } from '../transposition/annealers.js';
import { movableOf } from '../transposition/movable.js';
import { likelyMovements, type Movement } from '../transposition/movements.js';
import { likeliestLanguage, ODD, recursAsProse, surpriseOf } from '../transposition/planning.js';
import { couldBePaired } from './frequencies.js';
import {
  findLetters,
  isFirstLanguage,
  keyedGrids,
  type Lettering,
  MAX_LENGTH,
  promising,
  savingInPlace,
  searchRepeats,
  type Unshuffling,
  unkeyedGrids,
  unshuffled,
} from './repeats.js';

export interface Band {
  widths: number[];
  round: number;
}

const MIN_LETTERS = 120;
/** A text that saves this much as it stands is no more than a substitution. */
export const ORDERED_SAVING: number = 0.75;
const CAPITALS = A_TO_Z.toUpperCase();

/** The keyed grids of a band of widths and, with the narrowest, the unkeyed ones. */
export function* searchBand(problem: Problem, text: Disguised, { widths, round }: Band): Generator<[], Unshuffling[]> {
  const { length } = text.symbols;
  const found: Unshuffling[] = [];
  if (widths[0] === 2 && round === 0)
    for (const grid of unkeyedGrids(problem, length)) found.push(...searchRepeats(problem, text, grid, 0));
  for (const width of widths) {
    yield [];
    problem.language.kernel.run.seed(100 * round + width);
    for (const grid of keyedGrids(problem, length, width)) found.push(...searchRepeats(problem, text, grid, 3));
  }
  return found;
}

/** Which symbol stands for each letter, `?` where none does, settled by a keyword if there is one. */
export function mixedAlphabet(
  written: string,
  plain: string,
  { language }: Lettering,
): { key: string; bits: number; keyword?: string } {
  const behind = keywordBehind(language, written, plain);
  const bits = arrangementBits(plain.length, written.replaceAll('?', '').length);
  if (behind === undefined || behind.bits >= bits) return { key: written, bits };
  return { key: behind.key, bits: behind.bits, keyword: behind.isWord ? behind.keyword : undefined };
}

function* searchUnder(problem: Problem, movement: Movement, band: Band): Generator<Guess[], undefined> {
  const size = A_TO_Z.length;
  const symbols = movableOf(problem, movement).numbered((character) =>
    /^[a-z]$/i.test(character) ? (character.charCodeAt(0) | 32) - 97 : size,
  );
  const text = { symbols, size: size + 1 };
  if (savingInPlace(problem, text) > ORDERED_SAVING) return;
  for (const order of promising(yield* searchBand(problem, text, band), 1)) {
    const inOrder = Array.from(unshuffled(symbols, order), (symbol) => (symbol === size ? BREAK : symbol));
    const lettering = yield* findLetters(
      problem,
      movement.breaks === 'moved' ? inOrder : inOrder.filter((symbol) => symbol !== BREAK),
      A_TO_Z,
      order.saving,
    );
    if (lettering === undefined) continue;
    const written = range(0, size - 1)
      .map((letter) => lettering.key.indexOf(letter))
      .map((symbol) => (symbols.includes(symbol) ? CAPITALS[symbol] : '?'));
    yield [
      { ...mixedAlphabet(written.join(''), CAPITALS, lettering), next: { surprise: -4, families: ['transposition'] } },
    ];
  }
}

const letterMovements = (problem: Problem): Movement[] =>
  likelyMovements(problem).filter(({ moving }) => moving !== 'nospaces');

/** Trigrams recur about four times as often in prose as among its letters shuffled. Short blocks leave some of that. */
const SHUFFLED_REPEATS = 2.6;

function trigramRepeats({ letters, coincidence: chance }: Measures): number {
  return coincidence(gramsOf(letters.subarray(0, 1000), A_TO_Z.length, 3, 1)) / chance ** 3;
}

const BANDS: [widths: number[], work: number, rounds: number][] = [
  [range(2, 9), 60, 2],
  [range(10, 12), 110, 2],
  [range(13, 14), 150, 1],
];

function plan(problem: Problem): Attempt<Band>[] {
  const { measures, whole } = problem;
  if (
    !isFirstLanguage(problem) ||
    !couldBePaired(problem, MIN_LETTERS) ||
    whole.length > MAX_LENGTH ||
    !recursAsProse(measures)
  )
    return [];
  if ((surpriseOf(problem, likeliestLanguage(problem)) ?? ODD) < ODD) return [];
  const repeats = measures.of(trigramRepeats);
  const isLong = measures.letters.length > 2 * MIN_LETTERS;
  const surprise = repeats > SHUFFLED_REPEATS ? 6 : isLong ? -5 : 1;
  const scale = letterMovements(problem).length * Math.min(1, measures.letters.length / 500);
  return BANDS.flatMap(([widths, work, rounds], band) =>
    range(0, Math.ceil(rounds * problem.hints.effort) - 1).map((round) => ({
      surprise: surprise + 2 * (band + round),
      work: 10 + work * scale,
      settings: { widths, round },
    })),
  );
}

export const substitutedSolver: Solver<Band> = {
  name: 'substitution with a transposition',
  ciphers: ['substitution'],
  method: 'heuristic',
  plan,
  *run(problem, band) {
    for (const movement of letterMovements(problem)) yield* searchUnder(problem, movement, band);
    return undefined;
  },
};
