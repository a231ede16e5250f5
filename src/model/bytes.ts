/** Builds a section of a pack. */
export class ByteWriter {
  private readonly bytes: number[] = [];

  byte(value: number): void {
    this.bytes.push(value);
  }

  /** Seven bits a byte, low bits first. */
  number(value: number): void {
    let rest = value;
    for (; rest >= 128; rest >>>= 7) this.byte((rest & 127) | 128);
    this.byte(rest);
  }

  /** A probability, as its cost in eighths of a bit. 255 is kept for "no word". */
  cost(probability: number): void {
    this.byte(Math.max(0, Math.min(254, Math.round(-8 * Math.log2(probability)))));
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

/** FNV-1a over 32-bit words, with the high bits folded back in. It catches damage, not forgery. */
export function checksum(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 0x811c9dc5;
  let i = 0;
  for (; i + 4 <= bytes.length; i += 4) {
    hash = Math.imul(hash ^ view.getInt32(i, true), 0x01000193);
    hash ^= hash >>> 15;
  }
  for (; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}
