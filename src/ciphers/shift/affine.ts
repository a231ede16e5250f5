import { CodebreakerError } from '../../errors.js';
import { integer } from '../../keys/few.js';
import { amongNumbers } from '../../keys/format.js';
import { gcd, modulo, upTo } from '../../numbers.js';
import type { Alphabet } from '../../text/alphabet.js';
import { type Cipher, defineCipher } from '../definition.js';
import { fromTable } from '../table.js';
import { shift } from './shifts.js';

export const atbash: Cipher<'atbash'> = defineCipher({
  name: 'atbash',
  title: 'Atbash',
  family: 'shift',
  description: 'Mirrors the alphabet: A for Z, B for Y.',
  ...fromTable((_key, { size }) => upTo(size).reverse()),
});

/** The factors under which no two letters merge. */
const factorsOf = ({ size }: Alphabet): number[] => upTo(Math.min(size, 256)).filter((each) => gcd(each, size) === 1);

export const affine: Cipher<'affine'> = defineCipher({
  name: 'affine',
  title: 'Affine',
  family: 'shift',
  description: 'Replaces the letter at place p with the one at a × p + b.',
  fields: {
    factor: integer({
      label: 'Factor',
      description: 'a whole number to multiply by',
      example: '5',
      values: ({ alphabet }) => factorsOf(alphabet),
      bits: (_factor, { alphabet }) => Math.log2(factorsOf(alphabet).length),
      draw: (random, alphabet) => factorsOf(alphabet)[1 + random(factorsOf(alphabet).length - 1)],
    }),
    shift: shift({ description: 'a whole number to add', example: '8', draw: (random, { size }) => random(size) }),
  },
  split: amongNumbers,
  ...fromTable((key: { factor: number; shift: number }, { size }) => {
    const [a, b] = [modulo(key.factor, size), modulo(key.shift, size)];
    if (gcd(a, size) === 1) return upTo(size).map((index) => (a * index + b) % size);
    throw new CodebreakerError(
      `the key of affine cannot start with ${key.factor}: it shares a factor with ${size}, so letters would merge`,
    );
  }),
});
