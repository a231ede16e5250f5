// The kernel of `crack`. Each language has an instance of its own, so its tables are freed with it.
export { BEAM_COSTS, beamKey } from './beam';
export { annealColumnar, CRIB, columnarCost, openColumnar } from './columnar';
export { JOINED, loadGrams, SPACED, SPELLING, tableOf } from './grams';
export { applyKey, CELLS, KEY, KNOWN, SLOTS, WHEEL } from './keyed';
export { WORD_STARTS, wordsCost } from './lattice';
export { loadPairs, loadWords } from './lexicon';
export { openPatterns, placeWord } from './patterns';
export { searchKeyword } from './periodic';
export { seed } from './random';
export { fillLane, LETTER_SYMBOLS, PRIORS, SHIFT_COSTS, screen, setMultiplier } from './screen';
export { annealSubstitution, indexCryptogram } from './substitution';
export { gramsCost, TEXT } from './text';

/** Fresh, zeroed memory. It is never given back. */
export function allocate(size: i32): usize {
  return heap.alloc(size);
}
export { searchDictionary } from './dictionary';
export { FINDINGS, LETTER_COSTS, LINES, screenLines, VALUES } from './lines';
