import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../ciphers/built-in.js';
import { upTo } from '../numbers.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { keyword, mixedAlphabet } from './letters.js';
import { order } from './order.js';
import { seeded } from './random.js';

const alphabet = resolveAlphabet();
const keyed = builtIn.definitions.filter(({ kind, key }) => kind === 'cipher' && key !== null);
const read = (cipher, key) => builtIn.get(cipher).format.parse(key, alphabet);

test.each(keyed)('a key of $name is read back as it was printed', ({ format, key }) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const written of [format.draw(seeded(seed), alphabet), key.example]) {
        const values = format.parse(written, alphabet);
        expect(format.parse(format.print(values, alphabet), alphabet)).toEqual(values);
        expect(format.parse(format.join(format.split(String(written ?? key.example))), alphabet)).toEqual(
          format.parse(written ?? key.example, alphabet),
        );
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['affine', '5 8', { factor: 5, shift: 8 }],
  ['railfence', '3, 1, Letters', { rails: 3, offset: 1, moving: 'letters' }],
  ['columnar', 'BAB,inverse,all', { ranks: [1, 0, 2], way: 'inverse', moving: 'all' }],
  ['myszkowski', 'BAB', { ranks: [1, 0, 1], moving: '' }],
  ['doublecolumnar', 'BA,CAB', { first: [1, 0], second: [2, 0, 1], moving: '' }],
  ['vigenere', 'all', { keyword: [0, 11, 11], counting: '' }],
  ['keyboard', 'letters left 2', { layout: 'qwerty', way: 'left', keys: 2, moving: 'letters' }],
  [
    'hill',
    '[[3,3],[2,5]]+1,2',
    {
      matrix: [
        [3, 3],
        [2, 5],
      ],
      constant: [1, 2],
    },
  ],
])('%s reads %s', (cipher, key, values) => {
  expect(read(cipher, key)).toEqual(values);
});

test('a word that is needed as a field is no option', () => {
  expect(read('nihilist', 'ZEBRAS,noq')).toMatchObject({ added: 'noq', letters: '' });
  expect(read('nihilist', 'ZEBRAS,noq,noq')).toMatchObject({ added: 'noq', letters: 'noq' });
});

test.each(['caesar', 'affine', 'rot36', 'keyboard', 'railfence', 'digitshift'])(
  'the chances of the keys of %s add up to about 1',
  (name) => {
    const { format } = builtIn.get(name);
    const total = format.all(alphabet).reduce((sum, key) => sum + 2 ** -format.bits(key, alphabet), 0);
    expect(total).toBeGreaterThan(0.85);
    expect(total).toBeLessThan(1.1);
  },
);

test.each([
  ['an order', order({}), 4, 24],
  ['an alphabet', mixedAlphabet({}, resolveAlphabet('wxyz')), 0, 24],
  ['a keyword', keyword({ valuesIn: () => 3 }), 3, 27],
])('the moves of %s reach each of its values, and no other', (_name, { space }, length, count) => {
  const random = seeded(1);
  const met = new Set();
  upTo(2000).reduce(
    (value) => {
      met.add(String(value));
      return space.move(Object.freeze(value), random, alphabet);
    },
    space.start(length, random, alphabet),
  );
  expect(met.size).toBe(count);
});
