// `encode` does what a cipher does, even where that spoils the puzzle. This tells a setter what went wrong.

import { wrongArgument } from '../../errors.js';
import { checkedSteps } from '../chain.js';
import { catalogueFor } from '../plugins/index.js';
import type { PluginOptions } from '../plugins/types.js';
import type { Step } from '../types.js';
import { asValue } from '../value.js';
import { leftClear } from './left-clear.js';
import { losses } from './losses.js';
import type { PuzzleProblem } from './problem.js';

export type { PuzzleProblem };

/**
 * What is lost, or left in the clear, in a puzzle that `encode` made of a message. Errors come first.
 * A cipher's own conventions are no problem: capitals, I for J, fillers, and dropped spaces and punctuation.
 */
export function checkPuzzle(
  message: string | Uint8Array,
  puzzle: string | Uint8Array,
  how: number | Step | readonly Step[],
  options: PluginOptions = {},
): PuzzleProblem[] {
  const catalogue = catalogueFor(options);
  for (const [name, value] of Object.entries({ message, puzzle }))
    if (typeof value !== 'string' && !(value instanceof Uint8Array))
      throw wrongArgument(name, 'a string or a Uint8Array', value);
  const steps = checkedSteps(catalogue, typeof how === 'number' ? [{ cipher: 'caesar', key: how }] : [how].flat());
  const plain = asValue(message);
  const problems = [...leftClear(catalogue, plain, steps), ...losses(catalogue, plain, asValue(puzzle), steps)];
  return problems.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
