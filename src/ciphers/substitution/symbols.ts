// Substitutions whose ciphertext is in any signs, numbers or tokens.

import { CodebreakerError, invalidInput } from '../../errors.js';
import type { Field } from '../../keys/field.js';
import { randomOrder } from '../../keys/random.js';
import { range } from '../../numbers.js';
import { alphabets } from '../../text/alphabet.js';
import { TextBuilder } from '../../text/builder.js';
import { type Cipher, defineCipher } from '../definition.js';
import type { Picture } from '../types.js';
import { charactersOf, inSingleUnits, isBlank } from './notation.js';
import {
  nameOf,
  notationOf,
  readTable,
  type SymbolTable,
  scanWith,
  sortedLists,
  symbolsByPlain,
  withBothCases,
  writeTable,
} from './symbol-table.js';

/** `encode` writes a null, if the key has one, after so many other symbols. */
const NULL_EVERY = 7;
const MAX_PICTURE_ROWS = 14;

/**
 * The usual text has a sign for each letter and nothing between them, and is decoded without being cut into strings, which
 * takes a hundred bytes a character. Undefined for any other.
 */
export function decodeSignBySign(pasted: string, table: SymbolTable): string | undefined {
  const meanings = withBothCases(table);
  const isSimple = [...meanings].every(([symbol, plain]) => symbol.length === 1 && plain !== ' ');
  const text = isSimple ? inSingleUnits(pasted) : undefined;
  if (text === undefined) return undefined;
  const byUnit = new Map([...meanings].map(([symbol, plain]) => [symbol.charCodeAt(0), plain]));
  const output = new TextBuilder();
  let [count, neighbours, last] = [0, 0, Number.NaN];
  for (let at = 0; at < text.length; at++) {
    const plain = byUnit.get(text.charCodeAt(at));
    if (plain === undefined) {
      output.add(text.charCodeAt(at));
      continue;
    }
    output.addSlice(plain, 0, plain.length);
    count++;
    if (last === at - 1) neighbours++;
    last = at;
  }
  // Where most signs stand apart, what lies between them may only be a separator.
  return 2 * neighbours >= count ? output.finish() : undefined;
}

export function decodeScanned(text: string, table: SymbolTable): string {
  const meanings = withBothCases(table);
  const { symbols, gaps } = scanWith(table, text);
  return gaps[0] + symbols.map((symbol, i) => (meanings.get(symbol) ?? `[${symbol}]`) + gaps[i + 1]).join('');
}

/** The symbols of a letter take turns. Punctuation that would be read as a symbol is left out. */
function encodeSymbols(text: string, table: SymbolTable, name: string): string {
  const lists = symbolsByPlain(table);
  const meanings = withBothCases(table);
  const { parts, width } = notationOf(table);
  const turns = new Map<string, number>();
  const nextFor = (plain: string): string => {
    const list = lists.get(plain) as string[];
    const turn = turns.get(plain) ?? 0;
    turns.set(plain, turn + 1);
    return list[turn % list.length];
  };
  const written: string[] = [];
  let count = 0;
  const body = text.trimEnd();
  for (const character of charactersOf(lists.has(' ') ? body.replace(/\s+/g, ' ') : body)) {
    const small = character.toLowerCase();
    const plain = lists.has(small) ? small : small.normalize('NFD')[0];
    if (lists.has(plain)) {
      const symbol = nextFor(plain);
      const keepsCase = character !== small && meanings.get(symbol.toUpperCase()) === plain.toUpperCase();
      written.push(keepsCase ? symbol.toUpperCase() : symbol);
      if (++count % NULL_EVERY === 0 && lists.has('')) written.push(nextFor(''));
    } else if (!parts.has(character)) {
      written.push(character === ' ' && width !== 1 ? '/' : character);
    } else if (/[\p{L}\p{N}]/u.test(character)) {
      throw invalidInput(`the key of ${name} has no symbol for ${character}, which would be read as a symbol itself`);
    }
  }
  const isSpaced = (i: number): boolean => width !== 1 && i > 0 && !isBlank(written[i]) && !isBlank(written[i - 1]);
  return written.map((each, i) => (isSpaced(i) ? ` ${each}` : each)).join('') + text.slice(body.length);
}

function depictTable(table: SymbolTable): Picture[] {
  const lists = sortedLists(table);
  const depth = Math.min(MAX_PICTURE_ROWS, Math.max(...lists.map(([, symbols]) => symbols.length)));
  const rows = Array.from({ length: depth }, (_, row) => lists.map(([, symbols]) => symbols[depth - 1 - row] ?? ''));
  return [
    { kind: 'symbols', title: 'Symbols and their letters', cells: [...rows, lists.map(([plain]) => nameOf(plain))] },
  ];
}

/** A drawn table deals `symbols` out at random, one to each of `letters`. */
function tableField(
  wording: Pick<Field, 'description' | 'example'>,
  letters: string,
  symbols: string[],
): Field<SymbolTable> {
  return {
    type: 'text',
    label: 'Symbols',
    ...wording,
    parse: (text, { cipher }) => readTable(text, cipher),
    print: writeTable,
    draw(random) {
      const order = randomOrder(random, symbols.length);
      return new Map([...letters].map((letter, i) => [symbols[order[i]], letter]));
    },
  };
}

function symbolCipher<const Name extends string>(
  facts: { name: Name; title: string; description: string },
  table: Field<SymbolTable>,
): Cipher<Name> {
  return defineCipher({
    ...facts,
    family: 'substitution',
    takesPins: true,
    fields: { table },
    encode: (text, key) => encodeSymbols(text, key.table, facts.name),
    decode: (text, key) => decodeSignBySign(text, key.table) ?? decodeScanned(text, key.table),
    depict: (_, key) => depictTable(key.table),
  });
}

const SIGNS = '†‡¶§¢£¥©®°±×÷#$%&*+<=>@^~¤';
/** 54 letters, in about the proportions of English. */
const HOMOPHONE_LETTERS = `${alphabets.en}eeeeetttaaaoooiinnsshhrrdlue`;

const signs = tableField(
  {
    description: 'pairs of a letter and its symbol (a=† b=2 space=/ null=#), or the 26 symbols for A to Z',
    example: SIGNS,
  },
  alphabets.en,
  [...SIGNS],
);

export const symbols: Cipher<'symbols'> = symbolCipher(
  { name: 'symbols', title: 'Symbols', description: 'Replaces each letter with its own sign, number or token.' },
  {
    ...signs,
    parse(text, context) {
      const table = signs.parse(text, context);
      const shared =
        table && [...symbolsByPlain(table)].find(([plain, list]) => list.length > 1 && /\p{L}/u.test(plain));
      if (shared) throw new CodebreakerError(`the key of symbols has several symbols for ${shared[0]}: use homophonic`);
      return table;
    },
  },
);

export const homophonic: Cipher<'homophonic'> = symbolCipher(
  {
    name: 'homophonic',
    title: 'Homophonic',
    description: 'Gives each letter several signs or numbers, to hide how common it is.',
  },
  tableField(
    {
      description: 'pairs of a letter and its symbols (a=12,47 b=81 space=00 null=99), or 26 such lists for A to Z',
      example: '10,36 11,37 12 13 14,38,39 15 16 17 18,40 19 20 21 22 23,41 24,42 25 26 27 28 29,43 30 31 32 33 34 35',
    },
    HOMOPHONE_LETTERS,
    range(10, 99).map(String),
  ),
);
