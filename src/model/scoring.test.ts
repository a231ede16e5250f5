import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainModel } from '../../test/plain-model.js';
import { declaration } from '../../test/prose.js';
import { decode } from '../ciphers/codec.js';
import { builtInPacks } from '../node/packs.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { languageOf } from './language.js';
import { clearShifts } from './line-screen.js';
import { respace } from './respace.js';
import { Screen } from './screen.js';
import { JOINED, stylesOf, WORDS } from './style.js';

const packs = builtInPacks.filter(({ code }) => ['en', 'sv'].includes(code));
const [english] = packs.map(languageOf);
const plain = packs.map(plainModel);
const screen = new Screen(packs.map(languageOf), [0, 3]);

const words = declaration('en')
  .toLowerCase()
  .match(/[a-z]+/g);
const piece = fc.oneof(
  fc.nat(words.length - 4).map((start) => words.slice(start, start + 3).join(' ')),
  fc.constantFrom(...words),
  fc.stringMatching(/^[a-z]{1,9}$/),
  fc.constant(' '),
);
const text = fc
  .array(piece, { minLength: 1, maxLength: 6 })
  .map((pieces) => `a ${pieces.join('')}`.replace(/ +/g, ' ').trim());
const style = fc.constantFrom(WORDS, JOINED);

function plainTrigrams(lane, reading, { isJoined }) {
  const model = plain[lane];
  const cost = isJoined
    ? model.joined(model.symbolsOf(reading.replaceAll(' ', '')), 3)
    : model.spaced(model.symbolsOf(`${reading} `), 3);
  return cost / 8 + 3 * lane;
}

test('the lattice finds the cheapest of all ways to cut a text into words', () => {
  fc.assert(
    fc.property(text, style, (each, how) => {
      expect(8 * english.wordsBits(each, how)).toBe(plain[0].wordsCost(each, how.joinCost));
    }),
    { numRuns: 300 },
  );
});

test('the dense quadgram tables equal backing off row by row', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(31), { maxLength: 40 }), text, style, (noise, each, how) => {
      const symbols = [...plain[0].symbolsOf(each), ...noise];
      const quadgrams = english.kernel.run.tableOf(english.gramTables(how), 4);
      english.kernel.text.set(symbols);
      expect(english.kernel.run.gramsCost(quadgrams, symbols.length)).toBe(
        plain[0][how.isJoined ? 'joined' : 'spaced'](symbols),
      );
    }),
  );
});

test('the screen equals decoding under each key and scoring in each language', () => {
  fc.assert(
    fc.property(text, style, (each, how) => {
      // 9 undoes 3, modulo 26.
      for (const { multiplier, shift, bits } of screen.tryKeys(each, how, resolveAlphabet(), [1, 9])) {
        const reading = decode(each, { cipher: 'affine', key: `${multiplier === 1 ? 1 : 3},${shift}` });
        expect(bits).toBe(how.bits + Math.min(plainTrigrams(0, reading, how), plainTrigrams(1, reading, how)));
      }
    }),
    { numRuns: 30 },
  );
});

test('lines screened together get the costs that each has alone', () => {
  const line = fc.tuple(text, fc.constantFrom('', ' — ', ' 12 ', '茶', '\n', '😀'), text, fc.boolean());
  let clear = 0;
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (parts) => {
      const lines = parts.map(([a, mark, b, isJoined]) => (isJoined ? (a + b).replaceAll(' ', '') : a + mark + b));
      for (const [i, found] of clearShifts(screen, lines, 10).entries()) {
        if (/[茶\n😀]/u.test(lines[i])) expect(found).toBeUndefined();
        if (found === undefined) continue;
        const reading = decode(lines[i], found.shift).replace(/[^a-z]+/g, ' ');
        const [first, second] = [0, 1].map((lane) => plainTrigrams(lane, reading, found.style));
        expect([found.bits, found.lead]).toEqual([Math.min(first, second), Math.abs(first - second)]);
        expect(found.letters).toBe(reading.replaceAll(' ', '').length);
        clear++;
      }
    }),
  );
  expect(clear).toBeGreaterThan(50);
});

test('more lines than fit the kernel at once keep their order', () => {
  const lines = Array.from({ length: 3000 }, (_, i) =>
    decode(`everyone has the right to ${'life and liberty '.repeat(1 + (i % 9))}`, -i),
  );
  expect(clearShifts(screen, lines, 30).map(({ shift }) => shift)).toEqual(lines.map((_, i) => i % 26));
});

test.each([
  ['MEETM EATTH EOLDM ILL', 'MEET ME AT THE OLD MILL'],
  ['Hello,myfriend.Comehome', 'Hello, my friend. Come home'],
  ['thecafe\u0301isclosedtoday', 'the cafe\u0301 is closed today'],
])('%s gets its spaces back', (joined, spaced) => {
  expect(respace(joined, english, stylesOf(joined)[0])).toBe(spaced);
});

test('a text longer than the kernel takes is respaced without a seam', () => {
  const sentence = 'everyone has the right to freedom of thought ';
  expect(respace(sentence.replaceAll(' ', '').repeat(300), english, JOINED)).toBe(sentence.repeat(300).trim());
});
