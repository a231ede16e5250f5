import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statusLine } from './progress.js';
import { oneLine, visible } from './terminal.js';

test('control characters are spelt out', () => {
  expect(visible('\x1b[2J\x07a\tb\r\nc\rd\x9b\u202e\udce9\n')).toBe(
    '\\x1b[2J\\x07a\tb\r\nc\\x0d\nd\\u009b\\u202e\\xe9\n',
  );
  expect(oneLine('a\r\n\x1b')).toBe('a\\x0d\\x0a\\x1b');
});

test('JSON on a terminal still holds the same text', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
      expect(JSON.parse(visible(JSON.stringify(`${text}\x85\u2066`)))).toBe(`${text}\x85\u2066`);
    }),
  ));

test('progress gives the share, the rate and the time left', () => {
  expect(statusLine(500e6, 2e9, 4)).toBe('▕█████               ▏ 25%  125 MB/s  12 s left');
  expect(statusLine(30, 1000, 10, 'batches')).toMatch(/ 3% {2}3 batches\/s {2}5 min left$/);
  expect(statusLine(2500, undefined, 2)).toBe('2.5 kB  1.3 kB/s');
});
