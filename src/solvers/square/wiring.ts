// How the kernel deciphers each cipher of squares: which of its loops runs, on which squares, and from which cipher letters.

import type { SplitShape } from '../../ciphers/shapes.js';
import { type Moved, nextLines, turnAt } from '../../ciphers/square/phillips.js';
import { partnerInRows } from '../../ciphers/square/playfair.js';
import type { Values } from '../../keys/field.js';
import { upTo } from '../../numbers.js';
import { diagonalOrders, type Move } from './moves.js';

/** In the order of the constants in assembly/search/square/squares.ts. */
export const LOOPS = [
  'playfair',
  'rectangles',
  'split',
  'polybius',
  'moved rectangles',
  'seriated',
  'phillips',
  'cube',
  'two cubes',
] as const;

/** Stands for the square with no keyword, beside those of the key. */
export const UNKEYED: number = -1;

/** A square of the key, and its rows (0), its columns (1) or a cube's third coordinate. */
export type Axis = readonly [square: number, axis: number];

/** Lines that can be put in another order, all in the same way, and leave the plaintext as it is. */
export interface Freedom {
  axes: readonly Axis[];
  /** They may only be turned round. */
  isCyclic?: boolean;
}

/** The square of a plain letter, and for each of its coordinates the cipher letter, by its index, that has it on some axis. */
export interface Origin {
  square: number;
  coordinates: { index: number; square: number; axis: number }[];
}

export interface Wiring {
  loop: (typeof LOOPS)[number];
  /** How many squares the key has. */
  count: number;
  /**
   * The squares of a pair's first and second cipher letter, of its plain letters, and, where letters are split, of the cipher
   * letters that give their columns. Any that are left out are the key's first.
   */
  squares?: readonly number[];
  /** The cipher letters for each plain one, if not 1. */
  growth?: number;
  /** What the loop reads for one plain letter. By default, the cipher letter in its place. */
  sourcesOf?(cells: readonly number[], index: number): number[];
  /** For a cipher that only moves coordinates. */
  originOf?(index: number): Origin;
  /** For Phillips: see `linesBefore` in the kernel. */
  linesBefore?: readonly (readonly number[])[];
  freedoms: readonly Freedom[];
  /** The moves that mend this cipher's own near misses, where no one swap does. */
  longMoves?(side: number): Move[];
}

/** Marks the second of two: a letter's column, or the second letter of a pair. */
const IS_SECOND = 128;
const marked = (cell: number, place: number): number => cell | (place & 1 ? IS_SECOND : 0);

const TURNS: readonly Freedom[] = [0, 1].map((axis) => ({ axes: [[0, axis]], isCyclic: true }));

export const POLYBIUS: Wiring = { loop: 'polybius', count: 1, freedoms: [] };
export const PLAYFAIR: Wiring = { loop: 'playfair', count: 1, freedoms: TURNS };

export function seriatedWiring(period: number): Wiring {
  return {
    ...PLAYFAIR,
    loop: 'seriated',
    sourcesOf: (cells, index) => [cells[index], cells[partnerInRows(index, period, cells.length)]],
  };
}

export function phillipsWiring(moved: Moved): Wiring {
  const lines = nextLines(moved, -1);
  return {
    loop: 'phillips',
    count: 1,
    sourcesOf: (cells, index) => [cells[index], 5 * turnAt(index)],
    linesBefore: [0, 1].map((axis) => lines.flatMap((both) => both[axis])),
    freedoms: TURNS.filter((_, axis) => moved === ['columns', 'rows'][axis]),
    // Each letter is taken along a diagonal, so the order of one of those can be wrong by itself.
    longMoves: diagonalOrders,
  };
}

/** So many letters show which lines of a cipher go together. */
const TRACED_LETTERS = 24;

/** A coordinate passes from a line of a cipher square to one of a plain square, so those must keep the same order. */
function freedomsOf(origins: readonly Origin[]): Freedom[] {
  // Axes are numbered three to a square, from those of the unkeyed one.
  const groups = upTo(12);
  const used = new Set<number>();
  for (const { square, coordinates } of origins) {
    for (const [axis, from] of coordinates.entries()) {
      const linked = [3 * (square + 1) + axis, 3 * (from.square + 1) + from.axis];
      const [kept, dropped] = linked.map((each) => groups[each]);
      for (const each of linked) used.add(each);
      for (let each = 0; each < groups.length; each++) if (groups[each] === dropped) groups[each] = kept;
    }
  }
  const axes = [...used].sort((a, b) => a - b);
  return [...new Set(axes.map((each) => groups[each]))]
    .map((group) => ({
      axes: axes.filter((each) => groups[each] === group).map((each): Axis => [Math.floor(each / 3) - 1, each % 3]),
    }))
    .filter(({ axes }) => axes.every(([square]) => square !== UNKEYED));
}

/** A plain letter has the row of the cipher letter in its place, and the column of the other in the pair. */
function rectangles(...squares: number[]): Wiring {
  const originOf = (index: number): Origin => ({
    square: squares[2 + (index & 1)],
    coordinates: [index, index ^ 1].map((at, axis) => ({ index: at, square: squares[at & 1], axis })),
  });
  return { loop: 'rectangles', count: 2, squares, originOf, freedoms: freedomsOf([0, 1].map(originOf)) };
}

export const VERTICAL: Wiring = rectangles(0, 1, 0, 1);
export const HORIZONTAL: Wiring = rectangles(1, 0, 0, 1);
export const FOURSQUARE: Wiring = rectangles(0, 1, UNKEYED, UNKEYED);

/** The same where the plaintext's neighbours come from different pairs. Each plain letter then names its whole pair. */
export function overMove(wiring: Wiring): Wiring {
  if (wiring.loop !== 'rectangles') return wiring;
  return {
    ...wiring,
    loop: 'moved rectangles',
    sourcesOf: (cells, index) => [cells[index & ~1], marked(cells[index | 1], index)],
  };
}

/** For a ciphertext of so many letters. In squares, each coordinate of the first or second plain letters must come from one square. */
export function splitWiring({ dimensions, squares, locate }: SplitShape, length: number, settings: Values): Wiring {
  const { plain, coded } = squares;
  const placesOf = locate(length, settings);
  const count = 1 + Math.max(...plain, ...coded);
  const growth = coded.length / plain.length;
  const originOf = (index: number): Origin => ({
    square: plain[index % plain.length],
    coordinates: placesOf(index).map((place) => {
      const at = Math.floor(place / dimensions);
      return { index: at, square: coded[at % coded.length], axis: place % dimensions };
    }),
  });
  const pair = [0, 1].map(originOf);
  const [rows, columns] = [0, 1].map((axis) => pair.map(({ coordinates }) => coordinates[axis].square));
  return {
    loop: dimensions === 2 ? 'split' : count === 1 ? 'cube' : 'two cubes',
    count,
    growth,
    squares: [...rows, ...pair.map(({ square }) => square), ...columns],
    sourcesOf: (cells, at) =>
      dimensions === 2
        ? placesOf(at).map((place) => marked(cells[place >> 1], place))
        : originOf(at).coordinates.flatMap(({ index, square, axis }) => [cells[index] + 32 * square, 3 << (2 * axis)]),
    originOf,
    freedoms: freedomsOf(upTo(Math.min(TRACED_LETTERS, Math.floor(length / growth) & ~1)).map(originOf)),
  };
}
