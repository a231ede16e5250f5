import { cipheredRanges } from '../ciphers/clear.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { takeOutCodes } from '../model/codes.js';
import { hasFlag } from '../model/flags.js';
import { composed } from '../model/letters.js';
import { type Profile, profileOf } from '../model/profile.js';
import { type Style, spacelessStyleOf, stylesOf } from '../model/style.js';
import { Measures } from '../stats/measures.js';
import { Excerpts } from './sample.js';

/** A value as solvers see it: without what is in the clear. Where it is not text, its strings are empty. */
export interface Ciphertext {
  /** All of it, the clear included. */
  readonly value: Value;
  readonly clear?: Step['clear'];
  readonly whole: string;
  /** All of a short text. Of a long one: pieces from all over it, and its start. */
  readonly sample: string;
  readonly head: string;
  readonly isSampled: boolean;
  /** Those of the sample. The first style is the one to assume. */
  readonly profile: Profile;
  readonly styles: readonly Style[];
  /** For a text that seems to have words: the style in which its spaces mean nothing. */
  readonly spaceless?: Style;
  /** It holds a hash, a flag or the like, which trigrams make nothing of. */
  readonly hasCodes: boolean;
  readonly measures: Measures;
}

const CLEAR_SIGNS: Readonly<Record<NonNullable<Step['clear']>, RegExp>> = {
  wrapper: /\{[^{}\r\n]+\}/,
  brackets: /\[[^[\]\r\n]*\]/,
};

/** The ciphers pass over a BOM, so it parts the stretches without counting as a character. */
function cipheredPart(text: string, clear: Step['clear']): string {
  return cipheredRanges(text, clear)
    .map(([start, end]) => text.slice(start, end))
    .join('\ufeff');
}

/** One UTF-16 unit for each letter. One that has no composed form is in no alphabet. */
function forSolvers(text: string): string {
  return composed(text).replace(/[^\s\d!-@][\u0300-\u036f]+/g, '\ufffd');
}

export function ciphertextOf(excerpts: Excerpts, clear?: Step['clear']): Ciphertext {
  const { value, text, isSampled } = excerpts;
  const sample = forSolvers(cipheredPart(excerpts.sample, clear));
  const whole = cipheredPart(text, clear);
  const styles = stylesOf(sample);
  return {
    value,
    clear,
    whole,
    sample,
    head: isSampled ? forSolvers(cipheredPart(excerpts.head, clear)) : sample,
    isSampled,
    profile: profileOf(sample),
    styles,
    spaceless: spacelessStyleOf(sample, styles),
    hasCodes: takeOutCodes(sample) !== undefined || hasFlag(sample),
    measures: new Measures(whole),
  };
}

/** The same with another text in its place, which is made once for each `name`. */
export function rewritten<Given extends Ciphertext>(given: Given, name: object, write: () => string): Given {
  return { ...given, ...given.measures.named(name, () => ciphertextOf(new Excerpts(write()))) };
}

export function lettersIn({ profile }: Pick<Ciphertext, 'profile'>): number {
  return profile.scripts.reduce((sum, { letters }) => sum + letters, 0);
}

/** All of a value, and then the ways in which part of it could be in the clear. */
export function ciphertextsOf(excerpts: Excerpts): Ciphertext[] {
  const clears = (['wrapper', 'brackets'] as const).filter((clear) => CLEAR_SIGNS[clear].test(excerpts.sample));
  return [undefined, ...clears].map((clear) => ciphertextOf(excerpts, clear));
}
