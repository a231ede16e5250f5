// Every hypothesis on one scale, in bits, and the posterior over them.
import type { Step } from '../ciphers/types.js';
import { isMostlyCode } from '../model/codes.js';
import { addBits, type Verdict } from '../model/judge.js';
import { strayBlocksIn } from '../model/noise.js';
import type { Stage } from './stage.js';

export interface Hypothesis {
  stage: Stage;
  steps: Step[];
  /** The plaintext or, of a long one, the sample that was weighed. */
  excerpt: string;
  verdict: Verdict;
  /** The cost of the steps and the plaintext together. */
  bits: number;
  /** Its key was searched for, or only moves characters: a wrong key of that kind can give a near miss. */
  isFitted: boolean;
  /** It goes against the caller's crib or pins. */
  isRuledOut: boolean;
  uncertain?: string[];
}

export interface Ranked {
  hypothesis: Hypothesis;
  probability: number;
  /** It is likelier to be a clean decoding of something that is not language. */
  isNoise: boolean;
}

/** Fluency is the share that a reading saves of what typical text saves. One wrong letter in ten leaves a half. */
export const FLUENT: number = 0.72;

const NONE = Number.POSITIVE_INFINITY;
/** A text is unsolved if "none of these" is likelier than this, or if every reading is this many bits from certain. */
const UNSOLVED = 0.5;
const HOPELESS_BITS = 7;
/** The cost of "none of these", beforehand. */
const NOISE_BITS = 8;
/** The models are smoothed for strange text, which leaves them too modest. Fitted on text that no pack has seen. */
const SHARPNESS = 1.15;
/** What is encoded is often not prose. It may also be a cipher that we cannot break, hence the share. */
const DECODED_NOISE_BITS = 0.5;
const DECODED_NOISE_SHARE = 0.6;
/** For each sign that a decoding came about by chance. */
const ACCIDENT_BITS = 12;
/** A reading that is less fluent is taken for a near miss, or for luck where the key was not fitted. */
const LEAST_FLUENCY = { fitted: 0.55, exact: 0.15 };
const NEAR_MISS_BITS = 8;
/** A reading this far ahead of noise is no accident. */
const CLEAR_LEAD_BITS = 14;
/** One rare word matters much to a short text. */
const FLUENCY_SLACK_BITS = 14;

function evidenceBits({ bits, verdict, isRuledOut }: Hypothesis): number {
  return isRuledOut || verdict.language === null ? NONE : bits;
}

/** By how many bits a reading falls short of being more than a near miss. */
function shortfallOf({ verdict, isFitted }: Hypothesis): number {
  return LEAST_FLUENCY[isFitted ? 'fitted' : 'exact'] * verdict.typicalSaving - verdict.saved;
}

/** Where nothing reads well, the best reading is a simple one, not what a long key or a lucky layer makes of noise. */
function orderAmongUnsolved(hypothesis: Hypothesis): number {
  if (hypothesis.verdict.language === null && hypothesis.stage.hasCipher) return NONE;
  return hypothesis.bits + (hypothesis.isFitted ? Math.max(0, shortfallOf(hypothesis)) : 0);
}

/** What else explains the text as well as the leader does, or better, without being a reading of its own. */
function rivalBits(leader: Hypothesis): number {
  const nearMiss = leader.bits - shortfallOf(leader) + NEAR_MISS_BITS;
  // A label and a code are plain in a way, but the code is what was asked about.
  return leader.steps.length === 0 && isMostlyCode(leader.excerpt) ? Math.min(nearMiss, leader.bits + 1) : nearMiss;
}

export class Ranking {
  /** Hypotheses with the same plaintext are one answer, told in the simplest way. */
  private readonly byText: Map<string, Hypothesis> = new Map();
  private readonly noiseBits: number;
  /** For each decoded stage: the cost of its not being language. */
  private readonly decodedNoise: Map<Stage, number> = new Map();
  private leastNoiseBits: number;

  leader?: Hypothesis;

  /** `cribBits` is how much less likely noise is for the caller's knowing a fragment of the plaintext. */
  constructor(
    root: Stage,
    private readonly cribBits: number,
  ) {
    this.noiseBits = root.noiseBits + NOISE_BITS + cribBits;
    this.leastNoiseBits = this.noiseBits;
  }

