import { invalidInput } from '../../errors.js';
import { option } from '../../keys/few.js';
import { optionalText, type ParseContext } from '../../keys/field.js';
import type { KeyOf, Texts } from '../../keys/format.js';
import { BYTES_PRICES, RARE_FORM_PRICES } from '../../prices/bytes.js';
import { DAMAGE_PRICES } from '../../prices/damage.js';
import { TextBuilder, textOfBytes } from '../../text/builder.js';
import type { Layer, Suspicion } from '../definition.js';
import { defineLayer } from '../layer.js';
import { unquotedStart } from '../quotes.js';
import type { Value } from '../value.js';
import { readDump } from './dumps.js';
import { type LineForm, readLines, suspectLines, writeLines } from './lines.js';

/** Fewer bits than this in strange signs are no message. */
const MIN_BITS = 21;
/** Two signs, and those of the gaps between them. */
const MAX_SIGNS = 6;
/** The widths beyond eight bits. Each group is then a byte after some zeros, or a whole character. */
const WIDE = [9, 10, 11, 12, 13, 14, 15, 16, 24, 32];

/** For 0 and for 1, and all else is then a gap. With the usual signs, the key may name the form of the lines instead. */
function parseSigns(text: string, { written, key }: ParseContext): string[] | LineForm | undefined {
  // The key 01 may come as the number 1.
  if (written === 1) return ['0', '1'];
  if (!key.width && (text === 'joined' || text === 'lines')) return text;
  const signs = [...text].length === 2 ? [...text] : text.split(',');
  return signs.length === 2 && !signs.includes('') && signs[0] !== signs[1] ? signs : undefined;
}

const fields = {
  signs: optionalText(
    {
      label: 'Signs',
      description: 'the two signs for 0 and 1, or two words with a comma between them',
      example: '01',
      takesBlanks: true,
      parse: parseSigns,
    },
    '' as const,
  ),
  width: option<string>('Bits', {
    '': 'Gaps part the bytes',
    '7': 'Seven bits a byte, whatever the gaps',
    '8': 'Eight bits a byte, whatever the gaps',
    ...Object.fromEntries(WIDE.map((width) => [width, `${width} bits a byte, whatever the gaps`])),
  }),
};

/**
 * A comma or a digit may be a sign, so a width is only what follows two of them: `,7` is a comma and a 7.
 * A word may be a sign too, so a wider one needs a comma between them: `01,16` is two signs, and `0,1,16` has a width.
 */
function splitWidth(_: string, whole: string): Texts {
  const [, signs = whole, width] = /^(.{2,}),([78])$/s.exec(whole) ?? /^([^,]+,[^,]+),(\d+)$/.exec(whole) ?? [];
  return width === undefined || fields.width.choices?.some(({ word }) => word === width)
    ? { signs, width }
    : { signs: whole };
}

function joinWidth({ signs = '', width }: Texts): string {
  if (!width) return signs;
  const given = signs || '01';
  return `${Number(width) > 8 && [...given].length === 2 ? [...given].join() : given},${width}`;
}

const isWord = (sign: string): boolean => [...sign].length > 1;

/** The text in 0, 1 and spaces. */
function translated(text: string, signs: string[]): string {
  // The longer sign is looked for first, since it may start with the shorter.
  const [longer, shorter] = signs[0].length < signs[1].length ? [1, 0] : [0, 1];
  const [firstOfLonger, firstOfShorter] = [signs[longer].charCodeAt(0), signs[shorter].charCodeAt(0)];
  const isAt = (bit: number, at: number): boolean => signs[bit].length === 1 || text.startsWith(signs[bit], at);
  const bits = new TextBuilder();
  for (let at = 0; at < text.length; ) {
    const unit = text.charCodeAt(at);
    const bit =
      unit === firstOfLonger && isAt(longer, at) ? longer : unit === firstOfShorter && isAt(shorter, at) ? shorter : -1;
    // An emoji may be followed by a selector of its style.
    if (unit !== 0xfe0f) bits.add(bit < 0 ? 0x20 : 0x30 + bit);
    at += bit < 0 ? 1 : signs[bit].length;
  }
  return bits.finish();
}

function bytesOfWidth(bits: string, width: number): Uint8Array | undefined {
  if (bits.length % width !== 0) return undefined;
  const bytes = new Uint8Array(bits.length / width);
  for (let byte = 0, at = 0; byte < bytes.length; byte++)
    for (let left = width; left > 0; left--) bytes[byte] = 2 * bytes[byte] + (bits.charCodeAt(at++) & 1);
  return bytes;
}

