// One key for a whole input, however large.

import type { Catalogue } from '../../ciphers/catalogue.js';
import { decode } from '../../ciphers/codec.js';
import { catalogueFor } from '../../ciphers/plugins/index.js';
import { canStream } from '../../ciphers/stream.js';
import type { Value } from '../../ciphers/value.js';
import { isCodeLike } from '../../model/codes.js';
import { likelyEncodings } from '../../search/code-pages.js';
import { type AsyncOptions, crackAsync } from '../../search/crack.js';
import { unmetInPieces } from '../../search/cribs.js';
import { cribsOf } from '../../search/known.js';
import { settingsOf, withEnd } from '../../search/options.js';
import { isPiecewise, piecewiseAmong, showsAtStart, wantedBy } from '../../search/pieces/ciphers.js';
import { readPlainShift } from '../../search/pieces/plain-shift.js';
import { proofread } from '../../search/pieces/proofread.js';
import { Sample } from '../../search/pieces/sample.js';
import { MAX_SENT_LENGTH } from '../../search/threads/crew.js';
import type { CrackOptions, CrackResult, Reading } from '../../search/types.js';
import type { Crib } from '../../solvers/crib.js';
import { BYTES } from '../encodings.js';
import type { Input } from '../input/input.js';
import { readWhole, splitFinalEnd } from '../input/lines.js';
import { MAX_RECORD } from '../limits.js';
import type { Pieces } from '../output/output.js';
import { bytesOf, isContinuation, textOf } from '../utf8.js';
import { closingEnd, recoded, tooLongFor } from './recode.js';

/** Up to this size a text is cracked as it is. */
const SMALL_BYTES = 256 * 1024;
const SAMPLE_LENGTH = 32_000;
const EXCERPT_LENGTH = 1000;

export interface Judgement {
  result: CrackResult;
  /** Whether the texts in `result` are only the start of each reading. */
  excerpt: boolean;
  /** What the search saw. */
  judged: Value;
  /** The best reading in full, with the input's last line end. */
  plaintext(spaced?: boolean): Pieces;
}

function charactersAt(bytes: Buffer, start: number, end: number): string {
  const align = (at: number): number =>
    [0, 1, 2, 3].map((skip) => at + skip).find((each) => !isContinuation(bytes[each])) ?? at;
  return textOf(bytes.subarray(align(start), align(end)));
}

async function readSample(pieces: Pieces): Promise<{ head: string; sample: Sample; size: number }> {
  const sample = new Sample();
  let head = '';
  let size = 0;
  for await (const piece of pieces) {
    const chunk = typeof piece === 'string' ? bytesOf(piece) : piece;
    if (size <= SMALL_BYTES) head += textOf(chunk);
    size += chunk.length;
    sample.add(chunk.length, (start, end) => charactersAt(chunk, start, end), SAMPLE_LENGTH);
  }
  return { head, sample, size };
}

/** Bytes that are not UTF-8 may only look like a code page, so a cipher on the bytes themselves is tried first. */
async function judgeBytes(input: Input, bytes: Buffer, options: CrackOptions): Promise<Judgement | undefined> {
  const catalogue = catalogueFor(options);
  const isBinary = input.encoding === BYTES;
  const isLayer = (name: Reading['cipher']): boolean => catalogue.get(name).kind === 'layer';
  const cipher = wantedBy(options).filter((name) => isBinary || isLayer(name) || catalogue.get(name).reads === 'bytes');
  if (!isBinary && cipher.every(isLayer)) return undefined;
  const result = await crackAsync(bytes, isBinary ? options : { ...withEnd(options), cipher });
  const isKeyed = result.status !== 'unsolved' && result.steps.length > 0 && !isLayer(result.steps[0].cipher);
  if (!isBinary && !isKeyed) return undefined;
  input.takeAsBytes();
  return { result, excerpt: false, judged: bytes, plaintext: () => [result.text] };
}

async function judgeWhole(input: Input, text: string, options: CrackOptions): Promise<Judgement> {
  const bytes = await input.doubtfulBytes(text);
  const asBytes = bytes && (await judgeBytes(input, bytes, options));
  if (asBytes) return asBytes;
  const [judged, end] = splitFinalEnd(text);
  const result = await crackAsync(judged, options);
  const ending = closingEnd(judged, result.text, end);
  return {
    result,
    excerpt: false,
    judged,
    plaintext: (spaced) => [(spaced && result.spaced) || result.text, ending],
  };
}

function streamed(
  input: Input,
  head: string,
  judged: string,
  { parts: _, ...found }: CrackResult,
  options: CrackOptions,
): Judgement {
  const catalogue = catalogueFor(options);
  const streams = ({ steps }: Pick<Reading, 'steps'>): boolean => steps.every((step) => canStream(catalogue, step));
  const start = [...head.slice(0, EXCERPT_LENGTH + 1)].slice(0, -1).join('');
  function excerptOf<R extends Reading>({ spaced: _, ...reading }: R): Omit<R, 'spaced'> {
    return { ...reading, text: streams(reading) ? decode(start, reading.steps, options) : reading.text };
  }
  const alternatives = found.alternatives.filter(streams).map(excerptOf);
  const result = { ...excerptOf(found), alternatives };
  return { result, excerpt: true, judged, plaintext: () => recoded(catalogue, input, found.steps, 'decode') };
}

