import { catalogueFor } from '../../ciphers/plugins/index.js';
import { CodebreakerError } from '../../errors.js';
import { type Judgement, judge } from '../../node/jobs/crack.js';
import { readFilesInDepth, type SharedReading } from '../../node/jobs/in-depth.js';
import { PLAIN_UTF8, writerTo } from '../../node/output/output.js';
import { threadsInAll } from '../../node/search-threads.js';
import { nextTurn } from '../../search/turn.js';
import type { CrackOptions, Evidence } from '../../search/types.js';
import { type CrackFlags, optionsOf } from '../crack-options.js';
import { drawEvidence } from '../evidence.js';
import { Interrupted } from '../exit.js';
import type { Job } from '../job.js';
import { asString } from '../json.js';
import { type Outcome, runSession, screenOrPipe } from '../session.js';
import { preview, tell } from '../terminal.js';
import { detailsOf, guessOf, rankedTable, summaryOf } from '../verdict.js';

/** Ctrl-C ends a search that is under way with the best reading so far. Before that it simply ends the program. */
async function judgeWatched({ input, progress, flags }: Job<CrackFlags>, options: CrackOptions): Promise<Judgement> {
  const signal = { aborted: false };
  const abort = (): unknown => Object.assign(signal, { aborted: true });
  let listening = false;
  const onProgress: CrackOptions['onProgress'] = ({ fraction, cipher, best }) => {
    if (!listening) process.once('SIGINT', abort);
    listening = true;
    progress.search(fraction, () => `${cipher}: ${preview(best.text, 60)}`);
  };
  try {
    const judgement = await judge(input, { ...options, signal, onProgress, threads: threadsInAll(flags.jobs) });
    // Let a signal that came during the last step arrive while it can still be heard.
    await nextTurn();
    if (!signal.aborted) return judgement;
    tell([`interrupted; the best guess so far: ${guessOf(catalogueFor(options), judgement.result)}`], 'yellow');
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
  const withheld = result.status === 'unsolved' && !flags.json && flags.top === undefined;

  if (flags.json) await writeJson(job, judgement, evidence);
  else if (flags.top !== undefined) await write(rankedTable(catalogue, result));
  else if (!withheld) await job.writeAll(judgement.plaintext(flags.spaced));
  await write('');

  job.say([summaryOf(catalogue, result)], result.status === 'solved' ? 'green' : 'yellow');
  const hasLines = typeof judged === 'string' && /[\r\n]/.test(judged.trim());
  const details =
    flags.top === undefined
      ? detailsOf(catalogue, result, {
          hasLines,
          input: typeof judged === 'string' ? judged : undefined,
          spaced: flags.spaced,
          plugin: flags.plugin,
        })
      : [];
  for (const line of details) job.say([`  ${line}`], 'dim');
  if (evidence && !flags.json) await writerTo(screenOrPipe(), PLAIN_UTF8)(drawEvidence(catalogue, evidence, result));
  if (withheld) return 'withheld';
  return result.status === 'solved' ? 'cracked' : 'uncracked';
}

export async function run(files: string[], flags: CrackFlags): Promise<void> {
  if (flags.each && flags.batchBy !== undefined) {
    throw new CodebreakerError('--each gives every row its own key, and --batch-by every batch; give one of them');
  }
  const options = await optionsOf(flags);
  if (flags.each) return (await import('../crack-each.js')).runEach(files, flags, options);
  const mayBeInDepth = files.length > 1 && (flags.encoding ?? flags.column ?? flags.batchBy) === undefined;
  const inDepth = mayBeInDepth ? await readFilesInDepth(files, options) : undefined;
  const onText = (job: Job<CrackFlags>): Promise<Outcome> =>
    crackText(job, options, inDepth?.get(job.fields?.file as string));
  return runSession(files, flags, onText, async (job, table) =>
    (await import('../crack-table.js')).crackTable(job, table, options),
  );
}
