import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ciphers } from './built-in.js';
import { decode, encode } from './codec.js';
import { joinKey, splitKey } from './key-texts.js';

const MESSAGE = Buffer.from('Meet me at the old mill');

test.each(ciphers.filter(({ key }) => key))('a form can be made from the fields of $name', ({ name, key }) => {
  const coded = (written) => encode(MESSAGE, { cipher: name, key: written });
  const texts = splitKey(name, key.example);
  expect(coded(joinKey(name, texts))).toEqual(coded(key.example));
  for (const field of key.fields) {
    for (const { word } of field.choices ?? [])
      expect(splitKey(name, joinKey(name, { ...texts, [field.name]: word }))[field.name] ?? '').toBe(word);
  }
  fc.assert(fc.property(fc.string(), (typed) => void joinKey(name, splitKey(name, typed))));
});

test.each([
  ['bifid', 'MONARCHY,5,noq', { square: 'MONARCHY', period: '5', letters: 'noq' }],
  ['binary', 'xo,7', { signs: 'xo', width: '7' }],
  ['binary', ',7', { signs: ',7' }],
  ['binary', ' \t,8', { signs: ' \t', width: '8' }],
  ['morse', 'timed,x,', { timing: 'timed', signs: 'x,' }],
  ['bacon', '24,xo', { size: '24', signs: 'xo' }],
  ['baudot', 'us,usos,xo', { table: 'us', space: 'usos', signs: 'xo' }],
  ['baconcase', '26,5 letters,Dear Ada, hello', { size: '26', length: '5', cover: 'Dear Ada, hello' }],
  ['base64', null, {}],
])('%s with the key %j', (cipher, key, texts) => {
  expect(splitKey(cipher, key)).toEqual(texts);
  expect(joinKey(cipher, texts)).toBe(key);
});

test('a width alone is for the usual signs', () => {
  expect(decode('10010001101001', { cipher: 'binary', key: joinKey('binary', { width: '7' }) })).toBe('Hi');
});

test('wrong arguments are refused', () => {
  expect(() => splitKey('nothing', '3')).toThrow('cipher must be one of');
  expect(() => splitKey('caesar', {})).toThrow('the key of caesar must be');
  expect(() => joinKey('caesar', null)).toThrow('texts must be');
  expect(() => joinKey('caesar', { shift: 3 })).toThrow('texts.shift must be a string');
});
