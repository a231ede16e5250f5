import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainCount, plainMatches, plainRotate, plainXiangliu } from '../../test/plain.js';
import { anyShift, anyText, everyPlace, scanInChunks, utf8, wordlistFor } from '../../test/texts.js';
import { CodebreakerError } from '../errors.js';
import { bncWordlist } from './bnc.js';
import { prepareWordlist } from './wordlist.js';
import { xiangliu } from './xiangliu.js';
import { explainXiangliu } from './xiangliu-explain.js';
import { XiangliuScan } from './xiangliu-scan.js';

test.each([
  [['Vomftt qvstvfe, pqfo op eppst.', 'Ffmt dbo ljmm, opu pomz xpvoe.'], [1], 79, 12, 51],
  [['Oa oqvvq\'u cnycau dggp: "Ctu itcvkc ctvku".'], [2], 73, 8, 37],
  [['If I go'], [0, 1, 7, 10], 100, 3, 5],
  [['Lw'], [3, 8], 100, 2, 2],
  [['Xyzzy qwrtp'], [0], 0, 0, 10],
  [[' ', '\u0301'], [0], 0, 0, 0],
  [[], [0], 0, 0, 0],
])('%j', (batch, shift, certitude, matched, total) => {
  const message = shift.map((each) => batch.map((text) => plainRotate(text, 26 - each)));
  expect(xiangliu(batch)).toEqual({ shift, message, certitude });
  const bytes = utf8(batch.join('\n'));
  expect(scanInChunks(new XiangliuScan(), bytes, everyPlace(bytes))).toEqual({ shift, certitude, matched, total });
});

test.each([
  ["don't", 5],
  ['don’t', 5],
  ["it's", 4],
  ["can't", 3],
  ["won't", 3],
  ["I'm", 1],
  ["we've", 2],
  ["they're", 4],
  ["shouldn't've", 9],
  ["dogs'", 0],
  ['cannot', 0],
  ["O'Shea", 0],
  ['Noël', 0],
  ['Aïda', 0],
  ['Ai\u0308da', 0],
  ['a1', 0],
  ['well-to-do', 8],
  ['well_to_do', 8],
  ["'the'", 3],
  ['THE', 3],
  ["motto's", 2],
  ["x 's", 2],
  ["'a'", 1],
])('%s matches %i characters', (text, matched) => {
  expect(explainXiangliu([plainRotate(text, 9)], 9).matched).toBe(matched);
});

test.each([
  [27, 100, 90],
  [3, 20, 50],
  [3, 10, 100],
  [1, 5000, 1],
])('%i of %i is certitude %i', (matched, total, certitude) => {
  expect(xiangliu(['a '.repeat(matched) + '.'.repeat(total - matched)]).certitude).toBe(certitude);
});

test('shifts tie after rounding', () => {
  expect(xiangliu([`the the ${plainRotate('the', 5)} ${'.'.repeat(5000)}`], ['the']).shift).toEqual([0, 5]);
});

test('a batch is cracked and explained as the plain twin does it', () => {
  const cases = fc
    .array(anyText, { maxLength: 6 })
    .chain((batch) => fc.tuple(fc.constant(batch), wordlistFor(batch.join(' '))));
  fc.assert(
    fc.property(cases, anyShift, ([plaintext, wordlist], shift) => {
      const batch = plaintext.map((message) => plainRotate(message, shift));
      expect(xiangliu(batch, wordlist)).toEqual(plainXiangliu(batch, wordlist));
      const { matches, matched } = explainXiangliu(batch, shift - 26, wordlist);
      const found = matches.map((spans, i) => spans.map(({ start, end }) => plaintext[i].slice(start, end)));
      expect(found.map((words) => words.map((word) => word.length))).toEqual(
        plaintext.map((message) => plainMatches(message, wordlist).map((word) => word.length)),
      );
      expect(plainCount(found.flat().join(' '))).toBe(matched);
    }),
    { numRuns: 300 },
  );
});

test('a batch of many windows', () => {
  const batch = [...Array(3000).fill('Lw lv khuh.'), 'Vkh’v qrw 😀 '.repeat(4000), '', 'Qrw'];
  expect(xiangliu(batch)).toEqual(plainXiangliu(batch, bncWordlist));
});

test('the explanation says where the matches are', () => {
  const { matches } = explainXiangliu(['😀 Epo’u hp', 'hp'], 1);
  expect(matches.map((spans) => spans.map(({ start, end }) => `${start}-${end}`))).toEqual([['3-5', '5-8'], []]);
});

describe('word lists', () => {
  test('the default has 100 entries, 94 of them distinct, and cannot be changed', () => {
    expect([bncWordlist.length, new Set(bncWordlist).size, Object.isFrozen(bncWordlist)]).toEqual([100, 94, true]);
  });

  test('a word on the list matches whole, and otherwise loses every ending', () => {
    expect(explainXiangliu(["can't"], 0, ['CAN’T', "n't"]).matched).toBe(5);
    expect(explainXiangliu(["shouldn't've"], 0, ["shouldn't", "'ve"]).matched).toBe(3);
  });

  test('a changed array or Set is read again, and a prepared list stays as it was', () => {
    const array = ['zebra'];
    const set = new Set(array);
    const lists = [array, set, prepareWordlist(array)];
    expect(lists.map((list) => xiangliu(['afcsb'], list).certitude)).toEqual([100, 100, 100]);
    array[0] = 'horse';
    set.clear();
    set.add('horse');
    expect(lists.map((list) => xiangliu(['afcsb'], list).certitude)).toEqual([0, 0, 100]);
  });

  test('an entry that is no word matches nothing', () => {
    expect(xiangliu(['ice cream', 'a'], ['ice cream', 'ice\ncream', '', 'a.']).certitude).toBe(0);
  });
});

test.each([
  [() => xiangliu('text'), 'batch must be an array of strings'],
  [() => xiangliu(['a', undefined]), 'batch[1] must be a string'],
  [() => xiangliu([], 'the'), 'wordlist must be an array or a Set of strings'],
  [() => xiangliu([], null), 'wordlist must be an array or a Set of strings'],
  [() => prepareWordlist(['a', 1]), 'wordlist[1] must be a string'],
  [() => prepareWordlist(['a'.repeat(1025)]), 'wordlist[0] must be at most 1024 characters'],
  [() => prepareWordlist(new Array(5_000_001)), 'the limit is 5000000'],
  [() => explainXiangliu([], 1.5), 'shift must be an integer'],
])('a wrong argument is named: %#', (call, message) => {
  expect(call).toThrow(CodebreakerError);
  expect(call).toThrow(message);
});
