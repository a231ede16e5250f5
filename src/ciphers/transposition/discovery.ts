// Most keyed transpositions deal the text into lanes, which the key only puts in order. That is what the kernel searches, and
// a declaration need not say so: it shows in how the places shift when one lane is read first.
import type { Values } from '../../keys/field.js';
import { type KeyFormat, trialKeys } from '../../keys/format.js';
import { inReadingOrder } from '../../keys/order.js';
import { randomOrder, seeded } from '../../keys/random.js';
import { inverseOf, upTo } from '../../numbers.js';
import type { Lanes, MoveShape } from '../shapes.js';

const CHECKS = 3;
/** Finding the lanes takes a few passes over a text for each of them. */
const MAX_LENGTH = 100_000;
const PROBED = { length: 120, widths: [3, 5] };

/** The `lanes` of a cipher's shape. Undefined unless its key is an order of lanes, and settings with few values. */
export function discoverLanes(format: KeyFormat, arrange: MoveShape['arrange']): MoveShape['lanes'] {
  const large = format.entries.filter(([, { space }]) => space);
  if (large.length !== 1 || large[0][1].type !== 'order') return undefined;
  const [[name]] = large;
  const lanes: MoveShape['lanes'] = (length, key) =>
    length > MAX_LENGTH
      ? undefined
      : lanesIn(
          (count, ranks) => arrange(count, { ...key, [name]: ranks }).order,
          length,
          (key[name] as number[]).length,
        );
  const hasLanes = (key: Values): boolean =>
    PROBED.widths.every((width) => lanes(PROBED.length, { ...key, [name]: upTo(width) }));
  return trialKeys(format).every(hasLanes) ? lanes : undefined;
}

/**
 * `orderOf` gives the cipher's order of a text under some ranks. Undefined unless putting lanes in order is all that they do to
 * it, or to all but a short last block.
 */
function lanesIn(
  orderOf: (length: number, ranks: number[]) => Uint32Array,
  length: number,
  width: number,
): Lanes | undefined {
  const lanes = lanesUnder((ranks) => orderOf(length, ranks), width);
  const inBlocks = length - (length % width);
  if (lanes !== undefined || inBlocks === length || inBlocks === 0) return lanes;
  const ranks = randomOrder(seeded(width), width);
  const [blocks, rest] = [orderOf(inBlocks, ranks), orderOf(length - inBlocks, ranks)];
  const isApart = orderOf(length, ranks).every((place, at) => place === (blocks[at] ?? inBlocks + rest[at - inBlocks]));
  return isApart ? lanesUnder((each) => orderOf(inBlocks, each), width) : undefined;
}

function lanesUnder(orderUnder: (ranks: number[]) => Uint32Array, width: number): Lanes | undefined {
  const inOrder = inverseOf(orderUnder(upTo(width)));
  const { length } = inOrder;
  const lanes = new Uint8Array(length);
  const [starts, sizes] = [new Int32Array(width), new Int32Array(width)];
  for (let lane = 1; lane < width; lane++) {
    // It moves back to the start, and the lanes before it move on by its size.
    const sources = inverseOf(
      orderUnder(upTo(width).map((other) => (other === lane ? 0 : other + Number(other < lane)))),
    );
    for (let place = 0; place < length; place++) {
      const shift = sources[place] - inOrder[place];
      if (shift < 0) [lanes[place], starts[lane]] = [lane, -shift];
      else if (shift > 0) sizes[lane] = shift;
    }
  }
  sizes[0] = starts[1];
  const stepOf = (place: number): number => inOrder[place] - starts[lanes[place]];
  const random = seeded(width);
  const holdsFor = (ranks: number[]): boolean => {
    const moved = new Int32Array(width);
    inReadingOrder(ranks).reduce((start, lane) => {
      moved[lane] = start;
      return start + sizes[lane];
    }, 0);
    return orderUnder(ranks).every(
      (place, source) => stepOf(place) >= 0 && source === moved[lanes[place]] + stepOf(place),
    );
  };
  // A place that never moves passes for one of the first lane, until that lane is read last.
  const trials = [upTo(width).reverse(), ...upTo(CHECKS).map(() => randomOrder(random, width))];
  return trials.every(holdsFor) ? { sizes, length, laneOf: (place) => lanes[place], stepOf } : undefined;
}
