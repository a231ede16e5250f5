import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../../ciphers/codec.js';
import { crack } from '../../search/crack.js';
import { bitsUnder, neighboursOf, searchPads } from './columns.js';

const OPTIONS = { timeout: Number.POSITIVE_INFINITY };
const PICO = 'picoCTF{n3v3r_r0ll_y0ur_0wn_crypt0_8f3a1c2e}';
const CRYPTO = 'crypto{bytes_are_just_small_numbers}';
const CANAL =
  'Follow the canal past the second lock and look behind the loose brick in the wall of the old pump house.';

/** `hex xor:0x2a` is two steps. */
function stepsOf(recipe) {
  return recipe.split(' ').map((step) => {
    const [cipher, key] = step.split(':');
    return key === undefined ? { cipher } : { cipher, key };
  });
}

test.each([
  ['7e5f58440a464f4c5e0a4b5e0a5e424f0a594f4945444e0a4858434e4d4f', 'Turn left at the second bridge'],
  ['74484500515549434b00414e535745520049530048494444454e', 'The quick answer is hidden'],
  ['c2pgbEBXRXhtMHUwcVxxM29vXHozdnFcM3RtXGBxenN3M1w7ZTBiMmAxZn4=', PICO],
  ['0e0b32150d0202291c0d080a14040b082621100a19263808180115140b0c001b2e170a10', CRYPTO],
  ['193192914868551919713319279911696204137484048142634535361490901582613252556259650073469', CRYPTO],
  ['dYrdWPq8a92i2J6DaiFHLeUdoXRWoTRf35wB7UdCVtgi7Nory1jorG88krbW', PICO],
  ['aA{+2LsUk4ZZmc>a$j;VY;0e7Fm-ZYFn4ZWV{&<LbTD5yW;0<iV=`rZ', PICO],
  ['H4sIAG5XLmsC/yvITM53DnGrzjMuMy6KLzLIyYmvNCgtijcoz4tPLqosKDGIt0gzTjRMNkqtBQDWYVMeLAAAAA==', PICO],
  ['TABlAGEAdgBlACAAdABoAGUAIABwAGEAcgBjAGUAbAA=', 'Leave the parcel'],
  [
    '[71, 114, -61, -68, -61, -97, 101, 32, 97, 117, 115, 32, 75, -61, -74, 108, 110, 44, 32, 98, 105, 115, 32, 115, 112, -61, -92, 116, 101, 114]',
    'Grüße aus Köln, bis später',
  ],
  [
    '00000000: 20656854 72617073 656b2065 73692079  The spare key is\n00000010: 646e7520 74207265 74206568 64726968   under the third\n00000020: 6f6c6620 20726577   746f70            flower pot\n',
    'The spare key is under the third flower pot',
  ],
  [
    '0000000 26708  8293 28787 29281  8293 25963  8313 29545\n0000020 29984 25710 29285 29728 25960 29728 26984 25714\n0000040 26144 28524 25975  8306 28528   116\n0000053\n',
    'The spare key is under the third flower pot',
  ],
  ['The%20miller%u2019s%20key%20is%20under%20the%20mat', 'The miller’s key is under the mat'],
  [
    '84:104:101:32:115:112:97:114:101:32:107:101:121:32:105:115:32:117:110:100:101:114:32:116:104:101:32:116:104:105:114:100:32:102:108:111:119:101:114:32:112:111:116',
    'The spare key is under the third flower pot',
  ],
  [`-----BEGIN MESSAGE-----\n${btoa(CANAL).replace(/.{1,64}/g, '$&\n')}-----END MESSAGE-----`, CANAL],
  ['Die%20T%FCr%20zum%20Garten%20ist%20gr%FCn', 'Die Tür zum Garten ist grün'],
  ['Die T=C3=BCr zum Garten ist gr=C3=BCn', 'Die Tür zum Garten ist grün'],
  ['Die T\\xfcr zum Garten ist gr\\xfcn', 'Die Tür zum Garten ist grün'],
  ['Die T&uuml;r zum Garten ist gr&uuml;n', 'Die Tür zum Garten ist grün'],
  ['6Z7*bF<G[=AKZ&9AT2]5FDi:DBOr;rBOPjkC]', 'Count the steps to the chapel'],
  [encode(CANAL, { cipher: 'base64' }).replace(/.{1,64}/g, '    $&\n'), CANAL],
  [
    '54616b652074686520636f61737420726f6164206e6f727468\n53746f702061742074686520696e6e',
    'Take the coast road north\nStop at the inn',
  ],
  ['0JvQvtC00LrQsCDQttC00ZHRgiDRgyDRgdGC0LDRgNC+0LPQviDQvNC+0YHRgtCwLg%3D%3D', 'Лодка ждёт у старого моста.'],
  [encode('under the bridge', { cipher: 'binary', key: 'ox,8' }).replace(/.{5}/g, '$&/'), 'under the bridge'],
  [encode('under the bridge', { cipher: 'binary', key: '.-,7' }).replace(/./g, '$&, '), 'under the bridge'],
  [encode('under the bridge', { cipher: 'binary', key: 'tick,tock' }), 'under the bridge'],
  [`${encode('Turn left at the bridge', { cipher: 'xor', key: 7 })}\n`, 'Turn left at the bridge\n'],
])('crack reads %j', (input, text) => {
  const result = crack(input, OPTIONS);
  expect(result).toMatchObject({ status: 'solved', text });
  expect(decode(input, result.steps)).toBe(text);
});

