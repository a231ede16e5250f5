import { expect, test } from 'vitest';
import { Dice } from '../../../eval/texts.js';
import { LETTER } from '../../../test/letter.js';
import { decode, encode } from '../../ciphers/codec.js';
import { crack } from '../../search/crack.js';

const PROSE = LETTER.replace('jodie', 'john');
const JOINED = PROSE.replaceAll(' ', '');
const A_TO_Z = [...'abcdefghijklmnopqrstuvwxyz'];
const FAMILY = { cipher: ['substitution', 'symbols', 'homophonic'], language: 'en', timeout: 0 };

const substituted = (text, key) => encode(text, { cipher: 'substitution', key });
const inGroups = (text) => text.replace(/.{5}(?=.)/gu, '$& ');
const numberOf = (letter) => String(11 + (((A_TO_Z.indexOf(letter) + 1) * 37) % 83));
const numbered = (text, gap = '', wordGap = ' ') =>
  text
    .split(' ')
    .map((word) => Array.from(word, numberOf).join(gap))
    .join(wordGap);

function solved(ciphertext, options = {}) {
  const result = crack(ciphertext, { ...FAMILY, ...options });
  expect(result.status).toBe('solved');
  expect(decode(ciphertext, result.steps)).toBe(result.text);
  return result;
}

test('false word breaks do not defeat a cryptogram', () => {
  const dice = new Dice('breaks');
  const broken = JOINED.slice(0, 160).replace(/.(?=.)/g, (letter) => (dice.between(0, 4) ? letter : `${letter} `));
  expect(solved(substituted(broken, 'QWERTYUIOPASDFGHJKLZXCVBNM')).text).toBe(broken);
});

test.each([
  ['LIGHTHOUSE', 'LIGHTOUSEABCDFJKMNPQRVWXYZ', 'LIGHTHOUSE,K2,0'],
  ['LIGHTHOUSE', 'LIGHTOUSEFJKMNPQRVWXYZABCD', 'LIGHTOUSEFJKMNPQRVWXYZABCD'],
  ['PARLIAMENT', 'XYZPARLIMENTBCDFGHJKOQSUVW', 'PARLIAMENT,K2,23'],
  ['PARLIAMENT', 'EMNOJPQRHSTGIKUDVFWLXYZABC', 'PARLIAMENT,K1,3'],
  ['FLOWERS', 'FLOWERS,K3,5', 'FLOWERS,K3,5'],
  ['JOURNEY, PLASTIC', 'JOURNEY,PLASTIC,K4,9', 'JOURNEY,PLASTIC,K4,9'],
])('the keyword %s settles all of %s', (keyword, given, key) => {
  const text = inGroups(LETTER.replaceAll(' ', '').slice(0, 200));
  expect(solved(substituted(text, given))).toMatchObject({ text, key, keyword });
  expect(substituted(A_TO_Z.join(''), key)).toBe(substituted(A_TO_Z.join(''), given));
});

test('a shuffled key has no keyword, and leaves the unused letters open', () => {
  const { key, keyword } = solved(substituted(PROSE.slice(0, 83), 'QWERTYUIOPASDFGHJKLZXCVBNM'));
  expect([key, keyword]).toEqual(['QWERT?UIO?AS?FGH?KLZXCVBN?', undefined]);
});

test('a dictionary keyword reads a text that is too short for any other key', () => {
  const text = 'meetmeattheoldmilltonight';
  expect(solved(substituted(text, 'dragon'))).toMatchObject({ text, keyword: 'DRAGON' });
});

test('signs in the place of letters, with no option but the language', () => {
  const ciphertext = encode(LETTER, { cipher: 'symbols', key: '52-†81346,709*.‡$();?¶]¢:[' });
  expect(solved(ciphertext, { cipher: undefined })).toMatchObject({ cipher: 'symbols', text: LETTER });
});

test.each([
  ['numbers between commas', numbered(JOINED, ', '), JOINED],
  ['numbers between hyphens', numbered(PROSE, '-'), PROSE],
  ['numbers run together in groups', inGroups(numbered(JOINED)), JOINED],
  ['a number for the space', inGroups(numbered(PROSE, '', '99')), PROSE],
  ['a rare null', numbered(JOINED, ' ').replace(/(\d\d ){13}/g, '$&99 '), JOINED],
  ['a common null', numbered(JOINED, ' ').replace(/(\d\d ){3}/g, '$&99 '), JOINED],
  ['a title', `Part one\n${numbered(JOINED, ' ')}`, `Part one\n${JOINED}`],
])('symbols: %s', (_, ciphertext, text) => {
  expect(solved(ciphertext)).toMatchObject({ cipher: 'symbols', text });
});

test('emoji, with the punctuation in the clear', () => {
  const key = String.fromCodePoint(...A_TO_Z.map((_, i) => 0x1f400 + ((7 * i) % 26)));
  const text = "the key is under the third stone, next to the old oak. don't tell anyone!";
  expect(solved(encode(text, { cipher: 'symbols', key })).text).toBe(text);
});

test.each([...',.!9'])('among signs in groups, %j is read as a rare letter wherever in its group it falls', (mark) => {
  const key = `^=#{‡%@]/~${mark}§&<*>|}†[¶+$_\\¢`;
  for (let start = 0; start < 5; start++) {
    const text = JOINED.slice(start, 300);
    const signs = text.replace(/./g, (letter) => key[A_TO_Z.indexOf(letter)]);
    expect(solved(inGroups(signs)).text.replaceAll(' ', '')).toBe(text);
  }
});

test('pins name symbols', () => {
  const pins = { [numberOf('m')]: 'w', [numberOf('e')]: 'e' };
  expect(crack(numbered('meet me at the old mill tonight', '-'), { ...FAMILY, pins }).text).toMatch(/^wee. we /);
});

