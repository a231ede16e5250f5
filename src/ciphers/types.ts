import type { Key } from '../keys/field.js';

export type { Key };

/** One cipher or layer with all that is needed to apply it. */
export interface Step {
  /** The name of a cipher or a layer: one of `ciphers`, or a plug-in's. */
  cipher: string;
  key?: Key;
  /** The name of an alphabet, or its letters in order. A–Z by default. */
  alphabet?: string;
  /** What the cipher leaves in the clear: text in `[brackets]`, or everything outside the braces of `flag{…}`. */
  clear?: 'brackets' | 'wrapper';
  /**
   * The only stretches that the step applies to, in order, as offsets into the text that it decodes. A third number gives
   * their decoded length, after any steps that continue this one, where that differs, so that `encode` can find them too. A key runs on from one to the next.
   */
  at?: [start: number, end: number, decodedLength?: number][];
  /** It applies to what the step before made of the stretches in its `at`, which need not be text in between. */
  continues?: boolean;
  /** Before decoding, zero-width characters and soft hyphens are dropped, and no-break spaces become spaces. */
  visibleOnly?: boolean;
}

export type Direction = 'encode' | 'decode';

/** A key at work, as a table that can be drawn without knowing the cipher. */
export interface Picture {
  /**
   * `square`: a keyed square or tableau. `grid`: the text in its rows, with `order`. `matrix`: numbers.
   * `symbols`: a row of signs over a row of letters. `keystream`: the ciphertext, the key and the plaintext, a row each.
   */
  kind: 'square' | 'grid' | 'matrix' | 'symbols' | 'keystream';
  title: string;
  /** Row by row. An empty string is an empty cell. */
  cells: string[][];
  columnLabels?: string[];
  rowLabels?: string[];
  /** For each cell of a grid: when it is read off, from 0, or −1 if it is empty. */
  order?: number[][];
}
