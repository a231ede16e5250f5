// An Enigma without its plugs, for one reflector and one order of wheels.
//
// A wheel's offset is how far its wiring has turned: the letter in its window, less its ring setting. The offsets choose the
// alphabet, and the windows say when a wheel steps. A setting is both at the start of the text, in five bits each: the
// offsets of the left, middle and right wheels, and the windows of the middle and right ones.
import { intAt, setInt } from '../text';

export const LETTERS = 26;
/** The bytes that hold something for each letter: two vectors. */
export const ROW = 32;

// @unmanaged
export class Enigma {
  /** A row for each three offsets: what the wheels and the reflector make of each letter. */
  alphabets: usize;
  /** A bit for each window letter at which the wheel turns its neighbour. */
  middleNotches: i32;
  rightNotches: i32;
  /** The ciphertext, a byte a letter, and how much of it is searched. */
  text: usize;
  length: i32;
  /** For each letter of the text, 32 bits: the address of its alphabet under the setting that was traced last. */
  path: usize;
  /** For each letter, the one that it is plugged to, or itself. */
  board: usize;
  /** A bit for each letter whose plug, or lack of one, is settled. */
  settled: i32;
  /** The cost of each letter after any two, and of each plug. */
  trigrams: usize;
  plugCost: i32;
  /** For each letter of the text, its plain letter if a crib gives it, or 255; and the cost of going against that. */
  cribbed: usize;
  cribCost: i32;
  /** Room for whichever function is running. */
  work: usize;
}

// @inline
export function byteAt(array: usize, index: i32): i32 {
  return load<u8>(array + index);
}

// @inline
export function partOf(setting: i32, part: i32): i32 {
  return (setting >> (5 * part)) & 31;
}

// @inline
export function settingOf(left: i32, middle: i32, right: i32, middleWindow: i32, rightWindow: i32): i32 {
  return left | (middle << 5) | (right << 10) | (middleWindow << 15) | (rightWindow << 20);
}

/** Of a number below 52. */
// @inline
export function wrapped(place: i32): i32 {
  return select(place - LETTERS, place, place >= LETTERS);
}

// @inline
export function hasBit(bits: i32, place: i32): bool {
  return ((bits >> place) & 1) !== 0;
}

/** `allowed` has 32 bits for each wheel and offset: the windows that may go with it. */
// @inline
export function windowsAt(allowed: usize, wheel: i32, offset: i32): i32 {
  return intAt(allowed, wheel * LETTERS + offset);
}

// @inline
export function alphabetAt(alphabets: usize, left: i32, middle: i32, right: i32): usize {
  return alphabets + ((left * LETTERS + middle) * LETTERS + right) * ROW;
}

// @inline
function lookUp(row: usize, letters: v128): v128 {
  const high = i8x16.swizzle(v128.load(row, 16), i8x16.sub(letters, i8x16.splat(16)));
  return v128.or(i8x16.swizzle(v128.load(row), letters), high);
}

/** What a wheel makes of the alphabet behind it. The wheel's way back lies in the row after its way forth. */
// @inline
function passThrough(wheel: usize, behind: usize, result: usize): void {
  v128.store(result, lookUp(wheel + ROW, lookUp(behind, v128.load(wheel))));
  v128.store(result, lookUp(wheel + ROW, lookUp(behind, v128.load(wheel, 16))), 16);
}

/** Fills in `alphabets`. `wirings` has the reflector's row, and then two rows for each wheel and offset. */
export function wireScrambler(enigma: Enigma, wirings: usize): void {
  const work = enigma.work;
  const wheels = wirings + ROW;
  let alphabet = enigma.alphabets;
  for (let left = 0; left < LETTERS; left++) {
    passThrough(wheels + 2 * ROW * left, wirings, work);
    for (let middle = 0; middle < LETTERS; middle++) {
      passThrough(wheels + 2 * ROW * (LETTERS + middle), work, work + ROW);
      for (let right = 0; right < LETTERS; right++, alphabet += ROW)
        passThrough(wheels + 2 * ROW * (2 * LETTERS + right), work + ROW, alphabet);
    }
  }
}

/** Fills in `path` for so many letters, as the wheels step. */
export function trace(enigma: Enigma, setting: i32, length: i32): void {
  const alphabets = enigma.alphabets;
  const path = enigma.path;
  const middleNotches = enigma.middleNotches;
  const rightNotches = enigma.rightNotches;
  let left = partOf(setting, 0);
  let middle = partOf(setting, 1);
  let right = partOf(setting, 2);
  let middleWindow = partOf(setting, 3);
  let rightWindow = partOf(setting, 4);
  for (let i = 0; i < length; i++) {
    const turnsLeft = hasBit(middleNotches, middleWindow);
    if (turnsLeft || hasBit(rightNotches, rightWindow)) {
      left = wrapped(left + <i32>turnsLeft);
      middle = wrapped(middle + 1);
      middleWindow = wrapped(middleWindow + 1);
    }
    right = wrapped(right + 1);
    rightWindow = wrapped(rightWindow + 1);
    setInt(path, i, <i32>alphabetAt(alphabets, left, middle, right));
  }
}

/** The offsets of the left and middle wheels at a letter of the path, as 26 × left + middle. */
export function slowWheelsAt(enigma: Enigma, letter: i32): i32 {
  return (intAt(enigma.path, letter) - <i32>enigma.alphabets) / (LETTERS * ROW);
}

/** Of a row of counts. It rises with their index of coincidence. */
// @inline
export function sumOfSquares(low: v128, high: v128): i32 {
  const a = i16x8.extend_low_i8x16_u(low);
  const b = i16x8.extend_high_i8x16_u(low);
  const c = i16x8.extend_low_i8x16_u(high);
  const d = i16x8.extend_high_i8x16_u(high);
  let sums = i32x4.add(
    i32x4.add(i32x4.dot_i16x8_s(a, a), i32x4.dot_i16x8_s(b, b)),
    i32x4.add(i32x4.dot_i16x8_s(c, c), i32x4.dot_i16x8_s(d, d)),
  );
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}
