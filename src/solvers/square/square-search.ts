// One ciphertext, laid out in a language's kernel for assembly/search/square, which documents the layout.

import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, type SearchKernel } from '../../kernel/search.js';
import { filled, matches, UNKNOWN } from '../../keys/pattern.js';
import { alongRoute, type Route } from '../../keys/routes.js';
import type { Grid } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { inverseOf, least, upTo } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import type { Crib } from '../crib.js';
import { ANY_WORD_BITS } from '../keywords.js';
import type { Inner } from '../solver.js';
import { moved, movesOf } from './moves.js';
import { pairTable } from './pair-table.js';
import { LOOPS, type Origin, overMove, UNKEYED, type Wiring } from './wiring.js';

interface SquareFunctions {
  shuffle(array: number, length: number): void;
  indexSquare(squares: number, square: number): void;
  squaresCost(squares: number): number;
  annealSquares(squares: number, best: number, steps: number, hot: number, cold: number): number;
  annealPhrases(phrases: number, best: number, steps: number, hot: number, cold: number): number;
  tryKeywords(walk: number): void;
}

const LIST_SIZE = 48;
export const SQUARE_SIZE: number = 3 * LIST_SIZE;
const BLOCK_PAIRS = 16;
const ABSENT = 255;
/** For a plain letter that no crib gives. */
export const UNTOLD: number = 255;
/**
 * What the rest of a text can win back grows as the root of its length. Half of this slack tries a sixth more keys a second,
 * but misses so many good moves that it finds Playfair squares later.
 */
const SLACK_BITS = 7;

export interface SquareText {
  wiring: Wiring;
  /** The square with no keyword. */
  plain: Grid;
  /** The whole ciphertext, as cells of `plain`. */
  cells: readonly number[];
  /** Where another cipher lies under the square. */
  inner?: Pick<Inner, 'letters' | 'sources'>;
  /** For each square: the cells that the caller gives, with `?` for the rest. A walk among all squares keeps to them. */
  given?: readonly string[];
  /** Where cribs are placed: for each plain letter its cell in `plain` or UNTOLD, and what a key pays for each that it has wrong. */
  told?: { letters: Uint8Array; missBits: number };
}

/** The cells of a key's squares, and the cost in bits of what they decipher. */
export interface Scored {
  squares: string[];
  bits: number;
}

/** A square as its setter makes it: a keyed alphabet, and the route that it is written along. */
export interface Phrase {
  alphabet: string;
  route: Route;
}

export const cellsOf = ({ alphabet, route }: Phrase): string => alongRoute(alphabet, route);

export const phraseOf = (cells: string, route: Route): Phrase => ({ alphabet: moved(cells, [...route.cells]), route });

/** A move, as the kernel has it: where each cell comes from, and where it goes. */
function listsOf(sources: ArrayLike<number>): Uint8Array {
  const lists = new Uint8Array(2 * LIST_SIZE);
  lists.set(sources);
  lists.set(inverseOf(sources), LIST_SIZE);
  return lists;
}

const packed: Map<number, { lists: Uint8Array; draws: Int32Array }> = new Map();

/** The annealer's moves, and the offsets from which one is drawn. */
function packedMoves(plain: Grid): { lists: Uint8Array; draws: Int32Array } {
  const known = packed.get(plain.side);
  if (known) return known;
  const moves = movesOf(plain);
  const offsets = new Map([...new Set(moves)].map((move, index) => [move, 2 * LIST_SIZE * index]));
  const lists = new Uint8Array(2 * LIST_SIZE * offsets.size);
  for (const [move, offset] of offsets) lists.set(listsOf(move), offset);
  packed.set(plain.side, { lists, draws: Int32Array.from(moves, (move) => offsets.get(move) as number) });
  return packedMoves(plain);
}

function placeOf({ side, dimensions }: Grid, cell: number): number {
  if (dimensions === 2) return 16 * Math.floor(cell / side) + (cell % side);
  return [9, 3, 1].reduce(
    (place, stride, axis) => place | ((2 ** (Math.floor(cell / stride) % 3) - 1) << (2 * axis)),
    0,
  );
}

/** A block has the first letters of its pairs, and then the second. */
function slotOf(index: number, blockSize: number): number {
  const pair = index >> 1;
  return Math.floor(pair / BLOCK_PAIRS) * blockSize + (index & 1) * BLOCK_PAIRS + (pair % BLOCK_PAIRS);
}

/** How many letters a ciphertext gives. */
export const plainLengthOf = ({ wiring, cells }: SquareText): number => Math.floor(cells.length / (wiring.growth ?? 1));

/** For a cipher that only moves coordinates: where each of its first plain letters comes from, in whole pairs. */
export function originsOf(text: SquareText, letters: number): Origin[] {
  return upTo(Math.min(letters, plainLengthOf(text)) & ~1).flatMap((at) => text.wiring.originOf?.(at) ?? []);
}

