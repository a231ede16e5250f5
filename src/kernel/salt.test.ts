import { expect, test } from 'vitest';
import { salted, withSalt } from './salt.js';

test('a salt changes the seeds of its own job only, and notes that one was drawn', () => {
  const [drawing, idle] = [{}, {}];
  const seeds = [0, 1, 2].map((salt) => withSalt(salt, drawing, () => salted(7)));
  withSalt(1, idle, () => undefined);
  expect([seeds[0], new Set(seeds).size, salted(7)]).toEqual([7, 3, 7]);
  expect([drawing, idle]).toEqual([{ isSeeded: true }, {}]);
});
