// What the ciphers share that split each letter into its row and column, move those, and join them again.
import { type Fields, type KeyOf, nameOfField } from '../../keys/format.js';
import { type Square, withoutAccents } from '../../keys/square.js';
import { type Cipher, defineCipher, type Parts } from '../definition.js';
import type { SplitShape } from '../shapes.js';
import type { Direction } from '../types.js';
import { replaceInPlace } from './in-place.js';
import { drawNumbered } from './picture.js';

type Locator = ReturnType<SplitShape['locate']>;

/** A cipher in the split shape. One of its fields is the square. */
export function splitCipher<const Name extends string, F extends Fields>({
  locate,
  ...facts
}: Omit<Parts<Name, F>, 'family' | Direction> & {
  fields: F;
  locate(length: number, key: KeyOf<F>): Locator;
}): Cipher<Name> {
  const name = nameOfField(facts.fields, 'square') as string;
  function fractionate(text: string, key: KeyOf<F>, direction: Direction): string {
    const square = key[name] as Square;
    const { side } = square;
    return replaceInPlace(text, square, (codes) => {
      const given = new Uint8Array(2 * codes.length);
      for (let index = 0; index < codes.length; index++) {
        given[2 * index] = Math.floor(square.cellOf(codes[index]) / side);
        given[2 * index + 1] = square.cellOf(codes[index]) % side;
      }
      const moved = new Uint8Array(given.length);
      const placesOf = locate(codes.length, key);
      for (let index = 0; index < codes.length; index++) {
        const places = placesOf(index);
        for (let half = 0; half < 2; half++) {
          if (direction === 'encode') moved[places[half]] = given[2 * index + half];
          else moved[2 * index + half] = given[places[half]];
        }
      }
      return codes.map((_, index) => square.cells.charCodeAt(moved[2 * index] * side + moved[2 * index + 1]));
    });
  }
  return defineCipher<Name, F>({
    ...facts,
    family: 'square',
    shape: { kind: 'split', locate },
    encode: (text, key) => fractionate(withoutAccents(text), key, 'encode'),
    decode: (text, key) => fractionate(text, key, 'decode'),
    depict: (_text, key) => [drawNumbered(key[name] as Square)],
  });
}
