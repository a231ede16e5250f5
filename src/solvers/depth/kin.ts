// The ciphers of one text that letters in depth are made of, or can be taken for.
import type { Step } from '../../ciphers/types.js';

type Named = Pick<Step, 'cipher'>;

/** Whether it is what one message in depth is by itself. */
export const isSliding = ({ cipher }: Named): boolean => cipher === 'vigenere' || cipher === 'beaufort';

export const isInterrupted = ({ cipher }: Named): boolean => cipher === 'interrupted';

/** The step that does to one message what a step in depth does to each. Undefined if its key has unknown places. */
export function stepForOneMessage(step: Step): Step | undefined {
  const [key, cipher = 'vigenere'] = String(step.key).split(',');
  return key.includes('?') ? undefined : { ...step, cipher, key };
}
