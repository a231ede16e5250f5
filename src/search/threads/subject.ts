import { builtIn } from '../../ciphers/built-in.js';
import type { Judge } from '../../model/judge.js';
import { type Ciphertext, ciphertextOf } from '../../solvers/ciphertext.js';
import { type Job, type Outcome, problemOf } from '../../solvers/job.js';
import { registryWithKnown } from '../../solvers/registry.js';
import { Excerpts } from '../../solvers/sample.js';
import type { AnySolver } from '../../solvers/solver.js';
import { type MeteredOutcome, runMetered } from '../clock.js';

/** A value that jobs are run on outside their search. What one job measures of it is kept for the next. */
export class Subject extends Excerpts {
  private readonly ciphertexts: Map<Job['clear'], Ciphertext> = new Map();

  /** Gives nothing if the job fails. The search then runs it itself, and meets the error in its own order. */
  *run(job: Omit<Job, 'value'>, judge: () => Judge): Generator<void, Outcome | undefined> {
    try {
      const ciphertext = this.ciphertexts.get(job.clear) ?? ciphertextOf(this, job.clear);
      this.ciphertexts.set(job.clear, ciphertext);
      const solver = registryWithKnown(builtIn).solvers.find(({ name }) => name === job.solver) as AnySolver;
      const outcome: MeteredOutcome = { findings: [], attempts: [], work: 0 };
      yield* runMetered(
        outcome,
        solver,
        problemOf(solver, job, this, ciphertext, { catalogue: builtIn, judge: judge() }),
        job.settings,
      );
      return outcome;
    } catch {
      return undefined;
    }
  }
}
