// A plug-in is tried on a text before it is used. A slip in its functions would otherwise only show as a text that stays unsolved.

/** It has 60 letters, which fill most blocks. It has no J, Q, X or Z and no letter twice in a row, which ciphers often change. */
export const TRIAL_TEXT: string = 'bring the map and one lamp to the old farm by the lake before dawn on friday';

export const lettersOf = (text: string): number[] =>
  Array.from(text.toLowerCase().replace(/[^a-z]+/g, ''), (letter) => letter.charCodeAt(0) - 97);

/** A cipher may merge a few letters, or pad its end. */
const LEAST_SHARE = 0.85;

export function isMostly(given: ArrayLike<number>, wanted: readonly number[]): boolean {
  return wanted.filter((letter, place) => given[place] === letter).length >= LEAST_SHARE * wanted.length;
}
