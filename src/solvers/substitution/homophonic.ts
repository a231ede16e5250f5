// A substitution in which a letter may have several symbols. Annealing is restarted, job after job, until a key reads.

import { COST_PER_BIT, FREE } from '../../kernel/search.js';
import { byCost } from '../../optimise/candidate.js';
import { settle } from '../../optimise/climb.js';
import { entropyBits } from '../../stats/letters.js';
import { thenMoved } from '../chains/repeats.js';
import { Cryptogram } from '../cryptogram.js';
import { excerptOf, tidyBreaks } from '../monoalphabetic.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { couldBeSymbols, type Layout, layoutsOf, SymbolText, settingSurprise } from './layouts.js';
import { movedLayoutsOf } from './moved.js';
import { notationsOf, repeatEvidence } from './notations.js';
import { CERTAINTY } from './readings.js';

interface Settings extends Layout {
  seed: number;
  /** The crib is tried in its places from this one on, a few in each job. */
  firstCribPlace?: number;
}

/** In bits for each occurrence of the average symbol: the best of those tried at 300 to 1,500 letters. */
const TEMPERATURE = { hot: 0.75, cold: 0.38 };
/** The temperature at which a key freezes differs from text to text, so the jobs take these multiples in turn. */
const WARMTHS = [1, 0.82, 1.18];
const STEPS_PER_SYMBOL = 3500;
const STEPS_PER_JOB = 600_000;
const CRIB_PLACES_PER_JOB = 24;
const JOB_WORK = 70;
/** For a text whose repeats speak for a language. The more they speak against one, the fewer are planned. */
const JOBS = { thorough: 24, other: 6 };
/** The repeats move so many of them up the queue. Now and then one job misses a text that the next one reads. */
const BACKED_JOBS = { thorough: 2, other: 1 };
/** Past this many occurrences of the average symbol, more text only slows the search. */
const ENOUGH_OCCURRENCES = 14;
const MOST_LETTERS = 3000;
/** With fewer occurrences of the average symbol, wrong keys read as well as the right one. */
const FEWEST_OCCURRENCES = { spaced: 2.5, joined: 4 };
/** The word model reconsiders the symbols that are no commoner than this, among the letters that quadgrams put close. */
const RARE_COUNT = 10;
const CLOSE_COST = 22 * COST_PER_BIT;
const CLOSE_LETTERS = 3;

function plan(problem: Problem): Attempt<Settings>[] {
  const { measures, language, isThorough, isNamed, hints, after } = problem;
  if (!couldBeSymbols(problem) || (after.length > 0 && !isThorough)) return [];
  const isAlone = isNamed && !problem.allows('symbols');
  const depth = isThorough && after.length === 0 ? 'thorough' : 'other';
  // A few symbols beyond the alphabet are likelier to be signs or a null than homophones.
  const hasFewBeyond = (distinct: number): boolean => distinct < language.header.symbols.length + 6;
  return measures.of(notationsOf).flatMap((notation, place) => {
    if (!isAlone && (notation.isLettered || notation.names.length < language.header.symbols.length)) return [];
    const moved = hasFewBeyond(notation.names.length) ? [] : movedLayoutsOf(problem, notation, place);
    const layouts = [...layoutsOf(notation, place), ...moved];
    return layouts.flatMap(({ layout, surprise: layoutSurprise }) => {
      const { joined, symbols, occurrences, distinct } = new SymbolText(problem, layout);
      const fewest = FEWEST_OCCURRENCES[symbols.length > joined.length ? 'spaced' : 'joined'];
      const isHelped = isAlone || hints.cribs.length > 0 || hints.pins !== undefined;
      if (joined.length < (isHelped ? 1 : fewest) * distinct) return [];
      // Homophones level the frequencies, so a null stands out by its own.
      const nulls = layout.odd?.plain === '' ? notation.occurrences[layout.odd.symbol] : undefined;
      if (nulls !== undefined && nulls < 1.4 * Math.max(...occurrences)) return [];
      const evidence = Math.max(isAlone ? -3 : -20, Math.min(9, repeatEvidence(joined, occurrences)));
      const shapeSurprise = hasFewBeyond(distinct) ? 1 : -4;
      const setting = settingSurprise(problem);
      const surprise = notation.surprise + (nulls === undefined ? layoutSurprise : 1) + shapeSurprise + setting;
      // Repeats speak for some language, not for this one. Once its first jobs have failed, each of the others should get its turn.
      const backed = setting > 0 ? 0 : BACKED_JOBS[depth];
      const evidenceFor = (seed: number): number => (seed < backed ? evidence : Math.min(0, evidence));
      const share = isAlone ? 1 : Math.min(1, 2 ** (0.7 * evidence));
      const jobs = Math.round(share * JOBS[depth] * hints.effort);
      const attempts = Array.from(
        { length: jobs },
        (_, seed): Attempt<Settings> => ({
          surprise: surprise - evidenceFor(seed) + 2.5 * Math.log2(1 + seed),
          work: JOB_WORK,
          settings: { ...layout, seed },
        }),
      );
      if (hints.cribs.length > 0 && isThorough)
        attempts.push({
          surprise: surprise - evidence + 1,
          work: JOB_WORK,
          settings: { ...layout, seed: 0, firstCribPlace: 0 },
        });
      return attempts;
    });
  });
}