export class SquareSearch {
  /** How many letters are scored. */
  readonly length: number;
  private readonly count: number;
  private readonly kernel: SearchKernel;
  private readonly run: SquareFunctions;
  readonly scratch: Scratch;
  private readonly plain: Grid;
  private readonly address: number;
  private readonly key: number;
  private readonly best: number;
  private readonly slacks: number;
  /** Room for a keyed alphabet for each square and one more, and for the fields of a walk. */
  private readonly alphabets: number;
  private readonly fields: number;
  private readonly given: SquareText['given'];
  private readonly hasMoves: boolean;
  private readonly routes: Map<Route, number> = new Map();

  /** Scores the first `length` letters. Takes over the scratch memory of the language's kernel. */
  constructor(
    text: SquareText,
    private readonly language: Language,
    length: number,
    cribs: readonly Crib[] = [],
  ) {
    const { plain, cells, inner, given, told } = text;
    const wiring = inner?.sources ? overMove(text.wiring) : text.wiring;
    const { loop, count, squares = [], sourcesOf = (_, index) => [cells[index]], linesBefore = [] } = wiring;
    this.kernel = language.kernel;
    this.run = this.kernel.functions<SquareFunctions>();
    this.scratch = this.kernel.scratch();
    this.plain = plain;
    this.count = count;
    this.length = Math.min(length, plainLengthOf(text)) & ~1;
    const { scratch } = this;
    const blocks = Math.ceil(this.length / 2 / BLOCK_PAIRS);
    [this.key, this.best, this.alphabets] = upTo(3).map(() => scratch.reserve((count + 1) * SQUARE_SIZE));
    this.fields = scratch.reserve(64);
    this.slacks = scratch.reserve(4 * blocks);
    const unkeyed = scratch.reserve(SQUARE_SIZE);
    const { lists, draws } = packedMoves(plain);
    const moves = scratch.copy(lists);
    // A move that would take a given letter from its cell is never drawn.
    const allowed = given?.map((mask) =>
      [...draws].filter((offset) =>
        [...mask].every((letter, cell) => letter === UNKNOWN || lists[offset + cell] === cell),
      ),
    );
    const drawn = allowed ? Int32Array.from(allowed.flat()) : draws;
    this.given = given;
    this.hasMoves = drawn.length > 0;
    const blockSize = 2 * BLOCK_PAIRS * sourcesOf(cells, 0).length;
    const bytes = new Uint8Array(blocks * blockSize);
    for (let index = 0; index < this.length; index++) {
      const at = slotOf(index, blockSize);
      const sources = sourcesOf(cells, inner?.sources?.[index] ?? index);
      for (let vector = 0; vector < sources.length; vector++) bytes[at + 2 * BLOCK_PAIRS * vector] = sources[vector];
    }
    const toldBytes = new Uint8Array(told ? blocks * 2 * BLOCK_PAIRS : 0).fill(UNTOLD);
    for (const [index, letter] of told?.letters.subarray(0, this.length).entries() ?? [])
      toldBytes[slotOf(index, 2 * BLOCK_PAIRS)] = letter;
    const lines = new Uint8Array(2 * LIST_SIZE);
    for (const [axis, list] of linesBefore.entries()) lines.set(list, axis * LIST_SIZE);
    const fields = [
      LOOPS.indexOf(loop),
      plain.side,
      plain.cells.length,
      scratch.copy(bytes),
      blockSize,
      this.length / 2,
      pairTable(language, scratch, plain, loop === 'playfair', cribs, inner?.letters),
      count,
      this.key,
      count * SQUARE_SIZE,
      ...upTo(6).map((use) => (squares[use] === UNKEYED ? unkeyed : this.key + (squares[use] ?? 0) * SQUARE_SIZE)),
      scratch.copy(Uint8Array.from({ length: LIST_SIZE }, (_, cell) => placeOf(plain, cell))),
      scratch.copy(Uint8Array.from({ length: plain.side }, (_, row) => row * plain.side)),
      scratch.copy(lines),
      this.slacks,
      scratch.reserve(4 * blocks),
      scratch.reserve(4 * blocks),
      scratch.copy(drawn.map((offset) => moves + offset)),
      drawn.length,
      0,
      allowed ? scratch.copy(Uint8Array.from(allowed.flatMap((own, square) => own.map(() => square)))) : 0,
      told ? scratch.copy(toldBytes) : 0,
      (told?.missBits ?? 0) * COST_PER_BIT,
    ];
    this.address = scratch.copy(Int32Array.from(fields));
    this.write(unkeyed, [plain.cells]);
  }

