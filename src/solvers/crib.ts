// Cribs: whether a reading holds them, and where they could lie in a ciphertext.

import { composed } from '../model/letters.js';
import type { Speller } from '../model/speller.js';
import { range } from '../numbers.js';
import type { Alphabet } from '../text/alphabet.js';

/** A fragment of the plaintext that the caller knows. */
export interface Crib {
  /** In lower case, without spaces. */
  text: string;
  typed: string;
  /** The number of letters and digits before it, or that none follows it but padding. Undefined for anywhere. */
  at?: number | 'end';
}

/** What it takes to fill a last group of five. */
export const GROUP_PADDING: number = 4;

/** So many ways to place one crib beside the others are looked at. */
const MOST_PAIRINGS = 20_000;

/** What the place of a crib is counted in. */
export const COUNTED: RegExp = /[\p{L}\p{N}]/u;

/** The form in which a crib and a reading are compared. */
export function cribForm(text: string): string {
  return composed(text).toLowerCase().replaceAll('ς', 'σ').replaceAll('’', "'").replace(/\s+/g, '');
}

/** Whether there are cribs, and a text has them all. Their places are left aside, since it may be only a sample. */
export function holdsCribs(text: string, cribs: readonly Crib[]): boolean {
  if (cribs.length === 0) return false;
  const form = cribForm(text);
  return cribs.every((crib) => form.includes(crib.text));
}

/** How many characters the cribs give. */
export function cribLength(cribs: readonly Crib[]): number {
  return cribs.reduce((sum, { text }) => sum + text.length, 0);
}

/** The first and last place, in a text of `total` letters, at which a crib of `length` letters could start. */
export function startsBetween(
  { at }: Pick<Crib, 'at'>,
  length: number,
  total: number,
  padding: number = GROUP_PADDING,
): [first: number, last: number] {
  const last = total - length;
  if (at === undefined) return [0, last];
  return at === 'end' ? [Math.max(0, last - padding), last] : [at, Math.min(at, last)];
}

export interface CribPlaces {
  /** The places of the crib's letters in the alphabet. */
  letters: number[];
  /** For each place where it could lie, the number of the ciphertext's letters before it. */
  starts: number[];
}

/** Where a crib could lie among so many symbols that each stand for a letter of `letters`, which are in lower case. */
export function placeAmongSymbols(crib: Crib, count: number, letters: string): CribPlaces {
  const places = [...crib.text].map((each) => letters.indexOf(each)).filter((index) => index >= 0);
  return { letters: places, starts: range(...startsBetween(crib, places.length, count)) };
}

/**
 * Where a crib could lie under a cipher that changes letters and nothing else: wherever letters meet letters, and all
 * else is equal.
 */
export function placeCrib(text: string, crib: Crib, alphabet: Alphabet): CribPlaces {
  const indicesIn = (form: string): number[] => form.split('').map((unit) => alphabet.indexOf(unit.charCodeAt(0)));
  const countIn = (form: string): number => form.split('').filter((unit) => COUNTED.test(unit)).length;
  const form = cribForm(text);
  const [ofText, ofCrib] = [indicesIn(form), indicesIn(crib.text)];
  const [first, last] = startsBetween(crib, countIn(crib.text), countIn(form));
  const fitsAt = (at: number): boolean =>
    ofCrib.every((index, i) => (index < 0 ? form[at + i] === crib.text[i] : ofText[at + i] >= 0));
  const starts: number[] = [];
  for (let at = 0, before = 0, counted = 0; at + crib.text.length <= form.length && counted <= last; at++) {
    if (counted >= first && fitsAt(at)) starts.push(before);
    if (ofText[at] >= 0) before++;
    if (COUNTED.test(form[at])) counted++;
  }
  return { letters: ofCrib.filter((index) => index >= 0), starts };
}

/**
 * What is known of a key for each way to place the cribs together. `extend` adds what one crib at one place gives away, or
 * finds that it contradicts the rest. The crib that fits the fewest places goes first. Another is left out if it would make
 * more than `most` ways, or none: it may lie beyond the part of the text that is looked at. Empty if no crib has a place.
 */
export function underCribs<Known>(
  known: Known,
  cribs: readonly CribPlaces[],
  extend: (known: Known, letters: readonly number[], start: number) => Known | undefined,
  most: number,
): Known[] {
  const waysOf = (before: Known, { letters, starts }: CribPlaces): Known[] =>
    starts.map((start) => extend(before, letters, start)).filter((way) => way !== undefined);
  const [first, ...others] = cribs
    .map((crib) => ({ crib, ways: crib.letters.length > 0 ? waysOf(known, crib) : [] }))
    .filter(({ ways }) => ways.length > 0)
    .sort((a, b) => a.ways.length - b.ways.length);
  let ways = first?.ways ?? [];
  for (const other of others) {
    if (ways.length * other.ways.length > MOST_PAIRINGS) continue;
    const joint = ways.flatMap((way) => waysOf(way, other.crib));
    if (joint.length > 0 && joint.length <= Math.max(most, ways.length)) ways = joint;
  }
  return ways;
}

/** In bits: what a reading gains by its likeness to the cribs. It is given as so many of a language's symbols, without breaks. */
export type CribReward = (symbols: Uint8Array, length: number) => number;

/** For each letter of a crib that a reading has right, at the place where it has most. */
const REWARD_BITS = 2;

export function cribReward(speller: Speller, cribs: readonly Crib[]): CribReward {
  const spelt = cribs.map(({ text }) => Array.from(text, (letter) => speller.symbolOf(letter)).filter(Boolean));
  return (symbols, length) => {
    let bits = 0;
    for (const [i, letters] of spelt.entries()) {
      const [first, last] = startsBetween(cribs[i], letters.length, length);
      let most = 0;
      for (let start = first; start <= last; start++) {
        let alike = 0;
        for (let at = 0; at < letters.length; at++) if (symbols[start + at] === letters[at]) alike++;
        most = Math.max(most, alike);
      }
      bits += REWARD_BITS * most;
    }
    return bits;
  };
}
