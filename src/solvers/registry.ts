// The solvers of a catalogue.
import type { Catalogue } from '../ciphers/catalogue.js';
import { bytesSolvers } from './bytes/index.js';
import { codeSolvers } from './code/index.js';
import { layerSolver } from './layers.js';
import { matrixSolvers } from './matrix/index.js';
import { periodicSolvers } from './periodic/index.js';
import { shiftSolvers } from './shift/index.js';
import type { AnySolver } from './solver.js';
import { squareSolvers } from './square/index.js';
import { substitutionSolvers } from './substitution/index.js';
import { transpositionSolvers } from './transposition/index.js';

const own: readonly AnySolver[] = [
  ...shiftSolvers,
  ...periodicSolvers,
  ...substitutionSolvers,
  ...transpositionSolvers,
  ...squareSolvers,
  ...matrixSolvers,
  ...bytesSolvers,
  ...codeSolvers,
];

export interface Registry {
  readonly solvers: readonly AnySolver[];
  /** In the order in which a search takes them up. */
  readonly tiers: Readonly<Record<'layers' | 'quick' | 'slow', readonly AnySolver[]>>;
}

function build(catalogue: Catalogue): Registry {
  const layers = catalogue.layers.filter((layer) => !own.some(({ name }) => name === layer.name)).map(layerSolver);
  const solvers = [...layers, ...own];
  const isLayer = ({ ciphers }: AnySolver): boolean => catalogue.get(ciphers[0]).kind === 'layer';
  const tiers = {
    layers: solvers.filter((solver) => solver.isQuick && isLayer(solver)),
    quick: solvers.filter((solver) => solver.isQuick && !isLayer(solver)),
    slow: solvers.filter((solver) => !solver.isQuick),
  };
  return { solvers, tiers };
}

const built: WeakMap<Catalogue, Registry> = new WeakMap();

export function registryOf(catalogue: Catalogue): Registry {
  if (!built.has(catalogue)) built.set(catalogue, build(catalogue));
  return built.get(catalogue) as Registry;
}