/** Gives each rare symbol the letter that makes the best words. Returns the symbols that have a close second. */
function polish(text: Cryptogram, key: Uint8Array, known: Uint8Array): number[] {
  const rare = [...key.keys()].filter(
    (symbol) => known[symbol] === FREE && text.occurrences[symbol] > 0 && text.occurrences[symbol] <= RARE_COUNT,
  );
  const doubtful = new Set<number>();
  settle(rare, (symbol) => {
    const before = key[symbol];
    const costsBy = (costOf: () => number, letters: number[]): { letter: number; cost: number }[] =>
      letters
        .map((letter) => {
          key[symbol] = letter;
          return { letter, cost: costOf() };
        })
        .sort(byCost);
    const around = text.around(symbol);
    const byGrams = costsBy(() => around.gramsCost(key), [...text.plainLetters.keys()]);
    const close = byGrams.slice(0, CLOSE_LETTERS).filter(({ cost }) => cost < byGrams[0].cost + CLOSE_COST);
    const letters = [...new Set([before, ...close.map(({ letter }) => letter)])];
    const byWords = costsBy(() => (letters.length > 1 ? around.wordsCost(key) : 0), letters);
    key[symbol] = byWords[0].letter;
    const total = byWords.reduce((sum, { cost }) => sum + 2 ** ((byWords[0].cost - cost) / COST_PER_BIT), 0);
    if (1 / total < CERTAINTY) doubtful.add(symbol);
    else doubtful.delete(symbol);
    return key[symbol] !== before;
  });
  return [...doubtful];
}

/** The cost of saying which symbol stood for each letter: all of a letter's are equally likely, or their shares are learnt. */
function choiceBits(key: Uint8Array, occurrences: Int32Array): number {
  let [even, learnt] = [0, 0];
  for (const letter of new Set(key)) {
    const counts = occurrences.filter((count, symbol) => count > 0 && key[symbol] === letter);
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total === 0) continue;
    even += total * Math.log2(counts.length);
    learnt += 0.5 * (counts.length - 1) * Math.log2(total) + entropyBits(counts);
  }
  return 1 + Math.min(even, learnt);
}

