// Finds a keyword: a narrow beam passes over every period, and a wide one refines the few that show promise.

import { COST_PER_BIT, FREE } from '../../kernel/search.js';
import { byBits, range } from '../../numbers.js';
import { byCost } from '../../optimise/candidate.js';
import { Climber } from '../../optimise/climb.js';
import type { Counted } from '../../stats/periods.js';
import { type CribPlaces, cribLength, placeCrib, underCribs } from '../crib.js';
import type { Guess, Problem } from '../solver.js';
import { KeyedText } from './keyed-text.js';
import type { Spelling } from './spelling.js';
import { shapeBits, type Tableau } from './tableaux.js';

// Depth is the number of letters of text for each letter of the key.
/** With less, any reading can be had. */
const MIN_DEPTH = 2.4;
/** With this much, the first keyword of a narrow beam is right; more text is not read. */
const EASY_DEPTH = 14;
/** Between these, the words of the dictionary are tried as well. */
const WORD_DEPTHS = { least: 1.3, most: 4.5 };
const WORD_LENGTHS = { least: 3, most: 16 };
/** Of the beam: in a first pass, and in refining. */
const WIDTHS = { hasty: 6, longKey: 12, first: 40, refineHasty: 100, overfitted: 300, refine: 1000 };
const WORDS_WEIGHED = 60;
/** The least that a word of the dictionary is taken to cost. */
const COMMON_WORD_BITS = 12;
const BEHIND_BEST_BITS = 40;
/** The share of a wide beam's keys that are weighed by their words. */
const WEIGHED_SHARE = 0.3;
/** A climb from a longer key would take longer than the search, and the beam has left it little to mend. */
const MAX_CLIMBED_PERIOD = 40;
const RIVALS = 8;
/** So many ways to place several cribs together are tried. */
const CRIB_PLACINGS = 200;
// On texts of 2.6 to 6 letters for each key letter, the right period was at most 36 bits behind random letters after a first pass,
// and ahead of them after a wide beam. Noise was then 25 bits behind, or more.
const MAX_HOPE_BITS = 55;
const CLIMB_HOPE_BITS = 20;
/** A reading that is this far behind has no bearing on the confidence, even in a language that suits it better. */
const RIVAL_BITS = 25;

/** One way to read a text: all that is fixed before its keyword is searched for. */
export interface Layout {
  spelling: Spelling;
  tableau: Tableau;
  counted: Counted;
  period: number;
  /** The cost of naming the alphabet. */
  alphabetBits: number;
  /** The values that a crib gives away. */
  known?: number[];
}

export interface Rated extends Layout {
  /** What the best key found and its plaintext cost by quadgrams. */
  bits: number;
}

function depthOf({ counted, period }: Pick<Layout, 'counted' | 'period'>): number {
  return counted.letters.length / period;
}

function open({ spelling, tableau, counted, period, known }: Layout): KeyedText {
  const text = new KeyedText(spelling, tableau, counted, period);
  if (known !== undefined) text.setKnown(known);
  return text;
}

function beamSearch(text: KeyedText, layout: Layout, width: number, most: number): Uint8Array[] {
  const { length } = layout.spelling.values;
  return text.beamSearch(Math.min(length, Math.ceil((length * EASY_DEPTH) / depthOf(layout)) + 40), width, most);
}

/** With a keyword of random letters. */
export function keyBits({ tableau, counted, period, alphabetBits }: Omit<Layout, 'spelling'>): number {
  return alphabetBits + (tableau.bits ?? 0) + shapeBits(counted, period) + period * Math.log2(tableau.values);
}

export function firstPass(layout: Layout, width: number, text: KeyedText = open(layout)): Rated {
  const cost = text.gramsCost(beamSearch(text, layout, width, 1)[0]);
  return { ...layout, bits: cost / COST_PER_BIT + layout.spelling.style.bits + keyBits(layout) };
}

