import { type Range, replaceRanges } from '../../ciphers/clear.js';
import { readableForm, tryDecoding } from '../../ciphers/steps.js';
import type { Judge } from '../../model/judge.js';
import { strayBitsOf } from '../../model/noise.js';
import { WORDS } from '../../model/style.js';
import { PRICES, SEGMENT_PRICES } from '../../prices.js';
import { excerptOf } from '../../solvers/sample.js';
import { doubtAbout } from '../doubts.js';
import type { Node } from '../node.js';
import type { Hypothesis } from '../ranking.js';
import { decodedBy } from '../result.js';
import type { Pausing } from '../turn.js';
import { canShare, isRead } from './assemble.js';
import { cutFrom, MAX_WORDWISE_LENGTH } from './cuts.js';
import { isRagged, mainRegister } from './divisions.js';
import { ignoredBy, isLetterwise, type Key, keyOf, readTogether, withNothingClear } from './key.js';
import { lengthOf, Paste, UNSPACED } from './paste.js';
import type { Trial } from './trial.js';

/** How far past its stretch a key that runs on is tried, in characters. */
const REACH = 200;
/** In a longer text, a key that has read a little prose is not tried on all the rest as technical text too. */
const LONG_TEXT = 20_000;
/** A shorter stretch has many readings, so one that is not certain says nothing. */
const SHORTEST_DOUBTFUL = 12;
/** A decoding that does not read as a whole is worth dividing if its clear text saves this much. */
const NOTE_BITS = 14;
/** Numbers that are no character codes still come out a little cheaper as such, since the prices of noise are rough. */
const CHANCE_SHARE = 0.85;
const MAX_DECODINGS = 2;
/** Prose costs about half of what noise does. */
const BORROWED_SHARE = 0.7;

/** The share of a decoded text's cost that counts, as `Node.novelty` is for the search's own models. */
function noveltyOf(decoded: Paste<Key>, packedBits: number): number {
  return Number.isFinite(packedBits) ? Math.min(1, packedBits / decoded.as('unread').bits) : 1;
}

export class Keys {
  /** It grows whenever the paste has a new account of something. */
  version = 0;
  private readonly letterwise: Map<string, Key> = new Map();
  private readonly offered: Map<Trial, Key[]> = new Map();
  private readonly decodings: Map<Trial, Key[]> = new Map();
  private readonly lent: Set<string> = new Set();

  /** Unless `mayDivide`, a reading is taken whole or not at all. */
  constructor(
    private readonly paste: Paste<Key>,
    private readonly judge: Judge,
    private readonly mayDivide: boolean,
  ) {}

  /** Those of a trial's latest result. */
  of(trial: Trial): Key[] {
    return this.offered.get(trial) ?? [];
  }

  private isOfAll({ text }: Trial): boolean {
    return text.length >= lengthOf(this.paste.all);
  }

  withdraw(key: Key): void {
    key.standing = 'withdrawn';
    this.version++;
  }

  /** With no `ranges`, for a key that works letter by letter: on all of the text. */
  private addAligned(key: Key, ranges?: readonly Range[]): boolean {
    const { text, cuts } = this.paste;
    if (!this.mayDivide || !(isLetterwise(key.trial.catalogue, key.steps) || canShare(key.trial.catalogue, key.steps)))
      return false;
    const last = ranges?.at(-1);
    const covered: readonly Range[] =
      ranges && last ? ranges.with(-1, [last[0], cuts.at[cutFrom(cuts, last[1] + REACH)]]) : [[0, text.length]];
    const pieces = readTogether(key.trial.catalogue, text, covered, key.steps);
    if (pieces === undefined) return false;
    const [[offset], [, end]] = [covered[0], covered[covered.length - 1]];
    const reading = replaceRanges(text, [...covered], pieces).slice(offset, end);
    const gaps = covered.slice(1).map(([next], i) => this.paste.trimmed([covered[i][1], next]));
    key.aligned = { reading, offset };
    key.resumes = covered.slice(1).map(([start]) => cutFrom(cuts, start));
    const isProse =
      reading.length > LONG_TEXT && key.trial.search.isSettled && key.trial.text.length < reading.length / 2;
    this.paste.addAligned(key, reading, offset, { ...key, isProse }, gaps);
    return true;
  }

