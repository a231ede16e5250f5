// The solver of Enigma. It searches whatever part of the key is not given, and only where the caller has named the cipher.
import { type PartialKey, readKey } from '../../ciphers/machine/notation.js';
import { LATIN } from '../../model/letters.js';
import { SAMPLE_LENGTH } from '../sample.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { settingBits } from './key-price.js';
import { afterSearch, MISPLACED_CRIB, suggestion } from './leads.js';
import { placingsOf } from './menu.js';
import { runPass } from './pass.js';
import { attemptsOf, fourthOffsetsOf, type Job, type Round, roundsOf } from './plan.js';
import { Polisher } from './polish.js';
import { Rig } from './rig.js';
import { allowedBy } from './settings.js';
import { signalModelOf } from './signal-model.js';

/** In milliseconds. It gives a first pass to each machine with three wheels that was in use, and more to the commonest. */
const LONG_WORK = 110_000;
/** In a short text, keys that are far apart may read about as well. So many that are this close to the best are polished. */
const RIVALS = { count: 4, bits: 15 };

const textOf = ({ measures }: Problem): Uint8Array => measures.letters.subarray(0, SAMPLE_LENGTH);
const knownIn = ({ hints }: Problem): PartialKey => readKey(hints.key ?? {});

function roundsFor(problem: Problem): Round[] {
  const text = textOf(problem);
  return roundsOf(text, knownIn(problem), placingsOf(text, problem).ways, problem.hints.effort);
}

/** One search serves all languages, so it is planned for the first alone. */
function plan(problem: Problem): Attempt<Job>[] {
  if (problem.language !== problem.judge.languagesIn(LATIN)[0] || textOf(problem).length === 0) return [];
  return attemptsOf(roundsFor(problem), LONG_WORK * problem.hints.effort);
}

function* run(problem: Problem, job: Job): Generator<Guess[], undefined> {
  const [text, known] = [textOf(problem), knownIn(problem)];
  const cribbed = job.cribbed ?? placingsOf(text, problem).sure;
  const message = { text, cribbed, model: signalModelOf(problem.judge) };
  const fourthOffsets = fourthOffsetsOf(job, known);
  const wheelsBits = job.bits + Math.log2(fourthOffsets.length) + settingBits(allowedBy(known));
  for (const fourthOffset of fourthOffsets) {
    const rig = new Rig(message, { ...job, fourthOffset });
    const found = yield* runPass(rig, job, known);
    const close = found.filter(({ cost }, at) => cost !== found[at - 1]?.cost && cost < found[0].cost + RIVALS.bits);
    for (const [at, candidate] of close.slice(0, RIVALS.count).entries()) {
      const polisher = new Polisher(rig, problem, known, wheelsBits);
      // Where nothing but the plugs is open, the best guess is worth showing however it reads.
      if ((at === 0 && wheelsBits === 0) || polisher.isPromising(candidate)) yield yield* polisher.polish(candidate);
    }
  }
}

function lead(problem: Problem, hasRun: boolean): string | undefined {
  if (!hasRun) return suggestion(problem);
  const isMisplaced = problem.hints.cribs.length > 0 && placingsOf(textOf(problem), problem).ways.length === 0;
  return isMisplaced ? MISPLACED_CRIB : afterSearch(roundsFor(problem), LONG_WORK, problem.hints.effort);
}

export const enigmaSolver: Solver<Job> = {
  name: 'enigma',
  ciphers: ['enigma'],
  method: 'heuristic',
  isUnchained: true,
  longWork: LONG_WORK,
  keepsToKey: true,
  lead,
  plan,
  run,
};
