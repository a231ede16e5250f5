// The field that puts columns or rails in order. `ranks[c]` says when column c is read: lowest first, from 0.

import { arrangementBits, range } from '../numbers.js';
import { TRANSPOSITION_PRICES as PRICES } from '../prices/transposition.js';
import { integersOf } from './few.js';
import type { Field, Wording } from './field.js';
import { type Random, randomOrder, reordered, turnsOf } from './random.js';

const USUAL_WIDTH = 12;

/** The columns in the order that they are read, those of equal rank from left to right. */
export function inReadingOrder(ranks: ArrayLike<number>): number[] {
  return Array.from(ranks, (_, column) => column).sort((a, b) => ranks[a] - ranks[b]);
}

/** The same order, in ranks from 0 of which none is left out. Equal ones stay equal. */
export function compacted<Rank extends number | string>(ranks: ArrayLike<Rank>): number[] {
  const sorted = [...new Set(Array.from(ranks))].sort((a, b) => (a < b ? -1 : 1));
  const turns = new Map(sorted.map((rank, turn) => [rank, turn]));
  return Array.from(ranks, (rank) => turns.get(rank) as number);
}

/** Reads `CAB`, `3,1,2` or `312`. Equal letters get equal ranks. */
function ranksOf(text: string): number[] {
  const key = text.trim();
  if (!/^[\p{L}\p{M} ]+$/u.test(key)) return compacted(/^\d+$/.test(key) ? Array.from(key, Number) : integersOf(key));
  // Decomposed, Ñ sorts just after N.
  return compacted(
    key
      .toUpperCase()
      .normalize('NFD')
      .match(/\p{L}\p{M}*/gu) ?? [],
  );
}

export function orderBits(width: number): number {
  return PRICES.width + (width > USUAL_WIDTH ? PRICES.wideKey : 0) + arrangementBits(width, width);
}

/** Ranks for `fewest` to `most` columns, which never leave them all in place. */
export function randomRanks(random: Random, fewest: number, most: number): number[] {
  const ranks = randomOrder(random, fewest + random(most - fewest + 1));
  return ranks.every((rank, column) => rank === column) ? ranks.reverse() : ranks;
}

export interface OrderField extends Field<number[]> {
  /** Columns may share a rank. Otherwise those that do are numbered from left to right. */
  readonly hasTies: boolean;
}

interface OrderParts extends Wording, Pick<Field<number[]>, 'draw'> {
  hasTies?: boolean;
  /** The widths that setters choose, and those that are searched. */
  drawn?: readonly [fewest: number, most: number];
  searched?: readonly [fewest: number, most: number];
}

export function order({
  hasTies = false,
  drawn = [4, 9],
  searched = [2, USUAL_WIDTH],
  ...parts
}: OrderParts = {}): OrderField {
  return {
    type: 'order',
    label: 'Keyword or order',
    description: 'the ranks of two or more columns (3,1,2) or a keyword',
    example: 'CAB',
    hasTies,
    keyed: 'ranks',
    lengthOf: ({ length }) => length,
    parse(text) {
      const ranks = ranksOf(text);
      if (!hasTies) for (const [turn, column] of inReadingOrder(ranks).entries()) ranks[column] = turn;
      return ranks.length >= 2 ? ranks : undefined;
    },
    print: (ranks) =>
      compacted(ranks)
        .map((rank) => rank + 1)
        .join(),
    draw: (random) => randomRanks(random, ...drawn),
    // There are about n! / (2 ln(2)ⁿ⁺¹) ways to rank n columns with ties.
    bits: ({ length }) => orderBits(length) - (hasTies ? 1 + (length + 1) * Math.log2(Math.LN2) : 0),
    space: {
      lengths: range(...searched),
      start: (length, random) => randomOrder(random, length),
      move: (ranks, random) => reordered(ranks, random, 2),
      turns: turnsOf,
    },
    ...parts,
  };
}
