import { option } from '../../keys/few.js';
import type { KeyOf } from '../../keys/format.js';
import { PRICES } from '../../prices.js';
import { TextBuilder } from '../../text/builder.js';
import { addReversed, reverseCharacters } from '../../text/characters.js';
import type { Layer, Suspicion } from '../definition.js';
import { defineLayer } from '../layer.js';
import { headOf } from './signs.js';
import { isInGroups, lazily } from './spelling.js';

export const reverse: Layer<'reverse'> = defineLayer({
  name: 'reverse',
  title: 'Reversal',
  family: 'code',
  description: 'Writes the text backwards.',
  encode: reverseCharacters,
  tryDecode: reverseCharacters,
  keeps: 'characters',
  isLongShot: true,
});

/**
 * A word of letters has their accents, and the apostrophes between them. Its start and end are looked for apart, since a
 * pattern for all of it would overflow the stack on a word of millions of letters.
 */
const letterEdges = lazily(() => [/\p{L}/gu, /[^\p{L}\p{M}'’]|['’](?!\p{L})/gu]);
const SPACE_EDGES = [/\S/g, /\s/g];
/** No language's words are this long on average. */
const MAX_MEAN_LENGTH = 12;

const fields = {
  moving: option('What moves', { all: 'Every character', letters: 'Only the letters' }),
};

/** Where the next match starts, for a pattern that matches one code point. The text's length if there is none. */
function nextMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  if (!pattern.test(text)) return text.length;
  const end = pattern.lastIndex;
  return end - (pattern.unicode && (text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1);
}

function reverseWords(text: string, { moving }: KeyOf<typeof fields>): string {
  const [opening, closing] = moving === 'letters' ? letterEdges() : SPACE_EDGES;
  const output = new TextBuilder();
  for (let end = 0; end < text.length; ) {
    const start = nextMatch(opening, text, end);
    output.addSlice(text, end, start);
    end = nextMatch(closing, text, start);
    const word = text.slice(start, end);
    addReversed(output, word, 0, word.length);
  }
  return output.finish();
}

function suspectWords(text: string): Suspicion[] {
  const head = headOf(text).trim();
  const words = head.split(/\s+/).length;
  // One word backwards is a plain reversal, and groups backwards are a block transposition.
  if (words < 2 || head.length > MAX_MEAN_LENGTH * words || !/[a-z\u00c0-\u052f]{3}/i.test(head)) return [];
  if (words > 6 && isInGroups(head)) return [];
  // Punctuation that follows its word has stayed in place, and punctuation before a word has moved with it.
  const hasStayed = /[^\s\d.,:;!?][.,:;!?](?:\s|$)/.test(head);
  const hasMoved = /(?:^|\s)[.,:;!?][^\s\d]/.test(head);
  return hasStayed && !hasMoved ? [{ key: 'letters', bits: PRICES.layerVariant }] : [{ bits: 0 }];
}

export const wordreverse: Layer<'wordreverse'> = defineLayer({
  name: 'wordreverse',
  title: 'Reversed words',
  family: 'code',
  description: 'Writes each word backwards, in its place.',
  fields,
  encode: reverseWords,
  tryDecode: reverseWords,
  suspect: suspectWords,
  keeps: 'characters',
  isLongShot: true,
});
