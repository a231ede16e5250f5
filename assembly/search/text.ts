// The text being scored: one symbol a byte, 0 between words.
export const MAX_SYMBOLS = 4096;
export const TEXT = memory.data(MAX_SYMBOLS + 1, 16);

export const INFINITE = 1 << 23;
export const GRAM_MASK = 0xfffff;

// @inline
export function symbolAt(position: i32): i32 {
  return load<u8>(TEXT + position);
}

export function gramsCost(quadgrams: usize, length: i32): i32 {
  let gram = 0;
  let cost = 0;
  for (let i = 0; i < length; i++) {
    gram = ((gram << 5) | symbolAt(i)) & GRAM_MASK;
    cost += load<u8>(quadgrams + gram);
  }
  return cost;
}

// @inline
export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

// @inline
export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + (index << 2), value);
}
