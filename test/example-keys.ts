import { type CipherInfo, joinKey, splitKey } from '../src/index.js';

/** A cipher's example key, and then the same with each word of each of its options and choices in turn. */
export function exampleKeys({ name, key }: CipherInfo) {
  if (key === null) return [null];
  const texts = splitKey(name, key.example);
  const others = key.fields.flatMap((field) =>
    (field.choices ?? []).map(({ word }) => joinKey(name, { ...texts, [field.name]: word })),
  );
  return [...new Set([key.example, ...others])];
}
