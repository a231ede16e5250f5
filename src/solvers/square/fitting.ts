// Fits the squares of a cipher of letters by annealing, of the cells or of a phrase, and polishes what reads well.

import { routesOf } from '../../keys/routes.js';
import type { Language } from '../../model/language.js';
import { byBits, least, swaps } from '../../numbers.js';
import type { Cooling } from '../../optimise/anneal.js';
import { climb } from '../../optimise/climb.js';
import type { Guess, Problem } from '../solver.js';
import { cribPlacings, type Told } from './cribs.js';
import { givenCells } from './given.js';
import { lineOrders, type Move, moved } from './moves.js';
import { namedSquares } from './naming.js';
import { cellsOf, type Phrase, plainLengthOf, type Scored, SquareSearch } from './square-search.js';
import { guessOf, plaintextOf, shuffledGuess, type Target } from './target.js';

const isSplitAmongSeveral = ({ wiring }: Target): boolean => wiring.count > 1 && wiring.loop !== 'rectangles';

/** More letters make a key's cost dearer to work out, and the way to the right key no plainer. Split letters show less. */
function annealedLetters(target: Target): number {
  return Math.min(plainLengthOf(target), isSplitAmongSeveral(target) ? 600 : 400);
}

/** Enough to place the rare letters. */
const POLISHED_LETTERS = 3000;
const STEPS = 300_000;
const QUENCH_STEPS = 5000;
/** For further walks from a key that reads: so many times the heat at which a walk ends. */
const SECOND_HEATS = [2.5, 2, 1.6];

/** In bits. Found by trials on 100 to 400 letters. */
const temperatureFor = (letters: number): number => 1.5 + 0.0155 * letters;

/** Over a second cipher, each of whose keys needs walks of its own, the first are short. On 400 letters a quarter mostly does. */
const shareOfSteps = ({ inner }: Problem, seed: number): number => (inner ? Math.min(1, 2 ** seed / 4) : 1);

/** In milliseconds. */
export function annealingWork(problem: Problem, target: Target, seed: number): number {
  return shareOfSteps(problem, seed) * (20 + annealedLetters(target) / 12);
}

// These margins only prune.
/** The right key costs about 3.6 bits a letter, or 4.3 in the wrong language. On a long text a wrong one costs 4.6 or more. */
const HOPEFUL_BITS = 4.5;
/** The share of what typical text saves from which a reading is worth polishing. */
const HOPEFUL_FLUENCY = 0.4;
/** So many swaps, of those that the pairs like best, go before the word model. */
const SHORTLIST = 16;
const RIVAL_BITS = 8;

function neighboursOf(
  search: SquareSearch,
  squares: readonly string[],
  moves: Move[] = swaps(squares[0].length),
): Scored[] {
  return squares
    .flatMap((cells, index) => moves.map((move) => squares.with(index, moved(cells, move))))
    .filter((neighbour) => search.keepsGiven(neighbour))
    .map((neighbour) => ({ squares: neighbour, bits: search.bitsOf(neighbour) }));
}

/** For the near misses that no one swap improves. With its rows in the wrong order, a Playfair square reads all but the pairs in one column. */
function longMovesOf({ wiring, plain: { side } }: Target): Move[] {
  return [
    ...(wiring.freedoms.some(({ isCyclic }) => isCyclic) ? lineOrders(side) : []),
    ...(wiring.longMoves?.(side) ?? []),
  ];
}

/** Settles the rare letters on more of the text and by its words, and looks for the keyword. */
function polish(problem: Problem, target: Target, language: Language, start: readonly string[]): Guess[] {
  const search = new SquareSearch(target, language, POLISHED_LETTERS, problem.hints.cribs);
  const heat = temperatureFor(annealedLetters(target)) * target.heats[1];
  // Letters that are split among several squares can be wrong in two at once, which no short walk mends.
  let walked = start;
  for (const share of isSplitAmongSeveral(target) ? SECOND_HEATS : [])
    walked = search.anneal(walked, { steps: STEPS, hot: share * heat, cold: heat }).squares;
  const orders = longMovesOf(target);
  const [{ squares: annealed }] = climb(
    search.anneal(walked, { steps: 4 * QUENCH_STEPS, hot: heat, cold: 0 }),
    ({ squares }) => neighboursOf(search, squares, orders),
  );
  const style = problem.styles[0];
  const byWords = (squares: string[]): Scored => ({
    squares,
    bits: language.wordsBits(plaintextOf(problem, target, squares), style),
  });

  const [best, ...rivals] = climb(byWords(annealed), ({ squares }) => {
    const pairBits = search.bitsOf(squares);
    const changed = neighboursOf(search, squares).filter(
      ({ bits }) => bits !== pairBits && bits < pairBits + 4 * RIVAL_BITS,
    );
    return least(changed, ({ bits }) => bits, SHORTLIST).map((each) => byWords(each.squares));
  });
  const pairBits = search.bitsOf(best.squares);
  const idle = neighboursOf(search, best.squares).filter(({ bits }) => bits === pairBits);
  const masked = best.squares.map((cells, index) =>
    cells.replace(/./g, (letter, cell) => (idle.some(({ squares }) => squares[index][cell] !== letter) ? '?' : letter)),
  );
  const named = namedSquares(language, target, best.squares, masked);
  const close = [best, ...rivals.slice(0, 2).filter(({ bits }) => bits < best.bits + RIVAL_BITS)];
  return [...(named ? [guessOf(target, named)] : []), ...close.map(({ squares }) => shuffledGuess(target, squares))];
}

