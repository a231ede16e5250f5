// Both keywords of a short Quagmire IV whose indicator is a word. assembly/search/periodic/indicator.ts finds the cipher keyword
// and the indicator together. What is left is a cryptogram, so the plain keyword can be anything.
import type { Language } from '../../model/language.js';
import { A_TO_Z } from '../../model/letters.js';
import { inverseOf, least } from '../../numbers.js';
import { beamKeys, openBeam } from '../../optimise/beam.js';
import type { Counted } from '../../stats/periods.js';
import { occurrencesIn } from '../cryptogram.js';
import { keywordBehind, walkWords } from '../keywords.js';
import { solveMonoalphabetic } from '../monoalphabetic.js';
import type { Guess } from '../solver.js';
import { lettersSearched, QuagmireSearch } from './quagmire-search.js';
import { perLanguage, SIZE } from './run-together.js';
import type { Spelling } from './spelling.js';
import { bestInBands, keywordAt, NO_BOUND, wordlistIn, wordsIn } from './two-words.js';
import { type Keywords, LAST_COOLING, WholeKeySearch } from './whole-key.js';

interface Functions {
  rankIndicated(search: number, first: number, end: number, width: number, bound: number): number;
  beamCost(index: number): number;
}

const LANES = 16;
const PAIR_BYTES = 8;
/** The kernel's limit, and few words are longer. */
export const LONGEST_INDICATOR: number = 16;
/** Of each length. English has up to 14,000, and few people know the rest. */
const MOST_INDICATORS = 9600;

// These were found by trials on 150 letters.
/** For each round: up to which place in the list the cipher keywords are tried, and how many of the best are read as cryptograms. */
const ROUNDS = [
  { end: 12_000, read: 3 },
  { end: 30_000, read: 6 },
  { end: 60_000, read: 4 },
];
export const INDICATOR_ROUNDS: number = ROUNDS.length;
/** So many keywords are tried between two pauses. */
const AT_ONCE = 3000;
/** It reads 96% of such cryptograms, and half as much 76%. */
const READING_EFFORT = 0.4;
/** The keyword may settle the letters that occur up to so often. */
const RARE_COUNTS = [0, 2];
/** For a letter, by quadgrams. Prose costs about 3.3 bits, and the best that a cryptogram makes of noise over 4.4. */
const HOPEFUL_BITS = 4.3;
/** In milliseconds: for a keyword and a column, and for a cryptogram of 150 letters. */
const WORK = { ranking: 0.001, reading: 9 };

/** The commonest words of one length, as places in A–Z, and the same as the kernel's `words`. */
interface Indicators {
  words: Uint8Array[];
  laid: Uint8Array;
}

const knownIndicators = perLanguage(() => new Map<number, Indicators>());

export function indicatorsIn(language: Language, length: number): Indicators {
  const known = knownIndicators(language).get(length);
  if (known !== undefined) return known;
  const found: { word: Uint8Array; bits: number }[] = [];
  walkWords(language, {
    length,
    symbols: Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter)),
    costWith: () => 0,
    visit: (word, _, bits) => found.push({ word: Uint8Array.from(word), bits }),
  });
  const count = Math.min(MOST_INDICATORS, found.length - (found.length % LANES));
  const words = least(found, ({ bits }) => bits, count).map(({ word }) => word);
  const laid = new Uint8Array(count * length);
  for (const [index, word] of words.entries())
    for (let column = 0; column < length; column++)
      laid[(index - (index % LANES)) * length + LANES * column + (index % LANES)] = word[column];
  knownIndicators(language).set(length, { words, laid });
  return { words, laid };
}

/** A cipher keyword's place in the list, its best indicator, and what the text costs under them in the kernel's units. */
interface Indicated {
  cipher: number;
  indicator: Uint8Array;
  cost: number;
}

/** The best `width` of the keywords from `first` up to `end`, best first. The text is one that `TwoWords` takes. */
export function rankIndicated(
  spelling: Spelling,
  counted: Pick<Counted, 'letters' | 'positions'>,
  period: number,
  { first, end, width, bound = NO_BOUND }: { first: number; end: number; width: number; bound?: number },
): Indicated[] {
  const { language } = spelling;
  const [list, { words, laid }] = [wordlistIn(language), indicatorsIn(language, period)];
  const { scratch, families } = new QuagmireSearch(spelling, counted, period, { side: 'cipher' });
  const fields = [families.letters, list, scratch.copy(laid), words.length, scratch.reserve(words.length)];
  const search = scratch.copy(Int32Array.from(fields));
  openBeam(language.kernel, scratch, width, PAIR_BYTES);
  const run = language.kernel.functions<Functions>();
  const count = run.rankIndicated(search, first, end, width, bound);
  return beamKeys(language.kernel, count, PAIR_BYTES).map(({ buffer }, rank) => {
    const [cipher, indicator] = new Int32Array(buffer);
    return { cipher, indicator: words[indicator], cost: run.beamCost(rank) };
  });
}

const startOf = (round: number): number => ROUNDS[round - 1]?.end ?? 0;

export function indicatorWork(round: number, letters: number, period: number): number {
  const { end, read } = ROUNDS[round];
  return (
    WORK.ranking * period * (end - startOf(round)) + (WORK.reading * read * lettersSearched(letters, period)) / 150
  );
}

/** The keyed alphabets that agree with a cryptogram's key in all but its rare letters. */
function wordsBehind(order: Uint8Array, symbols: Int32Array, language: Language): Uint8Array[] {
  const [counts, straight] = [occurrencesIn(symbols, SIZE), A_TO_Z.toUpperCase()];
  return RARE_COUNTS.flatMap((rare) => {
    const sure = Array.from(order, (letter, place) => (counts[place] > rare ? straight[letter] : '?')).join('');
    const found = keywordBehind(language, sure, straight);
    return found?.isWord ? [Uint8Array.from(found.key, (letter) => straight.indexOf(letter))] : [];
  });
}

/** The keys of one round that read the text, or nearly. */
export function* indicatedWords(
  spelling: Spelling,
  counted: Counted,
  period: number,
  round: number,
): Generator<Guess[], Keywords[]> {
  const { language } = spelling;
  const list = wordsIn(language);
  const { read: width } = ROUNDS[round];
  const bands = { first: startOf(round), end: Math.min(list.count, ROUNDS[round].end), width, atOnce: AT_ONCE };
  const best = yield* bestInBands(bands, (first, end, bound) =>
    rankIndicated(spelling, counted, period, { first, end, width, bound }),
  );
  const keys: Keywords[] = [];
  for (const { cipher, indicator } of best) {
    const places = inverseOf(list.alphabetAt(cipher));
    const symbols = counted.letters.map(
      (letter, at) => (places[letter] + SIZE - places[indicator[counted.positions[at] % period]]) % SIZE,
    );
    const [plain] = solveMonoalphabetic(symbols, {
      language,
      seed: 1,
      effort: READING_EFFORT,
      limitBits: HOPEFUL_BITS * symbols.length,
    });
    yield [];
    if (plain === undefined) continue;
    const keyword = keywordAt(list, cipher);
    keys.push(...wordsBehind(plain.key, symbols, language).map((order) => [order, keyword]));
    // A word that is nearly the cipher keyword nearly reads the text.
    keys.push(new WholeKeySearch(spelling, counted, period, round).anneal([plain.key, keyword], LAST_COOLING).keywords);
  }
  return keys;
}
