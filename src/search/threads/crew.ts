// Spreads a search over threads. The jobs that it will probably ask for next are run early, and each outcome is kept until
// it asks for exactly that job. The search sees the same outcomes in the same order, so its answer cannot change.
import { startThreads } from '#threads';
import type { Value } from '../../ciphers/value.js';
import { wrongArgument } from '../../errors.js';
import type { LanguagePack } from '../../model/pack.js';
import type { Job, Outcome } from '../../solvers/job.js';
import type { Request } from '../search.js';
import type { OwnWorkers, SearchWorkers } from './messages.js';
import { type Errand, Remote } from './remote.js';
import { Subject } from './subject.js';

const MAX_THREADS = 256;
/** Nearly every easy text is read with less work than this, in milliseconds, and would only be slowed by workers. */
const LONG_WORK = 80;
/** A smaller job is done sooner than a worker could answer. */
const SMALL_WORK = 2;
/** A longer value stays on one thread, so that memory does not grow with their number. */
export const MAX_SENT_LENGTH: number = 1 << 20;
const MAX_LOOKAHEAD = 256;
/** How often the workers' queues are filled up, and how often a waiting search looks at its clock. */
const FEED_MS = 3;
const WAKE_MS = 15;
/** A worker that is this late with a job is taken for dead. */
const PATIENCE = { ms: 3000, timesWork: 20 };

/** A job that was started before the search needed it, or away from the search's thread. */
interface Early {
  key: string;
  isDone?: boolean;
  /** Missing if the job failed. */
  outcome?: Outcome;
  there?: { remote: Remote; errand: Errand };
  here?: Generator<void, Outcome | undefined>;
}

/** A pause in a search. A promise says that there is nothing to do until it is settled. */
export type Pause = Promise<void> | undefined;

export function workersOf(threads: unknown): SearchWorkers {
  if (typeof (threads as SearchWorkers | null)?.start === 'function') return threads as SearchWorkers;
  if (typeof threads !== 'number' || !Number.isInteger(threads) || threads < 0 || threads > MAX_THREADS)
    throw wrongArgument('threads', `a whole number from 0 to ${MAX_THREADS}, or an object with start()`, threads);
  return { start: () => startThreads(threads) };
}

export class Crew {
  private remotes?: Remote[];
  private work = 0;
  private lookedAt = 0;
  private readonly early: Map<string, Early> = new Map();
  private readonly ids: Map<unknown, number> = new Map();
  private readonly subjects: Map<Value, Subject> = new Map();
  /** What this thread does while it waits for a worker. */
  private sideJob?: Early;
  private nextFeed = 0;
  private wake?: () => void;

  constructor(
    private readonly workers: OwnWorkers,
    private readonly packs: readonly LanguagePack[],
  ) {}

  get hasStarted(): boolean {
    return this.remotes !== undefined;
  }

  /** Fills in the request's outcome, as its own `run` would. */
  *run(request: Request): Generator<Pause, void> {
    this.work += request.work;
    if (!this.hasStarted && this.provesLong(request)) this.remotes = this.workers.start().map(Remote.at);
    const early = this.remotes && this.claim(request);
    if (early) yield* this.waitFor(early, request);
    if (early?.outcome) return void Object.assign(request.outcome, early.outcome);
    const run = request.run();
    do {
      if (performance.now() >= this.nextFeed) this.feed(request);
      yield;
    } while (!run.next().done);
  }

  close(): void {
    for (const early of this.early.values()) this.drop(early);
    for (const remote of this.remotes ?? []) remote.tidy();
  }

  /** Between two searches: lets go of all that it holds of the first. */
  forget(): void {
    this.close();
    this.ids.clear();
    this.subjects.clear();
  }

  private provesLong({ upcoming }: Request): boolean {
    const { startAfter = LONG_WORK, leastWork = 0 } = this.workers;
    if (this.work < this.lookedAt + startAfter) return false;
    this.lookedAt = this.work;
    let planned = this.work;
    for (const { work } of leastWork > 0 ? upcoming() : []) {
      planned += work;
      if (planned >= leastWork) break;
    }
    return planned >= leastWork;
  }

