// Keys tried in a second for the transpositions: the kernel, and the same scoring in plain TypeScript.

import { columnarOrder } from '../../src/ciphers/transposition/columnar.js';
import { judgeFor } from '../../src/languages/judges.js';
import { builtInPacks } from '../../src/node/packs.js';
import { range } from '../../src/numbers.js';
import {
  contactsOf,
  doubleAnnealer,
  readingAnnealer,
  repeatsAnnealer,
  wideAnnealer,
} from '../../src/solvers/transposition/annealers.js';
import { columnarGrid } from '../../src/solvers/transposition/grids.js';
import { Movable } from '../../src/solvers/transposition/movable.js';
import { Spelling } from '../../src/solvers/transposition/spelling.js';
import { plainContacts, plainPotential, plainQuadgrams, plainRepeats } from '../../test/plain-transposition.js';
import { declaration } from '../../test/prose.js';
import { rate } from '../rate.js';

const STEPS = 5000;
const PLAIN_STEPS = 200;

/** Decodes under one order after another, and scores each result. */
function plainRate(symbols: Uint8Array, width: number, score: (decoded: Uint8Array) => number): number {
  const ranks = range(0, width - 1);
  const decoded = new Uint8Array(symbols.length);
  return rate(PLAIN_STEPS, () => {
    for (let step = 0; step < PLAIN_STEPS; step++) {
      ranks.push(...ranks.splice(step % width, 1));
      const order = columnarOrder(symbols.length, ranks);
      for (let place = 0; place < order.length; place++) decoded[order[place]] = symbols[place];
      score(decoded);
    }
  });
}

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const [language] = judgeFor([builtInPacks[0]]).languages;
  const letters = declaration('en').replace(/[^a-z]/gi, '');
  const spelt = (length: number): Spelling =>
    new Spelling(new Movable(letters.slice(0, length), { moving: 'lines', breaks: 'none', bits: 0 }), language);
  const spelling = spelt(300);
  const { symbols } = spelling;
  const quadgrams = language.kernel.bytes.slice(spelling.quadgrams, spelling.quadgrams + 2 ** 20);
  const contacts = contactsOf(spelling);

  const reading = readingAnnealer(spelling, columnarGrid(300, 9), 300);
  yield {
    work: 'columnar of 9, 300 letters',
    keysPerSecond: rate(STEPS, () => reading.run(STEPS, 28, 7)),
    plainKeysPerSecond: plainRate(symbols, 9, (decoded) => plainQuadgrams(quadgrams, decoded)),
  };
  const wide = wideAnnealer(spelling, 19, 15);
  yield {
    work: 'columnar of 19, 300 letters, by bigrams',
    keysPerSecond: rate(STEPS, () => wide.run(STEPS, 4, 1.6)),
    plainKeysPerSecond: plainRate(symbols, 19, (decoded) => plainContacts(contacts, decoded, 19 * 15)),
  };
  const double = doubleAnnealer(spelling, 7, 8, 42);
  yield {
    work: 'double columnar of 7 and 8, 300 letters',
    keysPerSecond: rate(STEPS, () => double.run(STEPS, 10, 5)),
    plainKeysPerSecond: plainRate(symbols, 8, (decoded) => plainPotential(contacts, decoded, 7, 42)),
  };
  const labels = spelt(800).symbols.map((symbol) => symbol % 5);
  const repeats = repeatsAnnealer(
    language.kernel,
    { symbols: labels, size: 5, isPaired: true },
    columnarGrid(800, 9),
    800,
    [0.1, 1, 2],
  );
  yield {
    work: 'ADFGX of 9, 400 letters',
    keysPerSecond: rate(STEPS, () => repeats.run(STEPS, 13, 3)),
    plainKeysPerSecond: plainRate(labels, 9, (decoded) => {
      const cells = new Uint8Array(400).map((_, at) => 5 * decoded[2 * at] + decoded[2 * at + 1]);
      return plainRepeats(cells, 1) + plainRepeats(cells, 2) + plainRepeats(cells, 3);
    }),
  };
}
