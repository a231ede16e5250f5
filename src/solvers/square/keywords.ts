// For a cipher with one square: tries the words of the dictionary, along more and more routes.

import { type Route, routesOf } from '../../keys/routes.js';
import { least } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import { SQUARE_PRICES } from '../../prices/square.js';
import type { Guess, Problem } from '../solver.js';
import { phraseGuesses, walkPhrases } from './fitting.js';
import { disorderOf, type NamedSquare, namedSquare } from './naming.js';
import { routeChoices } from './route-choices.js';
import { phraseOf, SquareSearch, type SquareText } from './square-search.js';
import { guessOf, type Target } from './target.js';
import { POLYBIUS } from './wiring.js';

/** Keywords are judged on so many letters, and so many of them go on to the word model. */
const KEYWORD_LETTERS = 128;
const KEPT_KEYWORDS = 4;
/** A square that costs more than this for each letter is not worth naming. */
const NAMED_BITS = 5;

/** The ranks of the routes at which each stage starts, and then their end. The first has the rows, filled in both ways. */
const STAGES = [0, 1, 2, 7, 12, 24, 36, 48];

/** In milliseconds: for the walk through the dictionary, and for each route. */
const WORK = { words: 4, route: 5 };
export const KEYWORD_WORK: number = WORK.words + 2 * WORK.route;

export interface Stage {
  routes: Route[];
  /** The price of them all. */
  bits: number;
  work: number;
}

export function keywordStages({ wiring, plain }: Pick<SquareText, 'wiring' | 'plain'>): Stage[] {
  const [all, choices] = [routesOf(plain), routeChoices(wiring, plain)];
  return STAGES.filter((start) => start < choices.length).map((start, stage) => {
    const own = choices.slice(start, STAGES[stage + 1]);
    return {
      routes: own.map(({ routes }) => all[routes[0]]),
      bits: -Math.log2(own.reduce((sum, { bits }) => sum + 2 ** -bits, 0)),
      work: stage === 0 ? KEYWORD_WORK : WORK.words + own.length * WORK.route,
    };
  });
}

function namesOf(
  { language }: Problem,
  text: SquareText,
  search: SquareSearch,
  squares: readonly string[],
): NamedSquare[] {
  const plainBits = SQUARE_PRICES.plain[text.wiring === POLYBIUS ? 'polybius' : 'other'];
  return squares
    .filter((cells) => search.bitsOf([cells]) < NAMED_BITS * search.length)
    .flatMap((cells) => namedSquare(language, cells, text.plain, plainBits) ?? []);
}

/** The squares that words make along the rows, where they read well. */
export function bestKeywords(problem: Problem, text: SquareText): NamedSquare[] {
  const search = new SquareSearch(text, problem.language, KEYWORD_LETTERS, problem.hints.cribs);
  return namesOf(problem, text, search, search.tryKeywords(routesOf(text.plain).slice(0, 1), KEPT_KEYWORDS));
}

/** A phrase, or a word that the dictionary lacks, is mostly a short walk from the best word. */
const NEAR_WALK: Cooling = { steps: 6000, hot: 4, cold: 2.2 };
const NEAR_WALK_LETTERS = 60;

export function tryKeywords(problem: Problem, target: Target, stage: number): Guess[] {
  const { routes } = keywordStages(target)[stage];
  const search = new SquareSearch(target, problem.language, KEYWORD_LETTERS, problem.hints.cribs);
  const squares = search.tryKeywords(routes, KEPT_KEYWORDS);
  const guesses = namesOf(problem, target, search, squares).map((named) => guessOf(target, [named]));
  if (search.length < NEAR_WALK_LETTERS) return guesses;
  search.randomKey(stage);
  const walked = squares.slice(0, routes.length > 1 ? undefined : 2).flatMap((cells) => {
    const phrases = routes.map((route) => phraseOf(cells, route));
    return (
      walkPhrases(
        search,
        least(phrases, ({ alphabet }) => disorderOf(alphabet, target.plain, 1), 1),
        NEAR_WALK,
      ) ?? []
    );
  });
  const [best] = least([...squares, ...walked], (cells) => search.bitsOf([cells]), 1);
  return squares.includes(best) ? guesses : [...guesses, ...phraseGuesses(problem, target, [best])];
}
