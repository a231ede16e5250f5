// Ciphers with a few dozen keys, each of which turns one character into another: counting characters picks the few keys
// that are worth weighing.

import type { Definition } from '../../ciphers/definition.js';
import type { Language } from '../../model/language.js';
import { byBits } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import { holdsCribs } from '../crib.js';
import { characterMap, keysOf } from '../few-keys.js';
import { type Attempt, type FewKey, type Guess, once, type Problem, type Solver } from '../solver.js';

// These figures only prune. The costs of what is not a small letter are rough ones, for prose and flags alike.
const CAPITAL_BITS = 1;
const COMMON_SIGNS = " .,'_{}0123456789";
const COMMON_SIGN_BITS = 6.5;
const RARE_BITS = 10;
const MAX_MEAN_BITS = 6.2;
const MARGIN_BITS = 22;
const MAX_WEIGHED = 6;
/** A reading that is further behind the leader would not be shown as its rival. */
const RIVAL_BITS = 8;
const COUNTED_LENGTH = 1000;

const costTables: WeakMap<Language, Float32Array> = new WeakMap();

/** By character code, up to 255. */
function costsIn(language: Language): Float32Array {
  let costs = costTables.get(language);
  if (costs) return costs;
  costs = new Float32Array(256).fill(RARE_BITS);
  for (const sign of COMMON_SIGNS) costs[sign.charCodeAt(0)] = COMMON_SIGN_BITS;
  for (const [letter, share] of Object.entries(language.header.letters)) {
    const bits = Math.min(RARE_BITS - CAPITAL_BITS, -Math.log2(share));
    costs[letter.toUpperCase().charCodeAt(0)] = bits + CAPITAL_BITS;
    costs[letter.charCodeAt(0)] = bits;
  }
  costTables.set(language, costs);
  return costs;
}

function countCodes({ text }: Measures): [code: number, count: number][] {
  const counts = new Map<number, number>();
  for (let at = 0; at < Math.min(text.length, COUNTED_LENGTH); at++) {
    const code = text.charCodeAt(at);
    if (code > 32 && code < 256) counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return [...counts];
}

/** The keys that leave the characters of plain text, best first. */
export function likeliestMappings(problem: Problem, cipher: Definition, guesses: readonly FewKey[]): Guess[] {
  const costs = costsIn(problem.language);
  const counts = problem.measures.of(countCodes);
  const limit = MAX_MEAN_BITS * counts.reduce((sum, [, count]) => sum + count, 0);
  const rated: { guess: Guess; bits: number }[] = [];
  for (const guess of guesses) {
    const plain = characterMap(cipher, guess);
    let bits = 0;
    for (let at = 0; at < counts.length && (bits < limit || problem.isNamed); at++)
      bits += counts[at][1] * costs[plain.charCodeAt(counts[at][0])];
    if (bits < limit || problem.isNamed) rated.push({ guess, bits: bits + guess.bits });
  }
  rated.sort(byBits);
  return rated
    .slice(0, MAX_WEIGHED)
    .filter(({ bits }) => bits < rated[0].bits + MARGIN_BITS)
    .map(({ guess }) => guess);
}

/** Those of the keys whose readings could win. Of two that differ only in case, the likelier stands for both. */
export function contenders(problem: Problem, guesses: readonly Guess[]): Guess[] {
  const best = new Map<string, { guess: Guess; bits: number }>();
  for (const guess of guesses) {
    if (!problem.affords(guess.bits - RIVAL_BITS, problem.sample.length / 2)) continue;
    const text = problem.preview(guess);
    const ceiling = problem.budget + RIVAL_BITS;
    const bits = guess.bits + problem.judge.weigh(text, undefined, ceiling - guess.bits).bits;
    if (bits < (best.get(text.toLowerCase())?.bits ?? ceiling)) best.set(text.toLowerCase(), { guess, bits });
  }
  return Array.from(best.values(), ({ guess }) => guess);
}

/** The keys worth weighing in full: those that give the crib, if any do, and otherwise the contenders. */
export function bestMappings(
  problem: Problem,
  cipher: Definition,
  guesses: readonly FewKey[] = keysOf(cipher),
): Guess[] {
  const { cribs } = problem.hints;
  const holding = cribs.length === 0 ? [] : guesses.filter((guess) => holdsCribs(problem.preview(guess), cribs));
  return holding.length > 0 ? holding : contenders(problem, likeliestMappings(problem, cipher, guesses));
}

/** A quick solver that takes any signs. */
export function shiftSolver({ name }: Definition, run: Solver['run'], applies?: (problem: Problem) => boolean): Solver {
  const plan = (problem: Problem): Attempt[] => (applies?.(problem) === false ? [] : once(1));
  return { name, ciphers: [name], method: 'exhaustive', reads: 'symbols', isQuick: true, plan, run };
}
