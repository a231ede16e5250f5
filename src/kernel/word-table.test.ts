// Certitude is rounded and capped, which would hide faults, so these compare all 26 tallies.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainCount, plainRotate, plainTallies, textOf } from '../../test/plain.js';
import { anyBytes, anyShift, anyText, everyPlace, scanInChunks, utf8, wordlistFor } from '../../test/texts.js';
import { tableOf } from '../operations/wordlist.js';
import { bundleAll } from './batch.js';
import { ByteFeed } from './boundaries.js';
import { core, WINDOW } from './core.js';
import { LONGEST_ENTRY, RunningTally } from './word-table.js';

function tallies(batch, wordlist) {
  tableOf(wordlist).tally(bundleAll(batch));
  return [...core().tallies];
}

function stream(wordlist) {
  const feed = new ByteFeed();
  const tally = new RunningTally(tableOf(wordlist));
  return {
    push: (bytes) => feed.push(bytes, (length) => tally.add(length)),
    finish: () => [...tally.finish(feed.finish())],
  };
}

function expectPlain(text, wordlist) {
  const expected = plainTallies([text], wordlist);
  expect(tallies([text], wordlist)).toEqual(expected);
  expect(scanInChunks(stream(wordlist), utf8(text), [])).toEqual(expected);
}

const withList = (arbitrary, toText) =>
  arbitrary.chain((value) => fc.tuple(fc.constant(value), wordlistFor(toText(value))));

test('a batch tallies as its plain twin does', () => {
  const batches = withList(fc.array(anyText, { maxLength: 6 }), (batch) => batch.join(' '));
  fc.assert(
    fc.property(batches, anyShift, ([plaintext, wordlist], shift) => {
      const batch = plaintext.map((message) => plainRotate(message, shift));
      expect(tallies(batch, wordlist)).toEqual(plainTallies(batch, wordlist));
    }),
    { numRuns: 600 },
  );
});

test('a stream tallies the same, wherever it is cut', () => {
  fc.assert(
    fc.property(withList(anyBytes, textOf), ([bytes, wordlist]) => {
      const expected = plainTallies([textOf(bytes)], wordlist).join();
      for (const cuts of [everyPlace(bytes), ...everyPlace(bytes).map((place) => [place])]) {
        expect(scanInChunks(stream(wordlist), bytes, cuts).join()).toBe(expected);
      }
    }),
    { numRuns: 300 },
  );
});

test('every code point is a word character, a space or neither, as Unicode says', () => {
  const points = Array.from({ length: 0x110000 }, (_, point) => point).filter((point) => point >> 11 !== 0x1b);
  const characters = points.map((point) => String.fromCodePoint(point));
  const text = characters.map((character) => `${character}0 `).join('');
  const separators = characters.filter((character) => !/[\p{L}\p{M}\p{N}]/u.test(character)).length;
  const counted = plainCount(characters.join(''));
  const expected = [...Array(26).fill(separators), counted + points.length];
  expect(tallies([text], ['0'])).toEqual(expected);
  expect(scanInChunks(stream(['0']), utf8(text), [])).toEqual(expected);
});

test.each(['q', 'é', '茶'])('words of every length at every alignment, starting with %s', (head) => {
  const word = (length) => head + 'thequickbrownfox'.repeat(5).slice(0, length);
  const wordlist = Array.from({ length: 35 }, (_, i) => word(2 * i + (i % 3 === 0 ? 1 : 0)));
  for (let length = 0; length <= 70; length++) {
    expectPlain(`${' '.repeat(length)}${word(length)} ${word(70 - length)}'s`, wordlist);
  }
});

test('counters do not overflow on dense matches', () => {
  expectPlain('abcdefghijkl '.repeat(6000), ['abcdefghijkl']);
  expectPlain('a '.repeat(40000), ['a', 'i']);
  expectPlain("' ".repeat(20000) + "'".repeat(40000), ['a']);
});

test('a window may end anywhere', () => {
  const tail = "shouldn’t've 's e\u0301 𝐀''s";
  const wordlist = ['should', "n't", "'ve", "'s", 'e\u0301', 'e', '𝐀'];
  for (let back = 0; back <= 34; back++) expectPlain(' '.repeat(WINDOW - back) + tail, wordlist);
});

test('the longest entry is carried between chunks', () => {
  const word = `${'茶'.repeat(LONGEST_ENTRY - 1)}a`;
  const bytes = utf8(`'${word}' ${word}n't ${word}a`);
  expect(scanInChunks(stream([word]), bytes, everyPlace(bytes))).toEqual(plainTallies([textOf(bytes)], [word]));
});

test('endings are split off a word that is too long to carry', () => {
  const wordlist = ['do', 's', "n't", "'s", "'ve", "'d"];
  const link = fc.constantFrom("n't", "'s", "'ve", "'d", "'ll");
  const end = fc.array(fc.oneof(link, fc.constantFrom("'", 'n', 'x', ' ', '\u0301')), { maxLength: 6 });
  const chain = fc.array(link, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom('do', "'do", "'s", 'x', ''), chain, end, fc.nat(9), (stem, links, last, pad) => {
      const length = 3195 + pad + (pad % 2) * 3198;
      const text = (stem + links.join('').repeat(4000)).slice(0, length) + last.join('');
      const bytes = utf8(plainRotate(text, 4));
      const expected = plainTallies([textOf(bytes)], wordlist);
      expect(scanInChunks(stream(wordlist), bytes, everyPlace(bytes))).toEqual(expected);
    }),
    { numRuns: 150 },
  );
  expectPlain(`do${"n't've".repeat(15000)} do`, wordlist);
});

test('a large list finds each of its words and no others', () => {
  const word = (i) =>
    (i * 2654435761)
      .toString(36)
      .slice(0, 3 + (i % 7))
      .repeat(1 + (i % 3));
  const listed = new Set(Array.from({ length: 60000 }, (_, i) => word(2 * i)));
  const words = Array.from({ length: 120000 }, (_, i) => word(i));
  const matched = words.filter((each) => listed.has(each)).join('').length;
  expect(tallies(words, listed)[0]).toBe(matched);
});

test('streams take turns while other lists push their tables out, and memory stays bounded', () => {
  const streams = [['one'], ['two']].map(stream);
  const bytes = utf8('one two two');
  const filler = Array.from({ length: 70000 }, (_, i) => `w${i}`);
  for (const place of everyPlace(bytes)) {
    for (const each of streams) each.push(bytes.subarray(place, place + 1));
    for (let i = 0; i < 2; i++) tallies(['x'], [...filler]);
  }
  expect(streams.map((each) => each.finish()[0])).toEqual([3, 6]);
  expect(core().bytes.length).toBeLessThan(40 * 2 ** 20);
});

test('a list larger than the memory that the kernel starts with', () => {
  const wordlist = Array.from({ length: 800000 }, (_, i) => `w${i}`);
  expect(tallies(['x799999 x800000'], wordlist)[1]).toBe(7);
});
