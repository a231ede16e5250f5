// Where cribs could lie under a cipher of squares. Most places break one of the cipher's rules, whatever the key.
import { fillerFor } from '../../ciphers/square/in-place.js';
import { range } from '../../numbers.js';
import { type Crib, startsBetween, underCribs } from '../crib.js';
import { plainLengthOf, type SquareText, UNTOLD } from './square-search.js';

/** So many ways to place several cribs together are each worth a search. */
const MOST_PLACINGS = 120;
/** Playfair parts doubled letters, which puts what follows further on: by no more than one letter in so many, and one. */
const LETTERS_PER_FILLER = 12;

/** For each letter of the plaintext: its cell in the plain square, or UNTOLD. */
export type Told = Uint8Array;

/** Playfair writes like pairs alike and no others, and a reversed pair reversed. */
function keepsPairRules(cells: readonly number[], told: Told): boolean {
  const [written, read] = [new Map<number, number>(), new Map<number, number>()];
  const pairs = (plain: number, coded: number): boolean => {
    const isSound = (written.get(plain) ?? coded) === coded && (read.get(coded) ?? plain) === plain;
    written.set(plain, coded);
    read.set(coded, plain);
    return isSound;
  };
  for (let at = 0; at + 1 < told.length; at += 2) {
    const [a, b, c, d] = [told[at], told[at + 1], cells[at], cells[at + 1]];
    if (a === UNTOLD || b === UNTOLD) continue;
    if (!pairs((a << 8) | b, (c << 8) | d) || !pairs((b << 8) | a, (d << 8) | c)) return false;
  }
  return true;
}

/**
 * Where coordinates are only moved, each known letter says that some of them are equal. No two letters of a square can have all
 * theirs in common, and no line can hold more than its share.
 */
function keepsCoordinateRules({ wiring, plain, cells }: SquareText, told: Told): boolean {
  const { dimensions, side } = plain;
  const size = plain.cells.length;
  const idOf = (square: number, letter: number, axis: number): number =>
    ((square + 1) * size + letter) * dimensions + axis;
  const parents = range(0, idOf(wiring.count, 0, 0));
  const rootOf = (id: number): number => (parents[id] === id ? id : rootOf(parents[id]));
  const join = (a: number, b: number): void => {
    parents[rootOf(a)] = rootOf(b);
  };
  // The square with no keyword, whose number is −1, has its letters in their lines from the start.
  const lineOf = (letter: number, axis: number): number => Math.floor(letter / side ** (dimensions - 1 - axis)) % side;
  for (const letter of range(0, size - 1))
    for (const axis of range(0, dimensions - 1))
      join(idOf(-1, letter, axis), idOf(-1, lineOf(letter, axis) * side ** (dimensions - 1 - axis), axis));
  for (const [at, letter] of told.entries()) {
    const origin = letter === UNTOLD ? undefined : wiring.originOf?.(at);
    for (const [axis, from] of origin?.coordinates.entries() ?? [])
      join(idOf(origin?.square ?? 0, letter, axis), idOf(from.square, cells[from.index], from.axis));
  }
  return range(-1, wiring.count - 1).every((square) => {
    const [counts, cellsTaken] = [new Uint8Array(dimensions * parents.length), new Set<number>()];
    for (let letter = 0; letter < size; letter++) {
      let cell = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const root = rootOf(idOf(square, letter, axis));
        if (++counts[root * dimensions + axis] > size / side) return false;
        cell = cell * parents.length + root;
      }
      cellsTaken.add(cell);
    }
    return cellsTaken.size === size;
  });
}

function couldBe(text: SquareText, told: Told): boolean {
  const { wiring, cells } = text;
  if (wiring.originOf) return keepsCoordinateRules(text, told);
  // Playfair and Phillips never write a letter as itself.
  if (told.some((letter, at) => letter === cells[at])) return false;
  return wiring.loop !== 'playfair' || keepsPairRules(cells, told);
}

/** Each way to place the cribs among the first `length` letters that the cipher's rules allow. */
export function cribPlacings(text: SquareText, cribs: readonly Crib[], length: number): Told[] {
  const { plain, wiring } = text;
  const partsDoubles = wiring.loop === 'playfair';
  const hasFillers = partsDoubles || wiring.loop === 'seriated';
  const total = plainLengthOf(text);
  const places = cribs.map((crib) => {
    const letters = plain.cellsOf(crib.text);
    const [first, last] = startsBetween(crib, letters.length, total);
    const drift = (count: number): number => (hasFillers && count > 0 ? 1 + Math.floor(count / LETTERS_PER_FILLER) : 0);
    const starts =
      crib.at === 'end'
        ? range(Math.max(0, first - drift(letters.length)), last)
        : range(first, Math.min(length, last + drift(last)));
    return { letters, starts };
  });
  const extend = (before: Told, letters: readonly number[], start: number): Told | undefined => {
    const told = before.slice();
    let at = start;
    const put = (letter: number): boolean => {
      if (at >= told.length || (told[at] !== UNTOLD && told[at] !== letter)) return false;
      told[at++] = letter;
      return true;
    };
    for (const [i, letter] of letters.entries()) {
      const isDoubled = partsDoubles && at % 2 === 1 && letter === letters[i - 1];
      if (isDoubled && !put(plain.cells.indexOf(fillerFor(plain, letter)))) return undefined;
      if (!put(letter)) return undefined;
    }
    return couldBe(text, told) ? told : undefined;
  };
  return underCribs<Told>(new Uint8Array(Math.min(length, total)).fill(UNTOLD), places, extend, MOST_PLACINGS);
}
