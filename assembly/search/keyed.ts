// A text under a key that is a row of slots: a keyword's letters, or the plain letter of each cipher letter.
// Position i reads WHEEL[CELLS[i] + KEY[SLOTS[i]]]: a symbol in the low byte, and the cost of its accent in the high.
import { MAX_SYMBOLS, TEXT } from './text';

export const KEY_SIZE = 64;
/** The slot of whatever the cipher leaves alone. Its value is always 0. */
export const FIXED = 63;
export const FREE = 255;

export const SLOTS = memory.data(MAX_SYMBOLS, 16);
export const CELLS = memory.data(MAX_SYMBOLS * 2, 16);
export const WHEEL = memory.data(288 * 2, 16);
export const KEY = memory.data(KEY_SIZE, 16);
/** The value that a slot must have, or FREE. */
export const KNOWN = memory.data(KEY_SIZE, 16);

// @inline
export function slotAt(position: i32): i32 {
  return load<u8>(SLOTS + position);
}

// @inline
export function letterAt(position: i32, value: i32): i32 {
  return load<u16>(WHEEL + ((<i32>load<u16>(CELLS + (position << 1)) + value) << 1));
}

/** Writes the plaintext under KEY to TEXT, and returns the cost of its accents. */
export function applyKey(length: i32): i32 {
  let accents = 0;
  for (let i = 0; i < length; i++) {
    const letter = letterAt(i, load<u8>(KEY + slotAt(i)));
    store<u8>(TEXT + i, letter);
    accents += letter >> 8;
  }
  return accents;
}
