// A key, and what a text costs under it.
export interface Candidate {
  key: Uint8Array;
  /** In the kernel's units. */
  cost: number;
}

export function byCost(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}
