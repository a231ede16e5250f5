// Many squares give the same plaintext. The one to report is the setter's, which shows its keyword.

import type { Side, Square } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { least, upTo } from '../../numbers.js';
import { SQUARE_PRICES } from '../../prices.js';
import { keywordBehind, orderedFrom } from '../keywords.js';
import { type Move, moved, permutations, reordering, rotations, transposition } from './moves.js';
import type { Rule } from './square-search.js';

export interface NamedSquare {
  cells: string;
  bits: number;
  keyword?: string;
}

/** The keyword, if any, behind cells that have `?` where they are unknown. */
export function namedSquare(
  language: Language,
  cells: string,
  plain: Square,
  plainBits: number = SQUARE_PRICES.plain.other,
): NamedSquare | undefined {
  const byRows = (rows: string): NamedSquare | undefined => {
    if ([...rows].every((letter, cell) => letter === '?' || letter === plain.cells[cell]))
      return { cells: plain.cells, bits: plainBits };
    const found = keywordBehind(language, rows, plain.cells);
    return found && { cells: found.key, bits: SQUARE_PRICES.keyword + found.bits, keyword: found.keyword };
  };
  const flip = transposition(plain.side);
  const [across, down] = [byRows(cells), byRows(moved(cells, flip))];
  if (down === undefined || (across && across.bits <= down.bits + SQUARE_PRICES.transposed)) return across;
  return { ...down, cells: moved(down.cells, flip), bits: down.bits + SQUARE_PRICES.transposed };
}

/** How many cells come before the ordered rest, along the rows or down the columns. */
export function disorderOf(cells: string, plain: Square, flip: Move): number {
  return Math.min(orderedFrom(cells, plain.cells), orderedFrom(moved(cells, flip), plain.cells));
}

/** The moves that leave the plaintext of a cipher with one square as it is. */
function symmetriesOf(rule: Rule, side: Side): Move[] {
  if (rule === 'playfair')
    return rotations(side).flatMap((rows) => rotations(side).map((columns) => reordering(rows, columns)));
  return rule === 'split' ? permutations(side).map((order) => reordering(order, order)) : [upTo(side * side)];
}

/** A square that is turned round by a row or two is nearly as orderly as the setter's, so several are tried. */
const TRIED_ARRANGEMENTS = 6;

/** Two-square's squares share the order of their columns, or side by side of their rows. The other order is each one's own. */
function twoSquareMoves(rule: Rule, squares: readonly string[], plain: Square): Move[][] {
  // The 518,400 orders of a 6×6 square would take longer than the search.
  if (plain.side === 6) return [squares.map(() => upTo(36))];
  const orders = permutations(plain.side);
  const { cells } = plain;
  const options = orders.map((shared) => {
    const moves = orders.map((own) => (rule === 'vertical' ? reordering(own, shared) : reordering(shared, own)));
    // A square that ends in order with Z is likelier the setter's than one that is turned round.
    const disorder = (square: string): number => orderedFrom(square, cells) + (square.endsWith('Z') ? 0 : 0.5);
    const best = squares.map((square) => least(moves, (move) => disorder(moved(square, move)), 1)[0]);
    return { best, disorder: best.reduce((sum, move, index) => sum + disorder(moved(squares[index], move)), 0) };
  });
  return least(options, ({ disorder }) => disorder, 2).map(({ best }) => best);
}

/**
 * The cheapest way to name a key by keywords, or undefined if it shows none. `masked` is `squares` with `?` for the
 * letters whose cells the text leaves open, and `shuffledBits` is the price of a square that has no keyword.
 */
export function namedSquares(
  language: Language,
  rule: Rule,
  squares: readonly string[],
  masked: readonly string[],
  plain: Square,
  shuffledBits: number,
): NamedSquare[] | undefined {
  const flip = transposition(plain.side);
  const arrangements =
    rule === 'vertical' || rule === 'horizontal'
      ? twoSquareMoves(rule, masked, plain)
      : least(
          symmetriesOf(rule, plain.side),
          (move) => disorderOf(moved(masked[0], move), plain, flip),
          TRIED_ARRANGEMENTS,
        ).map((move) => squares.map(() => move));
  const options = arrangements.map((moves) =>
    moves.map((move, index) => {
      const named = namedSquare(language, moved(masked[index], move), plain);
      return named && named.bits < shuffledBits ? named : { cells: moved(squares[index], move), bits: shuffledBits };
    }),
  );
  const [best] = least(options, (named) => named.reduce((sum, { bits }) => sum + bits, 0), 1);
  return best.some(({ bits }) => bits < shuffledBits) ? best : undefined;
}
