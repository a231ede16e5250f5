// Ciphertexts that were miscopied, and sound ones, which must not be said to be.
import { type CrackResult, decode, encode, type Step } from 'codebreaker';
import type { Row, Rows, Sources } from '../table.js';
import type { Outcome } from '../tally.js';
import { type Dice, lettersOf } from '../texts.js';

type Harm = (symbols: string[], dice: Dice, pool: string[]) => void;

const anywhere = (symbols: string[], dice: Dice): number => dice.between(0, symbols.length - 1);
const lost: Harm = (symbols, dice) => symbols.splice(anywhere(symbols, dice), 1);
const added: Harm = (symbols, dice, pool) => symbols.splice(anywhere(symbols, dice), 0, dice.pick(pool));
const slip: Harm = (symbols, dice, pool) => dice.pick([lost, added])(symbols, dice, pool);
const marked: Harm = (symbols, dice) => symbols.splice(anywhere(symbols, dice), 1, '?');
const garbled: Harm = (symbols, dice, pool) => {
  const at = anywhere(symbols, dice);
  symbols[at] = dice.pick(pool.filter((symbol) => symbol !== symbols[at]));
};
const times =
  (count: (length: number) => number, harm: Harm): Harm =>
  (symbols, dice, pool) => {
    for (let left = count(symbols.length); left > 0; left--) harm(symbols, dice, pool);
  };

const HARMS: Readonly<Record<string, Harm>> = {
  'one lost or added': slip,
  'three lost or added': times(() => 3, slip),
  'three marked ?': times(() => 3, marked),
  'two garbled': times(() => 2, garbled),
  '3% garbled': times((length) => Math.round(0.03 * length), garbled),
  sound: () => {},
};

const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Levenshtein's distance, since a slip moves every letter after it. */
function distance(a: readonly string[], b: readonly string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const [i, letter] of a.entries()) {
    const next = [i + 1];
    for (const [j, other] of b.entries())
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(letter !== other)));
    row = next;
  }
  return row[b.length];
}

/** 95% of the letters are right, and a `?` is a wrong one. */
function isRead({ plaintext = '', result }: Outcome): boolean {
  const wanted = lettersOf(plaintext);
  return result.status !== 'unsolved' && distance(wanted, lettersOf(result.text)) <= 0.05 * wanted.length;
}

const isSilent = ({ status, damage }: CrackResult): boolean => status === 'solved' && damage === undefined;

export function rows(sources: Sources): Rows {
  const keyOf = (cipher: string, dice: Dice): Step['key'] => {
    const order = (low: number, high: number): string =>
      dice.shuffled(Array.from({ length: dice.between(low, high) }, (_, rank) => rank + 1)).join();
    const square = (): string => dice.shuffled(CAPITALS.filter((letter) => letter !== 'J')).join('');
    if (cipher === 'columnar' || cipher === 'block') return order(5, 10);
    if (cipher === 'playfair' || cipher === 'polybius') return square();
    if (cipher === 'foursquare' || cipher === 'twosquare') return `${square()},${square()}`;
    if (cipher === 'hill') return dice.pick(['HILL', 'GYBNQKURP', '3,3,2,5', '2,4,5,9,2,1,3,17,7', '5,8,17,3']);
    return dice.letters(dice.between(5, 10)).toUpperCase();
  };
  const row = (cipher: string, letters: number, harm: string, count: number): Rows => {
    const isLayer = ['base64', 'hex', 'binary'].includes(cipher);
    const found: Row = {
      count,
      isRead,
      fault:
        harm === 'sound'
          ? { name: 'said to be damaged', isIn: ({ result }) => result.damage !== undefined }
          : { name: 'solved with the damage unmentioned', isIn: ({ result }) => isSilent(result) },
      draw(dice) {
        const words = sources.bare('en').run(dice, letters);
        const steps = { cipher, key: isLayer ? undefined : keyOf(cipher, dice) };
        const coded = encode(isLayer ? words : lettersOf(words).join('').toUpperCase(), steps);
        const symbols = [...coded.replace(/[\s=]/g, '')];
        HARMS[harm](symbols, dice, /^[A-Z]+$/.test(symbols.join('')) ? CAPITALS : [...new Set(symbols)]);
        // The groups are made afterwards, so that they do not show where the damage is.
        const ciphertext = isLayer ? symbols.join('') + (/=*$/.exec(coded)?.[0] ?? '') : inFives(symbols);
        return { plaintext: decode(coded, steps), ciphertext };
      },
    };
    return { [`${cipher} ${letters}, ${harm}`]: found };
  };
  /** The lines are made first, so that all but one of them are in step with a key whose length divides theirs. */
  const wrapped: Row = {
    ...Object.values(row('vigenere', 300, 'one lost or added', 50))[0],
    draw(dice) {
      const plaintext = lettersOf(sources.bare('en').run(dice, 300)).join('').toUpperCase();
      const coded = encode(plaintext, { cipher: 'vigenere', key: dice.letters(dice.pick([4, 5, 6, 10])) });
      const lines = Array.from(coded.matchAll(/.{1,60}/g), ([line]) => [...line]);
      slip(dice.pick(lines.slice(0, -1)), dice, CAPITALS);
      return { plaintext, ciphertext: lines.map((line) => line.join('')).join('\n') };
    },
  };
  const main = [
    ['vigenere', 300],
    ['playfair', 400],
    ['columnar', 300],
  ] as const;
  const others = [
    ['beaufort', 300],
    ['autokey', 300],
    ['foursquare', 400],
    ['twosquare', 400],
    ['hill', 300],
    ['polybius', 200],
    ['block', 300],
  ] as const;
  return Object.assign(
    {},
    ...['one lost or added', '3% garbled'].flatMap((harm) =>
      main.map(([cipher, letters]) => row(cipher, letters, harm, 100)),
    ),
    { 'vigenere 300 in lines of 60, one lost or added': wrapped },
    ...['three lost or added', 'three marked ?'].flatMap((harm) =>
      main.map(([cipher, letters]) => row(cipher, letters, harm, 50)),
    ),
    ...['one lost or added', 'three marked ?', 'two garbled'].flatMap((harm) =>
      others.map(([cipher, letters]) => row(cipher, letters, harm, 50)),
    ),
    ...['one lost or added', 'three marked ?'].flatMap((harm) =>
      ['base64', 'hex', 'binary'].map((layer) => row(layer, 80, harm, 50)),
    ),
    ...main.map(([cipher, letters]) => row(cipher, letters, 'sound', 300)),
  );
}

const inFives = (symbols: string[]): string => symbols.join('').replace(/.{5}(?!$)/g, '$& ');
