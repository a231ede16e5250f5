// One ciphertext, laid out in a language's kernel for assembly/search/square, which documents the layout.

import type { SplitShape } from '../../ciphers/shapes.js';
import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import type { Side, Square } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { least, upTo } from '../../numbers.js';
import { ANY_WORD_BITS } from '../keywords.js';
import type { Inner } from '../solver.js';
import { movesOf } from './moves.js';
import { pairTable } from './pair-table.js';

interface SquareFunctions {
  shuffle(array: number, length: number): void;
  indexSquare(squares: number, square: number): void;
  squaresCost(squares: number): number;
  annealSquares(squares: number, best: number, steps: number, hot: number, cold: number): number;
  annealPhrases(
    squares: number,
    best: number,
    steps: number,
    hot: number,
    cold: number,
    letterCost: number,
    work: number,
  ): number;
  tryKeywords(
    squares: number,
    letters: number,
    dearestWord: number,
    kept: number,
    keptCosts: number,
    count: number,
    work: number,
  ): void;
}

const LIST_SIZE = 48;
const SQUARE_SIZE = 3 * LIST_SIZE;
const BLOCK_PAIRS = 16;
const BLOCK_SIZE = 64;
/** Marks the second of two: a letter's column, or the second letter of a pair. */
const IS_SECOND = 128;
const ABSENT = 255;
/**
 * What the rest of a text can win back grows as the root of its length. Half of this slack tries a sixth more keys a second,
 * but misses so many good moves that it finds Playfair squares later.
 */
const SLACK_BITS = 7;

/**
 * For each rule: its loop in the kernel, and the squares of the first and second cipher letter and of the first and
 * second plain letter. Squares 0 and 1 are the key's, and 2 is the plain one.
 */
const RULES = {
  playfair: { kind: 0, squares: [0, 0, 0, 0] },
  vertical: { kind: 1, squares: [0, 1, 0, 1] },
  horizontal: { kind: 1, squares: [1, 0, 0, 1] },
  foursquare: { kind: 1, squares: [0, 1, 2, 2] },
  split: { kind: 2, squares: [0, 0, 0, 0] },
  polybius: { kind: 3, squares: [0, 0, 0, 0] },
} as const;

/** The loop for two-square or four-square where the plaintext's neighbours come from different pairs. */
const MOVED_RECTANGLES = 4;

export type Rule = keyof typeof RULES;

export interface SquareText {
  rule: Rule;
  /** The square with no keyword. */
  plain: Square;
  /** The whole ciphertext, as cells of `plain`. */
  cells: readonly number[];
  /** For a cipher in the split shape: where each plain letter's coordinates are. */
  locate?: ReturnType<SplitShape['locate']>;
  /** Where another cipher lies under the square. */
  inner?: Pick<Inner, 'letters' | 'sources'>;
}

/** The cells of one square or two, and the cost in bits of what they decipher. */
export interface Scored {
  squares: string[];
  bits: number;
}

const packed: Partial<Record<Side, { lists: Uint8Array; draws: Int32Array }>> = {};

/** Each move and its inverse, and the offsets from which one is drawn. */
function packedMoves(side: Side): { lists: Uint8Array; draws: Int32Array } {
  if (packed[side]) return packed[side];
  const moves = movesOf(side);
  const offsets = new Map([...new Set(moves)].map((move, index) => [move, 2 * LIST_SIZE * index]));
  const lists = new Uint8Array(2 * LIST_SIZE * offsets.size);
  for (const [move, offset] of offsets) {
    lists.set(move, offset);
    for (const [cell, source] of move.entries()) lists[offset + LIST_SIZE + source] = cell;
  }
  packed[side] = { lists, draws: Int32Array.from(moves, (move) => offsets.get(move) as number) };
  return packed[side];
}

export class SquareSearch {
  private readonly squareCount: number;
  /** How many letters are scored. */
  readonly length: number;
  private readonly kernel: SearchKernel;
  private readonly run: SquareFunctions;
  private readonly scratch: Scratch;
  private readonly plain: Square;
  private readonly address: number;
  private readonly key: number;
  private readonly best: number;
  private readonly slacks: number;

  /** Scores the first `length` letters. Takes over the scratch memory of the language's kernel. */
  constructor(
    text: SquareText,
    private readonly language: Language,
    length: number,
    crib: string = '',
  ) {
    const { kind, squares } = RULES[text.rule];
    const { side } = text.plain;
    this.kernel = language.kernel;
    this.run = this.kernel.functions<SquareFunctions>();
    this.scratch = this.kernel.scratch();
    this.plain = text.plain;
    this.squareCount = squares[0] === squares[1] ? 1 : 2;
    this.length = Math.min(length, text.cells.length) & ~1;
    const { scratch } = this;
    const blocks = Math.ceil(this.length / 2 / BLOCK_PAIRS);
    this.key = scratch.reserve((this.squareCount + 1) * SQUARE_SIZE);
    this.best = scratch.reserve(this.squareCount * SQUARE_SIZE);
    this.slacks = scratch.reserve(4 * blocks);
    const addresses = [this.key, this.key + SQUARE_SIZE, scratch.reserve(SQUARE_SIZE)];
    const { lists, draws } = packedMoves(side);
    const moves = scratch.copy(lists);
    const fields = [
      kind === RULES.foursquare.kind && text.inner?.sources ? MOVED_RECTANGLES : kind,
      side,
      scratch.copy(this.blocksOf(text, blocks)),
      this.length / 2,
      pairTable(language, scratch, text.plain, text.rule === 'playfair', crib, text.inner?.letters),
      this.key,
      this.squareCount * SQUARE_SIZE,
      ...squares.map((square) => addresses[square]),
      scratch.copy(Uint8Array.from({ length: LIST_SIZE }, (_, cell) => 16 * Math.floor(cell / side) + (cell % side))),
      scratch.copy(Uint8Array.from({ length: side }, (_, row) => row * side)),
      this.slacks,
      scratch.reserve(4 * blocks),
      scratch.reserve(4 * blocks),
      scratch.copy(draws.map((offset) => moves + offset)),
      draws.length,
      0,
    ];
    this.address = scratch.copy(Int32Array.from(fields));
    this.write(addresses[2], text.plain.cells);
  }

