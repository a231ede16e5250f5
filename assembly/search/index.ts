// The kernel of `crack`. Each language has an instance of its own, so its tables are freed with it.

export { beamKey } from './beam';
export { JOINED, loadGrams, SPACED, SPELLING, tableOf } from './grams';
export { listKeywords } from './keywords';
export { WORD_COSTS, WORD_STARTS, wordsCost } from './lattice';
export { backoffOf, costAfter, loadPairs, loadWords } from './lexicon';
export * from './lines';
export * from './machine/index';
export * from './matrix/index';
export * from './periodic/index';
export { seed } from './random';
export { fillLane, LETTER_SYMBOLS, PRIORS, SHIFT_COSTS, screen, setMultiplier } from './screen';
export * from './square/index';
export * from './substitution/index';
export { gramsCost, TEXT } from './text';
export * from './transposition/index';

/** Fresh, zeroed memory. It is never given back. */
export function allocate(size: i32): usize {
  return heap.alloc(size);
}
export * from './code/index';
