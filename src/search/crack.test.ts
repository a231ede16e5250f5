import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { declaration } from '../../test/prose.js';
import { CodebreakerError, crack, crackAsync, crackEach, decode, encode, explain } from '../index.js';
import { builtInPacks } from '../node/packs.js';

const QWERTY = { cipher: 'substitution', key: 'QWERTYUIOPASDFGHJKLZXCVBNM' };
const SENTENCE =
  'We will meet at the old mill after dark, so bring the map and a lamp and tell nobody where you are going.';
const NOISE = 'xqzvk jwpfh bnmrt lcdgs yaeiu oqxzv wkjhp fbmnt';

describe('the result', () => {
  test('ranks its alternatives, which have the same fields', () => {
    const { alternatives, ...best } = crack('Khoor zruog', { top: 26, cipher: 'caesar', language: 'en' });
    expect(best).toEqual({
      status: 'solved',
      cipher: 'caesar',
      key: 3,
      language: 'en',
      confidence: 1,
      text: 'Hello world',
      steps: [{ cipher: 'caesar', key: 3 }],
    });
    expect(new Set([best, ...alternatives].map(({ key }) => key)).size).toBe(26);
    for (const other of alternatives) expect(Object.keys(other)).toEqual(Object.keys(best));
  });

  test('is ambiguous when two words share a pattern', () => {
    const result = crack(encode('cheer', 2));
    expect(result.status).toBe('ambiguous');
    expect([result.text, result.alternatives[0].text].sort()).toEqual(['cheer', 'jolly']);
    expect(result.diagnosis.looksLike).toMatch(/too short/);
  });

  test('puts the spaces back beside the text', () => {
    expect(crack('PHHWP HDWWK HROGP LOO')).toMatchObject({
      text: 'MEETM EATTH EOLDM ILL',
      spaced: 'MEET ME AT THE OLD MILL',
    });
    expect(crack('Khoor zruog').spaced).toBeUndefined();
  });

  test('says what was tried when it is unsolved', () => {
    expect(crack(NOISE)).toMatchObject({
      status: 'unsolved',
      diagnosis: { tried: expect.arrayContaining(['caesar', 'vigenere', 'base64']) },
    });
    expect(crack(NOISE, { cipher: 'affine' }).diagnosis.tried).toEqual(['affine']);
  });

  test('is the simplest explanation', () => {
    expect(crack(encode(SENTENCE, { cipher: 'vigenere', key: 'DDD' }))).toMatchObject({ cipher: 'caesar', key: 3 });
    expect(crack(encode(SENTENCE, { cipher: 'affine', key: '25,25' })).cipher).toBe('atbash');
    expect(crack(encode(SENTENCE, { cipher: 'vigenere', key: 'OAKOAK' })).key).toBe('OAK');
  });

  test('is not a Caesar when the key only nearly is one', () => {
    expect(crack(encode(SENTENCE, { cipher: 'vigenere', key: 'DDDDK' }))).toMatchObject({
      key: 'DDDDK',
      text: SENTENCE,
    });
  });

  test('is the same every time', () => {
    const ciphertext = encode('may like the birds in may enjoy', QWERTY);
    const first = crack(ciphertext);
    crack(NOISE);
    expect(crack(ciphertext)).toEqual(first);
  });

  test('is sound for any text', () => {
    const pieces = fc.constantFrom(
      'Khoor',
      ' ',
      '\n',
      '[',
      ']',
      '{',
      '}',
      '%41',
      'é',
      'e\u0301',
      'q\u0301',
      'İ',
      'Мир',
      'ς',
      '茶',
      '😀',
      '\ud800',
      '7',
      '.-',
      'SGk=',
      '\ufeff',
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.array(pieces).map((some) => some.join('')),
          fc.string({ unit: 'binary' }),
        ),
        (text) => {
          const result = crack(text);
          const readings = [result, ...result.alternatives];
          for (const reading of readings) expect(decode(text, reading.steps)).toBe(reading.text);
          expect(readings.reduce((sum, { confidence }) => sum + confidence, 0)).toBeLessThan(1.001);
          expect(JSON.stringify(explain(text, result))).not.toMatch(/:null/);
        },
      ),
      { numRuns: 120 },
    );
  });
});

