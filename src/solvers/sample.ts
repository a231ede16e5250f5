// A long text is judged from a sample: some 1,200 letters leave no doubt about any key that we search for.
import type { Value } from '../ciphers/value.js';

export const SAMPLE_LENGTH: number = 1536;
/**
 * Past this length a value is vast: one pass over it costs more than most jobs do. So jobs look only at pieces of it,
 * and it is decoded whole only for a key that has read those.
 */
export const VAST_LENGTH: number = 100_000;
/** The stated limit of an input. Only unpacking gives a longer value, of which no copy is made on the off chance. */
export const MAX_LENGTH: number = 1 << 24;
const PIECES = 16;
const PIECE_LENGTH = SAMPLE_LENGTH / PIECES - 1;
/** How far a cut moves to fall between words. */
const WORD_REACH = 16;

function cutBefore(text: string, end: number): number {
  if (end >= text.length) return text.length;
  const space = text.slice(end - WORD_REACH, end).search(/\s\S*$/);
  if (space >= 0) return end - WORD_REACH + space;
  return /[\udc00-\udfff]|[\u0300-\u036f]/.test(text[end]) ? end - 1 : end;
}

export function headOf(text: string): string {
  return text.length <= SAMPLE_LENGTH ? text : text.slice(0, cutBefore(text, SAMPLE_LENGTH));
}

/** What is weighed of a text, and what that stands for. */
export interface Excerpt {
  excerpt: string;
  /** A long text is taken to cost what its excerpt does, so many times over. */
  scale: number;
  /** The characters that it does not stand for: stretches without letters, which sampling passes over. */
  skipped: number;
}

/** Pieces from all over a text, a line each. Each starts at a word, so that stretches without letters are passed over. */
export function excerptOf(text: string): Excerpt {
  if (text.length <= SAMPLE_LENGTH) return { excerpt: text, scale: 1, skipped: 0 };
  const letter = /\p{L}/gu;
  const pieces: string[] = [];
  const stride = text.length / PIECES;
  let covered = 0;
  for (let piece = 0, end = 0; piece < PIECES; piece++) {
    const from = Math.max(end, Math.floor(piece * stride));
    const space = from === end ? -1 : text.slice(from, from + WORD_REACH).search(/\s/);
    letter.lastIndex = from + space + 1;
    const found = letter.exec(text);
    if (found === null) break;
    // A little of what comes before is kept: it may be a bracket, or the rest of a code.
    const start = /\s/.test(text[found.index - 1] ?? ' ') ? found.index : Math.max(from + space + 1, found.index - 8);
    end = cutBefore(text, start + PIECE_LENGTH);
    pieces.push(text.slice(start, end));
    covered += start - from < PIECE_LENGTH ? stride : Math.max(end - start, stride - (start - from));
  }
  const excerpt = pieces.length > 0 ? pieces.join('\n') : headOf(text);
  const length = pieces.length > 0 ? Math.max(excerpt.length, Math.min(covered, text.length)) : text.length;
  return { excerpt, scale: length / excerpt.length, skipped: text.length - length };
}

const PHRASE_LENGTH = 10;

/** How many times over a text says the same thing: its length, over that of what lies in no earlier phrase. 1 for prose. */
function repetitionsIn(text: string): number {
  const phrases = new Set<string>();
  let [repeated, repeatedTo] = [0, 0];
  for (let start = 0, end = PHRASE_LENGTH; end <= text.length; start++, end++) {
    const before = phrases.size;
    if (phrases.add(text.slice(start, end)).size > before) continue;
    repeated += end - Math.max(start, repeatedTo);
    repeatedTo = end;
  }
  return 3 * repeated > text.length ? text.length / (text.length - repeated) : 1;
}

/** Lines that differ only in their numbers say the same thing. */
export function repetitionsOfLetters(text: string): number {
  return repetitionsIn(text.replace(/\P{L}+/gu, ''));
}

const MIN_ROUNDS = 3;
/** A shorter round could pass for an abbreviation, so several are taken as one. */
const SHORTEST_ROUND = 4;
/** A last round may be cut short, or padded. */
const RAGGED_END = 8;

/** The first round of a text that is the same thing over and over: the others are no further evidence. */
function firstRound(text: string): string | undefined {
  const opening = text.slice(0, 3);
  for (let period = text.indexOf(opening, 1); period > 0; period = text.indexOf(opening, period + 1)) {
    if (period > SAMPLE_LENGTH || text.length < Math.max(MIN_ROUNDS * period - 1, 4 * RAGGED_END)) return undefined;
    const isRepeated = (length: number): boolean => text.startsWith(text.slice(0, length), period);
    const compared = text.length - period - RAGGED_END;
    if (isRepeated(Math.min(compared, 2 * SAMPLE_LENGTH)))
      return isRepeated(compared) ? text.slice(0, period < SHORTEST_ROUND ? SHORTEST_ROUND * 3 : period) : undefined;
  }
  return undefined;
}

/** With this many rounds, whatever a text decodes to repeats as well. */
const MANY_ROUNDS = 8;

/** A text that repeats costs only its first round. Otherwise any step that shortens it would seem to explain it. */
function roundsScale(rounds: number): number {
  return rounds >= MANY_ROUNDS ? 1 : rounds;
}

/** A value, and the parts of it that are weighed. For bytes that are not text, the strings are empty. */
export class Excerpts {
  readonly text: string;
  readonly isSampled: boolean;
  private readonly round: string | undefined;
  private readonly known: { excerpt?: Excerpt; head?: string; repetitions?: number } = {};

  constructor(readonly value: Value) {
    this.text = typeof value === 'string' ? value : '';
    this.round = firstRound(this.text);
    this.isSampled = this.text.length > SAMPLE_LENGTH || this.round !== undefined;
  }

  get isVast(): boolean {
    return this.value.length > VAST_LENGTH;
  }

  get excerpt(): Excerpt {
    const { round, text } = this;
    this.known.excerpt ??=
      round === undefined
        ? excerptOf(text)
        : { excerpt: round, scale: roundsScale(text.length / round.length), skipped: 0 };
    return this.known.excerpt;
  }

  /** How many times over it is the same thing, if that is many. */
  get rounds(): number {
    const rounds = this.round === undefined ? 1 : this.text.length / this.round.length;
    return rounds >= MANY_ROUNDS ? rounds : 1;
  }

  get sample(): string {
    return this.excerpt.excerpt;
  }

  get head(): string {
    this.known.head ??= this.round ?? headOf(this.text);
    return this.known.head;
  }

  /** The most that it has, in its letters or in all its characters. */
  get repetitions(): number {
    this.known.repetitions ??= Math.max(
      ...[...new Set([this.sample, this.head])].flatMap((text) => [repetitionsIn(text), repetitionsOfLetters(text)]),
    );
    return this.known.repetitions;
  }

  /** An excerpt of a decoding of this text. For repeating text it is the second repeat: the key was fitted to the first. */
  excerptLike(decoded: string): Excerpt {
    if (this.round === undefined || decoded === '') return excerptOf(decoded);
    const length = Math.ceil((this.round.length * decoded.length) / this.text.length);
    return { excerpt: decoded.slice(length, 2 * length), scale: roundsScale(decoded.length / length), skipped: 0 };
  }
}
