// What is known of a key comes in parts: the text of a field, perhaps with `?` for some places, or one of two things that
// many ciphers have under names of their own, a length and a keyword.
import { periodBits } from '../prices/periodic.js';
import { TRANSPOSITION_PRICES } from '../prices/transposition.js';
import { type Context, type Field, valueIn } from './field.js';
import type { KeyFormat } from './format.js';
import { inFull, isCells, matches, openCount, placesOf, signsOf, UNKNOWN } from './pattern.js';
import { withoutAccents } from './square.js';

/** By the name of each part. */
export type KeyParts = Readonly<Record<string, string>>;

export const LENGTH_NAMES: readonly string[] = ['length', 'period', 'width'];
export const KEYWORD: string = 'keyword';

/** One field of a key that was found. */
export interface FoundField {
  field: Field;
  /** As it is written. Undefined if it is left out. */
  text?: string;
  value: unknown;
  context: Context;
}

export function isLength({ fields }: KeyFormat, part: string): boolean {
  return LENGTH_NAMES.includes(part) && !Object.hasOwn(fields, part);
}

/** The fields that a part may speak of. Where there are several, as with two squares, it holds for any one of them. */
export function fieldsFor(format: KeyFormat, part: string): string[] {
  const having = (test: (field: Field) => unknown): string[] =>
    format.entries.filter(([, field]) => test(field)).map(([name]) => name);
  if (isLength(format, part)) return having(({ lengthOf }) => lengthOf);
  const words = part === KEYWORD ? having(({ keyed }) => keyed) : [];
  return words.length === 0 && Object.hasOwn(format.fields, part) ? [part] : words;
}

/** The names under which a cipher takes parts. */
export function partNames(format: KeyFormat): string[] {
  const names = new Set([...Object.keys(format.fields), LENGTH_NAMES[0], KEYWORD]);
  return [...names].filter((name) => fieldsFor(format, name).length > 0);
}

/** A word or phrase as a field takes it: for all but bytes, in capitals and without spaces or punctuation. */
export function asKeyword(
  { keyed }: Pick<Field, 'keyed'>,
  word: string,
  { alphabet }: Pick<Context, 'alphabet'>,
): string {
  if (keyed === 'bytes') return word;
  if (/^[A-Za-z]+$/.test(word)) return word.toUpperCase();
  // Numbers keep what parts them, and so does a keyword with its type and shift.
  if (!/\p{L}/u.test(word) || /,\s*K[1-4]/i.test(word)) return word;
  const bare = (alphabet.name === 'en' ? withoutAccents(word) : word).replace(/[\s\p{C}'’"“”.!,;/–-]/gu, '');
  return alphabet.name === 'tr' ? bare.toLocaleUpperCase('tr') : bare.toUpperCase();
}

/** The keyword in the text of a field, without its route or its shift. */
export function keywordIn({ keyed }: Field, text: string): string {
  return keyed === 'alphabet' ? text.split(/[:,]/)[0] : text;
}

/** What a part says of a field's text. A length says nothing. */
export function textFor(field: Field, part: string, text: string, context: Pick<Context, 'alphabet'>): string {
  return part === KEYWORD && field.keyed ? asKeyword(field, text, context) : text;
}

/** Whether the known letters of a keyword would put their columns in this order. */
function ranksFit(pattern: string, ranks: string): boolean {
  const [letters, turns] = [signsOf(pattern), (ranks.match(/\d+/g) ?? []).map(Number)];
  const fits = (a: number, b: number): boolean =>
    [letters[a], letters[b]].includes(UNKNOWN) || letters[a] <= letters[b] === turns[a] <= turns[b];
  return (
    !/\d/.test(pattern) &&
    letters.length === turns.length &&
    letters.every((_, b) => letters.slice(0, b).every((_, a) => fits(a, b)))
  );
}

/** Whether a field agrees with a text that is given for it. */
export function agrees({ field, text = '', value, context }: FoundField, given: string): boolean {
  if (field.agrees) return field.agrees(value, given, context);
  if (value === undefined) return false;
  const full = inFull(field, value, context);
  if (!given.includes(UNKNOWN)) {
    const wanted = valueIn(field, given, context);
    if (wanted !== undefined && inFull(field, wanted, context) === full) return true;
    if (!field.keyed) return false;
  } else if (field.keyed === 'ranks' && ranksFit(given, full)) return true;
  return [text, keywordIn(field, text), full].some((form) => matches(given, form));
}

/** The text of a field with what is given put in. It may be another way to write the same key, or no key at all. */
export function withGiven({ field, text = '', value, context }: FoundField, given: string): string {
  if (!given.includes(UNKNOWN) || value === undefined) return given;
  const own = signsOf(isCells(field, given) && !isCells(field, text) ? inFull(field, value, context) : text);
  return signsOf(given)
    .map((sign, place) => (sign === UNKNOWN ? (own[place % own.length] ?? '') : sign))
    .join('');
}

/** The share of a field's price that is still to pay, once this text is given for it. */
export function openShare(given: string): number {
  return openCount(given) / placesOf(given).length;
}

/** The part of a field's price that names its length. */
export function lengthBits({ field, value, context }: FoundField): number {
  if (field.type === 'integer') return field.bits?.(value, context) ?? 0;
  if (field.type === 'order') return TRANSPOSITION_PRICES.width;
  return field.type === 'keyword' ? periodBits(field.lengthOf?.(value) ?? 1) : 0;
}
