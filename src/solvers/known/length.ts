// The length, period or width that the caller gives for a cipher's key, so that its own solver searches no other.
import type { Catalogue } from '../../ciphers/catalogue.js';
import type { Definition } from '../../ciphers/definition.js';
import { valueIn } from '../../keys/field.js';
import { fieldsFor, isLength, type KeyParts, textFor } from '../../keys/part.js';
import { placesOf, UNKNOWN } from '../../keys/pattern.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Problem } from '../solver.js';

/** What the parts say of the length of one field. A part that could be about another field says nothing. */
export function givenLength({ format }: Definition, name: string, parts: KeyParts = {}): number | undefined {
  const [field, context] = [format.fields[name], { alphabet: resolveAlphabet(), key: {} }];
  for (const [part, given] of Object.entries(field.lengthOf ? parts : {})) {
    if (String(fieldsFor(format, part)) !== name) continue;
    if (isLength(format, part)) return Number(given);
    const text = textFor(field, part, given, context);
    if (text.includes(UNKNOWN)) {
      if (field.space && field.keyed !== 'alphabet') return placesOf(text).length;
    } else if (field.type === 'integer' || field.space) {
      const value = valueIn(field, text, context);
      if (value !== undefined) return field.lengthOf?.(value);
    }
  }
  return undefined;
}

/** For a cipher with one length. In a chain, the parts may be about a cipher that has been undone already. */
export function keyLengthOf(
  catalogue: Catalogue,
  cipher: string,
  parts: KeyParts,
  after: readonly string[],
): number | undefined {
  const lengthIn = (name: string): number | undefined => {
    const definition = catalogue.get(name);
    const [field, other] = fieldsFor(definition.format, 'length');
    return field === undefined || other !== undefined ? undefined : givenLength(definition, field, parts);
  };
  return after.some((name) => lengthIn(name) !== undefined) ? undefined : lengthIn(cipher);
}

/** Those of a solver's lengths that are left to search. */
export function lengthsLeft({ keyLength }: Pick<Problem, 'keyLength'>, lengths: readonly number[]): number[] {
  return lengths.filter((length) => length === (keyLength ?? length));
}
