// Keys tried in a second for the periodic ciphers of clubs: the kernel, and the same scoring in plain TypeScript.

import { encode } from '../../src/ciphers/codec.js';
import { chainOf } from '../../src/ciphers/periodic/gromark.js';
import { lettersOf } from '../../src/ciphers/periodic/in-place.js';
import type { Step } from '../../src/ciphers/types.js';
import { judgeFor } from '../../src/languages/judges.js';
import { JOINED } from '../../src/model/style.js';
import { builtInPacks } from '../../src/node/packs.js';
import { inverseOf, upTo } from '../../src/numbers.js';
import { annealPlaces, rankPrimers } from '../../src/solvers/periodic/gromark-search.js';
import { indicatorsIn, rankIndicated } from '../../src/solvers/periodic/indicator.js';
import { HAZARD, keyStarts } from '../../src/solvers/periodic/interrupted-search.js';
import { ratiosIn, SIZE } from '../../src/solvers/periodic/run-together.js';
import { spell } from '../../src/solvers/periodic/spelling.js';
import { TwoWords, wordsIn } from '../../src/solvers/periodic/two-words.js';
import { inARow } from '../../src/stats/periods.js';
import { resolveAlphabet } from '../../src/text/alphabet.js';
import { declaration } from '../../test/prose.js';
import { rate } from '../rate.js';

const LETTERS = 150;
const PERIOD = 7;

const judge = judgeFor([builtInPacks[0]]);
const [language] = judge.languages;
const ratios = ratiosIn(language);
const grams = upTo(4).map((order) => {
  const start = language.kernel.run.tableOf(language.gramTables(JOINED), order + 1);
  return language.kernel.bytes.slice(start, start + 32 ** (order + 1));
});

const codedBy = (step: Step): Uint8Array =>
  Uint8Array.from(lettersOf(encode(declaration('en'), step)).slice(0, LETTERS));

const timesOver = (count: number, work: (turn: number) => unknown): number =>
  rate(count, () => {
    for (let turn = 0; turn < count; turn++) work(turn);
  });

/** One round of Sinkhorn's scaling, which is all that most primers get. */
function plainPrimer(coded: Uint8Array, primer: number[]): number {
  const [shifts, matrix, columns] = [
    chainOf(primer, LETTERS),
    new Float64Array(SIZE * SIZE).fill(1),
    new Float64Array(SIZE),
  ];
  for (let at = 0; at < LETTERS; at++)
    for (let place = 0; place < SIZE; place++)
      matrix[coded[at] * SIZE + place] *= ratios[(place + SIZE - shifts[at]) % SIZE];
  let product = 1;
  for (let row = 0; row < matrix.length; row += SIZE) {
    let sum = 0;
    for (let place = 0; place < SIZE; place++) sum += matrix[row + place];
    for (let place = 0; place < SIZE; place++) columns[place] += matrix[row + place] / sum;
    product *= sum;
  }
  return columns.reduce((all, sum) => all * sum, product);
}

function plainPlaces(coded: Uint8Array, shifts: Uint8Array, places: Uint8Array): number {
  let cost = 0;
  for (let at = 0, gram = 0; at < LETTERS; at++) {
    gram = ((gram << 5) | (((places[coded[at]] + SIZE - shifts[at]) % SIZE) + 1)) & 0xfffff;
    cost += grams[3][gram];
  }
  return cost;
}

const GRAM_RATIOS = Float64Array.from(upTo(256), (cost) => SIZE * 2 ** (-cost / 8));

/** The sum over all cuts into runs, for the first four letters of a key. */
function plainRuns(coded: Uint8Array, key: number[]): number {
  const [starts, reached] = [new Float64Array(LETTERS + 5), new Float64Array(LETTERS + 5)];
  starts[0] = 1;
  for (let start = 0, beyond = 0; start < LETTERS; start++) {
    for (let slot = 0, gram = 0, odds = starts[start]; slot < 4 && start + slot < LETTERS; slot++) {
      gram = (gram << 5) | (((coded[start + slot] + SIZE - key[slot]) % SIZE) + 1);
      odds *= GRAM_RATIOS[grams[slot][gram]];
      if (slot < 3) starts[start + slot + 1] += odds * HAZARD;
      else reached[start + slot] = odds;
      odds *= 1 - HAZARD;
    }
    beyond = beyond * (1 - HAZARD) + reached[start];
    starts[start + 1] += beyond * HAZARD;
  }
  return starts[LETTERS];
}

/** Each column slid to fit the letters of the others, three times over. */
function plainAgreement(coded: Uint8Array, places: Uint32Array): Int32Array {
  const [counts, slides] = [new Int32Array(SIZE), new Int32Array(PERIOD)];
  for (let turn = 0; turn < 3 * PERIOD; turn++) {
    const column = turn % PERIOD;
    const count = (by: number): void => {
      for (let at = column; at < LETTERS; at += PERIOD) counts[(places[coded[at]] + slides[column]) % SIZE] += by;
    };
    if (turn >= PERIOD) count(-1);
    for (let slide = 0, most = -1; slide < SIZE; slide++) {
      let sum = 0;
      for (let at = column; at < LETTERS; at += PERIOD) sum += counts[(places[coded[at]] + slide) % SIZE];
      if (sum > most) [most, slides[column]] = [sum, slide];
    }
    count(1);
  }
  return counts;
}

