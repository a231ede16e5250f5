// A message that has lost or gained a character is out of step with the others from there on. They still vouch for every column.

import { modulo } from '../../numbers.js';
import { DAMAGE_PRICES } from '../../prices/damage.js';
import type { Fitting } from './fitting.js';

/** How far out of step the key is tried. */
const SHIFTS = [-2, -1, 1, 2];
/** The ends that are tried have at least so many values, and each is so much longer than the last. */
const ENDS = { least: 4, growth: 1.2 };

/** Whether an end of a message reads only with the key out of step, and by more than a slip costs. `alone` has that message only. */
export function hasSlipped(alone: Fitting, length: number): boolean {
  const { key } = alone;
  const shifted = SHIFTS.map((shift) => key.map((_, place) => key[modulo(place + shift, key.length)]));
  const price = DAMAGE_PRICES.slips + Math.log2(length * SHIFTS.length);
  for (let end = ENDS.least; end < length; end = Math.ceil(end * ENDS.growth)) {
    const [bits, junkBits] = [alone.gramBits(0, length - end), alone.model.junkBits * end];
    const reads = (other: number[]): boolean =>
      alone.gramBits(0, length - end, length, other) < Math.min(junkBits, bits - price);
    if (bits > junkBits && shifted.some(reads)) return true;
  }
  return false;
}
