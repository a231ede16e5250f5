import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleKeys } from '../../../test/example-keys.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { builtIn } from '../built-in.js';
import { decode, encode } from '../codec.js';
import { openStream } from '../stream.js';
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
])('%s refuses the key %s, even with no text', (cipher, key, message) => {
  expect(() => encode('', { cipher, key })).toThrow(message);
});

test.each(Object.entries(contracts))('%s gives its published vector', (cipher, { vector: { key, plain, coded } }) => {
  expect(encode(plain, { cipher, key })).toBe(coded);
});

test('every variant gives the same in pieces as whole', () => {
  const steps = periodicFamily.flatMap((info) => exampleKeys(info).map((key) => ({ cipher: info.name, key })));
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
