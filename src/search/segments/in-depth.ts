// Messages in depth have a search of their own, beside the one for a paste. It takes no work from that, so it cannot change the
// answer for any other text. Where the lines clearly coincide it goes first, and otherwise only if all else has failed.
import { type Range, replaceRanges } from '../../ciphers/clear.js';
import { inOneMessage } from '../../ciphers/in-depth.js';
import { tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import { isClearSign } from '../../solvers/depth/coincidence.js';
import { isSliding, stepForOneMessage } from '../../solvers/depth/kin.js';
import { type Layout, layoutOf, writingsFor } from '../../solvers/depth/layout.js';
import { cipherFor, isBytes } from '../../solvers/depth/messages.js';
import { DEPTH_SOLVERS, depthSolver, depthWork } from '../../solvers/depth/solver.js';
import { VAST_LENGTH } from '../../solvers/sample.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { visibleForm } from '../../text/invisible.js';
import { allows } from '../assignments.js';
import type { Settings } from '../options.js';
import { namesOf, resultOf, unreadResult } from '../result.js';
import { Search } from '../search.js';
import type { CrackResult, Reading } from '../types.js';
import { assemble, isRead } from './assemble.js';
import { Paste } from './paste.js';
import { mayHideSlip, seamBitsOf, seamsIn } from './seams.js';
import type { Budget, Searching } from './trial.js';

// These margins only share out the work.
/** In standard deviations. One text in six shows as much by chance, and so do few short messages that are in depth. */
const FAINT_SIGN = 1;
/** In attempts: enough for each table in the likeliest language, and for a quick try of all the others. */
const ATTEMPTS = { first: 2, last: 9 };

/** The likeliest way in which a text is messages in depth, among those that the caller allows. */
export function depthLayoutOf(text: string, settings: Settings, clear?: readonly Range[]): Layout | undefined {
  if (text.length > VAST_LENGTH || !/[\r\n]/.test(text.trim())) return undefined;
  const { judge, hints } = settings;
  const writings = writingsFor(text, judge, hints.alphabet).filter((writing) => allows(settings, cipherFor(writing)));
  return writings.length > 0 ? layoutOf(text, writings, judge, clear) : undefined;
}

/** For a caller who has named the cipher of each message, and none for messages in depth: the settings that look for those. */
function withDepth(settings: Settings): Settings | undefined {
  const named = [...(settings.ciphers ?? [])];
  const isInDepth = (cipher: string): boolean => DEPTH_SOLVERS.some(({ name }) => name === cipher);
  if (!settings.findsStretches || !named.some((cipher) => isSliding({ cipher })) || named.some(isInDepth))
    return undefined;
  const allowed = [cipherFor(resolveAlphabet())];
  return { ...settings, ciphers: new Set(allowed), allowed, isNamed: false };
}

export class InDepth {
  private readonly search: Search;
  /** Of the text as it was pasted. Unsolved until there has been a search. */
  result!: CrackResult;

  private constructor(
    private readonly text: string,
    private readonly layout: Layout,
    private readonly budget: Budget,
    private readonly settings: Settings,
    periods: number[],
  ) {
    const { clock } = budget;
    const tiers = { layers: [], quick: [], slow: [depthSolver(layout.writing, periods)] };
    const own = { ...settings, registry: { ...settings.registry, tiers, damaged: new Map() } };
    const { work } = clock;
    this.search = new Search(layout.texts.join('\n'), own, clock);
    clock.work = work;
  }

  /** Undefined unless the text may be messages in depth. It need show no sign of that if some `periods` are suspected. */
  static *of(text: string, budget: Budget, periods: number[] = []): Searching<InDepth | undefined> {
    const settings = withDepth(budget.settings) ?? budget.settings;
    const shows = (some: Layout | undefined): some is Layout =>
      some !== undefined && (some.sign >= FAINT_SIGN || settings.isNamed || periods.length > 0);
    let layout = depthLayoutOf(text, settings);
    // Lines of code or markup coincide too, and only the model of a paste knows those for clear text.
    if (shows(layout) && !isBytes(layout.writing)) {
      const { segments } = yield* (yield* Paste.of(text, settings.judge)).cheapest();
      const clear = segments.filter(({ owner }) => owner === 'clear').map(({ range }) => range);
      layout = depthLayoutOf(text, settings, clear);
    }
    if (!shows(layout)) return undefined;
    const depth = new InDepth(text, layout, budget, settings, periods);
    return settings.findsStretches || depth.isLineByLine ? depth : undefined;
  }

  /** The lines that have no message, and are no label for one. */
  get rest(): string {
    const lines = this.withMessagesAs(':').split(/[\r\n]+/);
    return lines.filter((line) => !/^.{0,32}:["'`,;\s]*$/.test(line)).join('\n');
  }

  private withMessagesAs(mark: string): string {
    const { ranges } = this.layout;
    return replaceRanges(this.text, ranges, new Array(ranges.length).fill(mark));
  }

  private get isWrapped(): boolean {
    return this.layout.ranges.some((range) => /[\r\n]/.test(this.text.slice(...range)));
  }

  /** Whether the step needs no places. */
  private get isLineByLine(): boolean {
    return !this.isWrapped && !/[^\r\n]/.test(this.withMessagesAs(''));
  }

  /** A reading of the messages alone, as one of the paste. */
  private placed<R extends Reading>(reading: R): R {
    const { text, layout } = this;
    const { catalogue } = this.settings;
    if (reading.steps.length === 0) return { ...reading, text };
    const step: Step = { ...reading.steps[0] };
    if (this.isWrapped) step.key = inOneMessage(step.key as string);
    if (visibleForm(text) !== text) step.visibleOnly = true;
    const texts = layout.ranges.map((range) => tryDecoding(catalogue, text.slice(...range), [step]) as string);
    if (!this.isLineByLine) {
      step.at = layout.ranges.map(([start, end], i) =>
        texts[i].length === end - start ? [start, end] : [start, end, texts[i].length],
      );
    }
    const spaced = reading.spaced?.split('\n');
    return {
      ...reading,
      ...namesOf(catalogue, [step]),
      steps: [step],
      text: replaceRanges(text, layout.ranges, texts),
      ...(spaced?.length === texts.length && { spaced: replaceRanges(text, layout.ranges, spaced) }),
    };
  }

  private *pursue(attempts: number): Searching {
    const { clock, least } = this.budget;
    const { work } = clock;
    clock.work = 0;
    yield* this.search.run(attempts * this.settings.hints.effort * depthWork(this.layout.texts, this.layout.writing));
    clock.work = work;
    const result = resultOf(this.search, least);
    const alternatives = result.alternatives.filter(({ steps }) => steps.length > 0).map((other) => this.placed(other));
    this.result =
      this.settings === this.budget.settings ? { ...this.placed(result), alternatives } : yield* this.oneByOne(result);
  }

  /** A reading of the messages alone as a stretch for each, under the cipher that the caller has named. */
  private *oneByOne({
    steps: [step],
    status,
    confidence,
    unsureColumns: _columns,
    ...rest
  }: CrackResult): Searching<CrackResult> {
    const { text, layout } = this;
    const { catalogue } = this.settings;
    const own = status === 'solved' && step ? stepForOneMessage(step) : undefined;
    if (own === undefined || !allows(this.budget.settings, own.cipher)) return unreadResult(text, undefined);
    const verdict = this.search.ranking.leader?.verdict;
    // The messages are right or wrong together.
    const result = { ...rest, status, confidence: 1, steps: [own], alternatives: [] };
    const groups = layout.ranges.map((range) => ({ ranges: [range], result, voice: verdict }));
    const all = yield* assemble(catalogue, text, groups);
    return { ...all, confidence, parts: all.parts?.map((part) => ({ ...part, confidence })) };
  }

  private get isRead(): boolean {
    const { steps, key } = this.result;
    // A key of one value is a shift or a single XOR, which the search for all else reads with whatever stands beside it.
    const isShift = /^(?:0x(..)(?:\1|\?\?)*|(.)(?:\2|\?)*)(?:,|$)/.test(String(key)) && !this.settings.isNamed;
    return isRead(this.result) && steps.length > 0 && !isShift;
  }

  /** Whether all the messages read so well that no other account is worth a search. */
  *readsAtOnce(): Searching<boolean> {
    if (!isClearSign(this.layout.sign)) return false;
    yield* this.pursue(ATTEMPTS.first);
    return this.isRead && this.search.isSettled && this.search.ranking.leader?.doubt === undefined;
  }

  /** Whether the messages are solved, and cost less than another reading does with its seams. */
  private outweighs(other: CrackResult): boolean {
    const bitsOf = ({ text }: CrackResult): number => this.settings.judge.weigh(text).bits;
    const isSolved = this.isRead && this.result.status === 'solved';
    return isSolved && bitsOf(this.result) < bitsOf(other) + seamBitsOf(other);
  }

  /** `other` is the result of the search for all else. */
  *readsBetterThan(other: CrackResult): Searching<boolean> {
    if (seamsIn(other) > 0) {
      yield* this.pursue(ATTEMPTS.first);
      if (this.isRead && this.search.ranking.leader?.doubt !== undefined && mayHideSlip(other)) return true;
      if (this.outweighs(other)) return true;
    }
    if (other.status === 'solved') return false;
    // Lines that have been read in different ciphers are not under one key.
    const solved = (other.parts ?? []).filter(({ status }) => status === 'solved');
    if (new Set(solved.map(({ cipher }) => cipher)).size > 2) return false;
    yield* this.pursue(ATTEMPTS.last);
    return (
      this.isRead && (!isRead(other) || (other.confidence === 0 && this.search.isSettled) || this.outweighs(other))
    );
  }
}
