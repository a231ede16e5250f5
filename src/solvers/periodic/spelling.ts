// A ciphertext in the symbols of one language.

import type { Scratch } from '../../kernel/scratch.js';
import { COST_PER_BIT, MAX_SYMBOLS } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { type Letter, letterOf } from '../../model/letters.js';
import { fitsKernel } from '../../model/screen.js';
import type { Style } from '../../model/style.js';
import { type Counted, countingsOf } from '../../stats/periods.js';
import type { Alphabet } from '../../text/alphabet.js';
import type { Crib } from '../crib.js';
import { settingsFor } from '../settings.js';
import type { Problem } from '../solver.js';

export interface Spelling {
  language: Language;
  alphabet: Alphabet;
  style: Style;
  /** Cipher letters, and from FIXED on the symbols that the cipher leaves alone. */
  values: Uint8Array;
  /** For each letter of the alphabet: its symbol, and the cost of its accent. */
  symbols: Uint8Array;
  accents: Uint8Array;
}

export function spell(
  text: string,
  alphabet: Alphabet,
  style: Style,
  terms: Pick<Problem, 'judge' | 'language'>,
): Spelling {
  const { judge, language } = terms;
  const speller = judge.screenOf(language).spellerFor(alphabet);
  const buffer = new Uint8Array(Math.min(text.length + 1, MAX_SYMBOLS));
  const accentOf = (letter: Letter | null): number =>
    letter ? Math.round(COST_PER_BIT * language.accentBits(letter)) : 0;
  return {
    language,
    alphabet,
    style,
    values: buffer.subarray(0, speller.forGrams(text, style, buffer)),
    symbols: Uint8Array.from(alphabet.lower, (code) => speller.symbolOf(String.fromCharCode(code))),
    accents: Uint8Array.from(alphabet.lower, (code) => Math.min(accentOf(letterOf(code)), 255)),
  };
}

/** The alphabets that a cipher may have run over in the problem's language, and the cost of naming each. */
export function alphabetsFor(problem: Problem): { alphabet: Alphabet; bits: number }[] {
  return settingsFor(problem, problem.language).filter(({ alphabet }) => fitsKernel(alphabet));
}

/** For a big key: as much of the text's start as the kernel holds. Only the head has had its accents joined to its letters. */
export function longHead({ whole, head }: Problem): string {
  const start = whole.slice(0, MAX_SYMBOLS - 8);
  return /[\u0300-\u036f]/.test(start) ? head : start;
}

const TABLE_SIZE = 1 << 20;

/**
 * The address of the language's quadgrams. With cribs, it is a copy in scratch memory in which their own quadgrams
 * cost nothing, which draws an annealer to them wherever they lie.
 */
export function quadgramsFor({ language, style }: Spelling, scratch: Scratch, cribs: readonly Crib[] = []): number {
  const { kernel } = language;
  const table = kernel.run.tableOf(language.gramTables(style), 4);
  const spelt = cribs
    .map(({ text }) => Array.from(text, (character) => language.speller.symbolOf(character)).filter(Boolean))
    .filter((symbols) => symbols.length >= 4);
  if (spelt.length === 0) return table;
  const copy = scratch.reserve(TABLE_SIZE);
  kernel.bytes.copyWithin(copy, table, table + TABLE_SIZE);
  for (const symbols of spelt) {
    let gram = 0;
    for (const [i, symbol] of symbols.entries()) {
      gram = ((gram << 5) | symbol) % TABLE_SIZE;
      if (i >= 3) kernel.bytes[copy + gram] = 0;
    }
  }
  return copy;
}

export function countingsOfHead({ measures, head, inner }: Problem, alphabet: Alphabet): Counted[] {
  const countings = measures.named(`countings ${alphabet.name}`, () => countingsOf(head, alphabet));
  const sources = inner?.sources;
  if (sources === undefined) return countings;
  // See over-moves.ts. The sources count A–Z.
  return countings
    .slice(0, Number(alphabet.name === 'en'))
    .map((counted) => ({ ...counted, positions: counted.positions.map((_, i) => sources[i]) }));
}
