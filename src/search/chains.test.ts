import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../eval/texts.js';
import { proseIn } from '../../test/prose.js';
import { builtIn } from '../ciphers/built-in.js';
import { crack, decode, encode, inGroups } from '../index.js';
import { range } from '../numbers.js';
import { Clock } from './clock.js';
import { settingsOf } from './options.js';
import { Search } from './search.js';

const runOf = (seed, letters) =>
  lettersOf(proseIn('en').run(new Dice(seed), letters))
    .join('')
    .toUpperCase();
/** From "cipher key" for each step, in the order in which they are undone. */
const stepsOf = (written) =>
  written.map((step) => step.split(' ')).map(([cipher, key]) => (key === undefined ? { cipher } : { cipher, key }));
const named = ({ steps }) => steps.map(({ cipher }) => cipher);

function cracked(written, letters = 400, effort = 1) {
  const steps = stepsOf(written);
  const coded = encode(runOf(written.join(), letters), steps);
  const result = crack(coded, { timeout: 0, effort });
  expect(result).toMatchObject({ status: 'solved', text: decode(coded, steps) });
  expect(decode(coded, result.steps)).toBe(result.text);
  return result;
}

describe('two ciphers in a row are read with no hint', () => {
  test.each([
    // One has few keys, and was applied last.
    ['atbash', 'autokey HARBOUR'],
    ['affine 5,8', 'porta LANTERN'],
    // A substitution for each letter of the keyword reads these nearly right, and is tried first.
    ['affine 9,2', 'vigenere HARBOUR'],
    ['affine 9,2', 'vigenere QXZMTRWB'],
    ['affine 19,7', 'vigenere HARBOUR'],
    ['reverse', 'playfair MONARCHY'],
    ['railfence 3', 'playfair LIGHTHOUSE'],
    ['railfence 4', 'beaufort WINTER'],
    ['rot47', 'vigenere CASTLE'],
    ['atbash', 'hill 3,3,2,5'],
    // These write few signs, and a free alphabet reads all the rest.
    ['keyboard qwerty,right', 'columnar 5,4,2,3,1,6'],
    ['keyboard qwertz,right', 'block 1,4,2,3'],
    ['keyboard qwerty,left', 'vigenere HARBOUR'],
    // It was applied first.
    ['autokey HARBOUR', 'atbash'],
    ['porta LANTERN', 'caesar 7'],
    ['playfair QWZRTYUKOPASDFGHILMXCVBNE', 'atbash'],
    ['foursquare LIGHTHOUSE,MONARCHY', 'atbash'],
    ['foursquare LIGHTHOUSE,MONARCHY', 'railfence 3'],
    ['bifid LIGHTHOUSE,7', 'railfence 4'],
    ['bifid LIGHTHOUSE,7', 'reverse'],
    ['hill 3,3,2,5', 'railfence 5'],
    ['hill 3,3,2,5', 'route 8'],
    ['quagmire3 LIGHTHOUSE,WINTER', 'railfence 3'],
    // These have a plain alphabet that no keyword gives.
    ['vigenere OVQEUFRJ', 'affine 9,19'],
    ['quagmire1 VNDKECVT,DLEYSK', 'caesar 13'],
    // A transposition with a cipher that goes letter by letter.
    ['porta LANTERN', 'columnar 4,1,5,3,6,2'],
    ['autokey RIVER', 'columnar 3,1,4,2,5'],
    ['progressive 3,1', 'railfence 4'],
    ['progressive RIVER,2', 'columnar 3,1,4,2,5'],
    ['nihilist ZEBRAS,RUSSIAN', 'railfence 3'],
    ['nihilist ZEBRAS,RUSSIAN', 'reverse'],
    ['nihilist ,RIVER', 'columnar 4,1,5,3,6,2'],
    ['columnar 4,1,5,3,6,2,7', 'porta RIVER'],
    ['columnar 4,1,5,3,6,2,7', 'vigenere RIVER'],
    // Two transpositions.
    ['columnar 4,1,5,3,6,2', 'railfence 3'],
    ['railfence 3', 'columnar 4,1,5,3,6,2'],
  ])('%s over %s', (...written) => {
    expect(cracked(written).steps.length).toBeLessThanOrEqual(2);
  });
});

