// Fits the squares of Playfair, two-square, four-square or Bifid to a text: by keywords, or by annealing a phrase or the cells.

import type { Cipher } from '../../ciphers/definition.js';
import type { Key, Values } from '../../keys/field.js';
import type { Language } from '../../model/language.js';
import { arrangementBits, least, swaps } from '../../numbers.js';
import { climb } from '../../optimise/climb.js';
import { SQUARE_PRICES } from '../../prices.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Guess, Problem } from '../solver.js';
import { lineOrders, type Move, moved } from './moves.js';
import { type NamedSquare, namedSquare, namedSquares } from './naming.js';
import { type Rule, type Scored, SquareSearch, type SquareText } from './square-search.js';

/** A ciphertext under one set of assumptions. */
export interface Target extends SquareText {
  cipher: Cipher;
  /** The key's other fields, and the price of naming them and the square's letters. */
  settings: Values;
  bits: number;
}

/** More letters make a key's cost dearer to work out, and the way to the right key no plainer. */
const ANNEALED_LETTERS = 400;
/** Enough to place the rare letters. */
const POLISHED_LETTERS = 3000;
const STEPS = 300_000;
const QUENCH_STEPS = 5000;

/** In bits, and then each rule's share of it at the start and the end of a walk. Found by trials on 100 to 400 letters. */
const temperatureFor = (letters: number): number => 1.5 + 0.0155 * letters;
const HEATS: Readonly<Record<Rule, readonly [hot: number, cold: number]>> = {
  playfair: [1.12, 0.88],
  split: [1.3, 0.9],
  vertical: [0.7, 0.45],
  horizontal: [0.7, 0.45],
  foursquare: [0.75, 0.4],
  polybius: [1, 0.3],
};

/** Over a second cipher, each of whose keys needs walks of its own, the first are short. On 400 letters a quarter mostly does. */
const shareOfSteps = ({ inner }: Problem, seed: number): number => (inner ? Math.min(1, 2 ** seed / 4) : 1);

/** In milliseconds. */
export function annealingWork(problem: Problem, letters: number, seed: number): number {
  return shareOfSteps(problem, seed) * (20 + Math.min(letters, ANNEALED_LETTERS) / 12);
}

// These margins only prune.
/** The right key costs about 3.6 bits a letter, or 4.3 in the wrong language. On a long text a wrong one costs 4.6 or more. */
const HOPEFUL_BITS = 4.5;
/** The share of what typical text saves from which a reading is worth polishing. */
const HOPEFUL_FLUENCY = 0.4;
/** So many swaps, of those that the pairs like best, go before the word model. */
const SHORTLIST = 16;
const RIVAL_BITS = 8;

function keyOf({ cipher: { format }, settings }: Target, squares: readonly string[]): Key {
  const names = format.entries.filter(([, { type }]) => type === 'square');
  return format.print(
    { ...settings, ...Object.fromEntries(names.map(([name], i) => [name, { cells: squares[i] }])) },
    resolveAlphabet(),
  );
}

/** The start of the plaintext, without its fillers. */
function plaintextOf(problem: Problem, target: Target, squares: readonly string[]): string {
  const { cipher } = target;
  const key = keyOf(target, squares);
  const { head, measures, inner } = problem;
  const plaintext = cipher.decode(
    cipher.scope === 'whole' || inner?.sources ? measures.text : head,
    key,
    resolveAlphabet(),
  ) as string;
  if (inner?.sources) return inner.decode(plaintext).slice(0, head.length);
  const start = plaintext.slice(0, head.length);
  const readable = cipher.readable?.(start, key) ?? start;
  return inner?.decode(readable) ?? readable;
}

/** The price of a square with no keyword, less the choice among the squares that are as good as it. */
function shuffledBits({ rule, plain: { side } }: Target): number {
  const orders = arrangementBits(side, side);
  const equivalents = {
    playfair: 2 * Math.log2(side),
    split: orders,
    vertical: 1.5 * orders,
    horizontal: 1.5 * orders,
    foursquare: 0,
    polybius: 0,
  };
  return SQUARE_PRICES.shuffled + arrangementBits(side * side, side * side) - equivalents[rule];
}

function guessOf(target: Target, named: readonly NamedSquare[]): Guess {
  const keywords = named.flatMap(({ keyword }) => keyword ?? []);
  return {
    key: keyOf(
      target,
      named.map(({ cells }) => cells),
    ),
    bits: named.reduce((sum, { bits }) => sum + bits, target.bits),
    ...(keywords.length > 0 && { keyword: keywords.join() }),
  };
}

function shuffledGuess(target: Target, squares: readonly string[]): Guess {
  return guessOf(
    target,
    squares.map((cells) => ({ cells, bits: shuffledBits(target) })),
  );
}

