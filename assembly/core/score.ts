// Fills all 26 tallies in one pass: text to symbols, apostrophes, the start of each word, one look-up a word.
import { addMatches, DROPPED_HEAD, dropHead, finishHeadless, settleApostrophe } from './endings';
import { CARRIED, MOST_CARRIED, PENDING, SYMBOLS, TALLIES, WORD_STARTS } from './layout';
import { APOSTROPHE, separatorsAt, toSymbols, wordEnd } from './symbols';
import { EVERY_SHIFT, KEY_SYMBOLS, keyOf, lookUp, Table, turn, weightIn } from './table';

/** Byte counters hold this many words: 21 * KEY_SYMBOLS < 256. */
const WORDS_A_ROUND: usize = 21;

/** Four vectors of 16-bit sums. */
const SUMS = memory.data(64, 16);

// @inline
function equalsIn16(at: usize, symbols: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.eq(v128.load(at), symbols));
}

/** A bit for each of 64 places that holds `symbol`. */
// @inline
function equalsIn64(at: usize, symbol: i32): u64 {
  const symbols = i8x16.splat(<i8>symbol);
  const low = equalsIn16(at, symbols) | (equalsIn16(at + 16, symbols) << 16);
  return low | (equalsIn16(at + 32, symbols) << 32) | (equalsIn16(at + 48, symbols) << 48);
}

/** Writes the places of the four lowest bits, whether or not there are so many, and gives the other bits. */
// @inline
function listFour(list: usize, base: usize, bits: u64): u64 {
  store<usize>(list, base + <usize>ctz(bits));
  bits &= bits - 1;
  store<usize>(list, base + <usize>ctz(bits), 4);
  bits &= bits - 1;
  store<usize>(list, base + <usize>ctz(bits), 8);
  bits &= bits - 1;
  store<usize>(list, base + <usize>ctz(bits), 12);
  return bits & (bits - 1);
}

// @inline
function before(end: usize, at: usize): u64 {
  return end - at < 64 ? ((<u64>1) << (end - at)) - 1 : u64.MAX_VALUE;
}

function settleApostrophes(table: Table, end: usize): void {
  let list = WORD_STARTS;
  for (let at = SYMBOLS; at < end; at += 64) {
    let found = equalsIn64(at, APOSTROPHE) & before(end, at);
    const next = list + 4 * <usize>popcnt(found);
    do {
      found = listFour(list, at, found);
      list += 16;
    } while (found !== 0);
    list = next;
  }
  for (let item = WORD_STARTS; item < list; item += 4) settleApostrophe(table, load<usize>(item));
}

/** Lists where each word starts, as simdjson lists its tokens: mostly without a branch. Gives the list's end. */
function listWords(end: usize): usize {
  let list = WORD_STARTS;
  let afterSeparator: u64 = 1;
  for (let at = SYMBOLS; at < end; at += 64) {
    const separators = equalsIn64(at, 0);
    let starts = ~separators & ((separators << 1) | afterSeparator) & before(end, at);
    afterSeparator = separators >> 63;
    const next = list + 4 * <usize>popcnt(starts);
    do {
      starts = listFour(list + 48, at, listFour(list + 32, at, listFour(list + 16, at, listFour(list, at, starts))));
      list += 64;
    } while (starts !== 0);
    list = next;
  }
  return list;
}

// @inline
function widen(sums: usize, counters: v128): void {
  v128.store(sums, i16x8.add(v128.load(sums), i16x8.extend_low_i8x16_u(counters)));
  v128.store(sums, i16x8.add(v128.load(sums, 16), i16x8.extend_high_i8x16_u(counters)), 16);
}

/**
 * Looks up the listed words that fit one key and start with a letter, and moves the others to the front of the list.
 * Gives their end. Counter 4b + n counts bit b of byte n of a set of shifts, which needs no shuffle.
 */
function sumShortWords(table: Table, listEnd: usize): usize {
  const hashShift = table.hashShift;
  const lowBits = i32x4(0x01010101, 0x02020202, 0x04040404, 0x08080808);
  const highBits = i32x4(0x10101010, 0x20202020, 0x40404040, 0x80808080);
  let others = WORD_STARTS;
  for (let item = WORD_STARTS; item < listEnd; ) {
    let low = i8x16.splat(0);
    let high = i8x16.splat(0);
    for (const roundEnd = min(listEnd, item + 4 * WORDS_A_ROUND); item < roundEnd; item += 4) {
      const start = load<usize>(item);
      const length = <usize>ctz(separatorsAt(start));
      const first = <u32>load<u8>(start);
      if (length > KEY_SYMBOLS || first > 26) {
        store<usize>(others, start);
        others += 4;
        continue;
      }
      const key = keyOf(v128.load(start), v128.load8_splat(start), length);
      const value = lookUp(table, hashShift, i64x2.extract_lane(key, 0), i32x4.extract_lane(key, 2));
      const shifts = i32x4.splat(turn(value, first));
      const weight = i8x16.splat(<i8>weightIn(value));
      low = i8x16.add(low, v128.and(weight, i8x16.eq(v128.and(shifts, lowBits), lowBits)));
      high = i8x16.add(high, v128.and(weight, i8x16.eq(v128.and(shifts, highBits), highBits)));
    }
    widen(SUMS, low);
    widen(SUMS + 32, high);
  }
  return others;
}

function tallyWords(table: Table, end: usize): void {
  settleApostrophes(table, end);
  finishHeadless(table);
  const othersEnd = sumShortWords(table, listWords(end));
  for (let item = WORD_STARTS; item < othersEnd; item += 4) {
    const start = load<usize>(item);
    addMatches(table, start, wordEnd(start), EVERY_SHIFT, TALLIES);
  }
  for (let shift: usize = 0; shift < 26; shift++) {
    const sum = <i32>load<u16>(SUMS + 8 * (shift & 7) + 2 * (shift >> 3));
    store<f64>(TALLIES + 8 * shift, load<f64>(TALLIES + 8 * shift) + <f64>sum);
  }
  clear(SUMS, 64);
}

/** For a few vectors, this is far cheaper than `memory.fill`, which leaves WebAssembly. */
// @inline
function clear(start: usize, bytes: usize): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i8x16.splat(0));
}

/** Where the word starts that more text could continue, with the apostrophe before it, if any. */
function unfinishedStart(end: usize): usize {
  let at = end;
  while (load<u8>(at - 1) !== 0 && load<u16>(at - 1) !== APOSTROPHE * 0x101) at--;
  return at;
}

/** Adds the window's text to the state, which `isFirst` clears. Unless `isLast`, its last word waits for the next call. */
export function score(table: Table, form: i32, length: i32, isFirst: bool, isLast: bool): void {
  if (isFirst) clear(TALLIES, SYMBOLS - TALLIES);
  const end = toSymbols(form, length, SYMBOLS + load<usize>(CARRIED));
  const cut = isLast ? end : unfinishedStart(end);
  if (cut > SYMBOLS) tallyWords(table, cut);
  let carried = end - cut;
  if (carried > <usize>MOST_CARRIED) carried = dropHead(table, cut, end);
  else if (carried > 0) memory.copy(SYMBOLS, cut, carried);
  store<usize>(CARRIED, carried);
}

export function stateStart(): usize {
  return load<u8>(SYMBOLS) === DROPPED_HEAD ? PENDING : TALLIES;
}

export function stateEnd(): usize {
  return SYMBOLS + load<usize>(CARRIED);
}
