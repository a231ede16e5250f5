import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LETTER } from '../../../test/letter.js';
import { declaration } from '../../../test/prose.js';
import { edited, inOrder, mendStep, undoing } from '../../ciphers/code/mend.js';
import { crack, decode, encode } from '../../index.js';
import { upTo } from '../../numbers.js';
import { repeatBits, repeatsInColumns } from '../../stats/repeats.js';
import { sharedEnds } from './copy.js';
import { isSystematic } from './garbles.js';
import { divide, leastBits } from './gauge.js';
import { COLUMNS, phasingOf } from './phase.js';

const PLAIN = LETTER.replaceAll(' ', '').toUpperCase();
const inFives = (text) => text.replace(/.{5}(?!$)/g, '$& ');
const spliced = (text, at, count, put = '') => text.slice(0, at) + put + text.slice(at + count);
const bare = (text) => text.replace(/\s/g, '');

function cracked(ciphertext, options) {
  const result = crack(ciphertext, { timeout: 0, ...options });
  expect(decode(ciphertext, result.steps)).toBe(result.text);
  return result;
}

/** Every character that is not marked is right, and so many at most are marked. */
function expectRead(text, wanted, marks) {
  expect(wanted).toMatch(new RegExp(`^${text.replace(/[.+]/g, '\\$&').replaceAll('?', '.')}$`));
  expect(text.split('?').length - 1).toBeLessThanOrEqual(marks);
}

const SQUARE = 'QWERTYUIOPASDFGHKLZXCVBNM';
const KEYS = [
  ['vigenere', 'LANTERN', 1],
  ['beaufort', 'COMPASS', 1],
  ['porta', 'HARBOUR', 1],
  ['autokey', 'MARINE', 1],
  ['playfair', SQUARE, 2],
  ['foursquare', `${SQUARE},MNBVCXZLKHGFDSAPOIUYTREWQ`, 2],
  ['hill', '3,3,2,5', 2],
  ['hill', 'GYBNQKURP', 3],
  ['polybius', SQUARE, 1],
  ['columnar', '6,1,7,3,5,2,4', 1],
  ['block', '4,1,6,2,5,3', 1],
];

describe.each(KEYS)('%s with the key %s', (cipher, key, marks) => {
  const sound = bare(encode(PLAIN, { cipher, key }));
  const wanted = bare(decode(sound, { cipher, key }));
  const middle = Math.floor(0.5 * sound.length);

  test.each([
    ['lost', spliced(sound, middle, 1), marks],
    ['added', spliced(sound, middle, 0, sound[3]), 0],
    ['unreadable', spliced(sound, middle, 1, '?'), marks],
  ])('is read with a character %s', (kind, damaged, most) => {
    const result = cracked(inFives(damaged));
    expect(result).toMatchObject({ status: 'solved', cipher });
    expectRead(bare(result.text), wanted, most);
    if (kind !== 'added') expect(result.text).toContain('?');
    expect(result.damage.map((each) => each.kind)).toEqual([kind]);
    expect(Math.abs(result.damage[0].at - 1.2 * middle)).toBeLessThan(8);
  });

  test('is not said to be damaged when it is sound', () => {
    const result = cracked(inFives(sound));
    expect(result.status).toBe('solved');
    expect(result.damage).toBeUndefined();
  });
});

describe('a keyword', () => {
  test.each([
    ['vigenere', 20],
    ['vigenere', 8],
    ['autokey', 20],
  ])('of %s is the writer’s, though the loss at %i leaves most of the text under another', (cipher, at) => {
    const result = cracked(inFives(spliced(encode(PLAIN, { cipher, key: 'LANTERN' }), at, 1)));
    expect(result).toMatchObject({ status: 'solved', cipher, key: 'LANTERN', keyword: 'LANTERN' });
    expectRead(bare(result.text), PLAIN, 2);
  });

  test('that is given reads a damaged text', () => {
    const ciphertext = spliced(encode(PLAIN.slice(0, 90), { cipher: 'vigenere', key: 'QZKVXWJPMYBTH' }), 45, 1);
    const result = cracked(ciphertext, { cipher: 'vigenere', key: 'QZKVXWJPMYBTH' });
    expectRead(result.text, PLAIN.slice(0, 90), 1);
  });
});

