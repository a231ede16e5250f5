// Which ciphers can be found on pieces of a text.

import { type Catalogue, shiftNamed } from '../../ciphers/catalogue.js';
import { catalogueFor } from '../../ciphers/plugins/index.js';
import { canStream } from '../../ciphers/stream.js';
import type { Step } from '../../ciphers/types.js';
import { knownKeyOf } from '../known.js';
import type { CrackOptions } from '../types.js';

type Cipher = string;

/** Whether any piece of a text can be decoded without the rest. */
export function isPiecewise(catalogue: Catalogue, steps: readonly Step[]): boolean {
  return steps.every((step) => catalogue.get(step.cipher).scope === 'letter' && canStream(catalogue, step));
}

/** Whether a cipher needs more than scattered pieces, and yet can be told from the start of a text. */
export function showsAtStart(catalogue: Catalogue, cipher: Cipher): boolean {
  const { stream, kind, scope } = catalogue.get(cipher);
  return stream !== undefined || (kind === 'cipher' && scope === 'prefix');
}

/** The ciphers and layers that the options leave to be tried. */
export function wantedBy(options: CrackOptions): Cipher[] {
  const { pins, key, keywords } = options;
  const catalogue = catalogueFor(options);
  const { definitions } = catalogue;
  const isNarrowed = !options.cipher && !pins && (key ?? keywords) !== undefined;
  const narrowed = isNarrowed ? knownKeyOf(catalogue, options).ciphers : undefined;
  const cipher = narrowed ? [...narrowed] : options.cipher;
  const names = [cipher ?? definitions.filter(({ takesPins }) => takesPins || !pins).map(({ name }) => name)].flat();
  return names.map((name) => (shiftNamed(name) ? 'caesar' : name));
}

/** Those of the wanted ciphers that can be told from scattered pieces. */
export function piecewiseAmong(options: CrackOptions): Cipher[] {
  return wantedBy(options).filter((cipher) => isPiecewise(catalogueFor(options), [{ cipher }]));
}