/** For each way to place the cribs, the values that they would give away. */
function keysFromCribs(
  { tableau, counted, period }: Layout,
  { wheel, cells }: KeyedText,
  cribs: CribPlaces[],
): number[][] {
  const extend = (before: number[], letters: readonly number[], start: number): number[] | undefined => {
    const known = [...before];
    for (const [i, letter] of letters.entries()) {
      if (start + i >= cells.length) return undefined;
      const slot = counted.positions[start + i] % period;
      const value = wheel.indexOf(letter, cells[start + i]) - cells[start + i];
      if (value < 0 || value >= tableau.values || (known[slot] !== FREE && known[slot] !== value)) return undefined;
      known[slot] = value;
    }
    return known;
  };
  return underCribs(new Array<number>(period).fill(FREE), cribs, extend, CRIB_PLACINGS);
}

interface Refined {
  guesses: Guess[];
  /** What the best of them costs with its plaintext, by the words. */
  bits: number;
}

/** Weighs the keys by their words, climbs from the best `starts`, and names those that come near the `budget`. */
function bestOf(layout: Layout, text: KeyedText, keys: Uint8Array[], starts: number, budget: number): Refined {
  const { spelling, tableau, counted, period, known, alphabetBits } = layout;
  const slots = range(0, period - 1);
  const free = slots.filter((slot) => (known?.[slot] ?? FREE) === FREE);
  const climber = new Climber(text, slots, (key, visit) => {
    for (const slot of free) {
      for (let turn = 1; turn <= tableau.values; turn++) {
        key[slot] = (key[slot] + 1) % tableau.values;
        if (turn < tableau.values) visit();
      }
    }
  });
  const bitsOf = (cost: number): number => cost / COST_PER_BIT + spelling.style.bits;
  const weighed = keys.map((key) => ({ key, cost: climber.weigh(key) })).sort(byCost);
  if (starts > 0 && bitsOf(climber.bestCost) + keyBits(layout) < budget + CLIMB_HOPE_BITS)
    climber.climbFrom(
      weighed.slice(0, 4 * starts).map(({ key }) => key),
      starts,
    );
  const rivals = climber.rivals().slice(0, RIVALS);
  const guesses = rivals.map(({ key }) => {
    const guess = tableau.guessOf(key, counted, spelling.language);
    return { cipher: tableau.cipher, ...guess, bits: guess.bits + alphabetBits };
  });
  const totals = guesses.map(({ bits }, i) => bits + bitsOf(rivals[i].cost));
  return { guesses: guesses.filter((_, i) => totals[i] < budget + RIVAL_BITS), bits: Math.min(...totals) };
}

export function refine(layout: Layout, width: number, budget: number): Refined {
  const text = open(layout);
  const depth = depthOf(layout);
  const isEasy = depth >= EASY_DEPTH;
  const isShort = layout.period <= MAX_CLIMBED_PERIOD;
  const keys = isEasy
    ? beamSearch(text, layout, 64, 8)
    : beamSearch(text, layout, width, (isShort ? WEIGHED_SHARE : 0.05) * width);
  // A long text leaves a climb nothing to do, and makes it slow.
  return bestOf(layout, text, keys, !isShort || depth >= 2 * EASY_DEPTH ? 0 : isEasy ? 1 : 2, budget);
}

/** Whether a keyword of random letters could be found, and could win. */
export function isSearchable(layout: Omit<Layout, 'spelling'>, problem: Problem): boolean {
  const { period } = layout;
  const isDeepEnough = period === 1 || depthOf(layout) + cribLength(problem.hints.cribs) / period >= MIN_DEPTH;
  return isDeepEnough && problem.affords(keyBits(layout));
}

export function couldBeWord(layout: Omit<Layout, 'spelling'>, problem: Problem): boolean {
  const { tableau, counted, period } = layout;
  const isWithin = (value: number, { least, most }: typeof WORD_DEPTHS): boolean => value >= least && value <= most;
  return (
    problem.isThorough &&
    tableau.letterValues !== undefined &&
    isWithin(period, WORD_LENGTHS) &&
    isWithin(depthOf(layout), WORD_DEPTHS) &&
    problem.affords((tableau.bits ?? 0) + shapeBits(counted, period) + COMMON_WORD_BITS)
  );
}

