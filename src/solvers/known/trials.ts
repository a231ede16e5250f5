// What there is to try of a cipher whose key is partly known. Each field is given, has a list of texts, or has open places.

import type { Cipher } from '../../ciphers/definition.js';
import { unlessRefused } from '../../errors.js';
import type { Candidates } from '../../keys/candidates.js';
import { type Context, type Field, valueIn } from '../../keys/field.js';
import { fieldsFor, isLength, KEYWORD, textFor } from '../../keys/part.js';
import {
  filled,
  inFull,
  isCells,
  matches,
  type Opening,
  openCount,
  openingOf,
  signsOf,
  UNKNOWN,
} from '../../keys/pattern.js';
import { addBits } from '../../model/judge.js';
import { arrangementBits, upTo } from '../../numbers.js';
import { periodBits } from '../../prices/periodic.js';
import type { Alphabet } from '../../text/alphabet.js';
import { dictionaryWords, keywordBits, type Word, wordsSpelt } from '../keywords.js';
import type { Problem } from '../solver.js';
import { permutations } from '../square/moves.js';

/** The texts that a field may have, with the price of each, or of any. */
export interface List {
  field: string;
  texts: readonly string[];
  bits: readonly number[] | number;
  /** They are keywords, which the field has yet to tidy: as they are, or in each of its `variants`. */
  words?: 'plain' | 'varied';
}

/** A field with too many ways to fill its open places to try them all, and the price of any one. */
export interface Open extends Opening {
  field: string;
  bits: number;
}

/** Every way to take one text from each list is tried, and under each the open places are annealed. Plain data. */
export interface Trial {
  lists: List[];
  open: Open[];
  /** In bits: how much less likely it is than the likeliest. */
  surprise: number;
}

type Source = (List | Open) & { surprise?: number };

/** What the caller says of one field. */
interface Told {
  text?: string;
  isWord?: boolean;
  length?: number;
  isListed?: boolean;
}

/** So many ways to fill a pattern are listed, and so many words for a keyword of which nothing is known. */
const MOST_FILLINGS = 20_000;
const DICTIONARY_WORDS = 20_000;
/** So many keys of its lists are each worth an annealing. */
const MOST_ANNEALED = 64;
/** A pattern with more open places matches so much of the dictionary that its commonest words are searched instead. */
const MOST_OPEN_LETTERS = 10;
/** Estimates, in bits: that a keyword is a word, or is not; that it is not used in the usual way; that an option is chosen. */
export const PRICES = { word: 0.5, noWord: 2, varied: 2, option: 4 } as const;
/** A long list waits by up to so many bits, since the ciphers' own solvers mostly find its word sooner. */
const LONG_LIST_BITS = 14;

const isOpen = (source: Source): source is Open => 'pattern' in source;

/** Each way to share the parts out among the fields. */
function sharingsOf(
  { format }: Cipher,
  { hints: { key = {}, keywords } }: Problem,
  alphabet: Alphabet,
): Record<string, Told>[] {
  let sharings: Record<string, Told>[] = [{}];
  const share = (names: string[], toldOf: (field: Field) => Told): void => {
    if (names.length === 0) return;
    sharings = sharings.flatMap((sharing) =>
      names.flatMap((name): Record<string, Told>[] => {
        const told = toldOf(format.fields[name]);
        const isTaken = told.text !== undefined && sharing[name]?.text !== undefined;
        return isTaken && names.length > 1 ? [] : [{ ...sharing, [name]: { ...told, ...sharing[name] } }];
      }),
    );
  };
  for (const [part, text] of Object.entries(key).sort(([a], [b]) => Number(a === KEYWORD) - Number(b === KEYWORD)))
    share(fieldsFor(format, part), (field) =>
      isLength(format, part)
        ? { length: Number(text) }
        : { text: textFor(field, part, text, { alphabet }), isWord: part === KEYWORD && field.keyed !== undefined },
    );
  if (keywords === undefined) return sharings;
  const keyed = format.entries.filter(([, field]) => field.keyed).map(([name]) => name);
  if (keyed.length === 0) return sharings;
  const before = sharings;
  share(keyed, () => ({ isListed: true }));
  // A setter who takes one keyword from a list may take them all from it.
  const allListed = before.map((sharing) => ({
    ...sharing,
    ...Object.fromEntries(keyed.map((name) => [name, { ...sharing[name], isListed: true }])),
  }));
  return keyed.length > 1 && keywords.batches.length === 1 ? [...allListed, ...sharings] : sharings;
}

function fillingBits({ pattern, signs, isOrder }: Opening): number {
  return isOrder ? arrangementBits(signs.length, signs.length) : openCount(pattern) * Math.log2(signs.length);
}

function fillingsOf({ pattern, signs, isOrder }: Opening): string[] {
  const choices = isOrder
    ? permutations(signs.length)
    : upTo(openCount(pattern)).reduce<(readonly number[])[]>(
        (starts) => starts.flatMap((start) => signs.map((_, sign) => [...start, sign])),
        [[]],
      );
  return choices.map((choice) =>
    filled(
      pattern,
      choice.map((sign) => signs[sign]),
    ),
  );
}

