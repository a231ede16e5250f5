import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainRotate, SHIFTS, textOf } from '../../test/plain.js';
import { anyBytes, anyShift, anyText, everyPlace, utf8 } from '../../test/texts.js';
import { settledLength } from './boundaries.js';
import { WINDOW } from './core.js';
import { rotateBytes, rotateString } from './rotate.js';

test('a string rotates as its plain twin does', () => {
  fc.assert(
    fc.property(anyText, anyShift, (text, shift) => rotateString(text, shift) === plainRotate(text, shift)),
    { numRuns: 2000 },
  );
});

test('bytes rotate as their text does, damaged or not, and the input stays', () => {
  fc.assert(
    fc.property(anyBytes, anyShift, (bytes, shift) => {
      const before = textOf(bytes);
      expect(textOf(rotateBytes(bytes, shift))).toBe(plainRotate(before, shift));
      expect(textOf(bytes)).toBe(before);
    }),
    { numRuns: 1000 },
  );
});

test('every code unit, after a letter, under every shift', () => {
  const text = Array.from({ length: 65536 }, (_, unit) => `z${String.fromCharCode(unit)}`).join('');
  for (const shift of SHIFTS) expect(rotateString(text, shift) === plainRotate(text, shift)).toBe(true);
});

test.each(['', 'Ì\x81', '\u0301', '😀'])('every length round the vector width, ending in %j', (tail) => {
  for (let length = 0; length <= 130; length++) {
    const text = 'aZ'.repeat(length).slice(0, length) + tail;
    // Leaves marks in the window, just after where the next text ends.
    rotateString('\u0301'.repeat(200), 1);
    expect(rotateString(text, 3)).toBe(plainRotate(text, 3));
    rotateBytes(utf8('\u0301'.repeat(200)), 1);
    expect(rotateBytes(utf8(text), 3)).toEqual(utf8(plainRotate(text, 3)));
  }
});

test('a window may end anywhere', () => {
  const tail = 'ae\u0301\u0302😀z\u036fé’b';
  for (let back = 0; back <= 90; back++) {
    const text = 'x'.repeat(WINDOW - back) + tail;
    expect(rotateString(text, 7)).toBe(plainRotate(text, 7));
    const bytes = utf8(text);
    expect(Buffer.from(rotateBytes(bytes, 7, bytes)).toString()).toBe(plainRotate(text, 7));
  }
});

test('a lone mark at every place in a long run of bytes', () => {
  for (let place = 1; place < 2100; place++) {
    const mark = place % 2 ? '\u0301' : '\u036f';
    const bytes = utf8('a'.repeat(place) + mark + 'a'.repeat(1100));
    expect(Buffer.from(rotateBytes(bytes, 1)).toString()).toBe(`${'b'.repeat(place - 1)}a${mark}${'b'.repeat(1100)}`);
  }
});

test('a stream cut at settledLength rotates as the whole does', () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      for (const place of everyPlace(bytes)) {
        const cut = settledLength(bytes.subarray(0, place));
        const parts = [bytes.subarray(0, cut), bytes.subarray(cut)].map((part) => rotateBytes(part, 5));
        if (place - cut > 4 || !Buffer.concat(parts).equals(rotateBytes(bytes, 5))) return false;
      }
      return true;
    }),
  );
});
