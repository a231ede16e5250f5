// Looks up a window's words and adds them to the tallies. Each step is a short loop of its own, nearly free of
// branches, so that the processor works on many words at once.
import { KEYS, TALLIES, WORD_STARTS } from './layout';
import { separatorsAt, wordEnd } from './symbols';
import {
  addMatches,
  addWeight,
  EVERY_SHIFT,
  home,
  KEY_SYMBOLS,
  keyOf,
  lookUp,
  SLOTS,
  Table,
  turn,
  weightIn,
} from './table';

/** Byte counters hold this many words: 21 * KEY_SYMBOLS < 256. */
const WORDS_A_ROUND: usize = 21;

/** A table larger than this does not stay in the cache. */
const CACHED_BYTES: usize = 1 << 18;

/** Counter 4b + n counts bit b of byte n of a set of shifts, an order that needs no shuffle. */
const COUNTER_BITS = memory.data<u32>(
  [0x01010101, 0x02020202, 0x04040404, 0x08080808, 0x10101010, 0x20202020, 0x40404040, 0x80808080],
  16,
);

/** The 32 counters, widened to 16 bits. */
const SUMS = memory.data(64, 16);
const UNREAD = memory.data(4);

let keysEnd: usize = 0;

/**
 * Makes a key of each listed word that fits one and starts with a letter, with that letter in its last four bytes.
 * Moves the other words to the front of the list, and gives their end.
 */
function makeKeys(listEnd: usize): usize {
  let key = KEYS;
  let others = WORD_STARTS;
  let item = WORD_STARTS;
  do {
    const start = load<usize>(item);
    const length = <usize>ctz(separatorsAt(start));
    const first = <u32>load<u8>(start);
    v128.store(key, keyOf(v128.load(start), v128.load8_splat(start), length));
    store<u32>(key, first, 12);
    if (length > KEY_SYMBOLS || first > 26) {
      store<usize>(others, start);
      others += 4;
    } else key += 16;
    item += 4;
  } while (item < listEnd);
  keysEnd = key;
  return others;
}

/** Notes each key's home slot, above the five bits of its letter. */
function hashKeys(table: Table): void {
  const hashShift = table.hashShift;
  const end = keysEnd;
  let key = KEYS;
  do {
    store<u32>(key, load<u32>(key, 12) | (home(hashShift, load<u64>(key), load<u32>(key, 8)) << 5), 12);
    key += 16;
  } while (key < end);
}

// @inline
function homeOf(table: Table, key: usize): usize {
  return changetype<usize>(table) + ((load<u32>(key, 12) >> 5) << 4);
}

/** WebAssembly has no prefetch. A loop that only reads has many cache misses in flight at once, which does as well. */
function fetchSlots(table: Table): void {
  const end = keysEnd;
  let unread: u32 = 0;
  for (let key = KEYS; key < end; key += 16) unread ^= load<u32>(homeOf(table, key), SLOTS);
  store<u32>(UNREAD, unread);
}

// @inline
function widen(sums: usize, counters: v128): void {
  v128.store(sums, i16x8.add(v128.load(sums), i16x8.extend_low_i8x16_u(counters)));
  v128.store(sums, i16x8.add(v128.load(sums, 16), i16x8.extend_high_i8x16_u(counters)), 16);
}

/** Sums the keys that are in their home slot. Lists those that may be further on, and gives the end of the list. */
function sumKeys(table: Table): usize {
  const lowBits = v128.load(COUNTER_BITS);
  const highBits = v128.load(COUNTER_BITS, 16);
  let list = WORD_STARTS;
  for (let key = KEYS; key < keysEnd; ) {
    const roundEnd = min(keysEnd, key + 16 * WORDS_A_ROUND);
    let low = i8x16.splat(0);
    let high = i8x16.splat(0);
    do {
      const slot = homeOf(table, key);
      const stored = load<u32>(slot, SLOTS + 12);
      const difference = (load<u64>(slot, SLOTS) ^ load<u64>(key)) | (load<u64>(slot, SLOTS + 4) ^ load<u64>(key, 4));
      const value = select<u32>(stored, 0, difference === 0);
      const shifts = i32x4.splat(turn(value, load<u32>(key, 12) & 31));
      const weight = i8x16.splat(<i8>weightIn(value));
      low = i8x16.add(low, v128.and(weight, i8x16.eq(v128.and(shifts, lowBits), lowBits)));
      high = i8x16.add(high, v128.and(weight, i8x16.eq(v128.and(shifts, highBits), highBits)));
      // A miss, in a slot that has overflowed.
      if (<i32>(stored ^ value) < 0) {
        store<usize>(list, key);
        list += 4;
      }
      key += 16;
    } while (key < roundEnd);
    widen(SUMS, low);
    widen(SUMS + 32, high);
  }
  return list;
}

function tallyKeys(table: Table): void {
  hashKeys(table);
  if (table.offsetMask > CACHED_BYTES) fetchSlots(table);
  const listEnd = sumKeys(table);
  for (let item = WORD_STARTS; item < listEnd; item += 4) {
    const key = load<usize>(item);
    const value = lookUp(table, load<u64>(key), load<u32>(key, 8));
    addWeight(TALLIES, turn(value, load<u32>(key, 12) & 31) & EVERY_SHIFT, weightIn(value));
  }
  for (let shift: usize = 0; shift < 26; shift++) {
    const sum = SUMS + 8 * (shift & 7) + 2 * (shift >> 3);
    store<f64>(TALLIES + 8 * shift, load<f64>(TALLIES + 8 * shift) + <f64>(<i32>load<u16>(sum)));
    store<u16>(sum, 0);
  }
}

/** Tallies, whole, each of the words listed from WORD_STARTS. There is at least one. */
export function tallyWords(table: Table, listEnd: usize): void {
  const othersEnd = makeKeys(listEnd);
  for (let item = WORD_STARTS; item < othersEnd; item += 4) {
    const start = load<usize>(item);
    addMatches(table, start, wordEnd(start), EVERY_SHIFT, TALLIES);
  }
  if (keysEnd > KEYS) tallyKeys(table);
}
