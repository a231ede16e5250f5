// The side of assembly/search/periodic/keyed.ts that lays a text out, and runs the searches for its keyword.
import type { Scratch } from '../../kernel/scratch.js';
import { FREE, type SearchKernel } from '../../kernel/search.js';
import { FIXED } from '../../model/speller.js';
import { beamKeys, openBeam } from '../../optimise/beam.js';
import type { Scorer } from '../../optimise/climb.js';
import type { Counted } from '../../stats/periods.js';
import type { Spelling } from './spelling.js';
import type { Tableau } from './tableaux.js';

interface Functions {
  spellKeyed(text: number, key: number): number;
  keyedCost(text: number, key: number, limit: number): number;
  keywordSearchBytes(length: number, period: number, values: number): number;
  searchKeyword(text: number, length: number, width: number, scratch: number): number;
  searchDictionary(text: number, letters: number, count: number, most: number, width: number, scratch: number): number;
}

const FIXED_SLOT = -1;
const SYMBOLS = 32;
const NO_LIMIT = 2 ** 30;
/** About the 40,000 commonest English words. */
export const RAREST_KEYWORD_COST: number = 184;

/** It lives in the kernel's scratch memory, so it lasts until that is next asked for. */
export class KeyedText implements Scorer {
  readonly wheel: readonly number[];
  /** Each cipher letter's cell on the wheel. */
  readonly cells: Int32Array;
  private readonly kernel: SearchKernel;
  private readonly run: Functions;
  private readonly scratch: Scratch;
  private readonly address: number;
  private readonly knownAddress: number;
  private readonly keyAddress: number;
  private workspace?: number;
  private beamWidth = 0;

  /** `counted` has the letters of `spelling`. */
  constructor(
    private readonly spelling: Spelling,
    private readonly tableau: Tableau,
    counted: Counted,
    private readonly period: number,
  ) {
    const { language, style, values } = spelling;
    const { wheel, cells: letterCells } = tableau.lay(counted, period);
    const tables = language.gramTables(style);
    this.kernel = language.kernel;
    this.run = this.kernel.functions<Functions>();
    this.scratch = this.kernel.scratch();
    this.wheel = wheel;
    this.cells = letterCells;
    const [slots, cells] = [this.scratch.reserve(4 * values.length), this.scratch.reserve(4 * values.length)];
    // The fixed symbols follow the wheel, each in a cell of its own.
    const [symbols, accents] = [
      this.scratch.reserve(wheel.length + SYMBOLS),
      this.scratch.reserve(wheel.length + SYMBOLS),
    ];
    this.knownAddress = this.scratch.reserve(period);
    this.keyAddress = this.scratch.reserve(period);
    const fields = [values.length, period, tableau.values, slots, cells, symbols, accents, this.knownAddress, tables];
    this.address = this.scratch.reserve(4 * (fields.length + 1));

    const { bytes, ints } = this.kernel;
    ints.set([...fields, this.kernel.run.tableOf(tables, 4)], this.address / 4);
    for (let cell = 0; cell < wheel.length; cell++) {
      bytes[symbols + cell] = spelling.symbols[wheel[cell]];
      bytes[accents + cell] = spelling.accents[wheel[cell]];
    }
    for (let symbol = 0; symbol < SYMBOLS; symbol++) bytes[symbols + wheel.length + symbol] = symbol;
    for (let i = 0, letter = 0; i < values.length; i++) {
      const isFixed = values[i] >= FIXED;
      ints[(slots >> 2) + i] = isFixed ? FIXED_SLOT : counted.positions[letter] % period;
      ints[(cells >> 2) + i] = isFixed ? wheel.length + values[i] - FIXED : this.cells[letter++];
    }
    bytes.fill(FREE, this.knownAddress, this.knownAddress + period);
  }

  /** Each slot keeps its value here in all further searches, unless that is FREE. */
  setKnown(known: ArrayLike<number>): void {
    this.kernel.bytes.set(known, this.knownAddress);
  }

  private widen(width: number): number {
    if (width > this.beamWidth) openBeam(this.kernel, this.scratch, width, this.period);
    this.beamWidth = Math.max(this.beamWidth, width);
    return Math.ceil(width);
  }

  /** The `most` best keys of a beam over the first `length` symbols, cheapest first. */
  beamSearch(length: number, width: number, most: number): Uint8Array[] {
    const { run, period } = this;
    this.workspace ??= this.scratch.reserve(
      run.keywordSearchBytes(this.spelling.values.length, period, this.tableau.values),
    );
    const count = run.searchKeyword(this.address, length, this.widen(width), this.workspace);
    return beamKeys(this.kernel, Math.min(count, Math.ceil(most)), period);
  }

  /** The keys of the `most` best words of the dictionary, cheapest first. */
  dictionarySearch(most: number): Uint8Array[] {
    const { symbols, accents } = this.spelling;
    const { letterValues = [] } = this.tableau;
    const triples = letterValues.map((value, i) => [symbols[i], accents[i], value]).sort(([a], [b]) => a - b);
    const letters = this.scratch.copy(Uint8Array.from(triples.flat()));
    const width = this.widen(most);
    const count = this.run.searchDictionary(
      this.address,
      letters,
      letterValues.length,
      RAREST_KEYWORD_COST,
      width,
      this.keyAddress,
    );
    return beamKeys(this.kernel, count, this.period);
  }

  gramsCost(key: Uint8Array): number {
    this.kernel.bytes.set(key, this.keyAddress);
    return this.run.keyedCost(this.address, this.keyAddress, NO_LIMIT);
  }

  wordsCost(key: Uint8Array): number {
    const { language, values, style } = this.spelling;
    this.kernel.bytes.set(key, this.keyAddress);
    return this.run.spellKeyed(this.address, this.keyAddress) + language.wordsCost(values.length, style);
  }
}
