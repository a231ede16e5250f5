// The enciphered texts that the layouts set out.

import { ciphers, decode, encode, type Step } from 'codebreaker';
import { builtIn } from '../../src/ciphers/built-in.js';
import { resolveAlphabet } from '../../src/text/alphabet.js';
import { type Dice, lettersOf } from '../texts.js';

/** These need their name, several messages or a cipher beside them, and have rows in `npm run eval`. */
const APART = ['enigma', 'depth', 'xorpad', 'mend'];

export interface Puzzle {
  /** Its steps, by name. */
  name: string;
  coded: string;
  plain: string;
  /** `words` keeps the spaces of prose, `run` is one unbroken run that may be cut into groups, and `code` is all else. */
  form: 'words' | 'run' | 'code';
}

/** Whole sentences, with at least so many letters. */
export type Sentences = (dice: Dice, letters: number) => string;

interface Kind {
  names: Step['cipher'][];
  /** How often it is drawn. The ciphers that people meet most are also the quickest to read. */
  weight: number;
  letters: [least: number, most: number];
  forms: Puzzle['form'][];
}

const BOTH: Kind['forms'] = ['words', 'words', 'run'];
const KINDS: Kind[] = [
  { names: ['caesar'], weight: 16, letters: [25, 200], forms: BOTH },
  { names: ['atbash'], weight: 4, letters: [25, 150], forms: BOTH },
  { names: ['affine'], weight: 4, letters: [40, 150], forms: BOTH },
  { names: ['rot47'], weight: 3, letters: [30, 120], forms: ['code'] },
  { names: ['vigenere'], weight: 12, letters: [90, 260], forms: BOTH },
  { names: ['beaufort'], weight: 2, letters: [120, 260], forms: BOTH },
  { names: ['autokey'], weight: 2, letters: [120, 260], forms: BOTH },
  { names: ['porta'], weight: 1, letters: [120, 260], forms: BOTH },
  { names: ['progressive'], weight: 1, letters: [60, 200], forms: BOTH },
  { names: ['substitution'], weight: 7, letters: [110, 300], forms: ['words', 'words', 'words', 'run'] },
  { names: ['railfence'], weight: 3, letters: [60, 200], forms: ['run'] },
  { names: ['columnar'], weight: 3, letters: [80, 240], forms: ['run'] },
  { names: ['polybius'], weight: 2, letters: [150, 260], forms: ['run'] },
  { names: ['playfair'], weight: 1, letters: [320, 420], forms: ['run'] },
  { names: ['hill'], weight: 1, letters: [120, 240], forms: ['run'] },
  { names: ['hex', 'xor'], weight: 2, letters: [30, 100], forms: ['code'] },
  { names: ['base64', 'caesar'], weight: 2, letters: [30, 100], forms: ['code'] },
  { names: ['base64'], weight: 5, letters: [20, 120], forms: ['code'] },
  ...(['base32', 'hex', 'binary', 'decimal', 'morse', 'a1z26', 'bacon', 'nato', 'braille', 'multitap'] as const).map(
    (name): Kind => ({
      names: [name],
      weight: name === 'morse' || name === 'hex' ? 3 : 1,
      letters: [20, 60],
      forms: ['code'],
    }),
  ),
];

/** These write letters and no punctuation. */
const BARE = ['morse', 'a1z26', 'bacon', 'nato', 'multitap'];

export const KEYED: Step['cipher'][] = ciphers
  .filter(({ kind }) => kind === 'cipher')
  .map(({ name }) => name)
  .filter((name) => !APART.includes(name));

export function stepOf(dice: Dice, cipher: Step['cipher']): Step {
  const key = builtIn.get(cipher).randomKey?.((bound) => dice.between(0, bound - 1), resolveAlphabet());
  return { cipher, key: cipher === 'caesar' && dice.between(0, 2) === 0 ? 13 : key };
}

export function puzzleOf(text: string, steps: Step[], form: Puzzle['form']): Puzzle {
  const bare = text
    .replace(/[^\p{L} ]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
  const source = form === 'run' ? lettersOf(text).join('').toUpperCase() : BARE.includes(steps[0].cipher) ? bare : text;
  const coded = encode(source, steps);
  return {
    name: steps.map(({ cipher }) => cipher).join(', '),
    coded: form === 'run' ? coded.replace(/\s/g, '') : coded,
    // A key phrase gives several letters one code, and only the language tells them apart.
    plain: steps[0].cipher === 'keyphrase' ? source : decode(coded, steps),
    form,
  };
}

/** `isQuick` keeps to those that are read without a search for a long key. */
export function drawPuzzle(dice: Dice, sentences: Sentences, isQuick: boolean = false): Puzzle {
  const kinds = KINDS.filter(({ letters }) => !isQuick || letters[0] <= 40);
  const { names, letters, forms } = dice.pick(kinds.flatMap((kind) => Array<Kind>(kind.weight).fill(kind)));
  const steps = names.map((name) => stepOf(dice, name));
  return puzzleOf(sentences(dice, isQuick ? 25 : dice.between(...letters)), steps, dice.pick(forms));
}

/** Bytes, and layers that lose or hide too much to be set out like any other, have rows in `npm run eval`. */
const UNSUITED = [
  'gzip',
  'zlib',
  'utf16',
  'latin1',
  'baconcase',
  't9',
  'url',
  'quotedprintable',
  'html',
  'uuencode',
  'leet',
  'shiftkey',
  ...APART,
];

/** All that `drawPuzzle` does not draw. */
export const RARE: Step['cipher'][] = ciphers
  .map(({ name }) => name)
  .filter((name) => !UNSUITED.includes(name) && !KINDS.some(({ names }) => names.includes(name)));

/** It is long enough for any key. */
export function drawRarePuzzle(dice: Dice, sentences: Sentences, cipher: Step['cipher']): Puzzle {
  const { kind, family, keeps } = builtIn.get(cipher);
  const isRun = kind === 'cipher' && ['transposition', 'square', 'matrix'].includes(family) && cipher !== 'nihilist';
  const text = sentences(dice, kind === 'layer' || family === 'shift' ? 40 : 320);
  const form = isRun ? 'run' : keeps === 'layout' ? 'words' : 'code';
  return puzzleOf(form === 'code' ? text.replace(/[^a-z ]/gi, '') : text, [stepOf(dice, cipher)], form);
}
