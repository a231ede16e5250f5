// Turns text of any form into symbols, the one byte alphabet that word scoring reads:
//   0          whatever separates words
//   1 to 26    A-Z of either case, which a shift moves
//   a to z     the same letters before a combining mark, which it does not
//   '          either apostrophe
//   UTF-8      every other letter, mark and digit
import { CLASSES, LATIN1, TEXT, TOTAL, UTF8 } from './layout';

export const APOSTROPHE = 0x27;

// The answers of `classify`, as in src/text/words.ts.
const SPACE = 1;
const WORD_CHARACTER = 3;

/** Unicode's tables stay with the JavaScript engine. */
// @external('text', 'classify')
declare function classify(codePoint: i32): i32;

/** A byte that is not UTF-8 is read as this, a separator. */
const REPLACEMENT = 0xfffd;

// @inline
export function isLetter(symbol: u32): bool {
  return symbol - 1 < 26;
}

// @inline
function classOf(codePoint: i32): i32 {
  let known = <i32>load<u8>(CLASSES + codePoint);
  if (known === 0) {
    known = classify(codePoint);
    store<u8>(CLASSES + codePoint, known);
  }
  return known;
}

/** The code point at a byte above 127, with its length in bytes from bit 24. */
// @inline
function readUtf8(at: usize): i32 {
  const bytes = load<i32>(at);
  const second = (bytes >> 8) & 63;
  const third = (bytes >> 16) & 63;
  if ((bytes & 0xc0e0) === 0x80c0) {
    const two = ((bytes & 31) << 6) | second;
    if (two >= 0x80) return two | (2 << 24);
  } else if ((bytes & 0xc0c0f0) === 0x8080e0) {
    const three = ((bytes & 15) << 12) | (second << 6) | third;
    if (three >= 0x800 && (three & 0xf800) !== 0xd800) return three | (3 << 24);
  } else if ((bytes & 0xc0c0c0f8) === 0x808080f0) {
    const four = ((bytes & 7) << 18) | (second << 12) | (third << 6) | ((bytes >> 24) & 63);
    if (four >= 0x10000 && four <= 0x10ffff) return four | (4 << 24);
  }
  return REPLACEMENT | (1 << 24);
}

// @inline
function readUtf16(at: usize): i32 {
  const units = load<i32>(at);
  if ((units & 0xfc00fc00) !== 0xdc00d800) return (units & 0xffff) | (2 << 24);
  return (0x10000 + ((units & 0x3ff) << 10) + ((units >> 16) & 0x3ff)) | (4 << 24);
}

// @inline
function writeUtf8(out: usize, codePoint: i32): usize {
  const low = codePoint & 63;
  const middle = (codePoint >> 6) & 63;
  if (codePoint < 0x800) {
    store<u16>(out, 0x80c0 | middle | (low << 8));
    return out + 2;
  }
  if (codePoint < 0x10000) {
    store<u32>(out, 0x8080e0 | (codePoint >> 12) | (middle << 8) | (low << 16));
    return out + 3;
  }
  store<u32>(out, 0x808080f0 | (codePoint >> 18) | (((codePoint >> 12) & 63) << 8) | (middle << 16) | (low << 24));
  return out + 4;
}

/** The lanes from `low` to `high`. */
// @inline
function within(bytes: v128, low: i32, high: i32): v128 {
  return i8x16.gt_s(i8x16.splat(<i8>(high - low - 127)), i8x16.add(bytes, i8x16.splat(<i8>(128 - low))));
}

/** Sixteen code units as bytes. Any unit beyond ASCII gives a byte above 127. */
// @inline
function sixteen<T>(at: usize): v128 {
  if (sizeof<T>() === 1) return v128.load(at);
  const most = i16x8.splat(0xff);
  return i8x16.narrow_i16x8_u(i16x8.min_u(v128.load(at), most), i16x8.min_u(v128.load(at, 16), most));
}

