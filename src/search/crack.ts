import { CodebreakerError, checkStrings, wrongArgument } from '../errors.js';
import { type Settings, settingsOf } from './options.js';
import { search } from './plan.js';
import { bestSoFar, resultOf } from './result.js';
import { Trial } from './trial.js';
import type { CrackOptions, CrackResult } from './types.js';

const MAX_LENGTH = 1 << 24;
/** How long `crackAsync` keeps the event loop waiting. */
const TURN_MS = 15;

/** Pauses wherever the search may be interrupted. Runners-up that are less likely than `least` are left out. */
function* crackText(text: string, settings: Settings, least: number): Generator<void, CrackResult> {
  if (text.length > MAX_LENGTH) {
    throw new CodebreakerError(
      'text has over 16 million characters; crack a part of it, then decode it all with the steps',
    );
  }
  const deadline = performance.now() + 1000 * settings.timeout;
  const trial = new Trial(text, settings);
  for (const checkpoint of search(trial)) {
    settings.onProgress?.({ ...checkpoint, best: bestSoFar(trial) });
    yield;
    const stopped = settings.signal?.aborted ? 'cancelled' : performance.now() > deadline ? 'timeout' : undefined;
    if (stopped !== undefined) return { ...resultOf(trial, least), stopped };
  }
  return resultOf(trial, least);
}

/** Cuts a reading of a batch back into messages. Where a layer has changed the lines, each line is a message. */
function messagesOf(text: string, batch: readonly string[]): string[] {
  const lines = text.split('\n');
  const counts = batch.map((message) => message.split('\n').length);
  if (
    lines.length !==
    Math.max(
      1,
      counts.reduce((sum, count) => sum + count, 0),
    )
  )
    return lines;
  let end = 0;
  return counts.map((count) => {
    end += count;
    return lines.slice(end - count, end).join('\n');
  });
}

function* crackInput(input: string | readonly string[], options: CrackOptions): Generator<void, CrackResult> {
  if (typeof input === 'string') return yield* crackText(input, settingsOf(options), 0);
  if (!Array.isArray(input)) throw wrongArgument('text', 'a string or an array of strings', input);
  checkStrings('batch', input);
  const result = yield* crackText(input.join('\n'), settingsOf(options), 0);
  for (const reading of [result, ...result.alternatives]) reading.messages = messagesOf(reading.text, input);
  return result;
}

function runToEnd(run: Generator<void, CrackResult>): CrackResult {
  let step = run.next();
  while (!step.done) step = run.next();
  return step.value;
}

export function crackWith(text: string, settings: Settings, least: number): CrackResult {
  return runToEnd(crackText(text, settings, least));
}

/** Reads a text, or a batch of messages with one key, knowing nothing about it. */
export function crack(input: string | readonly string[], options: CrackOptions = {}): CrackResult {
  return runToEnd(crackInput(input, options));
}

/** The same as `crack`, but it lets the event loop run, so that `signal` can be aborted from outside. */
export async function crackAsync(input: string | readonly string[], options: CrackOptions = {}): Promise<CrackResult> {
  const run = crackInput(input, options);
  for (let turnEnd = performance.now() + TURN_MS; ; ) {
    const step = run.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    turnEnd = performance.now() + TURN_MS;
  }
}
