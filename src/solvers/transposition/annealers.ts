// The annealers of assembly/search/transposition. Each lies in scratch memory, so it must not be kept across a `yield`.

import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import { byBits, rotationsOf } from '../../numbers.js';
import { restarts } from '../../optimise/anneal.js';
import type { Crib } from '../crib.js';
import { startsBetween } from '../crib.js';
import { columnarGrid, type Grid } from './grids.js';
import type { Spelling } from './spelling.js';

export type Anneal = (family: number, best: number, steps: number, hot: number, cold: number) => number;

interface Functions {
  shuffleRanks(key: number, columns: number): void;
  annealReading: Anneal;
  annealRepeats: Anneal;
  annealWide: Anneal;
  annealDouble: Anneal;
  tabulateWide(wide: number, contacts: number, text: number, height: number, rows: number): void;
}

export interface Order {
  /** For each lane, from 0. */
  ranks: Uint8Array;
  bits: number;
}

export class Annealer {
  private readonly best: number;

  constructor(
    private readonly kernel: SearchKernel,
    scratch: Scratch,
    private readonly anneal: Anneal,
    private readonly family: number,
    private readonly key: number,
    private readonly width: number,
  ) {
    this.best = scratch.reserve(width);
  }

  /** Cools from `start`, or from a random order, between two temperatures in bits. */
  run(steps: number, hot: number, cold: number, start?: Uint8Array): Order {
    const { kernel, key, width } = this;
    if (start === undefined) kernel.functions<Functions>().shuffleRanks(key, width);
    else kernel.bytes.set(start, key);
    const cost = this.anneal(this.family, this.best, steps, COST_PER_BIT * hot, COST_PER_BIT * cold);
    return { ranks: kernel.bytes.slice(key, key + width), bits: cost / COST_PER_BIT };
  }

  rate(ranks: Uint8Array): Order {
    return this.run(0, 0, 0, ranks);
  }

  /** Best first. */
  restart(runs: number, steps: number, hot: number, cold: number): Order[] {
    return restarts(
      () => this.run(steps, hot, cold),
      ({ bits }) => bits,
      runs / 2,
      runs,
    );
  }

  /** Some orders and the rotations of the first, best first. An order that is turned round reads nearly as well as the right one. */
  withRotations(orders: Order[]): Order[] {
    return [...orders, ...rotationsOf(orders[0].ranks).map((ranks) => this.rate(ranks))].sort(byBits);
  }
}

/** A class of the kernel is its fields, four bytes each. */
export const struct = (scratch: Scratch, ...fields: number[]): number => scratch.copy(Int32Array.from(fields));

const placeIn = (grid: Grid, place: number): number => grid.laneOf(place) | (grid.stepOf(place) << 8);

function openLanes(
  scratch: Scratch,
  symbols: Uint8Array,
  grid: Grid,
  places: number[],
): { lanes: number; key: number } {
  const width = grid.sizes.length;
  const key = scratch.reserve(width + 1);
  const given = [scratch.copy(symbols), scratch.copy(grid.sizes), scratch.copy(Int32Array.from(places))];
  const working = [width + 1, 8 * (width + 1), 8 * (width + 1)].map((size) => scratch.reserve(size));
  return {
    key,
    lanes: struct(scratch, key, width, ...given, places.length, Number(grid.mayShareRanks ?? 0), ...working),
  };
}

/** As the last start of a crib: see assembly/search/transposition/reading.ts. */
const ANYWHERE = -(2 ** 30);

/** Scores the first `length` places by quadgrams, with a reward for the cribs. */
export function readingAnnealer(spelling: Spelling, grid: Grid, length: number, cribs: readonly Crib[] = []): Annealer {
  const { movable, language, symbols, quadgrams } = spelling;
  const { kernel, speller } = language;
  const scratch = kernel.scratch();
  const places: number[] = [];
  for (let place = 0; place < Math.min(length, grid.length); place++) {
    if (movable.breaksBefore(place)) places.push(grid.sizes.length);
    places.push(placeIn(grid, place));
  }
  const { lanes, key } = openLanes(scratch, symbols, grid, places);
  const letters = symbols.filter(Boolean).length;
  const entries = cribs.flatMap((crib) => {
    const spelt = Uint8Array.from(crib.text, (letter) => speller.symbolOf(letter)).filter(Boolean);
    const [first, last] =
      crib.at === undefined ? [0, ANYWHERE] : startsBetween(crib, spelt.length, letters, grid.sizes.length);
    return [scratch.copy(spelt), spelt.length, first, last];
  });
  const [list, spelt] = [scratch.copy(Int32Array.from(entries)), scratch.reserve(places.length)];
  const stages = [0, 1].map(() => scratch.reserve(places.length + 4));
  const family = struct(scratch, lanes, quadgrams, list, cribs.length, spelt, ...stages);
  return new Annealer(kernel, scratch, kernel.functions<Functions>().annealReading, family, key, grid.sizes.length);
}

