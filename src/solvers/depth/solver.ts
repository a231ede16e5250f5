// Messages in depth, a line each. search/segments/in-depth.ts finds them, and is the only search that runs these solvers.

import type { Notation } from '../../ciphers/bytes/xor-pad.js';
import { UNKNOWN_PLACE } from '../../ciphers/in-depth.js';
import type { Slide } from '../../ciphers/periodic/slides.js';
import { LENGTH_NAMES } from '../../keys/part.js';
import { byBits, upTo } from '../../numbers.js';
import { periodBits, SLIDE_PRICES } from '../../prices/periodic.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { AnySolver, Guess, Problem, Solver } from '../solver.js';
import { likelyPeriods, roughPeriod } from './coincidence.js';
import { placingsOf } from './cribs.js';
import { Fitting } from './fitting.js';
import {
  cipherFor,
  isBytes,
  keyFieldFor,
  keyValuesOf,
  longestOf,
  type Message,
  messagesOf,
  valuesOf,
  type Writing,
} from './messages.js';
import { bytesModel, lettersModel, type Model } from './model.js';
import { hasSlipped } from './slips.js';
import { isWrappedWithSlips, linesRunOn } from './wrapped.js';

/** The key is fitted to the longest messages, and is unknown beyond this length unless it repeats. */
const FITTED = { messages: 32, columns: 4096 };
/** A column that is less likely to be right is listed as unsure. */
const SURE = 0.9;
/** Two messages can change places at any word, and read as well. So they leave any column a guess. */
const GUESS_CHANCE = 0.8;
/** A key is only taken to repeat if that saves so much, since it then claims columns that would be left unknown. */
const REPEAT_MARGIN_BITS = 8;
/** A shorter message can read badly by chance. */
const MIN_STRAY_LENGTH = 12;
/** So many messages are named in a doubt. */
const NAMED = 5;
/** The solvers of one text find a repeating key of up to this length. */
const RUN_ON_PERIOD = 64;

// These margins only prune.
/** Of the beams. They narrow for a language that is tried in haste, and for a key of more than so many columns. */
const WIDTH = { search: 400, polish: 48, hasty: 0.25, columns: 200, least: 0.1 };
/** Hardly any text costs less by n-grams. */
const LEAST_BITS_PER_VALUE = 2.3;
const PERIODS = 2;
const LEAST_WORK = 10;
const WORK_PER_COLUMN = 1.2;
/** What the coincidence of the lines has made of the cipher's prior. */
const SHOWN_BITS = 10;
/** The variant reads as Vigenère does, under another key. */
const TABLES: readonly Slide[] = ['', 'beaufort'];

type Fitted<Result> = Generator<Guess[], Result>;

/** A pad of printable bytes is a word, a phrase or a flag. Fewer than this can be so by chance. */
const MIN_WORD_LENGTH = 3;

function wordIn(pad: readonly number[]): string | undefined {
  const isWord = pad.length >= MIN_WORD_LENGTH && pad.every((byte) => byte >= 32 && byte < 127);
  return isWord ? String.fromCharCode(...pad) : undefined;
}

class DepthSearch {
  private readonly texts: string[];
  private readonly effort: number;
  private messages: Message[];

  constructor(
    private readonly problem: Problem,
    private readonly writing: Writing,
    private readonly table: Slide,
    private readonly periods: readonly number[],
  ) {
    this.texts = problem.whole.split('\n');
    this.messages = messagesOf(this.texts, writing, FITTED.messages, FITTED.columns);
    this.effort = problem.hints.effort * (problem.isThorough ? 1 : WIDTH.hasty);
  }

  private model(messages: readonly Message[] = this.messages): Model {
    const { problem, writing, table } = this;
    return isBytes(writing)
      ? bytesModel(problem.language, messages)
      : lettersModel(problem.language, messages, writing, table);
  }

