// Finding the plugs of one setting: quickly by the counts of the letters, and thoroughly by their trigrams.
import { anneal } from '../anneal';
import { below } from '../random';
import { intAt } from '../text';
import { byteAt, Enigma, hasBit, LETTERS, ROW, sumOfSquares, trace } from './scrambler';

/** The first letter has no others before it. */
const NO_LETTERS = (LETTERS << 5) | LETTERS;

/** The cost of the plugs, and of so many letters along the path. It stops once that is over `limit`. */
function textCost(enigma: Enigma, length: i32, limit: i32): i32 {
  const board = enigma.board;
  const path = enigma.path;
  const text = enigma.text;
  const trigrams = enigma.trigrams;
  const cribbed = enigma.cribbed;
  const cribCost = enigma.cribCost;
  let cost = 0;
  for (let letter = 0; letter < LETTERS; letter++) cost += select(enigma.plugCost, 0, byteAt(board, letter) > letter);
  let gram = NO_LETTERS;
  for (let i = 0; i < length && cost <= limit; i++) {
    const plain = byteAt(board, byteAt(intAt(path, i), byteAt(board, byteAt(text, i))));
    gram = ((gram << 5) | plain) & 0x7fff;
    cost += byteAt(trigrams, gram);
    if (cribCost !== 0 && byteAt(cribbed, i) < LETTERS) cost += select(cribCost, 0, byteAt(cribbed, i) !== plain);
  }
  return cost;
}

/** The cost of the first letters under a setting and the board. */
export function settingCost(enigma: Enigma, setting: i32, length: i32): i32 {
  trace(enigma, setting, length);
  return textCost(enigma, length, i32.MAX_VALUE);
}

// @inline
function join(board: usize, one: i32, other: i32): void {
  store<u8>(board + one, other);
  store<u8>(board + other, one);
}

/** Takes out the plug between two letters or, if they have none, puts one in and frees their partners. */
function replug(board: usize, one: i32, other: i32): void {
  const first = byteAt(board, one);
  const second = byteAt(board, other);
  join(board, first, first);
  join(board, second, second);
  if (first !== other) join(board, one, other);
}

// @inline
function rowAt(rows: usize, letter: i32, partner: i32): usize {
  return rows + (letter * LETTERS + partner) * ROW;
}

/**
 * For each letter and each partner that it could have: the counts of what the wheels then make of it all through the text.
 * The plugs on the way out only rename those counts. A plain letter shows as its partner, so its `prior` count goes there.
 */
function countPartners(enigma: Enigma, prior: usize, rows: usize): void {
  memory.fill(rows, 0, LETTERS * LETTERS * ROW);
  for (let letter = 0; letter < LETTERS; letter++)
    for (let partner = 0; partner < LETTERS; partner++)
      store<u8>(rowAt(rows, letter, partner) + partner, byteAt(prior, letter));
  for (let i = 0; i < enigma.length; i++) {
    const alphabet: usize = intAt(enigma.path, i);
    let row = rowAt(rows, byteAt(enigma.text, i), 0);
    for (let partner = 0; partner < LETTERS; partner += 2, row += 2 * ROW) {
      const even = row + load<u8>(alphabet + partner);
      const odd = row + load<u8>(alphabet + partner, 1);
      store<u8>(even, load<u8>(even) + 1);
      store<u8>(odd, load<u8>(odd, ROW) + 1, ROW);
    }
  }
}

/** Sets `total` to the counts under the board, and `without` to how they change if a letter is taken off it. */
function countBoard(board: usize, rows: usize, total: usize, without: usize): void {
  for (let half = 0; half < ROW; half += 16) {
    let sum = i8x16.splat(0);
    for (let letter = 0; letter < LETTERS; letter++) {
      const partner = byteAt(board, letter);
      const own = v128.load(rowAt(rows, letter, partner) + half);
      const freed = i8x16.sub(
        v128.load(rowAt(rows, partner, partner) + half),
        v128.load(rowAt(rows, partner, letter) + half),
      );
      sum = i8x16.add(sum, own);
      v128.store(without + letter * ROW + half, i8x16.sub(freed, own));
    }
    v128.store(total + half, sum);
  }
}

