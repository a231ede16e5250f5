// Swagman. Annealing finds the rows of the plaintext, and any order of them is a key square too, so the words choose among those.

import { swagman as cipher, isLatin, randomLatinSquare } from '../../ciphers/transposition/swagman.js';
import { salted } from '../../kernel/salt.js';
import { seeded } from '../../keys/random.js';
import { byBits, range, upTo } from '../../numbers.js';
import type { Order } from './annealers.js';
import { type Candidate, HOPEFUL_RATE } from './contest.js';
import { candidateOf, type Fitting, followingOdds, WITNESSED_LENGTH } from './fitting.js';
import { swagmanAnnealer } from './grid-annealers.js';
import { ordersOfRuns } from './runs.js';
import type { Spelling } from './spelling.js';

const SIDES = range(3, 8);
/** The key square must come round at least so often, and need not more than so often. */
const REPEATS = { least: 1.5, most: 8 };
const ORDERS = 8;
/** In milliseconds: for a step, and for each column that it scores. */
const WORK = { step: 0.00006, column: 0.000004 };

const sidesFor = (count: number): number[] =>
  SIDES.filter((side) => count % side === 0 && count >= REPEATS.least * side ** 2);
const widthOf = (count: number, side: number): number => Math.min(count / side, REPEATS.most * side);
const stepsFor = (side: number, round: number): number => (1 + 2 * round) * 5 * side ** 4;
const WALKS = 3;

/** The same rows in their likeliest orders. */
function candidatesOf(spelling: Spelling, square: number[][], rate: number): Candidate[] {
  const { movable, language } = spelling;
  const side = square.length;
  const columns = upTo(movable.count / side);
  const rows = square.map((numbers) =>
    columns.map((column) => movable.characterAt(side * column + numbers[column % side])).join(''),
  );
  return ordersOfRuns(language, movable.style, rows)
    .slice(0, ORDERS)
    .map(({ parts }) => candidateOf(cipher, spelling, { square: parts.map((row) => square[row]) }, rate));
}

export const swagmanFitting: Fitting = {
  cipher,
  minLetters: 40,
  rounds: 3,
  work: (count, round) =>
    sidesFor(count).reduce(
      (sum, side) => sum + WALKS * stepsFor(side, round) * (WORK.step + WORK.column * widthOf(count, side)),
      0,
    ),
  // A letter follows one of those in the column before.
  evidence(spelling) {
    const [{ count }, odds] = [spelling.movable, followingOdds(spelling)];
    const evidenceOf = (side: number): number => {
      let bits = 0;
      for (let at = side; at < Math.min(WITNESSED_LENGTH, count); at++) {
        let sum = 0;
        for (let row = 1; row <= side; row++) sum += odds(at - (at % side) - row, at);
        bits += Math.log2(sum / side);
      }
      return bits;
    };
    return Math.max(...sidesFor(count).map(evidenceOf));
  },
  *search(spelling, round, isNamed) {
    const [{ count }, random] = [spelling.movable, seeded(salted(round))];
    const found: (Order & { square: number[][]; rate: number })[] = [];
    for (const side of sidesFor(count)) {
      const width = widthOf(count, side);
      const hot = 1.2 + (0.45 * width) / side;
      for (const walk of upTo(WALKS)) {
        spelling.language.kernel.run.seed(100 * round + walk);
        const start = Uint8Array.from(randomLatinSquare(random, side).flat());
        const { ranks, bits } = swagmanAnnealer(spelling, side, width).run(
          stepsFor(side, round),
          hot,
          0.5 * hot,
          start,
        );
        const square = upTo(side).map((row) => [...ranks.subarray(row * side, (row + 1) * side)]);
        const rate = bits / (side * width);
        if (isLatin(square))
          found.push({
            ranks,
            square,
            rate,
            bits: candidateOf(cipher, spelling, { square }, rate).bits + rate * count,
          });
        yield [];
      }
    }
    const [best] = found.sort(byBits);
    return best && (isNamed || best.rate < HOPEFUL_RATE) ? candidatesOf(spelling, best.square, best.rate) : [];
  },
};
