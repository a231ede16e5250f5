// The ciphers whose alphabets are known, so that only a keyword is to be found. Each is told to the kernel as a wheel of
// plain letters: a cipher letter has a cell on it, and its plain letter lies as far past that as the key's value says.

import { modulo } from '../../ciphers/keys.js';
import { PORTA_ROWS, portaSlide } from '../../ciphers/periodic/porta.js';
import { capitalsAt } from '../../ciphers/random.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { WORDS } from '../../model/style.js';
import { PERIODIC_PRICES, periodBits } from '../../prices.js';
import type { Alphabet } from '../../text/alphabet.js';
import type { Guess } from '../solver.js';
import { type Counted, range, unevenness } from './periods.js';

export interface Tableau {
  cipher: string;
  alphabet: Alphabet;
  /** Whether a key can only move on letters. */
  countsLetters?: boolean;
  /** What the key costs beside its keyword. */
  bits?: number;
  /** How many values a letter of the keyword can have. */
  values: number;
  wheel: number[];
  cellsOf(form: Counted, period: number): Int32Array;
  /** The evidence for a period, where it is not in the columns of the ciphertext as it stands. */
  unevenness?: typeof unevenness;
  /** The value of each letter in a keyword. Without it, no dictionary is tried. */
  letterValues?: number[];
  guessOf(key: Uint8Array, form: Counted, language: Language): Guess;
}

/** A ring of letters, laid out so that a whole turn from any of its first cells stays on it. */
export const twice = (letters: number[]): number[] => [...letters, ...letters];

const ascending = (size: number): number[] => range(0, size - 1);
/** From 0 downwards, so that letter n is at cell `size − n`. */
export const descending = (size: number): number[] => ascending(size).map((place) => (size - place) % size);

/** ABAB is AB. */
export function shortest(key: Uint8Array): Uint8Array {
  const text = String.fromCharCode(...key);
  return key.subarray(0, (text + text).indexOf(text, 1));
}

/** The cost of naming the way of counting and the period. */
export function shapeBits({ counting }: Counted, period: number): number {
  return PERIODIC_PRICES.counting[counting] + periodBits(period);
}

function withCounting(key: string, { counting }: Counted): string {
  return counting === 'letters' ? key : `${key},${counting}`;
}

/** The cost of a keyword's letters. `keyword` is set if they are cheaper as words. */
export function spellingOf(word: string, alphabet: Alphabet, language: Language): Pick<Guess, 'bits' | 'keyword'> {
  const [randomBits, wordBits] = [word.length * Math.log2(alphabet.size), language.wordsBits(word, WORDS)];
  const bits = PERIODIC_PRICES.keywordKind + Math.min(randomBits, wordBits);
  return wordBits < randomBits && word.length > 2 ? { bits, keyword: word } : { bits };
}

function keywordGuess(key: Uint8Array, form: Counted, language: Language): Guess {
  const word = capitalsAt(key, form.alphabet);
  const { bits, keyword } = spellingOf(word, form.alphabet, language);
  return { key: withCounting(word, form), alphabet: form.alphabet, bits: shapeBits(form, key.length) + bits, keyword };
}

const DIGITS = 10;

export function vigenereTableau(alphabet: Alphabet): Tableau {
  const { size } = alphabet;
  return {
    cipher: 'vigenere',
    alphabet,
    values: size,
    wheel: twice(descending(size)),
    cellsOf: ({ letters }) => letters.map((letter) => (size - letter) % size),
    letterValues: ascending(size),
    guessOf(whole, form, language) {
      const key = shortest(whole);
      const guess = keywordGuess(key, form, language);
      const asDigits = shapeBits(form, key.length) + PERIODIC_PRICES.digitsAsLetters + key.length * Math.log2(DIGITS);
      return key.every((value) => value < DIGITS) ? { ...guess, bits: Math.min(guess.bits, asDigits) } : guess;
    },
  };
}

export function gronsfeldTableau(alphabet: Alphabet): Tableau {
  const values = Math.min(DIGITS, alphabet.size);
  return {
    ...vigenereTableau(alphabet),
    cipher: 'gronsfeld',
    values,
    letterValues: undefined,
    guessOf(whole, form) {
      const key = shortest(whole);
      const bits = shapeBits(form, key.length) + key.length * Math.log2(values);
      return { key: withCounting(key.join(''), form), alphabet, bits };
    },
  };
}

export function beaufortTableau(alphabet: Alphabet): Tableau {
  return {
    ...vigenereTableau(alphabet),
    cipher: 'beaufort',
    wheel: twice(ascending(alphabet.size)),
    guessOf: (key, form, language) => keywordGuess(shortest(key), form, language),
  };
}

/** Down a column of an autokey, the plain letter is by turns a known number minus the key's letter, and one plus it. */
function autokeyBases({ alphabet: { size }, letters }: Counted, period: number): Int32Array {
  const bases = letters.slice();
  for (let i = period; i < bases.length; i++) bases[i] = (bases[i] - bases[i - period] + size) % size;
  return bases;
}

