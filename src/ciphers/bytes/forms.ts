// A layer has no secret, but may have several forms. Its key names one.

import { wrongKey } from '../keys.js';
import type { WrittenKeyInfo } from '../layer.js';
import type { Key } from '../types.js';

export interface Forms<Form extends string> {
  /** To be spread into a layer's declaration. */
  readonly parts: { key: WrittenKeyInfo; checkKey: (key: Key) => void };
  /** Undefined for no key, and for a wrong one. */
  of(key: Key): Form | undefined;
  /** Undefined for no key. A wrong one is an error. */
  checked(key: Key): Form | undefined;
}

export function defineForms<const Form extends string>(
  name: string,
  label: string,
  forms: readonly Form[],
): Forms<Form> {
  const description = forms.length > 1 ? `${forms.slice(0, -1).join(', ')} or ${forms.at(-1)}` : `${forms[0]}, or none`;
  const info: WrittenKeyInfo = { type: 'text', label, description, example: forms[0], required: false };
  const of = (key: Key): Form | undefined => forms.find((form) => form === String(key).trim().toLowerCase());
  const checked = (key: Key): Form | undefined => {
    if (key !== null && of(key) === undefined) throw wrongKey({ name, key: info }, key);
    return of(key);
  };
  return { parts: { key: info, checkKey: checked }, of, checked };
}
