import { isBlank, splitLines } from '../../node/input/lines.js';
import { BLANK, type PhoenixBlock, phoenixBlocks, UNCRACKED } from '../../node/jobs/phoenix.js';
import { jsonOf, type Write } from '../../node/output/output.js';
import { renderRows } from '../../node/table/annotate.js';
import { isMessage, type Table } from '../../node/table/table.js';
import { textOf } from '../../node/utf8.js';
import { phoenix } from '../../operations/phoenix.js';
import type { FileFlags } from '../flags.js';
import type { Job } from '../job.js';
import { writeJsonLine, writeJsonString } from '../json.js';
import { isOnTerminal, type Outcome, runSession } from '../session.js';
import { Tally } from '../tally.js';

type Flags = FileFlags & { crib?: string };

async function writeJson({ shifts, chunks }: PhoenixBlock, job: Job, write: Write): Promise<void> {
  const resultOf = (message: unknown, at = 0): object => ({
    ...job.fields,
    shift: shifts[at] < 0 ? null : shifts[at],
    message,
  });
  if (!Array.isArray(chunks)) return writeJsonLine(write, resultOf, () => writeJsonString(write, chunks));
  const { lines } = splitLines(textOf(chunks[0]));
  await write(lines.map((message, at) => `${jsonOf(resultOf(message, at))}\n`).join(''));
}

/** Text copied from a web page may look as though it had the phrase. */
const NO_BREAK_SPACE = '\u00a0';
const NO_BREAK_WARNING = 'some spaces are no-break spaces (U+00A0), which do not match those of the phrase';

async function crackText(job: Job, write: Write, flags: Flags): Promise<Outcome> {
  const tally = new Tally(job, 'message');
  const interleaved = !flags.json && isOnTerminal(flags);
  if (interleaved) tally.showingAll();
  let hasOddSpaces = false;
  let line = 0;
  const verdict = (shift: number): string =>
    `line ${line}: ${shift < 0 ? 'not cracked: no shift gives the phrase; unchanged' : `shift ${shift}`}`;
  const count = (shift: number): void => {
    line++;
    if (shift !== BLANK) tally.add(shift >= 0, () => verdict(shift));
  };
  for await (const block of phoenixBlocks(job.input.chunks(), flags.crib)) {
    const { shifts, chunks } = block;
    hasOddSpaces ||= Array.isArray(chunks) && shifts.includes(UNCRACKED) && chunks[0].includes(NO_BREAK_SPACE);
    if (interleaved && Array.isArray(chunks)) {
      // On a screen each verdict belongs under its line.
      for (const [at, text] of splitLines(textOf(chunks[0])).lines.entries()) {
        await write(`${text}\n`);
        count(shifts[at]);
      }
      continue;
    }
    if (flags.json) await writeJson(block, job, write);
    else for await (const chunk of chunks) await write(chunk);
    shifts.forEach(count);
  }
  if (hasOddSpaces) job.warn(NO_BREAK_WARNING);
  return tally.finish();
}

async function crackTable(job: Job, table: Table, write: Write, { crib, json }: Flags): Promise<Outcome> {
  const tally = new Tally(job, 'row');
  let hasOddSpaces = false;
  for await (const rows of table(false)) {
    const messages = rows.filter(isMessage);
    const results = phoenix(
      messages.map(({ text }) => text),
      { crib },
    );
    for (const { shift, message } of results) if (!isBlank(message)) tally.add(shift !== null);
    hasOddSpaces ||= results.some(({ shift, message }) => shift === null && message.includes(NO_BREAK_SPACE));
    if (json) {
      await write(
        results.map((result, at) => `${jsonOf({ ...job.fields, line: messages[at].line, ...result })}\n`).join(''),
      );
    } else {
      const cells = results.map(({ shift, message }) =>
        shift === null ? [null, null, 'unsolved'] : [message, shift, 'solved'],
      );
      await write(renderRows(rows, ['plaintext', 'key', 'status'], cells));
    }
  }
  if (hasOddSpaces) job.warn(NO_BREAK_WARNING);
  return tally.finish();
}

export function run(files: string[], flags: Flags): Promise<void> {
  // A wrong crib is refused before any input is read.
  phoenix([], { crib: flags.crib });
  return runSession(files, flags, (job, write) =>
    job.table ? crackTable(job, job.table, write, flags) : crackText(job, write, flags),
  );
}
