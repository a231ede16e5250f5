// `crack --each`: a key for every line of a text, or every row of a table.
import type { Catalogue } from '../ciphers/catalogue.js';
import { isBlank } from '../node/input/lines.js';
import { EachRunner } from '../node/jobs/each.js';
import { lineOf, linesOf, type Task } from '../node/jobs/each-task.js';
import { type Row, renderRows, type Table, textsOf } from '../node/table/table.js';
import { bufferOf } from '../node/utf8.js';
import type { LineResult } from '../search/caesar-fast-path.js';
import type { CrackOptions } from '../search/types.js';
import { type CrackFlags, checkTableFlags } from './crack-options.js';
import type { Job } from './job.js';
import { isOnTerminal, type Outcome, runSession } from './session.js';
import { Tally } from './tally.js';
import { CRACK_COLUMNS, cellsOf, rankedTable, summaryOf } from './verdict.js';

function verdictOf(catalogue: Catalogue, result: LineResult): string {
  return `line ${result.line}: ${summaryOf(catalogue, result)}${result.status === 'unsolved' ? ' (left unchanged)' : ''}`;
}

/** The fast way: workers send finished text, and only the few results whose verdicts will be shown. */
async function crackInBulk(job: Job<CrackFlags>, runner: EachRunner): Promise<Outcome> {
  const { json, quiet, spaced } = job.flags;
  const { catalogue } = runner;
  const tally = new Tally(job, 'line');
  const settings = (): Omit<Task, 'texts' | 'line'> => ({
    print: json ? 'json' : spaced ? 'spaced' : 'text',
    fields: job.fields,
    keep: json || quiet ? { solved: 0, other: 0 } : tally.room,
  });
  for await (const [{ texts }, { output, results, counts }] of runner.lines(job.input, settings)) {
    await job.write(bufferOf(output));
    job.advance(() => texts.length);
    const solved = results.filter(({ status }) => status === 'solved').length;
    for (const result of results) tally.add(result.status === 'solved', () => verdictOf(catalogue, result));
    tally.addUnshown(counts.solved - solved, counts.other - (results.length - solved));
  }
  return tally.finish();
}

/** For reading by eye: each verdict under its line, or a ranked table for each line. */
async function crackOneByOne(job: Job<CrackFlags>, runner: EachRunner, ranked: boolean): Promise<Outcome> {
  const { catalogue } = runner;
  const tally = new Tally(job, 'line', true);
  for await (const [{ texts }, { results }] of runner.lines(job.input, () => ({ print: 'none' }))) {
    for (const [at, line] of [...linesOf(texts)].flatMap(({ lines }) => lines).entries()) {
      const result = results[at];
      if (!ranked) await job.write(`${lineOf(result, line, job.flags.spaced)}\n`);
      if (isBlank(line)) continue;
      if (ranked) await job.write(`line ${result.line}:\n${rankedTable(catalogue, result)}\n`);
      tally.add(result.status === 'solved', ranked ? undefined : () => verdictOf(catalogue, result));
    }
    job.advance(() => texts.length);
  }
  return tally.finish();
}

async function* batchesOf(table: Table, runner: EachRunner): AsyncGenerator<[Task, Row[]]> {
  for await (const chunk of table(false)) {
    for (let start = 0, end = 0; start < chunk.length; start = end) {
      for (let length = 0; end < chunk.length && length < runner.batchLength; end++)
        length += (chunk[end].text?.length ?? 0) + 1;
      const rows = chunk.slice(start, end);
      yield [{ texts: textsOf(rows), line: 1, print: 'none' }, rows];
    }
  }
}

async function crackRows(job: Job<CrackFlags>, table: Table, runner: EachRunner): Promise<Outcome> {
  checkTableFlags(job.flags);
  const tally = new Tally(job, 'row');
  for await (const [rows, { results, counts }] of runner.run(job.input, batchesOf(table, runner))) {
    await job.writeRows(rows, results, CRACK_COLUMNS, (result) =>
      cellsOf(result, lineOf(result, '', job.flags.spaced)),
    );
    job.advance(() => Buffer.byteLength(renderRows(rows, [], [])));
    tally.cracked += counts.solved;
    tally.uncracked += counts.other;
  }
  return tally.finish();
}

export function runEach(files: string[], flags: CrackFlags, options: CrackOptions): Promise<void> {
  const ranked = flags.top !== undefined;
  const runner = new EachRunner({ ...options, jobs: flags.jobs });
  const crackLines = (job: Job<CrackFlags>): Promise<Outcome> =>
    !flags.json && (ranked || isOnTerminal(flags)) ? crackOneByOne(job, runner, ranked) : crackInBulk(job, runner);
  return runSession(files, flags, crackLines, (job, table) => crackRows(job, table, runner)).finally(() =>
    runner.close(),
  );
}
