// The keyed square that Polybius, Playfair, Bifid, ADFGX and their relatives share.

import { CodebreakerError } from '../errors.js';
import { arrangementBits } from '../numbers.js';
import { SQUARE_PRICES } from '../prices/square.js';
import { TextBuilder } from '../text/builder.js';
import { option } from './few.js';
import type { Field, ParseContext, Wording } from './field.js';
import { mixedAlphabet } from './mixed.js';
import { walk } from './paths.js';
import { randomOrder } from './random.js';
import { alongOtherRoutes, alongRoute, keywordAndPath } from './routes.js';

export type Side = 5 | 6;

export const A_TO_Z: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The squares that have no keyword, row by row. */
export const PLAIN_CELLS: Readonly<Record<Side, string>> = { 5: A_TO_Z.replace('J', ''), 6: `${A_TO_Z}0123456789` };

/** What is written for the letter that a 5×5 square leaves out. */
const STAND_INS: Readonly<Record<string, string>> = {
  J: 'I',
  I: 'J',
  C: 'K',
  K: 'C',
  Q: 'K',
  V: 'U',
  W: 'V',
  Y: 'I',
  Z: 'S',
};

/** Letters that Unicode does not take apart into a letter of A–Z and an accent. */
const RESPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** A square has no room for accents, so `é` is written `e`, and `ß` is `ss`. Other scripts stay as they are. */
export function withoutAccents(text: string): string {
  return text.replace(/[a-z][\u0300-\u036f]+|[\u00c0-\u024f\u1e00-\u1eff]/gi, (letter) => {
    const small = letter.toLowerCase().normalize('NFD')[0];
    const plain = RESPELLINGS[small] ?? small;
    if (plain > 'zz') return letter;
    return letter === letter.toLowerCase() ? plain : plain.toUpperCase();
  });
}

/** An alphabet in cells that are numbered from 0, row by row. The digits of that number in base `side` are a cell's coordinates. */
export class Grid<Size extends number = number> {
  readonly side: Size;
  /** Two in a square, and three in a cube. */
  readonly dimensions: number;
  private readonly cellsByCode: Int8Array = new Int8Array(128).fill(-1);

  /** `written` is how its setter names it in a key. */
  constructor(
    readonly cells: string,
    readonly written: string = cells,
  ) {
    this.dimensions = cells.length === 27 ? 3 : 2;
    this.side = Math.round(cells.length ** (1 / this.dimensions)) as Size;
    for (const character of this.side === 5 ? A_TO_Z : cells) {
      const cell = cells.indexOf(cells.includes(character) ? character : (STAND_INS[character] ?? character));
      this.cellsByCode[character.charCodeAt(0)] = cell;
      this.cellsByCode[character.toLowerCase().charCodeAt(0)] = cell;
    }
  }

  /** The cell of a character of either case, or of its stand-in (I for J); −1 if it has none. */
  cellOf(code: number): number {
    return code < 128 ? this.cellsByCode[code] : -1;
  }

  /** The cells of a text's characters, accents aside. What has no cell is left out. */
  cellsOf(text: string): number[] {
    const plain = withoutAccents(text);
    const cells: number[] = [];
    for (let at = 0; at < plain.length; at++) {
      const cell = this.cellOf(plain.charCodeAt(at));
      if (cell >= 0) cells.push(cell);
    }
    return cells;
  }

  /** The capitals in these cells. */
  spell(cells: ArrayLike<number>): string {
    const output = new TextBuilder();
    for (let at = 0; at < cells.length; at++) output.add(this.cells.charCodeAt(cells[at]));
    return output.finish();
  }
}

/** It holds 25 different capitals, or all 26 and the digits. A cell's row is `cell / side`, and its column `cell % side`. */
export class Square extends Grid<Side> {}

