// The worker's end: it runs the jobs that it is sent, in order, but for any that the search is waiting for.
import { wrongArgument } from '../../errors.js';
import { judgeFor } from '../../languages/judges.js';
import type { LanguagePack } from '../../model/pack.js';
import type { Outcome } from '../../solvers/job.js';
import { nextTurn } from '../turn.js';
import { listen, type Order, post, type SearchPort } from './messages.js';
import { receivedPack } from './sent.js';
import { Subject } from './subject.js';

/** How long a message may wait to be heard. */
const TURN_MS = 2;

/** Call it in a worker, to do the work of each `crackAsync` that has the other end of `port` among its `threads`. */
export function serveSearches(port: SearchPort): void {
  if (typeof port?.addEventListener !== 'function') throw wrongArgument('port', 'a MessagePort or the like', port);
  const subjects = new Map<number, Subject>();
  const packs = new Map<number, LanguagePack>();
  let jobs: { id: number; run: Generator<void, Outcome | undefined> }[] = [];
  let isWorking = false;

  async function work(): Promise<void> {
    isWorking = true;
    for (let turnEnd = 0; jobs.length > 0; ) {
      const [{ id, run }] = jobs;
      const step = run.next();
      if (step.done) {
        jobs.shift();
        try {
          post(port, { id, outcome: step.value });
        } catch {
          post(port, { id });
        }
      }
      if (performance.now() < turnEnd) continue;
      await nextTurn();
      turnEnd = performance.now() + TURN_MS;
    }
    isWorking = false;
  }

  listen<Order>(port, (order) => {
    if (order.action === 'greet') post(port, {});
    else if (order.action === 'keep') subjects.set(order.id, new Subject(order.value));
    else if (order.action === 'load') packs.set(order.id, receivedPack(order.pack));
    else if (order.action === 'run') {
      const models = order.packs.map((id) => packs.get(id) as LanguagePack);
      const subject = subjects.get(order.value) as Subject;
      jobs.push({ id: order.id, run: subject.run(order.job, () => judgeFor(models)) });
      if (!isWorking) void work();
    } else {
      const others = jobs.filter(({ id }) => id !== order.id);
      jobs = order.action === 'hurry' ? [...jobs.filter(({ id }) => id === order.id), ...others] : others;
      subjects.delete(order.id);
      packs.delete(order.id);
    }
  });
  // A greeting that came before there was a listener is lost.
  post(port, {});
}
