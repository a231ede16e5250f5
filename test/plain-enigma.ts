// The plain twins of Enigma's kernel. Each presses the keys of the cipher's own machine. Costs are in bits.
import { Machine } from '../src/ciphers/machine/machine.js';
import { NOTHING_KNOWN } from '../src/ciphers/machine/notation.js';
import { countsOf, upTo } from '../src/numbers.js';
import { type Menu, UNKNOWN } from '../src/solvers/machine/menu.js';
import { CRIB_BITS, type Message, PLUG_BITS } from '../src/solvers/machine/rig.js';
import { keyOf, type Scrambler, type Setting } from '../src/solvers/machine/settings.js';

export const NO_PLUGS: Uint8Array = Uint8Array.from(upTo(26));

export function pressed(text: Uint8Array, scrambler: Scrambler, setting: Setting, board: Uint8Array): Uint8Array {
  const machine = new Machine(keyOf(scrambler, setting, board, NOTHING_KNOWN));
  return text.map((letter) => machine.press(letter));
}

export function plainBits({ cribbed, model }: Message, plain: Uint8Array, board: Uint8Array): number {
  let bits = (PLUG_BITS * board.filter((partner, letter) => partner !== letter).length) / 2;
  for (const [at, letter] of plain.entries()) {
    bits += model.trigrams[1024 * (plain[at - 2] ?? 26) + 32 * (plain[at - 1] ?? 26) + letter] / 8;
    if (cribbed[at] !== UNKNOWN && cribbed[at] !== letter) bits += CRIB_BITS;
  }
  return bits;
}

/** The sum of the squares of the letters' counts, with so many letters of typical text among them. */
export function plainUnevenness(plain: Uint8Array, shares: number[], typical: number): number {
  const counts = countsOf(plain);
  return shares.reduce((sum, share, letter) => sum + ((counts.get(letter) ?? 0) + Math.round(typical * share)) ** 2, 0);
}

/** The partners that follow from a guess at the menu's first letter. Undefined if some letter gets two. */
export function plainDeduction(
  { links }: Menu,
  scrambler: Scrambler,
  setting: Setting,
  guess: number,
): Map<number, number> | undefined {
  const partners = new Map<number, number>();
  const join = (one: number, other: number): boolean => {
    if ((partners.get(one) ?? other) !== other || (partners.get(other) ?? one) !== one) return false;
    partners.set(one, other).set(other, one);
    return true;
  };
  const through = (letter: number, place: number): number =>
    pressed(new Uint8Array(place + 1).fill(letter), scrambler, setting, NO_PLUGS)[place];
  const holds =
    join(links[0].from, guess) &&
    links.every(({ from, to, place }) => join(to, through(partners.get(from) ?? 0, place)));
  return holds ? partners : undefined;
}
