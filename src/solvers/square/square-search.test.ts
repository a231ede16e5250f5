// The kernel beside its plain twin: decode with the cipher itself, and add up the pack's n-grams.

import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { plainModel } from '../../../test/plain-model.js';
import { proseIn } from '../../../test/prose.js';
import { builtIn } from '../../ciphers/built-in.js';
import { decode, encode } from '../../ciphers/codec.js';
import { mixedAlphabet } from '../../keys/mixed.js';
import { alongRoute, routesOf } from '../../keys/routes.js';
import { A_TO_Z, Grid, PLAIN_CELLS } from '../../keys/square.js';
import { languageOf } from '../../model/language.js';
import { builtInPacks } from '../../node/packs.js';
import { upTo } from '../../numbers.js';
import { dictionaryWords } from '../keywords.js';
import { cribPlacings } from './cribs.js';
import { alongAxis, moved, permutations, rotations } from './moves.js';
import { SHARES } from './pair-table.js';
import { cellsOf, SquareSearch, UNTOLD } from './square-search.js';
import {
  FOURSQUARE,
  HORIZONTAL,
  PLAYFAIR,
  POLYBIUS,
  phillipsWiring,
  seriatedWiring,
  splitWiring,
  VERTICAL,
} from './wiring.js';

const english = languageOf(builtInPacks[0]);
const model = plainModel(builtInPacks[0]);
const prose = proseIn('en');

/** In sixteenths: the last of these letters, after the others. */
function letterCost(letters) {
  const symbols = model.symbolsOf(letters.toLowerCase());
  const costAt = (order) => model.joined(symbols.slice(-1), order, symbols.slice(-order, -1));
  const shares = SHARES.slice(0, symbols.length - 1);
  const rest = 16 - shares.reduce((sum, share) => sum + share, 0);
  return [...shares, rest].reduce((sum, share, index) => sum + share * costAt(index + 1), 0);
}

function plainBits(plaintext, hasFillers) {
  let cost = 0;
  for (let at = 0; at + 1 < plaintext.length; at += 2) {
    const [before, [c, d]] = [plaintext.slice(Math.max(0, at - 2), at), plaintext.slice(at, at + 2)];
    const followsFiller = hasFillers && before[1] === 'X';
    let fourth = letterCost(before + c + d);
    if (hasFillers && at > 0 && d === 'X') fourth = Math.min(fourth, letterCost(before + c + c));
    const sixteenths =
      followsFiller && before[0] === c
        ? letterCost(c + c + d)
        : letterCost(before + c) + fourth + (followsFiller ? 16 * 40 : 0);
    cost += Math.min(255, (sixteenths + 8) >> 4);
  }
  return cost / 8;
}

const inPlain = (wiring) => () => wiring;
const split = (name) => (length, period) => splitWiring(builtIn.get(name).shape, length, { period });

/** For each cipher: its wiring, its name, what ends its key, and the sides of its squares. */
const CIPHERS = {
  playfair: [inPlain(PLAYFAIR), 'playfair'],
  vertical: [inPlain(VERTICAL), 'twosquare'],
  horizontal: [inPlain(HORIZONTAL), 'twosquare', () => 'horizontal'],
  foursquare: [inPlain(FOURSQUARE), 'foursquare'],
  bifid: [split('bifid'), 'bifid', String],
  cmbifid: [split('cmbifid'), 'cmbifid', String],
  trisquare: [split('trisquare'), 'trisquare'],
  seriated: [(_, period) => seriatedWiring(period), 'seriatedplayfair', String],
  polybius: [inPlain(POLYBIUS)],
  ...Object.fromEntries(
    ['rows', 'columns', 'both'].map((moved) => [
      `phillips by ${moved}`,
      [inPlain(phillipsWiring(moved)), 'phillips', () => moved, [5]],
    ]),
  ),
  trifid: [split('trifid'), 'trifid', String, [3]],
  digrafid: [split('digrafid'), 'digrafid', String, [3]],
};

const PLAIN = { ...PLAIN_CELLS, 3: `${A_TO_Z}#` };

function decoded(name, plain, cells, squares, period) {
  const [, cipher, ending] = CIPHERS[name];
  if (cipher === undefined) return new Grid(squares[0]).spell(cells);
  return decode(plain.spell(cells), { cipher, key: [...squares, ...(ending ? [ending(period)] : [])].join() });
}

