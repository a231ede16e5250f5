// XOR in depth: each message is put under the same pad, from its first byte. A line break among those bytes could not be told
// from the end of a message, so the cipher writes its messages in hex or base64 itself.
import { base64 as strictBase64, hex as strictHex } from '@scure/base';
import { invalidInput } from '../../errors.js';
import { option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { type Cipher, defineCipher } from '../definition.js';
import { checkKnown, EXTENT, longKeyField, mapMessages, UNKNOWN_PLACE } from '../in-depth.js';
import { asBytes, asText, type Value } from '../value.js';
import { readBase64 } from './base64.js';
import { hex } from './hex.js';
import { depictXor, PICTURED_BYTES, padField, xorBytes } from './xor.js';

const DRAWN_LENGTH = 80;
const QUESTION_MARK = 0x3f;

const longPad: Field<number[]> = longKeyField({
  label: 'Pad',
  description: 'bytes in hexadecimal after 0x (?? where unknown), or a word',
  example: '0x01a7',
  parse(text, context) {
    if (!/^0x/i.test(text) || !text.includes('?')) {
      const bytes = padField.parse(text, context);
      return bytes && [...bytes];
    }
    const digits = text.slice(2).replace(/[\s:]/g, '');
    if (!/^(?:[\da-f]{2}|\?\?)+$/i.test(digits)) return undefined;
    return digits.match(/../g)?.map((pair) => (pair === '??' ? UNKNOWN_PLACE : Number.parseInt(pair, 16)));
  },
  print: (bytes) =>
    `0x${bytes.map((byte) => (byte === UNKNOWN_PLACE ? '??' : byte.toString(16).padStart(2, '0'))).join('')}`,
  draw: (random) => Array.from({ length: DRAWN_LENGTH }, () => random(256)),
});

export type Notation = '' | 'base64';

const fields = {
  pad: longPad,
  notation: option('Written as', { '': 'Hex', base64: 'Base64', raw: 'The bytes themselves, of one message' }),
  extent: EXTENT,
};
type PadKey = KeyOf<typeof fields>;

/** Undefined unless the message is in this notation. */
export function bytesIn(message: string, notation: Notation): Uint8Array | undefined {
  const value = notation === 'base64' ? readBase64(message) : hex.tryDecode(message, 'joined');
  return value === undefined ? undefined : asBytes(value);
}

/** A message may stop inside a character, or a byte of the pad be wrong, and that must not cost the rest of the text. */
const lenient = new TextDecoder('utf-8', { ignoreBOM: true });

export function textOfMessage(plain: Uint8Array): string {
  return lenient.decode(plain);
}

function opened(bytes: Uint8Array, pad: readonly number[]): string {
  const plain = xorBytes(bytes, pad);
  return textOfMessage(plain.map((byte, at) => (pad[at % pad.length] === UNKNOWN_PLACE ? QUESTION_MARK : byte)));
}

function encode(text: string, { pad, notation, extent }: PadKey): Value {
  checkKnown('xorpad', pad);
  if (notation === 'raw') return xorBytes(asBytes(text), pad);
  const { encode: write } = notation === 'base64' ? strictBase64 : strictHex;
  return mapMessages(text, extent, (message) => write(xorBytes(asBytes(message), pad)));
}

function decode(coded: Uint8Array, { pad, notation, extent }: PadKey): string {
  if (notation === 'raw') return opened(coded, pad);
  return mapMessages(asText(coded, 'xorpad'), extent, (message) => {
    if (message.trim() === '') return message;
    const bytes = bytesIn(message, notation);
    if (bytes !== undefined) return opened(bytes, pad);
    throw invalidInput(`xorpad needs messages in ${notation || 'hex'}, not ${JSON.stringify(message.slice(0, 20))}`);
  });
}

export const xorPad: Cipher<'xorpad'> = defineCipher({
  name: 'xorpad',
  title: 'XOR in depth',
  family: 'bytes',
  description: 'XOR with a pad that starts again on each line, written as lines of hex.',
  fields,
  reads: 'bytes',
  encode,
  decode,
  depict(coded, { pad, notation }) {
    const [line] = textOfMessage(coded)
      .trimStart()
      .split(/[\r\n]/, 1);
    const first = notation === 'raw' ? coded : bytesIn(line, notation);
    const known = pad.includes(UNKNOWN_PLACE) ? pad.indexOf(UNKNOWN_PLACE) : PICTURED_BYTES;
    return first ? depictXor(first.subarray(0, known), Uint8Array.from(pad)) : [];
  },
});
