import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleKeys } from '../../../test/example-keys.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { builtIn } from '../built-in.js';
import { decode, encode } from '../codec.js';
import { canStream, openStream } from '../stream.js';
import { contracts } from './contracts.js';
import { periodicFamily } from './index.js';

const depict = (cipher, key, text) => builtIn.get(cipher).depict(text, key, resolveAlphabet());

test.each([
  ['gronsfeld', 314, 'Hello', 'Kfpop'],
  ['gronsfeld', '3-1-4', 'Hello', 'Kfpop'],
  ['gronsfeld', '01,all', 'aa aa', 'ab ba'],
  ['porta', 'C', 'amnz', 'onml'],
  ['porta', 'D,reversed', 'amnz', 'zyba'],
  ['progressive', null, 'aaa', 'abc'],
  ['progressive', 3, 'aaa', 'def'],
  ['progressive', '1,-1', 'aaa a', 'baz y'],
  ['progressive', '0,1,all', 'aa a', 'ab d'],
  ['progressive', '1,2,words', " aa a'a 1984 - a\na", " bb d'd 1984 - f\nh"],
  ['progressive', 'OAK', 'aaaaaaa', 'oakpblq'],
  ['quagmire3', 'AUTOMOBILE,HIGHWAY', 'The same keyed', 'Krs lwmi tjdvi'],
  ['quagmire2', 'PAUL BRANDT, BRANDT, C', 'DONTLETANYONE', 'RMGXKEVLGUQQN'],
  ['periodic', 'ZEBRAS,OAK', 'abc abc', 'zab oek'],
  ['autokey', 'D,beaufort', 'bcd', 'czz'],
  ['autokey', 'D,variant', 'bcd', 'ybb'],
  ['interrupted', 'BCD,words', "aaaa a'a 1 a", "bcdb b'c 1 b"],
  ['interrupted', 'BCD,2 1', 'aaaaaaa', 'bcbbcbb'],
  ['interrupted', 'BCD,plain e', 'aeaaaa', 'bgbcdb'],
  ['interrupted', 'BCD,cipher C', 'aaaaa', 'bcbcb'],
  ['interrupted', 'BCD,2,1,variant', 'aaaa', 'zyzz'],
  ['nicodemus', 'BA,beaufort', 'Ab, cd!', 'Zx, bz!'],
  // The single pairs of the American Cryptogram Association's sheets.
  ['portax', 'U', 'in no na', 'jl ua db'],
  ['portax', 'E', 'ta bg', 'nm qh'],
  ['slidefair', 'B', 'ca de', 'zd ef'],
  ['slidefair', 'B,variant', 'ca de', 'bb fc'],
  ['slidefair', 'B,beaufort', 'ca de', 'bz xy'],
  ['gromark', 'ENIGMA,23452,framed', 'THERE ARE.', '23452 NFYCK BTI 9.'],
  ['gromark', 'AJRXEBKSYGFPVIDOUMHQWNCLTZ,23452', 'there', 'nfyck'],
  ['periodicgromark', 'ENIGMA,framed', 'WINTRY S', '264351 RHNAAX N 8'],
])('%s with the key %s', (cipher, key, plain, coded) => {
  expect(encode(plain, { cipher, key })).toBe(coded);
  expect(decode(coded, { cipher, key })).toBe(plain);
});

test.each([
  ['gronsfeld', 'OAK', 'a row of digits'],
  ['gronsfeld', '3,14', 'a row of digits'],
  ['gronsfeld', -3, 'a row of digits'],
  ['gronsfeld', 1e21, 'a row of digits'],
  ['porta', 'R2D2', 'has "2"'],
  ['progressive', '1,2,3', 'the first shift'],
  ['progressive', '1.5', 'the first shift'],
  ['quagmire3', 'KRYPTOS', 'the indicator word'],
  ['quagmire3', 'KRYPTOS,OAK,AB', 'the indicator word'],
  ['quagmire4', 'GARDEN,OAK', 'the keyword of the plain alphabet, then a comma and the keyword of the cipher alphabet'],
  ['periodic', 'OAK,,ELM', 'alphabet 2'],
  ['interrupted', 'OAK', 'where it restarts'],
  ['interrupted', 'OAK,3-0', 'where it restarts'],
  ['interrupted', 'OAK,-3', 'where it restarts'],
  ['interrupted', 'OAK,plain 7', 'where it restarts'],
  ['gromark', 'ENIGMA,7', 'a primer'],
  ['periodicgromark', 'AAA', 'two or more different letters'],
])('%s refuses the key %s, even with no text', (cipher, key, message) => {
  expect(() => encode('', { cipher, key })).toThrow(message);
});

