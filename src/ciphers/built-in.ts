// The ciphers and layers that come with the package. Each family's folder lists its own.

import { bytesFamily } from './bytes/index.js';
import { Catalogue } from './catalogue.js';
import { codeFamily } from './code/index.js';
import type { CipherInfo } from './definition.js';
import { machineFamily } from './machine/index.js';
import { matrixFamily } from './matrix/index.js';
import { periodicFamily } from './periodic/index.js';
import { shiftFamily } from './shift/index.js';
import { squareFamily } from './square/index.js';
import { substitutionFamily } from './substitution/index.js';
import { transpositionFamily } from './transposition/index.js';

const catalogued = [
  ...shiftFamily,
  ...periodicFamily,
  ...substitutionFamily,
  ...transpositionFamily,
  ...squareFamily,
  ...matrixFamily,
  ...machineFamily,
  ...bytesFamily,
  ...codeFamily,
] as const;

type Catalogued = (typeof catalogued)[number];
export type CipherName = Extract<Catalogued, { kind: 'cipher' }>['name'];
/** Encodings with no secret. */
export type LayerName = Extract<Catalogued, { kind: 'layer' }>['name'];

export const builtIn: Catalogue = new Catalogue(catalogued);

/** Every cipher and layer, as plain data. */
export const ciphers: readonly CipherInfo[] = builtIn.definitions.map(
  ({ name, title, kind, family, familyTitle, description, key, takesAlphabet, takesPins, keeps }) => ({
    name,
    title,
    kind,
    family,
    familyTitle,
    description,
    key,
    takesAlphabet,
    takesPins,
    keeps,
  }),
);
