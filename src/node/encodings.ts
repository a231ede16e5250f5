import { isAscii } from 'node:buffer';
import { CodebreakerError, checkString, wrongArgument } from '../errors.js';
import { bytesOf, STRAY_BASE, STRAYS, textOf } from './utf8.js';

/** A way to store text. Inside the program all text is UTF-8. Both conversions take whole characters. */
export interface Encoding {
  readonly name: string;
  /** The byte order mark; empty where there is none. */
  readonly bom: Buffer;
  toUtf8(bytes: Buffer): Buffer;
  fromUtf8(bytes: Buffer): Buffer;
}

export const UTF8: Encoding = {
  name: 'UTF-8',
  bom: Buffer.from([0xef, 0xbb, 0xbf]),
  toUtf8: (bytes) => bytes,
  fromUtf8: (bytes) => bytes,
};

function cannotHold(encoding: string, character: string): CodebreakerError {
  return new CodebreakerError(`${encoding} cannot hold ${JSON.stringify(character)}; add --output-encoding utf-8`);
}

function utf16(name: string, bigEndian: boolean): Encoding {
  const ordered = (bytes: Buffer): Buffer => (bigEndian ? Buffer.from(bytes).swap16() : bytes);
  return {
    name,
    bom: ordered(Buffer.from([0xff, 0xfe])),
    toUtf8(bytes: Buffer): Buffer {
      const text = bytes.length % 2 === 0 ? ordered(bytes).toString('utf16le') : undefined;
      if (text !== undefined && !/\p{Surrogate}/u.test(text)) return Buffer.from(text);
      throw new CodebreakerError(`has half a character, so it is cut short or not ${name}; --encoding sets another`);
    },
    fromUtf8: (bytes) => ordered(Buffer.from(straysAsWestern(textOf(bytes)), 'utf16le')),
  };
}

export const UTF16LE = utf16('UTF-16LE', false);
export const UTF16BE = utf16('UTF-16BE', true);

/** The character of each byte. A byte that the encoding leaves undefined is kept as a stray. */
function charactersOf(label: string): string[] {
  // Without `stream`, Node 20 takes Windows-1252 for Latin-1.
  const decode = (byte: number): string => new TextDecoder(label).decode(Uint8Array.of(byte), { stream: true });
  return Array.from({ length: 256 }, (_, byte) =>
    byte < 0x80 ? String.fromCharCode(byte) : decode(byte).replace('\ufffd', String.fromCharCode(STRAY_BASE + byte)),
  );
}

function singleByte(label: string): Encoding {
  const name = label.toUpperCase().replace('WINDOWS', 'Windows');
  const unitOf = Uint16Array.from(charactersOf(label), (character) => character.charCodeAt(0));
  const byteOf = new Int16Array(0x10000).fill(-1);
  for (const [byte, unit] of unitOf.entries()) byteOf[unit] = byte;
  return {
    name,
    bom: Buffer.alloc(0),
    toUtf8(bytes: Buffer): Buffer {
      if (isAscii(bytes)) return bytes;
      const units = Buffer.allocUnsafe(2 * bytes.length);
      for (let i = 0; i < bytes.length; i++) {
        units[2 * i] = unitOf[bytes[i]];
        units[2 * i + 1] = unitOf[bytes[i]] >> 8;
      }
      return bytesOf(units.toString('utf16le'));
    },
    fromUtf8(bytes: Buffer): Buffer {
      if (isAscii(bytes)) return bytes;
      const text = textOf(bytes);
      const result = Buffer.allocUnsafe(text.length);
      for (let i = 0; i < text.length; i++) {
        const byte = byteOf[text.charCodeAt(i)];
        if (byte < 0) throw cannotHold(name, String.fromCodePoint(text.codePointAt(i) as number));
        result[i] = byte;
      }
      return result;
    },
  };
}

const known = new Map([UTF8, UTF16LE, UTF16BE].map((encoding) => [encoding.name.toLowerCase(), encoding]));

/** The WHATWG name for a label, also in the spellings of Python and PowerShell. */
function standardName(label: string): string {
  const respelled = label
    .toLowerCase()
    .replace(/^utf[-_]?(8|16)[-_]?(le|be)?(?:sig|bom)?$/, 'utf-$1$2')
    .replace(/^(?:windows|win|cp)?[-_]?(125\d)$/, 'windows-$1')
    .replace(/^latin[-_]/, 'latin');
  try {
    return new TextDecoder(respelled).encoding;
  } catch {
    return '';
  }
}

export function encodingNamed(label: string): Encoding {
  checkString('encoding', label);
  const name = standardName(label);
  if (!known.has(name) && /^(windows-|iso-8859-|koi8-|ibm866|macintosh)/.test(name)) known.set(name, singleByte(name));
  const encoding = known.get(name);
  if (encoding) return encoding;
  const expected = 'utf-8, utf-16le, utf-16be or a one-byte encoding such as windows-1252 or windows-1251';
  throw wrongArgument('encoding', expected, label);
}

let western: string[] | undefined;

/** For where a byte cannot be written as it is: stray bytes become the Windows-1252 characters that most of them are. */
export function straysAsWestern(text: string): string {
  return text.replace(STRAYS, (stray) => {
    western ??= charactersOf('windows-1252');
    return western[stray.charCodeAt(0) - STRAY_BASE];
  });
}
