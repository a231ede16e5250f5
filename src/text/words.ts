// What a word is: see docs/operations.md. The kernel holds the same rules for ASCII, and asks here about the rest.

const WORD_CHARACTERS = '\\p{L}\\p{M}\\p{N}';

// The same numbers as in assembly/core/symbols.ts.
const SPACE = 1;
const OTHER = 2;
const WORD_CHARACTER = 3;

const ENDING = /(?:n't|'(?:s|re|ve|ll|d|m))$/;

export interface Span {
  /** Offsets in UTF-16 code units, as `slice` takes them. */
  start: number;
  end: number;
}

// A Unicode class takes a millisecond or two to compile, which a run on ASCII should not pay.
let wordCharacter: RegExp | undefined;

export function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  wordCharacter ??= new RegExp(`[${WORD_CHARACTERS}]`, 'u');
  if (wordCharacter.test(character)) return WORD_CHARACTER;
  return /\s/.test(character) ? SPACE : OTHER;
}

let wordCharactersOnly: RegExp | undefined;

/** Whether a short text is all word characters and apostrophes, so that a word or a piece of one could equal it. */
export function couldMatch(entry: string): boolean {
  if (/^[A-Za-z0-9']+$/.test(entry)) return true;
  wordCharactersOnly ??= new RegExp(`^[${WORD_CHARACTERS}'’]+$`, 'u');
  return wordCharactersOnly.test(entry);
}

/** The form in which words are compared. It has the same length. */
export function foldWords(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()).replaceAll('’', "'");
}

let wordRun: RegExp | undefined;

/** The words of a folded text. */
export function findWords(folded: string): Span[] {
  // Runs are bounded, and joined below, because a run of millions overflows the regular expression's stack.
  wordRun ??= new RegExp(`[${WORD_CHARACTERS}]{1,256}`, 'gu');
  const words: Span[] = [];
  for (const { index, 0: run } of folded.matchAll(wordRun)) {
    const last = words.at(-1);
    const continues = last && (last.end === index || (last.end === index - 1 && folded[last.end] === "'"));
    if (continues) last.end = index + run.length;
    else words.push({ start: index, end: index + run.length });
  }
  for (const word of words) {
    if (word.end - word.start === 1 && word.start > 0 && folded.startsWith("'s", word.start - 1)) word.start--;
  }
  return words;
}

/** A word's stem, if it has one, and then its endings. */
export function splitEndings(folded: string, { start, end }: Span): Span[] {
  const pieces: Span[] = [];
  while (end > start) {
    const ending = ENDING.exec(folded.slice(Math.max(start, end - 3), end));
    const cut = ending === null ? start : end - ending[0].length;
    pieces.push({ start: cut, end });
    end = cut;
  }
  return pieces.reverse();
}
