// A cipher's declaration: all that the search, the streams, the command line and the page know about it.

import type { Key } from '../keys/field.js';
import { type Fields, type Join, KeyFormat, type KeyInfo, type KeyOf, type Split, type Texts } from '../keys/format.js';
import type { Random } from '../keys/random.js';
import { CIPHER_WEIGHTS, RARE_WEIGHT } from '../prices.js';
import { type Alphabet, resolveAlphabet } from '../text/alphabet.js';
import type { Shape } from './shapes.js';
import type { Direction, Picture } from './types.js';
import { asBytes, asText, asValue, type Value } from './value.js';

const FAMILY_TITLES = {
  shift: 'Shifts',
  substitution: 'Substitutions',
  periodic: 'Periodic ciphers',
  transposition: 'Transpositions',
  square: 'Squares',
  matrix: 'Matrices',
  machine: 'Machines',
  bytes: 'Bytes',
  code: 'Codes',
} as const;

export type Family = keyof typeof FAMILY_TITLES;

/** An entry of the catalogue, as plain data. */
export interface CipherInfo {
  readonly name: string;
  readonly kind: 'cipher' | 'layer';
  readonly title: string;
  readonly family: Family;
  readonly familyTitle: string;
  readonly description: string;
  /** Null where there is no key. */
  readonly key: KeyInfo | null;
  /** Whether it can run over another alphabet than A–Z. */
  readonly takesAlphabet: boolean;
  /** Whether `pins` can fix what its letters or symbols stand for. */
  readonly takesPins: boolean;
  /** `layout`: each letter becomes one letter, and all else stays. `characters`: they are only moved. */
  readonly keeps: 'layout' | 'characters' | null;
}

/** What one side of a cipher is. Text passes for bytes as UTF-8. */
export type Medium = 'text' | 'bytes';
export type In<M extends Medium> = M extends 'bytes' ? Uint8Array : string;

/** With the key as it is written, or `Typed` as its fields have read it. */
export type Transform<Input = string, Output = string, Typed = Key> = (
  input: Input,
  key: Typed,
  alphabet: Alphabet,
) => Output;

export type WordsBits = (words: string) => number;

interface Abilities<Coded, Typed> {
  /** For a key that runs on: a function that takes the text piece by piece, cut anywhere between characters. */
  readonly stream?: (direction: Direction, key: Typed, alphabet: Alphabet) => (piece: string) => string;
  /** The key at work on the start of a ciphertext. */
  readonly depict?: Transform<Coded, Picture[], Typed>;
}

/** Each of its functions throws a CodebreakerError for a wrong key, even if the input is empty. */
export interface Codec<Name extends string> extends Omit<CipherInfo, 'kind'>, Abilities<Value, Key> {
  readonly name: Name;
  readonly format: KeyFormat;
  /** `letter`: any piece decodes alone. `prefix`: a head of the text decodes to a head of the plaintext. */
  readonly scope: 'letter' | 'prefix' | 'whole';
  /** What the coded side and the plain side are. */
  readonly reads: Medium;
  readonly holds: Medium;
  readonly shape?: Shape;
  /** How often it is met, beside the others of its kind. By default it is looked up in prices.ts. */
  readonly weight: number;
  readonly encode: Transform<Value, Value>;
  readonly decode: Transform<Value, Value>;
  /**
   * The plaintext without what the cipher made its writer add, such as fillers. It is scored, and shown as `spaced`. Once the
   * language is known, `bitsOf` gives the cost of some words in it, to tell a filler from a letter.
   */
  readonly readable?: (plaintext: string, key: Key, alphabet?: Alphabet, bitsOf?: WordsBits) => string;
  /** For a key whose fields bear on each other: throws if these parts of it, by their fields' names, are those of no key. */
  readonly checkParts?: (texts: Texts) => unknown;
  /** A key such as a setter would choose. Null if none is needed. */
  readonly randomKey: (random: Random, alphabet: Alphabet) => Key;
}

