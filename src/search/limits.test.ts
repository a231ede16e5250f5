// Values at the far end of what is taken. The time and memory that they take are in `npm run bench:limits`.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { declaration } from '../../test/prose.js';
import { crack, crackAsync, decode, encode, stripPunctuation } from '../index.js';
import { Clock } from './clock.js';
import { settingsOf } from './options.js';
import { resultOf } from './result.js';
import { Search } from './search.js';

const sentences = declaration('en').match(/[^.\n]+\./g);

/** Sentences in no order, since a text that only repeats itself is judged by one round. */
function prose(length) {
  const picks = fc.sample(fc.nat(sentences.length - 1), { numRuns: Math.ceil(length / 50), seed: 1, unbiased: true });
  const text = picks.map((pick) => sentences[pick].trim()).join(' ');
  return text.slice(0, text.lastIndexOf('.', length) + 1);
}

function randomLetters(length) {
  let state = 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return 97 + (state % 26);
  };
  return Buffer.from(Uint8Array.from({ length }, next)).toString();
}

const layers = (cipher, count) => Array(count).fill({ cipher });
const PATIENT = { timeout: 0 };

describe('one run of millions of characters', () => {
  test('of random letters is unsolved', () => expect(crack(randomLetters(6e6), PATIENT).status).toBe('unsolved'));

  test('of hex over XOR is read', () => {
    const text = prose(3e6);
    const result = crack(encode(text, [{ cipher: 'hex' }, { cipher: 'xor', key: 'lantern' }]), PATIENT);
    expect([result.status, result.text === text]).toEqual(['solved', true]);
  });

  test('of more layers than a chain may have names the limit', () => {
    const { status, diagnosis } = crack(encode('Meet me at the old mill tonight', layers('base64', 41)), PATIENT);
    expect([status, diagnosis.looksLike]).toEqual(['ambiguous', expect.stringContaining('40 steps')]);
  });

  // A pattern that repeats a group, or counts its repeats, keeps a place on the stack for each.
  test.each([
    ['baudot', () => decode('00011'.repeat(1.3e6), { cipher: 'baudot' }).length, 1.3e6],
    ['wordreverse', () => decode('я'.repeat(9e6), { cipher: 'wordreverse', key: 'letters' }).length, 9e6],
    ['adfgx', () => decode(`AD${'…'.repeat(9e6)}`, { cipher: 'adfgx', key: 'A/AB' }), 'B'],
    ['morse', () => decode(`.-${'\n'.repeat(9e6)}`, { cipher: 'morse' }).trim(), 'A'],
    ['symbols', () => decode(`†x${'\u0301'.repeat(9e6)}`, { cipher: 'symbols', key: 'a=† b=‡' }).length, 9e6 + 2],
    ['stripPunctuation', () => stripPunctuation(`a${' '.repeat(9e6)}b`), 'a b'],
  ])('does not overflow the stack in %s', (_, work, expected) => expect(work()).toBe(expected));

  test('is spelt out as one word', () => {
    expect(encode('ab'.repeat(1500), { cipher: 'polybius' })).toBe('11 12 '.repeat(1500).trimEnd());
    expect(() => encode('я'.repeat(9e6), { cipher: 'polybius' })).toThrow('has no "я"');
  });
});

describe('a vast text', () => {
  test.each([
    [{ cipher: 'columnar', key: 'ZEBRAS' }, 1e6],
    [{ cipher: 'columnar', key: 'LIGHTHOUSEKEEPER' }, 2e5],
    [{ cipher: 'columnar', key: 'ZEBRAS,letters' }, 2e5],
    [{ cipher: 'route', key: '7' }, 2e5],
    [{ cipher: 'railfence', key: '5,2' }, 2e5],
    [{ cipher: 'block', key: 'HARBOUR' }, 2e5],
    [{ cipher: 'amsco', key: '41325' }, 2e5],
    [
      [
        { cipher: 'caesar', key: 5 },
        { cipher: 'columnar', key: 'ZEBRAS' },
      ],
      5e6,
    ],
  ])('under %j is read to the letter', (how, length) => {
    const text = prose(length);
    const result = crack(encode(text, how), PATIENT);
    expect([result.status, result.text === text]).toEqual(['solved', true]);
  });

  // The runs of such a plaintext read well in any order, and only a few letters at each joint tell which is right.
  test.each([2e5, 2.1e5, 2.2e5])('of %i characters in runs is not called solved in the wrong order', (length) => {
    const text = prose(length);
    const result = crack(encode(text, { cipher: 'columnar', key: 'ZEBRAS,inverse' }), PATIENT);
    expect(result.key).toMatch(/inverse$/);
    expect(result.text === text || result.status === 'ambiguous').toBe(true);
  });

  test('under Playfair is read', () => {
    const step = { cipher: 'playfair', key: 'MONARCHY' };
    const coded = encode(prose(1e7), step);
    const result = crack(coded, PATIENT);
    expect([result.status, result.text === decode(coded, step)]).toEqual(['solved', true]);
  });

  test('has runners-up that are no contenders only where they are asked for', () => {
    const coded = encode(prose(1.1e6), 7);
    const counts = [undefined, 5].map((top) => crack(coded, { ...PATIENT, cipher: 'caesar', top }).alternatives.length);
    expect(counts).toEqual([0, 4]);
  });

  test('that is unpacked is not decoded further unless its start shows text', () => {
    const packed = (text) => gzipSync(gzipSync(text)).toString('base64');
    const junk = packed('a'.repeat(17e6));
    expect(crack(junk, PATIENT)).toMatchObject({ status: 'unsolved', text: junk, alternatives: [] });
    const plain = 'The tide is turning, and the boats are coming home. '.repeat(250_000);
    expect(crack(packed(btoa(plain)), PATIENT).text === plain).toBe(true);
  });
});

