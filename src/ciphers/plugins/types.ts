// What a user writes to add a cipher or a layer. It is plain data and functions, so a plug-in imports nothing.
// docs/plugins.md is the guide. Letters are numbers, from 0 for A to 25 for Z.

/** A part of a key, and what the plug-in's functions get for it. */
export type PluginField =
  /** A number. */
  | { type: 'integer'; from: number; to: number }
  /** One of the words. */
  | { type: 'choice'; of: readonly string[] }
  /** An array of letters. Keywords of up to `longest` are searched: 20 by default. */
  | { type: 'keyword'; longest?: number }
  /** An array that has each column's turn, from 0. Up to `longest` columns are searched: 12 by default. */
  | { type: 'order'; longest?: number }
  /** An array of all the `letters`, by their places there, in a mixed order. They are A–Z by default. */
  | { type: 'alphabet'; letters?: string }
  /** For `split` alone, whose function does not need it. */
  | { type: 'square' };

// biome-ignore lint/suspicious/noExplicitAny: a plug-in that does not name the type of its key can still use its fields.
type AnyKey = any;

interface Named {
  /** In small letters, digits and hyphens. No built-in name will ever have a hyphen. */
  name: string;
  title?: string;
  description?: string;
}

/** It has one of `table`, `move`, `split`, and the pair `encode` and `decode`. No function may change its arguments. */
export interface CipherPlugin<Key = AnyKey> extends Named {
  kind?: 'cipher';
  /** The fields, in the order in which a key writes them. */
  key?: { readonly [Name in keyof Key]: PluginField };
  /** Each letter is replaced, by the next letter of the key's one keyword. The result is taken modulo 26. */
  table?: Record<'encode' | 'decode', (letter: number, by: number, key: Key, place: number) => number>;
  /** For each place of the ciphertext, the place of the plaintext that its character comes from. */
  move?(length: number, key: Key): ArrayLike<number>;
  /** The same for the rows and columns of the letters in the key's square: letter i has places 2i and 2i + 1. */
  split?(length: number, key: Key): ArrayLike<number>;
  /** From letters to places in `symbols`, and back. */
  encode?(letters: readonly number[], key: Key): ArrayLike<number>;
  decode?(symbols: readonly number[], key: Key): ArrayLike<number>;
  /** What `encode` writes in: A–Z by default. */
  symbols?: string;
}

/** An encoding with no key. */
export interface LayerPlugin extends Named {
  kind: 'layer';
  encode(text: string): string;
  /** Undefined for a text that is not in this form. It is asked about every text that a search meets. */
  decode(text: string): string | undefined;
}

export type Plugin = CipherPlugin | LayerPlugin;

export interface PluginOptions {
  /** Ciphers and layers of your own, beside the built-in ones. */
  plugins?: readonly Plugin[];
}
