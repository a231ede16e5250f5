// The solvers that are written for one cipher or layer, because it has a method that no declaration could give.

import { bytesSolvers } from './bytes/index.js';
import { fractionatedSolver } from './chains/fractionated.js';
import { progressiveOverMoveSolver } from './chains/frequencies.js';
import { asItIs, substitutedSolver } from './chains/substituted.js';
import { codeSolvers } from './code/index.js';
import { digitsSolver } from './damage/digits.js';
import { enigmaSolver } from './machine/enigma.js';
import { hillSolver } from './matrix/hill.js';
import { alphabetsSolver } from './periodic/alphabets.js';
import { periodicSolvers } from './periodic/index.js';
import { keywordSolver } from './periodic/keyword.js';
import { asProgressive, progressiveSolver } from './periodic/progressive.js';
import { progressiveKeySolver } from './periodic/progressive-key.js';
import { quagmireSolvers } from './periodic/quagmire.js';
import { autokeyTableau, vigenereTableau } from './periodic/shifting.js';
import { affineSolvers } from './shift/affine.js';
import { digitSolvers } from './shift/digits.js';
import { printableSolvers } from './shift/printable.js';
import type { AnySolver } from './solver.js';
import { bazeriesSolver } from './square/bazeries.js';
import { letterSolvers } from './square/letters.js';
import { nihilistAsLetters, nihilistSolver } from './square/nihilist.js';
import { keyedPolybiusSolver, plainPolybiusSolver } from './square/polybius.js';
import { seriatedPolybiusSolver } from './square/seriated-polybius.js';
import { homophonicSolver } from './substitution/homophonic.js';
import { substitutionSolvers } from './substitution/index.js';
import { substitutionSolver } from './substitution/substitution.js';
import { symbolsAsLetters, symbolsSolver } from './substitution/symbols.js';
import { doubleSolver } from './transposition/double.js';
import { transpositionSolvers } from './transposition/index.js';
import { routeSolver } from './transposition/route.js';
import { wideSolver } from './transposition/wide.js';

export const METHODS: readonly AnySolver[] = [
  ...affineSolvers,
  ...printableSolvers,
  ...digitSolvers,
  keywordSolver({ cipher: 'vigenere', tableauOf: vigenereTableau, simplify: asProgressive }),
  keywordSolver({ cipher: 'autokey', tableauOf: autokeyTableau }),
  progressiveSolver,
  progressiveKeySolver,
  progressiveOverMoveSolver,
  ...quagmireSolvers,
  alphabetsSolver,
  substitutionSolver,
  symbolsSolver,
  homophonicSolver,
  substitutedSolver(substitutionSolver, asItIs),
  substitutedSolver(symbolsSolver, symbolsAsLetters),
  routeSolver,
  wideSolver,
  doubleSolver,
  fractionatedSolver,
  plainPolybiusSolver,
  keyedPolybiusSolver,
  seriatedPolybiusSolver,
  ...letterSolvers,
  bazeriesSolver,
  nihilistSolver,
  substitutedSolver(nihilistSolver, nihilistAsLetters),
  hillSolver,
  enigmaSolver,
  ...periodicSolvers,
  ...substitutionSolvers,
  ...transpositionSolvers,
  ...bytesSolvers,
  ...codeSolvers,
  digitsSolver,
];
