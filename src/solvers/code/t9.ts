// T9 loses which letter of a key was meant. Every reading gives the same presses, so choosing one costs nothing more
// than its words do.

import { pressesOf, t9KeyOf, t9Layout } from '../../ciphers/code/keypad.js';
import { isInGroups } from '../../ciphers/code/spelling.js';
import { LATIN } from '../../model/letters.js';
import type { Measures } from '../../stats/measures.js';
import { type Crib, startsBetween } from '../crib.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { Keypad } from './keypad-words.js';

// These margins only prune.
const MIN_PRESSES = 8;
const MIN_KEYS = 4;
/** No language's words are this long on average. */
const MAX_MEAN_LENGTH = 11;
/** So many presses show whether a text is T9. */
const TRIED_PRESSES = 150;
/** What random presses pay to say where each word ends, and by how much the words must then beat them. */
const WORD_END_BITS = 2.9;
const MIN_LEAD_BITS = 2;
/** A reading that leads by less pays the difference. */
const CLEAR_LEAD_BITS = 12;
/** What it takes to say that some of the eight keys are never pressed. */
const FEWER_KEYS_BITS = 8;

/** The presses of each word, or none if the text is not likely to be T9. */
function runsOf({ text }: Measures): string[] {
  const runs = t9Layout(text)?.match(/\d+/g) ?? [];
  // Among other digits, 0 and 1 are as common as the rest. Here at most one of them is, as the space.
  const count = (digit: string): number => text.split(digit).length - 1;
  return Math.min(count('0'), count('1')) > runs.length / 4 ? [] : runs;
}

function firstRuns(runs: readonly string[], presses: number): string[] {
  let left = presses;
  return runs.flatMap((run) => {
    const part = run.length > MAX_MEAN_LENGTH * 3 ? run.slice(0, Math.max(0, left)) : run;
    left -= run.length;
    return left + run.length > 0 ? [part] : [];
  });
}

function cutLike(letters: string, runs: readonly string[]): string[] {
  let end = 0;
  return runs.map(({ length }) => {
    end += length;
    return letters.slice(end - length, end);
  });
}

function randomBits(presses: string, words: number): number {
  const withFewerKeys = FEWER_KEYS_BITS + presses.length * Math.log2(new Set(presses).size);
  return Math.min(3 * presses.length, withFewerKeys) + WORD_END_BITS * words;
}

function guessesFor(problem: Problem, areJoined: boolean): Guess[] {
  const keypad = new Keypad(problem.language);
  const read = (runs: string[]) => (areJoined ? keypad.readJoined(runs.join('')) : keypad.readWords(runs));
  const runs = problem.measures.of(runsOf);
  const tried = firstRuns(runs, TRIED_PRESSES);
  const presses = tried.join('');
  let readings = read(tried);
  // Words can be fitted to any presses, so they count only if they are likelier than random presses of the same keys.
  const lead = randomBits(presses, areJoined ? 0 : tried.length) - (readings[0]?.bits ?? Number.POSITIVE_INFINITY);
  if (lead < MIN_LEAD_BITS && !problem.isNamed) return [];
  const bits = problem.isNamed ? 0 : Math.max(0, CLEAR_LEAD_BITS - lead);
  if (presses.length < runs.join('').length) readings = read(runs);
  const { cribs } = problem.hints;
  return readings
    .map(({ letters }) => cribs.reduce((text, crib) => withCrib(text, runs, crib), letters))
    .map((letters) => ({ key: t9KeyOf(cutLike(letters, runs)), bits, languages: [problem.language] }));
}

/** With the crib in the first place where its presses are, unless it is there already. */
function withCrib(letters: string, runs: readonly string[], crib: Crib): string {
  const { text } = crib;
  const [first, last] = startsBetween(crib, text.length, letters.length, 0);
  if (
    letters
      .slice(first, last + text.length)
      .toLowerCase()
      .includes(text)
  )
    return letters;
  const at = runs.join('').indexOf(pressesOf(text) ?? '?', first);
  return at < 0 || at > last ? letters : letters.slice(0, at) + text + letters.slice(at + text.length);
}

export const t9Solver: Solver = {
  name: 't9',
  ciphers: ['t9'],
  method: 'heuristic',
  reads: 'symbols',
  plan({ measures, language, isNamed }) {
    const presses = language.script === LATIN ? measures.of(runsOf).join('') : '';
    const isLikely = presses.length >= MIN_PRESSES && new Set(presses).size >= MIN_KEYS;
    return isLikely || (isNamed && presses !== '') ? once(5, -3) : [];
  },
  run(problem) {
    const runs = problem.measures.of(runsOf);
    const isLong = runs.join('').length > MAX_MEAN_LENGTH * runs.length;
    const mayBeJoined = isLong || runs.length === 1 || isInGroups(runs.join(' '));
    return [...(isLong ? [] : guessesFor(problem, false)), ...(mayBeJoined ? guessesFor(problem, true) : [])];
  },
};
