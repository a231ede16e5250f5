// A layer is an encoding with no secret. Its declaration also says how to tell it from other text.

import { invalidInput } from '../errors.js';
import type { Key } from '../keys/field.js';
import type { KeyInfo } from '../keys/format.js';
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

export type WrittenKeyInfo = Omit<KeyInfo, 'fields'>;

const ALWAYS: Suspicion[] = [{ bits: 0 }];

/** Unless a layer brings its own `decode`, that is its `tryDecode` with an error in place of undefined. */
export function defineLayer<const Name extends string, Coded extends Medium = 'text', Plain extends Medium = 'text'>(
  parts: Omit<Parts<Name, Record<never, never>, Coded, Plain>, 'encode' | 'decode'> & {
    key?: WrittenKeyInfo;
    encode: Transform<In<Plain>, Value>;
    tryDecode: Transform<In<Coded>, Value | undefined>;
    decode?: Transform<In<Coded>, Value>;
    /** Throws for a wrong key. `decode` calls it first, since `tryDecode` may not throw. */
    checkKey?: (key: Key) => void;
    suspect?: (coded: In<Coded>) => Suspicion[];
    ignoredIn?: Layer['ignoredIn'];
    isLongShot?: boolean;
  },
): Layer<Name> {
  const {
    name,
    key: info,
    reads,
    holds,
    encode,
    tryDecode,
    checkKey,
    suspect = () => ALWAYS,
    isLongShot = false,
  } = parts;
  const {
    decode = (coded: In<Coded>, key: Key, alphabet: Alphabet): Value => {
      checkKey?.(key);
      const isBlank = typeof coded === 'string' ? coded.trim() === '' : coded.length === 0;
      const decoded = isBlank ? coded : tryDecode(coded, key, alphabet);
      if (decoded === undefined) throw invalidInput(`the text is not valid ${name}`);
      return decoded;
    },
  } = parts;
  const canRead = (value: Value): boolean => reads === 'bytes' || typeof value === 'string';
  return {
    ...defineCipher({ ...parts, encode: (plain) => plain, decode: (coded) => coded }),
    key: info ? { ...info, fields: [{ ...info, name: 'form', example: String(info.example), separator: ',' }] } : null,
    encode: (plain, key, alphabet) => asValue(encode(inMedium(holds, plain, name), key, alphabet)),
    decode: (coded, key, alphabet) => asValue(decode(inMedium(reads, coded, name), key, alphabet)),
    kind: 'layer',
    weight: parts.weight ?? LAYER_WEIGHTS[name] ?? RARE_WEIGHT,
    ignoredIn: parts.ignoredIn,
    isLongShot,
    suspect: (coded) => (canRead(coded) ? suspect(inMedium(reads, coded, name)) : []),
    tryDecode(coded, key = null, alphabet = resolveAlphabet()) {
      beforePassOver(coded);
      const decoded = canRead(coded) ? tryDecode(inMedium(reads, coded, name), key, alphabet) : undefined;
      return decoded === undefined ? undefined : asValue(decoded);
    },
  };
}
