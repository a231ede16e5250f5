import { checkOptions, checkString, wrongArgument } from '../errors.js';
import { ByteWriter } from './bytes.js';
import { Corpus, LINE_END } from './corpus.js';
import { writePack } from './format.js';
import { baseOf } from './letters.js';
import { GramCounts } from './train-grams.js';
import { compareWords, WORD_DISCOUNT, writePairs, writeTrie } from './train-words.js';

export interface Trainer {
  /** Takes whole lines. */
  add(text: string): void;
  /** The bytes of a `.model` file. The same text always gives the same bytes. */
  finish(): Uint8Array;
}

const MAX_VOCABULARY = 200_000;
/** Users bring names, slang and typing errors, however much text a pack has seen. */
const MIN_UNKNOWN_SHARE = 0.03;

export function createTrainer(language: { code: string; name: string }): Trainer {
  checkOptions(language);
  const { code, name } = language;
  for (const [field, value] of Object.entries({ code, name })) {
    if (typeof value !== 'string' || !/^\P{Cc}{1,200}$/u.test(value)) {
      throw wrongArgument(field, 'one line of 1 to 200 characters', value);
    }
  }
  const corpus = new Corpus(code);
  return {
    add(text: string): void {
      checkString('text', text);
      corpus.add(text);
    },
    finish: (): Uint8Array => buildPack(code, name, corpus),
  };
}

/** A word as a string of symbols; empty if one of its letters has none. */
function toSymbols(word: string, symbols: string): string {
  const codes = Array.from(word, (letter) => symbols.indexOf(baseOf(letter)) + 1);
  return codes.includes(0) ? '' : String.fromCharCode(...codes);
}

function join(parts: Uint8Array[]): Uint8Array {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

function countRunningText(tokens: Int32Array, spellings: string[]): { spaced: GramCounts; joined: GramCounts } {
  const spaced = new GramCounts();
  const joined = new GramCounts();
  for (const token of tokens) {
    if (token === LINE_END || spellings[token] === '') continue;
    const word = spellings[token];
    for (let i = 0; i < word.length; i++) {
      spaced.add(word.charCodeAt(i));
      joined.add(word.charCodeAt(i));
    }
    spaced.add(0);
  }
  return { spaced, joined };
}

/** Each word counts once: a word that is new is spelt like the rare ones, not like "the". */
function countSpellings(words: Iterable<string>): GramCounts {
  const counts = new GramCounts();
  for (const word of words) {
    counts.restart();
    for (let i = 0; i < word.length; i++) counts.add(word.charCodeAt(i));
    counts.add(0);
  }
  return counts;
}

/** Estimates the cost of new text by leaving each word out in turn: one seen once would have had to be spelt. */
function typicalBitsPerLetter(
  counts: Map<string, number>,
  total: number,
  unknown: number,
  spelling: Float64Array,
): number {
  let bits = 0;
  let letters = 0;
  for (const [word, count] of counts) {
    letters += count * word.length;
    bits -= count * Math.log2(count > 1 ? (count - 1 - WORD_DISCOUNT) / total : unknown);
    for (let i = 0, gram = 0; count === 1 && i <= word.length; i++) {
      gram = ((gram << 5) | word.charCodeAt(i)) & 0xfffff;
      bits -= Math.log2(spelling[gram]);
    }
  }
  return bits / letters;
}

function neighbours(tokens: Int32Array, ordinals: number[], unknown: number): Float64Array {
  const pairs = new Float64Array(tokens.length);
  let count = 0;
  for (let i = 1; i < tokens.length; i++) {
    if (tokens[i - 1] === LINE_END || tokens[i] === LINE_END || ordinals[tokens[i - 1]] === unknown) continue;
    pairs[count++] = ordinals[tokens[i - 1]] * (unknown + 1) + ordinals[tokens[i]];
  }
  return pairs.subarray(0, count);
}

function buildPack(code: string, name: string, corpus: Corpus): Uint8Array {
  const { symbols, letters } = corpus.alphabet();
  const spellings = corpus.words.map((word) => toSymbols(word, symbols));
  const counts = new Map<string, number>();
  let total = 0;
  for (const [number, word] of spellings.entries()) {
    if (word === '') continue;
    counts.set(word, (counts.get(word) ?? 0) + corpus.counts[number]);
    total += corpus.counts[number];
  }
  const countOf = (word: string): number => counts.get(word) as number;
  const words = [...counts.keys()]
    .sort((a, b) => countOf(b) - countOf(a) || compareWords(a, b))
    .slice(0, MAX_VOCABULARY)
    .sort(compareWords);

  const knownMass = words.reduce((sum, word) => sum + countOf(word) - WORD_DISCOUNT, 0);
  const unknownShare = Math.max(MIN_UNKNOWN_SHARE, 1 - knownMass / total);
  const probabilities = Float64Array.from(
    words,
    (word) => ((1 - unknownShare) * (countOf(word) - WORD_DISCOUNT)) / knownMass,
  );
  const costs = new ByteWriter();
  for (const probability of probabilities) costs.cost(probability);

  const ordinalOf = new Map(words.map((word, ordinal) => [word, ordinal]));
  const ordinals = spellings.map((word) => ordinalOf.get(word) ?? words.length);
  const running = countRunningText(corpus.tokens, spellings);
  const worth = 4 + total / 400_000;
  const spaced = running.spaced.smooth(0.9, worth).orders;
  const joined = running.joined.smooth(0.9, 1.5 * worth).orders;
  const spelling = countSpellings(counts.keys()).smooth(0.9, 4);
  const bitsPerLetter = Math.max(0.5, typicalBitsPerLetter(counts, total, unknownShare, spelling.probabilities));

  const rounded = (value: number): number => Number(value.toPrecision(3));
  return writePack(
    { code, name, symbols, letters, unknownShare: rounded(unknownShare), bitsPerLetter: rounded(bitsPerLetter) },
    {
      spaced3: join(spaced.slice(0, 3)),
      joined3: join(joined.slice(0, 3)),
      spaced4: spaced[3],
      joined4: joined[3],
      spelling: join(spelling.orders),
      trie: writeTrie(words),
      costs: costs.finish(),
      pairs: writePairs(neighbours(corpus.tokens, ordinals, words.length), words.length + 1, probabilities),
    },
  );
}
