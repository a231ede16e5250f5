// What the caller knows of the plaintext and of the key, checked.

import type { Catalogue } from '../ciphers/catalogue.js';
import type { Definition } from '../ciphers/definition.js';
import { CodebreakerError, checkString, checkStrings, unlessRefused, wrongArgument } from '../errors.js';
import { Candidates } from '../keys/candidates.js';
import { listed } from '../keys/few.js';
import { type Field, valueIn } from '../keys/field.js';
import { fieldsFor, isLength, partNames, textFor } from '../keys/part.js';
import { drawSigns, filled, matches, openingOf, UNKNOWN } from '../keys/pattern.js';
import { seeded } from '../keys/random.js';
import { upTo } from '../numbers.js';
import { type Crib, cribForm } from '../solvers/crib.js';
import type { Hints } from '../solvers/solver.js';
import { type Alphabet, alphabets, resolveAlphabet } from '../text/alphabet.js';
import type { CrackOptions, PlacedCrib } from './types.js';

// The stated limits.
const MAX_CRIB_LENGTH = 1000;
const MAX_CRIBS = 100;
const MAX_PART_LENGTH = 1000;
const MAX_KEYWORDS = 2_000_000;

/** An error lists the parts of so many ciphers, and repeats so much of a name. */
const MOST_LISTED = 5;
const MAX_NAME_LENGTH = 40;
/** A pattern is taken to be none of a field's if so many ways to fill it are all refused. One matrix in three can be undone. */
const TRIAL_FILLINGS = 40;

function checkedCrib(given: unknown): Crib {
  const { text, at } =
    typeof given === 'object' && given !== null ? (given as PlacedCrib) : { text: given, at: undefined };
  checkString('crib', text);
  if (!/\S/.test(text) || text.length > MAX_CRIB_LENGTH)
    throw wrongArgument('crib', `1 to ${MAX_CRIB_LENGTH} characters, not all spaces`, text);
  if (at !== undefined && at !== 'start' && at !== 'end' && !(Number.isInteger(at) && at >= 1))
    throw wrongArgument('the place of a crib', '"start", "end" or the number of a letter, from 1', at);
  return { text: cribForm(text), typed: text, at: at === 'start' ? 0 : typeof at === 'number' ? at - 1 : at };
}

export function cribsOf({ crib }: CrackOptions): Crib[] {
  if (Array.isArray(crib) && crib.length > MAX_CRIBS)
    throw new CodebreakerError(`there are more than ${MAX_CRIBS} cribs`, { code: 'LIMIT_EXCEEDED' });
  const cribs = crib === undefined ? [] : [crib].flat().map(checkedCrib);
  return cribs.sort((a, b) => b.text.length - a.text.length);
}

/** All of a key as it is written, cut into its fields. */
function partsOfWhole(cipher: Definition | undefined, key: string): [string, string][] {
  if (cipher === undefined)
    throw new CodebreakerError(
      'a whole key needs one cipher to be named. Or say which part it is, as in keyword=LA??ERN or length=7; or, if all is known, use decode',
    );
  const { '': rest, ...texts } = cipher.format.split(key);
  if (rest !== undefined || cipher.key === null) throw cipher.format.wrong(key);
  return Object.entries(texts).flatMap(([field, text]) => (text?.trim() ? [[field, text]] : []));
}

function checkedPart(part: string, given: unknown): string {
  const text = typeof given === 'number' && Number.isSafeInteger(given) ? String(given) : given;
  if (typeof text !== 'string' || text === '' || text.length > MAX_PART_LENGTH)
    throw wrongArgument(`the ${part} of the key`, `a whole number, or 1 to ${MAX_PART_LENGTH} characters`, given);
  return text.normalize('NFC');
}

/** Why a cipher that has such a part cannot have this one. Undefined if it can. */
function objectionTo(
  { name, format, takesAlphabet, checkParts }: Definition,
  part: string,
  text: string,
  given?: Alphabet,
): string | undefined {
  if (isLength(format, part)) {
    const isWhole = /^\s*0*[1-9]\d*\s*$/.test(text) && Number(text) <= MAX_PART_LENGTH;
    return isWhole
      ? undefined
      : wrongArgument(`the ${part} of the key`, `a whole number from 1 to ${MAX_PART_LENGTH}`, text).message;
  }
  try {
    checkParts?.({ [part]: text });
  } catch (error) {
    if (error instanceof CodebreakerError) return error.message;
    throw error;
  }
  const fields = fieldsFor(format, part).map((field) => format.fields[field]);
  const isForeign = takesAlphabet && given === undefined && /[^\0-~]/.test(text);
  const tried = isForeign ? Object.keys(alphabets).map((each) => resolveAlphabet(each)) : [given ?? resolveAlphabet()];
  const key = unlessRefused(() => format.parse(format.info?.example ?? null, resolveAlphabet())) ?? {};
  const takes = (field: Field, alphabet: Alphabet): boolean => {
    const [context, written, random] = [{ alphabet, key }, textFor(field, part, text, { alphabet }), seeded(0)];
    // A field that says what agrees with it may take parts that are no values.
    if (field.agrees) return true;
    if (field.choices) return field.choices.some(({ word }) => matches(written, word));
    if (!written.includes(UNKNOWN)) return valueIn(field, written, context) !== undefined;
    if (!field.keyed) return true;
    const opening = openingOf(field, written, context);
    return upTo(TRIAL_FILLINGS).some(
      () => valueIn(field, filled(written, drawSigns(opening, random)), context) !== undefined,
    );
  };
  if (fields.some((field) => tried.some((alphabet) => takes(field, alphabet)))) return undefined;
  return wrongArgument(`the ${part} of ${name}`, fields[0].description, text).message;
}

