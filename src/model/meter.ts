// Counts work as it is done, by prices and not by a clock, so that the count is the same on any machine and thread.
// For that to hold, nothing may be charged inside a value that is cached: whether it is worked out depends on what ran before.

/**
 * In nanoseconds on a quiet machine: for a call, and for each character, symbol or key in it. Each includes the unpriced
 * work that usually goes with it. They are whole numbers, so that sums of them are exact.
 */
const PRICES = {
  words: [200, 60],
  roughWeighing: [4000, 100],
  weighing: [15_000, 300],
  decoding: [10_000, 50],
  opening: [40_000, 300],
  wordMatching: [0, 1500],
  openingOfSigns: [100_000, 2000],
  annealing: [100_000, 1],
  evidence: [150_000, 2000],
  xorKeys: [0, 300],
  depthCells: [0, 30],
  quickSolver: [15_000, 30],
  plan: [40_000, 80],
  node: [300_000, 300],
  track: [20_000, 150],
  path: [20_000, 60],
} as const;

let total = 0;

export function charge(kind: keyof typeof PRICES, count: number): void {
  total += PRICES[kind][0] + PRICES[kind][1] * count;
}

/** Adds the work of one step to `account.work`, in milliseconds. Several searches can take turns on a thread. */
export function metered<Result>(account: { work: number }, step: () => Result): Result {
  const before = total;
  const result = step();
  account.work += (total - before) / 1e6;
  return result;
}

/** Does work before it is known to be needed. It is charged only when the function that comes with its result is called. */
export function inAdvance<Result>(work: () => Result): [result: Result, pay: () => void] {
  const before = total;
  const result = work();
  const cost = total - before;
  total = before;
  const pay = (): void => {
    total += cost;
  };
  return [result, pay];
}
