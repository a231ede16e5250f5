/** One line of the benchmark's table: our figure beside a baseline's, from the same run. */
export interface Row {
  work: string;
  beside: string;
  /** Milliseconds. */
  ours: number;
  /** Milliseconds. */
  theirs: number;
  /** The result is `ours - theirs`, where the baseline is a floor. By default it is `theirs / ours`. */
  isDifference?: boolean;
  /** The result is `ours / theirs`, where the baseline sets a bound. */
  isMultiple?: boolean;
  /** The times are for one key, and are shown as keys a second. */
  isPerKey?: boolean;
}

/** A set of rows that `npm run bench -- NAME` runs. Each is printed as soon as it is measured. */
export type Group = () => Iterable<Row> | AsyncIterable<Row>;

export interface RaceOptions {
  /** The number of turns for each side. */
  rounds?: number;
  /** A turn repeats its work for this long, so that quick work is warm and is sampled often. */
  turnMs?: number;
}

function bestOfTurn(work: () => unknown, turnMs: number): number {
  const deadline = performance.now() + turnMs;
  let best = Number.POSITIVE_INFINITY;
  let now: number;
  do {
    const start = performance.now();
    work();
    now = performance.now();
    best = Math.min(best, now - start);
  } while (now < deadline);
  return best;
}

/** The best time of each side. They take turns, so that a busy spell on the machine falls on both. */
export function race(
  ours: () => unknown,
  theirs: () => unknown,
  { rounds = 5, turnMs = 100 }: RaceOptions = {},
): Pick<Row, 'ours' | 'theirs'> {
  const best = { ours: Number.POSITIVE_INFINITY, theirs: Number.POSITIVE_INFINITY };
  for (let round = 0; round < rounds; round++) {
    best.ours = Math.min(best.ours, bestOfTurn(ours, turnMs));
    best.theirs = Math.min(best.theirs, bestOfTurn(theirs, turnMs));
  }
  return best;
}

/** In milliseconds, over all threads. Other work on the machine changes it less than it does the clock. */
export function processorTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function rounded(value: number): string {
  return value.toLocaleString(
    'en',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export const TABLE_HEAD = '| work | beside | ours | theirs | result |\n|---|---|---|---|---|';

/** The row as Markdown. */
export function formatRow({ work, beside, ours, theirs, isDifference, isMultiple, isPerKey }: Row): string {
  const shown = (ms: number): string => (isPerKey ? `${rounded(1000 / ms)} keys/s` : `${rounded(ms)} ms`);
  const ratio = isMultiple ? `${rounded(ours / theirs)}× its time` : `${rounded(theirs / ours)}× its speed`;
  const result = isDifference ? `${rounded(ours - theirs)} ms more` : ratio;
  return `| ${[work, beside, shown(ours), shown(theirs), result].join(' | ')} |`;
}
