// The readings of a key phrase's text, a word at a time. A letter that only one word has is free to change with that word, so each
// choice pays for the words beside it and for the phrase that it leaves.
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Random } from '../../keys/random.js';
import { A_TO_Z } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { WORDS } from '../../model/style.js';
import { byBits, least } from '../../numbers.js';
import { beamSearch } from '../../optimise/beam.js';
import { settle } from '../../optimise/climb.js';
import { remembering } from '../../remembering.js';
import { type Draw, drawFrom, weighted } from '../consensus.js';
import { walkWords } from '../keywords.js';
import { phraseBits } from './key-phrase-price.js';

export interface Reading extends Draw {
  /** In capitals. */
  words: readonly string[];
  /** With `?` for the letters that the words lack. */
  phrase: string;
  keyBits: number;
}

interface Choice {
  word: string;
  bits: number;
  weight: number;
}

/** In bits: about what a phrase pays for one more known letter, where that letter suits it. */
const OPEN_LETTER_BITS = 1.5;
/** So many known words, and so many spellings of an unknown one, are weighed in each place. */
const MOST = { known: 12, unknown: 2, spellings: 8 };
/** In bits. The phrase is slow to price, so a word that is further behind without it is left out. */
const MARGIN_BITS = 11;

export class Readings {
  private readonly symbols: number[];
  private readonly priceOf: (phrase: string) => number;
  private readonly spellingsOf: (name: string) => string[];
  private readonly choices: Map<string, Choice[]> = new Map();

  /** `coded` are the ciphertext's words, in capitals. */
  constructor(
    private readonly coded: readonly string[],
    private readonly language: Language,
  ) {
    this.symbols = Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter.toLowerCase()));
    this.priceOf = remembering((phrase) => phraseBits(phrase, language));
    this.spellingsOf = remembering((name) => {
      const [phrase, code] = name.split(' ');
      return [...new Set([...this.knownWords(code, phrase), ...this.unknownWords(code, phrase)])];
    });
  }

  /** The phrase that makes the ciphertext of the words, but for the one at `skipped`. */
  private phraseOf(words: readonly string[], skipped: number = -1): string {
    const phrase: string[] = Array(A_TO_Z.length).fill('?');
    for (const [place, word] of words.entries())
      if (place !== skipped)
        for (let at = 0; at < word.length; at++) phrase[word.charCodeAt(at) - 65] = this.coded[place][at];
    return phrase.join('');
  }

  /** Whether a letter can follow `start`, in a word that the phrase turns into `code`. */
  private fits(letter: number, start: readonly number[], code: string, phrase: string): boolean {
    if (phrase[letter] !== '?') return phrase[letter] === code[start.length];
    return !start.includes(letter) || code[start.indexOf(letter)] === code[start.length];
  }

  /** The commonest words that the phrase, with any letters in its gaps, turns into `code`. */
  knownWords(code: string, phrase: string, most: number = MOST.known): string[] {
    const found: { word: string; bits: number }[] = [];
    walkWords(this.language, {
      length: code.length,
      symbols: this.symbols,
      costWith: (letter, start, bits) =>
        this.fits(letter, start, code, phrase)
          ? bits + (phrase[letter] === '?' ? OPEN_LETTER_BITS : 0)
          : Number.POSITIVE_INFINITY,
      visit: (word, openBits, bits) =>
        found.push({ word: word.map((letter) => A_TO_Z[letter]).join(''), bits: openBits + bits }),
    });
    return least(found, ({ bits }) => bits, most).map(({ word }) => word);
  }

  /** The same by spelling alone. */
  private unknownWords(code: string, phrase: string): string[] {
    const { kernel } = this.language;
    const table = kernel.run.tableOf(kernel.at.SPELLING, 4);
    const spellings = beamSearch(
      code.length,
      () => MOST.spellings,
      ({ parts, cost }, next) => {
        const context = parts.slice(-3).reduce((gram, letter) => (gram << 5) | this.symbols[letter], 0) << 5;
        for (let letter = 0; letter < A_TO_Z.length; letter++) {
          if (!this.fits(letter, parts, code, phrase)) continue;
          const gram = context | this.symbols[letter];
          const end = parts.length + 1 === code.length ? kernel.bytes[table + ((gram << 5) & 0xfffff)] : 0;
          const open = phrase[letter] === '?' ? COST_PER_BIT * OPEN_LETTER_BITS : 0;
          const total = cost + kernel.bytes[table + gram] + end + open;
          if (total < next.limit) next.offer({ parts: [...parts, letter], cost: total });
        }
      },
    );
    return spellings.slice(0, MOST.unknown).map(({ parts }) => parts.map((letter) => A_TO_Z[letter]).join(''));
  }

  /** For the word at one place, where the others stay. Best first. */
  private choicesAt(words: readonly string[], place: number): Choice[] {
    const phrase = this.phraseOf(words, place);
    const [before, after] = [words[place - 1] ?? '', words[place + 1] ?? ''];
    const name = [place, phrase, before, words[place], after].join();
    const known = this.choices.get(name);
    if (known !== undefined) return known;
    const all = [...new Set([words[place], ...this.spellingsOf(`${phrase} ${this.coded[place]}`)])].map((word) => ({
      word,
      bits: this.language.wordsBits(`${before} ${word} ${after}`, WORDS),
    }));
    const priced = all
      .filter(({ bits }) => bits < all[0].bits + MARGIN_BITS)
      .map(({ word, bits }) => ({ word, bits: bits + this.priceOf(this.phraseOf(words.with(place, word))) }));
    const choices = weighted(priced.sort(byBits));
    this.choices.set(name, choices);
    return choices;
  }

  /** Undefined if no phrase makes the ciphertext of these words. */
  of(words: readonly string[]): Reading | undefined {
    const [phrase, letters, coded] = [this.phraseOf(words), words.join(''), this.coded.join('')];
    if ([...letters].some((plain, at) => phrase[A_TO_Z.indexOf(plain)] !== coded[at])) return undefined;
    const keyBits = this.priceOf(phrase);
    return { words, letters, phrase, keyBits, bits: keyBits + this.language.wordsBits(words.join(' '), WORDS) };
  }

  /** With the best word in each place in turn. */
  improved(reading: Reading): Reading {
    const words = [...reading.words];
    settle([...words.keys()], (place) => {
      const before = words[place];
      [{ word: words[place] }] = this.choicesAt(words, place);
      return words[place] !== before;
    });
    return this.of(words) as Reading;
  }

  /** With each word in turn drawn by its chance, which is a sweep of Gibbs sampling. */
  redrawn(reading: Reading, random: Random): Reading {
    const words = [...reading.words];
    for (const place of words.keys()) words[place] = drawFrom(this.choicesAt(words, place), random).word;
    return this.of(words) as Reading;
  }
}
