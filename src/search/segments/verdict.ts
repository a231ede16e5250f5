// The result for a paste, from its cheapest path. "Solved" is a claim about every segment, so each doubt counts.
import type { Range } from '../../ciphers/clear.js';
import { tryDecoding } from '../../ciphers/steps.js';
import { WORDS } from '../../model/style.js';
import { SEGMENT_PRICES } from '../../prices.js';
import { unmetCribs } from '../cribs.js';
import { COVER_DOUBTS, doubtAbout } from '../doubts.js';
import type { Settings } from '../options.js';
import { annotationsOf, namesOf, rounded, SOLVED, stepsOf, unreadResult } from '../result.js';
import type { CrackResult } from '../types.js';
import { overlaps } from './agenda.js';
import { assemble, canShare, type Group, isRead } from './assemble.js';
import { isScrap, JARGON, withoutMarkup } from './divisions.js';
import type { Explorer } from './explorer.js';
import { isLetterwise, type Key, leadOf, usesOf } from './key.js';
import { lengthOf, type Paste, type Path, type Segment, totalOf } from './paste.js';
import type { Searching, Trial } from './trial.js';

/** Reads what a key has made of its stretch as a paste of its own, and gives the result for both together. */
export type Deepen = (key: Key, result: CrackResult, range: Range) => Searching<CrackResult>;

/** An unread segment with this share of a text is the text itself, on which its own search has passed judgement. */
const NEARLY_ALL = 0.9;
/** Fewer characters are no message that anyone could read, whatever they are. */
const SHORTEST_UNREAD = 8;
/** Clear text that saves less than this is no reason to give an unread text in parts. */
const LABEL_BITS = 12;

/** A rival that is further behind would take less than a hundredth from the confidence. */
const DOUBT_BITS = 7;

const chanceOf = (leadBits: number): number => 1 / (1 + 2 ** -leadBits);

interface Doubt {
  /** That the path is right after all. */
  chance: number;
  looksLike: string;
}

function doubted(
  result: CrackResult,
  { chance, looksLike }: Doubt,
  confidence: number = result.confidence * chance,
): CrackResult {
  if (rounded(confidence) >= result.confidence) return result;
  const isLost = result.status === 'solved' && confidence < SOLVED;
  return {
    ...result,
    confidence: rounded(confidence),
    ...(isLost && { status: 'ambiguous', diagnosis: { tried: [], looksLike } }),
  };
}

export class Verdict {
  private readonly paste: Paste<Key>;

  constructor(
    private readonly explorer: Explorer,
    private readonly path: Path<Key>,
    private readonly settings: Settings,
    private readonly deepen: Deepen,
    private readonly whole?: Trial,
  ) {
    this.paste = explorer.paste;
  }

  private isReported({ owner, range }: Segment<Key>): boolean {
    const share = lengthOf(range) / lengthOf(this.paste.all);
    if (owner !== 'unread' || totalOf(withoutMarkup(this.paste, range)) < SHORTEST_UNREAD) return false;
    // A text under one key is mostly a sample of a large file, in which even a whole odd line is jargon.
    if (!this.settings.findsStretches && share < JARGON.share) return false;
    return share < NEARLY_ALL || this.path.segments.some((each) => each.owner !== 'unread' && this.whole !== undefined);
  }

  /**
   * Words that a key skips in mid-line, or that only a space parts from its own, must read better than noise. A near miss would
   * pass otherwise, with what it gets wrong taken for names.
   */
  private get hasJunkBesideKey(): boolean {
    const { paste } = this;
    return this.path.segments.some(({ owner, range, units }, i, all) => {
      if (owner !== 'clear') return false;
      const [before, after] = [all[i - 1], all[i + 1]].map((each) =>
        typeof each?.owner === 'object' ? each : undefined,
      );
      const isAbrupt = [before, after].some((each, side) => each && paste.cuts.kinds[units[side]] === 'space');
      const isHole =
        before !== undefined &&
        before.owner === after?.owner &&
        !/[\r\n]/.test(paste.text.slice(before.range[1], after.range[0])) &&
        totalOf(withoutMarkup(paste, range)) >= SHORTEST_UNREAD;
      return (isAbrupt || isHole) && paste.leadOfClear(range) < 0;
    });
  }

  /**
   * A key that runs on cannot step over a line on the path, so it keeps one that it makes junk of, if the lines after it are in
   * step again. This is the chance that it reads its worst line after all.
   */
  private *doubtAboutLines(): Searching<Doubt | undefined> {
    const { paste, path } = this;
    const skipBits = paste.openingBits + SEGMENT_PRICES.unread + SEGMENT_PRICES.borrowedKey;
    let worst: { leadBits: number; start: number } | undefined;
    for (const { owner, range } of path.segments) {
      if (typeof owner === 'string' || !owner.aligned || isLetterwise(this.settings.catalogue, owner.steps)) continue;
      const lines = [...paste.text.slice(...range).matchAll(/\S(?:.*\S)?/g)];
      for (const { 0: line, index } of lines.slice(1, -1)) {
        // Numbers and signs can be cheaper as a code than as what they are, and say nothing of the key.
        if (2 * line.replace(/\P{L}/gu, '').length <= line.length) continue;
        const own: Range = [range[0] + index, range[0] + index + line.length];
        const leadBits = paste.as('unread', own).bits - paste.as(owner, own).bits + skipBits + Math.log2(lines.length);
        if (leadBits < (worst?.leadBits ?? DOUBT_BITS)) worst = { leadBits, start: own[0] };
        yield;
      }
    }
    return (
      worst && {
        chance: chanceOf(worst.leadBits),
        looksLike: `The key does not read line ${this.lineOf(worst.start)}. It may start again there, or that line may have another.`,
      }
    );
  }

