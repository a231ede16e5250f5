import { MAX_SYMBOLS } from '../kernel/search.js';
import type { Language } from './language.js';
import type { Style } from './style.js';

/** The end of a piece is read without what follows it, so its last words are left to the next piece. */
const OVERLAP = 60;
const origins: Int32Array = new Int32Array(MAX_SYMBOLS);

/** The places in `text` where a word starts in the middle of a run of letters. */
function hiddenBreaks(text: string, language: Language, style: Style): number[] {
  const { kernel } = language;
  const length = language.speller.forWords(text, style, kernel.text, origins);
  language.wordsCost(length, style);
  const breaks: number[] = [];
  for (let end = length; end > 0; ) {
    if (kernel.text[end - 1] === 0) {
      end--;
      continue;
    }
    end = kernel.ints[kernel.at.WORD_STARTS / 4 + end];
    if (end > 0 && kernel.text[end - 1] !== 0) breaks.push(origins[end]);
  }
  return breaks.reverse();
}

/** A text in a joined style, with spaces where its words end and nowhere else. */
export function respace(text: string, language: Language, style: Style): string {
  const joined = style.ignoresSpaces ? text.trim().replace(/\s+/g, '') : text;
  const words: string[] = [];
  for (let start = 0; start < joined.length; ) {
    const piece = joined.slice(start, start + MAX_SYMBOLS - 1);
    const isLast = start + piece.length === joined.length;
    const ends = hiddenBreaks(piece, language, style).filter((end) => isLast || end < piece.length - OVERLAP);
    for (const [i, end] of ends.entries()) words.push(piece.slice(ends[i - 1] ?? 0, end), ' ');
    const done = ends.at(-1) ?? 0;
    const next = isLast || done < piece.length / 2 ? piece.length : done;
    words.push(piece.slice(done, next));
    start += next;
  }
  return words.join('').replace(/(?<=\p{L}[,.;:!?])(?=\p{L})/gu, ' ');
}
