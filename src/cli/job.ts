import { type Input, withInput } from '../node/input/input.js';
import { STANDARD_INPUT } from '../node/input/source.js';
import { formatOfName, type Table } from '../node/table/table.js';
import { Exit } from './exit.js';
import type { FileFlags } from './flags.js';
import { Progress } from './progress.js';
import { complain, oneLine, showStatus, type Tone, tell } from './terminal.js';

const MAX_PROBLEMS_SHOWN = 100;

/** A file's path, `-` for standard input, or the lines of `-t`. */
export type Origin = string | string[];

export function nameOf(origin: Origin): string {
  if (typeof origin !== 'string') return '--text';
  return origin === '-' ? 'standard input' : origin;
}

export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** One input, and the ways to speak about it. */
export interface Job {
  input: Input;
  /** Present if the input is a table. */
  table: Table | undefined;
  progress: Progress;
  /** Moves the bar by text that has been answered, for work that lags far behind the reading. */
  advance(textBytes: () => number): void;
  /** The first fields of each JSON line: the file's name, if there are several. */
  fields: { file: string } | undefined;
  /** Gives a verdict, unless it is unwanted or already in the JSON. */
  say(lines: string[], tone: Tone): void;
  warn(message: string): void;
  /** Reports a row that cannot be done. */
  reject(problem: string): void;
}

async function tableOf(
  input: Input,
  name: string,
  flags: FileFlags,
  report: (problem: string) => void,
): Promise<Table | undefined> {
  const { column, batchBy, format = formatOfName(name) } = flags;
  if (format === 'text' || (format ?? column ?? batchBy) === undefined) return undefined;
  const { openTable } = await import('../node/table/open.js');
  return openTable(input, { column, batchBy, format }, report);
}

/** Opens an input and does the work on it. A broken row is reported, and the work goes on. */
export function withJob<T>(
  origin: Origin,
  flags: FileFlags,
  several: boolean,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const name = nameOf(origin);
  const progress = new Progress(oneLine(name), flags.quiet);
  const warn = (message: string): void => tell([`codebreaker: ${name}: ${message}`], 'yellow');
  const say = (lines: string[], tone: Tone): void => {
    if (!flags.quiet && !flags.json) tell(several ? lines.map((line) => `${name}: ${line}`) : lines, tone);
  };
  let problems = 0;
  const report = (problem: string): void => {
    raiseExitCode(Exit.error);
    if (++problems <= MAX_PROBLEMS_SHOWN) complain(`${name}: ${problem}`);
  };

  let answered: number | undefined;
  const onRead = (done: number, total: number | undefined): void => {
    if (answered === undefined) progress.update(done, total);
  };

  const typed = typeof origin !== 'string';
  const source = typed
    ? origin.map((line) => (line.endsWith('\n') ? line : `${line}\n`))
    : origin === '-'
      ? STANDARD_INPUT
      : origin;
  const encoding = typed ? 'utf-8' : flags.encoding;
  return withInput(source, { encoding, onWarning: warn, onRead }, async (input) => {
    const advance = (textBytes: () => number): void => {
      if (!progress.shown) return;
      answered = (answered ?? 0) + textBytes();
      progress.update(input.storedSize(answered), input.size);
    };
    try {
      const table = await tableOf(input, name, flags, report);
      const result = await work({
        input,
        table,
        progress,
        advance,
        fields: several ? { file: name } : undefined,
        say,
        warn,
        reject: report,
      });
      if (input.guessed && !flags.quiet)
        tell([`${name}: read as ${input.encoding.name} (--encoding sets another)`], 'dim');
      return result;
    } finally {
      showStatus('');
      if (problems > MAX_PROBLEMS_SHOWN) complain(`${name}: ${problems - MAX_PROBLEMS_SHOWN} more rows are broken`);
    }
  });
}
