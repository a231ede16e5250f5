// Small pieces of arithmetic that keys, ciphers and solvers all need.

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** The first `count` whole numbers, from 0. */
export function upTo(count: number): number[] {
  return range(0, count - 1);
}

/** For each number of a permutation, its place in it. */
export function inverseOf(order: ArrayLike<number>): Uint32Array {
  const inverse = new Uint32Array(order.length);
  for (let place = 0; place < order.length; place++) inverse[order[place]] = place;
  return inverse;
}

/** The number of ways to pick `count` things in order out of `size`, in bits. */
export function arrangementBits(size: number, count: number): number {
  let bits = 0;
  for (let i = 0; i < count; i++) bits += Math.log2(size - i);
  return bits;
}

/** The `count` items of least measure, least first. */
export function least<Item>(items: readonly Item[], measure: (item: Item) => number, count: number): Item[] {
  return items
    .map((item) => ({ item, value: measure(item) }))
    .sort((a, b) => a.value - b.value)
    .slice(0, count)
    .map(({ item }) => item);
}

/** For sorting, cheapest first. */
export const byBits = (a: { bits: number }, b: { bits: number }): number => a.bits - b.bits;

/** How often each item occurs, in the order in which they first do. */
export function countsOf<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The same, the commonest first. */
export function tally<Item>(items: Iterable<Item>): [item: Item, count: number][] {
  return [...countsOf(items)].sort((a, b) => b[1] - a[1]);
}

/** The length of the part that a key repeats: 2 for ABAB, and 3 for ABA. The values are below 2¹⁶. */
export function shortestPeriod(key: Iterable<number>): number {
  const text = String.fromCharCode(...key);
  return (text + text).indexOf(text, 1);
}

/** The same items, starting so many later. */
export function rotated<Items extends number[] | Uint8Array>(items: Items, by: number): Items {
  return items.map((_, at) => items[modulo(at + by, items.length)]) as Items;
}

/** The same items, starting from each of the others. A key that is turned round like this reads almost as well. */
export function rotationsOf<Items extends number[] | Uint8Array>(items: Items): Items[] {
  return range(1, items.length - 1).map((turn) => rotated(items, turn));
}

/** Every order of so many things in which just two have changed places. */
export function swaps(count: number): number[][] {
  const same = upTo(count);
  return same.flatMap((a) => upTo(a).map((b) => same.with(a, b).with(b, a)));
}
