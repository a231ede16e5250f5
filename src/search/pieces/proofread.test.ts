import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { decode, encode } from '../../ciphers/codec.js';
import { isMostlyUnread, unreadAmong } from './proofread.js';

const isUnread = (plain, shift) => {
  const coded = encode(plain, shift);
  return unreadAmong([{ coded, text: decode(coded, 4), language: 'en' }], {})[0];
};

test.each(['Meet at dawn', 'We have had no word from the boat', 'WEHAVEHADNOWORDFROMTHEBOATSINCEMONDAY'])(
  '%j is unread under any key but its own',
  (plain) => expect([4, 0, 9, 17].map((shift) => isUnread(plain, shift))).toEqual([false, true, true, true]),
);

test.each(['', '06:10', 'Zbigniew Przybysz', 'QX-7 ok', 'flag{x9_zq}', 'Der Schlüssel liegt unter dem Stein'])(
  '%j is no failure',
  (plain) => expect(isUnread(plain, 4)).toBe(false),
);

test('a piece is mostly unread just when its lines, checked one by one, say so', () => {
  const lines = declaration('en').match(/\S.{25,70}(?=\s)/g);
  const keys = [
    0,
    0,
    0,
    0,
    9,
    { cipher: 'atbash' },
    { cipher: 'vigenere', key: 'ABACA' },
    { cipher: 'base64' },
    { cipher: 'decimal' },
  ];
  const line = fc.tuple(fc.constantFrom(...lines), fc.constantFrom(...keys)).map(([text, how]) => encode(text, how));
  const answers = new Set();
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (texts) => {
      const piece = texts.join('\n');
      const unread = texts.filter((text) => unreadAmong([{ text, language: 'en' }], {})[0]);
      const isUnread = 2 * unread.join('').length > piece.length;
      answers.add(isUnread);
      expect(isMostlyUnread(piece, 'en', {})).toBe(isUnread);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(answers.size).toBe(2);
});
