// `crack` on a table, with one key for the whole column or for each batch.

import { catalogueFor } from '../ciphers/plugins/index.js';
import { checkEncoding } from '../node/jobs/crack.js';
import { annotate, type Batches, gatherTexts } from '../node/table/batches.js';
import { crackBatches } from '../node/table/crack.js';
import type { Cell, Message, Table } from '../node/table/table.js';
import { crackAsync } from '../search/crack.js';
import { unreadAmong } from '../search/pieces/proofread.js';
import type { CrackedRows } from '../search/pieces/rows.js';
import { nextTurn } from '../search/turn.js';
import type { CrackOptions } from '../search/types.js';
import { type CrackFlags, checkTableFlags } from './crack-options.js';
import type { Job } from './job.js';
import type { Outcome } from './session.js';
import { tallyBatches } from './tally.js';
import { counted } from './terminal.js';
import { CRACK_COLUMNS, cellsOf, summaryOf } from './verdict.js';

async function writeJson(job: Job, table: Table, options: CrackOptions): Promise<Outcome> {
  const batches = await gatherTexts(table);
  const solved: Batches<boolean> = new Map();
  for (const [batch, texts] of batches) {
    const result = await crackAsync(texts, options);
    checkEncoding(catalogueFor(options), job.input, result);
    await job.writeJson({ batch, ...result });
    solved.set(batch, result.status === 'solved');
    job.progress.update(solved.size, batches.size, 'batches');
    await nextTurn();
  }
  return tallyBatches(job, solved, (cracked) => [cracked, '']);
}

export async function crackTable(job: Job<CrackFlags>, table: Table, options: CrackOptions): Promise<Outcome> {
  checkTableFlags(job.flags);
  if (job.flags.json) return writeJson(job, table, options);
  const batches = await crackBatches(table, options, (done, total) => job.progress.update(done, total, 'batches'));
  const catalogue = catalogueFor(options);
  const failures = new Map<CrackedRows, { count: number; line: number }>();
  function cells(messages: Message[]): Cell[][] {
    const rows = messages.map(({ batch: name, text: coded, line }) => {
      const batch = batches.get(name) as CrackedRows;
      const { status, language } = batch.result;
      return { batch, line, coded, text: batch.read(coded), language: status === 'unsolved' ? null : language };
    });
    return unreadAmong(rows, options).map((isUnread, at) => {
      const { batch, line, text } = rows[at];
      if (!isUnread) return cellsOf(batch.result, text);
      const earlier = failures.get(batch) ?? { count: 0, line };
      failures.set(batch, { ...earlier, count: earlier.count + 1 });
      return cellsOf({ ...batch.result, status: 'unsolved', confidence: 0 }, text);
    });
  }
  await annotate(table, CRACK_COLUMNS, cells, job.write);
  for (const { result } of batches.values()) checkEncoding(catalogue, job.input, result);
  const outcome = tallyBatches(job, batches, (batch) => {
    const { count, line } = failures.get(batch) ?? {};
    if (!count) return [batch.result.status === 'solved', summaryOf(catalogue, batch.result)];
    const which = `${counted(count, 'row')} unsolved, ${count > 1 ? 'the first ' : ''}on line ${line}`;
    return [false, `${which}; the others are ${summaryOf(catalogue, batch.result)}`];
  });
  if (failures.size > 0 || (outcome !== 'cracked' && batches.has(undefined)))
    job.say(['if rows differ in key, use --each, or --batch-by with a column that groups them'], 'dim');
  return outcome;
}
