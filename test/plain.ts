// The slow, obvious twins of the three operations: docs/operations.md as code, trying all 26 shifts.
import { isUtf8 } from 'node:buffer';

export const SHIFTS = Array.from({ length: 26 }, (_, shift) => shift);

export function plainRotate(text, shift) {
  return text.replace(/[A-Za-z](?![\u0300-\u036f])/g, (letter) => {
    const a = letter < 'a' ? 65 : 97;
    return String.fromCharCode(a + ((letter.charCodeAt(0) - a + shift) % 26));
  });
}

export const plainDecode = (text, shift) => plainRotate(text, 26 - shift);

/** Reads UTF-8, with the lone surrogate U+DC00 + byte for each byte that is not part of a character. */
export function textOf(bytes) {
  let text = '';
  for (let at = 0; at < bytes.length; ) {
    const size = bytes[at] < 0x80 ? 1 : [2, 3, 4].find((length) => isUtf8(bytes.subarray(at, at + length)));
    text += size ? Buffer.from(bytes.subarray(at, at + size)).toString() : String.fromCharCode(0xdc00 + bytes[at]);
    at += size ?? 1;
  }
  return text;
}

export function plainPhoenix(message, crib = 'Operation Phoenix') {
  const endsInLetter = /[A-Za-z]$/.test(crib);
  const startOf = (shift) => {
    const decoded = plainDecode(message, shift);
    let at = decoded.indexOf(crib);
    while (at >= 0 && endsInLetter && /[\u0300-\u036f]/.test(decoded.charAt(at + crib.length))) {
      at = decoded.indexOf(crib, at + 1);
    }
    return at < 0 ? Number.POSITIVE_INFINITY : at;
  };
  const starts = SHIFTS.map(startOf);
  const first = Math.min(...starts);
  if (first === Number.POSITIVE_INFINITY) return { shift: null, message };
  return { shift: starts.indexOf(first), message: plainDecode(message, starts.indexOf(first)) };
}

const fold = (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replaceAll('’', "'");
export const plainCount = (text) => [...text].filter((each) => !/\s|[\u0300-\u036f]/.test(each)).length;

const WORD = /'s(?!'?[\p{L}\p{M}\p{N}])|[\p{L}\p{M}\p{N}]+(?:'[\p{L}\p{M}\p{N}]+)*/gu;
const ENDINGS = ["n't", "'s", "'re", "'ve", "'ll", "'d", "'m"];

function piecesOf(word) {
  const endings = [];
  let stem = word;
  for (;;) {
    const ending = ENDINGS.find((each) => stem.endsWith(each));
    if (!ending) return [stem, ...endings.reverse()].filter((piece) => piece !== '');
    endings.push(ending);
    stem = stem.slice(0, -ending.length);
  }
}

/** The words and pieces of a plaintext that are on the list, folded. */
export function plainMatches(plaintext, wordlist) {
  const entries = new Set([...wordlist].map(fold));
  const words = fold(plaintext).match(WORD) ?? [];
  return words.flatMap((word) => (entries.has(word) ? [word] : piecesOf(word).filter((piece) => entries.has(piece))));
}

/** The characters matched under each shift, and then the characters in all. */
export function plainTallies(batch, wordlist) {
  const matched = (shift) => batch.flatMap((message) => plainMatches(plainDecode(message, shift), wordlist));
  return [...SHIFTS.map((shift) => plainCount(matched(shift).join(' '))), plainCount(batch.join(' '))];
}

export function plainOrthos(batch, words = ['Operation', 'Orthos']) {
  const has = (word, shift) => batch.some((message) => plainMatches(plainDecode(message, shift), [word]).length > 0);
  const shift = SHIFTS.find((each) => words.every((word) => has(word, each))) ?? null;
  return { shift, message: batch.map((message) => plainDecode(message, shift ?? 0)) };
}

export function plainXiangliu(batch, wordlist) {
  const tallies = plainTallies(batch, wordlist).map(BigInt);
  const divisor = 3n * tallies[26];
  const rounded = (matched) => (matched === 0n ? 0 : Number((1000n * matched + divisor - 1n) / divisor));
  const certitudes = SHIFTS.map((shift) => Math.min(100, rounded(tallies[shift])));
  const certitude = Math.max(...certitudes);
  const shift = certitude === 0 ? [0] : SHIFTS.filter((each) => certitudes[each] === certitude);
  return { shift, message: shift.map((each) => batch.map((message) => plainDecode(message, each))), certitude };
}
