// Hashes, keys and serial numbers. They have a price of their own, so that one does not sink the prose round it.
import { isDigit } from './registers/atoms.js';

const CLASSES: readonly [RegExp, number][] = [
  [/[a-f]/, 6],
  [/[g-z]/, 20],
  [/[A-F]/, 6],
  [/[G-Z]/, 20],
  [/\d/, 10],
  [/[+/=]/, 3],
  [/[-_]/, 2],
  [/\s/, 1],
  [/[^\s\w+/=-]/, 27],
  [/[^\s -~]/, 1000],
];

/** Characters drawn evenly from the classes that occur: a hash, a key, the base64 of real encryption. */
export function evenBits(text: string): number {
  const size = CLASSES.reduce((sum, [pattern, members]) => sum + (pattern.test(text) ? members : 0), 0);
  return CLASSES.length + text.length * Math.log2(Math.max(size, 2));
}

const [CAPITAL_A, SMALL_A] = [65, 97];
const TOKEN = /[a-zA-Z\d+/=]{6,}/g;

/** Whether it often goes from a small letter to a capital, or between a letter and a digit. */
function isCode(token: string): boolean {
  let changes = 0;
  for (let i = 1; i < token.length; i++) {
    const [a, b] = [token.charCodeAt(i - 1), token.charCodeAt(i)];
    const isChange = isDigit(a) ? b >= CAPITAL_A : a >= CAPITAL_A && isDigit(b);
    if (isChange || (a >= SMALL_A && b >= CAPITAL_A && b < SMALL_A)) changes++;
  }
  return changes >= Math.max(2, token.length / 8);
}

/** The text with one digit in place of each code, and what the codes cost. Undefined where there are none. */
export function takeOutCodes(text: string): { rest: string; bits: number } | undefined {
  if (!/[a-z][A-Z]|[a-zA-Z]\d|\d[a-zA-Z]/.test(text)) return undefined;
  let bits = 0;
  const rest = text.replace(TOKEN, (token) => {
    if (!isCode(token)) return token;
    bits += evenBits(token);
    return '0';
  });
  return bits > 0 ? { rest, bits } : undefined;
}

export function isMostlyCode(text: string): boolean {
  return (takeOutCodes(text)?.rest.length ?? text.length) < 0.4 * text.length && !/^[a-z]+$/i.test(text.trim());
}

/** Whether less than most of a text is letters that could be words. */
export function isCodeLike(text: string): boolean {
  const letters = (takeOutCodes(text)?.rest ?? text).replace(/\P{L}+/gu, '').length;
  return letters < 0.6 * text.replace(/\s+/g, '').length;
}
