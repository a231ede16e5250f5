// Any periodic substitution: unrelated cipher alphabets, used in turn.
import { CodebreakerError } from '../../errors.js';
import type { Field } from '../../keys/field.js';
import { capitalsAt, completed, parseAlphabet } from '../../keys/letters.js';
import { randomOrder } from '../../keys/random.js';
import { inverseOf } from '../../numbers.js';
import type { Cipher } from '../definition.js';
import { keystreamCipher } from './keystream.js';

const alphabets: Field<number[][]> = {
  type: 'text',
  label: 'Cipher alphabets',
  description: 'cipher alphabets or their keywords, with commas between',
  example: 'ZEBRAS,WINTER,OAK',
  lengthOf: ({ length }) => length,
  parse: (text, context) =>
    text.split(',').map((part, column) => {
      const place = `alphabet ${column + 1} in the key of periodic`;
      const given = parseAlphabet(part, { ...context, cipher: `periodic, in alphabet ${column + 1},` });
      if (given === undefined) throw new CodebreakerError(`${place} must be a keyword, or all the letters`);
      return completed(given);
    }),
  print: (orders, { alphabet }) => orders.map((order) => capitalsAt(order, alphabet)).join(),
  draw: (random, { size }) => Array.from({ length: 2 + random(4) }, () => randomOrder(random, size)),
};

export const periodic: Cipher<'periodic'> = keystreamCipher(
  {
    name: 'periodic',
    title: 'Periodic substitution',
    description: 'Uses several unrelated cipher alphabets in turn.',
    fields: { alphabets },
  },
  (direction, key) => {
    const tables = direction === 'encode' ? key.alphabets : key.alphabets.map(inverseOf);
    return {
      convert: (letter, position) => tables[position % tables.length][letter],
      keyAt: (position) => String((position % tables.length) + 1),
      period: tables.length,
    };
  },
);
