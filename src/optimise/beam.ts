// Beam search: a key is built one part after another, and only the cheapest starts are kept. assembly/search/beam.ts does
// the same for keys that lie in a kernel; this file gives that its memory, and reads its keys back.

import type { Scratch } from '../kernel/scratch.js';
import type { SearchKernel } from '../kernel/search.js';
import { byCost } from './candidate.js';

interface Functions {
  beamBytes(widest: number, keySize: number): number;
  openBeam(scratch: number, widest: number, keySize: number): void;
  beamKey(index: number): number;
}

/** A wider beam finds next to nothing more, whatever the effort. */
const MAX_WIDTH = 16_384;

/** Makes room for `width` keys of `keySize` bytes. The beam lasts as long as the scratch memory, or until the next is opened. */
export function openBeam(kernel: SearchKernel, scratch: Scratch, width: number, keySize: number): void {
  const run = kernel.functions<Functions>();
  const widest = Math.min(Math.ceil(width), MAX_WIDTH);
  run.openBeam(scratch.reserve(run.beamBytes(widest, keySize)), widest, keySize);
}

/** Copies of the first `count` keys, which are the cheapest. */
export function beamKeys(kernel: SearchKernel, count: number, length: number): Uint8Array[] {
  const { beamKey } = kernel.functions<Functions>();
  return Array.from({ length: count }, (_, i) => kernel.bytes.slice(beamKey(i), beamKey(i) + length));
}

/** Keeps the `size` cheapest of the items that it is offered, but none that is `margin` behind the best. */
export class Cheapest<Item extends { cost: number }> {
  private items: Item[] = [];
  /** An item must cost less than this to be worth offering. */
  limit: number = Number.POSITIVE_INFINITY;

  constructor(
    private readonly size: number,
    private readonly margin: number = Number.POSITIVE_INFINITY,
  ) {}

  offer(item: Item): void {
    this.limit = Math.min(this.limit, item.cost + this.margin);
    if (this.items.push(item) >= 2 * this.size)
      this.limit = Math.min(this.limit, this.sorted()[this.size - 1]?.cost ?? this.limit);
  }

  sorted(): Item[] {
    this.items = this.items
      .sort(byCost)
      .filter(({ cost }, rank, [best]) => rank < this.size && cost <= best.cost + this.margin);
    return this.items;
  }
}

export interface Start {
  parts: number[];
  cost: number;
}

/** The best keys of `length` parts, best first. `extend` offers each way to go on from a start to `next`. */
export function beamSearch(
  length: number,
  widthAt: (place: number) => number,
  extend: (start: Start, next: Cheapest<Start>) => void,
  margin?: number,
): Start[] {
  let beam: Start[] = [{ parts: [], cost: 0 }];
  for (let place = 0; place < length; place++) {
    const next = new Cheapest<Start>(widthAt(place), margin);
    for (const start of beam) extend(start, next);
    beam = next.sorted();
  }
  return beam;
}
