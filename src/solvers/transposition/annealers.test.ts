// Each annealer's cost of a key, beside decoding with that key and scoring the result.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainContacts, plainPotential, plainQuadgrams, plainRepeats } from '../../../test/plain-transposition.js';
import { declaration } from '../../../test/prose.js';
import { anyText } from '../../../test/texts.js';
import { amsco } from '../../ciphers/transposition/amsco.js';
import { block } from '../../ciphers/transposition/block.js';
import { columnar, columnarOrder, myszkowski } from '../../ciphers/transposition/columnar.js';
import { railfence, railfenceOrder, redefence } from '../../ciphers/transposition/railfence.js';
import { judgeFor } from '../../languages/judges.js';
import { builtInPacks } from '../../node/packs.js';
import { range } from '../../numbers.js';
import { movingCharacters } from '../../text/characters.js';
import { unshuffled } from '../chains/repeats.js';
import { contactsOf, doubleAnnealer, readingAnnealer, repeatsAnnealer, wideAnnealer } from './annealers.js';
import { sourcesOf } from './contest.js';
import { blockGrid, columnarGrid, gridsOf as gridsOfCipher } from './grids.js';
import { inverseSources } from './inverse.js';
import { candidatesOf } from './keyed.js';
import { Movable, Places } from './movable.js';
import { sourcesUnder } from './small.js';
import { Spelling } from './spelling.js';

const [english] = judgeFor([builtInPacks[0]]).languages;
const { kernel } = english;
const prose = declaration('en').replaceAll('\n', ' ');

const spelt = (length) =>
  new Spelling(new Movable(prose.slice(0, length), { moving: 'lines', breaks: 'moved' }), english);
const tableOf = ({ quadgrams }) => kernel.bytes.subarray(quadgrams, quadgrams + 2 ** 20);
const orders = (min, max) =>
  fc
    .integer({ min, max })
    .chain((width) => fc.shuffledSubarray(range(0, width - 1), { minLength: width }))
    .map((ranks) => Uint8Array.from(ranks));
const lengths = fc.integer({ min: 130, max: 400 });
const gridsOf = (length, width) =>
  [block, columnar, myszkowski, amsco, redefence].flatMap((cipher) => gridsOfCipher(cipher, length, width));

test('the cost by quadgrams is that of the decoded text, in every grid and after any moves', () => {
  fc.assert(
    fc.property(lengths, orders(3, 20), fc.nat(40), (length, start, steps) => {
      const spelling = spelt(length);
      for (const grid of gridsOf(length, start.length)) {
        const { ranks, bits } = readingAnnealer(spelling, grid, 120).run(steps, 30, 10, start);
        const decoded = unshuffled(spelling.symbols, { grid, ranks }).subarray(0, Math.min(120, grid.length));
        expect(8 * bits).toBe(plainQuadgrams(tableOf(spelling), decoded));
      }
    }),
    { numRuns: 25 },
  );
});

test('word breaks that stay in place are scored there, in the kernel and outside it', () => {
  const text = 'all human beings are born free and equal';
  const spelling = new Spelling(new Movable(text, { moving: 'letters', breaks: 'kept' }), english);
  const { count } = spelling.movable;
  const symbols = Array.from(text, (character) => english.speller.symbolOf(character));
  const bits = plainQuadgrams(tableOf(spelling), symbols) / 8;
  expect(readingAnnealer(spelling, blockGrid(count, 3), count).rate(Uint8Array.of(0, 1, 2)).bits).toBe(bits);
  expect(count * spelling.rate(range(0, count - 1), (place) => place)).toBeCloseTo(bits);
});

test('a crib costs nothing where the plaintext holds it, and something where not', () => {
  const spelling = spelt(200);
  const bitsWith = (crib) =>
    readingAnnealer(spelling, blockGrid(200, 2), 200, [{ text: crib }]).rate(Uint8Array.of(0, 1)).bits;
  expect(bitsWith('inherentdignity')).toBe(bitsWith(''));
  expect(bitsWith('inherentzzz')).toBe(bitsWith('') + 9);
});

test('cribs in their places cost what they have wrong there', () => {
  const spelling = spelt(200);
  const bitsWith = (cribs) => readingAnnealer(spelling, blockGrid(200, 2), 200, cribs).rate(Uint8Array.of(0, 1)).bits;
  const { speller } = spelling.language;
  const letters = spelling.symbols.filter(Boolean);
  const crib = fc.record({ text: fc.stringMatching(/^[aeint]{1,9}$/), at: fc.nat(letters.length - 9) });
  fc.assert(
    fc.property(fc.array(crib, { maxLength: 3 }), (cribs) => {
      const wrong = cribs.flatMap(({ text, at }) =>
        [...text].filter((letter, i) => speller.symbolOf(letter) !== letters[at + i]),
      );
      expect(bitsWith(cribs)).toBe(bitsWith([]) + 3 * wrong.length);
    }),
  );
});

