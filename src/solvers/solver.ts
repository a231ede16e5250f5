import type { CipherName, Key } from '../ciphers/types.js';
import type { Judge } from '../model/judge.js';
import type { Language } from '../model/language.js';
import type { Profile } from '../model/profile.js';
import type { Style } from '../model/style.js';
import type { Alphabet } from '../text/alphabet.js';

/** A key that is worth weighing in full. */
export interface Guess {
  key: Key;
  /** The cost of naming the key and the alphabet. */
  bits: number;
  alphabet?: Alphabet;
  /** Weigh it in these languages only. */
  languages?: readonly Language[];
  /** How the plaintext starts, where that cannot be had from the start of the ciphertext. */
  preview?: string;
  uncertain?: string[];
}

/** What the caller asked for, checked. */
export interface Hints {
  alphabet?: Alphabet;
  /** In lower case, without spaces. */
  crib?: string;
  pins?: Readonly<Record<string, string>>;
  effort: number;
  top: number;
}

/** A ciphertext as a solver sees it: without what is in the clear. */
export interface Problem {
  readonly whole: string;
  /** All of a short text. Of a long one: pieces from all over it, and its start. */
  readonly sample: string;
  readonly head: string;
  readonly isSampled: boolean;
  /** Those of the sample. */
  readonly profile: Profile;
  readonly styles: readonly Style[];
  /** It holds a hash or the like, which trigrams make nothing of. */
  readonly hasCodes: boolean;
  readonly judge: Judge;
  readonly hints: Hints;
  /** The caller asked for this cipher alone, so no cheap test may rule it out. */
  readonly isNamed: boolean;
  /** The sample, decoded. */
  preview(guess: Guess): string;
  /** What a key and its plaintext must cost less than, to win. The layout is left out where the cipher keeps it. */
  budget(): number;
  /** Whether a key that costs so much could still win, if its plaintext were the most ordinary prose. */
  affords(keyBits: number): boolean;
}

/** A cipher with few enough keys to try them all, in all languages at once. */
export interface ListingSolver {
  readonly cipher: CipherName;
  /** The cost of naming the cipher. */
  readonly bits: number;
  /** Likeliest first. */
  guess(problem: Problem): Guess[];
  /** Every key over A–Z, for a text that the cipher leaves in a further code. */
  keysOverLayer(text: string): Guess[];
}

/** The language that a key is fitted to, and whether it is likely enough to be worth the full effort. */
export interface Aim {
  language: Language;
  isThorough: boolean;
}

/** A cipher whose key has to be searched for. */
export interface FittingSolver {
  readonly cipher: CipherName;
  readonly bits: number;
  /** Yields every few milliseconds, with guesses or without. Other searches may use the kernel in between. */
  fit(problem: Problem, aim: Aim): Generator<Guess[]>;
  /** Keys that may leave the text in a further code. */
  keysOverLayer?(text: string, language: Language): Guess[];
}
