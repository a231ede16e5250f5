import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { proseIn } from '../../../test/prose.js';
import { decode, encode } from '../../ciphers/codec.js';
import { periodicFamily } from '../../ciphers/periodic/index.js';
import { crack } from '../../index.js';

const spaced = (letters, code = 'en') => proseIn(code).run(new Dice(`periodic ${letters}`), letters);
const joined = (letters) => spaced(letters).replace(/[^a-z]/g, '');
// The other families are left out only to save time.
const family = { cipher: periodicFamily.map(({ name }) => name), language: 'en', timeout: Number.POSITIVE_INFINITY };

test.each([
  ['vigenere', 'LIGHTHOUSE', 'LIGHTHOUSE', joined(60)],
  ['vigenere', 'XQZVK', undefined, joined(60)],
  ['porta', 'LIGHTHOUSE', 'LIGHTHOUSE', joined(120)],
  ['porta', 'LIGHTHOUSE,reversed', 'LIGHTHOUSE', joined(120)],
  ['progressive', '0,1', undefined, joined(30)],
  ['progressive', '0,1', undefined, joined(600)],
  ['progressive', '7,-3,all', undefined, spaced(30)],
  ['progressive', '1,1,words', undefined, spaced(30)],
  ['progressive', 'WINTER,2', 'WINTER', joined(200)],
  ['quagmire1', 'LIGHTHOUSE,WINTER', 'LIGHTHOUSE, WINTER', joined(300)],
  ['quagmire2', 'ZEBRA,WINTER,C', 'ZEBRA, WINTER', spaced(300)],
  ['quagmire3', 'LIGHTHOUSE,WINTER', 'LIGHTHOUSE, WINTER', joined(300)],
  ['quagmire3', 'KRYPTOS,WINTER', 'KRYPTOS, WINTER', joined(50)],
  ['quagmire4', 'GARDEN,LIGHTHOUSE,WINTER', 'GARDEN, LIGHTHOUSE, WINTER', joined(500)],
  ['quagmire4', 'GARDEN,LIGHTHOUSE,WINTER', 'GARDEN, LIGHTHOUSE, WINTER', joined(150)],
  ['quagmire4', 'STORMY HARBOUR,BOYFRIEND,FACULTIES', 'STORMY HARBOUR, BOYFRIEND, FACULTIES', joined(150)],
  ['quagmire4', 'GARDEN,LIGHTHOUSE,QZXJKW', 'GARDEN, LIGHTHOUSE', joined(150)],
  ['quagmire4', 'GARDEN PATH,LIGHTHOUSE,WINTER', 'GARDEN PATH, LIGHTHOUSE, WINTER', joined(150)],
  ['autokey', 'WINTER,beaufort', 'WINTER', joined(60)],
  ['autokey', 'WINTER,variant', 'WINTER', spaced(150)],
  ['interrupted', 'WINTER,words,beaufort', 'WINTER', spaced(60)],
  ['interrupted', 'WINTER,cipher E,variant', 'WINTER', joined(150)],
  ['nicodemus', 'LETTERS,variant', 'LETTERS', joined(150)],
  ['nicodemus', 'WINTER,beaufort', 'WINTER', spaced(1600)],
  ['portax', 'WINTER', 'WINTER', spaced(1600)],
  ['slidefair', 'WINTER,variant', 'WINTER', joined(120)],
  ['slidefair', 'WINTER,beaufort', 'WINTER', spaced(120)],
  ['gromark', 'LIGHTHOUSE,90417', 'LIGHTHOUSE', joined(200)],
  ['gromark', 'WINTER,004,framed', 'WINTER', spaced(1600)],
  ['periodicgromark', 'LIGHTHOUSE,framed', 'LIGHTHOUSE', joined(150)],
])('%s is found with its key as it was set: %s', (cipher, key, keyword, text) => {
  const result = crack(encode(text, { cipher, key }), family);
  expect([result.status, result.steps, result.keyword]).toEqual(['solved', [{ cipher, key }], keyword]);
});

test('a Gronsfeld is a Vigenère unless it is named', () => {
  const ciphertext = encode(joined(60), { cipher: 'gronsfeld', key: '03141' });
  expect(crack(ciphertext, family).steps).toEqual([{ cipher: 'vigenere', key: 'ADBEB' }]);
  expect(crack(ciphertext, { ...family, cipher: 'gronsfeld' }).steps).toEqual([{ cipher: 'gronsfeld', key: '03141' }]);
});

test('a keyed alphabet that is no word is annealed', () => {
  const text = joined(400);
  expect(
    crack(encode(text, { cipher: 'quagmire3', key: 'XQGVM,KJDZWP' }), { ...family, cipher: 'quagmire3' }).text,
  ).toBe(text);
});

test('unrelated alphabets are read on a long text', () => {
  const dice = new Dice('alphabets');
  const key = Array.from({ length: 4 }, () => dice.shuffled('abcdefghijklmnopqrstuvwxyz').join('')).join();
  const text = spaced(1200);
  const ciphertext = encode(text, { cipher: 'periodic', key });
  const result = crack(ciphertext, { ...family, cipher: 'periodic' });
  expect([...text].filter((letter, i) => letter !== result.text[i]).length).toBeLessThan(6);
  expect(decode(ciphertext, result.steps)).toBe(result.text);
});

