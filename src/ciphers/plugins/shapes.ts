// A plug-in's cipher, in the shape that its functions give it.

import type { Values } from '../../keys/field.js';
import { type Fields, KeyFormat, nameOfField, trialKeys } from '../../keys/format.js';
import { SQUARE_LETTERS } from '../../keys/square.js';
import { inverseOf, modulo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Cipher } from '../definition.js';
import { letterCipher } from '../letter-cipher.js';
import { COUNTING, tableCipher } from '../periodic/keystream.js';
import { splitCipher } from '../square/split.js';
import { defineTransposition } from '../transposition/transposition.js';
import type { Blame } from './blame.js';
import { alphabetOf } from './fields.js';
import { isMostly, lettersOf, TRIAL_TEXT } from './trial.js';
import type { CipherPlugin } from './types.js';

type Facts = Pick<Cipher, 'name' | 'title' | 'description' | 'weight'> & { fields: Fields };

const SIZE = 26;
const largeIn = (fields: Fields): string[] =>
  Object.values(fields).flatMap(({ type, values }) => (values ? [] : [type]));

function isOrderOf(length: number, order: ArrayLike<number>): boolean {
  if (order?.length !== length) return false;
  const seen = new Uint8Array(length);
  for (let place = 0; place < length; place++)
    if (typeof order[place] !== 'number' || seen[order[place]]++ !== 0) return false;
  return true;
}

const SHOWN = 12;

function shown(order: ArrayLike<number>): string {
  if (typeof order !== 'object' || !(order?.length >= 0)) return order === undefined ? 'nothing' : 'no array';
  const items = Array.from(order, String);
  const ends = items.length > SHOWN ? items.toSpliced(SHOWN / 2, items.length - SHOWN, '…') : items;
  return `${order.length} of them: ${ends.join(', ')}`;
}

function guardedOrder(
  blame: Blame,
  role: string,
  work: CipherPlugin['move'],
): (length: number, key: Values) => Uint32Array {
  const order = blame.guarded(
    role,
    work,
    (result, length) =>
      `each number from 0 to length − 1, once, but for a length of ${length} it gave ${shown(result)}`,
    (result, length) => isOrderOf(length, result),
  );
  return (length, key) => (length === 0 ? new Uint32Array() : Uint32Array.from(order(length, key)));
}

function ownCipher(blame: Blame, facts: Facts, plugin: Pick<CipherPlugin, 'encode' | 'decode' | 'symbols'>): Cipher {
  const symbols = alphabetOf(blame, 'symbols', plugin.symbols);
  const isArray = (result: ArrayLike<number>): boolean => typeof result === 'object' && result?.length >= 0;
  const isWritten = (result: ArrayLike<number>): boolean =>
    isArray(result) && Array.from(result).every((each) => Number.isInteger(each) && each >= 0 && each < symbols.size);
  const encode = blame.guarded('encode', plugin.encode, `an array of numbers from 0 to ${symbols.size - 1}`, isWritten);
  // Under a wrong key, a number may be no letter.
  const decode = blame.guarded(
    'decode',
    plugin.decode,
    'an array of numbers',
    (result) => isArray(result) && (result.length === 0 || typeof result[0] !== 'string'),
  );
  for (const key of trialKeys(new KeyFormat(facts.name, facts.fields))) {
    const unchanged = (role: string, work: typeof decode, given: number[]): number[] => {
      const before = JSON.stringify([given, key]);
      const result = Array.from(work(given, key));
      blame.check(JSON.stringify([given, key]) === before, `${role} must not change its arguments: copy them first`);
      return result;
    };
    const decoded = unchanged('decode', decode, unchanged('encode', encode, lettersOf(TRIAL_TEXT)));
    const hint = decoded.some((letter) => letter < 0) ? ', and gives numbers below 0, as % does in JavaScript' : '';
    blame.check(
      isMostly(decoded, lettersOf(TRIAL_TEXT)),
      `decode does not undo encode under the key ${JSON.stringify(key)}${hint}`,
    );
  }
  const family = largeIn(facts.fields).every((type) => type === 'keyword') ? 'periodic' : 'square';
  return letterCipher({ ...facts, family, symbols, encode, decode });
}

