// Any solver, on a damaged text: it is run on each repair that is suspected, and on any reading of its own that halts.
import type { Catalogue } from '../../ciphers/catalogue.js';
import type { Definition } from '../../ciphers/definition.js';
import { markupIn } from '../../model/registers/landmarks.js';
import { least } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import type { Ciphertext } from '../ciphertext.js';
import type { AnySolver, Attempt, Problem, Solver } from '../solver.js';
import { Fitting } from './fitting.js';
import { keysOf, type Mended, repaired } from './repaired.js';
import { MAX_MENDED_LENGTH } from './sheet.js';
import { isSeen, type Suspicion, suspicionsFor } from './suspicions.js';

export type Harm = 'slips' | 'garbles';

type Settings =
  /** One of the solver's own attempts, on the text with these repairs. */
  | (Suspicion & { own: unknown })
  /** A reading that may hide such damage. */
  | { reading: Mended; damage: Harm };

// These only order and prune.
/** So many of a solver's attempts are made for a suspicion. */
const ATTEMPTS = 12;
const LEAST_SURPRISE = -6;
/** For the attempts that one on a repaired text leads to. */
const FURTHER_SURPRISE = 2;
/** For a language other than the likeliest, whose keys mostly read it well enough to show it. */
const HASTY_SURPRISE = 4;
/** In milliseconds, for each character. */
const MENDING_WORK = 0.02;

/** Under a cipher that takes each letter by itself, damage spoils no other letter, and cannot be told from a typo. */
export function suffersDamage({ kind, scope, family }: Definition): boolean {
  return kind === 'cipher' && scope !== 'letter' && ['periodic', 'square', 'matrix', 'transposition'].includes(family);
}

/** Prose has fewer signs than this share. */
const MAX_SIGNS = 0.07;

/** Code is too unlike prose to show damage. And the letters of a tag put a key out of step just as added ones do. */
function isPlainlyWritten({ text }: Measures): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const signs = text.match(/[^\p{L}\d\s?]/gu)?.length ?? 0;
  if (signs > MAX_SIGNS * text.length && letters > signs) return false;
  return !markupIn(text).some(({ start, end }) => /[a-z]/i.test(text.slice(start, end)));
}

export function canBeMended({ value, clear, measures }: Ciphertext): boolean {
  return typeof value === 'string' && value.length <= MAX_MENDED_LENGTH && !clear && measures.of(isPlainlyWritten);
}

export interface DamagedSolver extends Solver<Settings> {
  /** What it would plan for. */
  suspicionsIn(ciphertext: Ciphertext, catalogue: Catalogue): Suspicion[];
}

export function damagedSolver(solver: AnySolver): DamagedSolver {
  const [cipher] = solver.ciphers;
  const suspicionsIn = (ciphertext: Ciphertext, catalogue: Catalogue): Suspicion[] =>
    suspicionsFor(catalogue.get(cipher), solver.name === cipher, ciphertext);
  const asOwn = (problem: Problem, suspicion: Suspicion, some: Attempt<unknown>[]): Attempt<Settings>[] =>
    least(some, (attempt) => attempt.surprise, ATTEMPTS * problem.hints.effort).map((attempt) => ({
      surprise: attempt.surprise + suspicion.surprise,
      work: attempt.work + MENDING_WORK * problem.whole.length,
      settings: { ...suspicion, own: attempt.settings },
    }));
  const attemptsFor = (problem: Problem, suspicion: Suspicion): Attempt<Settings>[] => {
    const own = solver.plan(repaired(solver, problem, suspicion));
    // A text that shows its period speaks for every periodic cipher, so their priors have to set the order. But pairs that
    // show their slip, and then look like one square's own, speak for that square alone.
    const isOwnEvidence = isSeen(suspicion) && problem.catalogue.get(cipher).family === 'square';
    const [best] = least(own, ({ surprise }) => surprise, 1);
    const excess = best === undefined || isOwnEvidence ? 0 : Math.max(0, LEAST_SURPRISE - best.surprise);
    const surprise = suspicion.surprise + excess + (problem.isThorough ? 0 : HASTY_SURPRISE);
    return asOwn(problem, { ...suspicion, surprise }, own);
  };
  return {
    name: `${solver.name}, damaged`,
    ciphers: solver.ciphers,
    method: 'heuristic',
    reads: solver.reads,
    isUnchained: true,
    // A repair can make up for a key that is turned round.
    imitates: [solver.name, ...(solver.imitates ?? [])],
    suspicionsIn,
    plan: (problem) =>
      suspicionsIn(problem, problem.catalogue)
        .filter((suspicion) => problem.isThorough || isSeen(suspicion))
        .flatMap((suspicion) => attemptsFor(problem, suspicion)),
    *run(problem, settings) {
      if ('reading' in settings)
        return yield* new Fitting(solver, problem, settings.reading)[settings.damage](settings.reading);
      const { own, ...suspicion } = settings;
      const { edits, piece } = suspicion;
      const { found, attempts } = yield* keysOf(solver, repaired(solver, problem, settings), own, edits);
      const fitting = new Fitting(solver, problem, found[0]);
      const best = fitting.bestOf(found);
      const start = best && piece ? fitting.beyondPiece(best, piece[0]) : best;
      if (start) yield* fitting.slips(start);
      // A further attempt is no likelier than the suspicion that it rests on.
      return asOwn(problem, { ...suspicion, surprise: suspicion.surprise + FURTHER_SURPRISE }, attempts);
    },
  };
}