/** Changes the one plug that makes the counts most uneven, for as long as there is one. A plug must gain `plugScore`. */
function climbCounts(enigma: Enigma, rows: usize, plugScore: i32): void {
  const board = enigma.board;
  const open = ~enigma.settled & ((1 << LETTERS) - 1);
  const total = rowAt(rows, LETTERS, 0);
  const without = total + ROW;
  for (;;) {
    countBoard(board, rows, total, without);
    let best = sumOfSquares(v128.load(total), v128.load(total, 16));
    let move = -1;
    for (let ones = open; ones !== 0; ones &= ones - 1) {
      const one = ctz(ones);
      const partner = byteAt(board, one);
      const low = i8x16.add(v128.load(total), v128.load(without + one * ROW));
      const high = i8x16.add(v128.load(total, 16), v128.load(without + one * ROW, 16));
      const price = select(plugScore, 0, partner === one);
      for (let others = ones & (ones - 1); others !== 0; others &= others - 1) {
        const other = ctz(others);
        let score = 0;
        if (other === partner) {
          const alone = rowAt(rows, one, one);
          score = sumOfSquares(i8x16.add(low, v128.load(alone)), i8x16.add(high, v128.load(alone, 16))) + plugScore;
        } else {
          const gone = without + other * ROW;
          const forth = rowAt(rows, one, other);
          const back = rowAt(rows, other, one);
          score = sumOfSquares(
            i8x16.add(i8x16.add(low, v128.load(gone)), i8x16.add(v128.load(forth), v128.load(back))),
            i8x16.add(i8x16.add(high, v128.load(gone, 16)), i8x16.add(v128.load(forth, 16), v128.load(back, 16))),
          );
          score += select(0, plugScore, byteAt(board, other) === other) - price;
        }
        if (score <= best) continue;
        best = score;
        move = (one << 5) | other;
      }
    }
    if (move < 0) return;
    replug(board, move >> 5, move & 31);
  }
}

/**
 * Climbs from the board to one under which the letters are most uneven. The climb pays no heed to their order, so the cost by
 * trigrams, which it returns, is a fair test. In a short text it can only fit chance, so a board that reads worse is not kept.
 */
export function climbPlugs(enigma: Enigma, setting: i32, prior: usize, plugScore: i32): i32 {
  const board = enigma.board;
  const before = settingCost(enigma, setting, enigma.length);
  const low = v128.load(board);
  const high = v128.load(board, 16);
  countPartners(enigma, prior, enigma.work);
  climbCounts(enigma, enigma.work, plugScore);
  const after = textCost(enigma, enigma.length, before);
  if (after < before) return after;
  v128.store(board, low);
  v128.store(board, high, 16);
  return before;
}

// @unmanaged
class Plugs {
  key: usize;
  keySize: i32;
  enigma: Enigma;
  /** The board before the move. */
  kept: usize;
  /** The letters that are not settled. */
  open: usize;
  openCount: i32;

  start(): i32 {
    return textCost(this.enigma, this.enigma.length, i32.MAX_VALUE);
  }

  propose(_cost: i32, limit: i32): i32 {
    const board = this.key;
    copyRow(this.kept, board);
    const at = below(this.openCount);
    const one = byteAt(this.open, at);
    const other = byteAt(this.open, (at + 1 + below(this.openCount - 1)) % this.openCount);
    const first = byteAt(board, one);
    const second = byteAt(board, other);
    replug(board, one, other);
    // Two letters that have lost their partners may belong together.
    if (first !== other && first !== one && second !== other && below(2) === 0) join(board, first, second);
    return textCost(this.enigma, this.enigma.length, limit);
  }

  accept(): void {}

  reject(): void {
    copyRow(this.key, this.kept);
  }
}

// @inline
function copyRow(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

/** Anneals the board on trigrams. It leaves the best, and returns its cost. */
export function annealPlugs(enigma: Enigma, setting: i32, steps: i32, hot: f32, cold: f32): i32 {
  const work = enigma.work;
  const plugs = changetype<Plugs>(work + 3 * ROW);
  plugs.key = enigma.board;
  plugs.keySize = ROW;
  plugs.enigma = enigma;
  plugs.kept = work;
  plugs.open = work + ROW;
  plugs.openCount = 0;
  for (let letter = 0; letter < LETTERS; letter++)
    if (!hasBit(enigma.settled, letter)) store<u8>(plugs.open + plugs.openCount++, letter);
  trace(enigma, setting, enigma.length);
  return plugs.openCount < 2 ? plugs.start() : anneal<Plugs>(plugs, work + 2 * ROW, steps, hot, cold);
}
