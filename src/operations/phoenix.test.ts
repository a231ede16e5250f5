import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainDecode, plainPhoenix, plainRotate, SHIFTS, textOf } from '../../test/plain.js';
import { anyBytes, anyShift, anyText, everyPlace, scanInChunks, utf8, wellFormedText } from '../../test/texts.js';
import { CodebreakerError } from '../errors.js';
import { WINDOW } from '../kernel/core.js';
import { phoenix } from './phoenix.js';
import { PhoenixScan } from './phoenix-scan.js';

const PHRASE = 'Operation Phoenix';

test('the example', () => {
  expect(phoenix('Dbodfm Pqfsbujpo Qipfojy jnnfejbufmz & ftdbqf.')).toEqual({
    shift: 1,
    message: 'Cancel Operation Phoenix immediately & escape.',
  });
});

test('each message has its own shift, and one without the phrase comes back unchanged', () => {
  const messages = [...SHIFTS.map((shift) => plainRotate(PHRASE, shift)), 'Pqfsbujpo qipfojy', ''];
  expect(phoenix(messages)).toEqual([
    ...SHIFTS.map((shift) => ({ shift, message: PHRASE })),
    { shift: null, message: 'Pqfsbujpo qipfojy' },
    { shift: null, message: '' },
  ]);
  expect(phoenix([])).toEqual([]);
});

test('the phrase that starts first wins', () => {
  expect(phoenix(`${plainRotate(PHRASE, 20)} ${plainRotate(PHRASE, 2)}`).shift).toBe(20);
});

test('an accented last letter is another letter', () => {
  expect(phoenix([`${PHRASE}\u0301`, 'Pqfsbujpo Qipfojy\u0301']).map(({ shift }) => shift)).toEqual([null, null]);
});

test('a phrase does not run from one message into the next', () => {
  expect(phoenix(['b', 'c', 'b\nc'], { crib: 'a\nb' }).map(({ shift }) => shift)).toEqual([null, null, 1]);
});

test.each([
  [() => phoenix(5), 'message must be a string or an array of strings, not 5'],
  [() => phoenix(['a', null]), 'messages[1] must be a string, not null'],
  [() => phoenix('a', 'crib'), 'options must be an object'],
  [() => phoenix('a', { crib: null }), 'crib must be a string'],
  [() => phoenix([], { crib: '12 é e\u0301' }), 'crib must be a phrase with a letter from A to Z'],
  [() => phoenix('a', { crib: 'a'.repeat(4097) }), 'crib must be at most 4096 characters'],
])('a wrong argument is named: %#', (call, message) => {
  expect(call).toThrow(CodebreakerError);
  expect(call).toThrow(message);
});

const cribFrom = (text) =>
  fc
    .tuple(text, fc.integer({ min: 1, max: 40 }))
    .map(([each, length]) => [...each].slice(0, length).join(''))
    .filter((crib) => /[A-Za-z](?![\u0300-\u036f])/.test(crib));

/** Text with the crib, or nearly the crib, in it under several shifts. */
const around = (crib, text) => {
  const near = fc.nat(crib.length - 1).map((at) => `${crib.slice(0, at)}q${crib.slice(at + 1)}`);
  const part = fc.tuple(fc.oneof(text, fc.constantFrom(crib, `${crib}\u0301`), near), anyShift);
  return fc.array(part, { maxLength: 4 }).map((parts) => parts.map((each) => plainRotate(...each)).join(''));
};

test('any crib is found as its plain twin finds it', () => {
  const cases = cribFrom(anyText).chain((crib) => fc.tuple(fc.constant(crib), fc.array(around(crib, anyText))));
  fc.assert(
    fc.property(cases, ([crib, messages]) => {
      expect(phoenix(messages, { crib })).toEqual(messages.map((message) => plainPhoenix(message, crib)));
    }),
    { numRuns: 600 },
  );
});

test.each(['.', '茶'])('the phrase at every place round the vector and the window, after %s', (filler) => {
  const places = Array.from({ length: 70 }, (_, i) => [i, WINDOW - i]).flat();
  const messages = places.flatMap((place) =>
    ['', '\u0301'].map((mark) => filler + '.'.repeat(place) + plainRotate(PHRASE, 11) + mark),
  );
  const shifts = places.flatMap(() => [11, null]);
  const decoded = messages.map((message, i) => plainDecode(message, shifts[i] ?? 0));
  expect(phoenix(messages)).toEqual(shifts.map((shift, i) => ({ shift, message: decoded[i] })));
  const bytes = utf8(messages.join('\r\n'));
  expect([...new PhoenixScan().decodeLines(bytes)]).toEqual(shifts.map((shift) => shift ?? -1));
  expect(Buffer.from(bytes).toString() === decoded.join('\r\n')).toBe(true);
});

test.each(['a', 'ab茶'])('a long crib in text that nearly matches it everywhere: %s', (unit) => {
  const crib = `${unit.repeat(50)}z${unit.repeat(3)}`;
  const message = plainRotate(unit.repeat(500) + crib + unit, 8);
  expect(phoenix([message, unit.repeat(500), message], { crib }).map(({ shift }) => shift)).toEqual([8, null, 8]);
});

test('the longest crib', () => {
  const crib = `${'茶'.repeat(4095)}a`;
  const message = `${'茶'.repeat(WINDOW + 100)}d`;
  expect(phoenix(message, { crib }).shift).toBe(3);
  expect(scanInChunks(new PhoenixScan(crib), utf8(message), [])).toBe(3);
});

test('more messages than a window holds', () => {
  const messages = Array.from({ length: 80000 }, (_, i) => (i < 70000 ? '' : plainRotate('a é', i % 26)));
  const shifts = messages.map((message, i) => (message ? i % 26 : null));
  expect(phoenix(messages, { crib: 'a' }).map(({ shift }) => shift)).toEqual(shifts);
});

describe('PhoenixScan', () => {
  const cases = cribFrom(wellFormedText).chain((crib) =>
    fc.tuple(
      fc.constant(crib),
      fc.array(fc.oneof(anyBytes, around(crib, wellFormedText).map(utf8)), { maxLength: 3 }).map(Buffer.concat),
    ),
  );

  test('decodes lines as the plain twin does', () => {
    fc.assert(
      fc.property(cases, ([crib, input]) => {
        const lines = [...textOf(input).matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].filter(([whole]) => whole !== '');
        const expected = lines.map(([, line]) => plainPhoenix(line, crib));
        const bytes = Uint8Array.from(input);
        expect([...new PhoenixScan(crib).decodeLines(bytes)]).toEqual(expected.map(({ shift }) => shift ?? -1));
        expect(textOf(bytes)).toBe(expected.map(({ message }, i) => message + lines[i][2]).join(''));
      }),
      { numRuns: 400 },
    );
  });

  test('finds the same shift wherever one message is cut', () => {
    fc.assert(
      fc.property(cases, ([crib, bytes]) => {
        const { shift } = plainPhoenix(textOf(bytes), crib);
        const scan = new PhoenixScan(crib);
        const ways = [everyPlace(bytes), ...everyPlace(bytes).map((place) => [place])];
        return ways.every((cuts) => scanInChunks(scan, bytes, cuts) === shift);
      }),
      { numRuns: 200 },
    );
  });
});
