// The fast path of `crackEach`. For a line of prose under a shift of A–Z, trigrams leave one shift standing, and
// mostly settle the language too.
import { inverse, rotateString } from '../kernel/rotate.js';
import { ownAlphabets } from '../languages/alphabets.js';
import type { Language } from '../model/language.js';
import { A_TO_Z } from '../model/letters.js';
import { type ClearShift, clearShifts, screenBytes } from '../model/line-screen.js';
import { respace } from '../model/respace.js';
import type { Screen } from '../model/screen.js';
import { type Style, WORDS } from '../model/style.js';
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
  { lead, language }: ClearShift,
  { judge, ciphers }: Settings,
): { language: Language | null; style: Style } | undefined {
  // Loading a language's words takes as long as screening thousands of lines, so a clear leader is weighed alone.
  const verdict = judge.weigh(text, lead >= LANGUAGE_LEAD_BITS ? [language] : undefined);
  // A reading that is less than fluent may be part of another cipher's, if there is another.
  const least = ciphers?.size === 1 ? SAVED_BITS : Math.max(SAVED_BITS, FLUENT * verdict.typicalSaving);
  return verdict.saved >= least ? verdict : undefined;
}

/** ROT18 differs from a shift of 13 only in the digits. */
function isConclusive({ shift, letters, hasDigits }: ClearShift, { ciphers }: Settings): boolean {
  return letters >= MIN_LETTERS && !(shift === 13 && hasDigits && ciphers?.has('rot18') !== false);
}

function resultOf(ciphertext: string, found: ClearShift, settings: Settings, line: number): LineResult | undefined {
  if (!isConclusive(found, settings)) return undefined;
  const { shift } = found;
  const text = rotateString(ciphertext, inverse(shift));
  const verdict = isPlainlyProse(found) ? found : verdictByWords(text, found, settings);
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

/** The screen for A–Z, unless the settings ask for more than it can tell. */
function screenFor({ judge, hints, ciphers }: Settings): Screen | undefined {
  const [screen, another] = judge.screens.filter(({ languages }) => languages[0].header.symbols.startsWith(A_TO_Z));
  const isHinted =
    hints.alphabet !== undefined || hints.cribs.length > 0 || (hints.pins ?? hints.key ?? hints.keywords) !== undefined;
  return another !== undefined || isHinted || ciphers?.has('caesar') === false ? undefined : screen;
}

/** Each line's result, or undefined where the whole search is needed. */
export function readClearLines(lines: readonly string[], settings: Settings): (LineResult | undefined)[] {
  const screen = screenFor(settings);
  if (screen === undefined) return [];
  return clearShifts(screen, lines, SHIFT_LEAD_BITS).map(
    (found, i) => found && resultOf(lines[i], found, settings, i + 1),
  );
}

/** For each line, its shift and language where trigrams alone leave no doubt of either. */
export function plainlyShifted(lines: readonly string[], settings: Settings): (ClearShift | undefined)[] {
  const screen = screenFor(settings);
  if (screen === undefined) return [];
  const doubtful = screen.languages.filter((language) => ownAlphabets(language).length > 0);
  return clearShifts(screen, lines, SHIFT_LEAD_BITS).map((found) =>
    found && isConclusive(found, settings) && isPlainlyProse(found) && !doubtful.includes(found.language)
      ? found
      : undefined,
  );
}

/** Lines next to each other that were not decoded: their bytes, and how many lines lie before them. */
interface Gap {
  start: number;
  end: number;
  linesBefore: number;
}

/**
 * The same from valid UTF-8 to UTF-8, for a caller that wants only the plaintext: it makes no string and no result.
 * `decoded` gets the lines that trigrams alone solve, each where it stands in `text`. Undefined if none can be.
 */
export function decodeClearLines(
  text: Uint8Array,
  decoded: Uint8Array,
  settings: Settings,
): { solved: number; gaps: Gap[] } | undefined {
  const screen = screenFor(settings);
  if (screen === undefined) return undefined;
  const doubtful = screen.languages.filter((language) => ownAlphabets(language).length > 0);
  const gaps: Gap[] = [];
  let [start, lines, solved] = [0, 0, 0];
  function visit(found: ClearShift | undefined, end: number): void {
    if (found && isConclusive(found, settings) && isPlainlyProse(found) && !doubtful.includes(found.language)) solved++;
    else if (gaps.at(-1)?.end === start) gaps[gaps.length - 1].end = end;
    else gaps.push({ start, end, linesBefore: lines });
    start = end;
    lines++;
  }
  screenBytes(screen, text, [WORDS], SHIFT_LEAD_BITS, visit, decoded);
  return { solved, gaps };
}
