// Friedman's kappa test. Two messages under one key are equal at a place wherever their plaintexts are, which is far more often
// than chance has it. Set against each other out of step, they are not.
import { range } from '../../numbers.js';
import { isBytes, longestOf, type Message, messagesOf, type Writing, wrapWidthOf } from './messages.js';

/** So much is enough to tell. */
const TESTED = { messages: 16, columns: 512 };
const OUT_OF_STEP = [-2, -1, 1, 2];
/** Letters that coincide out of step this much more often than chance are in one alphabet. */
const ONE_ALPHABET = 1.45;
/** The bytes of two texts mostly agree in their highest bit, in any script. Random bytes do half of the time. */
const LEAST_AGREEMENT = 0.66;
/** In standard deviations. */
const CLEAR = 2.5;
/** Text in one alphabet coincides about one time in fifteen. */
const IN_STEP = 1 / 15;
/** Short keys are looked for up to this length. The best of so many lengths stands out by `luck` standard deviations in any text. */
const SHORT_KEY = { longest: 20, luck: 1.5 };

type Likeness = (a: number, b: number) => number;

const equality: Likeness = (a, b) => Number(a === b);
const highBitAgreement: Likeness = (a, b) => Number((a ^ b) < 128);
/** The small letters of a text also share their three highest bits. */
const byteLikeness: Likeness = (a, b) => equality(a, b) + Number((a ^ b) < 32) + highBitAgreement(a, b);

interface Coincidence {
  pairs: number;
  mean: number;
  variance: number;
}

function coincidenceOf(messages: readonly Message[], offsets: readonly number[], likeness: Likeness): Coincidence {
  let [pairs, sum, squares] = [0, 0, 0];
  for (const [i, upper] of messages.entries()) {
    for (const lower of messages.slice(i + 1)) {
      for (const offset of offsets) {
        const end = Math.min(upper.values.length, lower.values.length - offset);
        for (let at = Math.max(0, -offset); at < end; at++) {
          if (!upper.isFresh[at] || !lower.isFresh[at + offset]) continue;
          const score = likeness(upper.values[at], lower.values[at + offset]);
          pairs++;
          sum += score;
          squares += score * score;
        }
      }
    }
  }
  const mean = sum / (pairs || 1);
  return { pairs, mean, variance: squares / (pairs || 1) - mean * mean };
}

/** Of the letters of different messages that lie under the same letter of a key of this length. */
export function periodicCoincidence(
  messages: readonly Message[],
  size: number,
  period: number,
): Pick<Coincidence, 'pairs' | 'mean'> {
  const [counts, totals] = [new Uint16Array(period * size), new Uint16Array(period)];
  let [pairs, equals] = [0, 0];
  for (const { values, isFresh } of messages) {
    for (let at = 0; at < values.length; at++) {
      pairs += isFresh[at] * totals[at % period];
      equals += isFresh[at] * counts[(at % period) * size + values[at]];
    }
    for (let at = 0; at < values.length; at++) {
      totals[at % period] += isFresh[at];
      counts[(at % period) * size + values[at]] += isFresh[at];
    }
  }
  return { pairs, mean: equals / (pairs || 1) };
}

function lettersSign(messages: readonly Message[], size: number): number {
  const chance = Math.max(1 / size, coincidenceOf(messages, OUT_OF_STEP, equality).mean);
  if (chance > ONE_ALPHABET / size) return 0;
  const signOf = ({ mean, pairs }: Pick<Coincidence, 'pairs' | 'mean'>): number =>
    (mean - chance) * Math.sqrt(pairs / (chance * (1 - chance)));
  const inStep = coincidenceOf(messages, [0], equality);
  // One text that is wrapped at a multiple of its period is in depth too, and as much so a part of a line further on.
  const width = wrapWidthOf(messages) ?? 1;
  const isWrapped = [2, 3, 5, 7].some((parts) => {
    if (width % parts !== 0) return false;
    const further = coincidenceOf(messages, [width / parts, -width / parts], equality);
    return signOf(further) > CLEAR && 2 * (further.mean - chance) > inStep.mean - chance;
  });
  if (isWrapped) return 0;
  // A short key gives far more pairs to count. Where it runs on, only some lines are in step, and those coincide less than half way.
  const periodic = range(2, SHORT_KEY.longest)
    .map((period) => periodicCoincidence(messages, size, period))
    .filter(({ mean }) => 2 * mean > IN_STEP + chance)
    .map((coincidence) => signOf(coincidence) - SHORT_KEY.luck);
  return Math.max(signOf(inStep), ...periodic);
}

function bytesSign(messages: readonly Message[]): number {
  if (coincidenceOf(messages, [0], highBitAgreement).mean < LEAST_AGREEMENT) return 0;
  const chance = coincidenceOf(messages, OUT_OF_STEP, byteLikeness);
  const { mean, pairs } = coincidenceOf(messages, [0], byteLikeness);
  return chance.variance > 0 ? (mean - chance.mean) * Math.sqrt(pairs / chance.variance) : 0;
}

/** By how many standard deviations the texts coincide more in step than out of it. */
export function signOfDepth(texts: readonly string[], writing: Writing): number {
  const messages = messagesOf(texts, writing, TESTED.messages, TESTED.columns);
  if (messages.length < 2) return 0;
  return isBytes(writing) ? bytesSign(messages) : lettersSign(messages, writing.size);
}

export const isClearSign = (sign: number): boolean => sign >= CLEAR;

const MAX_PERIOD = 256;

/** The lengths, likeliest first, of a key that repeats within the messages. Columns a period apart then coincide too. */
export function likelyPeriods(messages: readonly Message[], size: number): number[] {
  const columns = Math.min(longestOf(messages), TESTED.columns);
  const [pairs, equals] = [new Float64Array(columns), new Float64Array(columns)];
  const counts = range(0, columns - 1).map(() => new Uint16Array(size + 1));
  for (const { values, isFresh } of messages) {
    for (let column = 0; column < Math.min(columns, values.length); column++) {
      counts[column][values[column]] += isFresh[column];
      counts[column][size] += isFresh[column];
    }
  }
  for (const { values, isFresh } of messages) {
    for (let column = 0; column < Math.min(columns, values.length); column++) {
      for (let before = 0; before < column && isFresh[column]; before++) {
        pairs[column - before] += counts[before][size];
        equals[column - before] += counts[before][values[column]];
      }
    }
  }
  const sum = (all: Float64Array, period: number): number =>
    all.reduce((total, count, distance) => (distance % period === 0 ? total + count : total), 0);
  const chance = Math.max(1 / size, sum(equals, 1) / sum(pairs, 1));
  const evidenceFor = (period: number): number => {
    const [all, equal] = [sum(pairs, period), sum(equals, period)];
    return equal * Math.log2(IN_STEP / chance) + (all - equal) * Math.log2((1 - IN_STEP) / (1 - chance));
  };
  return range(2, Math.max(2, Math.min(MAX_PERIOD, columns - 2)))
    .map((period) => ({ period, bits: evidenceFor(period) }))
    .filter(({ bits }) => bits > 0)
    .sort((a, b) => b.bits - a.bits)
    .map(({ period }) => period);
}

const LEAST_REPEATED = 4;

/** The distance at which most of a fitted key comes again, or 0. It shows a period that is nearly as long as the messages. */
export function roughPeriod(key: readonly number[]): number {
  const repeats = (period: number): boolean => {
    const equal = key.filter((value, place) => value === key[place + period]).length;
    return equal >= LEAST_REPEATED && 2 * equal >= key.length - period;
  };
  return range(1, key.length).find(repeats) ?? 0;
}
