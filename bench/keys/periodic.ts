// Keys tried in a second for the periodic ciphers: the kernel, and the same scoring in plain TypeScript.

import { encode } from '../../src/ciphers/codec.js';
import { keyedAlphabet } from '../../src/keys/letters.js';
import { judgeFor } from '../../src/languages/judges.js';
import { JOINED } from '../../src/model/style.js';
import { builtInPacks } from '../../src/node/packs.js';
import { inverseOf } from '../../src/numbers.js';
import { AlphabetsSearch } from '../../src/solvers/periodic/alphabets-search.js';
import { KeyedText } from '../../src/solvers/periodic/keyed-text.js';
import { QuagmireSearch } from '../../src/solvers/periodic/quagmire-search.js';
import { vigenereTableau } from '../../src/solvers/periodic/shifting.js';
import { type Spelling, spell } from '../../src/solvers/periodic/spelling.js';
import { countingsOf, inARow } from '../../src/stats/periods.js';
import { resolveAlphabet } from '../../src/text/alphabet.js';
import { declaration } from '../../test/prose.js';
import { rate } from '../rate.js';

const SIZE = 26;
const PERIOD = 7;

function costOf(table: Uint8Array, length: number, letterAt: (position: number) => number): number {
  let cost = 0;
  for (let i = 0, gram = 0; i < length; i++) {
    gram = ((gram << 5) | (letterAt(i) + 1)) & 0xfffff;
    cost += table[gram];
  }
  return cost;
}

/** Each value of a key's last letter, scored on the column that it reveals. */
function plainExtensions({ values }: Spelling, quadgrams: Uint8Array, key: Uint8Array): number {
  let least = Number.POSITIVE_INFINITY;
  for (let value = 0; value < SIZE; value++) {
    key[PERIOD - 1] = value;
    let cost = 0;
    for (let i = PERIOD - 1; i < values.length; i += PERIOD) {
      let gram = 0;
      for (let back = 3; back >= 0; back--)
        gram = (gram << 5) | (((values[i - back] + SIZE - key[PERIOD - 1 - back]) % SIZE) + 1);
      cost += quadgrams[gram];
    }
    least = Math.min(least, cost);
  }
  return least;
}

/** A keyword's alphabet, scored by letter frequencies under each column's best slide. */
function plainQuagmire(counts: Uint16Array, unigrams: Uint8Array, keyword: number[]): number {
  const order = keyedAlphabet(keyword, SIZE);
  const places = inverseOf(order);
  let total = 0;
  for (let column = 0; column < PERIOD; column++) {
    let least = Number.POSITIVE_INFINITY;
    for (let slide = 0; slide < SIZE; slide++) {
      let cost = 0;
      for (let letter = 0; letter < SIZE; letter++)
        cost += counts[column * SIZE + letter] * unigrams[order[(places[letter] + SIZE - slide) % SIZE] + 1];
      least = Math.min(least, cost);
    }
    total += least;
  }
  return total;
}

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const judge = judgeFor([builtInPacks[0]]);
  const [language] = judge.languages;
  const alphabet = resolveAlphabet();
  const tables = language.gramTables(JOINED);
  const [unigrams, quadgrams] = [1, 4].map((order) => {
    const start = language.kernel.run.tableOf(tables, order);
    return language.kernel.bytes.slice(start, start + 32 ** order);
  });
  const step = { cipher: 'quagmire3', key: 'LIGHTHOUSE,WINTERS' } as const;
  const ciphertext = encode(declaration('en').replace(/[^a-z]/gi, ''), step);
  const spelt = (letters: number): Spelling =>
    spell(ciphertext.slice(0, letters), alphabet, JOINED, { judge, language });

  const short = spelt(70);
  const text = new KeyedText(
    short,
    vigenereTableau(alphabet),
    countingsOf(ciphertext.slice(0, 70), alphabet)[0],
    PERIOD,
  );
  const width = 100;
  const key = new Uint8Array(PERIOD);
  yield {
    work: 'Vigenère, 70 letters: a key extended by a letter',
    keysPerSecond: rate(100 * SIZE * (1 + SIZE + (PERIOD - 2) * width), () => {
      for (let i = 0; i < 100; i++) text.beamSearch(70, width, 1);
    }),
    plainKeysPerSecond: rate(5000 * SIZE, () => {
      for (let i = 0; i < 5000; i++) plainExtensions(short, quadgrams, key.fill(i % SIZE));
    }),
  };

  const middling = spelt(300);
  const quagmire = new QuagmireSearch(middling, inARow(middling.values, middling.alphabet), PERIOD, { side: 'both' });
  const counts = new Uint16Array(PERIOD * SIZE);
  for (const [i, letter] of middling.values.entries()) counts[(i % PERIOD) * SIZE + letter]++;
  yield {
    work: 'Quagmire III, 300 letters',
    keysPerSecond: rate(20_000, () => quagmire.anneal([], 'letters', 20_000, 4.5, 2.5)),
    plainKeysPerSecond: rate(500, () => {
      for (let i = 0; i < 500; i++) plainQuagmire(counts, unigrams, [i % SIZE, 8, 6, 7, 19]);
    }),
  };

  const alphabets = new AlphabetsSearch(spelt(1500), PERIOD);
  const start = alphabets.keyByFrequencies();
  yield {
    work: 'periodic substitution, 1,500 letters',
    keysPerSecond: rate(100_000, () => alphabets.anneal(start, 1, 100_000, 8, 4)),
    plainKeysPerSecond: rate(2000, () => {
      for (let i = 0; i < 2000; i++) costOf(quadgrams, 1500, (position) => start[alphabets.text[position]]);
    }),
  };
}