export interface Cipher<Name extends string = string> extends Codec<Name> {
  readonly kind: 'cipher';
}

/** A way in which a value could be in a layer. */
export interface Suspicion {
  key?: Key;
  /** The cost of naming the key, and of any sign that the form is an accident. */
  bits: number;
}

export interface Layer<Name extends string = string> extends Codec<Name> {
  readonly kind: 'layer';
  /** Cheap, and never throws. Undefined unless the value is in this form. */
  readonly tryDecode: (coded: Value, key?: Key, alphabet?: Alphabet) => Value | undefined;
  /**
   * "Could this be mine?", asked of the start of thousands of values, so it must say no at once. Each answer is given to
   * `tryDecode`. It should refuse what only `decode` is meant to tolerate.
   */
  readonly suspect: (coded: Value) => Suspicion[];
  /** How many characters of a text decoding passes over, as it does a comment. A reading pays for them. */
  readonly ignoredIn?: (coded: string) => number;
  /** It decodes almost any text, so it is tried only when nothing likelier reads well. */
  readonly isLongShot: boolean;
}

export type Definition = Cipher | Layer;

export interface Parts<
  Name extends string,
  F extends Fields,
  Coded extends Medium = 'text',
  Plain extends Medium = 'text',
> extends Pick<Codec<Name>, 'name' | 'title' | 'family' | 'description' | 'shape'>,
    Partial<Pick<Codec<Name>, 'takesAlphabet' | 'takesPins' | 'keeps' | 'scope' | 'weight' | 'checkParts'>>,
    Abilities<In<Coded>, KeyOf<F>> {
  fields?: F;
  split?: Split;
  join?: Join;
  reads?: Coded;
  holds?: Plain;
  encode: Transform<In<Plain>, Value, KeyOf<F>>;
  decode: Transform<In<Coded>, Value, KeyOf<F>>;
  readable?: (plaintext: string, key: KeyOf<F>, bitsOf?: WordsBits) => string;
}

export function inMedium<M extends Medium>(medium: M | undefined, value: Value, reader: string): In<M> {
  return (medium === 'bytes' ? asBytes(value) : asText(value, reader)) as In<M>;
}

/** Unless it says otherwise, a cipher has no key, works on text, and needs all of that text at once. */
export function defineCipher<
  const Name extends string,
  F extends Fields = Record<never, never>,
  Coded extends Medium = 'text',
  Plain extends Medium = 'text',
>({
  fields,
  split,
  join,
  encode,
  decode,
  stream,
  depict,
  readable,
  ...parts
}: Parts<Name, F, Coded, Plain>): Cipher<Name> {
  const { name, family, reads, holds } = parts;
  const format = new KeyFormat<KeyOf<F>>(name, fields ?? {}, split, join);
  return {
    kind: 'cipher',
    takesAlphabet: false,
    takesPins: false,
    keeps: null,
    scope: 'whole',
    weight: CIPHER_WEIGHTS[name] ?? RARE_WEIGHT,
    ...parts,
    format,
    key: format.info,
    familyTitle: FAMILY_TITLES[family],
    reads: reads ?? 'text',
    holds: holds ?? 'text',
    encode: (plain, key, alphabet) =>
      asValue(encode(inMedium(holds, plain, name), format.parse(key, alphabet), alphabet)),
    decode: (coded, key, alphabet) =>
      asValue(decode(inMedium(reads, coded, name), format.parse(key, alphabet), alphabet)),
    stream: stream && ((direction, key, alphabet) => stream(direction, format.parse(key, alphabet), alphabet)),
    depict:
      depict && ((coded, key, alphabet) => depict(inMedium(reads, coded, name), format.parse(key, alphabet), alphabet)),
    readable:
      readable &&
      ((text, key, alphabet = resolveAlphabet(), bitsOf = undefined) =>
        readable(text, format.parse(key, alphabet), bitsOf)),
    randomKey: (random, alphabet) => format.draw(random, alphabet),
  };
}