describe.each([3, 5, 6])('in grids of side %i', (side) => {
  const plain = new Grid(PLAIN[side]);
  const names = Object.keys(CIPHERS).filter((name) => (CIPHERS[name][3] ?? [5, 6]).includes(side));

  test.each(names)('%s costs what its decoding does, before and after a walk', (name) => {
    const dice = new Dice(name + side);
    for (let round = 0; round < 12; round++) {
      const cells = Array.from({ length: dice.between(3, 140) }, () => dice.between(0, plain.cells.length - 1));
      const period = dice.between(1, 20);
      const bitsOf = (squares) =>
        plainBits(decoded(name, plain, cells, squares, period).replace(/[\d#]/g, '0'), name === 'playfair');
      const search = new SquareSearch({ wiring: CIPHERS[name][0](cells.length, period), plain, cells }, english, 1000);
      const start = search.randomKey(round);
      expect(search.bitsOf(start)).toBe(bitsOf(start));

      const walk = { steps: 500, hot: 3, cold: 1 };
      const walked = search.anneal(start, walk);
      expect(walked.bits).toBe(bitsOf(walked.squares));
      expect(walked.bits).toBeLessThanOrEqual(bitsOf(start));

      const unkeyed = start.map(() => ({ alphabet: plain.cells, route: dice.pick(routesOf(plain)) }));
      const { phrases, bits } = search.annealPhrases(unkeyed, walk, 2);
      const phraseLength = (alphabet) =>
        plain.cellsOf(alphabet).findLastIndex((cell, at, all) => cell > all[at + 1]) + 1;
      const price = phrases.reduce((sum, { alphabet }) => sum + 2 * phraseLength(alphabet), 0);
      expect(bits).toBe(bitsOf(phrases.map(cellsOf)) + price);
      for (const square of [...walked.squares, ...phrases.map(cellsOf)])
        expect([...square].sort()).toEqual([...plain.cells].sort());
    }
  });

  test.each(names)('%s pays for each told letter that it has wrong, and keeps to given cells', (name) => {
    const dice = new Dice(`told ${name} ${side}`);
    const anyCell = () => dice.between(0, plain.cells.length - 1);
    for (let round = 0; round < 6; round++) {
      const [cells, period] = [Array.from({ length: dice.between(6, 140) }, anyCell), dice.between(1, 20)];
      const wiring = CIPHERS[name][0](cells.length, period);
      const letters = Uint8Array.from(cells, () => (dice.between(0, 2) === 0 ? anyCell() : UNTOLD));
      const mask = (cell) => (dice.between(0, 2) === 0 ? cell : '?');
      const given = upTo(wiring.count).map(() => dice.shuffled(plain.cells).map(mask).join(''));
      const search = new SquareSearch({ wiring, plain, cells, given, told: { letters, missBits: 7 } }, english, 1000);
      const { squares, bits } = search.anneal(search.randomKey(round), { steps: 500, hot: 3, cold: 1 });
      const text = decoded(name, plain, cells, squares, period);
      const misses = upTo(search.length).filter(
        (at) => letters[at] !== UNTOLD && plain.cells[letters[at]] !== text[at],
      );
      expect(bits).toBe(plainBits(text.replace(/[\d#]/g, '0'), name === 'playfair') + 7 * misses.length);
      for (const [square, pattern] of given.entries())
        expect(squares[square]).toMatch(new RegExp(pattern.replaceAll('?', '.')));
    }
  });

  test.each(names.filter((name) => name !== 'polybius'))('%s never rules out the true place of a crib', (name) => {
    const dice = new Dice(`crib ${name} ${side}`);
    const [wiringOf, cipher, ending] = CIPHERS[name];
    let [placed, all] = [0, 0];
    for (let round = 0; round < 6; round++) {
      const [text, period, start] = [lettersOf(prose.run(dice, 90)).join(''), dice.between(2, 9), dice.between(0, 70)];
      const squares = upTo(wiringOf(90, period).count).map(() => dice.shuffled(plain.cells).join(''));
      const step = { cipher, key: [...squares, ...(ending ? [ending(period)] : [])].join() };
      const coded = encode(text, step);
      const [cells, read] = [coded, decode(coded, step)].map((each) => plain.cellsOf(each));
      const crib = { text: text.slice(start, start + 20), at: round % 2 === 0 ? undefined : start };
      // Where a seriated Playfair's fillers fall within a crib is not worked out.
      if (name === 'seriated' && !String(read).includes(String(plain.cellsOf(crib.text)))) continue;
      const placings = cribPlacings({ wiring: wiringOf(cells.length, period), plain, cells }, [crib], 400);
      expect(placings.some((told) => told.every((letter, at) => letter === UNTOLD || letter === read[at]))).toBe(true);
      if (crib.at === undefined) [placed, all] = [placed + placings.length, all + read.length - 19];
    }
    expect(placed).toBeLessThan(all);
  });

  test.each(names)('%s reads the same whatever order its free lines are in', (name) => {
    const dice = new Dice(`free ${name} ${side}`);
    for (let round = 0; round < 6; round++) {
      const cells = Array.from({ length: 120 }, () => dice.between(0, plain.cells.length - 1));
      const period = dice.between(2, 12);
      const { freedoms, count } = CIPHERS[name][0](cells.length, period);
      const squares = upTo(count).map(() => dice.shuffled(plain.cells).join(''));
      const others = [...squares];
      for (const { axes, isCyclic } of freedoms) {
        const order = dice.pick((isCyclic ? rotations : permutations)(side));
        for (const [square, axis] of axes) others[square] = moved(others[square], alongAxis(plain, axis, order));
      }
      expect(decoded(name, plain, cells, others, period)).toBe(decoded(name, plain, cells, squares, period));
    }
  });
});

describe.each([5, 6])('in squares of side %i', (side) => {
  const plain = new Grid(PLAIN[side]);

  test.each(['vertical', 'horizontal', 'foursquare', 'bifid'])(
    '%s over a move costs what its decoding does',
    (name) => {
      const dice = new Dice(`moved ${name} ${side}`);
      for (let round = 0; round < 12; round++) {
        const cells = Array.from({ length: 2 * dice.between(1, 70) }, () => dice.between(0, side * side - 1));
        const sources = dice.shuffled([...cells.keys()]);
        const wiring = CIPHERS[name][0](cells.length, 7);
        const search = new SquareSearch({ wiring, plain, cells, inner: { sources } }, english, 1000);
        const { squares, bits } = search.anneal(search.randomKey(round), { steps: 200, hot: 3, cold: 1 });
        const text = decoded(name, plain, cells, squares, 7).replace(/\d/g, '0');
        expect(bits).toBe(plainBits(sources.map((source) => text[source]).join(''), false));
      }
    },
  );

  test('the dictionary gives the square of any of its words, along any route', () => {
    const dice = new Dice(`routes ${side}`);
    const words = dictionaryWords(english, 1000, 40_000);
    for (let round = 0; round < 4; round++) {
      const routes = dice.shuffled(routesOf(plain)).slice(0, 3);
      const square = alongRoute(
        mixedAlphabet(plain.spell(plain.cellsOf(dice.pick(words).word)), plain.cells),
        routes[2],
      );
      const coded = encode(lettersOf(prose.run(dice, 100)).join(''), { cipher: 'playfair', key: square });
      const search = new SquareSearch({ wiring: PLAYFAIR, plain, cells: plain.cellsOf(coded) }, english, 1000);
      expect(search.tryKeywords(routes, 4)[0]).toBe(square);
    }
  });

  test('the dictionary gives the square of any of its words, filled in either way', () => {
    const dice = new Dice(`dictionary ${side}`);
    const words = dictionaryWords(english, 1000, 40_000);
    for (const fill of ['start', 'onward', 'start', 'onward']) {
      const square = mixedAlphabet(plain.spell(plain.cellsOf(dice.pick(words).word)), plain.cells, fill);
      const coded = encode(lettersOf(prose.run(dice, 100)).join(''), { cipher: 'playfair', key: square });
      const search = new SquareSearch({ wiring: PLAYFAIR, plain, cells: plain.cellsOf(coded) }, english, 1000);
      expect(search.tryKeywords(routesOf(plain).slice(0, 1), 4)[0]).toBe(square);
    }
  });
});