function neighboursOf(
  search: SquareSearch,
  squares: readonly string[],
  moves: Move[] = swaps(squares[0].length),
): Scored[] {
  return squares
    .flatMap((cells, index) => moves.map((move) => squares.with(index, moved(cells, move))))
    .map((neighbour) => ({ squares: neighbour, bits: search.bitsOf(neighbour) }));
}

/** Settles the rare letters on more of the text and by its words, and looks for the keyword. */
function polish(problem: Problem, target: Target, language: Language, start: readonly string[]): Guess[] {
  const search = new SquareSearch(target, language, POLISHED_LETTERS, problem.hints.crib);
  const heat = temperatureFor(Math.min(search.length, ANNEALED_LETTERS)) * HEATS[target.rule][1];
  // With its rows in the wrong order, a Playfair square reads all but the pairs in one column, and no one swap improves it.
  const orders = target.rule === 'playfair' ? lineOrders(target.plain.side) : [];
  const [{ squares: annealed }] = climb(search.anneal(start, 4 * QUENCH_STEPS, heat, 0), ({ squares }) =>
    neighboursOf(search, squares, orders),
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
  const named = namedSquares(language, target.rule, best.squares, masked, target.plain, shuffledBits(target));
  const close = [best, ...rivals.slice(0, 2).filter(({ bits }) => bits < best.bits + RIVAL_BITS)];
  return [...(named ? [guessOf(target, named)] : []), ...close.map(({ squares }) => shuffledGuess(target, squares))];
}

/** The language of the plaintext, if it reads well enough to be worth more work. */
function hopefulLanguage(problem: Problem, target: Target, squares: readonly string[]): Language | undefined {
  const { language, saved, typicalSaving } = problem.judge.weigh(plaintextOf(problem, target, squares));
  return language !== null && saved >= HOPEFUL_FLUENCY * typicalSaving ? language : undefined;
}

/** One walk from a random key. */
export function annealCells(problem: Problem, target: Target, seed: number): Guess[] {
  const search = new SquareSearch(target, problem.language, ANNEALED_LETTERS, problem.hints.crib);
  const [hot, cold] = HEATS[target.rule].map((share) => share * temperatureFor(search.length));
  const walked = search.anneal(search.randomKey(seed), shareOfSteps(problem, seed) * STEPS, hot, cold);
  const { squares, bits } = search.anneal(walked.squares, QUENCH_STEPS, cold / 2, 0);
  const language = bits < HOPEFUL_BITS * search.length ? hopefulLanguage(problem, target, squares) : undefined;
  if (language) return polish(problem, target, language, squares);
  return problem.isNamed ? [{ ...shuffledGuess(target, squares), languages: [problem.language] }] : [];
}

/** Found by trials on 50 to 100 letters. Temperatures and the price of a phrase's letter are in bits. */
const PHRASE_WALK = { letters: 128, steps: 120_000, hot: 4, cold: 2.2, letterBits: 1.5 };

/** In milliseconds. */
export const PHRASE_WORK: number = 22;

/** One walk among the squares that a phrase makes. */
export function annealPhrase(problem: Problem, target: Target, seed: number): Guess[] {
  const { letters, steps, hot, cold, letterBits } = PHRASE_WALK;
  const search = new SquareSearch(target, problem.language, letters, problem.hints.crib);
  const start = search.randomKey(seed).map(() => target.plain.cells);
  const walked = search.anneal(start, steps, hot, cold, letterBits);
  const { squares } = search.anneal(walked.squares, QUENCH_STEPS, cold, 0, letterBits);
  const language = search.bitsOf(squares) < HOPEFUL_BITS * search.length && hopefulLanguage(problem, target, squares);
  if (!language) return [];
  const named = namedSquares(language, target.rule, squares, squares, target.plain, shuffledBits(target));
  return [...(named ? [guessOf(target, named)] : []), ...polish(problem, target, language, squares)];
}

/** Keywords are judged on so many letters, and so many of them go on to the word model. */
const KEYWORD_LETTERS = 128;
const KEPT_KEYWORDS = 4;

/** In milliseconds. */
export const KEYWORD_WORK: number = 14;

/** For a cipher with one square: those that the words of the dictionary make, where they read well. */
export function bestKeywords(problem: Problem, text: SquareText): NamedSquare[] {
  const { language } = problem;
  const search = new SquareSearch(text, language, KEYWORD_LETTERS, problem.hints.crib);
  const plainBits = SQUARE_PRICES.plain[text.rule === 'polybius' ? 'polybius' : 'other'];
  return search
    .tryKeywords(KEPT_KEYWORDS)
    .filter((cells) => search.bitsOf([cells]) < 5 * search.length)
    .flatMap((cells) => namedSquare(language, cells, text.plain, plainBits) ?? []);
}

export function tryKeywords(problem: Problem, target: Target): Guess[] {
  return bestKeywords(problem, target).map((named) => guessOf(target, [named]));
}
