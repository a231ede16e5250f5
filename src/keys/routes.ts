// A setter writes a keyed alphabet into its square along some route, and names both: `EXTRAORDINARY:spiral`.
import { CodebreakerError } from '../errors.js';
import { upTo } from '../numbers.js';
import { ROUTE_PRICES as PRICES } from '../prices/square.js';
import { nameOf, type Path, pathOf, ROWS, walk } from './paths.js';

export interface Route {
  /** Empty for the rows from the top left. */
  readonly name: string;
  readonly bits: number;
  /** For each place in the keyed alphabet: its cell, counted row by row. */
  readonly cells: Uint32Array;
}

function bitsOf({ shape, isTurned, isVertical, fromRight, fromBottom }: Path): number {
  if (fromRight || fromBottom) return PRICES.otherCorner;
  return shape === 'lines' && !isTurned ? PRICES[isVertical ? 'columns' : 'rows'] : PRICES.topLeft;
}

function routeAlong(path: Path, width: number, height: number): Route {
  const name = nameOf(path);
  return { name: name === 'rows' ? '' : name, bits: bitsOf(path), cells: walk(path, width, height) };
}

const listed: Map<string, readonly Route[]> = new Map();

/** The 48 routes through a grid, likeliest first. */
export function routesThrough(width: number, height: number = width): readonly Route[] {
  const size = `${width}×${height}`;
  if (!listed.has(size)) {
    const paths = (['lines', 'spiral', 'diagonals'] as const).flatMap((shape) =>
      upTo(16).map((flags): Path => {
        const [isVertical, isTurned, fromRight, fromBottom] = [1, 2, 4, 8].map((flag) => (flags & flag) !== 0);
        return { shape, isVertical, isTurned, fromRight, fromBottom };
      }),
    );
    const routes = paths.map((path) => routeAlong(path, width, height));
    listed.set(
      size,
      routes.sort((a, b) => a.bits - b.bits),
    );
  }
  return listed.get(size) as readonly Route[];
}

/** Those of a square, or of a cube that is written as three rows of nine. */
export function routesOf({ side, cells }: { side: number; cells: string }): readonly Route[] {
  return routesThrough(cells.length / side, side);
}

/** The cells of a grid, row by row, once a keyed alphabet is written into it. */
export function alongRoute(alphabet: string, { cells }: Pick<Route, 'cells'>): string {
  const grid: string[] = [];
  for (const [place, cell] of cells.entries()) grid[cell] = alphabet[place];
  return grid.join('');
}

/** Parts `KEYWORD:route` into the keyword and its path. Without a colon, the path is the rows. */
export function keywordAndPath(text: string, cipher: string): [keyword: string, path: Path] {
  const colon = text.indexOf(':');
  if (colon < 0) return [text, ROWS];
  const path = pathOf(text.slice(colon + 1));
  if (path !== undefined) return [text.slice(0, colon), path];
  throw new CodebreakerError(
    `the key of ${cipher} has no route after its colon: give one such as columns, zigzag, spiral or diagonals`,
  );
}

export function withRoute(keyword: string, { name }: Pick<Route, 'name'>): string {
  return name === '' ? keyword : `${keyword}:${name}`;
}

/** A keyword with each route but the rows. The routes have the same names in a grid of any size. */
export function alongOtherRoutes(keyword: string): string[] {
  return routesThrough(5).flatMap((route) => (route.name === '' ? [] : withRoute(keyword, route)));
}
