// The searches for the ciphers of clubs, beside decoding and scoring the plain way.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainModel } from '../../../test/plain-model.js';
import { declaration } from '../../../test/prose.js';
import { decode, encode } from '../../ciphers/codec.js';
import { gromarkAlphabet, periodicGromarkKey, shiftsOf } from '../../ciphers/periodic/gromark.js';
import { lettersOf } from '../../ciphers/periodic/in-place.js';
import { slid } from '../../ciphers/periodic/slides.js';
import { capitalsAt } from '../../keys/letters.js';
import { judgeFor } from '../../languages/judges.js';
import { JOINED } from '../../model/style.js';
import { builtInPacks } from '../../node/packs.js';
import { countsOf, inverseOf, upTo } from '../../numbers.js';
import { countingsOf } from '../../stats/periods.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { headsBehind } from './gromark-key.js';
import { annealPlaces, rankPrimers } from './gromark-search.js';
import { indicatorsIn, rankIndicated } from './indicator.js';
import { HAZARD, keyStarts, restartsUnder } from './interrupted-search.js';
import { KeyedText } from './keyed-text.js';
import { layPairs, PORTAX, SLIDEFAIR } from './pairs.js';
import { KEY_LETTER_BITS, QuagmireSearch } from './quagmire-search.js';
import { ratiosIn } from './run-together.js';
import { slidAutokeyTableau } from './slid-autokey.js';
import { spell } from './spelling.js';
import { TwoWords, wordsIn } from './two-words.js';

const judge = judgeFor([builtInPacks[0]]);
const [language] = judge.languages;
const plain = plainModel(builtInPacks[0]);
const alphabet = resolveAlphabet();

const english = declaration('en')
  .toLowerCase()
  .replace(/[^a-z]/g, '');
const prose = (min, max) =>
  fc
    .tuple(fc.nat(english.length - max), fc.integer({ min, max }))
    .map(([at, length]) => english.slice(at, at + length));
const numbers = (text) => Uint8Array.from(lettersOf(text));
const written = (letters) => capitalsAt(letters, alphabet).toLowerCase();
const sum = (values) => values.reduce((total, each) => total + each, 0);
const joinedCost = (text) => plain.joined(plain.symbolsOf(text));
const keyOf = (values) => fc.uint8Array({ minLength: 1, maxLength: 7, max: values - 1 });

const pairsOf = (parts, table) => (text, period) => layPairs(parts, text, { table, period });
const autokeyOn = (table) => (counted) => ({ tableau: slidAutokeyTableau(table, alphabet), counted });

test.each([
  ['Portax', 13, pairsOf(PORTAX, '')],
  ['Slidefair', 26, pairsOf(SLIDEFAIR, '')],
  ['Slidefair on Beaufort', 26, pairsOf(SLIDEFAIR, 'beaufort')],
  ['autokey on the variant', 26, autokeyOn('variant')],
  ['autokey on Beaufort', 26, autokeyOn('beaufort')],
])('a key in the kernel reads as %s decodes its name', (_, values, lay) => {
  fc.assert(
    fc.property(prose(1, 60), keyOf(values), (ciphertext, key) => {
      const { tableau, counted } = lay(countingsOf(ciphertext, alphabet)[0], key.length);
      const step = { cipher: tableau.cipher, key: tableau.guessOf(key, counted, language).key };
      const text = new KeyedText(
        spell(ciphertext, alphabet, JOINED, { judge, language }),
        tableau,
        counted,
        key.length,
      );
      expect(text.gramsCost(key)).toBe(joinedCost(decode(ciphertext, step)));
    }),
    { numRuns: 20 },
  );
});

/** In bits, by four rounds of Sinkhorn's scaling. */
function placingsSaving(coded, shifts) {
  const ratios = ratiosIn(language);
  let matrix = upTo(26).map(() => upTo(26).fill(1));
  for (const [at, letter] of coded.entries())
    for (const place of upTo(26)) matrix[letter][place] *= ratios[(place + 26 - shifts[at]) % 26];
  let saved = 0;
  for (let half = 0; half < 8; half++) {
    const sums = matrix.map(sum);
    saved += sum(sums.map(Math.log2));
    matrix = upTo(26).map((column) => matrix.map((row, i) => row[column] / sums[i]));
  }
  return saved;
}