test.each([
  ['escapes xor:0x1b', CRYPTO],
  ['decimal:bytes xor:0xa2', CRYPTO],
  ['hex xor:0x37 base64', CRYPTO],
  ['hex xor:0x97 gzip', CRYPTO],
  ['hex xor:0x95 url', CRYPTO],
  ['base64 xor:0x9a', 'as it seemed and watched'],
  ['binary xor:0xc4', CRYPTO],
  ['hex xor:0x6b6579 base64', CANAL],
  ['base64 xor:0x9103f7', 'Мы не знаем, что будет завтра, но я думаю, что всё будет хорошо'],
  ['base64 utf16:be', CANAL],
])('crack finds the steps %s', (recipe, text) => {
  const steps = stepsOf(recipe);
  expect(crack(encode(text, steps), OPTIONS)).toMatchObject({ status: 'solved', text, steps });
});

test('a key that is a word is given as one', () => {
  const result = crack(encode(CANAL, stepsOf('base64 xor:lantern')), OPTIONS);
  expect(result).toMatchObject({ status: 'solved', text: CANAL, keyword: 'lantern' });
});

test('a crib gives a key that is too long for its text', () => {
  const text = 'zork{the_troll_is_asleep}';
  const result = crack(encode(text, stepsOf('hex xor:0x91f302c7d55e')), { ...OPTIONS, crib: 'zork{' });
  expect(result).toMatchObject({ status: 'solved', text });
});

test('raw bytes are read, packed or not', () => {
  const xored = (bytes, key) => encode(bytes, { cipher: 'xor', key });
  expect(crack(xored(new TextEncoder().encode(CANAL), '0xa1b2c3'), OPTIONS)).toMatchObject({
    status: 'solved',
    text: CANAL,
  });
  expect(crack(xored(gzipSync(CANAL), '0xa1'), OPTIONS)).toMatchObject({ status: 'solved', text: CANAL });
});

test.each([
  'Set width=50 and height=20 in the file, and then start it again.',
  'The escape \\x41 stands for the first capital letter of the alphabet.',
  'Copy it to C:\\users\\x64\\2019 before you leave for the day.',
  'In a web page you have to write &amp; for the sign that means and.',
])('prose that only quotes an escape stays: %j', (text) => {
  expect(crack(text, OPTIONS)).toMatchObject({ status: 'solved', text });
});

const inContext = (first, second, byte) => ((first * 7 + second * 13 + byte * 31) % 17) / 16;
const choices = fc.array(fc.uniqueArray(fc.nat(255), { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 });

test('a wide beam finds what trying every key does', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 4, maxLength: 20 }), choices, (bytes, values) => {
      const pads = values.reduce(
        (starts, column) => starts.flatMap((start) => column.map((value) => [...start, value])),
        [[]],
      );
      const least = Math.min(...pads.map((pad) => bitsUnder(bytes, pad, inContext)));
      expect(searchPads(bytes, values, inContext, pads.length)[0].bits).toBe(least);
    }),
  );
});

test('a neighbour costs what it would if all of it were weighed again', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 4, maxLength: 20 }), choices, (bytes, values) => {
      const start = values.map(([first]) => first);
      for (const { pad, bits } of neighboursOf(bytes, start, values, inContext))
        expect(bits).toBe(bitsUnder(bytes, pad, inContext));
    }),
  );
});
