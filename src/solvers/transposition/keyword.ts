// The word behind an order of columns.
import type { Language } from '../../model/language.js';
import { arrangementBits } from '../../numbers.js';
import { keywordBits, walkWords } from '../keywords.js';

/** Many words give any short order, so a word must be this much cheaper to name than the order itself. */
const CONVINCING_BITS = 2;

/** The commonest word with these ranks, if that is no accident. With `hasTies`, equal letters have equal ranks. */
export function keywordOfOrder(language: Language, ranks: Uint8Array, hasTies: boolean): string | undefined {
  let best: string | undefined;
  let least = arrangementBits(ranks.length, ranks.length) - CONVINCING_BITS;
  if (least <= keywordBits(0)) return undefined;
  const letters = [...language.header.symbols];
  const fits = (letter: number, start: readonly number[]): boolean =>
    start.every((earlier, place) => {
      const order = Math.sign(ranks[start.length] - ranks[place]);
      return order === (Math.sign(letter - earlier) || (hasTies ? 0 : 1));
    });
  walkWords(language, {
    length: ranks.length,
    symbols: letters.map((_, letter) => letter + 1),
    costWith: (letter, start) => (fits(letter, start) ? 0 : Number.POSITIVE_INFINITY),
    visit(word, _, wordBits) {
      if (keywordBits(wordBits) >= least) return;
      least = keywordBits(wordBits);
      best = word.map((letter) => letters[letter].toUpperCase()).join('');
    },
  });
  return best;
}
