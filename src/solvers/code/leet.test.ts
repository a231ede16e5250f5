import { expect, test } from 'vitest';
import { crack, decode, encode } from '../../index.js';

const read = (text) => crack(text, { timeout: 0 });

test.each([
  ['c4n y0u f1nd 7h3 5p4r3 k3y?', 'can you find the spare key?'],
  ['h3110 w0r1d, w3 w1ll b3 l473', 'hello world, we will be late'],
  ['7H15 15 7H3 W4Y 70 7H3 01D M1LL', 'THIS IS THE WAY TO THE OLD MILL'],
  ['w4lk 15 m37r35 p457 7h3 3rd 7r33 4nd d1g', 'walk 15 metres past the 3rd tree and dig'],
  ['7h3 b0x c0575 $40 4nd w31gh5 10kg', 'the box costs $40 and weighs 10kg'],
  ['pl34s3 s3nd th3 mp3 t0 b0b@n3t4.org t0d4y', 'please send the mp3 to b0b@n3t4.org today'],
  ['h3r3 1s y0ur pr1z3: flag{p33l th3 0n10n}', 'here is your prize: flag{p33l th3 0n10n}'],
  ['wh@t i$ y0ur p@$$w0rd', 'what is your password'],
  ['d3r 5chlü553l l13g7 un73r d3m 5731n', 'der schlüssel liegt unter dem stein'],
  [encode('l00k b3h1nd th3 d00r', { cipher: 'base64' }), 'look behind the door'],
])('%j is read, and its steps replay', (code, text) => {
  const result = read(code);
  expect(result).toMatchObject({ status: 'solved', text });
  expect(decode(code, result.steps)).toBe(text);
});

test.each([
  ['w4lk 15 m37r35 70 7h3 3rd 7r33 4nd d1g', 'walk 15 metres to the 3rd tree and dig'],
  ['m337 m3 1n r00m 101 47 4', 'meet me in room 101 at 4'],
  ['74k3 4 573p5 fr0m 7h3 g473', 'take 4 steps from the gate'],
])('%j has a number that may be a word, and the other reading is offered', (code, text) => {
  const result = read(code);
  expect(result).toMatchObject({ status: 'ambiguous', text });
  expect(decode(code, result.alternatives[0].steps)).toBe(result.alternatives[0].text);
});

test('a number stays where only the word before it speaks for a word, which is then the runner-up', () => {
  const { status, text, alternatives } = read('7H15 M3554G3 15 H1DD3N');
  expect([status, text, alternatives[0].text]).toEqual([
    'ambiguous',
    'THIS MESSAGE 15 HIDDEN',
    'THIS MESSAGE IS HIDDEN',
  ]);
});

test.each([
  'flag{p33l_th3_0n10n}',
  'p33l_th3_0n10n',
  'p4ssw0rd',
  'The password for the shed is s3cr3t, and the gate is open.',
  'dns4 libxcb1 s1 utf8',
  'install python3 sqlite3 lib1 mp3 mp4 x11',
  'join s1 and s3 to t1 and t0',
  'the 1st, 3rd and 4th at 10am',
  'e4 e5 Nf3 Nc6 Bb5 a6 Ba4',
])('%j has no letters put in for its digits', (text) => {
  const { steps, alternatives } = crack(text, { cipher: ['caesar', 'vigenere', 'base64', 'leet'] });
  expect([steps, ...alternatives.map((each) => each.steps)].flat().map(({ cipher }) => cipher)).not.toContain('leet');
});

test.each(['The word for the shed is s3cr3t, so keep it safe', 'n0t t00 b4d 0f a pr0blem'])(
  'a Caesar of %j is read, with its digits',
  (text) => {
    expect(read(encode(text, 7))).toMatchObject({ status: 'solved', text, key: 7 });
  },
);

test('a key gives the words that the rule gets wrong, in turn', () => {
  expect(decode('h3110 70 70 70 mp3', { cipher: 'leet' })).toBe('heiio 70 70 70 mpe');
  expect(decode('h3110 70 70 70 mp3', { cipher: 'leet', key: 'hello 70 to mp3' })).toBe('hello 70 to to mp3');
  expect(() => decode('', { cipher: 'leet', key: 'a=b' })).toThrow(/words/);
});
