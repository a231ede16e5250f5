import type { Language } from '../model/language.js';
import { letterOf } from '../model/letters.js';
import { type Profile, uniformBits } from '../model/profile.js';
import type { Alphabet } from '../text/alphabet.js';
import { coincidence } from './repeats.js';

/** Random letters coincide 3.8% of the time, and those of a language about 6.5%. */
const UNEVEN = 0.054;
export const UNKNOWN_LETTER_SHARE: number = 1e-4;

/** What a text costs by the frequencies of its own symbols, given how often each occurs. For shares, it is the entropy. */
export function entropyBits(counts: Iterable<number>): number {
  const present = [...counts].filter((count) => count > 0);
  const total = present.reduce((sum, count) => sum + count, 0);
  return present.reduce((bits, count) => bits + count * Math.log2(total / count), 0);
}

export function isUneven(text: string): boolean {
  return (
    coincidence(text.split('').flatMap((unit) => letterOf(unit.charCodeAt(0))?.lower.charCodeAt(0) ?? [])) > UNEVEN
  );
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

const bareShares: WeakMap<Language, Map<string, number>> = new WeakMap();

/** A language's letter frequencies when it is written without accents. */
export function sharesWithoutAccents(language: Language): ReadonlyMap<string, number> {
  let shares = bareShares.get(language);
  if (shares === undefined) {
    shares = new Map();
    for (const [letter, share] of Object.entries(language.header.letters)) {
      const base = letterOf(letter.charCodeAt(0))?.base ?? letter;
      shares.set(base, (shares.get(base) ?? 0) + share);
    }
    bareShares.set(language, shares);
  }
  return shares;
}

/** No letter is taken to be rarer, since X also fills rows and names have any letters. */
const RAREST_SHARE = 0.0015;

const savingTables: WeakMap<Language, WeakMap<Alphabet, Float64Array>> = new WeakMap();

/** For each letter of an alphabet: the bits that its frequency in a language saves over a random letter. */
export function savingsIn(language: Language, alphabet: Alphabet): Float64Array {
  const tables = savingTables.get(language) ?? new WeakMap<Alphabet, Float64Array>();
  savingTables.set(language, tables);
  if (!tables.has(alphabet)) {
    const shares =
      alphabet.name === 'en' ? sharesWithoutAccents(language) : new Map(Object.entries(language.header.letters));
    const savingOf = (letter: string): number =>
      Math.log2(alphabet.size * Math.max(RAREST_SHARE, shares.get(letter) ?? 0));
    tables.set(alphabet, Float64Array.from(alphabet.letters, savingOf));
  }
  return tables.get(alphabet) as Float64Array;
}
