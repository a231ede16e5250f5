// A text's letters as a key counts them, and the periods that show in them.

import { addBits } from '../../model/judge.js';
import { periodBits } from '../../prices.js';
import type { Alphabet } from '../../text/alphabet.js';
import { type Counting, placedLetters } from '../../text/characters.js';
import type { Problem } from '../solver.js';

/** A text's letters, by their place in the alphabet, and how far the key has moved at each. */
export interface Counted {
  alphabet: Alphabet;
  counting: Counting;
  letters: Int32Array;
  positions: Int32Array;
}

const COUNTINGS: readonly Counting[] = ['letters', 'all', 'lines'];

/** The ways of counting that differ on this text. The first counts letters. None if it has no letters. */
export function countedForms(text: string, alphabet: Alphabet): Counted[] {
  const forms: Counted[] = [];
  for (const counting of COUNTINGS) {
    const placed = placedLetters(text, alphabet, counting);
    const positions = new Int32Array(placed.map(({ position }) => position));
    const isSame = (form: Counted): boolean =>
      form.positions.every((position, i) => position - form.positions[0] === positions[i] - positions[0]);
    if (placed.length === 0 || forms.some(isSame)) continue;
    const letters = forms[0]?.letters ?? new Int32Array(placed.map(({ index }) => index));
    forms.push({ alphabet, counting, letters, positions });
  }
  return forms;
}

const newMemo = (): Map<string, unknown> => new Map();

/** Takes a measure of a ciphertext once, for all languages and solvers. */
export function remembered<Measure>({ measures }: Problem, name: string, measure: () => Measure): Measure {
  const memo = measures.of(newMemo);
  if (!memo.has(name)) memo.set(name, measure());
  return memo.get(name) as Measure;
}

export function formsOfHead(problem: Problem, alphabet: Alphabet): Counted[] {
  return remembered(problem, `forms ${alphabet.name}`, () => countedForms(problem.head, alphabet));
}

/** With this prior count for each letter, two letters of a column agree 1.7 times as often as by chance, as in English. */
const PRIOR_COUNT = 1.3;

/** For each number of letters seen: the bits that an uneven alphabet gains on a repeat, and pays for a longer column. */
let logs = { size: 0, gains: new Float64Array(0), losses: new Float64Array(0) };

function logsFor(size: number, length: number): typeof logs {
  if (logs.size === size && logs.gains.length >= length) return logs;
  const table = (offset: number, scale: number): typeof logs.gains =>
    new Float64Array(length).map((_, seen) => Math.log2(offset + seen / scale));
  logs = { size, gains: table(PRIOR_COUNT, 1), losses: table(PRIOR_COUNT, size) };
  return logs;
}

/**
 * The index of coincidence by columns, as evidence in bits: how much likelier the letters are if each column has uneven
 * frequencies of its own than if all are random. Each column has to learn its frequencies (a Dirichlet prior), so a multiple
 * of the period scores less than the period itself. It does not depend on the language or on the alphabets.
 */
export function unevenness({ alphabet, letters, positions }: Counted, period: number): number {
  const { size } = alphabet;
  const { gains, losses } = logsFor(size, letters.length);
  const seen = new Int32Array(period * (size + 1));
  let bits = 0;
  for (let i = 0; i < letters.length; i++) {
    const column = (positions[i] % period) * (size + 1);
    bits += gains[seen[column + letters[i]]++] - losses[seen[column + size]++];
  }
  return bits;
}

export interface Period {
  period: number;
  /** In bits, against random letters, and against one alphabet for the whole text. */
  evidence: number;
  lead: number;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, Math.floor(last) - first + 1) }, (_, i) => first + i);
}

export function periodsOf(form: Counted, periods: number[], measure: typeof unevenness = unevenness): Period[] {
  const single = Math.max(0, unevenness(form, 1));
  return periods.map((period) => {
    const evidence = measure(form, period);
    return { period, evidence, lead: evidence - single };
  });
}

/** The odds, in bits, that the shape gives to a period, its prior included. */
export function oddsOf({ period, lead }: Period): number {
  return lead - periodBits(period);
}

export function byOdds(a: Period, b: Period): number {
  return oddsOf(b) - oddsOf(a);
}

/** Many ciphers show a period, so it never says more than this for one of them. */
export const CLEAR_PERIOD_BITS: number = 7;

/** What the shape says against all of these periods together, as the surprise of an attempt. */
export function surpriseOf(periods: readonly Period[]): number {
  const bits = periods.reduce((sum, period) => addBits(sum, -oddsOf(period)), Number.POSITIVE_INFINITY);
  return Math.max(-CLEAR_PERIOD_BITS, bits);
}
