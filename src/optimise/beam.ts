// The side of assembly/search/beam.ts that gives it memory, and reads its keys back.
import type { Scratch } from '../kernel/scratch.js';
import type { SearchKernel } from '../kernel/search.js';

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