  private lineOf(offset: number): number {
    return this.paste.text.slice(0, offset).split('\n').length;
  }

  /** That what passes for clear is coded, or that what is read is not. Only close rivals matter, and a discount brings those out. */
  private *doubt({ steps, parts }: CrackResult): Searching<Doubt> {
    if (this.explorer.isCutShort) return { chance: 0.5, looksLike: 'The search ended before all of it was looked at.' };
    if (this.hasJunkBesideKey)
      return {
        chance: 0.5,
        looksLike: 'The key leaves some words unread in the middle of a line, so it may be a near miss.',
      };
    const cover = steps.length === 0 || parts !== undefined ? this.explorer.cover : undefined;
    if (cover && this.path.segments.some(({ owner, range }) => owner === 'clear' && overlaps(range, cover.range)))
      return { chance: 0.5, looksLike: COVER_DOUBTS[cover.kind] };
    const { segments, bits } = yield* this.paste.rival(DOUBT_BITS);
    const isClear = ([start, end]: Range): boolean =>
      this.path.segments.some(({ owner, range }) => owner === 'clear' && range[0] <= start && end <= range[1]);
    const fresh = segments
      .filter((each) =>
        typeof each.owner === 'string'
          ? this.isReported(each)
          : isClear(each.range) && isRead(each.owner.result) && !isScrap(this.paste.text, [each.range]),
      )
      .filter(({ range }) => lengthOf(range) < NEARLY_ALL * lengthOf(this.paste.all));
    if (fresh.length === 0) return (yield* this.doubtAboutLines()) ?? { chance: 1, looksLike: '' };
    const leadBits = (bits - this.path.bits) / fresh.length;
    return {
      chance: chanceOf(leadBits) ** fresh.length,
      looksLike: `Some of line ${this.lineOf(fresh[0].range[0])} reads badly: it may be names or jargon, or a cipher too short to break.`,
    };
  }

  private unread(range: Range): Group {
    const pieces = withoutMarkup(this.paste, range);
    const ranges: Range[] = [pieces.length > 0 ? [pieces[0][0], pieces[pieces.length - 1][1]] : range];
    const own = this.explorer.trialOf(pieces)?.result;
    if (own !== undefined && !isRead(own)) return { ranges, result: own };
    const looksLike = this.settings.findsStretches
      ? 'It is too short for its key, or the search ended before it.'
      : 'It may have another key.';
    return { ranges, result: unreadResult(this.paste.text.slice(...range), { tried: [], looksLike }) };
  }

  /** The search of just these stretches has the last word, if it agrees on the steps. */
  private resultOf(key: Key, ranges: Range[]): CrackResult {
    const own = this.explorer.trialOf(ranges);
    const isAgreed =
      own !== undefined && isRead(own.result) && JSON.stringify(own.result.steps) === JSON.stringify(key.steps);
    const result = isAgreed && own.result.confidence >= key.result.confidence ? own.result : key.result;
    // The search of a whole text has weighed it as prose already, and has been calibrated on that.
    const isJudged = own !== undefined && own === this.whole && !this.paste.isTechnical(this.paste.as('clear'));
    if (isJudged) return result;
    const leadBits = leadOf(this.paste, this.path, key);
    const doubt = { chance: chanceOf(leadBits), looksLike: 'It may as well be plain text as it stands.' };
    return doubted(result, doubt, doubt.chance);
  }

  private *groups(): Searching<Group[]> {
    const groups: Group[] = [];
    for (const [key, ranges] of usesOf(this.path)) {
      yield;
      const result = this.resultOf(key, ranges);
      if (key.aligned === undefined)
        groups.push({ ranges, result: yield* this.deepen(key, result, ranges[0]), voice: key });
      else if (canShare(this.settings.catalogue, key.steps)) groups.push({ ranges, result, voice: key });
      else groups.push(...ranges.map((range) => ({ ranges: [range], result, voice: key })));
    }
    const unread = this.path.segments.filter((segment) => this.isReported(segment));
    return [...groups, ...unread.map(({ range }) => this.unread(range))];
  }

