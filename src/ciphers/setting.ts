// For those who set puzzles.

import { checkString, wrongArgument } from '../errors.js';
import { resolveAlphabet } from '../text/alphabet.js';
import type { Definition } from './definition.js';
import { catalogueFor } from './plugins/index.js';
import type { PluginOptions } from './plugins/types.js';
import type { Key } from './types.js';

export function drawKey(definition: Definition, alphabet: string | undefined): Key {
  return definition.randomKey((bound) => Math.floor(Math.random() * bound), resolveAlphabet(alphabet));
}

/** A key such as a setter would choose, or null for a cipher that needs none. It is for puzzles, not for secrets. */
export function randomKey(cipher: string, options: PluginOptions & { alphabet?: string } = {}): Key {
  return drawKey(catalogueFor(options).get(cipher), options.alphabet);
}

/** The text without its punctuation. Letters, digits, spaces and line breaks stay. */
export function stripPunctuation(text: string): string {
  checkString('text', text);
  // Spaces go one at a time, since a pattern may keep a place on the stack for each repeat.
  return text
    .replace(/(?<=[\p{L}\p{N}])[-–—/]+(?=[\p{L}\p{N}])/gu, ' ')
    .replace(/[\p{P}\p{S}]/gu, '')
    .replace(/(?<= ) /g, '');
}

/** The text in groups of `size` characters, with no other spaces or line breaks. */
export function inGroups(text: string, size: number = 5): string {
  checkString('text', text);
  if (!Number.isInteger(size) || size < 1 || size > 1000) throw wrongArgument('size', 'a number from 1 to 1000', size);
  return (text.replace(/\s+/g, '').match(new RegExp(`(?:\\P{M}\\p{M}*){1,${size}}`, 'gu')) ?? []).join(' ');
}