describe('an autokey', () => {
  const step = { cipher: 'autokey', key: 'QZKVXWJP' };
  const coded = encode(PLAIN, step);

  test.each([[[40]], [[40, 104, 170]], [[33, 70, 380]]])('with marks at %j has the writer’s keyword', (places) => {
    const result = cracked(places.reduce((text, at) => spliced(text, at, 1, '?'), coded));
    expect(result).toMatchObject({ status: 'solved', key: step.key });
    expectRead(result.text, PLAIN, places.length);
  });

  test('with early garbles has the writer’s keyword, and not the one that fits the rest', () => {
    const result = cracked([67, 93].reduce((text, at) => spliced(text, at, 1, text[at] === 'K' ? 'V' : 'K'), coded));
    expect(result).toMatchObject({ status: 'solved', key: step.key, damage: [{ at: 67 }, { at: 93 }] });
    expectRead(result.text, PLAIN, 0);
  });
});

describe.each(['vigenere', 'beaufort'])('a short %s with three slips', (cipher) => {
  const plain = PLAIN.slice(0, 300);

  test.each([
    ['QZKVXWJPM', [70, 150, 230]],
    ['YBTHDFURAO', [45, 180, 250]],
    ['FELDUQJXCW', [110, 160, 215]],
  ])('under %s is read with its own keyword', (key, places) => {
    const result = cracked(places.reduceRight((text, at) => spliced(text, at, 1), encode(plain, { cipher, key })));
    expect(result).toMatchObject({ status: 'solved', cipher, key });
    expect(result.damage.map(({ kind }) => kind)).toEqual(['lost', 'lost', 'lost']);
    expectRead(result.text, plain, 8);
  });
});

test('garbles that keep confusing two letters are the work of a key', () => {
  const editsOf = (pairs) => pairs.split(' ').map(([from, to], at) => ({ at, from, to }));
  expect(isSystematic(editsOf('LW TL WL QZ wl HM LW'))).toBe(true);
  expect(isSystematic(editsOf('LW TL WL QZ RT HM GQ'))).toBe(false);
  // Five labels have few pairs.
  expect(isSystematic(editsOf('12 21 12 21 35'))).toBe(false);
});

describe('a Vigenère', () => {
  const step = { cipher: 'vigenere', key: 'LANTERN' };

  test('is read with several slips, and its words keep their spaces', () => {
    const coded = encode(LETTER, step);
    const result = cracked(spliced(spliced(spliced(coded, 400, 1), 251, 0, 'q'), 103, 1));
    expect(result.damage.map(({ kind }) => kind)).toEqual(['lost', 'added', 'lost']);
    expectRead(result.text, LETTER, 2);
  });

  test('has its damage placed in all of the input, under a title', () => {
    const title = 'Here is the note that we found in the desk:\n\n';
    const result = cracked(title + spliced(encode(LETTER, step), 200, 1));
    expect(result.damage).toEqual([{ kind: 'lost', at: title.length + 200 }]);
    expectRead(result.text, title + LETTER, 1);
  });

  test('has its damage placed in what a layer gives', () => {
    const result = cracked(encode(spliced(encode(LETTER, step), 200, 1), { cipher: 'base64' }));
    expect(result.damage).toEqual([{ kind: 'lost', at: 200, under: 'base64' }]);
  });

  test('is not repaired where its steps are to fit more of the same', () => {
    const { steps } = cracked(spliced(encode(LETTER, step), 480, 1), { stretches: false });
    expect(steps.map(({ cipher }) => cipher)).toEqual(['vigenere']);
  });

  test('keeps the mark when its spaces are put back', () => {
    const { spaced } = cracked(inFives(spliced(encode(PLAIN, step), PLAIN.indexOf('SHIPPING') + 2, 1)));
    expect(spaced).toContain('A SH?PPING AGENT');
  });

  test('that is long is read with a loss near its end', () => {
    const long = declaration('en')
      .replace(/[^a-z]/gi, '')
      .toUpperCase()
      .slice(0, 5000);
    const result = cracked(spliced(encode(long, step), 4900, 1));
    expect(result.status).toBe('solved');
    expectRead(result.text, long, 1);
  });

  test('in German is read', () => {
    const german = declaration('de')
      .replace(/[^a-z]/gi, '')
      .toUpperCase()
      .slice(1000, 1400);
    const result = cracked(spliced(encode(german, step), 190, 1));
    expect(result.language).toBe('de');
    expectRead(result.text, german, 2);
  });

  test.each([99, 100, 101, 102, 103, 104, 106])('whose key starts again after %i letters has lost none', (length) => {
    const words = LETTER.split(' ');
    const count = words.findIndex((_, i) => words.slice(0, i).join('').length >= length - 8);
    const first = words.slice(0, count).join(' ');
    const filler = ['', 'a', 'of', 'and', 'that', 'which', 'people', 'however', 'although'][
      length - bare(first).length
    ];
    const paragraphs = [`${first} ${filler}`.trim(), words.slice(count).join(' ')];
    const result = cracked(paragraphs.map((each) => encode(each, step)).join('\n\n'));
    expect(result.text).toBe(paragraphs.join('\n\n'));
    expect(result.damage).toBeUndefined();
  });
});