  private write(first: number, squares: readonly string[]): void {
    for (const [index, cells] of squares.entries()) {
      const square = first + index * SQUARE_SIZE;
      for (let cell = 0; cell < cells.length; cell++)
        this.kernel.bytes[square + cell] = this.plain.cellOf(cells.charCodeAt(cell));
      this.run.indexSquare(this.address, square);
    }
  }

  /** So many squares or alphabets that lie one after another. */
  read(first: number, count: number = this.count, size: number = SQUARE_SIZE): string[] {
    return upTo(count).map((index) => {
      const square = first + index * size;
      return this.plain.spell(this.kernel.bytes.subarray(square, square + this.plain.cells.length));
    });
  }

  addressOf(route: Route): number {
    if (!this.routes.has(route)) this.routes.set(route, this.scratch.copy(listsOf(inverseOf(route.cells))));
    return this.routes.get(route) as number;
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
    this.write(this.key, squares);
    return this.run.squaresCost(this.address) / COST_PER_BIT;
  }

  keepsGiven(squares: readonly string[]): boolean {
    return this.given?.every((mask, square) => matches(mask, squares[square])) ?? true;
  }

  /** A key drawn at random. It also seeds the walks that follow. */
  randomKey(seed: number): string[] {
    this.kernel.run.seed(seed);
    return upTo(this.count).map((square) => {
      this.write(this.key, [this.plain.cells]);
      this.run.shuffle(this.key, this.plain.cells.length);
      const [[cells], mask] = [this.read(this.key, 1), this.given?.[square]];
      return mask
        ? filled(
            mask,
            [...cells].filter((letter) => !mask.includes(letter)),
          )
        : cells;
    });
  }

  private walk(kind: 'annealSquares' | 'annealPhrases', family: number, { steps, hot, cold }: Cooling): number {
    this.setSlacks((left) => SLACK_BITS * Math.sqrt(left));
    return this.run[kind](family, this.best, steps, hot * COST_PER_BIT, cold * COST_PER_BIT) / COST_PER_BIT;
  }

  /** The best key on a walk from `start`. */
  anneal(start: readonly string[], walk: Cooling): Scored {
    if (!this.hasMoves) return { squares: [...start], bits: this.bitsOf(start) };
    this.write(this.key, start);
    const bits = this.walk('annealSquares', this.address, walk);
    return { squares: this.read(this.key), bits };
  }

  /**
   * The same among the alphabets that are a phrase and then the rest in order, each along its route. Each letter of a phrase
   * costs `letterBits`. With the address of a list of `samples` for each square, it keeps to those.
   */
  annealPhrases(
    start: readonly Phrase[],
    walk: Cooling,
    letterBits: number,
    samples: number = 0,
  ): { phrases: Phrase[]; bits: number } {
    const { alphabets, fields, count } = this;
    const routes = start.map(({ route }) => this.addressOf(route));
    this.write(
      alphabets,
      start.map(({ alphabet }) => alphabet),
    );
    const own = [
      this.address,
      alphabets,
      count * SQUARE_SIZE,
      fields + 36,
      samples,
      letterBits * COST_PER_BIT,
      0,
      0,
      0,
    ];
    this.kernel.ints.set([...own, ...routes], fields / 4);
    const bits = this.walk('annealPhrases', fields, walk);
    return { phrases: this.read(alphabets).map((alphabet, index) => ({ alphabet, route: start[index].route })), bits };
  }

  /** For a cipher with one square: the best that the language's words make along these routes, with the price of each in its cost. */
  tryKeywords(routes: readonly Route[], count: number): string[] {
    const { scratch, plain } = this;
    const cellOf = (symbol: string): number => plain.cellOf(symbol.charCodeAt(0)) & ABSENT;
    const letters = scratch.copy(Uint8Array.from(` ${this.language.header.symbols}`, cellOf));
    const priced = scratch.copy(
      Int32Array.from(routes.flatMap((route) => [this.addressOf(route), route.bits * COST_PER_BIT])),
    );
    const [kept, costs] = [count * LIST_SIZE, 4 * count].map((size) => scratch.reserve(size));
    const onward = Number(routes[0].name === '');
    const own = [
      this.address,
      letters,
      priced,
      routes.length,
      onward,
      ANY_WORD_BITS * COST_PER_BIT,
      kept,
      costs,
      count,
    ];
    this.kernel.ints.set([...own, this.alphabets, 0], this.fields / 4);
    this.write(this.key, [plain.cells]);
    this.setSlacks(() => 2 * SLACK_BITS);
    this.run.tryKeywords(this.fields);
    const squares = this.read(kept, count, LIST_SIZE);
    return least(upTo(count), (slot) => this.kernel.ints[costs / 4 + slot], count)
      .map((slot) => squares[slot])
      .filter((cells) => new Set(cells).size > 1);
  }
}