/** Each setting of a table has a search of its own. With more, annealing finds the key sooner. */
const MAX_TABLES = 100;

function inTableShape(blame: Blame, facts: Facts, table: NonNullable<CipherPlugin['table']>): Cipher {
  const [encipher, decipher] = (['encode', 'decode'] as const).map((role) =>
    blame.guarded(`table.${role}`, table?.[role], 'a whole number', Number.isInteger),
  );
  const name = nameOfField(facts.fields, 'keyword');
  blame.check(name !== undefined, 'table needs a field of the type keyword');
  let [drifts, readsKeyword] = [false, false];
  for (const key of trialKeys(new KeyFormat(facts.name, facts.fields))) {
    const blank = { ...key, [name]: (key[name] as number[]).map(() => 0) };
    for (let place = 0; place < 10 * SIZE; place++) {
      const [letter, by] = [place % SIZE, (place * 7 + Math.floor(place / SIZE)) % SIZE];
      const coded = modulo(encipher(letter, by, key, place), SIZE);
      blame.check(modulo(decipher(coded, by, key, place), SIZE) === letter, 'table.decode does not undo table.encode');
      drifts ||= modulo(decipher(coded, by, { ...key, [name]: [0] }, 0), SIZE) !== letter;
      readsKeyword ||= modulo(decipher(coded, by, blank, place), SIZE) !== letter;
    }
  }
  const fields = { ...facts.fields, counting: COUNTING };
  const cipher = tableCipher({ ...facts, fields, encipher, decipher, drifts });
  if (!readsKeyword && largeIn(facts.fields).length === 1 && cipher.format.all(resolveAlphabet()).length <= MAX_TABLES)
    return cipher;
  // The kernel finds the letters of a keyword one by one, which it cannot where they act together, or with another field.
  const decode = (symbols: readonly number[], key: Values): number[] => {
    const word = key[name] as number[];
    return symbols.map((letter, place) => modulo(decipher(letter, word[place % word.length], key, place), SIZE));
  };
  return { ...cipher, shape: { kind: 'own', symbols: resolveAlphabet(), decode } };
}

function inMoveShape(blame: Blame, facts: Facts, move: CipherPlugin['move']): Cipher {
  const orderOf = guardedOrder(blame, 'move', move);
  return defineTransposition({ ...facts, arrange: (length, key) => ({ order: orderOf(length, key) }) });
}

function inSplitShape(blame: Blame, facts: Facts, split: CipherPlugin['split']): Cipher {
  blame.check(
    largeIn(facts.fields).join() === 'square',
    'split needs one field of the type square, and no others but numbers and choices',
  );
  const orderOf = guardedOrder(blame, 'split', split);
  return splitCipher({
    ...facts,
    fields: { ...facts.fields, letters: SQUARE_LETTERS },
    locate(length, key) {
      const places = inverseOf(orderOf(2 * length, key));
      return (index) => [places[2 * index], places[2 * index + 1]];
    },
  });
}

export function cipherOf(blame: Blame, facts: Facts, plugin: CipherPlugin): Cipher {
  const { table, move, split, encode, decode } = plugin;
  blame.check(
    [table, move, split, encode ?? decode].filter((each) => each !== undefined).length === 1,
    'it must have one of table, move, split, and encode with decode',
  );
  blame.check(
    split !== undefined || !largeIn(facts.fields).includes('square'),
    'only split takes a square: use an alphabet with 25 letters',
  );
  if (table !== undefined) return inTableShape(blame, facts, table);
  if (move !== undefined) return inMoveShape(blame, facts, move);
  return split === undefined ? ownCipher(blame, facts, plugin) : inSplitShape(blame, facts, split);
}
