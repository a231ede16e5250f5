// `npm run train:sketches -- CORPORA` writes src/model/sketches/counted.ts from CORPORA/train.
import { writeFileSync } from 'node:fs';
import { readCorpus } from '../eval/texts.js';
import { COST_PER_BIT } from '../src/kernel/search.js';
import { baseOf } from '../src/model/letters.js';
import { type Counted, SYMBOLS, symbolsOfWords } from '../src/model/sketches/spelling.js';
import { countsOf, tally } from '../src/numbers.js';

const SKETCHED = {
  ca: 'Catalan',
  cs: 'Czech',
  da: 'Danish',
  eo: 'Esperanto',
  fi: 'Finnish',
  hu: 'Hungarian',
  no: 'Norwegian',
  ro: 'Romanian',
  sk: 'Slovak',
};
const WITH_PACKS = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'la', 'pl', 'sv', 'tr'];
const LENGTH = { one: 1_500_000, pooled: 200_000 };
const WORDS = 200;
/** Rarer accents are those of names and loans. */
const LEAST_ACCENT_SHARE = 1e-4;
/** Added to the count of each pair, for each that was counted: no text keeps to its language's rules. */
const SMOOTHING = 4e-6;

const [corpora] = process.argv.slice(2);
if (corpora === undefined) throw new Error('usage: npm run train:sketches -- CORPORA');
const textOf = (code: string, length: number): string =>
  readCorpus(corpora, code, 'train').slice(0, length).toLowerCase();
const tenths = (value: number): number => Math.round(10 * value) / 10;

function pairsIn(words: readonly number[][]): string {
  const counts = new Float64Array(SYMBOLS * SYMBOLS);
  for (const word of words)
    for (const [at, next] of [...word, 0].entries()) counts[(word[at - 1] ?? 0) * SYMBOLS + next]++;
  const added = SMOOTHING * counts.reduce((sum, count) => sum + count);
  const costs = counts.map((count, pair) => {
    const row = counts.subarray(pair - (pair % SYMBOLS)).subarray(0, SYMBOLS);
    const total = row.reduce((sum, each) => sum + each + added, 0);
    return Math.round(COST_PER_BIT * Math.log2(total / (count + added)));
  });
  return Buffer.from(Uint8Array.from(costs)).toString('base64');
}

function accentsIn(text: string): Counted['accents'] {
  const letters = text.match(/\p{L}/gu) ?? [];
  const bases = countsOf(letters.map(baseOf));
  const accented = tally(letters).filter(
    ([letter, count]) => letter > 'z' && baseOf(letter) <= 'z' && count > LEAST_ACCENT_SHARE * letters.length,
  );
  return Object.fromEntries(
    accented.map(([letter, count]) => [letter, tenths(Math.log2((bases.get(baseOf(letter)) as number) / count))]),
  );
}

function sketchOf([code, name]: [string, string]): Counted {
  const text = textOf(code, LENGTH.one);
  const words = symbolsOfWords(text);
  const spelt = words.map((word) => String.fromCharCode(...word.map((symbol) => 96 + symbol)));
  const commonest = tally(spelt).slice(0, WORDS);
  const share = commonest.reduce((sum, [, count]) => sum + count, 0) / words.length;
  return {
    code,
    name,
    pairs: pairsIn(words),
    words: commonest.map(([word]) => word).join(' '),
    share: Number(share.toFixed(2)),
    accents: accentsIn(text),
  };
}

const pooled = [...Object.keys(SKETCHED), ...WITH_PACKS].map((code) => textOf(code, LENGTH.pooled)).join('\n');
const any: Counted = {
  code: null,
  name: null,
  pairs: pairsIn(symbolsOfWords(pooled)),
  words: '',
  share: 0,
  accents: {},
};
writeFileSync(
  new URL('../src/model/sketches/counted.ts', import.meta.url),
  `// Written by \`npm run train:sketches\`; do not edit.
import type { Counted } from './spelling.js';

export const COUNTED: readonly Counted[] = ${JSON.stringify([...Object.entries(SKETCHED).map(sketchOf), any])};
`,
);