/** What some counts cost under a plain alphabet, in the best of three turns. */
function plainTurns(counts: Int32Array, order: Uint8Array): number {
  let least = Number.POSITIVE_INFINITY;
  for (let turn = 0; turn < 3; turn++) {
    let cost = 0;
    for (let place = 0; place < SIZE; place++) cost += counts[(place + turn) % SIZE] * grams[0][order[place] + 1];
    least = Math.min(least, cost);
  }
  return least;
}

/** How well the best of the indicators fits the columns to a plain alphabet, from a table for each column. */
function plainIndicator(coded: Uint8Array, places: Uint32Array, indicators: readonly Uint8Array[]): number {
  const costs = new Int32Array(PERIOD * SIZE);
  for (let at = 0; at < LETTERS; at++)
    for (let letter = 0; letter < SIZE; letter++)
      costs[(at % PERIOD) * SIZE + letter] += grams[0][((places[coded[at]] + SIZE - places[letter]) % SIZE) + 1];
  let least = Number.POSITIVE_INFINITY;
  for (const word of indicators) {
    let cost = 0;
    for (let column = 0; column < PERIOD; column++) cost += costs[column * SIZE + word[column]];
    least = Math.min(least, cost);
  }
  return least;
}

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const gromark = codedBy({ cipher: 'gromark', key: 'LIGHTHOUSE,23452' });
  const primers = { first: new Uint8Array(5), isPeriodic: false, count: 50_000, width: 300 };
  yield {
    work: 'Gromark, 150 letters: a primer',
    keysPerSecond: rate(primers.count, () => rankPrimers(language, gromark, primers)),
    plainKeysPerSecond: timesOver(2000, (turn) => plainPrimer(gromark, [turn % 10, 3, 4, 5, 2])),
  };
  const [shifts, places] = [chainOf([2, 3, 4, 5, 2], LETTERS), Uint8Array.from(upTo(SIZE))];
  yield {
    work: 'Gromark, 150 letters: an alphabet',
    keysPerSecond: rate(100_000, () => annealPlaces(language, gromark, shifts, 1, { steps: 100_000, hot: 7, cold: 4 })),
    plainKeysPerSecond: timesOver(20_000, () => plainPlaces(gromark, shifts, places.reverse())),
  };

  const interrupted = codedBy({ cipher: 'interrupted', key: 'WINTERS,4-6-2-7-3' });
  const width = 500;
  yield {
    work: 'interrupted key, 150 letters: a key extended by a letter',
    keysPerSecond: rate(SIZE * (1 + SIZE + 3 * width), () =>
      keyStarts(language, interrupted, '', width, (length) => (length <= 5 ? width : 0), 1),
    ),
    plainKeysPerSecond: timesOver(4000, (turn) => plainRuns(interrupted, [turn % SIZE, 8, 13, 19])),
  };

  const [alphabet, list] = [resolveAlphabet(), wordsIn(language)];
  const quagmire = codedBy({ cipher: 'quagmire4', key: 'GARDEN,LIGHTHOUSE,WINTERS' });
  const orders = upTo(1000).map((index) => list.alphabetAt(index));
  const spelling = spell('', alphabet, JOINED, { judge, language });
  const words = new TwoWords(spelling, inARow(quagmire, alphabet), PERIOD, 1000);
  yield {
    work: 'Quagmire IV, 150 letters: a cipher keyword',
    keysPerSecond: rate(20_000, () => words.cipherWords(0, 20_000)),
    plainKeysPerSecond: timesOver(1000, (turn) => plainAgreement(quagmire, inverseOf(orders[turn]))),
  };
  const counts = plainAgreement(quagmire, inverseOf(orders[0]));
  yield {
    work: 'Quagmire IV, 150 letters: a plain keyword under it',
    keysPerSecond: list.count * timesOver(100, (turn) => words.plainWords(turn, 0)),
    plainKeysPerSecond: timesOver(100_000, (turn) => plainTurns(counts, orders[turn % orders.length])),
  };
  const { words: indicators } = indicatorsIn(language, PERIOD);
  const band = { first: 0, end: 6000, width: 6 };
  yield {
    work: 'Quagmire IV, 150 letters: a cipher keyword under every indicator',
    keysPerSecond: rate(band.end, () => rankIndicated(spelling, inARow(quagmire, alphabet), PERIOD, band)),
    plainKeysPerSecond: timesOver(300, (turn) => plainIndicator(quagmire, inverseOf(orders[turn]), indicators)),
  };
}
