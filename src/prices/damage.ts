// The prices of damage to a ciphertext, in bits. They are estimates, checked on sound texts: see eval/rows/damage.ts.

export const DAMAGE_PRICES = {
  /** That a text has lost or gained any character. */
  slips: 6,
  /** That it has garbled ones. A rare word or the writer's own typo is much the same, and must not be "put right". */
  garbles: 22,
  /** Which kind an edit is. Its place, and the character that it drops, are paid for beside this. */
  lost: 0.7,
  added: 2,
  garbled: 0,
  /** For a `?` that stands for a character. */
  unreadable: 1,
  /** That a few bytes of binary are short, where the others keep their leading zeros, and yet nothing is lost. */
  shortBytes: 20,
} as const;
