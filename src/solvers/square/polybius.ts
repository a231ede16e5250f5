import { polybius } from '../../ciphers/square/polybius.js';
import { A_TO_Z, PLAIN_CELLS, Square } from '../../keys/square.js';
import { arrangementBits, least, upTo } from '../../numbers.js';
import { SQUARE_PRICES } from '../../prices/square.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence } from '../../stats/repeats.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { type Attempt, type Guess, once, type Problem, type Solver } from '../solver.js';
import { omittedBits } from './evidence.js';
import { type FittedSquare, fitSquare, fittingWork, MIN_FITTED_LETTERS } from './keyed-cells.js';
import { bestKeywords, KEYWORD_WORK } from './keywords.js';
import { type Labels, labelsOf, polybiusKey } from './labels.js';
import { type Move, moved, permutations, reordering, transposition } from './moves.js';
import { disorderOf, type NamedSquare, namedSquare, shortestOf } from './naming.js';
import { SquareSearch } from './square-search.js';
import { POLYBIUS } from './wiring.js';

/** The pairs of a text, as the plain square reads them. */
interface Pairs extends Labels {
  plain: Square;
  text: string;
  cells: number[];
}

function pairsOf(measures: Measures): Pairs | undefined {
  const labels = labelsOf(measures);
  if (labels === undefined) return undefined;
  const plain = new Square(PLAIN_CELLS[labels.side]);
  const key = polybiusKey(plain.cells, labels.rows, labels.columns);
  const text = polybius.decode(measures.text, key, resolveAlphabet()) as string;
  return { ...labels, plain, text, cells: plain.cellsOf(text) };
}

/** `order` gives the labels of the rows and of the columns another order. */
function guessOf(pairs: Pairs, named: NamedSquare, order?: readonly [Move, Move]): Guess {
  const { bits, keyword } = named;
  const [rows, columns] = [pairs.rows, pairs.columns].map(
    (labels, axis) => order?.[axis].map((at) => labels[at]) ?? labels,
  );
  return { key: polybiusKey(shortestOf(named), rows, columns), bits: pairs.bits + bits, ...(keyword && { keyword }) };
}

const alphabetBitsOf = ({ side }: Pairs): number => (side === 5 ? omittedBits('J') : SQUARE_PRICES.sixBySix);

/** A second cipher needs this many letters to show itself. */
const MIN_LETTERS_UNDER = 16;

/** The squares that have no keyword. */
export const plainPolybiusSolver: Solver = {
  name: 'polybius',
  ciphers: ['polybius'],
  method: 'exhaustive',
  reads: 'symbols',
  // The tap code is the same square but for J and K.
  isQuick: true,
  plan: ({ measures }) => (measures.of(pairsOf) ? once(1) : []),
  run({ measures }) {
    const pairs = measures.of(pairsOf) as Pairs;
    const { side, plain, cells, letters } = pairs;
    const alphabets: [string, number][] =
      side === 5
        ? [...'JQKZ'].map((letter) => [A_TO_Z.replace(letter, ''), omittedBits(letter)])
        : [
            [plain.cells, SQUARE_PRICES.sixBySix],
            [`0123456789${A_TO_Z}`, SQUARE_PRICES.sixBySix + 2],
            [`${A_TO_Z}1234567890`, SQUARE_PRICES.sixBySix + 2],
          ];
    const guesses = alphabets.flatMap(([alphabet, bits]) => [
      guessOf(pairs, { cells: alphabet, bits: SQUARE_PRICES.plain.polybius + bits }),
      guessOf(pairs, {
        cells: moved(alphabet, transposition(side)),
        bits: SQUARE_PRICES.plain.polybius + bits + SQUARE_PRICES.transposed,
      }),
    ]);
    if (letters < MIN_LETTERS_UNDER) return guesses;
    const next = { surprise: 1 };
    const used = new Set(cells);
    if (side === 5 || used.size > 26 || Math.max(...used) < 26) return [...guesses, { ...guesses[0], next }];
    // The other solvers read letters only, so the cells that are used get the letters.
    const order = least(upTo(36), (cell) => Number(!used.has(cell)), 36);
    const lettered = upTo(36)
      .map((cell) => plain.cells[order.indexOf(cell)])
      .join('');
    const bits = SQUARE_PRICES.sixBySix + arrangementBits(36, used.size) - arrangementBits(used.size, used.size);
    return [...guesses, { ...guessOf(pairs, { cells: lettered, bits }), next }];
  },
};

