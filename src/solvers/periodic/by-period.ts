// The plan of a solver for which letter frequencies give the odds of each period and table, in a few passes over the text.
import type { Slide } from '../../ciphers/periodic/slides.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { least } from '../../numbers.js';
import { periodBits } from '../../prices/periodic.js';
import type { Measures } from '../../stats/measures.js';
import { CLEAR_PERIOD_BITS, startInARow, unevenness } from '../../stats/periods.js';
import type { Guess, Problem, Solver } from '../solver.js';
import { isInLetters, isOneAlphabet, PLAN_DELAY_BITS } from './run-together.js';

export const MAX_PERIOD: number = 20;
/** So many letters show any such period. */
export const FITTED_LETTERS: number = 400;
const MIN_LETTERS = 30;
const TRIED = 3;
const LEAST_ODDS = -8;
/** A period that is this far behind the best is not tried. */
const MARGIN_BITS = 14;

export interface Setting {
  table: Slide;
  period: number;
}

export interface Fit extends Setting {
  /** In bits: how much likelier than random letters the text is, under any key of this period. */
  fit: number;
}

interface Parts {
  name?: string;
  cipher: string;
  fitsOf(measures: Measures, language: Language): Fit[];
  /** In milliseconds. */
  workAt(period: number): number;
  search(problem: Problem, setting: Setting): Generator<Guess[], undefined>;
}

const singleAlphabetBits = (measures: Measures): number => {
  const counted = measures.of(startInARow);
  return Math.max(0, unevenness({ ...counted, letters: counted.letters.subarray(0, FITTED_LETTERS) }, 1));
};

export function periodSolver({ cipher, name = cipher, fitsOf, workAt, search }: Parts): Solver<Setting> {
  /** The odds are against random letters and against one alphabet for the whole text. */
  const likeliest = ({ measures, keyLength }: Problem, language: Language): (Setting & { odds: number })[] =>
    measures
      .named(`fits ${name} ${language.code} ${keyLength}`, () =>
        least(
          fitsOf(measures, language).filter(({ period }) => period === (keyLength ?? period)),
          (each) => periodBits(each.period) - each.fit,
          4 * TRIED,
        ),
      )
      .map(({ fit, ...setting }) => ({
        ...setting,
        odds: fit - periodBits(setting.period) - measures.of(singleAlphabetBits),
      }));
  return {
    name,
    ciphers: [cipher],
    method: 'heuristic',
    rarity: PLAN_DELAY_BITS,
    plan(problem) {
      if (!isInLetters(problem, MIN_LETTERS) || isOneAlphabet(problem)) return [];
      const { isNamed, isThorough, hints, judge } = problem;
      // The languages' frequencies are so alike that the others are only tried where the first one shows a period.
      if (!isThorough && !(likeliest(problem, judge.languagesIn(LATIN)[0])[0]?.odds > 0)) return [];
      const all = likeliest(problem, problem.language);
      return all
        .slice(0, !isThorough ? 1 : isNamed ? undefined : Math.ceil(TRIED * hints.effort))
        .filter(({ odds }) => isNamed || odds > Math.max(LEAST_ODDS, all[0].odds - MARGIN_BITS))
        .map(({ odds, ...settings }) => ({
          surprise:
            (isNamed ? 0 : Math.max(-CLEAR_PERIOD_BITS, -all[0].odds)) + Math.min(MARGIN_BITS, all[0].odds - odds) / 2,
          work: workAt(settings.period) * hints.effort,
          settings,
        }));
    },
    run: search,
  };
}

/** `odds` has, for each letter of a key and each of its `values`, how much likelier it makes the text than random letters. */
export function fitOfColumns(odds: Float64Array, values: number): number {
  let bits = 0;
  for (let start = 0; start < odds.length; start += values) {
    let sum = 0;
    for (let value = 0; value < values; value++) sum += odds[start + value];
    bits += Math.log2(sum / values);
  }
  return bits;
}
