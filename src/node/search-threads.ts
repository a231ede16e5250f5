// What `#threads` is in Node: worker threads for long searches, shared by all of them. They never keep a process alive.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Worker } from 'node:worker_threads';
import type { StartSearch, WholeSearch } from '../search/threads/apart.js';
import type { SearchPort, SearchWorkers } from '../search/threads/messages.js';

/** A worker that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 20_000;
/** A search seldom has more jobs in view than this. */
const MAX_DEFAULT_THREADS = 16;

const running: Set<SearchPort> = new Set();

/** Most searches are short, and should not pay for loading these modules. */
const load = <Module>(name: string): Module => createRequire(import.meta.url)(name);

function portOf(worker: Worker): SearchPort {
  const retire = (): void => {
    running.delete(port);
    void worker.terminate();
  };
  const idle = setTimeout(retire, IDLE_MS).unref();
  const port: SearchPort = {
    postMessage(message) {
      idle.refresh();
      worker.postMessage(message);
    },
    addEventListener(_type, listener) {
      worker.on('message', (data) => listener({ data })).unref();
    },
  };
  worker.on('error', retire).unref();
  return port;
}

/** A module of jobs/ on a new thread. Undefined where none can start: in a bundle, or without the permission. */
function startWorker(name: string, workerData?: unknown): Worker | undefined {
  try {
    const file = new URL(`./jobs/${name}.js`, import.meta.url);
    const { Worker } = load<typeof import('node:worker_threads')>('node:worker_threads');
    // Some of the caller's flags, such as --input-type, are errors in a worker.
    return existsSync(file) ? new Worker(file, { execArgv: [], workerData }) : undefined;
  } catch {
    return undefined;
  }
}

/** Fewer, or none, where they cannot start. */
export function startThreads(count: number): SearchPort[] {
  while (running.size < count) {
    const worker = startWorker('search-worker');
    if (worker === undefined) break;
    running.add(portOf(worker));
  }
  return [...running].slice(0, count);
}

export const startSearch: StartSearch = (search, listener) => {
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = startWorker('whole-search-worker', { ...search, stop } satisfies WholeSearch);
  worker?.on('message', listener).on('error', () => listener({}));
  return worker && { stop: () => Atomics.store(stop, 0, 1), end: () => worker.terminate() };
};

/** So many threads in all, this one included. By default one per core. */
export function threadsInAll(count?: number): SearchWorkers | undefined {
  const cores = (): number => load<typeof import('node:os')>('node:os').availableParallelism();
  const start = (): SearchPort[] => startThreads((count ?? Math.min(cores(), MAX_DEFAULT_THREADS)) - 1);
  return count === 1 ? undefined : { start, sharesWork: true };
}
