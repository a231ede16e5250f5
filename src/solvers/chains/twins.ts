// A rail fence that starts on another rail can give the same text turned round by a few letters. In a chain, the first such key
// that is tried reads well enough to end the search, though only the right one gives both ends.
import type { Catalogue } from '../../ciphers/catalogue.js';
import type { Definition } from '../../ciphers/definition.js';
import { tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import type { Value } from '../../ciphers/value.js';
import type { Judge } from '../../model/judge.js';
import { isSmall, keysOf } from '../few-keys.js';
import type { FewKey } from '../solver.js';
import { keyMoving } from '../transposition/small.js';

/** Two keys that leave so many characters in the same order do not do so by chance. */
const SHARED_RUN = 12;

/** For a transposition: the other keys with the same first field, such as the number of rails. */
export function sameSized(cipher: Definition, own: FewKey): FewKey[] {
  if (cipher.shape?.kind !== 'move' || keysOf(cipher).length === 1) return [];
  const [[size]] = cipher.format.entries;
  return keysOf(cipher).filter((each) => each !== own && each.values[size] === own.values[size]);
}

/** For a transposition with few keys: those of its size that leave the middle of the text in the same order, and how much dearer. */
export function twinsOf(catalogue: Catalogue, value: Value, step: Step): { step: Step; extraBits: number }[] {
  const cipher = catalogue.get(step.cipher);
  if (cipher.shape?.kind !== 'move' || !isSmall(cipher)) return [];
  const { moving } = cipher.format.split(String(step.key));
  const suffix = moving === undefined ? '' : `,${moving}`;
  const own = keysOf(cipher).find((each) => keyMoving(each, suffix) === String(step.key));
  if (own === undefined) return [];
  const undone = (each: Step): string => String(tryDecoding(catalogue, value, [each]));
  const middle = undone(step).slice(value.length >> 1, (value.length >> 1) + SHARED_RUN);
  return sameSized(cipher, own)
    .map((each) => ({ step: { ...step, key: keyMoving(each, suffix) }, extraBits: each.bits - own.bits }))
    .filter((twin) => undone(twin.step).includes(middle));
}

/** So many characters at either end hold all that a twin turns round. */
const END_LENGTH = 150;

/** In bits: how much more one long plaintext costs than another, if they differ only at their ends. */
export function bitsBehindTwin(judge: Judge, text: string, twin: string): number | undefined {
  const middle = twin.slice(END_LENGTH, -END_LENGTH);
  const start = text.indexOf(middle);
  if (start < 0 || text.length !== twin.length) return undefined;
  const endsBits = (whole: string, from: number): number =>
    judge.weigh(whole.slice(0, from)).bits + judge.weigh(whole.slice(from + middle.length)).bits;
  return endsBits(text, start) - endsBits(twin, END_LENGTH);
}
