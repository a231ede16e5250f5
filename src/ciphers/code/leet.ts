// Leetspeak: digits for the letters that they look like. Which digits are letters, and which letter a 1 is, only a
// language can tell. So decoding has a plain rule, and the key lists the words that the rule gets wrong.
import type { KeyOf } from '../../keys/format.js';
import { remembering } from '../../remembering.js';
import { DISGUISES, spellingsOf, USUAL_DISGUISES } from '../../text/disguises.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import type { Key } from '../types.js';
import { chosenWords, lazily } from './spelling.js';

/** A flag with all that is in its braces, or else whatever stands between spaces. */
const CHUNK = /[^\s{]*\{[^{}\n]{0,200}\}\S*|\S+/g;
/** An exclamation mark is a letter only inside a word. */
const words = lazily(() => /(?:[\p{L}\d@$]|!(?=[\p{L}\d]))+(?:['’][\p{L}\d]+)?/gu);
/** What an identifier, an address or a formula has and a word has not, or a number that goes on after a mark. */
const TECHNICAL = /[_/\\{}<>=#%&+^|~`°]|\w[.:([]\w|(?:^|\W)\d+[,-]\d+(?:\W|$)/;
const ORDINAL = /^\d*(?:1st|2nd|3rd|[04-9]th|1[1-3]th)$/i;
const DIGITS: ReadonlyMap<string, string> = new Map(
  Array.from(USUAL_DISGUISES, (digit) => [DISGUISES[digit][0], digit]),
);

/** Replaces each word and number of a text, in order, but for those in flags and identifiers. */
export function replaceWords(text: string, replace: (word: string) => string): string {
  return text.replace(CHUNK, (chunk) => (TECHNICAL.test(chunk) ? chunk : chunk.replace(words(), replace)));
}

export function hasDisguise(word: string): boolean {
  return /[\d@$!]/.test(word);
}

/** The reading, in small letters, that needs no key: the likeliest letter for each usual digit, unless it is a number. */
export function usualReading(word: string): string {
  const rest = word.replace(/[013457]/g, '');
  const isWord = /[^'’]/.test(rest) && !hasDisguise(rest) && !ORDINAL.test(word);
  return isWord ? spellingsOf(word)[0] : word.toLowerCase();
}

/** What a word has in common with all of its disguises. */
function skeletonOf(word: string): string {
  return Array.from(word.toLowerCase(), (character) => (DISGUISES[character]?.[0] ?? character).replace('l', 'i')).join(
    '',
  );
}

function bySkeleton(list: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  const known = remembering(skeletonOf);
  for (const word of list) {
    const skeleton = known(word);
    if (!groups.has(skeleton)) groups.set(skeleton, []);
    groups.get(skeleton)?.push(word);
  }
  return groups;
}

/** The shortest key that gives these readings of these words, which are all those of a text that have a disguise. */
export function leetKeyOf(written: readonly string[], readings: readonly string[]): Key {
  const [usual, skeleton] = [usualReading, skeletonOf].map(remembering);
  const unusual = new Set(written.filter((word, i) => readings[i] !== usual(word)).map(skeleton));
  const groups = [...bySkeleton(readings.filter((word) => unusual.has(skeleton(word)))).values()];
  for (const list of groups) while (list.length > 1 && list.at(-1) === list.at(-2)) list.pop();
  return groups.flat().join(' ') || null;
}

const fields = {
  chosen: chosenWords(
    'where a digit is another letter, or no letter',
    'hello mp3',
    (word) => word.toLowerCase().replace(words(), '') === '',
  ),
};

const isAllCapitals = (text: string): boolean => /[A-Z]/.test(text) && !/[a-z]/.test(text);

/** The word with the letters of its reading in place of its digits, in the case of the word or else of the text. */
function undisguised(word: string, reading: string, isShouted: boolean): string {
  // A capital that only starts its word says nothing of the rest.
  const letters = [...(isShouted || isAllCapitals(word.slice(1)) ? reading.toUpperCase() : reading)];
  return Array.from(word, (sign, i) => (DISGUISES[sign]?.includes(letters[i]?.toLowerCase()) ? letters[i] : sign)).join(
    '',
  );
}

function readLeet(text: string, { chosen }: KeyOf<typeof fields>): string {
  const given = bySkeleton(chosen.map((word) => word.toLowerCase()));
  const turns = new Map<string, number>();
  const isShouted = isAllCapitals(text);
  const skeletonFor = remembering(skeletonOf);
  const asUsual = remembering((word) => undisguised(word, usualReading(word), isShouted));
  return replaceWords(text, (word) => {
    if (!hasDisguise(word)) return word;
    const skeleton = skeletonFor(word);
    const choices = given.get(skeleton);
    if (choices === undefined) return asUsual(word);
    const turn = turns.get(skeleton) ?? 0;
    turns.set(skeleton, turn + 1);
    return undisguised(word, choices[Math.min(turn, choices.length - 1)], isShouted);
  });
}

function writeLeet(text: string): string {
  const isShouted = isAllCapitals(text);
  const disguised = (letters: string): string =>
    letters.replace(/[a-z]/gi, (one) => DIGITS.get(one.toLowerCase()) ?? one);
  return replaceWords(text, (word) => {
    // The first letter stays where the word would lose its capital, or would pass for a number.
    const forms = [disguised(word), word[0] + disguised(word.slice(1))];
    return forms.find((form) => undisguised(form, usualReading(form), isShouted) === word) ?? word;
  });
}

export const leet: Layer<'leet'> = defineLayer({
  name: 'leet',
  title: 'Digits for letters',
  family: 'code',
  description: 'Writes A, E, I, O, S and T as the digits that look like them: H1 for HI.',
  fields,
  encode: writeLeet,
  tryDecode: readLeet,
  // Only a language's words can tell, so a solver decides.
  suspect: () => [],
});
