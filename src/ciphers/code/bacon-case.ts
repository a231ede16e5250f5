// Bacon's cipher as he meant it: hidden in two kinds of letter in an innocent text. Here they are small and capital.

import { invalidInput } from '../../errors.js';
import { optionalText } from '../../keys/field.js';
import type { KeyOf, Texts } from '../../keys/format.js';
import { TextBuilder } from '../../text/builder.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { BACON_SIZE, baconCodeOf, baconLetters, readBaconCodes } from './bacon.js';
import { setting, splitSettings, withCommas } from './signs.js';

/** It is repeated as often as a message needs. */
const DEFAULT_COVER = `we had a lovely week by the sea and will be home on monday. the weather was kind to us, and the
children were in the water every day. on the last evening we walked along the cliffs to the next village, where we had
supper at the old inn and watched the boats come in. please give our love to your mother, and tell her that we will call
as soon as we can.`;

const [ZERO, ONE] = [0x30, 0x31];

const fields = {
  size: BACON_SIZE,
  kinds: setting('Capitals', '"swapped" if capitals are A', ['', 'They are B'], ['swapped', 'They are A']),
  length: optionalText(
    { label: 'Letters to read', description: 'how much to read (12 letters)', example: '', parse: Number },
    undefined,
  ),
  cover: optionalText(
    { label: 'Cover text', description: 'the text to hide the message in', example: '', parse: (text) => text.trim() },
    '',
  ),
};

function split(text: string): Texts {
  const [settings, cover] = splitSettings(text, (word) => /^(?:2[46]|swapped|\d+ letters?)$/.test(word));
  return {
    size: ['24', '26'].find((size) => settings.includes(size)),
    kinds: settings.find((word) => word === 'swapped'),
    length: settings.find((word) => word.includes('letter'))?.split(' ')[0],
    cover,
  };
}

function hasCase(character: string): boolean {
  return character.toLowerCase() !== character.toUpperCase() && character !== 'ß';
}

/** One bit for each letter that has a case: 1 for a capital, or the reverse if `isSwapped`. */
export function caseBitsOf(text: string, isSwapped: boolean): string {
  const bits = new TextBuilder();
  const [ofSmall, ofCapital] = isSwapped ? [ONE, ZERO] : [ZERO, ONE];
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code >= 0x61 && code <= 0x7a) bits.add(ofSmall);
    else if (code >= 0x41 && code <= 0x5a) bits.add(ofCapital);
    else if (code >= 0x80) {
      const character = String.fromCodePoint(code);
      if (hasCase(character)) bits.add(character === character.toLowerCase() ? ofSmall : ofCapital);
    }
  }
  return bits.finish();
}

/** The default cover to the end of a word, with room for so many bits and not for another code, which would be an A. */
function defaultCover(bits: number): string {
  const source = `${DEFAULT_COVER.replaceAll('\n', ' ')} `;
  let cover = '';
  for (let room = 0; room < bits + 4; ) {
    const character = source[cover.length % source.length];
    if (hasCase(character)) room++;
    else if (room >= bits) break;
    cover += character;
  }
  return bits > 0 ? cover : '';
}

function hide(text: string, { size, kinds, cover }: KeyOf<typeof fields>): string {
  const [letters, isSwapped] = [baconLetters(size), kinds === 'swapped'];
  const message = text.replace(/[\s.,:;!?'’‘"“”(){}-]/g, '');
  const bits = Array.from(message, (letter) => baconCodeOf(letter, letters, 'baconcase')).join('');
  let at = 0;
  const inCase = (letter: string): string =>
    (bits[at++] === '1') === isSwapped ? letter.toLowerCase() : letter.toUpperCase();
  const hidden = Array.from(cover || defaultCover(bits.length), (each) => (hasCase(each) ? inCase(each) : each));
  if (at < bits.length) throw invalidInput(`the cover has ${at} letters, and this message needs ${bits.length}`);
  return hidden.join('');
}

function reveal(text: string, { size, kinds, length }: KeyOf<typeof fields>): string | undefined {
  const bits = caseBitsOf(text, kinds === 'swapped');
  const count = Math.min(length ?? bits.length, Math.floor(bits.length / 5));
  const message = readBaconCodes(bits.slice(0, 5 * count), baconLetters(size));
  if (message === undefined || length !== undefined) return message || undefined;
  // What is left of the cover reads as a row of As.
  let end = message.length;
  while (message[end - 1] === 'A') end--;
  return (end < message.length - 1 ? message.slice(0, end) : message) || undefined;
}

export const baconcase: Layer<'baconcase'> = defineLayer({
  name: 'baconcase',
  title: 'Bacon in a cover text',
  family: 'code',
  description: 'Hides each letter in the case of five letters of another text.',
  fields,
  split,
  join: ({ size, kinds, length, cover }) => withCommas(size, kinds, length && `${length} letters`, cover),
  encode: hide,
  tryDecode: reveal,
  // Any text has a case, so a solver decides, and pays for the cover.
  suspect: () => [],
});
