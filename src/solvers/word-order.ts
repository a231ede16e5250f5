// Reversing a text and reversing each of its words give the same words, in opposite orders. Either reads well enough to
// end a search, under whatever cipher. So a reading that may have been turned round is always weighed against the other.
import type { Catalogue } from '../ciphers/catalogue.js';
import type { Step } from '../ciphers/types.js';

const WHOLE: Step = { cipher: 'reverse' };
const BY_WORD: readonly Step[] = [{ cipher: 'wordreverse' }, { cipher: 'wordreverse', key: 'letters' }];

/** A chain that differs from another in how it turns the text round. */
interface Variant {
  /** Takes the place of the other chain. */
  steps: Step[];
  /** The step that a setter of this chain used and a setter of the other did not, and the opposite. */
  added: Step;
  removed?: Step;
}

/** It gives the same words in the opposite order. */
interface Reordering extends Variant {
  /** What turns the other's plaintext into this one's. */
  turn: Step[];
}

const movesCharacters = (catalogue: Catalogue, { cipher }: Step): boolean =>
  catalogue.get(cipher).keeps === 'characters';
const isReversal = ({ cipher }: Step): boolean => cipher === WHOLE.cipher || cipher === BY_WORD[0].cipher;

/** Such a step gives the same before a reversal as after it. */
function ignoresOrder(catalogue: Catalogue, { cipher, clear }: Step): boolean {
  const { keeps, scope } = catalogue.get(cipher);
  return keeps === 'layout' && scope === 'letter' && clear === undefined;
}

export function reorderingsOf(catalogue: Catalogue, steps: readonly Step[]): Reordering[] {
  const at = steps.findLastIndex(isReversal);
  const own = at < 0 ? undefined : steps[at];
  const canSwap = own !== undefined && steps.slice(at + 1).every((step) => ignoresOrder(catalogue, step));
  if (own !== undefined && own.cipher !== WHOLE.cipher)
    return canSwap ? [{ steps: steps.with(at, WHOLE), turn: [own, WHOLE], added: WHOLE, removed: own }] : [];
  // A transposition has keys that read a text backwards, with no reversal to show for it.
  if (own === undefined && !steps.some((step) => movesCharacters(catalogue, step))) return [];
  // Most ciphers have a key that does to a reversed text what the found key does, so the longer chain is no rarer.
  return BY_WORD.map((byWord) => ({
    steps: canSwap ? steps.with(at, byWord) : [...steps, WHOLE, byWord],
    turn: [WHOLE, byWord],
    added: byWord,
    removed: own,
  }));
}

/**
 * The chain with a reversal in place of its transposition. Some keys come close to one, and read well enough to end the
 * search: they leave the spaces where they were, or a letter or two out of place.
 */
export function asReversal(catalogue: Catalogue, steps: readonly Step[]): Variant | undefined {
  const at = steps.findIndex((step) => movesCharacters(catalogue, step));
  if (at < 0 || steps.some(isReversal)) return undefined;
  return { steps: steps.with(at, WHOLE), added: WHOLE, removed: steps[at] };
}

/** Of a chain that is one cipher and a reversal: the cipher's place in it. */
export function cipherBesideReversal(steps: readonly Step[]): number | undefined {
  const reversal = steps.findIndex(({ cipher }) => cipher === WHOLE.cipher);
  return steps.length === 2 && reversal >= 0 && steps.every(({ clear }) => clear === undefined)
    ? 1 - reversal
    : undefined;
}
