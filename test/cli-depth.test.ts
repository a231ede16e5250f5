import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Dice } from '../eval/texts.js';
import { decode, encode } from '../src/index.js';
import { example, run, scratch } from './command.js';
import { proseIn } from './prose.js';

const dice = new Dice('files in depth');
const messagesOf = (count, letters) => Array.from({ length: count }, () => proseIn('en').run(dice, letters));

test('the verdict names the columns in doubt', () => {
  const { status, out, err } = run(['crack', example('depth.txt')]);
  expect(status).toBe(1);
  expect(out).toContain('c2 = Leave the parcel under the seat of the blue rowing boat.\n');
  expect(err).toMatch(/^ambiguous: xorpad key .*in part\n.*\n {2}columns in doubt: \d+-72\n$/);
});

test('binary files under one pad are read together, and the steps of each decode it alone', () => {
  const { file } = scratch();
  const pad = Array.from({ length: 60 }, () => dice.between(0, 255));
  const messages = messagesOf(7, 60).map((message) => message.slice(0, 60));
  const paths = messages.map((message, i) =>
    file(
      `${i}.bin`,
      Buffer.from(message).map((byte, at) => byte ^ pad[at]),
    ),
  );
  expect(run(['crack', ...paths]).out).toBe(`${messages.join('\n')}\n`);
  for (const [i, result] of run(['crack', '--json', ...paths])
    .json()
    .entries()) {
    expect(result).toMatchObject({ file: paths[i], cipher: 'xorpad', text: messages[i] });
    expect(String(Buffer.from(decode(readFileSync(paths[i]), result.steps)))).toBe(messages[i]);
  }
});

test('a file of several lines is one message', () => {
  const { file } = scratch();
  const step = { cipher: 'vigenere', key: dice.letters(70) };
  const messages = messagesOf(8, 70).map((message) => `${message.replace(/(.{30}\S*) /, '$1\r\n')}\r\n`);
  const paths = messages.map((message, i) => file(`${i}.txt`, encode(message, step)));
  expect(run(['crack', ...paths]).out).toBe(messages.join(''));
});

test('files that share a short key, and can be read alone, are', () => {
  const { file } = scratch();
  const paths = messagesOf(4, 200).map((message, i) =>
    file(`${i}.txt`, encode(message, { cipher: 'vigenere', key: 'WINTER' })),
  );
  const results = run(['crack', '--json', ...paths]).json();
  expect(results.map(({ cipher, key }) => `${cipher} ${key}`)).toEqual(paths.map(() => 'vigenere WINTER'));
});
