// Fleissner's turning grille. Cells are counted along the rows, from 0.
import { integersOf, option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { Random } from '../../keys/random.js';
import { inverseOf, upTo } from '../../numbers.js';
import { GRID_PRICES as PRICES } from '../../prices/transposition.js';
import { MAX_SIDE, orderInBlocks } from './blocks.js';
import { withoutAnyFiller } from './fillers.js';
import { defineTransposition, type Transposition } from './transposition.js';

const inOrder = (cells: number[]): number[] => cells.toSorted((a, b) => a - b);

/** Where a cell is after a quarter turn to the right. */
const turned = (cell: number, side: number): number => (cell % side) * side + side - 1 - Math.floor(cell / side);

/** The sets of four cells that one hole shows in turn, clockwise. The middle of an odd square is in none. */
export function orbitsOf(side: number): number[][] {
  return upTo(Math.floor(side / 2)).flatMap((row) =>
    upTo(Math.ceil(side / 2)).map((column) => {
      const orbit = [row * side + column];
      while (orbit.length < 4) orbit.push(turned(orbit[orbit.length - 1], side));
      return orbit;
    }),
  );
}

export function randomHoles(random: Random, side: number): number[] {
  return inOrder(orbitsOf(side).map((orbit) => orbit[random(4)]));
}

const sideOf = (holes: readonly number[]): number => Math.ceil(Math.sqrt(4 * holes.length));

const holes: Field<number[]> = {
  type: 'text',
  label: 'Holes',
  description: 'the cells with a hole, counted along the rows from 1, whose four turns show each cell of a square once',
  example: '1 8 10 12',
  lengthOf: (cells) => sideOf(cells),
  parse(text) {
    const cells = integersOf(text).map((cell) => cell - 1);
    const [side, open] = [sideOf(cells), new Set(cells)];
    if (side < 2 || side > MAX_SIDE) return undefined;
    const orbits = orbitsOf(side);
    const isSound = orbits.length === cells.length && orbits.every((orbit) => orbit.some((cell) => open.has(cell)));
    return isSound ? inOrder(cells) : undefined;
  },
  print: (cells) => cells.map((cell) => cell + 1).join(' '),
  draw: (random) => randomHoles(random, 4 + 2 * random(3)),
  bits: ({ length }) => PRICES.size + 2 * length,
};

export const grille: Transposition<'grille'> = defineTransposition({
  name: 'grille',
  title: 'Turning grille',
  description:
    'Writes the text through the holes of a square card, which is turned three times, and reads off the rows.',
  fields: {
    holes,
    way: option(
      'Direction',
      { '': 'Turned clockwise', left: 'Turned anticlockwise' },
      { bits: (word) => (word === '' ? 0 : PRICES.otherTurn) },
    ),
  },
  readable: withoutAnyFiller,
  arrange(length, { holes: first, way }) {
    const side = sideOf(first);
    const turns = [first];
    while (turns.length < 4) turns.push(inOrder(turns[turns.length - 1].map((cell) => turned(cell, side))));
    const middle = side % 2 === 1 ? [(side * side - 1) / 2] : [];
    const cells = [...(way === '' ? turns : [0, 3, 2, 1].map((turn) => turns[turn])).flat(), ...middle];
    const places = inverseOf(cells);
    return {
      order: orderInBlocks(length, cells.length, (cell) => places[cell]),
      cellOf(place) {
        const cell = cells[place % cells.length];
        return [side * Math.floor(place / cells.length) + Math.floor(cell / side), cell % side];
      },
    };
  },
});
