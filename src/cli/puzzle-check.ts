// What `encode` does about the problems that the library finds in a puzzle.

import { checkPuzzle } from '../ciphers/check/index.js';
import { catalogueFor } from '../ciphers/plugins/index.js';
import type { PluginOptions } from '../ciphers/plugins/types.js';
import { applySteps } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { invalidInput } from '../errors.js';
import type { Job } from './job.js';

/** Each row of a table may have warnings of its own, which would bury all else. */
const MAX_WARNINGS = 3;

/** Some codes decode ten times as slowly as they encode, so a text longer than this is not checked whole. */
const MAX_CHECKED = 64 * 1024;

/** The start of a text, and then each character that only comes later, since most losses go by the character. */
function digestOf(text: string): string {
  const head = [...text.slice(0, MAX_CHECKED)].slice(0, -1).join('');
  const seen = new Set(head);
  return [head, ...[...new Set(text)].filter((character) => !seen.has(character))].join('');
}

export class PuzzleCheck {
  private readonly warnings = new Set<string>();

  constructor(
    private readonly job: Job,
    private readonly steps: readonly Step[],
    /** Whether the puzzle is to be written in groups, and so loses its own spaces. */
    private readonly isGrouped: boolean,
    private readonly options: PluginOptions,
  ) {}

  /** Throws for the first error, if `refuses`. All else is a warning. */
  check(message: Value, coded: Value, refuses: boolean): void {
    const { steps, options } = this;
    const isLong = typeof message === 'string' && message.length > MAX_CHECKED && !steps.some(({ at }) => at);
    const checked = isLong ? digestOf(message) : message;
    const whole = isLong ? applySteps(catalogueFor(options), checked, steps, 'encode') : coded;
    const puzzle = this.isGrouped && typeof whole === 'string' ? whole.replace(/\s/g, '') : whole;
    for (const problem of checkPuzzle(checked, puzzle, steps, options)) {
      const worded = problem.message.replace('use the alphabet ', 'give --alphabet ');
      if (problem.severity === 'error' && refuses) throw invalidInput(`${worded} (--force goes on all the same)`);
      if (this.warnings.size < MAX_WARNINGS && this.warnings.add(worded)) this.job.input.warn(worded);
    }
  }
}
