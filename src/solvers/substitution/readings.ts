// What the solvers of substitutions share: known letters going in, and distinct readings coming out.

import { FREE } from '../../kernel/search.js';
import { byBits } from '../../numbers.js';
import { type CribPlaces, underCribs } from '../crib.js';
import type { SymbolKey } from '../monoalphabetic.js';
import type { Problem } from '../solver.js';

/** A letter is uncertain when the best key's value for it has less than this probability. */
export const CERTAINTY: number = 0.9;
/** A rival that changes no more than this share of the text is the same reading, with an uncertain letter. */
export const SAME_READING: number = 0.03;
const RIVALS = 12;
/** A crib that fits more places than this says too little to try each. */
export const CRIB_PLACES: number = 60;

/** A free key takes in any cipher before it that changes symbols one by one, so it is not searched after one. */
export function followsChange({ after, catalogue }: Problem): boolean {
  return after
    .map((name) => catalogue.get(name))
    .some(({ kind, keeps }) => kind === 'cipher' && keeps !== 'characters');
}

/** Gives a symbol its letter, unless that contradicts what is known. */
export function fix(known: Uint8Array, symbol: number, letter: number, isHomophonic: boolean = false): boolean {
  if (symbol < 0 || letter < 0) return false;
  if (known[symbol] !== letter && (known[symbol] !== FREE || (!isHomophonic && known.includes(letter)))) return false;
  known[symbol] = letter;
  return true;
}

/** What is known for each way in which the cribs' letters fit the symbols, which hold no breaks. */
export function withCribs(
  known: Uint8Array,
  symbols: ArrayLike<number>,
  cribs: readonly CribPlaces[],
  isHomophonic: boolean = false,
): Uint8Array[] {
  const extend = (before: Uint8Array, letters: readonly number[], start: number): Uint8Array | undefined => {
    const more = before.slice();
    return letters.every((letter, i) => fix(more, symbols[start + i] ?? -1, letter, isHomophonic)) ? more : undefined;
  };
  return underCribs(known, cribs, extend, CRIB_PLACES);
}

export interface Reading extends SymbolKey {
  /** The symbols whose letter is in doubt. */
  doubtful: number[];
}

/** The keys that give really different texts, best first. `occurrences` counts each symbol. */
export function readingsOf<Found extends SymbolKey>(
  keys: readonly Found[],
  occurrences: Int32Array,
): (Found & Reading)[] {
  const present = [...occurrences.keys()].filter((symbol) => occurrences[symbol] > 0);
  const length = occurrences.reduce((sum, count) => sum + count, 0);
  const distinct = new Map<string, Found>();
  for (const found of keys.toSorted(byBits)) {
    const name = present.map((symbol) => found.key[symbol]).join();
    if (!distinct.has(name)) distinct.set(name, found);
  }
  const rivals = [...distinct.values()];
  const weightOf = (some: Found[]): number => some.reduce((sum, { bits }) => sum + 2 ** (rivals[0].bits - bits), 0);
  const total = weightOf(rivals);
  const readings: Found[] = [];
  for (const rival of rivals) {
    const isNew = ({ key }: Found): boolean =>
      present.reduce((sum, symbol) => sum + (key[symbol] === rival.key[symbol] ? 0 : occurrences[symbol]), 0) >
      SAME_READING * length;
    if (readings.length < RIVALS && readings.every(isNew)) readings.push(rival);
  }
  return readings.map((found) => ({
    ...found,
    doubtful: present.filter(
      (symbol) => weightOf(rivals.filter(({ key }) => key[symbol] === found.key[symbol])) < CERTAINTY * total,
    ),
  }));
}
