// Where the messages of a paste stand, if they may be in depth: a line or a paragraph each, after any label, among clear titles.
import type { Range } from '../../ciphers/clear.js';
import { ownAlphabets } from '../../languages/alphabets.js';
import type { Judge } from '../../model/judge.js';
import { LATIN } from '../../model/letters.js';
import { profileOf } from '../../model/profile.js';
import { countsOf } from '../../numbers.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { visibleForm } from '../../text/invisible.js';
import { signOfDepth } from './coincidence.js';
import { isBytes, valuesOf, type Writing } from './messages.js';

export interface Layout {
  writing: Writing;
  ranges: Range[];
  /** Each message, on one line. */
  texts: string[];
  /** What `signOfDepth` says of them. */
  sign: number;
}

/** `c1 = `, `Message 2: `, `3. `, `[4] `, a bullet, or a number before a long code. The bytes of `a1:b2` are no label. */
const LABEL =
  /^(?:[^:=\r\n]{1,24}?(?:[:=][ \t]+|=(?=[^\s=]{8})|:(?=[^\s:]{8}))|[#([]?\d{1,4}[.)\]][ \t]*|[-*•][ \t]+|\d{1,3}[ \t]+(?=\S{8}))(?=\S)/;
/** A code may be a string in a program's list. */
const QUOTED = /^(b?["'`])([^"'`]+)["'`][,;]?$/;
const MIN_CODE_LENGTH = 4;
/** What the words of a title save over random letters, at the least. */
const CLEAR_BITS = 4;
/** With less of a sign than this, the lines are not worth weighing for titles. */
const FAINT = 0.5;

function linesOf(text: string): Range[] {
  return Array.from(text.matchAll(/\S(?:[^\r\n]*\S)?/g), ({ 0: line, index }) => [index, index + line.length]);
}

/** A ciphertext that keeps its punctuation can start like a label, so a label counts only if another line has its like. */
function withoutLabels(text: string, lines: readonly Range[]): Range[] {
  const labels = lines.map((line) => LABEL.exec(text.slice(...line))?.[0] ?? '');
  const shapeOf = (label: string): string => label.replace(/\d+|\b\p{L}\b|\s+/gu, '');
  const shapes = countsOf(labels.filter(Boolean).map(shapeOf));
  return lines.map(([start, end], i) => {
    const isCode = /^\S{16,}$/.test(text.slice(start + labels[i].length, end));
    const from = start + (isCode || (shapes.get(shapeOf(labels[i])) ?? 0) > 1 ? labels[i].length : 0);
    const [, opening, code] = QUOTED.exec(text.slice(from, end)) ?? [];
    return code === undefined ? [from, end] : [from + opening.length, from + opening.length + code.length];
  });
}

function isWrittenIn(line: string, writing: Writing): boolean {
  if (line.endsWith(':')) return false;
  // Any word or sentence is base64 too.
  if (writing === 'base64' && /\s|^[A-Z]?[a-z]+$|^[A-Z]+$|^[\da-f]+$|^[\dA-F]+$/.test(line)) return false;
  return (!isBytes(writing) || line.length >= MIN_CODE_LENGTH) && Boolean(valuesOf(line, writing)?.length);
}

/** Under a pad, so many bytes are hardly ever all printable. */
const PRINTABLE_BYTES = 20;

function isOnlyEncoded(line: string, writing: Writing): boolean {
  const values = Array.from(isBytes(writing) ? (valuesOf(line, writing) ?? []) : []);
  return values.length >= PRINTABLE_BYTES && values.every((byte) => byte >= 0x20 && byte < 0x7f);
}

/** Lines with only one line break between them run on. */
function paragraphsOf(text: string, lines: readonly Range[]): Range[] {
  const paragraphs: Range[] = [];
  for (const [start, end] of lines) {
    const last = paragraphs.at(-1);
    if (last && /^[ \t]*(?:\r\n?|\n)[ \t]*$/.test(text.slice(last[1], start))) last[1] = end;
    else paragraphs.push([start, end]);
  }
  return paragraphs;
}

/** A message on one line. */
export function flattened(message: string): string {
  return visibleForm(message)
    .trim()
    .replace(/\s*[\r\n]\s*/g, ' ');
}

function bestLayout(text: string, lines: Range[], writing: Writing): Layout {
  const layoutOf = (ranges: Range[]): Layout => {
    const texts = ranges.map((range) => flattened(text.slice(...range)));
    return { writing, ranges, texts, sign: signOfDepth(texts, writing) };
  };
  const [byLine, paragraphs] = [layoutOf(lines), paragraphsOf(text, lines)];
  if (paragraphs.length < 2 || paragraphs.length === lines.length) return byLine;
  const byParagraph = layoutOf(paragraphs);
  return byParagraph.sign > byLine.sign ? byParagraph : byLine;
}

/** The writings that messages could be in. */
export function writingsFor(text: string, judge: Judge, alphabet: Alphabet | undefined): Writing[] {
  if (alphabet !== undefined) return [alphabet];
  const [{ script } = { script: LATIN }] = profileOf(text.slice(0, 500)).scripts;
  if (script === LATIN) return ['', 'base64', resolveAlphabet()];
  return ['', 'base64', ...new Set(judge.languagesIn(script).flatMap(ownAlphabets))];
}

/**
 * The layout with the strongest sign of depth, however weak. Undefined if there are not two messages in any of the writings.
 * No message in letters lies within a stretch that is known to be `clear`.
 */
export function layoutOf(
  text: string,
  writings: readonly Writing[],
  judge: Judge,
  clear: readonly Range[] = [],
): Layout | undefined {
  const lines = withoutLabels(text, linesOf(text));
  const isClear = (line: Range): boolean => {
    if (clear.some(([start, end]) => start <= line[0] && line[1] <= end)) return true;
    const start = text.slice(...line).slice(0, 200);
    const [usual] = judge.languagesIn(profileOf(start).scripts[0]?.script);
    return usual !== undefined && judge.weigh(start, [usual]).saved > CLEAR_BITS;
  };
  const layouts = writings.flatMap((writing) => {
    const isMessage = (line: string): boolean => isWrittenIn(line, writing) && !isOnlyEncoded(line, writing);
    const written = lines.filter((line) => isMessage(visibleForm(text.slice(...line))));
    const layout = bestLayout(text, written, writing);
    if (isBytes(writing) || layout.sign < FAINT) return [layout];
    const coded = written.filter((line) => !isClear(line));
    return [coded.length === written.length ? layout : bestLayout(text, coded, writing)];
  });
  return layouts.filter(({ ranges }) => ranges.length > 1).sort((a, b) => b.sign - a.sign)[0];
}
