// For forms that give each field of a key an input of its own.
import { checkString, wrongArgument } from '../errors.js';
import type { Key } from '../keys/field.js';
import type { Texts } from '../keys/format.js';
import { catalogueFor } from './plugins/index.js';
import type { PluginOptions } from './plugins/types.js';

/** The text of each field that a key has, by the field's name. What is left over goes under `''`. The key may be wrong. */
export function splitKey(cipher: string, key: Key, options: PluginOptions = {}): Texts {
  const { format } = catalogueFor(options).get(cipher);
  if (key === null) return {};
  if (typeof key !== 'string' && typeof key !== 'number') throw format.wrong(key);
  return Object.fromEntries(Object.entries(format.split(String(key))).filter(([, text]) => text));
}

/** The key that these texts of its fields make, or null if all are empty. It is not checked. */
export function joinKey(cipher: string, texts: Texts, options: PluginOptions = {}): Key {
  const { format } = catalogueFor(options).get(cipher);
  if (typeof texts !== 'object' || texts === null) throw wrongArgument('texts', 'an object of strings', texts);
  for (const [name, text] of Object.entries(texts)) checkString(`texts.${name}`, text ?? '');
  return format.join(texts);
}
