import { catalogueFor } from '../../ciphers/plugins/index.js';
import { CodebreakerError } from '../../errors.js';
import { type Judgement, judge } from '../../node/jobs/crack.js';
import { readFilesInDepth, type SharedReading } from '../../node/jobs/in-depth.js';
import { PLAIN_UTF8, writerTo } from '../../node/output/output.js';
import { threadsInAll } from '../../node/search-threads.js';
import { nextTurn } from '../../search/turn.js';
import type { CrackOptions, Evidence, Reading } from '../../search/types.js';
import { type CrackFlags, checkEnds, optionsOf } from '../crack-options.js';
import { drawEvidence } from '../evidence.js';
import { Interrupted } from '../exit.js';
import type { Job } from '../job.js';
import { asString } from '../json.js';
import { type Outcome, runSession, screenOrPipe } from '../session.js';
import { preview, tell } from '../terminal.js';
import { detailsOf, guessOf, rankedTable, summaryOf } from '../verdict.js';

/** Of a reading on standard error: as it comes, and when it is all that is left of a search. */
const SHOWN_LENGTH = 200;
const KEPT_LENGTH = 10_000;

/** At the effort `max`: a line for each reading that betters the last. */
function watchReadings(job: Job<CrackFlags>, options: CrackOptions): (best: Reading) => void {
  const started = Date.now();
  let shown: string | undefined;
  return (best) => {
    if (job.flags.quiet || best.steps.length === 0 || best.text === shown) return;
    shown = best.text;
    const seconds = Math.round((Date.now() - started) / 1000);
    tell([`after ${seconds} s, a guess: ${guessOf(catalogueFor(options), best, SHOWN_LENGTH)}`], 'dim');
  };
}

/**
 * Ctrl-C ends a search that is under way with the best reading so far. Before that it simply ends the program. At the effort
 * `max` that is the usual way to stop, so the result is then given in full, and says that it was cancelled.
 */
async function judgeWatched(job: Job<CrackFlags>, options: CrackOptions): Promise<Judgement> {
  const { input, progress, flags } = job;
  const signal = { aborted: false };
  const abort = (): unknown => Object.assign(signal, { aborted: true });
  const show = watchReadings(job, options);
  let listening = false;
  const onProgress: CrackOptions['onProgress'] = ({ fraction, cipher, best, round }) => {
    if (!listening) process.once('SIGINT', abort);
    listening = true;
    const describe = (): string => `${cipher}: ${preview(best.text, 60)}`;
    if (round === undefined) return progress.search(fraction, describe);
    show(best);
    progress.endless(round, describe);
  };
  try {
    const judgement = await judge(input, { ...options, signal, onProgress, threads: threadsInAll(flags.jobs) ?? 0 });
    // Let a signal that came during the last step arrive while it can still be heard.
    await nextTurn();
    if (!signal.aborted) return judgement;
    const { result } = judgement;
    const isEndless = options.effort === 'max';
    if (isEndless && (flags.output ?? '-') === '-')
      return { ...judgement, result: { ...result, stopped: 'cancelled' } };
    // A file is written whole or not at all, and hours of work must not go with it.
    const length = isEndless ? KEPT_LENGTH : undefined;
    tell([`interrupted; the best guess so far: ${guessOf(catalogueFor(options), result, length)}`], 'yellow');
    throw new Interrupted();
  } finally {
    process.off('SIGINT', abort);
  }
}

function writeJson(job: Job, { result, excerpt, plaintext }: Judgement, evidence: Evidence | undefined): Promise<void> {
  if (!excerpt) return job.writeJson({ ...result, evidence });
  const alternatives = result.alternatives.map((reading) => ({ ...reading, excerpt }));
  return job.writeJson({ ...result, text: asString(plaintext()), alternatives, evidence });
}

/** A short key that the files share is reported as each file shows it, where the file is long enough for that. */
async function judgeBeside(job: Job<CrackFlags>, options: CrackOptions, shared?: SharedReading): Promise<Judgement> {
  const alone = shared?.isLongKey ? undefined : await judgeWatched(job, options);
  return alone && (alone.result.status === 'solved' || !shared) ? alone : (shared as SharedReading).judgement;
}

async function crackText(job: Job<CrackFlags>, options: CrackOptions, shared?: SharedReading): Promise<Outcome> {
  const { flags, write } = job;
  const judgement = await judgeBeside(job, options, shared);
  const catalogue = catalogueFor(options);
  const { result, judged } = judgement;
  const explain = flags.explain ? (await import('../../search/explain.js')).explain : undefined;
  const evidence = explain?.(judged, result, options);
  const isInterrupted = result.stopped === 'cancelled';
  const withheld = result.status === 'unsolved' && !isInterrupted && !flags.json && flags.top === undefined;

  if (flags.json) await writeJson(job, judgement, evidence);
  else if (flags.top !== undefined) await write(rankedTable(catalogue, result));
  else if (!withheld) await job.writeAll(judgement.plaintext(flags.spaced));
  await write('');

  job.say([summaryOf(catalogue, result)], result.status === 'solved' ? 'green' : 'yellow');
  const text = typeof judged === 'string' && !judgement.excerpt ? judged : undefined;
  const hasLines = typeof judged === 'string' && /[\r\n]/.test(judged.trim());
  const details =
    flags.top === undefined ? detailsOf(catalogue, result, { hasLines, flags, origin: job.origin, text }) : [];
  for (const line of details) job.say([`  ${line}`], 'dim');
  if (evidence && !flags.json) await writerTo(screenOrPipe(), PLAIN_UTF8)(drawEvidence(catalogue, evidence, result));
  if (isInterrupted) throw new Interrupted();
  if (withheld) return 'withheld';
  return result.status === 'solved' ? 'cracked' : 'uncracked';
}

export async function run(files: string[], flags: CrackFlags): Promise<void> {
  if (flags.each && flags.batchBy !== undefined) {
    throw new CodebreakerError('--each gives every row its own key, and --batch-by every batch; give one of them');
  }
  const options = await optionsOf(flags);
  if (flags.each) checkEnds(flags);
  if (flags.each) return (await import('../crack-each.js')).runEach(files, flags, options);
  const mayBeInDepth = files.length > 1 && (flags.encoding ?? flags.column ?? flags.batchBy) === undefined;
  const inDepth = mayBeInDepth ? await readFilesInDepth(files, options) : undefined;
  const onText = (job: Job<CrackFlags>): Promise<Outcome> =>
    crackText(job, options, inDepth?.get(job.fields?.file as string));
  return runSession(files, flags, onText, async (job, table) =>
    (await import('../crack-table.js')).crackTable(job, table, options),
  );
}
