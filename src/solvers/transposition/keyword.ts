// The word behind an order of columns.
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { arrangementBits } from '../../numbers.js';
import { keywordBits, NO_WORD, type Trie } from '../keywords.js';

/** Many words give any short order, so a word must be this much cheaper to name than the order itself. */
const CONVINCING_BITS = 2;

/** The commonest word with these ranks, if that is no accident. With `hasTies`, equal letters have equal ranks. */
export function keywordOfOrder(language: Language, ranks: Uint8Array, hasTies: boolean): string | undefined {
  const { childrenOf, childOf, costOf } = language.kernel.functions<Trie>();
  const word: number[] = [];
  let best: string | undefined;
  let least = arrangementBits(ranks.length, ranks.length) - CONVINCING_BITS;
  const fits = (symbol: number): boolean =>
    word.every((earlier, place) => {
      const order = Math.sign(ranks[word.length] - ranks[place]);
      return order === (Math.sign(symbol - earlier) || (hasTies ? 0 : 1));
    });
  const visit = (node: number): void => {
    if (word.length === ranks.length) {
      const bits = keywordBits(costOf(node) / COST_PER_BIT);
      if (costOf(node) === NO_WORD || bits >= least) return;
      least = bits;
      best = word.map((symbol) => language.header.symbols[symbol - 1].toUpperCase()).join('');
      return;
    }
    for (let children = childrenOf(node); children !== 0; children &= children - 1) {
      const symbol = 31 - Math.clz32(children & -children);
      if (!fits(symbol)) continue;
      word.push(symbol);
      visit(childOf(node, symbol));
      word.pop();
    }
  };
  if (least > keywordBits(0)) visit(0);
  return best;
}