  private *addWhole(key: Key, range: Range, reading: string): Pausing<void> {
    const readable = readableForm(key.trial.catalogue, reading, key.steps);
    const { excerpt, scale } =
      readable.length > MAX_WORDWISE_LENGTH ? excerptOf(readable) : { excerpt: readable, scale: 1 };
    const inner = yield* Paste.of<Key>(excerpt, this.judge, key);
    const path = yield* inner.cheapest();
    const ignored = ignoredBy(key.trial.catalogue, key.steps, this.paste.text.slice(...range));
    key.isClean = ignored === 0 && path.segments.every(({ owner }) => owner === 'clear');
    key.range = range;
    key.inner = excerpt === reading ? inner : undefined;
    if (key.steps.length === 0 && mainRegister(path.segments[0]) !== UNSPACED) return;
    // No search has judged what a borrowed key gives, so it has to read well by itself.
    if (key.standing === 'known' && !(key.isClean && path.bits < BORROWED_SHARE * inner.as('unread').bits)) return;
    const raggedBits = isRagged(this.paste, range) ? SEGMENT_PRICES.ragged : 0;
    const fillerBits = PRICES.filler * Math.max(0, reading.length - readable.length);
    // Line breaks and indentation are free in a paste, but a decoding must not gain by making them.
    const gapsIn = (text: string): number => text.match(/\s{2,}|[^\S ]/g)?.length ?? 0;
    const gapBits =
      SEGMENT_PRICES.madeGap * Math.max(0, scale * gapsIn(excerpt) - gapsIn(this.paste.text.slice(...range)));
    const strayBits = key.language === null ? strayBitsOf(excerpt) : 0;
    this.paste.addWhole(
      key.steps.length === 0 ? 'clear' : key,
      range,
      noveltyOf(inner, key.packedBits / scale) * (scale * path.bits + fillerBits + gapBits) +
        raggedBits +
        strayBits +
        SEGMENT_PRICES.ignoredCharacter * ignored,
    );
  }

  /** Steps that cannot run on from one stretch to the next are applied to each by itself. */
  private *addApart(key: Key, ranges: readonly Range[]): Pausing<Key[]> {
    const keys: Key[] = [];
    for (const range of ranges) {
      const reading = tryDecoding(key.trial.catalogue, this.paste.text.slice(...range), key.steps);
      if (typeof reading !== 'string') continue;
      const own = { ...key, stepBits: key.stepBits / ranges.length };
      yield* this.addWhole(own, range, reading);
      keys.push(own);
    }
    return keys;
  }

  /** A layer may hold technical text, or a note and a further code, and so read badly as prose. */
  private *addDecodings(trial: Trial): Pausing<Key[]> {
    const isPlain = (node: Node): boolean =>
      node.isPlainlyDecoded && node.isDecoded && node.base === node && node.isText;
    const nodes = [...trial.search.tree.nodes.values()]
      .filter((node) => isPlain(node) && trial.ranges.length === 1 && node.text.length <= MAX_WORDWISE_LENGTH)
      .sort((a, b) => a.noiseBits - b.noiseBits)
      .slice(0, MAX_DECODINGS);
    const keys: Key[] = [];
    for (const node of nodes) keys.push(...(yield* this.addDecoding(trial, node)));
    return keys;
  }

  private *addDecoding(trial: Trial, node: Node): Pausing<Key[]> {
    const { root } = trial.search;
    const inner = yield* Paste.of<Key>(node.text, this.judge);
    const path = yield* inner.cheapest();
    const hopeful = (yield* inner.hopeful()).segments;
    const notes = hopeful.filter(({ owner }) => owner === 'clear');
    const savedBits = notes.reduce((sum, { range }) => sum + inner.leadOfClear(range), 0);
    if (notes.length === hopeful.length) {
      const own = trial.ranked.find(({ hypothesis }) => hypothesis.node === node && hypothesis.steps.length === 0);
      if (!inner.isTechnical(path) || (own !== undefined && doubtAbout(own.hypothesis) !== undefined)) return [];
    }
    if (savedBits < NOTE_BITS) {
      if (node.noiseBits < root.noiseBits && node.text.length >= SHORTEST_DOUBTFUL)
        this.paste.addWhole('unread', trial.ranges[0], node.bits + Math.min(node.packedBits, inner.as('unread').bits));
      return [];
    }
    const result = decodedBy(node);
    const bits = noveltyOf(inner, node.packedBits) * path.bits;
    const voice = { language: null, isJoined: false, style: WORDS };
    const key: Key = {
      ...voice,
      steps: result.steps,
      stepBits: node.bits,
      standing: 'new',
      trial,
      result,
      isFitted: false,
      packedBits: node.packedBits,
      range: trial.ranges[0],
      inner,
      isClean: false,
      mayBeChance: node.bits + bits > CHANCE_SHARE * root.noiseBits,
    };
    this.paste.addWhole(key, trial.ranges[0], bits);
    return [key];
  }

