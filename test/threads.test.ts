// Real worker threads, in the built package. src/search/threads has the tests of how work is shared.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** It counts the threads that answered a job, and has to end by itself although they are still there. */
const PROGRAM = `
  import { crackAsync } from 'codebreaker';
  const answering = new Set();
  process.on('worker', (worker) =>
    worker.on('message', ({ codebreaker }) => codebreaker.outcome && answering.add(worker)).unref());
  const text = 'UHSBRPMKQGSCTOAVNLDRBKEQMPSHWGAUCNRTKBLDEMQSVOPHGAWNCUTRKDLB';
  const results = [];
  for (const threads of [1, 2, 3, 0]) results.push(await crackAsync(text, { cipher: 'substitution', timeout: 0, threads }));
  console.log(JSON.stringify({ results, answering: answering.size }));
`;

test('any number of threads gives the same result, and lets the process end', () => {
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', PROGRAM], { timeout: 100_000 });
  const { results, answering } = JSON.parse(String(output));
  for (const result of results) expect(result).toEqual(results.at(-1));
  expect(answering).toBeGreaterThan(0);
});

/** Runs `crackAsync` on a Morse code of so many characters, and prints what the `body` gives. */
function onLongMorse(length, body) {
  const program = `
    import { crack, crackAsync, encode } from 'codebreaker';
    import { declaration } from './test/prose.ts';
    const prose = declaration('en').replace(/[^a-z\\s]/gi, '');
    const text = ''.padEnd(${length}, encode(prose + '\\n', { cipher: 'morse' })).replace(/\\n.*$/, '');
    let threads = 0;
    process.on('worker', () => threads++);
    console.log(JSON.stringify({ ...(await (async () => { ${body} })()), threads }));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', program];
  return JSON.parse(String(execFileSync(process.execPath, args, { timeout: 100_000 })));
}

test('a text of over a million characters is searched on a thread of its own, with the same result', () => {
  const body = `
    const [apart, here] = [await crackAsync(text.split('\\n'), { timeout: 0 }), crack(text.split('\\n'), { timeout: 0 })];
    return { status: apart.status, isSame: JSON.stringify(apart) === JSON.stringify(here) };`;
  expect(onLongMorse(1.1e6, body)).toEqual({ status: 'solved', isSame: true, threads: 1 });
});

test.each([
  ['cancelled', '{ timeout: 0, signal: AbortSignal.timeout(50) }'],
  ['timeout', '{ timeout: 0.05 }'],
])('such a search reports that it was stopped: %s', (stopped, options) => {
  const body = `
    const { status, stopped, text: reading } = await crackAsync(text, ${options});
    return { status, stopped, isUnchanged: reading === text };`;
  expect(onLongMorse(16e6, body)).toEqual({ status: 'unsolved', stopped, isUnchanged: true, threads: 1 });
});
