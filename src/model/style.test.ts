import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spacingOf } from './style.js';

test('the spacing of a text is what patterns find', () => {
  const unit = fc.constantFrom(...'aZz09@[`{~_.  \n\t\0\x7f\xa0é\ufeff\u2003я😀');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      expect(spacingOf(text)).toEqual({
        groups: (text.match(/\S+/g) ?? []).map(({ length }) => length),
        length: text.replace(/\s{2,}/g, ' ').length,
        words: text.match(/[^\s!-@[-`{-~]+/g)?.length ?? 0,
      });
    }),
  );
});
