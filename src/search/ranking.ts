// Every hypothesis on one scale, in bits, with the rivals that they compete with.
import type { Step } from '../ciphers/types.js';
import type { Verdict } from '../model/judge.js';
import { composed } from '../model/letters.js';
import { noiseBits, strayBitsOf } from '../model/noise.js';
import { technicalFluency } from '../model/registers/technical.js';
import { byBits } from '../numbers.js';
import { RIVALS } from '../prices.js';
import type { Excerpt } from '../solvers/sample.js';
import type { Guess } from '../solvers/solver.js';
import { CALIBRATION } from './calibration.js';
import { doubtAbout } from './doubts.js';
import { costOf, type Node } from './node.js';
import { type Calibration, type Contest, chancesOf, type Ending, type FittedFamily, type Leader } from './posterior.js';

export interface Hypothesis extends Excerpt {
  node: Node;
  /** Those after the node's own. */
  steps: Step[];
  verdict: Verdict;
  /** The cost of the steps and of all the plaintext together. */
  bits: number;
  /** What its steps would cost if its ciphers were some others, whose keys were free. */
  formatBits: number;
  /** Its key was searched for, or only moves characters: a wrong key of that kind can give a near miss. */
  isFitted: boolean;
  /** It goes against the caller's cribs, pins or key. */
  isRuledOut: boolean;
  uncertain?: string[];
  columns?: Guess['columns'];
  /** Its solver's. */
  doubt?: string;
  isConclusive?: boolean;
  keyword?: string;
  /** The step that marks what damage has left unknown. It is no part of `steps` or of `excerpt`. */
  marks?: Step;
}

export interface Ranked {
  hypothesis: Hypothesis;
  probability: number;
  /** It is likelier to be a clean decoding of something that is not language. */
  isData: boolean;
}

export interface Posterior {
  /** Likeliest first. */
  ranked: Ranked[];
  /** It is likelier than not that no reading is right. */
  isUnsolved: boolean;
}

/** Fluency is the share that a reading saves of what typical text saves. One wrong letter in ten leaves a half. */
export const FLUENT: number = 0.72;

const NEVER = Number.POSITIVE_INFINITY;
/** Fewer letters may be an abbreviation, such as SOS. */
const MIN_JUNK_LENGTH = 5;
/** A reading that is further behind has no bearing on the confidence, so its letters are not compared. */
const CLOSE_BITS = 40;
/** In bits. A reading that saves less has too few words to tell code from a near miss. */
const LEAST_TECHNICAL_SAVING = 80;
/** Estimates: the share of a text that a slip in a hint spoils at most, and what mending it gains that chance would not. */
const OUTDONE = { share: 0.4, bits: 12, bitsPerChange: 3 };
// These margins only end the search.
/** A reading this far ahead of noise is no accident. */
const CLEAR_LEAD_BITS = 14;
/** One rare word matters much to a short text. */
const FLUENCY_SLACK_BITS = 14;

function readingBits({ bits, verdict, isRuledOut }: Hypothesis): number {
  return isRuledOut || verdict.language === null ? NEVER : bits;
}

/** By how many bits a reading falls short of being more than a near miss. */
function shortfallOf({ verdict, isFitted, isConclusive, scale }: Hypothesis): number {
  return (
    scale *
    (RIVALS.leastFluency[isFitted && !isConclusive ? 'fitted' : 'exact'] * verdict.typicalSaving - verdict.saved)
  );
}

/** Where nothing reads well, the best reading is a simple one, not what a long key or a lucky layer makes of noise. */
function orderAmongUnsolved(hypothesis: Hypothesis): number {
  const { node, steps, verdict } = hypothesis;
  const isSimple = node.isPlainlyDecoded && steps.every(({ cipher }) => node.catalogue.get(cipher).keeps !== null);
  if (!isSimple && verdict.saved < CLEAR_LEAD_BITS + verdict.typicalSaving / 4) return NEVER;
  return hypothesis.bits + (hypothesis.isFitted ? Math.max(0, shortfallOf(hypothesis)) : 0);
}

/** That of the last key. Plain text is a shift by nothing, all layers count as codes, and a machine has a long period. */
function familyOf({ node, steps }: Hypothesis): FittedFamily {
  const definitions = [...node.definitions, ...steps.map(({ cipher }) => node.catalogue.get(cipher))];
  const family = definitions.findLast(({ kind }) => kind === 'cipher')?.family;
  return family === 'machine' ? 'periodic' : (family ?? (definitions.length > 0 ? 'code' : 'shift'));
}

