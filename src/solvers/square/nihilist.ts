// A sum limits what can have been added to it, so the period and most of the added keyword show in the numbers alone.
// What is left is a Polybius square.

import { cellOfNumber, nihilist, numberOfCell, waysToRead } from '../../ciphers/square/nihilist.js';
import { A_TO_Z, PLAIN_CELLS, Square } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { byBits, least, upTo } from '../../numbers.js';
import { settle } from '../../optimise/climb.js';
import { SQUARE_PRICES } from '../../prices/square.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence } from '../../stats/repeats.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Lettering } from '../chains/repeats.js';
import type { Relettered } from '../chains/substituted.js';
import { rewritten } from '../ciphertext.js';
import type { Guess, Problem, Solver } from '../solver.js';
import { omittedBits } from './evidence.js';
import { type FittedSquare, fitSquare, fittingWork, MIN_FITTED_LETTERS, squareOf } from './keyed-cells.js';
import { bestKeywords, KEYWORD_WORK } from './keywords.js';
import { type NamedSquare, namedSquare, shortestOf } from './naming.js';
import { POLYBIUS } from './wiring.js';

const MAX_PERIOD = 30;
const MIN_SUMS = 12;
const MEASURED_SUMS = 1500;
/** Each letter of the keyword must have been added to so many. */
const MIN_DEPTH = 3;
/** One sum in so many may be a slip. */
const SUMS_PER_SLIP = 100;
/** In bits. Hardly any other list of numbers fits a period, though many can be read as character codes. */
const MAX_EVIDENCE = 24;
/** A transposition under it is looked for after the cipher alone. */
const CHAINED_BITS = 8;

interface Fit {
  plain: Square;
  sums: number[];
  /** For each letter of the keyword: the cells that it could be, and what is left of its sums under each. */
  columns: { addend: number; cells: number[] }[][];
}

function fitOf(sums: number[], plain: Square, period: number): Fit | undefined {
  const { side } = plain;
  const columns: Fit['columns'] = [];
  let slips = Math.floor(sums.length / SUMS_PER_SLIP);
  for (let column = 0; column < period; column++) {
    const own = sums.filter((_, at) => at % period === column);
    const options = upTo(side * side).map((addend) => ({
      addend,
      cells: own.map((sum) => cellOfNumber(sum - numberOfCell(addend, side), side)).filter((cell) => cell >= 0),
    }));
    const most = Math.max(...options.map(({ cells }) => cells.length));
    slips -= own.length - most;
    if (slips < 0) return undefined;
    columns.push(options.filter(({ cells }) => cells.length === most));
  }
  return { plain, sums, columns };
}

/** The shortest periods that fit, but for their multiples. */
function fitsOfSums(sums: number[]): Fit[] {
  if (sums.length < MIN_SUMS || new Set(sums).size < MIN_SUMS - 2) return [];
  for (const side of [5, 6] as const) {
    const plain = new Square(PLAIN_CELLS[side]);
    const fits: Fit[] = [];
    for (let period = 1; period <= Math.min(MAX_PERIOD, sums.length / MIN_DEPTH) && fits.length < 2; period++) {
      const fit = fits.some(({ columns }) => period % columns.length === 0) ? undefined : fitOf(sums, plain, period);
      if (fit) fits.push(fit);
    }
    if (fits.length > 0) return fits;
  }
  return [];
}

function fitsOf({ text }: Measures): Fit[] {
  for (const { sums } of /[a-z]/i.test(text) ? [] : waysToRead(text)) {
    const fits = fitsOfSums(sums.slice(0, MEASURED_SUMS));
    if (fits.length > 0) return fits;
  }
  return [];
}

/** The addends under which the columns have the most alike frequencies, as they do when all are in the same square. */
function alignedAddends({ columns }: Fit): number[] {
  const alignWith = (start: Fit['columns'][number][number], first: number): Fit['columns'][number] => {
    const counts = new Int32Array(36);
    const count = (cells: readonly number[], sign: number): void => {
      for (const cell of cells) counts[cell] += sign;
    };
    const chosen: Fit['columns'][number] = [];
    chosen[first] = start;
    count(start.cells, 1);
    // The columns with the fewest choices go first, and each is looked at again once all are placed.
    const order = least(upTo(columns.length), (column) => columns[column].length, columns.length);
    for (const column of [...order, ...order].filter((each) => each !== first)) {
      count(chosen[column]?.cells ?? [], -1);
      [chosen[column]] = least(columns[column], ({ cells }) => cells.reduce((sum, cell) => sum - counts[cell], 0), 1);
      count(chosen[column].cells, 1);
    }
    return chosen;
  };
  const [first] = least(upTo(columns.length), (column) => columns[column].length, 1);
  const options = columns[first].map((start) => alignWith(start, first));
  const [best] = least(options, (chosen) => -coincidence(chosen.flatMap(({ cells }) => cells)), 1);
  return best.map(({ addend }) => addend);
}

/** The addends under which a known square gives the likeliest letters. */
function likeliestAddends({ columns }: Fit, square: string, { header }: Language): number[] {
  const bitsOf = (cell: number): number => -Math.log2(header.letters[square[cell].toLowerCase()] ?? 1e-3);
  return columns.map(
    (options) => least(options, ({ cells }) => cells.reduce((sum, cell) => sum + bitsOf(cell), 0), 1)[0].addend,
  );
}

const keyOf = (cells: string, addends: readonly number[]): string =>
  `${cells},${addends.map((addend) => cells[addend]).join('')}`;

