// A shift or a keyword over a transposition. Letter frequencies alone give its key, and what is left is a transposition.

import type { Language } from '../../model/language.js';
import { A_TO_Z, LATIN } from '../../model/letters.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { range } from './grids.js';
import { allowsTransposition, recursAsProse, sharesWithoutAccents } from './planning.js';

const SIZE = A_TO_Z.length;
export const LETTER_BITS: number = Math.log2(SIZE);
/** No letter costs more, since X also fills rows and names have any letters. */
const RAREST_SHARE = 0.002;
/** Of the 0.5 bits that a letter of prose saves over a random one, a key must show this much after paying for itself. */
export const MIN_SAVING: number = 0.27;
const NEXT = { surprise: -2, families: ['transposition'] } as const;

/** For each letter, the bits that its frequency in a language saves. */
export function savingsIn(language: Language): Float64Array {
  const shares = sharesWithoutAccents(language);
  return Float64Array.from(
    A_TO_Z,
    (letter) => LETTER_BITS + Math.log2(Math.max(RAREST_SHARE, shares.get(letter) ?? 0)),
  );
}

/** How often each letter stands at each phase of a period. */
export function countsByPhase(letters: Uint8Array, period: number): Int32Array[] {
  const counts = Array.from({ length: period }, () => new Int32Array(SIZE));
  for (let place = 0; place < letters.length; place++) counts[place % period][letters[place]]++;
  return counts;
}

/** For each shift b, the bits that these letters save if plain letter p was written as `multiplier` × p + b. */
function savingsByShift(counts: Int32Array, savings: Float64Array, multiplier: number): Float64Array {
  const saved = new Float64Array(SIZE);
  for (let plain = 0; plain < SIZE; plain++) {
    const first = (multiplier * plain) % SIZE;
    for (let shift = 0, at = first; shift < SIZE; shift++, at = at === SIZE - 1 ? 0 : at + 1)
      saved[shift] += counts[at] * savings[plain];
  }
  return saved;
}

const bestOf = (saved: Float64Array): number => saved.indexOf(Math.max(...saved));

/** A Vigenère adds its key to the plaintext, and a Beaufort takes the plaintext from its key. */
export const MULTIPLIERS = { vigenere: 1, beaufort: SIZE - 1 } as const;
export type KeywordCipher = keyof typeof MULTIPLIERS;

export interface Keyword {
  cipher: KeywordCipher;
  shifts: number[];
  bits: number;
  /** By the frequencies of the plaintext, less `bits`. */
  saved: number;
  /** How much worse the next best shift of the least certain letter is. */
  margin: number;
}

export function keywordByFrequencies(counts: Int32Array[], savings: Float64Array, cipher: KeywordCipher): Keyword {
  const columns = counts.map((column) => savingsByShift(column, savings, MULTIPLIERS[cipher]));
  const best = columns.map(bestOf);
  // A multiple of the period gives the keyword several times over.
  const period = range(1, best.length).find((each) =>
    best.every((shift, at) => shift === best[(at + each) % best.length]),
  );
  const shifts = best.slice(0, period);
  const bits = PRICES.period + shifts.length * LETTER_BITS;
  const saved = columns.reduce((sum, column, phase) => sum + column[best[phase]], -bits);
  const margin = Math.min(...columns.map((column, phase) => column[best[phase]] - column.toSorted()[SIZE - 2]));
  return { cipher, shifts, bits, saved, margin };
}

export const keyOf = ({ shifts }: Keyword): string => shifts.map((shift) => A_TO_Z[shift].toUpperCase()).join('');

/** Whether the text is in A–Z, and nothing that the caller asked for rules out two ciphers. */
export function couldBePaired(problem: Problem, minLetters: number): boolean {
  const { measures, hints, clear } = problem;
  return (
    measures.letters.length >= minLetters &&
    hints.alphabet === undefined &&
    clear === undefined &&
    allowsTransposition(problem)
  );
}

const MIN_LETTERS_FOR_SHIFT = 40;
const UNITS = [1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25];
/** How much rarer than a Caesar an affine key is, and how far behind the best a shift may be. Both only prune. */
const AFFINE_BITS = 8;
const SHIFT_MARGIN_BITS = 3;

function shiftGuess(multiplier: number, shift: number): Guess {
  if (multiplier === 1) return { cipher: 'caesar', key: shift, bits: LETTER_BITS };
  if (multiplier === SIZE - 1 && shift === SIZE - 1) return { cipher: 'atbash', key: null, bits: 0 };
  return { cipher: 'affine', key: `${multiplier},${shift}`, bits: Math.log2(SIZE * UNITS.length) };
}

