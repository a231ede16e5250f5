// A search that needs a long pass runs on a thread of its own. Only another thread can hear a signal meanwhile, or end the pass.
import type { Value } from '../../ciphers/value.js';
import type { Clock } from '../clock.js';
import { unreadResult } from '../result.js';
import type { CrackOptions, CrackProgress, CrackResult } from '../types.js';
import type { Pause } from './crew.js';
import { type SentOptions, sentOptions } from './sent.js';

export interface WholeSearch<Options = SentOptions> {
  value: Value;
  options: Options;
  /** Runners-up that are less likely than this are left out. */
  least: number;
}

/** With neither, the thread has failed. */
export interface News {
  progress?: CrackProgress;
  result?: CrackResult;
}

export interface SearchThread {
  /** The oldest that has not been taken. It comes without the event loop. */
  takeNews(): News | undefined;
  /** Blocks the calling thread. */
  sleep(ms: number): void;
  /** Asks the search to finish. */
  stop(): void;
  /** Cuts it off. */
  end(): void;
}

/** Undefined if no thread can be started. */
export type StartSearch = (search: WholeSearch) => SearchThread | undefined;

const WAKE_MS = 15;
/** How long a search that has been told to stop is given to hand in its best reading. */
const GRACE_MS = 600;

/**
 * Undefined where there is no thread to be had, or it failed. The caller then searches, and meets any error itself. One that
 * `blocks` cannot wait for a promise.
 */
export function* searchApart(
  start: StartSearch,
  { value, options, least }: WholeSearch<CrackOptions>,
  clock: Clock,
  blocks: boolean,
): Generator<Pause, CrackResult | undefined> {
  const marked = (result: CrackResult): CrackResult => ({ ...result, stopped: clock.stopped });
  const cutOff = (): CrackResult =>
    marked(unreadResult(value, { tried: [], looksLike: 'The search ended before a pass over all of it was done.' }));
  if (!clock.check()) return cutOff();
  const thread = start({ value, options: sentOptions({ ...options, timeout: 0 }), least });
  if (thread === undefined) return undefined;
  try {
    for (let deadline = Number.POSITIVE_INFINITY; performance.now() < deadline; ) {
      if (!clock.check()) {
        thread.stop();
        deadline = Math.min(deadline, performance.now() + GRACE_MS);
      }
      if (blocks) thread.sleep(WAKE_MS);
      else yield new Promise((resume) => setTimeout(resume, WAKE_MS));
      for (let news = thread.takeNews(); news !== undefined; news = thread.takeNews()) {
        const { progress, result } = news;
        if (progress === undefined) return result?.stopped ? marked(result) : result;
        options.onProgress?.(progress);
      }
    }
    return cutOff();
  } finally {
    thread.end();
  }
}
