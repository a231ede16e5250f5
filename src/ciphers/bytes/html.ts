import { entities } from '#libraries';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { countOf } from './escaped.js';

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

/** Prose about HTML names an entity with spaces round it. In use, one touches a word, or they are many. */
function hasEntities(text: string): boolean {
  if (!text.includes('&')) return false;
  const count = countOf(text, ENTITY);
  return count > 0 && (/\w&#?\w+;|&#?\w+;\w/.test(text) || 8 * count > countOf(text, / /g));
}

/** HTML reads the numbers from 128 to 159 as other characters, so those stay as they are. */
function write(text: string): string {
  return text.replace(/[^a-zA-Z\d\x80-\x9f]+/g, (run) => entities().encodeHTML(run).replaceAll(' ', '&#32;'));
}

export const html: Layer<'html'> = defineLayer({
  name: 'html',
  title: 'HTML entities',
  family: 'bytes',
  description: 'Writes spaces, signs and accented letters by name or number, between & and ;.',
  encode: write,
  tryDecode: (text) => entities().decodeHTMLStrict(text),
  suspect: (text) => (hasEntities(text) ? [{ bits: 0 }] : []),
});
