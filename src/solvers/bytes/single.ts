// XOR with one byte: all 255 keys, by the bytes that occur.

import { xorBytes, xorKeyOf } from '../../ciphers/bytes/xor.js';
import { asBytes } from '../../ciphers/value.js';
import { hasFlag } from '../../model/flags.js';
import { byBits, countsOf } from '../../numbers.js';
import { BYTES_PRICES } from '../../prices/bytes.js';
import { openingsUnder } from '../chains/over-layer.js';
import { holdsCribs } from '../crib.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { byteBitsOf, type Kind } from './byte-model.js';
import { type CipheredBytes, cipheredBytesOf, couldBeXored, textOfStart } from './ciphered-bytes.js';

const KEY_BITS = Math.log2(255) + BYTES_PRICES.singleKey;
const KINDS: readonly Kind[] = ['prose', 'capitals', 'flag'];
const MIN_LENGTH = 4;
const MIN_LENGTH_OVER_LAYER = 12;

// These margins only prune.
const SHORTLIST_SIZE = 6;
const SHORTLIST_BITS = 10;
const SHORTLIST_BITS_PER_BYTE = 0.4;
/** Writing costs less than this for each byte. */
const WRITING_BITS = 6.8;

export const isControl = (byte: number): boolean =>
  (byte < 32 && (byte < 9 || byte > 13 || byte === 11)) || byte === 127;

/** The keys that leave text with no control characters, and the start of that text. */
function cleanKeys({ bytes, isWhole }: CipheredBytes, first: number = 1): { key: number; text: string }[] {
  const counts = [...countsOf(bytes)];
  const clean: { key: number; text: string }[] = [];
  for (let key = first; key < 256; key++) {
    if (counts.some(([byte]) => isControl(byte ^ key))) continue;
    // Most keys that set high bits break UTF-8 at once, which is far quicker to see here.
    const high = bytes.findIndex((byte) => (byte ^ key) > 127);
    if (high >= 0 && ((bytes[high] ^ key) < 0xc2 || ((bytes[high + 1] ^ key) & 0xc0) !== 0x80)) continue;
    const text = textOfStart(xorBytes(bytes, [key]), isWhole);
    if (text !== undefined) clean.push({ key, text });
  }
  return clean;
}

/** A key in its usual form and, if the value ends in a line break, in the form that leaves that alone. */
export function formsOf(pad: Uint8Array, bits: number, { value, after }: Problem): Guess[] {
  const endsLine = asBytes(value.slice(-1))[0] === 10;
  const usual = { key: xorKeyOf(pad), bits };
  return endsLine
    ? [usual, { key: xorKeyOf(pad, true), bits: bits + (after.length > 0 ? BYTES_PRICES.lineEndUnderLayer : 0) }]
    : [usual];
}

/** A key, with the start of its text and the cost of that by single bytes. */
type Rated = { key: number; text: string; bits: number };

/** The keys that leave text, best first, and those of them that are worth weighing. */
export function rateKeys(
  problem: Problem,
  ciphered: CipheredBytes,
  first: number = 1,
): Record<'rated' | 'chosen', Rated[]> {
  const { length } = ciphered.bytes;
  const counts = [...countsOf(ciphered.bytes)];
  const tables = KINDS.map((kind) => byteBitsOf(problem.language, kind));
  const bitsOf = (key: number): number =>
    Math.min(...tables.map((table) => counts.reduce((sum, [byte, count]) => sum + count * table[byte ^ key], 0)));
  const rated = cleanKeys(ciphered, first)
    .map((each) => ({ ...each, bits: bitsOf(each.key) }))
    .sort(byBits);
  const limit = Math.min(
    (rated[0]?.bits ?? 0) + SHORTLIST_BITS + SHORTLIST_BITS_PER_BYTE * Math.min(length, 100),
    problem.isNamed ? Number.POSITIVE_INFINITY : SHORTLIST_BITS + WRITING_BITS * length,
  );
  // A key that happens to give valid UTF-8 beyond ASCII, a flag or the crib is rare enough to be weighed.
  const chosen = rated.filter(
    ({ text, bits }, rank) =>
      (rank < SHORTLIST_SIZE && bits < limit) ||
      /[^\t-~]/.test(text) ||
      hasFlag(text) ||
      holdsCribs(text, problem.hints.cribs),
  );
  return { rated, chosen };
}

function guessKeys(problem: Problem): Guess[] {
  const { rated, chosen } = rateKeys(problem, cipheredBytesOf(problem));
  const guesses = chosen.flatMap(({ key }) => formsOf(Uint8Array.of(key), KEY_BITS, problem));
  // Words, or a flag, that do not read may be in a second cipher.
  const inner = rated.filter(({ text }) => /^(?:[a-z]+[.,!?]? ){3}|^[a-z]+\{\w+\}\s*$/i.test(text)).slice(0, 2);
  const further = inner.flatMap(({ key }) => formsOf(Uint8Array.of(key), KEY_BITS, problem).slice(-1));
  return [...guesses, ...further.map((guess) => ({ ...guess, next: { surprise: 4 } }))];
}

export const singleXorSolver: Solver = {
  name: 'xor with one byte',
  ciphers: ['xor'],
  method: 'exhaustive',
  reads: 'bytes',
  isQuick: true,
  plan: (problem) =>
    problem.value.length >= MIN_LENGTH && problem.budget > KEY_BITS && couldBeXored(problem) ? once(0.3) : [],
  run: guessKeys,
};

export const xorOverLayerSolver: Solver = {
  name: 'xor over a layer',
  ciphers: ['xor'],
  method: 'exhaustive',
  reads: 'bytes',
  plan(problem) {
    if (problem.value.length < MIN_LENGTH_OVER_LAYER || !couldBeXored(problem)) return [];
    const { bytes } = cipheredBytesOf(problem);
    // Every layer that writes text writes ASCII.
    return bytes.every((byte) => (byte ^ bytes[0]) < 128) ? once(3 + bytes.length / 200, -3) : [];
  },
  *run(problem) {
    for (const { key } of cleanKeys(cipheredBytesOf(problem))) {
      yield formsOf(Uint8Array.of(key), KEY_BITS, problem).flatMap((guess) => openingsUnder(problem, 'xor', guess));
    }
    return undefined;
  },
};
