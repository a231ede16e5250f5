/** The chance that two of the values, drawn at random, are equal. */
export function coincidence(values: ArrayLike<number>): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (let i = 0; i < values.length; i++) {
    const earlier = counts.get(values[i]) ?? 0;
    pairs += earlier;
    counts.set(values[i], earlier + 1);
  }
  return values.length < 2 ? 0 : (2 * pairs) / (values.length * (values.length - 1));
}

/** The number of ways to pick `count` things in order out of `size`, in bits. */
export function arrangementBits(size: number, count: number): number {
  let bits = 0;
  for (let i = 0; i < count; i++) bits += Math.log2(size - i);
  return bits;
}
