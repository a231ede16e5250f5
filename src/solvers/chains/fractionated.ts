// A square with a transposition. ADFGX and its like transpose the labels, which parts the two halves of each letter. Where
// the transposition came first, the pairs stay whole.

import { block } from '../../ciphers/transposition/block.js';
import { columnar } from '../../ciphers/transposition/columnar.js';
import type { Step } from '../../ciphers/types.js';
import { PLAIN_CELLS, type Side } from '../../keys/square.js';
import { range, rotationsOf } from '../../numbers.js';
import { TRANSPOSITION_PRICES as PRICES } from '../../prices/transposition.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence } from '../../stats/repeats.js';
import { lengthsLeft } from '../known/length.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { type Candidate, guessesOf, SCORED_LENGTH } from '../transposition/contest.js';
import { type Movable, movableOf } from '../transposition/movable.js';
import { allowsTransposition } from '../transposition/planning.js';
import { keywordWithDigits } from './digits-after-letters.js';
import {
  findLetters,
  isFirstLanguage,
  isFluent,
  type Lettering,
  MAX_LENGTH,
  promising,
  savingInPlace,
  thenMoved,
  type Unshuffling,
  unshuffled,
} from './repeats.js';
import { type Band, letteringOf, mixedAlphabet, searchBand } from './substituted.js';

interface Settings extends Band {
  arePairsWhole: boolean;
}

const MIN_LABELS = 120;
const NAMED_LABELS = { adfgx: 'ADFGX', adfgvx: 'ADFGVX' } as const;

/** The five or six labels of a square, or the ten of one whose rows and columns have their own; else none. */
function labelsOf({ symbols }: Measures): string {
  if (symbols.size > 20) return '';
  const labels = [...new Set([...symbols.keys()].join('').toUpperCase())].sort().join('');
  const named = Object.values(NAMED_LABELS).find((all) => [...labels].every((label) => all.includes(label)));
  if (labels.length < 5 || !/^[A-Z\d]+$/.test(labels)) return '';
  return named ?? (labels.length <= 6 || (labels.length === 10 && /^[A-Z]+$/.test(labels)) ? labels : '');
}

/** A text of pairs of labels, as the cells of a square. */
interface Cells {
  cells: Uint8Array;
  side: Side;
  rows: string;
  columns: string;
}

function cellsOf(halves: Uint8Array, labels: string): Cells | undefined {
  const length = halves.length >> 1;
  const [rows, columns] = [0, 1].map((half) => {
    if (labels.length <= 6) return labels;
    const used = new Set(range(0, length - 1).map((at) => halves[2 * at + half]));
    return [...labels].filter((_, label) => used.has(label)).join('');
  });
  const side = rows.length;
  if ((side !== 5 && side !== 6) || columns.length !== side) return undefined;
  const cells = new Uint8Array(length).map(
    (_, at) => side * rows.indexOf(labels[halves[2 * at]]) + columns.indexOf(labels[halves[2 * at + 1]]),
  );
  return { cells, side, rows, columns };
}

function squareKey({ cells, side }: Cells, lettering: Lettering): ReturnType<typeof mixedAlphabet> {
  const plain = PLAIN_CELLS[side];
  const written = Array.from(lettering.key, (letter, cell) => (cells.includes(cell) ? plain[letter] : '?'));
  if (written.every((letter, cell) => letter === '?' || letter === plain[cell]))
    return { key: plain, bits: PRICES.plainSquare };
  const mixed = mixedAlphabet(written.join(''), plain, lettering);
  const usual = side === 6 ? keywordWithDigits(lettering.language, written.join('')) : undefined;
  if (usual === undefined || usual.bits >= mixed.bits) return mixed;
  return { key: usual.key, bits: usual.bits, keyword: usual.isWord ? usual.keyword : undefined };
}

function polybiusStep(square: string, { rows, columns }: Cells): Step {
  const labels = rows === columns ? rows : `${rows}/${columns}`;
  return { cipher: 'polybius', key: '123456'.startsWith(labels) ? square : `${square},${labels}` };
}

/** ADFGX where the labels and the transposition are its own, and else a transposition over a Polybius square. */
function stepsFor(
  problem: Problem,
  { grid, ranks }: Unshuffling,
  cells: Cells,
  square: string,
): NonNullable<Candidate['chain']>['steps'] {
  const cipher = cells.side === 5 ? 'adfgx' : 'adfgvx';
  const settings = grid.keyWith(ranks);
  if (
    cells.rows === NAMED_LABELS[cipher] &&
    problem.allows(cipher) &&
    (grid.cipher === columnar || grid.cipher === block)
  )
    return { cipher, key: `${square}/${settings}${grid.cipher === block ? ',block' : ''}` };
  const key = /\S\s+\S/.test(problem.head) ? `${settings},nospaces` : settings;
  return { cipher: grid.cipher.name, key, further: [polybiusStep(square, cells)] };
}

class Fractionated {
  private readonly labels: string;
  private readonly movable: Movable;
  private readonly halves: Uint8Array;

  constructor(private readonly problem: Problem) {
    this.labels = problem.measures.of(labelsOf);
    this.movable = movableOf(problem, { moving: 'nospaces', breaks: 'none', bits: 0 });
    this.halves = this.movable.numbered((label) => Math.max(0, this.labels.indexOf(label.toUpperCase())));
  }

