// Base64, base32, hex and binary with a digit lost or added. From there on, each byte is cut from the wrong bits.
import { BASE64 } from '../../ciphers/bytes/base64.js';
import { type Edit, edited, inOrder, mend, mendStep, UNREADABLE } from '../../ciphers/code/mend.js';
import type { Layer } from '../../ciphers/definition.js';
import { textOfBytes } from '../../text/builder.js';
import { byteBitsOf } from '../bytes/byte-model.js';
import { isClean } from '../layers.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { Copy } from './copy.js';
import { type Gauge, roomFor } from './gauge.js';
import { marksOf } from './marks.js';
import { MAX_MENDED_LENGTH, type Script } from './sheet.js';
import { withSlips } from './slips.js';

/** A layer that writes each `width` bits as one of these digits. */
interface Base {
  layer: string;
  width: number;
  digits: string;
  /** What a text in it looks like, with any `?`. */
  form: RegExp;
}

/** The narrowest comes first, since a text in it is also one in the next. */
const BASES: readonly Base[] = [
  { layer: 'binary', width: 1, digits: '01', form: /^[01?\s,]+$/ },
  { layer: 'hex', width: 4, digits: '0123456789ABCDEF', form: /^[\da-f?\s:,;-]+$/i },
  { layer: 'base32', width: 5, digits: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567', form: /^[A-Z2-7?\s]+=*\s*$/ },
  { layer: 'base64', width: 6, digits: BASE64, form: /^[a-zA-Z\d+/?\s]+=*\s*$/ },
  { layer: 'base64', width: 6, digits: `${BASE64.slice(0, -2)}-_`, form: /^[\w?\s-]+=*\s*$/ },
];

/** So many bytes of writing in a row are no accident. */
const SURE_BYTES = 8;
const JUNK_BITS = 8;
/** For each byte that keeps a decoding from being text. */
const STRAY_BITS = 20;

/** The bytes as a string, a character each. `?` is read as the first digit, and bits that fill no byte are dropped. */
function bytesOf(text: string, { width, digits }: Base, values: Int8Array, skipped: number = 0): string {
  const bytes: number[] = [];
  for (let at = 0, held = 0, count = -skipped; at < text.length; at++) {
    const value = text[at] === UNREADABLE ? values[digits.charCodeAt(0)] : (values[text.charCodeAt(at)] ?? -1);
    if (value < 0) continue;
    held = ((held << width) | value) & 0xffff;
    count += width;
    if (count < 8) continue;
    count -= 8;
    bytes.push((held >> count) & 0xff);
  }
  return String.fromCharCode(...bytes);
}

const VALUES: ReadonlyMap<Base, Int8Array> = new Map(
  BASES.map((base) => {
    const values = new Int8Array(128).fill(-1);
    for (const digits of base.width === 4 ? [base.digits, base.digits.toLowerCase()] : [base.digits])
      for (const [value, digit] of [...digits].entries()) values[digit.charCodeAt(0)] = value;
    return [base, values];
  }),
);

const asText = (bytes: string): string | undefined => textOfBytes(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

const WRITING = /^[ -~\t\r\n]+$/;
/** So many characters at each end are looked at. */
const END_LENGTH = 100;

/** One end of it must be writing, if need be from another bit on. */
function hasWriting(text: string, base: Base): boolean {
  const values = VALUES.get(base) as Int8Array;
  const isSure = (bytes: string): boolean => bytes.length === SURE_BYTES && WRITING.test(bytes);
  if (isSure(bytesOf(text.slice(0, END_LENGTH), base, values).slice(0, SURE_BYTES))) return true;
  for (let skipped = 0; skipped < 8; skipped++)
    if (isSure(bytesOf(text.slice(-END_LENGTH), base, values, skipped).slice(-SURE_BYTES))) return true;
  return false;
}

/** Undefined unless the text is in some base, holds writing, and yet is not all text in it. */
function baseOf({ value, clear, allows }: Problem): Base | undefined {
  if (typeof value !== 'string' || value.length > MAX_MENDED_LENGTH || clear !== undefined) return undefined;
  // Capitals alone are the work of a cipher, though base32 and base64 have them all.
  if (/^[A-Z?\s]+$/.test(value)) return undefined;
  const base = BASES.find(({ form }) => form.test(value));
  if (base === undefined || !allows(base.layer) || !hasWriting(value, base)) return undefined;
  const values = VALUES.get(base) as Int8Array;
  const spareBits = ([...value].filter((each) => values[each.charCodeAt(0)] >= 0).length * base.width) % 8;
  const isSound = spareBits < base.width && isClean(asText(bytesOf(value, base, values)) ?? '');
  return isSound && !value.includes(UNREADABLE) ? undefined : base;
}

/** Bytes are rough text if they could be writing of any kind, since a cipher may lie under them. */
function bytesGauge({ judge, language }: Problem, length: number): Gauge {
  const kinds = (['prose', 'capitals', 'flag', 'base64'] as const).map((kind) => byteBitsOf(language, kind));
  const byteBits = kinds[0].map((_, byte) => Math.min(...kinds.map((bits, rank) => bits[byte] + Math.min(rank, 1))));
  const costs = roomFor(length);
  costs.asJunk.fill(JUNK_BITS);
  costs.origins.set(costs.origins.map((_, at) => at));
  const decoder = new TextDecoder();
  return {
    costsOf(bytes) {
      costs.count = bytes.length;
      for (let at = 0; at < bytes.length; at++) costs.asText[at] = byteBits[bytes.charCodeAt(at)];
      // A letter beyond ASCII is writing only as a whole sequence.
      for (const { index, 0: letter } of bytes.matchAll(/[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/g))
        costs.asText.fill(JUNK_BITS - 3, index, index + letter.length);
      return costs;
    },
    exactBits(bytes) {
      const text = decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
      const strays = text.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
      return judge.weigh(text).bits + STRAY_BITS * strays;
    },
  };
}

/** Offsets among bytes, as edits of the text that those spell. */
function marksInText(bytes: string, text: string, marks: readonly Edit[]): Edit[] {
  const offsetOf = (at: number): number =>
    bytes
      .slice(0, at + 1)
      .replace(/[\x80-\xbf]/g, '')
      .replace(/[\xf0-\xf7]/g, '..').length - 1;
  return [...new Set(marks.map(({ at }) => offsetOf(at)))]
    .filter((at) => !/[\ud800-\udfff]/.test(text[at]))
    .map((at) => ({ at, from: text[at], to: UNREADABLE }));
}

function guessesIn(problem: Problem, base: Base): Guess[] {
  const text = problem.value as string;
  const values = VALUES.get(base) as Int8Array;
  const script: Script = {
    symbols: [...(base.width === 4 && /[a-f]/.test(text) ? base.digits.toLowerCase() : base.digits)],
    has: (character) => values[character?.charCodeAt(0) ?? 0] >= 0,
    isCaseless: false,
  };
  const copy = new Copy(text, script, {
    gauge: bytesGauge(problem, text.length),
    decode: (each) => bytesOf(each, base, values),
  });
  const layer = problem.catalogue.get(base.layer) as Layer;
  const decodedBy = (edits: readonly Edit[]): string | undefined => {
    const decoded = layer.tryDecode(edited(text, inOrder(edits)));
    return decoded !== undefined && isClean(decoded) && decoded === asText(copy.read(edits) ?? '')
      ? decoded
      : undefined;
  };
  const marked = [...text.matchAll(/\?/g)].flatMap(({ index }) => copy.editAt('unreadable', index) ?? []);
  if (marked.length > text.length / 16) return [];
  const edits = withSlips(copy, marked, (some) => decodedBy(some) !== undefined);
  const decoded = edits.length > 0 ? decodedBy(edits) : undefined;
  if (decoded === undefined) return [];
  const marks = marksInText(copy.read(edits) as string, decoded, marksOf(copy, edits));
  const further = [{ cipher: base.layer }, ...(marks.length > 0 ? [mendStep(marks)] : [])];
  // A further cipher gets the marks, so that it does not take a guess for a letter.
  const lostBits = copy.priceOfAll(edits);
  return [{ key: mendStep(inOrder(edits)).key ?? null, further, bits: 0, lostBits, next: { surprise: 0 } }];
}

export const digitsSolver: Solver = {
  name: mend.name,
  ciphers: [mend.name],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: (problem) => (baseOf(problem) ? once(5) : []),
  run: (problem) => guessesIn(problem, baseOf(problem) as Base),
};
