// Reads whatever was pasted. The text is first searched as one ciphertext, with the quick solvers only. Unless that
// gives plain prose, it is segmented; and so is whatever a segment decodes to.
import type { Range } from '../../ciphers/clear.js';
import { readableForm, tryDecoding } from '../../ciphers/steps.js';
import type { Value } from '../../ciphers/value.js';
import { readsThroughout } from '../../model/registers/prose.js';
import { allowanceFor, type Clock } from '../clock.js';
import { noteDamage } from '../damage.js';
import type { Settings } from '../options.js';
import { decodedBy, resultOf } from '../result.js';
import { Search } from '../search.js';
import type { CrackResult } from '../types.js';
import { ANY_WORK, MOSTLY_UNREAD } from './agenda.js';
import { canShare, isRead, nested } from './assemble.js';
import { MAX_WORDWISE_LENGTH } from './cuts.js';
import { Explorer } from './explorer.js';
import { InDepth } from './in-depth.js';
import { ignoredBy, type Key } from './key.js';
import { Paste, shareOf, unreadIn, type Voice } from './paste.js';
import { periodsOf, seamsIn } from './seams.js';
import { Budget, hasReadableLine, type Searching, Trial } from './trial.js';
import { Verdict } from './verdict.js';

/** Segments inside segments go no deeper. */
const MAX_DEPTH = 12;
/** A longer text is searched as one ciphertext first, if it looks like one. */
const LONG_TEXT = 20_000;
/** A text that is too long to weigh word by word is first looked at in so many places, and so much of each. */
const PROBES = { count: 400, length: 240 };