function lackOf(ciphers: readonly Definition[], part: string): CodebreakerError {
  const name = JSON.stringify(part.slice(0, MAX_NAME_LENGTH));
  if (ciphers.length > MOST_LISTED)
    return new CodebreakerError(
      `no key has a part ${name}; give length or keyword, or name the cipher to see its parts`,
    );
  const lists = ciphers.map(({ name: cipher, format }) => {
    const parts = partNames(format);
    return parts.length > 0 ? `${cipher} takes ${listed(parts)}` : `${cipher} takes no key`;
  });
  return new CodebreakerError(
    `the key has no part ${name}: ${lists.join('; ') || 'only a cipher has parts, and not a layer'}`,
  );
}

/** Those of the ciphers that have a part, and could have this one. */
function ciphersWith(ciphers: Definition[], part: string, text: string, alphabet?: Alphabet): Definition[] {
  const having = ciphers.filter(({ format }) => fieldsFor(format, part).length > 0);
  if (having.length === 0) throw lackOf(ciphers, part);
  const objections = having.map((cipher) => objectionTo(cipher, part, text, alphabet));
  if (!objections.includes(undefined)) throw new CodebreakerError(objections[0] as string);
  return having.filter((_, i) => objections[i] === undefined);
}

/** The last list is kept, since a large file or a table is searched in many calls. */
const lists: WeakMap<object, { given: readonly string[]; candidates: Candidates }> = new WeakMap();

function candidatesOf(keywords: unknown): Candidates {
  checkStrings('keywords', keywords);
  const known = lists.get(keywords);
  if (known?.given.length === keywords.length && known.given.every((word, i) => word === keywords[i]))
    return known.candidates;
  if (keywords.length > MAX_KEYWORDS)
    throw new CodebreakerError(`there are more than ${MAX_KEYWORDS.toLocaleString('en')} keywords`, {
      code: 'LIMIT_EXCEEDED',
    });
  const long = keywords.find(({ length }) => length > MAX_PART_LENGTH);
  if (long !== undefined) throw wrongArgument('a keyword', `at most ${MAX_PART_LENGTH} characters long`, long);
  const words = [...new Set(keywords.map((word) => word.trim().normalize('NFC')))].filter((word) => word !== '');
  if (words.length === 0) throw new CodebreakerError('the list of keywords is empty');
  const candidates = new Candidates(words);
  lists.set(keywords, { given: [...keywords], candidates });
  return candidates;
}

export interface KnownKey extends Pick<Hints, 'key' | 'keywords'> {
  /** What is left to try. Undefined for all. */
  ciphers?: Set<string>;
}

/**
 * `named` has the ciphers and layers that the other options leave in. Where the caller named none, those are left that could
 * have such a key, and the layers. Among named ciphers, each part may belong to another link of a chain.
 */
export function knownKeyOf(catalogue: Catalogue, options: CrackOptions, named?: Set<string>): KnownKey {
  const { key, keywords } = options;
  if (key === undefined && keywords === undefined) return { ciphers: named };
  const alphabet = options.alphabet === undefined ? undefined : resolveAlphabet(options.alphabet);
  const all = catalogue.definitions.filter(({ name, kind }) => kind === 'cipher' && (named?.has(name) ?? true));
  const isWhole = typeof key === 'string' || typeof key === 'number';
  if (key !== undefined && !isWhole && (typeof key !== 'object' || key === null || Array.isArray(key)))
    throw wrongArgument('key', 'a key as it is written, or an object of its parts, such as { length: 7 }', key);
  const given = isWhole
    ? partsOfWhole(named && all.length === 1 ? all[0] : undefined, checkedPart('text', key))
    : Object.entries(key ?? {}).filter(([, text]) => text !== undefined);
  const parts = new Map<string, string>();
  let left = all;
  const narrow = (part: string, having: Definition[]): void => {
    left = left.filter((cipher) => having.includes(cipher));
    if (left.length === 0 && named === undefined)
      throw new CodebreakerError(
        `no cipher has a key with ${[...new Set([...parts.keys(), part])].join(' and ')} as given`,
      );
  };
  for (const [name, value] of given) {
    const part = all.some(({ format }) => Object.hasOwn(format.fields, name)) ? name : name.toLowerCase();
    const text = checkedPart(part, value);
    if (text.trim() === UNKNOWN) continue;
    narrow(part, ciphersWith(all, part, text, alphabet));
    parts.set(part, text);
  }
  if (left.length === 1) left[0].checkParts?.(Object.fromEntries(parts));
  const candidates = keywords === undefined ? undefined : candidatesOf(keywords);
  if (candidates) {
    const keyed = all.filter(({ format }) => format.entries.some(([, field]) => field.keyed));
    if (keyed.length === 0)
      throw new CodebreakerError('keywords are for a cipher whose key a word can make, and cipher rules that out');
    narrow('a keyword', keyed);
  }
  const isKnown = parts.size > 0 || candidates !== undefined;
  const isTried = ({ takesAlphabet, keeps }: Definition): boolean =>
    alphabet === undefined || takesAlphabet || keeps === 'characters';
  const narrowed = isKnown
    ? new Set([...left.filter(isTried), ...catalogue.layers].map(({ name }) => name))
    : undefined;
  return {
    key: parts.size > 0 ? Object.fromEntries(parts) : undefined,
    keywords: candidates,
    ciphers: named ?? narrowed,
  };
}
