// A transposition over a Vigenère, or any other cipher of a few alphabets that take turns. Letters that were enciphered alike
// still lie at regular distances, which suggests the width and the period. An order that brings them back into phase gives the
// shifts by frequencies, and with those undone, quadgrams give the true order.

import { block } from '../../ciphers/transposition/block.js';
import { columnar } from '../../ciphers/transposition/columnar.js';
import { A_TO_Z } from '../../model/letters.js';
import { gcd, least, range, rotationsOf } from '../../numbers.js';
import type { Measures } from '../../stats/measures.js';
import { type Counted, inARow } from '../../stats/periods.js';
import { type Repeats, repeatsByLag } from '../../stats/repeats.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { KeywordSolver } from '../periodic/keyword.js';
import { shortest, type Tableau } from '../periodic/tableaux.js';
import { type Attempt, type Guess, once, type Problem, type Solver } from '../solver.js';
import { readingAnnealer, repeatsAnnealer } from '../transposition/annealers.js';
import { type Candidate, guessesOf, HOPEFUL_RATE, SCORED_LENGTH, sourcesOf } from '../transposition/contest.js';
import { columnarGrid, type Grid } from '../transposition/grids.js';
import { movableOf } from '../transposition/movable.js';
import { Spelling } from '../transposition/spelling.js';
import { couldBePaired, type Keyword, keywordByFrequencies, MIN_SAVING, tableauxFor } from './frequencies.js';
import { isFirstLanguage, keyedGrids, MAX_LENGTH } from './repeats.js';

const MIN_LETTERS = 250;
const MAX_WIDTH = 12;
const MAX_PLAIN_WIDTH = 60;
const MAX_PERIOD = 15;
const MIN_LETTERS_PER_SHIFT = 30;
const MEASURED_LETTERS = 1500;
const SCORED_LETTERS = 800;
const MAX_LAG = 400;
/** In standard deviations. Among a hundred distances, chance gives about 2.5. */
const MIN_SIGNIFICANCE = 3.3;
const ANNEALED = 30;
const FINISHED = 5;
const SIZE = A_TO_Z.length;

const lagsOf = ({ letters }: Measures): Repeats[] => repeatsByLag(letters.subarray(0, MEASURED_LETTERS), MAX_LAG);

/** How clearly the letters coincide at the distances that a width and a period would give. */
function significanceOf(measures: Measures, width: number, period: number, isBlock: boolean): number {
  const lags = measures.of(lagsOf);
  const rows = period / gcd(width, period);
  // Further down a column, most pairs have run over into the next one.
  const [step, reach] = isBlock
    ? [rows * width, MAX_LAG]
    : [rows, Math.min(MAX_LAG, measures.letters.length / width / 2)];
  let [sum, count] = [0, 0];
  for (let lag = step; lag <= reach; lag += step) {
    sum += lags[lag].equal - lags[lag].couples * measures.coincidence;
    count += lags[lag].couples;
  }
  return count === 0 ? 0 : sum / Math.sqrt(count * measures.coincidence);
}

interface Lead {
  width: number;
  period: number;
  isBlock: boolean;
  significance: number;
}

function leadsOf(measures: Measures): Lead[] {
  const periods = range(2, Math.min(MAX_PERIOD, Math.floor(measures.letters.length / MIN_LETTERS_PER_SHIFT)));
  const leads = [
    ...range(2, MAX_WIDTH).map((width) => ({ width, isBlock: true })),
    ...range(2, MAX_PLAIN_WIDTH).map((width) => ({ width, isBlock: false })),
  ]
    .flatMap(({ width, isBlock }) =>
      periods.map((period) => ({
        width,
        period,
        isBlock,
        significance: significanceOf(measures, width, period, isBlock),
      })),
    )
    .sort((a, b) => b.significance - a.significance);
  if (!(leads[0]?.significance > MIN_SIGNIFICANCE)) return [];
  return leads.filter(({ significance }) => significance > 0.55 * leads[0].significance);
}

interface Phased {
  grid: Grid;
  ranks: Uint8Array;
  sources: Uint32Array;
  counted: Counted;
  keyword: Keyword;
}

