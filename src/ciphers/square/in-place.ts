// Ciphers that turn letters into letters leave case, spaces and punctuation where they are.

import type { Square } from '../../keys/square.js';
import { TextBuilder } from '../../text/builder.js';
import { isMark } from '../../text/characters.js';

/** A letter that still has an accent was not enciphered. */
function isInSquare(text: string, at: number, square: Square): boolean {
  return square.cellOf(text.charCodeAt(at)) >= 0 && !(at + 1 < text.length && isMark(text.charCodeAt(at + 1)));
}

/** Where a text has the characters of a square. */
export function positionsIn(text: string, square: Square): Uint32Array {
  const positions = new Uint32Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (isInSquare(text, at, square)) positions[count++] = at;
  return positions.subarray(0, count);
}

const isSmall = (code: number): boolean => code >= 0x61;
const isDigit = (code: number): boolean => code <= 0x39;

/** Replaces the characters of a square with the capitals and digits whose codes `change` makes of theirs. */
export function replaceInPlace(text: string, square: Square, change: (codes: Uint8Array) => Uint8Array): string {
  const codes = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (isInSquare(text, at, square)) codes[count++] = text.charCodeAt(at);
  const changed = change(codes.subarray(0, count));
  const output = new TextBuilder();
  // A digit has no case, so a letter in its place follows the letter before it.
  let writesSmall = !/[A-Z]{2}/.test(text) && /[a-z]/.test(text);
  for (let at = 0, index = 0; at < text.length; at++) {
    const old = text.charCodeAt(at);
    if (index === changed.length || !isInSquare(text, at, square)) {
      output.add(old);
      continue;
    }
    const code = changed[index++];
    if (!isDigit(old)) writesSmall = isSmall(old);
    output.add(writesSmall && !isDigit(code) ? code | 0x20 : code);
  }
  return output.finish();
}

/** Replaces the characters two at a time. An odd one at the end stays, as in a message that was cut short. */
export function replacePairs(text: string, square: Square, change: (first: number, second: number) => string): string {
  return replaceInPlace(text, square, (codes) => {
    // A long text has the same few hundred pairs over and over, so each is worked out once.
    const known = new Map<number, string>();
    const paired = codes.subarray(0, codes.length & ~1);
    for (let at = 0; at < paired.length; at += 2) {
      const name = (paired[at] << 7) | paired[at + 1];
      let pair = known.get(name);
      if (pair === undefined) {
        pair = change(paired[at], paired[at + 1]);
        known.set(name, pair);
      }
      paired[at] = pair.charCodeAt(0);
      paired[at + 1] = pair.charCodeAt(1);
    }
    return paired;
  });
}

/** Adds an X to an odd letter at the end and, with `partsDoubles`, between the two letters of a pair that are the same. */
export function withFillers(text: string, square: Square, partsDoubles: boolean): string {
  const positions = positionsIn(text, square);
  const cellAt = (index: number): number => square.cellOf(text.charCodeAt(positions[index]));
  const fillers = [...'XQZ'].filter((letter) => square.cells.includes(letter));
  const pieces: string[] = [];
  let copied = 0;
  for (let index = 0; index < positions.length; index++) {
    const isLast = index + 1 === positions.length;
    if (!isLast && !(partsDoubles && cellAt(index) === cellAt(index + 1))) {
      index++;
      continue;
    }
    const filler = fillers[Number(partsDoubles && square.cells[cellAt(index)] === fillers[0])];
    const end = positions[index] + 1;
    const isAmongSmall = /[a-z]/.test(text.slice(Math.max(0, end - 2), end + 1));
    pieces.push(text.slice(copied, end), isAmongSmall ? filler.toLowerCase() : filler);
    copied = end;
  }
  return pieces.join('') + text.slice(copied);
}

/** The reverse of `withFillers`, for a plaintext whose pairs are made of the characters of `square`. */
export function withoutFillers(text: string, square: Square, partsDoubles: boolean): string {
  const positions = positionsIn(text, square);
  const letterAt = (index: number): string => text[positions[index]].toUpperCase();
  const pieces: string[] = [];
  let copied = 0;
  for (let index = 1; index < positions.length; index += 2) {
    const isLast = index + 1 === positions.length;
    const [before, letter] = [letterAt(index - 1), letterAt(index)];
    const isBetweenDoubles = partsDoubles && !isLast && before === letterAt(index + 1);
    // Some part doubled letters with Q, which no word has between them. A last Z is too often a word's own.
    if (!(isLast || isBetweenDoubles) || !(letter === 'X' || (letter === 'Q' && (!isLast || before === 'X')))) continue;
    pieces.push(text.slice(copied, positions[index]));
    copied = positions[index] + 1;
  }
  return pieces.join('') + text.slice(copied);
}
