import { describe, expect, test } from 'vitest';
import { CodebreakerError } from '../errors.js';
import { decode, encode } from './codec.js';

describe('textbook vectors', () => {
  test.each([
    ['caesar', 3, 'Supper is ready', 'Vxsshu lv uhdgb'],
    ['caesar', '-23', 'lazy wax zebra', 'odcb zda cheud'],
    ['caesar', 29, 'lazy wax zebra', 'odcb zda cheud'],
    ['caesar', 9, 'Purple_WaLRus', 'Ydayun_FjUAdb'],
    ['caesar', 7, 'Meet Anna at NOON by the Old Bridge', 'Tlla Huuh ha UVVU if aol Vsk Iypknl'],
    ['caesar', 8, 'Tea at four 茶', 'Bmi ib nwcz 茶'],
    ['caesar', 4, '\ufeffCall me after lunch\r\n', '\ufeffGepp qi ejxiv pyrgl\r\n'],
    ['rot18', 13, 'Locker 27 opens at 0930', 'Ybpxre 72 bcraf ng 5485'],
    ['rot47', null, 'The Quick Brown Fox', '%96 "F:4< qC@H? u@I'],
    ['ascii', 9, 'Bring your own torch', 'K{rwp)#x~{)x!w)}x{lq'],
    ['atbash', null, 'Wizard, café', 'Draziw, xzué'],
    ['affine', '5,8', 'AFFINE cipher', 'IHHWVC swfrcp'],
    ['vigenere', 'LEMON', 'ATTACKATDAWN', 'LXFOPVEFRNHR'],
    ['vigenere', 'oak', 'the ladder is hidden behind the garden wall', 'hho zanreb ws rwdnsn lshsbd dve qornsn golv'],
    ['vigenere', 'RIVER,all', 'We will meet at the old mill', 'Nm azct qvvb ek bci fty dztg'],
    ['vigenere', 'BC', 'aéa ae\u0301a', 'béc be\u0301c'],
    ['vigenere', 'ABC,all', '\ufeffa😀a\r\na', '\ufeffa😀c\r\nb'],
    ['vigenere', 'ABC,all', '\n\u0301a', '\n\u0301c'],
    ['vigenere', 'ABC,lines', 'a a\r\na\na', 'a c\r\na\nb'],
    ['beaufort', 'FORTIFICATION', 'DEFENDTHEEASTWALLOFTHECASTLE', 'CKMPVCPVWPIWUJOGIUAPVWRIWUUK'],
    ['autokey', 'QUEENLY', 'Attack at dawn', 'Qnxepv yt wtwp'],
    ['substitution', 'ZEBRAS', 'Flee at once', 'Siaa zq lkba'],
    ['substitution', 'QWERTYUIOPASDFGHJKLZXCVBNM', 'Hello', 'Itssg'],
    ['substitution', `B?A${'?'.repeat(23)}`, 'abcdz', 'bcadz'],
    ['railfence', 3, 'WEAREDISCOVEREDFLEEATONCE', 'WECRLTEERDSOEEFEAOCAIVDEN'],
    ['railfence', '4', 'FOLLOWTHERIVERNORTH', 'FTEHOWHVRTLOEINRLRO'],
    ['railfence', '3,3', 'I left the keys under a stone', ' teyn tIlf h esudrasoeetk e n'],
    ['railfence', '2', '\ufeffab\r\ncd\n', '\ufeffac\r\nbd\n'],
    ['railfence', '2,letters', 'Ab, cé!', 'Ac, bé!'],
    ['columnar', 'ZEBRAS', 'WEAREDISCOVEREDFLEEATONCE', 'EVLNACDTESEAROFODEECWIREE'],
    ['columnar', '6,3,2,4,1,5', 'WEAREDISCOVEREDFLEEATONCE', 'EVLNACDTESEAROFODEECWIREE'],
    ['columnar', 312, 'abcdefg', 'becfadg'],
    ['columnar', 'BAB', 'abcdefg', 'beadgcf'],
    ['base64', null, 'zx81-qq7-0042', 'eng4MS1xcTctMDA0Mg=='],
    ['base32', null, 'foobar', 'MZXW6YTBOI======'],
    ['hex', null, 'Hé', '48c3a9'],
    ['binary', null, 'Hi', '01001000 01101001'],
    ['decimal', null, 'Hé😀', '72 233 128512'],
    ['decimal', null, 'Ã©', '195 131 194 169'],
    ['url', null, 'a+b é!', 'a%2Bb%20%C3%A9%21'],
    ['morse', null, 'COME HOME SOON', '-.-. --- -- . / .... --- -- . / ... --- --- -.'],
    ['morse', null, 'SENDMORETEA', '... . -. -.. -- --- .-. . - . .-'],
    ['a1z26', null, 'HELLO, WORLD!', '8-5-12-12-15, 23-15-18-12-4!'],
    ['bacon', null, 'JV Z!', 'ABAAB BABAB / BBAAB !'],
    ['bacon', '24', 'IKUZ', 'ABAAA ABAAB BAABB BABBB'],
    ['reverse', null, '\ufeffab\r\ne\u0301😀\n', '\ufeff😀e\u0301\r\nba\n'],
  ])('%s with key %s: %j', (cipher, key, plaintext, ciphertext) => {
    expect(encode(plaintext, { cipher, key })).toBe(ciphertext);
    expect(decode(ciphertext, { cipher, key })).toBe(plaintext);
  });

  test.each([
    ['ru', 'Её яд', 'Ёж ае'],
    ['ru32', 'Её яд', 'Жё ае'],
    ['uk', 'Гі я', 'Ґї а'],
    ['el', 'Ωας ά', 'Αβς ά'],
    ['es', 'Nñ', 'Ño'],
    ['pl', 'Aż q', 'Ąa q'],
    ['sv', 'Zö', 'Åa'],
    ['tr', 'HIıİ', 'IİiJ'],
    ['la', 'It u', 'Kv u'],
    ['Polish', 'Aż', 'Ąa'],
    ['ACGT', 'Tag x', 'Act x'],
    ['abAB', 'abAB', 'bABa'],
    ['🌑🌓🌕', '🌕a🌑', '🌑a🌓'],
  ])('a shift of 1 over the alphabet %s', (alphabet, plaintext, ciphertext) => {
    expect(encode(plaintext, { cipher: 'caesar', key: 1, alphabet })).toBe(ciphertext);
    expect(decode(ciphertext, { cipher: 'caesar', key: 1, alphabet })).toBe(plaintext);
  });

  test('a letter of the alphabet is the same letter when it is saved as two code points', () => {
    expect(decode('n\u0303e\u0301', { cipher: 'caesar', key: 1, alphabet: 'es' })).toBe('ne\u0301');
  });
});

