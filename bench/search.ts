// Long searches. A command is timed from its start to its exit.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { crackAsync, encode } from 'codebreaker';
import { english } from './english.js';
import { type Row, race } from './measure.js';
import { shell } from './processes.js';
import { FIRST_RELEASE, releasedCommand } from './released.js';
import { unreadableTexts } from './unreadable.js';

const ROUNDS = { rounds: 3, turnMs: 0 };

/** The result as JSON. Status 1 only says that the text was not solved. */
function cracked(command: string, options: string, text: string): string {
  return shell(`(${command} --json --timeout 0 ${options} -t ${text}) || [ $? = 1 ]`);
}

function beside(text: string, ours: string, command: string, theirs: string): Pick<Row, 'ours' | 'theirs'> {
  return race(
    () => cracked('codebreaker', ours, text),
    () => cracked(command, theirs, text),
    ROUNDS,
  );
}

/** The same on every run: Park and Miller's generator. */
function randomLetters(length: number): string {
  let state = 1;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCharCode(65 + (state % 26));
  }).join('');
}

/** Too short for the square to come out early, and with no keyword that a dictionary could give. */
function playfair(length: number): string {
  const letters = english().replace(/[^a-z]/gi, '');
  return encode(letters.slice(0, length).toUpperCase(), { cipher: 'playfair', key: 'QWZRTYUKOPASDFGHILMXCVBNE' });
}

/** With two workers that are running already, and a calling thread that only hands out the work. */
async function warmThreadsRow(name: string, text: string): Promise<Row> {
  const best = { ours: Number.POSITIVE_INFINITY, theirs: Number.POSITIVE_INFINITY };
  const timed = async (side: keyof typeof best, threads: number): Promise<unknown> => {
    const start = performance.now();
    const result = await crackAsync(text, { threads, timeout: 0 });
    best[side] = Math.min(best[side], performance.now() - start);
    return result;
  };
  for (let round = 0; round <= ROUNDS.rounds; round++)
    deepStrictEqual(await timed('ours', 2), await timed('theirs', 0));
  return { work: `\`crackAsync\` with \`threads: 2\`, warm, ${name}`, beside: 'no workers', ...best };
}

export async function* threadsRows(): AsyncGenerator<Row> {
  const text = playfair(100);
  // A thread's start costs the same however long the search is, so the gain grows with the effort.
  for (const effort of ['', '--effort 4 ']) {
    const [one, two] = [`${effort}--jobs 1`, `${effort}--jobs 2`];
    strictEqual(cracked('codebreaker', two, text), cracked('codebreaker', one, text));
    const work = `\`codebreaker crack ${two}\`, a Playfair of 100 letters`;
    yield { work, beside: '`--jobs 1`', ...beside(text, two, 'codebreaker', one) };
  }
  yield await warmThreadsRow('a Playfair of 100 letters', text);
  // The first of these uses all of its allowance. The second is given up in a tenth of the time.
  const unreadable = unreadableTexts(300);
  for (const name of ['shuffled prose', 'random letters'])
    yield await warmThreadsRow(
      `300 characters of ${name}`,
      unreadable.find(({ kind }) => kind === name)?.text as string,
    );
}

export function* unsolvedRows(): Generator<Row> {
  for (const length of [30, 1000, 10_000]) {
    const text = randomLetters(length);
    ok(JSON.parse(cracked('codebreaker', '', text)).status === 'unsolved');
    const work = `\`codebreaker crack\`, ${length.toLocaleString('en')} random letters`;
    if (text.length < 40)
      yield { work, beside: `\`${FIRST_RELEASE}\``, ...beside(text, '', releasedCommand(FIRST_RELEASE), '') };
    yield { work, beside: '`--jobs 1`', ...beside(text, '', 'codebreaker', '--jobs 1') };
  }
}