test.each([
  ['vigenere', 'LANTERN'],
  ['playfair', SQUARE],
  ['columnar', '6,1,7,3,5,2,4'],
  ['autokey', 'MARINE'],
])('garbled letters of %s are put right or marked', (cipher, key) => {
  const sound = encode(PLAIN, { cipher, key });
  const places = cipher === 'autokey' ? [130, 290] : [23, 61, 102, 140, 177, 215, 251, 290, 333, 371];
  const damaged = places.reduce((text, at) => spliced(text, at, 1, text[at] === 'K' ? 'V' : 'K'), sound);
  const result = cracked(damaged);
  const wanted = decode(sound, { cipher, key });
  const wrongIn = (text) => [...text].filter((letter, at) => letter !== '?' && letter !== wanted[at]).length;
  expect(result.cipher).toBe(cipher);
  expect(wrongIn(result.text)).toBeLessThan(wrongIn(decode(damaged, { cipher, key })) / 3);
  expect(result.damage.filter(({ at }) => places.includes(at)).length).toBeGreaterThanOrEqual(0.7 * places.length);
});

test('a Vigenère in another alphabet is repaired only where it is damaged', () => {
  const text =
    'мы встретимся завтра утром у старого моста принеси с собой ключ и никому ничего не говори иначе всё пропало ' +
    'и нам придётся уехать из города';
  const result = cracked(spliced(encode(text, { cipher: 'vigenere', key: 'КЛЮЧ', alphabet: 'ru' }), 70, 1));
  expect(result).toMatchObject({ key: 'КЛЮЧ', damage: [{ kind: 'lost' }] });
  expectRead(result.text, text, 2);
});

test('a square whose labels are signs is read, though it has no symbol to repair', () => {
  const result = cracked(encode(LETTER.slice(0, 160), { cipher: 'polybius', key: 'HARBOUR,♠♣♥♦★' }));
  expect(result).toMatchObject({ status: 'solved', text: expect.stringMatching(/^dear harry/i) });
});

test('a cipher whose keyword is looked up in a square is read with a digit garbled', () => {
  const coded = encode(LETTER.slice(0, 300), { cipher: 'nihilist', key: 'HARBOUR,TIDE' });
  expect(cracked(`7${coded.slice(1)}`).text).toMatch(/shipping agent/i);
});

test('a writer’s own typo is left as it is', () => {
  const typed = LETTER.replace('embassy', 'embasy').replace('routine', 'routiwe');
  expect(cracked(encode(typed, { cipher: 'vigenere', key: 'LANTERN' })).text).toBe(typed);
});

test('a Playfair that has lost its last letter says so', () => {
  const result = cracked(encode(PLAIN, { cipher: 'playfair', key: 'HARBOUR' }).slice(0, -1));
  expect(result.damage?.map(({ kind }) => kind)).toEqual(['lost']);
});

