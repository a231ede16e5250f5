// Which cipher a text is in, once the search has failed. That differs from the order of attempts: a long Vigenère would have
// been read, so each kind's chance is multiplied by that of its going unread. `npm run fit:suspects` fits the latter.
import type { Ciphertext } from '../ciphertext.js';
import { KINDS } from './fitted.js';
import { formOf } from './form.js';
import { kindChancesOf, type OrderTerms } from './model.js';

/** How often a kind of text goes unread, and the forms that its texts take. */
export interface Misses {
  /** For each kind of the order: the length, as a power of two, at which half of its texts go unread. */
  kinds: readonly number[];
  /** The same for each cipher that is not written in A–Z, with its weight in each form. Noise is `none`. */
  others: Readonly<Record<string, { half: number; forms: Readonly<Record<string, number>> }>>;
  /** How fast that changes with the length, and the share that goes unread at any length. */
  slope: number;
  floor: number;
}

export interface Suspects {
  /** The chance of each cipher alone. What is left is that of noise, or of a cipher that we lack. */
  single: Map<string, number>;
  twoCiphers: number;
}

/** A form that fewer texts had, by their weights, is one that nothing is known about. */
const LEAST_WEIGHT = 0.02;
/** Real texts are of more kinds than those that were drawn. An estimate. */
const UNFORESEEN = 0.03;
const LEAST_SIGNS = 30;

export function missChance({ slope, floor }: Pick<Misses, 'slope' | 'floor'>, half: number, text: string): number {
  return floor + (1 - floor) / (1 + Math.exp(slope * (Math.log2(text.replace(/\s/g, '').length) - half)));
}

/** With no ciphers it is noise. */
type Kind = { ciphers: string[]; chance: number; half: number; isChain?: boolean };

/** The name of a chain's solver says that it is one. */
export const isChain = (solver: string): boolean => / (?:over|with) a /.test(solver);

function kindsOf(ciphertext: Ciphertext, terms: OrderTerms, misses: Misses): Kind[] {
  const form = formOf(ciphertext.measures.text);
  if (form === undefined) {
    return (kindChancesOf(ciphertext, terms) ?? []).map((chance, kind) => ({
      ciphers: terms.registry.solvers.find(({ name }) => name === KINDS[kind][0])?.ciphers.slice(0, 1) ?? [],
      isChain: KINDS[kind].some(isChain),
      chance,
      half: misses.kinds[kind],
    }));
  }
  const kinds = Object.entries(misses.others).map(([cipher, { half, forms }]) => ({
    ciphers: cipher === 'none' ? [] : [cipher],
    chance: forms[form] ?? 0,
    half,
  }));
  return kinds.reduce((sum, { chance }) => sum + chance, 0) < LEAST_WEIGHT ? [] : kinds;
}

/** Undefined for a text that is too short, or unlike those that were drawn. `hasFailed` is whether a cipher had its usual search. */
export function suspectsOf(
  ciphertext: Ciphertext,
  terms: OrderTerms,
  misses: Misses,
  hasFailed: (cipher: string) => boolean,
): Suspects | undefined {
  const { text } = ciphertext.measures;
  const kinds = text.replace(/\s/g, '').length < LEAST_SIGNS ? [] : kindsOf(ciphertext, terms, misses);
  const weights = kinds.map(({ ciphers: [cipher], chance, half }) =>
    cipher !== undefined && hasFailed(cipher) ? chance * missChance(misses, half, text) : chance,
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0) / (1 - UNFORESEEN);
  const suspects: Suspects = { single: new Map(), twoCiphers: 0 };
  for (const [i, { ciphers, isChain }] of kinds.entries()) {
    if (isChain) suspects.twoCiphers += weights[i] / total;
    else
      for (const cipher of ciphers)
        suspects.single.set(cipher, (suspects.single.get(cipher) ?? 0) + weights[i] / total);
  }
  return kinds.length > 0 ? suspects : undefined;
}
