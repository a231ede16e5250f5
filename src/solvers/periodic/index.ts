import type { AnySolver } from '../solver.js';
import { alphabetsSolver } from './alphabets.js';
import { keywordSolvers } from './keyword.js';
import { progressiveSolver } from './progressive.js';
import { progressiveKeySolver } from './progressive-key.js';
import { quagmireSolvers } from './quagmire.js';

export const periodicSolvers: readonly AnySolver[] = [
  ...keywordSolvers,
  progressiveSolver,
  progressiveKeySolver,
  ...quagmireSolvers,
  alphabetsSolver,
];
