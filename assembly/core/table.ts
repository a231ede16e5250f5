// A word list as a hash table. A word's key is its symbols with every letter taken relative to its first, so all 26
// encodings of a word share one key, and the value says which of them are on the list.
//
// A slot is 12 bytes of key, padded with 0xFF, and 32 bits of value:
//   bits 0-25   bit s is set if the word with this key whose first letter is z is an entry encoded with shift s
//   bits 26-29  the word's weight, or LONG
//   bit 31      a key that belongs here, or passed through here, lives in a later slot
// A longer word is a chain of slots, eight symbols each. A link's key ends in the number of the link before it, which
// that one holds in bits 0-25.
import { SYMBOLS } from './layout';
import { isLetter, toSymbols, weigh, wordEnd } from './symbols';

export const KEY_SYMBOLS: usize = 12;
export const EVERY_SHIFT: u32 = (1 << 26) - 1;

const LONG: u32 = 15;
const OVERFLOWED: u32 = 1 << 31;
/** No symbol is 0xF8 or above, so a link's key is never a short word's. */
const LINK: u32 = 0xf8000000;
export const SLOTS: usize = 64;

/** The head of a table. Its slots follow. */
// @unmanaged
export class Table {
  hashShift: u64;
  offsetMask: usize;
  longest: usize;
  links: u32;
}

/** Read from 16 - n, these cover all but the first n bytes of a vector. */
const PADDING = memory.data<u64>([0, 0, u64.MAX_VALUE, u64.MAX_VALUE], 32);

/** The weight of what `shiftsOf` last found. */
let foundWeight: u32 = 0;

/** `first` is the word's first letter in every lane. Other symbols may change too, but stay distinct. */
// @inline
export function keyOf(symbols: v128, first: v128, length: usize): v128 {
  const alphabet = i8x16.splat(26);
  const distance = i8x16.sub(symbols, v128.and(first, i8x16.eq(i8x16.min_u(symbols, alphabet), symbols)));
  return v128.or(i8x16.min_u(distance, i8x16.add(distance, alphabet)), v128.load(PADDING + 16 - length));
}

/** The number of a key's first slot. */
// @inline
export function home(hashShift: u64, low: u64, high: u32): u32 {
  return <u32>(((low + <u64>high * 0x2545f491) * 0x9e3779b97f4a7c15) >> hashShift);
}

/** The value under a key, or 0. */
// @inline
export function lookUp(table: Table, low: u64, high: u32): u32 {
  let offset: usize = home(table.hashShift, low, high) << 4;
  while (true) {
    const slot = changetype<usize>(table) + offset;
    const value = load<u32>(slot, SLOTS + 12);
    const miss = -(<u32>(((load<u64>(slot, SLOTS) ^ low) | <u64>(load<u32>(slot, SLOTS + 8) ^ high)) !== 0));
    if ((value & miss & OVERFLOWED) === 0) return value & ~miss;
    offset = (offset + 16) & table.offsetMask;
  }
}

// @inline
export function weightIn(value: u32): u32 {
  return (value >> 26) & 15;
}

/** The set of shifts moved up by `places` (0 to 26), round the alphabet. Bits 26-31 of the result mean nothing. */
// @inline
export function turn(shifts: u32, places: u32): u32 {
  const moved = (<u64>(shifts & EVERY_SHIFT)) << places;
  return <u32>(moved | (moved >> 26));
}

/** The first letter that a shift moves, or 0. */
// @inline
function firstLetter(start: usize, end: usize): u32 {
  for (let at = start; at < end; at += 16) {
    const index = i8x16.sub(v128.load(at), i8x16.splat(1));
    const letters = i8x16.bitmask(i8x16.eq(i8x16.min_u(index, i8x16.splat(25)), index));
    if (letters !== 0) return at + ctz(letters) < end ? load<u8>(at + ctz(letters)) : 0;
  }
  return 0;
}

// @inline
function chunkKey(at: usize, end: usize, first: u32): v128 {
  return keyOf(v128.load(at), i8x16.splat(<i8>first), min<usize>(end - at, 16));
}

