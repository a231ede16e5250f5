// What a file's bytes say about its form. Letter statistics are of no use on ciphertext, so all of this goes by
// structure that a cipher leaves alone.
import { isUtf8 } from 'node:buffer';
import { type Encoding, UTF8, UTF16BE, UTF16LE } from '../encodings.js';

const SNIFFED_BYTES = 4096;

export function startsWith(bytes: Buffer, prefix: Uint8Array): boolean {
  return prefix.length > 0 && bytes.subarray(0, prefix.length).equals(prefix);
}

const SIGNATURES: [signature: string, refusal: string][] = [
  ['PK\x03\x04', 'is a ZIP archive or an Office file, not text; unpack it, or save it as text or CSV'],
  ['\xd0\xcf\x11\xe0', 'is an Office file, not text; save it as text or CSV'],
  ['%PDF-', 'is a PDF file, not text'],
  ['\x89PNG', 'is a binary file (PNG), not text'],
  ['\xff\xd8\xff', 'is a binary file (JPEG), not text'],
  ['\xff\xfe\0\0', 'is UTF-32, which is not supported; save it as UTF-8'],
  ['\0\0\xfe\xff', 'is UTF-32, which is not supported; save it as UTF-8'],
];

/** Why a file that starts so cannot be read as text, if it cannot. */
export function refusalOf(head: Buffer, encoding: Encoding | undefined): string | undefined {
  const signed = SIGNATURES.find(([signature]) => startsWith(head, Buffer.from(signature, 'latin1')));
  if (signed) return signed[1];
  if (encoding) return undefined;
  // Text may hold a few control characters: colour codes, a bell, a NUL from a fixed-width export. In random bytes one in ten is such.
  const sample = head.subarray(0, SNIFFED_BYTES);
  const controls = sample.filter((byte) => byte < 7 || (byte > 13 && byte < 32 && byte !== 27)).length;
  const binary = controls >= 3 && controls > sample.length / 25 && (sample.includes(0) || !isUtf8(sample));
  return binary ? 'is a binary file, not text; --encoding reads it all the same' : undefined;
}

export function encodingByBom(head: Buffer): Encoding | undefined {
  return [UTF8, UTF16LE, UTF16BE].find(({ bom }) => startsWith(head, bom));
}

/** UTF-16 with no BOM: nearly every unit is a printable Latin, Greek or Cyrillic character, or a line end. */
export function unmarkedUtf16(head: Buffer): Encoding | undefined {
  const count = Math.min(head.length, SNIFFED_BYTES) >> 1;
  const fits = (unitAt: (offset: number) => number): boolean => {
    const units = Array.from({ length: count }, (_, i) => unitAt(2 * i));
    const usual = units.filter((unit) => (unit >= 9 && unit <= 13) || (unit >= 32 && unit < 0x500 && unit % 256 > 8));
    return count >= 2 && usual.length >= 0.7 * count;
  };
  if (fits((offset) => head.readUInt16LE(offset))) return UTF16LE;
  return fits((offset) => head.readUInt16BE(offset)) ? UTF16BE : undefined;
}

/** High bytes that mean the same in Windows-1252 and Windows-1251: quotes, dashes and a few signs. */
const SHARED =
  '\x82\x84\x85\x86\x87\x89\x8b\x91\x92\x93\x94\x95\x96\x97\x99\x9b\xa0\xa4\xa6\xa7\xa9\xab\xac\xad\xae\xb0\xb1\xb5\xb6\xb7\xbb';
const DIFFERING = new RegExp(`(?![${SHARED}])[\x80-\xff]`);
const WORDS = /[a-z\xc0-\xff\x8a\x8c\x9a\x9c\xa8\xb8\xa5\xb4\xaa\xba\xaf\xb2\xb3]+/gi;

/**
 * Which of the two Windows encodings gives the better text; undefined while both give the same.
 * Western accents sit inside words of ASCII letters, while Cyrillic words are high bytes throughout.
 */
export function guessLegacy(bytes: Buffer): { label: string; other: string; sure: boolean } | undefined {
  const text = bytes.toString('latin1');
  if (!DIFFERING.test(text)) return undefined;
  let western = text.match(/[\x80\xa3] ?\d|\d ?\x80/g)?.length ?? 0; // Prices in € and £.
  let cyrillic = 0;
  for (const [word] of text.matchAll(WORDS)) {
    const high = word.replace(/[a-z]/gi, '').length;
    if (high >= 2 && high > 0.7 * word.length) cyrillic += high - 1;
    else if (high > 0 && high < word.length) western += high;
  }
  const sure = Math.max(western, cyrillic - 1) > 4 * Math.min(western, cyrillic);
  return cyrillic > western
    ? { label: 'windows-1251', other: 'windows-1252', sure }
    : { label: 'windows-1252', other: 'windows-1251', sure };
}
