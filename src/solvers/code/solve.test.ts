import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice, lettersOf } from '../../../eval/texts.js';
import { plainModel } from '../../../test/plain-model.js';
import { proseIn } from '../../../test/prose.js';
import { pressesOf } from '../../ciphers/code/keypad.js';
import { crack, decode, encode, inGroups } from '../../index.js';
import { languageOf } from '../../model/language.js';
import { builtInPacks } from '../../node/packs.js';
import { Keypad } from './keypad-words.js';

const read = (text, options = {}) => crack(text, { timeout: Number.POSITIVE_INFINITY, ...options });

test.each([
  ['.--. .. -.-. --- -.-. - ..-. { -- ----- .-. ... ...-- .. ... ..-. ..- -. }', 'PICOCTF{M0RS3ISFUN}'],
  ['..-. .-.. .- --. ----.-- --.- ..- .. . - ..--.- .... .- .-. -... --- ..- .-. -----.-', 'FLAG{QUIET_HARBOUR}'],
  ['...---... / . -. --. .. -. . / .-. --- --- -- / ..-. .-.. --- --- -.. . -..', 'SOS ENGINE ROOM FLOODED'],
  ['-.-./.-../../--/-.../-/...././.--/.-/-/./.-./-/---/.--/./.-.', 'CLIMBTHEWATERTOWER'],
  [
    '-. / ..... .---- / ..--- ---.. / .---- ..--- ...-- / .-- / ----- ----- ----- / ----- --... / ....- ..... -....',
    'N 51 28 123 W 000 07 456',
  ],
  ['N %! @*.!@# W ))) )&.$%^', 'N 51 28.123 W 000 07.456'],
  ['66 666 777 8 44 0 333 444 333 8 999 0 666 66 33 0 3 33 4 777 33 33 7777', 'NORTH FIFTY ONE DEGREES'],
  ['uniform november delta echo romeo tango hotel echo bravo romeo india delta golf echo', 'UNDERTHEBRIDGE'],
  ['eht erusaert si deirub rednu eht dlo kao eert', 'the treasure is buried under the old oak tree'],
  ['wE HaD a LOVeLy weEK by THe sEA And WIll be hoMe oN MonDay', 'NORTHGATE'],
  ['wE HaD a LOVeLy weEK by THe sEA And WIll be hoMe oN MonDay. Love to Jim, Ann and Bob. See you soon.', 'NORTHGATE'],
  ['843 87327873 47 443336 86337 843 274343', 'THE TREASURE IS HIDDEN UNDER THE BRIDGE'],
  ['843873278734744333686337843274343', 'THETREASUREISHIDDENUNDERTHEBRIDGE'],
  [encode('the key is under the black rock', { cipher: 'tapcode' }), 'THE KEY IS UNDER THE BLACK ROCK'],
  ...[
    ['baudot', 'usos', 'MEET AT 10 BEHIND THE OLD MILL WITH 25 POUNDS'],
    ['baudot', null, 'THE CODE FOR THE GATE IS 12 59 43'],
    ['braille', null, 'She said, "KEEP OFF THE GRASS" to 50% of them.'],
  ].map(([cipher, key, text]) => [encode(text, { cipher, key }), text]),
])('%j is read, and its steps replay', (code, text) => {
  const result = read(code, { language: 'en' });
  expect(result).toMatchObject({ text, status: expect.not.stringMatching('unsolved') });
  for (const reading of [result, ...result.alternatives]) expect(decode(code, reading.steps)).toBe(reading.text);
});

const LETTER =
  'WEWILLCROSSTHERIVERATTHEFORDBELOWTHEMILLASSOONASITISDARKANDWAITFORYOUINTHEWOODONTHEOTHERSIDEUNTILTHEMORNING';

test.each([
  [
    { cipher: 'morse', key: '102' },
    { cipher: 'vigenere', key: 'STORM' },
  ],
  [
    { cipher: 'bacon', key: '26,x+' },
    { cipher: 'railfence', key: '4' },
  ],
])('%j opens over %j, in groups', (...steps) => {
  expect(read(inGroups(encode(LETTER, steps), 6))).toMatchObject({ status: 'solved', text: LETTER });
});

test('T9 is not solved where two words are about as likely, and offers both', () => {
  const result = read(encode('look under the flat stone behind the old lamp post', { cipher: 't9' }));
  expect(result.status).toBe('ambiguous');
  expect([result, ...result.alternatives].map(({ text }) => text.split(' ')[4])).toContain('STONE');
});

test.each(['My iPhone and my MacBook are on eBay, and McDonald has seen them on YouTube.', 'What the @#$%! is that?'])(
  '%j is left as it is',
  (text) => {
    expect(read(text).text).toBe(text);
  },
);

test.each([3, 7, 10])(
  'Bacon in # and 2, in groups of %i, is no list of numbers, so the cipher under it is found',
  (size) => {
    const text = lettersOf(proseIn('en').run(new Dice('signs'), 300)).join('');
    const steps = [
      { cipher: 'bacon', key: '26,#2' },
      { cipher: 'vigenere', key: 'lemon' },
    ];
    const result = read(inGroups(encode(text, steps), size));
    expect([result.status, result.text.toLowerCase()]).toEqual(['solved', text]);
  },
);

test('the kernel finds the words that a search of the whole list finds', () => {
  const pack = builtInPacks.find(({ code }) => code === 'sv');
  const language = languageOf(pack);
  const spelt = plainModel(pack).words.map(({ symbols }) =>
    symbols.map((at) => language.header.symbols[at - 1]).join(''),
  );
  const words = spelt.map((word) => ({ word, presses: pressesOf(word) }));
  const keypad = new Keypad(language);
  fc.assert(
    fc.property(fc.constantFrom(...words), fc.stringMatching(/^[2-9]{0,3}$/), fc.boolean(), (start, more, isWhole) => {
      const all = start.presses + more;
      const fitting = words.filter(({ presses }) => (isWhole ? all === presses : all.startsWith(presses)));
      const found = keypad.knownWords(all, isWhole).map(({ letters }) => letters);
      expect(found.sort()).toEqual(fitting.map(({ word }) => word).sort());
    }),
    { numRuns: 100 },
  );
});
