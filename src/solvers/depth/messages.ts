// Messages in depth as rows of values, one above the other, so that each column lies under one value of the key.
import { bytesIn, type Notation } from '../../ciphers/bytes/xor-pad.js';
import type { Catalogue } from '../../ciphers/catalogue.js';
import { upTo } from '../../numbers.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { placedLetters } from '../../text/characters.js';

/** How the messages are written: as letters of an alphabet, or as bytes. */
export type Writing = Alphabet | Notation;

export interface Message {
  /** Its place among all messages, from 0. */
  number: number;
  text: string;
  /** Its bytes, or the places of its letters in the alphabet. */
  values: Uint8Array;
  /** 0 where it only repeats a stretch that a message before it has in the same place. That says nothing new of the key. */
  isFresh: Uint8Array;
}

/** So many equal values in a row are no chance. */
const ECHO_LENGTH = 6;

export const isBytes = (writing: Writing): writing is Notation => typeof writing === 'string';

export const cipherFor = (writing: Writing): string => (isBytes(writing) ? 'xorpad' : 'depth');

export const keyFieldFor = (writing: Writing): string => (isBytes(writing) ? 'pad' : 'keyword');

/** The values of a key as it is written, without its options. */
export function keyValuesOf(catalogue: Catalogue, key: string, writing: Writing): number[] {
  const { format } = catalogue.get(cipherFor(writing));
  return format.parse(key, isBytes(writing) ? resolveAlphabet() : writing)[keyFieldFor(writing)] as number[];
}

/** Undefined unless the text is in this writing, or mostly so if that is letters. */
export function valuesOf(text: string, writing: Writing): Uint8Array | undefined {
  if (isBytes(writing)) return bytesIn(text, writing);
  const letters = placedLetters(text, writing).map(({ index }) => index);
  return writing.size > 256 || 2 * letters.length < text.replace(/\s/g, '').length
    ? undefined
    : Uint8Array.from(letters);
}

/** The `count` longest of the texts that are in this writing, in their own order, and up to `columns` of each. */
export function messagesOf(texts: readonly string[], writing: Writing, count: number, columns: number): Message[] {
  const longest = upTo(texts.length)
    .sort((a, b) => texts[b].length - texts[a].length)
    .slice(0, count)
    .sort((a, b) => a - b);
  const messages: Message[] = [];
  for (const number of longest) {
    const values = valuesOf(texts[number], writing)?.subarray(0, columns);
    if (!values?.length) continue;
    const isFresh = new Uint8Array(values.length).fill(1);
    for (const earlier of messages) {
      for (let column = 0, run = 0; column < values.length; column++) {
        run = values[column] === earlier.values[column] ? run + 1 : 0;
        if (run >= ECHO_LENGTH) isFresh.fill(0, column + 1 - ECHO_LENGTH, column + 1);
      }
    }
    messages.push({ number, text: texts[number], values, isFresh });
  }
  return messages;
}

export function longestOf(messages: readonly Message[]): number {
  return Math.max(0, ...messages.map(({ values }) => values.length));
}

/** The length of each line but the last, if they are those of one text that was wrapped. */
export function wrapWidthOf(messages: readonly Message[]): number | undefined {
  const width = longestOf(messages);
  return messages.slice(0, -1).every(({ values }) => values.length === width) ? width : undefined;
}
