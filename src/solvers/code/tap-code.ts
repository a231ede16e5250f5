// Tap code sends C for K. To the usual reading of a layer, this adds the one in which the words say which was meant.

import { looksLikeKnocks, tapcode } from '../../ciphers/code/tap-code.js';
import { layerSolver } from '../layers.js';
import { headOf } from '../sample.js';
import type { AnySolver, Guess, Problem } from '../solver.js';

// These margins only prune.
const MIN_FLUENCY = 0.1;
/** So many characters on each side of a C settle it. */
const CONTEXT = 24;
const MAX_LENGTH = 20_000;

function withKs({ whole, head, judge, clear }: Problem): Guess[] {
  if (clear !== undefined || !looksLikeKnocks(head)) return [];
  const decoded = tapcode.tryDecode(whole);
  if (typeof decoded !== 'string' || !decoded.includes('C')) return [];
  // A few Ks are enough to spoil a short text, so those that are nearly certain are put back before it is judged.
  const { language, style, saved, typicalSaving } = judge.weigh(headOf(decoded).replace(/CC\b/g, 'CK'));
  if (language === null || saved < MIN_FLUENCY * typicalSaving) return [];
  const letters = [...decoded.slice(0, MAX_LENGTH)];
  const places = letters.flatMap((letter, at) => (letter === 'C' ? [at] : []));
  const bitsWith = (at: number, letter: string): number => {
    letters[at] = letter;
    return language.wordsBits(letters.slice(Math.max(0, at - CONTEXT), at + CONTEXT).join(''), style);
  };
  // From the end, so that the K of CK is known when its C is judged.
  for (const at of places.toReversed()) letters[at] = bitsWith(at, 'K') < bitsWith(at, 'C') ? 'K' : 'C';
  const ks = places.flatMap((at, rank) => (letters[at] === 'K' ? [rank + 1] : []));
  return ks.length > 0 ? [{ key: ks.join(), bits: 0 }] : [];
}

const asLayer = layerSolver(tapcode);

export const tapCodeSolver: AnySolver = {
  ...asLayer,
  *run(problem) {
    // Pairs of digits are searched further as a Polybius square, which is the likelier thing to hide a cipher.
    const areFinal = /[2-5]/.test(problem.head) && problem.allows('polybius');
    for (const guesses of asLayer.run(problem))
      yield guesses.map((guess) => (areFinal ? { ...guess, next: undefined } : guess));
    yield withKs(problem);
    return undefined;
  },
};
