// All that apostrophes add to word scoring. Whether a word has an ending depends on the shift, so each step here
// works on a set of shifts.
import { NEXT_PENDING, PENDING, SYMBOLS, TALLIES, TALLY_BYTES } from './layout';
import { APOSTROPHE, isLetter, wordEnd, wordStart } from './symbols';
import { addMatches, addWeight, EVERY_SHIFT, shiftsOf, Table, turn } from './table';

/** Stands for the head of a word too long to carry between windows. No text gives this symbol. */
export const DROPPED_HEAD = 0x7f;

const D = 4;
const E = 5;
const L = 12;
const M = 13;
const N = 14;
const R = 18;
const S = 19;
const T = 20;
const V = 22;

/** The one shift, as a set, that turns the letter `plain` into `symbol`; none if that is no letter. */
// @inline
function shiftFrom(plain: u32, symbol: u32): u32 {
  return select<u32>(turn(1 << (26 - plain), symbol) & EVERY_SHIFT, 0, isLetter(symbol));
}

/** The shifts under which the symbols before `end` are 's, 'd, 'm, 're, 've or 'll. */
// @inline
function contractions(end: usize): u32 {
  const last = load<u8>(end - 1);
  const before = load<u8>(end - 2);
  if (before === APOSTROPHE) return shiftFrom(S, last) | shiftFrom(D, last) | shiftFrom(M, last);
  if (load<u8>(end - 3) !== APOSTROPHE) return 0;
  return (
    ((shiftFrom(R, before) | shiftFrom(V, before)) & shiftFrom(E, last)) | (shiftFrom(L, before) & shiftFrom(L, last))
  );
}

/** The shift under which they are n't. */
// @inline
function negation(end: usize): u32 {
  return load<u8>(end - 2) === APOSTROPHE ? shiftFrom(N, load<u8>(end - 3)) & shiftFrom(T, load<u8>(end - 1)) : 0;
}

function addPending(pending: usize, shifts: u32, tallies: usize): void {
  for (let left = shifts; left !== 0; left &= left - 1) {
    const offset = 8 * ctz(left);
    store<f64>(tallies + offset, load<f64>(tallies + offset) + load<f64>(pending + offset));
  }
}

/** Splits the endings off a word, as often as they occur, and tallies every piece. */
function addPieces(table: Table, start: usize, end: usize, shifts: u32, tallies: usize): void {
  while (shifts !== 0 && end > start) {
    if (load<u8>(start) === DROPPED_HEAD && end - start <= 3) {
      addPending(PENDING + (end - start - 1) * TALLY_BYTES, shifts, tallies);
      return;
    }
    const negated = negation(end) & shifts;
    // A single shift never recurses, so the stack stays shallow.
    if (negated !== 0 && negated !== shifts) {
      addPieces(table, start, end, negated, tallies);
      shifts ^= negated;
      continue;
    }
    const cut = end - (negated === 0 && load<u8>(end - 2) === APOSTROPHE ? 2 : 3);
    const split = cut < start ? 0 : negated | (contractions(end) & shifts);
    if (split !== shifts) addMatches(table, start, end, shifts ^ split, tallies);
    if (split !== 0) addMatches(table, cut, end, split, tallies);
    shifts = split;
    end = cut;
  }
}

// @inline
function isWordCharacter(symbol: u32): bool {
  return symbol !== 0 && symbol !== APOSTROPHE;
}

// @inline
function endsWord(at: usize): bool {
  return load<u8>(at) === 0 || (load<u8>(at) === APOSTROPHE && !isWordCharacter(load<u8>(at, 1)));
}

/**
 * Makes an apostrophe a separator unless it is inside a word, and tallies what looking up whole words will miss.
 * The apostrophes before it are already settled.
 */
export function settleApostrophe(table: Table, at: usize): void {
  if (load<u8>(at - 1) !== 0 && isWordCharacter(load<u8>(at, 1))) {
    const end = endsWord(at + 2) ? at + 2 : at + 3;
    const splitting = endsWord(end) ? contractions(end) | negation(end) : 0;
    if (splitting === 0) return;
    const start = wordStart(at);
    if (load<u8>(start) !== DROPPED_HEAD)
      addPieces(table, start, end, splitting & ~shiftsOf(table, start, end), TALLIES);
    return;
  }
  if (isLetter(load<u8>(at, 1)) && endsWord(at + 2)) {
    // Under one shift this is a free-standing 's, and not a quotation mark before a word of one letter.
    const shift = shiftFrom(S, load<u8>(at, 1));
    addMatches(table, at, at + 2, shift, TALLIES);
    addWeight(TALLIES, shift & shiftsOf(table, at + 1, at + 2), -1);
  }
  store<u8>(at, 0);
}

/**
 * Shrinks an unfinished word that is longer than any entry to three symbols at SYMBOLS. Splitting endings off the rest
 * of it can only stop at one of the last three places of this part, so the tallies for those are all that it needs.
 */
export function dropHead(table: Table, start: usize, end: usize): usize {
  const head = start + <usize>(load<u8>(start) === APOSTROPHE);
  memory.fill(NEXT_PENDING, 0, 3 * TALLY_BYTES);
  for (let place: usize = 0; place < 3; place++) {
    addPieces(table, head, end - 2 + place, EVERY_SHIFT, NEXT_PENDING + place * TALLY_BYTES);
  }
  memory.copy(PENDING, NEXT_PENDING, 3 * TALLY_BYTES);
  store<u32>(SYMBOLS, DROPPED_HEAD | ((<u32>load<u16>(end - 2)) << 8));
  return 3;
}

/** Tallies the word at SYMBOLS, now finished, if it lost its head. */
// @inline
export function finishHeadless(table: Table): void {
  if (load<u8>(SYMBOLS) === DROPPED_HEAD) addPieces(table, SYMBOLS, wordEnd(SYMBOLS), EVERY_SHIFT, TALLIES);
}
