// Which digits and signs of a text are marks of its prose, left in the clear, and which may be symbols of the cipher.

import { isInEvenGroups } from '../../ciphers/groups.js';
import { isBlank } from '../../ciphers/substitution/notation.js';
import { countsOf } from '../../numbers.js';

/** Fewer distinct symbols make no alphabet. */
export const FEWEST_SYMBOLS = 10;
const FEWEST_GROUPS = 4;
/** These end a word, and never begin one. */
const STOPS = '.,;:!?';
const PUNCTUATION = `${STOPS}'"()-–—…‘’“”`;
/** What a setter may leave in the clear among other signs. */
export const MARKS: string = `${PUNCTUATION}0123456789`;

const BRACKETS = ['()', '[]', '{}', '<>'];
/** Two symbols of a cipher hardly ever take turns so often, and so nearly always. */
const PAIRED = { fewest: 6, share: 0.8 };

/** Whether it is mostly A–Z, with brackets that open and close by turns. Then its signs and capitals are those of code or markup. */
export function isCodeInLetters(characters: readonly string[]): boolean {
  const text = characters.join('').replace(/\s+/g, '');
  const isPaired = (pair: string): boolean => {
    const found = characters.filter((each) => pair.includes(each)).join('');
    const pairs = found.split(pair).length - 1;
    return pairs >= PAIRED.fewest && 2 * pairs >= PAIRED.share * found.length;
  };
  return 2 * text.replace(/[^a-z]+/gi, '').length > text.length && BRACKETS.some(isPaired);
}

/** Punctuation that a setter left in the clear: it is rare among other signs, or always ends a word. */
export function clearMarks(characters: readonly string[], counts: ReadonlyMap<string, number>): string[] {
  const marks = [...counts.keys()].filter((each) => MARKS.includes(each));
  const totalOf = (some: Iterable<string>): number => [...some].reduce((sum, each) => sum + (counts.get(each) ?? 0), 0);
  const length = totalOf(counts.keys());
  // Among so many letters of A–Z, whatever else there is belongs to the prose.
  const others = [...counts.keys()].filter((each) => !/^[a-z]$/i.test(each));
  if (totalOf(others) < 0.1 * length || isCodeInLetters(characters)) return others;
  const isRare = (mark: string): boolean => totalOf([mark]) < 2 + 0.04 * length;
  // Where one digit is too common for prose, a number in the clear could not be told from a word, so all digits are symbols.
  const hasDigitSymbols = marks.some((mark) => /\d/.test(mark) && !isRare(mark));
  const rare = marks.filter((mark) => isRare(mark) && !(hasDigitSymbols && /\d/.test(mark)));
  if (totalOf(rare) < 2 + 0.1 * length && counts.size - marks.length >= FEWEST_SYMBOLS + marks.length) return rare;
  const inWords = countsOf(characters.filter((_, i) => !isBlank(characters[i + 1] ?? '')));
  return marks.filter((mark) => STOPS.includes(mark) && (inWords.get(mark) ?? 0) < 0.15 * totalOf([mark]));
}

/** In letters that are run together, a stray mark reads as well as a rare letter. So one must recur this often for any to count. */
const FEWEST_STAND_INS_JOINED = 3;

/** The marks that mostly stand where prose has a letter and no mark, so that they may be symbols after all. */
export function standInsAmong(
  marks: readonly string[],
  characters: readonly string[],
  isLettered: boolean,
  fewestJoined: number = isLettered ? FEWEST_STAND_INS_JOINED : 1,
): string[] {
  const isSymbol = (each: string = ' '): boolean => !isBlank(each) && !marks.includes(each);
  const isInNumber = (each: string = ' '): boolean => /\d/.test(each) && marks.includes(each);
  const isGrouped = isInEvenGroups(characters.join(''), FEWEST_GROUPS);
  const isSpaced = characters.includes(' ') && !isGrouped;
  // Prose that is run together has its punctuation between letters. Among signs, a setter seldom keeps more than its stops,
  // and does not count even those into groups.
  const usual = isSpaced ? "'’-" : isLettered ? PUNCTUATION : isGrouped ? '' : ',.';
  // A letter can be doubled, and a group can end anywhere in a word.
  const written = isGrouped ? characters.filter((each) => !isBlank(each)) : characters;
  const single = written.filter((each, i) => each !== written[i - 1]);
  const odd = countsOf(
    single.filter((mark, i) => {
      if (!marks.includes(mark) || usual.includes(mark) || /\p{Script=Latin}/u.test(mark)) return false;
      const sides = [single[i - 1], single[i + 1]];
      if (!isSpaced || sides.every(isSymbol)) return sides.every(isSymbol);
      if (STOPS.includes(mark)) return isSymbol(sides[1]);
      // Puzzle clubs put an asterisk before a name.
      if (mark === '*') return isSymbol(sides[0]);
      return !PUNCTUATION.includes(mark) && sides.some(isSymbol) && !sides.some(isInNumber);
    }),
  );
  const all = countsOf(single);
  const found = marks.filter((mark) => {
    const count = odd.get(mark) ?? 0;
    return count >= (isSpaced ? 1 : fewestJoined) && 2 * count > (all.get(mark) as number);
  });
  // Beside these, and once there are any, more may show.
  const others = marks.filter((mark) => !found.includes(mark));
  return found.length === 0 ? [] : [...found, ...standInsAmong(others, characters, isLettered, 1)];
}
