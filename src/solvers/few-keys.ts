// The keys of a cipher that has so few that all can be tried.

import type { Definition } from '../ciphers/definition.js';
import { type Values, valueIn } from '../keys/field.js';
import { fieldsFor } from '../keys/part.js';
import { A_TO_Z } from '../model/letters.js';
import { range } from '../numbers.js';
import { resolveAlphabet } from '../text/alphabet.js';
import type { FewKey } from './solver.js';

const listed: WeakMap<Definition, readonly FewKey[]> = new WeakMap();

function keysGiven({ name, format }: Definition, given: Values): FewKey[] {
  const alphabet = resolveAlphabet();
  return format.all(alphabet, given).map((values) => ({
    cipher: name,
    key: format.print(values, alphabet),
    bits: format.bits(values, alphabet),
    values,
  }));
}

/** Over A–Z. Of a cipher that also has a field with many values, these are the settings of the others. */
export function keysOf(cipher: Definition): readonly FewKey[] {
  const keys = listed.get(cipher) ?? keysGiven(cipher, {});
  listed.set(cipher, keys);
  return keys;
}

/** Whether a cipher can be undone under each of its keys, and then leaves a text that another cipher could have written. */
export function isSmall({ format, family, shape }: Definition): boolean {
  return format.hasFewKeys && (family === 'shift' || shape !== undefined);
}

const LATIN_1 = String.fromCharCode(...range(0, 255));
const maps: WeakMap<FewKey, string> = new WeakMap();
const letterMaps: WeakMap<FewKey, number[]> = new WeakMap();

/** For a cipher that takes each character by itself: what a key decodes each of the first 256 to. */
export function characterMap(cipher: Definition, key: FewKey): string {
  if (!maps.has(key)) maps.set(key, cipher.decode(LATIN_1, key.key, resolveAlphabet()) as string);
  return maps.get(key) as string;
}

/** For a cipher that always replaces a letter with the same other one: what a key decodes each of A–Z to, from 0. */
export function letterMap(cipher: Definition, key: FewKey): number[] {
  if (!letterMaps.has(key))
    letterMaps.set(
      key,
      Array.from(cipher.decode(A_TO_Z, key.key, resolveAlphabet()) as string, (letter) => A_TO_Z.indexOf(letter)),
    );
  return letterMaps.get(key) as number[];
}

export function isLetterMap({ keeps, scope }: Definition): boolean {
  return keeps === 'layout' && scope === 'letter';
}

/** Those that have the period which the caller gives, even if it is not among the ones that are searched. */
export function keysWithPeriod(cipher: Definition, period: number | undefined): readonly FewKey[] {
  if (period === undefined) return keysOf(cipher);
  const [field] = fieldsFor(cipher.format, 'period');
  const context = { alphabet: resolveAlphabet(), key: {} };
  return valueIn(cipher.format.fields[field], String(period), context) === undefined
    ? []
    : keysGiven(cipher, { [field]: period });
}
