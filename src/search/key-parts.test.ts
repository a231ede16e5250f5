import { describe, expect, test } from 'vitest';
import { builtIn } from '../ciphers/built-in.js';
import { crack, crackAsync, decode, encode } from '../index.js';
import { fieldsFor, keywordIn } from '../keys/part.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { disagrees } from './key-parts.js';
import { knownKeyOf } from './known.js';

const folders = Object.values(import.meta.glob('../ciphers/*/contracts.ts', { eager: true }));
const contracts = Object.assign({}, ...folders.map((module) => module.contracts));

const TEXT =
  'the keeper of the lighthouse climbed the narrow stairs every evening and lit the great lamp before the first of the ' +
  'fishing boats came home from the open sea with their nets full of silver herring for the market in the morning';
const OPTIONS = { language: 'en', timeout: 0 };

const agreesWith = (known, ...steps) => !disagrees(builtIn, steps, knownKeyOf(builtIn, known));

test.each([
  [{ length: 7 }, 'vigenere', 'LANTERN', true],
  [{ period: 6 }, 'vigenere', 'LANTERN', false],
  [{ keyword: 'la??ern' }, 'vigenere', 'LANTERN', true],
  [{ keyword: 'LA??ERN' }, 'vigenere', 'LANTERNS', false],
  [{ Keyword: 'old mill' }, 'vigenere', 'OLDMILL', true],
  [{ keyword: 'ZEBRAS' }, 'columnar', '6,3,2,4,1,5', true],
  [{ keyword: 'Z?BR?S' }, 'columnar', '6,3,2,4,1,5', true],
  [{ keyword: 'Z?BR?S' }, 'columnar', '5,3,2,4,1,6', false],
  [{ ranks: '6,?,2,?,?,5' }, 'columnar', 'ZEBRAS', true],
  [{ width: 6 }, 'columnar', 'ZEBRAS', true],
  [{ keyword: 'MONARCHY' }, 'playfair', 'MONARCHYBDEFGIKLPQSTUVWXZ', true],
  [{ keyword: 'MONARCHY' }, 'playfair', 'MONARCHY:spiral', true],
  [{ square: 'MONAR ????? ????? ????? ????Z' }, 'playfair', 'MONARCHY', true],
  [{ square: 'MONAR ????? ????? ????? ????Y' }, 'playfair', 'MONARCHY', false],
  [{ keyword: 'KEYWORD' }, 'twosquare', 'EXAMPLE,KEYWORD', true],
  [{ first: 'KEYWORD' }, 'twosquare', 'EXAMPLE,KEYWORD', false],
  [{ length: 3 }, 'quagmire3', 'GARDEN,OAK', true],
  [{ length: 6 }, 'quagmire3', 'GARDEN,OAK', false],
  [{ length: 5 }, 'bifid', 'MONARCHY,5', true],
  [{ length: 5 }, 'caesar', 5, false],
])('%j and %s %s agree: %s', (key, cipher, written, agrees) =>
  expect(agreesWith({ key }, { cipher, key: written })).toBe(agrees),
);

test.each([
  ['vigenere', 'LANTERN', true],
  ['vigenere', 'LANTER', false],
  ['columnar', '6,3,2,4,1,5', true],
  ['columnar', '6,3,2,4,5,1', false],
  ['playfair', 'LANTER:columns', true],
  ['playfair', 'OLDMIABCEFGHKNPQRSTUVWXYZ', true],
  ['playfair', 'OLDMIABCEFGHKNPQRSTUVWXZY', false],
])('%s %s comes from the list: %s', (cipher, key, isListed) =>
  expect(agreesWith({ keywords: ['Lantern', ' zebras\r', 'old mill'] }, { cipher, key })).toBe(isListed),
);