describe('a rare cipher with a slow search, over a small one, is read with more effort', () => {
  test.each([
    ['twosquare LIGHTHOUSE,MONARCHY', 'reverse'],
    ['foursquare LIGHTHOUSE,MONARCHY', 'reverse'],
    ['quagmire4 ZEBRAS,LIGHTHOUSE,MONARCHY', 'railfence 4'],
  ])('%s over %s', (...written) => {
    expect(cracked(written, 400, 4).steps).toHaveLength(2);
  });
});

describe('a rail fence with an offset gives both ends of the text, and not the text turned round', () => {
  test.each([
    ['railfence 4,1', 'autokey RIVER'],
    ['railfence 8,1', 'vigenere HARBOUR'],
    ['railfence 4,2', 'playfair LIGHTHOUSE'],
    ['railfence 3,3', 'playfair LIGHTHOUSE'],
    ['columnar 4,1,5,3,6,2', 'railfence 4,2'],
    ['hill 3,3,2,5', 'railfence 4,2'],
    ['bifid LIGHTHOUSE,7', 'railfence 3,1'],
    ['quagmire3 LIGHTHOUSE,WINTER', 'railfence 4,3'],
  ])('%s over %s', (...written) => {
    expect(cracked(written).steps).toContainEqual(
      expect.objectContaining(stepsOf(written).find(({ cipher }) => cipher === 'railfence')),
    );
  });
});

describe('so does one in a text that is judged by a sample', () => {
  test.each([
    ['railfence 4,2', 'vigenere LEMON'],
    ['railfence 4,2', 'hill 3,3,2,5'],
    ['hill 3,3,2,5', 'railfence 4,2'],
    ['hill 3,3,2,5', 'railfence 3,3'],
    ['columnar 4,1,5,3,6,2', 'railfence 4,2'],
  ])('%s over %s', (...written) => {
    const steps = stepsOf(written);
    const text = runOf(steps.find(({ cipher }) => cipher === 'railfence').key, 2402).slice(0, 2402);
    const result = crack(encode(text, steps), { timeout: 0 });
    expect(result).toMatchObject({ status: 'solved', text });
    expect(named(result)).toEqual(named({ steps }));
  });
});

describe('a transposition under a cipher is found however the text is set out', () => {
  const words = (seed) => {
    const text = proseIn('en').run(new Dice(seed), 420);
    return lettersOf(text).length % 2 === 0 ? text : `${text}s`;
  };

  test.each(['hill 3,3,2,5', 'bifid LIGHTHOUSE,7', 'quagmire3 LIGHTHOUSE,WINTER'])('%s', (outer) => {
    for (const [text, fence] of [
      [words(outer), 'railfence 3'],
      [words(outer), 'railfence 3,letters'],
      [inGroups(lettersOf(words(outer)).join('').toUpperCase()), 'railfence 3,letters'],
    ]) {
      const steps = stepsOf([outer, fence]);
      const coded = encode(text, steps);
      expect(crack(coded, { timeout: 0 })).toMatchObject({ status: 'solved', text: decode(coded, steps) });
    }
  });
});

