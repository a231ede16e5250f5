import { SQUARE_LETTERS, type Square, square as squareField, withoutAccents } from '../../keys/square.js';
import { type Cipher, defineCipher } from '../definition.js';
import { replacePairs, withFillers, withoutFillers } from './in-place.js';
import { drawSquare } from './picture.js';

/** Letters in one row move along it by `step`, and those in one column down it. Any others exchange their columns. */
function movePairs(text: string, square: Square, step: number): string {
  const { side, cells } = square;
  const at = (row: number, column: number): string => cells[(row % side) * side + (column % side)];
  return replacePairs(text, square, (first, second) => {
    const [a, b] = [square.cellOf(first), square.cellOf(second)];
    const [rowA, columnA, rowB, columnB] = [Math.floor(a / side), a % side, Math.floor(b / side), b % side];
    if (rowA === rowB) return at(rowA, columnA + step) + at(rowB, columnB + step);
    if (columnA === columnB) return at(rowA + step, columnA) + at(rowB + step, columnB);
    return at(rowA, columnB) + at(rowB, columnA);
  });
}

export const playfair: Cipher<'playfair'> = defineCipher({
  name: 'playfair',
  title: 'Playfair',
  family: 'square',
  description: 'Replaces each pair of letters with the other corners of their rectangle in a keyed square.',
  fields: { square: squareField(), letters: SQUARE_LETTERS },
  scope: 'prefix',
  encode: (text, { square }) => movePairs(withFillers(withoutAccents(text), square, true), square, 1),
  decode: (text, { square }) => movePairs(text, square, square.side - 1),
  readable: (text, { square }) => withoutFillers(text, square, true),
  depict: (_text, { square }) => [drawSquare(square, 'Square')],
});
