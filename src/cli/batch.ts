// Orthos and Xiangliu differ only in how they score a batch and what they report.
import { inverse, rotateString } from '../kernel/rotate.js';
import { decodedChunks, type Scan, scanInput, writeReadings } from '../node/jobs/batch.js';
import { jsonOf, type Write } from '../node/output/output.js';
import { annotate, gather, gatherTexts } from '../node/table/annotate.js';
import { type Cell, folded, type Message, type Table } from '../node/table/table.js';
import { bytesOf } from '../node/utf8.js';
import type { FileFlags } from './flags.js';
import type { Job } from './job.js';
import { writeJsonLine, writeJsonLines } from './json.js';
import { type Outcome, runSession } from './session.js';
import { Tally } from './tally.js';

export interface Finding {
  /** None if the batch stayed uncracked; several for a tie. */
  shifts: number[];
  certitude?: number;
  verdict: string;
  /** The library's result, given what stands for each reading's messages. */
  result(readings: unknown[]): object;
}

export interface Operation<Verdict = unknown> {
  hasCertitude: boolean;
  createScan(): Scan<Verdict>;
  findingOf(verdict: Verdict): Finding;
}

function readingsOf({ shifts }: Finding): number[] {
  return shifts.length > 0 ? shifts : [0];
}

async function crackText(job: Job, write: Write, operation: Operation, json: boolean | undefined): Promise<Outcome> {
  const finding = operation.findingOf(await scanInput(job.input, operation.createScan()));
  const shifts = readingsOf(finding);
  if (json) {
    const frame = (streamed: unknown): object => ({ ...job.fields, ...finding.result(shifts.map(() => streamed)) });
    await writeJsonLine(write, frame, (place) => writeJsonLines(write, decodedChunks(job.input, shifts[place])));
  } else {
    await writeReadings(job.input, shifts, write);
  }
  job.say([finding.verdict], finding.shifts.length === 1 ? 'green' : 'yellow');
  return finding.shifts.length === 1 ? 'cracked' : 'uncracked';
}

/** Names that differ only in case or punctuation may be a slip, or two keys. They are kept apart, but not silently. */
function warnOfNames(job: Job, names: Iterable<string | undefined>): void {
  const byLetters = new Map<string, string>();
  let alike: string[] | undefined;
  for (const name of names) {
    if (name === '') job.warn('some rows name no batch; together they are taken as one');
    if (!name || alike) continue;
    const letters = folded(name.normalize('NFKC')).replace(/\.0+$|[.,;:]$/, '');
    const earlier = byLetters.get(letters);
    if (earlier !== undefined) alike = [earlier, name];
    byLetters.set(letters, name);
  }
  if (alike)
    job.warn(`${alike.map((name) => JSON.stringify(name)).join(' and ')} look alike, but are taken as two batches`);
}

export function tallyBatches<T>(
  job: Job,
  batches: Map<string | undefined, T>,
  judge: (batch: T) => [boolean, string],
): Outcome {
  const tally = new Tally(job, 'batch', 'batches');
  warnOfNames(job, batches.keys());
  for (const [name, batch] of batches) {
    const [cracked, verdict] = judge(batch);
    tally.add(cracked, () => (name === undefined ? verdict : `batch ${JSON.stringify(name)}: ${verdict}`));
  }
  return tally.finish();
}

function pushTexts(scan: Scan<unknown>, texts: string[]): void {
  for (let at = 0; at < texts.length; at += 4096) scan.push(bytesOf(`${texts.slice(at, at + 4096).join('\n')}\n`));
}

function cellsOf({ shifts, certitude }: Finding, text: string): Cell[] {
  const readings = shifts.map((shift) => rotateString(text, inverse(shift)));
  const [plaintext, key] = shifts.length > 1 ? [readings, shifts] : [readings[0] ?? null, shifts[0] ?? null];
  const status = ['unsolved', 'solved'][shifts.length] ?? 'tied';
  return certitude === undefined ? [plaintext, key, status] : [plaintext, key, certitude, status];
}

async function crackTable(
  job: Job,
  table: Table,
  write: Write,
  operation: Operation,
  json: boolean | undefined,
): Promise<Outcome> {
  const findings = new Map<string | undefined, Finding>();
  if (json) {
    for (const [batch, texts] of await gatherTexts(table)) {
      const scan = operation.createScan();
      pushTexts(scan, texts);
      const finding = operation.findingOf(scan.finish());
      const readings = readingsOf(finding).map((shift) => texts.map((text) => rotateString(text, inverse(shift))));
      await write(`${jsonOf({ ...job.fields, batch, ...finding.result(readings) })}\n`);
      findings.set(batch, finding);
    }
  } else {
    const add = (scan: Scan<unknown>, messages: Message[]): void =>
      pushTexts(
        scan,
        messages.map(({ text }) => text),
      );
    const scans = await gather(table, operation.createScan, add);
    for (const [batch, scan] of scans) {
      findings.set(batch, operation.findingOf(scan.finish()));
      scans.delete(batch);
    }
    const names = operation.hasCertitude ? ['plaintext', 'key', 'certitude', 'status'] : ['plaintext', 'key', 'status'];
    await annotate(table, names, ({ batch, text }) => cellsOf(findings.get(batch) as Finding, text), write);
  }
  return tallyBatches(job, findings, ({ shifts, verdict }) => [shifts.length === 1, verdict]);
}

export function runBatches<Verdict>(files: string[], flags: FileFlags, operation: Operation<Verdict>): Promise<void> {
  // A wrong word is refused before any input is read.
  operation.createScan();
  return runSession(files, flags, (job, write) =>
    job.table ? crackTable(job, job.table, write, operation, flags.json) : crackText(job, write, operation, flags.json),
  );
}
