// Texts that cannot be read: noise, and each cipher with that cipher left out of the search. None should be solved.

import { type CipherInfo, ciphers, decode, encode, type Step } from 'codebreaker';
import { builtIn } from '../../src/ciphers/built-in.js';
import { resolveAlphabet } from '../../src/text/alphabet.js';
import type { Rows, Sources } from '../table.js';
import { type Dice, lettersOf } from '../texts.js';

const SIGNS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

function drawn(dice: Dice, characters: string): string {
  return Array.from({ length: dice.between(8, 120) }, () => dice.pick(characters)).join('');
}

function inGroups(dice: Dice, text: string): string {
  return dice.between(0, 1) ? text : text.replace(new RegExp(`.{${dice.between(2, 6)}}(?=.)`, 'g'), '$& ');
}

const NOISE: Record<string, (dice: Dice) => string> = {
  letters: (dice) =>
    inGroups(
      dice,
      dice.pick([String, (text: string): string => text.toUpperCase()])(dice.letters(dice.between(8, 120))),
    ),
  digits: (dice) => inGroups(dice, drawn(dice, '0123456789')),
  signs: (dice) =>
    inGroups(dice, drawn(dice, dice.pick([SIGNS, dice.shuffled(SIGNS).slice(0, dice.between(2, 12)).join('')]))),
  'number lists': (dice) => {
    const most = dice.pick([9, 26, 50, 99, 255, 999]);
    return Array.from({ length: dice.between(5, 50) }, () => dice.between(1, most)).join(dice.pick([' ', ', ', '-']));
  },
};

export function rows(sources: Sources): Rows {
  const english = sources.bare('en');
  const all: Rows = {};
  for (const [name, draw] of Object.entries(NOISE))
    all[`noise: ${name}`] = { count: 250, draw: (dice) => ({ ciphertext: draw(dice) }) };
  const keyed = ciphers.filter(({ kind }) => kind === 'cipher');
  const without = ({ name }: CipherInfo): Step['cipher'][] =>
    ciphers.map((each) => each.name).filter((other) => other !== name);
  // Another cipher may well read it: a Caesar is an affine cipher too. Only a wrong reading counts against the search.
  all['each cipher, left out of the search'] = {
    count: 1000,
    draw(dice) {
      const cipher = dice.pick(keyed);
      const definition = builtIn.get(cipher.name);
      const key = definition.randomKey?.((bound) => dice.between(0, bound - 1), resolveAlphabet());
      const steps: Step[] = [
        ...(definition.reads === 'bytes' ? [{ cipher: 'hex' as const }] : []),
        { cipher: cipher.name, key },
      ];
      const words = english.run(dice, dice.between(20, 200));
      const ciphertext = encode(dice.between(0, 1) ? words : lettersOf(words).join(''), steps);
      return { ciphertext, plaintext: decode(ciphertext, steps), options: { cipher: without(cipher) } };
    },
  };
  return all;
}