/** The language of the plaintext, if it reads well enough to be worth more work. */
function hopefulLanguage(problem: Problem, target: Target, squares: readonly string[]): Language | undefined {
  const { language, saved, typicalSaving } = problem.judge.weigh(plaintextOf(problem, target, squares));
  return language !== null && saved >= HOPEFUL_FLUENCY * typicalSaving ? language : undefined;
}

/** One walk from a random key. */
export function annealCells(problem: Problem, open: Target, seed: number): Guess[] {
  const target = { ...open, given: givenCells(open, problem.hints, seed) };
  const search = new SquareSearch(target, problem.language, annealedLetters(target), problem.hints.cribs);
  const [hot, cold] = target.heats.map((share) => share * temperatureFor(search.length));
  const walked = search.anneal(search.randomKey(seed), { steps: shareOfSteps(problem, seed) * STEPS, hot, cold });
  const { squares, bits } = search.anneal(walked.squares, { steps: QUENCH_STEPS, hot: cold / 2, cold: 0 });
  const language = bits < HOPEFUL_BITS * search.length ? hopefulLanguage(problem, target, squares) : undefined;
  if (language) return polish(problem, target, language, squares);
  return problem.isNamed ? [{ ...shuffledGuess(target, squares), languages: [problem.language] }] : [];
}

/**
 * Found by trials on Playfairs of 80 letters. In bits, a key pays so much for each letter of a crib that it has wrong: on a
 * walk, and in polishing, which is to lose none. The walk starts so many times hotter than one without, and each round is longer.
 */
const CRIBBED = { missBits: 10, keptBits: 50, heat: 1.3, steps: 40_000, doublings: 3 };
export const PLACINGS_A_JOB: number = 10;

export function placingsOfCribs({ measures, hints: { cribs } }: Problem, target: Target): Told[] {
  const name = JSON.stringify(['cribs', target.cipher.name, target.plain.cells, target.settings, cribs]);
  return measures.named(name, () => cribPlacings(target, cribs, annealedLetters(target)));
}

const cribbedSteps = ({ wiring }: Target, round: number): number =>
  wiring.count * CRIBBED.steps * 2 ** Math.min(round, CRIBBED.doublings);

/** In milliseconds. */
export function cribbedWork(target: Target, placings: number, round: number): number {
  return 4 + ((placings * cribbedSteps(target, round)) / STEPS) * (14 + annealedLetters(target) / 12);
}

/** A walk from a random key for each way to place the cribs. The best is polished. */
export function annealWithCribs(problem: Problem, open: Target, placings: readonly Told[], round: number): Guess[] {
  const given = givenCells(open, problem.hints, round);
  const walks = placings.map((letters) => {
    const target = { ...open, given, told: { letters, missBits: CRIBBED.missBits } };
    const search = new SquareSearch(target, problem.language, annealedLetters(target), problem.hints.cribs);
    const [hot, cold] = target.heats.map((share) => share * temperatureFor(search.length));
    const walked = search.anneal(search.randomKey(round), {
      steps: cribbedSteps(target, round),
      hot: CRIBBED.heat * hot,
      cold,
    });
    return { letters, ...search.anneal(walked.squares, { steps: QUENCH_STEPS, hot: cold / 2, cold: 0 }) };
  });
  const [{ letters, squares }] = walks.sort(byBits);
  const target = { ...open, given, told: { letters, missBits: CRIBBED.keptBits } };
  const language = hopefulLanguage(problem, target, squares);
  return language ? polish(problem, target, language, squares) : [];
}

/** Found by trials on 50 to 100 letters. The price of a phrase's letter is in bits. */
const PHRASE_LETTERS = 128;
const PHRASE_WALK: Cooling = { steps: 120_000, hot: 4, cold: 2.2 };
const PHRASE_LETTER_BITS = 1.5;

/** In milliseconds. */
export const PHRASE_WORK: number = 22;

/** The squares at the end of a walk among phrases, if they read at all well. */
export function walkPhrases(search: SquareSearch, start: readonly Phrase[], walk: Cooling): string[] | undefined {
  const walked = search.annealPhrases(start, walk, PHRASE_LETTER_BITS);
  const quench = { steps: Math.min(QUENCH_STEPS, walk.steps / 8), hot: walk.cold, cold: 0 };
  const squares = search.annealPhrases(walked.phrases, quench, PHRASE_LETTER_BITS).phrases.map(cellsOf);
  return search.bitsOf(squares) < HOPEFUL_BITS * search.length ? squares : undefined;
}

/** For squares that keywords or phrases made: those, and the best that lie near them. It takes over the scratch memory. */
export function phraseGuesses(problem: Problem, target: Target, squares: readonly string[]): Guess[] {
  const language = hopefulLanguage(problem, target, squares);
  if (!language) return [];
  const named = namedSquares(language, target, squares);
  return [...(named ? [guessOf(target, named)] : []), ...polish(problem, target, language, squares)];
}

/** One walk among the squares that a phrase makes along the rows. */
export function annealPhrase(problem: Problem, target: Target, seed: number): Guess[] {
  const search = new SquareSearch(target, problem.language, PHRASE_LETTERS, problem.hints.cribs);
  const start = search.randomKey(seed).map(() => ({ alphabet: target.plain.cells, route: routesOf(target.plain)[0] }));
  const squares = walkPhrases(search, start, PHRASE_WALK);
  return squares ? phraseGuesses(problem, target, squares) : [];
}
