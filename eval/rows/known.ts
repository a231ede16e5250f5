// What cribs, parts of a key and lists of keywords gain. The rows of a group have the same texts and keys.
import { type CrackOptions, decode, encode, type Step } from 'codebreaker';
import type { Rows, Sources } from '../table.js';
import { Dice, lettersOf } from '../texts.js';

const SQUARE = 'ABCDEFGHIKLMNOPQRSTUVWXYZ';
const COUNT = 50;

/** What the user knows of a plaintext and its key. */
type Hint = (dice: Dice, text: string, key: string) => CrackOptions;

const cribOf = (dice: Dice, text: string, length: number): string => {
  const start = dice.between(0, text.length - length);
  return text.slice(start, start + length);
};

const nothing: Hint = () => ({});
const crib =
  (length: number, count: number = 1): Hint =>
  (dice, text) => ({ crib: Array.from({ length: count }, () => cribOf(dice, text, length)) });
const opening =
  (length: number): Hint =>
  (_, text) => ({ crib: { text: text.slice(0, length), at: 'start' } });
/** So many characters of a key, and `?` for the others. */
const masked = (dice: Dice, key: string, known: number): string => {
  const kept = new Set(dice.shuffled([...key].keys()).slice(0, known));
  return key.replace(/./g, (sign, at) => (kept.has(at) ? sign : '?'));
};

export function rows(sources: Sources): Rows {
  const joined = (dice: Dice, letters: number): string => lettersOf(sources.bare('en').run(dice, letters)).join('');
  const square = (dice: Dice): string => dice.shuffled(SQUARE).join('');
  const wrongCrib =
    (length: number): Hint =>
    (dice) => ({ crib: joined(dice, length) });
  const table: Rows = {};

  function group(
    name: string,
    letters: number,
    keyOf: (dice: Dice) => Step,
    hints: Record<string, Hint>,
    isNoise = false,
  ): void {
    for (const [what, hint] of Object.entries(hints)) {
      const texts = new Dice(name);
      table[`${name}, ${what}`] = {
        count: COUNT,
        draw(dice) {
          const [text, step] = [isNoise ? texts.letters(letters).toLowerCase() : joined(texts, letters), keyOf(texts)];
          const ciphertext = encode(text, step);
          const options = hint(dice, text, String(step.key));
          return { ciphertext, plaintext: isNoise ? undefined : decode(ciphertext, step), options };
        },
      };
    }
  }

  const playfair = (dice: Dice): Step => ({ cipher: 'playfair', key: square(dice) });
  group('playfair with a random square, 80 letters', 80, playfair, {
    'nothing known': nothing,
    'a crib of 15 at an unknown place': crib(15),
    'two cribs of 7': crib(7, 2),
    '8 cells': (dice, _, key) => ({ cipher: 'playfair', key: masked(dice, key, 8) }),
    'a wrong crib of 15': wrongCrib(15),
  });
  group('noise: playfair over 80 random letters', 80, playfair, { 'a crib of 15': wrongCrib(15) }, true);
  group(
    'bifid with a random square, 80 letters',
    80,
    (dice) => ({ cipher: 'bifid', key: `${square(dice)},${dice.between(4, 9)}` }),
    {
      'nothing known': nothing,
      'its period and a crib of 15': (dice, text, key) => ({
        ...crib(15)(dice, text, key),
        cipher: 'bifid',
        key: { period: key.split(',')[1] },
      }),
    },
  );
  group(
    'foursquare with random squares, 120 letters',
    120,
    (dice) => ({ cipher: 'foursquare', key: `${square(dice)},${square(dice)}` }),
    {
      'nothing known': nothing,
      'a crib of 20': crib(20),
    },
  );
  group('vigenere with 12 random letters, 24 letters', 24, (dice) => ({ cipher: 'vigenere', key: dice.letters(12) }), {
    'nothing known': nothing,
    'its length': () => ({ key: { length: 12 } }),
    '8 letters of the key': (dice, _, key) => ({ key: { keyword: masked(dice, key, 8) } }),
    'its first 8 letters': opening(8),
    'a list of 1,000 keys': (dice, _, key) => ({
      keywords: dice.shuffled([key, ...Array.from({ length: 999 }, () => dice.letters(dice.between(5, 12)))]),
    }),
    'a wrong crib of 12': wrongCrib(12),
  });
  group(
    'columnar with 12 columns, 30 letters',
    30,
    (dice) => ({ cipher: 'columnar', key: dice.shuffled('ABCDEFGHIJKL').join('') }),
    {
      'nothing known': nothing,
      'its width': () => ({ key: { width: 12 } }),
      'its first 8 letters': opening(8),
    },
  );
  group(
    'substitution without spaces, 36 letters',
    36,
    (dice) => ({ cipher: 'substitution', key: dice.shuffled(`${SQUARE}J`).join('') }),
    {
      'nothing known': nothing,
      'two cribs of 6': crib(6, 2),
      'a wrong crib of 12': wrongCrib(12),
    },
  );
  return table;
}
