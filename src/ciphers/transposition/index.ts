import { adfgvx, adfgx } from './adfgx.js';
import { amsco } from './amsco.js';
import { block } from './block.js';
import { columnar, doublecolumnar, myszkowski } from './columnar.js';
import { railfence, redefence } from './railfence.js';
import { route } from './route.js';

export const transpositionFamily = [
  railfence,
  columnar,
  block,
  route,
  redefence,
  amsco,
  myszkowski,
  doublecolumnar,
  adfgx,
  adfgvx,
] as const;
