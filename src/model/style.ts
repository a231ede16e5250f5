import { COST_PER_BIT } from '../kernel/search.js';
import { FALSE_WORD_BITS, LEET_BITS, LEET_REFUND_BITS, PRICES } from '../prices.js';
import { isSpace } from './registers/atoms.js';

/** How a writer showed where the words end. */
export interface Style {
  /** The cost of naming this style. */
  readonly bits: number;
  /** Words run together, so the tables without spaces apply. */
  readonly isJoined: boolean;
  /** The kernel's price for a word break that is not written. */
  readonly joinCost: number;
  /** Spaces only cut the text into groups. */
  readonly ignoresSpaces?: boolean;
  /** Digits inside words stand for letters, as in `s3cr3t`. */
  readonly isLeet?: boolean;
  /** What the layout has charged for digits that turn out to be letters. */
  readonly refundBits?: number;
}

export const WORDS: Style = { bits: 0, isJoined: false, joinCost: 7 * COST_PER_BIT };
export const JOINED: Style = { bits: 1.5, isJoined: true, joinCost: 0 };

const FIVES: Style = { ...JOINED, bits: 3, ignoresSpaces: true };
const OTHER_GROUPS: Style = { ...FIVES, bits: 7 };

/** No language's words are this long on average. */
const JOINED_MEAN_LENGTH = 11;

/** How a text is spaced. */
interface Spacing {
  /** The length of each stretch between spaces. */
  groups: number[];
  /** With each gap as one character. */
  length: number;
  /** Runs of letters, and of whatever else is no digit or sign of ASCII. */
  words: number;
}

/** Every reading is asked this, and one loop is several times quicker than the patterns that would say the same. */
export function spacingOf(text: string): Spacing {
  const groups: number[] = [];
  let [length, words, group, isInWord] = [0, 0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (isSpace(code)) {
      if (group > 0) groups.push(group);
      if (group > 0 || i === 0) length++;
      group = 0;
      isInWord = false;
      continue;
    }
    const isLetter = code < 32 || code > 126 || ((code | 32) >= 97 && (code | 32) <= 122);
    if (isLetter && !isInWord) words++;
    isInWord = isLetter;
    group++;
    length++;
  }
  if (group > 0) groups.push(group);
  return { groups, length, words };
}

function groupStyle(groups: number[], hasStop: boolean): Style | undefined {
  const full = groups.slice(0, -1);
  // The first group may be a label, and any one may have lost a letter.
  const size = groups.length > 6 ? groups.slice(1, 4).sort((a, b) => a - b)[1] : groups[0];
  const regular = full.filter((group) => group === size).length;
  if (regular < 0.8 * full.length || groups[full.length] > size + Number(hasStop)) return undefined;
  if (size === 5) return FIVES;
  return full.length > 2 || size > JOINED_MEAN_LENGTH ? OTHER_GROUPS : undefined;
}

/** The styles that a text could be in. The one that its solvers should assume comes first. */
export function stylesOf(text: string): Style[] {
  const { groups, length, words } = spacingOf(text);
  const styles = [WORDS];
  // Clubs end a ciphertext with a full stop, which is no part of its last group.
  const hasStop = groups.length > 3 && /[^\s.]\.\s*$/.test(text.slice(-8));
  const grouped = groups.length > 1 ? groupStyle(groups, hasStop) : undefined;
  const isLong = length > JOINED_MEAN_LENGTH * Math.max(1, words);
  if (grouped !== undefined) styles.splice(groups.length > 3 || isLong ? 0 : 1, 0, grouped);
  else if (isLong) styles.unshift(JOINED);
  else if (!/\S[ _]+\S/.test(text)) styles.push(JOINED);
  const leetDigits = /\d/.test(text) && text.match(/[a-z][013457]|[013457](?=[a-z])/gi)?.length;
  if (leetDigits) styles.push({ ...WORDS, bits: LEET_BITS, isLeet: true, refundBits: LEET_REFUND_BITS * leetDigits });
  return styles;
}

/** "The spaces mean nothing", for a text whose other styles all take them for word breaks. It pays for where they fall. */
export function spacelessStyleOf(text: string, styles: readonly Style[]): Style | undefined {
  const gaps = styles.some(({ ignoresSpaces }) => ignoresSpaces) ? 0 : spacingOf(text).groups.length - 1;
  if (gaps <= 0) return undefined;
  return { bits: PRICES.falseWordBreaks + FALSE_WORD_BITS * gaps, isJoined: true, joinCost: 0, ignoresSpaces: true };
}
