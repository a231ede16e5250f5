import { describe, expect, test } from 'vitest';
import { Dice } from '../../../eval/texts.js';
import { SIGNALS } from '../../../test/signals.js';
import { NOTHING_KNOWN, readKey } from '../../ciphers/machine/notation.js';
import { crack, crackAsync, decode, encode } from '../../index.js';
import { range } from '../../numbers.js';
import { settingsOf } from '../../search/options.js';
import { kindsOf, plugsBits } from './key-price.js';

const WORDS = `The supply boat will not leave before the next tide. Six crates are hidden under the old boxes in the harbour office,
and the guard changes at midnight. Tell the others to wait by the mill until the signal is given, then cross the river and follow
the track to the north.`;
const PLAIN = WORDS.toUpperCase().replace(/[^A-Z]/g, '');
const TEN_PLUGS = 'AV BS CG DL FU HZ IN KM OW RX';
const WHEELS = { reflector: 'B', wheels: 'IV II V', rings: 'CKP', start: 'WAF' };

const under = (key, text = PLAIN) => encode(text, { cipher: 'enigma', key });
const cracked = (text, key, options) => crack(text, { cipher: 'enigma', key, ...options });

function expectRead(key, given, options, plain = PLAIN) {
  const coded = under(key, plain);
  const result = cracked(coded, given, options);
  expect(result).toMatchObject({ status: 'solved', cipher: 'enigma', text: plain });
  expect(decode(coded, result.steps)).toBe(plain);
  return result;
}

describe('what is not given is found', () => {
  test.each([
    ['the plugs', `B,IV II V,CKP,WAF,${TEN_PLUGS}`, WHEELS],
    ['the rest of the plugs', `B,IV II V,CKP,WAF,${TEN_PLUGS}`, { ...WHEELS, plugs: 'va 2/19' }],
    ['the start', `B,IV II V,CKP,WAF,${TEN_PLUGS}`, `B,425,CKP,?,${TEN_PLUGS}`],
    ['the rings', 'B,IV II V,CKP,WAF,AV BS CG DL', { ...WHEELS, rings: '?' }],
    ['a place in each field', 'C,IV II V,CKP,WAF,AV BS CG', { wheels: 'IV ? V', rings: 'C?P', start: 'WA?' }],
    ['wheels with two notches', 'B,VIII VI VII,CKP,WAF,AV BS', { wheels: '8 ? 7', rings: 'CKP' }],
    ['the fourth wheel', 'C-thin,Gamma I VI III,DCKP,QWAF,AV BS', { wheels: '? 1 6 3', rings: 'DCKP', start: '?WAF' }],
  ])('%s', (_, key, given) => expect(expectRead(key, given).key).toBe(key));

  test('the rings and start, wherever the left wheel steps', () => {
    for (const start of ['WEF', 'WDZ', 'WAF', 'WXA', 'WFF'])
      expectRead(`B,IV II V,CKP,${start},AV BS CG DL`, { reflector: 'B', wheels: '425' });
  });

  test('a step of the left wheel that comes after the letters that are searched', () =>
    expectRead(
      'B,IV II V,CKP,WHF,AV BS',
      { reflector: 'B', wheels: '425' },
      {},
      PLAIN + PLAIN.slice(7) + PLAIN.slice(20),
    ));

  test('in a text that keeps its spaces, under a title', () => {
    const coded = `Intercept of Tuesday\r\n\r\n${under('B,IV II V,CKP,WAF,AV BS', WORDS)}\r\n`;
    const result = cracked(coded, { ...WHEELS, wheels: '4 ? ?' });
    expect(result).toMatchObject({ status: 'solved', text: `Intercept of Tuesday\r\n\r\n${WORDS}\r\n` });
    expect(decode(coded, result.steps)).toBe(result.text);
  });

  test('a part that only Enigma has names it', () =>
    expect(crack(under('B,IV II V,CKP,WAF'), { key: WHEELS }).text).toBe(PLAIN));
});

describe('a crib finds ten plugs in a text that is too short without it', () => {
  const [key, plain, given] = [`B,IV II V,CKP,WAF,${TEN_PLUGS}`, PLAIN.slice(0, 72), { reflector: 'B', wheels: '425' }];
  test.each([
    [{ text: 'The supply boat will not leave', at: 'start' }, given],
    [{ text: plain.slice(-26), at: 'end' }, given],
    ['will not leave before the next tide', { ...given, rings: 'CKP' }],
  ])('%j', (crib, parts) => {
    const result = cracked(under(key, plain), parts, { crib });
    expect(result.text).toBe(plain);
    expect(result.status).not.toBe('unsolved');
  });
});

test('a crib that would have a letter stand for itself is said to', () => {
  const coded = under('B,IV II V,CKP,WAF');
  const { status, diagnosis } = cracked(
    coded,
    { ...WHEELS, plugs: 'none' },
    { crib: { text: coded.slice(0, 6), at: 'start' } },
  );
  expect(status).toBe('unsolved');
  expect(diagnosis.looksLike).toContain('never enciphers a letter as itself');
});

