import { definitionOf, layers } from '../ciphers/catalogue.js';
import { decode } from '../ciphers/codec.js';
import type { Step } from '../ciphers/types.js';
import { composed } from '../model/letters.js';
import { noiseBits } from '../model/noise.js';
import { firstRound, headOf, repetitionsIn, SAMPLE_LENGTH, sampleOf } from './sample.js';

const MAX_LAYERS = 4;
const LAYER_BITS = 4;
const REVERSAL_BITS = 7;
const WORDS_AS_CODE_BITS = 20;
const SHORT_DECODING_BITS = 5;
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

function isClean(text: string): boolean {
  return /\S/.test(text) && !/[^\P{C}\t\n\r\ufeff\u200d]/u.test(text);
}

/** Prose that quotes one web address is not URL-encoded. */
function isMostlyEscaped(text: string): boolean {
  return text.split('%').length > text.trim().split(' ').length;
}

/** Some layers read so tolerantly that a word or two will often decode to a few characters by chance. */
function accidentBits({ cipher }: Step, source: string, decoded: string): number {
  if (cipher === 'morse' || cipher === 'bacon' || cipher === 'binary') return 0;
  const isWords = !/[^a-zA-Z\s-]|[a-z][A-Z]|[A-Z]{2}[a-z]/.test(source) && /[a-z]/i.test(source);
  return (isWords ? WORDS_AS_CODE_BITS : 0) + SHORT_DECODING_BITS * Math.max(0, 3 - decoded.length);
}

/** The stages that layers lead to from `stage`, up to the greatest depth. */
export function peel(stage: Stage, allowed: ReadonlySet<Step['cipher']> | undefined, reverses: boolean): Stage[] {
  if (stage.layerCount === MAX_LAYERS) return [];
  const found: Stage[] = [];
  const follow = (step: Step, text: string | undefined, bits: number): void => {
    if (text === undefined || text === stage.text || (step.cipher !== 'reverse' && !isClean(text))) return;
    const doubt = step.cipher === 'reverse' ? 0 : accidentBits(step, stage.head, text);
    const next = new Stage(text, [...stage.steps, step], stage.bits + bits + doubt, stage.layerCount + 1, stage);
    found.push(next, ...peel(next, allowed, reverses));
  };
  for (const { name, tryDecode } of layers) {
    if (allowed?.has(name) === false) continue;
    if (name === 'reverse') {
      // Reversal and a cipher give the same in either order, so it is only tried first.
      if (reverses && !stage.isReversed && !endsWithCipher(stage))
        follow({ cipher: name }, tryDecode(stage.text), REVERSAL_BITS);
    } else if (name !== 'url' || (stage.head.includes('%') && isMostlyEscaped(stage.head))) {
      follow({ cipher: name }, tryDecode(stage.text), LAYER_BITS);
      if (name === 'bacon') follow({ cipher: name, key: '24' }, tryDecode(stage.text, '24'), LAYER_BITS + 0.5);
    }
  }
  return found;
}

function endsWithCipher({ steps }: Stage): boolean {
  return steps.length > 0 && !layers.some(({ name }) => name === steps.at(-1)?.cipher);
}

/** Whether a text could be a layer's output under a cipher. Words with spaces between them could not. */
export function looksCoded({ text }: Stage): boolean {
  const head = headOf(text);
  const tokens = head.match(/\S+/g) ?? [];
  if (head.length < 8) return false;
  if (head.length > 12 * tokens.length || tokens.length === 1 || new Set(head).size < 8) return true;
  return new Set(tokens.map((token) => token.length)).size <= 2 && tokens.length > 3;
}

/** The stages that lie under a cipher with this step. A long text is decoded only if its head leads somewhere. */
export function peelUnder(stage: Stage, step: Step, bits: number, allowed?: ReadonlySet<Step['cipher']>): Stage[] {
  const under = (text: string): Stage[] => {
    const deciphered = decode(text, step);
    if (deciphered === text) return [];
    return peel(new Stage(deciphered, [...stage.steps, step], stage.bits + bits, stage.layerCount), allowed, true);
  };
  if (stage.text.length <= SAMPLE_LENGTH || definitionOf(step.cipher).scope === 'whole') return under(stage.text);
  // A cut inside a character's bytes would make a sound head look broken, so a few cuts are tried.
  const heads = /\s/.test(stage.text.slice(0, 200))
    ? [headOf(stage.text)]
    : [960, 968, 976].map((end) => stage.text.slice(0, end));
  return heads.some((head) => under(head).length > 0) ? under(stage.text) : [];
}
