// The shifts that move the digits too. Digits say little, so the evidence is a place that exists, or digits for letters.

import { caesar, digitshift, rot36, rotateApart } from '../../ciphers/shift/shifts.js';
import { positionIn, takeOutCoordinates } from '../../model/coordinates.js';
import { FLAG_NAMES, hasFlag } from '../../model/flags.js';
import { byBits } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { holdsCribs } from '../crib.js';
import { keysOf } from '../few-keys.js';
import type { Guess, Problem, Solver } from '../solver.js';
import { bestMappings, contenders, likeliestMappings, shiftSolver } from './mappings.js';

const LETTER_SHIFTS = Array.from({ length: 26 }, (_, shift) => shift);
const DIGIT_SHIFTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** With fewer digits inside words, one of nine shifts too often makes a word of b2b or H2O. */
const MIN_DIGITS_IN_WORDS = 3;
/** What moving the digits must gain to be evidence. Prose has postcodes and serial numbers. */
const MIN_GAIN_BITS = { flag: 4, prose: 14 };
const MIN_FLUENCY = 0.4;
const MAX_LETTER_SHIFTS = 3;
const THIN_WORDS = /(?:[a-z]\d\S{0,8}[ _]\S{0,8}){2}[a-z]\d/i;
const MAX_THIN_LENGTH = 80;
/** A letter by itself beside a number, twice: the shape of a place under any shift. */
const PLACE_SHAPE = /(?:\b[a-z] ?\d[^a-z]{4,24}[a-z] ?\d|\d[^a-z]{3,20}[a-z][^a-z]{4,24}[a-z]\b)[^a-z]{0,20}/i;

function guessOf(letters: number, digits: number): Guess {
  return { key: `${letters},${digits}`, bits: digitshift.format.bits({ letters, digits }, resolveAlphabet()) };
}

/** Every pair of shifts that gives a place that exists. */
function placeKeys({ sample }: Problem): Guess[] {
  const found = PLACE_SHAPE.exec(sample);
  if (!found) return [];
  const stretch = sample.slice(Math.max(0, found.index - 16), found.index + found[0].length + 2);
  return LETTER_SHIFTS.flatMap((letters) => {
    const unshifted = rotateApart(stretch, -letters, 0);
    if (takeOutCoordinates(unshifted) === undefined) return [];
    const valid = DIGIT_SHIFTS.filter((digits) => positionIn(rotateApart(unshifted, 0, -digits)));
    return valid.map((digits) => guessOf(letters, digits));
  });
}

function likeliestLetterShifts(problem: Problem): number[] {
  const likeliest = likeliestMappings(problem, caesar, keysOf(caesar));
  const rated = likeliest.map(({ key }) => ({
    shift: key as number,
    bits: problem.judge.roughBits(rotateApart(problem.sample.slice(0, 200), -(key as number), 0)),
  }));
  return rated.sort(byBits).map(({ shift }) => shift);
}

function cribKeys(problem: Problem): Guess[] {
  const { cribs } = problem.hints;
  if (!cribs.some(({ text }) => /\d/.test(text))) return [];
  const all = LETTER_SHIFTS.flatMap((letters) => DIGIT_SHIFTS.map((digits) => guessOf(letters, digits)));
  return all.filter((guess) => holdsCribs(problem.preview(guess), cribs));
}

/** Whether a text has letters enough to show their shift, and is not a hash or a layer. */
function hasWordsAndDigits({ sample }: Problem): boolean {
  const letters = sample.replace(/[^a-z]+/gi, '').length;
  return /\d/.test(sample) && letters > Math.max(3, sample.length / 3) && !/^[\da-z+/=]{48}/i.test(sample);
}

/** Digits for vowels leave too few letters to count, but a flag's name shows the shift. */
function shiftOfFlagName({ sample }: Problem): number[] {
  const name = /[a-z]{3,}(?=\d*\{)/i.exec(sample)?.[0].toLowerCase() ?? '';
  const known = [...FLAG_NAMES.keys()].map((each) => each.toLowerCase());
  return name ? LETTER_SHIFTS.filter((shift) => known.some((each) => rotateApart(name, -shift, 0).endsWith(each))) : [];
}

/** The shifts of the digits that turn them into the letters of words, or into a flag that reads better. */
function leetKeys(problem: Problem, letters: number): Guess[] {
  const { judge, sample, isNamed } = problem;
  const unmoved = problem.preview({ key: `${letters},0`, bits: 0 });
  const isFlag = hasFlag(unmoved);
  const inWords = sample.match(isFlag ? /(?<=[a-z])\d|\d(?=[a-z])/gi : /(?<=[a-z])\d|\d(?=[a-z])/g)?.length ?? 0;
  if (inWords < MIN_DIGITS_IN_WORDS && !isNamed) return [];
  const limit = judge.weigh(unmoved).bits - (isFlag ? MIN_GAIN_BITS.flag : MIN_GAIN_BITS.prose);
  const guesses = DIGIT_SHIFTS.map((digits) => guessOf(letters, digits));
  return guesses.filter((guess) => {
    const text = problem.preview(guess);
    if (judge.weigh(text, undefined, limit).bits >= limit) return false;
    // Junk gains too when its digits become those that look like letters, so the words with digits must be words.
    const { saved, typicalSaving } = judge.weigh(
      text
        .split(/\s+/)
        .filter((word) => /\d/.test(word))
        .join(' '),
    );
    return isFlag || saved > MIN_FLUENCY * typicalSaving;
  });
}

function wordKeys(problem: Problem): Guess[] {
  if (!hasWordsAndDigits(problem)) return [];
  const named = shiftOfFlagName(problem);
  const shifts = named.length > 0 ? named : likeliestLetterShifts(problem).slice(0, MAX_LETTER_SHIFTS);
  // In a few words that are full of digits, too few letters are left to count, so every amount is weighed.
  const isThin = named.length === 0 && problem.sample.length < MAX_THIN_LENGTH && THIN_WORDS.test(problem.sample);
  // One amount for both needs no evidence to be a runner-up. Its price keeps it from being more.
  const alike = (isThin ? LETTER_SHIFTS : shifts)
    .filter((letters) => letters % 10 > 0)
    .map((letters) => guessOf(letters, letters % 10));
  return [...shifts.slice(0, 1).flatMap((letters) => leetKeys(problem, letters)), ...contenders(problem, alike)];
}

export const digitSolvers: readonly Solver[] = [
  shiftSolver(
    digitshift,
    (problem) => [...cribKeys(problem), ...placeKeys(problem), ...wordKeys(problem)],
    ({ sample }) => /\d/.test(sample) && /[a-z]/i.test(sample),
  ),
  shiftSolver(
    rot36,
    (problem) => bestMappings(problem, rot36),
    // Without a digit among its letters, a text reads at least as well as a Caesar.
    ({ sample, isNamed }) => isNamed || /[a-z]\d|\d[a-z]|[a-z] \d [a-z]/i.test(sample),
  ),
];
