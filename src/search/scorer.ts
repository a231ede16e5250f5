// The language models, for those who write a search of their own.
import { checkOptions, wrongArgument } from '../errors.js';
import { COST_PER_BIT, MAX_SYMBOLS } from '../kernel/search.js';
import { languageOf } from '../model/language.js';
import { composed } from '../model/letters.js';
import { JOINED, WORDS } from '../model/style.js';
import { packsFor } from './options.js';
import type { CrackOptions } from './types.js';

/** Both give a cost in bits: fewer is more like the language. Only texts of one length can be compared. */
export interface Scorer {
  /** The letters that the numbers stand for, from 0. */
  readonly alphabet: string;
  /** Quick, and rewards a text that is partly right: for the inner loop. All but letters is passed over. */
  quadgrams(text: string | ArrayLike<number>): number;
  /** Slower and sharper: for choosing among the best few. It finds the words where there are no spaces. */
  words(text: string): number;
}

/** A text is scored in pieces that the kernel holds. */
const PIECE = MAX_SYMBOLS - 8;

export function createScorer(options: Pick<CrackOptions, 'models'> & { language?: string } = {}): Scorer {
  checkOptions(options);
  if (Array.isArray(options.language)) throw wrongArgument('language', 'one name or code', options.language);
  const language = languageOf(packsFor(options)[0]);
  const { kernel, speller, header } = language;
  const table = kernel.run.tableOf(language.gramTables(JOINED), 4);
  const placesIn = (text: string): number[] =>
    Array.from(composed(text), (character) => speller.symbolOf(character) - 1).filter((place) => place >= 0);
  return {
    alphabet: header.symbols,
    quadgrams(text) {
      if (typeof text?.length !== 'number') throw wrongArgument('text', 'a string or an array of numbers', text);
      const letters = typeof text === 'string' ? placesIn(text) : text;
      const { bytes } = kernel;
      let [cost, gram] = [0, 0];
      for (let i = 0; i < letters.length; i++) {
        if (!(letters[i] >= 0 && letters[i] < header.symbols.length))
          throw wrongArgument(`text[${i}]`, `a number from 0 to ${header.symbols.length - 1}`, letters[i]);
        gram = ((gram << 5) | (letters[i] + 1)) & 0xfffff;
        cost += bytes[table + gram];
      }
      return cost / COST_PER_BIT;
    },
    words(text) {
      if (typeof text !== 'string') throw wrongArgument('text', 'a string', text);
      const tidy = composed(text);
      const style = /\S\s+\S/.test(tidy) ? WORDS : JOINED;
      let bits = 0;
      for (let start = 0; start < tidy.length; start += PIECE)
        bits += language.wordsBits(tidy.slice(start, start + PIECE), style);
      return bits;
    },
  };
}
