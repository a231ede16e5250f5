// The kernel beside its plain twin: decode with the cipher itself, and add up the pack's n-grams.

import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { plainModel } from '../../../test/plain-model.js';
import { proseIn } from '../../../test/prose.js';
import { decode, encode } from '../../ciphers/codec.js';
import { bifid } from '../../ciphers/square/bifid.js';
import { PLAIN_CELLS, Square } from '../../keys/square.js';
import { languageOf } from '../../model/language.js';
import { builtInPacks } from '../../node/packs.js';
import { dictionaryWords, keyedAlphabet } from '../keywords.js';
import { SHARES } from './pair-table.js';
import { SquareSearch } from './square-search.js';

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

const STEPS = {
  playfair: ([square]) => ({ cipher: 'playfair', key: square }),
  vertical: (squares) => ({ cipher: 'twosquare', key: squares.join() }),
  horizontal: (squares) => ({ cipher: 'twosquare', key: `${squares},horizontal` }),
  foursquare: (squares) => ({ cipher: 'foursquare', key: squares.join() }),
  split: ([square], period) => ({ cipher: 'bifid', key: `${square},${period}` }),
};

describe.each([5, 6])('in squares of side %i', (side) => {
  const plain = new Square(PLAIN_CELLS[side]);

  test.each([...Object.keys(STEPS), 'polybius'])('%s costs what its decoding does, before and after a walk', (rule) => {
    const dice = new Dice(rule + side);
    for (let round = 0; round < 12; round++) {
      const cells = Array.from({ length: dice.between(2, 140) }, () => dice.between(0, side * side - 1));
      const period = dice.between(1, 20);
      const bitsOf = (squares) => {
        const text =
          rule === 'polybius'
            ? new Square(squares[0]).spell(cells)
            : decode(plain.spell(cells), STEPS[rule](squares, period));
        return plainBits(text.replace(/\d/g, '0'), rule === 'playfair');
      };
      const search = new SquareSearch(
        { rule, plain, cells, locate: rule === 'split' ? bifid.shape.locate(cells.length, { period }) : undefined },
        english,
        1000,
      );
      const start = search.randomKey(round);
      expect(search.bitsOf(start)).toBe(bitsOf(start));

      const walked = search.anneal(start, 500, 3, 1);
      expect(walked.bits).toBe(bitsOf(walked.squares));
      expect(walked.bits).toBeLessThanOrEqual(bitsOf(start));

      const phrased = search.anneal(
        start.map(() => plain.cells),
        500,
        3,
        1,
        2,
      );
      const phraseLength = (square) => plain.cellsOf(square).findLastIndex((cell, at, all) => cell > all[at + 1]) + 1;
      const price = phrased.squares.reduce((sum, square) => sum + 2 * phraseLength(square), 0);
      expect(phrased.bits).toBe(bitsOf(phrased.squares) + price);
      for (const square of [...walked.squares, ...phrased.squares])
        expect([...square].sort()).toEqual([...plain.cells].sort());
    }
  });

  test.each(['vertical', 'horizontal', 'foursquare', 'split'])(
    '%s over a move costs what its decoding does',
    (rule) => {
      const dice = new Dice(`moved ${rule} ${side}`);
      for (let round = 0; round < 12; round++) {
        const cells = Array.from({ length: 2 * dice.between(1, 70) }, () => dice.between(0, side * side - 1));
        const sources = dice.shuffled([...cells.keys()]);
        const locate = rule === 'split' ? bifid.shape.locate(cells.length, { period: 7 }) : undefined;
        const search = new SquareSearch({ rule, plain, cells, locate, inner: { sources } }, english, 1000);
        const { squares, bits } = search.anneal(search.randomKey(round), 200, 3, 1);
        const moved = decode(plain.spell(cells), STEPS[rule](squares, 7)).replace(/\d/g, '0');
        expect(bits).toBe(plainBits(sources.map((source) => moved[source]).join(''), false));
      }
    },
  );

  test('the dictionary gives the square of any of its words, filled in either way', () => {
    const dice = new Dice(`dictionary ${side}`);
    const words = dictionaryWords(english, 1000, 40_000);
    for (const fill of ['start', 'onward', 'start', 'onward']) {
      const square = keyedAlphabet(plain.spell(plain.cellsOf(dice.pick(words).word)), plain.cells, fill);
      const coded = encode(lettersOf(prose.run(dice, 100)).join(''), { cipher: 'playfair', key: square });
      const search = new SquareSearch({ rule: 'playfair', plain, cells: plain.cellsOf(coded) }, english, 1000);
      expect(search.tryKeywords(4)[0]).toBe(square);
    }
  });
});
