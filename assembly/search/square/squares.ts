// A search over keyed squares. Each key deciphers sixteen pairs of letters at a time, and most are dropped after the first
// few of these blocks. src/solvers/square/square-search.ts lays out the memory, and mirrors these constants.
import { anneal } from '../anneal';
import { below } from '../random';
import { INFINITE, intAt, setInt } from '../text';

const PLAYFAIR = 0;
const RECTANGLES = 1;
const SPLIT = 2;
const POLYBIUS = 3;
const MOVED_RECTANGLES = 4;
const SERIATED = 5;
const PHILLIPS = 6;
const CUBE = 7;
const TWO_CUBES = 8;

// A square is three lists of up to 48 bytes: the letter in each cell, the cell of each letter, and the place of each
// letter, which is 16 × its row + its column. In a cube, a place has two bits for each coordinate, of which so many are set.
export const LETTERS = 0;
export const CELLS = 48;
export const PLACES = 96;
export const SQUARE_SIZE = 144;
/** All digits count as one letter, as a cube's sign does. */
const DIGIT = 26;
const UNTOLD = -1;

/** The entries of a list, by their indices. Swizzling gives 0 for an index outside its sixteen bytes. */
// @inline
function lookUp(list: usize, indices: v128, isWide: bool): v128 {
  const sixteen = i8x16.splat(16);
  const second = i8x16.sub(indices, sixteen);
  const entries = v128.or(i8x16.swizzle(v128.load(list), indices), i8x16.swizzle(v128.load(list, 16), second));
  return isWide ? v128.or(entries, i8x16.swizzle(v128.load(list, 32), i8x16.sub(second, sixteen))) : entries;
}

// @inline
function rowsOf(places: v128): v128 {
  return columnsOf(i16x8.shr_u(places, 4));
}

// @inline
function columnsOf(places: v128): v128 {
  return v128.and(places, i8x16.splat(15));
}

// @inline
function tripled(numbers: v128): v128 {
  return i8x16.add(i8x16.add(numbers, numbers), numbers);
}

// @inline
function entriesCost(table: usize, entries: v128): i32 {
  return (
    <i32>load<u8>(table + i32x4.extract_lane(entries, 0)) +
    <i32>load<u8>(table + i32x4.extract_lane(entries, 1)) +
    <i32>load<u8>(table + i32x4.extract_lane(entries, 2)) +
    <i32>load<u8>(table + i32x4.extract_lane(entries, 3))
  );
}

/** The cost of eight pairs, each after the one in the same lane of `before`. */
// @inline
function pairsCost(table: usize, before: v128, pairs: v128, strides: v128): i32 {
  const low = v128.shuffle<i16>(before, pairs, 0, 8, 1, 9, 2, 10, 3, 11);
  const high = v128.shuffle<i16>(before, pairs, 4, 12, 5, 13, 6, 14, 7, 15);
  return entriesCost(table, i32x4.dot_i16x8_s(low, strides)) + entriesCost(table, i32x4.dot_i16x8_s(high, strides));
}

// @inline
function missesOf(letters: v128, told: v128): i32 {
  return 16 - popcnt(i8x16.bitmask(v128.or(i8x16.eq(letters, told), i8x16.eq(told, i8x16.splat(<i8>UNTOLD)))));
}

// @inline
function copyVectors(to: usize, from: usize, at: i32): void {
  v128.store(to + at, v128.load(from + at));
  v128.store(to + at + CELLS, v128.load(from + at + CELLS));
  v128.store(to + at + PLACES, v128.load(from + at + PLACES));
}

