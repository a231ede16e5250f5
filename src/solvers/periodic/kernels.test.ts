// Each search in the kernel, beside decoding and scoring the plain way.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainModel } from '../../../test/plain-model.js';
import { declaration } from '../../../test/prose.js';
import { decode } from '../../ciphers/codec.js';
import { beaufort, gronsfeld, porta } from '../../ciphers/periodic/tables.js';
import { keyedAlphabet } from '../../keys/letters.js';
import { judgeFor } from '../../languages/judges.js';
import { JOINED, WORDS } from '../../model/style.js';
import { builtInPacks } from '../../node/packs.js';
import { range } from '../../numbers.js';
import { countingsOf, inARow, unevenness } from '../../stats/periods.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { AlphabetsSearch } from './alphabets-search.js';
import { KeyedText } from './keyed-text.js';
import { quagmireTableau, spelledOut } from './quagmire-key.js';
import { QuagmireSearch } from './quagmire-search.js';
import * as shifting from './shifting.js';
import { spell } from './spelling.js';
import { tableauxOf } from './tableaux.js';

const judge = judgeFor([builtInPacks[0]]);
const [language] = judge.languages;
const plain = plainModel(builtInPacks[0]);
const alphabet = resolveAlphabet();

const words = declaration('en')
  .toLowerCase()
  .match(/[a-z]+/g);
const proseOf = (min, max) =>
  fc
    .tuple(fc.nat(words.length - max), fc.integer({ min, max }))
    .map(([start, count]) => words.slice(start, start + count).join(' '));
const prose = proseOf(2, 10);
const unspaced = proseOf(10, 20).map((text) => text.replaceAll(' ', ''));
const keyword = fc.uniqueArray(fc.nat(25), { maxLength: 9 });
const written = (key) => Array.from(key, (value) => alphabet.letters[value]).join('');
const spacedCost = (text) => plain.spaced(plain.symbolsOf(`${text} `));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const spelt = (text, style, letters = alphabet) => spell(text, letters, style, { judge, language });
const keyed = (text, tableau, period, style = WORDS) =>
  new KeyedText(spelt(text, style, tableau.alphabet), tableau, countingsOf(text, tableau.alphabet)[0], period);

const [garden, oak] = [
  [6, 0, 17, 3, 4, 13],
  [14, 0, 10],
].map((each) => spelledOut(each, alphabet));
const all = [
  shifting.vigenereTableau(alphabet),
  tableauxOf(beaufort, alphabet)[0],
  shifting.autokeyTableau(alphabet),
  tableauxOf(gronsfeld, alphabet)[0],
  tableauxOf(porta, alphabet)[0],
  shifting.progressiveTableau(alphabet, 23),
  ...['quagmire1', 'quagmire2', 'quagmire3'].map((name) => quagmireTableau(name, [garden], alphabet)),
  quagmireTableau('quagmire4', [garden, oak], alphabet),
];

test.each(all)('a key in the kernel reads as $cipher decodes its name', (tableau) => {
  fc.assert(
    fc.property(prose, fc.uint8Array({ minLength: 1, maxLength: 7, max: tableau.values - 1 }), (ciphertext, key) => {
      for (const counted of countingsOf(ciphertext, alphabet).slice(0, tableau.countsLetters ? 1 : 2)) {
        const reading = decode(ciphertext, {
          cipher: tableau.cipher,
          key: tableau.guessOf(key, counted, language).key,
        });
        const text = new KeyedText(spelt(ciphertext, WORDS), tableau, counted, key.length);
        expect(text.gramsCost(key)).toBe(spacedCost(reading));
        expect(text.wordsCost(key)).toBe(plain.wordsCost(reading, WORDS.joinCost));
      }
    }),
    { numRuns: 10 },
  );
});

