// The backslash escapes of strings in Python, C and JavaScript.
import { isScalarValue } from '../../text/builder.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import type { Value } from '../value.js';
import { escapedBytes, isMostlyEscaped, unescaped } from './escaped.js';

const LITERAL = /^\s*(?:bytearray\()?[bu]?(["'])(.*)\1[);]?\s*$/s;
const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|([0-3][0-7]{2}|[0-7]{1,2})|u([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})|(?:u([\da-fA-F]{4})|U([\da-fA-F]{8})|u\{([\da-fA-F]{1,6})\})|(\r?\n|.))/g;
const NUMBERED = /\\(?:x[\da-f]{2}|[0-7]{3}|u[\da-f{][\da-f]{3})/gi;
/** A letter beyond ASCII, in or beside a word: prose about programs does not have that. */
const ESCAPED_LETTER =
  /[a-z]\\(?:x[c-f][\da-f]|u0[0-4][\da-f]{2}|3[0-7]{2})|\\(?:x[89a-f][\da-f]|u0[0-4][\da-f]{2})[a-z]/i;

const NAMED: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\n': '',
  '\r\n': '',
};

function readEscape([whole, byte, octal, high, low, short, long, braced, named]: string[]):
  | string
  | number
  | undefined {
  if (byte) return Number.parseInt(byte, 16);
  if (octal) return Number.parseInt(octal, 8);
  if (high) return String.fromCharCode(Number.parseInt(high, 16), Number.parseInt(low, 16));
  // Python keeps the backslash of an escape that it does not know.
  if (named) return NAMED[named] ?? ('\\\'"?/'.includes(named) ? named : whole);
  const code = Number.parseInt(short ?? long ?? braced, 16);
  return isScalarValue(code) ? String.fromCodePoint(code) : undefined;
}

function read(text: string): Value | undefined {
  return unescaped(LITERAL.exec(text)?.[2] ?? text, ESCAPE, readEscape);
}

function isEscaped(text: string): boolean {
  if (!text.includes('\\')) return false;
  if (/^\s*(?:bytearray\()?b["']/.test(text)) return true;
  // A path of Windows has backslashes before any letter.
  if (/\\[^\dxuUabefnrtv\\'"?/\r\n]/.test(text.replaceAll('\\\\', ''))) return false;
  return ESCAPED_LETTER.test(text) || isMostlyEscaped(text, NUMBERED);
}

export const escapes: Layer<'escapes'> = defineLayer({
  name: 'escapes',
  title: 'String escapes',
  family: 'bytes',
  description: 'Writes each byte but letters and digits as \\x and two hexadecimal digits, as in Python and C.',
  holds: 'bytes',
  encode: (bytes) => escapedBytes(bytes, /[a-zA-Z\d]/, (digits) => `\\x${digits}`).join(''),
  tryDecode: read,
  suspect: (text) => (isEscaped(text) ? [{ bits: 0 }] : []),
});
