// Gromark and periodic Gromark. The primer gives every shift, and is printed or is found by a measure that needs no alphabet.
// Under the best few the alphabet is annealed, and then its keyword is read off.

import {
  type GromarkKey,
  gromarkAlphabet,
  PRIMER_LENGTH,
  periodicGromarkKey,
  shiftsOf,
} from '../../ciphers/periodic/gromark.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt } from '../../keys/letters.js';
import { inReadingOrder } from '../../keys/order.js';
import type { Language } from '../../model/language.js';
import { arrangementBits, inverseOf, least, range, upTo } from '../../numbers.js';
import { byCost, type Candidate } from '../../optimise/candidate.js';
import { Climber, type Moves } from '../../optimise/climb.js';
import { GROMARK_PRICES as PRICES } from '../../prices/periodic.js';
import type { Measures } from '../../stats/measures.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { lengthsLeft } from '../known/length.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { headsBehind, nameHead } from './gromark-key.js';
import { annealPlaces, lettersRanked, NO_BOUND, rankPrimers } from './gromark-search.js';
import { changeOrExchange, exchangeLetters, isHopeful, isInLetters, SIZE, scorerOf } from './run-together.js';

const MIN_LETTERS = { printed: 40, unknown: 80 };
const READ_LETTERS = 400;
/** Both ciphers leave their letters flatter than this. */
const MAX_COINCIDENCE = 0.052;
/** The lengths of a periodic Gromark's primer that are searched together. */
const PERIODS = [range(2, 7), [8], [9]];
const PRIMERS_A_STEP = 10_000;
/** So many primers are annealed in the first round, and so many are kept for the later ones. */
const PRIMERS = { first: 12, kept: 300 };
const ROUNDS = { plain: 4, periodic: 3 };
/** The temperatures are for 150 letters. */
const COOLING = { steps: 5000, hot: 7, cold: 4 };
const PRINTED_COOLINGS = 6;
/** In milliseconds: for each primer and each letter that it is ranked on, and for each cooling and letter. */
const WORK = { ranking: 0.000_006, cooling: 0.006, naming: 2 };
const RIVALS = 3;

type Shifting = Omit<GromarkKey, 'order'>;

/** The primers of some lengths are to be ranked, or these are to be annealed. */
type Settings = { periods: number[] } | { primers: number[][]; round: number; surprise: number };

/** The digits before the first letter. */
const printedPrimer = ({ text }: Measures): number[] | undefined =>
  /^\s*(\d{2,10})\s*[a-z]/i.exec(text)?.[1].split('').map(Number);

/** Where a keyword's letters have these ranks, from 1, each column starts at the same place whatever they are. */
function periodicShifting(primer: readonly number[]): Shifting {
  const ranks = primer.map((digit) => (digit + 9) % 10);
  const { offsets } = periodicGromarkKey(ranks);
  return { primer, offsets };
}

const isRanking = (primer: readonly number[]): boolean =>
  inReadingOrder(primer.map((digit) => digit || 10)).every((column, turn) => primer[column] === (turn + 1) % 10);

function decipher(coded: Uint8Array, shifts: Uint8Array, places: ArrayLike<number>): Uint8Array {
  return coded.map((letter, at) => (places[letter] + SIZE - shifts[at]) % SIZE);
}

/** The best keys by the words, near the best of these. */
function climbed(
  language: Language,
  read: (key: Uint8Array) => Uint8Array,
  keys: Uint8Array[],
  moves: Moves,
): Candidate[] {
  const climber = new Climber(scorerOf(language, read), upTo(keys[0].length), moves);
  climber.climbFrom(keys, 1);
  return climber.rivals();
}

interface Form {
  cipher: string;
  isPeriodic: boolean;
  shiftingOf(primer: readonly number[]): Shifting;
  /** Their keys lack the ending for the frame. */
  guessesFor(language: Language, coded: Uint8Array, shifting: Shifting, places: Uint8Array): Guess[];
}

