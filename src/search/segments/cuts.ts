// Where one segment may end and the next begin, and what a boundary costs there. What lies between two cuts is a unit.
import type { Range } from '../../ciphers/clear.js';
import type { Landmark } from '../../model/registers/landmarks.js';
import { CUT_PRICES, FREE_PLACES } from '../../prices.js';
import type { Pausing } from '../turn.js';

/** `edge` is the start or the end of the text. */
export type CutKind = keyof typeof CUT_PRICES | 'edge';

export interface Cuts {
  /** Offsets in the text, from 0 to its length. Unit `u` runs from `at[u]` to `at[u + 1]`, with the spaces after it. */
  at: number[];
  kinds: CutKind[];
  bits: number[];
  /** Whether a unit is the punctuation of the word before it, with which no ciphertext starts. */
  closing: boolean[];
}

/** Past this length the units are lines, or pieces of them, and not words. */
export const MAX_WORDWISE_LENGTH: number = 200_000;
const LINE_PIECES = /\S[^\r\n]{0,400}(?<=\S)(?=\s|$)|\S{1,400}/g;
/** No word is this long, so such a run may be cut between any two letters. */
const LONG_RUN = /\p{L}{24,}/gu;
const DELIMITER = /["'`<>=:,.;!?()[\]{}&/\\|*#“”‘’«»„]/g;
const QUOTE = /["'`“”‘’«»„]/;
const WORD = /^\P{L}{0,3}\p{L}[\p{Ll}\p{M}'’-]*\P{L}{0,3}$|^\P{L}{0,3}[\p{Lu}\p{M}'’-]+\P{L}{0,3}$/u;
/** Of a label, a speaker's name in a chat, a bracketed heading or a cell of a table. */
const LABEL_END = /[:=]$|^<\w+>$|\w\]$|^\|$/;
/** A longer line was not wrapped. */
const WIDEST_LINE = 132;
const TOKENS_PER_PAUSE = 1024;

interface Token {
  start: number;
  text: string;
  /** The line breaks before it. */
  breaks: number;
  /** The length of its line. */
  width: number;
}

function* tokensOf(text: string): Pausing<Token[]> {
  const tokens: Token[] = [];
  let end = 0;
  for (const { index, 0: line } of text.matchAll(/\S(?:[^\r\n]*\S)?/g)) {
    const breaks = Math.max(1, text.slice(end, index).match(/\r\n?|\n/g)?.length ?? 0);
    for (const token of line.matchAll(text.length > MAX_WORDWISE_LENGTH ? LINE_PIECES : /\S+/g)) {
      if (tokens.length % TOKENS_PER_PAUSE === TOKENS_PER_PAUSE - 1) yield;
      tokens.push({
        start: index + token.index,
        text: token[0],
        breaks: token.index > 0 ? 0 : breaks,
        width: line.length,
      });
    }
    end = index + line.length;
  }
  return tokens;
}

const shapeOf = (group: string): string =>
  group
    .replace(/\p{Lu}/gu, 'A')
    .replace(/\p{Ll}/gu, 'a')
    .replace(/\d/g, '0');

/** Whether a token carries on a row of groups that are all alike. The last of them may be short. */
function isAmidGroups(tokens: readonly Token[], i: number): boolean {
  const [next, last] = [tokens[i], tokens[i - 1]];
  if (i < 4 || next.breaks > 1 || (next.breaks > 0 && (last.width > WIDEST_LINE || next.width > last.width + 1)))
    return false;
  const row = tokens.slice(i - 4, i);
  if (row.some(({ text }) => text.length !== last.text.length)) return false;
  const [shape, own] = [shapeOf(last.text), shapeOf(next.text.replace(/[.!?]$/, ''))];
  const isLast = tokens[i + 1]?.breaks !== 0;
  return /^(.)\1*$/.test(shape) && (own === shape || (isLast && own !== '' && shape.startsWith(own)));
}

function gapKind(tokens: readonly Token[], i: number): CutKind {
  const [next, last] = [tokens[i], tokens[i - 1]];
  if (isAmidGroups(tokens, i)) return 'amidGroups';
  if (next.breaks > 0) return next.breaks > 1 ? 'blankLine' : 'lineBreak';
  if (LABEL_END.test(last.text) || next.text === '|') return 'opening';
  const isWord = WORD.test(last.text);
  if (isWord !== WORD.test(next.text)) return 'changeOfForm';
  return isWord && /[.!?]\W?$/.test(last.text) ? 'sentenceEnd' : 'space';
}

/** Of a cut inside a token, beside a sign. Undefined where there can be none: in an elision, a rule, or Morse. */
function signKind(token: string, at: number): CutKind | undefined {
  const [before, after] = [token.slice(Math.max(0, at - 3), at), token.slice(at, at + 4)];
  const pair = token.slice(at - 1, at + 1);
  if (pair[0] === pair[1] || /^[./_-]{2}$/.test(pair)) return undefined;
  if (QUOTE.test(pair[0]) && /^b?.$|[^\p{L}\d]b?.$/u.test(before) && at < token.length) return 'opening';
  if (QUOTE.test(pair[1]) && !/^.[\p{L}\d]/u.test(after)) return 'opening';
  if (/\p{L}['’]\p{L}/u.test(before.slice(-2) + after.slice(0, 2))) return undefined;
  return /^[.,;:!?)]{1,3}$/.test(token.slice(at)) || /[:=(]/.test(pair[0]) ? 'punctuation' : 'sign';
}

const priceOf = (kind: CutKind): number => (kind === 'edge' ? 0 : CUT_PRICES[kind]);

export function* cutsOf(text: string, markup: readonly Landmark[]): Pausing<Cuts> {
  const kindAt = new Map<number, CutKind>([
    [0, 'edge'],
    [text.length, 'edge'],
  ]);
  const offer = (at: number, kind: CutKind | undefined): void => {
    const known = kindAt.get(at);
    if (kind !== undefined && (known === undefined || priceOf(kind) < priceOf(known))) kindAt.set(at, kind);
  };
  const tokens = yield* tokensOf(text);
  const isWordwise = text.length <= MAX_WORDWISE_LENGTH;
  for (const [i, { start, text: token }] of tokens.entries()) {
    if (i % TOKENS_PER_PAUSE === TOKENS_PER_PAUSE - 1) yield;
    if (i > 0) offer(start, gapKind(tokens, i));
    if (!isWordwise) continue;
    for (const { index } of token.matchAll(DELIMITER))
      for (const at of [index, index + 1]) if (at > 0 && at < token.length) offer(start + at, signKind(token, at));
    if (token.length < 24) continue;
    for (const { index, 0: run } of token.matchAll(LONG_RUN))
      for (let at = 1; at < run.length && run.charCodeAt(at) < 0xd800; at++) offer(start + index + at, 'amidGroups');
  }
  const nextToken = /\S|$/g;
  for (const { start, end } of isWordwise ? markup : []) {
    nextToken.lastIndex = end;
    if (start > tokens[0].start) offer(start, 'markup');
    offer(nextToken.exec(text)?.index as number, 'markup');
  }
  if (tokens.length >= TOKENS_PER_PAUSE) yield;
  const at = [...kindAt.keys()].sort((a, b) => a - b);
  const kinds = at.map((offset) => kindAt.get(offset) as CutKind);
  const isClosing = (offset: number): boolean =>
    '.,;:!?)'.includes(text[offset]) && offset > 0 && /^\S[.,;:!?)]{1,3}\s/.test(text.slice(offset - 1, offset + 4));
  // A longer text has more places for a boundary but hardly more boundaries, so chance would otherwise put some there.
  const placeBits = Math.max(0, Math.log2(tokens.length / FREE_PLACES));
  return {
    at,
    kinds,
    bits: kinds.map((kind) => priceOf(kind) + (kind === 'edge' || kind === 'markup' ? 0 : placeBits)),
    closing: at.map((offset, cut) => kinds[cut] !== 'markup' && kinds[cut] !== 'opening' && isClosing(offset)),
  };
}

/** The first of so many places that passes a test, which all later ones pass too. `count` if none does. */
export function firstPlace(count: number, passes: (place: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The first cut at or after an offset, or else the last. */
export function cutFrom({ at }: Cuts, offset: number): number {
  return firstPlace(at.length - 1, (cut) => at[cut] >= offset);
}

/** The units that a stretch lies in. */
export function unitsOf(cuts: Cuts, [start, end]: Range): Range {
  return [Math.max(0, cutFrom(cuts, start + 1) - 1), cutFrom(cuts, end)];
}
