import type { Layout } from '../shapes.js';
import type { Picture } from '../types.js';

const MAX_CELLS = 400;
const MAX_COLUMNS = 40;

/** The top left of the grid that the plaintext is written in. `codedAt` gives the characters of the ciphertext. */
export function drawGrid(title: string, layout: Layout, codedAt: (place: number) => string): Picture[] {
  const { order, cellOf, columnLabels, rowLabels } = layout;
  if (cellOf === undefined) return [];
  let height = 0;
  let width = 0;
  for (let place = 0; place < order.length; place++) {
    const [row, column] = cellOf(place);
    height = Math.max(height, row + 1);
    width = Math.max(width, column + 1);
  }
  width = Math.min(width, MAX_COLUMNS);
  height = Math.min(height, Math.floor(MAX_CELLS / Math.max(width, 1)));
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  const turns = cells.map((row) => row.map(() => -1));
  let turn = 0;
  for (const [coded, place] of order.entries()) {
    const [row, column] = cellOf(place);
    if (row >= height || column >= width) continue;
    if (cells[row][column] === '') turns[row][column] = turn++;
    cells[row][column] += codedAt(coded);
  }
  return [
    {
      kind: 'grid',
      title,
      cells,
      order: turns,
      ...(columnLabels && { columnLabels: columnLabels.slice(0, width) }),
      ...(rowLabels && { rowLabels: rowLabels.slice(0, height) }),
    },
  ];
}