describe('signs or numbers for letters, with a transposition', () => {
  const symbols = { cipher: 'symbols', key: '†‡¶§¢£¥©®°±×÷#$%&*+<=>@^~¤' };
  const numbers = {
    cipher: 'symbols',
    key: range(0, 25)
      .map((letter) => 40 + ((7 * letter) % 53))
      .join(' '),
  };
  const homophonic = { cipher: 'homophonic', key: builtIn.get('homophonic').format.fields.table.example };
  const columnar = { cipher: 'columnar', key: '4,1,5,3,6,2' };
  const fence = { cipher: 'railfence', key: '4' };
  const words = proseIn('en')
    .run(new Dice('signs'), 400)
    .toLowerCase()
    .replace(/[^a-z ]/g, '');

  test.each([
    ['signs over a rail fence', [symbols, fence], runOf('signs', 400)],
    ['a columnar over signs', [columnar, symbols], runOf('signs', 400)],
    ['signs over a columnar that moved the spaces', [symbols, columnar], words],
    ['numbers over a columnar', [numbers, columnar], runOf('signs', 400)],
    ['homophones over a rail fence', [homophonic, fence], runOf('signs', 700)],
    ['homophones over a rail fence with an offset', [homophonic, { ...fence, key: '4,2' }], runOf('signs', 700)],
    ['homophones over a reversal', [homophonic, { cipher: 'reverse' }], runOf('signs', 700)],
    ['homophones over a rectangle', [homophonic, { cipher: 'route', key: '9' }], runOf('signs', 700)],
  ])('%s', (_, steps, text) => {
    const coded = encode(text, steps);
    const result = crack(coded, { timeout: 0 });
    expect(result).toMatchObject({ status: 'solved', text: decode(coded, steps) });
    expect(named(result).sort()).toEqual(named({ steps }).sort());
    expect(decode(coded, result.steps)).toBe(result.text);
  });
});

describe('a mark that stands for a letter is read as that letter', () => {
  // ROT47 writes P, Q, V, W and X as ! " ' ( and ).
  const text = `QUIETLYWEPACKEDFIVEBOXES${runOf('marks', 380)}`;

  test.each([
    [['rot47', 'substitution']],
    [['rot47', 'columnar 4,1,5,3,6,2']],
    [['rot47', 'vigenere ANCHOR']],
    [['rot47', 'substitution', 'railfence 3']],
  ])('%j', (written) => {
    const steps = stepsOf(written).map((step) => (step.cipher === 'substitution' ? { ...step, key: 'QUARTZ' } : step));
    const result = crack(encode(text, steps), { timeout: 0 });
    expect([result.status, result.text.toUpperCase()]).toEqual(['solved', text]);
  });

  const sentence =
    'we will follow the river north until the second bridge and wait for the others behind the old mill before ' +
    'we pack up and carry some simple supplies by first light to the many people in the village';
  const mixed = { cipher: 'substitution', key: 'QMJZTGFKPWLSBOXNCRYEVHIADU' };
  const replacing = (coded, signs) => coded.replace(/[a-z]/g, (letter) => signs[letter] ?? letter);

  test.each([
    ['a digit for a common letter', sentence, { e: '7' }],
    ['a digit for a doubled letter', sentence, { s: '1' }],
    ['signs for two rare letters', sentence, { m: '@', f: '#' }],
    ['a semicolon inside words', sentence, { h: ';' }],
    ['digits where there are no spaces', sentence.replaceAll(' ', ''), { i: '4', f: '9' }],
  ])('in a cryptogram: %s', (_, plain, signs) => {
    const result = crack(replacing(encode(plain, [mixed]), signs), { timeout: 0 });
    expect(result).toMatchObject({ status: 'solved', cipher: 'symbols', text: plain });
  });

  test.each([
    `${sentence} in the 21st century, with 21st century maps and 21st century boots`.toUpperCase(),
    `${sentence}, past the 3rd gate and the 3rd stile, by 5pm`,
    `${sentence}. The answer is flag{easy}`,
    `*Only* then ${sentence}, and *never* tell @bob`,
    `*ALI AND *ABD EL *KADIR SAID TO THE *BENI *SAKHR THAT ${sentence.toUpperCase()}`,
    `${sentence} with an mp3`.replaceAll(' ', ''),
  ])('but the digits and signs of a cryptogram’s own prose stay (%#)', (plain) => {
    const result = crack(encode(plain, [mixed]), { timeout: 0 });
    expect(result).toMatchObject({ status: 'solved', cipher: 'substitution', text: plain });
  });

  test('and a cryptogram with none is spared the search for them', () => {
    const settings = settingsOf({ timeout: 0 });
    const search = new Search(encode(`${sentence}, by noon.`, [mixed]), settings, new Clock(settings));
    const searched = [];
    for (const request of search.run(1000)) {
      searched.push(request?.cipher);
      if (request) [...request.run()];
    }
    expect(searched).toContain('substitution');
    expect(searched).not.toContain('symbols');
  });

  test('but the punctuation of a text without spaces stays punctuation', () => {
    const words = proseIn('en')
      .run(new Dice('marks'), 400)
      .toLowerCase()
      .match(/[a-z]+/g);
    const punctuated = words.map((word, i) => word + (i % 14 === 13 ? '.' : i % 9 === 8 ? ',' : '')).join('');
    const signs = { cipher: 'symbols', key: '†‡¶§¢£¥©®°±×÷#$%&*+<=>@^~¤' };
    for (const steps of [
      [{ cipher: 'substitution', key: 'QUARTZ' }],
      [{ cipher: 'columnar', key: '4,1,5,3,6,2' }],
      [signs],
      [signs, { cipher: 'railfence', key: '3' }],
    ])
      expect(crack(encode(punctuated, steps), { timeout: 0 })).toMatchObject({ status: 'solved', text: punctuated });
  });
});

