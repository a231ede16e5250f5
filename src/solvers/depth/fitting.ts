// Fitting one key to all messages at once. A beam goes from column to column on n-grams. Then a window of a few columns slides
// along the key: the beam lists the best keys within it, the words choose among them, and the others say how sure that choice is.
import { UNKNOWN_PLACE } from '../../ciphers/in-depth.js';
import { charge } from '../../model/meter.js';
import { byBits, range, upTo } from '../../numbers.js';
import { Cheapest } from '../../optimise/beam.js';
import type { Message } from './messages.js';
import type { Model } from './model.js';

/** A value bears on the cost of so many after it. */
const CONTEXT = 3;
/** So many columns on each side of a window hold the rest of its words, and the words beside them. */
const WORD_REACH = 12;
/** The longest start of a word that a message may end with, and the price of that. */
const CUT_WORD = { length: 6, bits: 1 };
/** The words are too sure that a common word beats a rare one, and the n-grams temper them. */
const WORDS_SHARE = 0.55;
/** The share of a key's lead over another that is believed. Tuned on training text, as the share above is. */
const SHARPNESS = 0.75;

// These margins only prune.
const WINDOW = { columns: 6, stride: 3, marginBits: 28 };
const BEAM_MARGIN_BITS = 32;
const CHOICE_MARGIN_BITS = { column: 14, value: 5 };
/** Of a key that repeats, so many of the rounds in the messages are enough. */
const MAX_STRANDS = 48;
const MAX_ROUNDS = 4;

/** One round of the key in one message. A key that does not repeat has one to a message. */
interface Strand {
  row: number;
  /** The column at which the round starts. */
  offset: number;
}

/** A key for some columns, from its last value back. */
interface Path {
  cost: number;
  value: number;
  before?: Path;
  /** For each strand, once the path has been kept. */
  contexts?: Int32Array;
}

function valuesAlong(path: Path): number[] {
  const values: number[] = [];
  for (let step = path; step.before !== undefined; step = step.before) values.push(step.value);
  return values.reverse();
}

export class Fitting {
  readonly key: number[];
  /** For each place of the key: the chance that it is right, once `polish` has been there. */
  readonly chances: number[];
  /** For each place of the key: how many values lie under it. */
  readonly depths: number[];
  private readonly strands: Strand[];
  private readonly choices: number[][];

  /** The key has the length of `given`, which holds its values where they are known. */
  constructor(
    public model: Model,
    private readonly messages: readonly Message[],
    readonly given: readonly number[],
  ) {
    const period = given.length;
    this.strands = messages
      .flatMap(({ values }, row) =>
        upTo(Math.ceil(values.length / period)).map((round) => ({ row, offset: round * period })),
      )
      .sort((a, b) => a.offset - b.offset)
      .slice(0, MAX_STRANDS);
    const columns = upTo(period).map((place) =>
      this.strands.flatMap(({ row, offset }) =>
        messages[row].isFresh[offset + place] ? [messages[row].values[offset + place]] : [],
      ),
    );
    this.depths = columns.map(({ length }) => length);
    this.choices = columns.map((coded, place) =>
      given[place] === UNKNOWN_PLACE ? this.choicesFor(coded) : [given[place]],
    );
    this.key = this.choices.map(([likeliest]) => likeliest);
    this.chances = given.map(() => 0);
  }

  /** The values of the key that are worth trying in a column, best first. */
  private choicesFor(coded: readonly number[]): number[] {
    if (coded.length === 0) return [0];
    const { size, plainOf, aloneBits } = this.model;
    charge('xorKeys', size);
    const rated = upTo(size)
      .map((value) => ({ value, bits: coded.reduce((sum, each) => sum + aloneBits[plainOf(each, value)], 0) }))
      .sort(byBits);
    const limit = rated[0].bits + CHOICE_MARGIN_BITS.column + CHOICE_MARGIN_BITS.value * coded.length;
    return rated.filter(({ bits }) => bits < limit).map(({ value }) => value);
  }

  plainOf(row: number, from: number = 0, to?: number, key: readonly number[] = this.key): Uint8Array {
    const coded = this.messages[row].values.subarray(from, to);
    return coded.map((value, at) => this.model.plainOf(value, key[(from + at) % key.length]));
  }

  private contextAt(row: number, column: number, key: readonly number[] = this.key): number {
    const from = Math.max(0, column - CONTEXT);
    return this.plainOf(row, from, column, key).reduce(
      (context, plain, at) => this.advanced(context, row, from + at, plain),
      this.model.start,
    );
  }

  private advanced(context: number, row: number, column: number, plain: number): number {
    const { after, afterBreak, breaks } = this.model;
    return after(breaks[row][column] ? afterBreak(context) : context, plain);
  }

  /** What some columns of a message cost by n-grams. */
  gramBits(row: number, from: number = 0, to?: number, key: readonly number[] = this.key): number {
    const { bits, breaks } = this.model;
    let [context, total] = [this.contextAt(row, from, key), 0];
    for (const [at, plain] of this.plainOf(row, from, to, key).entries()) {
      if (this.messages[row].isFresh[from + at]) total += bits(context, plain, breaks[row][from + at]);
      context = this.advanced(context, row, from + at, plain);
    }
    return total;
  }