test('the gain by repeats is that of the decoded text: singly, in pairs, and by phase', () => {
  const kinds = fc.constantFrom({ size: 32 }, { size: 6, isPaired: true }, { size: 32, period: 5 });
  fc.assert(
    fc.property(lengths, orders(2, 12), kinds, fc.nat(10), (length, start, kind, steps) => {
      const symbols = spelt(length).symbols.map((symbol) => symbol % kind.size);
      const grid = columnarGrid(length, start.length);
      const annealer = repeatsAnnealer(kernel, { ...kind, symbols }, grid, length, [1, 2, 4]);
      const { ranks, bits } = annealer.run(steps, 30, 10, start);
      const decoded = unshuffled(symbols, { grid, ranks });
      const letters = kind.isPaired
        ? range(0, (length >> 1) - 1).map((at) => 6 * decoded[2 * at] + decoded[2 * at + 1])
        : decoded;
      const [singles, bigrams] = [1, 2].map((order) => plainRepeats(letters, order, kind.period));
      expect(-bits).toBe(singles + 2 * bigrams + (kind.period ? 0 : 4 * plainRepeats(letters, 3)));
    }),
    { numRuns: 60 },
  );
});

test('the table of contacts gives the contacts of the decoded text, up to 64 columns', () => {
  fc.assert(
    fc.property(fc.integer({ min: 330, max: 500 }), orders(2, 64), (length, ranks) => {
      const spelling = spelt(length);
      const decoded = unshuffled(spelling.symbols, { grid: columnarGrid(length, ranks.length), ranks });
      const { bits } = wideAnnealer(spelling, ranks.length, 4).rate(ranks);
      expect(8 * bits).toBe(plainContacts(contactsOf(spelling), decoded, 4 * ranks.length));
    }),
    { numRuns: 40 },
  );
});

test('the potential of a second key is that of the text which it leaves', () => {
  fc.assert(
    fc.property(lengths, fc.integer({ min: 3, max: 20 }), orders(3, 10), (length, width, ranks) => {
      const spelling = spelt(length);
      const rows = Math.floor(length / width);
      const middle = unshuffled(spelling.symbols, { grid: columnarGrid(length, ranks.length), ranks });
      const { bits } = doubleAnnealer(spelling, width, ranks.length, rows).rate(ranks);
      expect(8 * bits).toBe(plainPotential(contactsOf(spelling), middle, width, rows));
    }),
    { numRuns: 40 },
  );
});

test('the sources of a rail fence undo its order', () => {
  fc.assert(
    fc.property(fc.nat(80), fc.integer({ min: 2, max: 12 }), fc.nat(21), (length, rails, offset) => {
      const [order, sourceOf] = [
        railfenceOrder(length, rails, offset),
        sourcesUnder(railfence, length, { values: { rails, offset } }),
      ];
      const places = range(0, length - 1);
      expect(places.map((place) => order[sourceOf(place)])).toEqual(places);
    }),
  );
});

test('any one source of a key is that of its whole order', () => {
  const tied = fc.array(fc.nat(3), { minLength: 3, maxLength: 8 }).map((ranks) => Uint8Array.from(ranks));
  fc.assert(
    fc.property(lengths, orders(3, 9), tied, (length, order, ties) => {
      const keys = gridsOf(length, order.length).map((grid) => [grid, order]);
      for (const [grid, ranks] of [...keys, [gridsOfCipher(myszkowski, length, ties.length)[0], ties]])
        for (const { cipher, settings, locate } of candidatesOf(spelt(length), grid, { ranks, bits: 0 }, length))
          expect(Uint32Array.from(range(0, length - 1), locate())).toEqual(sourcesOf(cipher, length, settings));
      const ranks = Array.from(order, (_, column) => order.indexOf(column));
      const inverse = Uint32Array.from(range(0, length - 1), inverseSources(length, [...order]));
      expect(inverse).toEqual(columnarOrder(length, ranks));
    }),
    { numRuns: 30 },
  );
});

test('the places of a text are the same however few of them are kept', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom('letters', 'nospaces', 'lines', 'all'), fc.nat(5), (text, moving, bits) => {
      const places = new Places(text, moving, bits);
      const starts = range(0, places.count - 1).map((place) => places.startOf(place));
      expect(starts).toEqual([...movingCharacters(text, moving)]);
    }),
    { numRuns: 500 },
  );
});
