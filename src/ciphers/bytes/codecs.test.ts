import { deflateSync, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../built-in.js';
import { decode, encode } from '../codec.js';
import { fileTypeOf } from './file-types.js';
import { bytesFamily } from './index.js';

const bytesOf = (text) => new TextEncoder().encode(text);
const fromHex = (digits) => Uint8Array.from(Buffer.from(digits, 'hex'));
const anyBytes = fc.oneof(
  fc.uint8Array({ maxLength: 100 }),
  fc
    .array(fc.constantFrom(0, 10, 13, 32, 34, 39, 43, 61, 92, 96, 255), { maxLength: 12 })
    .map((each) => Uint8Array.from(each)),
);

test.each([
  ['base64', null, 'SGVs\r\nbG8\n', 'Hello'],
  ['base64', null, '\ufeffPz8_Pj4-', '???>>>'],
  ['base64', null, 'SGk=\nSGk=\n', 'Hi\nHi'],
  ['base64', null, 'SGkK\nSGVsbG8K\n', 'Hi\nHello\n'],
  ['base64', null, '    SGVsbG8g\n    d29ybGQh\n    IQ==', 'Hello world!!'],
  ['base64', 'lines', 'SGVsbG8g\nd29ybGQh', 'Hello \nworld!'],
  ['base64', 'joined', 'SGVs\nbG8gd29y', 'Hello wor'],
  ['base64', null, '"SGk="\n', 'Hi'],
  ['base64', null, "b'SGk='", 'Hi'],
  ['base64', null, 'SGl=', 'Hi'],
  ['base32', null, 'mzxw6 ytboi', 'foobar'],
  ['hex', null, '4869\n\n48656c6c6f', 'Hi\n\nHello'],
  ['hex', null, '“4869”', 'Hi'],
  ['hex', null, '\\u0048\\u00e9\\ud83d\\ude00\\u{1F600}', 'Hé😀😀'],
  ['hex', null, '&#x48;&#x69;', 'Hi'],
  ['hex', null, 'U+0048, U+1F600\n', 'H😀'],
  ['hex', null, '0x48, 0x69, 0xa', 'Hi\n'],
  ['hex', null, '{0x48, 0x69}', 'Hi'],
  ['hex', null, '\\x48\\x69', 'Hi'],
  ['hex', null, '0X4869', 'Hi'],
  ['hex', null, '4A:6f 6\n5', 'Joe'],
  ['hex', null, ' 48 65\n 6c 6c\n 6f\n', 'Hello'],
  ['hex', null, '0000000 48 65 6c\n0000003 6c 6f\n0000005\n', 'Hello'],
  ['hex', null, '0000000 6548 6c6c 006f\n0000005\n', 'Hello'],
  ['hex', null, '00000000: 6361 6665                                cafe\n', 'cafe'],
  ['hex', null, '00000000  63 61 66 65                 |cafe|\n00000004\n', 'cafe'],
  ['binary', null, '1001000 100000 1101001', 'H i'],
  ['binary', null, '10010001101001', 'Hi'],
  ['binary', null, '0100 1000 0110 1001', 'Hi'],
  ['binary', null, '0b01001000, 0b01101001', 'Hi'],
  ['binary', null, '00000000: 01001000 01101001        Hi\n', 'Hi'],
  ['binary', '01', '01001000|01101001', 'Hi'],
  ['binary', '01,8', '010010 000110 1001', 'Hi'],
  ['binary', '.-,7', '-..-. ..--. -..-', 'Hi'],
  ['binary', '⬜⬛', '⬜️⬛️⬜⬜⬛⬜⬜⬜', 'H'],
  ['binary', 'no,nono', 'no nono no no nono no no no', 'H'],
  ['binary', ' \t', ' \t  \t   \n \t\t \t  \t', 'Hi'],
  ['decimal', null, "'72 105'", 'Hi'],
  ['decimal', null, '{72, 105}', 'Hi'],
  ['decimal', null, '[72, 105]', 'Hi'],
  ['decimal', null, '&#72;&#233;', 'Hé'],
  ['decimal', null, '72 195 169', 'Hé'],
  ['decimal', null, '72101108108111', 'Hello'],
  ['octal', null, '\\110\\40\\151', 'H i'],
  ['octal', null, '[0o110, 0o151]', 'Hi'],
  ['octal', null, '0110 0151', 'Hi'],
  ['octal', null, '110151', 'Hi'],
  ['octal', null, '0000000 064510 000041\n0000003\n', 'Hi!'],
  ['integer', null, '310400273487L\n', 'HELLO'],
  ['integer', null, '0xa4869', '\nHi'],
  ['url', null, 'a+b%3f', 'a b?'],
  ['url', 'plus', 'a+b%3f', 'a+b?'],
  ['url', null, 'it%u2019s%20%uD83D%uDE00%u002541', 'it’s 😀%41'],
  ['url', null, 'caf%E9%20%u20AC5', 'café €5'],
  ['url', null, 'caf%C3%A9%20%u20AC5%ud83d', 'café €5%ud83d'],
  ['decimal', null, '[72, -61, -87]', 'Hé'],
  ['decimal', null, '72-105 - 33', 'Hi!'],
  ['decimal', null, '72:105', 'Hi'],
  ['decimal', null, '0000000 26952    33\n0000003\n', 'Hi!'],
  ['decimal', null, '0000000 -15544    169\n0000003\n', 'Hé'],
  ['decimal', null, '0000000   72  -61  -87\n0000003\n', 'Hé'],
  ['decimal', null, '0000000 1819043144        111\n0000005\n', 'Hello'],
  ['hex', null, '0000000 6c6c6548 0000006f\n0000005\n', 'Hello'],
  ['hex', null, '00000000: 6c6c6548       6f                    Hello\n', 'Hello'],
  ['hex', null, '00000000: 6163 6566                                cafe\n', 'cafe'],
  ['base64', null, '-----BEGIN NOTE-----\r\nSGVs\r\nbG8=\r\n-----END NOTE-----\r\n', 'Hello'],
  ['base64', null, '-----BEGIN A-----\nSGk=\n-----END A-----\n\n-----BEGIN B----- IQ== -----END B-----', 'Hi!'],
  ['url', null, '100%%20+', '100% +'],
  ['base58', 'flickr', '2nePN7syqqRkyrH2t', 'Hello World!'],
  ['base62', 'inverted', 't8DGCJrgKz3AYSDn', 'Hello World!'],
  ['base85', null, '<~9jqo^\nzBl~>', 'Man \0\0\0\0i'],
  ['base85', null, "b'9jqo^'", 'Man '],
  ['base85', 'rfc1924', 'NM&qnZ!92pZ*pv8', 'Hello, world'],
  ['uuencode', null, 'begin 644 cat.txt\r\n#0V%T\r\n`\r\nend\r\n', 'Cat'],
  ['uuencode', null, '!00\n', 'A'],
  ['quotedprintable', null, 'gr=C3=\r\n=BCn =3d x', 'grün = x'],
  ['html', null, 'caf&eacute; &#x26; b&#97;r ?a&copy=1', 'café & bar ?a&copy=1'],
  ['escapes', null, "b'it\\'s\\x20\\\\ \\110\\n'", "it's \\ H\n"],
  ['escapes', null, '"\\u00e9\\ud83d\\ude00\\U0001F600\\d"', 'é😀😀\\d'],
])('%s with the key %j reads %j', (cipher, key, text, expected) => {
  expect(decode(text, { cipher, key })).toBe(expected);
  expect(builtIn.get(cipher).tryDecode(text, key)).toBe(expected);
});

test.each([
  ['base64', '=kGS'],
  ['base64', 'SGkhS'],
  ['base64', '"SGk='],
  ['hex', '486'],
  ['hex', '\\ud83d'],
  ['hex', 'U+110000'],
  ['hex', '&#x48; and more'],
  ['hex', '00000000: 4869  Hi\n00000009: 4869  Hi'],
  ['binary', '010010000'],
  ['decimal', '72 55296'],
  ['octal', '110 451'],
  ['base58', 'l0I'],
  ['base85', 'uuuuu'],
  ['base91', 'a-b'],
  ['uuencode', 'M0V%T'],
  ['escapes', '\\ud83d'],
  ['utf16', 'odd'],
  ['gzip', 'Hello'],
  ['base64', '-----BEGIN NOTE-----\nSGVsbG8h'],
  ['base64', 'Note\n-----BEGIN NOTE-----\nSGVsbG8h\n-----END NOTE-----'],
])('%s refuses %j', (cipher, text) => {
  expect(builtIn.get(cipher).tryDecode(text)).toBeUndefined();
  expect(() => decode(text, { cipher })).toThrow(`not valid ${cipher}`);
});

test.each([
  ...bytesFamily
    .filter(({ holds, name }) => holds === 'bytes' && !['xor', 'decimal'].includes(name))
    .map(({ name }) => [name, null]),
  ['base64', 'lines'],
  ['decimal', 'bytes'],
  ['url', 'plus'],
  ['binary', 'zero,one'],
  ['binary', '🌑🌕,8'],
  ['base58', 'ripple'],
  ['base62', 'inverted'],
  ['base85', 'z85'],
  ['base85', 'rfc1924'],
  ['uuencode', 'file'],
  ['xor', '0x00ff20'],
])('%s with the key %j gives any bytes back', (cipher, key) => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      expect([...decode(encode(bytes, { cipher, key }), { cipher, key })]).toEqual([...bytes]);
    }),
    { numRuns: 150 },
  );
});

