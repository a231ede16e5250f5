// Cryptograms: letters for letters. The search itself is in solvers/monoalphabetic.ts.

import { COST_PER_BIT, FREE, MAX_SYMBOLS } from '../../kernel/search.js';
import { signsOf, UNKNOWN } from '../../keys/pattern.js';
import type { Language } from '../../model/language.js';
import { A_TO_Z } from '../../model/letters.js';
import { fitsKernel } from '../../model/screen.js';
import { FIXED } from '../../model/speller.js';
import type { Style } from '../../model/style.js';
import { arrangementBits, byBits } from '../../numbers.js';
import { SUBSTITUTION_PRICES as PRICES } from '../../prices/substitution.js';
import { coincidence } from '../../stats/repeats.js';
import type { Alphabet } from '../../text/alphabet.js';
import { lettersIn } from '../ciphertext.js';
import { placeCrib } from '../crib.js';
import { Cryptogram, occurrencesIn } from '../cryptogram.js';
import { type SymbolKey, solveMonoalphabetic } from '../monoalphabetic.js';
import { settingsFor } from '../settings.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { dictionaryKeys, isOneWord, keywordOf } from './keyword-alphabets.js';
import type { KeywordKey } from './keyword-pairs.js';
import { repeatEvidence } from './notations.js';
import { CRIB_PLACES, fix, followsChange, readingsOf, withCribs } from './readings.js';

type Method = 'annealing' | 'dictionary';

/** Above this many letters, a crib is not needed. */
const LONG_TEXT = 400;
/** Annealing reads nearly all texts with more letters than this. */
const DICTIONARY_LETTERS = 100;
const DICTIONARY_WORDS = 40_000;
/** What the cheapest keywords cost, and the letters that it takes to repay one. */
const LEAST_KEYWORD_BITS = 14;
const FEWEST_LETTERS = 14;
/** Random letters coincide 3.8% of the time, and those of a language about 6.5%. */
const UNEVEN = 0.054;
const BARELY_UNEVEN = 0.04;
/** With fewer letters, no key can be found without word breaks. */
const SPACELESS_LETTERS = 48;
/** Words that cost this much a letter more than typical ones may be no words at all. */
const POOR_WORDS_BITS = 0.8;
/** A keyword may settle the letters that occur up to so often, against what the text alone suggests. */
const RARE_COUNTS = [0, 1, 3];
/** So many of the keys after the best are given a keyword too, where the best has only a phrase. */
const KEYWORD_RIVALS = 4;

/** A long text's sample may lack its rare letters, so a few places where each occurs are added. */
function withRareLetters({ sample, whole, isSampled }: Problem, alphabet: Alphabet): string {
  if (!isSampled || sample.length < LONG_TEXT) return sample;
  const pieces = [sample];
  for (const letter of alphabet.letters) {
    const pattern = new RegExp(letter, 'giu');
    for (let count = sample.match(pattern)?.length ?? 0; count < 4 && pattern.test(whole); count++) {
      const around = whole.slice(Math.max(0, pattern.lastIndex - 20), pattern.lastIndex + 20);
      pieces.push(around.replace(/^\S{0,10}\s|\s\S{0,10}$/g, ''));
      pattern.lastIndex += 200;
    }
  }
  return pieces.join('\n');
}

function symbolsOf({ judge, language }: Problem, text: string, alphabet: Alphabet, style: Style): Int32Array {
  const buffer = new Uint8Array(Math.min(text.length + 1, MAX_SYMBOLS));
  const length = judge.screenOf(language).spellerFor(alphabet).forGrams(text, style, buffer);
  return Int32Array.from(buffer.subarray(0, length), (value) => (value < FIXED ? value : ~(value - FIXED)));
}

function pinnedKey({ hints }: Problem, alphabet: Alphabet): Uint8Array | undefined {
  const known = new Uint8Array(alphabet.size).fill(FREE);
  const placeOf = (letter: string): number => (letter.length === 1 ? alphabet.indexOf(letter.charCodeAt(0)) : -1);
  // The cipher letters that the caller gives of the whole key say as much as pins do.
  const cells = signsOf(hints.key?.letters ?? '');
  const given = cells.length === alphabet.size && cells.includes(UNKNOWN) ? cells.map(placeOf) : [];
  const holds =
    given.every((cipher, plain) => cipher < 0 || fix(known, cipher, plain)) &&
    Object.entries(hints.pins ?? {}).every(([from, to]) => fix(known, placeOf(from), placeOf(to)));
  return holds ? known : undefined;
}

/** A substitution keeps a language's uneven frequencies. */
export function isUnevenEnough(letters: ArrayLike<number>, language: Language, isThorough: boolean): boolean {
  const usual = Object.values(language.header.letters).reduce((sum, share) => sum + share * share, 0);
  return coincidence(letters) > (isThorough ? 0.66 * usual - 1.5 / letters.length : 0.8 * usual - 0.5 / letters.length);
}

