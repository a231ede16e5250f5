import { COST_PER_BIT, LANES, SearchKernel } from '../kernel/search.js';
import type { Alphabet } from '../text/alphabet.js';
import type { Language } from './language.js';
import { letterOf } from './letters.js';
import { FIXED, Speller } from './speller.js';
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

/** Whether the kernel can work on an alphabet's letters, of which it takes 128. Any other needs its keys decoded one by one. */
export function fitsKernel(alphabet: Alphabet): boolean {
  return alphabet.size <= FIXED && alphabet.lower.every((code) => code <= 0xffff && letterOf(code) !== null);
}

/** The small tier: trigrams of up to 16 languages with the same symbols, scored side by side. */
export class Screen {
  private readonly priors: Uint16Array = new Uint16Array(LANES).fill(LEFT_OUT);
  private readonly lanes: Map<boolean, number> = new Map();
  private readonly spellers: Map<Alphabet, Speller> = new Map();
  private startedKernel?: SearchKernel;

  constructor(
    readonly languages: readonly Language[],
    priorBits: readonly number[],
  ) {
    this.priors.set(priorBits.map((bits) => Math.round(bits * COST_PER_BIT)));
  }

  get kernel(): SearchKernel {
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

  /** The address of the interleaved trigram tables. */
  lanesFor({ isJoined }: Style): number {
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

  /** Readies the kernel for the shifts of an alphabet, in all languages or in `only`. */
  prepare(alphabet?: Alphabet, only?: readonly Language[]): void {
    const { bytes, shorts, at, run } = this.kernel;
    shorts.set(this.priors, at.PRIORS / 2);
    for (let lane = 0; only !== undefined && lane < this.languages.length; lane++) {
      if (!only.includes(this.languages[lane])) shorts[at.PRIORS / 2 + lane] = LEFT_OUT;
    }
    const { speller } = this.languages[0];
    if (alphabet !== undefined) bytes.set(speller.symbolsOf(alphabet), at.LETTER_SYMBOLS);
    run.setMultiplier(alphabet?.size ?? 1, 1);
  }

  private laneBits(shift: number, lane: number): number {
    const { shorts, at } = this.kernel;
    return shorts[at.SHIFT_COSTS / 2 + shift * LANES + lane] / COST_PER_BIT;
  }

  private bestLane(shift: number): number {
    const { shorts, at } = this.kernel;
    const first = at.SHIFT_COSTS / 2 + shift * LANES;
    let best = 0;
    for (let lane = 1; lane < this.languages.length; lane++)
      if (shorts[first + lane] < shorts[first + best]) best = lane;
    return best;
  }

  /** The cost of a text in each language, the cost of naming the language included. */
  rate(text: string, style: Style): number[] {
    const lanes = this.lanesFor(style);
    this.prepare();
    const { run, text: symbols } = this.kernel;
    run.screen(lanes, this.languages[0].speller.forGrams(text, style, symbols), 1);
    return this.languages.map((_, lane) => this.laneBits(0, lane) + style.bits);
  }

  /**
   * A function that gives the best shift of a text that the alphabet's speller has spelt, and its cost in its best language.
   * It holds until the screen is used for anything else.
   */
  shiftFinder(
    style: Style,
    alphabet: Alphabet,
    only?: readonly Language[],
  ): (values: Uint8Array) => Pick<Screened, 'shift' | 'bits'> {
    const lanes = this.lanesFor(style);
    this.prepare(alphabet, only);
    return (values) => {
      const { run, text, shorts, at } = this.kernel;
      text.set(values);
      run.screen(lanes, values.length, alphabet.size);
      const first = at.SHIFT_COSTS / 2;
      let best = first;
      for (let i = first; i < first + alphabet.size * LANES; i++) if (shorts[i] < shorts[best]) best = i;
      return { shift: Math.floor((best - first) / LANES), bits: shorts[best] / COST_PER_BIT + style.bits };
    };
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
      run.screen(lanes, length, alphabet.size);
      for (let shift = 0; shift < alphabet.size; shift++) {
        const lane = this.bestLane(shift);
        keys.push({ multiplier, shift, bits: this.laneBits(shift, lane) + style.bits, language: this.languages[lane] });
      }
    }

    return keys;
  }
}
