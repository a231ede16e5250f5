// A key that starts again on a new line is out of step from there on, just as after a slip. That is no damage, and the model
// of the paste reads it.
import type { Edit } from '../../ciphers/code/mend.js';
import { SEGMENT_PRICES } from '../../prices.js';
import { type Copy, exactBitsOf } from './copy.js';
import { isSlip } from './sheet.js';

/** In characters: a slip that is further from the start of a line does not stand in for a change there. */
const NEAR = 12;

const growthOf = (edits: readonly Edit[]): number =>
  edits.reduce((sum, { from, to }) => sum + to.length - from.length, 0);

/** The decoding if the key, and not the text, had skipped at this offset as far as the `near` slips make it. */
function skipping(copy: Copy, others: readonly Edit[], near: readonly Edit[], start: number): string | undefined {
  const moved: Edit[] = [];
  for (let at = start - 1; at >= 0 && moved.length < Math.abs(growthOf(near)); at--) {
    const edit = copy.editAt(growthOf(near) > 0 ? 'lost' : 'added', at);
    if (edit) moved.push(edit);
  }
  const end = start + growthOf(others.filter(({ at }) => at < start));
  const [head, tail] = [copy.read(others), copy.read([...others, ...moved])];
  return head && tail && head.slice(0, end) + tail.slice(end + growthOf(moved));
}

/** For a cipher that keeps the layout: whether some of the slips are better explained so. */
export function hidesRestart(copy: Copy, edits: readonly Edit[]): boolean {
  return [...copy.text.matchAll(/(?<=[\r\n])[^\r\n]/g)].some(({ index }) => {
    const near = edits.filter((edit) => isSlip(edit) && Math.abs(edit.at - index) < NEAR);
    const others = edits.filter((edit) => !near.includes(edit));
    const rival = near.length > 0 ? skipping(copy, others, near, index) : undefined;
    if (!rival) return false;
    const [bits, rivalBits] = exactBitsOf(copy.gauge, [copy.read(edits) ?? '', rival]);
    // In a wrapped text, few lines could be the start of anything.
    const isParagraph = /\n\s*\n\s*$|[.!?:]\s*$/.test(copy.text.slice(Math.max(0, index - NEAR), index));
    const price = SEGMENT_PRICES.borrowedKey + (isParagraph ? 0 : SEGMENT_PRICES.opening);
    return rivalBits + price < bits + copy.priceOfAll(near);
  });
}
