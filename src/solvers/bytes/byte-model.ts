// What each byte of a text costs, alone and after the two before it. It only steers the search for a key, and the judge
// weighs what is found, so the figures for what is not a letter are round estimates.

import { BASE64 } from '../../ciphers/bytes/base64.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { WORDS } from '../../model/style.js';
import { DISGUISES } from '../../text/disguises.js';

/** What a plaintext may be: writing, in mostly small letters or in capitals; a flag; or a further layer. */
export type Kind = 'prose' | 'capitals' | 'flag' | 'base64' | 'hex';

const CONTROL_BITS = 22;
const RARE_SIGN_BITS = 12;
const SIGN_BITS: Readonly<Record<'prose' | 'flag', Readonly<Record<string, number>>>> = {
  prose: { ' ': 2.6, '.,\n': 6.5, '\'"-\r': 8, '0123456789?!:;_': 9, '()\t{}/': 10.5 },
  flag: { _: 3, '0134': 4.6, '57': 5.4, '2689{}': 6.5, ' -!': 8, '@$?\n': 9.5 },
};
/** What a letter costs beyond its share among letters. */
const CASE_BITS: Readonly<Record<string, { small: number; capital: number }>> = {
  prose: { small: 0.4, capital: 4.6 },
  capitals: { small: 6, capital: 0.5 },
  flag: { small: 0.9, capital: 3.4 },
};
const FOREIGN_LETTER_BITS = 11;
/** A byte that breaks the rules of UTF-8. */
const BROKEN_BITS = 16;

function evenBits(digits: string): Float32Array {
  const bits = new Float32Array(256).fill(CONTROL_BITS);
  for (const digit of digits) bits[digit.charCodeAt(0)] = Math.log2(digits.length);
  for (const rare of '=\r\n') bits[rare.charCodeAt(0)] = RARE_SIGN_BITS;
  return bits;
}

function writingBits({ header }: Language, kind: Kind): Float32Array {
  const bits = Float32Array.from({ length: 256 }, (_, byte) => {
    if (byte < 32 || byte === 127 || byte === 0xc0 || byte === 0xc1 || byte > 0xf4) return CONTROL_BITS;
    return byte > 127 ? RARE_SIGN_BITS + 2 : RARE_SIGN_BITS;
  });
  for (const [signs, cost] of Object.entries(SIGN_BITS[kind === 'flag' ? 'flag' : 'prose']))
    for (const sign of signs) bits[sign.charCodeAt(0)] = cost;
  const shares = new Float64Array(256);
  const { small, capital } = CASE_BITS[kind];
  const encoder = new TextEncoder();
  for (const [letter, share] of Object.entries(header.letters)) {
    for (const byte of encoder.encode(letter)) shares[byte] += share * 2 ** -small;
    for (const byte of encoder.encode(letter.toUpperCase())) shares[byte] += share * 2 ** -capital;
  }
  const total = Math.max(
    1,
    shares.reduce((sum, share) => sum + share, 0),
  );
  for (const [byte, share] of shares.entries())
    if (share > 0) bits[byte] = Math.min(bits[byte], Math.log2(total / share));
  return bits;
}

const known: WeakMap<Language, Partial<Record<Kind, Float32Array>>> = new WeakMap();

/** The cost of each byte, whatever its neighbours. It needs only the header of the language's pack. */
export function byteBitsOf(language: Language, kind: Kind): Float32Array {
  const tables = known.get(language) ?? {};
  known.set(language, tables);
  tables[kind] ??= isLayer(kind) ? evenBits(kind === 'hex' ? '0123456789abcdef' : BASE64) : writingBits(language, kind);
  return tables[kind];
}

export function isLayer(kind: Kind): boolean {
  return kind === 'base64' || kind === 'hex';
}

/** The cost of `byte` after `first` and `second`. */
export type InContext = (first: number, second: number, byte: number) => number;

/** Stands for a neighbour that is not known yet. */
export const UNKNOWN: number = 256;

const isCapital = (byte: number): boolean => byte >= 65 && byte <= 90;
const isSmall = (byte: number): boolean => byte >= 97 && byte <= 122;

function caseBits(first: number, second: number, byte: number): number {
  if (isCapital(byte)) return isCapital(second) ? 0.7 : isSmall(second) ? 8 : 2.8;
  if (isSmall(byte)) return isCapital(second) && isCapital(first) ? 4 : 0.1;
  // A digit for a letter.
  return 1.5;
}

/** The language's trigrams over the letters, with the rules of UTF-8. It holds until the kernel's memory next grows. */
export function inContextOf(language: Language, kind: Kind): InContext {
  const alone = byteBitsOf(language, kind);
  if (isLayer(kind)) return (_first, _second, byte) => alone[byte];
  const tables = language.gramTables(WORDS);
  const { bytes, run } = language.kernel;
  const [bigrams, trigrams] = [run.tableOf(tables, 2), run.tableOf(tables, 3)];
  const symbols = Uint8Array.from({ length: UNKNOWN + 1 }, (_, byte) => {
    const character = String.fromCharCode(byte);
    return byte < 128 ? language.speller.symbolOf((kind === 'flag' && DISGUISES[character]) || character) : 0;
  });
  const gap = kind === 'flag' ? 95 : 32;
  return (first, second, byte) => {
    if (second === UNKNOWN) return alone[byte];
    const isContinuation = byte >= 0x80 && byte < 0xc0;
    if (isContinuation ? second < 0x80 : second >= 0xc0) return BROKEN_BITS;
    if (byte >= 0x80) return isContinuation ? Math.min(alone[byte], 7) - 1 : alone[byte];
    const symbol = symbols[byte];
    if (second >= 0x80 || (symbol === 0 && symbols[second] === 0))
      return byte === gap && second !== gap ? 1.5 : alone[byte];
    const pair = (symbols[second] << 5) | symbol;
    const isTrigram = first < 0x80 && (symbols[first] | symbols[second]) !== 0;
    const gram = bytes[isTrigram ? trigrams + ((symbols[first] << 10) | pair) : bigrams + pair] / COST_PER_BIT;
    if (symbol === 0) return gram + alone[byte] - alone[gap];
    // A word seldom follows a full stop or a comma at once.
    const crowdedBits = symbols[second] === 0 && second !== gap && second !== 10 && second !== 123 ? 2.5 : 0;
    return (
      Math.min(gram, FOREIGN_LETTER_BITS) +
      crowdedBits +
      Math.min(caseBits(first, second, byte), kind === 'flag' ? 3.5 : 8)
    );
  };
}
