// Rating every row of a 3×3 Hill matrix with every constant, beside doing so in plain loops.

import { judgeFor } from '../../src/languages/judges.js';
import { builtInPacks } from '../../src/node/packs.js';
import { Blocks } from '../../src/solvers/matrix/rows.js';
import { resolveAlphabet } from '../../src/text/alphabet.js';

const LETTERS = 300;
const ROWS = 26 ** 4;

function perSecond(rounds: number, work: () => unknown): number {
  work();
  const start = process.cpuUsage();
  for (let round = 0; round < rounds; round++) work();
  const { user, system } = process.cpuUsage(start);
  return (1e6 * rounds * ROWS) / (user + system);
}

function leastCostPlainly(letters: Uint16Array, costs: Float64Array): number {
  const counts = new Int32Array(26);
  let least = Number.POSITIVE_INFINITY;
  for (let row = 0; row < 26 ** 3; row++) {
    const [a, b, c] = [row % 26, Math.floor(row / 26) % 26, Math.floor(row / 676)];
    counts.fill(0);
    for (let i = 0; i < letters.length; i += 3)
      counts[(a * letters[i] + b * letters[i + 1] + c * letters[i + 2]) % 26]++;
    for (let constant = 0; constant < 26; constant++) {
      let cost = 0;
      for (let letter = 0; letter < 26; letter++) cost += counts[letter] * costs[(letter + constant) % 26];
      least = Math.min(least, cost);
    }
  }
  return least;
}

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const [english] = judgeFor([builtInPacks[0]]).languages;
  const alphabet = resolveAlphabet();
  const letters = new Uint16Array(LETTERS).map((_, i) => ((i * i * 7919) % 1009) % 26);
  const costs = Float64Array.from(alphabet.letters, (letter) => -Math.log2(english.header.letters[letter]));
  yield {
    work: `hill, rows of a 3×3 with a constant, ${LETTERS} letters`,
    keysPerSecond: perSecond(40, () => new Blocks(letters, 3, english, alphabet).bestRows(100)),
    plainKeysPerSecond: perSecond(4, () => leastCostPlainly(letters, costs)),
  };
}
