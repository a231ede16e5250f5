// The command line beside other programs, each timed from its start to its exit.
import { strictEqual } from 'node:assert';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'codebreaker';
import { english, pieces } from './english.js';
import { type Row, race } from './measure.js';
import { inFolder, MAIN, shell, writeRepeated } from './processes.js';
import { FIRST_RELEASE, releasedCommand, releasedFolder } from './released.js';

const LARGE_BYTES = 2 ** 30;
const TR = 'tr H-ZA-Gh-za-g A-Za-z < large.txt';
const SINKS = { 'into a pipe': '| cat > /dev/null', 'to /dev/null': '> /dev/null' };
const CAESAR = '/usr/games/caesar';

function timed(ours: string, theirs: string, rounds: number, folder?: string): Pick<Row, 'ours' | 'theirs'> {
  return race(
    () => shell(ours, folder),
    () => shell(theirs, folder),
    { rounds, turnMs: 0 },
  );
}

/** Checks that both print the same, and then times them with their output sent where `sink` says. */
function compared(
  ours: string,
  theirs: string,
  sink: string,
  rounds: number,
  folder: string,
): Pick<Row, 'ours' | 'theirs'> {
  strictEqual(shell(`${ours} | cksum`, folder), shell(`${theirs} | cksum`, folder));
  return timed(`${ours} ${sink}`, `${theirs} ${sink}`, rounds, folder);
}

/** Rows in which one of our commands, on a large file under one Caesar shift, is run beside each of some others. */
function largeFileRows(
  command: string,
  rivals: { beside: string; line: string; where?: keyof typeof SINKS }[],
): Generator<Row> {
  return inFolder(function* (folder) {
    writeRepeated(join(folder, 'large.txt'), LARGE_BYTES, encode(english(), 7));
    // Writing the file back to the disk would otherwise compete with the commands.
    shell('sync large.txt', folder);
    for (const { beside, line, where = 'to /dev/null' } of rivals) {
      const times = compared(
        `codebreaker ${command} large.txt`,
        line,
        SINKS[where],
        line.startsWith(CAESAR) ? 3 : 5,
        folder,
      );
      yield { work: `\`codebreaker ${command}\`, 1 GB file, ${where}`, beside, ...times };
    }
  });
}

export function decodeRows(): Generator<Row> {
  const tr = { beside: '`tr`', line: TR };
  return largeFileRows('decode --shift 7', [tr, { ...tr, where: 'into a pipe' }]);
}

export function crackRows(): Generator<Row> {
  const tr = { beside: '`tr`, which is told the key', line: TR };
  const released = { beside: `\`${FIRST_RELEASE}\``, line: `${releasedCommand(FIRST_RELEASE)} crack large.txt` };
  return largeFileRows('crack', [tr, { ...tr, where: 'into a pipe' }, released]);
}

export function xiangliuRows(): Generator<Row> {
  const released = { beside: `\`${FIRST_RELEASE}\``, line: `${releasedCommand(FIRST_RELEASE)} xiangliu large.txt` };
  const caesar = { beside: '`caesar` from bsdgames', line: `${CAESAR} < large.txt` };
  if (!existsSync(CAESAR)) console.error(`Skipped one row: ${CAESAR} is missing. Install Debian's bsdgames.`);
  return largeFileRows('xiangliu', existsSync(CAESAR) ? [caesar, released] : [released]);
}

/** A short run beside Node's own start, and beside the same run of the first release. */
function* startRow(command: string, plaintext: string): Generator<Row> {
  const args = `${command} -t "${encode(plaintext, 3)}"`;
  const line = `codebreaker ${args}`;
  const work = `\`${line}\``;
  strictEqual(shell(line), `${plaintext}\n`);
  yield { work, beside: '`node -e 0`', ...timed(line, `exec "${process.execPath}" -e 0`, 20), isDifference: true };
  yield { work, beside: `\`${FIRST_RELEASE}\``, ...timed(line, `exec ${releasedCommand(FIRST_RELEASE)} ${args}`, 20) };
}

export function* startRows(): Generator<Row> {
  yield* startRow('decode --shift 3', 'Hello');
  yield* startRow('xiangliu', 'The key is in the shed');
  yield* startRow('crack', 'The key is in the shed');
  // Five letters leave several languages in the running, and each has to be loaded.
  yield* startRow('crack', 'Hello');
  const importing = `exec "${process.execPath}" --input-type=module -e 'import "codebreaker"'`;
  const from = (folder: string): string => `cd "${folder}" && ${importing}`;
  const times = timed(from(join(MAIN, '../../..')), from(releasedFolder(FIRST_RELEASE)), 20);
  yield { work: 'importing the library', beside: `\`${FIRST_RELEASE}\``, ...times };
}

function jobsRows(options: string, input: string, lines: string[], bytes: number): Generator<Row> {
  // Status 1 only says that some line was not solved.
  const withJobs = (jobs: number): string =>
    `{ (codebreaker --each${options} --quiet --jobs ${jobs} lines.txt) || [ $? = 1 ]; }`;
  return inFolder(function* (folder) {
    writeRepeated(join(folder, 'lines.txt'), bytes, `${lines.join('\n')}\n`);
    shell('sync lines.txt', folder);
    yield {
      work: `\`codebreaker crack --each${options} --jobs 2\`, ${input}`,
      beside: '`--jobs 1`',
      ...compared(withJobs(2), withJobs(1), '> /dev/null', 3, folder),
    };
  });
}

function proseLines(): string[] {
  return pieces(english(), 76, 20_000)
    .filter((line) => /^[A-Za-z ,.]+$/.test(line))
    .map((line) => line.trim());
}

export function caesarJobsRows(): Generator<Row> {
  const lines = proseLines().map((line, at) => encode(line, at));
  return jobsRows(' --cipher caesar', '400 MB of Caesar lines', lines, 400e6);
}

export function vigenereJobsRows(): Generator<Row> {
  const keyword = (at: number): string => encode('lantern'.slice(at % 4), at);
  const lines = proseLines()
    .slice(0, 400)
    .map((line, at) => encode(line, { cipher: 'vigenere', key: keyword(at) }));
  return jobsRows('', '400 Vigenère lines', lines, 1);
}
