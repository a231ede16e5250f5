import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../eval/texts.js';
import { proseIn } from '../../test/prose.js';
import { crack, encode } from '../index.js';
import { ciphertextOf } from '../solvers/ciphertext.js';
import { WITNESSES } from '../solvers/order/features.js';
import { KINDS } from '../solvers/order/fitted.js';
import { orderOf } from '../solvers/order/model.js';
import { Excerpts } from '../solvers/sample.js';
import { settingsOf } from './options.js';

const settings = settingsOf({});
const orderFor = (text) => orderOf(ciphertextOf(new Excerpts(text)), settings);

test('the model names only solvers that exist, so a solver that is renamed calls for a new fit', () => {
  const { solvers } = settings.registry;
  expect(solvers.map(({ name }) => name)).toEqual(expect.arrayContaining(KINDS.flat()));
  expect(solvers.filter(({ evidence }) => evidence).map(({ name }) => name)).toEqual(
    expect.arrayContaining([...WITNESSES]),
  );
});

test.each([
  ['vigenere', 'HARBOUR'],
  ['autokey', 'HARBOUR'],
  ['porta', 'HARBOUR'],
  ['substitution', 'QWZRTYUKOPASDFGHILMXCVBNEJ'],
  ['columnar', '4,1,5,3,6,2'],
  ['playfair', 'LIGHTHOUSE'],
  ['bifid', 'LIGHTHOUSE,7'],
  ['hill', '3,3,2,5'],
])('on 400 letters of %s, its solver is among the first three, and most are put far off', (cipher, key) => {
  const text = encode(lettersOf(proseIn('en').run(new Dice(cipher), 400)).join(''), { cipher, key });
  const order = [...orderFor(text)].sort((a, b) => a[1] - b[1]);
  expect(order.slice(0, 3).map(([name]) => name)).toContain(cipher);
  expect(order[order.length >> 1][1]).toBeGreaterThan(8);
});

test('a rare transposition over a second one is put behind that transposition alone', () => {
  const text = encode(lettersOf(proseIn('en').run(new Dice('rare'), 400)).join(''), { cipher: 'railfence', key: 5 });
  const order = orderFor(text);
  for (const name of ['amsco', 'myszkowski', 'redefence', 'block, wide'])
    expect(order.get(`${name} over a small cipher`)).toBeGreaterThan(order.get(name));
});

test.each(['too short', '12 34 55 21 '.repeat(20), 'ξεσκεπάζω την ψυχοφθόρα βδελυγμία '.repeat(3)])(
  'it says nothing of a text unlike those it was fitted on: %#',
  (text) => expect(orderFor(text).size).toBe(0),
);

test.each(['de', 'it', 'sv', 'pt'])(
  'a narrow columnar in %s is not taken for a wide one that almost reads it',
  (language) => {
    for (const key of ['1,5,8,6,4,7,3,9,2', '4,1,7,3,2,6,5', '3,8,1,10,5,7,2,9,4,6']) {
      const text = proseIn(language).run(new Dice(key), 100);
      expect(crack(encode(text, { cipher: 'columnar', key }), { timeout: 0 })).toMatchObject({ text, key });
    }
  },
);

test('every solver that another imitates exists', () => {
  const { solvers } = settings.registry;
  expect(solvers.map(({ name }) => name)).toEqual(
    expect.arrayContaining(solvers.flatMap(({ imitates = [] }) => imitates)),
  );
});
