// Gromark: a Gronsfeld with a mixed alphabet and a running key. The key is a chain of digits that grows from a primer.
import { CodebreakerError } from '../../errors.js';
import { option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { Fields, KeyOf } from '../../keys/format.js';
import { capitalsAt, FOR_ALPHABET, keyedAlphabet, keyword } from '../../keys/letters.js';
import { compacted, inReadingOrder } from '../../keys/order.js';
import { randomOrder } from '../../keys/random.js';
import { inverseOf, modulo, upTo } from '../../numbers.js';
import { type Cipher, defineCipher, type Parts } from '../definition.js';
import type { Direction } from '../types.js';
import { endOfLetters, lettersOf } from './in-place.js';
import { drawKeystream, type Keystream, runAlong } from './keystream.js';

const SIZE = 26;
export const PRIMER_LENGTH: number = 5;

/** The keyed alphabet is written in rows under the keyword's own letters, and its columns are read in their order. */
export function gromarkAlphabet(word: Iterable<number>): number[] {
  const head = [...new Set(word)];
  const keyed = keyedAlphabet(head, SIZE);
  return inReadingOrder(head).flatMap((column) => keyed.filter((_, place) => place % head.length === column));
}

/** Each further digit is the last digit of a sum: that of the first two, then of the second and third, and so on. */
export function chainOf(primer: readonly number[], length: number): Uint8Array {
  const chain = new Uint8Array(length);
  for (let at = 0; at < length; at++)
    chain[at] = primer[at] ?? (chain[at - primer.length] + chain[at - primer.length + 1]) % 10;
  return chain;
}

/** What a key comes to. The `offsets` take turns, each for as many letters as there are of them. */
export interface GromarkKey {
  order: readonly number[];
  primer: readonly number[];
  offsets: readonly number[];
}

export function periodicGromarkKey(word: Iterable<number>): GromarkKey {
  const head = [...new Set(word)];
  const order = gromarkAlphabet(head);
  const primer = compacted(head).map((rank) => (rank + 1) % 10);
  return { order, primer, offsets: head.map((letter) => order.indexOf(letter)) };
}

/** How far each plain letter moves before it is looked up in the mixed alphabet. */
export function shiftsOf({ primer, offsets }: Omit<GromarkKey, 'order'>, length: number): Uint8Array {
  const { length: period } = offsets;
  return chainOf(primer, length).map((digit, at) => (digit + offsets[Math.floor(at / period) % period]) % SIZE);
}

function keystreamOf(direction: Direction, key: GromarkKey, length: number): Keystream {
  const [shifts, places] = [shiftsOf(key, length), inverseOf(key.order)];
  return {
    convert: (letter, position) =>
      direction === 'encode'
        ? key.order[(letter + shifts[position]) % SIZE]
        : modulo(places[letter] - shifts[position], SIZE),
    keyAt: (position) => String(shifts[position]),
  };
}

const FRAME = option('Frame', {
  '': 'The letters alone',
  framed: 'The primer stands before the letters, and the last digit of the key after them',
});

const checkDigitOf = (text: string, { primer }: GromarkKey): string =>
  String(chainOf(primer, lettersOf(text).length).at(-1) ?? '');

function framed(text: string, key: GromarkKey): string {
  const [end, digit] = [endOfLetters(text), checkDigitOf(text, key)];
  return digit === '' ? text : `${key.primer.join('')} ${text.slice(0, end)} ${digit}${text.slice(end)}`;
}

/** Digits that are not the key's own are left standing. */
function unframed(text: string, key: GromarkKey): string {
  const [end, digit] = [endOfLetters(text), checkDigitOf(text, key)];
  if (digit === '') return text;
  const body = text.slice(0, end).replace(new RegExp(`^(\\s*)${key.primer.join('')}(?:\\r\\n|\\s|(?!\\d))`), '$1');
  return body + text.slice(end).replace(new RegExp(`^(?:\\r\\n|\\s)?${digit}`), '');
}

function defineGromark<const Name extends string, F extends Fields>(
  facts: Pick<Parts<Name, F>, 'name' | 'title' | 'description' | 'fields'>,
  open: (key: KeyOf<F>) => GromarkKey,
): Cipher<Name> {
  return defineCipher<Name, F>({
    ...facts,
    family: 'periodic',
    scope: 'prefix',
    encode(text, key, alphabet) {
      const coded = runAlong(keystreamOf('encode', open(key), text.length), alphabet)(text);
      return key.frame ? framed(coded, open(key)) : coded;
    },
    decode: (text, key, alphabet) =>
      runAlong(keystreamOf('decode', open(key), text.length), alphabet)(key.frame ? unframed(text, open(key)) : text),
    depict: (text, key, alphabet) => [
      drawKeystream(text, keystreamOf('decode', open(key), text.length), alphabet),
      {
        kind: 'symbols',
        title: 'The mixed alphabet',
        cells: [[...capitalsAt(open(key).order, alphabet)], [...alphabet.letters]],
      },
    ],
  });
}

const primer: Field<number[]> = {
  type: 'text',
  label: 'Primer',
  description: 'a primer of two or more digits',
  example: '23452',
  parse: (text) => (/^\d{2,99}$/.test(text.trim()) ? Array.from(text.trim(), Number) : undefined),
  print: (digits) => digits.join(''),
  draw: (random) => upTo(PRIMER_LENGTH).map(() => random(10)),
};

export const gromark: Cipher<'gromark'> = defineGromark(
  {
    name: 'gromark',
    title: 'Gromark',
    description: 'Shifts each letter by the next digit of a chain that grows from a primer, into a mixed alphabet.',
    fields: {
      keyword: keyword({
        ...FOR_ALPHABET,
        description: 'a keyword or the whole mixed alphabet',
        example: 'ENIGMA',
        draw: (random) => randomOrder(random, SIZE),
      }),
      primer,
      frame: FRAME,
    },
  },
  (key) => ({
    order:
      key.keyword.length === SIZE && new Set(key.keyword).size === SIZE ? key.keyword : gromarkAlphabet(key.keyword),
    primer: key.primer,
    offsets: [0],
  }),
);

export const periodicGromark: Cipher<'periodicgromark'> = defineGromark(
  {
    name: 'periodicgromark',
    title: 'Periodic Gromark',
    description: 'Gromark whose keyword also gives the primer, and moves the alphabet on for each group of letters.',
    fields: {
      keyword: keyword({
        keyed: 'alphabet',
        lengthOf: (letters) => new Set(letters).size,
        example: 'ENIGMA',
        draw: (random) => randomOrder(random, SIZE).slice(0, 4 + random(5)),
      }),
      frame: FRAME,
    },
  },
  (key) => {
    if (new Set(key.keyword).size > 1) return periodicGromarkKey(key.keyword);
    throw new CodebreakerError('the keyword of periodicgromark must have two or more different letters');
  },
);
