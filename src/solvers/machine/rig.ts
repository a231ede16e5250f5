// One ciphertext and one scrambler in the kernel: the typed wrapper of assembly/search/machine, which documents its functions.
import { tablesOf } from '../../ciphers/machine/machine.js';
import { LETTERS, placesOf, REFLECTORS } from '../../ciphers/machine/parts.js';
import { COST_PER_BIT, SearchKernel } from '../../kernel/search.js';
import { upTo } from '../../numbers.js';
import { type Cribbed, type Menu, UNKNOWN } from './menu.js';
import { type Allowed, maskOf, notchesOf, type Scrambler } from './settings.js';
import type { SignalModel } from './signal-model.js';

interface MachineFunctions {
  wireScrambler(enigma: number, wirings: number): void;
  sieveSettings(enigma: number, allowed: number, right: number, prior: number, bonus: number, found: number): number;
  runBombe(
    enigma: number,
    allowed: number,
    middleWindow: number,
    rightWindow: number,
    menu: number,
    links: number,
    savings: number,
    found: number,
  ): number;
  followMenu(enigma: number, stop: number, menu: number, links: number): void;
  settingCost(enigma: number, setting: number, length: number): number;
  climbPlugs(enigma: number, setting: number, prior: number, plugScore: number): number;
  annealPlugs(enigma: number, setting: number, steps: number, hot: number, cold: number): number;
}

/** What is known of the plugs: each letter's partner, and a bit for each letter whose partner is sure. */
export interface Plugboard {
  board: Uint8Array;
  settled: number;
}

export interface Message {
  text: Uint8Array;
  cribbed: Cribbed;
  model: SignalModel;
}

/** Settings are searched on so many letters. The rest only tell when the left wheel steps. */
export const SEARCHED_LETTERS: number = 500;

/** In bits: what the climbs take a plug to cost, and a letter that goes against a crib. */
export const PLUG_BITS: number = 4;
export const CRIB_BITS: number = 6;
/** So many letters of typical text are counted with each setting's own. Both were tuned on training text. */
export const PRIOR_LETTERS = { sieve: 50, climb: 120 } as const;
/** In sums of squares, for each letter of the text: the bonus where the left wheel stands still, and what a plug must gain. */
export const MARGINS = { still: 0.5, plug: 0.2 } as const;

// These mirror assembly/search/machine.
const ROW = 32;
const SETTLED_FIELD = 7;
const WORK_BYTES = 2 * SEARCHED_LETTERS + 16 + LETTERS ** 2 * 49 * ROW;

/** Its tables take too long to fill in at every pause, so it has a kernel to itself, which remembers whose they are. */
let shared: { kernel: SearchKernel; user?: Rig } | undefined;

function wiringsOf({ reflector, wheels, fourthOffset }: Scrambler): Uint8Array {
  const bare = placesOf(REFLECTORS[reflector]);
  const fourth = tablesOf(wheels[0]);
  const rows = [
    fourthOffset === undefined ? bare : fourth.forth[fourthOffset].map((to) => fourth.back[fourthOffset][bare[to]]),
    ...wheels
      .slice(-3)
      .map(tablesOf)
      .flatMap(({ forth, back }) => forth.flatMap((row, offset) => [row, back[offset]])),
  ];
  const wirings = new Uint8Array(rows.length * ROW);
  for (const [at, row] of rows.entries()) wirings.set(row, at * ROW);
  return wirings;
}

export class Rig {
  /** The letters that are searched. */
  readonly length: number;
  private readonly kernel: SearchKernel;
  private readonly run: MachineFunctions;
  private at!: Record<'enigma' | 'board' | 'allowed' | 'prior' | 'climbPrior' | 'savings' | 'menu' | 'found', number>;

  constructor(
    readonly message: Message,
    readonly scrambler: Scrambler,
  ) {
    shared ??= { kernel: new SearchKernel() };
    this.kernel = shared.kernel;
    this.run = this.kernel.functions<MachineFunctions>();
    this.length = Math.min(message.text.length, SEARCHED_LETTERS);
  }

