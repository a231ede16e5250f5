// What to say of a text that nothing reads in the way that the caller knows it must be read.
import type { Search } from './search.js';

/** So much of a reading and of its key is quoted. */
const QUOTED = 40;

const startOf = (text: string): string => (text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text);

function lackIn({ settings: { hints, options } }: Search): string | undefined {
  const { cribs, key, keywords } = hints;
  if (cribs.length > 0) return `No convincing reading holds ${cribs.length > 1 ? 'all the cribs' : 'the crib'}.`;
  if (keywords) return 'No key that was tried from the keywords reads it.';
  if (key === undefined) return undefined;
  const advice = typeof options.key === 'object' ? '' : ' To apply a whole key whatever it gives, use decode.';
  return `No key that agrees with what is given reads it.${advice}`;
}

/** Undefined where no crib and nothing of the key was given. A hint with a slip in it rules out the right reading, so that is named. */
export function whyUnmet(search: Search): string | undefined {
  const lack = lackIn(search);
  const other = lack && search.ranking.overruled;
  const step = other && [...other.node.steps, ...other.steps].at(-1);
  if (!other || !step) return lack;
  const named = step.key === undefined ? step.cipher : `${step.cipher} key ${startOf(String(step.key))}`;
  return `${lack} Against that, ${named} gives ${JSON.stringify(startOf(other.excerpt))}: check for a slip.`;
}