describe('recipes', () => {
  const shift = (key, clear) => ({ cipher: 'caesar', key, clear });

  test.each([
    [3, 'lazy wax zebra', 'odcb zda cheud'],
    [[], 'plain', 'plain'],
    [shift(13, 'brackets'), '[stage two] under the flat stone', '[stage two] haqre gur syng fgbar'],
    [shift(3, 'wrapper'), 'flag{the_gate_is_open}', 'flag{wkh_jdwh_lv_rshq}'],
    [{ cipher: 'vigenere', key: 'ABC,all', clear: 'brackets' }, 'aa[x]aa', 'ab[x]ca'],
    [{ cipher: 'base64', clear: 'brackets' }, '[hint] Hi\n', '[hint] SGk=\n'],
    [
      [{ cipher: 'reverse' }, { cipher: 'base64' }, shift(11)],
      'The parcel is behind the shed',
      '=8GczRGIwNXZg8We0NHctBCZ0Bydw52YsFGIwNXR',
    ],
    [[shift(6), { cipher: 'base64' }], 'Look under the third step', 'ZM9bgeH1hsXrioH0gMAmjMnvisWmi3XriG=='],
  ])('%j, on strings and on bytes', (how, plaintext, ciphertext) => {
    const bytes = (text) => new TextEncoder().encode(text);
    expect(encode(plaintext, how)).toBe(ciphertext);
    expect(decode(ciphertext, how)).toBe(plaintext);
    expect(encode(bytes(plaintext), how)).toEqual(bytes(ciphertext));
    expect(decode(bytes(ciphertext), how)).toEqual(bytes(plaintext));
  });

  test('a Caesar step leaves bytes that are not UTF-8 alone', () => {
    expect([...decode(Uint8Array.of(0x62, 0xff), shift(1))]).toEqual([0x61, 0xff]);
  });
});

test.each([
  [7, 3, /^text must be a string/],
  ['a', 1.5, /^shift must be an integer, not 1.5/],
  ['a', '3', /^shift must be an integer/],
  ['a', undefined, /^shift must be/],
  ['a', [null], /^each step must be/],
  ['a', { cipher: 'typex' }, /^cipher must be one of caesar, .*"typex"/],
  ['', { cipher: 'caesar' }, /^caesar needs a key/],
  ['a', { cipher: 'caesar', key: '' }, /key of caesar must be a whole number/],
  ['a', { cipher: 'vigenere', key: ['a'] }, /key of vigenere must be a word/],
  ['a', { cipher: 'vigenere', key: 'KEY1' }, /has "1", which is not in the alphabet/],
  ['a', { cipher: 'autokey', key: 'KEY,all' }, /has ","/],
  ['a', { cipher: 'affine', key: '13,1' }, /shares a factor with 26/],
  ['a', { cipher: 'substitution', key: 'QWERTYUIOPASDFGHJKLZXCVBNQ' }, /has Q twice/],
  ['a', { cipher: 'substitution', key: 'AB?' }, /needs 26 characters, not 3/],
  ['a', { cipher: 'railfence', key: 1 }, /from 2 to/],
  ['a', { cipher: 'columnar', key: 5 }, /two or more columns/],
  ['a', { cipher: 'reverse', key: 5 }, /takes no key/],
  ['a', { cipher: 'bacon', key: 25 }, /key of bacon/],
  ['a', { cipher: 'rot47', alphabet: 'ru' }, /takes no alphabet/],
  ['a', { cipher: 'atbash', alphabet: 'de' }, /^alphabet must be one of en, ru/],
  ['a', { cipher: 'atbash', alphabet: 'abca' }, /^alphabet has "a" twice/],
  ['a', { cipher: 'atbash', clear: 'quotes' }, /^clear must be/],
  [Uint8Array.of(0xff), { cipher: 'atbash' }, /not valid UTF-8/],
])('refuses %j with %j', (text, how, message) => {
  for (const operation of [encode, decode]) {
    expect(() => operation(text, how)).toThrow(CodebreakerError);
    expect(() => operation(text, how)).toThrow(message);
  }
});

test.each([
  ['茶', { cipher: 'morse' }, /morse has no code for "茶"/],
  ['a1', { cipher: 'a1z26' }, /a1z26 has no code for "1"/],
  ['é', { cipher: 'bacon' }, /bacon has no code for "é"/],
  [',a.', { cipher: 'rot47', clear: 'brackets' }, /brackets or braces of its own/],
])('refuses to encode %j with %j, which would lose something', (text, how, message) => {
  expect(() => encode(text, how)).toThrow(message);
});