  /** Where all is clear. The search of the whole knows only prose, so it is overruled where the text is something else. */
  private plain(whole: Trial): CrackResult {
    const { result, search } = whole;
    const { paste, path } = this;
    const isRewritten = result.steps.length > 0 && isRead(result);
    if (result.status === 'solved' && !isRewritten) return result;
    const asItStands = whole.ranked.find(({ hypothesis }) => stepsOf(hypothesis).length === 0)?.hypothesis;
    if (asItStands === undefined || asItStands.isRuledOut) return result;
    if (!paste.isTechnical(path)) return result;
    if (!isRewritten && doubtAbout(asItStands) !== undefined) return result;
    // What is pasted here is likelier to be a cipher than not, unless it is mostly markup.
    const unreadBits = paste.markup.share > 0.5 ? SEGMENT_PRICES.unread : -SEGMENT_PRICES.unread;
    const rivalBits = Math.min(
      paste.as('unread').bits + unreadBits,
      ...this.explorer.keys.of(whole).map((key) => paste.as(key).bits + paste.wholeBits(key)),
    );
    const confidence = rounded(chanceOf(rivalBits - path.bits));
    if (confidence < SOLVED && !(isRewritten && confidence > 0.5)) return result;
    const { language } = asItStands.verdict;
    const { alternatives, diagnosis: _diagnosis, ...other } = result;
    const status = confidence < SOLVED ? 'ambiguous' : 'solved';
    const rival = {
      ...other,
      status: status === 'solved' ? 'unsolved' : status,
      confidence: rounded(1 - confidence),
    } as const;
    return {
      status,
      ...namesOf(this.settings.catalogue, []),
      language: asItStands.verdict.saved > 0 ? (language?.code ?? null) : null,
      confidence,
      text: paste.text,
      steps: [],
      ...annotationsOf(this.settings.catalogue, paste.text, [], { language, style: WORDS }),
      alternatives: isRewritten && this.settings.hints.top > 1 ? [rival] : [],
      ...(status !== 'solved' && {
        diagnosis: { tried: [...search.tried], looksLike: 'It may as well be enciphered as plain.' },
      }),
    };
  }

  /** One segment that leaves only punctuation aside needs no parts, if its steps pass over that by themselves. */
  private asWhole(groups: readonly Group[], assembled: CrackResult): CrackResult | undefined {
    const { text } = this.paste;
    const [{ ranges, result }] = groups;
    if (groups.length > 1 || ranges.length > 1 || !isRead(result) || result.parts) return undefined;
    if (/[\p{L}\d]/u.test(text.slice(0, ranges[0][0]) + text.slice(ranges[0][1]))) return undefined;
    const decoded = tryDecoding(this.settings.catalogue, text, result.steps);
    if (typeof decoded !== 'string' || decoded.trim() !== assembled.text.trim()) return undefined;
    const alternatives = result.alternatives.flatMap((other) => {
      const otherText = tryDecoding(this.settings.catalogue, text, other.steps);
      return typeof otherText === 'string' ? [{ ...other, text: otherText }] : [];
    });
    return { ...result, text: decoded, alternatives, ...(assembled.spaced && { spaced: assembled.spaced }) };
  }

  private *undoubted(): Searching<CrackResult | undefined> {
    const { whole, paste, path } = this;
    const groups = yield* this.groups();
    if (groups.length === 0)
      return whole && (path.segments.every(({ owner }) => owner === 'clear') ? this.plain(whole) : whole.result);
    const [first] = usesOf(path).keys();
    if (whole !== undefined && path.segments.length === 1 && first?.trial === whole) return groups[0].result;
    const isAnyRead = groups.some(({ result }) => isRead(result));
    if (whole !== undefined && !isAnyRead) {
      const isDecoded = isRead(whole.result) && whole.result.steps.length > 0;
      if (whole.result.status !== 'solved' && (isDecoded || paste.savedByClear(path) < LABEL_BITS)) return whole.result;
    }
    const assembled = yield* assemble(this.settings.catalogue, paste.text, groups);
    if (whole === undefined) return assembled;
    // The place of a crib is counted in all of the text, or in a stretch by itself.
    const unmet = [{ text: assembled.text, steps: [] }, ...groups.map(({ result }) => result).filter(isRead)].reduce(
      (cribs, { text, steps }) => unmetCribs(this.settings.catalogue, text, steps, cribs),
      this.settings.hints.cribs,
    );
    if (isAnyRead && unmet.length > 0) return whole.result;
    const isAllRead = groups.every(({ result }) => isRead(result));
    if (
      isAllRead &&
      whole.result.text === assembled.text &&
      (whole.result.status === 'solved' || assembled.status !== 'solved') &&
      isRead(whole.result)
    )
      return whole.result;
    return this.asWhole(groups, assembled) ?? assembled;
  }

  /** Undefined for a decoded text that holds nothing more. */
  *result(): Searching<CrackResult | undefined> {
    const result = yield* this.undoubted();
    yield;
    return result?.status === 'solved' ? doubted(result, yield* this.doubt(result)) : result;
  }

  /** The result of the search that decoded this text, less the doubt that this text holds more. */
  *tempered(outer: CrackResult): Searching<CrackResult> {
    return doubted(outer, yield* this.doubt(outer));
  }
}