/** Where `convertAscii` stopped, and the whitespace that it met. */
let asciiEnd: usize = 0;
let asciiSpaces: i32 = 0;

/** Converts ASCII from `start` up to the next other character. It calls nothing, so its constants stay in registers. */
// @inline
function convertAscii<T>(start: usize, target: usize): void {
  let at = start;
  let out = target;
  let spaces = 0;
  while (true) {
    const bytes = sixteen<T>(at);
    const letters = v128.and(within(v128.or(bytes, i8x16.splat(0x20)), 0x61, 0x7a), i8x16.splat(31));
    const kept = v128.or(within(bytes, 0x30, 0x39), i8x16.eq(bytes, i8x16.splat(<i8>APOSTROPHE)));
    v128.store(out, v128.and(bytes, v128.or(letters, kept)));
    const blank = i8x16.bitmask(v128.or(within(bytes, 9, 13), i8x16.eq(bytes, i8x16.splat(0x20))));
    const beyond = i8x16.bitmask(bytes);
    if (beyond !== 0) {
      asciiSpaces = spaces + popcnt(blank & (beyond ^ (beyond - 1)));
      asciiEnd = at + ctz(beyond) * sizeof<T>();
      return;
    }
    spaces += popcnt(blank);
    at += 16 * sizeof<T>();
    out += 16;
  }
}

function convert<T>(length: i32, target: usize, utf8: bool): usize {
  const end = TEXT + length * sizeof<T>();
  // Not ASCII, so that the vector loop stops here; and no part of a character, so that none runs on into it.
  store<T>(end, <T>0xff);
  let counted = 0;
  let at = TEXT;
  let out = target;
  while (at < end) {
    if (load<T>(at) < 0x80) {
      convertAscii<T>(at, out);
      const units = (asciiEnd - at) / sizeof<T>();
      counted += <i32>units - asciiSpaces;
      out += units;
      at = asciiEnd;
      if (at === end) break;
    }
    const read = sizeof<T>() === 2 ? readUtf16(at) : utf8 ? readUtf8(at) : <i32>load<u8>(at) | (1 << 24);
    const codePoint = read & 0xffffff;
    const kind = classOf(codePoint);
    at += read >> 24;
    if (<u32>(codePoint - 0x300) >= 0x70) counted += <i32>(kind !== SPACE);
    else if (isLetter(load<u8>(out - 1))) store<u8>(out - 1, load<u8>(out - 1) | 0x60);
    if (kind === WORD_CHARACTER) out = writeUtf8(out, codePoint);
    else store<u8>(out++, codePoint === 0x2019 ? APOSTROPHE : 0);
  }
  store<u32>(out, 0);
  store<f64>(TOTAL, load<f64>(TOTAL) + <f64>counted);
  return out;
}

/** Writes the window's symbols from `target`, adds its characters to TOTAL, and gives the end of the symbols. */
export function toSymbols(form: i32, length: i32, target: usize): usize {
  return form === LATIN1 || form === UTF8
    ? convert<u8>(length, target, form === UTF8)
    : convert<u16>(length, target, false);
}

// @inline
export function separatorsAt(at: usize): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(0)));
}

/** The first separator from `start` on. */
// @inline
export function wordEnd(start: usize): usize {
  let at = start;
  while (separatorsAt(at) === 0) at += 16;
  return at + ctz(separatorsAt(at));
}

/** The place after the last separator before `end`. */
// @inline
export function wordStart(end: usize): usize {
  let at = end - 16;
  while (separatorsAt(at) === 0) at -= 16;
  return at + 32 - clz(separatorsAt(at));
}

/** The code points in a word, less combining marks. */
export function weigh(start: usize, end: usize): i32 {
  let weight = 0;
  for (let at = start; at < end; at++) {
    const symbol = load<u8>(at);
    const isMark = symbol === 0xcc || (symbol === 0xcd && load<u8>(at, 1) < 0xb0);
    weight += <i32>((symbol & 0xc0) !== 0x80 && !isMark);
  }
  return weight;
}
