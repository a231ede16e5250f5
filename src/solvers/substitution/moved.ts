// Homophones over a transposition with few keys. They leave too few repeats to find a longer key by, but enough to choose among those.
import { MAX_SYMBOLS } from '../../kernel/search.js';
import { least, upTo } from '../../numbers.js';
import { PRICES } from '../../prices.js';
import { isFirstLanguage, unkeyedGrids } from '../chains/repeats.js';
import { canChain } from '../chains/small-over.js';
import type { Problem } from '../solver.js';
import { sourcesOf } from '../transposition/contest.js';
import type { Layout } from './layouts.js';
import { type Notation, repeatEvidence } from './notations.js';

/** In bits. Symbols that repeat their pairs so clearly as they stand are in order. */
const ORDERED_EVIDENCE = 12;
/** In bits. However clear an order is, the symbols as they stand get their turn soon after it. */
const MAX_LEAD = 3;
/** So many symbols for each different one, on average, begin to show an order. */
const FEWEST_OCCURRENCES = 5;
const COMPARED_SYMBOLS = 1000;
const TRIED = 2;

/** The few orders that make the symbols repeat as a language does, each with its surprise in bits. */
export function movedLayoutsOf(
  problem: Problem,
  notation: Notation,
  place: number,
): { layout: Layout; surprise: number }[] {
  const { joined, occurrences, names } = notation;
  const fits = joined.length >= FEWEST_OCCURRENCES * names.length && joined.length <= MAX_SYMBOLS;
  if (!fits || !isFirstLanguage(problem) || !canChain(problem)) return [];
  const evidenceOf = (sources: ArrayLike<number>): number =>
    repeatEvidence(
      joined.subarray(0, COMPARED_SYMBOLS).map((_, at) => joined[sources[at]]),
      occurrences,
    );
  const inPlace = evidenceOf(upTo(joined.length));
  const layoutOf = (sources: number[]): Layout => ({ notation: place, isSpaced: false, sources });
  // Backwards, a text has the same repeats.
  const reversed = problem.allows('reverse')
    ? [{ layout: layoutOf(upTo(joined.length).reverse()), surprise: PRICES.secondCipher }]
    : [];
  if (inPlace > ORDERED_EVIDENCE) return reversed;
  const showing = problem.measures.named(joined, () => {
    const orders = unkeyedGrids(problem, joined.length).flatMap(({ cipher, sizes, keyWith, bits }) => {
      const sources = sourcesOf(cipher, joined.length, keyWith(Uint8Array.from(sizes.keys())));
      const behind = bits + Math.max(0, inPlace) - evidenceOf(sources);
      return behind < PRICES.secondCipher ? { sources: [...sources], behind } : [];
    });
    // Two rails are a rectangle of two columns.
    const distinct = new Map(orders.sort((a, b) => b.behind - a.behind).map((each) => [each.sources.join(), each]));
    return least([...distinct.values()], ({ behind }) => behind, TRIED).map(({ sources, behind }) => ({
      layout: layoutOf(sources),
      surprise: Math.max(-MAX_LEAD, PRICES.secondCipher + behind),
    }));
  });
  return [...showing, ...reversed];
}
