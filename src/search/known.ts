// What the caller knows of the plaintext and of the key, checked.
import type { Catalogue } from '../ciphers/catalogue.js';
import { CodebreakerError, checkString, wrongArgument } from '../errors.js';
import { type Crib, cribForm } from '../solvers/crib.js';
import type { Hints } from '../solvers/solver.js';
import type { CrackOptions, PlacedCrib } from './types.js';

const MAX_CRIB_LENGTH = 1000;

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
  const cribs = crib === undefined ? [] : [crib].flat().map(checkedCrib);
  return cribs.sort((a, b) => b.text.length - a.text.length);
}

export function keyPartsOf(catalogue: Catalogue, { key }: CrackOptions, ciphers: readonly string[] = []): Hints['key'] {
  if (key === undefined) return undefined;
  if (typeof key === 'object' && key !== null)
    return Object.fromEntries(Object.entries(key).map(([field, text]) => [field, String(text)]));
  if (ciphers.length !== 1) throw new CodebreakerError('a key without the names of its fields needs one cipher');
  const texts = Object.entries(catalogue.get(ciphers[0]).format.split(String(key)));
  return Object.fromEntries(texts.flatMap(([field, text]) => (text?.trim() ? [[field, text]] : [])));
}
