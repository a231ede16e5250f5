// The lengths that a repeating XOR key could have.
import { coincidence, repeatsInColumns } from '../../stats/repeats.js';

export const MAX_PERIOD: number = 64;

// These margins only prune.
/** From so many bytes on, coincidences show the length, and only the best few need be tried. */
const TELLING_LENGTH = 300;
const BEST_PERIODS = 8;

/** Whether, this far apart, the high bits agree more often than by chance, as they do in any text. */
function highBitsAgree(bytes: Uint8Array, period: number): boolean {
  const pairs = bytes.length - period;
  let equal = 0;
  for (let i = 0; i < pairs; i++) equal += 1 - ((bytes[i] ^ bytes[i + period]) >> 7);
  return equal >= Math.min(pairs, Math.max(0.7 * pairs, pairs / 2 + 1.3 * Math.sqrt(pairs)));
}

/** From 2 up, shortest first, each with at least `depth` bytes to a column. */
export function periodsOf(bytes: Uint8Array, depth: number): number[] {
  const longest = Math.min(MAX_PERIOD, Math.floor(bytes.length / depth));
  const periods = Array.from({ length: Math.max(0, longest - 1) }, (_, i) => i + 2).filter((period) =>
    highBitsAgree(bytes, period),
  );
  if (bytes.length < TELLING_LENGTH || periods.length <= BEST_PERIODS) return periods;
  const overall = coincidence(bytes);
  // The excess in standard deviations, which is greater for the true length than for its multiples.
  const rated = periods.map((period) => {
    const { couples, equal } = repeatsInColumns(bytes, 256, period);
    return { period, excess: (equal - couples * overall) / Math.sqrt(couples) };
  });
  return rated
    .sort((a, b) => b.excess - a.excess)
    .slice(0, BEST_PERIODS)
    .map(({ period }) => period)
    .sort((a, b) => a - b);
}
