// A cipher with few keys under another. A solver that can see through such a key is run again for each of the likelier ones.
import type { Definition } from '../../ciphers/definition.js';
import type { Step } from '../../ciphers/types.js';
import { least } from '../../numbers.js';
import { PRICES } from '../../prices.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { keysOf } from '../few-keys.js';
import { type AnySolver, type Attempt, type FewKey, type Guess, type Problem, type Solver, stepOf } from '../solver.js';
import { CHAIN_SURPRISE, canChain } from './small-over.js';
import { sameSized } from './twins.js';

// These margins only prune.
/** A cipher and key that cost more are tried only with more effort. */
const MAX_PRICE_BITS = 12.5;
/** A Caesar is the rule by itself, but under another cipher it is no likelier than a rail fence. */
const LEAST_PRIOR_BITS = 5;
/** So many of a solver's attempts are made for each key, of those that the text speaks for. */
const ATTEMPTS = 6;
/** The share of what typical text saves from which a reading is no accident. */
const LEAST_FLUENCY = 0.5;
/** In milliseconds. */
const PLANNING_WORK = 6;

/** The key is a place among those of the small cipher. Without one, the job is to plan the others. */
type Settings = { cipher: string; key: number; own: unknown } | undefined;

/** The guess with the small cipher's step after its own. Two transpositions move the same characters. */
function followed<Steps extends Pick<Guess, 'cipher' | 'key' | 'further'>>(
  { catalogue }: Problem,
  guess: Steps,
  outer: string,
  inner: Definition,
  { values }: FewKey,
): Steps {
  const last: Step = guess.further?.at(-1) ?? stepOf(guess.cipher ?? outer, guess);
  const { moving } = catalogue.get(last.cipher).format.split(String(last.key));
  const step = stepOf(inner.name, { key: inner.format.print({ ...values, moving }, resolveAlphabet()) });
  return { ...guess, further: [...(guess.further ?? []), step] };
}

function reads({ judge, preview }: Problem, guess: Guess): boolean {
  const { saved, typicalSaving } = judge.weigh(preview(guess));
  return saved > LEAST_FLUENCY * typicalSaving;
}

/** `outer` must have `over`. */
export function smallUnderSolver(outer: AnySolver, small: readonly Definition[]): Solver<Settings> {
  function* planEach(problem: Problem): Generator<Guess[], Attempt<Settings>[]> {
    const attempts: Attempt<Settings>[] = [];
    for (const inner of small.filter(({ name }) => problem.allows(name))) {
      for (const [place, key] of keysOf(inner).entries()) {
        const price = Math.max(LEAST_PRIOR_BITS, problem.priorOf(inner.name)) + key.bits;
        if (price > MAX_PRICE_BITS + Math.log2(problem.hints.effort) || key.key === 0) continue;
        const planned = outer.over?.(inner, key, problem)?.plan(problem) ?? [];
        const hopeful = least(
          planned.filter(({ surprise }) => surprise < 0),
          ({ surprise }) => surprise,
          ATTEMPTS * problem.hints.effort,
        );
        for (const { surprise, work, settings } of hopeful)
          attempts.push({
            surprise: surprise + CHAIN_SURPRISE + price,
            work,
            settings: { cipher: inner.name, key: place, own: settings },
          });
      }
      yield [];
    }
    return attempts;
  }

  function* runOver(problem: Problem, inner: Definition, key: FewKey, own: unknown): Generator<Guess[], undefined> {
    const price = PRICES.secondCipher + problem.priorOf(inner.name) + key.bits;
    const affords: Problem['affords'] = (bits, letters) => problem.affords(bits + price, letters);
    const run =
      outer.over?.(inner, key, problem)?.run({ ...problem, budget: problem.budget - price, affords }, own) ?? [];
    for (const guesses of Array.isArray(run) ? [run] : run) {
      yield guesses.map((guess) => ({
        ...followed(problem, guess, outer.ciphers[0], inner, key),
        bits: guess.bits + key.bits,
        rivals: guess.rivals?.map((rival) => followed(problem, rival, outer.ciphers[0], inner, key)),
      }));
    }
  }

  /** A text that reads over one key of a transposition may read better over another of its size: see twins.ts. */
  function* runEach(problem: Problem, { cipher, key, own }: NonNullable<Settings>): Generator<Guess[], undefined> {
    const inner = problem.catalogue.get(cipher);
    const others = sameSized(inner, keysOf(inner)[key]);
    let isRead = false;
    for (const guesses of runOver(problem, inner, keysOf(inner)[key], own)) {
      isRead ||= others.length > 0 && guesses.length > 0 && reads(problem, guesses[0]);
      yield guesses;
    }
    if (isRead) for (const other of others) yield* runOver(problem, inner, other, own);
  }

  return {
    name: `${outer.name} over a small cipher`,
    ciphers: outer.ciphers,
    method: 'heuristic',
    outer: outer.name,
    rarity: PRICES.secondCipher,
    plan(problem) {
      const alone = problem.isThorough && !problem.isNamed && canChain(problem) ? outer.plan(problem) : [];
      const surprise = Math.min(...alone.map((attempt) => attempt.surprise)) + CHAIN_SURPRISE + LEAST_PRIOR_BITS;
      return alone.length > 0 ? [{ surprise, work: PLANNING_WORK, settings: undefined }] : [];
    },
    run: (problem, settings) => (settings === undefined ? planEach(problem) : runEach(problem, settings)),
  };
}
