import type { Language } from '../model/language.js';
import { letterOf } from '../model/letters.js';
import { type Profile, uniformBits } from '../model/profile.js';

/** Random letters coincide 3.8% of the time, and those of a language about 6.5%. */
const UNEVEN = 0.054;
const UNKNOWN_LETTER_SHARE = 1e-4;

/** The chance that two of the values, drawn at random, are equal. */
export function coincidence(values: ArrayLike<number>): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (let i = 0; i < values.length; i++) {
    const earlier = counts.get(values[i]) ?? 0;
    pairs += earlier;
    counts.set(values[i], earlier + 1);
  }
  return values.length < 2 ? 0 : (2 * pairs) / (values.length * (values.length - 1));
}

export function isUneven(text: string): boolean {
  return (
    coincidence(text.split('').flatMap((unit) => letterOf(unit.charCodeAt(0))?.lower.charCodeAt(0) ?? [])) > UNEVEN
  );
}

/** The number of ways to pick `count` things in order out of `size`, in bits. */
export function arrangementBits(size: number, count: number): number {
  let bits = 0;
  for (let i = 0; i < count; i++) bits += Math.log2(size - i);
  return bits;
}

/** A transposition keeps a language's letter frequencies. This is how many bits a letter they save; pangrams lose 0.6. */
export function frequencyFit({ sample, profile }: { sample: string; profile: Profile }, language: Language): number {
  const script = profile.scripts.find((each) => each.script === language.script);
  if (script === undefined) return Number.NEGATIVE_INFINITY;
  // Ten bits of slack, for short texts.
  let saved = uniformBits(script) + 10;
  for (let i = 0; i < sample.length; i++) {
    const letter = letterOf(sample.charCodeAt(i));
    if (letter?.script === script.script)
      saved += Math.log2(language.header.letters[letter.lower] ?? UNKNOWN_LETTER_SHARE);
  }
  return saved / script.letters;
}

export const PANGRAM_FIT: number = -0.6;
