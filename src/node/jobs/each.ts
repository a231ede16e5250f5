// A key for every line: in batches, in order, on this thread or on several.

import { availableParallelism } from 'node:os';
import type { Catalogue } from '../../ciphers/catalogue.js';
import { catalogueFor } from '../../ciphers/plugins/index.js';
import { wrongArgument } from '../../errors.js';
import { crackEach } from '../../search/each.js';
import { sentOptions } from '../../search/threads/sent.js';
import { nextTurn } from '../../search/turn.js';
import type { CrackOptions } from '../../search/types.js';
import type { Input } from '../input/input.js';
import { readLineBytes } from '../input/lines.js';
import { MAX_JOBS } from '../limits.js';
import { Threads } from '../threads.js';
import { checkEncoding } from './crack.js';
import { type Answer, answer, type Task } from './each-task.js';
import { inOrder } from './in-order.js';

export interface EachOptions extends CrackOptions {
  /** The number of threads. By default one per core, once the input proves large enough to repay their start. */
  jobs?: number;
}

/** A batch should be long enough to repay its overhead, and short enough for a lively progress bar. */
const BATCH_MS = 50;
const MAX_BATCH_LENGTH = 256 * 1024;
/** Workers take a few tenths of a second to start and to warm up. */
const WORTH_WORKERS_MS = 1500;
/** Until then the pace says more about loading and compiling than about the work. */
const WARM_UP_MS = 400;
const MAX_DEFAULT_JOBS = 8;

export class EachRunner {
  /** The length of text for the next batch. A line may take microseconds or seconds, so this is learnt. */
  batchLength = 1;
  readonly catalogue: Catalogue;
  private readonly options: CrackOptions;
  private readonly jobs: number | undefined;
  private pool: Threads | undefined;
  private busyMs = 0;
  private lengthDone = 0;

  constructor({ jobs, ...options }: EachOptions) {
    if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MAX_JOBS)) {
      throw wrongArgument('jobs', `an integer from 1 to ${MAX_JOBS}`, jobs);
    }
    crackEach([], options);
    this.catalogue = catalogueFor(options);
    this.options = options;
    // A plug-in's functions cannot be sent to another thread.
    this.jobs = options.plugins?.length ? 1 : jobs;
  }

  /** Each task's answer, with what came beside the task, as soon as it and all before it are done. */
  run<T>(input: Input, items: AsyncIterable<[Task, T]>): AsyncGenerator<[T, Answer]> {
    const { size } = input;
    const before = this.lengthDone;
    const threads = this.jobs ?? Math.min(availableParallelism(), MAX_DEFAULT_JOBS);
    const here = (task: Task): Answer => answer(task, this.options);
    const start = async ([task, item]: [Task, T]): Promise<[T, Answer]> => {
      const left = size === undefined ? this.lengthDone : size - (this.lengthDone - before);
      const worthIt = this.busyMs > WARM_UP_MS && (left * this.busyMs) / this.lengthDone > WORTH_WORKERS_MS;
      if (threads > 1 && (this.jobs !== undefined || worthIt)) this.pool ??= startPool(threads, this.options);
      const result = this.pool ? await this.pool.run(task, here) : here(task);
      this.learn(task, result);
      for (const reading of result.kinds) checkEncoding(this.catalogue, input, reading);
      if (!this.pool) await nextTurn();
      return [item, result];
    };
    return inOrder(items, start, () => (this.pool ? 4 * threads : 1));
  }

  /** The lines of a text, in batches. `settings` is asked afresh for each. */
  lines(input: Input, settings: () => Omit<Task, 'texts' | 'line'>): AsyncGenerator<[Task, Answer]> {
    async function* batches(runner: EachRunner): AsyncGenerator<[Task, Task]> {
      for await (const { bytes, line } of readLineBytes(input.chunks(), () => runner.batchLength)) {
        if (runner.options.signal?.aborted) return;
        const task = { ...settings(), texts: new Uint8Array(bytes), line };
        yield [task, task];
      }
    }
    return this.run(input, batches(this));
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private learn({ texts }: Task, { milliseconds }: Answer): void {
    const length = Array.isArray(texts) ? texts.reduce((sum, text) => sum + text.length + 1, 0) : texts.length;
    this.busyMs += milliseconds;
    this.lengthDone += length;
    const fitting = Math.min((length * BATCH_MS) / milliseconds, 4 * Math.max(length, this.batchLength / 4));
    this.batchLength = Math.ceil(Math.max(1, Math.min(fitting || 1, MAX_BATCH_LENGTH)));
  }
}

function startPool(count: number, options: CrackOptions): Threads {
  return new Threads('each-worker', count, sentOptions(options));
}
