import { CodebreakerError, wrongArgument } from '../errors.js';
import type { Alphabet } from '../text/alphabet.js';
import type { CipherName, Key, LayerName, Step } from './types.js';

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

/** An entry of the catalogue. */
export interface CipherInfo {
  readonly name: Step['cipher'];
  readonly title: string;
  readonly kind: 'cipher' | 'layer';
  readonly description: string;
  /** Null where there is no key. */
  readonly key: KeyInfo | null;
  /** Whether it can run over another alphabet than A–Z. */
  readonly takesAlphabet: boolean;
}

/** Throws a CodebreakerError for a wrong key, even if the text is empty. */
export type Transform = (text: string, key: Key, alphabet: Alphabet) => string;

interface Codec extends CipherInfo {
  /** `letter`: any piece decodes alone. `prefix`: a head of the text decodes to a head of the plaintext. */
  readonly scope: 'letter' | 'prefix' | 'whole';
  readonly encode: Transform;
  readonly decode: Transform;
}

export interface Cipher extends Codec {
  readonly name: CipherName;
  readonly kind: 'cipher';
}

export interface Layer extends Codec {
  readonly name: LayerName;
  readonly kind: 'layer';
  /** Cheap, and never throws. Undefined unless the text is in this form and holds some valid text. */
  readonly tryDecode: (text: string, key?: Key, alphabet?: Alphabet) => string | undefined;
}

export type Definition = Cipher | Layer;

export function wrongKey({ name, key: info }: CipherInfo, key: unknown): CodebreakerError {
  if (!info) return new CodebreakerError(`${name} takes no key`);
  const expected = `${info.description}, such as ${info.example}`;
  if (key === null) return new CodebreakerError(`${name} needs a key: ${expected}`);
  return wrongArgument(`the key of ${name}`, expected, key);
}

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The integers of a key such as 7, "-3" or "5,8"; none if it holds anything else. */
export function integersOf(key: Key): number[] {
  if (typeof key === 'number') return Number.isInteger(key) ? [key] : [];
  const parts = (typeof key === 'string' ? key : '')
    .trim()
    .replaceAll('−', '-')
    .split(/[\s,]+/);
  return parts.every((part) => /^[-+]?\d{1,15}$/.test(part)) ? parts.map(Number) : [];
}

/** Takes a variant off the end of a key: "OAK,all" is ["OAK", "all"], and "OAK" is ["OAK", ""]. */
export function splitVariant(cipher: CipherInfo, key: Key): [key: string, variant: string] {
  if (key === null) throw wrongKey(cipher, key);
  const text = String(key);
  const comma = text.lastIndexOf(',');
  const ending = text
    .slice(comma + 1)
    .trim()
    .toLowerCase();
  const known = comma >= 0 && cipher.key?.variants?.some(({ suffix }) => suffix === `,${ending}`);
  return known ? [text.slice(0, comma), ending] : [text, ''];
}

/** The place of each of a key's characters in the alphabet, or -1. Spaces are skipped, so a phrase can be a key. */
export function indicesOf(key: string, alphabet: Alphabet): number[] {
  const characters = [...key.normalize('NFC')].filter((each) => each !== ' ' || alphabet.indexOf(0x20) >= 0);
  return characters.map((each) => alphabet.indexOf(each.codePointAt(0) as number));
}

/** A code copied from a sentence or a program often brings its quotes along: "SGk=", or Python's b'SGk='. */
export function unquoted(text: string): string {
  if (!/^\s*(?:b?["']|[`“‘„«])/.test(text)) return text;
  const quoted = text.trim();
  const start = quoted.startsWith('b') ? 2 : 1;
  return quoted.length > start + 1 && `"'\`”’“»`.includes(quoted.at(-1) as string) ? quoted.slice(start, -1) : text;
}

type LayerParts = Pick<Layer, 'name' | 'title' | 'description' | 'encode' | 'tryDecode'> &
  Partial<Pick<Layer, 'key' | 'takesAlphabet' | 'decode'>>;

/** A layer whose `decode` is its `tryDecode`, with an error in place of undefined. */
export function defineLayer(parts: LayerParts): Layer {
  const decode: Transform = (text, key, alphabet) => {
    const decoded = text.trim() === '' ? text : parts.tryDecode(text, key, alphabet);
    if (decoded !== undefined) return decoded;
    throw new CodebreakerError(`the text is not valid ${parts.name}, or what it holds is not text`);
  };
  return { kind: 'layer', scope: 'whole', key: null, takesAlphabet: false, decode, ...parts };
}