function plaintextOf(text: string, cells: string, addends: readonly number[]): string {
  return nihilist.decode(text, keyOf(cells, addends), resolveAlphabet()) as string;
}

function guessOf(named: NamedSquare, addends: readonly number[]): Guess {
  const { cells, bits, keyword } = named;
  const [, added] = keyOf(cells, addends).split(',');
  const addedBits = SQUARE_PRICES.addedLength + addends.length * Math.log2(cells.length);
  return {
    key: `${shortestOf(named)},${added}`,
    bits: bits + addedBits,
    ...(keyword && { keyword: `${keyword},${added}` }),
  };
}

/** Lets the words decide among the addends that fit. */
function settledGuess(problem: Problem, fit: Fit, square: NamedSquare, start: readonly number[]): Guess {
  const { judge, language, head } = problem;
  let addends = start;
  settle([...fit.columns.entries()], ([column, options]) => {
    const [before, rivals] = [addends[column], options.map(({ addend }) => addends.with(column, addend))];
    if (rivals.length > 1)
      [addends] = least(rivals, (rival) => judge.weigh(plaintextOf(head, square.cells, rival), [language]).bits, 1);
    return addends[column] !== before;
  });
  return guessOf(square, addends);
}

/** By its keyword if it shows one, and as it is. */
function namesOf({ cells, masked, alphabetBits, orderBits, plain }: FittedSquare, language: Language): NamedSquare[] {
  const named = namedSquare(language, masked, plain, SQUARE_PRICES.plain.polybius);
  return [...(named ? [named] : []), { cells, bits: orderBits }].map((each) => ({
    ...each,
    bits: alphabetBits + each.bits,
  }));
}

/** With one addend it is a Polybius square under other labels, which has had its turn. */
const surpriseOf = ({ sums, columns }: Fit, place: number): number =>
  (columns.length === 1 ? 2 : -Math.min(MAX_EVIDENCE, sums.length / columns.length)) + 4 * place;

/** The addends show without the order of the letters, and leave the cells of a square. */
export function nihilistAsLetters(problem: Problem): Relettered[] {
  return problem.measures.of(fitsOf).flatMap((fit, place) => {
    const { cells, side } = fit.plain;
    if (side !== 5) return [];
    const addends = alignedAddends(fit);
    const relettered = rewritten(problem, fit, () => plaintextOf(problem.whole, cells, addends));
    const guessWith = ({ key, language }: Lettering): Guess => {
      const letterIn = (cell: number): string =>
        relettered.whole.includes(cells[cell]) ? A_TO_Z[key[A_TO_Z.indexOf(cells[cell])]] : '?';
      return guessOf(namesOf(squareOf(side, letterIn), language).sort(byBits)[0], addends);
    };
    return { problem: relettered, surprise: surpriseOf(fit, place) + CHAINED_BITS, guessOf: guessWith };
  });
}

interface Settings {
  fit: number;
  /** The dictionary is tried where there is none. */
  seed?: number;
  /** The plaintext was written backwards, which its repeats do not show. */
  isReversed?: boolean;
}

export const nihilistSolver: Solver<Settings> = {
  name: 'nihilist',
  ciphers: ['nihilist'],
  method: 'heuristic',
  reads: 'symbols',
  plan(problem) {
    if (problem.language.script !== 'Latin') return [];
    return problem.measures.of(fitsOf).flatMap((each, fit) => {
      if (each.columns.length !== (problem.keyLength ?? each.columns.length)) return [];
      const isLong = each.sums.length >= MIN_FITTED_LETTERS + 2 * each.columns.length;
      const surprise = surpriseOf(each, fit);
      return [
        ...(isLong || problem.isThorough ? [{ surprise, work: KEYWORD_WORK + 4, settings: { fit } }] : []),
        ...(isLong ? [{ surprise, work: fittingWork(problem), settings: { fit, seed: 0 } }] : []),
        ...(isLong && problem.isThorough && problem.allows('reverse')
          ? [
              {
                surprise: surprise + CHAINED_BITS,
                work: fittingWork(problem),
                settings: { fit, seed: 0, isReversed: true },
              },
            ]
          : []),
      ];
    });
  },
  run(problem, settings) {
    const { language } = problem;
    const fit = problem.measures.of(fitsOf)[settings.fit];
    const { plain } = fit;
    const addends = alignedAddends(fit);
    const text = plaintextOf(problem.head, plain.cells, addends);
    if (settings.seed === undefined) {
      const alphabetBits = plain.side === 5 ? omittedBits('J') : SQUARE_PRICES.sixBySix;
      const squares = bestKeywords(problem, { wiring: POLYBIUS, plain, cells: plain.cellsOf(text) });
      return [{ cells: plain.cells, bits: SQUARE_PRICES.plain.polybius }, ...squares].map((square) =>
        settledGuess(
          problem,
          fit,
          { ...square, bits: alphabetBits + square.bits },
          likeliestAddends(fit, square.cells, language),
        ),
      );
    }
    if (settings.isReversed)
      return fitSquare(problem, [...text].reverse().join(''), plain, settings.seed)
        .flatMap((square) => namesOf(square, language))
        .map((square) => ({ ...guessOf(square, addends), further: [{ cipher: 'reverse' }] }));
    return fitSquare(problem, text, plain, settings.seed)
      .flatMap((square) => namesOf(square, language))
      .map((square) => settledGuess(problem, fit, square, addends));
  },
};
