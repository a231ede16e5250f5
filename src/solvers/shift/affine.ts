// Caesar, atbash and affine: the ciphers that take the letter at place p to a × p + b.

import { decode } from '../../ciphers/codec.js';
import type { Key } from '../../ciphers/types.js';
import { fitsKernel } from '../../model/screen.js';
import { upTo } from '../../numbers.js';
import { openingsUnder } from '../chains/over-layer.js';
import { type Setting, settingsFor } from '../settings.js';
import { byPromise, type Rated, rate, roughLimit, shortlist } from '../shortlist.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { wideAffineSolver } from './wide-affine.js';

interface Family {
  cipher: string;
  /** The values of a, and of b, for an alphabet of this size. */
  factors(size: number): number[];
  hasShift(shift: number, size: number): boolean;
  keyOf(factor: number, shift: number): Key;
}

/** Past this many keys, an alphabet that does not fit the kernel is left alone. */
const MAX_KEYS_DECODED = 10_000;

function inverseOf(factor: number, size: number): number {
  let inverse = 1;
  while (inverse < size && (inverse * factor) % size !== 1) inverse++;
  return inverse < size ? inverse : 0;
}

function keysOf(family: Family, size: number): Guess[] {
  const shifts = upTo(size).filter((shift) => family.hasShift(shift, size));
  const factors = family.factors(size);
  const bits = Math.log2(factors.length * shifts.length);
  return factors.flatMap((factor) => shifts.map((shift) => ({ key: family.keyOf(factor, shift), bits })));
}

function rateSetting(family: Family, problem: Problem, { alphabet, languages, isOwn, bits }: Setting): Rated[] {
  const { size } = alphabet;
  const factors = family.factors(size);
  const shifts = upTo(size).filter((shift) => family.hasShift(shift, size)).length;
  const keyBits = bits + Math.log2(factors.length * shifts);
  if (!problem.affords(keyBits)) return [];
  if (!fitsKernel(alphabet)) {
    if (factors.length * shifts > MAX_KEYS_DECODED) return [];
    return keysOf(family, size).map((guess) => rate(problem, { ...guess, alphabet }));
  }
  const multipliers = factors.map((factor) => inverseOf(factor, size));
  const limit = problem.hints.cribs.length === 0 ? roughLimit(problem) - keyBits : Number.POSITIVE_INFINITY;
  const best = new Map<number, Rated>();
  for (const screen of new Set(languages.map((language) => problem.judge.screenOf(language)))) {
    for (const style of problem.styles) {
      for (const found of screen.tryKeys(problem.sample, style, alphabet, multipliers, isOwn ? languages : undefined)) {
        const id = found.multiplier * size + found.shift;
        if (!family.hasShift(found.shift, size) || found.bits >= (best.get(id)?.roughBits ?? limit)) continue;
        const key = family.keyOf(factors[multipliers.indexOf(found.multiplier)], found.shift);
        best.set(id, { key, bits: keyBits, alphabet, languages: isOwn ? languages : undefined, roughBits: found.bits });
      }
    }
  }
  return [...best.values()];
}

function solverOf(family: Family, finish?: (problem: Problem, best: Rated[], all: Rated[][]) => Guess[]): Solver {
  const isQuick = family.factors(26).length === 1;
  return {
    name: family.cipher,
    ciphers: [family.cipher],
    method: 'exhaustive',
    isQuick,
    plan: () => once(isQuick ? 0.2 : 2, -4),
    run(problem: Problem): Guess[] {
      const settings = settingsFor(problem);
      const rated = settings.map((setting) => rateSetting(family, problem, setting));
      // Costs in different scripts are of different parts of the text, so each script has its own shortlist.
      const best = [...new Set(settings.map(({ languages }) => languages[0].script))].flatMap((script) =>
        shortlist(
          problem,
          ([] as Rated[]).concat(...rated.filter((_, i) => settings[i].languages[0].script === script)),
        ),
      );
      return finish?.(problem, best, rated) ?? best;
    },
  };
}

/** A ranked table needs runners-up, however far behind. They are weighed in one language, so that no other is loaded. */
function withRunnersUp(problem: Problem, best: Rated[], [usual = []]: Rated[][]): Guess[] {
  // Only one shift may leave a hash hexadecimal, which the trigrams cannot see.
  if (problem.hasCodes) return [...new Set([...best, ...usual])];
  const languages = settingsFor(problem)[0]?.languages.slice(0, 1);
  const next = usual.sort(byPromise).slice(0, problem.hints.top);
  return [...best, ...next.filter((guess) => !best.includes(guess)).map((guess) => ({ ...guess, languages }))];
}

const CAESAR: Family = { cipher: 'caesar', factors: () => [1], hasShift: () => true, keyOf: (_, shift) => shift };

const ATBASH: Family = {
  cipher: 'atbash',
  factors: (size) => [size - 1],
  hasShift: (shift, size) => shift === size - 1,
  keyOf: () => null,
};

const AFFINE: Family = {
  cipher: 'affine',
  factors: (size) => upTo(Math.min(size, 256)).filter((factor) => inverseOf(factor, size) > 0),
  hasShift: () => true,
  keyOf: (factor, shift) => `${factor},${shift}`,
};

/** Hex that a small shift leaves hexadecimal decodes to words with a few wrong letters, which would end the search. */
const shiftedHexSolver: Solver = {
  name: 'caesar over hex',
  ciphers: ['caesar'],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: ({ head, clear }) =>
    clear === undefined && /^(?=.*\d)(?=.*[a-f])[\da-f\s:,]{8,}$/is.test(head) ? once(1) : [],
  run: (problem) =>
    keysOf(CAESAR, 26)
      .filter(({ key }) => !/[g-z]/i.test(decode(problem.head, key as number)))
      .flatMap((guess) => openingsUnder(problem, 'caesar', guess)),
};

export const affineSolvers: readonly Solver[] = [
  solverOf(CAESAR, withRunnersUp),
  solverOf(ATBASH),
  shiftedHexSolver,
  solverOf(AFFINE),
  wideAffineSolver,
];
