import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { proseIn } from '../../../test/prose.js';
import { crack, decode, encode } from '../../index.js';

// On each of these, annealing ends with the right rows or columns in the wrong order.
test.each([9, 10, 18, 25, 38])('a 6×6 Playfair is read to the last letter (%i)', (seed) => {
  const dice = new Dice(`rows ${seed}`);
  const step = { cipher: 'playfair', key: dice.shuffled('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789').join('') };
  const coded = encode(lettersOf(proseIn('en').run(dice, 500)).join(''), step);
  expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text: decode(coded, step) });
});

const LETTER = (
  'dear harry i have spent the last week in the archive at kew going through the boxes that john sent over from the ' +
  'embassy most of the papers are routine but one folder contains a series of letters between the quartermaster and a ' +
  'shipping agent in lisbon and i am now quite sure that they were used to move the stolen paintings out of the country ' +
  'the agent mentions six crates'
).replaceAll(' ', '');

test.each([
  ['homophones', 'DRAGON,ZOO'],
  ['homophones', 'DRAGON,EVE'],
  ['character codes', 'DRAGON,INK'],
  ['character codes', 'LIGHTHOUSE,OAK'],
  ['character codes', 'LIGHTHOUSE,SKY'],
])('Nihilist sums are not taken for %s (%s)', (_, key) => {
  const step = { cipher: 'nihilist', key };
  const coded = encode(LETTER.slice(0, 300), step);
  expect(crack(coded, { timeout: 0 })).toMatchObject({
    status: 'solved',
    cipher: 'nihilist',
    text: decode(coded, step),
  });
});
