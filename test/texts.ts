// Texts for property tests, built from the pieces that the rules and the kernel treat specially.
import fc from 'fast-check';

const ASCII = [
  'a',
  'I',
  'n',
  's',
  't',
  'z',
  'Z',
  'A',
  'do',
  'it',
  'The',
  'should',
  'abcdefgh',
  'mnopqrstuvwx',
  '1',
  '09',
];
const ENDINGS = ["'", "'", "n't", "'s", "'S", "'re", "'ve", "'ll", "'d", "'m"];
// The neighbours of letters, digits and whitespace in ASCII.
const SEPARATORS = [' ', ' ', ' ', ' ', '\n', '\r', '\t', ...'-_@[`{/:\0\b\x0e\x1f\x7f'];
const LATIN1 = [...'éÉÌÍÿª²×\x80\x85\xa0'];
const WIDE = [...'’’‘\u0301\u0300\u036f\u02ff\u0370\u0483Жж茶šŁ\u8061😀𝐀\u2003\ufeff\ufffd', '’s', 'n’t'];

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((list) => list.join(''));

const PIECES = [...ASCII, ...ENDINGS, ...SEPARATORS, ...LATIN1];

export const wellFormedText = fc.oneof(
  joined([...ASCII, ...ENDINGS, ' ', ' ', ' '], 40),
  joined(PIECES, 60),
  joined([...PIECES, ...WIDE], 60),
  joined([...ENDINGS, ' ', 'n', 's', 'a', '\u0301'], 12),
  fc.string({ unit: 'binary' }),
);

export const anyText = fc.oneof(
  { arbitrary: wellFormedText, weight: 5 },
  { arbitrary: joined([...ASCII, ' ', '\ud835', '\udc00', '\u0301'], 30), weight: 1 },
);

const STRAY_BYTES = [0x20, 0x61, 0x27, 0x73, 0x80, 0x81, 0x90, 0x99, 0xa0, 0xaf, 0xb0, 0xbf, 0xc1, 0xcc, 0xcd, 0xe0];
const strayBytes = fc.array(fc.constantFrom(...STRAY_BYTES, 0xe2, 0xed, 0xf0, 0xf4, 0xff), { maxLength: 8 });

export const utf8 = (text) => new TextEncoder().encode(text);

/** UTF-8, often damaged. */
export const anyBytes = fc
  .array(fc.oneof(wellFormedText.map(utf8), strayBytes), { maxLength: 4 })
  .map((parts) => Uint8Array.from(parts.flatMap((part) => [...part])));

export const anyShift = fc.integer({ min: 0, max: 25 });

/** A list that has some of the text's words, stems and endings, so that there is something to match. */
export function wordlistFor(text) {
  const words = text.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  const parts = words.flatMap((word) => [word, ...word.split(/['’]/), ...word.split(/(?=n['’]t|['’])/)]);
  return fc.subarray([...parts, ...ENDINGS, ...ASCII, '', 'a b']);
}

/** Pushes bytes to a scan, cut at these places, and finishes it. */
export function scanInChunks(scan, bytes, cuts) {
  let start = 0;
  for (const end of [...cuts, bytes.length]) {
    scan.push(bytes.subarray(start, end));
    start = end;
  }
  return scan.finish();
}

export const everyPlace = (bytes) => Array.from(bytes, (_, index) => index);