  /** Other searches may use the kernel at a pause, and its tables then move. */
  private *pausing(fitting: Fitting, work: Generator<void, void>): Fitted<Fitting> {
    const { kernel } = this.problem.language;
    for (let { bytes } = kernel; !work.next().done; { bytes } = kernel) {
      yield [];
      if (bytes !== kernel.bytes) fitting.model = this.model();
    }
    return fitting;
  }

  private widthFor(stage: 'search' | 'polish', { length }: readonly number[]): number {
    return Math.ceil(
      WIDTH[stage] * Math.sqrt(this.effort) * Math.max(WIDTH.least, Math.min(1, WIDTH.columns / length)),
    );
  }

  private *searched(given: readonly number[]): Fitted<Fitting> {
    const fitting = new Fitting(this.model(), this.messages, given);
    yield* this.pausing(fitting, fitting.search(this.widthFor('search', given)));
    if (!this.repeats(given)) return fitting;
    // The start of a key that repeats follows its end, of which the first search had only a guess.
    const [first, firstBits] = [[...fitting.key], fitting.bits];
    yield* this.pausing(fitting, fitting.search(this.widthFor('polish', given)));
    if (fitting.bits > firstBits) fitting.key.splice(0, first.length, ...first);
    return fitting;
  }

  /** What the caller has said of the key, from its start. */
  private givenKey(): number[] {
    const { catalogue, hints } = this.problem;
    const text = hints.key?.[keyFieldFor(this.writing)];
    return text === undefined ? [] : keyValuesOf(catalogue, text, this.writing);
  }

  private keyBits({ key, given, model }: Fitting, known: readonly number[] = key): number {
    const free = known.filter((value, place) => value !== UNKNOWN_PLACE && given[place] === UNKNOWN_PLACE).length;
    return (this.repeats(key) ? periodBits(key.length) : 1) + free * Math.log2(model.size);
  }

  private repeats(key: readonly number[]): boolean {
    return key.length < longestOf(this.messages);
  }

  /** A key as long as the longest message, or one that repeats if that costs less. */
  private *freeFitting(): Fitted<Fitting> {
    const known = this.givenKey();
    const longest = longestOf(this.messages);
    const givenFor = (length: number): number[] => upTo(length).map((place) => known[place] ?? UNKNOWN_PLACE);
    const fits: { fitting: Fitting; bits: number }[] = [];
    const isNew = (length: number): boolean =>
      length >= Math.max(1, known.length) && fits.every(({ fitting }) => fitting.key.length !== length);
    const { size } = this.model();
    const values = this.messages.reduce((sum, { isFresh }) => sum + isFresh.filter(Boolean).length, 0);
    const leastLongBits = (longest - known.length) * Math.log2(size) + LEAST_BITS_PER_VALUE * (values - longest);
    const told = LENGTH_NAMES.flatMap((name) => this.problem.hints.key?.[name] ?? []).map(Number);
    const lengths =
      told.length > 0
        ? [Math.max(1, known.length, told[0])]
        : [
            ...this.periods,
            ...likelyPeriods(this.messages, size).slice(0, PERIODS),
            known.length,
            Math.max(longest, known.length),
          ];
    for (const length of lengths) {
      if (!isNew(length) || (length >= longest && fits.some(({ bits }) => bits < leastLongBits))) continue;
      const fitting = yield* this.searched(givenFor(length));
      // The text of a column that is left unknown need not be named.
      const unknown = fitting.depths.filter((depth) => depth < 2).length;
      const doubtBits = length < longest ? REPEAT_MARGIN_BITS : 0;
      fits.push({ fitting, bits: fitting.bits + this.keyBits(fitting) - LEAST_BITS_PER_VALUE * unknown + doubtBits });
      if (length >= longest && told.length === 0) lengths.push(roughPeriod(fitting.key));
    }
    const [{ fitting }] = fits.sort(byBits);
    fitting.model = this.model();
    return fitting;
  }