  private blocksOf({ cells, locate, inner }: SquareText, blocks: number): Uint8Array {
    const bytes = new Uint8Array(blocks * BLOCK_SIZE);
    const marked = (cell: number, place: number): number => cell | (place & 1 ? IS_SECOND : 0);
    /** The cipher letters that a plain one is worked out from. */
    const sourcesOf = (place: number): number[] => {
      if (locate) return locate(place).map((coordinate) => marked(cells[coordinate >> 1], coordinate));
      return inner?.sources ? [cells[place & ~1], marked(cells[place | 1], place)] : [cells[place], 0];
    };
    for (let index = 0; index < this.length; index++) {
      const pair = index >> 1;
      const at = Math.floor(pair / BLOCK_PAIRS) * BLOCK_SIZE + (index & 1) * BLOCK_PAIRS + (pair % BLOCK_PAIRS);
      [bytes[at], bytes[at + 2 * BLOCK_PAIRS]] = sourcesOf(inner?.sources?.[index] ?? index);
    }
    return bytes;
  }

  private write(square: number, cells: string): void {
    for (let cell = 0; cell < cells.length; cell++)
      this.kernel.bytes[square + cell] = this.plain.cellOf(cells.charCodeAt(cell));
    this.run.indexSquare(this.address, square);
  }

  private read(square: number): string {
    return this.plain.spell(this.kernel.bytes.subarray(square, square + this.plain.cells.length));
  }

  private load(squares: readonly string[]): void {
    for (const [index, cells] of squares.entries()) this.write(this.key + index * SQUARE_SIZE, cells);
  }

  /** `slack` gives, for the number of blocks that are left, the bits by which a key may be over its limit. */
  private setSlacks(slack: (blocksLeft: number) => number): void {
    const blocks = Math.ceil(this.length / 2 / BLOCK_PAIRS);
    for (let block = 0; block < blocks; block++) {
      const left = this.length / 2 / BLOCK_PAIRS - block - 1;
      this.kernel.ints[this.slacks / 4 + block] = left > 0 ? COST_PER_BIT * slack(left) : 0;
    }
  }

  bitsOf(squares: readonly string[]): number {
    this.load(squares);
    return this.run.squaresCost(this.address) / COST_PER_BIT;
  }

  /** A key drawn at random. It also seeds the walks that follow. */
  randomKey(seed: number): string[] {
    this.kernel.run.seed(seed);
    return Array.from({ length: this.squareCount }, () => {
      this.write(this.key, this.plain.cells);
      this.run.shuffle(this.key, this.plain.cells.length);
      return this.read(this.key);
    });
  }

  /**
   * The best key on a walk from `start`. Temperatures are in bits. With `letterBits`, the walk keeps to squares that are
   * a phrase and then the rest in order, and each letter of a phrase costs so much.
   */
  anneal(start: readonly string[], steps: number, hot: number, cold: number, letterBits?: number): Scored {
    this.load(start);
    this.setSlacks((left) => SLACK_BITS * Math.sqrt(left));
    const walk = [this.address, this.best, steps, hot * COST_PER_BIT, cold * COST_PER_BIT] as const;
    const cost =
      letterBits === undefined
        ? this.run.annealSquares(...walk)
        : this.run.annealPhrases(...walk, letterBits * COST_PER_BIT, this.scratch.reserve(32));
    return { squares: start.map((_, index) => this.read(this.key + index * SQUARE_SIZE)), bits: cost / COST_PER_BIT };
  }

  /** For a cipher with one square: the best that the language's words make, by the cost of plaintext and word together. */
  tryKeywords(count: number): string[] {
    const { scratch, plain } = this;
    this.load([plain.cells]);
    this.setSlacks(() => 2 * SLACK_BITS);
    const cellOf = (symbol: string): number => plain.cellOf(symbol.charCodeAt(0)) & ABSENT;
    const letters = scratch.copy(Uint8Array.from(` ${this.language.header.symbols}`, cellOf));
    const [kept, costs, work] = [count * LIST_SIZE, 4 * count, 64].map((size) => scratch.reserve(size));
    this.run.tryKeywords(this.address, letters, ANY_WORD_BITS * COST_PER_BIT, kept, costs, count, work);
    const costOf = (slot: number): number => this.kernel.ints[costs / 4 + slot];
    return least(upTo(count), costOf, count).map((slot) => this.read(kept + slot * LIST_SIZE));
  }
}