interface PricedWords {
  texts: string[];
  bits: number[];
}

/** Each by its share of them all. */
function priced(words: readonly Word[]): PricedWords {
  const prices = words.map(({ bits }) => keywordBits(bits));
  const total = prices.reduce(addBits, Number.POSITIVE_INFINITY);
  return { texts: words.map(({ word }) => word), bits: prices.map((bits) => bits - total + PRICES.word) };
}

/** The words of the dictionary that fit a pattern, or its commonest of all. Every cipher asks for the same. */
function wordsLike({ language, hints, measures }: Problem, pattern?: string): PricedWords {
  return measures.named(`words like ${pattern} in ${language.code}`, () => {
    if (pattern === undefined || openCount(pattern) > MOST_OPEN_LETTERS) {
      const common = dictionaryWords(language, 0, DICTIONARY_WORDS * hints.effort);
      return priced(common.filter(({ word }) => pattern === undefined || matches(pattern, word)));
    }
    const any = language.header.symbols.toUpperCase();
    return priced(
      wordsSpelt(
        language,
        signsOf(pattern).map((letter) => (letter === UNKNOWN ? any : letter)),
      ),
    );
  });
}

/** The ways to fill one field. */
class Sources {
  constructor(
    private readonly name: string,
    private readonly field: Field,
    private readonly told: Told,
    private readonly problem: Problem,
    private readonly context: Context,
    private readonly most: number,
  ) {}

  private list(texts: readonly string[], bits: List['bits'], words?: List['words']): List {
    return { field: this.name, texts, bits, words };
  }

  /** The few values of the field that are as long, and as alike, as it is said to be. */
  private values(all: readonly unknown[], pattern?: string): List {
    const { field, context, told } = this;
    const values = all.filter(
      (value) =>
        (told.length === undefined || field.lengthOf?.(value) === told.length) &&
        (pattern === undefined || matches(pattern, field.print(value, context))),
    );
    const texts = values.map((value) => (value === field.absent?.value ? '' : field.print(value, context)));
    return this.list(
      texts,
      values.map((value) => (value === undefined ? 0 : (field.bits?.(value, context) ?? 0))),
    );
  }

  private words({ texts, bits }: PricedWords): List {
    return this.list(texts, bits, 'plain');
  }

  private opened(pattern: string, extraBits: number): Source {
    const opening = openingOf(this.field, pattern, this.context);
    const bits = fillingBits(opening);
    return bits > Math.log2(MOST_FILLINGS)
      ? { ...opening, field: this.name, bits: bits + extraBits }
      : this.list(
          fillingsOf(opening),
          bits + extraBits,
          /^[\p{L}?]+$/u.test(pattern) && !opening.isOrder && this.field.keyed ? 'plain' : undefined,
        );
  }

  private completions(pattern: string): Source[] {
    const { field, context, problem } = this;
    if (field.values) return [this.values(field.values(context), pattern)];
    if (field.choices)
      return [
        this.values(
          field.choices.map(({ word }) => word),
          pattern,
        ),
      ];
    const letters = signsOf(pattern);
    const couldBeWord = field.keyed && !isCells(field, pattern) && /^[\p{L}?]+$/u.test(letters.join(''));
    if (!couldBeWord) return [this.opened(pattern, 0)];
    return [
      this.words(wordsLike(problem, pattern)),
      { ...this.opened(pattern, PRICES.noWord), surprise: PRICES.noWord },
    ];
  }

  private listed(): Source[] {
    const { field, told, most } = this;
    const isAsLong = told.length !== undefined && field.keyed !== 'alphabet' && field.type !== 'matrix';
    const pattern = told.text ?? (isAsLong ? UNKNOWN.repeat(told.length as number) : undefined);
    const all = this.problem.hints.keywords as Candidates;
    const { batches, count } = pattern === undefined ? all : all.matching(pattern);
    const surprise = Math.min(LONG_LIST_BITS, 2 * Math.log2(batches.length));
    return batches.slice(0, Math.ceil(most / (batches[0]?.length ?? 1))).map((batch, rank) => ({
      ...this.list(batch, Math.log2(count), 'plain'),
      surprise: surprise + Math.log2(1 + rank) / 2,
    }));
  }

  /** For a field of which nothing is given, beside others of which something is. */
  private unknown(): Source[] {
    const { field, told, context } = this;
    if (field.type === 'integer' && told.length !== undefined) return [this.list([String(told.length)], 0)];
    if (field.values) return [this.values(field.values(context))];
    const usual = field.absent ? [this.list([''], 0)] : [];
    const example = valueIn(field, field.example, context);
    if (example === undefined || (field.absent && !field.space)) return usual;
    const full = inFull(field, example, context);
    const words = (): List => this.words(wordsLike(this.problem));
    if (field.keyed === 'alphabet') {
      const cells = isCells(field, full) ? full.length : context.alphabet.size;
      return [words(), this.opened(UNKNOWN.repeat(cells), PRICES.noWord)];
    }
    const lengths = told.length === undefined ? (field.space?.lengths ?? []) : [told.length];
    const patternOf = (length: number): string =>
      field.keyed === 'ranks' ? new Array(length).fill(UNKNOWN).join() : UNKNOWN.repeat(length);
    if (field.keyed && field.space)
      return [
        ...usual,
        ...lengths.map((length) => ({
          ...this.opened(patternOf(length), periodBits(length)),
          surprise: periodBits(length),
        })),
      ];
    if (field.keyed) return [words()];
    // All that is known of such a field is the form of its example, as with a primer of five digits.
    return /^\d+$/.test(full) ? [this.opened(UNKNOWN.repeat(full.length), 0)] : [];
  }

