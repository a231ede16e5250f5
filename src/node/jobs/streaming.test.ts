// Each streaming job gives what the library gives for the whole text, wherever the chunks are cut.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunkSizes, inputOf, joined, trickyText } from '../../../test/streams.js';
import { builtIn } from '../../ciphers/built-in.js';
import { decode, encode } from '../../ciphers/codec.js';
import { phoenix } from '../../operations/phoenix.js';
import { Sample } from '../../search/pieces/sample.js';
import { splitLines } from '../input/lines.js';
import { inOrder } from './in-order.js';
import { BLANK, phoenixBlocks, UNCRACKED } from './phoenix.js';
import { recoded } from './recode.js';

const recode = async (text, steps, direction, sizes?) =>
  String(await joined(recoded(builtIn, inputOf(text, sizes), steps, direction)));

test.each([
  [[{ cipher: 'caesar', key: -3 }]],
  [[{ cipher: 'caesar', key: 5, alphabet: 'es' }]],
  [[{ cipher: 'caesar', key: 13, clear: 'brackets' }]],
  [[{ cipher: 'vigenere', key: 'OAK' }]],
  [[{ cipher: 'vigenere', key: 'RIVER,all' }]],
  [[{ cipher: 'beaufort', key: 'old mill,lines' }]],
  [[{ cipher: 'autokey', key: 'HERON' }]],
  [[{ cipher: 'autokey', key: 'OAK' }, { cipher: 'rot47' }, { cipher: 'vigenere', key: 'GULL' }]],
  [[{ cipher: 'railfence', key: 3 }]],
])('streams %j', (steps) =>
  fc.assert(
    fc.asyncProperty(trickyText, trickyText, chunkSizes, async (start, rest, sizes) => {
      const text = `${start}[in the clear]${rest}`;
      expect(await recode(text, steps, 'encode', sizes)).toBe(encode(text, steps));
      expect(await recode(text, steps, 'decode', sizes)).toBe(decode(text, steps));
    }),
  ),
);

test('a file comes back from a layer with its line ends', async () => {
  const steps = [{ cipher: 'base64' }];
  expect(await recode('hello\n', steps, 'encode')).toBe('aGVsbG8=\n');
  expect(await recode('aGVsbG8K\n', steps, 'decode')).toBe('hello\n');
  for (const text of ['a', 'a\n', 'a\r\n', 'a\n\n', '\na\r\n\r\n']) {
    expect(await recode(await recode(text, steps, 'encode'), steps, 'decode')).toBe(text);
  }
});

test('Phoenix decodes each line by its own shift', () =>
  fc.assert(
    fc.asyncProperty(trickyText, chunkSizes, async (text, sizes) => {
      const { lines, ends } = splitLines(text);
      const expected = phoenix(lines, { crib: 'the' });
      const shifts = [];
      let output = '';
      for await (const block of phoenixBlocks(inputOf(text, sizes).chunks(), 'the')) {
        shifts.push(...block.shifts);
        output += await joined(block.chunks);
      }
      expect(shifts).toEqual(expected.map(({ shift, message }) => shift ?? (message.trim() ? UNCRACKED : BLANK)));
      expect(output).toBe(expected.map(({ message }, at) => message + ends[at]).join(''));
    }),
    { numRuns: 300 },
  ));

test('a sample is small, and drawn evenly from the whole text', () => {
  const sample = new Sample();
  for (const word of ['aa ', 'bb ', 'cc ', 'dd ']) for (let i = 0; i < 50; i++) sample.addText(word.repeat(7001), 8000);
  expect(sample.text.length).toBeLessThanOrEqual(8100);
  const counts = ['aa', 'bb', 'cc', 'dd'].map((word) => sample.text.split(word).length);
  expect(Math.min(...counts)).toBeGreaterThan(0.7 * Math.max(...counts));
});

test('results come in order, and input is read no faster than they are taken', async () => {
  let read = 0;
  async function* items() {
    while (read < 30) yield read++;
  }
  const slowFirst = (item) => new Promise((done) => setTimeout(done, item % 3 === 0 ? 5 : 0, item));
  let taken = 0;
  for await (const result of inOrder(items(), slowFirst, () => 4)) {
    expect(result).toBe(taken++);
    expect(read - taken).toBeLessThanOrEqual(4);
  }
  expect(taken).toBe(30);
});

test('a result does not wait for input that is slow to come, and comes before a failure to read', async () => {
  let fail = (_: Error) => {};
  async function* items() {
    yield 1;
    await new Promise((_, reject) => {
      fail = reject;
    });
  }
  const results = inOrder(
    items(),
    async (item) => item,
    () => 4,
  );
  expect((await results.next()).value).toBe(1);
  const next = results.next();
  await new Promise((resume) => setImmediate(resume));
  fail(new Error('broken'));
  await expect(next).rejects.toThrow('broken');
});
