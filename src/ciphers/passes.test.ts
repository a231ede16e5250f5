// The loops that pass over a whole text, each beside the plain way.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_CELLS } from '../keys/square.js';
import { isClean } from '../solvers/layers.js';
import { TextBuilder } from '../text/builder.js';
import { movingCharacters, reverseCharacters } from '../text/characters.js';
import { readBaconCodes } from './code/bacon.js';
import { caseBitsOf } from './code/bacon-case.js';
import { toUsualSigns } from './code/signs.js';
import { decode, encode } from './codec.js';

const textOf = (pieces, maxLength = 30) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((some) => some.join(''));
const tricky = textOf([..."abZé’'яß .-1\n\r\t\u0301\ufeff\u00ad😀𐐀", '\r\n', '\ud83d', '\udc80']);
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 500 });

const charactersOf = (text) => [...text.matchAll(/\r\n?|\n|.[\u0300-\u036f]*/gsu)];
const isInLine = (character) => !/^(?:[\r\n\ufeff]|[\u0300-\u036f])/.test(character);

function plainReverse(text) {
  const characters = charactersOf(text).map(([character]) => character);
  const [first, last] = [characters.findIndex(isInLine), characters.findLastIndex(isInLine)];
  if (first < 0) return text;
  // What does not move stays in one piece, in its own order.
  const pieces = [];
  for (const [at, character] of characters.slice(first, last + 1).entries()) {
    if (isInLine(character) || isInLine(characters[first + at - 1])) pieces.push(character);
    else pieces[pieces.length - 1] += character;
  }
  return [...characters.slice(0, first), ...pieces.reverse(), ...characters.slice(last + 1)].join('');
}

test('a text is built from its code points, however many', () =>
  fc.assert(
    fc.property(tricky, fc.integer({ min: 8170, max: 8200 }), (text, before) => {
      const output = new TextBuilder();
      output.addSlice('x'.repeat(before), 0, before);
      for (const character of text) output.add(character.codePointAt(0));
      expect(output.finish()).toBe('x'.repeat(before) + text);
    }),
  ));

test('the characters that move', () =>
  holds(tricky, (text) => {
    const rules = {
      letters: ([character]) => /^\p{L}/u.test(character),
      nospaces: ([character]) => isInLine(character) && !/^[\s\u00ad]/.test(character),
      lines: ([character]) => isInLine(character),
      all: ({ 0: character, index }) =>
        text[index - 1] !== '\r' &&
        (isInLine(character) || /^\r?\n(?![\u0300-\u036f])./s.test(text.slice(index, index + character.length + 1))),
    };
    for (const [moving, moves] of Object.entries(rules)) {
      const starts = charactersOf(text).flatMap((found) => (moves(found) ? [found.index] : []));
      expect([...movingCharacters(text, moving)]).toEqual(starts);
    }
  }));

test('a text backwards, and each of its words', () =>
  holds(tricky, (text) => {
    expect(reverseCharacters(text)).toBe(plainReverse(text));
    expect(encode(text, { cipher: 'wordreverse' })).toBe(text.replace(/\S+/g, plainReverse));
    const byLetters = text.replace(/\p{L}(?:['’]?\p{L}|\p{M})*/gu, plainReverse);
    expect(encode(text, { cipher: 'wordreverse', key: 'letters' })).toBe(byLetters);
  }));

test('a clean text has no stray character, of all in Unicode', () => {
  const codes = Array.from({ length: 0x11_0000 }, (_, code) => String.fromCodePoint(code));
  const isStray = (character) => /[^\P{C}\p{Cf}\t\n\r\f]/u.test(character);
  expect(codes.filter((character) => isClean(`a long enough text ${character}`) === isStray(character))).toEqual([]);
  expect([1, 2].map((count) => isClean('😀'.repeat(500) + '\b'.repeat(count)))).toEqual([true, false]);
});

test("Bacon's bits, in their codes and in the case of letters", () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  holds(textOf(['00101', '10010', '11111', ...'01 ,'], 6), (bits) => {
    const plain = bits.replace(/[01]{5}/g, (code) => letters[Number.parseInt(code, 2)] ?? code);
    expect(readBaconCodes(bits, letters)).toBe(/[01]/.test(plain) ? undefined : plain);
  });
  holds(tricky, fc.boolean(), (text, isSwapped) => {
    const cased = [...text].filter((each) => each.toLowerCase() !== each.toUpperCase() && each !== 'ß');
    expect(caseBitsOf(text, isSwapped)).toBe(
      cased.map((each) => +((each === each.toLowerCase()) === isSwapped)).join(''),
    );
  });
});

test('signs of any kind are read as the usual ones', () => {
  holds(textOf([...'x😀*01 \n\ufe0f']), (text) => {
    const marks = { x: '0', '😀': '1', '*': '|', 0: '\ufffd', 1: '\ufffd', '\ufe0f': '' };
    expect(toUsualSigns(text, ['x', '😀', '*'], '01')).toBe([...text].map((each) => marks[each] ?? each).join(''));
  });
  holds(fc.uint8Array(), fc.constantFrom('01', '😀😁', 'a,ab', 'xo,8'), (bytes, key) => {
    const [zero, one] = key === 'a,ab' ? key.split(',') : [...key];
    const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join(' ');
    const coded = Buffer.from(bits.replace(/[01]/g, (bit) => (bit === '0' ? zero : one)));
    expect([...decode(coded, { cipher: 'binary', key })]).toEqual([...bytes]);
  });
});

test('Bifid moves each coordinate to its place', () =>
  holds(textOf([...PLAIN_CELLS[5]]), fc.integer({ min: 1, max: 40 }), (text, period) => {
    const written = (text.match(new RegExp(`.{1,${period}}`, 'g')) ?? []).flatMap((block) => {
      const cells = Array.from(block, (letter) => PLAIN_CELLS[5].indexOf(letter));
      return [...cells.map((cell) => Math.floor(cell / 5)), ...cells.map((cell) => cell % 5)];
    });
    const coded = Array.from(text, (_, at) => PLAIN_CELLS[5][5 * written[2 * at] + written[2 * at + 1]]).join('');
    const step = { cipher: 'bifid', key: `A,${period}` };
    expect([encode(text, step), decode(coded, step)]).toEqual([coded, text]);
  }));

test('pairs of letters come out together as they do alone', () =>
  holds(textOf(['AB', 'BA', 'AF', 'KQ', 'ZY']), fc.constantFrom('playfair', 'foursquare'), (text, cipher) => {
    const step = { cipher, key: cipher === 'playfair' ? 'MONARCHY' : 'EXAMPLE,KEYWORD' };
    expect(decode(text, step)).toBe(text.replace(/../g, (pair) => decode(pair, step)));
  }));