const PLAIN: Form = {
  cipher: 'gromark',
  isPeriodic: false,
  shiftingOf: (primer) => ({ primer, offsets: [0] }),
  guessesFor(language, coded, shifting, annealed) {
    const shifts = shiftsOf(shifting, coded.length);
    const [primer, primerBits] = [shifting.primer.join(''), shifting.primer.length * Math.log2(10)];
    const wholes = climbed(language, (key) => decipher(coded, shifts, key), [annealed], exchangeLetters);
    const read = (head: Uint8Array): Uint8Array => decipher(coded, shifts, inverseOf(gromarkAlphabet(head)));
    const heads = headsBehind(inverseOf(wholes[0].key), RIVALS).map(
      (head) => climbed(language, read, [head], changeOrExchange)[0],
    );
    const shuffledBits = PRICES.shuffled + arrangementBits(SIZE, SIZE);
    return [
      ...heads
        .filter(({ cost }) => cost < wholes[0].cost + COST_PER_BIT * shuffledBits)
        .map(({ key }) => nameHead(key, language))
        .map(({ written, keyword, bits }) => ({ key: `${written},${primer}`, bits: bits + primerBits, keyword })),
      ...wholes.slice(0, RIVALS).map(({ key }) => ({
        key: `${capitalsAt(inverseOf(key), resolveAlphabet())},${primer}`,
        bits: shuffledBits + primerBits,
      })),
    ];
  },
};

const PERIODIC: Form = {
  cipher: 'periodicgromark',
  isPeriodic: true,
  shiftingOf: periodicShifting,
  guessesFor(language, coded, shifting, annealed) {
    const [shifts, order] = [shiftsOf(shifting, coded.length), inverseOf(annealed)];
    const read = (head: Uint8Array): Uint8Array => decipher(coded, shifts, inverseOf(gromarkAlphabet(head)));
    const heads = [Uint8Array.from(shifting.offsets, (offset) => order[offset])];
    return climbed(language, read, heads, changeOrExchange)
      .filter(({ key }) => new Set(key).size > 1)
      .slice(0, RIVALS)
      .map(({ key }) => nameHead(key, language))
      .map(({ written, keyword, bits }) => ({ key: written, bits, keyword }));
  },
};

/** A longer text ranks its primer higher. So past a club's length, each so many letters spare the last round. */
const SURER = { from: 160, each: 35 };