test('the standard encodings agree with Node', () => {
  fc.assert(
    fc.property(anyBytes, fc.string({ unit: 'grapheme' }), (bytes, text) => {
      const buffer = Buffer.from(bytes);
      for (const cipher of ['base64', 'hex'])
        expect(encode(bytes, { cipher })).toEqual(bytesOf(buffer.toString(cipher)));
      expect([...gunzipSync(encode(bytes, { cipher: 'gzip' }))]).toEqual([...bytes]);
      expect([...inflateSync(encode(bytes, { cipher: 'zlib' }))]).toEqual([...bytes]);
      expect([...decode(gzipSync(bytes), { cipher: 'gzip' })]).toEqual([...bytes]);
      expect([...decode(deflateSync(bytes), { cipher: 'zlib' })]).toEqual([...bytes]);
      expect(decode(bytes, { cipher: 'latin1' })).toEqual(bytesOf(buffer.toString('latin1')));
      expect([...encode(bytesOf(text), { cipher: 'utf16' })]).toEqual([...Buffer.from(text, 'utf16le')]);
    }),
  );
});

test('base64 reads the armoured message of RFC 4880, section 6.6', () => {
  const code = 'yDgBO22WxBHv7O8X7O/jygAEzol56iUKiXmV+XmpCtmpqQUKiQrFqclFqUDBovzS\nvBSFjNSiVHsuAA==';
  const armoured = `-----BEGIN PGP MESSAGE-----\nVersion: OpenPrivacy 0.99\n\n${code}\n=njUN\n-----END PGP MESSAGE-----\n`;
  for (const saved of [armoured, armoured.replaceAll('\n', '\r\n')])
    expect([...decode(bytesOf(saved), { cipher: 'base64' })]).toEqual([...Buffer.from(code, 'base64')]);
});

