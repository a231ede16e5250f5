// The fast path of `crackEach`. For a line of prose under a shift of A–Z, trigrams leave one shift standing, and
// mostly settle the language too.
import { inverse, rotateString } from '../kernel/rotate.js';
import { ownAlphabets } from '../languages/alphabets.js';
import type { Language } from '../model/language.js';
import { A_TO_Z } from '../model/letters.js';
import { type ClearShift, clearShifts } from '../model/line-screen.js';
import { respace } from '../model/respace.js';
import type { Style } from '../model/style.js';
import type { Settings } from './options.js';
import { FLUENT } from './ranking.js';
import type { CrackResult } from './types.js';

const SHIFT_LEAD_BITS = 28;
const LANGUAGE_LEAD_BITS = 8;
/** The most that a letter may cost by trigrams. Random letters cost 5.4 with spaces, and 4.7 without. */
const SPACED_BITS = 4.3;
const JOINED_BITS = 4.1;
const MIN_LETTERS = 20;
/** What a line must save by its words, where its trigrams leave a doubt. */
const SAVED_BITS = 24;

export type LineResult = CrackResult & { line: number };

function isPlainlyProse({ bits, lead, letters, style }: ClearShift): boolean {
  return lead >= LANGUAGE_LEAD_BITS && bits < letters * (style.isJoined ? JOINED_BITS : SPACED_BITS);
}

function verdictByWords(
  text: string,
  { judge, ciphers }: Settings,
): { language: Language | null; style: Style } | undefined {
  const verdict = judge.weigh(text);
  // A reading that is less than fluent may be part of another cipher's, if there is another.
  const least = ciphers?.size === 1 ? SAVED_BITS : Math.max(SAVED_BITS, FLUENT * verdict.typicalSaving);
  return verdict.saved >= least ? verdict : undefined;
}

function resultOf(ciphertext: string, found: ClearShift, settings: Settings, line: number): LineResult | undefined {
  const { shift, letters, hasDigits } = found;
  if (letters < MIN_LETTERS || (shift === 13 && hasDigits && settings.ciphers?.has('rot18') !== false))
    return undefined;
  const text = rotateString(ciphertext, inverse(shift));
  const verdict = isPlainlyProse(found) ? found : verdictByWords(text, settings);
  // A language's own alphabet can give nearly the same reading, or a better one.
  if (!verdict?.language || ownAlphabets(verdict.language).length > 0) return undefined;
  const result: LineResult = {
    status: 'solved',
    cipher: 'caesar',
    key: shift,
    language: verdict.language.code,
    confidence: 1,
    text,
    steps: shift === 0 ? [] : [{ cipher: 'caesar', key: shift }],
    alternatives: [],
    line,
  };
  const spaced = verdict.style.isJoined ? respace(text, verdict.language, verdict.style) : text;
  if (spaced !== text) result.spaced = spaced;
  return result;
}

/** Each line's result, or undefined where the whole search is needed. */
export function readObvious(lines: readonly string[], settings: Settings): (LineResult | undefined)[] {
  const { judge, hints, ciphers } = settings;
  const [screen, another] = judge.screens.filter(({ languages }) => languages[0].header.symbols.startsWith(A_TO_Z));
  const isHinted = hints.alphabet !== undefined || hints.crib !== undefined || hints.pins !== undefined;
  if (screen === undefined || another !== undefined || isHinted || ciphers?.has('caesar') === false) return [];
  return clearShifts(screen, lines, SHIFT_LEAD_BITS).map(
    (found, i) => found && resultOf(lines[i], found, settings, i + 1),
  );
}
