import { wrongArgument } from '../errors.js';
import type { Step } from './types.js';

type Range = [start: number, end: number];

/** The stretches that a cipher applies to, in order. Brackets and braces pair up within a line, innermost only. */
export function cipheredRanges(text: string, clear: Step['clear']): Range[] {
  if (clear === undefined) return [[0, text.length]];
  if (clear === 'wrapper') {
    return Array.from(text.matchAll(/\{[^{}\r\n]+\}/g), ({ index, 0: found }) => [index + 1, index + found.length - 1]);
  }
  if (clear !== 'brackets') throw wrongArgument('clear', '"brackets" or "wrapper"', clear);
  const ranges: Range[] = [];
  let start = 0;
  for (const { index, 0: found } of text.matchAll(/\[[^[\]\r\n]*\]/g)) {
    if (index > start) ranges.push([start, index]);
    start = index + found.length;
  }
  if (start < text.length) ranges.push([start, text.length]);
  return ranges;
}

/** No cipher counts or moves a BOM, so stretches joined by one are enciphered as one text, and can be parted again. */
const JOINT = '\ufeff';

/** Applies a cipher to the stretches as if nothing lay between them: its key runs on from one to the next. */
export function transformTogether(pieces: string[], transform: (text: string) => string): string[] {
  const results = transform(pieces.join(JOINT)).split(JOINT);
  let next = 0;
  return pieces.map((piece) => {
    const first = next;
    next += piece.split(JOINT).length;
    return results.slice(first, next).join(JOINT);
  });
}

/** Applies a layer to each stretch alone, less the spaces round it. */
export function transformApart(pieces: string[], transform: (text: string) => string): string[] {
  return pieces.map((piece) => piece.replace(piece.trim(), (core) => transform(core)));
}

export function replaceRanges(text: string, ranges: Range[], replacements: string[]): string {
  const parts = ranges.map(([start], i) => text.slice(ranges[i - 1]?.[1] ?? 0, start) + replacements[i]);
  return parts.join('') + text.slice(ranges.at(-1)?.[1] ?? 0);
}
