import type { AnySolver } from '../solver.js';
import { affineSolvers } from './affine.js';
import { digitSolvers } from './digits.js';
import { keyboardSolvers } from './keyboard.js';
import { printableSolvers } from './printable.js';

export const shiftSolvers: readonly AnySolver[] = [
  ...affineSolvers,
  ...printableSolvers,
  ...digitSolvers,
  ...keyboardSolvers,
];
