import { binary } from './generated/search.js';
import { instantiate } from './instantiate.js';
import { salted } from './salt.js';
import { Scratch } from './scratch.js';

// These mirror the constants of assembly/search.
export const MAX_SYMBOLS: number = 4096;
export const FREE: number = 255;
export const LANES: number = 16;
/** The kernel counts in eighths of a bit. */
export const COST_PER_BIT: number = 8;

const BUFFERS = [
  'TEXT',
  'WORD_COSTS',
  'WORD_STARTS',
  'SPACED',
  'JOINED',
  'SPELLING',
  'LETTER_SYMBOLS',
  'PRIORS',
  'SHIFT_COSTS',
  'LETTER_COSTS',
  'LINES',
  'VALUES',
  'FINDINGS',
] as const;
type BufferName = (typeof BUFFERS)[number];

/** The functions of assembly/search, which documents them. */
interface SearchFunctions {
  allocate(size: number): number;
  seed(value: number): void;
  tableOf(tables: number, order: number): number;
  loadGrams(tables: number, fromOrder: number, toOrder: number, section: number, length: number): number;
  loadWords(trie: number, nodeCount: number, costs: number, costCount: number): number;
  loadPairs(section: number, length: number): number;
  gramsCost(quadgrams: number, length: number): number;
  wordsCost(length: number, joinCost: number, unknownCost: number): number;
  fillLane(lanes: number, lane: number, tables: number): void;
  setMultiplier(size: number, multiplier: number): void;
  screen(lanes: number, length: number, size: number): void;
  screenLines(length: number, spacedLanes: number, joinedLanes: number, slack: number): number;
}

/** One instance of the search kernel: its functions, the addresses of its buffers, and views of its memory. */
export class SearchKernel {
  readonly run: SearchFunctions;
  readonly at: Readonly<Record<BufferName, number>>;
  private readonly memory: WebAssembly.Memory;
  private readonly working: Scratch = new Scratch(this);
  private readonly loading: Scratch = new Scratch(this);
  bytes!: Uint8Array;
  shorts!: Uint16Array;
  ints!: Int32Array;
  text!: Uint8Array;

  constructor() {
    const exports = instantiate<WebAssembly.Exports>(binary);
    const functions = exports as unknown as SearchFunctions;
    this.run = { ...functions, seed: (value) => functions.seed(salted(value)) };
    this.memory = exports.memory as WebAssembly.Memory;
    const addresses = BUFFERS.map((name) => [name, (exports[name] as WebAssembly.Global | undefined)?.value]);
    this.at = Object.fromEntries(addresses);
    this.refreshViews();
  }

  /** Growing the memory detaches its views, so this follows every call that allocates. */
  refreshViews(): void {
    const { buffer } = this.memory;
    this.bytes = new Uint8Array(buffer);
    this.shorts = new Uint16Array(buffer);
    this.ints = new Int32Array(buffer);
    this.text = this.bytes.subarray(this.at.TEXT, this.at.TEXT + MAX_SYMBOLS);
  }

  allocate(size: number): number {
    const address = this.run.allocate(size);
    this.refreshViews();
    return address;
  }

  /** The functions that a family has in assembly/search, typed by that family's own wrapper. */
  functions<Functions>(): Functions {
    return this.run as Functions;
  }

  /** Memory for a solver. It is the solver's until this is next called, so never across a `yield`. */
  scratch(): Scratch {
    return this.working.clear();
  }

  /** Memory for a pack's sections while they are expanded, which may happen while a solver holds its own. */
  loadingScratch(): Scratch {
    return this.loading.clear();
  }
}
