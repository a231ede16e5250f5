// How symbols are written down: as characters, as numbers between separators, or as tokens of a fixed width.
import { remembering } from '../../remembering.js';

/** A text cut into symbols. */
export interface Scan {
  symbols: string[];
  /** What the plaintext has before each symbol, and after the last: word breaks, and punctuation left in the clear. */
  gaps: string[];
}

/** Variation selectors, soft hyphens, zero-width spaces and byte order marks, which come and go as a text is copied. */
const INVISIBLE = /\ufe0e|\ufe0f|[\u00ad\u200b\u2060\ufeff]/g;
/** No character has more parts than these. Without a bound, millions of marks in a row would overflow the stack. */
const TRAILERS = '[\\p{M}\\p{Emoji_Modifier}\\u{e0020}-\\u{e007f}]{0,255}';
const CLEAR_WORD = /[a-z]{2}/i;
let character: RegExp | undefined;

/** An emoji with its skin tone, a flag and a joined family are one character each. Intl.Segmenter is quadratic in Node 20. */
export function charactersOf(text: string): string[] {
  if (!/[^\0-\xac\xae-\u02ff]/.test(text)) return text.split('');
  character ??= new RegExp(`\\s|\\p{RI}{2}|.${TRAILERS}(?:\\u200d\\S${TRAILERS}){0,255}`, 'gu');
  return text.replace(INVISIBLE, '').normalize('NFC').match(character) ?? [];
}

/** The characters that `charactersOf` gives, joined. Undefined unless each is one UTF-16 unit. */
export function inSingleUnits(text: string): string | undefined {
  const tidy = text.replace(INVISIBLE, '').normalize('NFC');
  return /[\p{M}\u{10000}-\u{10ffff}\p{Surrogate}]|\u200d/u.test(tidy) ? undefined : tidy;
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** Cuts out each run of the characters that symbols are made of, or each `width` of them, across any white space. */
function cut(characters: readonly string[], isPart: (character: string) => boolean, width: number): Scan {
  const symbols: string[] = [];
  const gaps = [''];
  let filled = 0;
  let isGrouped = false;
  let isInterrupted = false;
  for (const each of characters) {
    if (isPart(each)) {
      if (filled === 0) {
        symbols.push('');
        gaps.push('');
      }
      isGrouped ||= isInterrupted;
      symbols[symbols.length - 1] += each;
      filled = (filled + 1) % width;
    } else if (filled > 0 && Number.isFinite(width) && isBlank(each)) {
      isInterrupted = true;
    } else {
      gaps[gaps.length - 1] += each;
      filled = 0;
      isInterrupted = false;
    }
  }
  // White space inside a symbol shows that it only cuts the text into groups.
  return { symbols, gaps: isGrouped ? withoutInnerSpace(gaps) : gaps };
}

export function withoutInnerSpace(gaps: readonly string[]): string[] {
  return gaps.map((gap, i) =>
    i === 0 || i === gaps.length - 1 || CLEAR_WORD.test(gap) ? gap : gap.replace(/\s+/g, ''),
  );
}

/**
 * The commonest gap only parts one symbol from the next. Where there is one, a slash or a wider space ends a word.
 * Words in the clear stay as they are.
 */
function withoutSeparator({ symbols, gaps }: Scan): Scan {
  const counts = new Map([['', 0]]);
  for (const gap of gaps.slice(1, -1)) counts.set(gap, (counts.get(gap) ?? 0) + 1);
  const [separator] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  if (separator === '') return { symbols, gaps };
  const mark = separator.trim();
  const rewrite = (gap: string): string => {
    if (gap === separator) return '';
    if (CLEAR_WORD.test(gap)) return gap;
    const rest = mark === '' ? gap : gap.split(mark).join(gap === mark + mark ? ' ' : '');
    const isPadded = mark !== separator && gap.includes(mark);
    return rest.replace(/ *[/|] *| +/g, (found) => (found === ' ' && isPadded ? '' : ' '));
  };
  return { symbols, gaps: gaps.map(remembering(rewrite)) };
}

/** `width` is that of every symbol, in characters, or undefined where they differ and so need separators. */
export function scan(characters: readonly string[], isPart: (character: string) => boolean, width?: number): Scan {
  if (width === 1) return withoutSeparator(cut(characters, isPart, 1));
  const runs = cut(characters, isPart, Number.POSITIVE_INFINITY);
  // Where most symbols stand apart, one that was mistyped must not put all the later ones out of step.
  const apart = runs.symbols.filter(
    remembering((run) => run.length <= 8 * (width ?? 0) && charactersOf(run).length === width),
  );
  const isRunTogether = width !== undefined && apart.length < 0.8 * runs.symbols.length;
  return withoutSeparator(isRunTogether ? cut(characters, isPart, width) : runs);
}
