// The rail fence has few enough keys to try them all.

import { railfence } from '../../ciphers/transposition/railfence.js';
import type { Language } from '../../model/language.js';
import { overLayerSolver } from '../over-layer.js';
import { rate, shortlist } from '../shortlist.js';
import { type Attempt, type Guess, once, type Problem, type Solver } from '../solver.js';
import { guessesOf, SCORED_LENGTH } from './contest.js';
import { type FormChoice, formChoices, formOf, prepared, type SourceOf, spellingOf } from './forms.js';
import { fenceGrid, laneSources, range } from './grids.js';
import { likeliestLanguage, ODD, readLength, surpriseOf } from './planning.js';

const MAX_RAILS = 50;
const MAX_RAILS_WITH_OFFSET = 16;
/** Each key rearranges all of the text before a layer can be tried on it. */
const MAX_LENGTH_OVER_LAYER = 20_000;
/** From this many characters, the letter frequencies name a language that is close enough to choose the key by. */
const LONG_TEXT = 150;

export interface Fence extends Guess {
  key: string;
  rails: number;
  offset: number;
}

export function fencesFor(length: number, mostRails: number): Fence[] {
  const fences: Fence[] = [];
  for (let rails = 2; rails <= Math.min(mostRails, length - 1); rails++) {
    const offsets = rails > MAX_RAILS_WITH_OFFSET ? 1 : 2 * (rails - 1);
    for (let offset = 0; offset < offsets; offset++) {
      const bits = Math.log2((rails * (rails + 1)) / 2) + 1 + (offset === 0 ? 0 : Math.log2(offsets - 1));
      fences.push({ rails, offset, key: offset === 0 ? `${rails}` : `${rails},${offset}`, bits });
    }
  }
  return fences;
}

/** Gives the source of each place of the plaintext in turn, without work for the places that are never asked for. */
export function railSources(length: number, rails: number, offset: number): (place: number) => number {
  const period = 2 * (rails - 1);
  const railOf = (place: number): number => Math.min((place + offset) % period, period - ((place + offset) % period));
  const next = new Array<number>(rails + 1).fill(0);
  for (let phase = 0; phase < Math.min(period, length); phase++)
    next[railOf(phase) + 1] += Math.ceil((length - phase) / period);
  for (let rail = 1; rail < rails; rail++) next[rail] += next[rail - 1];
  return (place) => next[railOf(place)]++;
}

function languageOf(problem: Problem): Language | undefined {
  const known = problem.profile.scripts.find(({ script }) => problem.judge.languagesIn(script).length > 0);
  return known && likeliestLanguage(problem, known.script);
}

function plan(problem: Problem): Attempt[] {
  const language = languageOf(problem);
  const shown =
    language && (surpriseOf(problem, language) ?? surpriseOf(problem, problem.judge.languagesIn(language.script)[0]));
  if (shown === undefined && !problem.isNamed) return [];
  return once(
    4 + Math.min(problem.head.length, LONG_TEXT) / 15 + readLength(problem) / 2000,
    (shown ?? 0) >= ODD ? -2 : -8,
  );
}

/** Each key is rated in all languages at once. */
function searchShort(problem: Problem, choices: FormChoice[]): Guess[] {
  const forms = [...new Map(choices.map((choice) => [choice.moving, formOf(problem, choice)])).values()];
  const rated = forms.flatMap(({ count, suffix, choice }) =>
    fencesFor(count, MAX_RAILS)
      .filter(({ bits }) => problem.affords(bits + choice.bits))
      .map(({ key, bits }) => rate(problem, { key: key + suffix, bits: bits + choice.bits })),
  );
  return shortlist(problem, rated).map(({ key, bits }) => ({ key, bits }));
}

function searchLong(problem: Problem, choice: FormChoice, language: Language): Guess[] {
  const spelling = spellingOf(problem, choice, language);
  const { form } = spelling;
  const places = range(0, Math.min(form.count, SCORED_LENGTH) - 1);
  const candidates = fencesFor(form.count, MAX_RAILS).map(({ key, bits, rails, offset }) => {
    const rate = spelling.rate(places, railSources(form.count, rails, offset));
    const locate = (): SourceOf => laneSources(fenceGrid(form.count, rails, offset), range(0, rails - 1));
    return { cipher: railfence, settings: key, form, bits, rate, locate };
  });
  return guessesOf(problem, candidates, language);
}

function* run(problem: Problem): Generator<Guess[], undefined> {
  const { likely, unlikely } = formChoices(problem);
  const choices = [...likely, ...unlikely];
  const language = languageOf(problem);
  if (problem.whole.length < LONG_TEXT) yield searchShort(problem, choices);
  else if (language !== undefined)
    for (const choice of choices) {
      yield* prepared(problem, choice);
      yield searchLong(problem, choice, language);
    }
}

export const railfenceSolvers: readonly Solver[] = [
  { name: 'railfence', ciphers: ['railfence'], method: 'exhaustive', plan, run },
  overLayerSolver({
    cipher: 'railfence',
    keysFor: ({ whole }) =>
      whole.length > MAX_LENGTH_OVER_LAYER || !/[a-z]/i.test(whole) ? [] : fencesFor(whole.length, 8),
    keyCount: 150,
  }),
];
