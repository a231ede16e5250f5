import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainOrthos, plainRotate } from '../../test/plain.js';
import { anyShift, everyPlace, scanInChunks, utf8, wellFormedText } from '../../test/texts.js';
import { CodebreakerError } from '../errors.js';
import { orthos } from './orthos.js';
import { OrthosScan } from './orthos-scan.js';

test('the example', () => {
  expect(orthos(['qspdffe x/ pqfsbujpo', 'Psuipt jt HP!'])).toEqual({
    shift: 1,
    message: ['proceed w/ operation', 'Orthos is GO!'],
  });
});

test.each([
  ["ORTHOS's oPeRaTiOn", 6],
  ['operation-orthos’s', 6],
  ['Cooperation Orthos', null],
  ['Operation Orthos2', null],
  ['Operation Orthosé', null],
])('whole words, in any case and order: %s', (text, shift) => {
  expect(orthos([plainRotate(text, 6)]).shift).toBe(shift);
});

test('a word alone under another shift is a decoy, and the smallest full shift wins', () => {
  const decoys = [plainRotate('Operation', 1), plainRotate('Orthos', 2)];
  expect(orthos(decoys)).toEqual({ shift: null, message: decoys });
  expect(orthos([...decoys, plainRotate('Operation Orthos', 9), plainRotate('Orthos operation', 4)]).shift).toBe(4);
  expect(orthos([])).toEqual({ shift: null, message: [] });
});

test('the words of a large batch may be far apart', () => {
  const batch = ['Rshudwlrq', ...Array(9000).fill('Qrwklqj’v khuh'), 'x '.repeat(30000), 'Ruwkrv'];
  expect(orthos(batch)).toEqual({ shift: 3, message: batch.map((message) => plainRotate(message, 23)) });
});

test.each([
  [() => orthos('text'), 'batch must be an array of strings'],
  [() => orthos([1]), 'batch[0] must be a string'],
  [() => orthos([], ['word']), 'options must be an object'],
  [() => orthos([], { words: 'word' }), 'words must be an array or a Set of strings'],
  [() => orthos([], { words: [] }), 'words must be at least one word'],
  [() => orthos([], { words: ['a', 'two words'] }), 'words[1] must be a single word'],
  [() => orthos([], { words: [''] }), 'words[0] must be a single word'],
  [() => orthos([], { words: ["dogs'"] }), 'words[0] must be a single word'],
])('a wrong argument is named: %#', (call, message) => {
  expect(call).toThrow(CodebreakerError);
  expect(call).toThrow(message);
});

test('any words are found as the plain twin finds them, whole or in chunks', () => {
  const WORDS = ['do', 'It', 'ab', 'bc', "don't", "'s", 'Noël', 'e\u0301t', '09', 'abcdefghmnopqrstuvwx'];
  const part = fc.tuple(
    fc.oneof(
      wellFormedText,
      fc.subarray(WORDS).map((words) => words.join(' ')),
    ),
    anyShift,
  );
  const batches = fc.array(
    part.map((each) => plainRotate(...each)),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(batches, fc.subarray(WORDS, { minLength: 1, maxLength: 3 }), (batch, words) => {
      const expected = plainOrthos(batch, words);
      expect(orthos(batch, { words })).toEqual(expected);
      const bytes = utf8(batch.join('\n'));
      expect(scanInChunks(new OrthosScan(new Set(words)), bytes, everyPlace(bytes))).toBe(expected.shift);
    }),
    { numRuns: 300 },
  );
});
