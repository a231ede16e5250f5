import type { Key } from './types.js';

/** What the contract suite, in contract.test.ts, needs to know about one cipher or layer. */
export interface Contract {
  /**
   * A worked example from the literature, or from the standard. `decoded` is given where it differs from `plain`. With
   * `hasChoices` the writer was free to choose among codes, so ours may be others of the same form.
   */
  vector: { source: string; key?: Key; plain: string; coded: string; decoded?: string; hasChoices?: boolean };
  /**
   * `exact`: any text comes back as it was. `letters`: the letters of `readable` prose do, but for J as I.
   * `code`: many texts have one code, and one of them comes back.
   */
  roundTrip: 'exact' | 'letters' | 'code';
  /** A key of the greatest size that `crack` is documented to find, and the letters of text that it then needs. */
  largest?: { key: Key; letters: number };
  /**
   * `crack` must find this with no hint, and name it. `over` is a layer to write a cipher's bytes in, here and in `vector`.
   * `under` is a layer that the text is in first. `text` replaces the prose. `as` is the name that the manual says it is reported under, if not its own.
   * `isNamed` is for a cipher that the manual says is searched only when it is named.
   */
  found: {
    key?: Key;
    letters: number;
    isUnspaced?: boolean;
    over?: string;
    under?: string;
    text?: string;
    as?: string;
    isNamed?: boolean;
  };
}
