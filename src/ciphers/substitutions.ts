// Ciphers that always replace a letter with the same other letter.
import { CodebreakerError } from '../errors.js';
import type { Alphabet } from '../text/alphabet.js';
import { mapLetters } from '../text/characters.js';
import { type Cipher, indicesOf, integersOf, modulo, wrongKey } from './definition.js';
import type { Key } from './types.js';

/** For each plain letter, the index of its cipher letter. */
type TableOf = (key: Key, alphabet: Alphabet) => number[];

function fromTable(tableOf: TableOf): Pick<Cipher, 'kind' | 'takesAlphabet' | 'scope' | 'encode' | 'decode'> {
  return {
    kind: 'cipher',
    takesAlphabet: true,
    scope: 'letter',
    encode(text, key, alphabet) {
      const table = tableOf(key, alphabet);
      return mapLetters(text, alphabet, (index) => table[index]);
    },
    decode(text, key, alphabet) {
      const inverse = new Uint16Array(alphabet.size);
      for (const [plain, cipher] of tableOf(key, alphabet).entries()) inverse[cipher] = plain;
      return mapLetters(text, alphabet, (index) => inverse[index]);
    },
  };
}

function atbashTable(key: Key, { size }: Alphabet): number[] {
  if (key !== null) throw wrongKey(atbash, key);
  return Array.from({ length: size }, (_, index) => size - 1 - index);
}

export const atbash: Cipher = {
  name: 'atbash',
  title: 'Atbash',
  description: 'Mirrors the alphabet: A for Z, B for Y.',
  key: null,
  ...fromTable(atbashTable),
};

function affineTable(key: Key, { size }: Alphabet): number[] {
  const integers = integersOf(key);
  if (integers.length !== 2) throw wrongKey(affine, key);
  const [a, b] = integers.map((integer) => modulo(integer, size));
  const table = Array.from({ length: size }, (_, index) => (a * index + b) % size);
  if (new Set(table).size === size) return table;
  throw new CodebreakerError(
    `the key of affine cannot start with ${integers[0]}: it shares a factor with ${size}, so letters would merge`,
  );
}

export const affine: Cipher = {
  name: 'affine',
  title: 'Affine',
  description: 'Replaces the letter at place p with the one at a × p + b.',
  key: { type: 'text', label: 'Key (a,b)', description: 'two whole numbers a,b', example: '5,8', required: true },
  ...fromTable(affineTable),
};

function substitutionTable(key: Key, alphabet: Alphabet): number[] {
  if (typeof key !== 'string') throw wrongKey(substitution, key);
  const given = indicesOf(key, alphabet);
  const unknowns = given.filter((index) => index < 0).length;
  const questionMarks = alphabet.indexOf(0x3f) < 0 ? key.split('?').length - 1 : 0;
  if (given.length === 0 || unknowns !== questionMarks) throw wrongKey(substitution, key);
  if (unknowns > 0 && given.length !== alphabet.size) {
    throw new CodebreakerError(`a key of substitution with ? needs ${alphabet.size} characters, not ${given.length}`);
  }
  const used = new Set(given);
  const leftovers = [...alphabet.lower.keys()].filter((index) => !used.has(index));
  if (given.length !== alphabet.size) return [...used, ...leftovers];
  if (leftovers.length > unknowns) {
    const twice = given.find((index, place) => index >= 0 && given.indexOf(index) < place) as number;
    throw new CodebreakerError(`the key of substitution has ${String.fromCodePoint(alphabet.upper[twice])} twice`);
  }
  let next = 0;
  return given.map((index) => (index < 0 ? leftovers[next++] : index));
}

export const substitution: Cipher = {
  name: 'substitution',
  title: 'Substitution',
  description: 'Replaces each letter with its own partner, as in a cryptogram.',
  key: {
    type: 'text',
    label: 'Cipher alphabet',
    description: 'a keyword, or the cipher letters for the whole alphabet in order (? where unknown)',
    example: 'QWERTYUIOPASDFGHJKLZXCVBNM',
    required: true,
  },
  ...fromTable(substitutionTable),
};
