// The keyed alphabet of Trifid and Digrafid: A–Z and one sign, in three layers of nine.
import { arrangementBits } from '../numbers.js';
import { SQUARE_PRICES } from '../prices/square.js';
import { option } from './few.js';
import type { Field, Wording } from './field.js';
import { walk } from './paths.js';
import { randomOrder } from './random.js';
import { alongOtherRoutes, alongRoute, keywordAndPath } from './routes.js';
import { A_TO_Z, Grid, withoutAccents } from './square.js';

/** By the word that ends a key. The American Cryptogram Association has #, Wikipedia +, and some online tools the full stop. */
export const CUBE_SIGNS = { '': '#', plus: '+', dot: '.' } as const;

/** It tells the cubes of the same key which sign they hold. Its name among the fields must be `letters`. */
export const CUBE_LETTERS: Field<keyof typeof CUBE_SIGNS> = option('27th sign', {
  '': 'The sign after Z is #',
  plus: 'The sign after Z is +',
  dot: 'The sign after Z is a full stop',
});

const SIZE = 27;

function cellsOf(words: string, sign: string): string | undefined {
  const given = withoutAccents(words).toUpperCase().replace(/\s/g, '');
  const isWhole = given.length === SIZE && new Set(given + A_TO_Z).size === SIZE && new Set(given).size === SIZE;
  if (isWhole) return /[!-9]/.test(given) ? given : undefined;
  const cells = [
    ...new Set([...given].filter((each) => each === sign || !/['’.!/-]/.test(each)).join('') + A_TO_Z + sign),
  ];
  return cells.length === SIZE ? cells.join('') : undefined;
}

/** A keyword or phrase, perhaps with its route through three rows of nine; or all 27 cells, with any sign or digit. */
export function cube(wording: Wording = {}): Field<Grid> {
  const plain = A_TO_Z + CUBE_SIGNS[''];
  return {
    type: 'square',
    label: 'Cube',
    description: 'a keyword, or all 26 letters and one sign',
    example: 'MONARCHY',
    keyed: 'alphabet',
    variants: alongOtherRoutes,
    parse(text, { cipher, key, written }) {
      if (typeof written !== 'string' || written.trim() === '') return undefined;
      const [words, path] = keywordAndPath(text, cipher);
      const cells = cellsOf(words, CUBE_SIGNS[key.letters as keyof typeof CUBE_SIGNS]);
      return cells === undefined ? undefined : new Grid(alongRoute(cells, { cells: walk(path, 9, 3) }));
    },
    print: (value) => value.written,
    draw: (random) => new Grid(Array.from(randomOrder(random, SIZE), (cell) => plain[cell]).join('')),
    bits: () => SQUARE_PRICES.shuffled + arrangementBits(SIZE, SIZE),
    ...wording,
  };
}
