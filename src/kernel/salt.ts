// A search that never ends must not take the same random steps twice. So each of its rounds has a salt, which is mixed into every
// seed that a job draws. It is 0 in any other search.

/** A large prime, so that the small seeds of one round never meet those of another. */
const STRIDE = 1_000_003;

let current: { salt: number; job?: { isSeeded?: boolean } } = { salt: 0 };

/** Runs one step of a job, and notes in `job` whether it has drawn a seed. Several searches can take turns on a thread. */
export function withSalt<Result>(salt: number, job: { isSeeded?: boolean }, step: () => Result): Result {
  const before = current;
  current = { salt, job };
  try {
    return step();
  } finally {
    current = before;
  }
}

export function salted(seed: number): number {
  if (current.job) current.job.isSeeded = true;
  return (seed + STRIDE * current.salt) | 0;
}
