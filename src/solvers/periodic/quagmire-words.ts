// Both keywords of a short Quagmire IV, from the dictionary. The cipher keywords are ranked once, and each round pairs more of them
// with plain ones. Either keyword may be two words or none that is known, so the best pairs are only where an annealing starts.
import { COST_PER_BIT } from '../../kernel/search.js';
import { least, upTo } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import type { Counted } from '../../stats/periods.js';
import type { Guess } from '../solver.js';
import { lettersSearched } from './quagmire-search.js';
import type { Spelling } from './spelling.js';
import { bestInBands, keywordAt, TwoWords, wordsIn } from './two-words.js';
import { type Keywords, LAST_COOLING, type WholeKey, WholeKeySearch } from './whole-key.js';

// All of these were found by trials on 150 letters.
/**
 * For each round: up to which rank the cipher keywords are paired with the commoner words, and up to which with all words and under
 * further turns; and how many pairs are annealed.
 */
const ROUNDS = [
  { paired: 300, turned: 20, annealed: 12 },
  { paired: 1500, turned: 80, annealed: 30 },
  { paired: 4500, turned: 200, annealed: 50 },
  { paired: 9000, turned: 350, annealed: 60 },
  { paired: 15_000, turned: 500, annealed: 60 },
];
export const WORD_ROUNDS: number = ROUNDS.length;
const COMMONER_WORDS = 24_000;
const TURN_BATCHES = 4;
const PAIRS_KEPT = 2;
/** In bits, for each doubling of a cipher keyword's rank. */
const RANK_BITS = 2;
const COOLING: Cooling = { steps: 5000, hot: 4.5, cold: 2.8 };
const KEPT = 3;

/** So much is done between two pauses. */
const AT_ONCE = { ranked: 8000, paired: 100, annealed: 6 };
/** In milliseconds, for 150 letters. */
const WORK = { ranking: 180, pairing: 0.11, turning: 1.1, annealing: 2.2 };

const spanOf = (round: number, kind: 'paired' | 'turned'): number[] => [
  ROUNDS[round - 1]?.[kind] ?? 0,
  ROUNDS[round][kind],
];

export function wordsWork(round: number, letters: number, period: number): number {
  const [paired, turned] = (['paired', 'turned'] as const).map((kind) => spanOf(round, kind).reduce((a, b) => b - a));
  const size = lettersSearched(letters, period) / 150;
  const growing = (round === 0 ? WORK.ranking : 0) + WORK.annealing * (ROUNDS[round].annealed + KEPT);
  return Math.sqrt(size) * growing + WORK.pairing * paired + WORK.turning * turned;
}

/** The places of the cipher keywords in the list, best first. The alphabet of `spelling` is A–Z. */
export function* rankedWords(spelling: Spelling, counted: Counted, period: number): Generator<Guess[], number[]> {
  const { count } = wordsIn(spelling.language);
  const most = ROUNDS[WORD_ROUNDS - 1].paired;
  const best = yield* bestInBands({ first: 0, end: count, width: most, atOnce: AT_ONCE.ranked }, (first, end, bound) =>
    new TwoWords(spelling, counted, period, most).cipherWords(first, end, bound),
  );
  return best.map(({ cipher }) => cipher);
}

/** The best pairs of one round, and the best that annealing makes of them. */
export function* pairedWords(
  spelling: Spelling,
  counted: Counted,
  period: number,
  ranked: readonly number[],
  round: number,
): Generator<Guess[], Keywords[]> {
  const list = wordsIn(spelling.language);
  const openWhole = (seed: number): WholeKeySearch => new WholeKeySearch(spelling, counted, period, seed);
  const ranksOf = ([first, end]: number[]): number[] => upTo(Math.min(end, ranked.length)).slice(first);
  const pairings = [
    ...ranksOf(spanOf(round, 'paired')).map((rank) => ({ rank, batch: 0, end: Math.min(list.count, COMMONER_WORDS) })),
    ...ranksOf(spanOf(round, 'turned')).flatMap((rank) =>
      upTo(TURN_BATCHES).map((batch) => ({ rank, batch, end: list.count })),
    ),
  ];
  const pairs = new Map<string, { keywords: Keywords; cost: number }>();
  for (let first = 0; first < pairings.length; first += AT_ONCE.paired) {
    const words = new TwoWords(spelling, counted, period, PAIRS_KEPT);
    const found = pairings
      .slice(first, first + AT_ONCE.paired)
      .flatMap(({ rank, batch, end }) => words.plainWords(ranked[rank], batch, end).map((pair) => ({ ...pair, rank })));
    const whole = openWhole(0);
    for (const { plain, cipher, rank } of found) {
      const { keywords, cost } = whole.anneal([plain, cipher].map((index) => keywordAt(list, index)));
      pairs.set(keywords.join(' '), { keywords, cost: cost + COST_PER_BIT * RANK_BITS * Math.log2(1 + rank) });
    }
    yield [];
  }
  const starts = least([...pairs.values()], ({ cost }) => cost, ROUNDS[round].annealed);
  const annealed: WholeKey[] = [];
  for (let first = 0; first < starts.length; first += AT_ONCE.annealed) {
    const whole = openWhole(1000 * round + first);
    annealed.push(...starts.slice(first, first + AT_ONCE.annealed).map((each) => whole.anneal(each.keywords, COOLING)));
    yield [];
  }
  const whole = openWhole(round);
  const best = least(annealed, ({ cost }) => cost, KEPT).map((each) => whole.anneal(each.keywords, LAST_COOLING));
  return [...starts.slice(0, KEPT), ...best].map(({ keywords }) => keywords);
}