// Each cipher's contract has a key that it is known to be found with.
describe.each(builtIn.definitions.filter(({ kind, key }) => kind === 'cipher' && key))(
  '$name',
  ({ name, format, keeps }) => {
    const { found } = contracts[name];
    const key = found.key ?? format.info.example;
    const steps = [...(found.over ? [{ cipher: found.over }] : []), { cipher: name, key }];
    const texts = format.split(String(key));
    const words = found.text ?? TEXT.slice(0, TEXT.indexOf(' ', 112));
    const ciphertext = encode(found.isUnspaced || keeps === 'characters' ? words.replaceAll(' ', '') : words, steps);

    function expectRead(known) {
      const cipher = steps.map((step) => step.cipher);
      const result = crack(ciphertext, { ...OPTIONS, cipher, ...known });
      // A key phrase leaves a choice of letters, which the search makes and a bare key does not.
      expect(result.text).toBe(name === 'keyphrase' ? words : decode(ciphertext, steps));
      expect(result.status).toBe('solved');
      expect(decode(ciphertext, result.steps)).toBe(result.text);
      expect(disagrees(builtIn, result.steps, knownKeyOf(builtIn, known, new Set(cipher)))).toBe(false);
    }
    /** The fields but one, as they are written. */
    const besides = (left) =>
      Object.fromEntries(Object.entries(texts).filter(([field, text]) => text && field !== left));

    test('is read with its whole key', () => expectRead({ key }));

    const [worded] = fieldsFor(format, 'keyword').filter((field) => texts[field] && format.fields[field].keyed);
    test.runIf(worded)('is read with a gap in its keyword', () =>
      expectRead({ key: { ...besides(worded), keyword: texts[worded].replace(/(?<=^.)\w|^\w$/, '?') } }),
    );
    test.runIf(worded)('is read with a list of keywords', () =>
      expectRead({
        key: besides(worded),
        keywords: ['harbour', keywordIn(format.fields[worded], texts[worded]), 'old mill', 'lantern'],
      }),
    );

    const [measured] = fieldsFor(format, 'length');
    test.runIf(measured)('agrees with its own length and no other', () => {
      const length = format.fields[measured].lengthOf(format.parse(key, resolveAlphabet())[measured]);
      expect([length, length + 11].map((each) => agreesWith({ key: { length: each } }, steps.at(-1)))).toEqual([
        true,
        false,
      ]);
    });
  },
);

