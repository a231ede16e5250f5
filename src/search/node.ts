import type { Catalogue } from '../ciphers/catalogue.js';
import type { Definition, Family } from '../ciphers/definition.js';
import { isPacking } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { composed } from '../model/letters.js';
import { bytesNoiseBits, noiseBits } from '../model/noise.js';
import { PRICES } from '../prices.js';
import { type Ciphertext, ciphertextsOf } from '../solvers/ciphertext.js';
import { isClean } from '../solvers/layers.js';
import { type Excerpt, Excerpts, repetitionsOfLetters } from '../solvers/sample.js';

/** The stated limit of a chain. */
export const MAX_STEPS: number = 40;

/** The header and checksum of zlib, which has the shortest. They are no part of what a packed text says. */
const PACKING_BITS = 48;

/** How a node came from another. */
export interface Origin {
  parent: Node;
  steps: readonly Step[];
  /** The cost of naming those steps, with what they discard. */
  bits: number;
  /** The part of that which any cipher with the same format would cost too: no keys, and no long shots. */
  formatBits: number;
  surprise: number;
  families?: readonly Family[];
  keyword?: string;
  uncertain?: string[];
}

/** What a whole text costs, given what its excerpt does. */
export function costOf({ scale, skipped }: Excerpt, excerptBits: number): number {
  return scale * excerptBits + skipped * PRICES.skippedCharacter;
}

/** The input after some steps of decoding. */
export class Node extends Excerpts {
  readonly steps: readonly Step[];
  readonly definitions: readonly Definition[];
  /** The cost of naming the steps. */
  readonly bits: number;
  readonly formatBits: number;
  /**
   * A cipher or a reversal leaves a text as noisy as it found it, so its promise is that of the last decoding before it,
   * which is its `base`, less `surprise`.
   */
  readonly base: Node;
  readonly surprise: number;
  /** Whether it could be a plaintext, or a cipher's output. The input always could, if it is text. */
  readonly isText: boolean;
  /** Whether no key and no long shot leads to it. The input is such a node. */
  readonly isPlainlyDecoded: boolean;
  /** Whether a key, or a layer that decodes almost anything, leads to it. A reversal does not count. */
  readonly isSpeculative: boolean;
  /** What the bytes cost that it, or a node that leads to it, was unpacked from. Infinite if none was. */
  readonly packedBits: number = Number.POSITIVE_INFINITY;
  /**
   * The share of its cost that counts. A text that packs well says the same things over and over, which our models do not see.
   * It and its readings would then cost more than the packed bytes do as noise.
   */
  readonly novelty: number = 1;
  /** What the best steps so far make of a vast value, so that it is not decoded with them again. */
  best?: { steps: string; text: string };
  private knownNoise?: number;
  private knownCiphertexts?: Ciphertext[];

  constructor(
    readonly catalogue: Catalogue,
    value: Value,
    readonly origin?: Origin,
  ) {
    super(value);
    this.steps = origin ? [...origin.parent.steps, ...origin.steps] : [];
    this.definitions = this.steps.map(({ cipher }) => catalogue.get(cipher));
    this.bits = origin ? origin.parent.bits + origin.bits : 0;
    this.formatBits = origin ? origin.parent.formatBits + origin.formatBits : 0;
    const last = this.definitions.at(-1);
    const isDecoding = origin === undefined || (last?.kind === 'layer' && last.keeps === null);
    this.base = isDecoding ? this : origin.parent.base;
    this.surprise = (origin?.surprise ?? 0) + (isDecoding ? 0 : origin.parent.surprise);
    this.isPlainlyDecoded = this.definitions.every((each) => each.kind === 'layer' && !each.isLongShot);
    this.isSpeculative = this.definitions.some(
      (each) => each.kind === 'cipher' || (each.isLongShot && each.keeps === null),
    );
    this.isText = origin ? isClean(value) : typeof value === 'string';
    if (origin === undefined) return;
    const { parent, steps } = origin;
    const isUnpacked = steps.some((step) => isPacking(catalogue, step));
    this.packedBits = isUnpacked ? Math.max(1, parent.noiseBits - PACKING_BITS) : parent.packedBits;
    this.novelty = isUnpacked ? Math.min(1, this.packedBits / this.noiseBits) : parent.novelty;
  }

  private discounted(part: Excerpt): Excerpt {
    const { novelty } = this;
    return novelty === 1 ? part : { ...part, scale: novelty * part.scale, skipped: novelty * part.skipped };
  }

  override get excerpt(): Excerpt {
    return this.discounted(super.excerpt);
  }

  override excerptLike(decoded: string): Excerpt {
    return this.discounted(super.excerptLike(decoded));
  }

  /**
   * A key that was fitted to a phrase fits its repeats as well, so it is paid for with each of them. One that the ciphertext does
   * not repeat too has met another part of the key, and is fresh evidence.
   */
  paymentsFor(plaintext: string): number {
    return this.repetitions === 1 ? 1 : Math.min(this.repetitions, repetitionsOfLetters(plaintext));
  }

  get cipherCount(): number {
    return this.definitions.filter(({ kind }) => kind === 'cipher').length;
  }

  /** Whether a layer has changed its characters. */
  get isDecoded(): boolean {
    return this.base.steps.length > 0;
  }

  get keyword(): string | undefined {
    return this.origin?.keyword ?? this.origin?.parent.keyword;
  }

  get uncertain(): string[] | undefined {
    return this.origin?.uncertain ?? this.origin?.parent.uncertain;
  }

  get scale(): number {
    return this.excerpt.scale;
  }

  get ciphertexts(): Ciphertext[] {
    this.knownCiphertexts ??= ciphertextsOf(this);
    return this.knownCiphertexts;
  }

  /** The cost of the input if this is where it ends, in no language. */
  get noiseBits(): number {
    this.knownNoise ??=
      typeof this.value === 'string'
        ? costOf(super.excerpt, this.bits + noiseBits(composed(this.sample)))
        : this.bits + bytesNoiseBits(this.value);
    return this.novelty * this.knownNoise;
  }
}