test('bytes that are not text need a Uint8Array', () => {
  expect(() => decode('c080', { cipher: 'hex' })).toThrow('pass a Uint8Array');
  expect(decode(bytesOf('c080'), { cipher: 'hex' })).toEqual(fromHex('c080'));
});

test('UTF-16 follows its mark of the byte order', () => {
  for (const digits of ['fffe48006900', 'feff00480069'])
    expect(decode(digits, [{ cipher: 'hex' }, { cipher: 'utf16' }])).toBe('Hi');
});

test.each([1, 3, 11, 512, 20_000])('gzip passes over %i zeros after its data, and nothing else', (count) => {
  for (const texts of [['Meet me'], ['Meet', ' me'], ['Meet me', '']]) {
    const padded = Buffer.concat([...texts.map((text) => gzipSync(text)), Buffer.alloc(count)]);
    expect(decode(padded, { cipher: 'gzip' })).toEqual(bytesOf('Meet me'));
    const followed = Buffer.concat([padded, bytesOf('at the old mill tonight')]);
    expect(() => decode(followed, { cipher: 'gzip' })).toThrow('damaged or cut short');
  }
  const cut = Buffer.concat([gzipSync('Meet me at the mill').subarray(0, -6), Buffer.alloc(count)]);
  expect(() => decode(cut, { cipher: 'gzip' })).toThrow('damaged or cut short');
});

test('gzip reads files that were joined, and refuses one that is damaged', () => {
  const packed = gzipSync('Meet me at the mill', { level: 0 });
  expect(decode(Buffer.concat([packed, gzipSync('!'), bytesOf('\n')]), { cipher: 'gzip' })).toEqual(
    bytesOf('Meet me at the mill!'),
  );
  expect(() => decode(packed.subarray(0, -12), { cipher: 'gzip' })).toThrow('damaged or cut short');
  packed[20] ^= 1;
  expect(() => decode(packed, { cipher: 'gzip' })).toThrow('damaged or cut short');
});

test.each([
  ['gzip', () => decode(gzipSync(new Uint8Array(2 ** 26 + 1)), { cipher: 'gzip' })],
  ['base58', () => decode('z'.repeat(4097), { cipher: 'base58' })],
  ['base62', () => encode('z'.repeat(2049), { cipher: 'base62' })],
  ['integer', () => decode('7'.repeat(250_001), { cipher: 'integer' })],
])('%s refuses what is past its limit', (_, call) => {
  expect(call).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
});

test.each([
  [42, '6b20'],
  ['42', '6b20'],
  ['0x2a', '6b20'],
  ['0x2A 0x1', '6b0b'],
  ['42,text', '7538'],
  ['Ab', '0068'],
  ['0x2a,line', '6b0a'],
])('xor takes the key %j', (key, coded) => {
  expect(encode('A\n', [{ cipher: 'hex' }, { cipher: 'xor', key }])).toBe(coded);
});

test.each([
  ['xor', '0x2g'],
  ['xor', ''],
  ['xor', -1],
  ['base58', 'monero'],
  ['binary', 'AA'],
  ['base64', 3],
])('%s refuses the key %j, even for no text', (cipher, key) => {
  for (const apply of [encode, decode]) expect(() => apply('', { cipher, key })).toThrow(`the key of ${cipher}`);
});

test('files are named by their first bytes', () => {
  expect(fileTypeOf(fromHex('89504e470d0a1a0a0000'))).toBe('a PNG image');
  expect(fileTypeOf(bytesOf('RIFF\0\0\0\0WAVEfmt '))).toBe('a WAV recording');
  expect(fileTypeOf(fromHex('89504e'))).toBeUndefined();
});
