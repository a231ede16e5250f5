// What it costs to name the parts of a key that the caller has not given.
import type { PartialKey } from '../../ciphers/machine/notation.js';
import { wheelCountOf } from '../../ciphers/machine/notation.js';
import {
  ARMY_WHEELS,
  GREEK_WHEELS,
  isThin,
  LETTERS,
  REFLECTORS,
  type ReflectorName,
  TURNING_WHEELS,
  type WheelName,
} from '../../ciphers/machine/parts.js';
import { arrangementBits, range } from '../../numbers.js';
import { MACHINE_PRICES as PRICES, plugCountBits } from '../../prices/machine.js';
import { type Allowed, type Assembly, placesIn } from './settings.js';

/** Assemblies that are equally likely, and the price of each. */
export interface Kind {
  assemblies: Assembly[];
  bits: number;
}

const bitsOfSum = (prices: number[]): number => -Math.log2(prices.reduce((sum, bits) => sum + 2 ** -bits, 0));

function ordersOf(places: readonly (readonly WheelName[])[]): WheelName[][] {
  return places.reduce<WheelName[][]>(
    (orders, wheels) =>
      orders.flatMap((order) => wheels.filter((wheel) => !order.includes(wheel)).map((wheel) => [...order, wheel])),
    [[]],
  );
}

function kindsWith(reflector: ReflectorName): Kind[] {
  const turning = [TURNING_WHEELS, TURNING_WHEELS, TURNING_WHEELS];
  const kindOf = (orders: WheelName[][], bits: number): Kind => ({
    assemblies: orders.map((wheels) => ({ reflector, wheels })),
    bits: PRICES.reflector[reflector] + bits + Math.log2(orders.length),
  });
  if (isThin(reflector)) return [kindOf(ordersOf([GREEK_WHEELS, ...turning]), 0)];
  const isArmy = (wheels: WheelName[]): boolean => wheels.every((wheel) => ARMY_WHEELS.includes(wheel));
  const orders = ordersOf(turning);
  return [
    kindOf(orders.filter(isArmy), 0),
    kindOf(
      orders.filter((wheels) => !isArmy(wheels)),
      PRICES.navalWheels,
    ),
  ];
}

/** All that agree with what is known. Their chances add up to 1. */
export function kindsOf(known: PartialKey): Kind[] {
  const count = wheelCountOf(known);
  const agrees = ({ wheels }: Assembly): boolean =>
    wheels.length === (count ?? wheels.length) && wheels.every((wheel, at) => wheel === (known.wheels?.[at] ?? wheel));
  const kinds = (known.reflector ? [known.reflector] : (Object.keys(REFLECTORS) as ReflectorName[]))
    .flatMap(kindsWith)
    .map(({ assemblies, bits }) => ({ assemblies: assemblies.filter(agrees), bits }))
    .filter(({ assemblies }) => assemblies.length > 0);
  const givenBits = bitsOfSum(kinds.map(({ assemblies, bits }) => bits - Math.log2(assemblies.length)));
  return kinds.map(({ assemblies, bits }) => ({ assemblies, bits: bits - givenBits }));
}

/** The window of the left wheel does not show in the text, so it is not paid for. */
export function settingBits([left, ...others]: Allowed): number {
  const counts = others.map((masks) => masks.reduce((sum, mask) => sum + placesIn(mask).length, 0));
  return Math.log2(left.filter(Boolean).length * counts[0] * counts[1]);
}

/** Of the ways to put so many plugs among so many letters. */
const pairingBits = (letters: number, plugs: number): number =>
  arrangementBits(letters, 2 * plugs) - arrangementBits(plugs, plugs) - plugs;

export function plugsBits(count: number, { plugs: { length: given }, hasAllPlugs }: PartialKey): number {
  if (hasAllPlugs) return 0;
  const countBits = plugCountBits(count) - bitsOfSum(range(given, LETTERS / 2).map(plugCountBits));
  return countBits + pairingBits(LETTERS - 2 * given, count - given);
}
