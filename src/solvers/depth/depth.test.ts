import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { proseIn } from '../../../test/prose.js';
import { crack, decode, encode, explain } from '../../index.js';
import { upTo } from '../../numbers.js';
import { settingsOf } from '../../search/options.js';
import { depthLayoutOf } from '../../search/segments/in-depth.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { isClearSign, periodicCoincidence } from './coincidence.js';
import { Fitting } from './fitting.js';
import { messagesOf } from './messages.js';
import { lettersModel } from './model.js';

const SENTENCES = [
  'The keeper has gone over to the mainland for the winter.',
  'Leave the parcel under the seat of the blue rowing boat.',
  'Nobody in the village has asked about the strangers so far.',
  'We have enough oil for a week, but the bread is nearly gone.',
  'Tell your brother that the price was agreed before he came.',
  'If the lamp is not lit by ten, turn back and wait for my letter in town.',
  'She will be on the early train with two bags and a small dog.',
  'Our friend at the bank says that the money has not arrived.',
];
const EVEN = SENTENCES.map((sentence) => sentence.slice(0, 52));
const dice = new Dice('depth');
const PAD = `0x${Buffer.from(upTo(80).map(() => dice.between(0, 255))).toString('hex')}`;
const KEY = dice.letters(80).toUpperCase();
const inHex = (messages, key = PAD) => messages.map((message) => encode(message, { cipher: 'xorpad', key }));
const inLetters = (messages, key = KEY) => messages.map((message) => encode(message, { cipher: 'depth', key }));
const bare = (text) => lettersOf(text).join('').toUpperCase();
const english = proseIn('en');

function cracked(input, options) {
  const result = crack(input, { timeout: 0, ...options });
  expect(decode([input].flat().join('\n'), result.steps)).toBe(result.text);
  return result;
}

describe('bytes under one pad', () => {
  test('of one length are solved, with all of the pad that they use', () => {
    const result = cracked(inHex(EVEN));
    expect(result).toMatchObject({ status: 'solved', cipher: 'xorpad', messages: EVEN, unsureColumns: [] });
    expect(result.key).toBe(PAD.slice(0, 2 + 2 * 52));
    expect(explain(inHex(EVEN).join('\n'), result).pictures).toHaveLength(1);
  });

  test('are not invented where one message stands alone, nor trusted where two do', () => {
    const result = cracked(inHex(SENTENCES));
    expect(result).toMatchObject({ status: 'ambiguous', confidence: 0 });
    expect(result.key).toMatch(/^0x[\da-f]{122}(\?\?){11}$/);
    expect(result.messages[5]).toMatch(/^If the lamp is not lit by ten, turn back and wait for my le..\?{11}$/);
    expect(result.unsureColumns.slice(-12)).toEqual(upTo(12).map((at) => 61 + at));
  });

  const hex = inHex(EVEN);
  test.each([
    ['spaced capitals', hex.map((line) => line.toUpperCase().replace(/..(?!$)/g, '$& ')).join('\r\n')],
    ['base64', inHex(EVEN, `${PAD},base64`).join('\n')],
    [
      'labels under a title',
      `\ufeffWhat we heard last night\n\n${hex.map((line, i) => `c${i} = "${line}"`).join('\n')}\n`,
    ],
    ['numbers', hex.map((line, i) => `${i + 1}. ${line}`).join('\n\n')],
    ['wrapped paragraphs', hex.map((line, i) => `Message ${i}:\n${line.replace(/.{40}/g, '$&\n')}`).join('\n')],
  ])('are read in %s', (_, paste) => {
    const result = cracked(paste);
    expect(result.status).toBe('solved');
    for (const message of EVEN) expect(result.text).toContain(message);
    expect(encode(result.text, result.steps).replace(/\s/g, '').toLowerCase()).toBe(
      paste.replace(/\s/g, '').toLowerCase(),
    );
  });

  test('keep their own line breaks in a batch', () => {
    const messages = EVEN.with(1, EVEN[1].replace(' under', '\nunder'));
    expect(cracked(inHex(messages, `${PAD},whole`)).messages).toEqual(messages);
  });

  test('give a short key once', () => {
    const result = cracked(inHex(SENTENCES, 'Lantern'));
    expect(result).toMatchObject({ status: 'solved', keyword: 'Lantern', messages: SENTENCES });
  });

  test('are not solved beside a line under another pad, or one in another cipher', () => {
    const stray = cracked([...hex, ...inHex(EVEN.slice(0, 1), `0x${PAD.slice(12)}`)], { cipher: 'xorpad' });
    expect(stray).toMatchObject({ status: 'ambiguous', diagnosis: { looksLike: 'The key does not read message 9.' } });
    expect(stray.messages.slice(0, 8)).toEqual(EVEN);
    expect(cracked([...hex, 'Xqzj vkwp fgzq jxbv wqkz pfjx zzqv kjwx']).status).toBe('ambiguous');
  });

  test('say nothing where all messages are the same', () => {
    const result = cracked(inHex(EVEN.map((message) => `Report for today: ${message}`)));
    expect(result.messages[0]).toMatch(/^\?{18}.he keeper has gone/);
  });
});

