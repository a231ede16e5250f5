import type { Range } from '../../ciphers/clear.js';
import { type CoverText, coverTextIn } from '../../model/covers.js';
import { SEGMENT_PRICES } from '../../prices.js';
import { unmetCribs } from '../cribs.js';
import { type Settings, withCribs } from '../options.js';
import { atOnce } from '../turn.js';
import type { CrackResult } from '../types.js';
import {
  ANY_WORK,
  type Candidate,
  FIRST_WORK,
  groupsOf,
  isScattered,
  overlaps,
  stretchCandidates,
  UNSEARCHED_BITS,
  underHeading,
  withWhole,
} from './agenda.js';
import { doubtfulLineStart, isJargon, isRagged, isScrap, partsOf, widened, withoutMarkup } from './divisions.js';
import { isLetterwise, isLoose, type Key, leadOf, usesOf } from './key.js';
import { Keys } from './keys.js';
import { type Paste, type Path, type Segment, technicalShare, totalOf, unreadIn } from './paste.js';
import { type Budget, hasReadableLine, type Searching, Trial } from './trial.js';

// These margins only share out the work.
const MAX_ROUNDS = 16;
const FIRST_BATCH = 48;
/** Of the parts of an unread stretch, so many are tried before the rest is taken to be no different. */
const PROBES = 6;
/** After so many names, numbers and hashes that were no codes, the others in a text are not tried. */
const MAX_FALSE_ALARMS = 300;
const MAX_LENDERS = 4;
/** Each turn of a long search is so many times the last, up to this share of all its work. */
const TURNS = { growth: 4, share: 0.2 };
/** In characters. The quick solvers take longer over the pieces of such a text than a first search of all of it does. */
const SLOW_TO_DIVIDE = 1000;

const gapsIn = ({ key }: CrackResult): number => String(key).split('?').length - 1;

export class Explorer {
  readonly keys: Keys;
  /** A stretch of the input that passes for clear, and may hide a message. */
  readonly cover?: CoverText;
  /** A limit or the clock has kept some stretch from being looked at. */
  isCutShort = false;
  private readonly trials: Map<string, Trial> = new Map();
  private readonly explored: Set<string> = new Set();
  /** A round ends at this many, since the keys that it has found may read much of the rest. */
  private mostTrials: number = FIRST_BATCH;
  private falseAlarmsLeft: number = MAX_FALSE_ALARMS;

  /** `whole` is the search of all the text. A text that has been decoded has none: the search that found it went on. */
  constructor(
    readonly paste: Paste<Key>,
    private readonly budget: Budget,
    private readonly whole?: Trial,
  ) {
    const { judge, findsStretches } = budget.settings;
    this.keys = new Keys(paste, judge, findsStretches);
    if (whole !== undefined) {
      this.cover = coverTextIn(paste.text, judge.languages[0]);
      this.trials.set(String([paste.all]), whole);
      this.trials.set(String(whole.ranges), whole);
    }
  }

  trialOf(ranges: readonly Range[]): Trial | undefined {
    return this.trials.get(String(ranges));
  }

  /**
   * The cribs that the clear text does not hold guide the search of a stretch that is most of the unread text. It must hold
   * those that the rest has no room for.
   */
  private settingsFor(ranges: readonly Range[]): Settings {
    const { settings } = this.budget;
    const unmet =
      this.whole === undefined ? [] : unmetCribs(settings.catalogue, this.paste.text, [], settings.hints.cribs);
    if (unmet.length === 0) return withCribs(settings, [], []);
    const path = atOnce(this.paste.cheapest(UNSEARCHED_BITS));
    if (2 * totalOf(ranges) <= totalOf(unreadIn(path).map(({ range }) => range))) return withCribs(settings, [], []);
    const coded = path.segments.filter(({ owner }) => owner !== 'clear').map(({ range }) => range);
    const elsewhere = totalOf(coded) - totalOf(ranges);
    return withCribs(
      settings,
      unmet,
      unmet.filter(({ text }) => text.length > elsewhere),
    );
  }

  /** Undefined past the limits, or where the caller wants one key. */
  private *attempt(ranges: readonly Range[], work: number, isSegment: boolean = true): Searching<Trial | undefined> {
    const { budget, paste } = this;
    let trial = this.trialOf(ranges);
    if (trial === undefined) {
      const isAll = String(ranges) === String([paste.all]);
      if (isAll || isScrap(paste.text, ranges) || !budget.settings.findsStretches) return undefined;
      this.isCutShort ||= budget.searchesLeft <= 0 || !budget.clock.affords('quick') || !budget.clock.check();
      if (this.isCutShort) return undefined;
      const settings = this.settingsFor(ranges);
      trial = new Trial(paste.text, ranges, budget, settings);
      this.trials.set(String(ranges), trial);
      yield;
      yield* trial.pursue(0);
      yield* this.keys.offer(trial, isSegment);
    }
    if (work > 0 && (yield* trial.pursue(work))) yield* this.keys.offer(trial, isSegment);
    return trial;
  }

