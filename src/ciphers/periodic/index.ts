import { autokey } from './autokey.js';
import { depth } from './depth.js';
import { gromark, periodicGromark } from './gromark.js';
import { interrupted } from './interrupted.js';
import { nicodemus } from './nicodemus.js';
import { portax, slidefair } from './pairs.js';
import { periodic } from './periodic.js';
import { progressive } from './progressive.js';
import { quagmire1, quagmire2, quagmire3, quagmire4 } from './quagmire.js';
import { beaufort, gronsfeld, porta, vigenere } from './tables.js';

export const periodicFamily = [
  vigenere,
  beaufort,
  autokey,
  gronsfeld,
  porta,
  progressive,
  quagmire1,
  quagmire2,
  quagmire3,
  quagmire4,
  periodic,
  interrupted,
  nicodemus,
  portax,
  slidefair,
  gromark,
  periodicGromark,
  depth,
] as const;
