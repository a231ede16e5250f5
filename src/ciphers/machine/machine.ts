// An Enigma at work. Each key turns the wheels, and then sends a current through the plugs, the wheels from right to left,
// the reflector, and back.
import { inverseOf, modulo, upTo } from '../../numbers.js';
import { LETTERS, placesOf, REFLECTORS, type ReflectorName, WHEELS, type WheelName } from './parts.js';

export type Plug = readonly [number, number];

/** Wheels are listed from left to right, and letters count from A = 0. */
export type EnigmaKey = {
  readonly reflector: ReflectorName;
  readonly wheels: readonly WheelName[];
  readonly rings: readonly number[];
  /** The letters in the windows before the first key is pressed. */
  readonly start: readonly number[];
  readonly plugs: readonly Plug[];
};

/** For each letter, the one that it is plugged to, or itself. */
export function boardOf(plugs: readonly Plug[]): number[] {
  const board = upTo(LETTERS);
  for (const [one, other] of plugs) [board[one], board[other]] = [other, one];
  return board;
}

export function plugsOf(board: ArrayLike<number>): Plug[] {
  return upTo(LETTERS).flatMap((letter): Plug[] => (letter < board[letter] ? [[letter, board[letter]]] : []));
}

/** A wiring as it is when its core has turned by so many places. */
function turned(wiring: ArrayLike<number>, offset: number): number[] {
  return upTo(LETTERS).map((letter) => modulo(wiring[modulo(letter + offset, LETTERS)] - offset, LETTERS));
}

const tables: Map<WheelName, Record<'forth' | 'back', number[][]>> = new Map();

/** A wheel's wiring at each offset, in both directions. */
export function tablesOf(wheel: WheelName): Record<'forth' | 'back', number[][]> {
  let known = tables.get(wheel);
  if (known === undefined) {
    const forth = upTo(LETTERS).map((offset) => turned(placesOf(WHEELS[wheel].wiring), offset));
    known = { forth, back: forth.map((wiring) => [...inverseOf(wiring)]) };
    tables.set(wheel, known);
  }
  return known;
}

export class Machine {
  private readonly windows: number[];
  private readonly wirings: ReturnType<typeof tablesOf>[];
  private readonly notches: number[][];
  private readonly reflector: number[];
  private readonly board: number[];

  constructor(private readonly key: EnigmaKey) {
    this.windows = [...key.start];
    this.wirings = key.wheels.map(tablesOf);
    this.notches = key.wheels.map((wheel) => placesOf(WHEELS[wheel].notches));
    this.reflector = placesOf(REFLECTORS[key.reflector]);
    this.board = boardOf(key.plugs);
  }

  /** The letters in the windows. */
  get showing(): readonly number[] {
    return this.windows;
  }

  /** A pawl that falls into a notch pushes both wheels beside it, so the middle wheel steps twice in a row. */
  private step(): void {
    const { windows, notches } = this;
    const right = windows.length - 1;
    const [middle, left] = [right - 1, right - 2];
    const turnsLeft = notches[middle].includes(windows[middle]);
    if (turnsLeft) windows[left] = (windows[left] + 1) % LETTERS;
    if (turnsLeft || notches[right].includes(windows[right])) windows[middle] = (windows[middle] + 1) % LETTERS;
    windows[right] = (windows[right] + 1) % LETTERS;
  }

  private offsetOf(wheel: number): number {
    return (this.windows[wheel] - this.key.rings[wheel] + LETTERS) % LETTERS;
  }

  /** The lamp that lights. */
  press(letter: number): number {
    const { wirings, board } = this;
    this.step();
    let contact = board[letter];
    for (let at = wirings.length - 1; at >= 0; at--) contact = wirings[at].forth[this.offsetOf(at)][contact];
    contact = this.reflector[contact];
    for (let at = 0; at < wirings.length; at++) contact = wirings[at].back[this.offsetOf(at)][contact];
    return board[contact];
  }
}
