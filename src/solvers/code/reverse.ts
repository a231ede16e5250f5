// Reversing a text and reversing each of its words give the same words, in opposite orders. Either reads well enough to
// end the search, so they are tried together. Under a cipher, solvers/word-order.ts sets one against the other.

import { reverse, wordreverse } from '../../ciphers/code/reverse.js';
import { layerSolver } from '../layers.js';
import type { AnySolver, Guess, Problem } from '../solver.js';

const [whole, byWord] = [layerSolver(reverse), layerSolver(wordreverse)];
/** Reversed words seldom hide a searched cipher. */
const FURTHER_SURPRISE = 4;
const JUDGED_LENGTH = 120;
/** Prose gains about two bits a character by being read the right way round, and a cipher gains none. */
const MIN_GAIN_BITS_PER_CHARACTER = 0.5;

function* runBoth(problem: Problem): Generator<Guess[], undefined> {
  const next = { surprise: FURTHER_SURPRISE };
  yield* whole.run(problem);
  for (const guesses of byWord.run(problem)) yield guesses.map((guess) => ({ ...guess, next }));
}

function readsBetterBackwards({ head, judge }: Problem): boolean {
  const words =
    head
      .slice(0, JUDGED_LENGTH)
      .toLowerCase()
      .match(/[a-z\u00e0-\u052f]+/g) ?? [];
  if (words.length < 2 || !head.includes(' ')) return false;
  const text = words.join(' ');
  const gain = judge.roughBits(text) - judge.roughBits([...text].reverse().join(''));
  return gain > MIN_GAIN_BITS_PER_CHARACTER * text.length;
}

export const reversalSolvers: readonly AnySolver[] = [
  { ...whole, run: runBoth },
  {
    ...byWord,
    // Some transpositions reverse a text too, so plain words that are backwards are caught before those are tried.
    isQuick: true,
    plan: (problem) => (!problem.allows('reverse') || readsBetterBackwards(problem) ? byWord.plan(problem) : []),
    run: runBoth,
  },
];
