// A keyword applied to base64. Each byte lies in two neighbouring digits, so a beam can fix the key letter by letter
// and score the bytes as they appear.

import { BASE64 } from '../../ciphers/bytes/base64.js';
import type { Language } from '../../model/language.js';
import { beamSearch, type Start } from '../../optimise/beam.js';
import { byCost } from '../../optimise/candidate.js';
import { type Counted, countingsOf } from '../../stats/periods.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { overLayerSolver } from '../chains/over-layer.js';
import type { Guess, Problem, Solver } from '../solver.js';
import type { KeywordSolver } from './keyword.js';
import { keyBits } from './keyword-search.js';
import type { Tableau } from './tableaux.js';

const DIGITS_READ = 240;
const MAX_PERIOD = 20;
const MIN_DEPTH = 5;
const WIDTH = 12;
const GUESSES = 16;
const LETTERS = 26;
/** Text costs less than this for each byte, and wrong keys far more. */
const TEXT_BITS = 6.5;

/** A base64 digit: the slot of the key that it depends on, and its value under each value of that slot. */
interface Digit {
  slot: number;
  values: number[];
}

function byteCosts({ header }: Language): number[] {
  return Array.from({ length: 256 }, (_, byte) => {
    const character = String.fromCharCode(byte);
    if (byte > 126) return 13;
    if (byte <= 32) return { ' ': 2.7, '\n': 7, '\r': 9, '\t': 10 }[character] ?? 24;
    const share = header.letters[character.toLowerCase()];
    return share === undefined ? 9 : Math.min(11, (byte < 97 ? 3.5 : 0.5) - Math.log2(share));
  });
}

function digitsOf(text: string, tableau: Tableau, counted: Counted, period: number): Digit[] {
  const { wheel, cells } = tableau.lay(counted, period);
  let letter = -1;
  return Array.from(
    text
      .replace(/[\s=]+/g, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/'),
    (character) => {
      const value = BASE64.indexOf(character);
      if (value >= 2 * LETTERS) return { slot: 0, values: new Array<number>(tableau.values).fill(value) };
      const plain = wheel.slice(cells[++letter], cells[letter] + tableau.values);
      return {
        slot: counted.positions[letter] % period,
        values: plain.map((each) => value - (value % LETTERS) + each),
      };
    },
  );
}

function byteAt(digits: Digit[], start: number, key: number[]): number {
  const high = digits[start];
  const low = digits[start + 1];
  return (((high.values[key[high.slot]] << 6) | low.values[key[low.slot]]) >> (4 - 2 * (start % 4))) & 255;
}

function searchPeriod(digits: Digit[], period: number, costs: number[]): Start[] {
  // A byte starts in each of the first three digits of four, and is known once the later of its two slots is.
  const knownAt = Array.from({ length: period }, (): number[] => []);
  for (let i = 0; i + 1 < digits.length; i++) {
    if (i % 4 < 3) knownAt[Math.max(digits[i].slot, digits[i + 1].slot)].push(i);
  }
  // The first letter is seen through few bytes, so all its values go on.
  const beam = beamSearch(
    period,
    (slot) => (slot === 0 ? LETTERS : WIDTH),
    ({ parts, cost: before }, next) => {
      const [starts, key] = [knownAt[parts.length], [...parts, 0]];
      const limit = before + 2 * TEXT_BITS * (starts.length + 1);
      for (let value = 0; value < digits[0].values.length; value++) {
        key[parts.length] = value;
        let cost = before;
        for (const start of starts) cost += costs[byteAt(digits, start, key)];
        if (cost < Math.min(limit, next.limit)) next.offer({ parts: [...key], cost });
      }
    },
  );
  return beam.filter(({ cost }) => cost < TEXT_BITS * 0.75 * digits.length);
}

function keywordsOverBase64(tableau: Tableau, whole: string, language: Language): Guess[] {
  const text = whole.slice(0, DIGITS_READ);
  const costs = byteCosts(language);
  const found: (Start & { counted: Counted })[] = [];
  for (const counted of countingsOf(text, tableau.alphabet).slice(0, tableau.countsLetters ? 1 : undefined)) {
    for (let period = 2; period <= Math.min(MAX_PERIOD, counted.letters.length / MIN_DEPTH); period++) {
      const bits = keyBits({ tableau, counted, period, alphabetBits: 0 });
      for (const { parts, cost } of searchPeriod(digitsOf(text, tableau, counted, period), period, costs)) {
        found.push({ parts, cost: cost + bits, counted });
      }
    }
  }
  return found
    .sort(byCost)
    .slice(0, GUESSES)
    .map(({ counted, parts }) => tableau.guessOf(Uint8Array.from(parts), counted, language));
}

function looksLikeBase64({ whole }: Problem): boolean {
  const text = whole.slice(0, DIGITS_READ);
  return /^[\w+/\r\n-]+=*\s*$/.test(text) && /[a-z][A-Z]/.test(text);
}

export function overBase64Solver({ name, ciphers, tableauOf, applies }: KeywordSolver): Solver {
  return overLayerSolver({
    name,
    cipher: ciphers[0],
    keysFor: ({ whole, language }) => keywordsOverBase64(tableauOf(resolveAlphabet()) as Tableau, whole, language),
    keyCount: () => 600,
    applies: (problem) => looksLikeBase64(problem) && applies?.(problem) !== false,
  });
}
