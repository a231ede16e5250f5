// Turns a node or a solver's finding into a hypothesis with a cost.

import { isMend } from '../ciphers/code/mend.js';
import { applySteps, readableForm, tryDecoding } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import type { Verdict } from '../model/judge.js';
import type { Language } from '../model/language.js';
import { PRICES } from '../prices.js';
import { bitsBehindTwin } from '../solvers/chains/twins.js';
import type { Crib } from '../solvers/crib.js';
import { type Finding, partFor } from '../solvers/job.js';
import { mirrored } from '../solvers/periodic/mirror.js';
import type { Excerpt } from '../solvers/sample.js';
import { asReversal, cipherBesideReversal, reorderingsOf } from '../solvers/word-order.js';
import { allows } from './assignments.js';
import { unmetCribs } from './cribs.js';
import { disagrees } from './key-parts.js';
import { costOf, type Node } from './node.js';
import type { Settings } from './options.js';
import type { Priors } from './priors.js';
import type { Hypothesis, Ranking } from './ranking.js';

/** A language is loaded for a reading only if, at the very best, it would come this close to the leader. */
const RIVAL_BITS = 2;
/** The right order of its words takes no more than this off the cost of a reading, for each word. */
const ORDER_BITS_PER_WORD = 5;
/** The cost of a head says this little about that of the whole. */
const SAMPLING_MARGIN = 1.05;

/** All of a node's value after some more steps. */
export function decodingOf(node: Node, steps: readonly Step[]): Value | undefined {
  return node.best && node.best.steps === JSON.stringify(steps)
    ? node.best.text
    : tryDecoding(node.catalogue, node.value, steps);
}

interface Candidate extends Excerpt, Pick<Hypothesis, 'node' | 'steps' | 'formatBits'> {
  /** What the steps after the node cost. */
  stepBits: number;
  only?: readonly Language[];
}

type Decoding = Pick<Candidate, 'node' | 'steps' | 'excerpt' | 'only'>;

export class Weigher {
  /** The best reading of a long text by two ciphers, with all of its plaintext and the cost of its steps. */
  private longChain?: { reading: Hypothesis; text: string; stepBits: number };
  constructor(
    private readonly settings: Settings,
    private readonly priors: Priors,
    private readonly ranking: Ranking,
  ) {}

  private isRuledOut({ node, steps, excerpt }: Decoding, saved: number): boolean {
    const { requiredCribs: cribs } = this.settings;
    const { pins } = this.settings.hints;
    const all = [...node.steps, ...steps];
    if (pins !== undefined && !all.some(({ cipher }) => this.settings.catalogue.get(cipher).takesPins)) return true;
    if (disagrees(this.settings.catalogue, all, this.settings.hints)) return true;
    const unmetIn = (text: string, wanted: readonly Crib[]): Crib[] =>
      unmetCribs(this.settings.catalogue, text, all, wanted);
    // A sample does not show where in the text a crib lies.
    const isShown = !node.isSampled || cribs.every(({ at }) => at === undefined);
    const unmet = isShown ? unmetIn(excerpt, cribs) : cribs;
    if (unmet.length === 0) return false;
    const whole = node.isSampled && saved > 0 ? decodingOf(node, steps) : undefined;
    return typeof whole !== 'string' || unmetIn(whole, unmet).length > 0;
  }

  private verdictOn({ node, steps, excerpt, only }: Decoding, ceiling: number): Verdict {
    const { judge } = this.settings;
    const verdict = judge.weigh(excerpt, only, ceiling);
    const readable = readableForm(this.settings.catalogue, excerpt, [...node.steps, ...steps]);
    if (readable === excerpt) return verdict;
    const tidied = judge.weigh(readable, only, ceiling);
    const bits = tidied.bits + PRICES.filler * Math.max(1, excerpt.length - readable.length);
    return bits < verdict.bits ? { ...tidied, bits } : verdict;
  }

  private weigh(candidate: Candidate): Hypothesis {
    const { node, steps, excerpt, scale, skipped, formatBits, stepBits } = candidate;
    const spent = node.bits + stepBits;
    const ceiling =
      ((this.ranking.leader?.bits ?? Number.POSITIVE_INFINITY) - costOf(candidate, spent)) / scale + RIVAL_BITS;
    const verdict = this.verdictOn(candidate, ceiling);
    const isRuledOut = this.isRuledOut(candidate, verdict.saved);
    return {
      node,
      steps,
      excerpt,
      scale,
      skipped,
      formatBits,
      verdict,
      bits: costOf(candidate, spent + verdict.bits),
      isRuledOut,
      isFitted: false,
    };
  }