/** Any control character but white space and the one that starts a colour code. */
const CONTROL = /[^\P{Cc}\s](?!\[)/u;

function probesOf(text: string): string {
  const { count, length } = PROBES;
  if (text.length <= count * length) return text;
  const starts = Array.from({ length: count }, (_, i) => Math.floor((i * (text.length - length)) / (count - 1)));
  return starts.map((start) => text.slice(start, start + length).replace(/^\S{1,20}\s|\s\S{1,20}$/g, '')).join('\n');
}

function voiceOf({ search }: Trial): Voice {
  const verdict = search.ranking.leader?.verdict;
  return { language: verdict?.language ?? null, isJoined: verdict?.style.isJoined ?? false };
}

class Reader {
  constructor(private readonly budget: Budget) {}

  /** Of a long text, by its probes. */
  private *unreadShare(text: string, voice?: Voice): Searching<number> {
    const paste = yield* Paste.of(probesOf(text), this.budget.settings.judge, voice);
    const path = yield* paste.cheapest();
    return shareOf(path, unreadIn(path));
  }

  private *isOneCiphertext(text: string): Searching<boolean> {
    return (yield* this.unreadShare(text)) >= MOSTLY_UNREAD && !(yield* hasReadableLine(text, this.budget));
  }

  /** Whether there is nothing in the reading of the whole that any other account could better. */
  private *isFinal(whole: Trial): Searching<boolean> {
    const { result } = whole;
    const { language, isJoined } = voiceOf(whole);
    if (result.status !== 'solved' || language === null || !whole.search.isSettled) return false;
    // What a layer has passed over may be a title.
    if (ignoredBy(this.budget.settings.catalogue, result.steps, whole.text) > 0) return false;
    if (result.text.length > MAX_WORDWISE_LENGTH) return (yield* this.unreadShare(result.text, voiceOf(whole))) === 0;
    return readsThroughout(result.text, language, isJoined, this.budget.settings.judge);
  }

  private *segment(paste: Paste<Key>, depth: number, whole?: Trial): Searching<Verdict> {
    const explorer = new Explorer(paste, this.budget, whole);
    yield* explorer.run();
    const deepen = (key: Key, result: CrackResult, range: Range): Searching<CrackResult> =>
      this.deepen(paste.text.slice(...range), key, result, depth + 1);
    return new Verdict(explorer, yield* explorer.finalPath(), this.budget.settings, deepen, whole);
  }

  private *deepen(coded: string, key: Key, outer: CrackResult, depth: number): Searching<CrackResult> {
    const text = key.inner?.text ?? tryDecoding(this.budget.settings.catalogue, coded, key.steps);
    const isData = key.language === null && outer.status !== 'solved';
    if (typeof text !== 'string' || isData || key.isConclusive || !/\S/.test(text)) return outer;
    if (text.length > MAX_WORDWISE_LENGTH && (yield* this.unreadShare(text, key)) === 0) return outer;
    if (depth >= MAX_DEPTH) this.budget.searchesLeft = 0;
    // X for each space would pass for a second cipher, but the first has accounted for it.
    const tidy = key.isClean ? readableForm(this.budget.settings.catalogue, text, key.steps) : text;
    const paste = key.inner ?? (yield* Paste.of<Key>(tidy, this.budget.settings.judge, key));
    const verdict = yield* this.segment(paste, depth);
    const inner = tidy === text ? yield* verdict.result() : undefined;
    return inner === undefined
      ? yield* verdict.tempered(outer)
      : nested(this.budget.settings.catalogue, coded.length, outer, inner);
  }

  private *divide(text: string, whole: Trial): Searching<CrackResult> {
    const isPlain = whole.search.isSettled && whole.result.steps.length === 0;
    const paste = yield* Paste.of<Key>(text, this.budget.settings.judge, isPlain ? voiceOf(whole) : undefined);
    yield;
    return (yield* (yield* this.segment(paste, 0, whole)).result()) ?? whole.result;
  }

  /** Dividing such a text takes seconds even with no search, so it is given up when the clock stops. */
  private *divideLong(text: string, whole: Trial): Searching<CrackResult> {
    const dividing = this.divide(text, whole);
    while (this.budget.clock.check()) {
      const step = dividing.next();
      if (step.done) return step.value;
      yield step.value;
    }
    const { result } = whole;
    if (result.status !== 'solved') return result;
    const diagnosis = { tried: [...whole.search.tried], looksLike: 'The search ended before all of it was checked.' };
    return { ...result, status: 'ambiguous', confidence: 0, diagnosis };
  }

  *read(text: string): Searching<CrackResult> {
    const whole = new Trial(text, [[0, text.length]], this.budget);
    yield;
    yield* whole.pursue(0);
    if (!/\S/.test(text) || (yield* this.isFinal(whole))) return whole.result;
    let depth = whole.search.isSettled ? undefined : yield* InDepth.of(text, this.budget);
    const atOnce = depth && (yield* depth.readsAtOnce()) ? yield* this.withClearRest(depth) : undefined;
    // Lines beside the messages may be under other keys, and the messages under one that each can show alone.
    if (atOnce !== undefined && atOnce === depth?.result) return atOnce;
    const result = yield* this.readOn(text, whole);
    if (atOnce !== undefined) return result.status === 'solved' ? result : atOnce;
    if (seamsIn(result) > 0 && this.budget.clock.check())
      depth = yield* InDepth.of(text, this.budget, periodsOf(result));
    if (depth === undefined || !(yield* depth.readsBetterThan(result))) return result;
    const better = yield* this.withClearRest(depth);
    return result.status === 'solved' && better !== depth.result ? result : better;
  }

  /** What stands between messages in depth is left as it is, so it has to be clear text. */
  private *withClearRest({ result, rest }: InDepth): Searching<CrackResult> {
    if (!/\p{L}/u.test(rest) || (yield* this.unreadShare(rest)) === 0) return result;
    const diagnosis = { tried: [result.cipher], looksLike: 'Some lines beside the messages are not read.' };
    return { ...result, status: 'ambiguous', confidence: 0, diagnosis };
  }

  private *readOn(text: string, whole: Trial): Searching<CrackResult> {
    const isVast = text.length > MAX_WORDWISE_LENGTH;
    const isOpen =
      (text.length > LONG_TEXT || CONTROL.test(text)) && !whole.search.isSettled && this.budget.clock.check();
    // In a long ciphertext, stretches pass for clear by chance; and in raw bytes, so do line breaks.
    if (isOpen && (yield* this.isOneCiphertext(text))) {
      yield* whole.pursue(ANY_WORK);
      const { result } = whole;
      const isEnd =
        isVast &&
        (!isRead(result) || (result.status !== 'solved' && !canShare(this.budget.settings.catalogue, result.steps)));
      if (isEnd || (yield* this.isFinal(whole))) return result;
    }
    return yield* isVast ? this.divideLong(text, whole) : this.divide(text, whole);
  }
}

function* readValue(value: Value, settings: Settings, clock: Clock, least: number): Searching<CrackResult> {
  if (typeof value === 'string') return yield* new Reader(new Budget(value.length, settings, clock, least)).read(value);
  const search = new Search(value, settings, clock);
  yield* search.run(0);
  // A checksum leaves no doubt of what was packed, so that is the paste.
  const unpacked = [...search.tree.nodes.values()].find(
    ({ isText, isPlainlyDecoded, packedBits }) => isText && isPlainlyDecoded && Number.isFinite(packedBits),
  );
  if (unpacked !== undefined && !search.isSettled && unpacked.text.length <= MAX_WORDWISE_LENGTH) {
    const inner = yield* readValue(unpacked.text, settings, clock, least);
    return { ...nested(settings.catalogue, value.length, decodedBy(unpacked), inner), status: inner.status };
  }
  yield* search.run(allowanceFor(value.length, settings));
  return resultOf(search, least);
}

/** Runners-up that are less likely than `least` are left out. */
export function* read(value: Value, settings: Settings, clock: Clock, least: number): Searching<CrackResult> {
  const result = yield* readValue(value, settings, clock, least);
  noteDamage(settings.catalogue, [result, ...result.alternatives]);
  return result;
}
