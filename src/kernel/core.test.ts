import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { plainRotate } from '../../test/plain.js';
import { anyShift, anyText } from '../../test/texts.js';
import { core } from './core.js';
import { rotateString } from './rotate.js';

test('strings cross without Buffer, as in a browser', () => {
  vi.stubGlobal('Buffer', undefined);
  const kernel = core();
  vi.unstubAllGlobals();
  expect(kernel).toHaveProperty('native', undefined);
  fc.assert(
    fc.property(anyText, anyShift, (text, shift) => rotateString(text, shift) === plainRotate(text, shift)),
    { numRuns: 1000 },
  );
  for (const text of ['Déjà vu. '.repeat(9000), '\ufeff😀 \ud800e\u0301z'.repeat(9000)]) {
    expect(rotateString(text, 9) === plainRotate(text, 9)).toBe(true);
  }
});
