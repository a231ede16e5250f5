import type { Alphabet } from '../text/alphabet.js';
import { isMark } from '../text/characters.js';
import { letterOf } from './letters.js';
import { isDigit } from './registers/atoms.js';
import type { Style } from './style.js';

/** In a spelling for the solvers, a value below this is a cipher letter, and this plus s is the fixed symbol s. */
export const FIXED: number = 128;
const SPACE = 253;
const SILENT = 254;
const NOT_YET_SEEN = 255;
const LEET_LETTERS: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

/** Turns text into the symbols of a language. */
export class Speller {
  private readonly values: Uint8Array = new Uint8Array(0x10000).fill(NOT_YET_SEEN);
  private readonly spelt: WeakMap<Alphabet, Uint8Array> = new WeakMap();

  /** `cipherIndexOf` gives a letter's place in the cipher's alphabet, or −1. */
  constructor(
    private readonly symbols: string,
    private readonly cipherIndexOf: (code: number) => number = () => -1,
  ) {}

  /** 0 for whatever is not one of the language's letters. */
  symbolOf(character: string): number {
    const letter = letterOf(character.charCodeAt(0));
    return letter === null ? 0 : this.symbols.indexOf(letter.base) + 1;
  }

  /** Those of an alphabet's letters. */
  symbolsOf(alphabet: Alphabet): Uint8Array {
    const symbols = this.spelt.get(alphabet) ?? Uint8Array.from(alphabet.letters, (letter) => this.symbolOf(letter));
    this.spelt.set(alphabet, symbols);
    return symbols;
  }

  private learn(code: number): number {
    const character = String.fromCharCode(code);
    let value = this.cipherIndexOf(code);
    if (value < 0 && /\s/.test(character)) value = SPACE;
    else if (value < 0) value = isMark(code) ? SILENT : FIXED + this.symbolOf(character);
    this.values[code] = value;
    return value;
  }

  private leetValue(text: string, index: number): number {
    const letter = LEET_LETTERS[text[index]];
    const isInWord = letter !== undefined && (isNearLetter(text, index, -1) || isNearLetter(text, index, 1));
    return FIXED + (isInWord ? this.symbolOf(letter) : 0);
  }

  private write(
    text: string,
    style: Style,
    out: Uint8Array,
    mask: number,
    breaks: boolean,
    origins?: Int32Array,
  ): number {
    const { values } = this;
    const { isLeet, ignoresSpaces } = style;
    const [end, room] = [text.length, out.length];
    let length = 0;
    let previous = FIXED;
    for (let i = 0; i <= end && length < room; i++) {
      const code = i < end ? text.charCodeAt(i) : 0;
      let value = values[code];
      if (value >= FIXED) {
        if (value === NOT_YET_SEEN) value = this.learn(code);
        if (value === SILENT || (value === SPACE && ignoresSpaces)) continue;
        if (value === SPACE) value = FIXED;
        else if (value === FIXED && isLeet && isDigit(code)) value = this.leetValue(text, i);
        if (value === FIXED && (previous === FIXED || !breaks)) continue;
      }
      if (origins !== undefined) origins[length] = i;
      out[length++] = value & mask;
      previous = value;
    }
    return length;
  }

  /** Plain symbols, with a 0 after each run of letters. Returns their number; `origins` gets where each came from. */
  forWords(text: string, style: Style, out: Uint8Array, origins?: Int32Array): number {
    return this.write(text, style, out, FIXED - 1, true, origins);
  }

  /** Cipher letters and fixed symbols, with breaks only where the style's n-gram tables have them. */
  forGrams(text: string, style: Style, out: Uint8Array, origins?: Int32Array): number {
    return this.write(text, style, out, 255, !style.isJoined, origins);
  }
}

/** Whether a letter of A–Z stands on that side, past two digits at most. */
function isNearLetter(text: string, index: number, side: 1 | -1): boolean {
  let at = index + side;
  while (at !== index + 3 * side && isDigit(text.charCodeAt(at))) at += side;
  const code = text.charCodeAt(at) | 32;
  return code >= 97 && code <= 122;
}
