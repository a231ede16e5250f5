// A layer is an encoding with no secret. It may have several forms, and its key names one. Its declaration also says how to
// tell it from other text.

import { CodebreakerError, invalidInput } from '../errors.js';
import type { Key } from '../keys/field.js';
import type { Fields, KeyOf } from '../keys/format.js';
import { LAYER_WEIGHTS, RARE_WEIGHT } from '../prices.js';
import { type Alphabet, resolveAlphabet } from '../text/alphabet.js';
import {
  defineCipher,
  type In,
  inMedium,
  type Layer,
  type Medium,
  type Parts,
  type Suspicion,
  type Transform,
} from './definition.js';
import { beforePassOver } from './long-pass.js';
import { asValue, type Value } from './value.js';

const ALWAYS: Suspicion[] = [{ bits: 0 }];

/**
 * Every field of a layer must be one that may be left out. Unless a layer brings its own `decode`, that is its `tryDecode`
 * with an error in place of undefined.
 */
export function defineLayer<
  const Name extends string,
  F extends Fields = Record<never, never>,
  Coded extends Medium = 'text',
  Plain extends Medium = 'text',
>(
  parts: Omit<Parts<Name, F, Coded, Plain>, 'decode'> & {
    tryDecode: Transform<In<Coded>, Value | undefined, KeyOf<F>>;
    decode?: Transform<In<Coded>, Value, KeyOf<F>>;
    suspect?: (coded: In<Coded>) => Suspicion[];
    ignoredIn?: Layer['ignoredIn'];
    isLongShot?: boolean;
  },
): Layer<Name> {
  const { name, reads, tryDecode, suspect = () => ALWAYS, isLongShot = false } = parts;
  const {
    decode = (coded: In<Coded>, key: KeyOf<F>, alphabet: Alphabet): Value => {
      const isBlank = typeof coded === 'string' ? coded.trim() === '' : coded.length === 0;
      const decoded = isBlank ? coded : tryDecode(coded, key, alphabet);
      if (decoded === undefined) throw invalidInput(`the text is not valid ${name}`);
      return decoded;
    },
  } = parts;
  const codec = defineCipher<Name, F, Coded, Plain>({ ...parts, decode });
  const canRead = (value: Value): boolean => reads === 'bytes' || typeof value === 'string';

  /** A search asks for the usual form thousands of times, so that is worked out once. */
  let usual: KeyOf<F> | undefined;
  function parsed(key: Key, alphabet: Alphabet): KeyOf<F> | undefined {
    try {
      if (key !== null) return codec.format.parse(key, alphabet) as KeyOf<F>;
      usual ??= codec.format.parse(null, alphabet) as KeyOf<F>;
      return usual;
    } catch (error) {
      if (error instanceof CodebreakerError) return undefined;
      throw error;
    }
  }

  return {
    ...codec,
    kind: 'layer',
    weight: parts.weight ?? LAYER_WEIGHTS[name] ?? RARE_WEIGHT,
    ignoredIn: parts.ignoredIn,
    isLongShot,
    randomKey: () => null,
    suspect: (coded) => (canRead(coded) ? suspect(inMedium(reads, coded, name)) : []),
    tryDecode(coded, written = null, alphabet = resolveAlphabet()) {
      beforePassOver(coded);
      const key = canRead(coded) ? parsed(written, alphabet) : undefined;
      const decoded = key && tryDecode(inMedium(reads, coded, name), key, alphabet);
      return decoded === undefined ? undefined : asValue(decoded);
    },
  };
}
