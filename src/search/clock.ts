import { withSalt } from '../kernel/salt.js';
import { metered } from '../model/meter.js';
import { type Outcome, runInto } from '../solvers/job.js';
import { keywordsWork } from '../solvers/known/reader.js';
import type { AnySolver, Problem } from '../solvers/solver.js';
import type { Settings } from './options.js';
import type { CrackResult } from './types.js';

// Work is counted in the milliseconds that it should take on a quiet machine, not in the time that it does take, so that
// the answer does not depend on the machine.
const LEAST_WORK = 900;
const MOST_WORK = 4500;
const WORK_PER_CHARACTER = 30;
/**
 * All that one call may do in vain on a text of up to `length` characters; a longer one gets more in proportion. Long
 * searches end first, so that what they have found can still be followed up with the quick solvers.
 */
const CALL_WORK = { slow: 5400, quick: 6000, length: 10_000 };

/** For a cipher whose search is long, and for a list of keywords. */
const extraWork = ({ longWork, hints, isNamed }: Settings): number => longWork + keywordsWork(hints, isNamed);

/** How much searching a text gets. A short one can repay few keys, so it gets less unless its cipher is named. */
export function allowanceFor(length: number, settings: Settings): number {
  const { hints, isNamed } = settings;
  const work = isNamed ? MOST_WORK : Math.min(MOST_WORK, Math.max(LEAST_WORK, WORK_PER_CHARACTER * (length - 10)));
  return (work + extraWork(settings)) * hints.effort;
}

/** With the work that was metered while it ran, which on an odd text can be many times what the solver expected. */
export interface MeteredOutcome extends Outcome {
  work: number;
}

export function* runMetered(
  outcome: MeteredOutcome,
  solver: AnySolver,
  problem: Problem,
  settings: unknown,
): Generator<void, void> {
  const run = runInto(outcome, solver, problem, settings);
  const step = (): IteratorResult<void> => withSalt(problem.hints.salt ?? 0, outcome, () => run.next());
  while (!metered(outcome, step).done) yield;
}

/** The time, the signal and the work of one call. Once any of them runs out, searches finish with what they have. */
export class Clock {
  stopped: CrackResult['stopped'];
  /** All the work so far, but for that of searches which have read their text. */
  work = 0;
  private longest: number = CALL_WORK.length;
  private readonly deadline: number;

  constructor(private readonly settings: Settings) {
    this.deadline = performance.now() + 1000 * settings.timeout;
  }

  /** To be called with the length of each value, since a short input may unpack to a long text. */
  notice(length: number): void {
    this.longest = Math.max(this.longest, length);
  }

  /** Whether there is work left for solvers of this kind, after `more`. */
  affords(kind: 'slow' | 'quick', more: number = 0): boolean {
    const { hints } = this.settings;
    return (
      this.work + more <
      (hints.effort * CALL_WORK[kind] * this.longest) / CALL_WORK.length + hints.effort * extraWork(this.settings)
    );
  }

  /** Whether the search may go on. */
  check(): boolean {
    this.stopped ??= this.settings.signal?.aborted
      ? 'cancelled'
      : performance.now() > this.deadline
        ? 'timeout'
        : undefined;
    return this.stopped === undefined;
  }
}
