import { CodebreakerError, wrongArgument } from '../errors.js';
import { base32, base64, binary, decimal, hex, url } from './byte-layers.js';
import type { CipherInfo, Definition, Layer } from './definition.js';
import { a1z26, bacon, morse, reverse } from './letter-layers.js';
import { autokey, beaufort, vigenere } from './polyalphabetic.js';
import { ascii, caesar, rot18, rot47 } from './shifts.js';
import { affine, atbash, substitution } from './substitutions.js';
import { columnar, railfence } from './transpositions.js';

export const layers: readonly Layer[] = [base64, base32, hex, binary, decimal, url, morse, a1z26, bacon, reverse];

const definitions: readonly Definition[] = [
  caesar,
  rot18,
  rot47,
  ascii,
  atbash,
  affine,
  vigenere,
  beaufort,
  autokey,
  substitution,
  railfence,
  columnar,
  ...layers,
];

/** Every cipher and layer, as plain data. */
export const ciphers: readonly CipherInfo[] = definitions.map(
  ({ name, title, kind, description, key, takesAlphabet }) => ({ name, title, kind, description, key, takesAlphabet }),
);

export function definitionOf(name: unknown): Definition {
  const definition = definitions.find((each) => each.name === name);
  if (definition) return definition;
  const { message } = wrongArgument('cipher', `one of ${definitions.map((each) => each.name).join(', ')}`, name);
  const shift = typeof name === 'string' ? /^rot-?(1[0-79]|2[0-5]|[1-9])$/i.exec(name)?.[1] : undefined;
  throw new CodebreakerError(shift ? `cipher must be caesar, with the key ${shift}, for ${name}` : message);
}
