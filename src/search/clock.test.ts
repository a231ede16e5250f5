import { expect, test } from 'vitest';
import { Dice } from '../../eval/texts.js';
import { declaration } from '../../test/prose.js';
import { encode } from '../ciphers/codec.js';
import { charge, metered } from '../model/meter.js';
import { Clock } from './clock.js';
import { settingsOf } from './options.js';
import { Search } from './search.js';
import { read } from './segments/reader.js';
import { Subject } from './threads/subject.js';
import { atOnce } from './turn.js';

const settings = settingsOf({ timeout: 0 });
const dice = new Dice('clock');
const printable = (length) => Array.from({ length }, () => String.fromCharCode(dice.between(32, 126))).join('');

/** Reads a text as `crack` does, on a clock that has only so much work left for long searches. */
function readWith(workLeft, text) {
  const clock = new Clock(settings);
  while (clock.affords('slow', workLeft)) clock.work++;
  const start = clock.work;
  const reading = read(text, settings, clock, 0);
  for (;;) {
    const { done, value } = metered(clock, () => reading.next());
    if (done) return { result: value, work: clock.work - start };
    if (value) atOnce(value.run());
  }
}

test('what is metered does not depend on what was metered before', () => {
  const accounts = [0, 1e12].map((earlier) => {
    charge('words', earlier);
    const account = { work: 0 };
    metered(account, () => charge('words', 7));
    return account.work;
  });
  expect(accounts[0]).toBeGreaterThan(0);
  expect(accounts[1]).toBe(accounts[0]);
});

test.each([
  ['signs', printable(60)],
  ['words', Array.from({ length: 12 }, () => dice.letters(dice.between(2, 7))).join(' ')],
  ['letters', dice.shuffled(declaration('en').slice(500, 620).replace(/\W/g, '')).join('')],
])('a job on %s is metered alike in its search and on a thread that has cached nothing', (_, text) => {
  let total = 0;
  for (const request of new Search(text, settings, new Clock(settings)).run(300)) {
    if (!request) continue;
    const { job, outcome, run } = request;
    atOnce(run());
    expect(atOnce(new Subject(job.value).run(job, () => settings.judge)).work, job.solver).toBe(outcome.work);
    total += outcome.work;
  }
  expect(total).toBeGreaterThan(0);
});

test('the quick solvers and the segments count towards the work of a call, which ends when that is spent', () => {
  const { result, work } = readWith(100, printable(10_000));
  expect(result.status).toBe('unsolved');
  expect(work).toBeGreaterThan(100);
  expect(work).toBeLessThan(1500);
});

test('segments that are read take none of that work', () => {
  const lines = declaration('en')
    .match(/[A-Z][a-z ,]{50,150}\./g)
    .slice(0, 25);
  const { result, work } = readWith(0, lines.map((line, i) => btoa(encode(line, i + 1))).join('\n\n'));
  expect(result.text).toBe(lines.join('\n\n'));
  expect(work).toBeLessThan(600);
});
