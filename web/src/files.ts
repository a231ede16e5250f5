/** More than this makes a page slow, and is a job for the command line, which streams. */
export const MAX_CHARACTERS = 2_000_000;

/** No encoding that we read takes more than three bytes for a UTF-16 unit. */
const MAX_BYTES = 3 * MAX_CHARACTERS;

export class TooLarge extends Error {}

export const LEGACY_ENCODINGS = { 'windows-1252': 'Western European', 'windows-1251': 'Cyrillic' };
type LegacyEncoding = keyof typeof LEGACY_ENCODINGS;

export interface FileText {
  text: string;
  /** Present when the encoding is a guess. */
  guess?: { encoding: LegacyEncoding; bytes: Uint8Array };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_BYTES) throw new TooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const unpacked = new Uint8Array(MAX_BYTES);
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (length + read.value.length > MAX_BYTES) throw new TooLarge();
    unpacked.set(read.value, length);
    length += read.value.length;
  }
  return unpacked.subarray(0, length);
}

/** By the BOM or else by the high bytes, which are below 5 in Latin, Greek and Cyrillic text. */
function unicodeFormOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 1024);
  const mostlySmall = (parity: number): boolean =>
    head.filter((byte, index) => index % 2 === parity && byte < 5).length > head.length * 0.4;
  return mostlySmall(1) ? 'utf-16le' : mostlySmall(0) ? 'utf-16be' : 'utf-8';
}

export function readLegacy(bytes: Uint8Array, encoding: LegacyEncoding): FileText {
  return { text: new TextDecoder(encoding).decode(bytes), guess: { encoding, bytes } };
}

function decodeBytes(bytes: Uint8Array): FileText {
  try {
    return { text: new TextDecoder(unicodeFormOf(bytes), { fatal: true }).decode(bytes) };
  } catch {
    // All Cyrillic letters are above ASCII, and few Western ones are. That holds in ciphertext too.
    const high = bytes.filter((byte) => byte >= 0xc0).length;
    const latin = bytes.filter((byte) => byte > 0x40 && byte < 0x7b).length;
    return readLegacy(bytes, high > latin ? 'windows-1251' : 'windows-1252');
  }
}

/** Undefined if the file is not text. Throws TooLarge, or the browser's error if the file cannot be read. */
export async function readTextFile(file: File): Promise<FileText | undefined> {
  const read = decodeBytes(await bytesOf(file));
  return read.text.includes('\0') ? undefined : read;
}

export function download(text: string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
