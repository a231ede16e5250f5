// Text whose bytes are not UTF-8.

import { invalidInput } from '../../errors.js';
import { option } from '../../keys/few.js';
import { PRICES } from '../../prices.js';
import { TextBuilder, textOfBytes } from '../../text/builder.js';
import type { Layer, Suspicion } from '../definition.js';
import { defineLayer } from '../layer.js';

/** Enough bytes to tell by. */
const PROBE_LENGTH = 256;
/** No language in Latin-1 has more accented letters than this. */
const MAX_ACCENT_SHARE = 0.25;

function orderMarkedIn(bytes: Uint8Array): 'le' | 'be' | undefined {
  const first = bytes[0] * 256 + bytes[1];
  return first === 0xfffe ? 'le' : first === 0xfeff ? 'be' : undefined;
}

function writeUtf16(text: string, order: string): Uint8Array {
  // A first character that would be taken for the mark of the byte order gets one before it.
  const marked = /^[\ufeff\ufffe]/.test(text) ? `\ufeff${text}` : text;
  const view = new DataView(new ArrayBuffer(2 * marked.length));
  for (let i = 0; i < marked.length; i++) view.setUint16(2 * i, marked.charCodeAt(i), order === 'le');
  return new Uint8Array(view.buffer);
}

function readUtf16(bytes: Uint8Array, order: string): string | undefined {
  try {
    return new TextDecoder(`utf-16${order}`, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The alphabets lie at the start of Unicode, so every other byte is tiny, and the ones between are not. */
function suspectUtf16(bytes: Uint8Array): Suspicion[] {
  if (orderMarkedIn(bytes)) return [{ bits: 0 }];
  const length = Math.min(bytes.length, PROBE_LENGTH);
  const tiny = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] < 7) tiny[i & 1]++;
  const [most, least] = [Math.max(...tiny), Math.min(...tiny)];
  if (length < 4 || most < 0.4 * length || least > 0.1 * length) return [];
  return [tiny[1] === most ? { bits: 0 } : { key: 'be', bits: PRICES.layerVariant }];
}

export const utf16: Layer<'utf16'> = defineLayer({
  name: 'utf16',
  title: 'UTF-16',
  family: 'bytes',
  description: 'Writes each character as two bytes, or four, as Windows does.',
  reads: 'bytes',
  fields: {
    order: option('Byte order', {
      '': 'As marked, or else low byte first',
      le: 'Low byte first',
      be: 'High byte first',
    }),
  },
  encode: (text, { order }) => writeUtf16(text, order || 'le'),
  tryDecode: (bytes, { order }) => readUtf16(bytes, order || orderMarkedIn(bytes) || 'le'),
  suspect: suspectUtf16,
});

function writeLatin1(text: string): Uint8Array {
  const [foreign] = /[\u0100-\u{10ffff}]/u.exec(text) ?? [];
  if (foreign) throw invalidInput(`latin1 has no byte for ${JSON.stringify(foreign)}`);
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** Each byte is the character of its own number. What TextDecoder calls latin1 is another code page. */
function readLatin1(bytes: Uint8Array): string {
  const output = new TextBuilder();
  for (const byte of bytes) output.add(byte);
  return output.finish();
}

function isLatin1(bytes: Uint8Array): boolean {
  let accents = 0;
  for (const byte of bytes) {
    if ((byte & 0x7f) < 32 && byte !== 9 && byte !== 10 && byte !== 13) return false;
    accents += byte >> 7;
  }
  return accents > 0 && accents <= Math.max(1, MAX_ACCENT_SHARE * bytes.length) && textOfBytes(bytes) === undefined;
}

export const latin1: Layer<'latin1'> = defineLayer({
  name: 'latin1',
  title: 'Latin-1',
  family: 'bytes',
  description: 'Writes each character of the western European languages as one byte.',
  reads: 'bytes',
  encode: writeLatin1,
  tryDecode: readLatin1,
  suspect: (bytes) => (isLatin1(bytes) ? [{ bits: 0 }] : []),
});
