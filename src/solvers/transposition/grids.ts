// A transposition's lanes, as assembly/search/transposition/lanes.ts searches their order.
import type { Definition } from '../../ciphers/definition.js';
import type { Lanes, MoveShape } from '../../ciphers/shapes.js';
import { block } from '../../ciphers/transposition/block.js';
import { columnar } from '../../ciphers/transposition/columnar.js';
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import type { Values } from '../../keys/field.js';
import { nameOfField } from '../../keys/format.js';
import { compacted, inReadingOrder, type OrderField } from '../../keys/order.js';
import { inverseOf, upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { SourceOf } from './movable.js';

/** A cipher with all of its key but the order of the lanes. */
export interface Grid extends Lanes {
  cipher: Transposition;
  mayShareRanks?: boolean;
  /** The key, less what says which characters move. A key that has no order takes no notice of the ranks. */
  keyWith(ranks: ArrayLike<number>): string;
  /** The cost of naming the whole key. */
  bits: number;
}

/** Undefined where the key deals this text into no lanes. */
export function gridOf(cipher: Transposition, length: number, key: Values): Grid | undefined {
  const { format, shape } = cipher;
  const [lanes, order] = [shape.lanes?.(length, key), nameOfField(format.fields, 'order')];
  if (lanes === undefined) return undefined;
  return {
    ...lanes,
    cipher,
    mayShareRanks: order !== undefined && (format.fields[order] as OrderField).hasTies,
    keyWith: (ranks) => String(format.print(order ? { ...key, [order]: Array.from(ranks) } : key, resolveAlphabet())),
    bits: format.bits(key, resolveAlphabet()),
  };
}

/** Whether all that there is to a cipher's key is an order of lanes, and settings with few values. */
export function hasLanesInOrder({ shape, format }: Definition): boolean {
  const large = format.entries.filter(([, { space }]) => space);
  return shape?.kind === 'move' && shape.lanes !== undefined && large.length === 1 && large[0][1].type === 'order';
}

/** For a cipher whose key has an order: a grid for each setting of its other fields. */
export function gridsOf(cipher: Transposition, length: number, width: number): Grid[] {
  const { format } = cipher;
  const keys = format.all(resolveAlphabet(), { [nameOfField(format.fields, 'order') as string]: upTo(width) });
  return keys.flatMap((key) => gridOf(cipher, length, key) ?? []);
}

export const columnarGrid = (length: number, width: number): Grid => gridsOf(columnar, length, width)[0];
export const blockGrid = (length: number, width: number): Grid => gridsOf(block, length, width)[0];

/** The same cipher, for a plaintext that was first moved by `inner`. */
export function movedFirst(cipher: Transposition, inner: Transposition, innerKey: Values): Transposition {
  const innerOrder = (length: number): Uint32Array => inner.shape.arrange(length, innerKey).order;
  const shape: MoveShape = {
    kind: 'move',
    arrange(length, key) {
      const order = innerOrder(length);
      return { order: cipher.shape.arrange(length, key).order.map((place) => order[place]) };
    },
    lanes(length, key) {
      const lanes = cipher.shape.lanes?.(length, key);
      if (lanes === undefined) return undefined;
      // The few places that lie in no lane are scored as the last that does.
      const places = inverseOf(innerOrder(length)).map((place) => Math.min(place, lanes.length - 1));
      return {
        ...lanes,
        length,
        laneOf: (place) => lanes.laneOf(places[place]),
        stepOf: (place) => lanes.stepOf(places[place]),
      };
    },
  };
  return { ...cipher, shape };
}

/** What `sourcesOf` gives for the places that are in lanes, without work for those that are never asked for. */
export function laneSources({ sizes, laneOf, stepOf }: Lanes, ranks: ArrayLike<number>): SourceOf {
  const starts = new Int32Array(sizes.length);
  const strides = new Int32Array(sizes.length);
  const lanes = inReadingOrder(ranks);
  for (let first = 0, start = 0, end = 0; first < lanes.length; first = end) {
    while (end < lanes.length && ranks[lanes[end]] === ranks[lanes[first]]) end++;
    // Lanes of equal rank were read together, a character from each in turn.
    const together = lanes.slice(first, end);
    for (const [turn, lane] of together.entries()) {
      starts[lane] = start + turn;
      strides[lane] = together.length;
    }
    for (const lane of together) start += sizes[lane];
  }
  return (place) => starts[laneOf(place)] + stepOf(place) * strides[laneOf(place)];
}

/** The ranks from 1, with none left out, as a key writes them. */
export function settingsOf(ranks: Uint8Array): string {
  return compacted(ranks)
    .map((rank) => rank + 1)
    .join();
}
