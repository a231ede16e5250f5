// The periods that are worth a search for unknown alphabets. Such a search is slow, so the period has to show first.

import { range } from '../../numbers.js';
import { byOdds, CLEAR_PERIOD_BITS, oddsOf, orderEvidence, periodsOf } from '../../stats/periods.js';
import { lengthsLeft } from '../known/length.js';
import type { Problem } from '../solver.js';
import { alphabetsFor, countingsOfHead } from './spelling.js';

export interface Limits {
  maxPeriod: number;
  /** Letters of text: in all, and for each alphabet. Both are halved where the caller gives the cipher, the period or a crib. */
  minLetters: number;
  minDepth: number;
  /** In bits: in the likeliest language, and in the others. */
  leastOdds: number;
  leastHastyOdds: number;
  most: number;
}

/** Plain data. */
export interface ShowingPeriod {
  alphabet: string;
  alphabetBits: number;
  period: number;
  surprise: number;
  letters: number;
}

/** A period that is this far behind the best is not tried. */
const MARGIN_BITS = 9;
/** The most that a text's order says for one key of a transposition under the cipher. */
const MAX_ORDER_BITS = 4;

export function showingPeriods(problem: Problem, limits: Limits): ShowingPeriod[] {
  const { isNamed, isThorough, hints, keyLength } = problem;
  const isTold = isNamed || keyLength !== undefined;
  const ease = isTold || hints.cribs.length > 0 ? 2 : 1;
  const leastOdds = !isThorough ? limits.leastHastyOdds : isTold ? Number.NEGATIVE_INFINITY : limits.leastOdds;
  return alphabetsFor(problem).flatMap(({ alphabet, bits: alphabetBits }) => {
    const [counted] = countingsOfHead(problem, alphabet);
    if (counted === undefined || ease * counted.letters.length < limits.minLetters) return [];
    const letters = counted.letters.length;
    const last = Math.min(limits.maxPeriod, (ease * letters) / limits.minDepth);
    const all = problem.measures.named(`showing ${alphabet.name} ${last} ${keyLength}`, () =>
      periodsOf(counted, lengthsLeft(problem, range(2, last))).sort(byOdds),
    );
    const behind = (period: (typeof all)[number]): number => oddsOf(all[0]) - oddsOf(period);
    return all
      .slice(0, Math.ceil(limits.most * hints.effort * (isNamed ? 3 : 1)))
      .filter((each) => oddsOf(each) > leastOdds && behind(each) < MARGIN_BITS * hints.effort)
      .map((each) => ({
        alphabet: alphabet.name,
        alphabetBits,
        period: each.period,
        surprise:
          alphabetBits +
          behind(each) +
          (isNamed ? 0 : Math.max(-CLEAR_PERIOD_BITS, -oddsOf(all[0]))) -
          (problem.inner ? Math.min(MAX_ORDER_BITS, orderEvidence(counted, each.period)) : 0),
        letters,
      }));
  });
}
