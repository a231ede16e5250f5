// Setters make their keys from words: the words to try, and the word behind a key that was found without one.

import { COST_PER_BIT } from '../kernel/search.js';
import { type Fill, mixedAlphabet } from '../keys/mixed.js';
import type { Language } from '../model/language.js';
import { FURTHER_WORD_BITS, NO_WORD_BITS, SCRAP_BITS, SHORT_WORD_BITS } from '../prices.js';

/** The trie of assembly/search/lexicon.ts. Its root is node 0. */
export interface Trie {
  childrenOf(node: number): number;
  childOf(node: number, symbol: number): number;
  costOf(node: number): number;
  cheapestBelow(node: number): number;
}

export const NO_WORD: number = 255;

export interface Word {
  /** In capitals, without accents. */
  readonly word: string;
  /** What it costs in running text. `keywordBits` gives its price as a keyword. */
  readonly bits: number;
}

const capitalsOf = (language: Language): string[] => ['', ...language.header.symbols].map((each) => each.toUpperCase());

/** The words that cost from `least` to `most`, in the kernel's units, cheapest first. */
function wordsCosting(language: Language, least: number, most: number): Word[] {
  const { childrenOf, childOf, costOf, cheapestBelow } = language.kernel.functions<Trie>();
  const capitals = capitalsOf(language);
  const byCost: Word[][] = Array.from({ length: most - least + 1 }, () => []);
  const visit = (node: number, word: string): void => {
    const cost = costOf(node);
    if (cost >= least && cost <= most) byCost[cost - least].push({ word, bits: cost / COST_PER_BIT });
    for (let children = childrenOf(node); children !== 0; children &= children - 1) {
      const symbol = 31 - Math.clz32(children & -children);
      const child = childOf(node, symbol);
      if (cheapestBelow(child) <= most) visit(child, word + capitals[symbol]);
    }
  };
  visit(0, '');
  return ([] as Word[]).concat(...byCost);
}

const listed: WeakMap<Language, { words: Word[]; nextCost: number }> = new WeakMap();

/** A language's words, commonest first, from rank `start` up to `end`; fewer where they run out. Built as far as asked. */
export function dictionaryWords(language: Language, start: number, end: number): readonly Word[] {
  const list = listed.get(language) ?? { words: [], nextCost: 0 };
  listed.set(language, list);
  while (list.words.length < end && list.nextCost < NO_WORD) {
    const most = Math.min(list.nextCost + 2 * COST_PER_BIT, NO_WORD) - 1;
    list.words = list.words.concat(wordsCosting(language, list.nextCost, most));
    list.nextCost = most + 1;
  }
  return list.words.slice(start, end);
}

/** About the logarithm of a pack's vocabulary. */
export const ANY_WORD_BITS: number = 17;

/** Setters like rare words, so a keyword is drawn half of the time from running text, and half from the whole dictionary. */
export function keywordBits(wordBits: number): number {
  return 1 - Math.log2(2 ** -wordBits + 2 ** -ANY_WORD_BITS);
}

export interface Keyword {
  /** In capitals, with a space between the words of a phrase. */
  keyword: string;
  /** The whole mixed alphabet, with the unknown letters settled. */
  key: string;
  fill: Fill;
  /** The cost of naming the key in this way. */
  bits: number;
  /** False where no words fit, and `keyword` is only the letters that stand before the ordered rest. */
  isWord: boolean;
}

const FILLS: readonly Fill[] = ['start', 'onward'];
const MAX_PHRASE_WORDS = 4;
/** So many known letters must follow the keyword in order. Chance does that for one key in 7!, about 5,000. */
const MIN_ORDERED = 7;
/** A key with few known letters fits countless phrases, so the walk through the trie is cut off after a few milliseconds. */
const MAX_VISITS = 50_000;

/** The first place from which the known letters of a key run through the alphabet in order, and round its end once. */
export function orderedFrom(key: ArrayLike<string>, plain: string): number {
  let [next, last, turns] = [-1, -1, 0];
  for (let place = key.length - 1; place >= 0; place--) {
    const rank = plain.indexOf(key[place]);
    if (rank < 0) continue;
    if (last < 0) last = rank;
    else if (rank > next) turns++;
    if (turns > 1 || (turns === 1 && rank < last)) return place + 1;
    next = rank;
  }
  return 0;
}

/**
 * The likeliest keyword or phrase behind a mixed alphabet or a square: LIGHTHOUSE for `LIGHTOUSEABCDF…`, or for
 * `LIGHTOUSEF?K…`. `key` has `?` for each unknown letter, and `plain` is the same alphabet in order; both are in
 * capitals. Where `plain` has no J, a word's J counts as I. Undefined if the key shows no sign of a keyword.
 */
