// Base64 and base32, of RFC 4648.
import { base32 as strict32, base64 as strict64 } from '@scure/base';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { armouredCodes, isArmoured } from './armour.js';
import { digitsOf, joinBytes, suspectDigits } from './digits.js';
import { LINE_FIELDS, readLines, writeLines } from './lines.js';

export const BASE64: string = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const NOT_BASE64 = /[^\w+/=\s-]/;
const NOT_BASE32 = /[^a-zA-Z2-7=\s]/;
/** So many digits are a whole number of bytes in either base. */
const BLOCK = 8;

/**
 * The library insists on right padding and on zeros in the spare bits, and people paste neither. So each run is filled
 * up with zeros, and cut afterwards. Padding ends a run, and another may follow.
 */
function readRuns(
  digits: string | undefined,
  width: number,
  decode: (run: string) => Uint8Array,
): Uint8Array | undefined {
  if (!digits || digits.startsWith('=')) return undefined;
  const runs = digits.split('=').filter(Boolean);
  if (runs.some(({ length }) => (length * width) % 8 >= width)) return undefined;
  return joinBytes(
    runs.map((run) =>
      decode(run.padEnd(Math.ceil(run.length / BLOCK) * BLOCK, 'A')).subarray(0, Math.floor((run.length * width) / 8)),
    ),
  );
}

export function readBase64(code: string): Uint8Array | undefined {
  return readRuns(digitsOf(code, NOT_BASE64)?.replaceAll('-', '+').replaceAll('_', '/'), 6, strict64.decode);
}

function readArmour(text: string): Uint8Array | undefined {
  const blocks = armouredCodes(text)?.map(readBase64);
  return blocks?.every((block) => block !== undefined) ? joinBytes(blocks) : undefined;
}

function readBase32(code: string): Uint8Array | undefined {
  return readRuns(digitsOf(code, NOT_BASE32)?.toUpperCase(), 5, strict32.decode);
}

/** It has both cases. Bytes with their high bits set may give only one, but then they give its signs. */
function isTypicalBase64(code: string): boolean {
  return /[a-z]/.test(code) && (/[A-Z]/.test(code) || (/[+/]/.test(code) && /\d/.test(code)));
}

export const base64: Layer<'base64'> = defineLayer({
  name: 'base64',
  title: 'Base64',
  family: 'bytes',
  description: 'Writes three bytes as four letters, digits or signs.',
  holds: 'bytes',
  fields: LINE_FIELDS,
  encode: (bytes, { form }) => writeLines(bytes, form, strict64.encode),
  tryDecode: (text, { form }) => (text.includes('-----BEGIN ') ? readArmour(text) : readLines(text, form, readBase64)),
  suspect: (text) => (isArmoured(text) ? [{ bits: 0 }] : suspectDigits(text, NOT_BASE64, isTypicalBase64, readBase64)),
});

export const base32: Layer<'base32'> = defineLayer({
  name: 'base32',
  title: 'Base32',
  family: 'bytes',
  description: 'Writes five bytes as eight letters or digits.',
  holds: 'bytes',
  fields: LINE_FIELDS,
  encode: (bytes, { form }) => writeLines(bytes, form, strict32.encode),
  tryDecode: (text, { form }) => readLines(text, form, readBase32),
  suspect: (text) => suspectDigits(text, NOT_BASE32, (code) => /[a-z]/.test(code) !== /[A-Z]/.test(code), readBase32),
});
