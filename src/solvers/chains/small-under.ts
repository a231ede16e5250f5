// A cipher with few keys under another. A solver that can see through such a key is run again for each of the likelier ones.
import type { Definition } from '../../ciphers/definition.js';
import type { Key, Step } from '../../ciphers/types.js';
import { least } from '../../numbers.js';
import { PRICES } from '../../prices.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { keysOf } from '../few-keys.js';
import {
  type AnySolver,
  type Attempt,
  type FewKey,
  type Guess,
  type Inner,
  type Problem,
  runOf,
  type Solver,
  stepOf,
} from '../solver.js';
import { innerOf } from './inner.js';
import { CHAIN_SURPRISE, canChain } from './small-over.js';
import { sameSized } from './twins.js';

// These margins only prune.
/** A cipher and key that cost more are tried only with more effort. */
const MAX_PRICE_BITS = 14.2;
/** A Caesar is the rule by itself, but under another cipher it is no likelier than a rail fence. */
const LEAST_PRIOR_BITS = 5;
/** So many of a solver's attempts are made for each key, of those that the text speaks for. */
const ATTEMPTS = 6;
/** The share of what typical text saves from which a reading is no accident. */
const LEAST_FLUENCY = 0.5;
/** In milliseconds: in all, and for each character. */
const PLANNING_WORK = { fixed: 15, character: 0.02 };

/** The key is a place among those of the small cipher. Without one, the job is to plan the others. */
type Settings = { cipher: string; key: number; own: unknown } | undefined;

/** The guess with the small cipher's step after its own. Two transpositions move the same characters. */
function followed<Steps extends Pick<Guess, 'cipher' | 'key' | 'further'>>(
  { catalogue }: Problem,
  guess: Steps,
  outer: string,
  { cipher, key, values }: Inner,
): Steps {
  const last: Step = guess.further?.at(-1) ?? stepOf(guess.cipher ?? outer, guess);
  const { format, shape } = catalogue.get(last.cipher);
  const alike = (): Key =>
    cipher.format.print({ ...values, moving: format.split(String(last.key)).moving }, resolveAlphabet());
  const step = stepOf(cipher.name, { key: shape?.kind === 'move' ? alike() : key });
  return { ...guess, further: [...(guess.further ?? []), step] };
}

function reads({ judge, preview }: Problem, guess: Guess): boolean {
  const { saved, typicalSaving } = judge.weigh(preview(guess));
  return saved > LEAST_FLUENCY * typicalSaving;
}

const priceOf = ({ priorOf }: Problem, { cipher, bits }: FewKey): number =>
  Math.max(LEAST_PRIOR_BITS, priorOf(cipher)) + bits;

/** `outer` must have `over`. */
export function smallUnderSolver(outer: AnySolver, small: readonly Definition[]): Solver<Settings> {
  const named = (cipher: string): Definition => small.find(({ name }) => name === cipher) as Definition;

  function planOver(problem: Problem, key: FewKey): Attempt<unknown>[] {
    const inner = innerOf(problem, named(key.cipher), key);
    return outer.over?.(inner, problem)?.plan({ ...problem, inner }) ?? [];
  }

  /** The outer solver's attempts under one key, as attempts of the chain. */
  function chained(problem: Problem, key: FewKey, attempts: readonly Attempt<unknown>[]): Attempt<Settings>[] {
    const place = keysOf(named(key.cipher)).indexOf(key);
    return least(
      attempts.filter(({ surprise }) => surprise < 0),
      ({ surprise }) => surprise,
      ATTEMPTS * problem.hints.effort,
    ).map(({ surprise, work, settings }) => ({
      surprise: surprise + CHAIN_SURPRISE + priceOf(problem, key),
      work,
      settings: { cipher: key.cipher, key: place, own: settings },
    }));
  }

  const keysFor = (problem: Problem, cipher: Definition): FewKey[] =>
    keysOf(cipher).filter(
      (key) =>
        problem.allows(cipher.name) &&
        key.key !== 0 &&
        priceOf(problem, key) <= MAX_PRICE_BITS + Math.log2(problem.hints.effort),
    );

  function* planEach(problem: Problem): Generator<Guess[], Attempt<Settings>[]> {
    const attempts: Attempt<Settings>[] = [];
    for (const cipher of small) {
      for (const key of keysFor(problem, cipher)) attempts.push(...chained(problem, key, planOver(problem, key)));
      yield [];
    }
    return attempts;
  }

  function* runOver(problem: Problem, key: FewKey, own: unknown): Generator<Guess[], Attempt<Settings>[]> {
    const inner = innerOf(problem, named(key.cipher), key);
    const price = PRICES.secondCipher + problem.priorOf(key.cipher) + key.bits;
    const affords: Problem['affords'] = (bits, letters) => problem.affords(bits + price, letters);
    const solver = outer.over?.(inner, problem) as AnySolver;
    const run = runOf(solver, { ...problem, inner, budget: problem.budget - price, affords }, own);
    for (let step = run.next(); ; step = run.next()) {
      if (step.done) return chained(problem, key, step.value ?? []);
      yield step.value.map((guess) => ({
        ...followed(problem, guess, outer.ciphers[0], inner),
        bits: guess.bits + key.bits,
        rivals: guess.rivals?.map((rival) => followed(problem, rival, outer.ciphers[0], inner)),
      }));
    }
  }

  /** A text that reads over one key of a transposition may read better over another of its size: see twins.ts. */
  function* runEach(
    problem: Problem,
    { cipher, key, own }: NonNullable<Settings>,
  ): Generator<Guess[], Attempt<Settings>[]> {
    const inner = named(cipher);
    const others = sameSized(inner, keysOf(inner)[key]);
    const run = runOver(problem, keysOf(inner)[key], own);
    let [step, isRead] = [run.next(), false];
    for (; !step.done; step = run.next()) {
      isRead ||= others.length > 0 && step.value.length > 0 && reads(problem, step.value[0]);
      yield step.value;
    }
    if (isRead) for (const other of others) yield* runOver(problem, other, own);
    return step.value;
  }

  return {
    name: `${outer.name} over a small cipher`,
    ciphers: outer.ciphers,
    method: 'heuristic',
    outer: outer.name,
    rarity: PRICES.secondCipher,
    plan(problem) {
      if (!problem.isThorough || problem.isNamed || !canChain(problem)) return [];
      // A transposition under a cipher can hide what that would show alone, and any one tells how much is left.
      const moves = small.flatMap((cipher) => (cipher.shape?.kind === 'move' ? keysFor(problem, cipher) : []));
      const shown = [...outer.plan(problem), ...moves.slice(0, 1).flatMap((key) => planOver(problem, key))];
      const surprise = Math.min(...shown.map((attempt) => attempt.surprise)) + CHAIN_SURPRISE + LEAST_PRIOR_BITS;
      const work = PLANNING_WORK.fixed + PLANNING_WORK.character * problem.whole.length;
      return shown.length > 0 ? [{ surprise, work, settings: undefined }] : [];
    },
    run: (problem, settings) => (settings === undefined ? planEach(problem) : runEach(problem, settings)),
  };
}