describe('batches', () => {
  test('share one key, and come back message by message', () => {
    expect(crack(['Khoor', '', 'ghdu\nzruog']).messages).toEqual(['Hello', '', 'dear\nworld']);
    expect(crack([])).toMatchObject({ status: 'unsolved', messages: [] });
    expect(crack(['SGVsbG8gdGhlcmU=', 'R29vZCBtb3JuaW5n']).messages).toEqual(['Hello there', 'Good morning']);
  });

  test('have one result for each line in crackEach', () => {
    const results = crackEach(['Vxsshu lv uhdgb', '', encode(SENTENCE, 20), 'SGVsbG8gdGhlcmU=']);
    expect(results.map(({ line, status, key }) => [line, status, key])).toEqual([
      [1, 'solved', 3],
      [2, 'unsolved', 0],
      [3, 'solved', 20],
      [4, 'solved', null],
    ]);
  });
});

describe('a long text', () => {
  const text = declaration('en');

  test.each([
    [[{ cipher: 'vigenere', key: 'LEMON,all' }]],
    [[{ cipher: 'columnar', key: 'ZEBRAS,letters' }]],
    [[{ cipher: 'railfence', key: '5,2' }]],
    [[QWERTY]],
    [[{ cipher: 'caesar', key: 4 }, { cipher: 'base64' }]],
  ])('under %j is read whole', (steps) => {
    expect(crack(encode(text, steps))).toMatchObject({ status: 'solved', text });
  });

  test('is judged by more than its start', () => {
    expect(crack(text.slice(0, 2000) + encode(text.repeat(3), 8)).key).toBe(8);
    expect(crack(text.slice(0, 2000) + NOISE.repeat(1000)).status).toBe('unsolved');
  });

  test('that repeats itself is no more evidence for a fitted key than its first round', () => {
    expect(crack(`${NOISE} `.repeat(5)).status).toBe('unsolved');
    const repeated = 'The tide is turning, so come home. '.repeat(2000);
    expect(crack(encode(repeated, { cipher: 'vigenere', key: 'XQZJW' })).key).toBe('XQZJW');
    expect(crack(encode('Attack at dawn. '.repeat(3), QWERTY)).status).not.toBe('solved');
    expect(crack('Khoor '.repeat(5000))).toMatchObject({ status: 'solved', key: 3 });
  });

  test('may hold the crib anywhere', () => {
    expect(crack(encode(`${text} flag{end}`, 8), { crib: 'flag{' })).toMatchObject({ status: 'solved', key: 8 });
  });

  test('is refused past the limit', () => {
    expect(() => crack('a'.repeat(2 ** 24 + 1))).toThrow(/16 million/);
  });
});

describe('hints', () => {
  test.each([
    ['jolly', { cipher: 'caesar', key: 2 }, 'JOL'],
    ['cheer', { cipher: 'caesar', key: 2 }, 'ch ee'],
    ['flag{v1g3n3r3_is_fun}', { cipher: 'vigenere', key: 'XQZJ' }, 'flag{'],
    ['flag{columns_are_fun}', { cipher: 'columnar', key: 'ZEBRAS' }, 'flag{'],
    ['attack the castle at dawn', QWERTY, 'castle'],
  ])('a crib finds %s', (text, step, crib) => {
    expect(crack(encode(text, step), { crib }).text).toBe(text);
  });

  test('a key that only the crib speaks for is not called solved', () => {
    expect(crack('ppyq{b9_i2_ju81}', { crib: 'flag{' }).status).not.toBe('solved');
  });

  test('a crib that no reading holds leaves the text unsolved', () => {
    expect(crack(encode(SENTENCE, 3), { crib: 'flag{' })).toMatchObject({
      status: 'unsolved',
      diagnosis: { looksLike: expect.stringMatching(/crib/) },
    });
  });

  test('letters that the text leaves open are marked, and pins settle them', () => {
    const ciphertext = encode('the old man and his dog walked down to the river to find the mat', QWERTY);
    const open = crack(encode('the old man and his son went down to the river to look at the bat', QWERTY));
    expect(open.uncertain).toContain('W');
    expect(open.key).toMatch(/^[A-Z?]{26}$/);
    expect(crack(ciphertext, { pins: { U: 't', Z: 'g' } }).text).toMatch(/^g.. .* ..t /);
    expect(crack('XXX', { pins: { x: 'E' } }).text).toBe('EEE');
  });

  test.each(['qwertyuiopasdfghjklzxcvbnm', 'abcdefghijklmnopqrstuvwxyz0123456789'])(
    'the alphabet %s is used',
    (alphabet) => {
      const ciphertext = encode('meet me at gate 24', { cipher: 'caesar', key: 7, alphabet });
      expect(crack(ciphertext, { alphabet })).toMatchObject({ text: 'meet me at gate 24', key: 7, alphabet });
    },
  );

  test('only the packs that a text needs are read past their small tier', () => {
    const sizes = new Map();
    const models = builtInPacks.map((pack) => ({
      ...pack,
      read: (start, end) => sizes.set(pack.code, (sizes.get(pack.code) ?? 0) + end - start) && pack.read(start, end),
    }));
    crack(encode(SENTENCE, 3), { models });
    expect([...sizes].filter(([, size]) => size > 50_000).map(([code]) => code)).toEqual(['en']);
    expect(sizes.get('ru')).toBeLessThan(2000);
  });

  test.each([
    [{ cipher: 'typex' }, /^cipher/],
    [{ cipher: [] }, /^cipher/],
    [{ language: 'xx' }, /^language/],
    [{ alphabet: 'aa' }, /^alphabet/],
    [{ crib: ' ' }, /^crib/],
    [{ pins: { X: 'ee' } }, /^pins/],
    [{ pins: { X: 'e', Y: 'e' } }, /X=e and Y=e/],
    [{ pins: { X: 'e' }, cipher: 'caesar' }, /^pins/],
    [{ models: [{}] }, /^models/],
    [{ top: 0 }, /^top/],
    [{ effort: 101 }, /^effort/],
    [{ timeout: Number.NaN }, /^timeout/],
    [{ signal: null }, /^signal/],
    [{ onProgress: 1 }, /^onProgress/],
    [null, /^options/],
  ])('%j is refused by name', (options, message) => {
    for (const call of [() => crack('Khoor', options), () => crackEach([], options)]) {
      expect(call).toThrow(CodebreakerError);
      expect(call).toThrow(message);
    }
  });
});

