// What the beam searches share: two generations of keys, and a heap that keeps the cheapest extensions.
import { KEY_SIZE } from './keyed';
import { INFINITE } from './text';

const MAX_WIDTH = 16384;
const HEAP = memory.data(MAX_WIDTH * 8, 16);
const GENERATIONS = memory.data(MAX_WIDTH * KEY_SIZE * 2, 16);
export const BEAM_COSTS = memory.data(MAX_WIDTH * 4, 16);

let width = 0;
let size = 0;
let generation = 0;
/** An extension must cost less than this to be kept. */
export let threshold = 0;

export function beamKey(index: i32): usize {
  return GENERATIONS + (generation * MAX_WIDTH + index) * KEY_SIZE;
}

/** Starts the next generation's key `index` as a copy of this generation's key `parent`. */
export function inherit(index: i32, parent: i32): usize {
  const key = GENERATIONS + ((generation ^ 1) * MAX_WIDTH + index) * KEY_SIZE;
  for (let i = 0; i < KEY_SIZE; i += 16) v128.store(key + i, v128.load(beamKey(parent) + i));
  return key;
}

export function nextGeneration(): void {
  generation ^= 1;
}

export function openHeap(capacity: i32): void {
  width = min(capacity, MAX_WIDTH);
  size = 0;
  threshold = INFINITE;
}

// @inline
function entryAt(index: i32): u64 {
  return load<u64>(HEAP + (index << 3));
}

function siftDown(entry: u64, end: i32): void {
  let hole = 0;
  for (let child = 1; child < end; child = 2 * hole + 1) {
    if (child + 1 < end) child += i32(entryAt(child + 1) > entryAt(child));
    if (entryAt(child) <= entry) break;
    store<u64>(HEAP + (hole << 3), entryAt(child));
    hole = child;
  }
  store<u64>(HEAP + (hole << 3), entry);
}

/** `cost` is at least 0 and below the threshold; `choice` has at most 24 bits. */
export function offer(cost: i32, parent: i32, choice: i32): void {
  const entry = ((<u64>cost) << 40) | ((<u64>parent) << 24) | <u64>choice;
  if (size === width) {
    siftDown(entry, size);
  } else {
    let hole = size++;
    for (; hole > 0 && entryAt((hole - 1) >> 1) < entry; hole = (hole - 1) >> 1) {
      store<u64>(HEAP + (hole << 3), entryAt((hole - 1) >> 1));
    }
    store<u64>(HEAP + (hole << 3), entry);
  }
  if (size === width) threshold = <i32>(entryAt(0) >> 40);
}

/** Sorts the extensions, cheapest first, into BEAM_COSTS, and returns their number. */
export function closeHeap(): i32 {
  for (let end = size - 1; end >= 0; end--) {
    const dearest = entryAt(0);
    siftDown(entryAt(end), end);
    store<u64>(HEAP + (end << 3), dearest);
    store<i32>(BEAM_COSTS + (end << 2), <i32>(dearest >> 40));
  }
  return size;
}

export function parentAt(index: i32): i32 {
  return <i32>(entryAt(index) >> 24) & 0xffff;
}

export function choiceAt(index: i32): i32 {
  return <i32>entryAt(index) & 0xffffff;
}