  private load(): void {
    const { text, cribbed, model } = this.message;
    const scratch = this.kernel.scratch();
    const board = scratch.reserve(ROW);
    const fields = [
      scratch.reserve(LETTERS ** 3 * ROW),
      ...this.scrambler.wheels.slice(-2).map((wheel) => maskOf(notchesOf(wheel))),
      scratch.copy(text),
      this.length,
      scratch.reserve(4 * text.length),
      board,
      0,
      scratch.copy(model.trigrams),
      PLUG_BITS * COST_PER_BIT,
      scratch.copy(cribbed),
      cribbed.some((letter) => letter !== UNKNOWN) ? CRIB_BITS * COST_PER_BIT : 0,
      scratch.reserve(WORK_BYTES),
    ];
    this.at = {
      enigma: scratch.copy(Int32Array.from(fields)),
      board,
      allowed: scratch.reserve(4 * 3 * LETTERS),
      prior: scratch.reserve(ROW),
      climbPrior: scratch.copy(Uint8Array.from(model.shares, (share) => Math.round(PRIOR_LETTERS.climb * share))),
      savings: scratch.copy(savingsOf(model)),
      menu: scratch.reserve(4 * text.length),
      found: scratch.reserve(8 * LETTERS ** 3),
    };
    this.run.wireScrambler(this.at.enigma, scratch.copy(wiringsOf(this.scrambler)));
  }

  /** Returns the address of the machine. */
  private plugIn({ board, settled }: Plugboard): number {
    if (shared && shared.user !== this) {
      shared.user = this;
      this.load();
    }
    this.kernel.bytes.set(board, this.at.board);
    this.kernel.ints[this.at.enigma / 4 + SETTLED_FIELD] = settled;
    return this.at.enigma;
  }

  private writeMenu({ links }: Menu): void {
    this.kernel.ints.set(
      links.map(({ from, to, place }) => from | (to << 8) | (place << 16)),
      this.at.menu / 4,
    );
  }

  private found(count: number): Int32Array {
    return this.kernel.ints.slice(this.at.found / 4, this.at.found / 4 + 2 * count);
  }

  /** The board that the last climb has left. */
  get board(): Uint8Array {
    return this.kernel.bytes.slice(this.at.board, this.at.board + LETTERS);
  }

  /** Settings, each followed by its score. */
  sieve(plugs: Plugboard, allowed: Allowed, rightWindow: number): Int32Array {
    const enigma = this.plugIn(plugs);
    const { at, kernel } = this;
    const { shares } = this.message.model;
    kernel.ints.set(allowed.flat(), at.allowed / 4);
    kernel.bytes.set(
      upTo(LETTERS).map((letter) => Math.round(PRIOR_LETTERS.sieve * shares[plugs.board[letter]])),
      at.prior,
    );
    const bonus = Math.round(MARGINS.still * this.length);
    return this.found(this.run.sieveSettings(enigma, at.allowed, rightWindow, at.prior, bonus, at.found));
  }

  /** Stops, each followed by its score. */
  bombe(plugs: Plugboard, allowed: Allowed, middleWindow: number, rightWindow: number, menu: Menu): Int32Array {
    const enigma = this.plugIn(plugs);
    const { at, run } = this;
    this.kernel.ints.set(allowed.flat(), at.allowed / 4);
    this.writeMenu(menu);
    const links = menu.links.length;
    return this.found(
      run.runBombe(enigma, at.allowed, middleWindow, rightWindow, at.menu, links, at.savings, at.found),
    );
  }

  /** The plugs that follow from a stop. */
  follow(plugs: Plugboard, stop: number, menu: Menu): Plugboard {
    const enigma = this.plugIn(plugs);
    this.writeMenu(menu);
    this.run.followMenu(enigma, stop, this.at.menu, menu.links.length);
    return { board: this.board, settled: this.kernel.ints[enigma / 4 + SETTLED_FIELD] };
  }

  /** This and the next two give bits. */
  bitsOf(board: Uint8Array, setting: number, length: number = this.length): number {
    return this.run.settingCost(this.plugIn({ board, settled: 0 }), setting, length) / COST_PER_BIT;
  }

  climb(plugs: Plugboard, setting: number): number {
    const enigma = this.plugIn(plugs);
    return (
      this.run.climbPlugs(enigma, setting, this.at.climbPrior, Math.round(MARGINS.plug * this.length)) / COST_PER_BIT
    );
  }

  /** It cools from `hot` bits to none. */
  anneal(plugs: Plugboard, setting: number, steps: number, hot: number, seed: number): number {
    const enigma = this.plugIn(plugs);
    this.kernel.run.seed(seed);
    return this.run.annealPlugs(enigma, setting, steps, hot * COST_PER_BIT, 0) / COST_PER_BIT;
  }
}

/** What each letter saves over a random one, in the kernel's units. None loses more than two bits, since names have any. */
export function savingsOf({ shares }: SignalModel): Int8Array {
  return Int8Array.from(shares, (share) => Math.round(COST_PER_BIT * Math.max(-2, Math.log2(LETTERS * share))));
}
