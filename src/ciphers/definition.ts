// A cipher's declaration: all that the search, the streams, the command line and the page know about it.
import { invalidInput } from '../errors.js';
import { type Alphabet, resolveAlphabet } from '../text/alphabet.js';
import { beforePassOver } from './long-pass.js';
import type { Direction, Key, Picture } from './types.js';
import { asBytes, asText, asValue, type Value } from './value.js';

const FAMILY_TITLES = {
  shift: 'Shifts',
  substitution: 'Substitutions',
  periodic: 'Periodic ciphers',
  transposition: 'Transpositions',
  square: 'Squares',
  matrix: 'Matrices',
  bytes: 'Bytes',
  code: 'Codes',
} as const;

export type Family = keyof typeof FAMILY_TITLES;

/** A key, described so that a form or a help text can be made from it. */
export interface KeyInfo {
  readonly type: 'integer' | 'text';
  readonly label: string;
  /** What to give, as a phrase that can follow "must be". */
  readonly description: string;
  readonly example: number | string;
  readonly required: boolean;
  /** Variants of the cipher, each chosen by ending the key with its suffix. */
  readonly variants?: readonly { readonly suffix: string; readonly description: string }[];
}

interface Facts {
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

/** An entry of the catalogue. */
export interface CipherInfo extends Facts {
  readonly name: string;
  readonly kind: 'cipher' | 'layer';
}

type Form = 'text' | 'bytes';
type Of<F extends Form> = F extends 'bytes' ? Uint8Array : string;

/** Throws a CodebreakerError for a wrong key, even if the input is empty. */
export type Transform<Input = string, Output = string> = (input: Input, key: Key, alphabet: Alphabet) => Output;

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

interface Abilities<Coded> {
  /** For a key that runs on: a function that takes the text piece by piece, cut anywhere between characters. */
  readonly stream?: (direction: Direction, key: Key, alphabet: Alphabet) => (piece: string) => string;
  /** The plaintext without what the cipher made its writer add, such as fillers. It is scored, and shown as `spaced`. */
  readonly readable?: (plaintext: string, key: Key) => string;
  /** A key such as a setter would choose. Every cipher that requires a key has this. */
  readonly randomKey?: (random: Random, alphabet: Alphabet) => Key;
  /** The key at work on the start of a ciphertext. */
  readonly depict?: Transform<Coded, Picture[]>;
}

interface Codec<Name extends string> extends Facts, Abilities<Value> {
  readonly name: Name;
  /** `letter`: any piece decodes alone. `prefix`: a head of the text decodes to a head of the plaintext. */
  readonly scope: 'letter' | 'prefix' | 'whole';
  /** What the coded side and the plain side are. Text passes for bytes as UTF-8. */
  readonly reads: Form;
  readonly holds: Form;
  readonly encode: Transform<Value, Value>;
  readonly decode: Transform<Value, Value>;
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

type Parts<Name extends string, Coded extends Form, Plain extends Form> = Pick<
  Codec<Name>,
  'name' | 'title' | 'family' | 'description'
> &
  Partial<Pick<Codec<Name>, 'key' | 'takesAlphabet' | 'takesPins' | 'keeps' | 'scope'>> &
  Abilities<Of<Coded>> & { reads?: Coded; holds?: Plain; encode: Transform<Of<Plain>, Value> };

function inForm<F extends Form>(form: F | undefined, value: Value, reader: string): Of<F> {
  return (form === 'bytes' ? asBytes(value) : asText(value, reader)) as Of<F>;
}

/** Unless it says otherwise, a cipher has no key, works on text, and needs all of that text at once. */
export function defineCipher<const Name extends string, Coded extends Form = 'text', Plain extends Form = 'text'>(
  parts: Parts<Name, Coded, Plain> & { decode: Transform<Of<Coded>, Value> },
): Cipher<Name> {
  const { name, family, reads, holds, encode, decode, depict } = parts;
  return {
    kind: 'cipher',
    key: null,
    takesAlphabet: false,
    takesPins: false,
    keeps: null,
    scope: 'whole',
    ...parts,
    familyTitle: FAMILY_TITLES[family],
    reads: reads ?? 'text',
    holds: holds ?? 'text',
    encode: (plain, key, alphabet) => asValue(encode(inForm(holds, plain, name), key, alphabet)),
    decode: (coded, key, alphabet) => asValue(decode(inForm(reads, coded, name), key, alphabet)),
    depict: depict && ((coded, key, alphabet) => depict(inForm(reads, coded, name), key, alphabet)),
  };
}

const ALWAYS: Suspicion[] = [{ bits: 0 }];

/** Unless a layer brings its own `decode`, that is its `tryDecode` with an error in place of undefined. */
export function defineLayer<const Name extends string, Coded extends Form = 'text', Plain extends Form = 'text'>(
  parts: Parts<Name, Coded, Plain> & {
    tryDecode: Transform<Of<Coded>, Value | undefined>;
    decode?: Transform<Of<Coded>, Value>;
    /** Throws for a wrong key. `decode` calls it first, since `tryDecode` may not throw. */
    checkKey?: (key: Key) => void;
    suspect?: (coded: Of<Coded>) => Suspicion[];
    ignoredIn?: Layer['ignoredIn'];
    isLongShot?: boolean;
  },
): Layer<Name> {
  const { name, reads, tryDecode, checkKey, suspect = () => ALWAYS, isLongShot = false } = parts;
  const decode: Transform<Of<Coded>, Value> = (coded, key, alphabet) => {
    checkKey?.(key);
    const isBlank = typeof coded === 'string' ? coded.trim() === '' : coded.length === 0;
    const decoded = isBlank ? coded : tryDecode(coded, key, alphabet);
    if (decoded === undefined) throw invalidInput(`the text is not valid ${name}`);
    return decoded;
  };
  const canRead = (value: Value): boolean => reads === 'bytes' || typeof value === 'string';
  return {
    ...defineCipher({ decode, ...parts }),
    kind: 'layer',
    ignoredIn: parts.ignoredIn,
    isLongShot,
    suspect: (coded) => (canRead(coded) ? suspect(inForm(reads, coded, name)) : []),
    tryDecode(coded, key = null, alphabet = resolveAlphabet()) {
      beforePassOver(coded);
      const decoded = canRead(coded) ? tryDecode(inForm(reads, coded, name), key, alphabet) : undefined;
      return decoded === undefined ? undefined : asValue(decoded);
    },
  };
}
