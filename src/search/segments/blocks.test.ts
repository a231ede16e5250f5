import { expect, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { proseCosts } from '../../model/registers/prose.js';
import { settingsOf } from '../options.js';
import { atOnce } from '../turn.js';
import { inBlocks } from './blocks.js';

const LINES = declaration('en').repeat(6);

test.each([
  ['lines', LINES, '\n'],
  ['one line', LINES.replaceAll('\n', ' '), ' '],
  ['one word', 'a'.repeat(40_000), 'a'],
])('the blocks of %s cover it, and end at the best gap that there is', (_, text, gap) => {
  const ends = [];
  const costs = atOnce(
    inBlocks(text, (block, start) => {
      ends.push(block.at(-1));
      return Float32Array.from(block, (character, i) => (character === text[start + i] ? start + i : -1));
    }),
  );
  expect(costs.every((place, i) => place === i)).toBe(true);
  expect([costs.length, ...new Set(ends.slice(0, -1))]).toEqual([text.length, gap]);
});

test('prose costs the same in blocks as whole, but for the word that starts each', () => {
  const { judge } = settingsOf({});
  const costsOf = (text) => proseCosts(text, judge.languages[0], judge);
  const [whole, blocked] = [costsOf(LINES), atOnce(inBlocks(LINES, costsOf))].map((costs) =>
    costs.reduce((sum, bits) => sum + bits, 0),
  );
  expect(blocked / whole).toBeCloseTo(1, 3);
});