describe('letters under one key', () => {
  const letters = SENTENCES.map((sentence) => bare(sentence).slice(0, 44));

  test.each([
    ['run together', letters, KEY],
    ['in groups', letters.map((line) => line.replace(/.{5}/g, '$& ')), KEY],
    ['under Beaufort', letters, `${KEY},beaufort`],
  ])('are read %s', (_, messages, key) => {
    const result = cracked(inLetters(messages, key));
    expect(result).toMatchObject({ cipher: 'depth', messages });
    expect(result.spaced).toContain('UNDER THE SEAT');
  });

  test('are read with their spaces, after labels', () => {
    const lines = inLetters(SENTENCES).map((line, i) => `Signal ${i + 1}: ${line}`);
    const { text, status } = cracked(['The signals of the third week', ...lines].join('\n'));
    expect(status).toBe('ambiguous');
    expect(text).toContain(`third week\nSignal 1: ${SENTENCES[0]}\nSignal 2: ${SENTENCES[1]}`);
    expect(text).toContain('?? ????.');
  });

  test('are read in Russian', () => {
    const russian = upTo(10).map(() => proseIn('ru').run(dice, 40));
    const key = upTo(40).map(() => dice.pick(resolveAlphabet('ru').letters));
    const coded = encode(russian.join('\n'), { cipher: 'depth', key: key.join(''), alphabet: 'ru' });
    expect(cracked(coded)).toMatchObject({ text: russian.join('\n'), alphabet: 'ru' });
  });

  test('give a key that only just comes round again once', () => {
    expect(cracked(inLetters(letters, KEY.slice(0, 35)))).toMatchObject({ status: 'solved', key: KEY.slice(0, 35) });
  });

  test('the beam finds the key that trying all of them finds', () => {
    const [language] = settingsOf({}).judge.languages;
    for (const seed of upTo(3)) {
      const texts = upTo(6).map((row) => bare(english.run(new Dice(`${seed} ${row}`), 20)).slice(0, 3));
      const messages = messagesOf(inLetters(texts), resolveAlphabet(), 6, 3);
      const fitting = new Fitting(lettersModel(language, messages, resolveAlphabet(), ''), messages, [-1, -1, -1]);
      Array.from(fitting.search(1000));
      const costs = upTo(26 ** 3).map((code) => {
        const key = [code % 26, Math.floor(code / 26) % 26, Math.floor(code / 676)];
        return messages.reduce((sum, _, row) => sum + fitting.gramBits(row, 0, 3, key), 0);
      });
      expect(fitting.bits).toBeCloseTo(Math.min(...costs));
    }
  });
});

describe('a short key that starts again on each line', () => {
  const linesOf = (seed, count) => {
    const own = new Dice(`restart ${seed}`);
    const lines = upTo(count).map(() => bare(english.run(own, own.between(40, 90))));
    return { lines, key: own.letters(own.between(5, 9)).toUpperCase() };
  };

  test.each(upTo(20))('is not taken for an interrupted key, or for damage: case %i', (seed) => {
    const { lines, key } = linesOf(seed, 2 + (seed % 4));
    const result = cracked(inLetters(lines, key).join('\n'));
    expect(result).toMatchObject({ status: 'solved', text: lines.join('\n'), key: expect.stringContaining(key) });
    expect(result.damage).toBeUndefined();
  });

  test.each(upTo(8))('gives a stretch for each line where the cipher of a line is named: case %i', (seed) => {
    const { lines, key } = linesOf(seed, 5);
    const cipher = seed % 2 ? 'vigenere' : 'beaufort';
    const result = cracked(lines.map((line) => encode(line, { cipher, key })).join('\n'), { cipher });
    expect(result).toMatchObject({ status: 'solved', text: lines.join('\n'), cipher, key });
    expect(result.parts.map((part) => part.key)).toEqual(lines.map(() => key));
  });

  test.each([12, 20, 30])('is not solved if a message has lost the letter %i from its end', (left) => {
    const { lines, key } = linesOf('lost', 5);
    const coded = inLetters(lines, key);
    const result = cracked(coded.with(2, coded[2].slice(0, -left) + coded[2].slice(1 - left)).join('\n'));
    expect(result).toMatchObject({ status: 'ambiguous', key });
    expect(result.diagnosis.looksLike).toContain(left < 30 ? 'out of step in message 3' : 'not read message 3');
  });

  test('the count of coincidences is that of every pair of letters', () => {
    for (const seed of upTo(10)) {
      const { lines, key } = linesOf(seed, 4);
      const messages = messagesOf(inLetters([...lines, lines[0]], key), resolveAlphabet(), 5, 100);
      const letters = messages.flatMap(({ values, isFresh }, row) =>
        [...values].flatMap((value, at) => (isFresh[at] ? [{ value, row, at }] : [])),
      );
      const period = 2 + seed;
      const pairs = letters.flatMap((a) =>
        letters.filter((b) => a.row < b.row && (a.at - b.at) % period === 0).map((b) => a.value === b.value),
      );
      expect(periodicCoincidence(messages, 26, period)).toEqual({
        pairs: pairs.length,
        mean: pairs.filter(Boolean).length / pairs.length,
      });
    }
  });
});

