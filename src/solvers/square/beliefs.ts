// One ciphertext of several keyed squares, laid out for assembly/search/square/beliefs.ts, which has the method.

import { COST_PER_BIT } from '../../kernel/search.js';
import type { Route } from '../../keys/routes.js';
import type { Grid } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { JOINED } from '../../model/style.js';
import { upTo } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import type { Crib } from '../crib.js';
import { type KeyedAlphabets, keyedAlphabets, ROW_LENGTH, SAMPLES_SIZE, TABLE_SIZE } from './keyed-alphabets.js';
import { lineOf } from './moves.js';
import { originsOf, type Phrase, SquareSearch, type SquareText } from './square-search.js';
import { UNKEYED } from './wiring.js';

interface BeliefFunctions {
  startBeliefs(beliefs: number, noise: number): void;
  weighBeliefs(beliefs: number): number;
  firstEvidence(beliefs: number): number;
  reviseBeliefs(beliefs: number): void;
}

const ROW_SIZE = 4 * ROW_LENGTH;
const BELIEF_SIZE = 7 * TABLE_SIZE;
const SOURCES = 5 * ROW_SIZE;
const LETTER_SIZE = SOURCES + 16;
/** Found by trials on 150 and 185 letters. */
const SHARES = { inertia: 0.25, caution: 0.06, trust: 0.7 };
/** A cube's sign is hardly ever in a plaintext. */
const SIGN_CHANCE = 1e-4;

/** A row with the chance of each letter of a square, and then a row for each letter with the chances of the next. */
export function gramChances(language: Language, plain: Grid): Float32Array {
  const { kernel, speller } = language;
  const [singles, pairs] = [1, 2].map((order) => kernel.run.tableOf(language.gramTables(JOINED), order));
  const symbols = Array.from(plain.cells, (letter) => speller.symbolOf(letter));
  const rows = [singles, ...symbols.map((symbol, cell) => (cell < 26 ? pairs + 32 * symbol : singles))];
  const chances = new Float32Array(ROW_LENGTH * (1 + ROW_LENGTH));
  for (const [row, costs] of rows.entries())
    for (const [cell, symbol] of symbols.entries())
      chances[ROW_LENGTH * row + cell] = cell < 26 ? 2 ** (-kernel.bytes[costs + symbol] / COST_PER_BIT) : SIGN_CHANCE;
  return chances;
}

export class Beliefs {
  /** The same text, for judging whole keys. */
  readonly search: SquareSearch;
  private readonly run: BeliefFunctions;
  private readonly alphabets: KeyedAlphabets;
  private readonly address: number;
  private readonly routesAt: number;
  private readonly samples: number;
  private routes: readonly Route[] = [];

  /** For a cipher that only moves coordinates, in squares of up to 27 cells. Takes over the kernel's scratch memory. */
  constructor(
    text: SquareText,
    private readonly language: Language,
    letters: number,
    cribs: readonly Crib[] = [],
  ) {
    const { wiring, plain, cells } = text;
    const { count } = wiring;
    const alphabets = keyedAlphabets(language, plain.cells);
    const grams = gramChances(language, plain);
    const before = upTo(ROW_LENGTH ** 2).map(
      (at) => grams[ROW_LENGTH * (1 + (at % ROW_LENGTH)) + Math.floor(at / ROW_LENGTH)],
    );
    this.search = new SquareSearch(text, language, letters, cribs);
    this.run = language.kernel.functions<BeliefFunctions>();
    const { scratch, length } = this.search;
    const rows = new Uint8Array((length + 1) * LETTER_SIZE);
    for (const [at, { square, coordinates }] of originsOf(text, length).entries()) {
      const sources = coordinates.flatMap(({ square, index, axis }) => [square, cells[index], axis]);
      rows.set([square === UNKEYED ? count : square, ...sources], at * LETTER_SIZE + SOURCES);
    }
    this.alphabets = alphabets;
    this.routesAt = scratch.reserve(4 * count);
    this.samples = scratch.reserve(count * SAMPLES_SIZE);
    const fields = Int32Array.from([
      plain.cells.length,
      plain.side,
      plain.dimensions,
      count,
      scratch.reserve((count + 1) * BELIEF_SIZE),
      length,
      scratch.copy(rows),
      scratch.copy(Uint8Array.from(upTo(32 * plain.dimensions), (at) => lineOf(plain, at >> 5, at & 31))),
      scratch.copy(Float32Array.from([...grams, ...before])),
      alphabets.address,
      scratch.copy(alphabets.usual),
      this.routesAt,
      this.samples,
      scratch.reserve(5 * ROW_SIZE),
      ...new Int32Array(Float32Array.of(SHARES.inertia, SHARES.caution, SHARES.trust, 0).buffer),
    ]);
    this.address = scratch.copy(fields);
  }

  /** Starts from what any keyword would make along these routes. With `noise`, in bits, no two starts are alike. Gives the evidence, in bits. */
  start(routes: readonly Route[], noise: number = 0): number {
    const addresses = routes.map((route) => this.search.addressOf(route));
    this.language.kernel.ints.set(addresses, this.routesAt / 4);
    this.routes = routes;
    this.run.startBeliefs(this.address, noise);
    return this.run.weighBeliefs(this.address);
  }

  /**
   * One round, with so many of the commonest words. Gives the evidence for the new beliefs: that of the first letters of the pairs,
   * and that of the second.
   */
  revise(words: number = Number.POSITIVE_INFINITY): number[] {
    this.alphabets.limitTo(words);
    this.run.reviseBeliefs(this.address);
    const [both, first] = [this.run.weighBeliefs(this.address), this.run.firstEvidence(this.address)];
    return [first, both - first];
  }

  /** The best key on a walk among the keywords that the last round favoured. */
  bestKey(walk: Cooling): { phrases: Phrase[]; bits: number } {
    const { search, samples, routes } = this;
    const likeliest = search.read(samples + 16, routes.length, SAMPLES_SIZE);
    return search.annealPhrases(
      likeliest.map((alphabet, square) => ({ alphabet, route: routes[square] })),
      walk,
      0,
      samples,
    );
  }
}