/** Bytes, or characters where any number is too large for a byte. */
function readWide(bits: string, width: number): Value | undefined {
  if (bits.length % width !== 0) return undefined;
  const numbers = new Uint32Array(bits.length / width).map((_, at) =>
    Number.parseInt(bits.slice(at * width, (at + 1) * width), 2),
  );
  if (numbers.every((number) => number <= 0xff)) return Uint8Array.from(numbers);
  if (numbers.some((number) => number > 0x10ffff)) return undefined;
  const text = new TextBuilder();
  for (const number of numbers) text.add(number);
  return text.finish();
}

/** Groups may have lost their leading zeros. If all are short, they are halves of bytes, or Bacon's. */
function areBytes(groups: string[]): boolean {
  return groups.every(({ length }) => length <= 8) && groups.some(({ length }) => length >= 6);
}

function readBits(text: string, width?: number): Value | undefined {
  if (/[^01b\s,]/.test(text)) return undefined;
  const digits = text.replaceAll('0b', ' ');
  const groups = digits.includes('b') ? null : digits.match(/[01]+/g);
  if (!groups) return undefined;
  if (width !== undefined) return (width > 8 ? readWide : bytesOfWidth)(groups.join(''), width);
  if (areBytes(groups)) return Uint8Array.from(groups, (group) => Number.parseInt(group, 2));
  const bits = groups.join('');
  const bytes = bytesOfWidth(bits, 8);
  return (bytes && textOfBytes(bytes)) ?? bytesOfWidth(bits, 7) ?? bytes;
}

/** With a key, bits that have no telling gaps are eight to a byte if they can be. */
function readSigns(digits: string, width: number | undefined): Value | undefined {
  const isWhole = width === undefined && !areBytes(digits.match(/[01]+/g) ?? []);
  return (isWhole ? readBits(digits, 8) : undefined) ?? readBits(digits, width);
}

/** A line of `xxd -b`. */
function readRow(groups: string[]): Uint8Array | undefined {
  return groups.every((group) => /^[01]{8}$/.test(group)) ? bytesOfWidth(groups.join(''), 8) : undefined;
}

function readBinary(text: string, { signs, width }: KeyOf<typeof fields>): Value | undefined {
  if (typeof signs === 'string') return readDump(text, readRow) ?? readLines(text, signs, readBits);
  return readSigns(translated(text, signs), Number(width) || undefined);
}

function writeBinary(bytes: Uint8Array, key: KeyOf<typeof fields>): string {
  const [signs, form] = typeof key.signs === 'string' ? [['0', '1'], key.signs] : [key.signs, '' as const];
  const width = Number(key.width) || undefined;
  if (width === 7 && bytes.some((byte) => byte > 127)) throw invalidInput('seven bits can only write ASCII');
  const between = signs.some(isWord) ? ' ' : '';
  const gap = signs.includes(' ') || width !== undefined ? between : ' ';
  const write = (byte: number): string =>
    Array.from(byte.toString(2).padStart(width ?? 8, '0'), (bit) => signs[Number(bit)]).join(between);
  const written: string[] = [];
  const codeOf = (byte: number): string => {
    written[byte] ??= write(byte);
    return written[byte];
  };
  return writeLines(bytes, form, (line) => Array.from(line, codeOf).join(gap));
}