  /** The messages that fail a test, each by itself, in the columns where at least two others vouch for the key. */
  private failing({ key, depths }: Fitting, fails: (alone: Fitting, length: number) => boolean): number[] {
    const vouched = depths.findLastIndex((depth) => depth > 2) + 1;
    const columns = this.repeats(key) ? FITTED.columns : vouched;
    return upTo(this.texts.length).filter((number) => {
      const messages = messagesOf([this.texts[number]], this.writing, 1, columns);
      const length = longestOf(messages);
      return length >= MIN_STRAY_LENGTH && fails(new Fitting(this.model(messages), messages, key), length);
    });
  }

  /** The messages that do not read. */
  private straysUnder(fitting: Fitting): number[] {
    return this.failing(fitting, (alone, length) => alone.bits > alone.model.junkBits * length);
  }

  /** A sentence for the user, if the key does not read all of each message. */
  private doubtAbout(fitting: Fitting, strays: readonly number[]): string | undefined {
    const named = (numbers: readonly number[]): string =>
      numbers
        .slice(0, NAMED)
        .map((number) => number + 1)
        .join(', ') + (numbers.length > NAMED ? ' and others' : '');
    if (strays.length > 0) return `The key does not read message ${named(strays)}.`;
    const slipped = this.failing(fitting, hasSlipped);
    if (slipped.length === 0) return undefined;
    return `The key falls out of step in message ${named(slipped)}, which may have lost or gained a character.`;
  }

  /** With the chance, for each place of the key, that the crib which gave it lies where it was put. */
  private *withCribs(free: Fitting): Fitted<{ fitting: Fitting; trust: number[] }> {
    let fitting = free;
    const trust = free.key.map(() => 1);
    for (const crib of this.problem.hints.cribs) {
      const fits: { fitting: Fitting; bits: number }[] = [];
      for (const given of placingsOf(crib, fitting, this.messages, this.writing)) {
        const placed = yield* this.searched(given);
        fits.push({ fitting: placed, bits: placed.bits });
      }
      const [best] = fits.sort(byBits);
      const chance = 1 / fits.reduce((sum, { bits }) => sum + 2 ** ((best.bits - bits) / 2), 0);
      // A short crib may be in the messages several times over, and is then read without being told.
      if (best !== undefined && best.bits > fitting.bits + 1) {
        for (const place of trust.keys()) if (best.fitting.given[place] !== fitting.given[place]) trust[place] = chance;
      }
      fitting = best?.fitting ?? fitting;
      fitting.model = this.model();
    }
    return { fitting, trust };
  }

  /** Whether the lines are one text, under a repeating key that happens to be at its start on each. */
  private runsOn(fitting: Fitting): boolean {
    const { texts, writing, messages } = this;
    const period = fitting.key.length;
    const lengths = texts.map((text) => valuesOf(text, writing)?.length ?? 0);
    if (this.problem.isNamed || period > RUN_ON_PERIOD) return false;
    if (!lengths.slice(0, -1).every((length) => length % period === 0))
      return !isBytes(writing) && this.repeats(fitting.key) && isWrappedWithSlips(lengths, period);
    // Letters then read the same either way. Bytes differ by the line breaks.
    if (!isBytes(writing) && this.repeats(fitting.key)) return true;
    return linesRunOn(fitting, messages);
  }

