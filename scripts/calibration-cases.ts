// Ciphertexts with known answers, for every family, mostly at lengths where the answer is in doubt. The fit, its test and
// the evaluation draw the same kinds of case, each from text of its own.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Dice, lettersOf, readCorpus, withoutAccents } from '../eval/texts.js';
import { builtIn } from '../src/ciphers/built-in.js';
import { decode, encode } from '../src/ciphers/codec.js';
import type { Step } from '../src/ciphers/types.js';
import type { CrackOptions } from '../src/search/types.js';

export interface Case {
  ciphertext: string;
  /** Undefined for noise. */
  plaintext?: string;
  options: CrackOptions;
}

/** Sentences, one a line, by their source. */
export interface Texts {
  english: readonly string[];
  foreign: readonly string[];
}

const SOURCE_LENGTH = 500_000;

/** The packs are trained on the files that are named by a language alone. Statutes are like nobody's messages. */
export function textsIn(corpora: string, half: 'dev' | 'train'): Texts {
  const names = readdirSync(join(corpora, half))
    .sort()
    .flatMap((file) => /^(\w+-(?!law)\w+)\.txt\.gz$/.exec(file)?.[1] ?? []);
  const read = (name: string): string => readCorpus(corpora, name, half).slice(0, SOURCE_LENGTH);
  const isEnglish = (name: string): boolean => name.startsWith('en-');
  return { english: names.filter(isEnglish).map(read), foreign: names.filter((name) => !isEnglish(name)).map(read) };
}

type Range = readonly [least: number, most: number];
/** `written` has its capitals and punctuation, `words` only its spaces, and `joined` not even those. */
type Form = 'written' | 'words' | 'joined';

/** What one case is drawn from. */
class Draw {
  readonly isEnglish: boolean;
  private readonly source: string;

  constructor(
    readonly dice: Dice,
    private readonly texts: Texts,
  ) {
    this.isEnglish = dice.between(1, 8) > 1;
    this.source = dice.pick(this.isEnglish ? texts.english : texts.foreign);
  }

  /** The words from the start of some sentence. */
  private wordsIn(source: string, length: number): string[] {
    const start = source.lastIndexOf('\n', this.dice.between(0, Math.max(0, source.length - length))) + 1;
    const bare = withoutAccents(source.slice(start, start + length)).replace(/[‘’]/g, "'");
    return bare.replace(/[^ -~]/g, ' ').match(/\S+/g) ?? [];
  }

