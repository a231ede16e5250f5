// The shifts that move more than letters: ROT18, ROT47 and any shift over printable ASCII.

import { SHIFT_PRICES } from '../../prices.js';
import { lettersIn } from '../ciphertext.js';
import { overLayerSolver } from '../over-layer.js';
import { type Rated, rate, shortlist } from '../shortlist.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { bestMappings } from './mappings.js';

const PRINTABLE = 95;
const SPACE = 32;
/** Prose is mostly letters and spaces. A shift that gives fewer is not decoded at all. */
const MIN_PROSE_SHARE = 0.55;
const WORDS_SHARE = 0.85;

const ASCII_KEYS: Guess[] = Array.from({ length: PRINTABLE - 1 }, (_, i) => ({
  key: i + 1,
  bits: Math.log2(PRINTABLE),
}));
const IS_PROSE: boolean[] = Array.from({ length: PRINTABLE }, (_, i) => /[a-z ]/i.test(String.fromCharCode(SPACE + i)));

function proseShifts(text: string): Guess[] {
  const counts = new Map<number, number>();
  let total = 0;
  for (let i = 0; i < text.length; i++) {
    const place = text.charCodeAt(i) - SPACE;
    if (place < 0 || place >= PRINTABLE) continue;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    total++;
  }
  const tally = [...counts];
  const proseShare = (shift: number): number =>
    tally.reduce((sum, [place, count]) => sum + (IS_PROSE[(place + PRINTABLE - shift) % PRINTABLE] ? count : 0), 0) /
    total;
  // A text that is words with spaces between them already has its spaces where they belong.
  if ((counts.get(0) ?? 0) > Math.max(1, total / 9) && proseShare(0) > WORDS_SHARE) return [];
  return ASCII_KEYS.filter(({ key }) => proseShare(key as number) >= MIN_PROSE_SHARE);
}

const asciiSolver: Solver = {
  name: 'ascii',
  ciphers: ['ascii'],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: () => once(0.2),
  *run(problem: Problem): Generator<Guess[], undefined> {
    if (!problem.affords(ASCII_KEYS[0].bits)) return;
    const rated: Rated[] = [];
    for (const guess of proseShifts(problem.sample)) {
      rated.push(rate(problem, guess));
      if (problem.isSampled) yield [];
    }
    yield shortlist(problem, rated, 6);
  },
};

const ROT47: Guess = { key: 47, bits: 0 };
const VISIBLE = PRINTABLE - 1;
const CASE_SHIFTS = [32, VISIBLE - 32];
const OTHER_AMOUNTS: Guess[] = ASCII_KEYS.filter(({ key }) => key !== ROT47.key && key !== VISIBLE).map(({ key }) => ({
  key,
  bits: SHIFT_PRICES.otherAmount + Math.log2(VISIBLE),
}));

function otherAmounts(problem: Problem): Guess[] {
  // Where there are only letters, any such shift that gives letters is a Caesar.
  if (!/[!-@[-`{-~]/.test(problem.sample) && !problem.isNamed) return [];
  // Words would only change their case under these, while a stray sign among them became a letter by chance.
  const isWords = lettersIn(problem) > WORDS_SHARE * problem.sample.replace(/\s+/g, '').length;
  const amounts = isWords ? OTHER_AMOUNTS.filter(({ key }) => !CASE_SHIFTS.includes(key as number)) : OTHER_AMOUNTS;
  return bestMappings(problem, amounts, ({ key }, code) =>
    code > SPACE && code <= SPACE + VISIBLE
      ? SPACE + 1 + ((code - SPACE - 1 + VISIBLE - (key as number)) % VISIBLE)
      : code,
  );
}

const rot47Solver: Solver = {
  name: 'rot47',
  ciphers: ['rot47'],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: () => once(0.2),
  run(problem: Problem): Guess[] {
    const countLetters = (text: string): number => text.replace(/[^a-z]+/gi, '').length;
    const isPlausible = countLetters(problem.preview(ROT47)) > countLetters(problem.sample) / 2;
    return [...(isPlausible && problem.affords(0) ? [ROT47] : []), ...otherAmounts(problem)];
  },
};

const ROT18: Guess = { key: 13, bits: 0 };

const rot18Solver: Solver = {
  name: 'rot18',
  ciphers: ['rot18'],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: () => once(0.2),
  run: (problem: Problem): Guess[] => (/\d/.test(problem.whole) ? [ROT18] : []),
};

export const printableSolvers: readonly Solver[] = [
  rot18Solver,
  rot47Solver,
  asciiSolver,
  overLayerSolver({ cipher: 'rot18', keysFor: () => [ROT18], keyCount: 1 }),
  overLayerSolver({ cipher: 'rot47', keysFor: () => [ROT47, ...OTHER_AMOUNTS], keyCount: VISIBLE }),
  overLayerSolver({ cipher: 'ascii', keysFor: () => ASCII_KEYS, keyCount: ASCII_KEYS.length }),
];
