// What a text's layout costs: each atom's kind after the two before it, and the digits and rare signs themselves.
import { REGISTER_PRICES } from '../../prices.js';
import { BREAK, forEachAtom, GAP, KINDS, NUMBER, OTHER_SIGN, spread } from './atoms.js';
import { NUMBER_LENGTH_BITS } from './prose-prices.js';

/** From one or two kinds to the cost of each kind after them, a character each. */
export type LayoutTable = Readonly<Record<string, string>>;

/** A cost is written as the character this far past `ZERO_COST`, in quarters of a bit. */
export const ZERO_COST = 35;
export const COSTS_PER_BIT = 4;

const CLOSERS: Readonly<Record<string, string>> = { '"': '"', '`': '`', '(': ')', '[': ']', '{': '}' };
const expanded: WeakMap<LayoutTable, string[]> = new WeakMap();

function numberBits(digits: number): number {
  const counted = Math.min(digits, NUMBER_LENGTH_BITS.length - 1);
  return NUMBER_LENGTH_BITS[counted] + REGISTER_PRICES.longNumber * (digits - counted) + Math.log2(10) * digits;
}

/** For each character. Line breaks and indentation are free in every register, since any text may be wrapped. */
export function layoutCosts(text: string, table: LayoutTable): Float32Array {
  const rows = expanded.get(table) ?? [];
  expanded.set(table, rows);
  const costs = new Float32Array(text.length);
  const seenSigns = new Set<string>();
  const closers: string[] = [];
  let [second, last] = [BREAK, BREAK];
  forEachAtom(text, (kind, start, end) => {
    const context = second * KINDS.length + last;
    rows[context] ??= table[KINDS[second] + KINDS[last]] ?? table[KINDS[last]];
    if (kind !== BREAK && kind !== GAP) costs[start] = (rows[context].charCodeAt(kind) - ZERO_COST) / COSTS_PER_BIT;
    const sign = KINDS[kind];
    if (sign === closers.at(-1)) {
      closers.pop();
      costs[start] = Math.min(costs[start], REGISTER_PRICES.closer);
    } else if (sign in CLOSERS) closers.push(CLOSERS[sign]);
    if (kind === NUMBER) spread(costs, start, end, numberBits(end - start));
    if (kind === OTHER_SIGN) {
      if (text[start] === text[start - 1]) costs[start] = REGISTER_PRICES.repeatedSign;
      else costs[start] += seenSigns.has(text[start]) ? REGISTER_PRICES.seenSign : REGISTER_PRICES.newSign;
      seenSigns.add(text[start]);
    }
    second = last;
    last = kind;
  });
  return costs;
}
