// The kernel's view of a key, and the settings that agree with what the caller knows. assembly/search/machine/scrambler.ts says
// what offsets and settings are.
import { type EnigmaKey, plugsOf } from '../../ciphers/machine/machine.js';
import type { PartialKey } from '../../ciphers/machine/notation.js';
import { LETTERS, placesOf, type ReflectorName, WHEELS, type WheelName } from '../../ciphers/machine/parts.js';
import { modulo, upTo } from '../../numbers.js';

/** The parts that are put into the machine. */
export interface Assembly {
  reflector: ReflectorName;
  wheels: readonly WheelName[];
}

/** An M4's fourth wheel never turns, so at one offset it is just a part of the reflector. */
export interface Scrambler extends Assembly {
  fourthOffset?: number;
}

export interface Setting {
  /** Of the three wheels that turn. */
  offsets: readonly number[];
  middleWindow: number;
  rightWindow: number;
}

/** For each of the three wheels and each offset, a bit for each window that may go with it. */
export type Allowed = readonly (readonly number[])[];

export function packed({ offsets: [left, middle, right], middleWindow, rightWindow }: Setting): number {
  return left | (middle << 5) | (right << 10) | (middleWindow << 15) | (rightWindow << 20);
}

export function unpacked(setting: number): Setting {
  const [left, middle, right, middleWindow, rightWindow] = upTo(5).map((part) => (setting >> (5 * part)) & 31);
  return { offsets: [left, middle, right], middleWindow, rightWindow };
}

export const maskOf = (places: readonly number[]): number => places.reduce((mask, place) => mask | (1 << place), 0);
export const placesIn = (mask: number): number[] => upTo(LETTERS).filter((place) => (mask >> place) & 1);

export const notchesOf = (wheel: WheelName): number[] => placesOf(WHEELS[wheel].notches);

const ANY_WINDOW = 2 ** LETTERS - 1;

/** For each offset, the windows that a wheel may show. `place` counts from the right, as −1. */
export function windowsOf({ rings, start }: PartialKey, place: number): number[] {
  const [ring, window] = [rings?.at(place), start?.at(place)];
  return upTo(LETTERS).map((offset) => {
    const byRing = ring === undefined ? ANY_WINDOW : 1 << ((offset + ring) % LETTERS);
    return window === undefined ? byRing : byRing & (1 << window);
  });
}

export const allowedBy = (known: PartialKey): Allowed => [-3, -2, -1].map((place) => windowsOf(known, place));

/** The same, with only these windows for a wheel that may show any. */
export function narrowed(allowed: Allowed, wheel: number, windows: readonly number[]): Allowed {
  return allowed.with(
    wheel,
    allowed[wheel].map((mask) => (mask === ANY_WINDOW ? maskOf(windows) : mask)),
  );
}

/** The windows that step a wheel's neighbour differently. Two notches lie opposite each other, which leaves half. */
export const distinctWindowsOf = (wheel: WheelName): number[] => upTo(LETTERS / notchesOf(wheel).length);

/** How many there are, if those that differ only in the middle window count as one. */
export function countOf([left, middle, right]: Allowed): number {
  const rights = right.reduce((sum, mask) => sum + placesIn(mask).length, 0);
  return left.filter(Boolean).length * middle.filter(Boolean).length * rights;
}

/** The wheels on the left turn no other, so their rings do not show in the text. They are at A, unless the caller knows better. */
export function keyOf(scrambler: Scrambler, setting: Setting, board: Uint8Array, known: PartialKey): EnigmaKey {
  const { reflector, wheels, fourthOffset } = scrambler;
  const offsets = fourthOffset === undefined ? setting.offsets : [fourthOffset, ...setting.offsets];
  const slow = offsets
    .slice(0, -2)
    .map((offset, at) => known.start?.[at] ?? (offset + (known.rings?.[at] ?? 0)) % LETTERS);
  const start = [...slow, setting.middleWindow, setting.rightWindow];
  const rings = start.map((window, at) => modulo(window - offsets[at], LETTERS));
  return { reflector, wheels, rings, start, plugs: plugsOf(board) };
}
