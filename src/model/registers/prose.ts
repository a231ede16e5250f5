// Prose, in words or run together.
import { REGISTER_PRICES, UNIFORM_BITS } from '../../prices.js';
import type { Judge } from '../judge.js';
import type { Language } from '../language.js';
import { letterOf } from '../letters.js';
import { JOINED, type Style, WORDS } from '../style.js';
import { CAPITALS, forEachAtom, spread, TITLE } from './atoms.js';
import { groupingCosts } from './forms.js';
import { layoutCosts } from './layout.js';
import { ECHO_BITS, NAME_BITS } from './prose-prices.js';
import { PROSE_LAYOUT } from './tables.js';
import { addWordCosts, randomLetterBits, randomWordBits } from './words.js';

const UNSPACED: Style = { ...JOINED, ignoresSpaces: true };

/**
 * Where words run together, a pack takes any junk for one long word at little over the cost of random letters. That suits a
 * search, but here junk has a segment of its own, which could then never pay its way.
 */
function withJunkDearer(bits: number, letters: number): number {
  return bits > UNIFORM_BITS.Latin * letters
    ? bits + REGISTER_PRICES.junkLetter * Math.max(0, letters - REGISTER_PRICES.nameLetters)
    : bits;
}

/** Letters of another script are weighed in its likeliest language. One that has no pack is taken for language. */
function lettersCosts(text: string, language: Language, style: Style, judge: Judge): Float32Array {
  const costs = new Float32Array(text.length);
  const byScript = new Map<string, Language | undefined>([[language.script, language]]);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const letter = letterOf(code);
    if (letter === null) continue;
    if (!byScript.has(letter.script)) byScript.set(letter.script, judge.languagesIn(letter.script)[0]);
    const own = byScript.get(letter.script);
    if (own === undefined) costs[i] = randomLetterBits(letter);
    else if (code > 127) costs[i] = own.accentBits(letter);
  }
  for (const each of byScript.values())
    if (each !== undefined) addWordCosts(costs, text, each, style, style.isJoined ? withJunkDearer : undefined);
  return costs;
}

/** A chant or a call says a word again within so many words. */
export const ECHO_REACH = 3;

/** A word with a capital may be a name, so it costs little more than random letters. An echo of any word costs little. */
export function proseCosts(text: string, language: Language, judge: Judge): Float32Array {
  const letters = lettersCosts(text, language, WORDS, judge);
  const costs = layoutCosts(text, PROSE_LAYOUT);
  const lastWords: string[] = Array(ECHO_REACH).fill('');
  let count = 0;
  forEachAtom(text, (kind, start, end) => {
    if (kind > CAPITALS) return;
    let bits = 0;
    for (let i = start; i < end; i++) bits += letters[i];
    const asName = kind === TITLE ? NAME_BITS + randomWordBits(text, start, end) : bits;
    const word = text.slice(start, end).toLowerCase();
    const least = lastWords.includes(word) ? Math.min(asName, ECHO_BITS) : asName;
    lastWords[count++ % ECHO_REACH] = word;
    if (least < bits) spread(costs, start, end, least);
    else for (let i = start; i < end; i++) costs[i] += letters[i];
  });
  return costs;
}

/** Its spaces only cut it into groups. */
export function unspacedCosts(text: string, language: Language, judge: Judge): Float32Array {
  const grouping = groupingCosts(text);
  return lettersCosts(text, language, UNSPACED, judge).map((bits, i) => bits + grouping[i]);
}

/** Random letters in the layout of prose, which is what a cipher that keeps the spaces makes of it. */
export function cipherWordsCosts(text: string): Float32Array {
  const costs = layoutCosts(text, PROSE_LAYOUT);
  forEachAtom(text, (kind, start, end) => {
    if (kind <= CAPITALS) spread(costs, start, end, randomWordBits(text, start, end));
  });
  return costs;
}

/** Longer than the reading of a tidy puzzle. A longer text has some name or rare word, so this test would be wasted. */
const MAX_FLAWLESS_LENGTH = 2000;
/** Over the cost of random letters. A stretch that reads worse may be a short title that the key has spoilt. */
const MAX_EXCESS_BITS = 2;

/** Whether a text is only words and their punctuation, and no stretch of it reads much worse than random letters. */
export function readsThroughout(text: string, language: Language, isJoined: boolean, judge: Judge): boolean {
  if (text.length > MAX_FLAWLESS_LENGTH || /[^a-zA-Z\s'’.,;!?\u00c0-\u052f-]|[a-z][A-Z]/.test(text)) return false;
  const costs = lettersCosts(text, language, isJoined ? UNSPACED : WORDS, judge);
  forEachAtom(text, (kind, start, end) => {
    if (kind <= CAPITALS) spread(costs, start, end, -randomWordBits(text, start, end));
  });
  let excess = 0;
  return costs.every((bits) => {
    excess = Math.max(0, excess + bits);
    return excess < MAX_EXCESS_BITS;
  });
}