  /** The reading with other steps after its last decoding, of which one layer is new and one step may be gone. */
  private variantOf(reading: Hypothesis, steps: Step[], excerpt: string, added: Step, removed?: Step): Hypothesis {
    const { node, scale, verdict, bits, keyword = node.keyword } = reading;
    const priceOf = ({ cipher, key }: Step): number =>
      this.priors.of(cipher) +
      (key !== undefined && this.settings.catalogue.get(cipher).kind === 'layer' ? PRICES.layerVariant : 0);
    const decoding = { node: node.base, steps, excerpt };
    const other = this.verdictOn({ ...decoding, only: [verdict.language as Language] }, Number.POSITIVE_INFINITY);
    return {
      ...reading,
      ...decoding,
      verdict: other,
      bits: bits + scale * (other.bits - verdict.bits + priceOf(added) - (removed ? priceOf(removed) : 0)),
      isRuledOut: this.isRuledOut(decoding, other.saved),
      keyword,
    };
  }

  /** For a cipher and a reversal. */
  private offerOtherOrder(reading: Hypothesis, chain: Step[]): void {
    const { catalogue } = this.settings;
    const { base } = reading.node;
    const at = cipherBesideReversal(chain);
    const decoded =
      at === undefined || base.isVast ? undefined : tryDecoding(catalogue, base.value, chain.slice(0, at + 1));
    if (at === undefined || typeof decoded !== 'string') return;
    const other = mirrored(catalogue, chain[at], decoded, reading.verdict.language as Language);
    if (other === undefined) return;
    const steps = chain.with(at, other.step).reverse();
    const { excerpt } = base.excerptLike(applySteps(catalogue, base.value, steps) as string);
    const bits = reading.bits + reading.scale * other.extraBits;
    this.ranking.add({
      ...this.variantOf({ ...reading, bits }, steps, excerpt, other.step, chain[at]),
      keyword: other.keyword,
    });
  }

  /** Ranks a reading and, if it may have been turned round, the other ways to turn it. */
  private offer(reading: Hypothesis, keyBits: number = 0): void {
    this.ranking.add(reading);
    const { node, steps, excerpt, scale, verdict, bits } = reading;
    // Repairs are tied to their places, which another order of the steps would move.
    if (verdict.language === null || verdict.saved <= 0 || steps.some(isMend)) return;
    // What moves the characters of a code does not move the words under it.
    const chain = [...node.steps, ...steps].slice(node.base.steps.length);
    const isAllowed = ({ cipher }: Step): boolean => allows(this.settings, cipher);
    if (this.ranking.leader === reading) this.offerOtherOrder(reading, chain);
    const plainer = this.ranking.leader === reading ? asReversal(this.settings.catalogue, chain) : undefined;
    const reorderings = reorderingsOf(this.settings.catalogue, chain).filter(({ turn }) => turn.every(isAllowed));
    // The pieces of a sample would pass for words.
    const isOneWord = node.isSampled && !/\S\s+\S/.test(node.head);
    const words = reorderings.length > 0 && !isOneWord ? excerpt.split(/\s+/).length : 0;
    if (words > 1 && bits < this.ranking.bestBits + scale * ORDER_BITS_PER_WORD * words) {
      for (const { steps: reordered, turn, added, removed } of reorderings)
        this.ranking.add(
          this.variantOf(
            reading,
            reordered,
            applySteps(this.settings.catalogue, excerpt, turn) as string,
            added,
            removed,
          ),
        );
    }
    const whole =
      plainer && isAllowed(plainer.added)
        ? tryDecoding(this.settings.catalogue, node.base.value, plainer.steps)
        : undefined;
    if (plainer === undefined || typeof whole !== 'string') return;
    // What takes a transposition's place has no doubt about its rows, and does not pay for its key. That of a pair of ciphers cannot be parted.
    const keyless =
      steps.length === 1 && steps[0] === plainer.removed ? { bits: bits - scale * keyBits, keyword: undefined } : {};
    const reversed = node.base.excerptLike(whole).excerpt;
    this.offer(
      this.variantOf(
        { ...reading, ...keyless, doubt: undefined },
        plainer.steps,
        reversed,
        plainer.added,
        plainer.removed,
      ),
    );
  }

  /** Weighs a node as it stands. */
  weighPlain(node: Node, only?: readonly Language[]): void {
    const stepBits = node.isDecoded || node.cipherCount > 0 ? PRICES.plainUnderLayer : PRICES.plainText;
    const { excerpt, scale, skipped } = node.excerpt;
    const plain = this.weigh({ excerpt, scale, skipped, node, steps: [], formatBits: node.formatBits, stepBits, only });
    // A reversal, or a step that is meant to be followed by another cipher, can leave a near miss.
    this.offer({ ...plain, isFitted: node.base !== node });
    if (node.isDecoded && node.base === node && !node.isSpeculative) this.ranking.addEnding(plain);
  }

