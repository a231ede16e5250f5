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

/** Gives what the `body` makes of `text`, a Morse code of so many characters, and counts the threads that it starts. */
function onLongMorse(length, body) {
  const program = `
    import { gzipSync } from 'node:zlib';
    import { crack, crackAsync, crackEach, encode } from 'codebreaker';
    import { declaration } from './test/prose.ts';
    const prose = declaration('en').replace(/[^a-z\\s]/gi, '');
    const text = ''.padEnd(${length}, encode(prose + '\\n', { cipher: 'morse' })).replace(/\\n.*$/, '');
    let threads = 0;
    process.on('worker', () => threads++);
    const found = await (async () => { ${body} })();
    await new Promise(setImmediate);
    console.log(JSON.stringify({ ...found, threads }));`;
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

test.each([
  ['crack', 'crack(text, options)'],
  ['crackEach', "crackEach([text.replaceAll('\\n', ' / ')], options)[0]"],
])('%s, with a timeout, leaves a long pass to a thread, with the same result', (_, call) => {
  const body = `
    const [apart, here] = [600, 0].map((timeout) => ({ timeout })).map((options) => ${call});
    return { status: apart.status, isSame: JSON.stringify(apart) === JSON.stringify(here) };`;
  expect(onLongMorse(1.1e6, body)).toEqual({ status: 'solved', isSame: true, threads: 1 });
});

test.each(['crack', 'await crackAsync'])('%s moves to a thread when a short input unpacks to a long code', (call) => {
  const body = `
    const code = ''.padEnd(2e6, encode('the tide is turning\\n', { cipher: 'morse' })).replace(/\\n.*$/, '');
    const { status, steps } = ${call}(gzipSync(code).toString('base64'), { timeout: 600 });
    return { status, ciphers: steps.map(({ cipher }) => cipher) };`;
  expect(onLongMorse(0, body)).toEqual({ status: 'solved', ciphers: ['base64', 'gzip', 'morse'], threads: 1 });
});

test('a long Caesar needs no thread', () => {
  const body = "return { key: crack(encode(''.padEnd(3e6, prose), 7), { timeout: 600 }).key };";
  expect(onLongMorse(0, body)).toEqual({ key: 7, threads: 0 });
});

test('onProgress may decode a long text of its own', () => {
  const body = `
    let calls = 0;
    const onProgress = () => (calls += Number(encode(text, { cipher: 'atbash' }) === text));
    crack('UHSBRPMKQGSCTOAVNLDR', { cipher: 'substitution', onProgress, timeout: 600 });
    return { isCalled: calls > 0 };`;
  expect(onLongMorse(1.1e6, body)).toEqual({ isCalled: true, threads: 0 });
});