  add(hypothesis: Hypothesis): void {
    if (hypothesis.bits >= (this.byText.get(hypothesis.excerpt)?.bits ?? NONE)) return;
    this.byText.set(hypothesis.excerpt, hypothesis);
    const bits = evidenceBits(hypothesis);
    if (bits < (this.leader?.bits ?? NONE)) this.leader = hypothesis;
  }

  /** Allows that the stage of a hypothesis with no cipher of its own is the end, and is not language. */
  addNoise({ stage, isRuledOut }: Hypothesis): void {
    const signs =
      Math.min(4, strayBlocksIn(stage.sample)) +
      Number(stage.hasCipher || stage.steps.some(({ cipher }) => cipher === 'reverse'));
    const bits = stage.noiseBits + DECODED_NOISE_BITS + (isRuledOut ? this.cribBits : 0) + ACCIDENT_BITS * signs;
    this.decodedNoise.set(stage, bits);
    this.leastNoiseBits = Math.min(this.leastNoiseBits, bits);
  }

  /** What a new hypothesis has to beat. */
  get bestBits(): number {
    return Math.min(this.leader?.bits ?? NONE, this.leastNoiseBits);
  }

  /** Whether the leader is clear of noise, and saves at least this share of what typical text saves. */
  readsAsWellAs(fluency: number): boolean {
    if (this.leader === undefined || this.leader.bits > this.leastNoiseBits - CLEAR_LEAD_BITS) return false;
    return this.leader.verdict.saved + FLUENCY_SLACK_BITS >= fluency * this.leader.verdict.typicalSaving;
  }

  /** The costs of the input being noise, of each decoding being final but not language, and of one being neither. */
  private noiseAccounts(): { unexplained: number; decodings: Map<string, number>; unbroken: number } {
    const { leader } = this;
    // A key can be fitted to the crib itself, so holding it says nothing for such a key.
    const rival = leader === undefined ? NONE : rivalBits(leader) + (leader.isFitted ? 0 : this.cribBits);
    const home = leader?.stage.isReversed ? leader.stage.parent : leader?.stage;
    const decodings = new Map<string, number>();
    let unbroken = NONE;
    for (const [stage, own] of this.decodedNoise) {
      // If the leader is wrong, the decoding under it still stands.
      const bits = stage === home ? addBits(own, rival) : own;
      const share = this.byText.get(stage.sample)?.isRuledOut ? 0 : DECODED_NOISE_SHARE;
      decodings.set(stage.sample, Math.min(bits - Math.log2(share), decodings.get(stage.sample) ?? NONE));
      unbroken = addBits(unbroken, bits - Math.log2(1 - share));
    }
    const unexplained = home && this.decodedNoise.has(home) ? this.noiseBits : addBits(this.noiseBits, rival);
    return { unexplained, decodings, unbroken };
  }

  /** The readings, likeliest first, and whether it is likelier than not that none is right. */
  posterior(): { ranked: Ranked[]; isUnsolved: boolean } {
    const { unexplained, decodings, unbroken } = this.noiseAccounts();
    let total = addBits(SHARPNESS * unexplained, SHARPNESS * unbroken);
    const entries = [...this.byText.values()].map((hypothesis) => {
      const noise = decodings.get(hypothesis.excerpt) ?? NONE;
      const bits = addBits(evidenceBits(hypothesis), noise);
      total = addBits(total, SHARPNESS * bits);
      return { hypothesis, bits, isNoise: noise < evidenceBits(hypothesis) };
    });
    const isUnsolved =
      2 ** (total - SHARPNESS * unexplained) > UNSOLVED ||
      entries.every(({ bits }) => SHARPNESS * bits > total + HOPELESS_BITS);
    const orderOf = ({ hypothesis, bits }: (typeof entries)[number]): number =>
      isUnsolved ? orderAmongUnsolved(hypothesis) : bits;
    entries.sort(
      (a, b) => Number(a.hypothesis.isRuledOut) - Number(b.hypothesis.isRuledOut) || orderOf(a) - orderOf(b) || 0,
    );
    return {
      ranked: entries.map(({ hypothesis, bits, isNoise }) => ({
        hypothesis,
        isNoise,
        probability: 2 ** (total - SHARPNESS * bits),
      })),
      isUnsolved,
    };
  }
}
