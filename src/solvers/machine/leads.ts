// What to tell someone whose text is unsolved.
import { CLEAR_PERIOD_BITS, mostUneven } from '../../stats/periods.js';
import type { Problem } from '../solver.js';
import type { Round } from './plan.js';

/** A shorter text shows too little of its shape, and could hardly be read. */
const LEAST_LETTERS = 60;
/** Random letters coincide once in 26. This many standard deviations more are still taken for flat. */
const FLAT = { coincidence: 1 / 26, deviations: 3.5 };
/** The stated limit of `effort`. */
const MOST_EFFORT = 100;

/** Whether the text is what an Enigma writes: the letters A–Z and no other signs, evenly spread, with no period. */
function looksEnciphered({ measures }: Problem): boolean {
  const { length } = measures.letters;
  if (length < LEAST_LETTERS || !measures.isLettered) return false;
  const deviation = Math.sqrt((2 * FLAT.coincidence * (1 - FLAT.coincidence)) / (length * (length - 1)));
  // No letter stands for itself, so in a long text the common ones do come out a little rarer.
  if (measures.coincidence > 1.005 * FLAT.coincidence + FLAT.deviations * deviation) return false;
  return (mostUneven(measures)?.lead ?? 0) < CLEAR_PERIOD_BITS;
}

export function suggestion(problem: Problem): string | undefined {
  if (problem.hints.alphabet !== undefined || !looksEnciphered(problem)) return undefined;
  return 'An Enigma would give such letters. It is searched only when named alone, for up to two minutes.';
}

export const MISPLACED_CRIB: string =
  'The crib has no place in the text: an Enigma never enciphers a letter as itself. Give it as it was keyed, with any X or Q.';

function inWords(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
}

/** What the search has left out, and what that would take. */
export function afterSearch(rounds: readonly Round[], longWork: number, effort: number): string {
  const help = 'A crib with its place, or any more of the key, cuts the search.';
  let planned = 0;
  // For each kind of machine, the effort that gives it a first pass.
  const efforts = new Map<Round['assemblies'], number>();
  for (const { assemblies, work } of rounds) {
    planned += assemblies.length * work;
    if (!efforts.has(assemblies)) efforts.set(assemblies, Math.ceil(planned / longWork));
  }
  if (planned <= longWork * effort) return `Every setting was tried. With many plugs, a text may be too short. ${help}`;
  const further = Math.min(MOST_EFFORT, Math.ceil(planned / longWork), Math.ceil(10 * effort));
  const isM4Left = [...efforts].some(([[{ wheels }], needed]) => wheels.length === 4 && needed > effort);
  return [
    'Settings were ranked without their plugs, and with about ten the right one may rank too low to be reached.',
    isM4Left && 'Not every M4 was tried: give its wheels, with ? for any that you lack.',
    help,
    further > effort && `An effort of ${further} goes further, in about ${inWords(further * longWork)} of one core.`,
  ]
    .filter(Boolean)
    .join(' ');
}
