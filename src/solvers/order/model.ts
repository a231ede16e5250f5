// Which solver to try first on a text of letters, and which not at all. `npm run fit:order` fits the model.
import { LATIN } from '../../model/letters.js';
import { PRICES } from '../../prices.js';
import type { Ciphertext } from '../ciphertext.js';
import type { Registry } from '../registry.js';
import type { AnySolver, Problem } from '../solver.js';
import { featuresOf, WITNESSES } from './features.js';
import { KINDS, PACKED } from './fitted.js';
import { type Network, predict, unpacked } from './network.js';

/** The model is fitted on texts of so many letters or more. */
export const LEAST_LETTERS: number = 30;

/** For each solver that the model knows, in bits: how surprising it would be that it is the one to read a text. */
export type Order = ReadonlyMap<string, number>;

let network: Network | undefined;

export type OrderTerms = Pick<Problem, 'judge' | 'hints'> & { registry: Registry };

/** The chance of each of KINDS. Undefined for a text that is unlike those that the model was fitted on. */
export function kindChancesOf({ measures }: Ciphertext, { judge, hints, registry }: OrderTerms): number[] | undefined {
  const languages = judge.languagesIn(LATIN);
  const isKnown =
    measures.isLettered && measures.letters.length >= LEAST_LETTERS && !/[^\P{L}a-z]/iu.test(measures.text);
  if (!isKnown || languages.length === 0 || hints.alphabet !== undefined) return undefined;
  network ??= { hidden: unpacked(PACKED.hidden), output: unpacked(PACKED.output) };
  const witnesses = WITNESSES.map((wanted) => registry.solvers.find(({ name }) => name === wanted) as AnySolver);
  return predict(network, featuresOf(measures.text, languages, witnesses));
}

/** Empty where the model says nothing. The solvers then go by their priors and their own plans. */
export function orderOf(ciphertext: Ciphertext, terms: OrderTerms): Order {
  const chances = new Map<string, number>();
  for (const [kind, chance] of kindChancesOf(ciphertext, terms)?.entries() ?? [])
    for (const name of KINDS[kind]) chances.set(name, (chances.get(name) ?? 0) + chance);
  // The chains that it was not fitted on take their chance from their first cipher.
  for (const { name, outer = '' } of terms.registry.solvers)
    if (chances.has(outer) && !chances.has(name))
      chances.set(name, (chances.get(outer) as number) / 2 ** PRICES.secondCipher);
  return new Map([...chances].map(([name, chance]) => [name, -Math.log2(chance)]));
}