function gromarkSolver({ cipher, isPeriodic, shiftingOf, guessesFor }: Form, isPrinted: boolean): Solver<Settings> {
  const countOf = (period: number): number =>
    isPeriodic ? Math.round(2 ** arrangementBits(period, period)) : 10 ** period;
  const coolingWork = (letters: number): number => WORK.cooling * Math.min(letters, READ_LETTERS);

  function* ranked({ language, measures }: Problem, periods: number[]): Generator<Guess[], number[][]> {
    let best: Candidate[] = [];
    for (const period of periods) {
      let first: Uint8Array = Uint8Array.from(upTo(period), (place) => (isPeriodic ? place + 1 : 0));
      for (let done = 0; done < countOf(period); done += PRIMERS_A_STEP) {
        const bound = best[PRIMERS.kept - 1]?.cost ?? NO_BOUND;
        const step = rankPrimers(language, measures.letters, {
          first,
          isPeriodic,
          count: PRIMERS_A_STEP,
          width: PRIMERS.kept,
          bound,
        });
        [best, first] = [[...best, ...step.best].sort(byCost).slice(0, PRIMERS.kept), step.next];
        yield [];
      }
    }
    return best.map(({ key }) => [...key]);
  }

  /** Each round takes three times as many primers as the last, and those of the last again. */
  const takenIn = (primers: number[][], round: number): number[][] =>
    primers.length > 1
      ? primers.slice(0, PRIMERS.first * 3 ** round)
      : upTo(PRINTED_COOLINGS * 3 ** round).map(() => primers[0]);

  function annealing(problem: Problem, primers: number[][], round: number, surprise: number): Attempt<Settings> {
    const work = WORK.naming + takenIn(primers, round).length * coolingWork(problem.measures.letters.length);
    return { surprise: surprise + 2 * round, work, settings: { primers, round, surprise } };
  }

  return {
    name: isPrinted ? `${cipher} with its primer` : cipher,
    ciphers: [cipher],
    method: 'heuristic',
    isUnchained: true,
    plan(problem) {
      const { measures, isNamed, isThorough } = problem;
      const printed = measures.of(printedPrimer);
      if (isPrinted) {
        const isPrimer = printed !== undefined && (!isPeriodic || isRanking(printed));
        return isPrimer && isInLetters(problem, MIN_LETTERS.printed) ? [annealing(problem, [printed], 0, -8)] : [];
      }
      const isFlat = isNamed || measures.coincidence < MAX_COINCIDENCE;
      if (!isThorough || !isFlat || !isInLetters(problem, MIN_LETTERS.unknown)) return [];
      const { length } = measures.letters;
      const bands = isPeriodic ? PERIODS.map((band) => lengthsLeft(problem, band)) : [[PRIMER_LENGTH]];
      return bands
        .filter((band) => band.length > 0)
        .map((periods) => ({
          surprise: isPeriodic ? 1 : 0,
          work:
            periods.reduce((sum, period) => sum + countOf(period), 0) * WORK.ranking * lettersRanked(length) +
            annealing(problem, [[], []], 0, 0).work +
            PRIMERS.first * coolingWork(length),
          settings: { periods },
        }));
    },
    *run(problem, settings) {
      const { language, measures, hints } = problem;
      const { primers, round, surprise } =
        'periods' in settings
          ? { primers: yield* ranked(problem, settings.periods), round: 0, surprise: isPeriodic ? 3 : 0 }
          : settings;
      const coded = measures.letters.subarray(0, READ_LETTERS);
      const warmth = (coded.length / 150) ** 0.6;
      const cooling = { steps: COOLING.steps, hot: warmth * COOLING.hot, cold: warmth * COOLING.cold };
      const found: (Candidate & { shifting: Shifting })[] = [];
      for (const [turn, primer] of takenIn(primers, round).entries()) {
        const shifting = shiftingOf(primer);
        found.push({
          ...annealPlaces(language, coded, shiftsOf(shifting, coded.length), 1000 * round + turn, cooling),
          shifting,
        });
        if (turn % 4 === 3) yield [];
      }
      const [best] = least(found, ({ cost }) => cost, 1);
      // Under a printed primer, the best alphabet may read in another language.
      if (isHopeful(best.cost, coded.length) || (primers.length === 1 && round === 0)) {
        const ending = String(measures.of(printedPrimer)) === String(best.shifting.primer) ? ',framed' : '';
        yield guessesFor(language, coded, best.shifting, best.key).map((guess) => ({
          ...guess,
          key: guess.key + ending,
          bits: guess.bits + PRICES.frame,
        }));
      }
      const spared =
        problem.isNamed || isPrinted ? 0 : Math.max(0, Math.floor((measures.letters.length - SURER.from) / SURER.each));
      return problem.isThorough &&
        round + 1 + spared < (isPeriodic ? ROUNDS.periodic : ROUNDS.plain) + Math.log2(hints.effort)
        ? [annealing(problem, primers, round + 1, surprise)]
        : [];
    },
  };
}

/** A number before the text may also be the puzzle's own, so all primers are still ranked in their turn. */
export const gromarkSolvers: readonly Solver<Settings>[] = [true, false].flatMap((isPrinted) =>
  [PLAIN, PERIODIC].map((form) => gromarkSolver(form, isPrinted)),
);
