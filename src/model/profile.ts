// The part of a text's cost that is the same in every language: capitals, spaces, digits and punctuation.
import {
  LAST_SPACE_BITS,
  LOOSE_ACCENT_BITS,
  MARK_BITS,
  RANDOM_ACCENT_BITS,
  RARE_MARK_BITS,
  SEEN_MARK_BITS,
  UNIFORM_BITS,
} from '../prices.js';
import { isMark } from '../text/characters.js';
import {
  CASE_BITS,
  DIGIT_AFTER,
  LETTER_AFTER,
  type Preceding,
  SPACE_AFTER,
  WORD_LENGTH_BITS,
} from './layout-prices.js';
import { type Letter, letterOf } from './letters.js';

/** The letters of one script in a text. */
export interface ScriptProfile {
  readonly script: string;
  letters: number;
  /** Those that are not A–Z. */
  readonly others: Letter[];
  /** What the lengths of the words would cost if they were noise. */
  lengthBits: number;
}

export interface Profile {
  readonly layoutBits: number;
  /** The script with the most letters comes first. */
  readonly scripts: ScriptProfile[];
}

/** A letter may follow one of these at once. */
export const OPENERS: string = '\n\r\t\ufeff\'’‘-_"“—–«¿¡({[/';
export const SENTENCE_ENDS: string = '.!?\n';

/** What may come after each kind of character. Looking that up by the kind's name would take most of the time. */
const after = (kind: Preceding): Record<'letter' | 'space' | 'digit', number> => ({
  letter: LETTER_AFTER[kind],
  space: SPACE_AFTER[kind],
  digit: DIGIT_AFTER[kind],
});
const [START, LETTER, SPACE, DIGIT, OPENER, MARK] = (
  ['start', 'letter', 'space', 'digit', 'opener', 'mark'] as const
).map(after);

function mixedCaseBits(length: number, capitals: number): number {
  const share = capitals / length;
  return 5 - capitals * Math.log2(share) - (length - capitals) * Math.log2(1 - share);
}

export function profileOf(text: string): Profile {
  const scripts: ScriptProfile[] = [];
  const seenMarks = new Set<number>();
  let bits = 0;
  let previous = START;
  let caseBits = CASE_BITS.first;

  for (let i = 0; i < text.length; ) {
    const code = text.charCodeAt(i);
    const first = letterOf(code);
    if (first !== null) {
      const { script } = first;
      const found = scripts.find((known) => known.script === script);
      const tally = found ?? { script, letters: 0, others: [], lengthBits: 0 };
      if (found === undefined) scripts.push(tally);
      let length = 0;
      let capitals = 0;
      for (; i < text.length; i++) {
        const unit = text.charCodeAt(i);
        const letter = letterOf(unit);
        if (letter === null && isMark(unit)) {
          bits += LOOSE_ACCENT_BITS;
          continue;
        }
        if (letter === null || letter.script !== script) break;
        if (unit > 127) tally.others.push(letter);
        if (letter.isUpper) capitals++;
        length++;
      }
      tally.letters += length;
      tally.lengthBits += WORD_LENGTH_BITS[length] ?? 0.7 * length - 1.7;
      const isShouted: boolean = capitals === length && (length > 1 || caseBits === CASE_BITS.shouting);
      if (isShouted) bits += caseBits.upper;
      else if (capitals === 0) bits += caseBits.lower;
      else bits += capitals === 1 && first.isUpper ? caseBits.title : mixedCaseBits(length, capitals);
      bits += previous.letter;
      caseBits = isShouted ? CASE_BITS.shouting : CASE_BITS.later;
      previous = LETTER;
      continue;
    }
    if (code === 32) {
      bits += previous.space;
      // Indentation costs what it takes to say how wide it is.
      const start = i;
      while (text.charCodeAt(i + 1) === 32) i++;
      if (i > start) bits += SPACE_AFTER.space + 2 * Math.log2(i - start);
      previous = SPACE;
    } else if (code >= 48 && code <= 57) {
      bits += previous.digit;
      previous = DIGIT;
    } else {
      const isOpener = OPENERS.includes(text[i]);
      // A carriage return is free as half of a line break, or where such breaks are the rule, as on old Macs.
      const isStray = code === 13 && text[i + 1] !== '\n' && !seenMarks.has(13);
      const usual = isStray ? RARE_MARK_BITS : (MARK_BITS.get(code) ?? RARE_MARK_BITS);
      bits += seenMarks.has(code) ? Math.min(usual, code === text.charCodeAt(i - 1) ? 2 : SEEN_MARK_BITS) : usual;
      if (!isOpener && (previous === SPACE || previous === START)) bits += 3;
      if (SENTENCE_ENDS.includes(text[i]) && caseBits === CASE_BITS.later) caseBits = CASE_BITS.first;
      seenMarks.add(code);
      previous = isOpener ? OPENER : MARK;
    }
    i++;
  }
  if (previous === SPACE) bits += LAST_SPACE_BITS;
  return { layoutBits: bits, scripts: scripts.sort((a, b) => b.letters - a.letters) };
}

/** What a script's letters would cost if each were drawn at random. */
export function uniformBits({ script, letters, others }: ScriptProfile): number {
  const accents = script === 'Cyrillic' ? 0 : others.filter(({ lower, base }) => lower !== base).length;
  return letters * (UNIFORM_BITS[script] ?? 5.3) + accents * RANDOM_ACCENT_BITS;
}
