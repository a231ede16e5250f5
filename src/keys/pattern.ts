// The text of a field with `?` for each place that is not known: `LA??ERN`, `3,?,1,?`, or some cells of a square.

import { range, upTo } from '../numbers.js';
import { type Context, type Field, valueIn } from './field.js';
import { capitalsAt } from './letters.js';
import { type Random, randomOrder } from './random.js';
import { Grid, PLAIN_CELLS } from './square.js';

export const UNKNOWN: string = '?';

/** A pattern, and what can stand in its open places. */
export interface Opening {
  pattern: string;
  signs: string[];
  /** Each sign is used once, so that the open places hold them in some order. */
  isOrder: boolean;
}

const SEPARATORS = /[\s,]+/;
const DIGITS = [...'0123456789'];
/** No keyword without a repeated letter is nearly so long, and no alphabet or square is shorter. */
const LEAST_CELLS = 24;
/** A list of numbers, such as a matrix, has none above the size of its alphabet, or above this many times its own length. */
const NUMBERS_PER_ITEM = 4;

const itemsOf = (text: string): string[] => text.trim().toUpperCase().split(SEPARATORS);

/** The characters of a text, in capitals and without what only separates them. */
export const signsOf = (text: string): string[] => [...itemsOf(text).join('')];

export const openCount = (pattern: string): number => pattern.split(UNKNOWN).length - 1;

/** Whether each `?` stands for a whole item of a list. */
function isList(pattern: string): boolean {
  const items = itemsOf(pattern);
  return items.length > 1 && items.every((item) => item === UNKNOWN || !item.includes(UNKNOWN));
}

/** The items of a list, and otherwise the characters. */
export function placesOf(pattern: string): string[] {
  return isList(pattern) && /^[\d\s,?]+$/.test(pattern) ? itemsOf(pattern) : signsOf(pattern);
}

/** A `?` on either side matches anything, since a key that was found has one for each letter that its text does not use. */
export function matches(pattern: string, text: string): boolean {
  const areAlike = (some: string[], others: string[]): boolean =>
    some.length === others.length && some.every((each, i) => [each, UNKNOWN].includes(others[i]) || each === UNKNOWN);
  return areAlike(signsOf(pattern), signsOf(text)) || (isList(pattern) && areAlike(itemsOf(pattern), itemsOf(text)));
}

export function filled(pattern: string, signs: readonly string[]): string {
  let next = 0;
  return pattern.replaceAll(UNKNOWN, () => signs[next++]);
}

/** Something for each open place, with equal chances. */
export function drawSigns({ pattern, signs, isOrder }: Opening, random: Random): string[] {
  const places = isOrder ? randomOrder(random, signs.length) : upTo(openCount(pattern)).map(() => random(signs.length));
  return places.map((place) => signs[place]);
}

/** A value in its one full form: a square by its cells, whatever keyword made it. */
export function inFull(field: Field, value: unknown, context: Context): string {
  return value instanceof Grid ? value.cells : field.print(value, context);
}

/** Whether it is all of an alphabet or a square, and not a keyword for one. */
export function isCells(field: Field, pattern: string): boolean {
  const known = signsOf(pattern).filter((sign) => sign !== UNKNOWN);
  return field.keyed === 'alphabet' && signsOf(pattern).length >= LEAST_CELLS && new Set(known).size === known.length;
}

function cellsLeft(field: Field, pattern: string, context: Context): string[] {
  const given = signsOf(pattern);
  const fullOf = (text: string): string => {
    const value = valueIn(field, text, context);
    return value === undefined ? '' : inFull(field, value, context);
  };
  const sets = [fullOf(pattern), fullOf(field.example), context.alphabet.letters, PLAIN_CELLS[6]].map(signsOf);
  const all = sets.find((set) => set.length === given.length && !set.includes(UNKNOWN)) ?? [];
  return all.filter((sign) => !given.includes(sign)).slice(0, openCount(pattern));
}

export function openingOf(field: Field, pattern: string, context: Context): Opening {
  const { alphabet } = context;
  const places = placesOf(pattern);
  const free = (signs: string[]): Opening => ({ pattern, signs, isOrder: false });
  if (isCells(field, pattern)) return { pattern, signs: cellsLeft(field, pattern, context), isOrder: true };
  if (field.keyed === 'bytes')
    return free(
      /^0x/i.test(pattern) ? [...DIGITS, ...'abcdef'] : range(32, 126).map((code) => String.fromCharCode(code)),
    );
  const inNumbers = isList(pattern) ? /^[\d\s,?]+$/.test(pattern) : /\d/.test(pattern) && !/\p{L}/u.test(pattern);
  if (inNumbers && field.keyed === 'ranks') {
    const first = places.includes('0') ? 0 : 1;
    const signs = range(first, first + places.length - 1).map(String);
    const left = signs.filter((rank) => !places.includes(rank));
    return left.length === openCount(pattern) ? { pattern, signs: left, isOrder: true } : free(signs);
  }
  if (inNumbers && isList(pattern) && !/^\d+$/.test(field.example))
    return free(range(0, Math.max(alphabet.size - 1, NUMBERS_PER_ITEM * places.length)).map(String));
  if (!/\p{L}/u.test(pattern + field.example)) return free(DIGITS);
  return free([...capitalsAt(range(0, alphabet.size - 1), alphabet)].filter((sign) => sign !== UNKNOWN));
}
