import type { AnySolver } from '../solver.js';
import { homophonicSolver } from './homophonic.js';
import { substitutionSolver } from './substitution.js';
import { symbolsSolver } from './symbols.js';

export const substitutionSolvers: readonly AnySolver[] = [substitutionSolver, symbolsSolver, homophonicSolver];
