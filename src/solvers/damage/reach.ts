// How much of a decoding depends on one symbol of the ciphertext.
import { upTo } from '../../numbers.js';
import { type Copy, sharedEnds } from './copy.js';

/** A symbol that changes more characters than a block holds runs on through the key, and the text itself gives it away. */
export const MAX_BLOCK: number = 6;

/** The offsets at which some texts of one length differ from `decoded`. */
export function differences(decoded: string, others: readonly (string | undefined)[]): number[] {
  const alike = others.filter((other): other is string => other?.length === decoded.length);
  const [start, end] = sharedEnds([decoded, ...alike]);
  return upTo(Math.max(0, decoded.length - start - end))
    .map((offset) => start + offset)
    .filter((at) => alike.some((other) => other[at] !== decoded[at]));
}

/** Whether the plaintext is part of the key, so that a wrong symbol spoils letters to the end. */
export function runsOn(copy: Copy): boolean {
  const first = copy.editNear('garbled', 0);
  const decodings = (first ? copy.fillingsOf(first).slice(0, 2) : []).map((edit) => copy.read([edit]));
  return differences(decodings[0] ?? '', decodings).length > MAX_BLOCK;
}
