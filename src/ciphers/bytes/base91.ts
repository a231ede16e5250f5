// Joachim Henke's basE91: two digits hold 13 bits, or 14 where the 13 are small enough to leave room. Low bits go first.
import { TextBuilder } from '../../text/builder.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { unquoted } from '../quotes.js';
import { hasSigns } from './base85.js';
import { digitsOf } from './digits.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#$%&()*+,./:;<=>?@[]^_`{|}~"';
const FOREIGN = /[^!-~\s]|['\\-]/;

/** 91² is 2¹³ + 89. */
const widthOf = (pair: number): number => (pair % 2 ** 13 < 89 ? 14 : 13);

function write(bytes: Uint8Array): string {
  const output = new TextBuilder();
  let pending = 0;
  let bits = 0;
  for (const byte of bytes) {
    pending |= byte << bits;
    bits += 8;
    if (bits < 14) continue;
    const width = widthOf(pending);
    const pair = pending % 2 ** width;
    output.add(ALPHABET.charCodeAt(pair % 91));
    output.add(ALPHABET.charCodeAt(Math.floor(pair / 91)));
    pending >>= width;
    bits -= width;
  }
  if (bits > 0) output.add(ALPHABET.charCodeAt(pending % 91));
  if (bits > 7 || pending > 90) output.add(ALPHABET.charCodeAt(Math.floor(pending / 91)));
  return output.finish();
}

function read(text: string): Uint8Array | undefined {
  const digits = digitsOf(text, FOREIGN);
  if (!digits) return undefined;
  const bytes = new Uint8Array(digits.length);
  let length = 0;
  let pending = 0;
  let bits = 0;
  for (let at = 0; at < digits.length; at += 2) {
    const isLone = at + 1 === digits.length;
    const pair = ALPHABET.indexOf(digits[at]) + (isLone ? 0 : 91 * ALPHABET.indexOf(digits[at + 1]));
    pending |= pair << bits;
    // A lone last digit completes one byte.
    for (bits = isLone ? 8 : bits + widthOf(pair); bits >= 8; bits -= 8) {
      bytes[length++] = pending;
      pending >>= 8;
    }
  }
  return bytes.subarray(0, length);
}

/** The double quote and the backtick are digits, so only other quotes go. */
const withoutQuotes = (text: string): string => (/^\s*(?:b?["]|`)/.test(text) ? text : unquoted(text));

export const base91: Layer<'base91'> = defineLayer({
  name: 'base91',
  title: 'Base91',
  family: 'bytes',
  description: 'Writes 13 or 14 bits as two letters, digits or signs.',
  holds: 'bytes',
  encode: write,
  tryDecode: (text) => read(withoutQuotes(text)),
  suspect: (text) => (hasSigns(withoutQuotes(text)) && !FOREIGN.test(withoutQuotes(text)) ? [{ bits: 0 }] : []),
});
