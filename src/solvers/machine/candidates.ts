// A setting with a board of plugs, and the small changes that may mend it.
import { boardOf } from '../../ciphers/machine/machine.js';
import type { PartialKey } from '../../ciphers/machine/notation.js';
import { LETTERS } from '../../ciphers/machine/parts.js';
import { modulo, upTo } from '../../numbers.js';
import type { Plugboard } from './rig.js';
import { type Allowed, maskOf, packed, placesIn, unpacked } from './settings.js';

export interface Candidate {
  setting: number;
  board: Uint8Array;
  /** In bits, by trigrams. */
  cost: number;
}

export function plugboardOf({ plugs, hasAllPlugs }: PartialKey): Plugboard {
  return { board: Uint8Array.from(boardOf(plugs)), settled: maskOf(hasAllPlugs ? upTo(LETTERS) : plugs.flat()) };
}

export const openLettersOf = (settled: number): number[] => placesIn(~settled);

/**
 * With another window, a wheel steps its neighbour at another letter. To stay right where it was, that one may have to start a
 * step earlier or later. The middle wheel steps with the left one, as well as before it.
 */
const SLIPS = { left: [0, -1, 1], middle: [0, -1, 1, -2, 2] };

/** The allowed settings in which the middle wheel, the left one or both step at other letters. */
export function restepped(setting: number, allowed: Allowed, which: 'middle' | 'left' | 'both'): number[] {
  const own = unpacked(setting);
  const right = own.offsets[2];
  const rightWindows = which === 'left' ? [own.rightWindow] : placesIn(allowed[2][right]);
  const settings: number[] = [];
  for (const leftSlip of which === 'middle' ? [0] : SLIPS.left) {
    for (const middleSlip of SLIPS.middle) {
      const offsets = [modulo(own.offsets[0] + leftSlip, LETTERS), modulo(own.offsets[1] + middleSlip, LETTERS), right];
      const windows = allowed[0][offsets[0]] === 0 ? [] : placesIn(allowed[1][offsets[1]]);
      // Where only the middle wheel's steps move, its window slips with it.
      const slipped = modulo(own.middleWindow + middleSlip, LETTERS);
      for (const middleWindow of which === 'middle' ? windows.filter((window) => window === slipped) : windows)
        for (const rightWindow of rightWindows) settings.push(packed({ offsets, middleWindow, rightWindow }));
    }
  }
  return settings;
}

function joined(board: Uint8Array, one: number, other: number): Uint8Array {
  const result = board.slice();
  for (const letter of [one, other]) result[board[letter]] = board[letter];
  [result[one], result[other]] = [other, one];
  return result;
}

/** Every board that has one plug more, fewer or elsewhere, or two that have changed partners. */
export function replugged({ board, settled }: Plugboard): Uint8Array[] {
  const open = openLettersOf(settled);
  return open.flatMap((one, at) =>
    open.slice(0, at).flatMap((other) => {
      if (board[one] === other) return [joined(board, one, one)];
      const moved = joined(board, one, other);
      return board[one] === one || board[other] === other ? [moved] : [moved, joined(moved, board[one], board[other])];
    }),
  );
}

/** The board with one more plug, or one letter that is sure to have none, which is then settled. */
export function withGuess({ board, settled }: Plugboard, one: number, other: number): Plugboard {
  return { board: joined(board, one, other), settled: settled | maskOf([one, other]) };
}
