// Screens many lines of UTF-8 in one call, for the shift of A–Z that leaves all others behind.
import { ALIVE, race, SHIFT_COSTS } from './screen';
import { setInt, TEXT } from './text';

const MAX_BYTES = 1 << 17;
const MAX_LINES = 1024;
const CODE_POINTS = 0x2030;
const BREAK = 128;
// Beside cipher letters and fixed symbols, a code point is one of these.
const SPACE = 252;
const MARK = 253;
const DIGIT = 254;
const UNUSUAL = 255;

/** In: lines that each end in a line feed and are shorter than TEXT, and the value of each code point. */
export const LINES = memory.data(MAX_BYTES, 16);
export const VALUES = memory.data(CODE_POINTS, 16);
/** In: at 26 − c + s, as 16 bits, the cost of the letter that shift s makes of cipher letter c; zeros from 64 on. */
export const LETTER_COSTS = memory.data(96 * 2, 16);
const LETTER_TOTALS = memory.data(32 * 2, 16);
/** Out, for each line: the shift or −1, the best lane, its cost, its lead, and the letters, spaces and digits. */
export const FINDINGS = memory.data(MAX_LINES * 32, 16);

function writeLanes(finding: usize, shift: i32): void {
  let best = 0;
  let lowest = i32.MAX_VALUE;
  let second = i32.MAX_VALUE;
  for (let lane = 0; lane < 16; lane++) {
    const cost = <i32>load<u16>(SHIFT_COSTS + (shift << 5) + (lane << 1));
    second = min(second, max(cost, lowest));
    best = select(lane, best, cost < lowest);
    lowest = min(cost, lowest);
  }
  setInt(finding, 1, best);
  setInt(finding, 2, lowest);
  setInt(finding, 3, second - lowest);
}

/** Puts in ALIVE the shifts that letter frequencies leave within `slack` of the best. A letter adds to all 26 at once. */
function enterShifts(length: i32, slack: i32): i32 {
  let first = i16x8.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let i = 0; i < length; i++) {
    const letter = <i32>load<u8>(TEXT + i);
    const row = LETTER_COSTS + (select(26 - letter, 64, letter < BREAK) << 1);
    first = i16x8.add_sat_u(first, v128.load(row));
    second = i16x8.add_sat_u(second, v128.load(row, 16));
    third = i16x8.add_sat_u(third, v128.load(row, 32));
    fourth = i16x8.add_sat_u(fourth, v128.load(row, 48));
  }
  v128.store(LETTER_TOTALS, first);
  v128.store(LETTER_TOTALS, second, 16);
  v128.store(LETTER_TOTALS, third, 32);
  v128.store(LETTER_TOTALS, fourth, 48);
  let lowest = i32.MAX_VALUE;
  for (let shift = 0; shift < 26; shift++) lowest = min<i32>(lowest, load<u16>(LETTER_TOTALS + (shift << 1)));
  let entrants = 0;
  for (let shift = 0; shift < 26; shift++) {
    store<u8>(ALIVE + entrants, shift);
    entrants += i32(<i32>load<u16>(LETTER_TOTALS + (shift << 1)) <= lowest + slack);
  }
  return entrants;
}

function removeBreaks(length: i32): i32 {
  let kept = 0;
  for (let i = 0; i < length; i++) {
    const value = load<u8>(TEXT + i);
    store<u8>(TEXT + kept, value);
    kept += i32(value !== BREAK);
  }
  return kept;
}

/** A line without spaces is screened on `joinedLanes`. One with an unusual character, or too many marks, gets −1. */
export function screenLines(count: i32, spacedLanes: usize, joinedLanes: usize, slack: i32): void {
  let next = LINES;
  for (let line = 0; line < count; line++) {
    let length = 0;
    let letters = 0;
    let spaces = 0;
    let marks = 0;
    let digits = 0;
    let unusual = 0;
    let previous = BREAK;
    for (let code = <i32>load<u8>(next++); code !== 10; code = load<u8>(next++)) {
      if (code >= 128) {
        const trailing = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
        code &= 63 >> trailing;
        for (let i = 0; i < trailing; i++) code = (code << 6) | (load<u8>(next++) & 63);
      }
      const value = code < CODE_POINTS ? <i32>load<u8>(VALUES + code) : UNUSUAL;
      const symbol = select(value, BREAK, value < SPACE);
      letters += i32(value < SPACE);
      spaces += i32(value === SPACE);
      marks += i32(value === MARK);
      digits += i32(value === DIGIT);
      unusual += i32(value === UNUSUAL);
      store<u8>(TEXT + length, symbol);
      length += i32(symbol !== BREAK) | i32(previous !== BREAK);
      previous = symbol;
    }
    store<u8>(TEXT + length, BREAK);
    length = spaces > 0 ? length + i32(previous !== BREAK) : removeBreaks(length);

    const isProse = unusual === 0 && letters > 0 && marks + digits <= 1 + 2 * spaces;
    const lanes = spaces > 0 ? spacedLanes : joinedLanes;
    const shift = isProse ? race(lanes, length, 26, enterShifts(length, slack), slack) : -1;
    const finding = FINDINGS + (line << 5);
    setInt(finding, 0, shift);
    if (shift < 0) continue;
    writeLanes(finding, shift);
    setInt(finding, 4, letters);
    setInt(finding, 5, spaces);
    setInt(finding, 6, digits);
  }
}