  /** The solver has weighed these by where they differ from the guess, which a sample could not do. */
  private addRivals(main: Hypothesis, { rivals = [] }: Finding): void {
    const { node } = main;
    for (const { steps, behind, preview } of main.bits <= this.ranking.bestBits ? rivals : []) {
      // An excerpt only tells one rival from another here, which the pieces that the solver gives of a vast text do as well.
      const whole = preview ?? tryDecoding(this.settings.catalogue, node.value, steps);
      if (typeof whole !== 'string') continue;
      this.ranking.add({
        ...main,
        steps,
        excerpt: preview ?? node.excerptLike(whole).excerpt,
        bits: main.bits + main.scale * behind,
        keyword: undefined,
      });
    }
  }

  /** Samples of a chain's text and of the same turned round differ by chance, so their ends decide: see chains/twins.ts. */
  private weighBesideTwin(reading: Hypothesis, text: string, stepBits: number): void {
    const { node, steps, scale } = reading;
    const chain = [...node.steps, ...steps].map(({ cipher }) => node.catalogue.get(cipher));
    const ciphers = chain.filter(({ kind }) => kind === 'cipher');
    if (!node.isSampled || node.isVast || ciphers.length < 2 || !ciphers.some(({ shape }) => shape?.kind === 'move'))
      return;
    const twin = this.longChain?.reading === this.ranking.leader ? this.longChain : undefined;
    const behind = twin && bitsBehindTwin(this.settings.judge, text, twin.text);
    if (twin && behind !== undefined) reading.bits = twin.reading.bits + scale * (behind + stepBits - twin.stepBits);
    if (reading.bits < this.ranking.bestBits) this.longChain = { reading, text, stepBits };
  }

  weighFinding(node: Node, finding: Finding, isHeuristic: boolean): void {
    const { steps, bits, lostBits = 0, uncertain, columns, doubt, keyword, marks } = finding;
    const only = finding.languages?.map((place) => this.settings.judge.languages[place]);
    const definitions = steps.map(({ cipher }) => this.settings.catalogue.get(cipher));
    const formatBits = node.formatBits + this.priors.ofFormat(steps) + lostBits;
    const namingBits = this.priors.after(node, steps) + lostBits;
    const weighPart = ({ excerpt, scale, skipped }: Excerpt): Hypothesis => {
      const keyBits = isHeuristic ? bits * node.paymentsFor(excerpt) : bits;
      return this.weigh({ excerpt, scale, skipped, node, steps, formatBits, stepBits: namingBits + keyBits, only });
    };
    const weighWhole = (): Hypothesis | undefined => {
      const whole = finding.decoded ?? decodingOf(node, steps);
      if (typeof whole !== 'string') return undefined;
      const weighed = weighPart(node.excerptLike(whole));
      this.weighBesideTwin(weighed, whole, node.bits + namingBits + bits);
      if (node.isVast && weighed.bits < this.ranking.bestBits)
        node.best = { steps: JSON.stringify(steps), text: whole };
      return weighed;
    };

    let hypothesis: Hypothesis | undefined;
    const part = partFor(node.catalogue, steps, node);
    const needsWhole = finding.preview === undefined && definitions.some(({ scope }) => scope === 'whole');
    const preview =
      needsWhole || !node.isText ? undefined : (finding.preview ?? tryDecoding(this.settings.catalogue, part, steps));
    if (typeof preview !== 'string') hypothesis = weighWhole();
    else if (preview === part) this.weighPlain(node, only);
    else {
      const scale = node.isSampled ? (node.scale * node.sample.length) / part.length : node.novelty;
      hypothesis = weighPart({ excerpt: preview, scale, skipped: node.excerpt.skipped });
      // A key that was found on the head alone must also read the rest, for the head may be a preamble in the clear.
      const isPartial = node.isSampled && definitions.some(({ scope }) => scope !== 'letter');
      const isJunk = node.isVast && hypothesis.verdict.saved <= 0;
      if (isPartial && !isJunk && hypothesis.bits < SAMPLING_MARGIN * this.ranking.bestBits) hypothesis = weighWhole();
    }
    if (hypothesis === undefined) return;
    const isFitted = isHeuristic || node.cipherCount > 0 || definitions.some(({ keeps }) => keeps === 'characters');
    const main = Object.assign(hypothesis, {
      isFitted,
      uncertain,
      columns,
      doubt,
      keyword,
      marks,
      isConclusive: finding.isConclusive,
    });
    this.offer(main, bits);
    this.addRivals(main, finding);
  }
}