/**
 * Reads a square's key: all of its cells row by row (`?` where unknown), or a keyword or phrase, whose letters come
 * first and are followed by the rest in order. The empty key is the plain square. Unless `side` is given, a key with a
 * digit makes a 6×6 square. A 5×5 square has I for J, unless its 25 cells leave out another letter.
 */
function squareOf(cipher: string, key: string, side?: Side): Square | undefined {
  const given = withoutAccents(key)
    .toUpperCase()
    .replace(/[\s'’.!/-]/g, '');
  if (/[^A-Z0-9?]/.test(given)) return undefined;
  const hasDigits = /\d/.test(given);
  if (hasDigits && side === 5) throw new CodebreakerError(`a 5×5 square of ${cipher} has no room for digits`);
  const plain = PLAIN_CELLS[side ?? (hasDigits || (given.length === 36 && given.includes('?')) ? 6 : 5)];
  const known = given.replaceAll('?', '');
  if (given.length === plain.length && new Set(known).size === known.length) {
    const unused = [...plain].filter((character) => !known.includes(character));
    return new Square(given.replace(/\?/g, () => unused.shift() as string));
  }
  if (known !== given) {
    throw new CodebreakerError(`a square of ${cipher} with ? needs ${plain.length} cells, and no letter twice`);
  }
  return new Square(mixedAlphabet(plain.includes('J') ? given : given.replaceAll('J', 'I'), plain));
}

function withoutQ(keyword: string): string {
  return [...new Set(`${withoutAccents(keyword).toUpperCase()}${A_TO_Z}`.replace(/[Q\s'’.!/-]/g, ''))].join('');
}

/** The usual 6×6 square of ADFGVX, from the 26 letters in any order: 1 follows A, 2 follows B, and so on to 0 after J. */
export function withDigitsAfterLetters(letters: string): string {
  return letters.replace(/[A-J]/g, (letter) => letter + ((A_TO_Z.indexOf(letter) + 1) % 10));
}

/** The same letters in the order of the alphabet, and then the digits. */
export function unkeyed(cells: string): string {
  return [...PLAIN_CELLS[6]].filter((character) => cells.includes(character)).join('');
}

/** It tells the squares of the same key which letters they hold. Its name among the fields must be `letters`. */
export const SQUARE_LETTERS: Field<'' | 'noq' | '6x6'> = option('Kind of square', {
  '': 'A 5×5 square with I for J',
  noq: 'A 5×5 square without Q',
  '6x6': 'A 6×6 square with the digits',
});

interface SquareParts extends Wording {
  /** For a cipher that has one size of square. */
  side?: Side;
  /** Whether the texts of the key's fields ask for the larger square. A digit in its own always does. */
  isLarge?(parts: ParseContext['parts']): boolean;
}

export function square({ side, isLarge, ...wording }: SquareParts = {}): Field<Square> {
  const cells = PLAIN_CELLS[side ?? 5];
  return {
    type: 'square',
    label: 'Square',
    description: 'a keyword, or the letters of the square row by row',
    example: 'MONARCHY',
    keyed: 'alphabet',
    variants: alongOtherRoutes,
    parse(text, { cipher, key, written, parts }) {
      // One square of several may be left plain, but a key that is blank, or a number, is a mistake.
      if (typeof written !== 'string' || written.trim() === '') return undefined;
      const [words, path] = keywordAndPath(text, cipher);
      const byRows =
        key.letters === 'noq'
          ? squareOf(cipher, withoutQ(words), 5)
          : squareOf(cipher, words, side ?? (key.letters === '6x6' || isLarge?.(parts) ? 6 : undefined));
      return byRows && new Square(alongRoute(byRows.cells, { cells: walk(path, byRows.side, byRows.side) }));
    },
    print: (value) => value.written,
    draw: (random) => new Square(Array.from(randomOrder(random, cells.length), (cell) => cells[cell]).join('')),
    bits: ({ cells: { length } }) => SQUARE_PRICES.shuffled + arrangementBits(length, length),
    ...wording,
  };
}