  /** The paths after one more place of the key, cheapest first. */
  private extended(paths: readonly Path[], place: number, choices: readonly number[], next: Cheapest<Path>): Path[] {
    const { bits, plainOf, breaks } = this.model;
    const cells = this.strands.flatMap(({ row, offset }, strand) => {
      const { values, isFresh } = this.messages[row];
      const column = offset + place;
      return column < values.length ? [{ strand, row, column, coded: values[column], isFresh: isFresh[column] }] : [];
    });
    const fresh = cells.filter(({ isFresh }) => isFresh);
    const strands = fresh.map(({ strand }) => strand);
    const isAfterBreak = fresh.map(({ row, column }) => breaks[row][column]);
    let tried = 0;
    for (const value of choices) {
      const plains = fresh.map(({ coded }) => plainOf(coded, value));
      for (const before of paths) {
        const contexts = before.contexts as Int32Array;
        let { cost } = before;
        for (let i = 0; i < plains.length && cost < next.limit; i++, tried++)
          cost += bits(contexts[strands[i]], plains[i], isAfterBreak[i]);
        if (cost < next.limit) next.offer({ cost, value, before });
      }
    }
    charge('depthCells', tried);
    const kept = next.sorted();
    for (const path of kept) {
      const contexts = Int32Array.from(path.before?.contexts ?? []);
      for (const { strand, row, column, coded } of cells)
        contexts[strand] = this.advanced(contexts[strand], row, column, plainOf(coded, path.value));
      path.contexts = contexts;
    }
    for (const path of paths) path.contexts = undefined;
    return kept;
  }

  private pathsFrom(place: number): Path[] {
    const contexts = Int32Array.from(this.strands, ({ row, offset }) => this.contextAt(row, offset + place));
    return [{ cost: 0, value: 0, contexts }];
  }

  /** Finds the whole key by n-grams. It pauses every few columns, and `model` must then be renewed. */
  *search(width: number): Generator<void, void> {
    let paths = this.pathsFrom(0);
    for (const [place, choices] of this.choices.entries()) {
      // Paths that end alike have the same future, so only the cheapest of them can win.
      const endings = new Set<number>();
      paths = this.extended(paths, place, choices, new Cheapest(width, BEAM_MARGIN_BITS)).filter((path) => {
        const ending = (path.value << 16) | ((path.before?.value ?? 0) << 8) | (path.before?.before?.value ?? 0);
        return endings.size < endings.add(ending).size;
      });
      if (place % 16 === 15) yield;
    }
    for (const [place, value] of valuesAlong(paths[0]).entries()) this.key[place] = value;
  }

  /** A message may stop inside a word, whose start is then left to the n-grams. */
  private wordsBits(row: number, from: number, to: number): number {
    const plain = this.plainOf(row, from, to);
    const end = from + plain.length;
    let bits = this.model.wordsBits(row, plain, from);
    for (let cut = 1; end <= to - WORD_REACH / 2 && cut <= Math.min(CUT_WORD.length, plain.length - 1); cut++) {
      const whole = this.model.wordsBits(row, plain.subarray(0, -cut), from);
      bits = Math.min(bits, whole + this.gramBits(row, end - cut) + CUT_WORD.bits);
    }
    return bits;
  }

  /** What the key costs around the places `from` to `to`, by its words and its n-grams. */
  private bitsAround(from: number, to: number): number {
    let total = from === 0 ? (this.model.openingsBits?.(this.messages.map((_, row) => this.plainOf(row))) ?? 0) : 0;
    for (const { row, offset } of this.strands) {
      if (!this.messages[row].isFresh.subarray(offset + from, offset + to).includes(1)) continue;
      total += WORDS_SHARE * this.wordsBits(row, Math.max(0, offset + from - WORD_REACH), offset + to + WORD_REACH);
      total += (1 - WORDS_SHARE) * this.gramBits(row, offset + from, offset + to + CONTEXT);
      charge('depthCells', 4 * WORD_REACH);
    }
    return total;
  }

  /** True if it has changed the key. */
  private polishWindow(from: number, to: number, width: number): boolean {
    let paths = this.pathsFrom(from);
    for (const place of range(from, Math.min(to + CONTEXT, this.key.length) - 1)) {
      const choices = place < to ? this.choices[place] : [this.key[place]];
      paths = this.extended(paths, place, choices, new Cheapest(width, WINDOW.marginBits));
    }
    const present = this.key.slice(from, to);
    const others = paths
      .map((path) => valuesAlong(path).slice(0, to - from))
      .filter((values) => values.some((value, at) => value !== present[at]));
    const place = (values: readonly number[]): unknown => this.key.splice(from, values.length, ...values);
    const rated = [present, ...others]
      .map((values) => {
        place(values);
        return { values, bits: others.length > 0 ? this.bitsAround(from, to) : 0 };
      })
      .sort(byBits);
    const [best] = rated;
    place(best.values);
    const weightOf = (some: typeof rated): number =>
      some.reduce((sum, { bits }) => sum + 2 ** (SHARPNESS * (best.bits - bits)), 0);
    for (const [at, value] of best.values.entries()) {
      const chance = weightOf(rated.filter(({ values }) => values[at] === value)) / weightOf(rated);
      // The window before this one has rated the first half of it too.
      const isRated = from > 0 && at < WINDOW.columns - WINDOW.stride;
      this.chances[from + at] = isRated ? Math.min(chance, this.chances[from + at]) : chance;
    }
    return best.values !== present;
  }

  /** Lets the words mend the key, and sets `chances`. It pauses as `search` does. */
  *polish(width: number): Generator<void, void> {
    const { length } = this.key;
    for (let round = 0, isChanged = true; round < MAX_ROUNDS && isChanged; round++) {
      isChanged = false;
      for (let from = 0; from === 0 || from + WINDOW.stride < length; from += WINDOW.stride) {
        isChanged = this.polishWindow(from, Math.min(length, from + WINDOW.columns), width) || isChanged;
        yield;
      }
    }
  }

  /** What the messages cost by n-grams. */
  get bits(): number {
    return this.messages.reduce((sum, _, row) => sum + this.gramBits(row), 0);
  }
}
