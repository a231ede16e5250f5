// One model of a whole text. It is a list of segments, each of which is clear, coded under some steps, or unread, and its
// cost is the sum of theirs with a price for each boundary.
import type { Range } from '../../ciphers/clear.js';
import type { Judge } from '../../model/judge.js';
import type { Language } from '../../model/language.js';
import { charge } from '../../model/meter.js';
import { CODE_FORMS, formCosts, spellingCosts, transposedCosts } from '../../model/registers/forms.js';
import {
  aroundMarkup,
  type Landmark,
  landmarksIn,
  withAttributes,
  withLandmarks,
} from '../../model/registers/landmarks.js';
import { cipherWordsCosts, proseCosts, unspacedCosts } from '../../model/registers/prose.js';
import { cipherCodeCosts, technicalCosts } from '../../model/registers/technical.js';
import { FORM_PRICES, PRICES, SEGMENT_PRICES } from '../../prices.js';
import { sameLengthVisibleForm } from '../../text/invisible.js';
import { atOnce, type Pausing } from '../turn.js';
import { type BlockCosts, inBlocks } from './blocks.js';
import { type Cuts, cutsOf, unitsOf } from './cuts.js';
import { Markup } from './markup.js';
import { type Arc, cheapestPath, type Terms, type Track } from './path.js';

/** An account of a segment as coded. */
export interface Coded {
  /** What naming its steps and keys costs. */
  stepBits: number;
  /** `whole` was found on all of the text, and `known` has been paid for by another segment. */
  standing: 'whole' | 'new' | 'known' | 'withdrawn';
  /** For a key that runs on from one stretch to the next: the units at which it takes up again. */
  resumes?: readonly number[];
}

export type Owner<Key> = 'clear' | 'unread' | Key;

export interface Segment<Key> {
  owner: Owner<Key>;
  /** Without the spaces round it. */
  range: Range;
  units: Range;
  /** With the price of its start. */
  bits: number;
  /** How many characters each register has of it. */
  registers: Map<string, number>;
}

export interface Path<Key> {
  segments: Segment<Key>[];
  bits: number;
}

/** What a reading is written in. */
export interface Voice {
  language: Language | null;
  isJoined: boolean;
  /** It need not be weighed as technical text, which takes the longest. */
  isProse?: boolean;
}

export const WORDS_FORM = 'words';
export const CODE_FORM = 'enciphered code';
export const TECHNICAL = 'technical';
export const UNSPACED = 'unspaced';
const FIRST_BITS: Readonly<Record<string, number>> = {
  [TECHNICAL]: SEGMENT_PRICES.notProse,
  [CODE_FORM]: SEGMENT_PRICES.encipheredCode,
};
const LEAST_TECHNICAL_SHARE = 0.15;
const NEVER = Number.POSITIVE_INFINITY;

// These margins only choose what is searched.
/** A segment is worth a look if it would pay its way with a reading that costs this share of what noise does. */
const HOPE = { share: 0.75, entryBits: 6 };

export const lengthOf = ([start, end]: Range): number => end - start;

export const totalOf = (ranges: readonly Range[]): number => ranges.reduce((sum, range) => sum + lengthOf(range), 0);

export function unreadIn<Key>({ segments }: Path<Key>): Segment<Key>[] {
  return segments.filter(({ owner }) => owner === 'unread');
}

function lengthOfAll(segments: readonly Segment<unknown>[]): number {
  return segments.reduce((sum, { range }) => sum + lengthOf(range), 0);
}

export function shareOf({ segments }: Path<unknown>, some: readonly Segment<unknown>[]): number {
  return lengthOfAll(some) / Math.max(1, lengthOfAll(segments));
}

export function technicalShare({ segments }: Path<unknown>): number {
  const clear = segments.filter(({ owner }) => owner === 'clear');
  return (
    clear.reduce((sum, { registers }) => sum + (registers.get(TECHNICAL) ?? 0), 0) / Math.max(1, lengthOfAll(segments))
  );
}