/** The different items, commonest first. None if they are too many. */
function fewSigns(items: Iterable<string>, most: number): string[] {
  const counts = new Map<string, number>();
  for (const item of items) {
    if (item !== '\ufe0f') counts.set(item, (counts.get(item) ?? 0) + 1);
    if (counts.size > most) return [];
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/** Pairs that could be the signs. A comma and a space after every bit are commoner than either, so four are tried. */
function signPairs(text: string): string[][] {
  const words = fewSigns(
    text
      .slice(0, 200)
      .split(/[\s,]+/)
      .slice(0, -1)
      .filter(Boolean),
    2,
  );
  if (words.length === 2 && words.some(isWord) && !/[01]{2}/.test(words.join(' '))) return [words];
  const signs = fewSigns(text, MAX_SIGNS)
    .filter((sign) => !'\r\n'.includes(sign))
    .slice(0, 4);
  return signs.flatMap((first, i) => signs.slice(i + 1).map((second) => [first, second]));
}

/** The widths to try: undefined where the gaps say it. None if the groups are as uneven as Morse's. */
function widthsOf(bits: string): (number | undefined)[] {
  const groups = bits.match(/[01]+/g) ?? [];
  if (groups.join('').length < MIN_BITS) return [];
  const lengths = groups.slice(0, -1).map(({ length }) => length);
  if (areBytes(groups) && lengths.every((length) => length === 8)) return [undefined];
  const isEven = lengths.every((length) => length === lengths[0]);
  if (areBytes(groups) && lengths.every((length) => length >= 4)) return isEven ? [undefined, 8, 7] : [undefined];
  return isEven || lengths.every((length) => length % 8 === 0 || length % 7 === 0) ? [8, 7] : [];
}

/** So many groups must be printable ASCII, or be set off by gaps, for a greater width to be tried. */
const PROBED_GROUPS = 6;

function wideWidthOf(bits: string): number | undefined {
  const start = bits.slice(0, 500);
  const [groups, joined] = [start.trim().split(/ +/, PROBED_GROUPS), start.replaceAll(' ', '')];
  return WIDE.find((width) => {
    if (joined.length < PROBED_GROUPS * width || !joined.startsWith('00')) return false;
    if (groups.length === PROBED_GROUPS && groups.every(({ length }) => length === width)) return true;
    const bytes = readWide(joined.slice(0, PROBED_GROUPS * width), width);
    return bytes instanceof Uint8Array && bytes.every((byte) => byte >= 0x20 && byte < 0x7f);
  });
}

/** The last may have been cut off. */
function hasShortBytes(text: string): boolean {
  const groups = (text.match(/[01]+/g) ?? []).slice(0, -1);
  const short = groups.filter(({ length }) => length === 7).length;
  return short > 0 && groups.filter((group) => /^0[01]{7}$/.test(group)).length > 8 * short;
}

function suspectBinary(pasted: string): Suspicion[] {
  const text = unquotedStart(pasted);
  if (/^\s*0{7,8}: [01]{8} /.test(text)) return [{ bits: 0 }];
  const isPlain = !/[^01b\s,]/.test(text);
  const suspicions = isPlain ? suspectLines(text, hasShortBytes(text) ? DAMAGE_PRICES.shortBytes : 0) : [];
  for (const pair of signPairs(text)) {
    const digits = translated(text, pair);
    // Two signs that always take turns are the two halves of a gap.
    const widths = /(?:00|11)/.test(digits.replaceAll(' ', '')) ? widthsOf(digits) : [];
    // Gaps that mark no bytes are dropped, so they must not be able to carry a message of their own.
    const hasPlainGaps =
      new Set(pair.reduce((rest, sign) => rest.replaceAll(sign, ''), text).replace(/\s/g, '')).size <= 1;
    for (const signs of [pair, pair.toReversed()]) {
      const named = signs.join(signs.some(isWord) ? ',' : '');
      const bits = named === '01' ? 0 : BYTES_PRICES.otherSigns;
      const wide =
        hasPlainGaps &&
        !signs.includes(',') &&
        wideWidthOf(signs === pair ? digits : translated(text.slice(0, 2000), signs));
      if (wide) suspicions.push({ key: `${signs.join()},${wide}`, bits: bits + RARE_FORM_PRICES.wideBinary });
      for (const width of widths) {
        if (width && !hasPlainGaps) continue;
        if (width) suspicions.push({ key: `${named},${width}`, bits: bits + BYTES_PRICES.falseGrouping });
        else if (!isPlain || named !== '01') suspicions.push({ key: named, bits });
      }
    }
  }
  return suspicions;
}

export const binary: Layer<'binary'> = defineLayer({
  name: 'binary',
  title: 'Binary',
  family: 'bytes',
  description: 'Writes each byte as eight bits.',
  holds: 'bytes',
  fields,
  split: splitWidth,
  join: joinWidth,
  // Spaces and tabs may be the signs, so a blank text is not passed over before it is tried.
  decode(text, key) {
    const decoded = readBinary(text, key) ?? (text.trim() === '' ? text : undefined);
    if (decoded === undefined) throw invalidInput('the text is not valid binary');
    return decoded;
  },
  encode: writeBinary,
  tryDecode: readBinary,
  suspect: suspectBinary,
});
