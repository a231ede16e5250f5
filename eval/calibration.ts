// Whether the confidence can be trusted, on the held-out text in CORPORA/dev: npm run eval:calibration -- CORPORA [SCALE [SKIP]]
// SKIP passes over the cases of that scale, so that the seeds are new.
// Each text goes through `crack` as a user's would. docs/accuracy.md has the method and the figures.
import { crack } from 'codebreaker';
import { type Outcome, tallyOf } from '../scripts/calibration.js';
import { caseOf, isRight, KINDS, textsIn } from '../scripts/calibration-cases.js';
import { lettersOf } from './texts.js';

/** For each row: the kinds of case in it, and how many of each. Together they take under three minutes. */
const ROWS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  // A low confidence allows for noise, so there is as much of it as the fit assumes.
  'Caesars of 2–9 letters, and noise': {
    'caesar, named': 500,
    caesar: 500,
    'noise, as a caesar': 11,
    'short noise': 10,
  },
  'affine and atbash, 2–11 letters': { affine: 150 },
  'cryptograms, 12–85 letters': {
    'cryptogram with spaces': 130,
    'cryptogram without spaces': 60,
    'cryptogram with a keyword': 15,
  },
  'short keyed ciphers': {
    vigenere: 70,
    'beaufort and autokey': 25,
    progressive: 80,
    'rail fence': 250,
    'columnar and block': 25,
    'playfair with a keyword': 20,
    polybius: 10,
    hill: 15,
    xor: 60,
  },
  'short codes': { codes: 150 },
  'texts of 60–300 letters': { 'longer texts': 200, 'playfair and bifid': 5 },
};
const BANDS = [0, 0.5, 0.8, 0.97, 0.999];
const LONG_LETTERS = 60;

const [corpora, scale = '1', skip = '0'] = process.argv.slice(2);
if (corpora === undefined || !(Number(scale) > 0 && Number(skip) >= 0)) {
  console.error('usage: npm run eval:calibration -- CORPORA [SCALE [SKIP]]');
  process.exit(2);
}
const texts = textsIn(corpora, 'dev');

interface Result extends Outcome {
  status: string;
  letters: number;
}

function resultsOf(counts: Readonly<Record<string, number>>): Result[] {
  return KINDS.flatMap((kind) =>
    Array.from({ length: Math.ceil((counts[kind.name] ?? 0) * Number(scale)) }, (_, i) => {
      const each = caseOf(kind, `evaluation ${Math.ceil(counts[kind.name] * Number(skip)) + i}`, texts);
      const { status, confidence, text, steps } = crack(each.ciphertext, { timeout: 0, ...each.options });
      return {
        status,
        confidence,
        isRight: isRight(each, text, steps),
        letters: lettersOf(each.plaintext ?? '').length,
      };
    }),
  );
}

/** How many are right, of how many, and then how many should be, give or take two standard deviations. */
function cellOf(outcomes: readonly Outcome[]): string {
  const { count, right, expected, deviation } = tallyOf(outcomes);
  return count === 0 ? '–' : `${right} of ${count} (${expected.toFixed(1)} ± ${(2 * deviation).toFixed(1)})`;
}

function printRow(name: string, results: readonly Result[]): void {
  const bands = BANDS.map((least, i) =>
    cellOf(results.filter(({ confidence }) => confidence >= least && !(confidence >= BANDS[i + 1]))),
  );
  const right = results.filter((result) => result.isRight);
  const solved = results.filter(({ status }) => status === 'solved');
  const rightAndSolved = solved.filter((result) => result.isRight).length;
  const cells = [name, ...bands, `${rightAndSolved} of ${right.length}`, solved.length - rightAndSolved];
  console.log(`| ${cells.join(' | ')} |`);
}

const heads = [
  'texts',
  ...BANDS.map((least, i) => `${least} to ${BANDS[i + 1] ?? 1}`),
  'right: solved',
  'wrong: solved',
];
console.log(`| ${heads.join(' | ')} |\n|${'---|'.repeat(heads.length)}`);
const all = Object.entries(ROWS).flatMap(([name, counts]) => {
  const results = resultsOf(counts);
  printRow(name, results);
  return results;
});
printRow('all', all);
const long = all.filter((result) => result.isRight && result.letters >= LONG_LETTERS);
const unsolved = long.filter(({ status }) => status === 'unsolved').length;
console.log(`\nOf ${long.length} right readings of ${LONG_LETTERS} letters or more, ${unsolved} are called unsolved.`);
