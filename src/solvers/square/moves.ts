// The ways in which a square is rearranged. A move lists, for each cell, the cell that its letter comes from.

import type { Side } from '../../keys/square.js';
import { rotated, swaps, upTo } from '../../numbers.js';

export type Move = readonly number[];

/** Every order of so many things, from the one that changes nothing. */
export function permutations(count: number): Move[] {
  if (count === 0) return [[]];
  const last = count - 1;
  return permutations(last).flatMap((order) => upTo(count).map((back) => order.toSpliced(last - back, 0, last)));
}

export function rotations(count: number): Move[] {
  return upTo(count).map((by) => rotated(upTo(count), by));
}

/** The move that puts the rows and the columns in these orders. */
export function reordering(rows: Move, columns: Move): Move {
  return rows.flatMap((row) => columns.map((column) => row * columns.length + column));
}

/** The moves that put the rows, or else the columns, in any other order round the square. */
export function lineOrders(side: Side): Move[] {
  const same = upTo(side);
  return permutations(side - 1)
    .slice(1)
    .map((order) => [...order, side - 1])
    .flatMap((order) => [reordering(order, same), reordering(same, order)]);
}

export function transposition(side: Side): Move {
  return upTo(side * side).map((cell) => (cell % side) * side + Math.floor(cell / side));
}

export function moved(cells: string, move: Move): string {
  let result = '';
  for (const source of move) result += cells[source];
  return result;
}

/** The annealer's moves, the likelier ones twice. Turning a row, or shuffling all rows at once, was no help in trials. */
export function movesOf(side: Side): Move[] {
  const same = upTo(side);
  const lineSwaps = swaps(side).flatMap((order) => [reordering(order, same), reordering(same, order)]);
  const likelier = [...swaps(side * side), transposition(side)];
  return [...likelier, ...likelier, ...lineSwaps];
}
