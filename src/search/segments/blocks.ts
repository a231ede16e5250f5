// A long text is weighed a block at a time, so that the work can pause. What a model learns lasts for one block.
import type { Pausing } from '../turn.js';

/** The cost of each character of a block that starts at `start`. */
export type BlockCosts = (block: string, start: number) => Float32Array;

/** The slowest model takes about 20 ms over this many characters, before it has been compiled. */
const BLOCK_LENGTH = 16_000;
/** How far the end of a block moves back, to a line break or else to a space. */
const REACH = 2000;

function blockEnd(text: string, start: number): number {
  const most = start + BLOCK_LENGTH;
  if (most >= text.length) return text.length;
  const tail = text.slice(most - REACH, most);
  const gap = tail.lastIndexOf(tail.includes('\n') ? '\n' : ' ');
  return gap < 0 ? most : most - REACH + gap + 1;
}

export function* inBlocks(text: string, costsOf: BlockCosts): Pausing<Float32Array> {
  if (text.length <= BLOCK_LENGTH) return costsOf(text, 0);
  const costs = new Float32Array(text.length);
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = blockEnd(text, start);
    costs.set(costsOf(text.slice(start, end), start), start);
    yield;
  }
  return costs;
}
