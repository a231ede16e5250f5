// What `#threads` is in Node: worker threads for long searches, shared by all of them. They never keep a process alive.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { MessagePort, Worker, WorkerOptions } from 'node:worker_threads';
import type { News, StartSearch, WholeSearch } from '../search/threads/apart.js';
import type { OwnWorkers, SearchPort } from '../search/threads/messages.js';

/** A worker that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 20_000;
/** A search seldom has more jobs in view than this. */
const MAX_DEFAULT_THREADS = 16;
/** In milliseconds. A new worker runs cold for about this long, and slows the search's own thread meanwhile. */
const WARMING_WORK = 400;

const running: Set<SearchPort> = new Set();

/** Most searches are short, and should not pay for loading these modules. */
const load = <Module>(name: string): Module => createRequire(import.meta.url)(name);
const workerThreads = (): typeof import('node:worker_threads') => load('node:worker_threads');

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
function startWorker(name: string, options?: WorkerOptions): Worker | undefined {
  try {
    const file = new URL(`./jobs/${name}.js`, import.meta.url);
    const { Worker } = workerThreads();
    // Some of the caller's flags, such as --input-type, are errors in a worker.
    return existsSync(file) ? new Worker(file, { execArgv: [], ...options }) : undefined;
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

export interface WholeSearchData extends WholeSearch {
  /** In shared memory, where the thread sees it in the middle of its work. It is not 0 once the search is to stop. */
  stop: Int32Array;
  /** For its news. */
  port: MessagePort;
}

export const startSearch: StartSearch | undefined = (search) => {
  const { MessageChannel, receiveMessageOnPort } = workerThreads();
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const { port1: inbox, port2: port } = new MessageChannel();
  const workerData: WholeSearchData = { ...search, stop, port };
  const worker = startWorker('whole-search-worker', { workerData, transferList: [port] });
  if (worker === undefined) return void inbox.close();
  let failure: News | undefined;
  worker.on('error', () => {
    failure = {};
  });
  return {
    takeNews: () => receiveMessageOnPort(inbox)?.message ?? failure,
    sleep: (ms) => Atomics.wait(stop, 0, stop[0], ms),
    stop: () => Atomics.store(stop, 0, 1),
    end(): void {
      inbox.close();
      void worker.terminate();
    },
  };
};

/** So many threads in all, this one included. By default one per core. */
export function threadsInAll(count?: number): OwnWorkers | undefined {
  const cores = (): number => load<typeof import('node:os')>('node:os').availableParallelism();
  const start = (): SearchPort[] => startThreads((count ?? Math.min(cores(), MAX_DEFAULT_THREADS)) - 1);
  return count === 1 ? undefined : { start, sharesWork: true, leastWork: WARMING_WORK };
}
