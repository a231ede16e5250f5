// The machine had only letters, so its operators wrote X for a space or a stop, and Q for CH.
import type { WordsBits } from '../definition.js';

/** So many letters on each side show whether an X or a Q is part of a word. */
const REACH = 14;
/** Prose has far fewer X than this share. */
const MANY_X = 0.025;
/** In bits: what a sign has to save as a letter, in a text with so many X and in any other. Estimates. */
const LETTER_BITS = { signal: 6, prose: -12 };

/** Letters in groups of one size, whose spaces say nothing. */
function isGrouped(text: string): boolean {
  const groups = text.trim().split(/\s+/);
  return groups.length > 2 && groups.slice(1, -1).every(({ length }) => length === groups[0].length);
}

function speltOut(letter: string): string {
  return { x: ' ', X: ' ', q: 'ch', Q: 'CH' }[letter] as string;
}

/**
 * A signal as prose. `bitsOf` is the cost of some words in its language. Given that, an X or a Q stays where it reads better
 * as a letter, as in NEXT.
 */
export function asProse(signal: string, bitsOf?: WordsBits): string {
  const isJoined = isGrouped(signal);
  const text = isJoined ? signal.replace(/\s+/g, '') : signal;
  // Words that have spaces between them need no X.
  const signs = isJoined || !/\S \S/.test(text) ? /x|q(?!u)/gi : /q(?!u)/gi;
  const bluntly = (piece: string): string => piece.replace(signs, speltOut);
  const letterBits = LETTER_BITS[text.split(/x/i).length - 1 > MANY_X * text.length ? 'signal' : 'prose'];
  let [prose, end] = ['', 0];
  for (const { 0: sign, index } of text.matchAll(signs)) {
    prose += text.slice(end, index);
    end = index + 1;
    const bitsWith = (middle: string): number =>
      bitsOf?.(prose.slice(-REACH) + middle + bluntly(text.slice(end, end + REACH))) ?? 0;
    prose += bitsOf && bitsWith(sign) + letterBits < bitsWith(speltOut(sign)) ? sign : speltOut(sign);
  }
  prose += text.slice(end);
  return prose === text ? signal : prose.replace(/ {2,}/g, ' ').trim();
}
