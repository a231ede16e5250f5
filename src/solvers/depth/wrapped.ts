// One text that is wrapped at a multiple of its key's length is in depth too. Only its words show that it is one text.
import { range } from '../../numbers.js';
import type { Fitting } from './fitting.js';
import type { Message } from './messages.js';

/** So much of each line's start and end is weighed. */
const REACH = 12;
/** What a line saves, on average, by following the line that it goes on from. Lines that do so save about twice as much. */
const JOINT_BITS = 4;

/** A line of a wrapped text may have been miscopied by so many letters. */
const MOST_SLIPS = 3;

/** Whether lines of these lengths were wrapped at a multiple of the period, before a few of them were miscopied. */
export function isWrappedWithSlips(lengths: readonly number[], period: number): boolean {
  const full = lengths.slice(0, -1);
  const width = full.toSorted((a, b) => a - b)[full.length >> 1];
  const exact = full.filter((length) => length === width).length;
  return (
    width % period === 0 && 2 * exact > full.length && full.every((length) => Math.abs(length - width) <= MOST_SLIPS)
  );
}

/** Whether each line reads better after the one before it than it does alone, or after any other. */
export function linesRunOn(fitting: Fitting, messages: readonly Message[]): boolean {
  // The ends are weighed as if they stood beyond the message, where it has no breaks.
  const bitsOf = (...ends: Uint8Array[]): number =>
    fitting.model.wordsBits(0, Uint8Array.from(ends.flatMap((end) => [...end])), messages[0].values.length);
  const savedBy = (upper: number, lower: number): number => {
    const [tail, head] = [fitting.plainOf(upper).slice(-REACH), fitting.plainOf(lower, 0, REACH)];
    return bitsOf(tail) + bitsOf(head) - bitsOf(tail, head);
  };
  const rows = range(1, messages.length - 1);
  const meanOf = (measure: (row: number) => number): number =>
    rows.reduce((sum, row) => sum + measure(row), 0) / rows.length;
  const byChance = meanOf((row) => savedBy(row - 1, (row + 1) % messages.length));
  return meanOf((row) => savedBy(row - 1, row)) - Math.max(0, byChance) > JOINT_BITS;
}
