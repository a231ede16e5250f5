// The command line beside other programs, each timed from its start to its exit.
import { strictEqual } from 'node:assert';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'codebreaker';
import { english, pieces } from './english.js';
import { type Row, race } from './measure.js';
import { inFolder, shell, writeRepeated } from './processes.js';

const LARGE_BYTES = 256 * 2 ** 20;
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

function* largeFileRows(folder: string): Generator<Row> {
  writeRepeated(join(folder, 'large.txt'), LARGE_BYTES, encode(english(), 7));
  const sinks = { 'into a pipe': '| cat > /dev/null', 'to /dev/null': '> /dev/null' };
  for (const [where, sink] of Object.entries(sinks)) {
    yield {
      work: `\`codebreaker decode\`, 256 MB file, ${where}`,
      beside: '`tr`',
      ...compared('codebreaker decode --shift 7 large.txt', 'tr H-ZA-Gh-za-g A-Za-z < large.txt', sink, 7, folder),
      target: { speedup: 1 },
    };
  }
  if (!existsSync(CAESAR))
    return void console.error(`Skipped one row: ${CAESAR} is missing. Install Debian's bsdgames.`);
  yield {
    work: '`codebreaker xiangliu`, 256 MB file',
    beside: '`caesar` from bsdgames',
    ...compared('codebreaker xiangliu large.txt', `${CAESAR} < large.txt`, '> /dev/null', 2, folder),
    target: { speedup: 1 },
  };
}

function startRow(command: string, plaintext: string, extraMs: number): Row {
  const line = `codebreaker ${command} -t "${encode(plaintext, 3)}"`;
  strictEqual(shell(line), `${plaintext}\n`);
  return {
    work: `\`${line}\``,
    beside: '`node -e 0`',
    ...timed(line, `exec "${process.execPath}" -e 0`, 20),
    target: { extraMs },
  };
}

function* jobsRows(folder: string): Generator<Row> {
  const prose = pieces(english(), 76, 20_000).filter((line) => /^[A-Za-z ,.]+$/.test(line));
  const shifted = prose.map((line, at) => `${encode(line.trim(), at)}\n`);
  writeRepeated(join(folder, 'caesar.txt'), 400e6, shifted.join(''));
  const keyword = (at: number): string => encode('lantern'.slice(at % 4), at);
  const mixed = prose
    .slice(0, 400)
    .map((line, at) => `${encode(line.trim(), { cipher: 'vigenere', key: keyword(at) })}\n`);
  writeRepeated(join(folder, 'vigenere.txt'), 1, mixed.join(''));
  for (const [options, file, input] of [
    ['', 'vigenere.txt', '400 Vigenère lines'],
    [' --cipher caesar', 'caesar.txt', '400 MB of Caesar lines'],
  ]) {
    // Status 1 only says that some line was not solved.
    const withJobs = (jobs: number): string =>
      `{ (codebreaker --each${options} --quiet --jobs ${jobs} ${file}) || [ $? = 1 ]; }`;
    yield {
      work: `\`codebreaker crack --each${options} --jobs 2\`, ${input}`,
      beside: '`--jobs 1`',
      ...compared(withJobs(2), withJobs(1), '> /dev/null', 3, folder),
      target: { speedup: 1.6 },
    };
  }
}

export function* rows(): Generator<Row> {
  yield* inFolder(largeFileRows);
  yield startRow('xiangliu', 'The key is in the shed', 50);
  yield startRow('crack', 'The key is in the shed', 150);
  // Five letters leave several languages in the running, and each has to be loaded.
  yield startRow('crack', 'Hello', 150);
  yield* inFolder(jobsRows);
}
