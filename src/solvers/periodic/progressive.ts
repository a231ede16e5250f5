// Progressive shifts. Once a step is taken out, what is left is a Caesar, so the screen tries all starts in all languages.

import { runAlong } from '../../ciphers/periodic/keystream.js';
import { vigenere } from '../../ciphers/periodic/tables.js';
import { MAX_SYMBOLS } from '../../kernel/search.js';
import { fitsKernel } from '../../model/screen.js';
import { FIXED } from '../../model/speller.js';
import { modulo, range } from '../../numbers.js';
import { PERIODIC_PRICES } from '../../prices/periodic.js';
import { countingsOf } from '../../stats/periods.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { lettersIn } from '../ciphertext.js';
import { type Setting, settingsFor } from '../settings.js';
import { byPromise, type Rated, shortlist } from '../shortlist.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { progressiveTableau, signed, stepBits } from './shifting.js';

const PRICES = PERIODIC_PRICES.progressive;
type Counting = keyof typeof PRICES.counting;

/** So much of a text leaves no doubt, and only the best few keys are tried on more. */
const SCREENED_LENGTH = 100;
const KEYS_KEPT = 12;
const MARGIN_BITS = 30;
/** Among so many keys, a shorter text reads as something by accident. */
const MIN_LETTERS = 8;

function guessOf(start: number, step: number, counting: Counting, alphabet: Alphabet): Guess {
  const { size } = alphabet;
  const startBits = start < 2 ? PRICES.start.low : PRICES.start.other + Math.log2(size - 2);
  return {
    cipher: 'progressive',
    key: `${start},${signed(step, size)}${counting === 'letters' ? '' : `,${counting}`}`,
    alphabet,
    bits: PRICES.counting[counting] + startBits + stepBits(step, size),
  };
}

/** How far the key has moved at each letter, for each way of counting that differs on this text. */
function movesIn(text: string, alphabet: Alphabet): { counting: Counting; positions: ArrayLike<number> }[] {
  const positions: number[] = [];
  const record = (letter: number, word: number): number => {
    positions.push(word);
    return letter;
  };
  runAlong({ counting: 'words', convert: record }, alphabet)(text);
  const isDifferent = positions.some((word) => word > 0) && positions.some((word, i) => word !== i);
  return [...countingsOf(text, alphabet), ...(isDifferent ? [{ counting: 'words' as const, positions }] : [])];
}

function screenSetting(problem: Problem, { alphabet, languages, isOwn, bits }: Setting): Rated[] {
  const { size } = alphabet;
  // The first letter may come late, after a row of digits or signs.
  const first = Math.max(0, problem.head.search(/\p{L}/u));
  const text = problem.head.slice(0, first + SCREENED_LENGTH);
  const only = isOwn ? languages : undefined;
  const moves = movesIn(text, alphabet);
  const found: Rated[] = [];
  for (const screen of new Set(languages.map((language) => problem.judge.screenOf(language)))) {
    for (const style of [problem.styles[0], problem.spaceless]) {
      if (style === undefined) continue;
      const buffer = new Uint8Array(Math.min(text.length + 1, MAX_SYMBOLS));
      const values = buffer.slice(0, screen.spellerFor(alphabet).forGrams(text, style, buffer));
      const steadied = values.slice();
      const bestShift = screen.shiftFinder(style, alphabet, only);
      for (const { counting, positions } of moves) {
        if (style === problem.spaceless && counting !== 'letters') continue;
        for (let step = 1; step < size; step++) {
          // Half a turn for each letter is a Vigenère of two letters.
          if (2 * step === size && counting !== 'words' && problem.allows('vigenere')) continue;
          for (let i = 0, letter = 0; i < values.length; i++)
            if (values[i] < FIXED) steadied[i] = (values[i] + (size - step) * positions[letter++]) % size;
          const best = bestShift(steadied);
          const guess = guessOf(best.shift, step, counting, alphabet);
          found.push({ ...guess, bits: guess.bits + bits, languages: only, roughBits: best.bits });
        }
      }
    }
  }
  return found;
}

export const progressiveSolver: Solver = {
  name: 'progressive',
  ciphers: ['progressive'],
  method: 'exhaustive',
  plan: (problem) => (lettersIn(problem) >= (problem.isNamed ? 2 : MIN_LETTERS) ? once(1) : []),
  run(problem) {
    const found = settingsFor(problem)
      .filter(({ alphabet }) => fitsKernel(alphabet))
      .flatMap((setting) => screenSetting(problem, setting))
      .sort(byPromise);
    if (problem.hints.cribs.length > 0) return shortlist(problem, found);
    const close = found.slice(0, KEYS_KEPT).filter((guess) => byPromise(guess, found[0]) < MARGIN_BITS);
    return close.filter((guess) => problem.affords(guess.bits));
  },
};

/** A Vigenère whose keyword is a shorter one, moved on by a step again and again until it comes round, is that. */
export function asProgressive(guess: Guess, problem: Problem): Guess {
  const { alphabet = resolveAlphabet() } = guess;
  const { keyword, counting: variant } = vigenere.format.parse(guess.key, alphabet);
  const key = Uint8Array.from(keyword as number[]);
  const stepAfter = (period: number, i: number): number =>
    modulo(key[(i + period) % key.length] - key[i], alphabet.size);
  const period = range(1, key.length / 3).find((each) =>
    key.every((_, i) => stepAfter(each, i) === stepAfter(each, 0)),
  );
  if (period === undefined || !problem.allows('progressive')) return guess;
  const counting = (variant || 'letters') as 'letters' | 'all' | 'lines';
  if (period === 1) return guessOf(key[0], stepAfter(1, 0), counting, alphabet);
  const counted = { alphabet, counting, letters: new Int32Array(), positions: new Int32Array() };
  const tableau = progressiveTableau(alphabet, stepAfter(period, 0));
  return { cipher: 'progressive', ...tableau.guessOf(key.subarray(0, period), counted, problem.language) };
}