// @unmanaged
export class Squares {
  kind: i32;
  side: i32;
  size: i32;
  /** For each block: a vector for the first letters of its pairs and one for the second, and so on as its kind needs. */
  text: usize;
  blockSize: i32;
  pairCount: i32;
  table: usize;
  /** So many squares, and then room for a copy of one. */
  count: i32;
  key: usize;
  keySize: i32;
  /** The squares in which a pair's two cipher letters are found, and those from which its plain letters are read. */
  firstCoded: usize;
  secondCoded: usize;
  firstPlain: usize;
  secondPlain: usize;
  /** Where letters are split: the squares that give the columns of a pair's plain letters, as those two give the rows. */
  firstColumns: usize;
  secondColumns: usize;
  /** The place of each cell, and the first cell of each row. */
  placesOfCells: usize;
  rowStarts: usize;
  /** For Phillips, two lists: for five times a square's turn plus a row, the row above; and the same for the columns. */
  linesBefore: usize;
  /** For each block: by how much a key may so far be dearer than its limit allows, and still be followed further. */
  slacks: usize;
  /** For each block: the cost up to its end, under the key that was last accepted and under the one on trial. */
  accepted: usize;
  tried: usize;
  /** Addresses of moves, the likelier ones more than once. A move lists where each cell comes from, and where it goes. */
  moves: usize;
  moveCount: i32;
  moved: usize;
  /** Where cells are given, each move is for one square, and this lists which. Otherwise 0. */
  movedSquares: usize;
  /** Where cribs are placed: the plain letters that they give, laid out as the text is, with UNTOLD for the rest. Otherwise 0. */
  told: usize;
  /** What a key pays for each of those that it has wrong. */
  missCost: i32;

  // @inline
  letters(square: usize, rows: v128, columns: v128, isWide: bool): v128 {
    return lookUp(square + LETTERS, i8x16.add(i8x16.swizzle(v128.load(this.rowStarts), rows), columns), isWide);
  }

  /** Where letters are split, the text names a letter for each coordinate, with the top bit set where that letter's column is meant. */
  // @inline
  coordinates(square: usize, sources: v128, isWide: bool): v128 {
    const places = lookUp(square + PLACES, v128.and(sources, i8x16.splat(63)), isWide);
    return columnsOf(v128.bitselect(places, i16x8.shr_u(places, 4), i8x16.lt_s(sources, i8x16.splat(0))));
  }

  /** Under a transposition, each plain letter names its pair, with the top bit set if it is the pair's second letter. */
  // @inline
  corners(firsts: v128, seconds: v128, isWide: bool): v128 {
    const a = lookUp(this.firstCoded + PLACES, firsts, isWide);
    const b = lookUp(this.secondCoded + PLACES, v128.and(seconds, i8x16.splat(63)), isWide);
    return v128.bitselect(
      this.letters(this.secondPlain, rowsOf(b), columnsOf(a), isWide),
      this.letters(this.firstPlain, rowsOf(a), columnsOf(b), isWide),
      i8x16.lt_s(seconds, i8x16.splat(0)),
    );
  }

  /** Each coordinate names a letter, plus 32 in the second cube, and has a mask for its bits of that letter's place. */
  // @inline
  trit(text: usize, hasTwo: bool): v128 {
    const sources = v128.load(text);
    let places = lookUp(this.key + PLACES, sources, false);
    if (hasTwo)
      places = v128.or(places, lookUp(this.key + SQUARE_SIZE + PLACES, i8x16.sub(sources, i8x16.splat(32)), false));
    return i8x16.popcnt(v128.and(places, v128.load(text, 32)));
  }

  // @inline
  cubeLetters(cube: usize, text: usize, hasTwo: bool): v128 {
    const rows = i8x16.add(tripled(this.trit(text, hasTwo)), this.trit(text + 64, hasTwo));
    return lookUp(cube + LETTERS, i8x16.add(tripled(rows), this.trit(text + 128, hasTwo)), false);
  }

  // @inline
  diagonalLetters(coded: v128, turns: v128): v128 {
    const places = lookUp(this.key + PLACES, coded, false);
    const rows = lookUp(this.linesBefore, i8x16.add(turns, rowsOf(places)), true);
    return this.letters(
      this.key,
      rows,
      lookUp(this.linesBefore + 48, i8x16.add(turns, columnsOf(places)), true),
      false,
    );
  }

  /** What Playfair makes of the letters at the places `own`, whose partners are at `other`. */
  // @inline
  playfairLetters(own: v128, other: v128, isWide: bool): v128 {
    const inRow = i8x16.eq(rowsOf(own), rowsOf(other));
    const inColumn = v128.andnot(i8x16.eq(columnsOf(own), columnsOf(other)), inRow);
    const columns = this.back(columnsOf(v128.bitselect(own, other, inRow)), inRow);
    return this.letters(this.key, this.back(rowsOf(own), inColumn), columns, isWide);
  }

