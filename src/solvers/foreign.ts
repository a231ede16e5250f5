// Reading a text in a language that has no pack, as it stands or under a key of the affine kind.
import type { Catalogue } from '../ciphers/catalogue.js';
import type { Step } from '../ciphers/types.js';
import { addBits, type Judge } from '../model/judge.js';
import { composed, LATIN } from '../model/letters.js';
import { noiseBits } from '../model/noise.js';
import { profileOf } from '../model/profile.js';
import { type Sketch, sketchedBits, sketches } from '../model/sketches/sketch.js';
import type { Counted } from '../model/sketches/spelling.js';
import { byBits, least } from '../numbers.js';
import { FOREIGN_PRICES, PRICES } from '../prices.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { stepOf } from './solver.js';

export interface Foreign extends Pick<Counted, 'code' | 'name'> {
  steps: Step[];
  /** That these steps are right, if the language is one that we lack. */
  chance: number;
}

/** Steps that may give the plaintext, and the cost of naming them. */
export interface Trial {
  steps: Step[];
  bits: number;
  /** What they give, or the start of that. */
  text: string;
}

const LEAST_LETTERS = 20;
/** So much of a text is weighed. */
export const WEIGHED_LENGTH: number = 600;
/** So many keys go on from the pairs of all languages to each language's own sketch. */
const SHORTLIST = 4;

/** The text as it stands, and under every key of these ciphers. */
export function simpleTrials(catalogue: Catalogue, whole: string, allows: (cipher: string) => boolean): Trial[] {
  const [alphabet, text] = [resolveAlphabet(), whole.slice(0, WEIGHED_LENGTH)];
  const keyed = ['caesar', 'atbash', 'affine'].filter(allows).flatMap((cipher) => {
    const { format, decode } = catalogue.get(cipher);
    const keys = format.all(alphabet).map((values) => format.print(values, alphabet));
    const bits = catalogue.priorOf(cipher) + Math.log2(keys.length);
    return keys.map((key) => ({
      steps: [stepOf(cipher, { key })],
      bits,
      text: decode(text, key, alphabet) as string,
    }));
  });
  return [{ steps: [], bits: PRICES.plainText, text }, ...keyed];
}

function lettersOf(text: string): number {
  const [first] = profileOf(text).scripts;
  const isProse = first?.script === LATIN && first.letters >= 0.8 * text.replace(/\s/g, '').length;
  return isProse ? first.letters : 0;
}

function isListOfNames(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return 2 * words.filter((word) => /^\p{Lu}\p{Ll}/u.test(word)).length > words.length;
}

/** Undefined unless one of the trials reads far better by a sketch than as noise, and than any does by a pack. */
export function foreignReadingOf(judge: Judge, trials: readonly Trial[], mayBeUnnamed: boolean): Foreign | undefined {
  const lacking = sketches().filter(({ counted }) => judge.languages.every(({ code }) => code !== counted.code));
  const any = lacking.at(-1) as Sketch;
  const distinct = new Map<string, Trial>();
  for (const trial of trials.toSorted(byBits)) {
    const start = composed(trial.text.slice(0, WEIGHED_LENGTH));
    if (!distinct.has(start)) distinct.set(start, trial);
  }
  const readable = [...distinct].filter(([start]) => lettersOf(start) >= LEAST_LETTERS);
  const rated = least(readable, ([start]) => sketchedBits(start, [any])[0], SHORTLIST).map(([start, trial]) => {
    const costs = sketchedBits(start, lacking).map((bits, i) => ({ sketch: lacking[i], bits: bits + trial.bits }));
    return { start, trial, costs, ...costs.toSorted(byBits)[0] };
  });
  const [best] = rated.sort(byBits);
  if (best === undefined) return undefined;

  const letters = lettersOf(best.start);
  const marginOf = ({ bits, perLetter }: { bits: number; perLetter: number }): number => bits + perLetter * letters;
  const isNamed = best.bits + marginOf(FOREIGN_PRICES.naming) < (best.costs.at(-1)?.bits as number);
  const byPacks = Math.min(...rated.map(({ start, trial }) => judge.weigh(start).bits + trial.bits));
  const { overPacks, overNoise } = FOREIGN_PRICES[isNamed ? 'named' : 'unnamed'];
  const isAhead = best.bits + marginOf(overPacks) < byPacks && best.bits + marginOf(overNoise) < noiseBits(best.start);
  if (!isAhead || !(isNamed || (mayBeUnnamed && !isListOfNames(best.start)))) return undefined;
  const total = rated.reduce((sum, { bits }) => addBits(sum, bits), Number.POSITIVE_INFINITY);
  const { code, name } = (isNamed ? best.sketch : any).counted;
  return { code, name, steps: best.trial.steps, chance: 2 ** (total - best.bits) };
}