/** The orders in which a setter's own labels could stand. */
function labelOrders({ side, rows, columns, isOrdered }: Pairs): (readonly [Move, Move])[] {
  const orders = isOrdered ? [upTo(side)] : permutations(side);
  if (rows === columns || side === 6) return orders.map((order) => [order, order]);
  return orders.flatMap((ofRows) => orders.map((ofColumns) => [ofRows, ofColumns] as const));
}

/** Labels such as `MDCLX` hide even the plain square. */
function tryLabelOrders(problem: Problem, pairs: Pairs): Guess[] {
  const { plain } = pairs;
  const search = new SquareSearch({ wiring: POLYBIUS, ...pairs }, problem.language, 64, problem.hints.cribs);
  const inverse = (order: Move): Move => order.map((_, index) => order.indexOf(index));
  const bitsOf = ([rows, columns]: readonly [Move, Move]): number =>
    search.bitsOf([moved(plain.cells, reordering(inverse(rows), inverse(columns)))]);
  const bits = SQUARE_PRICES.plain.polybius + alphabetBitsOf(pairs);
  return least(labelOrders(pairs), bitsOf, 3).map((order) => guessOf(pairs, { cells: plain.cells, bits }, order));
}

function guessesOf(
  problem: Problem,
  pairs: Pairs,
  { plain, cells, masked, alphabetBits, orderBits }: FittedSquare,
  isBest: boolean,
): Guess[] {
  const guesses = [guessOf(pairs, { cells, bits: alphabetBits + orderBits })];
  const arranged = (order: readonly [Move, Move]): string => moved(masked, reordering(...order));
  const orders = isBest || pairs.isOrdered ? labelOrders(pairs) : [];
  for (const order of least(orders, (each) => disorderOf(arranged(each), plain), 4)) {
    const named = namedSquare(problem.language, arranged(order), plain, SQUARE_PRICES.plain.polybius);
    if (named) guesses.push(guessOf(pairs, { ...named, bits: alphabetBits + named.bits }, order));
  }
  return guesses;
}

/** Pairs that coincide less often are not the letters of a language. */
const UNEVEN = 0.052;
/** In bits: what it says for a square that a long text has so few labels. */
const MAX_EVIDENCE = 20;

/** Keyed squares. The settings are the seed of a search, or undefined for the dictionary. */
export const keyedPolybiusSolver: Solver<number | undefined> = {
  name: 'keyed polybius',
  ciphers: ['polybius'],
  method: 'heuristic',
  reads: 'symbols',
  plan(problem) {
    const pairs = problem.measures.of(pairsOf);
    if (pairs === undefined || pairs.letters < 10 || problem.language.script !== 'Latin') return [];
    const { letters, cells } = pairs;
    if (!problem.isThorough && letters < MIN_FITTED_LETTERS) return [];
    const evenness = Math.min(MAX_EVIDENCE, 8 * letters * Math.max(0, UNEVEN - coincidence(cells)));
    const surprise = evenness - Math.min(MAX_EVIDENCE, 6 + letters / 8);
    const attempts: Attempt<number | undefined>[] = [{ surprise, work: KEYWORD_WORK, settings: undefined }];
    if (letters < MIN_FITTED_LETTERS) return attempts;
    const seeds = upTo(Math.ceil(problem.hints.effort * (problem.isThorough && letters < 200 ? 3 : 1)));
    return [
      ...attempts,
      ...seeds.map((seed) => ({
        surprise: surprise + 8 * Math.log2(1 + seed),
        work: fittingWork(problem),
        settings: seed,
      })),
    ];
  },
  run(problem, seed) {
    const pairs = problem.measures.of(pairsOf) as Pairs;
    if (seed !== undefined)
      return fitSquare(problem, pairs.text, pairs.plain, seed).flatMap((fitted, rank) =>
        guessesOf(problem, pairs, fitted, rank === 0),
      );
    const keyed = bestKeywords(problem, { wiring: POLYBIUS, ...pairs }).map((named) =>
      guessOf(pairs, { ...named, bits: alphabetBitsOf(pairs) + named.bits }),
    );
    return pairs.isOrdered ? keyed : [...keyed, ...tryLabelOrders(problem, pairs)];
  },
};
