// The table of assembly/search/square/pair-table.ts, for one language and one kind of square at a time.

import type { Scratch } from '../../kernel/scratch.js';
import type { Grid } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { JOINED } from '../../model/style.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { mapLetters } from '../../text/characters.js';
import type { Crib } from '../crib.js';

interface TableFunctions {
  fillPairTable(
    table: number,
    radix: number,
    tables: number,
    symbols: number,
    shares: number,
    filler: number,
    work: number,
  ): void;
}

/**
 * The sixteenths that unigrams, bigrams and trigrams have in a letter's cost. They reward a square that is only partly
 * right: on 200 letters of Playfair, quadgrams alone take twice as long.
 */
export const SHARES: readonly number[] = [4, 6, 3];

/** The digits of a 6×6 square count as one letter. */
const MAX_RADIX = 27;
const sizeOf = (radix: number): number => (radix ** 2 + 1) ** 2;

/** Filling a table takes a tenth as long as an attempt, so the last one is kept. */
const lastTables: WeakMap<Language, { address: number; contents: string }> = new WeakMap();

export function pairTable(
  language: Language,
  scratch: Scratch,
  plain: Grid,
  hasFillers: boolean,
  cribs: readonly Crib[],
  inner?: readonly number[],
): number {
  const { kernel } = language;
  const table = lastTables.get(language) ?? { address: kernel.allocate(sizeOf(MAX_RADIX)), contents: '' };
  lastTables.set(language, table);
  const { address } = table;
  const contents = [plain.cells, hasFillers, cribs.map(({ text }) => text), inner].join(' ');
  if (table.contents === contents) return address;

  const radix = Math.min(MAX_RADIX, plain.cells.length);
  const grams = language.gramTables(JOINED);
  const plainLetters = inner ? mapLetters(plain.cells, resolveAlphabet(), (letter) => inner[letter]) : plain.cells;
  const symbols = scratch.copy(Uint8Array.from(plainLetters, (letter) => language.speller.symbolOf(letter)));
  const filler = hasFillers ? plain.cells.indexOf('X') : -1;
  kernel.bytes.fill(0, address, address + sizeOf(radix));
  kernel
    .functions<TableFunctions>()
    .fillPairTable(address, radix, grams, symbols, scratch.copy(Uint8Array.from(SHARES)), filler, scratch.reserve(256));
  // Wherever a crib lies, every other one of its quadgrams spans two pairs. Making them free draws the search to it.
  for (const { text } of cribs) {
    const letters = plain.cellsOf(text).map((cell) => Math.min(cell, radix - 1));
    for (let at = 0; at + 4 <= letters.length; at++) {
      const [a, b, c, d] = letters.slice(at, at + 4);
      kernel.bytes[address + (a * radix + b) * (radix ** 2 + 1) + c * radix + d] = 0;
    }
  }
  table.contents = contents;
  return address;
}
