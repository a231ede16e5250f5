export type CipherName =
  | 'caesar'
  | 'rot18'
  | 'rot47'
  | 'ascii'
  | 'atbash'
  | 'affine'
  | 'vigenere'
  | 'beaufort'
  | 'autokey'
  | 'substitution'
  | 'railfence'
  | 'columnar';

/** Encodings with no key. */
export type LayerName =
  'base64' | 'base32' | 'hex' | 'binary' | 'decimal' | 'url' | 'morse' | 'a1z26' | 'bacon' | 'reverse';

/** A shift is a number; any other key is a string that holds all of its settings; null where there is no key. */
export type Key = number | string | null;

/** One cipher or layer with all that is needed to apply it. */
export interface Step {
  cipher: CipherName | LayerName;
  key?: Key;
  /** The name of an alphabet, or its letters in order. A–Z by default. */
  alphabet?: string;
  /** What the cipher leaves in the clear: text in `[brackets]`, or everything outside the braces of `flag{…}`. */
  clear?: 'brackets' | 'wrapper';
}
