// A plug-in's key, checked and turned into fields.
import { choice, integer } from '../../keys/few.js';
import type { Field } from '../../keys/field.js';
import type { Fields } from '../../keys/format.js';
import { keyword, mixedAlphabet } from '../../keys/letters.js';
import { order } from '../../keys/order.js';
import { square } from '../../keys/square.js';
import { range } from '../../numbers.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import type { Blame } from './blame.js';
import type { PluginField } from './types.js';

/** The stated limits: of the keys of a cipher that has only numbers and choices, and of their settings beside another field. */
const MAX_KEYS = 100_000;
const MAX_SETTINGS = 1000;
const MAX_SEARCHES = 20_000;
const MAX_LONGEST = 40;
/** The options that a shape adds to a key go by these names. */
const RESERVED = ['moving', 'counting', 'letters'];

const PARTS = {
  integer: ['from', 'to'],
  choice: ['of'],
  keyword: ['longest'],
  order: ['longest'],
  alphabet: ['letters'],
  square: [],
};

export function alphabetOf(blame: Blame, role: string, letters: unknown): Alphabet {
  if (letters === undefined) return resolveAlphabet();
  const signs = typeof letters === 'string' ? [...letters.toUpperCase()] : [];
  blame.check(
    signs.length > 1 && new Set(signs).size === signs.length && !/[\s,/?\p{M}\p{C}]/u.test(signs.join('')),
    `${role} must be two or more different signs, and none of them a space, a comma, a slash or a question mark`,
  );
  // Small letters could spell the name of an alphabet.
  return resolveAlphabet(signs.join(''));
}

function fieldOf(blame: Blame, name: string, given: PluginField, separator: string): Field {
  const wording = { label: name, separator };
  const longest = (usual: number, fewest: number): number => {
    const { longest: most = usual } = given as { longest?: number };
    blame.check(
      Number.isInteger(most) && most >= fewest && most <= MAX_LONGEST,
      `key.${name}.longest must be from ${fewest} to ${MAX_LONGEST}`,
    );
    return most;
  };
  if (Object.hasOwn(PARTS, given?.type)) blame.checkNames(`key.${name}`, given, ['type', ...PARTS[given.type]]);
  switch (given?.type) {
    case 'integer': {
      const { from, to } = given;
      blame.check(
        Number.isSafeInteger(from) && Number.isSafeInteger(to) && from <= to,
        `key.${name} needs whole numbers from and to, in that order`,
      );
      const description = `a whole number from ${from} to ${to}`;
      return integer({ ...wording, description, example: `${to}`, least: from, most: to, searched: [from, to] });
    }
    case 'choice':
      blame.check(
        Array.isArray(given.of) &&
          given.of.length > 0 &&
          given.of.every((word) => /^[a-z\d-]+$/.test(word) && typeof word === 'string'),
        `key.${name}.of must be an array of words in small letters`,
      );
      return choice(given.of, wording);
    case 'keyword': {
      const field = keyword(wording);
      return { ...field, space: { ...field.space, lengths: range(1, longest(20, 1)) } } as Field;
    }
    case 'order': {
      const most = longest(12, 2);
      return order({ ...wording, searched: [2, most], drawn: [Math.min(4, most), Math.min(9, most)] });
    }
    case 'alphabet': {
      const own = alphabetOf(blame, `key.${name}.letters`, given.letters);
      return mixedAlphabet({ ...wording, example: own.letters.slice(-3).toUpperCase() }, own);
    }
    case 'square':
      return square(wording);
    default:
      throw blame.error(`key.${name}.type must be integer, choice, keyword, order, alphabet or square`);
  }
}

export function fieldsOf(blame: Blame, key: unknown = {}): Fields {
  blame.check(typeof key === 'object' && key !== null && !Array.isArray(key), 'key must be an object of fields');
  const given = Object.entries(key) as [string, PluginField][];
  const reserved = given.find(([name]) => RESERVED.includes(name) || !/^[a-z]\w*$/i.test(name));
  blame.check(reserved === undefined, `a field cannot be named "${reserved?.[0]}"`);
  // An order has commas of its own.
  const fields = given.map(([name, field], i) =>
    fieldOf(blame, name, field, given[i - 1]?.[1].type === 'order' ? '/' : ','),
  );
  const settings = given.reduce(
    (count, [, field]) =>
      count * (field.type === 'integer' ? field.to - field.from + 1 : field.type === 'choice' ? field.of.length : 1),
    1,
  );
  const most = given.every(([, { type }]) => type === 'integer' || type === 'choice') ? MAX_KEYS : MAX_SETTINGS;
  blame.check(settings <= most, `its numbers and choices have more than ${most.toLocaleString('en')} settings`);
  const searches = fields.reduce((count, { space }) => count * (space?.lengths.length ?? 1), settings);
  blame.check(
    most === MAX_KEYS || searches <= MAX_SEARCHES,
    `its settings and lengths make more than ${MAX_SEARCHES.toLocaleString('en')} searches`,
  );
  return Object.fromEntries(given.map(([name], i) => [name, fields[i]]));
}