/** A key, with the cost of the plaintext and of the key together. */
type Priced = SymbolKey & Partial<KeywordKey> & { keyBits: number };

/** The problem in one alphabet. */
class Puzzle {
  private readonly text: string;
  /** The cipher letters, without breaks. */
  readonly letters: Int32Array;
  private readonly occurrences: Int32Array;
  /** The cost of a key that has no keyword. */
  readonly shuffledBits: number;

  constructor(
    private readonly problem: Problem,
    private readonly alphabet: Alphabet,
    private readonly settingBits: number,
    private readonly pinned: Uint8Array,
  ) {
    this.text = withRareLetters(problem, alphabet);
    this.letters = this.symbolsIn(problem.styles[0]).filter((symbol) => symbol >= 0);
    this.occurrences = occurrencesIn(this.letters, alphabet.size);
    const free = [...pinned.keys()].filter((symbol) => pinned[symbol] === FREE);
    this.shuffledBits =
      (problem.isNamed ? 0 : PRICES.shortness * Math.max(0, PRICES.shortLetters - this.letters.length)) +
      arrangementBits(free.length, free.filter((symbol) => this.occurrences[symbol] > 0).length);
  }

  private symbolsIn(style: Style): Int32Array {
    return symbolsOf(this.problem, this.text, this.alphabet, style);
  }

  private cryptogramIn(style: Style): Cryptogram {
    return new Cryptogram(this.symbolsIn(style), this.alphabet.size, this.problem.language, this.alphabet.letters);
  }

  /** What is known: once for each way to place the cribs, if those are few. */
  private starts(): Uint8Array[] {
    const { sample, hints } = this.problem;
    if (hints.cribs.length === 0 || this.letters.length > LONG_TEXT) return [this.pinned];
    const places = hints.cribs.map((crib) => placeCrib(sample, crib, this.alphabet));
    const keys = withCribs(this.pinned, this.letters, places);
    return keys.length > 0 && keys.length <= CRIB_PLACES * hints.effort ? keys : [this.pinned];
  }

  private *annealIn(style: Style): Generator<Guess[], SymbolKey[]> {
    const { language, isThorough, hints, budget } = this.problem;
    const symbols = this.symbolsIn(style);
    const starts = this.starts();
    const effort = ((isThorough ? 1 : 0.2) * hints.effort) / Math.sqrt(starts.length);
    // The budget is for the sample alone. Words take up to 0.4 bits a letter off what the quadgrams say.
    const allowed = (budget - this.settingBits - this.shuffledBits) * (this.text.length / this.problem.sample.length);
    const limitBits = allowed + (isThorough ? 0.4 * this.letters.length : 0);
    const keys: SymbolKey[] = [];
    for (const known of starts) {
      keys.push(
        ...solveMonoalphabetic(symbols, {
          language,
          seed: 0,
          effort,
          letters: this.alphabet.letters,
          known,
          limitBits,
        }),
      );
      yield [];
    }
    return keys.sort(byBits);
  }

  private priced(text: Cryptogram, found: KeywordKey): Priced {
    return { ...found, bits: text.wordsCost(found.key) / COST_PER_BIT + found.keyBits };
  }

  /** The keys, and those that a keyword makes of the best one. */
  private withKeywords(keys: SymbolKey[], style: Style): Priced[] {
    if (keys.length === 0) return [];
    const text = this.cryptogramIn(style);
    const [best] = keys;
    // The search may have weighed only an excerpt.
    const offset = text.wordsCost(best.key) / COST_PER_BIT - best.bits;
    const keyBits = this.shuffledBits;
    const shuffled = keys.map(({ key, bits }) => ({ key, keyBits, bits: bits + offset + keyBits }));
    const keyed: Priced[] = [];
    for (const rare of RARE_COUNTS) {
      const isSure = (symbol: number): boolean => this.occurrences[symbol] > rare || this.pinned[symbol] !== FREE;
      const partial = best.key.map((letter, symbol) => (isSure(symbol) ? letter : FREE));
      const found = keywordOf(partial, text.language, this.alphabet);
      if (found !== undefined) keyed.push(this.priced(text, found));
      if (isOneWord(found)) break;
    }
    // Some phrase fits most keys that are nearly in order. Its rivals would seem far behind it if they had none.
    if (keyed.length > 0 && !keyed.some(isOneWord)) {
      for (const { key } of keys.slice(1, 1 + KEYWORD_RIVALS)) {
        const partial = key.map((letter, symbol) =>
          this.occurrences[symbol] > 0 || this.pinned[symbol] !== FREE ? letter : FREE,
        );
        const found = keywordOf(partial, text.language, this.alphabet);
        if (found !== undefined) keyed.push(this.priced(text, found));
      }
    }
    return [...keyed, ...shuffled];
  }

