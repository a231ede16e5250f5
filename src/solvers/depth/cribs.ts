// A crib in one message gives the key in its columns, and so a stretch of every other message. Its place is where those read best.
import { UNKNOWN_PLACE } from '../../ciphers/in-depth.js';
import { asBytes } from '../../ciphers/value.js';
import { byBits, upTo } from '../../numbers.js';
import type { Crib } from '../crib.js';
import type { Fitting } from './fitting.js';
import { isBytes, type Message, valuesOf, type Writing } from './messages.js';

const MAX_PLACINGS = 6;
/** A crib that makes the other messages cost so much more is not there. */
const MOST_HARM = { bits: 12, perValue: 2 };

/** A crib's case is not to be trusted, and to bytes it matters. */
function spellingsOf({ typed }: Crib, writing: Writing): Uint8Array[] {
  if (!isBytes(writing)) return [valuesOf(typed, writing) ?? []].flat().filter(({ length }) => length > 0);
  const small = typed.toLowerCase();
  return [...new Set([typed, small, typed.toUpperCase(), small[0].toUpperCase() + small.slice(1)])].map(asBytes);
}

function placesOf({ at }: Crib, messages: readonly Message[], length: number): [row: number, column: number][] {
  const all = messages.flatMap(({ values }, row) =>
    upTo(Math.max(0, values.length - length + 1)).map((column): [number, number] => [row, column]),
  );
  // Any other place is counted in letters and digits of the plaintext, and is checked once that is known.
  return at === 0 ? all.filter(([row, column]) => messages[row].number + column === 0) : all;
}

/** For the likeliest places of a crib: the key as far as it is then known. */
export function placingsOf(crib: Crib, fitting: Fitting, messages: readonly Message[], writing: Writing): number[][] {
  const { key, given, depths, model } = fitting;
  const placings = spellingsOf(crib, writing).flatMap((plain) => {
    const bitsFrom = (column: number, some: readonly number[]): number[] =>
      messages.map((_, row) => fitting.gramBits(row, column, column + plain.length, some));
    const present: number[][] = [];
    return placesOf(crib, messages, plain.length).flatMap(([row, column]) => {
      const values = Array.from(plain, (value, at) => model.keyOf(messages[row].values[column + at], value));
      const placeOf = (at: number): number => (column + at) % key.length;
      const tried = key.slice();
      for (const [at, value] of values.entries()) tried[placeOf(at)] = value;
      const isAgreed = values.every(
        (value, at) => tried[placeOf(at)] === value && [UNKNOWN_PLACE, value].includes(given[placeOf(at)]),
      );
      // Any crib fits where there is no other message to say otherwise.
      const isChecked = crib.at === 0 || 2 * values.filter((_, at) => depths[placeOf(at)] > 1).length >= values.length;
      if (!isAgreed || !isChecked) return [];
      present[column] ??= bitsFrom(column, key);
      const added = bitsFrom(column, tried).map((bits, each) => bits - present[column][each]);
      const bits = added.reduce((sum, each) => sum + each);
      return bits - added[row] > MOST_HARM.bits + MOST_HARM.perValue * plain.length ? [] : [{ column, values, bits }];
    });
  });
  const distinct = new Map(placings.map((placing) => [`${placing.column} ${placing.values}`, placing]));
  return [...distinct.values()]
    .sort(byBits)
    .slice(0, MAX_PLACINGS)
    .map(({ column, values }) => {
      const more = given.slice();
      for (const [at, value] of values.entries()) more[(column + at) % key.length] = value;
      return more;
    });
}
