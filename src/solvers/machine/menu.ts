// Cribs, as the bombe takes them.
import { LETTERS } from '../../ciphers/machine/parts.js';
import { upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { placeCrib, underCribs } from '../crib.js';
import type { Problem } from '../solver.js';

export const UNKNOWN: number = 255;

/** A plain letter and the cipher letter at its place, in either order. */
export interface Link {
  from: number;
  to: number;
  place: number;
}

/** The links that hang together, in an order in which each starts from a letter that has come before. */
export interface Menu {
  links: Link[];
  letters: number;
}

/** For each letter of the text, the plain one that the cribs give it, or `UNKNOWN`. */
export type Cribbed = Uint8Array;

export interface Placings {
  /** What the cribs give that have only one place. */
  sure: Cribbed;
  /** Each way to place them all. */
  ways: Cribbed[];
}

const MOST_WAYS = 500;

/** `text` has the first letters of the ciphertext. No letter is ever enciphered as itself, which rules out many places. */
export function placingsOf(text: Uint8Array, { measures, hints }: Problem): Placings {
  const withCrib = (cribbed: Cribbed, letters: readonly number[], start: number): Cribbed | undefined => {
    const fits = (letter: number, i: number): boolean =>
      text[start + i] !== letter && [UNKNOWN, letter].includes(cribbed[start + i]);
    if (!letters.every(fits)) return undefined;
    const result = cribbed.slice();
    result.set(letters, start);
    return result;
  };
  const none = new Uint8Array(text.length).fill(UNKNOWN);
  const cribs = hints.cribs.map((crib) => placeCrib(measures.text, crib, resolveAlphabet()));
  const placed = cribs.filter(({ starts }) => starts.length === 1);
  const [sure = none] = underCribs<Cribbed>(none, placed, withCrib, 1);
  return { sure, ways: underCribs<Cribbed>(none, cribs, withCrib, MOST_WAYS).slice(0, MOST_WAYS) };
}

/** More links than this rule out nothing more, and make it likelier that the left wheel steps among them. */
const MAX_LINKS = 32;

function menuFrom(first: number, all: readonly Link[]): Menu {
  const reached = new Set([first]);
  const links: Link[] = [];
  for (const left = new Set(all); ; ) {
    const touching = [...left].filter(({ from, to }) => reached.has(from) || reached.has(to));
    // A link that closes a loop is the sharpest test, so it comes as soon as it can.
    const next = touching.find(({ from, to }) => reached.has(from) && reached.has(to)) ?? touching[0];
    if (next === undefined) return { links, letters: reached.size };
    left.delete(next);
    links.push(reached.has(next.from) ? next : { ...next, from: next.to, to: next.from });
    reached.add(next.from).add(next.to);
  }
}

/** The largest that the cribs give. */
export function menuOf(text: Uint8Array, cribbed: Cribbed): Menu {
  const all = upTo(text.length)
    .filter((place) => cribbed[place] !== UNKNOWN)
    .slice(0, MAX_LINKS)
    .map((place) => ({ from: cribbed[place], to: text[place], place }));
  const degreeOf = (letter: number): number => all.filter(({ from, to }) => from === letter || to === letter).length;
  return upTo(LETTERS)
    .sort((a, b) => degreeOf(b) - degreeOf(a))
    .map((first) => menuFrom(first, all))
    .reduce((best, menu) => (menu.links.length > best.links.length ? menu : best));
}

/** Two letters' partners clash if they are the same, or if either is the other letter and that is not returned. */
const CLASH = 3 / LETTERS;

/** About how many of the 26 guesses hold at a wrong setting. Each link that closes a loop holds one time in 26. */
export function falseStopsOf({ links, letters }: Menu): number {
  return LETTERS ** (letters - links.length) * (1 - CLASH) ** ((letters * (letters - 1)) / 2);
}
