import fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '../numbers.js';
import { coincidence, gramsOf, repeatBits, repeatsByLag, repeatsInColumns, repeatsOf } from './repeats.js';

const SIZE = 5;
const texts = fc.uint8Array({ max: SIZE - 1, maxLength: 60 });

/** Looks at every couple of places that `counts` picks. */
function plainRepeats(values, counts) {
  const couples = upTo(values.length).flatMap((b) => upTo(b).flatMap((a) => (counts(a, b) ? [[a, b]] : [])));
  return { equal: couples.filter(([a, b]) => values[a] === values[b]).length, couples: couples.length };
}

test('repeats are counted as by looking at every couple: in all, in columns, and at each distance', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (values, period) => {
      expect(repeatsOf(values)).toEqual(plainRepeats(values, () => true));
      expect(repeatsInColumns(values, SIZE, period)).toEqual(plainRepeats(values, (a, b) => (b - a) % period === 0));
      expect(repeatsByLag(values, 9)[period]).toEqual(plainRepeats(values, (a, b) => b - a === period));
      const positions = upTo(values.length).map((place) => place * place);
      expect(repeatsInColumns(values, SIZE, period, positions)).toEqual(
        plainRepeats(values, (a, b) => (b * b - a * a) % period === 0),
      );
    }),
    { seed: 1 },
  );
});

test('runs of letters repeat as their spellings do', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 }), (values, length, step) => {
      const starts = upTo(values.length - length + 1).filter((start) => start >= 1 && (start - 1) % step === 0);
      const spelt = starts.map((start) => values.slice(start, start + length).join());
      expect(repeatsOf(gramsOf(values, SIZE, length, step, 1), SIZE ** length)).toEqual(
        plainRepeats(spelt, () => true),
      );
    }),
    { seed: 2 },
  );
});

test('the index of coincidence, and the odds of two Poisson rates', () => {
  expect([[], [1], [1, 1], [1, 2, 1, 2]].map(coincidence)).toEqual([0, 0, 1, 1 / 3]);
  const chanceOfThree = (mean) => (mean ** 3 * Math.exp(-mean)) / 6;
  expect(repeatBits({ equal: 3, couples: 100 }, 0.04, 0.01)).toBeCloseTo(
    Math.log2(chanceOfThree(4) / chanceOfThree(1)),
  );
});