/** From a mark that begins a word to one that ends a word. */
const QUOTATION = /(?<!\S)["“«][^"“”«»\n]{1,2000}["”»](?=[.,;:!?]?(?!\S))/g;

export class Paste<Key extends Coded = Coded> {
  readonly all: Range;
  /** Less, once a segment has been read, and more in technical text. */
  openingBits: number = SEGMENT_PRICES.opening;
  /** What any coded segment costs more for the text's being technical as it stands. */
  technicalBits = 0;
  private readonly tracks: Track<Owner<Key>>[] = [];
  private readonly pending: Map<() => Pausing<Track<Owner<Key>>>, Owner<Key>> = new Map();
  private readonly arcs: Map<Owner<Key>, Arc<Owner<Key>>[]> = new Map();
  private readonly languages: Set<Language> = new Set();
  private readonly quotes: number[];
  private readonly closingQuotes: number[];

  /** `voice` is for a text that has been decoded. In an input, letters in groups are never clear text. */
  static *of<Key extends Coded = Coded>(
    text: string,
    judge: Judge,
    voice: Voice = { language: null, isJoined: false },
  ): Pausing<Paste<Key>> {
    const visible = sameLengthVisibleForm(text);
    const markup = new Markup(visible);
    return new Paste(text, visible, markup, yield* cutsOf(visible, markup.all), judge, voice);
  }

  private constructor(
    readonly text: string,
    private readonly visible: string,
    readonly markup: Markup,
    readonly cuts: Cuts,
    private readonly judge: Judge,
    voice: Voice,
  ) {
    this.quotes = Array.from(text.matchAll(/["“”«»`]/g), ({ index }) => index);
    this.closingQuotes = Array.from(text.matchAll(QUOTATION), ({ index, 0: found }) => index + found.length - 1);
    this.all = this.trimmed([0, text.length]);
    for (const language of [judge.languages[0], voice.language]) if (language) this.languages.add(language);
    this.addRegisters('clear', this.visible, 0, voice);
    const addUnread = (form: string, costsOf: (text: string) => Float32Array): void =>
      this.addTrack('unread', form, visible, 0, (block, start) =>
        aroundMarkup(block, markup.inBlock(block, start), costsOf),
      );
    addUnread(WORDS_FORM, cipherWordsCosts);
    addUnread(CODE_FORM, cipherCodeCosts);
    for (const form of CODE_FORMS) addUnread(form.name, (block) => formCosts(block, form));
    addUnread('transposed', (block) => transposedCosts(block, judge.languages[0]));
    addUnread('spelling', spellingCosts);
  }

  /** Works out those of the tracks that a path may take. */
  private *prepare({ entryBits }: Terms<Owner<Key>>): Pausing<void> {
    for (const [make, owner] of this.pending) {
      if (entryBits(owner) === NEVER) continue;
      yield;
      this.pending.delete(make);
      this.tracks.push(yield* make());
    }
    yield;
  }

  trimmed([start, end]: Range): Range {
    const stretch = this.visible.slice(start, end);
    const from = end - stretch.trimStart().length;
    return [from, from + stretch.trim().length];
  }

  /** `text` stands for the characters from `offset` on, and starts and ends at cuts. */
  private addTrack(owner: Owner<Key>, register: string, text: string, offset: number, costsOf: BlockCosts): void {
    const { cuts, quotes, closingQuotes, visible } = this;
    function* make(): Pausing<Track<Owner<Key>>> {
      const { at } = cuts;
      const costs = yield* inBlocks(text, (block, start) => costsOf(block, offset + start));
      for (const quote of owner === 'clear' || register === CODE_FORM ? [] : quotes)
        if (quote >= offset && quote < offset + costs.length) costs[quote - offset] += SEGMENT_PRICES.quotationMark;
      for (const quote of closingQuotes)
        if (quote >= offset && quote < offset + costs.length && text[quote - offset] !== visible[quote])
          costs[quote - offset] += SEGMENT_PRICES.changedQuotationMark;
      const [from, to] = unitsOf(cuts, [offset, offset + costs.length]);
      const sums = new Float32Array(to - from);
      for (let unit = from, i = 0; unit < to; unit++) {
        let sum = 0;
        for (const end = Math.min(costs.length, at[unit + 1] - offset); i < end; i++) sum += costs[i];
        sums[unit - from] = sum;
      }
      const changeBits = owner === 'unread' ? SEGMENT_PRICES.form : SEGMENT_PRICES.register;
      const firstBits = FIRST_BITS[register] ?? 0;
      return { owner, register, costs: sums, from, firstBits, changeBits };
    }
    this.pending.set(make, owner);
  }

  /** The registers of clear text, which a reading has too. It has no part in the `gaps`. */
  private addRegisters(
    owner: Owner<Key>,
    text: string,
    offset: number,
    voice: Voice,
    gaps: readonly Range[] = [],
  ): void {
    const { judge } = this;
    const [usual] = judge.languages;
    const languages = new Set([usual, voice.language ?? usual]);
    const models = new Map<string, BlockCosts>();
    for (const language of languages) models.set(language.code, (each) => proseCosts(each, language, judge));
    if (voice.isJoined) models.set(UNSPACED, (each) => unspacedCosts(each, voice.language ?? usual, judge));
    if (!voice.isProse)
      models.set(TECHNICAL, (each, from) =>
        technicalCosts(each, usual, owner === 'clear' ? each : this.visible.slice(from, from + each.length)),
      );
    this.addModels(owner, text, offset, models, gaps);
  }

  private addModels(
    owner: Owner<Key>,
    text: string,
    offset: number,
    models: ReadonlyMap<string, BlockCosts>,
    gaps: readonly Range[],
  ): void {
    const known = new Map<number, Record<'markup' | 'landmarks', Landmark[]>>();
    for (const [register, costsOf] of models) {
      this.addTrack(owner, register, text, offset, (block, from) => {
        charge('track', block.length);
        const found = known.get(from) ?? {
          markup: this.markup.inReading(block, from),
          landmarks: landmarksIn(block, this.judge.languages[0], this.text.length),
        };
        known.set(from, found);
        const around = register === TECHNICAL ? withAttributes : aroundMarkup;
        const costs = withLandmarks(
          around(block, found.markup, (each) => costsOf(each, from)),
          found.landmarks,
        );
        for (const [start, end] of gaps) if (end > from) costs.fill(NEVER, Math.max(0, start - from), end - from);
        return costs;
      });
    }
  }

  /** Lets clear text be in one more language. */
  addLanguage(language: Language): void {
    if (this.languages.has(language)) return;
    this.languages.add(language);
    this.addModels(
      'clear',
      this.visible,
      0,
      new Map([[language.code, (text) => proseCosts(text, language, this.judge)]]),
      [],
    );
  }

  /** A reading that has a character for each of the text's, from `offset` on, so that any part of it may be taken. */
  addAligned(key: Key, reading: string, offset: number, voice: Voice, gaps: readonly Range[]): void {
    this.addRegisters(key, sameLengthVisibleForm(reading), offset, voice, gaps);
  }

  /** A reading that is taken whole or not at all, and whose text costs `bits`. */
  addWhole(owner: Owner<Key>, range: Range, bits: number): void {
    const [from, to] = unitsOf(this.cuts, range);
    this.arcs.set(owner, [...(this.arcs.get(owner) ?? []), { owner, from, to, bits }]);
  }

  /** Takes a stretch to be in the form of no code. */
  excuse(range: Range): void {
    const { at } = this.cuts;
    const [from, to] = unitsOf(this.cuts, range);
    for (const { owner, costs } of this.tracks)
      for (let unit = from; unit < to && owner === 'unread'; unit++)
        costs[unit] = FORM_PRICES.stray * (at[unit + 1] - at[unit]);
  }

  private entryBits(owner: Owner<Key>): number {
    if (owner === 'clear') return 0;
    if (owner === 'unread') return this.openingBits + SEGMENT_PRICES.unread;
    if (owner.standing === 'withdrawn') return NEVER;
    return owner.standing === 'known' ? SEGMENT_PRICES.borrowedKey : owner.stepBits + this.openingBits;
  }

  /** The search prices the steps of a whole text against its being plain, which costs nothing here. */
  wholeBits({ stepBits }: Coded): number {
    return Math.max(0, stepBits - PRICES.plainText) + this.technicalBits;
  }

  private otherEntries(owner: Owner<Key>): Map<number, number> | undefined {
    if (typeof owner === 'string') return undefined;
    if (owner.standing === 'whole') return new Map([[0, this.wholeBits(owner)]]);
    return owner.resumes && new Map(owner.resumes.map((unit) => [unit, SEGMENT_PRICES.borrowedKey]));
  }

  private *pathFor(
    terms: Terms<Owner<Key>>,
    arcs: readonly Arc<Owner<Key>>[] = [...this.arcs.values()].flat(),
    units?: Range,
  ): Pausing<Path<Key>> {
    yield* this.prepare(terms);
    charge('path', this.tracks.length * (units ? lengthOf(units) : this.cuts.at.length));
    const usual = { closer: 'clear', otherEntries: (owner: Owner<Key>) => this.otherEntries(owner) } as const;
    const runs = yield* cheapestPath(this.cuts, this.tracks, arcs, { ...usual, ...terms }, units);
    const { at } = this.cuts;
    const segments: Segment<Key>[] = [];
    for (const { owner, register, from, to, bits, before } of runs) {
      if (segments.at(-1)?.owner !== owner)
        segments.push({ owner, range: [0, 0], units: [from, to], bits: 0, registers: new Map() });
      const segment = segments[segments.length - 1];
      segment.units[1] = to;
      segment.bits += bits - (before?.bits ?? 0);
      segment.registers.set(register, (segment.registers.get(register) ?? 0) + at[to] - at[from]);
    }
    for (const segment of segments) segment.range = this.trimmed([at[segment.units[0]], at[segment.units[1]]]);
    return { segments, bits: runs.at(-1)?.bits ?? NEVER };
  }

  /** What the clear text of a path saves over taking all of the text for one ciphertext. */
  savedByClear(path: Path<unknown>): number {
    return this.as('unread').bits + (unreadIn(path).length > 0 ? this.entryBits('unread') : 0) - path.bits;
  }

  /** What a stretch saves as clear text, over being unread. */
  leadOfClear(range: Range): number {
    return this.as('unread', range).bits - this.as('clear', range).bits;
  }

  /** Whether a path's clear text is something that the search, which knows only prose, cannot judge. */
  isTechnical(path: Path<unknown>): boolean {
    return technicalShare(path) >= LEAST_TECHNICAL_SHARE || this.markup.all.length > 0 || this.text.includes('://');
  }

  /** The cheapest account, if an unread segment cost `discount` less than it does. */
  cheapest(discount: number = 0): Pausing<Path<Key>> {
    return this.pathFor({ entryBits: (owner) => this.entryBits(owner) - (owner === 'unread' ? discount : 0) });
  }

  /** The same if each segment cost less that is neither clear nor under a known key, but with its true cost. */
  *rival(discount: number): Pausing<Path<Key>> {
    const discountOf = (owner: Owner<Key>): number =>
      owner === 'unread' || (owner !== 'clear' && owner.standing === 'new') ? discount : 0;
    const { segments, bits } = yield* this.pathFor({ entryBits: (owner) => this.entryBits(owner) - discountOf(owner) });
    return { segments, bits: segments.reduce((sum, { owner }) => sum + discountOf(owner), bits) };
  }

  /** Its unread segments are those that some reading might win. */
  hopeful(): Pausing<Path<Key>> {
    return this.pathFor({
      entryBits: (owner) => (owner === 'unread' ? HOPE.entryBits : this.entryBits(owner)),
      weight: (owner) => (owner === 'unread' ? HOPE.share : 1),
      // Most of what enciphered code costs is its layout, which no reading would lower.
      without: CODE_FORM,
    });
  }

  /** The cheapest account of a stretch under one owner, with no price for its start. */
  as(only: Owner<Key>, range: Range = this.all): Path<Key> {
    const terms = { entryBits: (owner: Owner<Key>) => (owner === only ? 0 : NEVER), otherEntries: undefined };
    return atOnce(this.pathFor(terms, only === 'unread' ? [] : (this.arcs.get(only) ?? []), unitsOf(this.cuts, range)));
  }
}
