// The side of assembly/search/substitution/patterns.ts that picks the order of the words, and reads the keys back.
import { COST_PER_BIT, FREE } from '../kernel/search.js';
import { charge } from '../model/meter.js';
import { beamKeys, openBeam } from '../optimise/beam.js';
import { BREAK, type Cryptogram } from './cryptogram.js';

interface Word {
  start: number;
  end: number;
  letters: Set<number>;
}

/** By then the key is all but known. */
const MAX_WORDS = 48;

/** What it costs to take a word for a name. */
function skipCost({ start, end }: Word): number {
  return Math.round(COST_PER_BIT * (9 + 3.2 * (end - start)));
}

function wordsOf(values: Int32Array): Word[] {
  const words: Word[] = [];
  for (let start = 0, end = values.indexOf(BREAK); end > 0; start = end + 1, end = values.indexOf(BREAK, start)) {
    words.push({ start, end, letters: new Set(values.subarray(start, end).filter((value) => value >= 0)) });
  }
  return words;
}

/** The word that checks the most letters for the fewest new ones. `caution` is the weight of a new one. */
function nextWord(words: Word[], placed: Set<Word>, settled: Set<number>, caution: number): number {
  const merits = words.map((word, i) => {
    if (placed.has(word)) return Number.NEGATIVE_INFINITY;
    const fresh = [...word.letters].filter((letter) => !settled.has(letter));
    const shared = words.filter((other) => fresh.some((letter) => other.letters.has(letter))).length / words.length;
    const neighbours = Number(placed.has(words[i - 1])) + Number(placed.has(words[i + 1]));
    return word.end - word.start - caution * fresh.length + shared + 0.3 * neighbours;
  });
  return merits.indexOf(Math.max(...merits));
}

/** Fills the slots that the words left open with the plain letters that are left, in order. */
function completeKey(text: Cryptogram, symbols: Uint8Array, known: Uint8Array): Uint8Array {
  const unused = new Set([...text.plainLetters.keys()].sort((a, b) => text.plainLetters[a] - text.plainLetters[b]));
  for (const value of known) unused.delete(value);
  const take = (value: number | undefined): number => (value !== undefined && unused.delete(value) ? value : FREE);
  const withSymbol = (symbol: number): number | undefined => {
    for (const value of unused) if ((text.plainLetters[value] & 31) === symbol) return value;
    return undefined;
  };
  const partial = known.map((value, slot) =>
    value === FREE && symbols[slot] > 0 ? take(withSymbol(symbols[slot])) : value,
  );
  return partial.map((value) => (value === FREE ? take(unused.values().next().value) : value));
}

/** The `most` best keys that turn the text into known words. */
export function matchWords(
  text: Cryptogram,
  known: Uint8Array,
  caution: number,
  width: number,
  most: number,
): Uint8Array[] {
  const { kernel, run } = text;
  const symbols = new Uint8Array(known.length);
  const settled = new Set<number>();
  for (const [slot, value] of known.entries()) {
    if (value === FREE) continue;
    symbols[slot] = text.plainLetters[value] & 31;
    settled.add(slot);
  }
  openBeam(kernel, text.scratch, Math.ceil(width), known.length);
  run.openMatching(text.address, text.scratch.copy(symbols), known.length);
  const words = wordsOf(text.symbols).slice(0, MAX_WORDS);
  const placed = new Set<Word>();
  let count = 1;
  while (placed.size < words.length) {
    const i = nextWord(words, placed, settled, caution);
    const { start, end, letters } = words[i];
    const left = placed.has(words[i - 1]) ? words[i - 1].start : start;
    const right = placed.has(words[i + 1]) ? words[i + 1].end : end;
    charge('wordMatching', count);
    count = run.matchWord(count, left, start, end, right, skipCost(words[i]), Math.ceil(width));
    placed.add(words[i]);
    for (const letter of letters) settled.add(letter);
  }
  return beamKeys(kernel, Math.min(count, most), known.length).map((partial) => completeKey(text, partial, known));
}
