import { option } from '../../keys/few.js';
import { PRICES } from '../../prices.js';
import type { Layer, Suspicion } from '../definition.js';
import { defineLayer } from '../layer.js';
import { asValue, type Value } from '../value.js';
import { escapedBytes, isMostlyEscaped, unescaped } from './escaped.js';

/** Forms write a space as +. Where spaces are written otherwise, a + is itself. */
const hasPlusForSpace = (text: string): boolean => text.includes('+') && !/%20| /.test(text.trim());

/** A byte, or UTF-16 units as JavaScript's `escape` writes those past U+00FF (ECMAScript, annex B). */
const ESCAPE = /%([\da-f]{2})|%ud[89ab][\da-f]{2}%ud[c-f][\da-f]{2}|%u(?!d[89a-f])[\da-f]{4}/gi;

function charactersOf(escapes: string): string {
  return escapes.replace(/%u?([\da-f]+)/gi, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

function read(text: string, keepsPlus: boolean): Value | undefined {
  const spaced = !keepsPlus && hasPlusForSpace(text) ? text.replaceAll('+', ' ') : text;
  const bytes = unescaped(spaced, ESCAPE, ([found, byte]) => (byte ? Number.parseInt(byte, 16) : charactersOf(found)));
  // Beside those units, `escape` writes an accented letter as its one byte of Latin-1, and not as UTF-8.
  const isLatin1 = /%u[\da-f]{4}/i.test(text) && typeof asValue(bytes ?? '') !== 'string';
  return isLatin1 ? spaced.replace(ESCAPE, charactersOf) : bytes;
}

function suspect(text: string): Suspicion[] {
  if (!/%(?:u[\da-f]{2})?[\da-f]{2}/i.test(text) || !isMostlyEscaped(text, /%/g)) return [];
  return hasPlusForSpace(text) ? [{ bits: 0 }, { key: 'plus', bits: PRICES.layerVariant }] : [{ bits: 0 }];
}

export const url: Layer<'url'> = defineLayer({
  name: 'url',
  title: 'URL escapes',
  family: 'bytes',
  description: 'Writes each byte that is unsafe in a web address as % and two hexadecimal digits.',
  holds: 'bytes',
  fields: { form: option('Plus signs', { '': 'A + may be a space', plus: 'A + is itself' }) },
  encode: (bytes, { form }) =>
    escapedBytes(bytes, form ? /[\w.~+-]/ : /[\w.~-]/, (digits) => `%${digits.toUpperCase()}`).join(''),
  tryDecode: (text, { form }) => read(text, form === 'plus'),
  suspect,
});
