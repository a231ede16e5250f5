// What a sketch of a language holds, and how it spells a text.
import { composed, LATIN, letterOf } from '../letters.js';

/** 0 is a word break, and 1 to 26 are A to Z. */
export const SYMBOLS: number = 27;

export interface Counted {
  /** Null for the sketch of all languages together. */
  code: string | null;
  name: string | null;
  /** In base64: the cost of each symbol after each, in the kernel's units. */
  pairs: string;
  /** The commonest, in that order, and their share of all words. */
  words: string;
  share: number;
  /** The bits that it takes to say that a letter has this accent. */
  accents: Readonly<Record<string, number>>;
}

/** The words in Latin letters, without their accents. */
export function symbolsOfWords(anyText: string): number[][] {
  const [text, words] = [composed(anyText), [] as number[][]];
  for (let at = 0, isInWord = false; at < text.length; at++) {
    const letter = letterOf(text.charCodeAt(at));
    const symbol = letter?.script === LATIN ? letter.base.charCodeAt(0) - 96 : SYMBOLS;
    if (symbol < SYMBOLS && !isInWord) words.push([]);
    isInWord = symbol < SYMBOLS;
    if (isInWord) words[words.length - 1].push(symbol);
  }
  return words;
}