  all(): Source[] {
    const { text, isWord, isListed } = this.told;
    if (text !== undefined && !text.includes(UNKNOWN)) return [this.list([text], 0, isWord ? 'plain' : undefined)];
    if (isListed) return this.listed();
    return text === undefined ? this.unknown() : this.completions(text);
  }
}

/** How many keys the lists of a trial make. */
export function keyCount({ format }: Cipher, { lists }: Pick<Trial, 'lists'>): number {
  const variantsOf = ({ field, words }: List): number =>
    words === 'varied' ? (format.fields[field].variants?.('').length ?? 0) : 1;
  return lists.reduce((count, list) => count * list.texts.length * variantsOf(list), 1);
}

/** The same with the keywords used in the less usual ways, with the options that are not searched, and with both. */
function widenings({ format }: Cipher, trial: Trial, told: Record<string, Told>, context: Context): Trial[] {
  const varied = (from: Trial): Trial[] =>
    from.lists.flatMap((list, at) =>
      list.words && format.fields[list.field].variants
        ? { ...from, lists: from.lists.with(at, { ...list, words: 'varied' }), surprise: from.surprise + PRICES.varied }
        : [],
    );
  const withOptions = trial.lists.flatMap((list, at): Trial[] => {
    const field = format.fields[list.field];
    const texts = (field.choices ?? [])
      .slice(1)
      .map(({ word }) => word)
      .filter((word) => !list.texts.includes(word));
    if (field.type !== 'option' || told[list.field] || texts.length === 0) return [];
    const bits = texts.map((word) => field.bits?.(word, context) || PRICES.option);
    return [
      { ...trial, lists: trial.lists.with(at, { ...list, texts, bits }), surprise: trial.surprise + PRICES.option },
    ];
  });
  return [...varied(trial), ...withOptions, ...withOptions.flatMap(varied)];
}

/**
 * Whether this solver has more to go on than the cipher's own, which keeps to a length and finds a setting with few values by
 * itself. That one does not search every width, though, nor need it find the one key that is given.
 */
function isWorthTrying({ format }: Cipher, told: Record<string, Told>): boolean {
  const isHelp = ([name, { text = '', isListed, length }]: [string, Told]): boolean => {
    const { values, choices, keyed, space } = format.fields[name];
    const isUnsearched = keyed === 'ranks' && length !== undefined && space?.lengths.includes(length) === false;
    return isListed || isUnsearched || (/[^\s,?]/.test(text) && !values && !choices);
  };
  const isAllNumbers = format.entries.every(([, { type, absent }]) => type === 'integer' || absent);
  return Object.entries(told).some(isHelp) || (Object.keys(told).length > 0 && (format.hasFewKeys || isAllNumbers));
}

/** No trial has more than `most` keys, and no more of the caller's keywords are tried. */
export function trialsOf(cipher: Cipher, problem: Problem, alphabet: Alphabet, most: number): Trial[] {
  const { format } = cipher;
  // Some fields are read in the light of those before them, for which the example's will do.
  const context = { alphabet, key: unlessRefused(() => format.parse(format.info?.example ?? null, alphabet)) ?? {} };
  return sharingsOf(cipher, problem, alphabet).flatMap((told) => {
    if (!isWorthTrying(cipher, told)) return [];
    let trials: Trial[] = [{ lists: [], open: [], surprise: 0 }];
    for (const [name, field] of format.entries) {
      const sources = new Sources(name, field, told[name] ?? {}, problem, context, most).all();
      trials = trials
        .flatMap(({ lists, open, surprise: before }) =>
          sources.map(({ surprise = 0, ...source }) => ({
            lists: isOpen(source) ? lists : [...lists, source],
            open: isOpen(source) ? [...open, source] : open,
            surprise: before + surprise,
          })),
        )
        .filter((trial) => keyCount(cipher, trial) <= (trial.open.length > 0 ? MOST_ANNEALED : most));
    }
    const listed = trials.filter(({ open }) => open.length === 0);
    // The rarer uses of a long list would only crowd out the rest of it.
    const share = most / (problem.hints.keywords?.batches.length ?? 1);
    const wider =
      share < (problem.hints.keywords?.batches[0].length ?? 0)
        ? []
        : listed.flatMap((trial) => widenings(cipher, trial, told, context));
    return [...trials, ...wider.filter((trial) => keyCount(cipher, trial) <= share)].filter(
      (trial) => keyCount(cipher, trial) > 0,
    );
  });
}
