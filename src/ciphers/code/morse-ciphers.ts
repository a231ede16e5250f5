// The three ciphers of the American Cryptogram Association that are built on Morse.
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { capitalsAt, mixedAlphabet } from '../../keys/letters.js';
import { order } from '../../keys/order.js';
import { randomOrder, seeded } from '../../keys/random.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { type Cipher, defineCipher, type Parts } from '../definition.js';
import { drawRuns, MARKS, readMarks, runsOf, writeMarks } from './marks.js';

/** `key` is read as the signs for each run of `width` marks. Where a run has several, any of them is written. */
function onMorse<const Name extends string>(
  width: number,
  key: Field<string[]>,
  facts: Pick<Parts<Name, never>, 'name' | 'title' | 'description'>,
): Cipher<Name> {
  const fields = { signs: key };
  function tableOf({ signs }: KeyOf<typeof fields>): Map<string, string> {
    const runs = runsOf(width);
    return new Map(signs.flatMap((some, run) => [...some].map((sign): [string, string] => [sign, runs[run]])));
  }
  return defineCipher({
    ...facts,
    family: 'code',
    fields,
    encode(text, { signs }) {
      const random = seeded(0);
      return writeMarks(text, width, (run) => signs[run][random(signs[run].length)]);
    },
    decode: (text, typed) => readMarks(text, tableOf(typed), facts.name),
    depict: (_, typed) => drawRuns(tableOf(typed)),
  });
}

export const pollux: Cipher<'pollux'> = onMorse(
  1,
  {
    type: 'text',
    label: 'Signs',
    description: 'the digits or letters for a dot, for a dash and for a gap, with commas between and none twice',
    example: '0346,278,159',
    parse(text) {
      const signs = text.toUpperCase().replace(/\s/g, '').split(',');
      const all = signs.join('');
      const isSound = signs.length === MARKS.length && signs.every((some) => /^[A-Z\d]+$/.test(some));
      return isSound && new Set(all).size === all.length ? signs : undefined;
    },
    print: (signs) => signs.join(),
    draw(random) {
      const digits = randomOrder(random, 10);
      return [digits.slice(0, 4), digits.slice(4, 7), digits.slice(7)].map((some) => some.sort().join(''));
    },
  },
  {
    name: 'pollux',
    title: 'Pollux',
    description: 'Writes each dot, dash and gap of Morse as one of several digits.',
  },
);

const PAIRS = MARKS.length ** 2;
const ranking = order();

export const morbit: Cipher<'morbit'> = onMorse(
  2,
  {
    type: 'text',
    label: 'Keyword or order',
    description: 'a keyword of nine letters, or the digits 1 to 9 in any order',
    example: 'WISECRACK',
    keyed: 'ranks',
    parse(text, context) {
      const digits = text.replace(/[\s,]/g, '');
      if (/\d/.test(text)) return /^[1-9]{9}$/.test(digits) && new Set(digits).size === PAIRS ? [...digits] : undefined;
      const ranks = ranking.parse(text, context);
      return ranks?.length === PAIRS ? ranks.map((rank) => `${rank + 1}`) : undefined;
    },
    print: (digits) => digits.join(''),
    draw: (random) => randomOrder(random, PAIRS).map((rank) => `${rank + 1}`),
  },
  {
    name: 'morbit',
    title: 'Morbit',
    description: 'Writes each pair of the dots, dashes and gaps of Morse as a digit from 1 to 9.',
  },
);

const mixed = mixedAlphabet({ example: 'ROUNDTABLE' }, resolveAlphabet());

export const fractionatedMorse: Cipher<'fractionatedmorse'> = onMorse(
  3,
  {
    type: 'text',
    label: mixed.label,
    description: mixed.description,
    example: mixed.example,
    keyed: 'alphabet',
    parse(text, context) {
      const letters = mixed.parse(text, context);
      return letters && [...capitalsAt(letters, resolveAlphabet())];
    },
    print: (letters) => letters.join(''),
    draw: (random) => [...capitalsAt(randomOrder(random, 26), resolveAlphabet())],
  },
  {
    name: 'fractionatedmorse',
    title: 'Fractionated Morse',
    description: 'Writes every three of the dots, dashes and gaps of Morse as a letter of a keyed alphabet.',
  },
);