  /** A row or column one step back, round the edge, in the lanes where `steps` is −1. */
  // @inline
  back(lines: v128, steps: v128): v128 {
    const stepped = i8x16.add(lines, steps);
    return i8x16.min_u(stepped, i8x16.add(stepped, i8x16.splat(<i8>this.side)));
  }

  // @inline
  costAs(kind: i32, isWide: bool, allowance: i32): i32 {
    const radix = isWide || kind >= CUBE ? DIGIT + 1 : 25;
    const blank = i16x8.splat(<i16>(radix * radix));
    const strides = i32x4.splat((1 << 16) | (radix * radix + 1));
    const table = this.table;
    let before = blank;
    let text = this.text;
    let cost = 0;
    for (let block = 0, left = this.pairCount; left > 0; block++, left -= 16, text += this.blockSize) {
      let first = v128.load(text);
      let second = v128.load(text, 16);
      if (kind === SPLIT) {
        const firstColumns = this.coordinates(this.firstColumns, v128.load(text, 32), isWide);
        const secondColumns = this.coordinates(this.secondColumns, v128.load(text, 48), isWide);
        first = this.letters(this.firstPlain, this.coordinates(this.firstCoded, first, isWide), firstColumns, isWide);
        second = this.letters(
          this.secondPlain,
          this.coordinates(this.secondCoded, second, isWide),
          secondColumns,
          isWide,
        );
      } else if (kind === PLAYFAIR) {
        const a = lookUp(this.key + PLACES, first, isWide);
        const b = lookUp(this.key + PLACES, second, isWide);
        first = this.playfairLetters(a, b, isWide);
        second = this.playfairLetters(b, a, isWide);
      } else if (kind === SERIATED) {
        const places = this.key + PLACES;
        first = this.playfairLetters(
          lookUp(places, first, isWide),
          lookUp(places, v128.load(text, 32), isWide),
          isWide,
        );
        second = this.playfairLetters(
          lookUp(places, second, isWide),
          lookUp(places, v128.load(text, 48), isWide),
          isWide,
        );
      } else if (kind === PHILLIPS) {
        first = this.diagonalLetters(first, v128.load(text, 32));
        second = this.diagonalLetters(second, v128.load(text, 48));
      } else if (kind >= CUBE) {
        first = this.cubeLetters(this.firstPlain, text, kind === TWO_CUBES);
        second = this.cubeLetters(this.secondPlain, text + 16, kind === TWO_CUBES);
      } else if (kind === RECTANGLES) {
        const a = lookUp(this.firstCoded + PLACES, first, isWide);
        const b = lookUp(this.secondCoded + PLACES, second, isWide);
        first = this.letters(this.firstPlain, rowsOf(a), columnsOf(b), isWide);
        second = this.letters(this.secondPlain, rowsOf(b), columnsOf(a), isWide);
      } else if (kind === POLYBIUS) {
        // Polybius's ciphertext is the cells themselves.
        first = lookUp(this.key + LETTERS, first, isWide);
        second = lookUp(this.key + LETTERS, second, isWide);
      } else if (kind === MOVED_RECTANGLES) {
        first = this.corners(first, v128.load(text, 32), isWide);
        second = this.corners(second, v128.load(text, 48), isWide);
      }
      if (this.told !== 0) {
        const told = this.told + 32 * block;
        cost += this.missCost * (missesOf(first, v128.load(told)) + missesOf(second, v128.load(told, 16)));
      }
      if (isWide) {
        first = i8x16.min_u(first, i8x16.splat(<i8>DIGIT));
        second = i8x16.min_u(second, i8x16.splat(<i8>DIGIT));
      }
      const radices = i16x8.splat(<i16>radix);
      let low = i16x8.add(i16x8.mul(i16x8.extend_low_i8x16_u(first), radices), i16x8.extend_low_i8x16_u(second));
      let high = i16x8.add(i16x8.mul(i16x8.extend_high_i8x16_u(first), radices), i16x8.extend_high_i8x16_u(second));
      if (left < 16) {
        const lanes = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
        low = v128.bitselect(low, blank, i16x8.lt_s(lanes, i16x8.splat(<i16>left)));
        high = v128.bitselect(high, blank, i16x8.lt_s(lanes, i16x8.splat(<i16>(left - 8))));
      }
      cost += pairsCost(table, v128.shuffle<i16>(before, low, 7, 8, 9, 10, 11, 12, 13, 14), low, strides);
      cost += pairsCost(table, v128.shuffle<i16>(low, high, 7, 8, 9, 10, 11, 12, 13, 14), high, strides);
      before = high;
      if (cost - intAt(this.accepted, block) > allowance + intAt(this.slacks, block)) return INFINITE;
      setInt(this.tried, block, cost);
    }
    return cost;
  }

