// The test of Turing's bombe, with Welchman's diagonal board. A crib pairs plain letters with cipher letters, so a guess at
// one letter's plug gives that of the next. Under a wrong setting nearly every guess soon gives some letter two plugs.
//
// A menu has four bytes for each link: a letter whose plug is known by then, the letter that it is paired with, and their place
// in the text. The first link's first letter is the one whose plug is guessed.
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
  trace,
  windowsAt,
  wrapped,
} from './scrambler';

const UNKNOWN = 255;
/** What is settled beforehand, and what follows from a guess. Each letter has its partner, or `UNKNOWN`. */
const GIVEN = memory.data(ROW, 16);
const DEDUCED = memory.data(ROW, 16);

function readGiven(enigma: Enigma): void {
  for (let letter = 0; letter < LETTERS; letter++)
    store<u8>(GIVEN + letter, hasBit(enigma.settled, letter) ? byteAt(enigma.board, letter) : UNKNOWN);
}

/** False if either has another partner. */
// @inline
function deduce(one: i32, other: i32): bool {
  const partner = byteAt(DEDUCED, one);
  if (partner !== other && (partner & byteAt(DEDUCED, other)) !== UNKNOWN) return false;
  store<u8>(DEDUCED + one, other);
  store<u8>(DEDUCED + other, one);
  return true;
}

/** `alphabets` has the address of each link's. */
// @inline
function holds(menu: usize, links: i32, alphabets: usize, guess: i32): bool {
  v128.store(DEDUCED, v128.load(GIVEN));
  v128.store(DEDUCED, v128.load(GIVEN, 16), 16);
  let isSound = deduce(byteAt(menu, 0), guess);
  for (let link = 0; isSound && link < links; link++) {
    const partner = byteAt(intAt(alphabets, link), byteAt(DEDUCED, byteAt(menu, 4 * link)));
    isSound = deduce(byteAt(menu, 4 * link + 1), partner);
  }
  return isSound;
}

// @inline
function placeOf(menu: usize, link: i32): i32 {
  return load<u16>(menu + 4 * link, 2);
}

/** What the letters save that the plugs so far decipher. */
function savedBy(enigma: Enigma, savings: usize): i32 {
  let saved = 0;
  for (let i = 0; i < enigma.length; i++) {
    const partner = byteAt(DEDUCED, byteAt(enigma.text, i));
    const plain = partner === UNKNOWN ? UNKNOWN : byteAt(DEDUCED, byteAt(intAt(enigma.path, i), partner));
    if (plain !== UNKNOWN) saved += load<i8>(savings + plain);
  }
  return saved;
}

/**
 * Tries each guess at each allowed setting that has these windows. A setting at which one holds is a stop, and has its best
 * guess in its sixth five bits. Writes each with its score to `found`, 32 bits each, and returns their number.
 *
 * `savings`  for each plain letter, a signed byte: what it saves over a random one
 */
export function runBombe(
  enigma: Enigma,
  allowed: usize,
  middleWindow: i32,
  rightWindow: i32,
  menu: usize,
  links: i32,
  savings: usize,
  found: usize,
): i32 {
  const alphabets = enigma.work;
  // For each link, how far each wheel has turned by then.
  const turns = alphabets + 4 * links;
  readGiven(enigma);
  for (let link = 0; link < links; link++) {
    const place = placeOf(menu, link);
    trace(enigma, settingOf(0, 0, 0, middleWindow, rightWindow), place + 1);
    const wheels = slowWheelsAt(enigma, place);
    setInt(turns, link, (wheels / LETTERS) | ((wheels % LETTERS) << 8) | (((place + 1) % LETTERS) << 16));
  }
  let count = 0;
  for (let offsets = 0; offsets < LETTERS * LETTERS * LETTERS; offsets++) {
    const left = offsets / (LETTERS * LETTERS);
    const middle = (offsets / LETTERS) % LETTERS;
    const right = offsets % LETTERS;
    if (windowsAt(allowed, 0, left) === 0 || !hasBit(windowsAt(allowed, 1, middle), middleWindow)) continue;
    if (!hasBit(windowsAt(allowed, 2, right), rightWindow)) continue;
    for (let link = 0, turn = turns; link < links; link++, turn += 4) {
      const alphabet = alphabetAt(
        enigma.alphabets,
        wrapped(left + byteAt(turn, 0)),
        wrapped(middle + byteAt(turn, 1)),
        wrapped(right + byteAt(turn, 2)),
      );
      setInt(alphabets, link, <i32>alphabet);
    }
    const setting = settingOf(left, middle, right, middleWindow, rightWindow);
    let best = i32.MIN_VALUE;
    for (let guess = 0; guess < LETTERS; guess++) {
      if (!holds(menu, links, alphabets, guess)) continue;
      if (best === i32.MIN_VALUE) trace(enigma, setting, enigma.length);
      const saved = savedBy(enigma, savings);
      if (saved <= best) continue;
      best = saved;
      setInt(found, 2 * count, setting | (guess << 25));
      setInt(found, 2 * count + 1, saved);
    }
    if (best !== i32.MIN_VALUE) count++;
  }
  return count;
}

/** Puts the plugs that follow from a stop on the board, and takes them for settled. */
export function followMenu(enigma: Enigma, stop: i32, menu: usize, links: i32): void {
  readGiven(enigma);
  let length = 0;
  for (let link = 0; link < links; link++) length = max(length, placeOf(menu, link) + 1);
  trace(enigma, stop, length);
  for (let link = 0; link < links; link++) setInt(enigma.work, link, intAt(enigma.path, placeOf(menu, link)));
  holds(menu, links, enigma.work, stop >> 25);
  for (let letter = 0; letter < LETTERS; letter++) {
    if (byteAt(DEDUCED, letter) === UNKNOWN) continue;
    store<u8>(enigma.board + letter, byteAt(DEDUCED, letter));
    enigma.settled |= 1 << letter;
  }
}
