import { rotated, upTo } from '../numbers.js';

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The same numbers for the same seed, on any machine. It is Marsaglia's xorshift on 32 bits. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b9) | 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** The numbers from 0 to `size` − 1, shuffled. */
export function randomOrder(random: Random, size: number): number[] {
  const left = upTo(size);
  return Array.from({ length: size }, () => left.splice(random(left.length), 1)[0]);
}

/** An order with two of its items exchanged or, one time in `runsOneIn`, two neighbouring runs of them. */
export function reordered(order: readonly number[], random: Random, runsOneIn: number): number[] {
  const [one, other] = [random(order.length), random(order.length - 1)];
  const [from, to] = other < one ? [other, one] : [one, other + 1];
  if (random(runsOneIn) > 0) return order.with(from, order[to]).with(to, order[from]);
  const middle = from + 1 + random(to - from);
  return order.slice(0, from).concat(order.slice(middle, to + 1), order.slice(from, middle), order.slice(to + 1));
}

/** The same items, starting one later and one earlier. */
export function turnsOf(items: readonly number[]): number[][] {
  return [1, -1].map((by) => rotated([...items], by));
}