test.each(['vigenere', 'autokey', 'porta'])('false word breaks do not hide %s', (cipher) => {
  const text = joined(90).replace(/(...)(.{6})(..)(.{5})/g, '$1 $2 $3 $4 ');
  expect(crack(encode(text, { cipher, key: 'GQWMKA' }), family).text).toBe(text);
});

test('a key of 90 letters is found', () => {
  const step = { cipher: 'vigenere', key: new Dice('long').letters(90).toUpperCase() };
  expect(crack(encode(spaced(1200), step), { ...family, cipher: 'vigenere' }).steps).toEqual([step]);
});

test('a crib reads a Porta that is too short without one', () => {
  const ciphertext = encode('meetatthelighthousetonight', { cipher: 'porta', key: 'QWZKCOGYEUMA' });
  const options = { ...family, cipher: 'porta' };
  expect(crack(ciphertext, options).text).not.toBe('meetatthelighthousetonight');
  expect(crack(ciphertext, { ...options, crib: 'the lighthouse' }).text).toBe('meetatthelighthousetonight');
});

test('a keyword is found over base64', () => {
  const steps = [{ cipher: 'beaufort', key: 'WINTER' }, { cipher: 'base64' }];
  expect(crack(encode(spaced(60), steps), { ...family, cipher: ['beaufort', 'base64'] }).steps).toEqual(steps);
});

test('a keyed alphabet is found in Russian', () => {
  const step = { cipher: 'quagmire3', key: 'МАЯК,ЗИМА', alphabet: 'ru' };
  const text = spaced(400, 'ru');
  expect(crack(encode(text, step), { ...family, cipher: 'quagmire3', language: 'ru' }).text).toBe(text);
});

test.each([12, 30, 150])('%i random letters are not solved', (length) => {
  expect(crack(new Dice('noise').letters(length), family).status).not.toBe('solved');
});

test('a Quagmire is not left with two letters of its alphabet exchanged', () => {
  const text = lettersOf(proseIn('en').run(new Dice('near miss 10'), 300))
    .join('')
    .toUpperCase()
    .slice(0, 300);
  const coded = encode(text, { cipher: 'quagmire3', key: 'TJRGTO,ERYXTGLV' });
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text });
});

test.each([
  [26, 'solved'],
  [27, 'ambiguous'],
])('seven alphabets on 290 letters are solved only if few letters are in doubt (%i)', (seed, status) => {
  const dice = new Dice(`short alphabets ${seed}`);
  const text = lettersOf(proseIn('en').run(dice, 290)).join('');
  const key = Array.from({ length: 7 }, () => dice.letters(60)).join();
  const options = { timeout: 0, language: 'en', cipher: ['periodic', 'caesar'] };
  expect(crack(encode(text, { cipher: 'periodic', key }), options).status).toBe(status);
});

test('a key that restarts at each word is reported with their lengths, once the spaces are gone', () => {
  const words = spaced(150).replace(/[^a-z ]/g, '');
  const ciphertext = encode(words, { cipher: 'interrupted', key: 'LANTERN,words' }).replaceAll(' ', '');
  const { steps, keyword, text } = crack(ciphertext, family);
  expect([keyword, text]).toEqual(['LANTERN', words.replaceAll(' ', '')]);
  expect(steps[0].key).toMatch(/^LANTERN,[\d-]+$/);
  expect(decode(ciphertext, steps)).toBe(text);
});

test.each([
  ['vigenere', 'LANTERN', 'capitals+digits', `${spaced(100).toUpperCase()} AT 1930`],
  ['vigenere', 'LANTERN', 'letters+space', spaced(100)],
  ['vigenere', 'lantern', 'ascii', `At 7, ${spaced(100)}.`],
  ['vigenere', 'lantern', 'visible-ascii', `At 7, ${spaced(100)}.`],
  ['affine', '7,11', 'letters+digits', `${spaced(60)} at 1930`],
  ['affine', '35,24', 'capitals+digits', `${spaced(100).toUpperCase()} AT 597`],
  ['affine', '5,3', 'capitals+space', spaced(60).toUpperCase()],
  ['affine', '12,40', 'ascii', `At 7, ${spaced(60)}.`],
  // This key gives hardly any sign.
  [
    'affine',
    '63,48',
    'ascii',
    'Twelve of us went down to the river in the morning and waited there for the ferry until the sun was high and the water was warm.',
  ],
  ['caesar', 9, 'letters+space', spaced(60)],
])('%s with the key %s is found over %s', (cipher, key, alphabet, text) => {
  const result = crack(encode(text, { cipher, key, alphabet }), { language: 'en', timeout: Number.POSITIVE_INFINITY });
  expect([result.status, result.steps, result.text]).toEqual(['solved', [{ cipher, key, alphabet }], text]);
});
