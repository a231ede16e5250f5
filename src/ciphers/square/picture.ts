import type { Square } from '../../keys/square.js';
import { upTo } from '../../numbers.js';
import type { Picture } from '../types.js';

export function drawSquare(
  { cells, side }: Square,
  title: string,
  rows?: string,
  columns: string | undefined = rows,
): Picture {
  return {
    kind: 'square',
    title,
    cells: upTo(side).map((row) => [...cells.slice(row * side, (row + 1) * side)]),
    ...(rows && columns && { rowLabels: [...rows], columnLabels: [...columns] }),
  };
}

/** With its rows and columns numbered from 1. */
export function drawNumbered(square: Square): Picture {
  return drawSquare(square, 'Square', '123456'.slice(0, square.side));
}
