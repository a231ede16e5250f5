import { COST_PER_BIT, FIXED_SLOT, LANES, SearchKernel } from '../kernel/search.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Language } from './language.js';
import { Speller } from './speller.js';
import type { Style } from './style.js';

/** A key of the form plain = multiplier × (cipher − shift), and its cost by trigrams in its best language. */
export interface Screened {
  multiplier: number;
  shift: number;
  bits: number;
  language: Language;
}

const LEFT_OUT = 0xffff;
const MAX_SPELLERS = 16;

/** Whether the kernel can work on an alphabet's letters. Any other needs its keys decoded one by one. */
export function fitsKernel(alphabet: Alphabet): boolean {
  return alphabet.size <= FIXED_SLOT && /^[^\P{L}\u{10000}-\u{10ffff}]+$/u.test(alphabet.letters);
}

/** The small tier: trigrams of up to 16 languages with the same symbols, scored side by side. */
export class Screen {
  private readonly priors: Uint16Array = new Uint16Array(LANES).fill(LEFT_OUT);
  private readonly lanes: Map<boolean, number> = new Map();
  private readonly spellers: Map<Alphabet, Speller> = new Map();
  private startedKernel?: SearchKernel;
  /** What the kernel is set up for, so that a run of like texts sets it up once. */
  private readyFor?: Alphabet;

  constructor(
    readonly languages: readonly Language[],
    priorBits: readonly number[],
  ) {
    this.priors.set(priorBits.map((bits) => Math.round(bits * COST_PER_BIT)));
  }

  private get kernel(): SearchKernel {
    this.startedKernel ??= new SearchKernel();
    return this.startedKernel;
  }

  spellerFor(alphabet: Alphabet): Speller {
    let speller = this.spellers.get(alphabet);
    if (speller === undefined) {
      if (this.spellers.size === MAX_SPELLERS) this.spellers.clear();
      speller = new Speller(this.languages[0].header.symbols, (code) => alphabet.indexOf(code));
      this.spellers.set(alphabet, speller);
    }
    return speller;
  }

  private lanesFor({ isJoined }: Style): number {
    let lanes = this.lanes.get(isJoined);
    if (lanes === undefined) {
      const { kernel } = this;
      lanes = kernel.allocate(LANES << 15);
      for (const [lane, language] of this.languages.entries()) {
        kernel.run.fillLane(lanes, lane, language.loadTrigrams(kernel, isJoined));
      }
      this.lanes.set(isJoined, lanes);
    }
    return lanes;
  }

  private prepare(alphabet: Alphabet | undefined, only?: readonly Language[]): void {
    const { bytes, shorts, at, run } = this.kernel;
    const priors = this.priors.map((prior, lane) =>
      (only?.includes(this.languages[lane]) ?? true) ? prior : LEFT_OUT,
    );
    shorts.set(priors, at.PRIORS / 2);
    const { speller } = this.languages[0];
    bytes.set(
      Array.from(alphabet?.letters ?? '', (letter) => speller.symbolOf(letter)),
      at.LETTER_SYMBOLS,
    );
    run.setMultiplier(alphabet?.size ?? 1, 1);
    this.readyFor = only === undefined ? alphabet : undefined;
  }

  private laneBits(shift: number, lane: number): number {
    const { shorts, at } = this.kernel;
    return shorts[at.SHIFT_COSTS / 2 + shift * LANES + lane] / COST_PER_BIT;
  }

  private bestLane(shift: number): number {
    let best = 0;
    for (let lane = 1; lane < this.languages.length; lane++) {
      if (this.laneBits(shift, lane) < this.laneBits(shift, best)) best = lane;
    }
    return best;
  }

  /** The cost of a text in each language, the cost of naming the language included. */
  rate(text: string, style: Style): number[] {
    const lanes = this.lanesFor(style);
    if (this.readyFor === undefined) this.prepare(undefined);
    const { run, text: symbols } = this.kernel;
    run.screen(lanes, this.languages[0].speller.forGrams(text, style, symbols), 1, 0);
    return this.languages.map((_, lane) => this.laneBits(0, lane) + style.bits);
  }

  /** Every shift under each multiplier, in the language, out of `only`, that suits it best. */
  tryKeys(
    text: string,
    style: Style,
    alphabet: Alphabet,
    multipliers: number[],
    only?: readonly Language[],
  ): Screened[] {
    const lanes = this.lanesFor(style);
    this.prepare(alphabet, only);
    const { run, text: symbols } = this.kernel;
    const length = this.spellerFor(alphabet).forGrams(text, style, symbols);
    const keys: Screened[] = [];
    for (const multiplier of multipliers) {
      run.setMultiplier(alphabet.size, multiplier);
      run.screen(lanes, length, alphabet.size, 0);
      for (let shift = 0; shift < alphabet.size; shift++) {
        const lane = this.bestLane(shift);
        keys.push({ multiplier, shift, bits: this.laneBits(shift, lane) + style.bits, language: this.languages[lane] });
      }
    }
    if (multipliers.at(-1) !== 1) this.readyFor = undefined;
    return keys;
  }

  /** The one shift that leaves all others `slackBits` behind, and by how much its language leads; or undefined. */
  clearShift(
    text: string,
    style: Style,
    alphabet: Alphabet,
    slackBits: number,
  ): (Screened & { lead: number }) | undefined {
    const lanes = this.lanesFor(style);
    if (this.readyFor !== alphabet) this.prepare(alphabet);
    const { run, text: symbols } = this.kernel;
    const length = this.spellerFor(alphabet).forGrams(text, style, symbols);
    const shift = run.screen(lanes, length, alphabet.size, slackBits * COST_PER_BIT);
    if (shift < 0) return undefined;
    const best = this.bestLane(shift);
    const bits = this.laneBits(shift, best);
    let lead = Number.POSITIVE_INFINITY;
    for (let lane = 0; lane < this.languages.length; lane++) {
      if (lane !== best) lead = Math.min(lead, this.laneBits(shift, lane) - bits);
    }
    return { multiplier: 1, shift, bits, language: this.languages[best], lead };
  }
}
