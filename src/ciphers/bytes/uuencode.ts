// Base64 in the characters from the space to _, with a backtick for the space. Each line starts with its count of bytes.

import { base64nopad } from '@scure/base';
import { option } from '../../keys/few.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { BASE64, readBase64 } from './base64.js';
import { joinBytes } from './digits.js';

const LINE_BYTES = 45;
const BEGIN = /^\s*begin [0-7]{3,4} .*\r?\n/;

const digitOf = (value: number): string => String.fromCharCode(32 + (value || 64));
const valueOfDigit = (digit: string): number => (digit.charCodeAt(0) - 32) & 63;
const digitsFor = (count: number): number => Math.ceil(count / 3) * 4;

function write(bytes: Uint8Array, isFile: boolean): string {
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += LINE_BYTES) {
    const line = bytes.subarray(at, at + LINE_BYTES);
    const digits = base64nopad.encode(line).padEnd(digitsFor(line.length), 'A');
    lines.push(digitOf(line.length) + digits.replace(/./g, (digit) => digitOf(BASE64.indexOf(digit))));
  }
  return (isFile ? ['begin 644 message', ...lines, '`', 'end'] : lines).join('\n');
}

function readLine(line: string): Uint8Array | undefined {
  if (/[^ -`]/.test(line)) return undefined;
  const count = valueOfDigit(line || ' ');
  // Mail and editors drop the spaces at the end of a line. They stand for zeros, of which text has three at most.
  const missing = digitsFor(count) - (line.trimEnd().length - 1);
  if (count > 0 && (missing < 0 || (missing > 3 && line.length <= digitsFor(count)))) return undefined;
  const digits = line.slice(1).trimEnd().padEnd(digitsFor(count));
  if (count === 0) return digits === '' ? new Uint8Array() : undefined;
  return readBase64(digits.replace(/./g, (digit) => BASE64[valueOfDigit(digit)]))?.subarray(0, count);
}

function read(text: string): Uint8Array | undefined {
  const rows: Uint8Array[] = [];
  const lines = text.replace(BEGIN, '').split(/\r?\n/);
  for (const [i, line] of lines.entries()) {
    if (line.trim() === 'end') return lines.slice(i + 1).some((rest) => rest.trim()) ? undefined : joinBytes(rows);
    const row = readLine(line.trimStart());
    if (row === undefined) return undefined;
    rows.push(row);
  }
  return joinBytes(rows);
}

function isUuencoded(text: string): boolean {
  if (BEGIN.test(text)) return true;
  const [first] = text.trimStart().split(/\r?\n/, 1);
  return first.length > 8 && /[!-/:-@[-`]/.test(first.slice(1)) && /[A-Z]/.test(first) && readLine(first) !== undefined;
}

export const uuencode: Layer<'uuencode'> = defineLayer({
  name: 'uuencode',
  title: 'Uuencode',
  family: 'bytes',
  description: 'Writes three bytes as four capitals, digits or signs, in lines that start with their length.',
  holds: 'bytes',
  fields: { form: option('Form', { bare: 'The lines alone', file: 'Between begin and end' }) },
  encode: (bytes, { form }) => write(bytes, form === 'file'),
  tryDecode: read,
  suspect: (text) => (isUuencoded(text) ? [{ bits: 0 }] : []),
});