  private candidateOf(order: Unshuffling, lettering: Lettering): Candidate[] {
    const cells = cellsOf(unshuffled(this.halves, order), this.labels);
    if (cells === undefined) return [];
    const { grid, ranks } = order;
    const letters = Array.from(cells.cells, (cell) => PLAIN_CELLS[cells.side][lettering.key[cell]]).join('');
    const rate =
      this.problem.judge.roughBits(letters.slice(0, SCORED_LENGTH)) / Math.min(letters.length, SCORED_LENGTH);
    if (rate > 5) return [];
    const { key, bits, keyword } = squareKey(cells, lettering);
    const chain = { steps: stepsFor(this.problem, order, cells, key), keyword, letters };
    return [
      {
        cipher: grid.cipher,
        settings: grid.keyWith(ranks),
        movable: this.movable,
        bits: grid.bits + bits,
        rate,
        chain,
      },
    ];
  }

  /** With an even width, swapping each pair of columns and mirroring the square changes nothing but the keyword. */
  private mirrored(order: Unshuffling, lettering: Lettering): Candidate[] {
    const side = Math.sqrt(lettering.key.length);
    if (order.ranks.length % 2 === 1 || this.labels.length > 6) return [];
    const ranks = order.ranks.map((_, column) => order.ranks[column ^ 1]);
    const key = lettering.key.map((_, cell) => lettering.key[side * (cell % side) + Math.floor(cell / side)]);
    return this.candidateOf({ ...order, ranks }, { ...lettering, key });
  }

  *searchHalves(band: Band): Generator<Guess[], undefined> {
    const { problem, halves, labels } = this;
    const text = { symbols: halves, size: labels.length, isPaired: true };
    const found = yield* searchBand(
      { ...problem, allows: (cipher) => cipher === 'block' || cipher === 'columnar' || problem.allows(cipher) },
      text,
      band,
    );
    const inPlace = savingInPlace(problem, text);
    const best = promising(found, 3).filter(({ saving }) => saving > inPlace);
    for (const order of best) {
      const cells = cellsOf(unshuffled(halves, order), labels);
      // The runners-up are tried in one language only.
      const saving = order === best[0] ? order.saving : 0;
      const lettering =
        cells && (yield* findLetters(problem, cells.cells, PLAIN_CELLS[cells.side].toLowerCase(), saving));
      if (lettering === undefined) continue;
      const orders = [order.ranks, ...rotationsOf(order.ranks)].map((ranks) => ({ ...order, ranks }));
      const candidates = [
        ...orders.flatMap((each) => this.candidateOf(each, lettering)),
        ...this.mirrored(order, lettering),
      ];
      yield guessesOf(problem, candidates, lettering.language);
      if (isFluent(lettering)) return;
    }
  }

  /** The square is the guess, and what it leaves is a plain transposition. */
  *searchPairs(band: Band): Generator<Guess[], undefined> {
    const { problem } = this;
    const cells = cellsOf(this.halves, this.labels);
    if (cells === undefined) return;
    const text = { symbols: cells.cells, size: cells.side ** 2 };
    if (coincidence(text.symbols) < 0.055) return;
    const lettering = yield* letteringOf(problem, text, PLAIN_CELLS[cells.side].toLowerCase(), band);
    if (lettering === undefined) return;
    const { key, ...rest } = squareKey(cells, lettering);
    const { cipher, key: labelled = null } = polybiusStep(key, cells);
    yield [{ ...rest, cipher, key: labelled, next: thenMoved(isFluent(lettering)) }];
  }
}

const BANDS: [widths: number[], work: number, rounds: number][] = [
  [range(2, 9), 100, 4],
  [range(10, 11), 130, 3],
  [[12], 110, 2],
];

function plan(problem: Problem): Attempt<Settings>[] {
  const { whole, measures, clear, hints } = problem;
  if (!isFirstLanguage(problem) || whole.length < MIN_LABELS || whole.length > MAX_LENGTH || clear !== undefined)
    return [];
  const labels = measures.of(labelsOf);
  if (labels === '') return [];
  const surprise = labels.startsWith('ADFG') ? -9 : -4;
  const scale = Math.min(1, whole.length / 1000);
  const halves = BANDS.flatMap(([widths, work, rounds], band) =>
    range(0, Math.ceil(rounds * hints.effort) - 1).map((round) => ({
      surprise: surprise + 2 * band + 2 * Math.log2(1 + round),
      work: 10 + work * scale,
      settings: { widths, round, arePairsWhole: false },
    })),
  );
  const pairs = [range(2, 9), range(10, 12)].map((widths, band) => ({
    surprise: surprise + 3 * band,
    work: 10 + 40 * (band + 1) * scale,
    settings: { widths, round: 0, arePairsWhole: true },
  }));
  return [...halves, ...(problem.allows('polybius') && allowsTransposition(problem) ? pairs : [])].flatMap(
    (attempt) => {
      const widths = lengthsLeft(problem, attempt.settings.widths);
      return widths.length === 0 ? [] : { ...attempt, settings: { ...attempt.settings, widths } };
    },
  );
}

export const fractionatedSolver: Solver<Settings> = {
  name: 'adfgx',
  ciphers: ['adfgx', 'adfgvx', 'polybius'],
  method: 'heuristic',
  reads: 'symbols',
  plan,
  run(problem, settings) {
    const search = new Fractionated(problem);
    return settings.arePairsWhole ? search.searchPairs(settings) : search.searchHalves(settings);
  },
};
