// Searches whose right answers are known, and how well a calibration's confidence predicts them.
import { allowanceFor, Clock } from '../src/search/clock.js';
import { settingsOf } from '../src/search/options.js';
import { type Calibration, type Contest, chancesOf } from '../src/search/posterior.js';
import { stepsOf } from '../src/search/result.js';
import { Search } from '../src/search/search.js';
import { type Case, isRight } from './calibration-cases.js';

export interface Trial {
  contest: Contest;
  /** For each of the contest's readings. */
  areRight: boolean[];
}

/** The search runs to its end, as a user's does. One that stops early misses the wrong keys that fit best, which mislead most. */
export function trialOf(each: Case): Trial {
  const settings = settingsOf({ timeout: 0, ...each.options });
  const search = new Search(each.ciphertext, settings, new Clock(settings));
  const work = allowanceFor(each.ciphertext.length, settings);
  for (const request of search.run(work)) Array.from(request?.run() ?? []);
  const { hypotheses, contest } = search.ranking.contest();
  return { contest, areRight: hypotheses.map((reading) => isRight(each, reading.excerpt, stepsOf(reading))) };
}

export interface Outcome {
  confidence: number;
  isRight: boolean;
}

/** Of the likeliest reading. */
export function outcomeOf({ contest, areRight }: Trial, calibration: Calibration): Outcome {
  let best = { confidence: 0, isRight: false };
  for (const [place, { probability }] of chancesOf(contest, calibration).readings.entries())
    if (probability > best.confidence) best = { confidence: probability, isRight: areRight[place] };
  return best;
}

/** The confidence is given to four places, so no miss costs more than this. */
const LEAST_PROBABILITY = 5e-5;

/** The surprise, in bits, at whether the likeliest readings are right. An honest confidence makes it least. */
export function logLoss(trials: readonly Trial[], calibration: Calibration): number {
  let bits = 0;
  for (const trial of trials) {
    const { confidence, isRight } = outcomeOf(trial, calibration);
    bits -= Math.log2(Math.max(LEAST_PROBABILITY, isRight ? confidence : 1 - confidence));
  }
  return bits;
}

export interface Tally {
  count: number;
  right: number;
  /** How many are right if the confidence is honest, and the standard deviation of that. */
  expected: number;
  deviation: number;
}

export function tallyOf(outcomes: readonly Outcome[]): Tally {
  const sum = (value: (outcome: Outcome) => number): number => outcomes.reduce((total, each) => total + value(each), 0);
  return {
    count: outcomes.length,
    right: sum(({ isRight }) => Number(isRight)),
    expected: sum(({ confidence }) => confidence),
    deviation: Math.sqrt(sum(({ confidence }) => confidence * (1 - confidence))),
  };
}
