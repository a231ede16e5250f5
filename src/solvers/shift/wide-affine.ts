// The affine cipher over an alphabet with digits, a space or signs. Counting characters picks the few keys that are weighed.
import { affine } from '../../ciphers/shift/affine.js';
import { countsOf, gcd, least, upTo } from '../../numbers.js';
import { WIDE_ALPHABET_BITS } from '../../prices/periodic.js';
import { entropyBits } from '../../stats/letters.js';
import type { Measures } from '../../stats/measures.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import { placedLetters } from '../../text/characters.js';
import { type Guess, once, type Problem, type Solver } from '../solver.js';
import { contenders } from './mappings.js';
import { kindsIn, WIDE_LENGTH, wideAlphabetsFor, wideSavings, withLayout } from './wide-alphabets.js';

const WEIGHED = 6;
const MARGIN_BITS = 16;
/** Prose saves more than this for each character, and most of what the alphabet has more than 26 letters. */
const LEAST_SAVING = { each: 0.1, share: 0.6 };

function likeliestKeys({ measures, language, hints, allows }: Problem, alphabet: Alphabet): Guess[] {
  const { size } = alphabet;
  const placed = placedLetters(measures.text.slice(0, WIDE_LENGTH), alphabet);
  const counts = countsOf(placed.map(({ index }) => index));
  const leastSaved = placed.length * (LEAST_SAVING.each + LEAST_SAVING.share * Math.log2(size / 26));
  // No key saves more than the text's own frequencies do.
  if (placed.length * Math.log2(size) - entropyBits(counts.values()) < leastSaved) return [];
  const savings = wideSavings(language, alphabet);
  const rated: { factor: number; shift: number; saved: number }[] = [];
  const byCoded = new Float64Array(2 * size);
  for (const factor of upTo(size).filter((each) => gcd(each, size) === 1)) {
    for (let plain = 0; plain < size; plain++) byCoded[(factor * plain) % size] = savings[plain];
    byCoded.copyWithin(size, 0, size);
    const sums = new Float64Array(size);
    for (const [coded, count] of counts)
      for (let shift = 0; shift < size; shift++) sums[shift] += count * byCoded[coded + size - shift];
    for (const [shift, saved] of sums.entries())
      if (saved > leastSaved && (factor > 1 || shift > 0)) rated.push({ factor, shift, saved });
  }
  const alphabetBits = hints.alphabet === undefined ? WIDE_ALPHABET_BITS : 0;
  return least(rated, ({ saved }) => -saved, WEIGHED)
    .filter(({ saved }, _, [best]) => saved > best.saved - MARGIN_BITS)
    .map(({ factor, shift }) =>
      factor === 1 && allows('caesar')
        ? { cipher: 'caesar', key: shift, alphabet, bits: 2 * alphabetBits + Math.log2(size) }
        : { key: `${factor},${shift}`, alphabet, bits: alphabetBits + affine.format.bits({ factor, shift }, alphabet) },
    );
}

/** Shares of a text: of its spaces, and of each of its commonest two kinds of character. */
const SCATTERED = { mostSpaces: 0.03, leastKind: 0.08 };

/** Some keys take all the common characters of prose to letters and digits, so that no sign shows the ring of ASCII. */
function isScattered(measures: Measures): boolean {
  const { length, small, capitals, digits, spaces } = measures.of(kindsIn);
  const common = [small, capitals, digits].filter((count) => count / length > SCATTERED.leastKind);
  return spaces / length < SCATTERED.mostSpaces && common.length > 1;
}

function alphabetsFor(problem: Problem): Alphabet[] {
  const shown = wideAlphabetsFor(problem);
  const mayBeHidden = problem.hints.alphabet === undefined && !shown.some(({ name }) => name === 'ascii');
  return mayBeHidden && isScattered(problem.measures) ? [...shown, resolveAlphabet('ascii')] : shown;
}

export const wideAffineSolver: Solver = {
  name: 'affine over more than letters',
  ciphers: ['affine'],
  method: 'exhaustive',
  reads: 'symbols',
  // A cryptogram in symbols, or an affine cipher over A–Z, can read all of such a text but its digits and signs.
  isQuick: true,
  plan: (problem) => (alphabetsFor(problem).length > 0 ? once(1) : []),
  run: (problem) =>
    alphabetsFor(problem).flatMap((alphabet) => contenders(withLayout(problem), likeliestKeys(problem, alphabet))),
};
