// Wide rows read well even in the wrong order, as when the text was also reversed, and so do long runs of columns. Such a
// reading would end the search. What gives it away is one place in the row where the text breaks off every time.

import { route } from '../../ciphers/transposition/route.js';
import { range } from '../../numbers.js';
import { reverseCharacters } from '../../text/characters.js';
import type { Guess, Problem } from '../solver.js';
import { bestOf, type Candidate, guessesOf, HOPEFUL_RATE, locatorOf } from './contest.js';
import { Movable, prepared } from './movable.js';
import type { Movement } from './movements.js';
import { Spelling, spellingOf } from './spelling.js';

/** Narrower rows do not read well unless they join, and fewer say too little. */
const MIN_WIDTH = 6;
const MIN_ROWS = 8;
const MAX_ROWS = 80;
/** A false joint spoils the three quadgrams that span it, by about 5 bits in all. In prose their sum varies by 3.6. */
const SPAN = 3;
const FALSE_JOINT_BITS = 2.8;
const CHANCE_BITS = 4 * 3.6;

function hasFalseJoint(spelling: Spelling, candidate: Candidate, width: number): boolean {
  const rows = Math.min(MAX_ROWS, Math.floor(candidate.movable.count / width) - 2);
  if (width < MIN_WIDTH || rows < MIN_ROWS) return false;
  const sourceOf = locatorOf(candidate);
  const bitsOf = (first: number, length: number): number =>
    length * spelling.rate(range(first, first + length - 1), (index) => sourceOf(first + index));
  const costs = range(width, 2 * width - 1).map((column) => {
    const starts = range(0, rows - 1).map((row) => row * width + column - SPAN);
    return starts.reduce((sum, start) => sum + bitsOf(start, 2 * SPAN) - bitsOf(start, SPAN), 0) / rows;
  });
  const usual = costs.toSorted((a, b) => a - b)[width >> 1];
  return Math.max(...costs) - usual > Math.max(FALSE_JOINT_BITS, CHANCE_BITS / Math.sqrt(rows));
}

export function isDisjointed(spelling: Spelling, candidates: Candidate[]): boolean {
  const best = bestOf(candidates);
  if (best === undefined || best.rate >= HOPEFUL_RATE) return false;
  // A route has no ranks, and its key starts with its width.
  const width = best.ranks?.[0].length ?? (best.cipher === route ? Number.parseInt(best.settings, 10) : 0);
  return hasFalseJoint(spelling, best, width);
}

function afterReversal<Keyed extends Pick<Guess, 'cipher' | 'key'>>(guess: Keyed): Keyed {
  return { ...guess, cipher: 'reverse', key: null, further: [{ cipher: guess.cipher, key: guess.key }] };
}

/** The guesses of a search under one movement. If its best reads well only within its rows, those of the text reversed. */
export function* searchJoined(
  problem: Problem,
  movement: Movement,
  search: (spelling: Spelling) => Generator<[], Candidate[]>,
): Generator<Guess[], void> {
  yield* prepared(problem, movement);
  const spelling = spellingOf(problem, movement);
  const candidates = yield* search(spelling);
  if (!isDisjointed(spelling, candidates)) {
    yield guessesOf(problem, candidates);
  } else if (problem.allows('reverse') && !problem.after.includes('reverse')) {
    const reversed = reverseCharacters(problem.whole);
    yield [];
    const movable = new Movable(reversed, movement);
    yield [];
    const backwards = new Spelling(movable, problem.language);
    const others = yield* search(backwards);
    const guesses = isDisjointed(backwards, others) ? [] : guessesOf(problem, others);
    yield guesses.map((guess) => ({ ...afterReversal(guess), rivals: guess.rivals?.map(afterReversal) }));
  }
}
