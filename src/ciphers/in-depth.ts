// What the ciphers share whose key starts again with each message. Messages under one such key are "in depth".
import { CodebreakerError } from '../errors.js';
import { option } from '../keys/few.js';
import { type Field, valueIn } from '../keys/field.js';
import { mapLines } from '../text/lines.js';

/** A place in a key whose value is not known. What lies under it decodes to `?`. */
export const UNKNOWN_PLACE: number = -1;

export type Extent = '' | 'whole';

export const EXTENT: Field<Extent> = option('Messages', {
  '': 'Each line is a message',
  whole: 'All lines are one message',
});

export function mapMessages(text: string, extent: Extent, rewrite: (message: string) => string): string {
  return extent === 'whole' ? rewrite(text) : mapLines(text, rewrite);
}

/** A key of any length. What a caller gives of it is its start. */
export function longKeyField(field: Omit<Field<number[]>, 'type'>): Field<number[]> {
  const whole: Field<number[]> = {
    ...field,
    type: 'text',
    lengthOf: ({ length }) => length,
    agrees: (key, given, context) =>
      valueIn(whole, given, context)?.every((value, place) =>
        [UNKNOWN_PLACE, key[place % key.length]].includes(value),
      ) ?? false,
  };
  return whole;
}

export function checkKnown(cipher: string, key: readonly number[]): void {
  if (key.includes(UNKNOWN_PLACE)) throw new CodebreakerError(`${cipher} cannot encode with a ? in its key`);
}

/** The same key, for a text that is one message however many lines it has. */
export const inOneMessage = (key: string): string => `${key},whole`;

/** The same pad, for the bytes of one message that are not written in hex. */
export const onRawBytes = (key: string): string => `${key},raw`;