  /** A key that can be left at any cut has not read all of a stretch that comes up again. */
  private isDone(trial: Trial, isFresh: boolean): boolean {
    return this.keys.of(trial).every(({ isClean, aligned }) => isClean && (isFresh || aligned === undefined));
  }

  /** The quick solvers on a stretch and, if they do not read it, on its parts. True if they read anything. */
  private *explore(range: Range, isSegment: boolean): Searching<boolean> {
    if (this.trials.size >= this.mostTrials) return false;
    const pieces = withoutMarkup(this.paste, range);
    // In a ciphertext of signs, what looks like markup may be there by chance.
    if (pieces.length > 1) yield* this.attempt([range], 0, isSegment);
    const isFresh = this.trialOf(pieces) === undefined;
    const trial = yield* this.attempt(pieces, 0, isSegment);
    const isFound = trial?.result.status === 'solved' && trial.result.steps.length > 0;
    if ((isFound && this.isDone(trial, isFresh) && !isRagged(this.paste, range)) || this.explored.has(String(range)))
      return isFound;
    this.explored.add(String(range));
    const parts = pieces.length === 1 ? yield* partsOf(this.paste, pieces[0]) : pieces;
    const stride = Math.ceil(parts.length / PROBES);
    let isAnyRead = false;
    for (const [i, part] of parts.entries())
      if (i % stride === 0) isAnyRead = (yield* this.explore(part, false)) || isAnyRead;
    for (const [i, part] of isAnyRead ? parts.entries() : []) if (i % stride !== 0) yield* this.explore(part, false);
    if (this.trials.size >= this.mostTrials) this.explored.delete(String(range));
    return isFound || isAnyRead;
  }

  /** A key that the path takes for other stretches than it was found on is sought again on just those. */
  private *confirm(key: Key, ranges: Range[]): Searching {
    const { aligned, trial, result } = key;
    if (aligned === undefined) return;
    const isSame = this.trialOf(ranges) === trial;
    if (!isSame && (key.isFitted || result.confidence < 1))
      yield* this.attempt(ranges, key.isFitted ? FIRST_WORK + trial.search.spent : 0);
    const again = this.trialOf(ranges)?.result;
    // A key with gaps is cheap, and fills them anyhow. So it gives way to one that has seen all the letters that it is used on.
    const isOutgrown = again?.status === 'solved' && again.cipher === result.cipher && gapsIn(again) < gapsIn(result);
    if (
      isOutgrown ||
      isLoose(this.paste.text, key, ranges) ||
      (trial !== this.trialOf(ranges) && isScrap(this.paste.text, ranges))
    )
      this.keys.withdraw(key);
    else if (
      key.result.status === 'solved' &&
      key.standing !== 'known' &&
      isLetterwise(this.budget.settings.catalogue, key.steps)
    ) {
      key.standing = 'known';
      this.keys.version++;
    }
  }

  /**
   * Only a key that works letter by letter can be tried word by word on what lies beside its stretch. Any other is sought
   * again with a word more, the rest of a token or the start of its line, where the stretch does not end at a natural place.
   */
  private *widen({ isFitted, steps, aligned, trial, result }: Key, ranges: Range[]): Searching {
    if ((aligned && isLetterwise(this.budget.settings.catalogue, steps)) || result.status !== 'solved') return;
    const [[start], [, end]] = [ranges[0], ranges[ranges.length - 1]];
    const [from, to] = widened(this.paste, [start, end], isFitted);
    const work = isFitted ? FIRST_WORK + trial.search.spent : 0;
    const lineStart = aligned && isFitted ? doubtfulLineStart(this.paste, start) : start;
    for (const each of new Set([from, lineStart]))
      if (each < start) yield* this.attempt(ranges.with(0, [each, ranges[0][1]]), work);
    if (to > end && !aligned) yield* this.attempt(ranges.with(-1, [ranges[ranges.length - 1][0], to]), work);
  }

  /** A fitted key may have swallowed a heading, whose letters happen to keep it in step. So it is sought again without that. */
  private *narrow({ isFitted, trial }: Key, ranges: Range[]): Searching {
    const rest = isFitted && ranges.length === 1 ? underHeading(this.paste, ranges[0]) : undefined;
    if (rest) yield* this.attempt([rest], 8 * FIRST_WORK + 2 * trial.search.spent);
  }

