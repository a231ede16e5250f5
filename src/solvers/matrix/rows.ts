// Finds the inverse of a Hill matrix. Letter frequencies rate each possible row alone; a beam then puts the best rows
// in order, by the n-grams inside the blocks. See assembly/search/matrix/rows.ts.

import type { AffineMap } from '../../ciphers/matrix/hill.js';
import { isInvertible } from '../../ciphers/matrix/modular.js';
import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { type Letter, letterOf } from '../../model/letters.js';
import { JOINED } from '../../model/style.js';
import { gcd } from '../../numbers.js';
import { beamSearch, Cheapest } from '../../optimise/beam.js';
import type { Alphabet } from '../../text/alphabet.js';

interface Functions {
  rateRows(
    columns: number,
    blocks: number,
    side: number,
    size: number,
    wheel: number,
    constantCost: number,
    work: number,
    out: number,
  ): void;
  followCosts(table: number, contexts: number, blocks: number, symbols: number, count: number, costs: number): void;
}

/** One row of an inverse, with its constant. */
export interface Row {
  entries: number[];
  constant: number;
  /** Of its letters, each by itself, and of naming a constant; in the kernel's units. */
  cost: number;
}

const roundUp = (count: number, unit: number): number => Math.ceil(count / unit) * unit;

/** A ciphertext in blocks, in the scratch memory of a language's kernel. */
export class Blocks {
  private readonly kernel: SearchKernel;
  private readonly scratch: Scratch;
  private readonly tables: number;
  private readonly count: number;
  /** For each letter of the alphabet: its plain symbol, and what its accent costs. */
  private readonly symbols: number[];
  private readonly accents: number[];

  constructor(
    private readonly letters: ArrayLike<number>,
    private readonly side: number,
    language: Language,
    private readonly alphabet: Alphabet,
  ) {
    this.kernel = language.kernel;
    this.tables = language.gramTables(JOINED);
    this.scratch = this.kernel.scratch();
    this.count = Math.floor(letters.length / side);
    this.symbols = alphabet.lower.map((code) => language.speller.symbolOf(String.fromCharCode(code)));
    this.accents = alphabet.lower.map((code) =>
      Math.round(COST_PER_BIT * language.accentBits(letterOf(code) as Letter)),
    );
  }

  private get constantCost(): number {
    return Math.round(COST_PER_BIT * Math.log2(this.alphabet.size));
  }

  private letterAt({ entries, constant }: Row, block: number): number {
    let sum = constant;
    for (let place = 0; place < this.side; place++) sum += entries[place] * this.letters[block * this.side + place];
    return sum % this.alphabet.size;
  }

  /** The cheapest rows that an invertible matrix could have. */
  bestRows(most: number): Row[] {
    const { kernel, scratch, side, count, constantCost } = this;
    const { size } = this.alphabet;
    const [padded, lanes] = [roundUp(count, 16), roundUp(size, 32)];
    const columns = new Uint8Array(side * padded);
    for (let i = 0; i < count * side; i++) columns[(i % side) * padded + Math.floor(i / side)] = this.letters[i];
    const costs = this.symbols.map((symbol, letter) => kernel.bytes[this.tables + symbol] + this.accents[letter]);
    const wheel = new Uint16Array(size * lanes).map((_, i) => costs[(Math.floor(i / lanes) + (i % lanes)) % size]);
    const rows = size ** side;
    const out = scratch.reserve(4 * rows);
    const work = scratch.reserve(padded + 2 * lanes);
    kernel
      .functions<Functions>()
      .rateRows(scratch.copy(columns), count, side, size, scratch.copy(wheel), constantCost, work, out);

    const ratings = kernel.ints.subarray(out / 4);
    const rated = new Cheapest<Row>(most);
    for (let row = 0; row < rows; row++) {
      if (ratings[row] >= rated.limit) continue;
      const entries: number[] = [];
      for (let rest = row; entries.length < side; rest = Math.floor(rest / size)) entries.push(rest % size);
      if (entries.reduce(gcd, size) === 1) rated.offer({ entries, constant: 0, cost: ratings[row] });
    }
    // In a short text a row's best constant need not be the right one, so all compete.
    const best = new Cheapest<Row>(most);
    for (const row of rated.sorted()) {
      if (row.cost >= best.limit) break;
      const totals = new Int32Array(size).fill(constantCost, 1);
      for (let block = 0; block < count; block++) {
        const line = this.letterAt(row, block) * lanes;
        for (let constant = 0; constant < size; constant++) totals[constant] += wheel[line + constant];
      }
      totals.forEach((cost, constant) => {
        if (cost < best.limit) best.offer({ entries: row.entries, constant, cost });
      });
    }
    return best.sorted();
  }

  /** The `width` invertible maps, made of these rows, whose blocks cost least. Letters that were moved first are no neighbours. */
  arrange(rows: readonly Row[], width: number, isMoved: boolean = false): AffineMap[] {
    const { kernel, scratch, side, count } = this;
    const { followCosts } = kernel.functions<Functions>();
    const lanes = roundUp(rows.length, 16);
    const symbols = new Uint8Array(count * lanes);
    const ownCosts = rows.map((row, lane) => {
      let cost = row.constant === 0 ? 0 : this.constantCost;
      for (let block = 0; block < count; block++) {
        const letter = this.letterAt(row, block);
        symbols[block * lanes + lane] = this.symbols[letter];
        cost += this.accents[letter];
      }
      return cost;
    });
    const [address, contexts, out] = [scratch.copy(symbols), scratch.reserve(4 * count), scratch.reserve(2 * lanes)];
    const costs = kernel.shorts.subarray(out / 2);
    const { ints } = kernel;
    const mapOf = (lanesTaken: number[]): AffineMap => ({
      matrix: lanesTaken.map((lane) => rows[lane].entries),
      constant: lanesTaken.map((lane) => rows[lane].constant),
    });

    const rateFollowers = (parts: readonly number[]): void => {
      for (let block = 0; block < count; block++) {
        let context = 0;
        for (const lane of parts) context = (context << 5) | symbols[block * lanes + lane];
        ints[contexts / 4 + block] = context;
      }
      followCosts(kernel.run.tableOf(this.tables, parts.length + 1), contexts, count, address, lanes, out);
    };

    const widthAt = (place: number): number => (place + 1 < side ? rows.length : width);
    return beamSearch(side, widthAt, ({ parts, cost: before }, next) => {
      if (parts.length === 0) return void rows.forEach(({ cost }, lane) => void next.offer({ parts: [lane], cost }));
      if (!isMoved) rateFollowers(parts);
      for (let lane = 0; lane < rows.length; lane++) {
        const cost = before + (isMoved ? rows[lane].cost : ownCosts[lane] + costs[lane]);
        if (cost >= next.limit || parts.includes(lane)) continue;
        const taken = [...parts, lane];
        if (taken.length < side || isInvertible(mapOf(taken).matrix, this.alphabet.size))
          next.offer({ parts: taken, cost });
      }
    }).map(({ parts }) => mapOf(parts));
  }
}
