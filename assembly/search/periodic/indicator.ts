// The cipher keyword of a Quagmire IV whose indicator is a word. Short columns agree with each other under some slides whatever the
// alphabet is. But the indicator's letters are the slides, so the words of one length allow a few thousand sets of them in place of
// billions, and under a wrong alphabet none of those makes the columns agree.
import { closeKeys, offerKey, openHeap, threshold } from '../beam';
import { intAt, setInt } from '../text';
import { Quagmire } from './quagmire';
import { COUNTS, countsCost, digramsGain, LATER_GAIN, Wordlist } from './two-words';

const SIZE = 26;
const LANES = 16;
const MAX_PERIOD = 16;
/** The quick costs of indicators are bytes, in this many of the usual units. */
const COARSE_SHIFT = 2;
/** In those units: how far behind the best an indicator may be, and still be weighed in full. */
const MARGIN = 20;

/** For each column and then each letter of the indicator there, in 32 bytes: the quick cost. */
const LETTER_COSTS = memory.data(2 * LANES * MAX_PERIOD, 16);
/** Two places as i32s: of the cipher keyword in the list, and of the indicator among the words. */
const PAIR = memory.data(16, 16);

/** Looks sixteen places up in a table of 32 bytes. */
// @inline
function lookUp(low: v128, high: v128, places: v128): v128 {
  return v128.or(i8x16.swizzle(low, places), i8x16.swizzle(high, i8x16.sub(places, i8x16.splat(<i8>LANES))));
}

// @inline
function coarse(first: v128, second: v128, least: v128): v128 {
  return i8x16.narrow_i16x8_u(
    i16x8.shr_s(i16x8.sub(first, least), COARSE_SHIFT),
    i16x8.shr_s(i16x8.sub(second, least), COARSE_SHIFT),
  );
}

/** The least of eight lanes, in all of them. */
// @inline
function leastOf(lanes: v128): v128 {
  let least = i16x8.min_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  least = i16x8.min_s(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  return i16x8.splat(min(i16x8.extract_lane_s(least, 0), i16x8.extract_lane_s(least, 1)));
}

// @unmanaged
class Indicated {
  text!: Quagmire;
  list!: Wordlist;
  /** For each sixteen indicators and each column: their letters there. */
  words!: usize;
  count!: i32;
  /** Room for a byte for each indicator. */
  sums!: usize;

  /** How well each column fits the mean plain alphabet, which is on the wheel, under each letter of an indicator. */
  weighLetters(): void {
    const text = this.text;
    for (let column = 0, entry = text.counts; column < text.period; column++) {
      let a = i16x8.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (const end = text.counts + 4 * intAt(text.columnEnds, column); entry < end; entry += 4) {
        const costs = text.wheel + 2 * (SIZE - <i32>load<u8>(text.places + load<u16>(entry)));
        const count = v128.load16_splat(entry, 2);
        a = i16x8.add(a, i16x8.mul(count, v128.load(costs)));
        b = i16x8.add(b, i16x8.mul(count, v128.load(costs, 16)));
        c = i16x8.add(c, i16x8.mul(count, v128.load(costs, 32)));
        d = i16x8.add(d, i16x8.mul(count, v128.load(costs, 48)));
      }
      const least = leastOf(i16x8.min_s(i16x8.min_s(a, b), i16x8.min_s(c, d)));
      const low = coarse(a, b, least);
      const high = coarse(c, d, least);
      v128.store(LETTER_COSTS + 2 * LANES * column, lookUp(low, high, v128.load(text.places)));
      v128.store(LETTER_COSTS + 2 * LANES * column, lookUp(low, high, v128.load(text.places, LANES)), LANES);
    }
  }

  /** Fills in `sums`, and returns the least. */
  sumWords(): i32 {
    const end = LETTER_COSTS + 2 * LANES * this.text.period;
    let least = i8x16.splat(-1);
    for (let first = 0, letters = this.words; first < this.count; first += LANES) {
      let sum = i8x16.splat(0);
      for (let table = LETTER_COSTS; table < end; table += 2 * LANES, letters += LANES)
        sum = i8x16.add_sat_u(sum, lookUp(v128.load(table), v128.load(table, LANES), v128.load(letters)));
      v128.store(this.sums + first, sum);
      least = i8x16.min_u(least, sum);
    }
    return i16x8.extract_lane_s(
      leastOf(i16x8.min_s(i16x8.extend_low_i8x16_u(least), i16x8.extend_high_i8x16_u(least))),
      0,
    );
  }

  /** What the counts and the repeated digrams cost under one indicator; or any cost from `limit` up. */
  costUnder(indicator: i32, limit: i32): i32 {
    const text = this.text;
    const letters = this.words + (indicator / LANES) * LANES * text.period + (indicator % LANES);
    for (let at = 0; at < 4 * SIZE; at += 8) store<i64>(COUNTS + at, 0);
    for (let column = 0, entry = text.counts; column < text.period; column++) {
      store<u8>(text.slides + column, load<u8>(text.places + load<u8>(letters + LANES * column)));
      for (const end = text.counts + 4 * intAt(text.columnEnds, column); entry < end; entry += 4) {
        const place = text.plainPlace(load<u16>(entry), column);
        setInt(COUNTS, place, intAt(COUNTS, place) + load<u16>(entry, 2));
      }
    }
    const cost = countsCost(this.list);
    return cost >= limit + LATER_GAIN ? cost : cost - digramsGain(text);
  }

  /** Under the best indicator, which it leaves in `PAIR`; or `limit`, if none costs less. */
  textCost(limit: i32): i32 {
    this.weighLetters();
    const most = i8x16.splat(<i8>min(254, this.sumWords() + MARGIN));
    let least = limit;
    for (let first = 0; first < this.count; first += LANES) {
      for (let near = i8x16.bitmask(i8x16.le_u(v128.load(this.sums + first), most)); near !== 0; near &= near - 1) {
        const cost = this.costUnder(first + ctz(near), least);
        if (cost >= least) continue;
        least = cost;
        setInt(PAIR, 1, first + ctz(near));
      }
    }
    return least;
  }
}

/**
 * Tries the words from `first` up to `end` as the cipher keyword, each with its best indicator. Leaves the best pairs that cost less
 * than `bound` in the open beam, and returns their number.
 */
export function rankIndicated(search: Indicated, first: i32, end: i32, width: i32, bound: i32): i32 {
  for (let place = 0; place < SIZE; place++) search.text.setWheel(place, -intAt(search.list.gains, place));
  openHeap(width);
  for (let index = first; index < end; index++) {
    for (let place = 0; place < SIZE; place++)
      store<u8>(search.text.places + load<u8>(search.list.alphabetAt(index) + place), place);
    const limit = min(bound, threshold);
    const cost = search.textCost(limit);
    setInt(PAIR, 0, index);
    if (cost < limit) offerKey(cost, PAIR, 0);
  }
  return closeKeys();
}
