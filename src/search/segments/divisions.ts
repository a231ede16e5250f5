// The ways to divide an unread stretch, in case it is several messages.
import type { Range } from '../../ciphers/clear.js';
import type { Pausing } from '../turn.js';
import { type CutKind, unitsOf } from './cuts.js';
import { CODE_FORM, lengthOf, type Paste, type Segment, totalOf, WORDS_FORM } from './paste.js';

/** A line that was wrapped is no longer than the first, and no shorter than the longest by more than the second. */
const WRAPPED = { widest: 132, slack: 20 };

const SHORTEST_STRETCH = 4;
/** What a label of one word saves as clear text, at the least. */
const PLAIN_LABEL_BITS = 8;
/** The most characters that an odd phrase has, and its greatest share of a text. */
export const JARGON = { longest: 60, share: 0.007 } as const;
/** Those at which a ciphertext often seems to end, and does not. */
const WEAK_CUTS: readonly CutKind[] = ['changeOfForm', 'sentenceEnd', 'sign', 'space'];

export function mainRegister({ registers }: Pick<Segment<unknown>, 'registers'>): string {
  return [...registers].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

/** Words, capitals and small letters may all be one cipher's. */
export function kindOfForm(segment: Pick<Segment<unknown>, 'registers'>): string {
  const form = mainRegister(segment);
  return ['capitals', 'small letters', 'transposed', CODE_FORM].includes(form) ? WORDS_FORM : form;
}

function cutWhere(paste: Paste, range: Range, isWanted: (at: number, kind: CutKind) => boolean): Range[] {
  const { at, kinds } = paste.cuts;
  const [from, to] = unitsOf(paste.cuts, range);
  const starts = [range[0]];
  for (let unit = from + 1; unit < to; unit++) if (isWanted(at[unit], kinds[unit])) starts.push(at[unit]);
  return starts.map((start, i) => paste.trimmed([start, starts[i + 1] ?? range[1]]));
}

function linesOf(paste: Paste, range: Range): Range[] {
  const isLineStart = (at: number): boolean => /[\r\n]\s*$/.test(paste.text.slice(Math.max(0, at - 100), at));
  return cutWhere(paste, range, (at, kind) => kind !== 'amidGroups' && isLineStart(at));
}

/** Its lines, with those that were only wrapped put together again. */
export function* blocksOf(paste: Paste, range: Range): Pausing<Range[]> {
  const lines = linesOf(paste, range);
  if (lines.length === 1) return lines;
  const widthOf = ([start, end]: Range): number => end - Math.max(start, paste.text.lastIndexOf('\n', end - 1) + 1);
  const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const forms: string[] = [];
  for (const line of lines) {
    forms.push(kindOfForm(paste.as('unread', line).segments[0]));
    yield;
  }
  const blocks: Range[] = [];
  for (const [i, line] of lines.entries()) {
    const isWrapped =
      i > 0 &&
      widest <= WRAPPED.widest &&
      widthOf(lines[i - 1]) >= widest - WRAPPED.slack &&
      forms[i] === forms[i - 1] &&
      !/\n\s*\n/.test(paste.text.slice(lines[i - 1][1], line[0]));
    if (isWrapped) blocks[blocks.length - 1][1] = line[1];
    else blocks.push([...line]);
  }
  return blocks;
}

function labelledOf(paste: Paste, range: Range): Range[] {
  return cutWhere(paste, range, (_, kind) => kind === 'opening');
}

function sentencesOf(paste: Paste, range: Range): Range[] {
  return cutWhere(paste, range, (_, kind) => kind === 'sentenceEnd');
}

/** The codes in a longer token, as in a web token. */
function codesOf({ text }: Paste, [start, end]: Range): Range[] {
  const stretch = text.slice(start, end);
  if (/\s/.test(stretch) || !/[a-z][A-Z\d]/.test(stretch)) return [];
  return Array.from(stretch.matchAll(/[\w+/-]{12,}={0,6}/g), ({ index, 0: code }) => [
    start + index,
    start + index + code.length,
  ]);
}

/** By the coarsest division that makes a difference. Empty if none does. */
export function* partsOf(paste: Paste, range: Range): Pausing<Range[]> {
  const blocks = yield* blocksOf(paste, range);
  if (blocks.length > 1) return blocks;
  for (const divide of [linesOf, labelledOf, sentencesOf, codesOf]) {
    const parts = divide(paste, range);
    if (parts.length > 0 && lengthOf(parts[0]) < lengthOf(range)) return parts;
  }
  return [];
}

/** The pieces of a stretch that lie between its markup. */
export function withoutMarkup(paste: Paste, [start, end]: Range): Range[] {
  const pieces: Range[] = [];
  let from = start;
  for (const tag of paste.markup.within([start, end])) {
    pieces.push([from, tag.start]);
    from = tag.end;
  }
  // A mark that a code does not use elsewhere closes the sentence round it.
  const isClosed = /^(?=\D{0,20}\d)[\w\s+/=-]+[.,;!?]$/.test(paste.text.slice(from, end));
  return [...pieces, [from, end - Number(isClosed)] as Range]
    .map((piece) => paste.trimmed(piece))
    .filter((piece) => lengthOf(piece) > 0);
}

/** A stretch with the rest of the tokens that it ends in or, if it ends with them and `takesWords`, with a word more. */
export function widened({ text, cuts }: Paste, range: Range, takesWords: boolean): Range {
  const isWeak = (cut: number): boolean => WEAK_CUTS.includes(cuts.kinds[cut]);
  const isInToken = (cut: number): boolean => /\S/.test(text[cuts.at[cut] - 1] ?? '');
  function moved(cut: number, step: number): number {
    let next = takesWords && isWeak(cut) && !isInToken(cut) && cuts.kinds[cut] !== 'sentenceEnd' ? cut + step : cut;
    while (isWeak(next) && isInToken(next)) next += step;
    return next;
  }
  const [first, last] = unitsOf(cuts, range);
  const [from, to] = [moved(first, -1), moved(last, 1)];
  return [
    from < first ? cuts.at[from] : range[0],
    to > last ? cuts.at[from] + text.slice(cuts.at[from], cuts.at[to]).trimEnd().length : range[1],
  ];
}

/** Where the line starts, if what stands on it before `start` is not plainly clear. Otherwise `start`. */
export function doubtfulLineStart(paste: Paste, start: number): number {
  const before = paste.trimmed([paste.text.lastIndexOf('\n', start) + 1, start]);
  const isShort = lengthOf(before) > 0 && lengthOf(before) <= WRAPPED.widest;
  return isShort && paste.leadOfClear(before) < PLAIN_LABEL_BITS ? before[0] : start;
}

/** Whether some stretches are too little to search: any two letters or small numbers are some word under some shift. */
export function isScrap(text: string, ranges: readonly Range[]): boolean {
  const length = totalOf(ranges);
  return (
    length < SHORTEST_STRETCH ||
    (length < 3 * SHORTEST_STRETCH &&
      /^(?:[^\p{L}\d]*(?:\p{L}|\d\d?(?!\d))){1,2}[^\p{L}\d]*$/u.test(
        ranges.map((range) => text.slice(...range)).join(' '),
      ))
  );
}

/** Whether other text stands before a stretch on its first line, or after it on its last. */
function isMidLine(text: string, [start, end]: Range): boolean {
  return (
    /\S[^\S\r\n]*$/.test(text.slice(Math.max(0, start - 8), start)) || /^[^\S\r\n]+\S/.test(text.slice(end, end + 8))
  );
}

/** Whether a stretch of several lines has only the end of its first or the start of its last, which may be no part of it. */
export function isRagged({ text }: Paste, range: Range): boolean {
  return isMidLine(text, range) && /[\r\n]/.test(text.slice(...range));
}

/**
 * Whether an unread stretch is a few odd words in a sentence of a long text, such as a list of numbers. Plain prose has one
 * in about every 100 KB, so there it is far likelier than a cipher. One that has a line or a label of its own is a message.
 */
export function isJargon({ text, all }: Paste, [start, end]: Range): boolean {
  if (end - start > Math.min(JARGON.longest, JARGON.share * lengthOf(all))) return false;
  return isMidLine(text, [start, end]) && !/:\s*$/.test(text.slice(Math.max(0, start - 8), start));
}