/** What a reading's words save. The leader's own letters, spaced otherwise, are the same words and save as much. */
function savedBy({ excerpt, bits, verdict }: Hypothesis, leader: Hypothesis | undefined): number {
  const lettersOf = (text: string): string => text.replace(/\s+/g, '').toLowerCase();
  const isClose = leader !== undefined && verdict !== leader.verdict && bits < leader.bits + leader.scale * CLOSE_BITS;
  return isClose && lettersOf(excerpt) === lettersOf(leader.excerpt) ? leader.verdict.saved : verdict.saved;
}

/** Code and logs save less than prose does, however right their key. They are held to what is typical of their own kind. */
function verdictInRegister({ node, steps, excerpt, verdict }: Hypothesis): Verdict {
  const { language, style, saved, typicalSaving } = verdict;
  const isHalting = saved > LEAST_TECHNICAL_SAVING && saved < FLUENT * typicalSaving;
  const chain = [...node.definitions, ...steps.map(({ cipher }) => node.catalogue.get(cipher))];
  // A key that can turn signs into letters, or move them, spoils code and still leaves its words.
  const keepsSigns =
    chain.length > 0 && chain.every(({ kind, keeps }) => keeps === (kind === 'layer' ? null : 'layout'));
  if (!isHalting || !keepsSigns || language === null || style.isJoined) return verdict;
  const fluency = technicalFluency(excerpt, language);
  return fluency * typicalSaving > saved ? { ...verdict, typicalSaving: saved / fluency } : verdict;
}

/** Letters that read worse than random ones are junk or a cipher, and under a key or a long shot anything may decode. */
function couldBeData({ node, verdict, excerpt, isRuledOut }: Hypothesis): boolean {
  if (isRuledOut || !node.isPlainlyDecoded) return false;
  const isLetters = !/[a-z][A-Z]/.test(excerpt) && excerpt.replace(/[\p{L}\s]+/gu, '').length < excerpt.length / 8;
  return !isLetters || verdict.language === null || verdict.saved > 0 || excerpt.length < MIN_JUNK_LENGTH;
}

export class Ranking {
  /** Hypotheses with the same plaintext are one answer, told in the simplest way. */
  private readonly byText: Map<string, Hypothesis> = new Map();
  private readonly endings: Map<Node, Pick<Ending, 'bits' | 'dataShare'>> = new Map();
  private leastNoiseBits: number;
  private leaderAsNoise?: { leader: Hypothesis; bits: number };

  leader?: Hypothesis;
  /** The cheapest reading that changes the text, even if the text as it stands costs less. */
  bestDecoding?: Hypothesis;

  /** `cribBits` is how much less likely noise is for the caller's knowing a fragment of the plaintext. */
  constructor(
    private readonly root: Node,
    private readonly cribBits: number,
  ) {
    this.leastNoiseBits = this.rootBits(RIVALS.unknownBits);
  }

  private rootBits(unknownBits: number): number {
    return this.root.noiseBits + this.root.scale * unknownBits + this.cribBits;
  }

  add(hypothesis: Hypothesis): void {
    const twin = this.byText.get(hypothesis.excerpt);
    // Of two keys that give one text, only one may agree with what the caller knows.
    const behind = twin && (Number(hypothesis.isRuledOut) - Number(twin.isRuledOut) || hypothesis.bits - twin.bits);
    if (hypothesis.bits === NEVER || (behind ?? -1) >= 0) return;
    // What opens under a lucky key is often short junk, which would lead by its shortness alone.
    const { node, verdict, excerpt } = hypothesis;
    if (node.isSpeculative && verdict.bits >= noiseBits(composed(excerpt))) return;
    this.byText.set(excerpt, hypothesis);
    const isDecoding = node.steps.length + hypothesis.steps.length > 0;
    if (isDecoding && readingBits(hypothesis) < (this.bestDecoding?.bits ?? NEVER)) this.bestDecoding = hypothesis;
    if (readingBits(hypothesis) >= (this.leader?.bits ?? NEVER)) return;
    this.leader = hypothesis;
    hypothesis.verdict = verdictInRegister(hypothesis);
  }

  withdraw(hypothesis: Hypothesis): void {
    const others = [...this.byText.values()].filter((each) => each !== hypothesis);
    this.byText.clear();
    this.leader = undefined;
    for (const other of others) this.add(other);
  }

  /** Allows that a decoding, weighed here as it stands, is not language. */
  addEnding(plain: Hypothesis): void {
    const { node, isRuledOut } = plain;
    const dataShare = couldBeData(plain) ? RIVALS.dataShare : 0;
    const strayBits = strayBitsOf(node.sample);
    const bits = node.noiseBits + node.scale * (RIVALS.notProseBits + strayBits) + (isRuledOut ? this.cribBits : 0);
    this.endings.set(node, { bits, dataShare });
    this.leastNoiseBits = Math.min(this.leastNoiseBits, bits);
  }

  /** In bits, over the cheapest account in which the input is no language. */
  leadOf({ bits }: Hypothesis): number {
    return this.leastNoiseBits - bits;
  }

