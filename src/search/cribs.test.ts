import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../ciphers/built-in.js';
import { crack, crackEach, decode, encode } from '../index.js';
import { cribBitsOf, unmetCribs, unmetInPieces } from './cribs.js';
import { cribsOf } from './known.js';
import { settingsOf } from './options.js';

const holds = (text, crib, ...steps) => unmetCribs(builtIn, text, steps, cribsOf({ crib })).length === 0;
const PLAYFAIR = { cipher: 'playfair', key: 'MONARCHY' };
const COLUMNAR = { cipher: 'columnar', key: 'ZEBRAS' };
const NOTE = 'Meet me at 9, by the old mill.';

describe('a reading', () => {
  test.each([
    [NOTE, ['old mill', 'MEET'], true],
    [NOTE, ['old mill', 'dawn'], false],
    [NOTE, { text: 'meet', at: 'start' }, true],
    [NOTE, { text: 'me at', at: 'start' }, false],
    [NOTE, { text: 'by the', at: 10 }, true],
    [NOTE, { text: 'by the', at: 11 }, false],
    [NOTE, { text: 'mill', at: 'end' }, true],
    [NOTE, { text: 'old', at: 'end' }, false],
    ['"Meet me"', { text: 'meet', at: 'start' }, true],
    ['THEOL DMILL XXXXX', { text: 'mill', at: 'end' }, true],
    ['by the o?d mill', 'old mill', true],
    ['by t?e old mill', { text: 'old', at: 6 }, true],
    ['Why? The old mill', { text: 'old', at: 7 }, true],
    ['by the ??? mill', 'old', false],
  ])('%s holds %j: %s', (text, crib, isHeld) => expect(holds(text, crib)).toBe(isHeld));

  test('may have what its cipher adds or changes', () => {
    const read = decode(encode('jolly good fellow', PLAYFAIR), PLAYFAIR);
    expect(read).not.toContain('jolly');
    expect(
      holds(
        read,
        [
          { text: 'jolly', at: 'start' },
          { text: 'fellow', at: 'end' },
          { text: 'good', at: 6 },
        ],
        PLAYFAIR,
      ),
    ).toBe(true);
    expect(holds(read, 'jolly')).toBe(false);
    expect(holds('fleeatonceqkjeu', { text: 'at once', at: 'end' }, COLUMNAR)).toBe(true);
    expect(holds('fleeatonceqkjeu', { text: 'at once', at: 'end' })).toBe(false);
  });

  test('holds the same cribs in pieces as whole', async () => {
    const text = (size) => fc.string({ unit: fc.constantFrom(...'ab ,'), minLength: 1, maxLength: size, size: 'max' });
    const place = fc.oneof(fc.constantFrom(undefined, 'start', 'end'), fc.integer({ min: 1, max: 150 }));
    const crib = fc.record({ text: text(4).filter((each) => /[ab]/.test(each)), at: place });
    await fc.assert(
      fc.asyncProperty(
        fc.array(text(90), { maxLength: 5 }),
        fc.array(crib, { maxLength: 3 }),
        async (pieces, given) => {
          const cribs = cribsOf({ crib: given });
          expect(await unmetInPieces(pieces, cribs)).toEqual(unmetCribs(builtIn, pieces.join(''), [], cribs));
        },
      ),
    );
  });
});

test('what cribs have in common is evidence once', () => {
  const bitsOf = (crib) => cribBitsOf(settingsOf({}).judge, cribsOf({ crib }), 100);
  expect(bitsOf(['lighthouse', 'lighthouse', 'house'])).toBe(bitsOf('lighthouse'));
  expect(bitsOf(['lighthouse keeper', 'house keepers'])).toBeLessThan(bitsOf('lighthouse keeper') + 5);
  expect(bitsOf(['lighthouse', 'ferryman'])).toBeGreaterThan(bitsOf('lighthouse'));
});