describe('what the caller knows', () => {
  const two = inHex([EVEN[2], EVEN[6]]);

  test('a crib makes its columns sure, and reads the other message there', () => {
    expect(cracked(two).unsureColumns).toHaveLength(52);
    const result = cracked(two, { crib: ['in the village has', 'two bags'] });
    expect(result.messages.map((message) => message.slice(7, 25)).sort()).toEqual(
      [EVEN[2], EVEN[6]].map((message) => message.slice(7, 25)).sort(),
    );
    expect(result.unsureColumns.filter((column) => column > 7 && column <= 25)).toEqual([]);
  });

  test('a crib can give the end of the longest message', () => {
    expect(cracked(inHex(SENTENCES), { crib: 'wait for my letter in town.' }).messages).toEqual(SENTENCES);
  });

  test('a crib that is nowhere is not forced in', () => {
    expect(cracked(inHex(SENTENCES), { crib: 'zebrafish', cipher: 'xorpad', language: 'en' }).status).toBe('unsolved');
  });

  test('the start of the key is taken as it is given', () => {
    const result = cracked(two, { key: { pad: `${PAD.slice(0, 20)}??${PAD.slice(22, 42)}` } });
    expect(result.messages[0].slice(0, 20)).toBe(EVEN[2].slice(0, 20));
    expect(result.unsureColumns.slice(0, 2)).toEqual([10, 21]);
  });
});

describe('other texts', () => {
  const prose = english.run(new Dice('wrapped'), 400);
  const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).join('\n');

  test.each([
    ['a Vigenère of 6', wrapped(encode(bare(prose), { cipher: 'vigenere', key: 'WINTER' }), 60), 'vigenere'],
    [
      'a Vigenère as long as its lines',
      wrapped(encode(bare(prose), { cipher: 'vigenere', key: KEY.slice(0, 20) }), 20),
      'vigenere',
    ],
    ['XOR of 6', wrapped(encode(prose, [{ cipher: 'hex' }, { cipher: 'xor', key: PAD.slice(0, 14) }]), 60), 'xor'],
    [
      'XOR as long as its lines',
      wrapped(encode(prose, [{ cipher: 'hex' }, { cipher: 'xor', key: PAD.slice(0, 34) }]), 32),
      'xor',
    ],
  ])('%s that is wrapped in step with its key is one text', (_, paste, cipher) => {
    expect(cracked(paste)).toMatchObject({ status: 'solved', cipher });
  });

  test.each([3, 10, 18, 40])('a wrapped text that lost the letter %i from the end of a line is mended', (left) => {
    const lines = wrapped(encode(bare(prose), { cipher: 'vigenere', key: 'WINTER' }), 60).split('\n');
    const result = cracked(lines.with(2, lines[2].slice(0, -left) + lines[2].slice(1 - left)).join('\n'));
    expect(result).toMatchObject({ status: 'solved', cipher: 'vigenere', key: 'WINTER', damage: [{ kind: 'lost' }] });
  });

  test('lines under keys of their own, random bytes and one alphabet seldom show a sign of depth', () => {
    const pastes = upTo(30).flatMap(() => {
      const lines = upTo(8).map(() => english.run(dice, 50));
      return [
        lines.map((line) => encode(line, { cipher: 'vigenere', key: dice.letters(6) })),
        lines.map(() => Buffer.from(upTo(32).map(() => dice.between(0, 255))).toString('hex')),
        lines.map((line) => encode(line, { cipher: 'substitution', key: 'ZEBRAS' })),
        inHex(lines, '0x5a'),
      ];
    });
    const signs = pastes.map((lines) => depthLayoutOf(lines.join('\n'), settingsOf({}))?.sign ?? 0);
    expect(signs.filter(isClearSign).length).toBeLessThanOrEqual(3);
  });

  test('noise is not read, even if the cipher is named', () => {
    for (const count of [2, 3, 6])
      expect(
        cracked(
          upTo(count).map(() => dice.letters(50)),
          { cipher: 'depth', language: 'en' },
        ).status,
      ).toBe('unsolved');
  });
});

test('a key with unknown places decodes, and does not encode', () => {
  expect(decode('Lxf, opv\nLx', { cipher: 'depth', key: 'LE?' })).toBe('At?, dl?\nAt');
  expect(decode('49ce df', { cipher: 'xorpad', key: '0x01??' })).toBe('H?\ufffd');
  expect(() => encode('Hi', { cipher: 'depth', key: 'A?' })).toThrow('cannot encode with a ? in its key');
  expect(() => decode('no hex', { cipher: 'xorpad', key: '0x01' })).toThrow(
    'xorpad needs messages in hex, not "no hex"',
  );
});
