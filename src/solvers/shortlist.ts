import { WORDS_GAIN_BITS_PER_LETTER } from '../model/judge.js';
import { holdsCribs } from './crib.js';
import type { Guess, Problem } from './solver.js';

/** A guess with the cost of its plaintext by trigrams. */
export interface Rated extends Guess {
  roughBits: number;
}

/** Trigrams may be this far behind the best, and the words still win. */
const MARGIN_BITS = 20;
const MARGIN_BITS_PER_CHARACTER = 0.15;
const RIVAL_BITS = 5;

const MAX_GUESSES = 30;

export function rate(problem: Problem, guess: Guess): Rated {
  return { ...guess, roughBits: problem.judge.roughBits(guess.preview ?? problem.preview(guess)) };
}

export function byPromise(a: Rated, b: Rated): number {
  return a.bits + a.roughBits - (b.bits + b.roughBits);
}

/** What a key and the trigrams of its plaintext may cost, and the words still bring it within the budget. */
export function roughLimit(problem: Problem): number {
  return problem.budget + RIVAL_BITS + WORDS_GAIN_BITS_PER_LETTER * problem.sample.length;
}

/** The guesses that could win, best first. With a crib, those that hold it come before all others. */
export function shortlist(problem: Problem, guesses: Rated[], most: number = MAX_GUESSES): Rated[] {
  const { cribs } = problem.hints;
  const sorted = guesses.sort(byPromise);
  const holding =
    cribs.length === 0 ? [] : sorted.filter((each) => holdsCribs(each.preview ?? problem.preview(each), cribs));
  const margin = MARGIN_BITS + MARGIN_BITS_PER_CHARACTER * problem.sample.length;
  const limit = roughLimit(problem);
  const close = sorted
    .slice(0, most)
    .filter((guess) => byPromise(guess, sorted[0]) <= margin && guess.bits + guess.roughBits < limit);
  return [...new Set([...holding.slice(0, MAX_GUESSES), ...close])];
}
