// Fills all 26 tallies in one pass: text to symbols, apostrophes, the start of each word, one look-up a word.
import { DROPPED_HEAD, dropHead, finishHeadless, settleApostrophe } from './endings';
import { CARRIED, MOST_CARRIED, PENDING, SYMBOLS, TALLIES, WORD_STARTS } from './layout';
import { APOSTROPHE, toSymbols } from './symbols';
import { Table } from './table';
import { tallyWords } from './tally';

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

/** Writes the places of the two lowest bits, whether or not there are so many, and gives the other bits. */
// @inline
function listTwo(list: usize, base: usize, bits: u64): u64 {
  const rest = bits & (bits - 1);
  store<usize>(list, base + <usize>ctz(bits));
  store<usize>(list, base + <usize>ctz(rest), 4);
  return rest & (rest - 1);
}

// @inline
function listEight(list: usize, base: usize, bits: u64): u64 {
  return listTwo(list + 24, base, listTwo(list + 16, base, listTwo(list + 8, base, listTwo(list, base, bits))));
}

function settleApostrophes(table: Table, end: usize): void {
  let list = WORD_STARTS;
  let at = SYMBOLS;
  do {
    let found = equalsIn64(at, APOSTROPHE);
    const next = list + 4 * <usize>popcnt(found);
    for (found = listTwo(list, at, found); found !== 0; found = listTwo(list, at, found)) list += 8;
    list = next;
    at += 64;
  } while (at < end);
  for (let item = WORD_STARTS; item < list && load<usize>(item) < end; item += 4) {
    settleApostrophe(table, load<usize>(item));
  }
}

/** Lists where each word starts, as simdjson lists its tokens: mostly without a branch. Gives the list's end. */
function listWords(end: usize): usize {
  let list = WORD_STARTS;
  let afterSeparator: u64 = 1;
  let at = SYMBOLS;
  do {
    const separators = equalsIn64(at, 0);
    const starts = ~separators & ((separators << 1) | afterSeparator);
    afterSeparator = separators >> 63;
    const rest = listEight(list + 32, at, listEight(list, at, starts));
    if (rest !== 0) listEight(list + 96, at, listEight(list + 64, at, rest));
    list += 4 * <usize>popcnt(starts);
    at += 64;
  } while (at < end);
  while (list > WORD_STARTS && load<usize>(list - 4) >= end) list -= 4;
  return list;
}

/** Where the word starts that more text could continue, with the apostrophe before it, if any. */
function unfinishedStart(end: usize): usize {
  let at = end;
  while (load<u8>(at - 1) !== 0 && load<u16>(at - 1) !== APOSTROPHE * 0x101) at--;
  return at;
}

/** Adds the window's text to the state, which `isFirst` clears. Unless `isLast`, its last word waits for the next call. */
export function score(table: Table, form: i32, length: i32, isFirst: bool, isLast: bool): void {
  // `memory.fill` would leave WebAssembly, which costs more than these few stores.
  if (isFirst) for (let at = TALLIES; at < SYMBOLS; at += 16) v128.store(at, i8x16.splat(0));
  const end = toSymbols(form, length, SYMBOLS + load<usize>(CARRIED));
  const cut = isLast ? end : unfinishedStart(end);
  if (cut > SYMBOLS) {
    settleApostrophes(table, cut);
    finishHeadless(table);
    const listEnd = listWords(cut);
    if (listEnd > WORD_STARTS) tallyWords(table, listEnd);
  }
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
