import { describe, expect, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { crack, decode, encode, explain } from '../../index.js';

const BEFORE = 'While clearing out the attic, the granddaughter of the miller found this strange note:';
const AFTER = 'Please bring your own pen, and put everything back as you found it.';
const SECRET = 'look behind the third fence post on the path to the old mill';
const LONG = `${SECRET} and dig there until you come to a flat stone with a ring in the middle of it`;
const NOISE = 'xqzvk jwpfh bnmrt lcdgs yaeiu oqxzv wkjhp fbmnt';
const lines = declaration('en')
  .split(/(?<=[.,;])\s+/)
  .filter(({ length }) => length > 40 && length < 120)
  .slice(0, 40);

function cracked(input, options) {
  const result = crack(input, { timeout: 0, language: 'en', ...options });
  for (const reading of [result, ...result.alternatives]) expect(decode(input, reading.steps)).toBe(reading.text);
  return result;
}

describe('a coded stretch', () => {
  const frames = {
    'after a label': (code) => `Ciphertext: ${code}`,
    'in quotation marks': (code) => `The old sign reads "${code}" and nobody knows what it means.`,
    'in the middle of a sentence': (code) => `She told me that ${code} was all that he had ever said about it.`,
    'as a paragraph': (code) => `${BEFORE}\r\n\r\n${code}\r\n\r\n${AFTER}\r\n`,
    'under a title': (code) => `The Second Letter\n${code}`,
    'over a signature': (code) => `${code}\n\nYours sincerely, the keeper of the mill`,
    'in numbered lines': (code) => `Here are your clues for the day.\n1. ${code}\n2. ${code}`,
  };
  const chains = [
    [{ cipher: 'caesar', key: 13 }],
    [{ cipher: 'base64' }],
    [{ cipher: 'hex' }, { cipher: 'xor', key: '0xa5' }],
  ];
  describe.each(Object.entries(frames))('%s', (_, frame) => {
    test.each(chains.map((steps) => [steps]))('is read under %j, and the rest stays', (steps) => {
      const input = frame(encode(SECRET, steps));
      const result = cracked(input);
      expect(result).toMatchObject({ status: 'solved', text: frame(SECRET) });
      expect(encode(result.text, result.steps)).toBe(input);
      for (const { textStart, textEnd } of result.parts)
        expect(result.text.slice(textStart, textEnd)).toContain(SECRET);
    });
  });

  test('has its place, steps, status and confidence in parts', () => {
    const code = encode(LONG, { cipher: 'vigenere', key: 'OAK' });
    const input = `${BEFORE}\n\n${code}\n\n${AFTER}`;
    const [start, end] = [BEFORE.length + 2, BEFORE.length + 2 + code.length];
    const result = cracked(input);
    expect(result).toMatchObject({ cipher: 'vigenere', key: 'OAK', steps: [{ at: [[start, end]] }] });
    expect(result.parts).toMatchObject([
      {
        start,
        end,
        line: 3,
        status: 'solved',
        confidence: 0.9989,
        steps: [{ cipher: 'vigenere', key: 'OAK' }],
      },
    ]);
    expect(explain(input, result).pictures[0].cipher).toBe('vigenere');
  });

  test('is found inside what a layer holds', () => {
    const result = cracked(encode(`${BEFORE} ${encode(SECRET, 5)}`, { cipher: 'base64' }));
    expect(result).toMatchObject({ status: 'solved', text: `${BEFORE} ${SECRET}` });
  });

  test('is read together with the others under its key', () => {
    const pieces = LONG.match(/\S.{28,}?(?= |$)|\S.+/g);
    const codes = encode(pieces.join('\n'), { cipher: 'vigenere', key: 'LANTERNS' }).split('\n');
    const frame = (some) =>
      some.map((piece) => `The next part of the message was written on the wall:\n${piece}`).join('\n');
    expect(cracked(frame(codes))).toMatchObject({
      status: 'solved',
      text: frame(pieces),
      steps: [{ key: 'LANTERNS' }],
    });
  });

  test('that is not read is named, and keeps the whole from being solved', () => {
    const frame = (first) => `${BEFORE}\n${first}\n${AFTER}\n${NOISE}`;
    expect(cracked(frame(encode(SECRET, 3)), { cipher: 'caesar' })).toMatchObject({
      status: 'ambiguous',
      text: frame(SECRET),
      parts: [
        { status: 'solved', line: 2 },
        { status: 'unsolved', line: 4, steps: [] },
      ],
      diagnosis: { looksLike: expect.stringMatching(/line 4 is not read/) },
    });
    expect(cracked(`${BEFORE}\n${NOISE}\n${AFTER}`, { cipher: 'caesar' }).status).toBe('unsolved');
  });
});

test.each([
  'The checksum of the file that we sent you on Monday is d41d8cd98f00b204e9800998ecf8427e, so please compare it with yours.',
  'If you would like to come, write to Zbigniew Kowalczyk at 78 Llanfair Road, Ystradgynlais SA9 2QX, or see https://example.org/a%20b?id=4837 for more about the day.',
  'The strings are joined as they come. See [`util.format()`](https://nodejs.org/docs/latest-v20.x/api/util.html#utilformatformat-args) for more information.',
  'The serial number is AX-3271-9FC04B. Ring +44 8871 290437 before 9:30 on 4/03/2019 if the parcel has not come.',
])('%j is plain text', (text) => {
  const result = cracked(text);
  expect(result).toMatchObject({ status: 'solved', text, steps: [] });
  expect(result.parts).toBeUndefined();
});

describe('a change of key', () => {
  const twoKeys = (at) => lines.map((line, i) => encode(line, i < at ? 3 : 11));

  test.each([20, 32, 39])('at line %i is followed', (at) => {
    expect(cracked(twoKeys(at).join('\n'))).toMatchObject({ status: 'solved', text: lines.join('\n') });
  });

  test('is followed in a batch, in text without spaces, and at every line', () => {
    expect(crack(twoKeys(39)).messages).toEqual(lines);
    const [first, second] = [LONG, AFTER].map((text) => text.replace(/\W/g, '').toUpperCase());
    expect(cracked(encode(first, 4) + encode(second, 9)).text).toBe(first + second);
    expect(cracked(lines.map((line, i) => encode(line, 1 + (i % 25))).join('\n')).text).toBe(lines.join('\n'));
  });

  test('is reported, not followed, without stretches', () => {
    expect(cracked(twoKeys(39).join('\n'), { stretches: false })).toMatchObject({
      status: 'ambiguous',
      steps: [{ cipher: 'caesar', key: 3 }],
      parts: [{ status: 'unsolved', line: 40 }],
    });
  });

  test('is noticed in 2% of a long text', () => {
    const text = `${declaration('en')}\n`.repeat(30);
    const [from, to] = [0.6, 0.62].map((share) => text.indexOf('\n', share * text.length));
    const input = encode(text.slice(0, from), 3) + encode(text.slice(from, to), 9) + encode(text.slice(to), 3);
    expect(cracked(input).text === text).toBe(true);
  });
});

describe.each([[{ cipher: 'vigenere', key: 'OAK' }], [{ cipher: 'columnar', key: 'ZEBRAS' }], [{ cipher: 'base64' }]])(
  'under %j',
  (step) => {
    test.each(['\u200b', '\u00ad'])('an invisible %j changes nothing', (unseen) => {
      const result = cracked(encode(LONG, step).replace(/.{17}/g, `$&${unseen}`).replace(' ', '\u00a0'));
      expect(result).toMatchObject({ status: 'solved', cipher: step.cipher });
      expect(result.text.replaceAll(unseen, '').replace('\u00a0', ' ')).toBe(LONG);
    });
  },
);

test('steps for another text are refused', () => {
  expect(() => decode('short', { cipher: 'caesar', key: 1, at: [[2, 40]] })).toThrow(/longer text/);
  expect(() =>
    decode('short', {
      cipher: 'caesar',
      key: 1,
      at: [
        [3, 4],
        [0, 1],
      ],
    }),
  ).toThrow(/^at must be/);
});
