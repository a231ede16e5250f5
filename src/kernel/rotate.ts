import { stringWindow } from './boundaries.js';
import { Core, core, type Encoding, UTF8, WINDOW } from './core.js';

/** Windows of bytes overlap, so that a mark after the last letter that is kept is seen. */
const STRIDE = WINDOW - 64;

/** The shift to the right that undoes `shift`. */
export function inverse(shift: number): number {
  return shift === 0 ? 0 : 26 - shift;
}

/** Rotates the string that is in the kernel's window, and leaves it there. */
export function rotateWindow(encoding: Encoding, length: number, shift: number): string {
  const kernel = core();
  kernel.wasm.rotate(encoding, length, shift, kernel.output);
  return kernel.read(encoding, length);
}

/** Moves A-Z and a-z `shift` places (0 to 25) to the right. A letter with a combining mark stays. */
export function rotateString(text: string, shift: number): string {
  if (shift === 0) return text;
  if (text.length <= WINDOW) return rotateWindow(core().write(text), text.length, shift);
  let rotated = '';
  while (rotated.length < text.length) rotated += rotateString(stringWindow(text, rotated.length), shift);
  return rotated;
}

/** Vector loops touch this much more than they are given. */
const PAST_THE_END = 64;
const owners = new WeakMap<ArrayBufferLike, Core>();

/**
 * Memory that `rotateBytes` rotates without copying. It belongs to a kernel of its own, because the
 * shared kernel's memory may grow, which would empty every view of it.
 */
export function allocateForRotation(length: number): Uint8Array {
  const owner = new Core(length + PAST_THE_END);
  owners.set(owner.bytes.buffer, owner);
  return new Uint8Array(owner.bytes.buffer, owner.wasm.TABLES.value, length);
}

/** The same over UTF-8, into `target`, which may be `bytes` itself. Bytes that are not UTF-8 stay. */
export function rotateBytes(
  bytes: Uint8Array,
  shift: number,
  target: Uint8Array = new Uint8Array(bytes.length),
): Uint8Array {
  const owner = target === bytes ? owners.get(bytes.buffer) : undefined;
  if (owner) {
    owner.wasm.rotateInPlace(bytes.byteOffset, bytes.byteOffset + bytes.length, shift);
    return bytes;
  }
  const { wasm, bytes: memory, text } = core();
  const rotated = memory.subarray(text, text + Math.min(STRIDE, bytes.length));
  for (let start = 0; start < bytes.length; start += STRIDE) {
    const piece = bytes.subarray(start, start + WINDOW);
    memory.set(piece, text);
    wasm.rotate(UTF8, piece.length, shift, text);
    target.set(piece.length < rotated.length ? rotated.subarray(0, piece.length) : rotated, start);
  }
  return target;
}
