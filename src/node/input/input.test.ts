import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunkSizes, chunksOf, inputOf, joined, trickyText } from '../../../test/streams.js';
import { CodebreakerError } from '../../errors.js';
import { encodingNamed } from '../encodings.js';
import { writerTo } from '../output/output.js';
import { bytesOf, textOf } from '../utf8.js';
import { readBlocks, splitLines } from './lines.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16le = (text) => Buffer.from(text, 'utf16le');
const cyrillic = (text) =>
  Buffer.from([...text].map((each) => (each > '\x7f' ? each.charCodeAt(0) - 0x350 : each.charCodeAt(0))));
const read = async (input) => textOf(await joined(input.chunks()));

const UNICODE_FORMS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16le(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16le(`\ufeff${text}`).swap16(),
  'gzipped UTF-16': (text) => gzipSync(utf16le(`\ufeff${text}`)),
};

describe.each(Object.entries(UNICODE_FORMS))('%s, cut anywhere', (_, save) => {
  test('gives the text in chunks that stand alone', () =>
    fc.assert(
      fc.asyncProperty(trickyText, chunkSizes, async (text, sizes) => {
        const input = inputOf(save(text), sizes);
        const pieces = (await chunksOf(input.chunks({ again: true }))).map(String);
        expect(pieces.join('')).toBe(text);
        for (const [at, piece] of pieces.slice(1).entries()) {
          const seam = pieces[at].slice(-1) + piece[0];
          expect(seam).not.toMatch(/\r\n|[^\r\n][\u0300-\u036f]/);
          expect(pieces[at]).toMatch(/[\r\n]$|^[^\r\n]*$/);
        }
        expect(await read(input)).toBe(text);
        expect(input.warnings).toEqual([]);
      }),
    ));
});

test('lines and their numbers do not depend on the cuts', () =>
  fc.assert(
    fc.asyncProperty(trickyText, chunkSizes, async (text, sizes) => {
      const numbered = [];
      for await (const block of readBlocks(inputOf(text, sizes).chunks())) {
        numbered.push(...splitLines(block.text).lines.map((line, at) => [block.line + at, line]));
      }
      const lines = text.split(/\r\n|\r|\n/);
      if (lines.at(-1) === '') lines.pop();
      expect(numbered).toEqual(lines.map((line, at) => [at + 1, line]));
    }),
  ));

test('any bytes are either refused clearly or written back exactly', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', '', '\xef\xbb\xbf', '\xff\xfe', '\xfe\xff', 'caf\xc3\xa9\n'),
      fc.uint8Array({ maxLength: 80 }),
      chunkSizes,
      async (start, rest, sizes) => {
        const bytes = Buffer.concat([latin1(start), rest]);
        const input = inputOf(bytes, sizes);
        const written = [];
        const write = writerTo({ write: (chunk) => void written.push(Buffer.from(chunk)) }, input);
        try {
          for await (const chunk of input.chunks()) await write(textOf(chunk));
        } catch (error) {
          expect(error).toBeInstanceOf(CodebreakerError);
          expect(error.message).toMatch(/binary|half a character|gzip|UTF-32/);
          return;
        }
        await write('');
        expect(Buffer.concat(written)).toEqual(bytes);
      },
    ),
    { numRuns: 1000 },
  ));

test('stray bytes survive a trip through a string, and valid UTF-8 reads as itself', () =>
  fc.assert(
    fc.property(fc.uint8Array(), fc.string({ unit: 'binary' }), (noise, text) => {
      const bytes = Buffer.concat([noise, Buffer.from(` ${text}`)]);
      expect(bytesOf(textOf(bytes))).toEqual(bytes);
      expect(textOf(bytes).endsWith(` ${text}`)).toBe(true);
    }),
    { numRuns: 500 },
  ));

test.each([
  ['Windows-1252', latin1('Fdi\xe9 \x93qd\xefyh\x94 \x80 5'), 'Fdié “qdïyh” € 5'],
  ['Windows-1252', latin1('Grq\x92w jr\x85'), 'Grq’w jr…'],
  ['Windows-1251', cyrillic('Тулеих plu, нгн зиог'), 'Тулеих plu, нгн зиог'],
  ['UTF-16LE', utf16le('Wkh fdié\r\n'), 'Wkh fdié\r\n'],
  ['UTF-16BE', utf16le('Тулеих плу').swap16(), 'Тулеих плу'],
])('detects %s without a mark', async (name, bytes, text) => {
  const input = inputOf(bytes);
  expect(await read(input)).toBe(text);
  expect([input.encoding.name, input.warnings]).toEqual([name, []]);
});

test('detects an encoding that first shows far into the file', async () => {
  const start = 'sodlq whaw\n'.repeat(100_000);
  const input = inputOf(Buffer.concat([latin1(`${start}\x97\n${start}`), cyrillic('Тулеих')]));
  expect(await read(input)).toBe(`${start}—\n${start}Тулеих`);
});

test('names the flag where the encoding is ambiguous, and obeys it', async () => {
  const bytes = latin1('wkh \xe0 nhb');
  const unsure = inputOf(bytes);
  expect(await read(unsure)).toBe('wkh à nhb');
  expect(unsure.warnings).toEqual([expect.stringMatching(/ambiguous.*--encoding windows-1251/)]);
  expect(await read(inputOf(bytes, undefined, { encoding: 'CP1251' }))).toBe('wkh а nhb');
});

test('keeps a stray byte in UTF-8, and says so once', async () => {
  const input = inputOf(latin1('caf\xc3\xa9 \xc3\xa9 \xe9\n\xff\n'), [64]);
  expect(await read(input)).toBe('café é \udce9\n\udcff\n');
  expect(input.warnings).toEqual([expect.stringContaining('--encoding')]);
});

test.each([
  [latin1('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0'), /binary/],
  [latin1('PK\x03\x04 sheet'), /Office/],
  [latin1('\xff\xfe\0\0a\0\0\0'), /UTF-32/],
  [latin1('\xff\xfea\0b'), /half a character/],
  [gzipSync('some text that is cut short').subarray(0, 20), /gzip data is damaged/],
])('refuses %o', (bytes, message) => expect(read(inputOf(bytes))).rejects.toThrow(message));

test('a few control characters do not make a file binary', async () => {
  const text = '\x1b[31mWkh\x1b[0m\x07 nhb\0\n';
  expect(await read(inputOf(text))).toBe(text);
});

test.each(['utf8', 'UTF-8-sig', 'utf16le', 'utf-16-be', 'latin-1', 'cp1252', '1251', 'koi8-r'])('knows %s', (label) =>
  expect(encodingNamed(label).name).toMatch(/^(UTF-|Windows-|KOI8)/),
);

test('refuses an encoding that it cannot write back', () =>
  expect(() => encodingNamed('shift_jis')).toThrow(/encoding must be/));

test('refuses an endless line', async () => {
  const blocks = readBlocks(inputOf(`short\n${'a'.repeat(17_000_000)}`).chunks());
  await blocks.next();
  await expect(blocks.next()).rejects.toThrow('line 2 is past the limit of 16,000,000 bytes');
});