describe('what is known', () => {
  const SHORT = 'meet me at six';
  const JOINED = TEXT.replaceAll(' ', '');
  const SQUARE = 'TQBXHWEMKZCRUNGYAFPDVLISO';

  test('is not paid for', () => {
    const coded = encode(SHORT, { cipher: 'vigenere', key: 'QZJXKVBWP' });
    expect(crack(coded, { ...OPTIONS, cipher: 'vigenere' }).status).not.toBe('solved');
    expect(crack(coded, { ...OPTIONS, key: { keyword: '?ZJXKVBWP' } })).toMatchObject({
      status: 'solved',
      text: SHORT,
    });
  });

  test.each([
    ['the words that fit a pattern', 'playfair', 'LANTERN', SHORT.repeat(2), { key: { keyword: 'L?N??R?' } }],
    ['many open letters', 'beaufort', 'QZJXKVBWPFGYMH', TEXT.slice(0, 45), { key: { keyword: 'Q?J?K?B?P?G?M?' } }],
    [
      'some cells',
      'playfair',
      SQUARE,
      JOINED.slice(0, 60),
      { key: { square: `${SQUARE.slice(0, 12)}${'?'.repeat(13)}` } },
    ],
    [
      'one square of two',
      'foursquare',
      `MONARCHY,${SQUARE}`,
      JOINED.slice(0, 110),
      { cipher: 'foursquare', key: { first: 'MONARCHY' } },
    ],
    [
      'a period beyond the search',
      'bifid',
      `${SQUARE},57`,
      JOINED + JOINED.slice(20),
      { cipher: 'bifid', key: { period: 57 } },
    ],
    ['a width beyond the search', 'amsco', 'KDBMHLAFJCIGE', JOINED, { cipher: 'amsco', key: { width: 13 } }],
    ['a keyword that is said twice', 'vigenere', 'MURMUR', TEXT, { key: { length: 6 } }],
    ['a route', 'playfair', 'QZJXKV:spiral', JOINED.slice(0, 30), { keywords: ['harbour', 'qzjxkv'] }],
    ['a shifted alphabet', 'substitution', 'QZJXKV,K2,5', TEXT.slice(0, 28), { keywords: ['harbour', 'qzjxkv'] }],
    ['bytes in another case', 'xor', 'harbour', SHORT, { keywords: ['HARBOUR', 'LANTERN'] }],
  ])('gives %s', (_, cipher, key, text, known) => {
    const steps = [...(cipher === 'xor' ? [{ cipher: 'hex' }] : []), { cipher, key }];
    const coded = encode(text, steps);
    expect(crack(coded, { ...OPTIONS, ...known })).toMatchObject({ text: decode(coded, steps), cipher });
  });

  test('may be in another alphabet', () => {
    const coded = encode('встретимся у старой мельницы', { cipher: 'vigenere', key: 'ФОНАРЩИК', alphabet: 'ru' });
    expect(crack(coded, { key: { keyword: 'фо?ар?ик' }, timeout: 0 })).toMatchObject({
      status: 'solved',
      key: 'ФОНАРЩИК',
    });
  });

  test('serves a plug-in', () => {
    const turn =
      (sign) =>
      (letters, { word }) =>
        letters.map((letter, at) => (26 * 9 + letter + sign * (word[at % word.length] + (at % 3))) % 26);
    const plugins = [{ name: 'my-turn', key: { word: { type: 'keyword' } }, encode: turn(1), decode: turn(-1) }];
    const coded = encode('meet me at six tonight', { cipher: 'my-turn', key: 'QZJXKVBWP' }, { plugins });
    const result = crack(coded, { ...OPTIONS, plugins, cipher: 'my-turn', key: 'QZ?XKVB?P' });
    expect(result).toMatchObject({ status: 'solved', key: 'QZJXKVBWP' });
  });

  test('gives the same on threads', async () => {
    const coded = encode(JOINED.slice(0, 30), { cipher: 'playfair', key: 'QZJXKV' });
    const keywords = [
      ...Array.from({ length: 5000 }, (_, i) => i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])),
      'qzjxkv',
    ];
    const options = { ...OPTIONS, cipher: 'playfair', keywords };
    const result = await crackAsync(coded, { ...options, threads: 2 });
    expect(result.status).toBe('solved');
    expect(result).toEqual(crack(coded, options));
  });

  test('with a slip in it gives no solved reading', () => {
    const coded = encode(TEXT, { cipher: 'vigenere', key: 'QZJXKVBWPFGYMHCDLR' });
    for (const known of [{ key: 'QZJXKVBWPFGYMHCDLS' }, { keywords: ['QZJXKVBWPFGYMHCDLS'] }, { key: { length: 5 } }])
      expect(crack(coded, { ...OPTIONS, cipher: 'vigenere', ...known }).status).not.toBe('solved');
  });
});

test.each([
  [{ key: 'LANTERN' }, /needs one cipher.*decode/],
  [{ key: { wheel: 1 }, cipher: 'vigenere' }, /no part "wheel": vigenere takes keyword, counting or length/],
  [{ key: { nonsense: 1 } }, /no key has a part "nonsense"/],
  [{ key: { length: 'seven' } }, /length of the key must be a whole number/],
  [{ key: { length: 7 }, cipher: 'playfair' }, /no part "length"/],
  [{ key: 'LA*RN', cipher: 'vigenere' }, /keyword of vigenere must be a word/],
  [{ key: { rails: 3, matrix: 'HILL' } }, /no cipher has a key with rails and matrix/],
  [{ key: ['OAK'] }, /key must be/],
  [{ key: 3, cipher: 'atbash' }, /takes no key/],
  [{ keywords: 'OAK' }, /array of strings/],
  [{ keywords: [' ', ''] }, /empty/],
  [{ keywords: ['OAK'], cipher: 'caesar' }, /rules that out/],
  [{ keywords: new Array(2_000_001).fill('OAK') }, /more than 2,000,000/],
])('options %# are refused', (options, message) => expect(() => crack('abc', options)).toThrow(message));