function homophones(text, each, seed = 'homophones') {
  const dice = new Dice(seed);
  const codes = dice.shuffled(Array.from({ length: 26 * each }, (_, i) => 100 + i));
  const countOf = (letter) => ('etaoinshr'.includes(letter) ? each : 1);
  return Array.from(text, (letter) => codes[each * A_TO_Z.indexOf(letter) + dice.between(0, countOf(letter) - 1)]).join(
    ' ',
  );
}

test('homophones', () => {
  expect(solved(homophones(JOINED, 4))).toMatchObject({ cipher: 'homophonic', text: JOINED });
});

test('numbers that are also character codes are read as they stand, with none lost as white space', () => {
  const ciphertext = homophones(JOINED, 3).replace(/\d+/g, (number) => String(number - 90));
  const { steps, text } = solved(ciphertext, { cipher: ['homophonic', 'symbols', 'decimal'] });
  expect([steps.length, text]).toEqual([1, JOINED]);
});

test.each([290, 913])(
  'homophones %i, which the first job misses, go before a chance decoding of their numbers',
  (seed) => {
    const ciphertext = homophones(JOINED, 3, `homophones ${seed}`).replace(/\d+/g, (number) => String(number - 85));
    expect(solved(ciphertext, { cipher: undefined, language: undefined }).text).toBe(JOINED);
  },
);

test('a common homophone is not taken for a null, and a null is', () => {
  const pieces = homophones(JOINED, 5).split(' ');
  const single = pieces.map((symbol, i) => (JOINED[i] === 'o' ? '999' : symbol)).join(' ');
  expect(solved(single).text).toBe(JOINED);
  expect(solved(homophones(JOINED, 4).replace(/(\d+ ){7}/g, '$&999 ')).text).toBe(JOINED);
});

test('a crib reads homophones in a text that is too short without one', () => {
  const text = JOINED.slice(0, 150);
  const result = crack(homophones(text, 4), {
    ...FAMILY,
    cipher: 'homophonic',
    crib: 'spent the last week in the archive',
  });
  expect([...text].filter((letter, i) => letter === result.text[i]).length).toBeGreaterThan(140);
});

test('the homophones of shuffled letters are not solved', () => {
  const shuffled = new Dice('noise').shuffled(JOINED).join('');
  expect(crack(homophones(shuffled, 4), FAMILY).status).toBe('unsolved');
});

test.each([
  ['lsacjjcja vcrb f nfcp', 'beginning with a pair', 'FLIMSY'],
  ['e fust clt maig brlj jlkto', 'i just got back from monte', 'AMINO'],
])('%j is not taken for a commoner text whose key some phrase happens to give', (ciphertext, text, keyword) => {
  expect(crack(ciphertext, { timeout: 0 })).toMatchObject({ text, keyword });
});

/** Under a shuffled alphabet of just these characters. */
function shuffledOver(characters, text, seed) {
  const coded = new Dice(seed).shuffled([...characters]);
  return Array.from(text, (each) => coded[characters.indexOf(each)] ?? each).join('');
}

const PRINTABLE = Array.from({ length: 95 }, (_, place) => String.fromCharCode(32 + place)).join('');
const NOTICE =
  'The ferry leaves the harbour every morning, and the crossing takes about an hour. Tickets cost less when they are bought ' +
  'ahead. Passengers with bicycles should come early, since there is room for very few. Dogs travel free';

test.each(['one', 'two', 'three'])(
  'an enciphered number is left unread, and not taken for rare letters (%s)',
  (seed) => {
    const text = `${NOTICE.replace(/[.,]/g, '').toLowerCase()} since 1984 on this line`;
    const result = solved(shuffledOver('abcdefghijklmnopqrstuvwxyz0123456789', text, seed));
    expect(result.text).toBe(text.replace('1984', '????'));
  },
);

test.each(['one', 'two', 'three', 'four'])(
  'under a key for all of a keyboard, capitals read as their letters (%s)',
  (seed) => {
    const { text } = solved(shuffledOver(PRINTABLE, NOTICE, seed));
    expect(text).toBe(NOTICE.toLowerCase().replace(/[.,]/g, '?'));
  },
);

test('a letter that stands for the space is not read as an S, where the lengths of the words barely show it', () => {
  const text =
    'there is a photograph of a lighthouse on the wall and a collection of instruments in a cupboard at the end of the long corridor';
  expect(solved(shuffledOver('abcdefghijklmnopqrstuvwxyz ', text, 'space')).text).toBe(text);
});

test('a capital that is a word by itself is read', () => {
  const text = `A${NOTICE.slice(3)}`;
  expect(solved(shuffledOver(PRINTABLE, text, 'one')).text).toBe(text.toLowerCase().replace(/[.,]/g, '?'));
});

test('where some digits are common symbols, two rare ones side by side are symbols too', () => {
  const text =
    'when i talk about the summer in the mountains no one in the house wants to hear it and so i am sent out into the garden';
  const coded = encode(text, { cipher: 'symbols', key: 'MHC72XSNIV83YTOJE94ZUPKFAQ' }).toUpperCase();
  expect(solved(coded).text).toBe(text);
});

test('a text of which much is enciphered numbers is not called solved', () => {
  const text = `${NOTICE.replace(/[.,]/g, '').toLowerCase().slice(0, 120)} 1984 357`;
  const result = crack(shuffledOver('abcdefghijklmnopqrstuvwxyz0123456789', text, 'one'), FAMILY);
  expect(result).toMatchObject({ status: 'ambiguous', text: text.replace(/\d/g, '?') });
});
