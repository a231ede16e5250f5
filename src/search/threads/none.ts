// What `#threads` is outside Node, where only the caller can start a worker.
import type { StartSearch } from './apart.js';
import type { OwnWorkers, SearchPort } from './messages.js';

export function startThreads(_count: number): SearchPort[] {
  return [];
}

export const startSearch: StartSearch | undefined = undefined;

export function threadsInAll(_count?: number): OwnWorkers | undefined {
  return undefined;
}
