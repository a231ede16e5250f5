// What is said about texts that cannot be read. `npm run eval -- CORPORA --part honesty` measures it in bulk.
import { expect, test } from 'vitest';
import { declaration } from '../../test/prose.js';
import { crack, decode, encode } from '../index.js';

const PROSE = declaration('en')
  .replace(/[^a-z]/gi, '')
  .slice(0, 300)
  .toUpperCase();
const PNG = Uint8Array.from({ length: 300 }, (_, i) => '\x89PNG\r\n\x1a\n'.charCodeAt(i) || (i * i * 37 + 11) % 256);

test.each([
  ['12 4 7 33 18 2 45 9', {}, /numbers from 2 to 45/],
  ['%'.repeat(300), {}, /only the sign %/],
  [
    '23 15 31 31 34 52 34 42 31 14',
    { cipher: ['caesar', 'ascii', 'decimal', 'reverse', 'url'] },
    /pairs of the digits 1 to 5/,
  ],
  ['S2hvb3IgenJ1b2csIHBiIGlsaGxxZw==', { cipher: 'caesar' }, /that layer was not among those named/],
  [encode('xqzvkjwpfhbnmrtlcdgs', { cipher: 'base64' }), { cipher: ['base64', 'caesar'] }, /decodes as base64/],
  ['xqzvk jwpfh bnmrt lcdgs', { cipher: 'caesar', language: 'en' }, /Only English is loaded/],
])('%j is unsolved, with a lead', (text, options, lead) => {
  expect(crack(text, options)).toMatchObject({
    status: 'unsolved',
    diagnosis: { looksLike: expect.stringMatching(lead) },
  });
});

test('half of a route reads backwards, which is no reversal', () => {
  const result = crack(encode(PROSE, { cipher: 'route', key: '25,rows-zigzag-right,rows' }), {
    cipher: ['reverse', 'caesar'],
  });
  expect(result.status).not.toBe('solved');
});

test('a reading that follows the pins is the user’s own, not noise', () => {
  expect(crack('XQZVK JWPFH', { pins: { X: 'z', Q: 'q', Z: 'x' }, language: 'en' })).toMatchObject({
    status: 'ambiguous',
    text: expect.stringMatching(/^ZQX/),
    diagnosis: { looksLike: expect.stringMatching(/your pins/) },
  });
});

test('a file under layers is named, and its steps give its bytes', () => {
  const coded = encode(PNG, [{ cipher: 'base64' }, { cipher: 'hex' }]);
  const { status, diagnosis } = crack(coded);
  expect([status, diagnosis.file.type]).toEqual(['unsolved', 'a PNG image']);
  expect(decode(coded, diagnosis.file.steps)).toEqual(PNG);
});

test('a chain of 32 layers is followed to its end', () => {
  const steps = Array.from({ length: 32 }, () => ({ cipher: 'base64' }));
  expect(crack(encode('the key is under the mat', steps), { timeout: 0 })).toMatchObject({ status: 'solved', steps });
});

test.each([
  ['numbers', (i) => `${i} xqzvk jwpfh bnmrt qgklw`],
  ['times', (i) => `12:${10 + (i % 50)}:0${i % 7} wqpx hzmtra bkvoe`],
])('a phrase of junk is no likelier to be solved for being repeated after %s', (_, lineOf) => {
  const text = Array.from({ length: 200 }, (_, i) => lineOf(i)).join('\n');
  for (const coded of [text, btoa(text)]) {
    const { status, steps, confidence } = crack(coded, { timeout: 0 });
    expect(status).not.toBe('solved');
    expect(steps.some(({ key }) => key !== undefined) ? confidence : 0).toBeLessThan(0.5);
  }
});

test('a phrase that is repeated under a key that runs on is read', () => {
  const text = Array.from({ length: 40 }, (_, i) => `${i} the boats are coming home`).join('\n');
  const coded = encode(text, { cipher: 'vigenere', key: 'HARBOURSIDE' });
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text });
});

test('hex is read across gaps that split its bytes, if it has enough to say', () => {
  const text = 'the key is under the mat';
  const coded = encode(text, { cipher: 'hex' }).replace(/(.{7})(.{4})/g, '$1 $2 ');
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text });
});

test.each(['dash', 'dot'])('%j by itself is not taken for Morse', (text) => {
  expect(crack(text, { timeout: 0 }).cipher).toBe('caesar');
});

test('words of one length are not called plain text, since they may cover a message that was not found', () => {
  const cover = 'TRIED ANGLE ALLEY TRUNK FLAGS YOUTH POLAR HOUSE WATER TABLE LIGHT GREEN SMALL PLANT RIVER STONE';
  expect(crack(cover, { timeout: 0 }).status).not.toBe('solved');
});
