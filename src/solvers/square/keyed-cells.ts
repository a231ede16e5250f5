// Polybius and Nihilist leave a text of cells, which is a substitution of the plaintext.

import { FREE } from '../../kernel/search.js';
import { A_TO_Z, PLAIN_CELLS, type Side, Square } from '../../keys/square.js';
import { stylesOf } from '../../model/style.js';
import { arrangementBits, upTo } from '../../numbers.js';
import { SQUARE_PRICES } from '../../prices/square.js';
import { type Crib, placeAmongSymbols } from '../crib.js';
import { BREAK, solveMonoalphabetic } from '../monoalphabetic.js';
import type { Problem } from '../solver.js';
import { withCribs } from '../substitution/readings.js';
import { OMITTED, omittedBits } from './evidence.js';

export interface FittedSquare {
  /** The same letters in order. */
  plain: Square;
  cells: string;
  /** With `?` in the cells that the text does not use. */
  masked: string;
  /** The price of its letters, and then that of their order if it has no keyword. */
  alphabetBits: number;
  orderBits: number;
}

/** The most places of a crib that are each worth a search. */
const MAX_CRIB_PLACES = 8;
const RIVALS = 3;

/** For each way to place the cribs by their patterns of repeated letters: the letter of each cell, or FREE. */
function cribPlacings(cells: readonly number[], cribs: readonly Crib[], letters: string): Uint8Array[] {
  const places = cribs.map((crib) => placeAmongSymbols(crib, cells.length, letters.toLowerCase()));
  const placings = withCribs(new Uint8Array(letters.length).fill(FREE), cells, places);
  return placings.length > MAX_CRIB_PLACES ? [] : placings;
}

/** Which letter a 5×5 square leaves out is not known, so all 26 compete for its cells. */
const lettersFor = (side: Side): string => (side === 5 ? A_TO_Z : PLAIN_CELLS[6]);

/** The square with these letters. The cells that are `?` take the others in order. */
export function squareOf(side: Side, letterIn: (cell: number) => string): FittedSquare {
  const masked = upTo(side * side)
    .map(letterIn)
    .join('');
  const omitted = side === 5 ? ([...OMITTED, ...A_TO_Z].find((letter) => !masked.includes(letter)) as string) : '';
  const plain = new Square(lettersFor(side).replace(omitted, ''));
  const unused = [...plain.cells].filter((letter) => !masked.includes(letter));
  return {
    plain,
    cells: masked.replace(/\?/g, () => unused.shift() as string),
    masked,
    alphabetBits: side === 5 ? omittedBits(omitted) : SQUARE_PRICES.sixBySix,
    orderBits: SQUARE_PRICES.shuffled + arrangementBits(side * side, masked.replaceAll('?', '').length),
  };
}

/** The best squares for a text, given as what the plain square `unkeyed` makes of it. */
export function fitSquare(problem: Problem, text: string, unkeyed: Square, seed: number): FittedSquare[] {
  const { language, hints, isThorough } = problem;
  const { side } = unkeyed;
  const hasWords = !stylesOf(text)[0].isJoined;
  const symbols = Array.from(text, (character) => unkeyed.cellOf(character.charCodeAt(0)))
    .filter((cell) => hasWords || cell >= 0)
    .map((cell) => (cell < 0 ? BREAK : cell));
  const cells = symbols.filter((cell) => cell !== BREAK);
  const used = new Set(cells);
  const letters = lettersFor(side);
  const search = {
    language,
    seed,
    letters: letters.toLowerCase(),
    effort: isThorough ? 1 : 0.25,
    limitBits: 4.2 * symbols.length,
  };
  const keys = [undefined, ...cribPlacings(cells, hints.cribs, letters)].flatMap((known) =>
    solveMonoalphabetic(symbols, { ...search, known }).slice(0, RIVALS),
  );
  return keys.map(({ key }) => squareOf(side, (cell) => (used.has(cell) ? letters[key[cell]] : '?')));
}

/** In milliseconds. */
export const fittingWork = ({ isThorough }: Problem): number => (isThorough ? 40 : 10);

/** With fewer letters, many squares read as well as the right one. */
export const MIN_FITTED_LETTERS: number = 25;
