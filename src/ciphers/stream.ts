// Applying steps to a text that comes in pieces.

import { resolveAlphabet } from '../text/alphabet.js';
import { builtIn } from './built-in.js';
import { decode, encode } from './codec.js';
import type { Direction, Step } from './types.js';

/** Whether a step can take its text in pieces. With `clear`, the pieces must be whole lines. */
export function canStream({ cipher, clear, at, visibleOnly }: Step): boolean {
  const { scope, stream } = builtIn.get(cipher);
  if (at !== undefined || visibleOnly) return false;
  return scope === 'letter' || (stream !== undefined && clear === undefined);
}

function openStep(step: Step, direction: Direction): (piece: string) => string {
  const running = builtIn.get(step.cipher).stream?.(direction, step.key ?? null, resolveAlphabet(step.alphabet));
  return running ?? ((piece) => (direction === 'decode' ? decode(piece, step) : encode(piece, step)));
}

/** A function that takes the pieces of one text in order. Every step must be one that `canStream`. */
export function openStream(steps: readonly Step[], direction: Direction): (piece: string) => string {
  const stages = (direction === 'decode' ? steps : steps.toReversed()).map((step) => openStep(step, direction));
  return (piece) => stages.reduce((text, stage) => stage(text), piece);
}