  private *addReading(trial: Trial, hypothesis: Hypothesis, isSegment: boolean): Pausing<Key[]> {
    const { result, ranges } = trial;
    const key = keyOf(trial, hypothesis, result);
    if (key.steps.length === 0) {
      if (key.language !== null) this.paste.addLanguage(key.language);
      if (isSegment && key.isJoined && trial.search.isSettled) yield* this.addApart(key, ranges);
      return [];
    }
    const isPart = !this.isOfAll(trial);
    if (isPart && result.status !== 'solved' && trial.text.length < SHORTEST_DOUBTFUL) return [];
    // A key can be fitted to anything. Where it is likelier wrong than right, the stretch is better left as it stands.
    if (isPart && key.isFitted && !hypothesis.isConclusive && result.confidence < 0.5)
      key.result = { ...result, status: 'unsolved' };
    if (hypothesis.isConclusive && ranges.length === 1 && isRead(key.result)) {
      Object.assign(key, { range: ranges[0], isConclusive: true });
      // The paste's own model would take its names for unread, so it keeps the lead over noise that its search gave it.
      const unreadBits = this.paste.as('unread', ranges[0]).bits + SEGMENT_PRICES.unread;
      this.paste.addWhole(key, ranges[0], unreadBits - trial.search.ranking.leadOf(hypothesis) - key.stepBits);
      return [key];
    }
    const name = JSON.stringify([key.steps, key.language?.code, key.isJoined]);
    const twin = this.letterwise.get(name);
    if (twin !== undefined && twin.standing !== 'withdrawn') {
      if (trial === twin.trial || result.confidence > twin.result.confidence || !isRead(twin.result))
        Object.assign(twin, { trial, result });
      return [twin];
    }
    // What the search has left in the clear, such as a flag's name, may be enciphered where the sentence round it is not.
    if (key.steps.some(({ clear }) => clear)) {
      const everywhere = withNothingClear(key);
      if (everywhere)
        this.addAligned({ ...everywhere, standing: result.status === 'solved' ? 'known' : 'new' }, ranges);
    }
    const isEverywhere = isLetterwise(key.trial.catalogue, key.steps) && (result.status === 'solved' || !isPart);
    if (this.addAligned(key, isEverywhere ? undefined : ranges)) {
      if (isEverywhere) this.letterwise.set(name, key);
      return [key];
    }
    if (!isRead(key.result)) return [];
    if (ranges.length > 1) return yield* this.addApart(key, ranges);
    yield* this.addWhole(key, ranges[0], result.text);
    return [key];
  }

  /** `isSegment` is false for a piece of a longer stretch, which may read as it stands by the way of its cipher. */
  *offer(trial: Trial, isSegment: boolean): Pausing<void> {
    const { result, search } = trial;
    const hypothesis = isRead(result) ? trial.ranked[0].hypothesis : search.ranking.leader;
    const decodings =
      result.status === 'solved' ? [] : (this.decodings.get(trial) ?? (yield* this.addDecodings(trial)));
    this.decodings.set(trial, decodings);
    const isCovered = isRead(result) && decodings.some((key) => key.result.text === result.text);
    const keys = [
      ...decodings,
      ...(hypothesis && !isCovered ? yield* this.addReading(trial, hypothesis, isSegment) : []),
    ];
    for (const key of keys)
      if (this.isOfAll(trial) && key.standing === 'new' && isRead(key.result)) key.standing = 'whole';
    const superseded = this.of(trial).filter((key) => !keys.includes(key) && key.trial === trial);
    this.offered.set(trial, keys);
    for (const key of superseded) {
      // It stands only if another search has found it too, and is then as sure as that search is.
      const [other] = [...this.offered].find(([, theirs]) => theirs.includes(key)) ?? [];
      if (other === undefined) this.withdraw(key);
      else Object.assign(key, { trial: other, result: other.result });
    }
    this.version++;
  }

  /** Tries a key that runs on over a longer stretch than it was found on. */
  extend(key: Key, range: Range): void {
    if (this.isNew(['extend', key.steps, range])) this.addAligned({ ...key, standing: 'new' }, [range]);
  }

  private isNew(attempt: unknown[]): boolean {
    const name = JSON.stringify(attempt);
    if (this.lent.has(name)) return false;
    this.lent.add(name);
    this.version++;
    return true;
  }

  /** Tries a key that was found for `own` on another stretch: from its start again, and running on. */
  *lend(key: Key, own: readonly Range[], range: Range): Pausing<void> {
    if (!this.isNew(['lend', key.steps, range])) return;
    const borrowed = (): Key => ({ ...key, standing: 'known', aligned: undefined, range: undefined });
    if (!this.addAligned(borrowed(), [range])) yield* this.addApart(borrowed(), [range]);
    if (range[0] > own[own.length - 1][1]) this.addAligned({ ...borrowed(), standing: 'new' }, [...own, range]);
  }
}
