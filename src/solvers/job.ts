// A job and its findings are plain data, and a job depends on nothing else, so any thread can run it.

import type { Catalogue } from '../ciphers/catalogue.js';
import { tryDecoding } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { type Ciphertext, lettersIn } from './ciphertext.js';
import { keyLengthOf } from './known/length.js';
import { type Excerpts, headOf } from './sample.js';
import { type AnySolver, type Attempt, type Guess, type Hints, type Problem, runOf, stepOf } from './solver.js';

/** All that a solver is told, but for the ciphertext. */
export interface Terms {
  /** The alphabet is given by its name. */
  hints: Omit<Hints, 'alphabet'> & { alphabet?: string };
  /** Undefined for all. */
  allowed?: readonly string[];
  after: readonly string[];
  isNamed: boolean;
  /** A place among the judge's languages. */
  language: number;
  isThorough: boolean;
  budget: number;
}

export interface Job extends Terms {
  solver: string;
  value: Value;
  clear?: Step['clear'];
  settings: unknown;
}

/** A guess as plain data. */
export interface Finding extends Omit<Guess, 'cipher' | 'key' | 'alphabet' | 'further' | 'languages' | 'rivals'> {
  steps: Step[];
  rivals?: { steps: Step[]; behind: number; preview?: string }[];
  languages?: number[];
}

export interface Outcome {
  findings: Finding[];
  attempts: Attempt<unknown>[];
  /** It has drawn a seed, so another salt may give another outcome. */
  isSeeded?: boolean;
}

// These margins only prune. Hardly any English costs less; in other languages it is a share of what typical text costs.
const LEAST_BITS = 2;
const LEAST_BITS_PER_LETTER = 1.55;
const LEAST_SHARE_OF_TYPICAL = 0.8;

function stepsOf(solver: AnySolver, guess: Omit<Guess, 'bits'>, clear: Step['clear']): Step[] {
  const steps = [stepOf(guess.cipher ?? solver.ciphers[0], guess), ...(guess.further ?? [])];
  return clear === undefined ? steps : steps.map((step) => ({ ...step, clear }));
}

/** The part of a text that these steps can decode without the rest. */
export function partFor(catalogue: Catalogue, steps: readonly Step[], { sample, head }: Excerpts): string {
  return steps.every(({ cipher }) => catalogue.get(cipher).scope === 'letter') ? sample : head;
}

export function problemOf(
  solver: AnySolver,
  terms: Terms,
  excerpts: Excerpts,
  ciphertext: Ciphertext,
  { catalogue, judge }: Pick<Problem, 'catalogue' | 'judge'>,
): Problem {
  const { after, hints, allowed, isNamed, isThorough, budget } = terms;
  const language = judge.languages[terms.language];
  const { keeps } = catalogue.get(solver.ciphers[0]);
  const { value, clear, whole, sample, head, isSampled, profile, styles, spaceless, hasCodes, measures } = ciphertext;
  // Spreading the ciphertext here took a quarter of the time of a short search.
  return {
    value,
    clear,
    whole,
    sample,
    head,
    isSampled,
    profile,
    styles,
    spaceless,
    hasCodes,
    measures,
    catalogue,
    judge,
    after,
    hints: hints.alphabet === undefined ? (hints as Hints) : { ...hints, alphabet: resolveAlphabet(hints.alphabet) },
    language,
    isThorough,
    isNamed,
    keyLength: hints.key && keyLengthOf(catalogue, solver.ciphers[0], hints.key, after),
    budget,
    affords(keyBits, plainLetters) {
      const letters =
        plainLetters ?? (keeps === 'layout' || !isThorough ? lettersIn(ciphertext) : ciphertext.sample.length);
      const leastBits = isThorough
        ? LEAST_BITS_PER_LETTER * letters
        : judge.priorOf(language) + LEAST_SHARE_OF_TYPICAL * language.header.bitsPerLetter * letters;
      return keyBits + LEAST_BITS + leastBits < budget;
    },
    allows: (cipher) => allowed?.includes(cipher) ?? true,
    priorOf: (cipher) => catalogue.priorOf(cipher, allowed),
    preview(guess) {
      const steps = stepsOf(solver, guess, ciphertext.clear);
      const needsWhole = steps.some(({ cipher }) => catalogue.get(cipher).scope === 'whole');
      const part = needsWhole ? value : partFor(catalogue, steps, excerpts);
      const decoded = guess.preview ?? tryDecoding(catalogue, part, steps);
      return typeof decoded !== 'string' ? '' : needsWhole ? headOf(decoded) : decoded;
    },
  };
}

/** Runs a solver into `outcome`. It pauses where the solver does, and what is in `outcome` by then is sound. */
export function* runInto(
  outcome: Outcome,
  solver: AnySolver,
  problem: Problem,
  settings: unknown,
): Generator<void, void> {
  const keep = (guesses: Guess[]): void => {
    for (const guess of guesses) {
      const {
        bits,
        lostBits,
        preview,
        decoded,
        uncertain,
        columns,
        doubt,
        isConclusive,
        keyword,
        marks,
        next,
        languages,
      } = guess;
      const rivals = guess.rivals?.map((rival) => ({
        steps: stepsOf(solver, rival, problem.clear),
        behind: rival.behind,
        preview: rival.preview,
      }));
      const places = languages?.map((language) => problem.judge.languages.indexOf(language));
      outcome.findings.push({
        steps: stepsOf(solver, guess, problem.clear),
        bits,
        lostBits,
        preview,
        decoded,
        uncertain,
        columns,
        doubt,
        isConclusive,
        keyword,
        marks,
        next,
        languages: places,
        rivals,
      });
    }
  };
  const run = runOf(solver, problem, settings);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) {
      outcome.attempts.push(...(step.value ?? []));
      return;
    }
    keep(step.value);
    yield;
  }
}
