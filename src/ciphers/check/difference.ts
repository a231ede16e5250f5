// How a text differs from what a step gives back, once the step's conventions are set aside.

import { withoutAccents } from '../../keys/square.js';
import { countsOf } from '../../numbers.js';
import type { Catalogue } from '../catalogue.js';
import { typewritten } from '../code/spelling.js';
import type { Step } from '../types.js';
import { anywhere, attempt } from './problem.js';

/** White space, and the punctuation of sentences. Signs such as + and % say something, and are not among these. */
const DISPENSABLE = /[\s\p{Cf}\p{M}\p{Pd}\p{Pi}\p{Pf}.,;:!?¡¿…'"„‚()]+/gu;

export const isLetter = (character: string): boolean => /\p{L}/u.test(character);

/** What a reader cannot do without: letters with no case or accent, digits and signs. */
export function essenceOf(text: string): string {
  return withoutAccents(typewritten(text)).normalize('NFD').replace(DISPENSABLE, '').toUpperCase();
}

/** Each letter as the step gives it back when it stands alone: I for J in a square, and C for K in tap code. */
export function withStandIns(catalogue: Catalogue, essence: string, step: Step): string {
  const alone = [anywhere(step)];
  const standIns = new Map<string, string>();
  return essence.replace(/[A-Z]/g, (letter) => {
    if (!standIns.has(letter)) {
      const back = attempt(catalogue, attempt(catalogue, letter, alone, 'encode') ?? '', alone, 'decode');
      standIns.set(letter, (typeof back === 'string' && /^[A-Z]/.exec(essenceOf(back))?.[0]) || letter);
    }
    return standIns.get(letter) as string;
  });
}

/** The characters that `text` has more often than `other`. */
export function surplusOf(text: string, other: string): string[] {
  const counts = countsOf(other);
  return [...countsOf(text)].filter(([each, count]) => count > (counts.get(each) ?? 0)).map(([each]) => each);
}

/** How many letters a cipher's conventions may have added, as fillers, and changed. */
export interface Allowance {
  added: number;
  changed: number;
}

/** How many letters are changed in `back`, or undefined if it differs from `essence` by more than is allowed. */
export function changesWithin(essence: string, back: string, { added, changed }: Allowance): number | undefined {
  let extra = back.length - essence.length;
  if (extra < 0 || extra > added) return undefined;
  let changes = 0;
  let next = 0;
  for (let at = 0; at < essence.length; at++, next++) {
    if (essence[at] === back[next]) continue;
    if (!isLetter(back[next])) return undefined;
    if (extra > 0 && essence[at] === back[next + 1]) [extra, next] = [extra - 1, next + 1];
    else if (!isLetter(essence[at]) || ++changes > changed) return undefined;
  }
  return [...back.slice(next)].every(isLetter) ? changes : undefined;
}