describe('a long search', () => {
  test('reports progress that only grows', () => {
    const fractions = [];
    crack(NOISE, { onProgress: ({ fraction, best }) => fractions.push(best.text && fraction) });
    expect(fractions.length).toBeGreaterThan(10);
    expect([0, ...fractions, 1]).toEqual([0, ...fractions, 1].sort((a, b) => a - b));
  });

  test('returns the best so far at its timeout, and says so', () => {
    expect(crack(NOISE, { timeout: 1e-9 })).toMatchObject({
      stopped: 'timeout',
      status: 'unsolved',
      text: expect.stringMatching(/^\w{5} /),
    });
  });

  test('can be cancelled from outside', async () => {
    const controller = new AbortController();
    const running = crackAsync(NOISE, { signal: controller.signal, effort: 100, timeout: 100 });
    controller.abort();
    expect((await running).stopped).toBe('cancelled');
  });

  test('gives the same beside other searches as alone', async () => {
    const texts = [encode(SENTENCE, QWERTY), encode(SENTENCE, { cipher: 'autokey', key: 'QUEEN' }), NOISE];
    const interrupt = () => crack('Wkh nhb', { cipher: 'vigenere', language: 'en' });
    expect(await Promise.all(texts.map((text) => crackAsync(text, { timeout: 100, onProgress: interrupt })))).toEqual(
      texts.map((text) => crack(text, { timeout: 100 })),
    );
  });
});

describe('explain', () => {
  test('shows the right shift as the cheapest, and shares that add up', () => {
    const ciphertext = encode(SENTENCE, [{ cipher: 'base64' }, { cipher: 'caesar', key: 7 }]);
    const { shifts, letters } = explain(ciphertext, crack(ciphertext));
    expect(shifts.toSorted((a, b) => a.bitsPerLetter - b.bitsPerLetter)[0]).toMatchObject({
      shift: 7,
      preview: SENTENCE.slice(0, 80),
    });
    for (const field of ['ciphertext', 'plaintext', 'language'])
      expect(letters.reduce((sum, each) => sum + each[field], 0)).toBeCloseTo(1);
    expect(letters[4].plaintext).toBe(letters[11].ciphertext);
  });

  test('shows the length of a keyword', () => {
    const steps = [{ cipher: 'vigenere', key: 'LANTERN' }];
    const { periods } = explain(encode(declaration('en'), steps), { steps, language: 'en' });
    expect(periods.filter(({ coincidence }) => coincidence > 1.5).map(({ period }) => period)).toEqual([
      7, 14, 21, 28, 35,
    ]);
  });
});