  /** Whole words, with at least as many letters as are drawn from the range. */
  text([least, most]: Range, forms: readonly Form[] = ['written', 'words', 'joined']): string {
    const letters = this.dice.between(least, most);
    const words: string[] = [];
    for (let count = 0; count < letters; ) {
      for (const word of this.wordsIn(this.source, 2 * letters + 200).slice(0, -1)) {
        // Digits give no evidence of a key, so no confidence could be right about them.
        if (count >= letters || /\d/.test(word)) continue;
        words.push(word);
        count += lettersOf(word).length;
      }
    }
    const [form, written] = [this.dice.pick(forms), words.join(' ')];
    if (form === 'written') return written;
    if (form === 'joined') return lettersOf(written).join('');
    return (written.toLowerCase().match(/[a-z]+(?:'[a-z]+)*/g) ?? []).join(' ');
  }

  word(): string {
    for (;;) {
      const word = this.dice.pick(this.wordsIn(this.dice.pick(this.texts.english), 200).slice(0, -1));
      if (/^[a-z]{5,10}$/.test(word)) return word;
    }
  }

  /** A word or random letters. */
  keyword(): string {
    return this.dice.between(0, 1) === 0 ? this.word() : this.dice.letters(this.dice.between(3, 10));
  }

  shuffled(letters: string): string {
    return this.dice.shuffled(letters).join('');
  }

  order([least, most]: Range): string {
    return this.dice.shuffled(Array.from({ length: this.dice.between(least, most) }, (_, i) => i + 1)).join();
  }

  /** An invertible matrix for Hill's cipher. */
  matrix(side: number): string {
    for (;;) {
      const key = this.dice.letters(side * side);
      try {
        decode('', { cipher: 'hill', key });
        return key;
      } catch {
        // Its determinant shares a factor with 26.
      }
    }
  }

  /** One user in four names the cipher, and then the language too. */
  enciphered(text: string, ...steps: Step[]): Case {
    const ciphertext = encode(text, steps);
    const named = { cipher: steps.map(({ cipher }) => cipher), ...(this.isEnglish && { language: 'en' }) };
    // What the key gives back has the cipher's fillers, and I for J.
    return { ciphertext, plaintext: decode(ciphertext, steps), options: this.dice.between(1, 4) === 1 ? named : {} };
  }
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SQUARE = ALPHABET.replace('J', '');
const SPACED: readonly Form[] = ['written', 'words'];
const JOINED: readonly Form[] = ['joined'];

type Setter = (draw: Draw) => Case;

const under =
  (cipher: Step['cipher'], keyOf: (draw: Draw) => Step['key'], letters: Range, forms?: readonly Form[]): Setter =>
  (draw) =>
    draw.enciphered(draw.text(letters, forms), { cipher, key: keyOf(draw) });

/** `depth` is the number of letters of text for each letter of the key. */
const periodic =
  (cipher: Step['cipher'], [least, most]: Range): Setter =>
  (draw) => {
    const key = draw.keyword();
    return draw.enciphered(draw.text([Math.ceil(least * key.length), Math.ceil(most * key.length)]), { cipher, key });
  };

function xorSteps(dice: Dice, bytes: number): Step[] {
  const key = Array.from({ length: bytes }, () => dice.between(1, 255).toString(16).padStart(2, '0'));
  return [{ cipher: dice.pick(['hex', 'base64']) }, { cipher: 'xor', key: `0x${key.join('')}` }];
}

const xor =
  (bytes: Range, [least, most]: Range): Setter =>
  (draw) => {
    const length = draw.dice.between(...bytes);
    return draw.enciphered(draw.text([least * length, most * length], SPACED), ...xorSteps(draw.dice, length));
  };

const anyOf =
  (...setters: Setter[]): Setter =>
  (draw) =>
    draw.dice.pick(setters)(draw);

const shift = ({ dice }: Draw): number => dice.between(0, 25);
const mixedAlphabet = (draw: Draw): string => draw.shuffled(ALPHABET);
const mixedSquare = (draw: Draw): string => draw.shuffled(SQUARE);
const word = (draw: Draw): string => draw.word();
const none = (): undefined => undefined;

function affineKey({ dice }: Draw): string {
  return `${dice.pick([3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25])},${dice.between(0, 25)}`;
}

/** One fence in three has an offset. */
function fence({ dice }: Draw): string {
  const rails = dice.between(2, 7);
  return dice.between(1, 3) === 1 ? `${rails},${dice.between(1, 2 * rails - 3)}` : `${rails}`;
}

/** Many texts have the same code, so decoding does not give the plaintext back. */
function t9(draw: Draw): Case {
  const plaintext = draw.text([6, 40], ['words']);
  return { ...draw.enciphered(plaintext, { cipher: 't9' }), plaintext };
}

/** Random letters, or the letters of prose in any order, in the layout of prose. */
function noise(letters: Range): Setter {
  return (draw) => {
    const { dice } = draw;
    const text = draw.text(letters, ['words', 'joined']);
    const pool = dice.between(1, 3) === 1 ? dice.shuffled(lettersOf(text)) : [...dice.letters(text.length)];
    return { ciphertext: text.replace(/[a-z]/g, () => pool.pop() as string), options: {} };
  };
}

function randomBytes({ dice }: Draw): Case {
  const bytes = Uint8Array.from({ length: dice.between(4, 30) }, () => dice.between(0, 255));
  return { ciphertext: new TextDecoder().decode(encode(bytes, { cipher: dice.pick(['hex', 'base64']) })), options: {} };
}

/** What XOR hides is often a token or a further cipher, which another key may turn into something like words. */
function noiseUnderXor(draw: Draw): Case {
  const { dice } = draw;
  const letters = dice.letters(dice.between(5, 30));
  const junk = dice.pick([letters, letters.toUpperCase(), btoa(letters)]);
  return { ...draw.enciphered(junk, ...xorSteps(dice, dice.pick([1, dice.between(2, 8)]))), plaintext: undefined };
}

/** Such as marks, or a draw of the lottery. */
function randomNumbers({ dice }: Draw): Case {
  const most = dice.pick([26, 49, 99, 255, 999]);
  const numbers = Array.from({ length: dice.between(3, 16) }, () => dice.between(1, most));
  return { ciphertext: numbers.join(dice.pick([' ', ', '])), options: {} };
}

function randomCells({ dice }: Draw): Case {
  return { ciphertext: encode(dice.letters(dice.between(6, 30)), { cipher: 'polybius' }), options: {} };
}

/** A cipher that we lack, as the search sees it: only its kin are tried, and they may read it in part. */
const leftOut =
  (set: Setter, kin: Step['cipher'][]): Setter =>
  (draw) => ({ ...set(draw), options: { cipher: ['caesar', ...kin] } });

export interface Kind {
  name: string;
  /** How many cases the fit takes: more where they are quick to search, or often in doubt. */
  count: number;
  /** How many texts each case stands for, if not one. These are assumptions: most short texts are Caesars, and some 2% are noise. */
  weight?: number;
  set: Setter;
}

export const KINDS: readonly Kind[] = [
  {
    name: 'caesar, named',
    count: 21500,
    set: (draw) => ({ ...under('caesar', shift, [2, 6])(draw), options: { cipher: 'caesar' } }),
  },
  { name: 'caesar', count: 9500, weight: 2, set: under('caesar', shift, [2, 9]) },
  { name: 'affine', count: 850, set: anyOf(under('affine', affineKey, [4, 11]), under('atbash', none, [2, 8])) },
  { name: 'cryptogram with spaces', count: 2700, set: under('substitution', mixedAlphabet, [16, 60], SPACED) },
  { name: 'cryptogram without spaces', count: 1400, set: under('substitution', mixedAlphabet, [32, 85], JOINED) },
  { name: 'cryptogram with a keyword', count: 300, set: under('substitution', word, [12, 28]) },
  { name: 'vigenere', count: 600, set: periodic('vigenere', [1.5, 4.5]) },
  {
    name: 'beaufort and autokey',
    count: 220,
    set: anyOf(periodic('beaufort', [2, 4.5]), periodic('autokey', [2, 4.5])),
  },
  {
    name: 'progressive',
    count: 450,
    set: under('progressive', ({ dice }) => `${dice.between(0, 25)},${dice.between(1, 25)}`, [6, 18]),
  },
  { name: 'rail fence', count: 950, set: under('railfence', fence, [5, 24]) },
  {
    name: 'columnar and block',
    count: 240,
    set: anyOf(
      under('columnar', (draw) => draw.order([4, 9]), [10, 45]),
      under('block', (draw) => draw.order([3, 8]), [10, 45]),
    ),
  },
  { name: 'playfair with a keyword', count: 230, set: under('playfair', word, [10, 30], JOINED) },
  {
    name: 'playfair and bifid',
    count: 190,
    set: anyOf(
      under('playfair', mixedSquare, [130, 260], JOINED),
      under('bifid', (draw) => `${mixedSquare(draw)},${draw.dice.between(3, 9)}`, [220, 340], JOINED),
    ),
  },
  {
    name: 'polybius',
    count: 90,
    set: anyOf(under('polybius', mixedSquare, [40, 120], JOINED), under('polybius', word, [10, 30], JOINED)),
  },
  {
    name: 'hill',
    count: 190,
    set: anyOf(
      under('hill', (draw) => draw.matrix(2), [10, 28], JOINED),
      under('hill', (draw) => draw.matrix(3), [50, 100], JOINED),
    ),
  },
  { name: 'xor', count: 800, set: anyOf(xor([1, 1], [3, 10]), xor([2, 8], [2, 7])) },
  {
    name: 'codes',
    count: 1700,
    set: anyOf(
      t9,
      under('reverse', none, [3, 14]),
      under('wordreverse', none, [6, 24], SPACED),
      under('morse', none, [3, 12], ['words']),
      under('base64', none, [3, 12]),
    ),
  },
  {
    name: 'longer texts',
    count: 450,
    weight: 3,
    set: anyOf(
      under('caesar', shift, [60, 200]),
      under('substitution', mixedAlphabet, [100, 250]),
      under('vigenere', (draw) => draw.keyword(), [60, 250]),
      under('railfence', fence, [60, 250]),
      under('columnar', (draw) => draw.order([4, 9]), [60, 250]),
      under('hill', (draw) => draw.matrix(2), [60, 200], JOINED),
      xor([4, 8], [15, 30]),
    ),
  },
  {
    name: 'noise, as a caesar',
    count: 480,
    set: (draw) => ({ ...noise([2, 10])(draw), options: { cipher: 'caesar' } }),
  },
  { name: 'short noise', count: 380, set: noise([2, 9]) },
  { name: 'noise', count: 200, weight: 2, set: noise([5, 40]) },
  { name: 'noise in bytes or digits', count: 150, weight: 2, set: anyOf(randomBytes, randomCells) },
  { name: 'noise under xor', count: 60, set: noiseUnderXor },
  { name: 'numbers', count: 150, set: randomNumbers },
  {
    name: 'cipher left out',
    count: 300,
    set: anyOf(
      leftOut(under('substitution', word, [15, 120]), ['affine', 'atbash', 'vigenere']),
      leftOut(under('vigenere', word, [10, 120]), ['affine', 'progressive', 'substitution']),
      leftOut(
        under('quagmire3', (draw) => `${draw.word()},${draw.word()}`, [20, 120]),
        ['vigenere', 'beaufort'],
      ),
      leftOut(
        under('block', (draw) => draw.order([3, 8]), [10, 120]),
        ['railfence', 'reverse', 'wordreverse'],
      ),
      leftOut(
        under('columnar', (draw) => draw.order([2, 6]), [10, 120]),
        ['railfence', 'route', 'reverse'],
      ),
    ),
  },
];

/** Each case has a seed of its own, so more can be drawn without changing the first. */
export function caseOf({ name, set }: Kind, seed: string, texts: Texts): Case {
  return set(new Draw(new Dice(`${seed} ${name}`), texts));
}

/** Keys of a substitution that differ in no more of the text's letters give one reading. */
const SAME_READING = 0.03;

/** Whether a reading is right, as docs/crack.md has it. A plaintext that is all in one case may come out in the other. */
export function isRight({ plaintext }: Case, text: string, steps: readonly Step[]): boolean {
  if (plaintext === undefined) return false;
  const hasBothCases = /[a-z]/.test(plaintext) && /[A-Z]/.test(plaintext);
  const [wanted, found] = [plaintext, text].map((each) => (hasBothCases ? each : each.toLowerCase()).trim());
  if (wanted.length !== found.length) return false;
  const wrong = [...wanted].filter((character, i) => character !== found[i]).length;
  const isSubstitution = steps.some(({ cipher }) => builtIn.get(cipher).family === 'substitution');
  return wrong <= (isSubstitution ? SAME_READING * lettersOf(wanted).length : 0);
}
