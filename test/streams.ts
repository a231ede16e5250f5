// Helpers for testing what reads a stream of bytes.
import fc from 'fast-check';
import { Input } from '../src/node/input/input.js';

/** Lengths to cut a text into, used round and round. */
export const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });

export function cut(content, sizes = [Number.POSITIVE_INFINITY]) {
  const bytes = Buffer.from(content);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

export function inputOf(content, sizes?, options = {}) {
  const warnings: string[] = [];
  const input = new Input(cut(content, sizes), { ...options, onWarning: (message) => warnings.push(message) });
  return Object.assign(input, { warnings });
}

/** Copies, since a chunk lasts only until the next. */
export async function chunksOf(stream) {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  return chunks;
}

export const joined = async (stream) => Buffer.concat(await chunksOf(stream));

/** Text that is dense in whatever a cut could break. */
export const trickyText = fc
  .array(
    fc.constantFrom(...'aZe é’茶😀.'.match(/./gu), '\u0301', '\u036f', '\u0370', '\n', '\r', '\r\n', 'the ', 'Wkh'),
    { maxLength: 120, size: 'max' },
  )
  .map((parts) => parts.join(''));
