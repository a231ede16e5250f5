import { CodebreakerError } from '../../errors.js';
import type { Catalogue } from '../catalogue.js';
import { applySteps } from '../steps.js';
import type { Direction, Step } from '../types.js';
import type { Value } from '../value.js';

export interface PuzzleProblem {
  /** `error`: the puzzle does not give the message back, or does not hide it. `warning`: it does, but for a detail. */
  severity: 'error' | 'warning';
  /** One line that names the cause and any remedy. */
  message: string;
}

const MAX_LISTED = 8;

/** The first few different ones, each in quotes. */
export function listed(characters: Iterable<string>): string {
  const all = [...new Set(characters)];
  const shown = all.slice(0, MAX_LISTED).map((character) => JSON.stringify(character));
  return shown.join(', ') + (all.length > MAX_LISTED ? ' and more' : '');
}

/** Undefined where the steps refuse the value. */
export function attempt(
  catalogue: Catalogue,
  value: Value,
  steps: readonly Step[],
  direction: Direction,
): Value | undefined {
  try {
    return applySteps(catalogue, value, steps, direction);
  } catch (error) {
    if (error instanceof CodebreakerError) return undefined;
    throw error;
  }
}

/** The step as it works on any text, wherever in a message it is applied. */
export const anywhere = ({ cipher, key, alphabet }: Step): Step => ({ cipher, key, alphabet });