/** The shifts under which these symbols are an entry. */
export function shiftsOf(table: Table, start: usize, end: usize): u32 {
  if (end - start > table.longest) return 0;
  const first = firstLetter(start, end);
  let value: u32 = 0;
  if (end - start <= KEY_SYMBOLS) {
    const key = chunkKey(start, end, first);
    value = lookUp(table, i64x2.extract_lane(key, 0), i32x4.extract_lane(key, 2));
    foundWeight = weightIn(value);
  } else {
    for (let at = start; at <= end; at += 8) {
      value = lookUp(table, i64x2.extract_lane(chunkKey(at, end, first), 0), LINK | (value & EVERY_SHIFT));
      if (value === 0) return 0;
    }
    foundWeight = weigh(start, end);
  }
  return turn(value, first) & EVERY_SHIFT;
}

// @inline
export function addWeight(tallies: usize, shifts: u32, weight: i32): void {
  for (let left = shifts; left !== 0; left &= left - 1) {
    const tally = tallies + 8 * ctz(left);
    store<f64>(tally, load<f64>(tally) + <f64>weight);
  }
}

/** Adds the weight of these symbols to the tally of each of `shifts` under which they are an entry. */
// @inline
export function addMatches(table: Table, start: usize, end: usize, shifts: u32, tallies: usize): void {
  const listed = shiftsOf(table, start, end) & shifts;
  addWeight(tallies, listed, foundWeight);
}

/**
 * Adds `bits` to the value under a key. A lighter word takes the slot of a heavier one: short words are the frequent
 * ones, so nearly every look-up ends at its first slot however long the list is.
 */
function put(table: Table, low: u64, high: u32, bits: u32): void {
  const isNew = lookUp(table, low, high) === 0;
  for (let offset: usize = home(table.hashShift, low, high) << 4; ; offset = (offset + 16) & table.offsetMask) {
    const slot = changetype<usize>(table) + SLOTS + offset;
    const slotLow = load<u64>(slot);
    const slotHigh = load<u32>(slot, 8);
    const value = load<u32>(slot, 12);
    const settles = isNew ? value === 0 : slotLow === low && slotHigh === high;
    const evicts = isNew && weightIn(value) > weightIn(bits);
    store<u32>(slot, settles ? value | bits : (evicts ? bits : value) | OVERFLOWED, 12);
    if (settles || evicts) {
      store<u64>(slot, low);
      store<u32>(slot, high, 8);
      if (settles) return;
      low = slotLow;
      high = slotHigh;
      bits = value & ~OVERFLOWED;
    }
  }
}

function addEntry(table: Table, start: usize, end: usize): void {
  const first = firstLetter(start, end);
  const shifts: u32 = isLetter(first) ? 1 << (26 - first) : EVERY_SHIFT;
  table.longest = max(table.longest, end - start);
  if (end - start <= KEY_SYMBOLS) {
    const key = chunkKey(start, end, first);
    put(table, i64x2.extract_lane(key, 0), i32x4.extract_lane(key, 2), shifts | (weigh(start, end) << 26));
    return;
  }
  let link: u32 = 0;
  let at = start;
  for (; at + 8 <= end; at += 8) {
    const low = i64x2.extract_lane(chunkKey(at, end, first), 0);
    const known = lookUp(table, low, LINK | link) & EVERY_SHIFT;
    if (known === 0) put(table, low, LINK | link, ++table.links | (LONG << 26));
    link = known === 0 ? table.links : known;
  }
  put(table, i64x2.extract_lane(chunkKey(at, end, first), 0), LINK | link, shifts | (LONG << 26));
}

/** Starts a table of 2^bits slots, which takes 64 + 16 * 2^bits bytes. */
export function clearTable(table: Table, bits: i32): void {
  memory.fill(changetype<usize>(table), 0, SLOTS + (16 << bits));
  table.hashShift = 64 - bits;
  table.offsetMask = (16 << bits) - 1;
}

/** Adds the entries in the window, which have one separator between them. */
export function addEntries(table: Table, form: i32, length: i32): void {
  const symbolsEnd = toSymbols(form, length, SYMBOLS);
  for (let start = SYMBOLS; start < symbolsEnd; ) {
    const end = wordEnd(start);
    addEntry(table, start, end);
    start = end + 1;
  }
}
