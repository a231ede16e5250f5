// The ways in which a text could be cut into symbols, and what its repeats say for each.

import { charactersOf, isBlank, type Scan, scan } from '../../ciphers/substitution/notation.js';
import { MAX_SYMBOLS } from '../../kernel/search.js';
import { A_TO_Z } from '../../model/letters.js';
import { arrangementBits, countsOf } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence, gramsOf, repeatBits, repeatsOf } from '../../stats/repeats.js';
import { BREAK, occurrencesIn } from '../cryptogram.js';
import { clearMarks, FEWEST_SYMBOLS, isCodeInLetters, MARKS, standInsAmong } from './marks.js';

export interface Notation {
  /** How each symbol is written. */
  names: string[];
  /** The start of the text as numbers of symbols, with BREAK for each gap. */
  symbols: Int32Array;
  /** The same without the breaks. */
  joined: Int32Array;
  occurrences: Int32Array;
  /** How many symbols could be written in this way. */
  repertoire: number;
  /** Its symbols are letters of A–Z, whatever their case, as in an ordinary cryptogram. */
  isLettered: boolean;
  /** In bits: how much less likely than usual this way of cutting is, or that no other cipher is the better name. */
  surprise: number;
  /** It takes some marks for punctuation, though they stand amid symbols. The next notation has those as symbols. */
  hasRival?: boolean;
  /** Each character is a symbol, and so is the space if it is as rare as a letter. */
  isEverything?: boolean;
  /** In a cryptogram of letters: the share of its symbols that are digits or signs, each in place of a letter that it lacks. */
  standInShare?: number;
}

/** More distinct symbols are not searched, which leaves room above the 200 that setters use. */
const MOST_SYMBOLS = 250;
const WIDEST = 8;
/** A square has no more labels than this. */
const SQUARE_LABELS = 6;
const SEPARATORS = ',;-./|:_';

const isAlphanumeric = (character: string): boolean => /^[a-z\d]$/i.test(character);
const isCapital = (character: string): boolean => character !== character.toLowerCase();

function repertoireOf(names: readonly string[]): number {
  if (names.every((name) => /^\d+$/.test(name))) {
    const numbers = names.map(Number);
    const range = Math.max(...numbers) - Math.min(...numbers) + 1;
    return Math.max(names.length, Math.min(range, new Set(names.join('')).size ** names[0].length * 2));
  }
  const characters = names.map(charactersOf);
  const width = Math.max(...characters.map(({ length }) => length));
  if (width > 1) return Math.max(names.length, new Set(characters.flat()).size ** Math.min(width, WIDEST));
  return Math.max(
    names.length,
    names.every((name) => /^[a-z]$/i.test(name)) ? 26 : names.every((name) => name <= '~') ? 94 : 512,
  );
}

/** What it costs to say which symbols are used: any of the repertoire or, if that is cheaper, A–Z with a few replaced. */
export function setBitsOf({ names, repertoire, isLettered }: Notation): number {
  const anyBits = arrangementBits(repertoire, names.length) - arrangementBits(names.length, names.length);
  if (isLettered || names.length > A_TO_Z.length) return anyBits;
  const letters = new Set(names.filter((name) => /^[a-z]$/i.test(name)).map((name) => name.toLowerCase()));
  return Math.min(anyBits, (names.length - letters.size) * Math.log2(names.length * repertoire));
}

function notationOf({ symbols: written, gaps }: Scan, surprise: number): Notation[] {
  const numbers = new Map<string, number>();
  const symbols: number[] = [];
  for (let i = 0; i < written.length && symbols.length < 2 * MAX_SYMBOLS; i++) {
    if (!numbers.has(written[i])) numbers.set(written[i], numbers.size);
    if (numbers.size > MOST_SYMBOLS) return [];
    if (i > 0 && gaps[i] !== '') symbols.push(BREAK);
    symbols.push(numbers.get(written[i]) as number);
  }
  const names = [...numbers.keys()];
  if (names.length < FEWEST_SYMBOLS || written.length < 1.2 * names.length) return [];
  const all = Int32Array.from(symbols);
  return [
    {
      names,
      symbols: all,
      joined: all.filter((symbol) => symbol >= 0),
      occurrences: occurrencesIn(all, names.length),
      repertoire: repertoireOf(names),
      isLettered: names.length <= 26 && names.every((name) => /^[a-z]$/i.test(name)),
      surprise,
    },
  ];
}