  /** All that needs no long search, until nothing new turns up. */
  private *sweep(): Searching {
    const { paste, keys } = this;
    for (let round = 0, version = -1; round < MAX_ROUNDS && version !== keys.version; round++) {
      version = keys.version;
      yield;
      this.mostTrials = FIRST_BATCH + 3 * this.trials.size;
      const path = yield* paste.cheapest(UNSEARCHED_BITS);
      const uses = usesOf(path);
      const isBesideOthers = [...uses.keys()].some(({ result }) => result.status === 'solved');
      const openingBits =
        SEGMENT_PRICES.opening +
        (isBesideOthers ? -SEGMENT_PRICES.besideOthers : 0) +
        Math.max(paste.technicalBits, SEGMENT_PRICES.inTechnical * technicalShare(path));
      if (Math.abs(openingBits - paste.openingBits) > 1) keys.version++;
      paste.openingBits = openingBits;
      yield;
      for (const [key, ranges] of uses) {
        yield;
        yield* this.confirm(key, ranges);
        yield* this.widen(key, ranges);
        yield* this.narrow(key, ranges);
      }
      const unread = unreadIn(path);
      for (const { range } of unread) yield* this.explore(range, true);
      for (const group of yield* groupsOf(paste, unread)) yield* this.attempt(group, 0);
      if (version !== keys.version) continue;
      yield;
      const suspects = unreadIn(yield* paste.hopeful());
      yield;
      for (const { range } of suspects) {
        if (this.falseAlarmsLeft <= 0) break;
        const before = this.trials.size;
        if (!(yield* this.explore(range, false)) && this.trials.size > before) this.falseAlarmsLeft--;
      }
      yield* this.lendKeys(uses, [...unread, ...suspects].slice(0, MAX_FALSE_ALARMS));
    }
  }

  /** A key that runs on may read a stretch that is too short to give it, or one that has been given a key of its own. */
  private *lendKeys(uses: Map<Key, Range[]>, open: readonly Segment<Key>[]): Searching {
    const lenders = [...uses].filter(
      ([{ isFitted, steps, result }]) =>
        isFitted && !isLetterwise(this.budget.settings.catalogue, steps) && result.status === 'solved',
    );
    for (const [key, own] of lenders.slice(0, MAX_LENDERS)) {
      for (const { range } of open) yield* this.keys.lend(key, own, range);
      const [last, theirs] = lenders.findLast(([{ result }]) => result.cipher === key.result.cipher) ?? [key, own];
      if (last !== key) this.keys.extend(key, [own[0][0], theirs[theirs.length - 1][1]]);
    }
  }

  /** What is worth a long search, likeliest first. */
  private *candidates(): Searching<Candidate[]> {
    const { paste, whole } = this;
    if (!this.budget.settings.findsStretches) return whole ? [{ ranges: [paste.all], work: ANY_WORK }] : [];
    const path = yield* paste.cheapest(UNSEARCHED_BITS);
    yield;
    const uses = [...usesOf(path)];
    // A quick solver's reading may be a near miss of a longer key's, and the numbers of a cipher may be character codes too.
    const unsettled = uses.flatMap(([{ isClean, mayBeChance, result }, ranges]) => {
      const trial = this.trialOf(ranges);
      const isOpen = (mayBeChance || (isClean && trial !== whole)) && trial !== undefined && !trial.search.isSettled;
      return isOpen ? [{ ranges, work: result.status === 'solved' ? FIRST_WORK : ANY_WORK }] : [];
    });
    // Pieces of one ciphertext may each read by themselves, but in the wrong order, or with a gap between them.
    const fitted = uses.flatMap(([key, ranges]) => (key.isFitted && key.aligned === undefined ? ranges : []));
    const spans =
      fitted.length > 1
        ? [{ ranges: [[fitted[0][0], fitted[fitted.length - 1][1]] as Range], work: 4 * FIRST_WORK }]
        : [];
    const stretches = [...spans, ...(yield* stretchCandidates(paste, path)), ...unsettled];
    yield;
    const isDivided = uses.some(
      ([{ result, isConclusive }]) =>
        (result.status === 'solved' || isConclusive) && (path.segments.length > 1 || result !== whole?.result),
    );
    const all = whole === undefined ? stretches : withWhole(paste, path, stretches, isDivided);
    const seen = new Set<string>();
    return all.filter(({ ranges }) => !seen.has(String(ranges)) && seen.add(String(ranges)));
  }

  private isRead(trial?: Trial): boolean {
    return (
      trial !== undefined && (trial.result.status === 'solved' || this.keys.of(trial).some((key) => key.isConclusive))
    );
  }

