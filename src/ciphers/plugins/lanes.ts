// Most keyed transpositions deal the text into lanes, which the key only puts in order. That is what the kernel searches, and
// a plug-in need not say so: it shows in how the places shift when one lane is read first.
import { inReadingOrder } from '../../keys/order.js';
import { randomOrder, seeded } from '../../keys/random.js';
import { inverseOf, upTo } from '../../numbers.js';
import type { Lanes } from '../shapes.js';

const CHECKS = 3;

/**
 * `orderOf` gives the cipher's order of a text under some ranks. Undefined unless putting lanes in order is all that they do to
 * it, or to all but a short last block.
 */
export function discoverLanes(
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
