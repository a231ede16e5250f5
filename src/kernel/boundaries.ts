// Where text may be cut: never inside a character, and never between a letter and its combining mark.
import { core, WINDOW } from './core.js';

function isLetter(unit: number): boolean {
  return ((unit | 0x20) - 0x61) >>> 0 < 26;
}

/**
 * How many of these UTF-8 bytes mean the same whatever follows them. The rest, at most four, go in front of the next
 * chunk, or are taken as they are at the end of the input.
 */
export function settledLength(bytes: Uint8Array): number {
  let end = bytes.length;
  for (let have = 1; have <= 3 && have <= bytes.length; have++) {
    const byte = bytes[bytes.length - have];
    if (byte < 0x80) break;
    if (byte < 0xc0) continue;
    if (have < (byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4)) end -= have;
    break;
  }
  return end > 0 && isLetter(bytes[end - 1]) ? end - 1 : end;
}

/** The longest piece from `start` that fits the kernel's window. */
export function stringWindow(text: string, start: number): string {
  const end = start + WINDOW;
  if (end >= text.length) return text.slice(start);
  const last = text.charCodeAt(end - 1);
  return text.slice(start, isLetter(last) || (last & 0xfc00) === 0xd800 ? end - 1 : end);
}

/** Feeds chunks of UTF-8, cut anywhere, through the kernel's window. `use` gets the number of bytes that are there. */
export class ByteFeed {
  private held: Uint8Array = new Uint8Array(0);

  /** Each window repeats the last `overlap` bytes of the one before. */
  constructor(private readonly overlap: number = 0) {}

  push(bytes: Uint8Array, use: (length: number) => void): void {
    for (let start = 0; start < bytes.length; ) {
      const piece = bytes.subarray(start, start + WINDOW - this.held.length);
      const window = this.fill(piece);
      const settled = settledLength(window);
      this.held = window.slice(Math.max(0, settled - this.overlap));
      use(settled);
      start += piece.length;
    }
  }

  /** Puts the bytes that were held back in the window, and gives their number. */
  finish(): number {
    return this.fill(new Uint8Array(0)).length;
  }

  private fill(piece: Uint8Array): Uint8Array {
    const { bytes, text } = core();
    bytes.set(this.held, text);
    bytes.set(piece, text + this.held.length);
    return bytes.subarray(text, text + this.held.length + piece.length);
  }
}
