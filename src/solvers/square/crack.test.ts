import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { LETTER } from '../../../test/letter.js';
import { proseIn } from '../../../test/prose.js';
import { crack, decode, encode } from '../../index.js';

// On each of these, annealing ends with the right rows or columns in the wrong order.
test.each([9, 10, 18, 25, 38])('a 6×6 Playfair is read to the last letter (%i)', (seed) => {
  const dice = new Dice(`rows ${seed}`);
  const step = { cipher: 'playfair', key: dice.shuffled('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789').join('') };
  const coded = encode(lettersOf(proseIn('en').run(dice, 500)).join(''), step);
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text: decode(coded, step) });
});

test.each([
  ['homophones', 'DRAGON,ZOO'],
  ['homophones', 'DRAGON,EVE'],
  ['character codes', 'DRAGON,INK'],
  ['character codes', 'LIGHTHOUSE,OAK'],
  ['character codes', 'LIGHTHOUSE,SKY'],
])('Nihilist sums are not taken for %s (%s)', (_, key) => {
  const step = { cipher: 'nihilist', key };
  const coded = encode(LETTER.replace('jodie', 'john').replaceAll(' ', '').slice(0, 300), step);
  expect(crack(coded, { timeout: 0 })).toMatchObject({
    status: 'solved',
    cipher: 'nihilist',
    text: decode(coded, step),
  });
});
