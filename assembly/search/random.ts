// Marsaglia's xorshift64*, so that a search takes the same steps on every machine.
let state: u64 = 1;

export function seed(value: i32): void {
  state = (<u64>value + 1) * 0x9e3779b97f4a7c15;
}

// @inline
function next(): u32 {
  state ^= state >> 12;
  state ^= state << 25;
  state ^= state >> 27;
  return <u32>((state * 0x2545f4914f6cdd1d) >> 32);
}

// @inline
export function below(bound: i32): i32 {
  return <i32>((<u64>next() * <u64>bound) >> 32);
}

/** How much dearer a move may be and still be taken: Metropolis's rule, with the bits of a float as its logarithm. */
export function tolerance(temperature: f32): i32 {
  const bitsOfSurprise = <f32>(reinterpret<i32>(<f32>4294967296) - reinterpret<i32>(<f32>next() + 1)) / 8388608;
  return <i32>(temperature * bitsOfSurprise);
}

export function swapBytes(array: usize, a: i32, b: i32): void {
  const byte = load<u8>(array + a);
  store<u8>(array + a, load<u8>(array + b));
  store<u8>(array + b, byte);
}

export function shuffle(array: usize, length: i32): void {
  for (let i = length - 1; i > 0; i--) swapBytes(array, i, below(i + 1));
}