export function autokeyTableau(alphabet: Alphabet): Tableau {
  const { size } = alphabet;
  return {
    ...vigenereTableau(alphabet),
    cipher: 'autokey',
    countsLetters: true,
    wheel: [...twice(descending(size)), ...twice(ascending(size))],
    cellsOf: (form, period) =>
      autokeyBases(form, period).map((base, i) => (i % (2 * period) < period ? (size - base) % size : 2 * size + base)),
    unevenness: (form, period) => unevenness({ ...form, letters: autokeyBases(form, period) }, 2 * period),
    guessOf: keywordGuess,
  };
}

export function stepBits(step: number, size: number): number {
  const { forwards, backwards, other } = PERIODIC_PRICES.progressive.step;
  return step === 1 ? forwards : step === size - 1 ? backwards : other + Math.log2(size - 3);
}

/** As a setter would write it: −1 rather than 25. */
export function signed(step: number, size: number): number {
  return step > size / 2 ? step - size : step;
}

/** A keyword that moves on by `step` each time it has been used. */
export function progressiveTableau(alphabet: Alphabet, step: number): Tableau {
  const { size } = alphabet;
  const vigenere = vigenereTableau(alphabet);
  const steadied = (form: Counted, period: number): Counted => ({
    ...form,
    letters: form.letters.map((letter, i) => modulo(letter - step * Math.floor(form.positions[i] / period), size)),
  });
  const bits = PERIODIC_PRICES.progressive.keyword + stepBits(step, size);
  return {
    ...vigenere,
    cipher: 'progressive',
    bits,
    cellsOf: (form, period) => vigenere.cellsOf(steadied(form, period), period),
    unevenness: (form, period) => unevenness(steadied(form, period), period),
    guessOf(key, form, language) {
      const guess = keywordGuess(key, form, language);
      const start = key.length > 1 ? capitalsAt(key, alphabet) : key[0];
      return { ...guess, key: withCounting(`${start},${signed(step, size)}`, form), bits: guess.bits + bits };
    },
  };
}

/** The trie of assembly/search/lexicon.ts. */
interface Trie {
  childrenOf(node: number): number;
  childOf(node: number, symbol: number): number;
  costOf(node: number): number;
}

const NO_WORD = 255;

/** The known words that have, at each place, one of the letters given for it. */
function wordsSpelt(choices: string[], language: Language): { word: string; bits: number }[] {
  const { childrenOf, childOf, costOf } = language.kernel.functions<Trie>();
  let starts = [{ word: '', node: 0 }];
  for (const letters of choices) {
    starts = starts.flatMap(({ word, node }) =>
      [...letters].flatMap((letter) => {
        const symbol = language.speller.symbolOf(letter);
        return (childrenOf(node) >> symbol) & 1 ? [{ word: word + letter, node: childOf(node, symbol) }] : [];
      }),
    );
  }
  return starts.flatMap(({ word, node }) =>
    costOf(node) === NO_WORD ? [] : [{ word, bits: costOf(node) / COST_PER_BIT }],
  );
}

/** Two key letters share each row of Porta's table, so only a dictionary can tell which was meant. */
function portaGuess(whole: Uint8Array, form: Counted, language: Language): Guess {
  const slides = [...shortest(whole)];
  const pairsIn = (isReversed: boolean): string[] =>
    slides
      .map((slide) => 2 * portaSlide(2 * slide, isReversed))
      .map((first) => capitalsAt([first, first + 1], form.alphabet));
  const usual = pairsIn(false);
  const guesses: Guess[] = [
    { key: withCounting(usual.map(([first]) => first).join(''), form), bits: slides.length * Math.log2(PORTA_ROWS) },
    ...wordsSpelt(usual, language).map(({ word, bits }) => ({ key: withCounting(word, form), bits, keyword: word })),
    ...(form.counting === 'letters' ? wordsSpelt(pairsIn(true), language) : []).map(({ word, bits }) => ({
      key: `${word},reversed`,
      bits: bits + PERIODIC_PRICES.reversedPorta,
      keyword: word,
    })),
  ];
  // A word that fits is the better name even if it is rare. A long one is never there by accident.
  const [letters, ...words] = guesses;
  const [word] = slides.length > 3 ? words.sort((a, b) => a.bits - b.bits) : guesses.sort((a, b) => a.bits - b.bits);
  const bits = Math.min(letters.bits, (word ?? letters).bits);
  return { ...(word ?? letters), bits: shapeBits(form, slides.length) + PERIODIC_PRICES.keywordKind + bits };
}

export function portaTableau(alphabet: Alphabet): Tableau | undefined {
  if (alphabet.name !== 'en') return undefined;
  const cellOf = (letter: number): number =>
    letter < PORTA_ROWS ? letter : 2 * PORTA_ROWS + ((2 * PORTA_ROWS - letter) % PORTA_ROWS);
  return {
    cipher: 'porta',
    alphabet,
    values: PORTA_ROWS,
    wheel: [...twice(range(PORTA_ROWS, 2 * PORTA_ROWS - 1)), ...twice(descending(PORTA_ROWS))],
    cellsOf: ({ letters }) => letters.map(cellOf),
    letterValues: ascending(alphabet.size).map((letter) => portaSlide(letter, false)),
    guessOf: portaGuess,
  };
}
