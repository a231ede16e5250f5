// Two ciphers in a row. Each row draws its pair, and each pair its keys.
import type { Step } from 'codebreaker';
import { decode, encode } from 'codebreaker';
import { stepOf } from '../compare/puzzles.js';
import type { Row, Rows, Sources } from '../table.js';
import { type Dice, lettersOf } from '../texts.js';

const LETTERS = 400;
/** These fill every block. A filler would put the transposition out of step, even with the key. */
const WHOLE_BLOCKS = 420;

const SHIFTS = ['caesar', 'atbash', 'affine'];
const KEYWORDS = ['vigenere', 'beaufort', 'autokey', 'porta'];
const PAIRS = ['playfair', 'foursquare', 'hill'];
const ORDERED = ['columnar', 'block'];
const SMALL = ['railfence', 'reverse'];

/** The outer cipher was applied last, and is undone first. */
const CHAINS: [name: string, outer: string[], inner: string[], letters?: number][] = [
  ['a shift over a keyword', SHIFTS, KEYWORDS],
  ['a keyword over a Caesar or Atbash', KEYWORDS, ['caesar', 'atbash']],
  ['a Caesar or Atbash over Playfair, four-square, Hill or Bifid', ['caesar', 'atbash'], [...PAIRS, 'bifid']],
  ['Playfair, four-square, Hill or Bifid over Atbash', [...PAIRS, 'bifid'], ['atbash']],
  ['ROT47 over a keyword, a columnar or Playfair', ['rot47'], [...KEYWORDS, 'columnar', 'playfair']],
  ['a rail fence or reversal over a keyword', SMALL, KEYWORDS],
  ['a rail fence or reversal over Playfair, four-square or Hill', SMALL, PAIRS],
  ['Bifid or Hill over a rail fence or reversal', ['bifid', 'hill'], SMALL, WHOLE_BLOCKS],
  ['two-square or four-square over a rail fence or reversal', ['twosquare', 'foursquare'], SMALL, WHOLE_BLOCKS],
  ['Quagmire I, II or III over a rail fence or reversal', ['quagmire1', 'quagmire2', 'quagmire3'], SMALL],
  ['a keyword over a transposition', KEYWORDS, [...ORDERED, ...SMALL]],
  ['a progressive shift over a transposition', ['progressive'], [...ORDERED, ...SMALL]],
  ['symbols or Nihilist over a transposition', ['symbols', 'nihilist'], [...ORDERED, ...SMALL]],
  ['homophones over a rail fence or reversal', ['homophonic'], SMALL, 700],
  ['a columnar or block over Vigenère, Beaufort or Porta', ORDERED, ['vigenere', 'beaufort', 'porta']],
  ['a rail fence over a columnar or block', ['railfence'], ORDERED],
  ['a columnar or block over a rail fence', ORDERED, ['railfence']],
];

export function rows(sources: Sources): Rows {
  const rowOf = (outer: string[], inner: string[], letters: number): Row => ({
    count: 50,
    // A chain can give a text that is turned round, or has lost a word, and that is no reading.
    isRead: ({ accuracy }) => accuracy >= 0.995,
    draw(dice: Dice) {
      const steps: Step[] = [outer, inner].map((names) => stepOf(dice, dice.pick(names)));
      const ciphertext = encode(
        lettersOf(sources.bare('en').run(dice, letters)).slice(0, letters).join('').toUpperCase(),
        steps,
      );
      return { ciphertext, plaintext: decode(ciphertext, steps) };
    },
  });
  return Object.fromEntries(
    CHAINS.map(([name, outer, inner, letters = LETTERS]) => [
      `${name}, ${letters} letters`,
      rowOf(outer, inner, letters),
    ]),
  );
}
