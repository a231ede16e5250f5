import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { encode } from '../../ciphers/codec.js';
import { readPack } from '../../model/format.js';
import { threadsInAll } from '../../node/search-threads.js';
import { crack, crackAsync } from '../crack.js';
import { Remote } from './remote.js';
import { serveSearches } from './serve.js';

const lettersOf = (code, count) =>
  declaration(code)
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .slice(500, 500 + count);
const PLAYFAIR = { cipher: 'playfair', key: 'QWZRTYUKOPASDFGHILMXCVBNE' };
const HARD = encode(lettersOf('en', 170), PLAYFAIR);
const TEXTS = [HARD, encode(lettersOf('en', 120), { cipher: 'vigenere', key: 'qzvkrtw' }), 'QZKVJ XWPLM RTYBN GHDFC'];
const NEVER = { timeout: 0 };

/** A worker on this very thread, with what it was told and what it answered. `hears` can make it deaf. */
async function worker(hears = (_order) => true) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const orders = [];
  const outcomes = [];
  serveSearches({
    postMessage(message) {
      if (message.codebreaker.id) outcomes.push(message.codebreaker.outcome);
      port2.postMessage(message);
    },
    addEventListener: (type, listener) =>
      port2.addEventListener(type, (event) => {
        orders.push(event.data.codebreaker);
        if (hears(event.data.codebreaker)) listener(event);
      }),
  });
  await expect.poll(() => Remote.at(port1).isReady).toBe(true);
  return { port: port1, orders, outcomes, count: (action) => orders.filter((order) => order.action === action).length };
}

const threadsOf = (workers, sharesWork = false) => ({
  start: () => workers.map(({ port }) => port),
  sharesWork,
  startAfter: 0,
});

const alone = TEXTS.map((text) => crack(text, NEVER));

test.each([
  [1, false],
  [2, true],
  [3, false],
])('%i workers give the answer of none (the caller shares the work: %s)', async (count, sharesWork) => {
  const workers = await Promise.all(Array.from({ length: count }, () => worker()));
  const options = { ...NEVER, threads: threadsOf(workers, sharesWork) };
  expect(await Promise.all(TEXTS.map((text) => crackAsync(text, options)))).toEqual(alone);
  expect(alone.map(({ status }) => status)).toEqual(['solved', 'solved', 'unsolved']);
  expect(workers.flatMap(({ outcomes }) => outcomes).length).toBeGreaterThan(0);
  expect(workers.flatMap(({ outcomes }) => outcomes)).not.toContain(undefined);
});

test("a caller's pack and the text are each sent once", async () => {
  const models = [readPack(readFileSync(new URL('../../../models/de.model', import.meta.url)))];
  const text = encode(lettersOf('de', 180), PLAYFAIR);
  const options = { ...NEVER, models };
  const only = await worker();
  expect(await crackAsync(text, { ...options, threads: threadsOf([only]) })).toEqual(crack(text, options));
  expect(only.outcomes.filter(Boolean).length).toBeGreaterThan(0);
  // The search may also send what it has decoded, such as the text reversed.
  const kept = only.orders.filter(({ action }) => action === 'keep').map(({ value }) => value);
  expect([only.count('load'), kept[0], kept]).toEqual([1, text, [...new Set(kept)]]);
});

test('a short search starts no workers', async () => {
  const start = () => expect.unreachable();
  expect((await crackAsync('Wkh nhb lv lq wkh vkhg', { threads: { start } })).text).toBe('The key is in the shed');
});

test("the command's workers are started only for a search that can repay them", async () => {
  const startsFor = async (text) => {
    let starts = 0;
    const start = () => {
      starts++;
      return [];
    };
    const { status } = await crackAsync(text, { ...NEVER, threads: { ...threadsInAll(2), start } });
    return [status, starts];
  };
  expect(await startsFor('PUCLHHNTTFBHFRVXHOJXATWPPWEQXD')).toEqual(['unsolved', 0]);
  expect((await startsFor(encode(lettersOf('en', 100), PLAYFAIR)))[1]).toBe(1);
});

test('a worker that never starts, or dies, changes nothing', async () => {
  const absent = { port: { postMessage() {}, addEventListener() {} } };
  let isDead = false;
  const dying = await worker(({ action }) => {
    isDead ||= action === 'run';
    return !isDead;
  });
  expect(await crackAsync(HARD, { ...NEVER, threads: threadsOf([absent, dying]) })).toEqual(alone[0]);
  expect(isDead).toBe(true);
});

test('a signal ends a search that is waiting, and its jobs are called off', async () => {
  const controller = new AbortController();
  const stuck = await worker(({ action }) => action !== 'run' || controller.abort());
  const result = await crackAsync(HARD, { ...NEVER, signal: controller.signal, threads: threadsOf([stuck]) });
  expect(result.stopped).toBe('cancelled');
  await expect.poll(() => stuck.count('forget')).toBe(stuck.count('run') + stuck.count('keep'));
});

test.each([-1, 1.5, '2', null, {}, 1000])('threads: %j is refused', (threads) =>
  expect(crackAsync('Khoor', { threads })).rejects.toThrow('threads must be'),
);