describe('a search', () => {
  const TEXT = 'The ferryman will wait by the willow until the bell has rung, and then he will row you across.';
  const coded = encode(TEXT, { cipher: 'vigenere', key: 'OAK' });
  const options = { cipher: 'vigenere', language: 'en', timeout: 0 };

  test('needs every crib, in its place', () => {
    const crib = ['willow', { text: 'ferryman', at: 4 }, { text: 'across', at: 'end' }];
    expect(crack(coded, { ...options, crib })).toMatchObject({ status: 'solved', text: TEXT });
    for (const wrong of ['lighthouse', { text: 'until the bell', at: 'start' }])
      expect(crack(coded, { ...options, crib: [...crib, wrong] })).toMatchObject({
        status: 'unsolved',
        diagnosis: { looksLike: expect.stringMatching(/all the cribs.*vigenere key OAK/) },
      });
  });

  test('does so for each line', () => {
    const lines = ['The ferryman waits by the willow.', 'The ferryman has gone home for the night.'];
    const results = crackEach(
      lines.map((line) => encode(line, 3)),
      { cipher: 'caesar', crib: ['ferryman', 'willow'] },
    );
    expect(results.map(({ status }) => status)).toEqual(['solved', 'unsolved']);
  });

  test('counts a place in the ciphertext under a title', () => {
    const result = crack(`Message from Jodie to Harry\n\n${coded}`, {
      ...options,
      crib: { text: 'the ferry', at: 'start' },
    });
    expect(result).toMatchObject({ status: 'solved', text: `Message from Jodie to Harry\n\n${TEXT}` });
  });

  test.each([[['willow', 'lantern']], [['lantern']]])('finds %j in different stretches', (crib) => {
    const other = 'Bring a lantern and some bread for the journey.';
    const paste = (first, second) => `The first note says: ${first}\n\nAnd the second note says: ${second}`;
    const result = crack(paste(encode(TEXT, 3), encode(other, 11)), { crib, cipher: 'caesar', timeout: 0 });
    expect(result).toMatchObject({ status: 'solved', text: paste(TEXT, other) });
  });

  test('does not call solved what a slip in a crib has spoilt', () => {
    const long = encode(TEXT, { cipher: 'vigenere', key: 'QZJXKVBWPFGYMHCD' });
    const { status, diagnosis } = crack(long, { ...options, crib: { text: 'the ferrymen', at: 'start' } });
    expect(status).not.toBe('solved');
    expect(diagnosis.looksLike).toMatch(/slip/);
  });

  const SQUARE = 'TQBXHWEMKZCRUNGYAFPDVLISO';
  const JOINED = 'theferrymanwillwaitbythewillowuntilthebellhasrungandthenhewillrowyouacrossthelake';

  test.each([
    ['playfair', SQUARE, JOINED, 'bythewillowunti'],
    [
      'playfair',
      SQUARE,
      JOINED.slice(0, 66),
      [
        { text: 'theferryman', at: 'start' },
        { text: 'willrowy', at: 'end' },
      ],
    ],
    ['bifid', `${SQUARE},5`, JOINED.slice(0, 70), 'bythewillowunti'],
    ['hill', '6,24,1,13,16,10,20,17,15', JOINED.slice(0, 27), [{ text: 'thefer', at: 'start' }, 'illwaitby']],
    ['columnar', 'KDBHLAFJCIGE', JOINED.slice(0, 26), { text: 'theferrym', at: 'start' }],
  ])('is cut by cribs under %s', (cipher, key, text, crib) => {
    const ciphertext = encode(text, { cipher, key });
    const result = crack(ciphertext, { cipher, language: 'en', timeout: 0, crib });
    expect(result.text).toBe(decode(ciphertext, { cipher, key }));
  });

  test('does not believe a square that was fitted to a wrong crib', () => {
    const ciphertext = encode(JOINED, { cipher: 'playfair', key: SQUARE });
    expect(crack(ciphertext, { cipher: 'playfair', language: 'en', crib: 'harbourmastersa', timeout: 0 }).status).toBe(
      'unsolved',
    );
  });
});

test.each([
  [{ text: 'mill', at: 0 }, /place of a crib/],
  [{ text: 'mill', at: 'middle' }, /place of a crib/],
  [['mill', 7], /crib must be a string/],
  [new Array(101).fill('mill'), /more than 100 cribs/],
])('the crib %j is refused', (crib, message) => expect(() => crack('abc', { crib })).toThrow(message));
