import { startSearch, threadsInAll } from '#threads';
import { builtIn } from '../ciphers/built-in.js';
import { LongPass, stepWithin } from '../ciphers/long-pass.js';
import { tryDecoding } from '../ciphers/steps.js';
import { asValue, type Value } from '../ciphers/value.js';
import { CodebreakerError, checkOptions, checkStrings, wrongArgument } from '../errors.js';
import { metered } from '../model/meter.js';
import { MAX_LENGTH } from '../solvers/sample.js';
import { allowanceFor, Clock } from './clock.js';
import { Rounds } from './endless.js';
import { withForeign } from './foreign.js';
import { withLeads } from './leads.js';
import { withNeighbours } from './neighbours.js';
import { packsFor, type Settings, settingsOf } from './options.js';
import { bestSoFar } from './result.js';
import { read } from './segments/reader.js';
import { searchApart } from './threads/apart.js';
import { Crew, MAX_SENT_LENGTH, type Pause, workersOf } from './threads/crew.js';
import type { SearchWorkers } from './threads/messages.js';
import { atOnce, nextTurn } from './turn.js';
import type { CrackOptions, CrackResult, Reading } from './types.js';

/** How long `crackAsync` keeps the event loop waiting. Its workers' messages wait there too. */
const TURN_MS = { alone: 15, withWorkers: 2 };

/** A text, a batch of messages with one key, or the bytes of a file. */
type Input = string | readonly string[] | Uint8Array;

function checkLength({ length }: Value): void {
  if (length <= MAX_LENGTH) return;
  const advice = 'crack a part of it, then decode it all with the steps';
  throw new CodebreakerError(`text has over 16 million characters; ${advice}`, { code: 'LIMIT_EXCEEDED' });
}

/** One text to be searched. */
interface Call {
  value: Value;
  settings: Settings;
  /** Runners-up that are less likely than this are left out. */
  least: number;
  clock: Clock;
  crew?: Crew;
}

/** One search, which at the effort `max` is one of the `rounds`. */
function* searchOnce(
  { value, settings, least, clock, crew }: Call,
  longest: number,
  rounds?: Rounds,
): Generator<Pause, CrackResult> {
  const reading = read(value, settings, clock, least);
  let spent = 0;
  // A search that starts again must give the answer of one that starts afresh on another thread.
  clock.work = 0;
  for (;;) {
    const step = metered(clock, () => stepWithin(longest, reading));
    if (step.done) return clock.stopped ? { ...step.value, stopped: clock.stopped } : step.value;
    if (step.value === undefined) {
      yield;
      clock.check();
      continue;
    }
    const { run, work, search, cipher } = step.value;
    // A long search plans all its jobs at the start, and they may be far less than it is allowed.
    const planned = settings.longWork > 0 ? spent + work + search.workInView : Number.POSITIVE_INFINITY;
    const fraction = Math.min(1, spent / Math.min(planned, allowanceFor(value.length, settings)));
    rounds?.notice(search);
    settings.onProgress?.({
      fraction,
      cipher,
      best: rounds?.best ?? bestSoFar(search),
      ...(rounds && { round: rounds.round }),
    });
    spent += work;
    if (rounds?.isRepeat(step.value.job)) continue;
    const job: Iterator<unknown> = crew ? crew.run(rounds?.withoutRepeats(step.value) ?? step.value) : run();
    yield;
    while (clock.check()) {
      const pause = stepWithin(longest, job);
      if (pause.done) break;
      yield pause.value as Pause;
    }
    rounds?.record(step.value);
  }
}

/** Pauses wherever the search may be interrupted. It throws a LongPass before a pass over more than `longest` characters. */
function* searchHere(call: Call, longest: number = Number.POSITIVE_INFINITY): Generator<Pause, CrackResult> {
  const { value, settings, crew } = call;
  const rounds = settings.isEndless ? new Rounds() : undefined;
  const searchRound = (own: Settings): Generator<Pause, CrackResult> => {
    crew?.forget();
    return searchOnce({ ...call, settings: own, clock: new Clock(own) }, longest, rounds);
  };
  const result = yield* rounds ? rounds.run(value, settings, searchRound) : searchOnce(call, longest);
  // A caller who wants only the contenders has many texts, and no use for leads on each.
  const additions = call.least > 0 ? [withForeign] : [withForeign, withLeads, withNeighbours];
  return additions.reduce((found, add) => add(found, value, settings), result);
}

