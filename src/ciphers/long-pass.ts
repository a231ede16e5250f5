// One pass of a decoder over millions of characters takes seconds, and nothing on its own thread can stop it. So such work is
// announced first, and a search that has to stop in time refuses it and moves to a thread that can be ended.
import type { Value } from './value.js';

/** Not a CodebreakerError, which would be taken to mean that the text is not in the cipher. */
export class LongPass extends Error {}

let longest = Number.POSITIVE_INFINITY;

/** Comes before any work on all of a value that is much slower than copying it. */
export function beforePassOver({ length }: Value): void {
  if (length > longest) throw new LongPass();
}

/** Does the next step of some work, which throws a LongPass where it would pass over more than `length` characters. */
export function stepWithin<Pause, Result>(
  length: number,
  work: Iterator<Pause, Result>,
): IteratorResult<Pause, Result> {
  const before = longest;
  longest = length;
  try {
    return work.next();
  } finally {
    longest = before;
  }
}
