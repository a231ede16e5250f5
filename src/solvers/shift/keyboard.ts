import { keyboardTable, LAYOUT_NAMES } from '../../ciphers/shift/keyboard.js';
import { SHIFT_PRICES } from '../../prices.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { bestMappings } from './mappings.js';

/** Each way that the hands may be off, and how many rare things it takes. */
const SLIPS: readonly [slip: string, rarity: number][] = [
  ['right', 0],
  ['left', 0],
  ['up', 1],
  ['down', 1],
  ['right,2', 1],
  ['left,2', 1],
];
/** Makes the shares of all keys add up to 1. */
const NORMALISING_BITS = 2.5;

let tables: Map<Guess, Map<string, string>> | undefined;

function allKeys(): Guess[] {
  return LAYOUT_NAMES.flatMap((layout, rank) =>
    SLIPS.flatMap(([slip, rarity]) =>
      ['', ',letters'].map((variant) => ({
        key: `${layout},${slip}${variant}`,
        bits:
          NORMALISING_BITS +
          (rank > 0 ? SHIFT_PRICES.foreignKeyboard : 0) +
          SHIFT_PRICES.rareSlip * (rarity + Number(variant !== '')),
      })),
    ),
  );
}

function run(problem: Problem): Guess[] {
  tables ??= new Map(allKeys().map((guess) => [guess, keyboardTable(guess.key, 'decode')]));
  const plainOf = (guess: Guess, code: number): number =>
    tables?.get(guess)?.get(String.fromCharCode(code))?.charCodeAt(0) ?? code;
  return bestMappings(problem, [...tables.keys()], plainOf);
}

function solverFor(name: string, isForWrapper: boolean): Solver {
  return {
    name,
    ciphers: ['keyboard'],
    method: 'exhaustive',
    reads: 'symbols',
    // A reading that garbles a flag's name can be fluent, so the one that leaves the name alone must come before it.
    isQuick: isForWrapper,
    plan: ({ measures, clear }) =>
      (clear !== undefined) === isForWrapper && measures.letters.length > 2 ? once(1) : [],
    run,
  };
}

export const keyboardSolvers: readonly Solver[] = [solverFor('keyboard', false), solverFor('keyboard in part', true)];
