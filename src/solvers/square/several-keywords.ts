// For a key of several squares: finds their keywords together, by belief propagation along one choice of routes after another.

import { routesOf } from '../../keys/routes.js';
import type { Cooling } from '../../optimise/anneal.js';
import type { Guess, Problem } from '../solver.js';
import { Beliefs } from './beliefs.js';
import { phraseGuesses, walkPhrases } from './fitting.js';
import { routeChoices, routeSavings } from './route-choices.js';
import { plainLengthOf } from './square-search.js';
import type { Target } from './target.js';

/** One try of a choice of routes. Each job hands all of them on to the next. */
export interface Visit {
  choice: number;
  /** After two rounds: of the first letters of the pairs, and of the second. */
  evidence: number[];
  /** The cost of its best key, if it was worth a walk. */
  bits?: number;
}

// All of these were found by trials on 150 and 185 letters.
const LETTERS = 256;
/** A job has so many rounds. Each walk takes about as long as one. */
const JOB_ROUNDS = 56;
/** The rounds of each visit to a choice, by turns. */
const ROUNDS = [3, 4];
/** The first two rounds are too vague to tell one word from its like, so they take only so many of the commonest. */
const FIRST_WORDS = [5000, 16_000];
/** How far the letter frequencies are trusted, and how far the evidence that a half has beyond what is usual for them. */
const TRUST = { frequencies: 0.55, evidence: 0.3 };
/** In bits: by how much a half of the right routes should beat the mean. */
const USUAL_LEAD = 8;
/** The right routes mostly fall to their first walk, so its failure says more than each doubling of the failures after it. */
const FAILURE_BITS = { first: 4, doubling: 2.2 };
/** A choice that its first rounds leave so many bits behind another has no walk yet. */
const PUT_OFF_BITS = 1;
const NOISE_BITS = 30;
const SAMPLE_WALK: Cooling = { steps: 6000, hot: 8, cold: 4 };
/** The share of the walks, best first, whose key is also tried as a start for phrases. */
const PROMISING_SHARE = 0.3;
const PHRASE_WALK: Cooling = { steps: 6000, hot: 4.5, cold: 2.5 };

/** In milliseconds, for each square in each round, by the coordinates of a letter. */
const SQUARE_WORK: Readonly<Record<number, number>> = { 2: 0.19, 3: 0.42 };

/** In milliseconds. A short text leaves more words in the running, and weighing those takes longer. */
export function severalKeywordsWork(target: Target): number {
  const { plain, wiring } = target;
  return (
    JOB_ROUNDS * SQUARE_WORK[plain.dimensions] * wiring.count * Math.min(2, Math.max(1, 140 / plainLengthOf(target)))
  );
}

/** Choices that save the same in one half of the letters are the same there, or mirror each other. */
interface Half {
  /** For each choice: which of the savings it has. */
  groups: Uint16Array;
  savings: number[];
}

function halvesOf({ measures, language }: Problem, target: Target): Half[] {
  const name = JSON.stringify(['routes', target.cipher.name, target.settings, target.plain.cells, language.code]);
  return measures.named(name, () =>
    routeSavings(target, language, LETTERS).map((all) => {
      const rounded = all.map((saving) => Math.round(1e4 * saving) / 1e4);
      const places = new Map([...new Set(rounded)].map((saving, place) => [saving, place]));
      return {
        groups: Uint16Array.from(rounded, (saving) => places.get(saving) as number),
        savings: [...places.keys()],
      };
    }),
  );
}

/** The price of each choice after all that the visits so far have shown, and the cheapest. */
function pricesAfter(
  prices: readonly { bits: number }[],
  halves: readonly Half[],
  visits: readonly Visit[],
): { all: Float64Array; choice: number } {
  const failures = new Uint16Array(prices.length);
  for (const { choice, bits } of visits) failures[choice] += Number(bits !== undefined);
  const [first, second] = halves.map(({ groups, savings }, half) => {
    const gains = visits.map(({ choice, evidence }) => evidence[half] - savings[groups[choice]]);
    const usual = gains.reduce((sum, gain) => sum + gain, 0) / gains.length + USUAL_LEAD;
    const [sums, counts] = [new Float64Array(savings.length), new Uint16Array(savings.length)];
    for (const [at, { choice }] of visits.entries()) {
      sums[groups[choice]] += gains[at] - usual;
      counts[groups[choice]]++;
    }
    return savings.map(
      (saving, group) => TRUST.frequencies * saving + (TRUST.evidence * sums[group]) / Math.max(1, counts[group]),
    );
  });
  const all = new Float64Array(prices.length);
  let choice = 0;
  for (let at = 0; at < all.length; at++) {
    all[at] = prices[at].bits - first[halves[0].groups[at]] - second[halves[1].groups[at]];
    if (failures[at] > 0) all[at] += FAILURE_BITS.first + FAILURE_BITS.doubling * Math.log2(failures[at]);
    if (all[at] < all[choice]) choice = at;
  }
  return { all, choice };
}

/** One job. `bits` is the price of the choice that is next. */
export function trySeveralKeywords(
  problem: Problem,
  target: Target,
  before: readonly Visit[],
): { guesses: Guess[]; visits: Visit[]; bits: number } {
  const visits = [...before];
  const [all, choices, halves] = [
    routesOf(target.plain),
    routeChoices(target.wiring, target.plain),
    halvesOf(problem, target),
  ];
  const beliefs = new Beliefs(target, problem.language, LETTERS, problem.hints.cribs);
  beliefs.search.randomKey(visits.length);
  let squares: string[] | undefined;
  let next = pricesAfter(choices, halves, visits);
  for (let left = JOB_ROUNDS; left > 0 && squares === undefined; next = pricesAfter(choices, halves, visits)) {
    const { choice } = next;
    const earlier = visits.filter((visit) => visit.choice === choice);
    const failures = earlier.filter(({ bits }) => bits !== undefined).length;
    beliefs.start(
      choices[choice].routes.map((route) => all[route]),
      failures > 0 ? NOISE_BITS : 0,
    );
    const evidence = FIRST_WORDS.map((words) => beliefs.revise(words))[1];
    const visit: Visit = { choice, evidence: earlier[0]?.evidence ?? evidence };
    visits.push(visit);
    left -= 2;
    next = earlier.length === 0 ? pricesAfter(choices, halves, visits) : next;
    if (next.all[choice] > next.all[next.choice] + PUT_OFF_BITS) continue;
    for (let round = 2; round < ROUNDS[failures % ROUNDS.length]; round++, left--) beliefs.revise();
    const { phrases, bits } = beliefs.bestKey(SAMPLE_WALK);
    const better = visits.filter((each) => each.bits !== undefined).map((each) => (each.bits as number) < bits);
    const isPromising = better.filter(Boolean).length <= PROMISING_SHARE * better.length;
    visit.bits = bits;
    const steps = PHRASE_WALK.steps * (failures > 0 ? 2 : 1);
    if (isPromising) squares = walkPhrases(beliefs.search, phrases, { ...PHRASE_WALK, steps });
    left -= 1 + (isPromising ? steps / PHRASE_WALK.steps : 0);
  }
  return { guesses: squares ? phraseGuesses(problem, target, squares) : [], visits, bits: next.all[next.choice] };
}
