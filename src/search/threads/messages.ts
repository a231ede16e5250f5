// What a search and its workers say to each other.
import type { Value } from '../../ciphers/value.js';
import type { Job, Outcome } from '../../solvers/job.js';
import type { SentPack } from './sent.js';

/** A browser's `Worker`, the global scope inside one, or one end of a `MessageChannel`. */
export interface SearchPort {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: object) => void): void;
  start?(): void;
}

/** Workers of the caller's own, each of which has called `serveSearches`. */
export interface SearchWorkers {
  /** Called once a search proves long. Ports that are given again are used again, with their languages loaded. */
  start(): readonly SearchPort[];
  /** What counts as long, in milliseconds of planned work. 0 suits workers that are running anyway. */
  startAfter?: number;
  /** Whether the calling thread takes its share of the work. By default it only hands the work out. */
  sharesWork?: boolean;
}

/** The command's workers serve one search only, so that has to repay their start. */
export interface OwnWorkers extends SearchWorkers {
  /** They are not started until the search has planned so many milliseconds of work. */
  leastWork?: number;
}

/** Texts and packs are large, so each is sent once, and jobs name it by a number. */
export type Order =
  | { action: 'greet' }
  | { action: 'keep'; id: number; value: Value }
  | { action: 'load'; id: number; pack: SentPack }
  | { action: 'run'; id: number; job: Omit<Job, 'value'>; value: number; packs: number[] }
  | { action: 'hurry' | 'forget'; id: number };

/** The answer to a greeting has no `id`, and that to a job which failed has no `outcome`. */
export interface Report {
  id?: number;
  outcome?: Outcome;
}

/** Messages are wrapped, so that the port can carry the caller's own as well. */
export function post(port: SearchPort, message: Order | Report): void {
  port.postMessage({ codebreaker: message });
}

export function listen<Message>(port: SearchPort, listener: (message: Message) => void): void {
  port.addEventListener('message', (event) => {
    const message = (event as MessageEvent).data?.codebreaker;
    if (message) listener(message);
  });
  port.start?.();
}
