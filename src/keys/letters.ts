// The fields that are made of letters: keywords, and mixed alphabets. A letter is its place in the alphabet.

import { CodebreakerError } from '../errors.js';
import { arrangementBits, inverseOf, modulo, range, upTo } from '../numbers.js';
import { periodBits } from '../prices/periodic.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Field, ParseContext, Wording } from './field.js';
import { randomOrder, reordered, turnsOf } from './random.js';

/** The place of each of a key's characters in the alphabet, or -1. Spaces are skipped, so a phrase can be a key. */
export function indicesOf(key: string, alphabet: Alphabet): number[] {
  const characters = [...key.normalize('NFC')].filter((each) => each !== ' ' || alphabet.indexOf(0x20) >= 0);
  return characters.map((each) => alphabet.indexOf(each.codePointAt(0) as number));
}

/** The capitals at these places of an alphabet. */
export function capitalsAt(indices: ArrayLike<number>, alphabet: Alphabet): string {
  return Array.from(indices, (index) => String.fromCodePoint(alphabet.upper[index])).join('');
}

/** The keyword's letters, once each, and then the rest in order. */
export function keyedAlphabet(keyword: Iterable<number>, size: number): number[] {
  return [...new Set([...keyword, ...upTo(size)])];
}

function lettersOfWord(word: string, { cipher, alphabet }: ParseContext): number[] | undefined {
  const letters = indicesOf(word, alphabet);
  if (!letters.includes(-1)) return letters.length > 0 ? letters : undefined;
  const stranger = [...word.normalize('NFC')].find((character) => indicesOf(character, alphabet)[0] === -1);
  throw new CodebreakerError(`the key of ${cipher} has ${JSON.stringify(stranger)}, which is not in the alphabet`);
}

export interface KeywordField extends Field<number[]> {
  /** How many values each of its letters can have. */
  valuesIn(alphabet: Alphabet): number;
}

const SEARCHED_LENGTHS = range(1, 20);

/** A word whose letters take turns. `valuesIn` is for one that is written in other signs than the alphabet's. */
export function keyword(parts: Partial<KeywordField> = {}): KeywordField {
  const { valuesIn = ({ size }) => size } = parts;
  const start = (length: number, random: (bound: number) => number, alphabet: Alphabet): number[] =>
    Array.from({ length }, () => random(valuesIn(alphabet)));
  return {
    type: 'keyword',
    label: 'Keyword',
    description: 'a word',
    example: 'OAK',
    keyed: 'letters',
    lengthOf: ({ length }) => length,
    parse: lettersOfWord,
    print: (letters, { alphabet }) => capitalsAt(letters, alphabet),
    draw: (random, alphabet) => start(4 + random(5), random, alphabet),
    bits: ({ length }, { alphabet }) => periodBits(length) + length * Math.log2(valuesIn(alphabet)),
    space: {
      lengths: SEARCHED_LENGTHS,
      start,
      move: (letters, random, alphabet) => letters.with(random(letters.length), random(valuesIn(alphabet))),
      turns: (letters, alphabet) => [
        ...turnsOf(letters),
        ...[1, -1].map((by) => letters.map((letter) => modulo(letter + by, valuesIn(alphabet)))),
      ],
    },
    ...parts,
    valuesIn,
  };
}

/** For a keyword that keys an alphabet, and so sets no period. */
export const FOR_ALPHABET: Partial<KeywordField> = { keyed: 'alphabet', lengthOf: undefined };

/** Reads a keyword, or a whole alphabet with `?` for each letter that is unknown. Those are −1. */
export function parseAlphabet(text: string, { cipher, alphabet }: ParseContext): number[] | undefined {
  const given = indicesOf(text, alphabet);
  const unknowns = given.filter((index) => index < 0).length;
  const questionMarks = alphabet.indexOf(0x3f) < 0 ? text.split('?').length - 1 : 0;
  if (given.length === 0 || unknowns !== questionMarks) return undefined;
  if (given.length !== alphabet.size) {
    if (unknowns === 0) return keyedAlphabet(given, alphabet.size);
    throw new CodebreakerError(`a key of ${cipher} with ? needs ${alphabet.size} characters, not ${given.length}`);
  }
  const seen = new Set<number>();
  const twice = given.find((index) => index >= 0 && seen.size === seen.add(index).size);
  if (twice === undefined) return given;
  throw new CodebreakerError(`the key of ${cipher} has ${capitalsAt([twice], alphabet)} twice`);
}

/**
 * A cryptogram's key as the American Cryptogram Association names it. K1 keys the plain alphabet, K2 the cipher alphabet, K3
 * both with one keyword, and K4 each with its own. A letter is written as the one `shift` places further on in the other alphabet.
 */
export function slidAlphabet(plain: ArrayLike<number>, cipher: ArrayLike<number>, shift: number): number[] {
  return Array.from(inverseOf(plain), (place) => cipher[modulo(place + shift, cipher.length)]);
}

/** Reads `FLOWERS,K3,5` or `ONE,TWO,K4,3` as the cipher letters for the plain alphabet. The shift may be left out. */
export function parseKeyedPair(text: string, context: ParseContext): number[] | undefined {
  const [, given, type, shift = 0] = /^(.+),\s*K([1-4])\s*(?:,\s*([-+]?\d{1,9})\s*)?$/i.exec(text) ?? [];
  if (given === undefined) return undefined;
  const { cipher, alphabet } = context;
  const words = given.split(',').map((word) => lettersOfWord(word, context));
  if (words.length !== (type === '4' ? 2 : 1) || words.includes(undefined))
    throw new CodebreakerError(`a K${type} key of ${cipher} needs ${type === '4' ? 'two keywords' : 'one keyword'}`);
  const [first, last = first] = words.map((word) => keyedAlphabet(word as number[], alphabet.size));
  const straight = upTo(alphabet.size);
  return slidAlphabet(type === '2' ? straight : first, type === '1' ? straight : last, Number(shift));
}

/** An alphabet in which each unknown letter is the next one that is left over. */
export function completed(given: readonly number[]): number[] {
  const used = new Set(given);
  const left = upTo(given.length).filter((letter) => !used.has(letter));
  let next = 0;
  return given.map((letter) => (letter < 0 ? left[next++] : letter));
}

/** The letters of the alphabet in another order. `own` takes the place of the step's alphabet. */
export function mixedAlphabet(parts: Wording = {}, own?: Alphabet): Field<number[]> {
  return {
    type: 'alphabet',
    label: 'Alphabet',
    description: 'a keyword, or the whole alphabet in its order (? where unknown)',
    example: 'ZEBRAS',
    keyed: 'alphabet',
    parse(text, context) {
      const given = parseAlphabet(text, { ...context, alphabet: own ?? context.alphabet });
      return given && completed(given);
    },
    print: (order, { alphabet }) =>
      order.map((letter) => (letter < 0 ? '?' : capitalsAt([letter], own ?? alphabet))).join(''),
    draw: (random, alphabet) => randomOrder(random, (own ?? alphabet).size),
    bits: ({ length }) => arrangementBits(length, length),
    space: {
      lengths: [0],
      start: (_length, random, alphabet) => randomOrder(random, (own ?? alphabet).size),
      move: (order, random) => reordered(order, random, 8),
    },
    ...parts,
  };
}