/** What the beam charges: each symbol after those before it whose key letter comes no later than its own. */
function beamCost(reading, period) {
  const symbols = plain.symbolsOf(`${reading} `);
  const slots = symbols.map((_, i) => (symbols.slice(0, i + 1).filter(Boolean).length - 1) % period);
  return sum(
    symbols.map((_, i) => {
      let from = i;
      while (from > Math.max(0, i - 3) && (symbols[from - 1] === 0 || slots[from - 1] <= slots[i])) from--;
      const costOf = (end) => plain.spaced(symbols.slice(from, end), 4, []);
      return costOf(i + 1) - costOf(i);
    }),
  );
}

test('a beam keeps the cheapest extensions at each letter', () => {
  fc.assert(
    fc.property(proseOf(4, 6), fc.integer({ min: 1, max: 3 }), (ciphertext, period) => {
      const costOf = (key) => beamCost(decode(ciphertext, { cipher: 'gronsfeld', key }), period);
      const expected = range(0, 10 ** period - 1).map((number) => costOf(String(number).padStart(period, '0')));
      const keys = keyed(ciphertext, all[3], period).beamSearch(ciphertext.length + 1, 100, 100);
      expect(keys.map((key) => costOf(key.join('')))).toEqual(expected.sort((a, b) => a - b).slice(0, 100));
    }),
    { numRuns: 6 },
  );
});

test('a beam takes more than 63 letters in the alphabet, and in the key', () => {
  const wide = resolveAlphabet(`${alphabet.letters}${alphabet.letters.toUpperCase()}àáâãäåçèéêëìíîïñòóôõö`);
  const key = Uint8Array.from({ length: 70 }, (_, i) => (i * i + 3 * i) % wide.size);
  const text = words.slice(0, 400).join(' ');
  const step = {
    cipher: 'beaufort',
    key: Array.from(key, (value) => wide.letters[value]).join(''),
    alphabet: wide.name,
  };
  const search = keyed(decode(text, step), tableauxOf(beaufort, wide)[0], key.length);
  // A capital costs what its small letter does, so the key is not the only one that reads the text.
  expect(search.gramsCost(search.beamSearch(text.length, 20, 1)[0])).toBeLessThanOrEqual(spacedCost(text));
});

test('the dictionary search equals trying every word', () => {
  const candidates = plain.words.filter(({ symbols, cost }) => symbols.length === 3 && cost <= 184);
  fc.assert(
    fc.property(prose, (ciphertext) => {
      const costs = new Map(
        candidates.map(({ symbols, cost }) => {
          const key = written(symbols.map((symbol) => symbol - 1));
          return [key, cost + spacedCost(decode(ciphertext, { cipher: 'vigenere', key }))];
        }),
      );
      const found = keyed(ciphertext, all[0], 3).dictionarySearch(10);
      expect(found.map((key) => costs.get(written(key)))).toEqual(
        [...costs.values()].sort((a, b) => a - b).slice(0, 10),
      );
    }),
    { numRuns: 3 },
  );
});

/** Each column under the slide that `costOf` likes best, as places in the plain alphabet. */
function slid(letters, period, cipher, costOf) {
  const places = [];
  for (let column = 0; column < period; column++) {
    const own = range(0, letters.length - 1).filter((i) => i % period === column);
    const readings = range(0, 25).map((slide) => own.map((i) => (cipher.indexOf(letters[i]) - slide + 26) % 26));
    const costs = readings.map((reading) => sum(reading.map((place) => costOf(place, places))));
    for (const [n, place] of readings[costs.indexOf(Math.min(...costs))].entries()) places[own[n]] = place;
  }
  return places;
}

const KEY_LETTER_COST = 40;