  private guessOf(fitting: Fitting, trust: readonly number[], strays: readonly number[]): Guess {
    const { problem, writing, table } = this;
    const { key, given, depths } = fitting;
    const longest = Math.max(...this.texts.map((text) => valuesOf(text, writing)?.length ?? 0));
    const chances = upTo(this.repeats(key) ? key.length : Math.max(key.length, longest)).map((place) => {
      if (place < given.length && given[place] !== UNKNOWN_PLACE) return trust[place];
      const depth = depths[place] ?? 0;
      // What follows an unknown column was read after a text that the beam made up.
      const isGuess = depth === 2 || (depths[place - 1] < 2 && given[place - 1] === UNKNOWN_PLACE);
      return depth < 2 ? 0 : Math.min(fitting.chances[place], isGuess ? GUESS_CHANCE : 1);
    });
    const known = chances.map((chance, place) => (chance > 0 ? key[place] : UNKNOWN_PLACE));
    const alphabet = isBytes(writing) ? undefined : writing;
    const { format } = problem.catalogue.get(cipherFor(writing));
    const values = isBytes(writing) ? { pad: known, notation: writing } : { keyword: known, table };
    const keyBits = this.keyBits(fitting, known);
    const doubt = this.doubtAbout(fitting, strays);
    return {
      key: format.print(values, alphabet ?? resolveAlphabet()),
      alphabet,
      // A pad is what makes letters of the bytes, so a rival that gives letters with no language in them pays for it too.
      ...(alphabet ? { bits: keyBits + SLIDE_PRICES[table] } : { bits: 0, lostBits: keyBits }),
      keyword: alphabet ? undefined : wordIn(known),
      columns: {
        unsure: upTo(longest).flatMap((column) => (chances[column % chances.length] < SURE ? [column + 1] : [])),
        chance: doubt ? 0 : chances.slice(0, longest).reduce((product, chance) => product * chance, 1),
      },
      doubt,
    };
  }

  *run(): Fitted<undefined> {
    if (this.messages.length < 2) return;
    let free = yield* this.freeFitting();
    let strays = this.straysUnder(free);
    if (2 * strays.length > this.texts.length) return;
    if (strays.length > 0) {
      const others = this.texts.map((text, number) => (strays.includes(number) ? '' : text));
      this.messages = messagesOf(others, this.writing, FITTED.messages, FITTED.columns);
      if (this.messages.length < 2) return;
      free = yield* this.freeFitting();
      strays = this.straysUnder(free);
    }
    const { fitting, trust } = yield* this.withCribs(free);
    yield* this.pausing(fitting, fitting.polish(this.widthFor('polish', fitting.key)));
    if (!this.runsOn(fitting)) yield [this.guessOf(fitting, trust, strays)];
  }
}

/** In milliseconds: one attempt on these messages. */
export function depthWork(texts: readonly string[], writing: Writing): number {
  return LEAST_WORK + WORK_PER_COLUMN * longestOf(messagesOf(texts, writing, 2, FITTED.columns));
}

interface Settings {
  /** The name of the letters' alphabet. Bytes have none. */
  alphabet?: string;
  notation: Notation;
  table: Slide;
  /** Lengths of the key to try beside those that the messages show. */
  periods: number[];
}

/** Its plan is for one writing, and its jobs say which, so any of them can be run by the solver of that name in `DEPTH_SOLVERS`. */
export function depthSolver(writing: Writing, periods: number[] = []): Solver<Settings> {
  const cipher = cipherFor(writing);
  const forms: Settings[] = isBytes(writing)
    ? [{ notation: writing, table: '', periods }]
    : TABLES.map((table) => ({ alphabet: writing.name, notation: '', table, periods }));
  return {
    name: cipher,
    ciphers: [cipher],
    method: 'heuristic',
    reads: isBytes(writing) ? 'symbols' : 'letters',
    plan({ whole, clear, isThorough }) {
      const work = depthWork(whole.split('\n'), writing) * (isThorough ? 1 : WIDTH.hasty);
      return clear
        ? []
        : forms.map((settings) => ({ surprise: SLIDE_PRICES[settings.table] - SHOWN_BITS, work, settings }));
    },
    run: (problem, { alphabet, notation, table, periods }) =>
      new DepthSearch(problem, alphabet === undefined ? notation : resolveAlphabet(alphabet), table, periods).run(),
  };
}

export const DEPTH_SOLVERS: readonly AnySolver[] = [depthSolver(''), depthSolver(resolveAlphabet())];
