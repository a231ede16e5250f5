// The ciphers and layers that a call knows. It is a value, so that a caller can add their own without touching anyone else's.
import { CodebreakerError, wrongArgument } from '../errors.js';
import type { Definition, Layer } from './definition.js';

/** The Caesar shift that a name such as `rot13` stands for. */
export function shiftNamed(name: unknown): number | undefined {
  const shift = typeof name === 'string' ? /^rot-?(1[0-79]|2[0-5]|[1-9])$/i.exec(name)?.[1] : undefined;
  return shift === undefined ? undefined : Number(shift);
}

type Totals = Record<Definition['kind'], number>;

export class Catalogue {
  /** The ciphers, and then the layers. */
  readonly definitions: readonly Definition[];
  readonly layers: readonly Layer[];
  private readonly totals: WeakMap<object, Totals> = new WeakMap();
  private readonly byName: ReadonlyMap<unknown, Definition>;

  constructor(definitions: readonly Definition[]) {
    this.layers = definitions.filter((each) => each.kind === 'layer');
    this.definitions = [...definitions.filter((each) => each.kind === 'cipher'), ...this.layers];
    this.byName = new Map(this.definitions.map((each) => [each.name, each]));
  }

  /** In bits: the cost of naming one. The priors of the allowed ciphers add up to 1, and so do those of the layers. */
  priorOf(name: string, allowed?: readonly string[]): number {
    const { kind, weight } = this.get(name);
    const totals = this.totals.get(allowed ?? this) ?? this.totalsOf(allowed);
    this.totals.set(allowed ?? this, totals);
    return Math.max(0, Math.log2(totals[kind] / weight));
  }

  private totalsOf(allowed?: readonly string[]): Totals {
    const totals = { cipher: 0, layer: 0 };
    for (const { name, kind, weight } of this.definitions)
      if (allowed?.includes(name) !== false) totals[kind] += weight;
    return totals;
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /** Throws for a name that it lacks. */
  get(name: unknown): Definition {
    const definition = this.byName.get(name);
    if (definition) return definition;
    const shift = shiftNamed(name);
    if (shift) throw new CodebreakerError(`cipher must be caesar, with the key ${shift}, for ${name}`);
    throw wrongArgument('cipher', `one of ${[...this.byName.keys()].join(', ')}`, name);
  }
}
