// Counts the prices of the names, numbers and echoes in prose, and writes src/model/registers/prose-prices.ts:
// npm run fit:prose -- CORPORA. The text is from the files in CORPORA/train that no pack is trained on.
import { readFileSync, writeFileSync } from 'node:fs';
import { readPack } from '../src/model/format.js';
import { languageOf } from '../src/model/language.js';
import { CAPITALS, forEachAtom, NUMBER, TITLE } from '../src/model/registers/atoms.js';
import { LISTED_YEAR, THOUSANDS, YEAR } from '../src/model/registers/landmarks.js';
import { ECHO_REACH } from '../src/model/registers/prose.js';
import { addWordCosts, randomWordBits } from '../src/model/registers/words.js';
import { WORDS } from '../src/model/style.js';
import { textsIn } from './calibration-cases.js';
import { ODD_SHARE } from './pasted-prose.js';

const SENTENCES_PER_PASTE = 4;
/** Longer numbers follow a straight line. */
const LONGEST_NUMBER = 5;

const [corpora] = process.argv.slice(2);
if (corpora === undefined) {
  console.error('usage: npm run fit:prose -- CORPORA');
  process.exit(2);
}

function pastesOf(source: string): string[] {
  const sentences = source.split('\n');
  return Array.from({ length: Math.floor(sentences.length / SENTENCES_PER_PASTE) }, (_, i) =>
    sentences.slice(SENTENCES_PER_PASTE * i, SENTENCES_PER_PASTE * (i + 1)).join(' '),
  );
}

const { english, foreign } = textsIn(corpora, 'train');
const pastes = [...english, ...foreign].flatMap(pastesOf);
const rounded = (bits: number): number => Number(bits.toFixed(1));

/** The cost of one of so many choices. */
const bitsOf = (share: number, choices: number): number => -Math.log2((1 - ODD_SHARE) * share + ODD_SHARE / choices);

/** What it costs on average to name one of the values, if each is priced by how often it is met. */
function entropyOf(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + count * Math.log2(values.length / count), 0) / values.length;
}

/** The share of names that makes the words with a capital likeliest (expectation maximisation). */
function nameShare(): number {
  const language = languageOf(readPack(readFileSync(new URL('../models/en.model', import.meta.url))));
  const odds: number[] = [];
  for (const text of english.flatMap(pastesOf)) {
    const costs = new Float32Array(text.length);
    addWordCosts(costs, text, language, WORDS);
    forEachAtom(text, (kind, start, end) => {
      if (kind !== TITLE) return;
      const asWord = costs.subarray(start, end).reduce((sum, bits) => sum + bits);
      odds.push(2 ** (asWord - randomWordBits(text, start, end)));
    });
  }
  let share = 0.5;
  for (let round = 0; round < 50; round++)
    share = odds.reduce((sum, each) => sum + (share * each) / (share * each + 1 - share), 0) / odds.length;
  return share;
}

/** Short words recur by chance, and are cheap anyway. */
function echoesIn(text: string): number {
  const words: string[] = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word, i) => word.length > 3 && words.slice(Math.max(0, i - ECHO_REACH), i).includes(word))
    .length;
}

function wordsIn(text: string): number {
  let words = 0;
  forEachAtom(text, (kind) => (words += Number(kind <= CAPITALS || kind === NUMBER)));
  return words;
}

const words = pastes.reduce((sum, text) => sum + wordsIn(text), 0);
const echoes = pastes.reduce((sum, text) => sum + echoesIn(text), 0);
const numberLengths = pastes.flatMap((text) => text.match(/\d+/g) ?? []).map(({ length }) => length);
const lengthBits = Array.from({ length: LONGEST_NUMBER }, (_, i) =>
  rounded(bitsOf(numberLengths.filter((length) => length === i + 1).length / numberLengths.length, LONGEST_NUMBER + 1)),
);
const found = (pattern: RegExp): RegExpExecArray[] => pastes.flatMap((text) => [...text.matchAll(pattern)]);
const [thousands, years, listedYears] = [THOUSANDS, YEAR, LISTED_YEAR].map(found);
const yearBits = Math.log2(words / (years.length - listedYears.length)) + entropyOf(years.map(Number));
const stepsInLists = listedYears.map(([year, before]) => Number(year) - Number(before));

writeFileSync(
  new URL('../src/model/registers/prose-prices.ts', import.meta.url),
  `// Written by \`npm run fit:prose\`; do not edit. These are counts from ${words} words of prose, as bits.

/** That a word with a capital is a name, of which no more is known than of random letters. */
export const NAME_BITS = ${rounded(bitsOf(nameShare(), 2))};
/** That a word is one of the last few again, and which. */
export const ECHO_BITS = ${rounded(Math.log2((ECHO_REACH * words) / echoes))};
/** For each length of a number. */
export const NUMBER_LENGTH_BITS: readonly number[] = [0, ${lengthBits.join(', ')}];
/** That a word is a year, and which. */
export const YEAR_BITS = ${rounded(yearBits)};
/** That a year is followed by another, and how much later that is. */
export const LISTED_YEAR_BITS = ${rounded(Math.log2(years.length / listedYears.length) + entropyOf(stepsInLists))};
/** That a word is a number in groups of three. */
export const THOUSANDS_BITS = ${rounded(Math.log2(words / thousands.length))};
`,
);
