// Vigenère in depth: each message is put under the same key, from its first letter.
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { capitalsAt, keyword } from '../../keys/letters.js';
import type { Alphabet } from '../../text/alphabet.js';
import { mapLetters } from '../../text/characters.js';
import { JOINT } from '../clear.js';
import { type Cipher, defineCipher } from '../definition.js';
import { checkKnown, EXTENT, longKeyField, mapMessages, UNKNOWN_PLACE } from '../in-depth.js';
import type { Direction } from '../types.js';
import { drawKeystream } from './keystream.js';
import { SLIDE, slid } from './slides.js';

const DRAWN_LENGTH = 80;
const word = keyword();

const printed = (letters: readonly number[], alphabet: Alphabet): string =>
  letters.map((letter) => (letter === UNKNOWN_PLACE ? '?' : capitalsAt([letter], alphabet))).join('');

const longKey: Field<number[]> = longKeyField({
  label: 'Key',
  description: 'letters (? where unknown)',
  example: 'OAK',
  parse(text, context) {
    if (context.alphabet.letters.includes('?')) return word.parse(text, context);
    const letters = text.split('?').flatMap((run) => [UNKNOWN_PLACE, ...(word.parse(run, context) ?? [])]);
    return letters.length > 1 ? letters.slice(1) : undefined;
  },
  print: (letters, { alphabet }) => printed(letters, alphabet),
  draw: (random, { size }) => Array.from({ length: DRAWN_LENGTH }, () => random(size)),
});

const fields = { keyword: longKey, table: SLIDE, extent: EXTENT };
type DepthKey = KeyOf<typeof fields>;

function applyToMessage(message: string, direction: Direction, key: DepthKey, alphabet: Alphabet): string {
  const { keyword: letters, table } = key;
  const withUnknownAs = (filler: number): string =>
    mapLetters(message, alphabet, (letter, place) => {
      const by = letters[place % letters.length];
      return by === UNKNOWN_PLACE ? filler : slid(table, direction, letter, by, alphabet.size);
    });
  if (!letters.includes(UNKNOWN_PLACE)) return withUnknownAs(0);
  // The unknown letters are those that change with the filler.
  const other = [...withUnknownAs(1)];
  return Array.from(withUnknownAs(0), (character, at) => (character === other[at] ? character : '?')).join('');
}

/** The stretches of a step come joined, and each of them is a message too. */
function apply(text: string, direction: Direction, key: DepthKey, alphabet: Alphabet): string {
  if (direction === 'encode') checkKnown('depth', key.keyword);
  return text
    .split(JOINT)
    .map((stretch) => mapMessages(stretch, key.extent, (message) => applyToMessage(message, direction, key, alphabet)))
    .join(JOINT);
}

export const depth: Cipher<'depth'> = defineCipher({
  name: 'depth',
  title: 'Vigenère in depth',
  family: 'periodic',
  description: 'Vigenère whose key, however long, starts again on each line.',
  fields,
  keeps: 'layout',
  takesAlphabet: true,
  encode: (text, key, alphabet) => apply(text, 'encode', key, alphabet),
  decode: (text, key, alphabet) => apply(text, 'decode', key, alphabet),
  depict(text, { keyword: letters, table }, alphabet) {
    const keyAt = (place: number): string => printed([letters[place % letters.length]], alphabet);
    const convert = (letter: number, place: number): number =>
      slid(table, 'decode', letter, letters[place % letters.length], alphabet.size);
    const picture = drawKeystream(text.trimStart().split(/[\r\n]/, 1)[0], { convert, keyAt }, alphabet);
    const [coded, key, plain] = picture.cells;
    return [{ ...picture, cells: [coded, key, plain.map((letter, place) => (key[place] === '?' ? '?' : letter))] }];
  },
});
