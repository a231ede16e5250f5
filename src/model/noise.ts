// "None of these": the cheapest account of a value that uses no language. It stands for every cipher that we lack, so it
// learns the text's own symbols and format as it goes, and a reading cannot beat it merely by being compact.
import { FORMAT_BITS, NEW_ASCII_BITS, NEW_GAP_BITS, NEW_UNICODE_BITS, NOISE_LENGTH_BITS, RIVALS } from '../prices.js';
import { evenBits, takeOutCodes } from './codes.js';
import { takeOutFlags } from './flags.js';
import { profileOf, type ScriptProfile, uniformBits } from './profile.js';
import { type Style, stylesOf } from './style.js';

/** A text with more distinct characters than this is not written in tokens of a fixed width. */
const MAX_LABELS = 18;
const WIDTHS = [2, 3, 5, 8];
const SAMPLED_BYTES = 1536;

/** Random letters, in the layout of prose, in the cheapest of the styles. */
export function randomLettersBits(script: ScriptProfile, styles: readonly Style[]): number {
  return Math.min(
    ...styles.map((style) => style.bits + uniformBits(script) + (style.isJoined ? 0 : script.lengthBits)),
  );
}

/** Symbols of uneven frequency, learnt as they come (PPM's method C at order 0). `newBits` spells one that is new. */
class Adaptive<Item> {
  private readonly counts: Map<Item, number> = new Map();
  private seen = 0;

  constructor(private readonly newBits: (item: Item) => number) {}

  bitsOf(items: ArrayLike<Item>): number {
    const { counts } = this;
    let bits = 0;
    for (let i = 0; i < items.length; i++, this.seen++) {
      const count = counts.get(items[i]) ?? 0;
      if (this.seen > 0) bits -= Math.log2((count || counts.size) / (this.seen + counts.size));
      if (count === 0) bits += this.newBits(items[i]);
      counts.set(items[i], count + 1);
    }
    return bits;
  }
}

function characters(): Adaptive<string> {
  return new Adaptive((character) => (character < '\x80' ? NEW_ASCII_BITS : NEW_UNICODE_BITS));
}

function tokensBits(tokens: string[]): number {
  const spelling = characters();
  return NOISE_LENGTH_BITS + FORMAT_BITS + new Adaptive<string>((token) => spelling.bitsOf(token)).bitsOf(tokens);
}

/** Numbers drawn evenly from their range, with what stands between them learnt as it comes. */
function numbersBits(text: string): number {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const gaps = text.split(/\d+/).slice(1, -1);
  const gapsBits = new Adaptive<string>((gap) => NEW_GAP_BITS * gap.length).bitsOf(gaps);
  return FORMAT_BITS + gapsBits + 1.5 * Math.log2(most + 2) + numbers.length * Math.log2(most - least + 1);
}

/** The accounts of a text that is not written in words. */
function formatsBits(text: string): number[] {
  const accounts = [tokensBits(text.match(/[^\s,]+[\s,]{0,3}|[\s,]/g) ?? [])];
  if (/^[[({\s]{0,3}\d{1,9}(?:[\s,;:./|-]{1,4}\d{1,9}){2,}[\])}.\s]{0,3}$/.test(text)) accounts.push(numbersBits(text));
  const joined = text.replace(/\s+/g, '');
  if (2 * joined.length < text.length || !hasFewCharacters(joined, MAX_LABELS)) return accounts;
  const lengths = (text.match(/\S+/g) ?? []).slice(0, -1).map(({ length }) => length);
  const groupsBits = new Adaptive<number>(() => 4).bitsOf(lengths);
  for (const width of WIDTHS)
    accounts.push(groupsBits + tokensBits(joined.match(new RegExp(`.{1,${width}}`, 'g')) ?? []));
  return accounts;
}

export function hasFewCharacters(text: string, most: number): boolean {
  const seen = new Set<string>();
  for (const character of text) if (seen.add(character).size > most) return false;
  return true;
}

export function noiseBits(text: string): number {
  const { layoutBits, scripts } = profileOf(text);
  const styles = stylesOf(text);
  let asLetters = layoutBits;
  let letters = 0;
  for (const script of scripts) {
    asLetters += randomLettersBits(script, styles);
    letters += script.letters;
  }
  const codes = takeOutCodes(text);
  const flags = takeOutFlags(text);
  // Words that come again and again are not the tokens of a code.
  const mostLabels = styles[0].isJoined ? MAX_LABELS : MAX_LABELS / 2;
  const mayBeTokens =
    text.length > 12 && (2 * letters < text.length || hasFewCharacters(text, Math.min(mostLabels, text.length / 3)));
  return Math.min(
    asLetters,
    NOISE_LENGTH_BITS + characters().bitsOf(text),
    evenBits(text),
    codes ? codes.bits + noiseBits(codes.rest) : asLetters,
    flags ? flags.bits + noiseBits(flags.rest) : asLetters,
    ...(mayBeTokens ? formatsBits(text) : []),
  );
}

/** Of bytes that are not text. A long run costs what its start does, in proportion. */
export function bytesNoiseBits(bytes: Uint8Array): number {
  const start = bytes.subarray(0, SAMPLED_BYTES);
  const perByte = Math.min(8, new Adaptive<number>(() => 8).bitsOf(start) / (start.length || 1));
  return NOISE_LENGTH_BITS + perByte * bytes.length;
}

/** In how many blocks of Unicode a text has characters that are not printable ASCII. Bytes read by chance have many. */
export function strayBlocksIn(text: string): number {
  return new Set(Array.from(text.trimEnd().match(/[^ -~\r\n\t]/g) ?? [], (unit) => unit.charCodeAt(0) >> 7)).size;
}

/** What a decoding that is in no language of ours pays for those blocks. */
export function strayBitsOf(text: string): number {
  return RIVALS.strayBlockBits * Math.min(4, strayBlocksIn(text));
}