describe.each(['base64', 'base32', 'hex', 'binary'])('%s', (cipher) => {
  const message = 'The agent mentions six crates, which were to be loaded at night.';
  const coded = encode(message, { cipher });
  const at = Math.floor(0.4 * coded.length) + Number(coded[Math.floor(0.4 * coded.length)] === ' ');

  test.each([
    ['lost', spliced(coded, at, 1)],
    ['unreadable', spliced(coded, at, 1, '?')],
  ])('is read with a digit %s', (kind, damaged) => {
    const result = cracked(damaged);
    expect(result).toMatchObject({ status: 'solved', cipher, damage: [{ kind }] });
    expectRead(result.text, message, 2);
    expect(result.text).toContain('?');
  });

  test('is read with a digit lost over a shift', () => {
    const result = cracked(spliced(encode(message, [{ cipher }, { cipher: 'caesar', key: 13 }]), at, 1));
    expect(result).toMatchObject({ cipher: 'caesar', key: 13, damage: [{ kind: 'lost' }] });
    expect(result.text).toMatch(/^The agent mentions .* which were to be loaded at night\.$/);
  });
});

test('a text that only looks like damaged hex is read as what it is', () => {
  const result = cracked(encode('brown dogs', [{ cipher: 'binary' }, { cipher: 'bacon' }]));
  expect(result).toMatchObject({ status: 'solved', text: 'BROWN DOGS' });
  expect(sharedEnds([])).toEqual([0, 0]);
});

describe('mend', () => {
  const cases = fc.string({ unit: fc.constantFrom(...'ab, +-=?1'), minLength: 1 }).chain((text) => {
    const edit = fc.record({ at: fc.nat(text.length - 1), kind: fc.nat(2), to: fc.constantFrom(...'x,+-=?2') });
    const edits = fc.uniqueArray(edit, { minLength: 1, selector: ({ at }) => at });
    const made = ({ at, kind, to }) => ({ at, from: kind === 0 ? '' : text[at], to: kind === 1 ? '' : to });
    return edits.map((some) => [text, inOrder(some.map(made))]);
  });

  test('makes its edits, whatever their characters, and undoes them', () => {
    fc.assert(
      fc.property(cases, ([text, edits]) => {
        const oneByOne = edits.reduceRight((each, { at, from, to }) => spliced(each, at, from.length, to), text);
        expect(decode(text, mendStep(edits))).toBe(oneByOne);
        expect(edited(oneByOne, undoing(edits))).toBe(text);
      }),
    );
  });

  test('refuses edits that are for another text, or out of order', () => {
    expect(() => decode('ABC', { cipher: 'mend', key: '2-X' })).toThrow(/another text/);
    expect(() => decode('ABC', { cipher: 'mend', key: '9+X' })).toThrow(/another text/);
    expect(() => decode('ABC', { cipher: 'mend', key: '3+X,1+Y' })).toThrow(/in order/);
  });
});

test('the division into text and junk is the cheapest of all', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 9 }), (bits) => {
      const costs = { count: bits.length, asText: bits, asJunk: bits.map(() => 5), origins: upTo(bits.length) };
      const priceOf = (isJunk) =>
        bits.reduce((sum, each, i) => {
          const change = i === 0 ? 4 * isJunk(0) : 8 * Number(isJunk(i) !== isJunk(i - 1));
          return sum + change + (isJunk(i) ? 5 + 0.1 * (each - 5) : each);
        }, 0);
      const least = Math.min(...upTo(2 ** bits.length).map((set) => priceOf((i) => (set >> i) & 1)));
      const { junk, bits: found } = divide(costs, bits.length);
      expect(found).toBeCloseTo(least);
      expect(leastBits(costs)).toBeCloseTo(least);
      expect(priceOf((i) => Number(junk.some(([start, end]) => start <= i && i < end)))).toBeCloseTo(least);
    }),
  );
});

test('the first shift of phase is the best that counting afresh for each gives', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(4), { minLength: 12, maxLength: 30 }),
      fc.integer({ min: 3, max: 5 }),
      (symbols, period) => {
        const rates = [0.4, 0.2];
        const bitsOf = ({ place, lost }) => {
          const phases = symbols.map((_, at) => at + period + (at < place ? 0 : lost));
          return repeatBits(repeatsInColumns(symbols, 5, period, phases), ...rates);
        };
        const all = upTo(symbols.length).flatMap((at) => [1, -1].map((lost) => bitsOf({ place: at + 1, lost })));
        const { shifts } = phasingOf(symbols, { ...COLUMNS, periods: () => [period], rates: () => rates });
        expect(bitsOf(shifts[0] ?? { place: 0, lost: 0 })).toBeCloseTo(Math.max(...all));
      },
    ),
  );
});
