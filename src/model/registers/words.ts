// What each letter of a text costs as part of a word: of a language, or of random letters.
import { COST_PER_BIT, MAX_SYMBOLS } from '../../kernel/search.js';
import { RANDOM_ACCENT_BITS, UNIFORM_BITS } from '../../prices.js';
import type { Language } from '../language.js';
import { WORD_LENGTH_BITS } from '../layout-prices.js';
import { type Letter, letterOf } from '../letters.js';
import type { Style } from '../style.js';

const origins: Int32Array = new Int32Array(MAX_SYMBOLS);
/** A run longer than any word has a length that costs no more. */
const MOST_LENGTH_BITS = 16;

export function randomLetterBits({ script, lower, base }: Letter): number {
  return (UNIFORM_BITS[script] ?? 5.3) + (lower !== base && script !== 'Cyrillic' ? RANDOM_ACCENT_BITS : 0);
}

export function randomWordBits(text: string, start: number, end: number): number {
  let bits = WORD_LENGTH_BITS[end - start] ?? Math.min(MOST_LENGTH_BITS, 0.7 * (end - start) - 1.7);
  for (let i = start; i < end; i++) {
    const letter = letterOf(text.charCodeAt(i));
    if (letter !== null) bits += randomLetterBits(letter);
  }
  return bits;
}

/** The kernel takes a text in pieces, which end between words where they can. */
function pieceEnd(text: string, start: number): number {
  const most = start + MAX_SYMBOLS - 1;
  if (most >= text.length) return text.length;
  const gap = text.slice(most - 40, most).search(/\s\S*$/);
  return gap < 0 ? most : most - 40 + gap;
}

/**
 * Adds the cost of each word in the language's script to `costs`, shared among its letters. They sum to `wordsBits`, unless
 * `repriced` gives a word another cost.
 */
export function addWordCosts(
  costs: Float32Array,
  text: string,
  language: Language,
  style: Style,
  repriced: (bits: number, letters: number) => number = (bits) => bits,
): void {
  const { kernel, speller } = language;
  for (let offset = 0, next = 0; offset < text.length; offset = next) {
    next = pieceEnd(text, offset);
    const length = speller.forWords(text.slice(offset, next), style, kernel.text, origins);
    language.wordsCost(length, style);
    const { ints, at } = kernel;
    for (let end = length; end > 0; ) {
      if (kernel.text[end - 1] === 0) {
        end--;
        continue;
      }
      const start = ints[at.WORD_STARTS / 4 + end];
      const cost = ints[at.WORD_COSTS / 4 + end] - ints[at.WORD_COSTS / 4 + start];
      const bits = repriced(cost / COST_PER_BIT, end - start);
      for (let i = start; i < end; i++) costs[offset + origins[i]] += bits / (end - start);
      end = start;
    }
  }
}
