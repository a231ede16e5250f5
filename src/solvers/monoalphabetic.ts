// Finds the letter that each symbol of a text stands for. Annealing on quadgrams and a search by word patterns both
// propose keys; the word model then climbs.

import { COST_PER_BIT, FREE, MAX_SYMBOLS } from '../kernel/search.js';
import type { Language } from '../model/language.js';
import { A_TO_Z } from '../model/letters.js';
import { restarts } from '../optimise/anneal.js';
import type { Candidate } from '../optimise/candidate.js';
import { Climber, type Moves } from '../optimise/climb.js';
import { type Annealer, BREAK, Cryptogram, occurrencesIn } from './cryptogram.js';
import { matchWords } from './word-patterns.js';

export { BREAK };

export interface MonoalphabeticSearch {
  language: Language;
  seed: number;
  /** 1 is a thorough search; 0.2 still reads most texts of 200 letters. */
  effort: number;
  /** What a symbol may stand for, each at most once. A–Z by default. Digits and signs are read as dear word breaks. */
  letters?: string;
  /** For each symbol: the index of its letter, or FREE. */
  known?: ArrayLike<number>;
  /** No key is returned whose quadgrams cost this many bits over the whole text, which saves the time of the words. */
  limitBits?: number;
}

export interface SymbolKey {
  /** A permutation: for each symbol, the index of its letter. Symbols that do not occur have the letters left over. */
  key: Uint8Array;
  /** The cost of the plaintext under the word model. For a long text it is scaled up from an excerpt. */
  bits: number;
}

const ANNEALING_STEPS = 7000;
const RESTARTS = 20;
/** Above this many symbols, annealing alone is enough. */
const LONG_TEXT = 400;
const ANNEALED_LENGTH = 600;
/** An excerpt shows each symbol this often, with so many symbols on either side. */
const SHOWINGS = 6;
const CONTEXT = 12;
/** For each round of the search by word patterns: how much it shuns words with new symbols. */
const CAUTIONS = [1.3, 0.8, 2, 1];

/** The first `length` symbols of a text, and then the surroundings of the symbols that are rare in those. */
export function excerptOf(symbols: Int32Array, size: number, length: number): Int32Array {
  const pieces = [...symbols.subarray(0, length)];
  const seen = occurrencesIn(pieces, size);
  const isSpaced = pieces.includes(BREAK);
  const widen = (from: number, step: number): number => {
    let at = from;
    while (isSpaced && symbols[at] >= 0 && Math.abs(at - from) < CONTEXT) at += step;
    return at;
  };
  for (let at = length, taken = length; at < symbols.length && pieces.length < MAX_SYMBOLS; at++) {
    if (symbols[at] < 0 || seen[symbols[at]] >= SHOWINGS) continue;
    const end = widen(at + CONTEXT, 1);
    for (const symbol of symbols.subarray(Math.max(taken, widen(at - CONTEXT, -1)), end)) {
      pieces.push(symbol);
      if (symbol >= 0) seen[symbol]++;
    }
    taken = end;
    at = end - 1;
  }
  return Int32Array.from(pieces.slice(0, MAX_SYMBOLS));
}

/** Drops breaks at the start and after other breaks, and ends a text that has any with one, as the models expect. */
export function tidyBreaks(symbols: ArrayLike<number>): Int32Array {
  const tidy = Int32Array.from(symbols).filter((symbol, i) => symbol !== BREAK || (symbols[i - 1] ?? BREAK) !== BREAK);
  if (!tidy.includes(BREAK) || tidy.at(-1) === BREAK) return tidy;
  const ended = new Int32Array(tidy.length + 1).fill(BREAK);
  ended.set(tidy);
  return ended;
}

function restart(anneal: Annealer, length: number, most: number): Candidate[] {
  const hot = 1.5 + length / 45;
  return restarts(
    () => anneal(ANNEALING_STEPS, hot, 0.35 * hot),
    ({ cost }) => cost,
    8,
    most,
  );
}

function swapsOf(known: Uint8Array, present: number[]): Moves {
  const free = [...known.keys()].filter((symbol) => known[symbol] === FREE);
  const swaps = free
    .filter((a) => present.includes(a))
    .flatMap((a) => free.filter((b) => b > a || !present.includes(b)).map((b) => [a, b]));
  return (key, visit) => {
    for (const [a, b] of swaps) {
      const [ofA, ofB] = [key[a], key[b]];
      key[a] = ofB;
      key[b] = ofA;
      visit();
      key[a] = ofA;
      key[b] = ofB;
    }
  };
}

/**
 * The best key and its close rivals, best first. Symbols are numbers from 0, below the number of letters, with BREAK
 * between words if those are known. It takes over the scratch memory of the language's kernel.
 */
export function solveMonoalphabetic(symbols: ArrayLike<number>, search: MonoalphabeticSearch): SymbolKey[] {
  const { language, seed, effort, letters = A_TO_Z, limitBits = Number.POSITIVE_INFINITY } = search;
  const size = [...letters].length;
  const whole = tidyBreaks(symbols);
  if (whole.length === 0 || whole.some((symbol) => symbol >= size)) return [];
  const known = Uint8Array.from({ length: size }, (_, symbol) => search.known?.[symbol] ?? FREE);
  const text = new Cryptogram(excerptOf(whole, size, 1.5 * ANNEALED_LENGTH), size, language, letters);
  const bitsPerCost = whole.length / text.symbols.length / COST_PER_BIT;
  const present = [...known.keys()].filter((symbol) => text.occurrences[symbol] > 0);
  const climber = new Climber(text, present, swapsOf(known, present));
  const length = Math.min(text.symbols.length, ANNEALED_LENGTH);
  const anneal = text.annealer(known, length);
  const isLong = text.occurrences.reduce((sum, count) => sum + count) > LONG_TEXT;
  const hasWords = !text.style.isJoined && !isLong;
  const share = Math.min(1, effort);
  const rounds = Math.ceil(effort * (isLong || hasWords ? 2 : 8));
  text.kernel.run.seed(seed);
  for (let round = 0, unchanged = 0; round < rounds && unchanged < 2 * Math.sqrt(effort); round++) {
    const before = climber.bestCost;
    const annealed = restart(anneal, length, Math.ceil(RESTARTS * share)).map(({ key }) => key);
    const isHopeful = text.gramsCost(annealed[0]) * bitsPerCost < limitBits;
    if (isHopeful) climber.climbFrom(annealed, isLong ? 1 : Math.ceil(3 * share));
    if (hasWords && round < CAUTIONS.length && (isHopeful || share === 1)) {
      const keys = matchWords(text, known, CAUTIONS[round], 2000 * effort, Math.ceil(100 * share));
      climber.climbFrom(keys, Math.ceil(3 * share));
    }
    unchanged = climber.bestCost === before ? unchanged + 1 : 0;
  }
  return climber.rivals().map(({ key, cost }) => ({ key, bits: cost * bitsPerCost }));
}
