// The keyword in a key, as letters that a repair can change.
import type { Definition } from '../../ciphers/definition.js';
import type { Step } from '../../ciphers/types.js';
import type { KeywordField } from '../../keys/letters.js';
import { resolveAlphabet } from '../../text/alphabet.js';

export interface Keyword {
  word: number[];
  /** How many each of its letters can have. */
  values: number;
  /** The same step with another keyword. */
  stepWith(word: number[]): Step;
}

/** Undefined where the keyword's letters are not a plain list, as in a cipher that looks them up in a square. */
export function keywordOf({ format }: Definition, step: Step): Keyword | undefined {
  const [name, field] = format.entries.findLast(([, { type }]) => type === 'keyword') ?? [];
  if (name === undefined || !(field && 'valuesIn' in field)) return undefined;
  const alphabet = resolveAlphabet(step.alphabet);
  const key = format.parse(step.key ?? null, alphabet);
  return {
    word: key[name] as number[],
    values: (field as KeywordField).valuesIn(alphabet),
    stepWith: (word) => ({ ...step, key: format.print({ ...key, [name]: word }, alphabet) }),
  };
}