test.each([
  ['Gromark', false, [3, 1, 4, 9, 0], (primer) => ({ primer, offsets: [0] })],
  ['periodic Gromark', true, [1, 2, 3, 4], periodicGromarkKey],
])('the primers of %s are ranked as by scaling each matrix', (_, isPeriodic, first, shiftingOf) => {
  fc.assert(
    fc.property(prose(40, 90), (text) => {
      const coded = numbers(text);
      const { best } = rankPrimers(language, coded, {
        first: Uint8Array.from(first),
        isPeriodic,
        count: 24,
        width: 24,
      });
      expect(new Set(best.map(({ key }) => String(key))).size).toBe(24);
      const levels = best.map(
        ({ key, cost }) => cost / 8 + placingsSaving(coded, shiftsOf(shiftingOf([...key]), coded.length)),
      );
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(0.3);
    }),
    { numRuns: 3 },
  );
});

test('annealing a Gromark’s alphabet gives the cost of the text under it', () => {
  fc.assert(
    fc.property(prose(10, 80), fc.nat(99), (text, seed) => {
      const shifts = shiftsOf({ primer: [2, 3, 4, 5, 2], offsets: [0, 20] }, text.length);
      const { key, cost } = annealPlaces(language, numbers(text), shifts, seed, { steps: 200, hot: 9, cold: 4 });
      expect([...key].sort((a, b) => a - b)).toEqual(upTo(26));
      expect(cost).toBe(joinedCost(written(numbers(text).map((letter, at) => (key[letter] + 26 - shifts[at]) % 26))));
    }),
    { numRuns: 10 },
  );
});

test('a Gromark’s keyword is read off its alphabet', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(25), { minLength: 2, maxLength: 13 }), (head) => {
      expect(gromarkAlphabet(headsBehind(gromarkAlphabet(head), 1)[0])).toEqual(gromarkAlphabet(head));
    }),
    { numRuns: 10 },
  );
});

/** In bits: the sum over all cuts into runs, each read by itself for as long as the key's start reaches. */
function runsSaving(coded, key, table) {
  const odds = [1, ...Array.from(coded, () => 0)];
  for (const start of upTo(coded.length)) {
    for (let end = start + 1; end <= coded.length; end++) {
      const read = coded
        .slice(start, Math.min(end, start + key.length))
        .map((letter, i) => slid(table, 'decode', letter, key[i]));
      const ratio = 26 ** read.length * 2 ** (-plain.joined(plain.symbolsOf(written(read)), 4, []) / 8);
      odds[end] += odds[start] * ratio * HAZARD * (1 - HAZARD) ** (end - start - 1);
    }
  }
  return Math.log2(odds[coded.length]);
}

test('the start of an interrupted key saves what all its cuts into runs do', () => {
  fc.assert(
    fc.property(prose(20, 40), fc.constantFrom('', 'beaufort'), (text, table) => {
      const coded = numbers(text);
      const starts = keyStarts(language, coded, table, 4, (length) => (length <= 6 ? 4 : 0), 1).flat();
      expect(starts).toHaveLength(6);
      // The kernel takes the bits of a float for its logarithm, which is up to a tenth of a bit out for each letter.
      for (const { key, saved } of starts)
        expect(Math.abs(saved - runsSaving(coded, key, table))).toBeLessThan(0.3 + 0.04 * text.length);
    }),
    { numRuns: 4 },
  );
});

test('the restarts under a known keyword give the plaintext back', () => {
  const text = english.slice(0, 100);
  const coded = encode(text, { cipher: 'interrupted', key: 'ORANGE,4-6-2-3-5' });
  const { key } = restartsUnder(language, numbers(coded), '', JOINED)(numbers('ORANGE'));
  const runs = key
    .join('')
    .split('1')
    .map((run, i) => run.length + Number(i > 0));
  expect(decode(coded, { cipher: 'interrupted', key: `ORANGE,${runs.join('-')}` })).toBe(text);
});

test('a pair of keywords costs what the search for one of them makes it', () => {
  const list = wordsIn(language);
  const spelling = spell('', alphabet, JOINED, { judge, language });
  const word = fc.integer({ min: 1, max: 3000 });
  fc.assert(
    fc.property(prose(200, 250), word, word, (text, plainWord, cipherWord) => {
      const key = `${list.wordAt(plainWord)},${list.wordAt(cipherWord)},OAK`;
      const [counted] = countingsOf(encode(text, { cipher: 'quagmire4', key }), alphabet);
      const pairs = upTo(9).flatMap((batch) => new TwoWords(spelling, counted, 3, 2).plainWords(cipherWord, batch));
      expect(Math.min(...pairs.map(({ cost }) => cost))).toBeLessThanOrEqual(joinedCost(text));
      const search = new QuagmireSearch(spelling, counted, 3, { side: 'plain', other: list.alphabetAt(cipherWord) });
      for (const pair of pairs)
        expect(search.weigh(list.alphabetAt(pair.plain)).cost).toBe(pair.cost + 8 * KEY_LETTER_BITS * 26);
    }),
    { numRuns: 4 },
  );
});