/** Searches so that it can stop in time, whatever it meets. A caller that `blocks` its thread hears no signal from outside. */
function* crackValue(call: Call, blocks: boolean): Generator<Pause, CrackResult> {
  const { value, settings, least, clock } = call;
  checkLength(value);
  const isUnstoppable = blocks && settings.timeout === Number.POSITIVE_INFINITY;
  // Functions cannot be sent to another thread.
  if (startSearch === undefined || isUnstoppable || settings.options.plugins?.length) return yield* searchHere(call);
  try {
    // Even the quick passes over a long text would keep an event loop waiting.
    if (blocks || value.length <= MAX_SENT_LENGTH || !clock.check()) return yield* searchHere(call, MAX_SENT_LENGTH);
  } catch (error) {
    if (!(error instanceof LongPass)) throw error;
  }
  const result = yield* searchApart(startSearch, { value, options: settings.options, least }, clock, blocks);
  return result ?? (yield* searchHere(call));
}

/** Cuts a reading of a batch back into messages. Where a layer has changed the lines, each line is a message. */
function messagesOf({ text, steps, unsureColumns }: Reading, batch: readonly string[]): string[] {
  // Messages in depth are decoded one by one, and their bytes may hold line breaks.
  const apart = unsureColumns && !steps[0].at ? batch.map((message) => tryDecoding(builtIn, message, steps)) : [];
  if (apart.length > 0 && apart.join('\n') === text) return apart as string[];
  const lines = text.split('\n');
  const counts = batch.map((message) => message.split('\n').length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (lines.length !== Math.max(1, total)) return lines;
  let end = 0;
  return counts.map((count) => {
    end += count;
    return lines.slice(end - count, end).join('\n');
  });
}

function valueOfInput(input: Input): Value {
  if (typeof input === 'string' || input instanceof Uint8Array) return asValue(input);
  if (!Array.isArray(input)) throw wrongArgument('text', 'a string, an array of strings or a Uint8Array', input);
  checkStrings('batch', input);
  return input.join('\n');
}

function withMessages(result: CrackResult, input: Input): CrackResult {
  if (Array.isArray(input))
    for (const reading of [result, ...result.alternatives]) reading.messages = messagesOf(reading, input);
  return result;
}

export function crackWith(value: Value, settings: Settings, least: number): CrackResult {
  return atOnce(crackValue({ value, settings, least, clock: new Clock(settings) }, true));
}

/** The result for a batch, in which every reading has its `messages`. */
export type BatchResult = CrackResult & { messages: string[]; alternatives: { messages: string[] }[] };

/** Reads a text, a batch of messages with one key, or the bytes of a file, knowing nothing about it. */
export function crack(input: readonly string[], options?: CrackOptions): BatchResult;
export function crack(input: Input, options?: CrackOptions): CrackResult;
export function crack(input: Input, options: CrackOptions = {}): CrackResult {
  return withMessages(crackWith(valueOfInput(input), settingsOf(options), 0), input);
}

export interface AsyncOptions extends CrackOptions {
  /**
   * Workers for a long search: in Node, how many to start; anywhere, the caller's own. The answer is the same without.
   * By default none, or one thread for each core at the effort `max`.
   */
  threads?: number | SearchWorkers;
}

async function inTurns(run: Generator<Pause, CrackResult>, crew?: Crew): Promise<CrackResult> {
  try {
    // Node runs no timer between a caller's own turn and the next, so the first two would otherwise count as one.
    await nextTurn();
    for (let turnStart = performance.now(); ; ) {
      const step = run.next();
      if (step.done) return step.value;
      const turnMs = crew?.hasStarted ? TURN_MS.withWorkers : TURN_MS.alone;
      if (!step.value && performance.now() < turnStart + turnMs) continue;
      await (step.value ?? nextTurn());
      turnStart = performance.now();
    }
  } finally {
    crew?.close();
  }
}

/** The same as `crack`, but it lets the event loop run, so that `signal` can be aborted from outside. */
export function crackAsync(input: readonly string[], options?: AsyncOptions): Promise<BatchResult>;
export function crackAsync(input: Input, options?: AsyncOptions): Promise<CrackResult>;
export async function crackAsync(input: Input, options: AsyncOptions = {}): Promise<CrackResult> {
  checkOptions(options);
  const { threads = (options.effort === 'max' && threadsInAll()) || 0 } = options;
  const crew = threads === 0 || options.plugins?.length ? undefined : new Crew(workersOf(threads), packsFor(options));
  const [value, settings] = [valueOfInput(input), settingsOf(options)];
  const call = { value, settings, least: 0, clock: new Clock(settings), crew };
  return withMessages(await inTurns(crackValue(call, false), crew), input);
}
