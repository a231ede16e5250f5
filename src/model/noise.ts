// "None of these": the cheapest account of a text that uses no language.
import { evenBits, takeOutCodes } from './codes.js';
import { profileOf, type ScriptProfile, uniformBits } from './profile.js';
import { type Style, stylesOf } from './style.js';

/** What it takes to say where a text ends, which prose pays for in its word breaks and capitals. */
const LENGTH_BITS = 7;

/** Random letters, in the layout of prose, in the cheapest of the styles. */
export function randomLettersBits(script: ScriptProfile, styles: readonly Style[]): number {
  return Math.min(
    ...styles.map((style) => style.bits + uniformBits(script) + (style.isJoined ? 0 : script.lengthBits)),
  );
}

/** Characters of uneven frequency, learnt as they come (PPM's method C at order 0). It explains repeats and codes. */
function adaptiveBits(text: string): number {
  const counts = new Map<number, number>();
  let bits = LENGTH_BITS;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const count = counts.get(code) ?? 0;
    if (i > 0) bits -= Math.log2((count || counts.size) / (i + counts.size));
    if (count === 0) bits += code < 128 ? 6.6 : 10;
    counts.set(code, count + 1);
  }
  return bits;
}

export function noiseBits(text: string): number {
  const { layoutBits, scripts } = profileOf(text);
  const styles = stylesOf(text);
  let asLetters = layoutBits;
  for (const script of scripts) asLetters += randomLettersBits(script, styles);
  const codes = takeOutCodes(text);
  return Math.min(
    asLetters,
    adaptiveBits(text),
    evenBits(text),
    codes ? codes.bits + noiseBits(codes.rest) : asLetters,
  );
}

/** In how many blocks of Unicode a text has characters that are not printable ASCII. Bytes read by chance have many. */
export function strayBlocksIn(text: string): number {
  return new Set(Array.from(text.trimEnd().match(/[^ -~]/g) ?? [], (unit) => unit.charCodeAt(0) >> 7)).size;
}