/** Spaces that mean nothing are a long shot, so such a layout gets the least effort until it shows promise. */
const isLongShot = ({ spelling }: Layout, problem: Problem): boolean => spelling.style === problem.spaceless;

function* rateAll(layouts: Layout[], problem: Problem): Generator<Guess[], Rated[]> {
  const { cribs, effort } = problem.hints;
  const places = new Map<Spelling, CribPlaces[]>();
  const rated: Rated[] = [];
  for (const [i, layout] of layouts.filter((each) => isSearchable(each, problem)).entries()) {
    const { spelling } = layout;
    const text = open(layout);
    const isEasy = depthOf(layout) >= EASY_DEPTH;
    const isHasty = isEasy || !problem.isThorough || isLongShot(layout, problem);
    const width = isHasty ? WIDTHS.hasty : layout.period > WORD_LENGTHS.most ? WIDTHS.longKey : WIDTHS.first;
    rated.push(firstPass(layout, width * effort, text));
    if (cribs.length > 0 && !isEasy) {
      if (!places.has(spelling))
        places.set(
          spelling,
          cribs.map((crib) => placeCrib(problem.head, crib, spelling.alphabet)),
        );
      const cribbed = keysFromCribs(layout, text, places.get(spelling) as CribPlaces[]).map((known) => {
        text.setKnown(known);
        return firstPass({ ...layout, known }, 3 * effort, text);
      });
      rated.push(...cribbed.sort(byBits).slice(0, 2));
    }
    if (i % 16 === 15 || cribs.length > 0 || effort > 1) yield [];
  }
  return rated.sort(byBits);
}

/** How much a wide beam and the words may still take off the cost of a first pass. */
function hopeOf({ counted, period }: Layout, { isThorough }: Problem): number {
  return isThorough ? Math.min(15 + Math.min(0.6 * counted.letters.length, 6 * period), MAX_HOPE_BITS) : 0;
}

/** `scale` is how many times longer the layouts' text is than the sample, which the budget is for. */
export function* searchKeywords(layouts: Layout[], problem: Problem, scale: number = 1): Generator<Guess[], undefined> {
  const { isThorough } = problem;
  const { effort, cribs } = problem.hints;
  const rated = yield* rateAll(layouts, problem);
  const count = Math.ceil((isThorough ? 6 : 1) * Math.sqrt(effort));
  const cribbed = rated.filter(({ known }) => known !== undefined).slice(0, count);
  let budget = scale * problem.budget;
  // A long key that fits nearly as well as the budget is what noise gives, so it gets less of the effort.
  const isOverfitted = ({ period, bits, known }: Rated): boolean =>
    period > WORD_LENGTHS.most && bits > budget && !known;
  const likeliest = rated.slice(0, count).filter((layout, rank) => !isOverfitted(layout) || rank < count / 2);
  for (const layout of new Set([...cribbed, ...likeliest])) {
    const limit = Math.min(rated[0].bits + BEHIND_BEST_BITS, budget + hopeOf(layout, problem));
    if (layout.known === undefined && layout.bits > limit) continue;
    const width = !isThorough ? WIDTHS.refineHasty : isOverfitted(layout) ? WIDTHS.overfitted : WIDTHS.refine;
    const { guesses, bits } = refine(layout, width * effort, layout.known ? Number.POSITIVE_INFINITY : budget);
    // A reading that lacks the crib will be ruled out, so it sets no bar.
    if (cribs.length === 0) budget = Math.min(budget, bits);
    yield guesses;
  }
  for (const layout of layouts) {
    if (!couldBeWord(layout, problem) || isLongShot(layout, problem)) continue;
    const text = open(layout);
    yield bestOf(layout, text, text.dictionarySearch(WORDS_WEIGHED), 0, budget).guesses;
  }
  return undefined;
}