  /** False word breaks mislead the search, so where the words do not read, the letters are tried without them. */
  *anneal(): Generator<Guess[], undefined> {
    const { styles, spaceless, language, isNamed } = this.problem;
    const { length } = this.letters;
    const keys = yield* this.annealIn(styles[0]);
    yield this.guessesFrom(this.withKeywords(keys, styles[0]));
    const readsWell = keys[0]?.bits < (language.header.bitsPerLetter + POOR_WORDS_BITS) * length;
    if (readsWell || spaceless === undefined || styles[0].isJoined || length < SPACELESS_LETTERS) return;
    if (!isNamed && !isUnevenEnough(this.letters, language, false)) return;
    yield this.guessesFrom(this.withKeywords(yield* this.annealIn(spaceless), spaceless));
  }

  lookUp(): Guess[] {
    const { styles, spaceless, hints } = this.problem;
    const isWorthJoining =
      spaceless !== undefined && !styles[0].isJoined && 2 * this.letters.length >= SPACELESS_LETTERS;
    return [styles[0], ...(isWorthJoining ? [spaceless] : [])].flatMap((style) => {
      const text = this.cryptogramIn(style);
      const keys = dictionaryKeys(text, this.alphabet, this.pinned, DICTIONARY_WORDS * hints.effort);
      return this.guessesFrom(keys.map((found) => this.priced(text, found)));
    });
  }

  private guessesFrom(keys: Priced[]): Guess[] {
    const { alphabet, pinned, occurrences } = this;
    const nameOf = (symbol: number): string => String.fromCharCode(alphabet.upper[symbol]);
    const unseen = [...pinned.keys()].filter((symbol) => pinned[symbol] === FREE && occurrences[symbol] === 0);
    const guesses = readingsOf(keys, occurrences).map(({ key, keyword, written, keyBits, doubtful }): Guess => {
      const spelling = new Array<string>(alphabet.size).fill('?');
      for (const [symbol, letter] of key.entries())
        if (keyword !== undefined || !unseen.includes(symbol) || unseen.length === 1) spelling[letter] = nameOf(symbol);
      return {
        // In an alphabet with a comma, a setter's name for a key would be taken for one keyword.
        key: written !== undefined && !alphabet.letters.includes(',') ? written : spelling.join(''),
        bits: this.settingBits + keyBits,
        alphabet,
        keyword,
        uncertain: doubtful.map(nameOf),
      };
    });
    // The search weighs a sample without the rare letters that were added here, so it could not tell the rivals apart.
    return this.text === this.problem.sample ? guesses : guesses.slice(0, 1);
  }
}

function puzzlesOf(problem: Problem, method: Method): Puzzle[] {
  return settingsFor(problem, problem.language).flatMap(({ alphabet, bits }) => {
    const pinned = fitsKernel(alphabet) ? pinnedKey(problem, alphabet) : undefined;
    if (pinned === undefined) return [];
    const puzzle = new Puzzle(problem, alphabet, bits, pinned);
    const keyBits = method === 'dictionary' ? LEAST_KEYWORD_BITS : puzzle.shuffledBits;
    const isPossible = puzzle.letters.length > 0 && problem.affords(bits + keyBits);
    return isPossible && (problem.isNamed || isUnevenEnough(puzzle.letters, problem.language, problem.isThorough))
      ? [puzzle]
      : [];
  });
}

function plan(problem: Problem): Attempt<Method>[] {
  const { isThorough, hints, styles } = problem;
  if (followsChange(problem)) return [];
  const attempts: Attempt<Method>[] = [];
  const puzzles = puzzlesOf(problem, 'annealing');
  const letters = lettersIn(problem);
  if (puzzles.length > 0) {
    const work = (isThorough ? 60 : 10) * (styles[0].isJoined ? 0.6 : 1) * puzzles.length * hints.effort;
    attempts.push({ surprise: coincidence(puzzles[0].letters) > UNEVEN ? -2 : 2, work, settings: 'annealing' });
  }
  const isShort = isThorough && letters >= FEWEST_LETTERS && letters <= DICTIONARY_LETTERS;
  const isWorthIt = ({ letters }: Puzzle): boolean => problem.isNamed || coincidence(letters) > BARELY_UNEVEN;
  if (isShort && puzzlesOf(problem, 'dictionary').some(isWorthIt))
    attempts.push({ surprise: 2.5, work: 40 * Math.min(hints.effort, 3), settings: 'dictionary' });
  return attempts;
}

function* run(problem: Problem, method: Method): Generator<Guess[], undefined> {
  for (const puzzle of puzzlesOf(problem, method)) {
    if (method === 'dictionary') yield puzzle.lookUp();
    else yield* puzzle.anneal();
  }
}

export const substitutionSolver: Solver<Method> = {
  name: 'substitution',
  ciphers: ['substitution'],
  method: 'heuristic',
  // A digit or a sign among the letters may stand for one, and under a key phrase a letter may stand for several.
  imitates: ['symbols', 'keyphrase'],
  evidence: ({ letters }) => repeatEvidence(Int32Array.from(letters), occurrencesIn(letters, A_TO_Z.length)),
  plan,
  run,
};
