import { affineSolver, atbashSolver, caesarSolver } from './affine.js';
import { columnarSolver } from './columnar.js';
import { keywordSolvers } from './keyword.js';
import { asciiSolver, rot18Solver, rot47Solver } from './printable.js';
import { railfenceSolver } from './railfence.js';
import type { FittingSolver, ListingSolver } from './solver.js';
import { isUneven } from './statistics.js';
import { substitutionSolver } from './substitution.js';

/** These cost next to nothing, and some can pass for Caesar, so they are all tried before any is believed. */
export const shiftSolvers: readonly ListingSolver[] = [
  caesarSolver,
  rot18Solver,
  rot47Solver,
  asciiSolver,
  atbashSolver,
];

/** Cheapest first. */
export const listingSolvers: readonly ListingSolver[] = [affineSolver, railfenceSolver];

/** A keyword evens out the letter frequencies, and a substitution does not, so they say which to try first. */
export function fittingSolversFor(sample: string): FittingSolver[] {
  return isUneven(sample)
    ? [columnarSolver, substitutionSolver, ...keywordSolvers]
    : [columnarSolver, ...keywordSolvers, substitutionSolver];
}
