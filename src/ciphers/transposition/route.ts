import { integer } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import { COLUMNS, nameOf, type Path, pathOf, ROWS, walk } from '../../keys/paths.js';
import { range } from '../../numbers.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices/transposition.js';
import type { Layout } from '../shapes.js';
import { dealt } from './lanes.js';
import { defineTransposition, type Transposition } from './transposition.js';

const MAX_WIDTH = 100_000;
/** A chain is searched with plain rectangles up to this width. Alone, a route has a method that goes much further. */
const CHAINED_WIDTH = 60;

export interface Paths {
  written: Path;
  read: Path;
}

/** The text fills as many rows as it needs, along one path. The other reads it off, and skips the cells left empty. */
function arrange(length: number, { width, paths: { written, read } }: { width: number; paths: Paths }): Layout {
  const height = Math.ceil(length / width);
  const cells = walk(written, width, height);
  const places = new Uint32Array(cells.length);
  for (let place = 0; place < cells.length; place++) places[cells[place]] = place;
  const order = new Uint32Array(length);
  let filled = 0;
  const visits = walk(read, width, height);
  for (let visit = 0; visit < visits.length; visit++)
    if (places[visits[visit]] < length) order[filled++] = places[visits[visit]];
  return { order, cellOf: (place) => [Math.floor(cells[place] / width), cells[place] % width] };
}

/** Writing in rows goes without saying, and then so does reading down the columns. */
function namesOf({ written, read }: Paths): string[] {
  const names = [nameOf(written), nameOf(read)];
  return names.slice(names.join() === 'rows,columns' ? 2 : Number(names[0] === 'rows'));
}

const paths: Field<Paths> = {
  type: 'text',
  label: 'Route',
  description: 'a route (rows, columns, zigzag, diagonals, spiral) to read by, or two to write and read by',
  example: 'spiral',
  absent: { value: { written: ROWS, read: COLUMNS } },
  parse(text) {
    const given = text.split(',').map(pathOf).reverse();
    return given.length > 2 || given.includes(undefined)
      ? undefined
      : { written: given[1] ?? ROWS, read: given[0] as Path };
  },
  print: (value) => namesOf(value).join(),
  draw(random) {
    const shape = ['columns', 'columns-zigzag', 'spiral', 'spiral-vertical', 'diagonals'][random(5)];
    return { written: ROWS, read: pathOf(shape + ['', '-right', '-bottom', '-bottom-right'][random(4)]) as Path };
  },
  bits(value) {
    const names = namesOf(value);
    return names.length === 0
      ? PRICES.plainRoute
      : names.length === 1 || names[1] === 'rows'
        ? PRICES.onePath
        : PRICES.twoPaths;
  },
};

export const route: Transposition<'route'> = defineTransposition({
  name: 'route',
  title: 'Route',
  description: 'Writes the text into a rectangle, and reads it off by columns, in a zigzag or in a spiral.',
  fields: {
    width: integer({
      label: 'Width',
      lengthOf: Number,
      description: `a width from 2 to ${MAX_WIDTH}`,
      example: '3',
      least: 2,
      most: MAX_WIDTH,
      values: () => range(2, CHAINED_WIDTH),
      draw: (random) => 4 + random(9),
      bits: (width) => PRICES.routeWidth * Math.log2(width),
    }),
    paths,
  },
  arrange,
  lanes: (length, key) =>
    namesOf(key.paths).length > 0 ? undefined : dealt(length, key.width, key.width, (column) => column),
});
