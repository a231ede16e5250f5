// The cost of naming a step, from the weights in prices.ts.
import type { Catalogue } from '../ciphers/catalogue.js';
import { isMend } from '../ciphers/code/mend.js';
import type { Step } from '../ciphers/types.js';
import { PRICES } from '../prices.js';
import type { Node } from './node.js';

const TINY_LENGTH = 5;

/** A repair is paid for edit by edit. */
const priced = (steps: readonly Step[]): Step[] => steps.filter((step) => !isMend(step));

export class Priors {
  private readonly allowed?: readonly string[];

  constructor(
    private readonly catalogue: Catalogue,
    allowed: ReadonlySet<string> | undefined,
  ) {
    this.allowed = allowed && [...allowed];
  }

  of(cipher: string): number {
    return this.catalogue.priorOf(cipher, this.allowed);
  }

  /** Of the layers among these steps that show in a text's form. */
  ofFormat(steps: readonly Step[]): number {
    return priced(steps).reduce((sum, { cipher }) => {
      const definition = this.catalogue.get(cipher);
      return definition.kind === 'layer' && !definition.isLongShot ? sum + this.of(cipher) : sum;
    }, 0);
  }

  /** Of these steps coming after those of a node. */
  after(node: Node, steps: readonly Step[]): number {
    let ciphers = node.cipherCount;
    let bits = steps[0].clear === undefined ? 0 : PRICES.clearPart;
    for (const { cipher } of priced(steps)) {
      const prior = this.of(cipher);
      bits += prior;
      if (this.catalogue.get(cipher).kind === 'layer') continue;
      if (ciphers++ > 0) bits += PRICES.secondCipher;
      if (node.isDecoded || steps.length > 1) bits += PRICES.cipherWithLayer;
      if (prior > 1 && node.value.length < TINY_LENGTH) bits += PRICES.tinyCiphertext;
    }
    return bits;
  }
}
