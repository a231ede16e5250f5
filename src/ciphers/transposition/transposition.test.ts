import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveAlphabet } from '../../text/alphabet.js';
import { builtIn } from '../built-in.js';
import { decode, encode } from '../codec.js';
import { withoutFillers } from './fillers.js';

const ALPHABET = 'ABCDEFGHIJKL';

test.each([
  ['block', 'CAB', 'ABCDEFGH', 'BCAEFDHG'],
  ['block', 'CAB,whole', 'ABCDEFGH', 'BCAEFDGH'],
  ['block', '21,letters', 'ab, c1d', 'ba, d1c'],
  ['block', '21,nospaces', 'ab, c1d', 'bac ,d1'],
  ['block', '21,all', 'ab\r\ncd\n', 'bac\r\nd\n'],
  ['block', '21,all', 'a\nb\n', '\nab\n'],
  ['columnar', 'CAB,inverse', 'BEHCFADG', 'ABCDEFGH'],
  ['amsco', '1234', ALPHABET, 'ABGCHIDEJFKL'],
  ['amsco', '1234,runon', ALPHABET, 'ABGHCIDEJKFL'],
  ['amsco', '123,single', 'ABCDEFGHI', 'AEFBCGDHI'],
  ['redefence', '312/1', 'ABCDEFGH', 'ACEGBFDH'],
  ['doublecolumnar', 'BA', 'ABCD', 'DCBA'],
  ['doublecolumnar', 'BA, AB', 'ABCD', 'BADC'],
  ['route', 4, ALPHABET, 'AEIBFJCGKDHL'],
  ['route', '5', ALPHABET, 'AFKBGLCHDIEJ'],
  ['route', '4,zigzag', ALPHABET, 'AEIJFBCGKLHD'],
  ['route', '4,rows-zigzag', ALPHABET, 'ABCDHGFEIJKL'],
  ['route', '4,columns-bottom-right', ALPHABET, 'LHDKGCJFBIEA'],
  ['route', '4,spiral', ALPHABET, 'ABCDHLKJIEFG'],
  ['route', '4,outward', ALPHABET, 'GFEIJKLHDCBA'],
  ['route', '4,diagonals', ALPHABET, 'ABECFIDGJHKL'],
  ['route', '4,diagonals-zigzag', ALPHABET, 'ABEIFCDGJKHL'],
  ['route', '4,spiral,rows', ALPHABET, 'ABCDJKLEIHGF'],
  ['adfgx', '/BA,block', 'BC', 'DAFA'],
])('%s with the key %s', (cipher, key, plain, coded) => {
  expect(encode(plain, { cipher, key })).toBe(coded);
  expect(decode(coded, { cipher, key })).toBe(plain);
});

test('any two paths through any rectangle give the text back', () => {
  const path = fc
    .tuple(
      fc.constantFrom('rows', 'columns', 'diagonals', 'spiral'),
      fc.subarray(['zigzag', 'vertical', 'bottom', 'right']),
    )
    .map((words) => words.flat().join('-'));
  fc.assert(
    fc.property(fc.nat(40), fc.integer({ min: 2, max: 45 }), path, path, (length, ...key) => {
      const text = String.fromCharCode(...Array.from({ length }, (_, place) => 65 + place));
      const step = { cipher: 'route', key: key.join() };
      expect(decode(encode(text, step), step)).toBe(text);
    }),
    { numRuns: 300 },
  );
});

test('a line break that lands last is not taken for the end of the file', () => {
  const step = { cipher: 'block', key: '21,all' };
  expect(decode(encode('ab\nc', step), step)).toBe('ab\nc\n');
});

test.each([
  ['block', '1'],
  ['route', '1'],
  ['route', '4,sideways'],
  ['route', '4,rows,rows,rows'],
  ['redefence', 'ZIG/ZAG'],
  ['doublecolumnar', 'AB/CD/EF'],
  ['adfgx', 'SQUARE/'],
])('%s refuses the key %s', (cipher, key) => {
  expect(() => encode('', { cipher, key })).toThrow(`the key of ${cipher}`);
});

test('ADFGX names a letter that is no label', () => {
  expect(() => decode('ADFGV', { cipher: 'adfgx', key: 'A/BA' })).toThrow('"V" is not one of ADFGX');
});

test.each([
  ['MEETA TNOON XXXXX\n', 'MEETA TNOON\n'],
  ['MEETATNOONX', 'MEETATNOON'],
  ['MEETATSIX', 'MEETATSIX'],
  ['MEETX MEXAT XTHEX OLDXM ILLXX', 'MEET ME AT THE OLD MILL'],
])('the readable form of %j', (text, readable) => {
  expect(withoutFillers(text)).toBe(readable);
});

test('the picture shows the plaintext in its grid, and when each cell is read', () => {
  const [picture] = builtIn.get('columnar').depict('BECAD', 'CAB', resolveAlphabet());
  expect(picture).toMatchObject({
    cells: [[...'ABC'], ['D', 'E', '']],
    order: [
      [3, 0, 2],
      [4, 1, -1],
    ],
    columnLabels: [...'312'],
  });
});

test('ADFGVX can put 1 to 0 after A to J, as in Wikipedia\'s "ADFGVX cipher"', () => {
  const step = { cipher: 'adfgvx', key: 'nachtbommenwerper/PRIVACY,a1' };
  expect(encode('attack at 1200am', step)).toBe('DGDDDAGDDGAFADDFDADVDVFAADVX');
  expect(() => encode('', { ...step, key: 'R2D2/PRIVACY,a1' })).toThrow('must be letters');
});
