// A transposition over a Vigenère. Letters that were enciphered alike still lie at regular distances, which suggests the
// width and the period. An order that brings them back into phase gives the shifts by frequencies, and with those undone,
// quadgrams give the true order.

import { block } from '../../ciphers/transposition/block.js';
import { A_TO_Z } from '../../model/letters.js';
import type { Measures } from '../../stats/measures.js';
import { type Attempt, type Guess, once, type Problem, type Solver } from '../solver.js';
import { readingAnnealer, repeatsAnnealer } from './annealers.js';
import { type Candidate, guessesOf, HOPEFUL_RATE, SCORED_LENGTH, sourcesOf } from './contest.js';
import { formOf, Spelling } from './forms.js';
import {
  couldBePaired,
  countsByPhase,
  type Keyword,
  keyOf,
  keywordByFrequencies,
  MIN_SAVING,
  MULTIPLIERS,
  savingsIn,
} from './frequencies.js';
import { columnarGrid, type Grid, range, rotationsOf, settingsOf } from './grids.js';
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

/** For each distance: the pairs of letters that lie so far apart, and how many more of them are equal than by chance. */
function measureLags({ letters: all, coincidence }: Measures): { pairs: Float64Array; excess: Float64Array } {
  const letters = all.subarray(0, MEASURED_LETTERS);
  const places = Array.from({ length: SIZE }, (): number[] => []);
  const pairs = new Float64Array(MAX_LAG + 1).map((_, lag) => Math.max(0, letters.length - lag));
  const excess = pairs.map((count) => -count * coincidence);
  for (const [place, letter] of letters.entries()) {
    const earlier = places[letter];
    for (let i = earlier.length - 1; i >= 0 && place - earlier[i] <= MAX_LAG; i--) excess[place - earlier[i]]++;
    earlier.push(place);
  }
  return { pairs, excess };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** How clearly the letters coincide at the distances that a width and a period would give. */
function significanceOf(measures: Measures, width: number, period: number, isBlock: boolean): number {
  const { pairs, excess } = measures.of(measureLags);
  const rows = period / gcd(width, period);
  // Further down a column, most pairs have run over into the next one.
  const [step, reach] = isBlock
    ? [rows * width, MAX_LAG]
    : [rows, Math.min(MAX_LAG, measures.letters.length / width / 2)];
  let [sum, count] = [0, 0];
  for (let lag = step; lag <= reach; lag += step) {
    sum += excess[lag];
    count += pairs[lag];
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
  keyword: Keyword;
}

class PeriodicSearch {
  private readonly spelling: Spelling;
  private readonly letters: Uint8Array;
  private readonly savings: Float64Array;
  private readonly symbolOf: Uint8Array;

  constructor(private readonly problem: Problem) {
    const { language, whole } = problem;
    const form = formOf(
      problem,
      /[^a-z\r\n]/i.test(whole)
        ? { moving: 'letters', breaks: 'none', bits: 0 }
        : { moving: 'lines', breaks: 'none', bits: 0 },
    );
    this.spelling = new Spelling(form, language);
    this.letters = form.numbered((letter) => Math.max(0, A_TO_Z.indexOf(letter.toLowerCase())));
    this.savings = savingsIn(language);
    this.symbolOf = Uint8Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter));
  }

  /** The keyword that the frequencies give under an order. */
  private phased(grid: Grid, ranks: Uint8Array, period: number): Phased {
    const { letters, savings, problem } = this;
    const sources = sourcesOf(grid.cipher, letters.length, settingsOf(ranks));
    const counts = countsByPhase(
      letters.subarray(0, MEASURED_LETTERS).map((_, place) => letters[sources[place]]),
      period,
    );
    const keywords = (['vigenere', 'beaufort'] as const)
      .filter(problem.allows)
      .map((cipher) => keywordByFrequencies(counts, savings, cipher));
    return { grid, ranks, sources, keyword: keywords.reduce((best, each) => (each.saved > best.saved ? each : best)) };
  }

  /** The plaintext's letters, from 0, in the plaintext's order. */
  private deciphered({ sources, keyword: { shifts, cipher } }: Phased): Uint8Array {
    return this.letters.map(
      (_, place) =>
        (MULTIPLIERS[cipher] * (SIZE + this.letters[sources[place]] - shifts[place % shifts.length])) % SIZE,
    );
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
    const { form } = this.spelling;
    const plain = this.deciphered(phased);
    const spelling = this.spelling.withSymbols(plain.subarray(0, SCORED_LENGTH).map((letter) => this.symbolOf[letter]));
    const settings = settingsOf(ranks);
    const further = [{ cipher: keyword.cipher, key: keyOf(keyword) }];
    const isPlain =
      grid.cipher !== block && ranks.every((rank, column) => rank === column) && this.problem.allows('route');
    const [cipher, key] = isPlain ? ['route', ranks.length] : [grid.cipher.name, settings];
    const steps = { cipher: cipher as string, key: key + form.suffix, further };
    const chain = { steps, letters: Array.from(plain, (letter) => A_TO_Z[letter]).join('') };
    const rate = spelling.rate(range(0, SCORED_LENGTH - 1), (place) => place);
    return { cipher: grid.cipher, settings, form, bits: grid.bits + keyword.bits, rate, chain };
  }

  /** Finds the order with the shifts undone, and the shifts again under that order. */
  finish(start: Phased): Candidate[] {
    const { grid } = start;
    const width = grid.sizes.length;
    const period = start.keyword.shifts.length;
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

function* run(problem: Problem): Generator<Guess[], undefined> {
  const search = new PeriodicSearch(problem);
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

export const periodicSolver: Solver = {
  name: 'transposition over a keyword',
  ciphers: ['vigenere', 'beaufort'],
  method: 'heuristic',
  plan,
  run,
};
