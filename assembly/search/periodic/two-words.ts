// Both keywords of a Quagmire IV, from the list of keyed alphabets. Such alphabets are alike: common letters come early, and
// VWXYZ last. So a cipher keyword is judged by how well its columns agree with each other and with that mean plain alphabet. Under
// each of the best, all plain keywords are then tried against the letters' counts, sixteen at a time.
import { closeKeys, offerKey, openHeap, threshold } from '../beam';
import { ALPHABET, ENTRY_SIZE } from '../keywords';
import { intAt, setInt } from '../text';
import { Quagmire } from './quagmire';

const SIZE = 26;
const LANES = 16;
/** The heap takes no cost below 0. */
const EVEN_COST = 1 << 16;
const REFITS = 4;
/** Further refits and the digrams seldom gain more than this. */
export const LATER_GAIN = 8 * 16;
/** For each pair of equal digrams more than chance gives. */
const DIGRAM_GAIN = 2;
/** A plain keyword is read if its letters cost no more than this over the best so far. */
const MARGIN = 8 * 13;
/** So many turns of the plain alphabet are tried at once, in the order in which the mean one fits. */
const TURNS = 3;

/** For each place in the plain alphabet, as an i32: how many letters the slides put there. */
export const COUNTS = memory.data(SIZE * 4, 16);
const TURN_GAINS = memory.data(SIZE * 4, 16);
/** For each turn and place, its count in every lane of a vector. */
const WEIGHTS = memory.data(TURNS * SIZE * 16, 16);
/** Two places in the list, as i32s: of the cipher keyword and of the plain one. */
const PAIR = memory.data(16, 16);
const LEAST_COSTS = memory.data(LANES * 2, 16);

// @unmanaged
export class Wordlist {
  entries!: usize;
  count!: i32;
  /** For each sixteen words and each place: a byte for each, the cost of its letter there. */
  letterCosts!: usize;
  /** For each count and then each place, as an i32: what one more letter there gains, and what all before it did. */
  gains!: usize;
  totals!: usize;

  // @inline
  alphabetAt(index: i32): usize {
    return this.entries + index * ENTRY_SIZE + ALPHABET;
  }
}

/** Fills in `letterCosts`, from a byte for each letter. Adds to `shares`, for each place, a float for each letter there. */
export function layWords(list: Wordlist, costs: usize, ratios: usize, shares: usize): void {
  for (let index = 0; index < list.count; index++) {
    const cells = list.letterCosts + (index / LANES) * SIZE * LANES + (index % LANES);
    for (let place = 0; place < SIZE; place++) {
      const letter = <i32>load<u8>(list.alphabetAt(index) + place);
      store<u8>(cells + LANES * place, load<u8>(costs + letter));
      store<f64>(shares + 8 * place, load<f64>(shares + 8 * place) + load<f64>(ratios + 8 * letter));
    }
  }
}

// @inline
function countColumn(text: Quagmire, list: Wordlist, column: i32, start: usize, end: usize, sign: i32): void {
  for (let entry = start; entry < end; entry += 4) {
    const place = text.plainPlace(load<u16>(entry), column);
    const count = intAt(COUNTS, place) + sign * <i32>load<u16>(entry, 2);
    setInt(COUNTS, place, count);
    text.setWheel(place, -intAt(list.gains, count * SIZE + place));
  }
}

/** What `COUNTS` cost, where each letter is the likelier for those that came before it. */
// @inline
export function countsCost(list: Wordlist): i32 {
  let cost = EVEN_COST;
  for (let place = 0; place < SIZE; place++) cost -= intAt(list.totals, intAt(COUNTS, place) * SIZE + place);
  return cost;
}

/** What it says for the slides that more digrams repeat than `COUNTS` give by chance. */
export function digramsGain(text: Quagmire): i32 {
  let pairs = 0;
  for (let place = 0; place < SIZE; place++) pairs += intAt(COUNTS, place) * (intAt(COUNTS, place) - 1);
  const byChance = <i32>((<i64>pairs * pairs) / (2 * text.length * text.length));
  return DIGRAM_GAIN * (text.digramPairs() - byChance);
}

/**
 * Slides the columns under a cipher keyword: each to fit those before it, and then again to fit all the others. Returns what the
 * counts and the repeated digrams then cost; or any cost from `limit` up, once it is all but sure to reach that.
 */
