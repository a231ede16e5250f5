// What a solver is. It plans attempts from a text's shape, and each attempt is run as a job that gives guesses.

import type { Catalogue } from '../ciphers/catalogue.js';
import type { Definition, Family } from '../ciphers/definition.js';
import type { Key, Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import type { Candidates } from '../keys/candidates.js';
import type { Values } from '../keys/field.js';
import type { KeyParts } from '../keys/part.js';
import type { Judge } from '../model/judge.js';
import type { Language } from '../model/language.js';
import type { Measures } from '../stats/measures.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Ciphertext } from './ciphertext.js';
import type { Crib } from './crib.js';

/** A key that is worth weighing in full. The search adds the prior of each step, and the cost of the plaintext. */
export interface Guess {
  /** The solver's first cipher by default. */
  cipher?: string;
  key: Key;
  alphabet?: Alphabet;
  /** Steps to decode with afterwards, where they could only be found together with this one. */
  further?: Step[];
  /** The cost of naming the keys and the alphabet. */
  bits: number;
  /** The cost of what decoding discards: the choice among homophones, nulls, a cover text. */
  lostBits?: number;
  /** Weigh it in these languages only. */
  languages?: readonly Language[];
  /** What the `head` of a long text decodes to, where that cannot be had from the head alone. */
  preview?: string;
  /** All of the decoding, if the solver has it anyway. */
  decoded?: Value;
  /** The cipher letters or symbols whose reading is in doubt. */
  uncertain?: string[];
  /** For messages in depth: the columns that are in doubt, from 1, and the chance that all of the key is right. */
  columns?: { unsure: number[]; chance: number };
  /** A sentence for the user: why the reading is not to be called solved, however well it reads. */
  doubt?: string;
  /**
   * The reading halts, as one full of names and abbreviations does, but the solver has found no key near this one that does
   * better, and no stretch that it leaves unread. So it is no near miss: it can end the search, and is not divided.
   */
  isConclusive?: boolean;
  /** Other keys, whose whole plaintext the solver has found to cost `behind` bits more. A sample could not tell. */
  rivals?: (Pick<Guess, 'cipher' | 'key' | 'alphabet' | 'further' | 'preview'> & { behind: number })[];
  /** For a damaged text: the last step, which marks what the damage leaves unknown. The reading is weighed without it. */
  marks?: Step;
  /** The word or words that the key was made from. */
  keyword?: string;
  /**
   * Present if the guess is not final: its decoding is then searched in turn, by the solvers of these families (all by
   * default). `surprise` puts that work off, as an attempt's does.
   */
  next?: { surprise: number; families?: readonly Family[] };
}

/** A key of a cipher that has few: as a guess, and as the cipher's fields have it. */
export interface FewKey extends Guess {
  cipher: string;
  values: Values;
}

/** A cipher with few keys, and one of them, that the plaintext was put under before the cipher that is being solved. */
export interface Inner {
  readonly cipher: Definition;
  readonly key: Key;
  readonly values: Values;
  /** If it replaces letters: what each of A–Z is deciphered to. */
  readonly letters?: readonly number[];
  /** If it moves them: for each of the plaintext's letters A–Z, its place among those of the ciphertext. */
  readonly sources?: readonly number[];
  decode(text: string): string;
}

/** What the caller asked for, checked. */
export interface Hints {
  alphabet?: Alphabet;
  /** Longest first. */
  cribs: readonly Crib[];
  /** The parts of the key that are known: the text of each field by its name, with `?` for a place that is not. */
  key?: KeyParts;
  /** One of these made the key. Only a plan is told them: it hands each of its attempts a batch. */
  keywords?: Candidates;
  /** From a cipher letter or symbol to a plain letter, both in lower case. */
  pins?: Readonly<Record<string, string>>;
  /** The same, with the symbols as they were typed. */
  exactPins?: Readonly<Record<string, string>>;
  effort: number;
  /** See kernel/salt.ts. */
  salt?: number;
  top: number;
}

/** A ciphertext, and the terms on which one solver works on it. */
export interface Problem extends Ciphertext {
  readonly catalogue: Catalogue;
  readonly judge: Judge;
  readonly hints: Hints;
  /** The steps that have led from the input to this ciphertext. */
  readonly after: readonly string[];
  /** The language to fit a key to, and whether it is likely enough for the full effort. */
  readonly language: Language;
  readonly isThorough: boolean;
  /** The caller asked for this cipher alone, so no cheap test may rule it out. */
  readonly isNamed: boolean;
  /** The length, period or width of the key, where the caller has given it. */
  readonly keyLength?: number;
  /** In a chain: what lies between this solver's cipher and the plaintext. */
  readonly inner?: Inner;
  /** What a key and the sample's plaintext must cost less than, to win. The layout is left out where it is kept. */
  readonly budget: number;
  /**
   * Whether a key that costs so much could still win, if its plaintext were the most ordinary prose. A cipher that changes
   * the length says how many letters the sample holds.
   */
  affords(keyBits: number, plainLetters?: number): boolean;
  allows(cipher: string): boolean;
  /** In bits: the cost of naming a cipher or a layer, among those that are allowed. */
  priorOf(cipher: string): number;
  /** What the guess makes of the sample or, if its key runs on, of the head. */
  preview(guess: Guess): string;
}

/**
 * One bounded piece of work. Attempts are taken in the order of: the cipher's and the language's prior, plus `surprise`,
 * plus log₂ `work`. That is the order of promise for cost.
 */
export interface Attempt<Settings = undefined> {
  /**
   * In bits: how much less likely to succeed the shape, and the attempts before it, make this one. 0 says nothing; −6 is
   * a shape that little else has; a tenth restart is at about +3. Past about +15 it is never run.
   */
  surprise: number;
  /** In milliseconds on a quiet machine. The search ends when a fixed sum of this is spent, so it has to be about right. */
  work: number;
  /** Plain data, with any seed: it may go to another thread. */
  settings: Settings;
}

export interface Solver<Settings = undefined> {
  /** Unique: a job names its solver by it. */
  readonly name: string;
  /** What it can find. It runs if the caller allows any of them, and the first of those gives its prior. */
  readonly ciphers: readonly string[];
  /**
   * `exhaustive`: it tries every key in all languages at once. `heuristic`: it fits a key to `problem.language`, and is
   * planned for each language. A wrong key of that kind can give a near miss, so its readings must be more fluent.
   */
  readonly method: 'exhaustive' | 'heuristic';
  /**
   * `letters`, the default, limits the languages to those of the ciphertext's script. `symbols` takes any text, and
   * `bytes` also what is not text.
   */
  readonly reads?: 'letters' | 'symbols' | 'bytes';
  /** It costs next to nothing, and its readings can pass for others, so it runs before any reading is believed. */
  readonly isQuick?: boolean;
  /**
   * The solvers of other ciphers whose texts it can read almost right, as a key of 18 columns does one of 9. They get a turn
   * before its reading is believed, and all their attempts if it halts.
   */
  readonly imitates?: readonly string[];
  /** For a chain: the solver that it runs again for each key of a second cipher. Any solver waits for the one that it names here. */
  readonly outer?: string;
  /** In bits: how much rarer than its cipher alone is what it looks for. Its plan waits by so much. */
  readonly rarity?: number;
  /**
   * For chains. In bits: how much likelier it is that its cipher wrote these letters, under some key, than that they stand in
   * no order. It is asked of hundreds of texts, so it must take no longer than a few passes over one.
   */
  evidence?(measures: Measures, language: Language): number;
  /** No chain looks for its cipher: any evidence only serves the order of attempts, and under another cipher it comes late. */
  readonly isUnchained?: boolean;
  /** For chains: the solver for a problem that has this as its `inner`. Undefined if there is none, or no need of one. */
  over?(inner: Inner, problem: Problem): Solver<Settings> | undefined;
  /**
   * In milliseconds, for a search that takes minutes. It runs only where the caller has named its cipher alone. The call is then
   * allowed this much work, and has no timeout unless it is given one.
   */
  readonly longWork?: number;
  /** Its own search keeps to `hints.key`, and its guesses pay only for the rest of their keys. */
  readonly keepsToKey?: boolean;
  /** A sentence for a caller whose text is unsolved: why to name its cipher or, if it has run, how to go on. */
  lead?(problem: Problem, hasRun: boolean): string | undefined;
  /** Cheap: it is called for each node and language. Empty if the solver cannot apply. */
  plan(problem: Problem): Attempt<Settings>[];
  /**
   * Depends on its arguments alone. As a generator it yields every few milliseconds, with guesses or without, and may
   * return further attempts. Other searches may use the kernel at any `yield`.
   */
  run(problem: Problem, settings: Settings): Guess[] | Generator<Guess[], Attempt<Settings>[] | undefined>;
}

/** A solver in the catalogue, whatever its settings. */
export type AnySolver = Solver<unknown>;

/** A solver's run as a generator, whether it pauses or not. */
export function* runOf(
  solver: AnySolver,
  problem: Problem,
  settings: unknown,
): Generator<Guess[], Attempt<unknown>[] | undefined> {
  const run = solver.run(problem, settings);
  if (!Array.isArray(run)) return yield* run;
  yield run;
  return undefined;
}

/** The plan of a solver that does all of its work in one job. */
export function once(work: number, surprise: number = 0): Attempt[] {
  return [{ surprise, work, settings: undefined }];
}

export function stepOf(cipher: string, { key, alphabet }: Pick<Guess, 'key' | 'alphabet'>): Step {
  const step: Step = key === null ? { cipher } : { cipher, key };
  if (alphabet !== undefined && alphabet.name !== 'en') step.alphabet = alphabet.name;
  return step;
}