class PeriodicSearch {
  private readonly spelling: Spelling;
  private readonly letters: Uint8Array;
  private readonly symbolOf: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly tableaux: Tableau[],
  ) {
    const { language, whole } = problem;
    const movable = movableOf(
      problem,
      /[^a-z\r\n]/i.test(whole)
        ? { moving: 'letters', breaks: 'none', bits: 0 }
        : { moving: 'lines', breaks: 'none', bits: 0 },
    );
    this.spelling = new Spelling(movable, language);
    this.letters = movable.numbered((letter) => Math.max(0, A_TO_Z.indexOf(letter.toLowerCase())));
    this.symbolOf = Uint8Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter));
  }

  /** The keyword that the frequencies give under an order. */
  private phased(grid: Grid, ranks: Uint8Array, period: number): Phased {
    const { letters, tableaux, problem } = this;
    const sources = sourcesOf(grid.cipher, letters.length, grid.keyWith(ranks));
    const counted = inARow(
      letters.subarray(0, MEASURED_LETTERS).map((_, place) => letters[sources[place]]),
      resolveAlphabet(),
    );
    const keywords = tableaux.map((tableau) => keywordByFrequencies(tableau, counted, period, problem.language));
    return { grid, ranks, sources, counted, keyword: least(keywords, ({ saved }) => -saved, 1)[0] };
  }

  /** The plaintext's letters, from 0, in the plaintext's order. */
  private deciphered({ sources, keyword: { tableau, values } }: Phased): Uint8Array {
    const alphabets = Array.from(values, (value) => (tableau.alphabets as number[][])[value]);
    return this.letters.map((_, place) => alphabets[place % values.length][this.letters[sources[place]]]);
  }

  /** A wide rectangle is tried only with its columns in order. */
  bringIntoPhase({ width, period, isBlock }: Lead): Phased[] {
    const { problem, letters } = this;
    const length = Math.min(letters.length, SCORED_LETTERS);
    if (width > MAX_WIDTH)
      return [
        this.phased(
          { ...columnarGrid(letters.length, width), bits: 2 * Math.log2(MAX_PLAIN_WIDTH) },
          Uint8Array.from(range(0, width - 1)),
          period,
        ),
      ];
    return keyedGrids(problem, letters.length, width)
      .filter(({ cipher }) => (cipher === block) === isBlock)
      .map((grid) => {
        const gains = [(30 * period) / length, (100 * period) / length, 0] as const;
        const annealer = repeatsAnnealer(
          problem.language.kernel,
          { symbols: letters, size: SIZE, period },
          grid,
          length,
          gains,
        );
        const hot = (0.06 * length) / width;
        const [{ ranks }] = annealer.restart(2, 6 * width ** 2, hot, hot / 4);
        return this.phased(grid, ranks, period);
      });
  }

  private candidateOf(phased: Phased): Candidate {
    const { grid, ranks, keyword } = phased;
    const { movable } = this.spelling;
    const plain = this.deciphered(phased);
    const spelling = this.spelling.withSymbols(plain.subarray(0, SCORED_LENGTH).map((letter) => this.symbolOf[letter]));
    const settings = grid.keyWith(ranks);
    const inner = keyword.tableau.guessOf(keyword.values, phased.counted, this.problem.language);
    const further = [{ cipher: keyword.tableau.cipher, key: inner.key }];
    const isPlain =
      grid.cipher === columnar && ranks.every((rank, column) => rank === column) && this.problem.allows('route');
    const [cipher, key] = isPlain ? ['route', ranks.length] : [grid.cipher.name, settings];
    const steps = { cipher: cipher as string, key: key + movable.suffix, further };
    const chain = { steps, keyword: inner.keyword, letters: Array.from(plain, (letter) => A_TO_Z[letter]).join('') };
    const rate = spelling.rate(range(0, SCORED_LENGTH - 1), (place) => place);
    return { cipher: grid.cipher, settings, movable, bits: grid.bits + inner.bits, rate, chain };
  }

  /** Finds the order with the shifts undone, and the shifts again under that order. */
  finish(start: Phased): Candidate[] {
    const { grid } = start;
    const width = grid.sizes.length;
    const period = shortest(start.keyword.values).length;
    let phased = start;
    for (let pass = 0; pass < 2 && width <= MAX_WIDTH; pass++) {
      const symbols = new Uint8Array(this.letters.length);
      for (const [place, letter] of this.deciphered(phased).entries())
        symbols[phased.sources[place]] = this.symbolOf[letter];
      const hot = (0.8 * SCORED_LENGTH) / width;
      const [{ ranks }] = readingAnnealer(this.spelling.withSymbols(symbols), grid, SCORED_LENGTH).restart(
        4,
        width ** 3,
        hot,
        hot / 4,
      );
      phased = this.phased(grid, ranks, period);
    }
    const best = this.candidateOf(phased);
    if (best.rate > HOPEFUL_RATE + 0.5 || width > MAX_WIDTH) return [best];
    return [best, ...rotationsOf(phased.ranks).map((ranks) => this.candidateOf(this.phased(grid, ranks, period)))];
  }

  isPromising({ keyword }: Phased): boolean {
    return keyword.saved > 0.5 * MIN_SAVING * Math.min(this.letters.length, MEASURED_LETTERS);
  }
}

function plan(problem: Problem): Attempt[] {
  const { measures, whole } = problem;
  if (
    !isFirstLanguage(problem) ||
    !couldBePaired(problem, MIN_LETTERS) ||
    whole.length > MAX_LENGTH / 4 ||
    measures.coincidence > 0.062
  )
    return [];
  return measures.of(leadsOf).length === 0 ? [] : once(130 + whole.length / 100, 3);
}

function* run(problem: Problem, solvers: readonly KeywordSolver[]): Generator<Guess[], undefined> {
  const tableaux = tableauxFor(problem, solvers).filter(({ alphabets }) => alphabets);
  if (tableaux.length === 0) return;
  const search = new PeriodicSearch(problem, tableaux);
  const leads = problem.measures.of(leadsOf);
  const found: Phased[] = [];
  for (const [index, lead] of [
    ...leads.filter(({ width }) => width <= MAX_WIDTH).slice(0, ANNEALED),
    ...leads.filter(({ width }) => width > MAX_WIDTH).slice(0, 4 * ANNEALED),
  ].entries()) {
    problem.language.kernel.run.seed(index);
    found.push(...search.bringIntoPhase(lead));
    yield [];
  }
  const best = found
    .filter((each) => search.isPromising(each))
    .sort((a, b) => b.keyword.saved - b.grid.bits - (a.keyword.saved - a.grid.bits));
  problem.language.kernel.run.seed(0);
  yield guessesOf(
    problem,
    best.slice(0, FINISHED).flatMap((each) => search.finish(each)),
  );
}

export function moveOverKeywordSolver(solvers: readonly KeywordSolver[]): Solver {
  return {
    name: 'a transposition over a keyword',
    ciphers: solvers.map(({ ciphers }) => ciphers[0]),
    method: 'heuristic',
    plan,
    run: (problem) => run(problem, solvers),
  };
}