function agreementCost(text: Quagmire, list: Wordlist, index: i32, limit: i32): i32 {
  for (let place = 0; place < SIZE; place++) {
    store<u8>(text.places + load<u8>(list.alphabetAt(index) + place), place);
    setInt(COUNTS, place, 0);
    text.setWheel(place, -intAt(list.gains, place));
  }
  for (let column = 0, start = text.counts; column < text.period; column++) {
    const end = text.counts + 4 * intAt(text.columnEnds, column);
    text.slideColumn(column, start, end);
    start = end;
  }
  for (let column = 0, start = text.counts; column < text.period; column++) {
    const end = text.counts + 4 * intAt(text.columnEnds, column);
    countColumn(text, list, column, start, end, 1);
    start = end;
  }
  let cost = 0;
  for (let refit = 0, isMoved = true; refit < REFITS && isMoved && cost < limit + LATER_GAIN; refit++) {
    isMoved = false;
    for (let column = 0, start = text.counts; column < text.period; column++) {
      const end = text.counts + 4 * intAt(text.columnEnds, column);
      const before = load<u8>(text.slides + column);
      countColumn(text, list, column, start, end, -1);
      text.slideColumn(column, start, end);
      countColumn(text, list, column, start, end, 1);
      if (load<u8>(text.slides + column) !== before) isMoved = true;
      start = end;
    }
    cost = countsCost(list);
  }
  return cost >= limit + LATER_GAIN ? cost : max(0, cost - digramsGain(text));
}

/**
 * Tries the words from `first` up to `end` as the cipher keyword. Leaves the places of the best that cost less than `bound` in
 * the open beam, as i32s, and returns their number.
 */
export function rankCipherWords(text: Quagmire, list: Wordlist, first: i32, end: i32, width: i32, bound: i32): i32 {
  openHeap(width);
  for (let index = first; index < end; index++) {
    const limit = min(bound, threshold);
    const cost = agreementCost(text, list, index, limit);
    setInt(PAIR, 0, index);
    if (cost < limit) offerKey(cost, PAIR, 0);
  }
  return closeKeys();
}

function weighTurns(list: Wordlist, skipped: i32): void {
  for (let turn = 0; turn < SIZE; turn++) {
    let gain = 0;
    for (let place = 0; place < SIZE; place++) gain += intAt(COUNTS, (place + turn) % SIZE) * intAt(list.gains, place);
    setInt(TURN_GAINS, turn, gain);
  }
  for (let rank = -skipped; rank < TURNS; rank++) {
    let best = 0;
    for (let turn = 1; turn < SIZE; turn++) if (intAt(TURN_GAINS, turn) > intAt(TURN_GAINS, best)) best = turn;
    setInt(TURN_GAINS, best, i32.MIN_VALUE);
    if (rank < 0) continue;
    for (let place = 0; place < SIZE; place++)
      v128.store(WEIGHTS + 16 * (rank * SIZE + place), i16x8.splat(<i16>intAt(COUNTS, (place + best) % SIZE)));
  }
}

/**
 * Tries the words before `end` as the plain keyword, under one cipher keyword and one batch of turns. Leaves the best pairs by quadgrams
 * in the open beam, and returns their number. No word is read whose letters cost more than `ceiling`.
 */
export function rankPlainWords(
  text: Quagmire,
  list: Wordlist,
  cipher: i32,
  batch: i32,
  end: i32,
  ceiling: i32,
  width: i32,
): i32 {
  agreementCost(text, list, cipher, 2 * EVEN_COST);
  weighTurns(list, batch * TURNS);
  openHeap(width);
  setInt(PAIR, 0, cipher);
  let room = ceiling;
  for (let first = 0, cells = list.letterCosts; first < end; first += LANES, cells += SIZE * LANES) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    for (let at = 0; at < SIZE * LANES; at += LANES) {
      const low = v128.load8x8_u(cells + at);
      const high = v128.load8x8_u(cells + at, 8);
      a = i16x8.add(a, i16x8.mul(low, v128.load(WEIGHTS + at)));
      b = i16x8.add(b, i16x8.mul(high, v128.load(WEIGHTS + at)));
      c = i16x8.add(c, i16x8.mul(low, v128.load(WEIGHTS + at, SIZE * 16)));
      d = i16x8.add(d, i16x8.mul(high, v128.load(WEIGHTS + at, SIZE * 16)));
      e = i16x8.add(e, i16x8.mul(low, v128.load(WEIGHTS + at, 2 * SIZE * 16)));
      f = i16x8.add(f, i16x8.mul(high, v128.load(WEIGHTS + at, 2 * SIZE * 16)));
    }
    a = i16x8.min_u(a, i16x8.min_u(c, e));
    b = i16x8.min_u(b, i16x8.min_u(d, f));
    const most = i16x8.splat(<i16>room);
    let hopeful = i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.le_u(a, most), i16x8.le_u(b, most)));
    v128.store(LEAST_COSTS, a);
    v128.store(LEAST_COSTS, b, 16);
    for (; hopeful !== 0 && first + ctz(hopeful) < end; hopeful &= hopeful - 1) {
      room = min(room, <i32>load<u16>(LEAST_COSTS + 2 * ctz(hopeful)) + MARGIN);
      setInt(PAIR, 1, first + ctz(hopeful));
      memory.copy(text.plain, list.alphabetAt(first + ctz(hopeful)), SIZE);
      text.slideByFrequencies();
      const cost = text.quadgramCost(threshold);
      if (cost < threshold) offerKey(cost, PAIR, 0);
    }
  }
  return closeKeys();
}