  /** The cost of the plaintext; INFINITE once it looks set to exceed the accepted key's by more than `allowance`. */
  cost(allowance: i32): i32 {
    // With constant arguments, each cipher and size is compiled to a loop of its own.
    const kind = this.kind;
    if (this.side === 6) return this.costAs(kind, true, allowance);
    if (kind === PLAYFAIR) return this.costAs(PLAYFAIR, false, allowance);
    if (kind === RECTANGLES) return this.costAs(RECTANGLES, false, allowance);
    if (kind === SPLIT) return this.costAs(SPLIT, false, allowance);
    if (kind === CUBE) return this.costAs(CUBE, false, allowance);
    if (kind === TWO_CUBES) return this.costAs(TWO_CUBES, false, allowance);
    return this.costAs(kind, false, allowance);
  }

  // @inline
  rearrangeVector(square: usize, old: usize, move: usize, at: i32, isWide: bool): void {
    const cells = lookUp(move + CELLS, v128.load(old + CELLS + at), isWide);
    v128.store(square + LETTERS + at, lookUp(old + LETTERS, v128.load(move + at), isWide));
    v128.store(square + CELLS + at, cells);
    v128.store(square + PLACES + at, lookUp(this.placesOfCells, cells, isWide));
  }

  /** Of `old`, the places are not needed. A route is a move too, from the keyed alphabet to its square. */
  // @inline
  rearrange(square: usize, old: usize, move: usize): void {
    if (this.side === 6) {
      for (let at = 0; at < 48; at += 16) this.rearrangeVector(square, old, move, at, true);
    } else {
      this.rearrangeVector(square, old, move, 0, false);
      this.rearrangeVector(square, old, move, 16, false);
    }
  }

  // @inline
  copy(to: usize, from: usize): void {
    copyVectors(to, from, 0);
    copyVectors(to, from, 16);
    if (this.side === 6) copyVectors(to, from, 32);
  }

  start(): i32 {
    const cost = this.cost(INFINITE);
    this.accept();
    return cost;
  }

  /** Picks one of the squares, and keeps a copy of it for `reject`. */
  // @inline
  setAside(choice: i32): usize {
    const square = this.key + choice * SQUARE_SIZE;
    this.moved = square;
    this.copy(this.key + this.keySize, square);
    return square;
  }

  // @inline
  propose(cost: i32, limit: i32): i32 {
    const drawn = below(this.moveCount);
    let choice = 0;
    if (this.movedSquares !== 0) choice = load<u8>(this.movedSquares + drawn);
    else if (this.count > 1) choice = below(this.count);
    this.rearrange(this.setAside(choice), this.key + this.keySize, <usize>intAt(this.moves, drawn));
    return this.cost(limit - cost);
  }

  // @inline
  accept(): void {
    const costs = this.accepted;
    this.accepted = this.tried;
    this.tried = costs;
  }

  // @inline
  reject(): void {
    this.copy(this.moved, this.key + this.keySize);
  }

  /** Completes a square of which only the letters are written. */
  index(square: usize): void {
    for (let cell = this.size - 1; cell >= 0; cell--) {
      const letter = <usize>load<u8>(square + LETTERS + cell);
      store<u8>(square + CELLS + letter, cell);
      store<u8>(square + PLACES + letter, load<u8>(this.placesOfCells + cell));
    }
  }
}

/** Puts a letter in a keyed alphabet, which is laid out as a square is, but without the places. */
// @inline
export function setLetter(alphabet: usize, place: i32, letter: i32): void {
  store<u8>(alphabet + LETTERS + place, letter);
  store<u8>(alphabet + CELLS + letter, place);
}

export function indexSquare(squares: Squares, square: usize): void {
  squares.index(square);
}

export function squaresCost(squares: Squares): i32 {
  return squares.start();
}

export function annealSquares(squares: Squares, best: usize, steps: i32, hot: f32, cold: f32): i32 {
  return anneal<Squares>(squares, best, steps, hot, cold);
}