/** A crib may lie anywhere in a text too long to search with it, so it is looked for in the reading afterwards. */
async function requireCribs(judgement: Judgement, cribs: readonly Crib[]): Promise<Judgement> {
  async function* texts(): AsyncGenerator<string> {
    for await (const piece of judgement.plaintext()) yield textOf(piece);
  }
  const [unmet] = cribs.length === 0 ? [] : await unmetInPieces(texts(), cribs);
  if (unmet === undefined) return judgement;
  const { result } = judgement;
  const tried = result.diagnosis?.tried ?? [result.cipher];
  const diagnosis = {
    tried,
    looksLike: `No reading that was found holds ${cribs.length > 1 ? 'all the cribs' : 'the crib'}.`,
  };
  return { ...judgement, result: { ...result, status: 'unsolved', confidence: 0, diagnosis } };
}

/**
 * Pieces from all over a large input give away any cipher that works letter by letter, and its start any whose key
 * runs on. If that key reads pieces from all over, the input is streamed. Otherwise it is read whole, if it fits.
 */
async function search(input: Input, options: CrackOptions): Promise<Judgement> {
  const { head, sample, size } = await readSample(input.chunks({ again: true, sampled: true, binary: 'unknown' }));
  if (size <= SMALL_BYTES) return judgeWhole(input, head, options);
  // One unbroken code, such as base64, would only make the searches on pieces use up the time.
  const isCode = size <= MAX_RECORD && !sample.text.includes(' ') && isCodeLike(sample.text);
  if (isCode || input.encoding === BYTES)
    return judgeWhole(input, (await readWhole(input.chunks())) as string, options);

  const plain = size > MAX_RECORD ? readPlainShift(sample.pieces, options) : undefined;
  if (plain) return streamed(input, head, sample.text, plain, options);

  const catalogue = catalogueFor(options);
  let deadline = performance.now() + 1000 * settingsOf(options).timeout;
  const inTime = (): CrackOptions => ({ ...options, timeout: Math.max(0.001, (deadline - performance.now()) / 1000) });
  async function tryOn(text: string, cipher?: CrackOptions['cipher']): Promise<Judgement | undefined> {
    if (cipher?.length === 0) return undefined;
    // The steps that are found on a piece are applied to all the rest. The crib need not be in the piece.
    const terms = { ...withEnd(inTime()), cipher, crib: undefined, stretches: false };
    // Each thread loads tables of its own, which would take more memory than streaming a large input does.
    const result = await crackAsync(text, size > MAX_SENT_LENGTH ? { ...terms, threads: 0 } : terms);
    return streamed(input, head, text, result, options);
  }
  async function checked(judgement: Judgement): Promise<Judgement> {
    const { status, steps } = judgement.result;
    if (status === 'unsolved' || !steps.every((step) => canStream(catalogue, step))) return judgement;
    // The search has held its own reading of the sample against every piece.
    if (status === 'solved' && judgement === bySample) return requireCribs(judgement, cribsOf(options));
    const started = performance.now();
    const pieces = isPiecewise(catalogue, steps)
      ? sample.pieces.map((piece) => decode(piece, steps, options))
      : (await readSample(judgement.plaintext())).sample.pieces;
    deadline += performance.now() - started;
    return requireCribs({ ...judgement, result: proofread(judgement.result, pieces, options) }, cribsOf(options));
  }

  const bySample = await tryOn(sample.text, piecewiseAmong(options));
  // Text with escapes in it reads as plain, and yet has a layer to take off.
  const hasEscapes = bySample?.result.steps.length === 0 && /%[\da-f]{2}/i.test(sample.text);
  let found = bySample;
  if (bySample?.result.status !== 'solved' || hasEscapes) {
    const running =
      size <= MAX_RECORD ? wantedBy(options).filter((name) => showsAtStart(catalogue, name)) : options.cipher;
    const byStart = await tryOn(head.slice(0, SAMPLE_LENGTH), running);
    const isWeak = !bySample || bySample.result.status === 'unsolved';
    if (!found || (byStart?.result.status === 'solved' && (isWeak || !isPiecewise(catalogue, byStart.result.steps))))
      found = byStart;
  }
  const judgement = found && (await checked(found));
  const needy = judgement?.result.steps.find((step) => !canStream(catalogue, step));
  if (judgement?.result.status === 'solved' && !needy && !(hasEscapes && found === bySample)) return judgement;

  const whole = await readWhole(input.chunks());
  if (whole === undefined && needy && judgement?.result.status !== 'unsolved') throw tooLongFor(needy.cipher);
  if (whole === undefined) return judgement as Judgement;
  const asWhole = await judgeWhole(input, whole, inTime());
  return asWhole.result.status === 'unsolved' && judgement?.result.status === 'ambiguous' && !needy
    ? judgement
    : asWhole;
}

export async function judge(input: Input, options: AsyncOptions): Promise<Judgement> {
  const judgement = await search(input, options);
  checkEncoding(catalogueFor(options), input, judgement.result);
  return judgement;
}

/** Warns where a code page was assumed, and what has been read from the input does not fit it. */
export function checkEncoding(
  catalogue: Catalogue,
  input: Input,
  reading: Parameters<typeof likelyEncodings>[2],
): void {
  const likelier = input.isAssumed ? likelyEncodings(catalogue, input.encoding.name.toLowerCase(), reading) : [];
  if (likelier.length > 0) input.doubt('some letters may be wrong', likelier);
}
