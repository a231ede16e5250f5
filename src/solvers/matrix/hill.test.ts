import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainModel } from '../../../test/plain-model.js';
import { declaration } from '../../../test/prose.js';
import { encode } from '../../ciphers/codec.js';
import { mapBlocks } from '../../ciphers/matrix/hill.js';
import { isInvertible } from '../../ciphers/matrix/modular.js';
import { judgeFor } from '../../languages/judges.js';
import { builtInPacks } from '../../node/packs.js';
import { gcd } from '../../numbers.js';
import { crack } from '../../search/crack.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { Blocks } from './rows.js';

const [english] = judgeFor([builtInPacks[0]]).languages;
const plain = plainModel(builtInPacks[0]);
const alphabet = resolveAlphabet();
const LETTERS = [...Array(26).keys()];
const CONSTANT_COST = 38;
const ciphertexts = fc.uint16Array({ minLength: 12, maxLength: 12, max: 25 });
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test('the best rows are those that trying every row and constant gives', () => {
  const letterCosts = LETTERS.map((letter) => plain.joined([letter + 1], 2, []));
  const unigrams = english.kernel.bytes.subarray(english.gramTables({ isJoined: true }) + 1).slice(0, 26);
  expect([...unigrams]).toEqual(letterCosts);
  fc.assert(
    fc.property(ciphertexts, (letters) => {
      const costs = LETTERS.flatMap((a) => LETTERS.filter((b) => gcd(gcd(a, b), 26) === 1).map((b) => [a, b])).flatMap(
        ([a, b]) =>
          LETTERS.map((constant) => {
            let cost = constant === 0 ? 0 : CONSTANT_COST;
            for (let i = 0; i < letters.length; i += 2)
              cost += letterCosts[(a * letters[i] + b * letters[i + 1] + constant) % 26];
            return cost;
          }),
      );
      const rows = new Blocks(letters, 2, english, alphabet).bestRows(50);
      expect(rows.map(({ cost }) => cost)).toEqual(ascending(costs).slice(0, 50));
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('rows are arranged as trying every pair of them would', () => {
  fc.assert(
    fc.property(ciphertexts, (letters) => {
      const costOf = (map) => {
        const symbols = Array.from(mapBlocks(letters, map, 26), (letter) => letter + 1);
        let cost = CONSTANT_COST * map.constant.filter((entry) => entry !== 0).length;
        for (let i = 0; i < symbols.length; i += 2) cost += plain.joined(symbols.slice(i, i + 2), 2, []);
        return cost;
      };
      const blocks = new Blocks(letters, 2, english, alphabet);
      const rows = blocks.bestRows(20);
      const maps = rows
        .flatMap((a) => rows.map((b) => ({ matrix: [a.entries, b.entries], constant: [a.constant, b.constant] })))
        .filter(({ matrix }) => isInvertible(matrix, 26));
      expect(blocks.arrange(rows, 10).map(costOf)).toEqual(ascending(maps.map(costOf)).slice(0, 10));
    }),
    { seed: 1, numRuns: 10 },
  );
});

const cracked = (text, step, options = {}) =>
  crack(encode(text, { cipher: 'hill', ...step }), {
    cipher: ['hill', 'affine'],
    language: 'en',
    timeout: 0,
    ...options,
  });
const start = (code, letters) => new RegExp(`^(?:\\P{L}*\\p{L}){${letters}}`, 'u').exec(declaration(code))[0];

test.each([
  ['3,3,2,5', 60],
  ['3,3,2,5+7,20', 60],
  ['6,24,1,13,16,10,20,17,15+1,2,3', 150],
  ['1,2,3,4,0,5,7,9,2,4,7,1,6,0,3,2', 400],
])('the key %s is found, with spaces and punctuation in place', (key, letters) => {
  const text = start('en', letters);
  expect(cracked(text, { key })).toMatchObject({ status: 'solved', text, key });
});

test('another alphabet', () => {
  const [text, key] = [start('ru', 120), '5,3,7,20+1,2'];
  expect(cracked(text, { key, alphabet: 'ru' }, { language: 'ru' })).toMatchObject({ text, key });
});

test('a keyword reads a text that is too short for any other key', () => {
  const text = 'attack at dawn on the east bridge';
  expect(cracked(text, { key: 'beautiful' })).toMatchObject({ status: 'solved', text, keyword: 'BEAUTIFUL' });
});

test('so does a crib, even one whose blocks all start with A', () => {
  const text = 'attackatdawnontheeastgateofthecastle';
  expect(cracked(text, { key: 'GYBNQKURP' }, { crib: 'attack at dawn' }).text).toBe(text);
});

test('a matrix that is only an affine cipher is called that', () => {
  expect(cracked(start('en', 60), { key: '5,0,0,5+8,8' })).toMatchObject({ cipher: 'affine', key: '5,8' });
});