/** In bits. Each column slides to fit the mean plain alphabet, and then by turns to fit that and the other columns. */
function agreementSaving({ letters }, period, order, means) {
  const places = inverseOf(order);
  const slides = upTo(period).fill(0);
  const placed = (isTaken) =>
    [...letters].flatMap((letter, at) =>
      isTaken(at % period) ? [(places[letter] + 26 - slides[at % period]) % 26] : [],
    );
  const gain = (place, seen) => Math.log2(1.6 * means[place] + seen);
  for (const round of upTo(5)) {
    for (const column of upTo(period)) {
      const others = countsOf(placed((each) => round > 0 && each !== column));
      const gains = upTo(26).map((slide) => {
        slides[column] = slide;
        return sum(
          placed((each) => each === column).map((place) => Math.round(8 * gain(place, others.get(place) ?? 0))),
        );
      });
      slides[column] = gains.indexOf(Math.max(...gains));
    }
  }
  return placesSaving(
    placed(() => true),
    means,
  );
}

/** In bits, for the letters' places in the plain alphabet: by their counts, and by the digrams that repeat. */
function placesSaving(all, means) {
  const gain = (place, seen) => Math.log2(1.6 * means[place] + seen);
  const pairsAmong = (items) => sum([...countsOf(items).values()].map((count) => (count * (count - 1)) / 2));
  const repeats = pairsAmong(all.map((place, at) => 26 * (all[at - 1] ?? 0) + place));
  const byChance = 2 * (pairsAmong(all) / all.length) ** 2;
  return (
    sum([...countsOf(all)].flatMap(([place, count]) => upTo(count).map((seen) => gain(place, seen)))) +
    (repeats - byChance) / 4
  );
}

function meanAlphabet() {
  const [list, ratios] = [wordsIn(language), ratiosIn(language)];
  const means = new Float64Array(26);
  for (const index of upTo(list.count))
    for (const [place, letter] of list.alphabetAt(index).entries()) means[place] += ratios[letter] / list.count;
  return means;
}

test('a cipher keyword is ranked by how well its columns agree', () => {
  const [list, means] = [wordsIn(language), meanAlphabet()];
  const spelling = spell('', alphabet, JOINED, { judge, language });
  fc.assert(
    fc.property(prose(90, 150), fc.nat(50_000), (text, first) => {
      const [counted] = countingsOf(text, alphabet);
      const ranked = new TwoWords(spelling, counted, 5, 8).cipherWords(first, first + 8);
      const levels = ranked.map(
        ({ cipher, cost }) => cost / 8 + agreementSaving(counted, 5, list.alphabetAt(cipher), means),
      );
      expect(levels).toHaveLength(8);
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(1.5);
    }),
    { numRuns: 3 },
  );
});

test('a cipher keyword is ranked under the best of the indicators that fit the mean plain alphabet', () => {
  const [list, means] = [wordsIn(language), meanAlphabet()];
  const spelling = spell('', alphabet, JOINED, { judge, language });
  fc.assert(
    fc.property(prose(90, 150), fc.nat(50_000), fc.constantFrom(2, 3, 5, 14), (text, first, period) => {
      const [counted] = countingsOf(text, alphabet);
      const ranked = rankIndicated(spelling, counted, period, { first, end: first + 4, width: 4 });
      const levels = ranked.map(({ cipher, indicator, cost }) => {
        const places = inverseOf(list.alphabetAt(cipher));
        const under = (word) =>
          Array.from(counted.letters, (letter, at) => (places[letter] + 26 - places[word[at % period]]) % 26);
        const fits = indicatorsIn(language, period).words.map((word) => ({
          word,
          fit: sum(under(word).map((place) => Math.log2(means[place]))),
        }));
        const best = Math.max(...fits.map(({ fit }) => fit));
        const saving = placesSaving(under(indicator), means);
        for (const { word } of fits.filter(({ fit }) => fit > best - 5))
          expect(placesSaving(under(word), means)).toBeLessThan(saving + 1.5);
        return cost / 8 + saving;
      });
      expect(levels).toHaveLength(4);
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(1.5);
    }),
    { numRuns: 6 },
  );
});