  /** What a new hypothesis has to beat. */
  get bestBits(): number {
    return Math.min(this.leader?.bits ?? NEVER, this.leastNoiseBits);
  }

  /**
   * The cost of some other cipher that gives text in the format of the leader's, with no language in it. Against this, a
   * reading gains nothing by being compact or tidy: its words alone must pay for its key.
   */
  private asNoise(leader: Hypothesis, unknownBits: number): number {
    if (leader.steps.length === 0 && leader.node.isPlainlyDecoded) return NEVER;
    if (this.leaderAsNoise?.leader !== leader)
      this.leaderAsNoise = { leader, bits: noiseBits(composed(leader.excerpt)) };
    return costOf(leader, leader.formatBits + unknownBits + this.leaderAsNoise.bits) + this.cribBits;
  }

  /** Whether the leader is clear of noise, and saves at least this share of what typical text saves. */
  readsAsWellAs(fluency: number): boolean {
    const { leader } = this;
    if (leader === undefined || leader.verdict.saved + FLUENCY_SLACK_BITS < fluency * leader.verdict.typicalSaving)
      return false;
    const noise = Math.min(this.leastNoiseBits, this.asNoise(leader, RIVALS.unknownBits));
    return leader.bits <= noise - leader.scale * CLEAR_LEAD_BITS;
  }

  /** Whether nearly the leader's text reads far better under a key that was ruled out, as when a crib has a slip in it. */
  get isLeaderOutdone(): boolean {
    const { leader } = this;
    return [...this.byText.values()].some(({ isRuledOut, excerpt, verdict, bits, scale }) => {
      if (!isRuledOut || excerpt.length !== leader?.excerpt.length) return false;
      const changed = excerpt.split('').filter((unit, at) => unit !== leader.excerpt[at]).length;
      // By the words alone, since what is given was free; or in all, where it took a longer key to fit a crib.
      const gain = Math.max(leader.verdict.bits - verdict.bits, (leader.bits - bits) / scale);
      return changed < OUTDONE.share * excerpt.length && gain > OUTDONE.bits + OUTDONE.bitsPerChange * changed;
    });
  }

  /** The best reading that was ruled out, if it would otherwise have been believed. */
  get overruled(): Hypothesis | undefined {
    const noise = this.leastNoiseBits - this.cribBits;
    return [...this.byText.values()]
      .filter(({ isRuledOut, verdict }) => isRuledOut && verdict.saved > FLUENT * verdict.typicalSaving)
      .sort(byBits)
      .find(({ bits, scale }) => bits < noise - 2 * scale * CLEAR_LEAD_BITS);
  }

  private leaderFacts(leader: Hypothesis): Leader {
    const { bits, scale, verdict, excerpt, isFitted } = leader;
    return {
      bits,
      scale,
      saved: verdict.saved,
      family: familyOf(leader),
      length: excerpt.length,
      isJoined: verdict.style.isJoined,
      isFitted,
      // A key can be fitted to the crib itself, so holding it says nothing against a near miss.
      missBits: bits - shortfallOf(leader) + (isFitted ? 0 : this.cribBits),
      isDoubted: this.isLeaderOutdone || doubtAbout(leader) !== undefined,
    };
  }

  /** The hypotheses, and their costs and those of their rivals as plain data. */
  contest(): { hypotheses: Hypothesis[]; contest: Contest } {
    const { leader, root } = this;
    const hypotheses = [...this.byText.values()];
    const texts = [...this.byText.keys()];
    const contest: Contest = {
      readings: hypotheses.map((each) => ({ bits: readingBits(each), saved: savedBy(each, leader) })),
      leader: leader && this.leaderFacts(leader),
      noise: [{ bits: this.rootBits(0), scale: root.scale }],
      endings: Array.from(this.endings, ([node, ending]) => ({
        ...ending,
        scale: node.scale,
        reading: texts.indexOf(node.sample),
        isUnderLeader: node === leader?.node.base,
      })),
    };
    if (leader !== undefined) contest.noise.push({ bits: this.asNoise(leader, 0), scale: leader.scale });
    return { hypotheses, contest };
  }

  posterior(calibration: Calibration = CALIBRATION): Posterior {
    const { hypotheses, contest } = this.contest();
    const { readings, isUnsolved } = chancesOf(contest, calibration);
    const entries = readings.map(({ probability, isData, bits }, place) => {
      const hypothesis = hypotheses[place];
      const order = isUnsolved ? orderAmongUnsolved(hypothesis) : bits;
      return { hypothesis, probability: probability * (hypothesis.columns?.chance ?? 1), isData, order };
    });
    entries.sort((a, b) => Number(a.hypothesis.isRuledOut) - Number(b.hypothesis.isRuledOut) || a.order - b.order || 0);
    return { ranked: entries, isUnsolved };
  }
}
