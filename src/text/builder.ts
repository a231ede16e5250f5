/** Few enough to pass as arguments. */
const CHUNK_UNITS = 8192;

/** Builds a string from code points in linear time. */
export class TextBuilder {
  private text = '';
  private units: number[] = [];

  add(codePoint: number): void {
    if (codePoint > 0xffff) this.units.push(0xd7c0 + (codePoint >> 10), 0xdc00 | (codePoint & 0x3ff));
    else this.units.push(codePoint);
    if (this.units.length >= CHUNK_UNITS) this.finish();
  }

  addSlice(text: string, start: number, end: number): void {
    for (let at = start; at < end; at++) this.add(text.charCodeAt(at));
  }

  finish(): string {
    this.text += String.fromCharCode.apply(null, this.units);
    this.units = [];
    return this.text;
  }
}

export function isScalarValue(codePoint: number): boolean {
  return codePoint <= 0x10ffff && (codePoint < 0xd800 || codePoint > 0xdfff);
}

/** Strict UTF-8 that says no at the first wrong byte. TextDecoder needs all the bytes first, and then throws. */
export class Utf8Builder {
  private readonly builder = new TextBuilder();
  private codePoint = 0;
  private missing = 0;
  private smallest = 0;

  /** False if the bytes so far cannot be UTF-8. */
  add(byte: number): boolean {
    if (this.missing > 0) {
      if ((byte & 0xc0) !== 0x80) return false;
      this.codePoint = (this.codePoint << 6) | (byte & 0x3f);
      if (--this.missing > 0) return true;
      if (this.codePoint < this.smallest || !isScalarValue(this.codePoint)) return false;
      this.builder.add(this.codePoint);
    } else if (byte < 0x80) {
      this.builder.add(byte);
    } else {
      if (byte < 0xc2 || byte > 0xf4) return false;
      this.missing = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
      this.smallest = byte < 0xe0 ? 0x80 : byte < 0xf0 ? 0x800 : 0x10000;
      this.codePoint = byte & (0x3f >> this.missing);
    }
    return true;
  }

  finish(): string | undefined {
    return this.missing === 0 ? this.builder.finish() : undefined;
  }
}

export function textOfBytes(bytes: Iterable<number>): string | undefined {
  const builder = new Utf8Builder();
  for (const byte of bytes) if (!builder.add(byte)) return undefined;
  return builder.finish();
}