describe('signals', () => {
  test.each([
    ['the instruction manual of 1930', 'A,II I III,24 13 22,ABL', 'solved', 'KOLONNE BEOBACHTET ANFANG'],
    ['the eastern front, 7 July 1941', 'B,II IV V,02 21 12,BLA', 'ambiguous', 'ABTEILUNG VON'],
    ['U-264, 25 November 1942', 'B,Beta II IV I,AAAV,VJNA', 'ambiguous', 'ANGRIFF UNTER WASSER'],
  ])('the plugs of %s are found', (name, key, status, words) => {
    const result = cracked(SIGNALS[name].coded, key);
    expect(result).toMatchObject({ status, language: 'de', text: SIGNALS[name].plain });
    expect(result.spaced).toContain(words);
  });

  test('one that reads haltingly is read under its header, and ends the search', () => {
    const { coded, plain } = SIGNALS['the eastern front, 7 July 1941'];
    const header = 'Funkspruch Nr. 20, 1840 Uhr\n';
    const fractions = [];
    const options = {
      crib: { text: 'AUFKLXABTEILUNGXVON', at: 'start' },
      onProgress: ({ fraction }) => fractions.push(fraction),
    };
    const result = cracked(header + coded, { reflector: 'B', wheels: '245' }, options);
    expect(result).toMatchObject({ status: 'ambiguous', text: header + plain });
    expect(Math.max(...fractions)).toBeLessThan(0.1);
  });

  test('X is a space only where it is no part of a word', () => {
    expect(expectRead('B,IV II V,CKP,WAF', WHEELS).spaced).toContain('THE NEXT TIDE SIX CRATES');
    const signal = WORDS.toUpperCase().replace(/[^A-Z]+/g, 'X');
    expect(expectRead('B,IV II V,CKP,WAF', WHEELS, {}, signal).spaced).toContain('LEAVE BEFORE THE NEXT TIDE');
  });
});

describe('it is not called solved', () => {
  test.each([
    ['a ring that spoils a letter in 26', { rings: 'CKQ', start: 'WAG' }],
    ['a ring that spoils some of the middle', { rings: 'CLP', start: 'WBF' }],
    ['a wrong plug', { plugs: 'AV BS RJ' }],
    ['no plugs, where there are some', { plugs: 'none' }],
  ])('with %s', (_, wrong) => {
    const { status } = cracked(under('B,IV II V,CKP,WAF,AV BS RX'), { ...WHEELS, ...wrong });
    expect(status).not.toBe('solved');
  });

  test('and a wrong part that leaves most of it readable is named', () => {
    const { diagnosis } = cracked(under('B,IV II V,CKP,WAF'), { ...WHEELS, rings: 'CKQ', start: 'WAG' });
    const [, key] = /reads better with (.*)\./.exec(diagnosis.looksLike);
    expect(under(key)).toBe(under('B,IV II V,CKP,WAF'));
  });

  test.each([
    ['20 random letters', new Dice('short').letters(20)],
    ['150 random letters', new Dice('long').letters(150)],
    ['a Vigenère', encode(PLAIN, { cipher: 'vigenere', key: 'LANTERN' })],
    ['a Caesar', encode(PLAIN, 3)],
  ])('for %s', (_, text) => {
    const { status, diagnosis } = cracked(text, WHEELS);
    expect(status).toBe('unsolved');
    expect(diagnosis.looksLike).toContain('Every setting was tried');
  });
});

describe('a long search', () => {
  test('is suggested, and not tried, where the cipher is not named alone', () => {
    const options = { cipher: ['caesar', 'atbash', 'enigma'] };
    const { diagnosis } = crack(under('B,I II III,AAA,AAA'), options);
    expect(diagnosis.tried).not.toContain('enigma');
    expect(diagnosis.looksLike).toContain('An Enigma would give such letters');
    expect(diagnosis.suggested).toEqual(['enigma']);
    const others = [
      encode(PLAIN, { cipher: 'vigenere', key: 'LANTERN' }),
      encode(PLAIN, { cipher: 'railfence', key: 3 }),
      under('B,I II III,AAA,AAA').slice(0, 30),
      under('B,I II III,AAA,AAA').replace(/[A-F]/g, '7'),
    ];
    for (const text of others) expect(crack(text, options).diagnosis.looksLike).not.toContain('Enigma');
  });

  test('has no timeout unless it is given one', () => {
    const timeoutOf = (options) => settingsOf(options).timeout;
    expect([{ cipher: 'enigma' }, { cipher: 'enigma', timeout: 3 }, { cipher: 'hill' }].map(timeoutOf)).toEqual([
      Infinity,
      3,
      10,
    ]);
  });

  test('gives the same answer on several threads', async () => {
    const [coded, key] = [under('B,V IV III,CKP,WAF,AV BS CG'), { reflector: 'B', wheels: 'V ? ?' }];
    expect(await crackAsync(coded, { cipher: 'enigma', key, threads: 1 })).toEqual(cracked(coded, key));
  });

  test('reports its progress through what it has planned', () => {
    const fractions = [];
    cracked(new Dice('noise').letters(80), WHEELS, { onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeGreaterThan(0.1);
  });

  test.each([
    [{ wheels: 'II II ?' }, 'have II twice'],
    [{ plugs: 'AV AB ?' }, 'join A twice'],
    [{ wheels: '245', start: 'A?CD' }, '3 wheels here, but 4 places in start'],
  ])('refuses %j at once', (key, message) => expect(() => cracked('', key)).toThrow(message));
});

test('the chances of all keys that agree with what is known add up to 1', () => {
  for (const known of [NOTHING_KNOWN, readKey({ wheels: '? VI ?', plugs: 'AB CD' }), readKey({ rings: 'ABCD' })]) {
    const chances = kindsOf(known).map(({ assemblies, bits }) => assemblies.length * 2 ** -bits);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    const given = known.plugs.length;
    const boardsWith = (plugs) =>
      range(given, plugs - 1).reduce(
        (ways, put) => (ways * (26 - 2 * put) * (25 - 2 * put)) / 2 / (put - given + 1),
        1,
      );
    const total = range(given, 13).reduce((sum, plugs) => sum + boardsWith(plugs) * 2 ** -plugsBits(plugs, known), 0);
    expect(total).toBeCloseTo(1);
  }
});
