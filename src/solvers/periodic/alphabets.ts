// Any periodic substitution, on a long text: each column's alphabet is annealed in the context of the others.

import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt } from '../../keys/letters.js';
import type { Style } from '../../model/style.js';
import { arrangementBits, range } from '../../numbers.js';
import { byCost, type Candidate } from '../../optimise/candidate.js';
import { periodBits } from '../../prices/periodic.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { AlphabetsSearch } from './alphabets-search.js';
import { type Limits, type ShowingPeriod, showingPeriods } from './showing.js';
import { longHead, spell } from './spelling.js';

const LIMITS: Limits = { maxPeriod: 30, minLetters: 200, minDepth: 40, leastOdds: 3, leastHastyOdds: 20, most: 2 };
const ROUNDS = 4;
/** A near miss reads almost as well as the answer, so no key is given after a single cooling. */
const COOLINGS = 2;
/** With more letters for each alphabet, a cooling only takes longer. */
const MAX_DEPTH = 500;
/** In trials, a key that left more cipher letters in doubt had 4% to 20% of the text wrong. */
const MOST_UNCERTAIN = 3;

// These were set on texts of 60 to 400 letters for each alphabet. A move changes more of a longer text, so that takes more heat.
const stepsFor = (depth: number, period: number): number => Math.round(period * Math.max(12_000, 4e6 / depth));
const heatFor = (depth: number): number => 0.56 * Math.sqrt(depth);
/** In milliseconds, and for each letter of depth. */
const STEP_WORK = { fixed: 0.00008, depth: 0.0000008 };

interface Settings extends ShowingPeriod {
  round: number;
}

function attemptAt(settings: Settings): Attempt<Settings> {
  const { round, period, letters, surprise } = settings;
  const depth = Math.min(letters / period, MAX_DEPTH);
  const work = 10 + (COOLINGS + 0.3) * stepsFor(depth, period) * (STEP_WORK.fixed + STEP_WORK.depth * depth);
  // A Quagmire is one of these too, and has the better key, so it is given time to be found first.
  return { surprise: surprise + 2 + 2 * round, work, settings };
}

/** A key for `periodic`, with ? for the letters that the text leaves open. */
function guessOf(search: AlphabetsSearch, key: Uint8Array, { period, alphabetBits, ...settings }: Settings): Guess {
  const alphabet = resolveAlphabet(settings.alphabet);
  const letterOf = (slot: number): string => capitalsAt([slot % alphabet.size], alphabet);
  const doubts = search.mend(key);
  let bits = alphabetBits + periodBits(period);
  const parts = range(0, period - 1).map((column) => {
    const slots = search.slotsOf(column);
    const seen = slots.filter((slot) => search.positions[slot].length > 0);
    const part = new Array<string>(alphabet.size).fill('?');
    for (const slot of seen.length < alphabet.size - 1 ? seen : slots) part[key[slot]] = letterOf(slot);
    bits += arrangementBits(alphabet.size, seen.length);
    return part.join('');
  });
  const uncertain = [...new Set([...doubts].map(letterOf))].sort();
  const doubt =
    uncertain.length > MOST_UNCERTAIN
      ? 'The text is short for so many alphabets, so some letters may be wrong.'
      : undefined;
  return { key: parts.join(), alphabet, bits, uncertain, doubt };
}

function* coolAll(problem: Problem, settings: Settings, style: Style): Generator<Guess[], Guess[]> {
  const { period, round } = settings;
  const text = longHead(problem).slice(0, 2 * MAX_DEPTH * period);
  const search = new AlphabetsSearch(
    spell(text, resolveAlphabet(settings.alphabet), style, problem),
    period,
    problem.hints.cribs,
  );
  const depth = search.positions.flat().length / period;
  const [steps, hot] = [stepsFor(depth, period), heatFor(depth)];
  const found: Candidate[] = [];
  for (let cooling = 0; cooling < COOLINGS; cooling++) {
    found.push(search.anneal(search.keyByFrequencies(), COOLINGS * round + cooling, steps, hot, hot / 2));
    yield [];
  }
  const { key, cost } = search.anneal(found.sort(byCost)[0].key, round, Math.ceil(steps / 4), hot / 2, hot / 8);
  const isHopeful = (cost / COST_PER_BIT) * (problem.head.length / text.length) < problem.budget;
  return isHopeful ? [guessOf(search, key, settings)] : [];
}

export const alphabetsSolver: Solver<Settings> = {
  name: 'periodic',
  ciphers: ['periodic'],
  method: 'heuristic',
  imitates: [
    'vigenere',
    'beaufort',
    'porta',
    'quagmire1',
    'quagmire2',
    'quagmire3',
    'quagmire4',
    'caesar over a cipher',
    'affine over a cipher',
  ],
  plan: (problem) => showingPeriods(problem, LIMITS).map((period) => attemptAt({ ...period, round: 0 })),
  *run(problem, settings) {
    // Every other round takes the word breaks to be false.
    const style = (settings.round % 2 === 1 && problem.spaceless) || problem.styles[0];
    yield yield* coolAll(problem, settings, style);
    const round = settings.round + 1;
    const rounds = problem.isThorough ? ROUNDS * problem.hints.effort * (problem.isNamed ? 4 : 1) : 1;
    return round < rounds ? [attemptAt({ ...settings, round })] : [];
  },
};
