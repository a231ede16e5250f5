import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../eval/texts.js';
import { proseIn } from '../../test/prose.js';
import { crack, crackAsync, decode, encode } from '../index.js';
import { KINDS } from '../solvers/order/fitted.js';
import { MISSES } from '../solvers/order/misses.js';

const english = proseIn('en');
const words = (letters) => english.run(new Dice(`leads ${letters}`), letters);
const joined = (letters) => lettersOf(words(letters)).join('');
/** A search that fails at once. */
const SHIFTS = { cipher: ['caesar', 'atbash', 'affine'], timeout: 0 };

describe('an unsolved text', () => {
  test('the misses were fitted for the kinds that the order has', () =>
    expect(MISSES.kinds).toHaveLength(KINDS.length));

  test.each([
    ['playfair', 'LIGHTHOUSE'],
    ['vigenere', 'HARBOUR'],
    ['columnar', '4,1,5,3,6,2'],
    ['adfgx', 'LIGHTHOUSE,CARGO'],
  ])('in %s has that among its likeliest, with odds that leave room', (cipher, key) => {
    const { likely, twoCiphers, next, looksLike } = crack(encode(joined(390), { cipher, key }), SHIFTS).diagnosis;
    expect(likely.map((each) => each.cipher)).toContain(cipher);
    expect(likely.reduce((sum, { chance }) => sum + chance, twoCiphers)).toBeLessThan(0.98);
    expect(next).toEqual({});
    expect(looksLike).not.toContain('--');
  });

  test('has its period, also under a title and a layer', () => {
    const coded = encode(joined(400), { cipher: 'quagmire3', key: 'GARDEN,HARBOUR' });
    expect(crack(`Here is the second puzzle of the week:\n${coded}`, SHIFTS).diagnosis.period).toBe(7);
    const layered = crack(encode(coded, { cipher: 'base64' }), { ...SHIFTS, cipher: ['base64', 'caesar'] });
    expect(layered.diagnosis).toMatchObject({ period: 7, layers: [{ cipher: 'base64' }] });
  });

  test('that is noise has no period, guess or language', () => {
    const dice = new Dice('noise');
    for (let left = 20; left > 0; left--) {
      const { diagnosis } = crack(dice.letters(dice.between(30, 200)), { ...SHIFTS, cipher: ['caesar', 'vigenere'] });
      expect([diagnosis.period, diagnosis.guess, diagnosis.language]).toEqual([undefined, undefined, undefined]);
    }
  });

  test('that a key reads in part has a guess', () => {
    let count = 0;
    const garbled = words(300).replace(/[a-z]/g, (letter) => (++count % 7 ? letter : 'xqzjkv'[count % 6]));
    const coded = encode(garbled, { cipher: 'vigenere', key: 'HARBOUR' });
    const { status, diagnosis } = crack(coded, { cipher: 'vigenere', language: 'en', timeout: 0 });
    expect(status).toBe('unsolved');
    expect(decode(coded, diagnosis.guess.steps)).toBe(diagnosis.guess.text);
    const right = [...words(300)].filter((letter, at) => letter === diagnosis.guess.text[at]);
    expect(right.length).toBeGreaterThan(0.8 * garbled.length);
  });
});

describe('a language that has no pack', () => {
  test.each([
    ['cs', 'Zítra ráno se sejdeme u starého mostu, přines klíč a nikomu nic neříkej.'],
    ['fi', 'Tavataan huomenna aamulla vanhalla sillalla, tuo avain mukanasi äläkä kerro kenellekään.'],
    ['hu', 'Holnap reggel találkozunk a régi hídnál, hozd el a kulcsot és ne szólj senkinek.'],
    ['da', 'Vi mødes i morgen tidlig ved den gamle bro, og du må ikke sige noget til nogen.'],
    [
      null,
      'Saya tidak tahu di mana kuncinya, tetapi kita akan bertemu di jembatan tua besok pagi sebelum matahari terbit.',
    ],
  ])('%s is read under a simple key, and not called solved', (code, text) => {
    for (const steps of [[], [{ cipher: 'caesar', key: 7 }], [{ cipher: 'atbash' }]]) {
      const result = crack(encode(text, steps), SHIFTS);
      expect(result).toMatchObject({
        status: 'ambiguous',
        text,
        steps,
        language: null,
        diagnosis: { language: { code } },
      });
    }
  });

  test('a list of names is none', () => {
    const names = 'Sandakan, Qarchak, Taloqan, Serpong, Hasanpur, Itabuna, Kanchipuram, Fujieda, Catbalogan';
    expect(crack(names, SHIFTS).diagnosis?.language).toBeUndefined();
  });
});

test.each([
  ['substitution', 'QMZXWKVBPLRTYUAOGHDSEICNFJ'],
  ['vigenere', 'HARBOUR'],
  ['affine', '5,8'],
  ['columnar', '4,1,5,3,6,2'],
  ['playfair', 'LIGHTHOUSE'],
  ['hill', '3,3,2,5'],
])('%s gives as many readings as are asked for, and the same confidence', (cipher, key) => {
  const coded = encode(words(240), { cipher, key });
  const options = { cipher, language: 'en', timeout: 0 };
  const result = crack(coded, { ...options, top: 3 });
  const readings = [result, ...result.alternatives];
  expect(new Set(readings.map(({ text }) => text)).size).toBe(3);
  for (const reading of readings)
    expect([reading.cipher, decode(coded, reading.steps)]).toEqual([cipher, reading.text]);
  expect(result.confidence).toBe(crack(coded, options).confidence);
});

describe('the effort max', () => {
  const noise = new Dice('endless').letters(40);

  test('ends with a text that is solved', () => {
    expect(crack(encode(words(40), 3), { effort: 'max' })).toEqual(crack(encode(words(40), 3)));
  });

  test('ends when nothing is left to chance', () => {
    const result = crack(noise, { effort: 'max', cipher: 'caesar' });
    expect([result.status, result.stopped]).toEqual(['unsolved', undefined]);
  });

  test('goes on from round to round until it is stopped, and keeps its best reading', async () => {
    const [signal, seen] = [{ aborted: false }, []];
    const onProgress = ({ round, best }) => {
      seen.push(best);
      signal.aborted = round === 3;
    };
    const options = { effort: 'max', cipher: 'columnar', language: 'en', signal, onProgress, threads: 0 };
    const result = await crackAsync(noise, options);
    expect(result).toMatchObject({ stopped: 'cancelled', text: seen.at(-1).text });
  });

  test('takes a timeout, and no other word', () => {
    expect(crack(noise, { effort: 'max', timeout: 0.2 }).stopped).toBe('timeout');
    expect(() => crack(noise, { effort: 'most' })).toThrow('effort must be a number from 1 to 100, or max');
  });
});
