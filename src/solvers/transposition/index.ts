import type { AnySolver } from '../solver.js';
import { doubleSolver } from './double.js';
import { fractionatedSolver } from './fractionated.js';
import { keywordSolver, shiftSolver } from './frequencies.js';
import { keyedSolvers } from './keyed.js';
import { periodicSolver } from './periodic.js';
import { railfenceSolvers } from './railfence.js';
import { routeSolver } from './route.js';
import { substitutedSolver } from './substituted.js';
import { wideSolver } from './wide.js';

export const transpositionSolvers: readonly AnySolver[] = [
  ...railfenceSolvers,
  routeSolver,
  ...keyedSolvers,
  wideSolver,
  doubleSolver,
  shiftSolver,
  keywordSolver,
  substitutedSolver,
  periodicSolver,
  fractionatedSolver,
];
