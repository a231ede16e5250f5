import { autokey } from './autokey.js';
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
] as const;
