import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../codec.js';
import { readTable } from './symbol-table.js';
import { decodeScanned, decodeSignBySign, symbols } from './symbols.js';

const KEY = 'h=12 i=05 b=33 o=40';
const read = (text, key, cipher = 'symbols') => decode(text, { cipher, key });

test.each([
  ['12 05 / 33 40 33', 'hi bob'],
  ['12 05   33 40 33', 'hi bob'],
  ['12-05 33-40-33', 'hi bob'],
  ['12,05, 33,40,33', 'hi bob'],
  ['12, 05 | 33, 40, 33\n', 'hi bob\n'],
  ['1205 334033', 'hi bob'],
  ['12053 34033', 'hibob'],
  ['1 2 0 5 3 3 4 0 3 3', 'hibob'],
  ['120\r\n5334033', 'hibob'],
  ['\ufeff12 05 , / 33 40 33 !', 'hi, bob!'],
  ['12 05 7 33 40 33', 'hi[7]bob'],
  ['Part one\n12 05 33 40 33', 'Part one\nhibob'],
])('%j is read as %j', (text, expected) => expect(read(text, KEY)).toBe(expected));

test('a key can be typed in several forms', () => {
  const numbers = Array.from({ length: 26 }, (_, i) => 26 - i);
  for (const key of ['H=19 I=18', 'h=19,i=18', 'h=19, i=18', numbers.join(' '), numbers.join(), numbers.join(', ')])
    expect(read('19 18', key)).toBe('hi');
  expect(read(',=', 'h=, i==')).toBe('hi');
  expect(read(',;=', 'h=,,; i==', 'homophonic')).toBe('hhi');
});

test('a symbol can be the space or a null, and the space can be a symbol', () => {
  expect(read('†‡#/ 2#0\n2', 'h=† i=‡ b=2 o=0 space=/ null=#')).toBe('hi bob');
  expect(read('q tzwz', 'h=q i=space space=t b=z o=w')).toBe('hi bob');
});

test('an emoji is one symbol, however many code points it has and whether or not it is marked as one', () => {
  expect(read('❤️👍🏽 🇩🇪👨‍👩‍👧🇩🇪❤', 'h=❤ i=👍🏽 b=🇩🇪 o=👨‍👩‍👧')).toBe('hi bobh');
});

test('capitals stay where the symbols have them, unless they are symbols of their own', () => {
  expect(encode('Hi Bob', { cipher: 'symbols', key: 'h=ж i=я b=д o=ю' })).toBe('Жя Дюд');
  expect(read('Жя Дюд', 'h=ж i=я b=д o=ю')).toBe('Hi Bob');
  expect(read('Жж', 'h=Ж i=ж')).toBe('hi');
});

test('words come back under any key', () => {
  const repertoires = [[...'0123456789†‡¶§,;=?/+*()[]<>@#$%&'], Array.from({ length: 40 }, (_, i) => String(3 * i))];
  const keys = fc
    .constantFrom(...repertoires)
    .chain((symbols) => fc.shuffledSubarray(symbols, { minLength: 30, maxLength: 30 }))
    .chain((symbols) =>
      fc
        .subarray(['space', 'null', 'e', 'e'])
        .map((more) =>
          [...'abcdefghijklmnopqrstuvwxyz', ...more].map((plain, i) => `${plain}=${symbols[i]}`).join(' '),
        ),
    );
  fc.assert(
    fc.property(keys, fc.stringMatching(/^[a-z]{3,9}( [a-z]{2,9}){0,6}$/), (key, text) => {
      expect(read(encode(text, { cipher: 'homophonic', key }), key, 'homophonic')).toBe(text);
    }),
    { seed: 1 },
  );
});

test('mistakes are named', () => {
  expect(() => read('1', 'a=1 b=1')).toThrow('has 1 for both a and b');
  expect(() => read('1', 'a=1,2')).toThrow('use homophonic');
  for (const key of ['', 'abc', 'a=', 7]) expect(() => read('1', key)).toThrow('the key of symbols must be');
  expect(() => encode('hi 5', { cipher: 'symbols', key: KEY })).toThrow('no symbol for 5');
});

test('a text that is decoded sign by sign comes out as it does when it is cut into symbols', () => {
  const table = readTable('a=† b=‡ c=x d=§ e=é null=#', symbols.name);
  const pieces = fc.constantFrom('†‡', 'x§X', '#é', ...'†‡ ,/\n\u00ad\ufe0f\u0301\u200de😀');
  let fastCases = 0;
  fc.assert(
    fc.property(fc.array(pieces), (some) => {
      const fast = decodeSignBySign(some.join(''), table);
      if (fast === undefined) return;
      fastCases++;
      expect(fast).toBe(decodeScanned(some.join(''), table));
    }),
    { numRuns: 1000 },
  );
  expect(fastCases).toBeGreaterThan(200);
});
