import type { Step } from '../ciphers/types.js';
import { composed } from '../model/letters.js';
import { noiseBits } from '../model/noise.js';
import { firstRound, headOf, repetitionsIn, SAMPLE_LENGTH, sampleOf } from './sample.js';

/** What each character outside the sample is taken to cost, so that a long text gains by being decoded. */
const UNSEEN_BITS = 4.7;

/** The input after some steps of decoding. */
export class Stage {
  private readonly round: string | undefined;
  private known: { sample?: string; head?: string; noise?: number; repetitions?: number } = {};

  constructor(
    readonly text: string,
    readonly steps: readonly Step[] = [],
    /** The cost of naming the steps. */
    readonly bits: number = 0,
    readonly layerCount: number = 0,
    readonly parent?: Stage,
  ) {
    this.round = firstRound(text);
  }

  get isSampled(): boolean {
    return this.text.length > SAMPLE_LENGTH || this.round !== undefined;
  }

  get hasCipher(): boolean {
    return this.steps.length > this.layerCount;
  }

  get isReversed(): boolean {
    return this.steps.at(-1)?.cipher === 'reverse';
  }

  get sample(): string {
    this.known.sample ??= this.round ?? sampleOf(this.text);
    return this.known.sample;
  }

  get head(): string {
    this.known.head ??= this.round ?? headOf(this.text);
    return this.known.head;
  }

  /** A sample of a decoding of this text, to compare with its own. Of rounds it takes the second: the first was fitted. */
  sampleLike(decoded: string): string {
    return this.round === undefined ? sampleOf(decoded) : decoded.slice(this.round.length, 2 * this.round.length);
  }

  get repetitions(): number {
    this.known.repetitions ??= Math.max(repetitionsIn(this.sample), repetitionsIn(this.head));
    return this.known.repetitions;
  }

  /** The cost of the steps, and of the part of the text that an excerpt of this length leaves out. */
  bitsBeyond(excerpt: string): number {
    return this.bits + (this.isSampled ? UNSEEN_BITS * (this.text.length - excerpt.length) : 0);
  }

  /** The cost of the input if this is where it ends, in no language. */
  get noiseBits(): number {
    this.known.noise ??= this.bitsBeyond(this.sample) + noiseBits(composed(this.sample));
    return this.known.noise;
  }
}
