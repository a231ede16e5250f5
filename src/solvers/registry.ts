// The solvers of a catalogue. Most follow from the declarations, and so do the chains.

import type { Catalogue } from '../ciphers/catalogue.js';
import type { Cipher, Definition } from '../ciphers/definition.js';
import type { Transposition } from '../ciphers/transposition/transposition.js';
import { anyKeySolver } from './any-key.js';
import { keywordOverMoveSolver, mapOverMoveSolver } from './chains/frequencies.js';
import { reversal } from './chains/inner.js';
import { smallOverLayerSolver } from './chains/over-layer.js';
import { moveOverKeywordSolver } from './chains/phases.js';
import { smallOverSolver } from './chains/small-over.js';
import { smallUnderSolver } from './chains/small-under.js';
import { type DamagedSolver, damagedSolver, suffersDamage } from './damage/solver.js';
import { DEPTH_SOLVERS } from './depth/solver.js';
import { isLetterMap, isSmall } from './few-keys.js';
import { knownKeySolvers } from './known/solver.js';
import { layerSolver } from './layers.js';
import { METHODS } from './methods.js';
import { type KeywordSolver, keywordCiphersOf, keywordSolver } from './periodic/keyword.js';
import { overBase64Solver } from './periodic/over-base64.js';
import type { AnySolver } from './solver.js';
import { splitSolver } from './square/letters.js';
import { hasLanesInOrder } from './transposition/grids.js';
import { laneSolvers } from './transposition/keyed.js';
import { smallMoveSolver } from './transposition/small.js';

export interface Registry {
  readonly solvers: readonly AnySolver[];
  /** In the order in which a search takes them up. */
  readonly tiers: Readonly<Record<'layers' | 'quick' | 'slow', readonly AnySolver[]>>;
  /** For a solver: the same on a damaged text. These are in no tier, since a text seldom calls for them. */
  readonly damaged: ReadonlyMap<AnySolver, DamagedSolver>;
}

/** The one solver: what it does with a declaration depends on its shape and its fields, and on nothing else. */
function solversOf(definition: Definition): AnySolver[] {
  if (definition.kind === 'layer') return [layerSolver(definition)];
  const cipher: Cipher = definition;
  switch (cipher.shape?.kind) {
    case 'table':
      return keywordCiphersOf(cipher).map(keywordSolver);
    case 'split':
      return [splitSolver(cipher)];
    case 'move':
      if (cipher.format.hasFewKeys) return [smallMoveSolver(cipher as Transposition)];
      return hasLanesInOrder(cipher) ? laneSolvers(cipher as Transposition) : [anyKeySolver(cipher)];
    case 'own':
      return [anyKeySolver(cipher)];
    default:
      return [];
  }
}

/** The solvers of two steps at once, from those of one. */
function chainsOf({ definitions }: Catalogue, single: readonly AnySolver[]): AnySolver[] {
  const small = definitions.filter(isSmall);
  const keyed = single.filter((solver): solver is KeywordSolver => 'tableauOf' in solver);
  return [
    ...small.map(smallOverLayerSolver),
    ...keyed.map(overBase64Solver),
    mapOverMoveSolver(small.filter(isLetterMap)),
    keywordOverMoveSolver(keyed),
    moveOverKeywordSolver(keyed),
    ...small.map((cipher) => smallOverSolver(cipher, single)),
    ...single.filter(({ over }) => over).map((solver) => smallUnderSolver(solver, [...small, reversal])),
  ];
}

function damagedOf(catalogue: Catalogue, solvers: readonly AnySolver[]): Registry['damaged'] {
  const suffering = solvers.filter(({ ciphers }) => suffersDamage(catalogue.get(ciphers[0])));
  return new Map(suffering.map((solver) => [solver, damagedSolver(solver)]));
}

function build(catalogue: Catalogue): Registry {
  // A method that bears the name of a cipher takes the place of what would follow from its declaration.
  const declared = [...catalogue.layers, ...catalogue.definitions.filter(({ kind }) => kind === 'cipher')]
    .filter(({ name }) => !METHODS.some((method) => method.name === name))
    .flatMap(solversOf);
  const isLayer = ({ ciphers }: AnySolver): boolean => catalogue.get(ciphers[0]).kind === 'layer';
  const single = [...declared.filter(isLayer), ...METHODS, ...declared.filter((solver) => !isLayer(solver))];
  const solvers = [...single, ...chainsOf(catalogue, single)];
  const tiers = {
    layers: solvers.filter((solver) => solver.isQuick && isLayer(solver)),
    quick: solvers.filter((solver) => solver.isQuick && !isLayer(solver)),
    slow: solvers.filter((solver) => !solver.isQuick),
  };
  const damaged = damagedOf(catalogue, single);
  // Messages in depth have a search of their own.
  return { solvers: [...solvers, ...DEPTH_SOLVERS, ...damaged.values()], tiers, damaged };
}

const built: WeakMap<Catalogue, Registry> = new WeakMap();

export function registryOf(catalogue: Catalogue): Registry {
  if (!built.has(catalogue)) built.set(catalogue, build(catalogue));
  return built.get(catalogue) as Registry;
}

const extended: WeakMap<Catalogue, Registry> = new WeakMap();

/** With the solvers that start from what the caller knows of the key. Other searches are spared their planning. */
export function registryWithKnown(catalogue: Catalogue): Registry {
  if (!extended.has(catalogue)) {
    const { solvers, tiers, damaged } = registryOf(catalogue);
    const served = solvers.flatMap(({ keepsToKey, ciphers }) => (keepsToKey ? ciphers : []));
    const ownSolvers = (cipher: string): AnySolver[] => {
      const all = tiers.slow.filter(({ ciphers, outer }) => ciphers.includes(cipher) && !outer);
      return all.some(({ name }) => name === cipher) ? all.filter(({ name }) => name === cipher) : all;
    };
    const known = catalogue.definitions.flatMap((each) =>
      each.kind === 'cipher' && each.key && !served.includes(each.name)
        ? knownKeySolvers(each, ownSolvers(each.name))
        : [],
    );
    const knownDamaged = damagedOf(catalogue, known);
    extended.set(catalogue, {
      solvers: [...solvers, ...known, ...knownDamaged.values()],
      tiers: { ...tiers, slow: [...known, ...tiers.slow] },
      damaged: new Map([...knownDamaged, ...damaged]),
    });
  }
  return extended.get(catalogue) as Registry;
}
