import type { AnySolver } from '../solver.js';
import { hillSolver } from './hill.js';

export const matrixSolvers: readonly AnySolver[] = [hillSolver];
