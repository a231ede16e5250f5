// Applying steps to a text that comes in pieces.

import { resolveAlphabet } from '../text/alphabet.js';
import type { Catalogue } from './catalogue.js';
import { applySteps } from './steps.js';
import type { Direction, Step } from './types.js';
import { asText } from './value.js';

/** Whether a step can take its text in pieces. With `clear`, the pieces must be whole lines. */
export function canStream(catalogue: Catalogue, { cipher, clear, at, visibleOnly }: Step): boolean {
  const { scope, stream } = catalogue.get(cipher);
  if (at !== undefined || visibleOnly) return false;
  return scope === 'letter' || (stream !== undefined && clear === undefined);
}

function openStep(step: Step, direction: Direction, catalogue: Catalogue): (piece: string) => string {
  const running = catalogue.get(step.cipher).stream?.(direction, step.key ?? null, resolveAlphabet(step.alphabet));
  return running ?? ((piece) => asText(applySteps(catalogue, piece, [step], direction), step.cipher));
}

/** A function that takes the pieces of one text in order. Every step must be one that `canStream`. */
export function openStream(
  catalogue: Catalogue,
  steps: readonly Step[],
  direction: Direction,
): (piece: string) => string {
  const stages = (direction === 'decode' ? steps : steps.toReversed()).map((step) =>
    openStep(step, direction, catalogue),
  );
  return (piece) => stages.reduce((text, stage) => stage(text), piece);
}