describe('the simplest chain that gives the text is the one reported', () => {
  test.each([
    [['reverse', 'vigenere LEMON'], 300],
    [['reverse', 'vigenere HARBOUR'], 203],
    [['reverse', 'autokey HARBOUR'], 300],
    [['reverse', 'route 7'], 400],
    [['polybius'], 120],
    [['polybius LIGHTHOUSE'], 300],
  ])('%j', (written, letters) => {
    expect(named(cracked(written, letters))).toEqual(named({ steps: stepsOf(written) }));
  });

  test.each([
    [['caesar 3', 'vigenere LEMON'], 'vigenere'],
    [['caesar 3', 'atbash'], 'affine'],
    [['atbash', 'vigenere LEMON'], 'beaufort'],
    [['caesar 5', 'beaufort LEMON'], 'beaufort'],
    [['railfence 2', 'railfence 2'], 'route'],
  ])('%j is one %s', (written, cipher) => {
    expect(named(cracked(written))).toEqual([cipher]);
  });
});

test('X for each space under a transposition is no second cipher, even where the first group is a word', () => {
  const words = `understand ${proseIn('en').run(new Dice('spaces'), 400)}`;
  const text = inGroups(words.replaceAll(' ', 'x').toUpperCase());
  const step = { cipher: 'block', key: '5,4,3,7,2,1,6,letters' };
  expect(crack(encode(text, step), { timeout: 0 })).toMatchObject({ status: 'solved', text, steps: [step] });
});

describe('a key and a layer of escapes', () => {
  const coded = 'north&#32;or&#32;south&#32;send&#32;for&#32;mariuccia&#32;no';

  test('a key that leaves the escapes alone does not count as opening them', () => {
    const settings = settingsOf({ timeout: 0, cipher: ['caesar', 'affine', 'html'] });
    const search = new Search(coded, settings, new Clock(settings));
    for (const request of search.run(1000)) if (request) [...request.run()];
    expect([...search.tree.nodes.values()].map(named)).toEqual([[], ['html']]);
  });

  test.each([
    ['caesar 3', 'send&#32;for&#32;the&#32;doctor&#32;before&#32;the&#32;night&#32;is&#32;over'],
    ['caesar 3', '&lt;send for the doctor&gt;&amp;&lt;before the night is over&gt;'.replaceAll(' ', '&#x20;')],
  ])('%s of %s is read', (written, escaped) => {
    const text = decode(escaped, { cipher: 'html' });
    expect(crack(encode(escaped, stepsOf([written])), { timeout: 0 })).toMatchObject({ status: 'solved', text });
  });
});
