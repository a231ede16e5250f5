import { MAX_RECORD, pastLimit } from '../limits.js';
import { CR, LF, textOf } from '../utf8.js';
import { smaller } from './boundaries.js';

/** Lines without their ends, and those ends: LF, CRLF, CR, or nothing after a last line that lacks one. */
export interface Lines {
  lines: string[];
  ends: string[];
}

export function splitLines(text: string): Lines {
  const lines: string[] = [];
  const ends: string[] = [];
  const find = (character: string, from: number): number => {
    const at = text.indexOf(character, from);
    return at < 0 ? text.length : at;
  };
  for (let start = 0, feed = -1, carriage = -1; start < text.length; ) {
    if (feed < start) feed = find('\n', start);
    if (carriage < start) carriage = find('\r', start);
    const at = Math.min(feed, carriage);
    const end = text.startsWith('\r\n', at) ? '\r\n' : text.charAt(at);
    lines.push(text.slice(start, at));
    ends.push(end);
    start = at + end.length;
  }
  return { lines, ends };
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') count++;
  return count;
}

/** Takes the line end off a text's last line. */
export function splitFinalEnd(text: string): [body: string, end: string] {
  const end = /\r?\n$|\r$/.exec(text.slice(-2))?.[0] ?? '';
  return [text.slice(0, text.length - end.length), end];
}

export function endsLine(chunk: Buffer): boolean {
  const last = chunk[chunk.length - 1];
  return last === LF || last === CR;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** Whole lines with their ends, and the number of the first, counted from 1. */
export interface Block {
  text: string;
  line: number;
}

/** Whole lines, as soon as they have arrived. */
export async function* readBlocks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Block> {
  let partial = '';
  let line = 1;
  for await (const chunk of smaller(chunks)) {
    const piece = textOf(chunk);
    const whole = endsLine(chunk);
    if (partial.length + (whole ? piece.search(/[\r\n]/) : piece.length) > MAX_RECORD) {
      throw pastLimit(`line ${line}`, MAX_RECORD, 'characters');
    }
    partial += piece;
    if (!whole) continue;
    yield { text: partial, line };
    line += countLineEnds(piece);
    partial = '';
  }
  if (partial !== '') yield { text: partial, line };
}

/** The whole text, or undefined as soon as it proves longer than one record may be. */
export async function readWhole(chunks: AsyncIterable<Buffer>): Promise<string | undefined> {
  let text = '';
  for await (const chunk of chunks) {
    text += textOf(chunk);
    if (text.length > MAX_RECORD) return undefined;
  }
  return text;
}
