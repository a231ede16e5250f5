import type { AnySolver } from '../solver.js';
import { bifidSolver, foursquareSolver, playfairSolver, twosquareSolver } from './letters.js';
import { nihilistSolver } from './nihilist.js';
import { keyedPolybiusSolver, plainPolybiusSolver } from './polybius.js';

export const squareSolvers: readonly AnySolver[] = [
  plainPolybiusSolver,
  keyedPolybiusSolver,
  playfairSolver,
  twosquareSolver,
  foursquareSolver,
  bifidSolver,
  nihilistSolver,
];
