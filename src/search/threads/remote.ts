// The search's end of a port. It outlasts a search, and several may use it at once.
import type { Value } from '../../ciphers/value.js';
import type { LanguagePack } from '../../model/pack.js';
import type { Job, Outcome } from '../../solvers/job.js';
import { listen, post, type Report, type SearchPort } from './messages.js';
import { sentPack } from './sent.js';

/** A worker has this much to go on with, in milliseconds, for when the search is too busy to send more. */
const RESERVE_WORK = 70;
const MAX_QUEUED = 24;
/** Packs that a worker keeps for later searches. */
const KEPT_PACKS = 32;

export interface Errand {
  id: number;
  work: number;
  finish(outcome: Outcome | undefined): void;
}

export class Remote {
  private static readonly known: WeakMap<SearchPort, Remote> = new WeakMap();
  /** False until the worker has started, and again if it falls silent. One that cannot start is simply never used. */
  isReady = false;
  /** What it has not yet answered. It is working on the first. */
  queue: Errand[] = [];
  private lastId = 0;
  private readonly values: Map<Value, number> = new Map();
  private readonly packs: Map<LanguagePack, number> = new Map();

  static at(port: SearchPort): Remote {
    const remote = Remote.known.get(port) ?? new Remote(port);
    Remote.known.set(port, remote);
    return remote;
  }

  private constructor(private readonly port: SearchPort) {
    listen<Report>(port, ({ id, outcome }) => {
      this.isReady = true;
      const errand = this.queue.find((each) => each.id === id);
      this.queue = this.queue.filter((each) => each !== errand);
      errand?.finish(outcome);
    });
    post(port, { action: 'greet' });
  }

  get load(): number {
    return this.queue.reduce((sum, { work }) => sum + work, 0);
  }

  get wantsWork(): boolean {
    const { isReady, queue } = this;
    // What is put behind a long job would be done sooner by whichever thread is free first.
    const started = Math.min(queue[0]?.work ?? 0, RESERVE_WORK);
    return isReady && queue.length < MAX_QUEUED && this.load - started < RESERVE_WORK;
  }

  send({ value, ...job }: Job, packs: readonly LanguagePack[], work: number, finish: Errand['finish']): Errand {
    const errand = { id: ++this.lastId, work, finish };
    try {
      const ids = { value: this.idOfValue(value), packs: packs.map((pack) => this.idOfPack(pack)) };
      post(this.port, { action: 'run', id: errand.id, job, ...ids });
      this.queue.push(errand);
    } catch {
      finish(undefined);
    }
    return errand;
  }

  hurry(errand: Errand): void {
    if (this.queue.indexOf(errand) < 1) return;
    this.queue = [errand, ...this.queue.filter((each) => each !== errand)];
    post(this.port, { action: 'hurry', id: errand.id });
  }

  cancel(errand: Errand): void {
    if (!this.queue.includes(errand)) return;
    this.queue = this.queue.filter((each) => each !== errand);
    post(this.port, { action: 'forget', id: errand.id });
  }

  /** Takes the worker for dead until it is heard from again. */
  giveUp(): void {
    this.isReady = false;
    for (const errand of this.queue) {
      this.cancel(errand);
      errand.finish(undefined);
    }
    post(this.port, { action: 'greet' });
  }

  /** Frees the worker's memory at the end of a search. What another search still needs is sent again. */
  tidy(): void {
    for (const kept of this.packs.size > KEPT_PACKS ? [this.values, this.packs] : [this.values]) {
      for (const id of kept.values()) post(this.port, { action: 'forget', id });
      kept.clear();
    }
  }

  private idOfValue(value: Value): number {
    if (!this.values.has(value)) {
      post(this.port, { action: 'keep', id: ++this.lastId, value });
      this.values.set(value, this.lastId);
    }
    return this.values.get(value) as number;
  }

  private idOfPack(pack: LanguagePack): number {
    if (!this.packs.has(pack)) {
      post(this.port, { action: 'load', id: ++this.lastId, pack: sentPack(pack) });
      this.packs.set(pack, this.lastId);
    }
    return this.packs.get(pack) as number;
  }
}
