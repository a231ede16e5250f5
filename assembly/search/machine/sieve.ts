// Rates every setting by how uneven its letters come out with the plugs that are known (Gillogly, 1995). A letter that has no
// plug always gives the same wrong or right letter, so the true setting keeps some of the language's unevenness.
//
// The text falls into stretches, at each of which the right wheel pushes the middle one on. The letters are counted stretch by
// stretch as if the left wheel stood still. A setting in which it does step takes its counts from two such courses, or a few.
import { intAt, setInt } from '../text';
import {
  alphabetAt,
  byteAt,
  Enigma,
  hasBit,
  LETTERS,
  ROW,
  settingOf,
  slowWheelsAt,
  sumOfSquares,
  trace,
  windowsAt,
  wrapped,
} from './scrambler';

// These are enough for 512 letters and wheels with two notches.
const MAX_STRETCHES = 48;
const MAX_LEGS = 8;

/** Where each stretch starts, and where the last ends. */
const BOUNDS = memory.data(4 * (MAX_STRETCHES + 1));
/**
 * For each middle window, the legs between the left wheel's steps. Each has four bytes: its first stretch, the one after its
 * last, and how far the left and middle offsets of its course are from the setting's.
 */
const LEGS = memory.data(4 * MAX_LEGS * LETTERS);
/** For each letter, a row of counts that has that letter once. */
const ONCE = memory.data(ROW * LETTERS, 16);

/** Returns the number of stretches. The first may be empty. */
function findStretches(enigma: Enigma, rightWindow: i32): i32 {
  let count = 1;
  for (let i = 0; i < enigma.length; i++)
    if (hasBit(enigma.rightNotches, (rightWindow + i) % LETTERS)) setInt(BOUNDS, count++, i);
  setInt(BOUNDS, count, enigma.length);
  return count;
}

/** A stretch goes by its last letter, since a double step comes one letter late. True if the left wheel never steps. */
function findLegs(enigma: Enigma, middleWindow: i32, rightWindow: i32, stretches: i32): bool {
  trace(enigma, settingOf(0, 0, 0, middleWindow, rightWindow), enigma.length);
  let leg = LEGS + 4 * MAX_LEGS * middleWindow - 4;
  let course = -1;
  for (let stretch = <i32>(intAt(BOUNDS, 1) === 0); stretch < stretches; stretch++) {
    const wheels = slowWheelsAt(enigma, intAt(BOUNDS, stretch + 1) - 1);
    const next = (wheels / LETTERS) | (((wheels + 2 * LETTERS - stretch) % LETTERS) << 8);
    if (next !== course) {
      leg += 4;
      course = next;
      store<u8>(leg, stretch);
      store<u16>(leg, course, 2);
    }
    store<u8>(leg, stretch + 1, 1);
  }
  return course === 0;
}

/** For each course and stretch, the counts of all the letters before it. `places` has each letter's place in its alphabets. */
function countCourses(enigma: Enigma, places: usize, stretches: i32, counts: usize): void {
  const alphabets = enigma.alphabets;
  for (let left = 0; left < LETTERS; left++) {
    for (let first = 0; first < LETTERS; first++) {
      let low = i8x16.splat(0);
      let high = low;
      let place = places;
      for (let stretch = 0, middle = first; ; stretch++, middle = wrapped(middle + 1)) {
        v128.store(counts, low);
        v128.store(counts, high, 16);
        counts += ROW;
        if (stretch === stretches) break;
        const block = alphabetAt(alphabets, left, middle, 0);
        for (const end = places + (intAt(BOUNDS, stretch + 1) << 1); place < end; place += 2) {
          const once = (<usize>load<u8>(block + load<u16>(place))) << 5;
          low = i8x16.add(low, v128.load(once, ONCE));
          high = i8x16.add(high, v128.load(once, ONCE + 16));
        }
      }
    }
  }
}

// @inline
function scoreOf(counts: usize, stretches: i32, prior: usize, left: i32, middle: i32, middleWindow: i32): i32 {
  let low = v128.load(prior);
  let high = v128.load(prior, 16);
  for (let leg = LEGS + 4 * MAX_LEGS * middleWindow, end = 0; end < stretches; leg += 4) {
    end = byteAt(leg, 1);
    const course = wrapped(left + byteAt(leg, 2)) * LETTERS + wrapped(middle + byteAt(leg, 3));
    const from = counts + (course * (stretches + 1) + byteAt(leg, 0)) * ROW;
    const to = counts + (course * (stretches + 1) + end) * ROW;
    low = i8x16.add(low, i8x16.sub(v128.load(to), v128.load(from)));
    high = i8x16.add(high, i8x16.sub(v128.load(to, 16), v128.load(from, 16)));
  }
  return sumOfSquares(low, high);
}

/**
 * Rates the allowed settings that have this right window. Of those that differ only in the middle window, it keeps the best.
 * Writes each with its score to `found`, 32 bits each, and returns their number.
 *
 * `prior`       a row of counts that is added to each setting's, so that the language's own common letters weigh more
 * `stillBonus`  is added where the left wheel never steps, since many windows give that one reading
 */
export function sieveSettings(
  enigma: Enigma,
  allowed: usize,
  rightWindow: i32,
  prior: usize,
  stillBonus: i32,
  found: usize,
): i32 {
  const places = enigma.work;
  const counts = places + ((2 * enigma.length + 15) & ~15);
  const stretches = findStretches(enigma, rightWindow);
  let still = 0;
  for (let letter = 0; letter < LETTERS; letter++) {
    store<u8>(ONCE + letter * ROW + letter, 1);
    still |= (<i32>findLegs(enigma, letter, rightWindow, stretches)) << letter;
  }
  let count = 0;
  for (let right = 0; right < LETTERS; right++) {
    if (!hasBit(windowsAt(allowed, 2, right), rightWindow)) continue;
    for (let i = 0; i < enigma.length; i++)
      store<u16>(places + (i << 1), ((right + i + 1) % LETTERS) * ROW + byteAt(enigma.board, byteAt(enigma.text, i)));
    countCourses(enigma, places, stretches, counts);
    for (let left = 0; left < LETTERS; left++) {
      if (windowsAt(allowed, 0, left) === 0) continue;
      for (let middle = 0; middle < LETTERS; middle++) {
        const windows = windowsAt(allowed, 1, middle);
        if (windows === 0) continue;
        const stillOnes = windows & still;
        // The score is in the high bits, and the window in the low five.
        let best = 0;
        for (let rest = (windows & ~still) | (stillOnes & -stillOnes); rest !== 0; rest &= rest - 1) {
          const window = ctz(rest);
          const bonus = select(stillBonus, 0, hasBit(still, window));
          const rated = ((scoreOf(counts, stretches, prior, left, middle, window) + bonus) << 5) | window;
          best = select(rated, best, rated > best);
        }
        setInt(found, 2 * count, settingOf(left, middle, right, best & 31, rightWindow));
        setInt(found, 2 * count++ + 1, best >> 5);
      }
    }
  }
  return count;
}
