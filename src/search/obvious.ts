// The fast path of `crackEach`: a line of ordinary prose under a shift of A–Z needs trigrams and nothing else.
import { inverse, rotateString } from '../kernel/rotate.js';
import { ownAlphabets } from '../languages/alphabets.js';
import { A_TO_Z } from '../model/letters.js';
import { respace } from '../model/respace.js';
import { JOINED, WORDS } from '../model/style.js';
import { resolveAlphabet } from '../text/alphabet.js';
import type { Settings } from './options.js';
import { SAMPLE_LENGTH } from './sample.js';
import type { CrackResult } from './types.js';

/** Every other shift must fall this far behind, and every other language. */
const SHIFT_LEAD_BITS = 36;
const LANGUAGE_LEAD_BITS = 8;
/** The most that a letter may cost, and what must be saved besides. Random letters cost 5.4 with spaces, 4.7 without. */
const SPACED_BITS = 4.3;
const JOINED_BITS = 4.1;
const SAVED_BITS = 6;
const MIN_LETTERS = 24;

const UNUSUAL = 0;
const LETTER = 1;
const SPACE = 2;
const MARK = 3;
const DIGIT = 4;
const KINDS: Uint8Array = new Uint8Array(0x2030).fill(LETTER, 0xc0, 0x180);
for (const [kind, characters] of [
  [LETTER, A_TO_Z + A_TO_Z.toUpperCase()],
  [SPACE, ' '],
  [MARK, '.,;:!?\'"()-$&/*\t\r‘’“”–—…«»¿¡£'],
  [DIGIT, '0123456789'],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

export type LineResult = CrackResult & { line: number };

/** Returns a function that gives a line's result, or undefined where the whole search is needed. */
export function obviousReader({
  judge,
  hints,
  ciphers,
}: Settings): (text: string, line: number) => LineResult | undefined {
  const [screen, another] = judge.screens.filter(({ languages }) => languages[0].header.symbols.startsWith(A_TO_Z));
  const isHinted = hints.alphabet !== undefined || hints.crib !== undefined || ciphers?.has('caesar') === false;
  if (screen === undefined || another !== undefined || isHinted) return () => undefined;
  const alphabet = resolveAlphabet();
  const offersRot18 = ciphers?.has('rot18') ?? true;
  const counts = new Int32Array(5);

  return (text, line) => {
    if (text.length > SAMPLE_LENGTH) return undefined;
    counts[UNUSUAL] = counts[LETTER] = counts[SPACE] = counts[MARK] = counts[DIGIT] = 0;
    for (let i = 0; i < text.length; i++) counts[KINDS[text.charCodeAt(i)] ?? UNUSUAL]++;
    const letters = counts[LETTER];
    const others = counts[MARK] + counts[DIGIT];
    const style = counts[SPACE] === 0 ? JOINED : WORDS;
    if (counts[UNUSUAL] > 0 || letters < MIN_LETTERS || others > 1 + 2 * counts[SPACE]) return undefined;

    const found = screen.clearShift(text, style, alphabet, SHIFT_LEAD_BITS);
    if (found === undefined || found.lead < LANGUAGE_LEAD_BITS || ownAlphabets(found.language).length > 0)
      return undefined;
    const { shift, language, bits } = found;
    if (bits + SAVED_BITS > letters * (style.isJoined ? JOINED_BITS : SPACED_BITS)) return undefined;
    if (shift === 13 && offersRot18 && counts[DIGIT] > 0) return undefined;

    const result: LineResult = {
      status: 'solved',
      cipher: 'caesar',
      key: shift,
      language: language.code,
      confidence: 1,
      text: rotateString(text, inverse(shift)),
      steps: shift === 0 ? [] : [{ cipher: 'caesar', key: shift }],
      alternatives: [],
      line,
    };
    if (style.isJoined) result.spaced = respace(result.text, language, style);
    return result;
  };
}
