import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from './built-in.js';
import { decode, encode } from './codec.js';

test.each([
  ['morse', '".... .."', 'HI'],
  ['morse', '— —- .-. … .', 'MORSE'],
  ['a1z26', '3 20 6 { 8 9 }', 'CTF { HI }'],
  ['bacon', 'AABAB{AABBB ABAAA}', 'F{HI}'],
  ['morse', '.... ..|-- .', 'HI ME'],
  ['morse', '.... ..  -- .', 'HI ME'],
  ['morse', '....   ..       --   .', 'HI ME'],
  ['morse', '.... .. // -- . /', 'HI ME'],
  ['morse', '\ufeff.... ..\r\n-- .\r\n', 'HI\r\nME\r\n'],
  ['morse', '·– —··· _._. …', 'ABCS'],
  ['morse', '....- ..--- ..--..', '42?'],
  ['a1z26', '8 9 / 13 5', 'HI ME'],
  ['a1z26', '8 9  13 5\n', 'HI ME\n'],
  ['a1z26', '8 9 - 13 5', 'HI ME'],
  ['a1z26', '8.9 13.5', 'HI ME'],
  ['a1z26', '8, 9, 0, 13, 5', 'HI ME'],
  ['a1z26', '0809 1305 0809', 'HI ME HI'],
  ['a1z26', '9 1 13-5', 'I A ME'],
  ['bacon', 'aabbbabaaa abbaaaabaa', 'HI ME'],
  ['bacon', '00111 01000  01100 00100', 'HI ME'],
  ['bacon', 'AABBBAB\nAAA', 'HI'],
])('%s reads %j', (cipher, text, expected) => {
  expect(decode(text, { cipher })).toBe(expected);
  expect(builtIn.get(cipher).tryDecode(text)).toBe(expected);
});

test.each([
  ['morse', '.......'],
  ['a1z26', '8 27'],
  ['bacon', 'BBBBB'],
])('%s refuses %j', (cipher, text) => {
  expect(builtIn.get(cipher).tryDecode(text)).toBeUndefined();
  expect(() => decode(text, { cipher })).toThrow(`not valid ${cipher}`);
});

test('no layer but a long shot takes prose for its own', () => {
  const prose = 'Meet me by the old bridge';
  const taken = builtIn.layers.filter(
    (layer) => !layer.isLongShot && layer.suspect(prose).some(({ key }) => layer.tryDecode(prose, key) !== undefined),
  );
  expect(taken.map((layer) => layer.name)).toEqual([]);
});

test('suspect and tryDecode never throw', () => {
  const unit = fc.constantFrom(...'01259abuxAB=%+.-/|,"{ \n\\é\ud800');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 16 }), (text) => {
      for (const layer of builtIn.layers)
        for (const { key } of [{}, ...layer.suspect(text)]) layer.tryDecode(text, key);
    }),
    { numRuns: 1000 },
  );
});

test.each(['morse', 'a1z26', 'bacon'])('%s gives the words back in capitals', (cipher) => {
  const line = fc.array(fc.stringMatching(/^[a-zA-Z]{2,8}[,.!?]?$/), { minLength: 1 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 3 }), (lines) => {
      const text = `${lines.join('\n')}\n`;
      expect(decode(encode(text, { cipher }), { cipher })).toBe(text.toUpperCase());
    }),
  );
});

test('a long run of escapes is not cut inside a character', () => {
  const text = '茶'.repeat(40_000);
  expect(decode(encodeURIComponent(text), { cipher: 'url' })).toBe(text);
});

test('a very long gap does not overflow the stack of a regular expression', () => {
  expect(decode(`. .${' '.repeat(8_000_000)}-`, { cipher: 'morse' })).toBe('EE T');
});