/** A text still reads well with one letter dropped, so the reading in which a null is a letter must compete. */
function withoutNull(problem: Problem, layout: Layout, found: Uint8Array, pinned: Uint8Array, keyBits: number): Guess {
  const { language } = problem;
  const letters = language.header.symbols;
  const whole = new SymbolText(problem, { ...layout, odd: undefined });
  const symbols = excerptOf(tidyBreaks(whole.symbols), found.length, MOST_LETTERS);
  const text = new Cryptogram(symbols, found.length, language, letters, true);
  const [{ key }] = Array.from(letters, (_, letter) => found.with(layout.odd?.symbol as number, letter))
    .map((key) => ({ key, cost: text.wordsCost(key) }))
    .sort(byCost);
  const doubtful = polish(text, key, pinned);
  return whole.guess(key, letters, keyBits + Math.log2(letters.length), choiceBits(key, whole.occurrences), doubtful);
}

function* run(problem: Problem, settings: Settings): Generator<Guess[], Attempt<Settings>[] | undefined> {
  const { language, isNamed } = problem;
  const { seed, firstCribPlace } = settings;
  const whole = new SymbolText(problem, settings);
  const letters = language.header.symbols;
  const size = whole.notation.names.length;
  const pinned = whole.pinned(letters, size, true);
  if (pinned === undefined) return;
  const places = firstCribPlace === undefined ? [] : whole.cribbed(pinned, letters, true).slice(firstCribPlace);
  const restarts = Math.max(1, Math.round(STEPS_PER_JOB / (STEPS_PER_SYMBOL * size)));
  const starts = firstCribPlace === undefined ? Array(restarts).fill(pinned) : places.slice(0, CRIB_PLACES_PER_JOB);
  if (starts.length === 0) return;

  const symbols = excerptOf(tidyBreaks(whole.symbols), size, MOST_LETTERS);
  const text = new Cryptogram(symbols, size, language, letters, true);
  const length = Math.min(symbols.length, Math.max(700, ENOUGH_OCCURRENCES * size));
  const heat = (WARMTHS[seed % WARMTHS.length] * length) / whole.distinct;
  text.kernel.run.seed(seed);
  const steps = Math.round(STEPS_PER_JOB / starts.length);
  const annealers = new Map([...new Set<Uint8Array>(starts)].map((known) => [known, text.annealer(known, length)]));
  const [{ key }] = starts
    .flatMap((known) => annealers.get(known)?.(steps, TEMPERATURE.hot * heat, TEMPERATURE.cold * heat) ?? [])
    .sort(byCost);

  const keyBits =
    Math.log2(letters.length) *
    pinned.filter((letter, symbol) => letter === FREE && whole.occurrences[symbol] > 0).length;
  const bitsOf = (cost: number): number => (cost / COST_PER_BIT) * (whole.symbols.length / symbols.length);
  // Annealing makes something of any symbols. A key is worth more time only if it repays a good part of itself.
  if (isNamed || bitsOf(text.wordsCost(key)) + keyBits / 2 < whole.noiseBits) {
    const doubtful = polish(text, key, pinned);
    const guess = whole.guess(key, letters, keyBits, choiceBits(key, whole.occurrences), doubtful);
    yield [settings.sources ? { ...guess, next: thenMoved(false) } : guess];
    if (settings.odd?.plain === '') yield [withoutNull(problem, settings, key, pinned, keyBits)];
  }
  if (places.length <= CRIB_PLACES_PER_JOB) return;
  return [
    {
      surprise: -2,
      work: JOB_WORK,
      settings: { ...settings, firstCribPlace: (firstCribPlace ?? 0) + CRIB_PLACES_PER_JOB },
    },
  ];
}

export const homophonicSolver: Solver<Settings> = {
  name: 'homophonic',
  ciphers: ['homophonic'],
  method: 'heuristic',
  reads: 'symbols',
  // The signs of code and markup pass for homophones, and so do the sums of a Nihilist key whose letters are close.
  // The ciphers whose homophones follow a rule are read with fewer slips by their own solvers.
  imitates: ['substitution', 'nihilist', 'acahomophonic', 'checkerboard', 'grandpre'],
  plan,
  run,
};