function inCharacters(all: readonly string[], allCounts: ReadonlyMap<string, number>): Notation[] {
  const cased = all.filter((each) => each.toLowerCase() !== each.toUpperCase());
  // Capitals as few as in prose are the same symbols as the small letters.
  const foldsCase =
    (cased.filter(isCapital).length < 2 + 0.1 * cased.length &&
      cased.length > 0.8 * all.filter((each) => !isBlank(each)).length) ||
    isCodeInLetters(all);
  const characters = foldsCase ? all.map((each) => each.toLowerCase()) : all;
  const counts = foldsCase
    ? countsOf(all.filter((each) => allCounts.has(each)).map((each) => each.toLowerCase()))
    : new Map(allCounts);
  const length = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const separator = [...SEPARATORS].find((each) => (counts.get(each) ?? 0) > 0.33 * length);
  if (separator !== undefined) counts.delete(separator);
  const clear = clearMarks(characters, counts);
  const cut = (isPart: (character: string) => boolean, surprise: number): Notation[] =>
    notationOf(scan(characters, isPart, 1), surprise);
  const isUsual = (each: string): boolean => counts.has(each) && !clear.includes(each);
  const usual = cut(isUsual, 0);
  const doubledSpaces = characters.filter((each, i) => each === ' ' && characters[i + 1] === ' ').length;
  const spaces = characters.filter((each) => each === ' ').length;
  const isSpaceASymbol = spaces > 0 && separator === undefined && spaces < (doubledSpaces > 0 ? 0.25 : 0.15) * length;
  const isLettered = usual[0]?.isLettered === true;
  const standIns = standInsAmong(clear, characters, isLettered);
  const withStandIns = standIns.length > 0 ? cut((each) => isUsual(each) || standIns.includes(each), 3) : [];
  const rival = isLettered
    ? withStandIns
        .filter(({ names }) => names.length <= A_TO_Z.length)
        .map((each) => ({ ...each, standInShare: 1 - usual[0].joined.length / each.joined.length }))
    : withStandIns;
  const found = [
    ...usual.map((notation) => ({ ...notation, hasRival: rival.length > 0 })),
    ...rival,
    ...(clear.length > standIns.length && !isLettered ? cut((each) => counts.has(each), 3) : []),
    ...(isSpaceASymbol ? cut((each) => each === ' ' || isUsual(each), 2) : []),
    ...(isSpaceASymbol && clear.length > 0 && !isLettered ? cut((each) => each === ' ' || counts.has(each), 5) : []),
  ];
  return found.map((notation) => ({
    ...notation,
    isEverything: notation.names.length === counts.size + Number(isSpaceASymbol),
  }));
}

