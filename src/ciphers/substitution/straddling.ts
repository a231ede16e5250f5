// Boards whose top row is written with one digit, and whose two other rows with two: the straddling checkerboard, and the
// ACA's monome-dinome, which never uses a row's digit for a column.
import { type Field, optional, type Wording } from '../../keys/field.js';
import { compacted, inReadingOrder } from '../../keys/order.js';
import { type Random, randomOrder } from '../../keys/random.js';
import { A_TO_Z } from '../../keys/square.js';
import { type Cipher, defineCipher } from '../definition.js';
import type { Picture } from '../types.js';
import { bareKey, type Codes, DIGITS, fromCodes, keyedCells } from './codes.js';

export const STRADDLING_CELLS: string = `${A_TO_Z}./`;
export const MONOME_CELLS: string = A_TO_Z.replace(/[JZ]/g, '');

/** The letters that share a cell in a board of 24. */
const STAND_INS = { J: 'I', I: 'J', Z: 'Y', Y: 'Z', X: 'W', Q: 'K', K: 'C', V: 'U' };

export interface Board {
  /** Row by row, without the blanks of the top row. */
  cells: string;
  /** The digits of the second and third rows, and those of the columns. */
  rows: string;
  columns: string;
}

/** The code of each cell. */
export function codesOfBoard({ rows, columns }: Omit<Board, 'cells'>): string[] {
  const single = [...columns].filter((digit) => !rows.includes(digit));
  return [...single, ...[...rows].flatMap((row) => Array.from(columns, (column) => row + column))];
}

function codesOf(board: Board): Codes {
  return { meanings: new Map(codesOfBoard(board).map((code, cell) => [code, board.cells[cell]])), standIns: STAND_INS };
}

function depict(board: Board): Picture[] {
  const { meanings } = codesOf(board);
  const [rowLabels, columnLabels] = [['', ...board.rows], [...board.columns]];
  const cells = rowLabels.map((row) => columnLabels.map((column) => meanings.get(row + column) ?? ''));
  return [{ kind: 'square', title: 'Board', cells, rowLabels, columnLabels }];
}

const shuffled = (characters: string, random: Random): string =>
  Array.from(randomOrder(random, characters.length), (at) => characters[at]).join('');

function cellsField(plain: string, example: string, parse: (given: string) => string | undefined): Field<string> {
  return {
    type: 'text',
    label: 'Board',
    keyed: 'alphabet',
    description: `a keyword, or the ${plain.length} cells row by row (? where unknown)`,
    example,
    parse: (text) => parse(bareKey(text)),
    print: String,
    draw: (random) => shuffled(plain, random),
  };
}

/** Ten letters number the columns in their alphabetical order, from 1 to 9 and then 0. */
function digitsField(count: number, wording: Required<Omit<Wording, 'separator'>>): Field<string> {
  return {
    type: 'text',
    ...wording,
    parse(text) {
      const given = bareKey(text);
      if (given.length !== count) return undefined;
      if (count === DIGITS.length && /^[A-Z]+$/.test(given))
        return inReadingOrder(inReadingOrder(compacted(given))).reduce((all, rank) => all + ((rank + 1) % count), '');
      return /^\d+$/.test(given) && new Set(given).size === count ? given : undefined;
    },
    print: String,
    draw: (random) => shuffled(DIGITS, random).slice(0, count),
  };
}

export const straddling: Cipher<'straddling'> = defineCipher({
  name: 'straddling',
  title: 'Straddling checkerboard',
  description: 'Writes eight letters as one digit, and the others as two, with nothing between them.',
  fields: {
    cells: cellsField(STRADDLING_CELLS, 'ETAONRIS', (given) => keyedCells(given, STRADDLING_CELLS)),
    rows: digitsField(2, { label: 'Row digits', description: 'the two digits of the lower rows', example: '26' }),
    columns: {
      ...optional(
        digitsField(DIGITS.length, {
          label: 'Column digits',
          description: 'the ten digits of the columns, or a word of ten letters that orders them',
          example: '',
        }),
        DIGITS,
      ),
      draw: undefined,
    },
  },
  scope: 'prefix',
  ...fromCodes('straddling', '', codesOf),
  depict: (_, board) => depict(board),
});

/** A board that is given whole may leave out any two letters. */
function monomeCells(given: string): string | undefined {
  const { length } = MONOME_CELLS;
  if (given.length !== length || /([A-Z]).*\1/.test(given))
    return keyedCells(given.replaceAll('J', 'I').replaceAll('Z', 'Y'), MONOME_CELLS);
  const unused = [...MONOME_CELLS].filter((letter) => !given.includes(letter));
  return /^[A-Z?]+$/.test(given) ? given.replace(/\?/g, () => unused.shift() as string) : undefined;
}

const monomeBoard = ({ cells, digits }: { cells: string; digits: string }): Board => ({
  cells,
  rows: digits.slice(0, 2),
  columns: digits.slice(2),
});

export const monomeDinome: Cipher<'monomedinome'> = defineCipher({
  name: 'monomedinome',
  title: 'Monome-dinome',
  description: 'Writes the top row of a 3×8 box as one digit, and the other two rows as two.',
  fields: {
    cells: cellsField(MONOME_CELLS, 'NOTARIES', monomeCells),
    digits: digitsField(DIGITS.length, {
      label: 'Digits',
      description: 'the ten digits, two for the rows and then the columns, or a word of ten letters that orders them',
      example: '6318927054',
    }),
  },
  scope: 'prefix',
  ...fromCodes('monomedinome', '', (key: { cells: string; digits: string }) => codesOf(monomeBoard(key))),
  depict: (_, key) => depict(monomeBoard(key)),
});
