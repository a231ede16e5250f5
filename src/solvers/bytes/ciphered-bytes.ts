import { lineEndLength } from '../../ciphers/bytes/xor.js';
import { asBytes } from '../../ciphers/value.js';
import { textOfBytes } from '../../text/builder.js';
import type { Problem } from '../solver.js';

/** So many bytes leave no doubt about a key of 64. */
const SAMPLE_BYTES = 2048;

/** The bytes that an XOR key is fitted to. */
export interface CipheredBytes {
  /** The start of the value, without a line break at its very end. */
  readonly bytes: Uint8Array;
  /** That line break, which may be the file's own. */
  readonly lineEnd: Uint8Array;
  readonly isWhole: boolean;
}

export function cipheredBytesOf({ value }: Pick<Problem, 'value'>): CipheredBytes {
  const start = asBytes(value.slice(0, SAMPLE_BYTES + 1));
  if (start.length > SAMPLE_BYTES)
    return { bytes: start.subarray(0, SAMPLE_BYTES), lineEnd: new Uint8Array(), isWhole: false };
  const end = start.length - lineEndLength(start);
  return { bytes: start.subarray(0, end), lineEnd: start.subarray(end), isWhole: true };
}

/**
 * XOR scatters a text over letters, signs and control characters. What is still words, or all letters and digits in the
 * way of another cipher or layer, is not worth a try.
 */
export function couldBeXored({ value, clear, isNamed }: Problem): boolean {
  if (clear !== undefined) return false;
  if (typeof value !== 'string' || isNamed) return true;
  const start = value.slice(0, 200).trimEnd();
  if (!/[^\w\s]/.test(start) && !start.includes('_') && !/[\v\f]/.test(start)) return false;
  if (start.length > 60 && /^[\w+/=\s-]*$/.test(start)) return false;
  const wordy = start.match(/[a-zA-Z\xc0-\uffff]{2,}[.,!?]?(?:[ \n]|$)/g)?.join('').length ?? 0;
  return wordy < 0.7 * start.length || !start.includes(' ');
}

/** The text of the start of a plaintext, which may stop inside a character. */
export function textOfStart(plain: Uint8Array, isWhole: boolean): string | undefined {
  return textOfBytes(
    isWhole
      ? plain
      : plain.subarray(
          0,
          plain.findLastIndex((byte) => (byte & 0xc0) !== 0x80),
        ),
  );
}
