// A seam is a place where a reading puts a short key back in step: by a stretch of its own, a repair or an interruption. One key that
// starts again on each line can pass for any of these.
import { editsOf, isMarking, isMend } from '../../ciphers/code/mend.js';
import type { Step } from '../../ciphers/types.js';
import { SEGMENT_PRICES } from '../../prices.js';
import { isInterrupted, isSliding } from '../../solvers/depth/kin.js';
import type { CrackResult } from '../types.js';

/** All the interruptions of one key count as one. */
export function seamsIn({ steps }: CrackResult): number {
  const interrupted = steps.filter(isInterrupted).length;
  const keys = interrupted + steps.filter(isSliding).length;
  const repairs = steps.filter((step) => isMend(step) && !isMarking(step)).flatMap(editsOf);
  return keys === 0 ? 0 : keys - 1 + interrupted + repairs.length;
}

/** Roughly what a reading pays for its seams, and for their places. */
export function seamBitsOf(result: CrackResult): number {
  return seamsIn(result) * (SEGMENT_PRICES.opening + SEGMENT_PRICES.borrowedKey + Math.log2(result.text.length));
}

/** The lengths that the key of a reading with seams may really have. An interrupted one can gain a letter that it uses at a seam. */
export function periodsOf({ steps }: CrackResult): number[] {
  const step = steps.find((each) => isSliding(each) || isInterrupted(each)) as Step;
  const [{ length }] = String(step.key).split(',');
  return isInterrupted(step) ? [length, length - 1] : [length];
}

/** A key that is interrupted, or that changes in mid-line, bends to fit a miscopied message and passes it off as sound. */
export function mayHideSlip({ steps, parts = [] }: CrackResult): boolean {
  const lines = parts.filter(isSliding).map(({ line }) => line);
  return steps.some(isInterrupted) || new Set(lines).size < lines.length;
}
