import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import type { Problem } from '../solver.js';

import { type Movable, movableOf } from './movable.js';
import type { Movement } from './movements.js';

/** A mark or space after another costs this much, as in assembly/search/transposition/reading.ts. */
const SECOND_BREAK_COST = 28;
const GRAM_MASK = 0xfffff;

export class Spelling {
  readonly symbols: Uint8Array;
  /** The address of the n-gram tables in the language's kernel. */
  readonly tables: number;
  readonly quadgrams: number;

  constructor(
    readonly movable: Movable,
    readonly language: Language,
    symbols?: Uint8Array,
  ) {
    const isSpace = (character: string): boolean => movable.movement.breaks === 'x' && /x/i.test(character);
    this.symbols =
      symbols ?? movable.numbered((character) => (isSpace(character) ? 0 : language.speller.symbolOf(character)));
    this.tables = language.gramTables(movable.style);
    this.quadgrams = language.kernel.run.tableOf(this.tables, 4);
  }

  /** The same places with other symbols in them: what another cipher leaves when it is undone. */
  withSymbols(symbols: Uint8Array): Spelling {
    return new Spelling(this.movable, this.language, symbols);
  }

  /**
   * The mean bits, by quadgrams, of the symbols at these places of a plaintext. `sourceOf` is called for each in turn, with
   * its index. Infinity as soon as the first of them show that it cannot come down to `limit`.
   */
  rate(
    places: ArrayLike<number>,
    sourceOf: (index: number) => number,
    limit: number = Number.POSITIVE_INFINITY,
  ): number {
    const { bytes } = this.language.kernel;
    const { symbols, quadgrams, movable } = this;
    const hasBreaks = movable.movement.breaks === 'kept';
    let [cost, gram] = [0, 0];
    for (let i = 0; i < places.length; i++) {
      if (hasBreaks && movable.breaksBefore(places[i])) {
        gram = (gram << 5) & GRAM_MASK;
        cost += bytes[quadgrams + gram];
      }
      const symbol = symbols[sourceOf(i)];
      if ((symbol | (gram & 31)) === 0) {
        cost += SECOND_BREAK_COST;
        continue;
      }
      gram = ((gram << 5) | symbol) & GRAM_MASK;
      cost += bytes[quadgrams + gram];
      if (i % 16 === 15 && cost > COST_PER_BIT * (limit * i + 4 * Math.sqrt(i) + 10)) return Number.POSITIVE_INFINITY;
    }
    return cost / COST_PER_BIT / places.length;
  }
}

export function spellingOf(problem: Problem, movement: Movement, language: Language = problem.language): Spelling {
  const name = `${JSON.stringify(movement)} ${problem.judge.languages.indexOf(language)}`;
  return problem.measures.named(name, () => new Spelling(movableOf(problem, movement), language));
}
