// A shift that grows by a fixed step. Trithemius's starts at 0 and grows by 1. With a keyword for a start, the whole word
// moves on by the step each time it has been used: the progressive key cipher.
import { CodebreakerError } from '../../errors.js';
import { integer, integersOf, option } from '../../keys/few.js';
import { type Field, optional } from '../../keys/field.js';
import { amongNumbers } from '../../keys/format.js';
import { keyword } from '../../keys/letters.js';
import { modulo } from '../../numbers.js';
import type { Cipher } from '../definition.js';
import { COUNTINGS, keystreamCipher } from './keystream.js';

const word = keyword();

const start: Field<number[]> = {
  type: 'text',
  label: 'Start',
  description: 'the first shift, or a keyword',
  example: '3',
  keyed: 'letters',
  lengthOf: ({ length }) => length,
  parse(text, context) {
    if (!/^[\s\d.+−-]*$/.test(text)) return word.parse(text, context);
    return integersOf(text).length === 1 ? integersOf(text) : undefined;
  },
  print: (shifts, context) => (shifts.length > 1 ? word.print(shifts, context) : String(shifts[0])),
  draw: (random, { size }) => [random(size)],
};

const step = integer({
  label: 'Step',
  description: 'the step',
  example: '1',
  draw: (random, { size }) => 1 + random(Math.min(5, size - 1)),
});

export const progressive: Cipher<'progressive'> = keystreamCipher(
  {
    name: 'progressive',
    title: 'Progressive shift',
    description: 'Shifts each letter, or each word, further than the one before, as Trithemius did.',
    fields: {
      start: optional(start, [0]),
      step: optional(step, undefined),
      counting: option('What moves the key on', { ...COUNTINGS, words: 'The key moves on each word' }),
    },
    split: amongNumbers,
  },
  (direction, key, { size, letters }) => {
    if (key.counting === 'words' && /\s/.test(letters))
      throw new CodebreakerError('progressive cannot count words over an alphabet that holds a space');
    const { start: shifts } = key;
    const stride = modulo(key.step ?? 1, size);
    const shiftAt = (position: number): number =>
      modulo(shifts[position % shifts.length] + stride * (Math.floor(position / shifts.length) % size), size);
    return {
      counting: key.counting || 'letters',
      convert: (letter, position) =>
        (letter + (direction === 'encode' ? shiftAt(position) : size - shiftAt(position))) % size,
      keyAt: (position) => String(shiftAt(position)),
    };
  },
);