/** A text whose symbols stand for letters in some unknown way. */
export interface Disguised {
  symbols: Uint8Array;
  /** Symbols are below this. */
  size: number;
  /** Two symbols make a letter. */
  isPaired?: boolean;
  /** Symbols stand for the same letter only a multiple of this apart. */
  period?: number;
}

/** What a coincidence of two letters, bigrams or trigrams is worth, in bits. */
export type Gains = readonly [single: number, bigram: number, trigram: number];

/** Scores the first `length` places by their coincidences. */
export function repeatsAnnealer(
  kernel: SearchKernel,
  text: Disguised,
  grid: Grid,
  length: number,
  gains: Gains,
): Annealer {
  const { symbols, isPaired = false, period = 1 } = text;
  const size = isPaired ? text.size ** 2 : text.size;
  const scratch = kernel.scratch();
  const places = Array.from({ length: Math.min(length, grid.length) }, (_, place) => placeIn(grid, place));
  const { lanes, key } = openLanes(scratch, symbols, grid, places);
  const counts = [period * size, period * size ** 2, period === 1 ? size ** 3 : 0, 2 * places.length];
  const family = struct(
    scratch,
    ...[lanes, size, isPaired ? text.size : 0, period],
    ...gains.map((bits) => Math.round(256 * COST_PER_BIT * bits)),
    ...counts.map((count) => scratch.reserve(2 * count)),
  );
  return new Annealer(kernel, scratch, kernel.functions<Functions>().annealRepeats, family, key, grid.sizes.length);
}

/** What a contact costs whose letters say nothing of each other, and the most that one can cost. */
export const NEUTRAL_CONTACT_BITS: number = 8;
const WORST_CONTACT_BITS = NEUTRAL_CONTACT_BITS + 5;

/** For each symbol and its follower: the cost of the follower there, less its cost anywhere. */
export function contactsOf({ language: { kernel }, tables }: Spelling): Uint8Array {
  const [singles, bigrams] = [1, 2].map((order) => kernel.run.tableOf(tables, order));
  return new Uint8Array(1024).map((_, pair) => {
    const cost =
      COST_PER_BIT * NEUTRAL_CONTACT_BITS + kernel.bytes[bigrams + pair] - kernel.bytes[singles + (pair & 31)];
    return pair === 0
      ? COST_PER_BIT * (NEUTRAL_CONTACT_BITS + 1)
      : Math.max(0, Math.min(cost, COST_PER_BIT * WORST_CONTACT_BITS));
  });
}

/** Scores a columnar key of up to 64 columns by the contacts in its first `rows` rows. */
export function wideAnnealer(spelling: Spelling, width: number, rows: number): Annealer {
  const { symbols, language } = spelling;
  const { kernel } = language;
  const { tabulateWide, annealWide } = kernel.functions<Functions>();
  const scratch = kernel.scratch();
  const longColumns = symbols.length % width;
  const starts = Math.min(longColumns, width - longColumns) + 2;
  const key = scratch.reserve(width);
  const working = [2 * (width * starts) ** 2, 4 * width, width].map((size) => scratch.reserve(size));
  const family = struct(scratch, key, width, longColumns, starts, ...working);
  const contacts = scratch.copy(contactsOf(spelling));
  // The last starts of the last column reach past the text.
  const text = scratch.reserve(symbols.length + 2 * width);
  kernel.bytes.set(symbols, text);
  tabulateWide(family, contacts, text, Math.floor(symbols.length / width), rows);
  return new Annealer(kernel, scratch, annealWide, family, key, width);
}

/** Scores the second key of a double columnar by how well the first `rows` rows of the first key's columns could pair. */
export function doubleAnnealer(spelling: Spelling, firstWidth: number, secondWidth: number, rows: number): Annealer {
  const { symbols, language } = spelling;
  const { kernel } = language;
  const scratch = kernel.scratch();
  const grid = columnarGrid(symbols.length, secondWidth);
  const height = Math.floor(symbols.length / firstWidth);
  const longColumns = symbols.length % firstWidth;
  const stride = Math.min(height, rows + 2 * firstWidth);
  const places = Array.from({ length: firstWidth * stride + longColumns }, (_, index) => {
    const column = Math.min(Math.floor(index / stride), firstWidth - 1);
    return placeIn(grid, index + column * (height - stride));
  });
  const { lanes, key } = openLanes(scratch, symbols, grid, places);
  const working = [places.length + 3 * firstWidth, 4 * firstWidth].map((size) => scratch.reserve(size));
  const family = struct(
    scratch,
    lanes,
    scratch.copy(contactsOf(spelling)),
    firstWidth,
    longColumns,
    stride,
    rows,
    ...working,
  );
  return new Annealer(kernel, scratch, kernel.functions<Functions>().annealDouble, family, key, secondWidth);
}