function findShifts(problem: Problem): Guess[] {
  const { letters } = problem.measures;
  const [counts] = countsByPhase(letters, 1);
  const found = problem.judge.languagesIn(LATIN).flatMap((language) => {
    const savings = savingsIn(language);
    return UNITS.map((multiplier) => {
      const saved = savingsByShift(counts, savings, multiplier);
      const shift = bestOf(saved);
      return {
        multiplier,
        shift,
        saved: saved[shift] - problem.judge.priorOf(language) - (multiplier === 1 ? 0 : AFFINE_BITS),
      };
    });
  });
  found.sort((a, b) => b.saved - a.saved);
  const least = Math.max(MIN_SAVING * letters.length, found[0].saved - SHIFT_MARGIN_BITS);
  return found
    .slice(0, 2)
    .filter(({ multiplier, shift, saved }) => saved >= least && (multiplier > 1 || shift > 0))
    .map(({ multiplier, shift }) => ({
      ...shiftGuess(multiplier, shift),
      next: letters.length < 100 ? { ...NEXT, surprise: 5 } : NEXT,
    }));
}

export const shiftSolver: Solver = {
  name: 'shift over a transposition',
  ciphers: ['caesar', 'affine', 'atbash'],
  method: 'exhaustive',
  plan: (problem) =>
    couldBePaired(problem, MIN_LETTERS_FOR_SHIFT) &&
    recursAsProse(problem.measures) &&
    problem.judge.languagesIn(LATIN).length > 0
      ? once(1, problem.measures.letters.length < 100 ? 7 : 2)
      : [],
  run: findShifts,
};

const MAX_PERIOD = 30;
const MIN_LETTERS_PER_SHIFT = 20;
/** One wrong letter in a long key leaves a text that could pass for solved, so each must be clear. */
const MIN_MARGIN_BITS = 3;
const SHORT_KEY = 10;
const COUNTED_LETTERS = 4000;

function findKeyword(problem: Problem): Guess[] {
  const letters = problem.measures.letters.subarray(0, COUNTED_LETTERS);
  const ciphers = (['vigenere', 'beaufort'] as const).filter(problem.allows);
  const periods = range(1, Math.min(MAX_PERIOD, Math.floor(letters.length / MIN_LETTERS_PER_SHIFT)));
  const counts = periods.map((period) => countsByPhase(letters, period));
  // Coincidence shows the period in any language, so only the few best are fitted to each.
  const likely = counts
    .map((columns) => {
      let equal = 0;
      for (const column of columns) for (const count of column) equal += count * (count - 1);
      const pairs = letters.length * (letters.length / columns.length - 1);
      return { columns, significance: (equal - pairs * problem.measures.coincidence) / Math.sqrt(pairs) };
    })
    .sort((a, b) => b.significance - a.significance)
    .slice(0, 4)
    .map(({ columns }) => columns);
  const keywords = problem.judge.languagesIn(LATIN).flatMap((language) =>
    likely.flatMap((columns) =>
      ciphers.map((cipher) => {
        const keyword = keywordByFrequencies(columns, savingsIn(language), cipher);
        return { ...keyword, saved: keyword.saved - problem.judge.priorOf(language) };
      }),
    ),
  );
  const [best] = keywords.sort((a, b) => b.saved - a.saved);
  if (best === undefined || best.shifts.length === 1 || best.saved < MIN_SAVING * letters.length) return [];
  if (best.shifts.length > SHORT_KEY && best.margin < MIN_MARGIN_BITS) return [];
  // A block transposition over a short keyword looks like this long one, so the search for that goes first.
  const isEchoed = new Set(best.shifts).size <= best.shifts.length / 2;
  return [
    { cipher: best.cipher, key: keyOf(best), bits: best.bits, next: isEchoed ? { ...NEXT, surprise: 14 } : NEXT },
  ];
}

export const keywordSolver: Solver = {
  name: 'keyword over a transposition',
  ciphers: ['vigenere', 'beaufort'],
  method: 'exhaustive',
  plan: (problem) =>
    couldBePaired(problem, 5 * MIN_LETTERS_PER_SHIFT) && problem.measures.coincidence < 0.066 ? once(5, 5) : [],
  run: findKeyword,
};
