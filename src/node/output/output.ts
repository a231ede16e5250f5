import { stringWindow } from '../../kernel/boundaries.js';
import { type Encoding, straysAsWestern, UTF8 } from '../encodings.js';
import type { Input } from '../input/input.js';
import { bytesOf } from '../utf8.js';
import type { Sink } from './sink.js';

/** Takes text as a string or as UTF-8, in whole characters. An empty text waits until all before it is out. */
export type Write = (text: string | Buffer) => Promise<void>;

/** A text in pieces of whole characters. */
export type Pieces = AsyncIterable<Buffer | string> | Iterable<Buffer | string>;

/** How text is stored. An input is one of these, so that text can go out as it came in. */
export type TextFormat = Pick<Input, 'encoding' | 'hasBom'>;

export const PLAIN_UTF8: TextFormat = { encoding: UTF8, hasBom: false };

/** A longer string goes out in pieces, so that it is not held again as bytes, and once more by the sink. */
const WHOLE_LENGTH = 1 << 20;

/** UTF-16 gets a BOM, without which few programs recognise it. */
export function textFormatOf(encoding: Encoding): TextFormat {
  return { encoding, hasBom: encoding !== UTF8 };
}

/** `format` is consulted at each write, because an input's encoding comes to light as it is read. */
export function writerTo(sink: Sink, format: TextFormat): Write {
  let started = false;
  const write: Write = async (text) => {
    const bytes = await format.encoding.fromUtf8(typeof text === 'string' ? bytesOf(text) : text);
    if (!started && format.hasBom) await sink.write(format.encoding.bom);
    started = true;
    await sink.write(bytes);
  };
  return async (text) => {
    if (typeof text !== 'string' || text.length <= WHOLE_LENGTH) return write(text);
    for (let start = 0, piece = ''; start < text.length; start += piece.length) {
      piece = stringWindow(text, start);
      await write(piece);
    }
  };
}

/** JSON has no way to hold a byte that is no character. `replace` is offered every part of the value. */
export function jsonOf(value: unknown, replace?: (part: unknown) => unknown): string {
  const json = replace ? undefined : JSON.stringify(value);
  if (json?.includes('\\udc') === false) return json;
  return JSON.stringify(value, (_, part) =>
    typeof part === 'string' ? straysAsWestern(part) : (replace?.(part) ?? part),
  );
}