test.each(Object.entries(contracts))('%s gives its published vector', (cipher, { vector: { key, plain, coded } }) => {
  expect(encode(plain, { cipher, key })).toBe(coded);
});

test('every variant that streams gives the same in pieces as whole', () => {
  const whole = periodicFamily.filter(({ name }) => !canStream(builtIn, { cipher: name }));
  expect(whole.map(({ name }) => name)).toEqual([
    'nicodemus',
    'portax',
    'slidefair',
    'gromark',
    'periodicgromark',
    'depth',
  ]);
  const steps = [
    ...periodicFamily
      .filter((info) => !whole.includes(info))
      .flatMap((info) => exampleKeys(info).map((key) => ({ cipher: info.name, key }))),
    ...['OAK,words', 'OAK,plain A', 'OAK,cipher O'].map((key) => ({ cipher: 'interrupted', key })),
  ];
  const piece = fc.string({ unit: fc.constantFrom(..."abZ \n'1é\ufeff"), maxLength: 6 });
  fc.assert(
    fc.property(
      fc.constantFrom(...steps),
      fc.array(piece),
      fc.constantFrom('encode', 'decode'),
      (step, pieces, way) => {
        const stream = openStream(builtIn, [step], way);
        expect(pieces.map((each) => stream(each)).join('')).toBe({ encode, decode }[way](pieces.join(''), step));
      },
    ),
    { numRuns: 300 },
  );
});

test('the picture of an autokey shows the plaintext become the key', () => {
  const [{ cells }] = depict('autokey', 'QUEENLY', 'QNXEP VYTWT WP');
  expect(cells.map((row) => row.join(''))).toEqual(['QNXEPVYTWTWP', 'QUEENLYATTAC', 'attackatdawn']);
});

test('the picture of a Quagmire has its tableau, cut to size', () => {
  const [, tableau] = depict('quagmire2', 'SPRINGFEVER,FLOWER', 'JIC');
  expect([tableau.rowLabels.join(''), tableau.cells[0].join('')]).toEqual(['FLOWER', 'FEVABCDHJKLMOQTUWXYZSPRING']);
  expect(depict('quagmire2', `OAK,${'AB'.repeat(50)}`, 'JIC')[1].cells.flat().length).toBeLessThanOrEqual(400);
});

test('the variant Beaufort is Vigenère run backwards, as in dCode\'s "Variant Beaufort Cipher"', () => {
  expect(decode('DCODE', { cipher: 'vigenere', key: 'KEY' })).toBe('TYQTA');
  expect(decode('TYQTA', { cipher: 'vigenere', key: 'QWC' })).toBe('DCODE');
});

test('a last letter with no partner gets an X, and is left alone in a ciphertext', () => {
  const step = { cipher: 'portax', key: 'EASY' };
  expect(decode(encode('The worm.', step), step)).toBe('The wormx.');
  expect(decode('jl Q', { cipher: 'portax', key: 'U' })).toBe('in Q');
});

test('a check digit that does not agree with the key is left standing', () => {
  expect(decode('23452 NFYCK 3.', { cipher: 'gromark', key: 'ENIGMA,23452,framed' })).toBe('THERE 3.');
});

test.each([
  ['letters+digits', 'B', 'Az 9', 'B0 a'],
  ['capitals+digits', 'B', 'AZ 9', 'B0 A'],
  ['letters+space', 'B', 'yz a', 'z ab'],
  ['capitals+space', 'B', 'YZ A', 'Z AB'],
  ['ascii', '!', 'Az~ ', 'B{ !'],
  ['visible-ascii', '"', 'Az~ ', 'B{! '],
])('Vigenère over %s', (alphabet, key, plain, coded) => {
  expect(encode(plain, { cipher: 'vigenere', key, alphabet })).toBe(coded);
  expect(decode(coded, { cipher: 'vigenere', key, alphabet })).toBe(plain);
});