  /** One turn of long searches, each of `work` or of its share. True if one of them has read something. */
  private *dig(work: number | undefined): Searching<boolean> {
    const { budget } = this;
    if (!budget.clock.check() || !budget.clock.affords('slow')) return false;
    const candidates = (yield* this.candidates()).filter(({ isEcho }) => work === undefined || !isEcho);
    yield;
    if (work !== undefined && candidates.length < 2) return false;
    const read: Range[] = [];
    const version = this.keys.version;
    for (const [i, { ranges, work: most }] of candidates.entries()) {
      if (!budget.clock.affords('slow')) break;
      if (ranges.some((range) => read.some((other) => overlaps(range, other)))) continue;
      const rivals = candidates
        .slice(i + 1)
        .filter(({ ranges: others }) => !others.some((other) => overlaps(other, ranges[0])));
      const share = work ?? budget.workLeft / (1 + rivals.length) / (ranges.length > 1 ? 3 : 1);
      const wasRead = this.isRead(this.trialOf(ranges));
      const trial = yield* this.attempt(ranges, Math.min(most * budget.settings.hints.effort, share));
      if (!wasRead && this.isRead(trial)) read.push(...ranges);
    }
    if (version !== this.keys.version) yield* this.sweep();
    return read.length > 0;
  }

  /** A search that takes minutes is given further turns, so that it does not spend them all on the wrong stretch. */
  private *digInTurns(firstWork: number): Searching<boolean> {
    const { longWork, hints } = this.budget.settings;
    for (let work = firstWork; ; work *= TURNS.growth) {
      if (yield* this.dig(work)) return true;
      if (work * TURNS.growth > TURNS.share * longWork * hints.effort) return false;
    }
  }

  /** The cheapest path without jargon, or any key that no search has confirmed or that is on it only at the price of borrowing. */
  *finalPath(): Searching<Path<Key>> {
    const excused = new Set<string>();
    for (;;) {
      const path = yield* this.paste.cheapest();
      const loose: Key[] = [];
      for (const [key, ranges] of usesOf(path)) {
        const isUnpaid =
          key.standing === 'known' &&
          path.segments.length > 1 &&
          isLetterwise(this.budget.settings.catalogue, key.steps) &&
          leadOf(this.paste, path, key) < 0;
        if (isUnpaid || isLoose(this.paste.text, key, ranges)) loose.push(key);
        yield;
      }
      const jargon = unreadIn(path).filter(({ range }) => isJargon(this.paste, range) && !excused.has(String(range)));
      if (loose.length + jargon.length === 0) return path;
      for (const { range } of jargon) {
        excused.add(String(range));
        this.paste.excuse(range);
      }
      for (const key of loose) this.keys.withdraw(key);
    }
  }

  /** A reading of the whole may swallow a title, and would hide that from every later path. So the rest is searched as well. */
  private *searchWithoutTitle(whole: Trial, unkeyed: readonly Segment<Key>[]): Searching {
    if (unkeyed.length === 0 || !this.keys.of(whole).some(({ range }) => range !== undefined)) return;
    for (const { range } of unkeyed) yield* this.explore(range, true);
    if (whole.search.spent === 0 || whole.result.status !== 'solved') return;
    const rest: Range = [unkeyed[0].range[0], unkeyed[unkeyed.length - 1].range[1]];
    yield* this.attempt([rest], FIRST_WORK + whole.search.spent);
  }

  /** A cover passes for clear, so no path would lead to it. Its reading pays for its words, here at the paste's own prices. */
  private *uncover(range: Range): Searching {
    const trial = yield* this.attempt([range], 0);
    if (trial === undefined || trial === this.whole) return;
    const overpaid = this.budget.settings.judge.weigh(trial.text).bits - this.paste.as('clear', range).bits;
    for (const key of this.keys.of(trial)) if (key.result.status === 'solved') key.stepBits -= Math.max(0, overpaid);
  }

  *run(): Searching {
    const { paste, whole, keys } = this;
    const firstWork = FIRST_WORK * this.budget.settings.hints.effort;
    if (whole !== undefined) {
      const path = yield* paste.cheapest(UNSEARCHED_BITS);
      const unkeyed = unreadIn(path);
      if (unkeyed.length === 0)
        paste.technicalBits = SEGMENT_PRICES.inTechnical * Math.max(technicalShare(path), paste.markup.share);
      const isWorthTrying = paste.text.length > SLOW_TO_DIVIDE && !whole.search.isSettled && isScattered(paste, path);
      if (isWorthTrying && !(yield* hasReadableLine(paste.text, this.budget))) yield* whole.pursue(firstWork);
      yield* keys.offer(whole, true);
      yield* this.searchWithoutTitle(whole, unkeyed);
      if (this.cover !== undefined) yield* this.uncover(this.cover.range);
    }
    yield* this.sweep();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (!(yield* this.digInTurns(firstWork)) && !(yield* this.dig(undefined))) break;
    }
  }
}
