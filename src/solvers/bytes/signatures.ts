// A file under XOR. Its first bytes are known, so they give away a short key.

import { SIGNATURES } from '../../ciphers/bytes/file-types.js';
import { xorKeyOf } from '../../ciphers/bytes/xor.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { cipheredBytesOf } from './ciphered-bytes.js';

/** So many bytes of a signature must be left over to check the key by, or as many as a key of one byte leaves. */
const CHECKED_BYTES = 4;
/** Every PNG image goes on with the length and the name of its first chunk. */
const LONGER_STARTS = ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', '\xff\xd8\xff\xe0\0\x10JFIF\0\x01', '%PDF-1.'];
/** The header of zlib, as most packers write it, is too short for a signature. Unpacking checks it. */
const ZLIB_STARTS = ['\x78\x9c', '\x78\xda'];

function padsFor(problem: Problem): Uint8Array[] {
  const { bytes } = cipheredBytesOf(problem);
  const starts = [...LONGER_STARTS, ...SIGNATURES.map(({ start }) => start), ...ZLIB_STARTS];
  return starts.flatMap((start) => {
    if (bytes.length < start.length + 2 * CHECKED_BYTES) return [];
    const stream = Uint8Array.from(start, (character, i) => character.charCodeAt(0) ^ bytes[i]);
    for (let period = 1; period <= Math.max(1, start.length - CHECKED_BYTES); period++) {
      if (stream.every((byte, i) => byte === stream[i % period]))
        return stream.some(Boolean) ? [stream.slice(0, period)] : [];
    }
    return [];
  });
}

export const xoredFileSolver: Solver = {
  name: 'xor over a file',
  ciphers: ['xor'],
  method: 'exhaustive',
  reads: 'bytes',
  isQuick: true,
  // Packed data uses all 256 bytes, so it is never text.
  plan: ({ value }) => (typeof value === 'string' ? [] : once(0.1)),
  run: (problem) =>
    padsFor(problem).map(
      (pad): Guess => ({ key: xorKeyOf(pad), bits: 8 * pad.length, next: { surprise: 0, families: ['bytes'] } }),
    ),
};