describe('once the clock has stopped', () => {
  /** Cancels at one of a search's pauses, and counts those that follow. */
  function pausesAfter(text, cancelAt) {
    const signal = { aborted: false };
    const settings = settingsOf({ ...PATIENT, signal });
    const clock = new Clock(settings);
    const search = new Search(text, settings, clock);
    let [pauses, lateTasks] = [0, 0];
    // A task pauses many times on a long value, so tasks are counted where they are let through.
    const isWorthDoing = search.isWorthDoing.bind(search);
    search.isWorthDoing = (...task) => {
      const isTaken = isWorthDoing(...task);
      if (isTaken && clock.stopped) lateTasks++;
      return isTaken;
    };
    for (const request of search.run(4500)) {
      signal.aborted = ++pauses >= cancelAt;
      if (clock.check() && request) Array.from(request.run());
    }
    return {
      pauses: pauses - cancelAt,
      lateTasks,
      result: resultOf(search, 0),
      nodes: [...search.tree.nodes.values()],
    };
  }

  test.each([1, 10, 40])('at pause %i, no more is done on a vast text', (cancelAt) => {
    const { pauses, result } = pausesAfter(encode(prose(1.1e6), { cipher: 'columnar', key: 'ZEBRAS' }), cancelAt);
    expect([pauses >= 0 && pauses <= 1, result.alternatives]).toEqual([true, []]);
  });

  test('layers are not all taken off', () => {
    const { lateTasks, nodes } = pausesAfter(encode('Meet me at the mill', layers('base64', 20)), 1);
    expect(lateTasks).toBeGreaterThan(0);
    expect(lateTasks).toBeLessThanOrEqual(8);
    // The first layer is under way when the clock stops.
    expect(Math.max(...nodes.map(({ steps }) => steps.length - 1))).toBeLessThanOrEqual(8);
  });

  test('nor are those of a short text, where each task is one pause', () => {
    expect(pausesAfter(encode('Hi', layers('base64', 12)), 1).pauses).toBeLessThanOrEqual(8);
  });

  test('a short text under a shift and a layer is still read', () => {
    const coded = encode('Meet me at the old mill tonight', [{ cipher: 'base64' }, { cipher: 'caesar', key: 3 }]);
    expect(crack(coded, { signal: { aborted: true } })).toMatchObject({ status: 'solved', key: 3 });
  });

  test('a signal is heard among the layers of a vast text', async () => {
    const coded = encode('Meet me at the old mill tonight', layers('base64', 36));
    const controller = new AbortController();
    setImmediate(() => controller.abort());
    const { stopped, steps } = await crackAsync(coded, { ...PATIENT, signal: controller.signal });
    expect([stopped, steps.length < 36]).toEqual(['cancelled', true]);
  });
});

describe('an encoding', () => {
  test.each(
    [
      ['Hello', layers('hex', 40)],
      ['Hello', layers('binary', 9)],
      ['Hello', [...layers('base64', 70), { cipher: 'gzip' }]],
      ['Hello', [{ cipher: 'gzip' }, ...layers('hex', 40)]],
      ['a'.repeat(3e7), { cipher: 'binary' }],
    ].map(([text, how], at) => [at, text, how]),
  )('number %i would grow past the limit, and is refused', (_, text, how) => {
    const refusal = { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('256,000,000 characters') };
    expect(() => encode(Buffer.from(text), how)).toThrow(expect.objectContaining(refusal));
  });

  test('that compression keeps short is made', () => {
    const [text, how] = [randomLetters(9000).repeat(100), [...layers('hex', 9), { cipher: 'gzip' }]];
    expect(decode(encode(text, how), how) === text).toBe(true);
  });
});
