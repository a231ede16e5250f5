// The turning grille. Annealing finds the holes, whichever turn came first, and the words then choose the turn and mend the rest.

import { grille as cipher, orbitsOf } from '../../ciphers/transposition/grille.js';
import { salted } from '../../kernel/salt.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Values } from '../../keys/field.js';
import { seeded } from '../../keys/random.js';
import { byBits, range, upTo } from '../../numbers.js';
import { Climber, type Moves, type Scorer } from '../../optimise/climb.js';
import type { Order } from './annealers.js';
import { type Candidate, HOPEFUL_RATE, SCORED_LENGTH } from './contest.js';
import { candidateOf, type Fitting, followingOdds, WITNESSED_LENGTH } from './fitting.js';
import { grilleAnnealer, holesOf, orbitPlacesOf } from './grid-annealers.js';
import type { Spelling } from './spelling.js';

const SIDES = range(4, 20);
const KEPT = 6;
/** In bits a letter, by words and with the key. A reading that costs more is too far from any plaintext. */
const MENDABLE_RATE = 4;
/** Cells up to so far apart are close. */
const REACH = 4;
/** In milliseconds, for each character that a step scores. */
const CHARACTER_WORK = 0.000002;

/** The text fills its squares. One of an odd side may have nothing in its middle. */
const sidesFor = (count: number, isNamed: boolean): number[] =>
  SIDES.filter(
    (side) => count % side ** 2 === 0 || count === side ** 2 - (side % 2) || (isNamed && count > 2 * side ** 2),
  );
const squaresOf = (count: number, side: number): number =>
  Math.max(1, Math.floor(Math.min(count, SCORED_LENGTH) / side ** 2));
const stepsFor = (count: number, side: number): number =>
  Math.ceil((side ** 4 + 50 * side ** 2) / squaresOf(count, side));
const WALKS = 2;

interface Found extends Order {
  side: number;
  isLeft: boolean;
  rate: number;
}

/** A key at one of its turns, and what the words make of the start of its plaintext. */
interface Turned extends Found {
  turn: number;
}

const keyOf = ({ side, isLeft, ranks, turn }: Turned): Values => ({
  holes: holesOf(side, isLeft, ranks, turn),
  way: isLeft ? 'left' : '',
});

/** In the kernel's units, for all of the text. */
function wordsCostOf({ language, symbols, movable }: Spelling, turned: Turned): number {
  const length = Math.min(movable.count, squaresOf(movable.count, turned.side) * turned.side ** 2);
  const { order } = cipher.shape.arrange(length, keyOf(turned));
  const { text } = language.kernel;
  for (let source = 0; source < length; source++) text[order[source]] = symbols[source];
  text[length] = 0;
  return (language.wordsCost(length + 1, movable.style) * movable.count) / length;
}

const withCost = (turned: Turned, cost: number): Turned => ({
  ...turned,
  bits: cost / COST_PER_BIT + 2 * turned.ranks.length,
});

/** A cell goes to another turn, or two cells that are close change turns. */
function movesOf({ side, isLeft }: Found): Moves {
  const places = orbitPlacesOf(side, isLeft).filter((place) => place >= 0);
  return (key, visit) => {
    const visitWith = (by: number, one: number, other?: number): void => {
      const before = key.slice();
      key[one] = (key[one] + by) & 3;
      if (other !== undefined) key[other] = (key[other] - by) & 3;
      visit();
      key.set(before);
    };
    for (const orbit of key.keys()) for (const by of [1, 2, 3]) visitWith(by, orbit);
    for (const [cell, one] of places.entries())
      for (const other of places.subarray(cell + 1, cell + 1 + REACH)) {
        const apart = (key[other >> 2] + other - key[one >> 2] - one) & 3;
        if (apart !== 0 && one >> 2 !== other >> 2) visitWith(apart, one >> 2, other >> 2);
      }
  };
}

/** Quadgrams often prefer a key that has a few letters in the wrong turn. This gives the best by words, and its rivals. */
function mended(spelling: Spelling, turned: Turned): Turned[] {
  const { side, isLeft, ranks } = turned;
  const annealer = grilleAnnealer(spelling, side, isLeft, squaresOf(spelling.movable.count, side));
  const scorer: Scorer = {
    gramsCost: (key) => COST_PER_BIT * annealer.rate(key).bits,
    wordsCost: (key) => wordsCostOf(spelling, { ...turned, ranks: key }),
  };
  const climber = new Climber(scorer, upTo(ranks.length), movesOf(turned));
  climber.climbFrom([ranks], 1);
  return climber.rivals().map(({ key, cost }) => withCost({ ...turned, ranks: key }, cost));
}

/** The keys at each of the turns that could have come first, best first. */
function readingsOf(spelling: Spelling, found: Found[]): Turned[] {
  const turnsOf = (each: Found): Turned[] =>
    upTo(4).map((turn) => withCost({ ...each, turn }, wordsCostOf(spelling, { ...each, turn })));
  const readings = found.flatMap(turnsOf).sort(byBits);
  const [best] = readings;
  if (best === undefined || best.bits > MENDABLE_RATE * spelling.movable.count) return readings;
  const [summit, ...rivals] = mended(spelling, best);
  return [...turnsOf(summit), ...rivals, ...readings].sort(byBits);
}

export const grilleFitting: Fitting = {
  cipher,
  minLetters: 36,
  rounds: 3,
  work: (count, _, isNamed) =>
    sidesFor(count, isNamed).reduce(
      (sum, side) => sum + 0.5 + WALKS * stepsFor(count, side) * squaresOf(count, side) * side ** 2 * CHARACTER_WORK,
      0,
    ),
  // A letter follows the one in the last cell of its own turn, and each cell before it is that one a quarter of the time.
  evidence(spelling) {
    const odds = followingOdds(spelling);
    let bits = 0;
    for (let at = REACH; at < Math.min(WITNESSED_LENGTH, spelling.movable.count); at++) {
      let mean = 1;
      for (let back = REACH; back > 0; back--) mean = 0.25 * odds(at - back, at) + 0.75 * mean;
      bits += Math.log2(mean);
    }
    return bits;
  },
  *search(spelling, round, isNamed): Generator<[], Candidate[]> {
    const [{ count }, random] = [spelling.movable, seeded(salted(round))];
    const found: Found[] = [];
    for (const side of sidesFor(count, isNamed)) {
      const squares = squaresOf(count, side);
      const hot = 5 * squares ** 0.8;
      for (const walk of upTo(WALKS)) {
        const start = Uint8Array.from(orbitsOf(side), () => random(4));
        spelling.language.kernel.run.seed(100 * round + walk);
        const right = grilleAnnealer(spelling, side, false, squares).run(stepsFor(count, side), hot, 0.6 * hot, start);
        // A card that is turned to the left gives the same four runs in another order.
        const left = grilleAnnealer(spelling, side, true, squares).run(
          10 * start.length,
          hot / 4,
          hot / 4,
          right.ranks.map((turn) => -turn & 3),
        );
        for (const order of [right, left])
          found.push({ ...order, side, isLeft: order === left, rate: order.bits / (4 * start.length * squares) });
        yield [];
      }
    }
    const hopeful = found.filter(({ rate }) => isNamed || rate < HOPEFUL_RATE);
    const candidates = readingsOf(spelling, hopeful).map((each) =>
      candidateOf(cipher, spelling, keyOf(each), each.rate),
    );
    return [...new Map(candidates.map((each) => [each.settings, each])).values()].slice(0, KEPT);
  },
};