function inTokens(characters: readonly string[], counts: ReadonlyMap<string, number>): Notation[] {
  const signs = [...counts.keys()].filter((each) => !',/|'.includes(each));
  const alphanumeric = signs.filter(isAlphanumeric);
  const totalOf = (some: string[]): number => some.reduce((sum, each) => sum + (counts.get(each) as number), 0);
  const parts = new Set(totalOf(alphanumeric) > 0.45 * totalOf(signs) ? alphanumeric : signs);
  const isPart = (character: string): boolean => parts.has(character);
  const apart = scan(characters, isPart);
  const isRepeating = apart.symbols.length >= (/^\d/.test(apart.symbols[0]) ? 1.2 : 2.5) * new Set(apart.symbols).size;
  const notations = isRepeating && apart.symbols.some((symbol) => !counts.has(symbol)) ? notationOf(apart, 0) : [];

  const stream = characters.filter(isPart);
  for (let width = 2; width <= WIDEST && parts.size > 1; width++) {
    const seen = new Set<string>();
    const most = Math.min(MOST_SYMBOLS, (parts.size > 16 ? 0.3 : 0.7) * (stream.length / width));
    for (let i = 0; i + width <= stream.length && seen.size <= most; i += width)
      seen.add(stream.slice(i, i + width).join(''));
    if (seen.size > most || notations.some(({ names }) => names.every((name) => seen.has(name)))) continue;
    notations.push(...notationOf(scan(characters, isPart, width), stream.length % width === 0 ? 0 : 5));
  }
  // Pairs of a few labels are places in a square, and the numbers to 26 are A1Z26: other solvers name those.
  return notations.map((notation) => {
    const isSquare = parts.size <= 2 * SQUARE_LABELS && notation.repertoire <= 100 && isGrid(notation.names);
    const isAlphabet = notation.names.every((name) => Number(name) >= 1 && Number(name) <= 26);
    return isSquare || isAlphabet ? { ...notation, surprise: notation.surprise + 7 } : notation;
  });
}

function isGrid(names: readonly string[]): boolean {
  return (
    names.every(({ length }) => length === 2) &&
    [0, 1].every((place) => new Set(names.map((name) => name[place])).size <= SQUARE_LABELS)
  );
}

/** A few letters among other signs, all in words of their own, are a title or a signature. */
function hasOnlyClearLetters(text: string): boolean {
  const letters = text.replace(/[^a-z]+/gi, '').length;
  const inWords = (text.match(/(?<!\S)[a-z]+[.,:!?]?(?!\S)/gi) ?? []).join('').length;
  return letters < 0.2 * text.length && inWords > 0.9 * letters && /[a-z]{3}/i.test(text);
}

/** A measure of the shape. */
export function notationsOf({ text }: Measures): Notation[] {
  const characters = charactersOf(text.trim());
  const counts = countsOf(characters.filter((each) => !isBlank(each)));
  if (hasOnlyClearLetters(text)) for (const each of counts.keys()) if (/^[a-z]$/i.test(each)) counts.delete(each);
  if (counts.size > MOST_SYMBOLS + MARKS.length) return [];
  return [...inCharacters(characters, counts), ...inTokens(characters, counts)];
}

/** In a language, pairs of neighbours repeat about this many times as often as in the same symbols shuffled. */
const REPEAT_RATIO = 1.55;

/** In bits: how much the repeated pairs of a text say for its being a language, and against its being shuffled. */
export function repeatEvidence(joined: Int32Array, occurrences: Int32Array): number {
  const [repeats, usual] = [repeatsOf(gramsOf(joined, occurrences.length, 2, 1)), coincidence(joined) ** 2];
  // The ratio differs from text to text, so past a few dozen repeats more of them add little.
  return usual === 0 ? 0 : repeatBits(repeats, REPEAT_RATIO * usual, usual) / (1 + (usual * repeats.couples) / 150);
}

/** What a word of each length costs, in round figures that suit most languages. */
const WORD_LENGTH_BITS = [10, 4.3, 2.6, 2.3, 2.6, 3.2, 3.6, 3.8, 4.3, 4.8, 5.4];

/** In bits: how much better the runs between the places of `mark` pass for words than for chance. */
export function wordEvidence(symbols: Int32Array, mark: number): number {
  const share = symbols.filter((symbol) => symbol === mark).length / symbols.length;
  if (share < 0.08 || share > 0.35) return Number.NEGATIVE_INFINITY;
  let bits = 0;
  for (let start = 0, end = symbols.indexOf(mark); end >= 0; start = end + 1, end = symbols.indexOf(mark, start)) {
    const length = end - start;
    bits += -Math.log2(share) - length * Math.log2(1 - share) - (WORD_LENGTH_BITS[length] ?? 0.75 * length - 2);
  }
  return bits;
}
