import type { PluginOptions } from '../ciphers/plugins/types.js';
import type { Key, Picture, Step } from '../ciphers/types.js';
import type { LanguagePack } from '../model/pack.js';

export type Status = 'solved' | 'ambiguous' | 'unsolved';

/** A character of the ciphertext that was miscopied. */
export interface Damage {
  /** `unreadable` is a `?` in the place of a character. */
  kind: 'lost' | 'added' | 'garbled' | 'unreadable';
  /** Its offset in the input or, if it lies `under` a layer, in what that decodes to. */
  at: number;
  under?: string;
}

/** One way to read a text. */
export interface Reading {
  status: Status;
  /** The cipher among the steps or, where there are only layers, the last of them. Plain text is `caesar`, key 0. */
  cipher: string;
  key: Key;
  /** Present when the cipher runs over another alphabet than A–Z. */
  alphabet?: string;
  /** ISO 639-1, or null when the text is in no language. */
  language: string | null;
  /** The probability that `text` is the plaintext, from 0 to 1. */
  confidence: number;
  text: string;
  /** For a batch: `text`, message by message. */
  messages?: string[];
  /** For a text that has no spaces or comes in groups: `text` with the spaces put back. */
  spaced?: string;
  /** `decode(input, steps)` gives `text`. Empty when the input is already plain. */
  steps: Step[];
  /** For a substitution: the letters of the ciphertext whose reading the text leaves in doubt, in capitals. */
  uncertain?: string[];
  /** For messages in depth: the places in a message, in letters or bytes from 1, where the key is a guess or is not known. */
  unsureColumns?: number[];
  /** Where the ciphertext had to be repaired. `text` has a `?` for each character that this leaves unknown. */
  damage?: Damage[];
  /** The word that the key was made from, where there is one. Several are joined by commas. */
  keyword?: string;
  /** The position that `text` holds, in decimal degrees. One that was decoded comes before one in the clear. */
  coordinates?: { latitude: number; longitude: number };
}

/** A coded stretch of a text. Offsets are in UTF-16 units, as `slice` takes them. */
export interface Part
  extends Pick<
    Reading,
    'status' | 'cipher' | 'key' | 'alphabet' | 'language' | 'confidence' | 'keyword' | 'uncertain' | 'coordinates'
  > {
  /** Its place in the input, and the line, from 1, where it starts. */
  start: number;
  end: number;
  line: number;
  /** Its place in the result's `text`. One that is unsolved stands there unchanged. */
  textStart: number;
  textEnd: number;
  /** What was done to it, without `at`. Empty if it is unsolved. */
  steps: Step[];
  /** Unless solved: a sentence on what it looks like. */
  looksLike?: string;
}

/** What is known of a text that is not solved. Of one in parts, all after `file` is about the longest that is unread. */
export interface Diagnosis {
  /** The ciphers and layers that were tried. */
  tried: string[];
  /** A sentence or two on what the text looks like. */
  looksLike: string;
  /** Where layers hold a file and not text: what it is, such as `a PNG image`, and the steps that give its bytes. */
  file?: { type: string; steps: Step[] };
  /** The layers that come off cleanly, and leave the text that is unread. */
  layers?: Step[];
  /** Up to three ciphers, likeliest first, each with the chance that it alone wrote the text. */
  likely?: { cipher: string; chance: number }[];
  /** The chance of two ciphers in a row. What is left after this and `likely` is that of none of these. */
  twoCiphers?: number;
  /** The length of a repeating key, where the letters show one. */
  period?: number;
  /** Ciphers that are searched only when they are named, and that would give such a text. */
  suggested?: string[];
  /** A reading that is partly language, and so may be partly right. Of a long text, `text` is an excerpt. */
  guess?: { text: string; steps: Step[] };
  /** The text seems to be in a language that has no pack. Both are null if it is not known which. */
  language?: { code: string | null; name: string | null };
  /** These three options for the next search, each to be left out if it is missing here. The others stay as they were. */
  next?: { cipher?: string[]; effort?: number | 'max'; timeout?: number };
}

export interface CrackResult extends Reading {
  /** Present where the input is not one text under one key: its coded stretches, in order. All else is clear text. */
  parts?: Part[];
  /** The runners-up, likeliest first. */
  alternatives: Reading[];
  /** Present unless solved. */
  diagnosis?: Diagnosis;
  /** Present when the search was cut short, so that this is only the best so far. */
  stopped?: 'timeout' | 'cancelled';
}

export interface CrackProgress {
  /** The share of the planned search that is done, from 0 to 1. The search ends early once the text is solved. */
  fraction: number;
  /** What is being tried. */
  cipher: string;
  /** The best reading so far; of a long text, only an excerpt. At the effort `max` it is the same object until it is bettered. */
  best: Reading;
  /** Only at the effort `max`: the number of the search that is under way, from 1. `fraction` is a share of that one. */
  round?: number;
}

export interface PlacedCrib {
  text: string;
  /** A number is that of its first letter among the plaintext's letters and digits, from 1. */
  at?: number | 'start' | 'end';
}

export interface CrackOptions extends PluginOptions {
  /** Try only these ciphers and layers. */
  cipher?: string | readonly string[];
  /** Try only these languages. */
  language?: string | readonly string[];
  /** The name of an alphabet, or its letters in order. */
  alphabet?: string;
  /** One or more fragments that the plaintext must hold. Case and spaces are ignored. */
  crib?: string | PlacedCrib | readonly (string | PlacedCrib)[];
  /** What is known of the key: some of its fields by their names, its `length` or its `keyword`; or all of it as written. `?` is an unknown place. */
  key?: string | number | Readonly<Record<string, string | number>>;
  /** Words or phrases, one of which made the key. */
  keywords?: readonly string[];
  /** Known letters of a substitution, from ciphertext to plaintext: `{ X: 'e' }`. Implies that cipher. */
  pins?: Readonly<Record<string, string>>;
  /** Language packs to use in place of the built-in ones. */
  models?: readonly LanguagePack[];
  /**
   * False reads the text under one key, with steps that can be applied to more of the same. Stretches that the key does not
   * read are still reported.
   */
  stretches?: boolean;
  /** How many readings to return, the best included. */
  top?: number;
  /** Multiplies the number of search steps. From 1, the default, to 100. `max` searches until it is stopped. */
  effort?: number | 'max';
  /** Seconds after which the best reading so far is returned. 0 or `Infinity` for never. 10 by default, and never where the cipher that is named has a long search. */
  timeout?: number;
  /** Ends the search with the best reading so far. */
  signal?: { readonly aborted: boolean };
  onProgress?: (progress: CrackProgress) => void;
}

/** What a reading rests on, in a form that can be drawn. All of it is about the text as it enters the cipher. */
export interface Evidence {
  /** For each Caesar shift: its bits per letter (fewer is more like the language), and how its reading starts. */
  shifts: { shift: number; bitsPerLetter: number; preview: string }[];
  /** For each letter of the alphabet: its share of the ciphertext, of the reading, and of the language. */
  letters: { letter: string; ciphertext: number; plaintext: number; language: number }[];
  /** For each key length: the index of coincidence of its columns. About 1 for noise, and 1.7 or more for language. */
  periods: { period: number; coincidence: number }[];
  /** For each step that has one: its key at work, as a square, a grid, a matrix, a table of symbols or a key stream. */
  pictures: (Picture & { cipher: string })[];
}
