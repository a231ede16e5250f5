// A solver's work on a repaired text, and its keys as readings of the text as it came.

import { type Edit, edited, editsOf, inOrder, isMend, mendStep } from '../../ciphers/code/mend.js';
import { tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import { ciphertextOf } from '../ciphertext.js';
import { Excerpts, headOf } from '../sample.js';
import { type AnySolver, type Attempt, type Guess, type Problem, runOf, stepOf } from '../solver.js';
import type { Suspicion } from './suspicions.js';

/** A key, and the repairs that go with it. `bits` is the price of the key alone. */
export interface Mended extends Pick<Guess, 'bits' | 'lostBits' | 'keyword' | 'doubt'> {
  step: Step;
  edits: Edit[];
}

export function guessOf({ step, edits, ...rest }: Mended, priceBits: number = 0): Guess {
  const [first, ...further] = edits.length > 0 ? [mendStep(inOrder(edits)), step] : [step];
  return { ...rest, cipher: first.cipher, key: first.key ?? null, further, lostBits: (rest.lostBits ?? 0) + priceBits };
}

/** A reading's steps as a key and its repairs. Undefined for a chain. */
export function mendedOf(steps: readonly Step[], price: Omit<Mended, 'step' | 'edits'>): Mended | undefined {
  const [step, ...further] = steps.slice(Number(isMend(steps[0])));
  return step && further.length === 0
    ? { ...price, step, edits: isMend(steps[0]) ? editsOf(steps[0]) : [] }
    : undefined;
}

/** The same problem, for the text with these repairs, or for a piece of that. */
export function repaired(
  solver: AnySolver,
  problem: Problem,
  { edits, piece, isHasty }: Omit<Suspicion, 'surprise'>,
): Problem {
  const ciphertext = problem.measures.named(`repaired ${JSON.stringify([edits, piece])}`, () =>
    ciphertextOf(new Excerpts(edited(problem.value as string, inOrder(edits)).slice(...(piece ?? [])))),
  );
  const preview = (guess: Guess): string => {
    const steps = [stepOf(guess.cipher ?? solver.ciphers[0], guess), ...(guess.further ?? [])];
    return guess.preview ?? headOf((tryDecoding(problem.catalogue, ciphertext.value, steps) ?? '') as string);
  };
  return { ...problem, ...ciphertext, preview, isThorough: problem.isThorough && !isHasty };
}

/** What one of the solver's attempts finds, and the attempts that it leads to. */
export function* keysOf(
  solver: AnySolver,
  problem: Problem,
  settings: unknown,
  edits: Edit[],
): Generator<Guess[], { found: Mended[]; attempts: Attempt<unknown>[] }> {
  const found: Mended[] = [];
  const run = runOf(solver, problem, settings);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return { found, attempts: step.value ?? [] };
    for (const guess of step.value.filter(({ next, further }) => next === undefined && further === undefined)) {
      const { cipher = solver.ciphers[0], bits, lostBits, keyword, doubt } = guess;
      found.push({ step: stepOf(cipher, guess), edits, bits, lostBits, keyword, doubt });
    }
    yield [];
  }
}
