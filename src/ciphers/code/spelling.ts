// What the codes share that spell a text letter by letter.

import { invalidInput } from '../../errors.js';
import { type Field, optionalText } from '../../keys/field.js';
import { tally } from '../../numbers.js';
import { remembering } from '../../remembering.js';
import { TextBuilder } from '../../text/builder.js';
import { mapLines } from '../../text/lines.js';
import { isInEvenGroups } from '../groups.js';

/** What is shown for a code that stands for nothing. */
export const UNKNOWN: string = '#';

export function noCodeFor(character: string, layer: string): never {
  throw invalidInput(`${layer} has no code for ${JSON.stringify(character)}`);
}

/** A table that is built when it is first needed, since every start loads every code. */
export function lazily<Table>(build: () => Table): () => Table {
  let table: Table | undefined;
  return () => {
    table ??= build();
    return table;
  };
}

/** The key of a code that has several readings: the words that are meant, in order. */
export function chosenWords(where: string, example: string, isWord: (word: string) => boolean): Field<string[]> {
  function parse(text: string): string[] | undefined {
    const words: string[] = text.match(/[^\s,]+/g) ?? [];
    return words.every(isWord) ? words : undefined;
  }
  return optionalText({ label: 'Words', description: `the words to choose ${where}`, example, parse }, []);
}

/** With the quotation marks and dashes of a typewriter, and SS for ß. */
export function typewritten(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-').replaceAll('ß', 'ss');
}

/** The capital of a character, without its accent. */
export function bareCapital(character: string): string {
  return character.toUpperCase().normalize('NFD')[0];
}

/** Rewrites each word, and puts `wordGap` between them. The line breaks stay where they were. */
export function spellWords(text: string, wordGap: string, spellWord: (word: string) => string): string {
  return mapLines(text.normalize('NFC'), (line) => (line.match(/\S+/g) ?? []).map(spellWord).join(wordGap));
}

/** Spaces between the codes, and slashes between the words. */
export function spell(text: string, codeOf: (character: string) => string): string {
  return spellWords(text, ' / ', (word) => Array.from(word, codeOf).join(' '));
}

/** Tells the gaps that end a word from those between two letters, given all the gaps within lines. */
function wordGapTest(gaps: string[]): (gap: string) => boolean {
  const kinds = tally(gaps);
  const blanks = kinds.filter(([gap]) => gap.trim() === '');
  const marked = kinds.find(([gap]) => gap.trim() !== '');
  const widthOf = (gap: string): number => (gap.includes('\t') ? Math.max(8, gap.length) : gap.length);
  if (marked === undefined) {
    const narrowest = blanks.reduce((least, [gap]) => Math.min(least, widthOf(gap)), Number.POSITIVE_INFINITY);
    return (gap) => widthOf(gap) > narrowest;
  }
  // There are more letters than words, so a mark that clearly outnumbers the spaces stands between letters.
  // But a slash between spaces, if there is no other mark, is how words of one letter are written.
  const isUsual = marked[0] === ' / ' && kinds.length === blanks.length + 1;
  const partsLetters = !isUsual && marked[1] > 1 + 1.5 * blanks.reduce((sum, [, count]) => sum + count, 0);
  return partsLetters ? (gap) => gap !== marked[0] : (gap) => gap.trim() !== '';
}

/** Joins what each code stands for, given codes at the even places of `parts` and gaps at the odd ones. */
export function readParts(parts: string[], read: (code: string) => string | undefined): string | undefined {
  const lineBreaksIn = remembering((gap) => gap.replace(/[^\r\n]/g, ''));
  const isWithinLine = (at: number): boolean =>
    at % 2 === 1 && parts[at - 1] !== '' && parts[at + 1] !== '' && lineBreaksIn(parts[at]) === '';
  const endsWord = remembering(wordGapTest(parts.filter((_, at) => isWithinLine(at))));
  const output = new TextBuilder();
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    let written: string | undefined = '';
    if (at % 2 === 1) written = isWithinLine(at) ? (endsWord(part) ? ' ' : '') : lineBreaksIn(part);
    else if (part !== '') written = read(part);
    if (written === undefined) return undefined;
    output.addSlice(written, 0, written.length);
  }
  const text = output.finish();
  return /\S/.test(text) ? text : undefined;
}

/** The opposite of `spell`, whichever gaps of spaces, slashes and bars part the letters and the words. */
export function unspell(text: string, read: (code: string) => string | undefined): string | undefined {
  return readParts(text.split(/([\s/|]+)/), read);
}

/** Whether a text is cut into four or more groups of one size, of which the last may fall short. */
export function isInGroups(text: string): boolean {
  return isInEvenGroups(text, 4);
}

/** Joins lines that a program cut at a fixed width, even inside a code. Two lines may be equally long by chance, and so is a refrain. */
export function unwrapped(text: string): string {
  const full = text.trimEnd().split(/\r?\n/);
  const last = full.pop() as string;
  const width = full[0]?.length ?? 0;
  const isWrapped =
    width >= Math.max(20, last.length) &&
    full[0] !== (full[1] ?? last) &&
    (full.length > 2 || [60, 64, 72, 76, 80].includes(width)) &&
    full.every(({ length }) => length === width);
  return isWrapped ? full.join('') + last : text;
}
