// Text that repeats itself packs into fewer bits than our models give it, and must not lose to the packed bytes as noise.
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { declaration } from '../../test/prose.js';
import { crack, encode } from '../index.js';

const PATIENT = { timeout: 0 };
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const TEXTS = {
  'a short log': times(20, (i) => `2024-03-01 12:${10 + i}:00 INFO worker ${i % 7} is waiting for a job`).join('\n'),
  'a long log': times(300, (i) => `2024-03-01 12:${10 + (i % 50)}:00 INFO worker ${i % 7} is waiting for a job`).join(
    '\n',
  ),
  'a song': times(98, (i) => `${99 - i} green bottles standing on the wall, and one of them must fall.`).join('\n'),
  JSON: JSON.stringify(
    times(100, (id) => ({ id, name: `user${id}`, active: true, role: 'member' })),
    null,
    2,
  ),
  'one page many times': declaration('en').slice(0, 2000).repeat(10),
};
const packed = (text) => gzipSync(text).toString('base64');

describe.each(Object.entries(TEXTS))('%s', (_, text) => {
  test.each([
    ['base64 over gzip', packed(text)],
    ['hex over zlib', deflateSync(text).toString('hex')],
    ['gzip, as bytes', gzipSync(text)],
  ])('is read under %s', (_, coded) => expect(crack(coded, PATIENT)).toMatchObject({ status: 'solved', text }));

  test('is read under a title', () => {
    const result = crack(`Here is the message that you asked for:\n\n${packed(text)}`, PATIENT);
    expect(result).toMatchObject({ status: 'solved', text: `Here is the message that you asked for:\n\n${text}` });
  });
});

test.each([13, { cipher: 'vigenere', key: 'LANTERN' }, { cipher: 'reverse' }])(
  '%j is read inside the packing',
  (how) => {
    const text = TEXTS['a song'];
    expect(crack(packed(encode(text, how)), PATIENT)).toMatchObject({ status: 'solved', text });
  },
);

test('bytes that unpack to junk are unsolved', () => {
  expect(crack(gzipSync('xqzvk jwpfh bnmrt qgklw vvzxq pwjkf zzqhx'), PATIENT).status).toBe('unsolved');
});

test('junk that packs well is not solved', () => {
  const junk = times(200, (i) => `${i} xqzvk jwpfh bnmrt qgklw`).join('\n');
  expect(crack(packed(junk), PATIENT).status).not.toBe('solved');
});
