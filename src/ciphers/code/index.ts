import { a1z26 } from './a1z26.js';
import { bacon } from './bacon.js';
import { baconcase } from './bacon-case.js';
import { baconClasses } from './bacon-classes.js';
import { baudot } from './baudot.js';
import { braille } from './braille.js';
import { brainfuck } from './brainfuck.js';
import { multitap, t9 } from './keypad.js';
import { leet } from './leet.js';
import { mend } from './mend.js';
import { morse } from './morse.js';
import { fractionatedMorse, morbit, pollux } from './morse-ciphers.js';
import { nato } from './nato.js';
import { reverse, wordreverse } from './reverse.js';
import { shiftkey } from './shift-key.js';
import { tapcode } from './tap-code.js';

export const codeFamily = [
  morse,
  a1z26,
  bacon,
  reverse,
  wordreverse,
  baconcase,
  baudot,
  braille,
  brainfuck,
  multitap,
  t9,
  nato,
  shiftkey,
  tapcode,
  leet,
  pollux,
  morbit,
  fractionatedMorse,
  baconClasses,
  mend,
] as const;
