// Ciphers that the package lacks, or has under another name, declared as a user would.
import type { CipherPlugin, LayerPlugin } from '../src/index.js';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

/** The key's letter is taken from the text's, and the result is multiplied by 3. */
export const tripled: CipherPlugin = {
  name: 'tripled-variant',
  key: { word: { type: 'keyword' } },
  table: { encode: (letter, by) => 3 * (letter - by), decode: (letter, by) => 9 * letter + by },
};

/** A Vigenère whose shifts grow with the square of the place. */
export const drifting: CipherPlugin = {
  name: 'square-drift',
  key: { word: { type: 'keyword' }, step: { type: 'integer', from: 1, to: 5 } },
  table: {
    encode: (letter, by, { step }, place) => letter + by + step * place * place,
    decode: (letter, by, { step }, place) => letter - by - step * place * place,
  },
};

/** A columnar transposition whose odd columns are read upwards. */
export const upAndDown: CipherPlugin = {
  name: 'up-and-down',
  key: { ranks: { type: 'order' } },
  move: (length, { ranks }) =>
    upTo(ranks.length).flatMap((turn) => {
      const column = ranks.indexOf(turn);
      const places = upTo(Math.max(0, Math.ceil((length - column) / ranks.length))).map(
        (row) => row * ranks.length + column,
      );
      return column % 2 === 0 ? places : places.reverse();
    }),
};

/** A block transposition. Its short last block lies in no lane. */
export const inBlocks: CipherPlugin = {
  name: 'in-blocks',
  key: { ranks: { type: 'order' } },
  move: (length, { ranks }) =>
    upTo(Math.ceil(length / ranks.length)).flatMap((block) =>
      upTo(ranks.length)
        .map((turn) => block * ranks.length + ranks.indexOf(turn))
        .filter((place) => place < length),
    ),
};

/** Each row of a columnar transposition is turned by the rank of the first column, so its key does more than order lanes. */
export const turnedRows: CipherPlugin = {
  name: 'turned-rows',
  key: { ranks: { type: 'order', longest: 7 } },
  move: (length, { ranks }) =>
    upTo(length).map((place) => {
      const [row, width] = [Math.floor(place / ranks.length), ranks.length];
      return (row + 1) * width > length ? place : row * width + ranks[ranks[(place + row) % width]];
    }),
};

/** As in Cadenus: in blocks of 25 rows, each column slides down by its letter of the keyword. */
export const slidColumns: CipherPlugin = {
  name: 'slid-columns',
  key: { word: { type: 'keyword', longest: 6 } },
  move: (length, { word }) =>
    upTo(length).map((place) => {
      const [size, start] = [25 * word.length, place - (place % (25 * word.length))];
      return start + size > length
        ? place
        : start + ((place + size - (word[place % word.length] % 25) * word.length) % size);
    }),
};

/** Every so many places, round and round. */
export const skip: CipherPlugin = {
  name: 'skip-start',
  key: { start: { type: 'integer', from: 1, to: 9 }, way: { type: 'choice', of: ['on', 'back'] } },
  move: (length, { start, way }) => {
    const order = upTo(length).sort((a, b) => ((a * start * 7) % 11) - ((b * start * 7) % 11));
    return way === 'on' ? order : order.reverse();
  },
};

/** Bifid, with the columns of a block written backwards and before its rows. */
export const backwardBifid: CipherPlugin = {
  name: 'backward-bifid',
  key: { square: { type: 'square' }, period: { type: 'integer', from: 3, to: 9 } },
  split: (length, { period }) =>
    upTo(Math.ceil(length / 2 / period)).flatMap((block) => {
      const letters = upTo(Math.min(period, length / 2 - block * period)).map((i) => block * period + i);
      return [...letters.map((i) => 2 * i + 1).reverse(), ...letters.map((i) => 2 * i)];
    }),
};

/** Each letter moves along a mixed alphabet by its place in a run of five. */
export const walking: CipherPlugin = {
  name: 'walking-alphabet',
  key: { mixed: { type: 'alphabet' } },
  encode: (letters, { mixed }) => letters.map((letter, place) => mixed[(letter + (place % 5)) % 26]),
  decode: (symbols, { mixed }) => {
    const places = upTo(26);
    for (const [place, symbol] of mixed.entries()) places[symbol] = place;
    return symbols.map((symbol, place) => (places[symbol] + 26 - (place % 5)) % 26);
  },
};

/** Each letter becomes two digits, with a number added that a seed gives. */
export const seededDigits: CipherPlugin = {
  name: 'seeded-digits',
  key: { seed: { type: 'integer', from: 0, to: 9999 } },
  symbols: '0123456789',
  encode: (letters, { seed }) =>
    letters.flatMap((letter, place) => {
      const sum = (letter + Math.floor((seed * (place + 1) ** 2) / 101)) % 100;
      return [Math.floor(sum / 10), sum % 10];
    }),
  decode: (digits, { seed }) =>
    upTo(digits.length >> 1).map(
      (place) =>
        (10 * digits[2 * place] + digits[2 * place + 1] + 100 - (Math.floor((seed * (place + 1) ** 2) / 101) % 100)) %
        100,
    ),
};

/** Each character's code in base 36, after a tilde. */
export const tildes: LayerPlugin = {
  kind: 'layer',
  name: 'tilde-codes',
  encode: (text) => Array.from(text, (character) => `~${character.codePointAt(0)?.toString(36)}`).join(''),
  decode: (text) =>
    /^(?:~[\da-z]{1,3})+\s*$/.test(text)
      ? text.trim().replace(/~([\da-z]+)/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 36)))
      : undefined,
};