  /** Equal only for equal jobs. Texts and objects go by identity, which costs nothing however large they are. */
  private keyOf({ after, ...job }: Job): string {
    const ids = Object.values(job).map((part) => {
      if (!this.ids.has(part)) this.ids.set(part, this.ids.size);
      return this.ids.get(part);
    });
    return `${ids} ${after}`;
  }

  private leastLoaded(isFit: (remote: Remote) => boolean): Remote | undefined {
    return this.remotes?.filter(isFit).sort((a, b) => a.load - b.load)[0];
  }

  private send(remote: Remote, key: string, job: Job, work: number): Early {
    const early: Early = { key };
    const errand = remote.send(job, this.packs, work, (outcome) => {
      Object.assign(early, { isDone: true, outcome });
      this.wake?.();
    });
    early.there = { remote, errand };
    this.early.set(key, early);
    return early;
  }

  private drop(early: Early): void {
    early.there?.remote.cancel(early.there.errand);
    this.early.delete(early.key);
    if (this.sideJob === early) this.sideJob = undefined;
  }

  /** The run of this job to wait for. None if it is best done here and now. */
  private claim({ job, work }: Request): Early | undefined {
    const key = this.keyOf(job);
    const early = this.early.get(key);
    const staysHere = this.workers.sharesWork || work < SMALL_WORK || job.value.length > MAX_SENT_LENGTH;
    if (early === undefined) {
      const remote = staysHere ? undefined : this.leastLoaded(({ isReady }) => isReady);
      return remote && this.send(remote, key, job, work);
    }
    const isQueued = early.there !== undefined && early.there.remote.queue.indexOf(early.there.errand) > 0;
    if (!(isQueued && staysHere)) return early;
    this.drop(early);
    return undefined;
  }

  private *waitFor(early: Early, request: Request): Generator<Pause, void> {
    early.there?.remote.hurry(early.there.errand);
    const deadline = performance.now() + PATIENCE.ms + PATIENCE.timesWork * request.work;
    while (!early.isDone) {
      const isIdle = !early.here && !this.sideJob;
      if (isIdle || performance.now() >= this.nextFeed) this.feed(request, early);
      const local = early.here ? early : this.sideJob;
      if (local) this.advance(local);
      yield local ? undefined : this.news();
      if (!early.isDone && performance.now() > deadline) early.there?.remote.giveUp();
    }
    this.drop(early);
  }

  private advance(early: Early): void {
    const step = early.here?.next();
    if (!step?.done) return;
    Object.assign(early, { isDone: true, outcome: step.value });
    if (this.sideJob === early) this.sideJob = undefined;
  }

  /** The timer also keeps a process alive while it waits, which its workers do not. */
  private news(): Promise<void> {
    return new Promise((resume) => {
      const timer = setTimeout(resume, WAKE_MS);
      this.wake = (): void => resume(clearTimeout(timer));
    });
  }

  private startHere(key: string, job: Job, { search }: Request): void {
    const subject = this.subjects.get(job.value) ?? new Subject(job.value);
    this.subjects.set(job.value, subject);
    this.sideJob = { key, here: subject.run(job, () => search.settings.judge) };
    this.early.set(key, this.sideJob);
  }

  /** Gives the next jobs to whoever is short of work, and calls off those that the search has lost interest in. */
  private feed(request: Request, awaited?: Early): void {
    this.nextFeed = performance.now() + FEED_MS;
    if (!this.remotes?.some(({ isReady }) => isReady)) return;
    const isFreeHere = (): boolean => Boolean(this.workers.sharesWork && awaited?.there && !this.sideJob);
    const unwanted = new Set([...this.early.values()].filter((each) => !each.isDone && each !== awaited));
    let seen = 0;
    for (const { job, work } of request.upcoming()) {
      const remote = this.leastLoaded(({ wantsWork }) => wantsWork);
      if (++seen > MAX_LOOKAHEAD || (!remote && !isFreeHere() && unwanted.size === 0)) break;
      const key = this.keyOf(job);
      const early = this.early.get(key);
      if (early) unwanted.delete(early);
      else if (job.value.length > MAX_SENT_LENGTH) continue;
      else if (isFreeHere()) this.startHere(key, job, request);
      else if (remote) this.send(remote, key, job, work);
    }
    for (const early of unwanted) this.drop(early);
  }
}
