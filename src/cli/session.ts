// What every command does with its inputs: one after the other, into one output, with one exit status.
import { isatty } from 'node:tty';
import { CodebreakerError } from '../errors.js';
import { encodingNamed, outputEncodingNamed } from '../node/encodings.js';
import { endsLine } from '../node/input/lines.js';
import { PLAIN_UTF8, type TextFormat, textFormatOf, writerTo } from '../node/output/output.js';
import { isSameFile } from '../node/output/same-file.js';
import { openSink, type Sink, standardOutput } from '../node/output/sink.js';
import { codeOf } from '../node/system-error.js';
import type { Table } from '../node/table/table.js';
import { Exit, Interrupted, raiseExitCode } from './exit.js';
import type { FileFlags } from './flags.js';
import { Job, nameOf, type Origin } from './job.js';
import { complain, tell, terminalSink } from './terminal.js';

/** `withheld`: nothing was written for this input, since there is no answer. */
export type Outcome = 'cracked' | 'uncracked' | 'withheld';

export function originsOf(files: string[], flags: FileFlags): Origin[] {
  if (flags.encoding !== undefined) encodingNamed(flags.encoding);
  if (flags.format === 'text' && (flags.column ?? flags.batchBy) !== undefined) {
    throw new CodebreakerError('--column and --batch-by need a table, not --format text');
  }
  if (flags.text && files.length > 0) {
    throw new CodebreakerError(
      `give -t or files, not both; if ${JSON.stringify(files[0])} is part of the text, put quotes round it all`,
    );
  }
  if (flags.text) return [flags.text];
  if (files.length === 0 && isatty(0)) {
    throw new CodebreakerError('expected a file, text from a pipe, or -t "some text"; --help has examples');
  }
  return files.length > 0 ? files : ['-'];
}

/** Reports what went wrong with one input, so that the others can still be done, if there is anywhere to write them. */
export function reportFailure(origin: Origin, error: unknown): void {
  if (codeOf(error) === 'WRITE_FAILED' || error instanceof Interrupted) throw error;
  const { message, cause } = error as Error;
  const unlikePath = codeOf(cause) === 'ENOENT' && !/[/\\]|\.\w{1,6}$/.test(nameOf(origin));
  complain(`${nameOf(origin)}: ${message}${unlikePath ? '; a text goes after -t, and --help lists the commands' : ''}`);
  raiseExitCode(Exit.error);
}

export function isOnTerminal(flags: FileFlags): boolean {
  return (flags.output ?? '-') === '-' && isatty(1);
}

export function screenOrPipe(writeBehind = false): Sink {
  return isatty(1) ? terminalSink() : standardOutput(writeBehind);
}

export function isReadFrom(origin: Origin, path: string): boolean {
  return isSameFile(origin === '-' ? 0 : origin, path);
}

/** A word list, a pack, a plug-in or saved steps: no output holds what such a file does. */
function checkOutput({ output, words, keywords, model = [], plugin = [], steps }: FileFlags): void {
  if (
    output &&
    output !== '-' &&
    [words, keywords, steps, ...model, ...plugin].some((path) => path && isSameFile(path, output))
  )
    throw new CodebreakerError(`the output would replace ${output}, which this command reads; give -o another name`);
}

/** Why the output for an input may not take that input's place, if it may not. */
function objectionToReplacing(job: Job, outcome: Outcome | undefined): string | undefined {
  if (outcome === undefined) return 'it is an input that failed';
  if (outcome === 'withheld' || (outcome === 'uncracked' && !job.keepsUnsolved))
    return 'it is an input, and not all of it is solved';
  const { json, top } = job.flags;
  if (json || top !== undefined) return `it is an input, and ${json ? '--json' : '--top'} gives a report in its place`;
  return undefined;
}

/** Undefined where the output is to be saved as the input was. */
function fixedForm(flags: FileFlags, several: boolean): TextFormat | undefined {
  const chosen =
    flags.outputEncoding === undefined ? undefined : textFormatOf(outputEncodingNamed(flags.outputEncoding));
  if (isOnTerminal(flags)) return PLAIN_UTF8;
  return chosen ?? (several || flags.json ? PLAIN_UTF8 : undefined);
}

export async function runSession<Flags extends FileFlags>(
  files: string[],
  flags: Flags,
  onText: (job: Job<Flags>) => Promise<Outcome>,
  onTable: (job: Job<Flags>, table: Table) => Promise<Outcome>,
): Promise<void> {
  const origins = originsOf(files, flags);
  checkOutput(flags);
  const several = origins.length > 1;
  const format = fixedForm(flags, several);
  const path = flags.output === '-' ? undefined : flags.output;
  const sink = path === undefined ? screenOrPipe(!flags.each) : await openSink(path);
  const shared = format && writerTo(sink, format);
  let anyDone = false;
  let whole = true;
  let objection: string | undefined;
  let midLine = false;
  try {
    for (const origin of origins) {
      let started = false;
      let outcome: Outcome | undefined;
      const job = new Job(origin, flags, several);
      try {
        outcome = await job.run(() => {
          const write = shared ?? writerTo(sink, job.input);
          job.write = async (text) => {
            if (text.length === 0) return write(text);
            if (job.isBinary) {
              started = true;
              return sink.write(text as Buffer);
            }
            // The last line of one input must not run into the first of the next.
            if (!started && midLine) await write('\n');
            started = true;
            midLine = !endsLine(typeof text === 'string' ? Buffer.from(text.slice(-1)) : text);
            await write(text);
          };
          return job.table ? onTable(job, job.table) : onText(job);
        });
        if (outcome !== 'cracked') raiseExitCode(Exit.uncracked);
      } catch (error) {
        reportFailure(origin, error);
      }
      const isDone = outcome !== undefined && outcome !== 'withheld';
      anyDone ||= isDone;
      // Half an answer must not pass for a whole one.
      if (started && !isDone) whole = false;
      if (path !== undefined && isReadFrom(origin, path)) objection ??= objectionToReplacing(job, outcome);
    }
    if (anyDone && whole && !objection) await sink.commit();
    else if (objection && !process.exitCode) {
      throw new CodebreakerError(`${path} was not written: ${objection}; give -o another name`);
    } else if (path !== undefined && (several || anyDone || (process.exitCode !== Exit.error && !flags.quiet))) {
      tell([`codebreaker: ${path} was not written${objection ? `: ${objection}` : ''}`], 'yellow');
    }
  } finally {
    sink.discard();
  }
}
