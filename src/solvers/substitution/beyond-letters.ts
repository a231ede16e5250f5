// A cipher in symbols may have some for digits and for capitals, which a key with one symbol for each letter reads as rare letters.
// Where they stand shows them: a number shares no symbol with any word, and a capital only ever begins one.
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { countsOf, least, upTo } from '../../numbers.js';
import { BREAK, Cryptogram } from '../cryptogram.js';
import { wordsSpelt } from '../keywords.js';
import { NO_LETTER } from './layouts.js';

/** The few letters that are left over spell some rare word by chance, but seldom one that costs less than this. */
const COMMON_WORD_BITS = 14;
/** What it costs to say that a letter is written as its capital. */
export const CAPITAL_BITS: number = 5;

/** Each once, as the numbers of their symbols. */
export function wordsAmong(symbols: Int32Array): number[][] {
  const words: number[][] = [[]];
  for (const symbol of symbols) {
    if (symbol === BREAK) words.push([]);
    else words[words.length - 1].push(symbol);
  }
  return [...new Map(words.filter(({ length }) => length > 0).map((word) => [word.join(), word])).values()];
}

/** The words that share no symbol with another and, with each symbol read as `letterOf` says, are no common word. */
export function unreadWords(
  words: readonly number[][],
  letterOf: (symbol: number) => string,
  language: Language,
): number[][] {
  const holders = countsOf(words.flatMap((word) => [...new Set(word)]));
  const isLoose = (word: number[]): boolean => words.length > 1 && word.every((symbol) => holders.get(symbol) === 1);
  const isCommon = (word: number[]): boolean =>
    wordsSpelt(language, word.map(letterOf)).some(({ bits }) => bits < COMMON_WORD_BITS);
  return words.filter((word) => isLoose(word) && !isCommon(word));
}

/** The symbols that stand nowhere but at the start of a word. */
export function initialsAmong(words: readonly number[][]): number[] {
  const inner = new Set(words.flatMap((word) => word.slice(1)));
  return [...new Set(words.map(([first]) => first))].filter((symbol) => !inner.has(symbol));
}

/** The key with each of `initials` as the capital of any letter, where the words repay that. */
export function withCapitals(
  key: Uint8Array,
  initials: readonly number[],
  symbols: Int32Array,
  letters: string,
  language: Language,
): Uint8Array {
  const text = new Cryptogram(symbols, key.length, language, letters);
  let best = key;
  for (const symbol of initials) {
    const near = text.around(symbol);
    // A word begins with a capital far more often than with a sign.
    const bits = letters[key[symbol]] === NO_LETTER ? -CAPITAL_BITS : CAPITAL_BITS;
    const price = COST_PER_BIT * bits * text.occurrences[symbol];
    const costOf = (letter: number): number =>
      near.wordsCost(best.with(symbol, letter)) + (letter === key[symbol] ? 0 : price);
    const [letter] = least([key[symbol], ...upTo(language.header.symbols.length)], costOf, 1);
    best = best.with(symbol, letter);
  }
  return best;
}
