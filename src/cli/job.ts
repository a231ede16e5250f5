import { type Input, withInput } from '../node/input/input.js';
import { STANDARD_INPUT } from '../node/input/source.js';
import { jsonOf, type Pieces, type Write } from '../node/output/output.js';
import { type Cell, formatOfName, isMessage, type Row, renderRows, type Table } from '../node/table/table.js';
import { Exit, raiseExitCode } from './exit.js';
import type { FileFlags } from './flags.js';
import { writeJsonLine } from './json.js';
import { Progress } from './progress.js';
import { complain, oneLine, showStatus, type Tone, tell } from './terminal.js';

const MAX_PROBLEMS_SHOWN = 100;

/** A file's path, `-` for standard input, or the lines of `-t`. */
export type Origin = string | string[];

export function nameOf(origin: Origin): string {
  if (typeof origin !== 'string') return '--text';
  return origin === '-' ? 'standard input' : origin;
}

/** One input, and the ways to answer it and to speak about it. */
export class Job<Flags extends FileFlags = FileFlags> {
  input!: Input;
  /** Present if the input is a table. */
  table: Table | undefined;
  /** Set by a command that has an output. */
  write!: Write;
  readonly progress: Progress;
  /** The first fields of each JSON line: the file's name, if there are several. */
  readonly fields: { file: string } | undefined;
  /** The number of rows that could not be done. */
  problems = 0;
  /** Whether the output holds what is not solved just as it came, and no guess in its place. */
  keepsUnsolved = false;
  /** Whether the result is bytes, which go out in no encoding and with no line end added. */
  isBinary = false;
  private readonly name: string;
  private answered: number | undefined;

  constructor(
    readonly origin: Origin,
    readonly flags: Flags,
    several: boolean,
  ) {
    this.name = nameOf(origin);
    this.fields = several ? { file: this.name } : undefined;
    this.progress = new Progress(oneLine(this.name), flags.quiet);
  }

  /** Opens the input and does the work on it. */
  run<T>(work: () => Promise<T>): Promise<T> {
    const { origin, name, flags } = this;
    const typed = typeof origin !== 'string' && origin.map((line) => (line.endsWith('\n') ? line : `${line}\n`));
    const onRead = (done: number, total: number | undefined): void => {
      if (this.answered === undefined) this.progress.update(done, total);
    };
    const options = { encoding: typed ? 'utf-8' : flags.encoding, onWarning: this.warn, onRead };
    return withInput(typed || (origin === '-' ? STANDARD_INPUT : origin), options, async (input) => {
      const { column, batchBy, format = formatOfName(name) } = flags;
      const isTable = format !== 'text' && (format ?? column ?? batchBy) !== undefined;
      const tables = isTable ? await import('../node/table/open.js') : undefined;
      this.input = input;
      this.table = tables?.openTable(input, { column, batchBy, format }, this.reject);
      this.keepsUnsolved = isTable;
      const result = await work();
      if (input.isAssumed && !input.isDoubted && !flags.quiet)
        tell([`${name}: read as ${input.encoding.name} (--encoding sets another)`], 'dim');
      return result;
    }).finally(() => {
      showStatus('');
      if (this.problems > MAX_PROBLEMS_SHOWN)
        complain(`${name}: ${this.problems - MAX_PROBLEMS_SHOWN} more rows are broken`);
    });
  }

  async writeAll(pieces: Pieces): Promise<void> {
    for await (const piece of pieces) await this.write(piece);
  }

  /** A result as one line. A long text in it may be one of the streams of json.ts. */
  writeJson(result: object): Promise<void> {
    return writeJsonLine(this.write, { ...this.fields, ...result });
  }

  /** Rows with a result for each message among them: as JSON Lines, or as the table with these columns added. */
  writeRows<R extends object>(
    rows: Row[],
    results: R[],
    names: string[],
    cellsOf: (result: R) => Cell[],
  ): Promise<void> {
    if (!this.flags.json) return this.write(renderRows(rows, names, results.map(cellsOf)));
    const lines = rows.filter(isMessage).map(({ line }, at) => `${jsonOf({ ...this.fields, ...results[at], line })}\n`);
    return this.write(lines.join(''));
  }

  /** Moves the bar by text that has been answered, for work that lags far behind the reading. */
  advance(textBytes: () => number): void {
    if (!this.progress.shown) return;
    this.answered = (this.answered ?? 0) + textBytes();
    this.progress.update(this.input.storedSize(this.answered), this.input.size);
  }

  /** Gives a verdict, unless it is unwanted or already in the JSON. */
  say(lines: string[], tone: Tone): void {
    if (this.flags.quiet || this.flags.json) return;
    tell(this.fields ? lines.map((line) => `${this.name}: ${line}`) : lines, tone);
  }

  readonly warn = (message: string): void => tell([`codebreaker: ${this.name}: ${message}`], 'yellow');

  /** Reports a row that cannot be done. The work goes on. */
  readonly reject = (problem: string): void => {
    raiseExitCode(Exit.error);
    if (++this.problems <= MAX_PROBLEMS_SHOWN) complain(`${this.name}: ${problem}`);
  };
}
