// A very long text is searched on a thread of its own. One pass of a decoder over it can take seconds, and only another thread
// can hear a signal meanwhile, or end the pass.
import type { Value } from '../../ciphers/value.js';
import type { Clock } from '../clock.js';
import { unreadResult } from '../result.js';
import type { CrackOptions, CrackProgress, CrackResult } from '../types.js';
import { type SentOptions, sentOptions } from './sent.js';

export interface WholeSearch {
  value: Value;
  options: SentOptions;
  /** In shared memory, where the thread sees it in the middle of its work. It is not 0 once the search is to stop. */
  stop: Int32Array;
}

/** With neither, the thread has failed. */
export interface News {
  progress?: CrackProgress;
  result?: CrackResult;
}

/** Undefined if no thread can be started. `stop` asks the search to finish, and `end` cuts it off. */
export type StartSearch = (
  search: Omit<WholeSearch, 'stop'>,
  listener: (news: News) => void,
) => { stop(): void; end(): void } | undefined;

const WAKE_MS = 15;
/** How long a search that has been told to stop is given to hand in its best reading. */
const GRACE_MS = 600;

/** Undefined where there is no thread to be had, or it failed. The caller then searches, and meets any error itself. */
export async function searchApart(
  start: StartSearch,
  value: Value,
  options: CrackOptions,
  clock: Clock,
): Promise<CrackResult | undefined> {
  const inbox: News[] = [];
  const thread = start({ value, options: sentOptions({ ...options, timeout: 0 }) }, (news) => inbox.push(news));
  if (thread === undefined) return undefined;
  const marked = (result: CrackResult): CrackResult => ({ ...result, stopped: clock.stopped });
  try {
    for (let deadline = Number.POSITIVE_INFINITY; performance.now() < deadline; ) {
      if (!clock.check()) {
        thread.stop();
        deadline = Math.min(deadline, performance.now() + GRACE_MS);
      }
      await new Promise((resume) => setTimeout(resume, WAKE_MS));
      for (const { progress, result } of inbox.splice(0)) {
        if (progress === undefined) return result?.stopped ? marked(result) : result;
        options.onProgress?.(progress);
      }
    }
    return marked(unreadResult(value, { tried: [], looksLike: 'The search ended in the middle of a pass over it.' }));
  } finally {
    thread.end();
  }
}
