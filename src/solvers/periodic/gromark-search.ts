// The side of assembly/search/periodic/gromark.ts that lays a text out, and runs its two searches.
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { JOINED } from '../../model/style.js';
import { upTo } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import { beamKeys, openBeam } from '../../optimise/beam.js';
import type { Candidate } from '../../optimise/candidate.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { ratiosIn, SIZE } from './run-together.js';

interface Functions {
  rankPrimers(primers: number, count: number, width: number, bound: number): number;
  annealPlacing(family: number, best: number, steps: number, hot: number, cold: number): number;
  beamCost(index: number): number;
}

/** So many letters leave no doubt about the primer. More of one cipher letter could take a float out of its range. */
const RANKED = { letters: 220, ofEach: 20 };
export const NO_BOUND: number = 1 << 20;

export function lettersRanked(letters: number): number {
  return Math.min(letters, RANKED.letters);
}

/**
 * Tries `count` primers in order from `first`, and gives the `width` best of those that cost less than `bound`, cheapest
 * first. `next` is the primer after them.
 */
export function rankPrimers(
  language: Language,
  coded: Uint8Array,
  {
    first,
    isPeriodic,
    count,
    width,
    bound = NO_BOUND,
  }: { first: Uint8Array; isPeriodic: boolean; count: number; width: number; bound?: number },
): { best: Candidate[]; next: Uint8Array } {
  const { kernel } = language;
  const [run, scratch, length] = [kernel.functions<Functions>(), kernel.scratch(), lettersRanked(coded.length)];
  const places = upTo(SIZE).map((): number[] => []);
  for (let at = 0; at < length; at++) if (places[coded[at]].length < RANKED.ofEach) places[coded[at]].push(at);
  let end = 0;
  const ends = Int32Array.from(places, (own) => {
    end += own.length;
    return end;
  });
  const primer = scratch.copy(first);
  const ratios = Float32Array.from(upTo(3 * SIZE + 2), (letter) => ratiosIn(language)[letter % SIZE]);
  const fields = [primer, first.length, Number(isPeriodic), length];
  const arrays = [Uint16Array.from(places.flat()), ends, ratios].map((array) => scratch.copy(array));
  const primers = scratch.copy(Int32Array.from([...fields, ...arrays, scratch.reserve(length + first.length)]));
  openBeam(kernel, scratch, width, first.length);
  const keys = beamKeys(kernel, run.rankPrimers(primers, count, width, bound), first.length);
  return {
    best: keys.map((key, rank) => ({ key, cost: run.beamCost(rank) })),
    next: kernel.bytes.slice(primer, primer + first.length),
  };
}

/** One cooling, at temperatures in bits. Its key is each cipher letter's place in the mixed alphabet, and its cost is by quadgrams. */
export function annealPlaces(
  language: Language,
  coded: Uint8Array,
  shifts: Uint8Array,
  seed: number,
  { steps, hot, cold }: Cooling,
): Candidate {
  const { kernel } = language;
  const tables = language.gramTables(JOINED);
  const [run, scratch] = [kernel.functions<Functions>(), kernel.scratch()];
  const symbols = language.speller.symbolsOf(resolveAlphabet());
  const [key, best] = [scratch.copy(Uint8Array.from(upTo(SIZE))), scratch.reserve(SIZE)];
  const text = [
    scratch.copy(coded),
    scratch.copy(shifts),
    coded.length,
    scratch.copy(Uint8Array.from([...symbols, ...symbols])),
  ];
  const grams = [1, 4].map((order) => kernel.run.tableOf(tables, order));
  const family = scratch.copy(Int32Array.from([key, SIZE, ...text, ...grams, 0, 0]));
  kernel.run.seed(seed);
  const cost = run.annealPlacing(family, best, steps, COST_PER_BIT * hot, COST_PER_BIT * cold);
  return { key: kernel.bytes.slice(best, best + SIZE), cost };
}
