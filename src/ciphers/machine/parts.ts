// The wheels and reflectors of the army's Enigma I and the navy's M3 and M4. A wiring lists where A, B, C… lead.

interface Wheel {
  wiring: string;
  /** While one of these letters shows in its window, the next key also turns the wheel on its left. */
  notches: string;
}

export const WHEELS = {
  I: { wiring: 'EKMFLGDQVZNTOWYHXUSPAIBRCJ', notches: 'Q' },
  II: { wiring: 'AJDKSIRUXBLHWTMCQGZNPYFVOE', notches: 'E' },
  III: { wiring: 'BDFHJLCPRTXVZNYEIWGAKMUSQO', notches: 'V' },
  IV: { wiring: 'ESOVPZJAYQUIRHXLNFTGKDCMWB', notches: 'J' },
  V: { wiring: 'VZBRGITYUPSDNHLXAWMJQOFECK', notches: 'Z' },
  VI: { wiring: 'JPGVOUMFYQBENHZRDKASXLICTW', notches: 'MZ' },
  VII: { wiring: 'NZJHGRCXMYSWBOUFAIVLPEKQDT', notches: 'MZ' },
  VIII: { wiring: 'FKQHTLXOCBJSPDZRAMEWNIUYGV', notches: 'MZ' },
  Beta: { wiring: 'LEYJVCNIXWPBQMDRTAKZGFUHOS', notches: '' },
  Gamma: { wiring: 'FSOKANUERHMBTIYCWLQPZXVGJD', notches: '' },
} as const satisfies Record<string, Wheel>;

export type WheelName = keyof typeof WHEELS;

export const ARMY_WHEELS: readonly WheelName[] = ['I', 'II', 'III', 'IV', 'V'];
export const TURNING_WHEELS: readonly WheelName[] = [...ARMY_WHEELS, 'VI', 'VII', 'VIII'];
/** The M4's fourth wheel stands on the left, and never turns. */
export const GREEK_WHEELS: readonly WheelName[] = ['Beta', 'Gamma'];

export const REFLECTORS = {
  A: 'EJMZALYXVBWFCRQUONTSPIKHGD',
  B: 'YRUHQSLDPXNGOKMIEBFZCWVJAT',
  C: 'FVPJIAOYEDRZXWGCTKUQSBNMHL',
  'B-thin': 'ENKQAUYWJICOPBLMDXZVFTHRGS',
  'C-thin': 'RDOBJNTKVEHMLFCWZAXGYIPSUQ',
} as const;

export type ReflectorName = keyof typeof REFLECTORS;

/** A thin reflector leaves room for the fourth wheel. */
export const isThin = (reflector: ReflectorName): boolean => reflector.endsWith('thin');

export const LETTERS: number = 26;

/** Capitals as numbers, from A = 0. */
export const placesOf = (capitals: string): number[] => Array.from(capitals, (each) => each.charCodeAt(0) - 65);
export const capitalsOf = (places: readonly number[]): string =>
  String.fromCharCode(...places.map((each) => 65 + each));
