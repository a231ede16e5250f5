import { readSync, writeSync } from 'node:fs';
import { codeOf } from './system-error.js';

/** Large enough that passing a chunk along costs little beside the work on it. */
export const CHUNK_BYTES = 1024 * 1024;

const TURN_MS = 10;

/** Lets signals and timers be heard during long work. */
export function nextEventLoopTurn(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}

const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Writes every byte, also to a full pipe that another process has made non-blocking. */
export function writeFully(fd: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(fd, bytes, done);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(sleeper, 0, 0, 0.2);
    }
  }
}

/**
 * Up to `length` bytes from `start`, or from the file's own position if that is null. One buffer serves all chunks.
 * Blocking reads are the faster ones, so the event loop is given a turn now and then: signals must be heard.
 */
export async function* readRange(fd: number, start: number | null, length: number): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafeSlow(Math.min(length, CHUNK_BYTES));
  let nextTurn = Date.now() + TURN_MS;
  for (let done = 0; done < length; ) {
    const count = readSync(fd, buffer, 0, Math.min(buffer.length, length - done), start === null ? null : start + done);
    if (count === 0) return;
    done += count;
    yield buffer.subarray(0, count);
    if (Date.now() < nextTurn) continue;
    await nextEventLoopTurn();
    nextTurn = Date.now() + TURN_MS;
  }
}
