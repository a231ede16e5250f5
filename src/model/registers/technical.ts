// Source code, logs, data and configuration. The model learns a text's identifiers as it goes.
import type { Language } from '../language.js';
import { WORDS } from '../style.js';
import { CAPITALS, forEachAtom, spread } from './atoms.js';
import { layoutCosts } from './layout.js';
import { TECHNICAL_LAYOUT, TECHNICAL_WORDS, WORD_SOURCES } from './tables.js';
import { randomWordBits } from './words.js';

/** A longer run of letters is no word, and is not worth weighing as one. */
const LONGEST_WORD = 32;
/** Keeps the first identifier of a text from being taken as certain to come again. */
const UNSEEN_IDENTIFIERS = 8;
/** A code falls into scraps, which would pass for identifiers when it came again. In base64, many of them are capitals. */
const SHORTEST_IDENTIFIER = 3;
/** A word that is so many times likelier as it came than in a reading has been garbled by the key. */
const GARBLED_ODDS = 4;
const LONG_TOKEN = /[a-zA-Z\d+/]{16,}/g;
const CAPITALS_IN_CODE = 0.25;
/** What ties a word to its neighbour in an identifier, a path or a call. Words of prose, enciphered or not, have none. */
const TIED_BEFORE = /[\w$@#<=/\\]$|\w[.:(]$/;
const TIED_AFTER = /^(?:[\w(=>/\\[]|[.:]\w| ?=|["']:)/;

/** Words by their cost in bits, with spaces between them. */
export type WordTable = Readonly<Record<number, string>>;

const mixed = (chances: readonly number[]): number =>
  chances.reduce((sum, each, source) => sum + each * WORD_SOURCES[source], 0);

export function chancesIn(table: WordTable): Map<string, number> {
  const chances = new Map<string, number>();
  for (const [bits, words] of Object.entries(table)) for (const word of words.split(' ')) chances.set(word, 2 ** -bits);
  return chances;
}

/**
 * Each word of a text, with its chance under each source of `WORD_SOURCES`: the list of technical words, the language,
 * the identifiers so far, and random letters. A run that is too long to be a word has none. For a reading, `original` is the text
 * as it came. A word that reads far better there is not learnt, or a key would gain by garbling a name that comes again.
 */
export function forEachWord(
  text: string,
  listed: ReadonlyMap<string, number>,
  language: Language | undefined,
  visit: (start: number, end: number, chances: number[] | undefined) => void,
  original: string = text,
): void {
  function chancesOf(source: string, start: number, end: number): number[] {
    const word = source.slice(start, end).toLowerCase();
    const inLanguage = language !== undefined && /^[a-z]+$/.test(word) && language.speller.symbolOf(word) > 0;
    const asWord = inLanguage ? 2 ** -language.wordsBits(word, WORDS) : 0;
    return [listed.get(word) ?? 0, asWord, 0, 2 ** -randomWordBits(source, start, end)];
  }
  const isGarbled = (start: number, end: number): boolean =>
    original !== text &&
    /^\p{L}+$/u.test(original.slice(start, end)) &&
    mixed(chancesOf(original, start, end)) > GARBLED_ODDS * mixed(chancesOf(text, start, end));
  const known = new Map<string, { chances: number[]; uses: number }>();
  const isInCode = new Uint8Array(text.length);
  for (const { index, 0: token } of text.matchAll(LONG_TOKEN))
    if (token.replace(/[^A-Z]+/g, '').length > CAPITALS_IN_CODE * token.length)
      isInCode.fill(1, index, index + token.length);
  let identifiers = 0;
  forEachAtom(text, (kind, start, end) => {
    if (kind > CAPITALS) return;
    if (end - start > LONGEST_WORD) return visit(start, end, undefined);
    const word = text.slice(start, end).toLowerCase();
    let entry = known.get(word);
    if (entry === undefined) {
      entry = { chances: chancesOf(text, start, end), uses: 0 };
      known.set(word, entry);
    }
    entry.chances[2] = entry.uses / (identifiers + UNSEEN_IDENTIFIERS);
    visit(start, end, entry.chances);
    if (end - start < SHORTEST_IDENTIFIER || isInCode[start]) return;
    if (text[start - 1] === ' ' && text[end] === ' ' && text[end + 1] !== '=') return;
    if (TIED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) || TIED_AFTER.test(text.slice(end, end + 2))) {
      if (entry.uses === 0 && isGarbled(start, end)) return;
      entry.uses++;
      identifiers++;
    }
  });
}

const NO_WORDS: ReadonlyMap<string, number> = new Map();
let listedWords: Map<string, number> | undefined;

export function technicalCosts(text: string, language: Language, original?: string): Float32Array {
  listedWords ??= chancesIn(TECHNICAL_WORDS);
  const costs = layoutCosts(text, TECHNICAL_LAYOUT);
  const visit = (start: number, end: number, chances: number[] | undefined): void => {
    const chance = chances && mixed(chances);
    spread(costs, start, end, chance ? -Math.log2(chance) : randomWordBits(text, start, end) + (end - start));
  };
  forEachWord(text, listedWords, language, visit, original);
  return costs;
}

/** Technical text under a cipher of letters. A key that goes letter by letter leaves its identifiers to come again. */
export function cipherCodeCosts(text: string): Float32Array {
  const costs = layoutCosts(text, TECHNICAL_LAYOUT);
  forEachWord(text, NO_WORDS, undefined, (start, end, chances) => {
    const chance = chances && WORD_SOURCES[2] * chances[2] + (1 - WORD_SOURCES[2]) * chances[3];
    spread(costs, start, end, chance ? -Math.log2(chance) : randomWordBits(text, start, end));
  });
  return costs;
}

/** The share of what its words cost as random letters that technical text saves. Half of all excerpts lie in 0.45 to 0.52. */
const TYPICAL_SHARE_SAVED = 0.5;

/** The share that a text's words save of what typical technical text's do. One wrong letter in twenty leaves about 0.6. */
export function technicalFluency(text: string, language: Language): number {
  const [coded, clear, layout] = [
    cipherCodeCosts(text),
    technicalCosts(text, language),
    layoutCosts(text, TECHNICAL_LAYOUT),
  ].map((costs) => costs.reduce((sum, bits) => sum + bits, 0));
  return (coded - clear) / (coded - layout) / TYPICAL_SHARE_SAVED;
}
