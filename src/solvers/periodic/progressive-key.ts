// The progressive key cipher: a keyword that moves on by a step each time it has been used.

import { range } from '../../numbers.js';
import { PERIODIC_PRICES } from '../../prices/periodic.js';
import { byOdds, type Period, periodsOf } from '../../stats/periods.js';
import { lettersIn } from '../ciphertext.js';
import { lengthsLeft } from '../known/length.js';
import { once, type Problem, type Solver } from '../solver.js';
import { layoutsOf } from './keyword.js';
import { type Layout, searchKeywords } from './keyword-search.js';
import { progressiveTableau } from './shifting.js';
import { alphabetsFor, countingsOfHead } from './spelling.js';

const MAX_PERIOD = 16;
const MIN_DEPTH = 5;
/** So many letters show the period and the step. */
const MEASURED_LETTERS = 400;
const TRIED = 8;

/** Every period with a step of 1, and the other steps where they show. */
function candidatesOf(problem: Problem): Omit<Layout, 'spelling'>[] {
  return alphabetsFor(problem).flatMap(({ alphabet, bits: alphabetBits }) => {
    const [counted] = countingsOfHead(problem, alphabet);
    if (counted === undefined) return [];
    const start = { ...counted, letters: counted.letters.subarray(0, MEASURED_LETTERS) };
    const periods = lengthsLeft(problem, range(2, Math.min(MAX_PERIOD, counted.letters.length / MIN_DEPTH)));
    const all = problem.measures.named(
      `steps ${alphabet.name} ${problem.keyLength}`,
      (): (Period & { step: number })[] =>
        range(1, alphabet.size - 1).flatMap((step) =>
          periodsOf(start, periods, progressiveTableau(alphabet, step).unevenness).map((period) => ({
            ...period,
            step,
          })),
        ),
    );
    const showing = all
      .filter(({ lead }) => lead > 0)
      .sort(byOdds)
      .slice(0, TRIED);
    const chosen = new Set([...showing, ...all.filter(({ step }) => step === 1)]);
    return [...chosen].map(({ period, step }) => ({
      tableau: progressiveTableau(alphabet, step),
      counted,
      period,
      alphabetBits,
    }));
  });
}

export const progressiveKeySolver: Solver = {
  name: 'progressive key',
  ciphers: ['progressive'],
  method: 'heuristic',
  plan: (problem) =>
    problem.isThorough && lettersIn(problem) >= 8 * MIN_DEPTH ? once(8, PERIODIC_PRICES.progressive.keyword + 2) : [],
  run: (problem) => searchKeywords(layoutsOf(problem, problem.head, candidatesOf(problem)), problem),
};