test.each(['plain', 'cipher', 'both'])(
  'a keyed alphabet on the %s side costs what its likeliest reading does',
  (side) => {
    const letterCosts = range(1, 26).map((symbol) => plain.joined([symbol], 4, []));
    fc.assert(
      fc.property(unspaced, fc.integer({ min: 2, max: 7 }), keyword, keyword, (text, period, start, other) => {
        const { values } = spelt(text, JOINED);
        const search = new QuagmireSearch(spelt('', JOINED), inARow(values, alphabet), period, {
          side,
          other,
        });
        search.seed(period);
        const { key, cost } = search.anneal(start, 'grams', 30, 20, 10);
        const [above, below] = [side === 'cipher' ? other : key, side === 'plain' ? other : key].map((each) =>
          keyedAlphabet(each, 26),
        );
        const reading = slid(values, period, below, (place) => letterCosts[above[place]]).map((place) => above[place]);
        expect(new Set(key).size).toBe(key.length);
        expect(cost - KEY_LETTER_COST * key.length).toBe(plain.joined(reading.map((letter) => letter + 1)));
        expect(search.weigh(key, 'letters').cost - KEY_LETTER_COST * key.length).toBe(
          sum(reading.map((each) => letterCosts[each])),
        );
      }),
      { numRuns: 10 },
    );
  },
);

test('letters that have changed places keep their columns, and so cost the same one by one', () => {
  fc.assert(
    fc.property(unspaced, fc.integer({ min: 2, max: 7 }), keyword, (text, period, key) => {
      const counted = inARow(spelt(text, JOINED).values.subarray(0, 40 * period), alphabet);
      const backwards = { letters: counted.letters.toReversed(), positions: counted.positions.toReversed() };
      const [first, second] = [counted, backwards].map((each) => {
        const search = new QuagmireSearch(spelt('', JOINED), each, period, { side: 'both' });
        const { cost } = search.weigh(Uint8Array.from(key), 'letters');
        return { cost, places: [...search.aligned(Uint8Array.from(key))] };
      });
      expect(second).toEqual({ cost: first.cost, places: first.places.toReversed() });
    }),
    { numRuns: 10 },
  );
});

test('a blind search ranks alphabets by the digrams that repeat once the columns agree', () => {
  fc.assert(
    fc.property(unspaced, fc.integer({ min: 2, max: 7 }), keyword, keyword, (text, period, ...keys) => {
      const { values } = spelt(text, JOINED);
      const search = new QuagmireSearch(spelt('', JOINED), inARow(values, alphabet), period, {
        side: 'blind',
      });
      const [first, second] = keys.map((key) => {
        const places = slid(
          values,
          period,
          keyedAlphabet(key, 26),
          (place, earlier) => -earlier.filter((each) => each === place).length,
        );
        const digrams = places.map((place, i) => 26 * (places[i - 1] ?? 0) + place);
        const pairs = sum(digrams.map((digram, i) => digrams.slice(0, i).filter((each) => each === digram).length));
        return { pairs, cost: search.weigh(Uint8Array.from(key)).cost - KEY_LETTER_COST * key.length };
      });
      expect(Math.sign(first.cost - second.cost)).toBe(Math.sign(second.pairs - first.pairs));
    }),
    { numRuns: 15 },
  );
});

test('annealing unrelated alphabets, which rescores only what a swap touches, ends with the cost of its key', () => {
  fc.assert(
    fc.property(prose, fc.integer({ min: 1, max: 5 }), fc.nat(99), (ciphertext, period, seed) => {
      const search = new AlphabetsSearch(spelt(ciphertext, WORDS), period);
      const { key, cost } = search.anneal(search.keyByFrequencies(), seed, 400, 5, 2);
      let letters = 0;
      const reading = ciphertext.replace(
        /\S/g,
        (letter) => alphabet.letters[key[26 * (letters++ % period) + alphabet.letters.indexOf(letter)]],
      );
      expect(cost).toBe(spacedCost(`${reading}   `));
      expect(new Set(key.subarray(-26)).size).toBe(26);
    }),
    { numRuns: 20 },
  );
});

test('a period shows more than its multiples and its neighbours', () => {
  const [counted] = countingsOf(decode(words.slice(0, 80).join(' '), { cipher: 'vigenere', key: 'WINTERS' }), alphabet);
  const evidence = range(1, 28).map((period) => unevenness(counted, period));
  expect(evidence.indexOf(Math.max(...evidence)) + 1).toBe(7);
  expect([evidence[5] < 0, evidence[6] > 30]).toEqual([true, true]);
});
