import { hex } from '@scure/base';
import { option } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { KeyOf } from '../../keys/format.js';
import { type Cipher, defineCipher } from '../definition.js';
import type { Picture } from '../types.js';
import { asBytes } from '../value.js';

export const PICTURED_BYTES: number = 32;

export const padField: Field<Uint8Array> = {
  type: 'text',
  label: 'Key',
  description: 'a number from 0 to 255, bytes in hexadecimal after 0x, or a word',
  example: '0x01',
  keyed: 'bytes',
  lengthOf: ({ length }) => length,
  parse(text, { key, written }) {
    if (text === '' || (typeof written === 'number' && written < 0)) return undefined;
    if (key.form === 'text') return asBytes(text);
    if (/^(?:0|[1-9]\d{0,2})$/.test(text) && Number(text) < 256) return Uint8Array.of(Number(text));
    if (!/^(?:0x|\\x)/i.test(text)) return asBytes(text);
    const digits = text.replace(/(?:0x|\\x)([\da-f](?![\da-f]))?|[\s,:]/gi, (_, lone?: string) =>
      lone ? `0${lone}` : '',
    );
    return /^(?:[\da-f]{2})+$/i.test(digits) ? hex.decode(digits) : undefined;
  },
  print: (bytes) => xorKeyOf(bytes),
  draw: (random) => Uint8Array.of(1 + random(255)),
};

const fields = {
  pad: padField,
  form: option('Form', {
    '': 'Every byte is changed',
    line: 'A line break at the end stays as it is',
    text: 'The key is text, even if it looks like a number',
  }),
};

/** The key for these bytes, as `crack` reports it. */
export function xorKeyOf(pad: Uint8Array, keepsLineEnd: boolean = false): string {
  return `0x${hex.encode(pad)}${keepsLineEnd ? ',line' : ''}`;
}

/** How many of the last bytes are a line break. */
export function lineEndLength(bytes: Uint8Array): number {
  return bytes.at(-1) !== 10 ? 0 : bytes.at(-2) === 13 ? 2 : 1;
}

export function xorBytes(bytes: Uint8Array, pad: ArrayLike<number>): Uint8Array {
  const result = new Uint8Array(bytes.length);
  for (let i = 0, slot = 0; i < bytes.length; i++, slot = slot + 1 === pad.length ? 0 : slot + 1) {
    result[i] = bytes[i] ^ pad[slot];
  }
  return result;
}

function apply(bytes: Uint8Array, { pad, form }: KeyOf<typeof fields>): Uint8Array {
  const result = xorBytes(bytes, pad);
  const end = bytes.length - (form === 'line' ? lineEndLength(bytes) : 0);
  result.set(bytes.subarray(end), end);
  return result;
}

export function depictXor(bytes: Uint8Array, pad: Uint8Array): Picture[] {
  const start = [...bytes.subarray(0, PICTURED_BYTES)];
  const inHex = (byte: number): string => byte.toString(16).padStart(2, '0');
  const shown = (byte: number): string => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : inHex(byte));
  const cells = [
    start.map(inHex),
    start.map((_, i) => inHex(pad[i % pad.length])),
    start.map((byte, i) => shown(byte ^ pad[i % pad.length])),
  ];
  return [
    { kind: 'keystream', title: 'Each byte and its byte of the key', cells, rowLabels: ['cipher', 'key', 'plain'] },
  ];
}

export const xor: Cipher<'xor'> = defineCipher({
  name: 'xor',
  title: 'XOR',
  family: 'bytes',
  description: 'Flips in each byte the bits that are set in the next byte of a repeated key.',
  fields,
  reads: 'bytes',
  holds: 'bytes',
  scope: 'prefix',
  encode: apply,
  decode: apply,
  depict: (bytes, { pad }) => depictXor(bytes, pad),
});
