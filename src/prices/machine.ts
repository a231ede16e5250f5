// The prices, in bits, of the keys of Enigma. They are estimates of what setters choose.

export const MACHINE_PRICES = {
  /** B was in use from 1937 to the end of the war. */
  reflector: { A: 4.5, B: 0.25, C: 3.2, 'B-thin': 3.5, 'C-thin': 5 },
  /** That some wheel is one of the navy's VI to VIII, in a machine with three. */
  navalWheels: 2,
} as const;

/** Of the number of plugs, from 0 to 13. The Germans used six and later ten, and puzzles often have none. */
export function plugCountBits(count: number): number {
  return { 0: 2, 6: 3.3, 10: 1.7 }[count] ?? 5;
}