export function keywordBehind(language: Language, key: string, plain: string): Keyword | undefined {
  const cells = [...key];
  const shortest = orderedFrom(cells, plain);
  const knownFrom = (place: number): number => cells.slice(place).filter((cell) => cell !== '?').length;
  if (knownFrom(shortest) < MIN_ORDERED) return undefined;

  let best: Keyword | undefined;
  const offer = (keyword: string, head: string, bits: number, isWord: boolean): void => {
    for (const fill of FILLS) {
      const price = bits + (fill === 'start' ? 0.5 : 1.8);
      if (best !== undefined && price >= best.bits) return;
      const whole = mixedAlphabet(head, plain, fill);
      if (cells.every((cell, place) => cell === '?' || cell === whole[place]))
        best = { keyword, key: whole, fill, bits: price, isWord };
    }
  };
  const lettersBits = (length: number): number => NO_WORD_BITS + length * Math.log2(plain.length);
  for (let length = Math.max(1, shortest); knownFrom(length) >= MIN_ORDERED && cells[length - 1] !== '?'; length++) {
    const head = key.slice(0, length);
    if (!head.includes('?')) offer(head, head, lettersBits(length), false);
  }

  const { childrenOf, childOf, costOf, cheapestBelow } = language.kernel.functions<Trie>();
  const capitals = capitalsOf(language);
  const written = capitals.map((letter) => (letter === 'J' && !plain.includes('J') ? 'I' : letter));
  let visits = 0;
  /** `head` is the phrase without its repeated letters, and `spent` is the price of its finished words. */
  const walk = (node: number, phrase: string, head: string, spent: number, wordsLeft: number): void => {
    const bound = best?.bits ?? lettersBits(shortest + 3);
    if (visits++ > MAX_VISITS || (node > 0 && spent + keywordBits(cheapestBelow(node) / COST_PER_BIT) >= bound)) return;
    if (node > 0 && costOf(node) !== NO_WORD) {
      const wordBits = costOf(node) / COST_PER_BIT;
      const isScrap = wordBits > SHORT_WORD_BITS && phrase.length - phrase.lastIndexOf(' ') <= 3;
      const bits = spent + keywordBits(wordBits) + (isScrap ? SCRAP_BITS : 0);
      if (wordsLeft > 0) walk(0, `${phrase} `, head, bits + FURTHER_WORD_BITS, wordsLeft - 1);
      else if (head.length >= shortest) offer(phrase, head, bits, true);
    }
    for (let children = childrenOf(node); children !== 0; children &= children - 1) {
      const symbol = 31 - Math.clz32(children & -children);
      const letter = written[symbol];
      const next = cells[head.length];
      const isNew = letter === next || (next === '?' && plain.includes(letter) && !key.includes(letter));
      const isRepeated = head.includes(letter);
      if (isNew || isRepeated)
        walk(childOf(node, symbol), phrase + capitals[symbol], isRepeated ? head : head + letter, spent, wordsLeft);
    }
  };
  for (let more = 0; more < MAX_PHRASE_WORDS; more++) walk(0, '', '', 0, more);
  return best;
}

/** The known words that have, at each place, one of the letters given for it. */
export function wordsSpelt(language: Language, choices: string[]): Word[] {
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

/** A walk over the known words of one length. Their letters are places in `symbols`, and both functions get the same array each time. */
interface WordWalk {
  length: number;
  symbols: readonly number[];
  /** What a word's start costs with one more letter. Infinity leaves out all words that begin so. */
  costWith(letter: number, start: readonly number[], cost: number): number;
  visit(word: readonly number[], cost: number, wordBits: number): void;
}

export function walkWords(language: Language, { length, symbols, costWith, visit }: WordWalk): void {
  const { childrenOf, childOf, costOf } = language.kernel.functions<Trie>();
  const word: number[] = [];
  const enter = (node: number, cost: number): void => {
    if (word.length === length) {
      if (costOf(node) !== NO_WORD) visit(word, cost, costOf(node) / COST_PER_BIT);
      return;
    }
    const children = childrenOf(node);
    for (let letter = 0; letter < symbols.length; letter++) {
      if (!((children >> symbols[letter]) & 1)) continue;
      const longer = costWith(letter, word, cost);
      if (longer === Number.POSITIVE_INFINITY) continue;
      word.push(letter);
      enter(childOf(node, symbols[letter]), longer);
      word.pop();
    }
  };
  enter(0, 0);
}
