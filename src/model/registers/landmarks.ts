// Things that are known by their shape in any register: markup, addresses, coordinates, hashes and flags.
import { ADDRESS_PRICES, LANDMARK_PRICES } from '../../prices.js';
import { WEB_ADDRESS } from '../addresses.js';
import { placesIn } from '../coordinates.js';
import { FLAG, hasFlag, takeOutFlags } from '../flags.js';
import type { Language } from '../language.js';
import { WORDS } from '../style.js';
import { LISTED_YEAR_BITS, THOUSANDS_BITS, YEAR_BITS } from './prose-prices.js';

export interface Landmark {
  start: number;
  end: number;
  bits: number;
  /**
   * Its cost is shared out as that of its words is, and not evenly. Otherwise a word that comes again would be cheaper enciphered
   * than read, and a path would leave a reading for just that word.
   */
  hasWords?: boolean;
}

/** Elements of HTML and of forums' BBCode. The first list is those that a short text is likely to have. */
const USUAL_TAGS = 'p|b|i|a|br|div|span|em|strong|li|td|h[1-3]|code|pre|quote|url';
const OTHER_TAGS =
  'html|head|body|title|meta|link|script|style|img|ul|ol|dl|d[dt]|table|t[rh]|tbody|thead|h[4-6r]|u|font|center|small|big|su[bp]|tt|' +
  'blockquote|section|article|header|footer|nav|main|form|input|button|label|textarea|details|summary|svg|color|size|spoiler';
const TAG_NAME = new RegExp(`^[<[]/?(?:(${USUAL_TAGS})|${OTHER_TAGS})\\b`, 'i');
const TAG =
  /<\/?[a-z][a-z\d]*(?:\s+[\w:-]+=(?:"[^"<>\n]*"|'[^'<>\n]*'|[\w#%.]+))*\s*\/?>|\[\/?[a-z]+(?:=[^\s[\]]+)?\]/gi;
/** A terminal's colour codes, also as source code writes them; the marks round a comment; Markdown's fence and table rule. */
const OTHER_MARKUP =
  /(?:[^\P{Cc}\s]|\\(?:x1[bB]|033|e|u001[bB]))\[[\d;]*[mK]|<!--|(?<=[\p{L}\d\s.!?=])-->(?![-+<>[\]])|^\x60{3}[a-z]*$|^\|(?: ?:?-{3,}:? ?\|)+$/gmu;
/** Among tags these are markup too. In other text they are a layer. */
const ENTITY = /&(?:amp|lt|gt|quot|nbsp|copy|[mn]dash|#39|#x27);/g;
const MAIL_ADDRESS = /\b[\w.+-]{1,64}@[\w.-]{1,64}\.(?:com|org|net|edu|gov)\b/gi;
/** As in “Mission 7” and “Part 2B”. */
const TITLE_NUMBER = /(?<=\p{L}{3} )#?\d{1,4}[A-Z]?(?=:|$)/gmu;
export const THOUSANDS: RegExp = /(?<![\d,])[1-9]\d{0,2}(?:,\d{3}){1,4}(?!,?\d)/g;
export const YEAR: RegExp = /(?<!\w)(?:19|20)\d\d(?!\w)/g;
/** One that comes straight after another, in a list or a range. */
export const LISTED_YEAR: RegExp = /(?<=\b((?:19|20)\d\d)\D{1,6})\b(?:19|20)\d\d\b/g;
/** A regular expression, as JavaScript and Python write it. Its signs follow no other register's habits. */
const PATTERN = /(?<=[(=,:] ?)(?:\/[^\s*/][^\n]{2,200}?\/[a-z]{0,4}|r'[^\n]{2,200}?'|r"[^\n]{2,200}?")(?=[.,;)])/g;
/** A rule or a blank to fill in, and the alphabet in order, as a puzzle prints it for the solver to write under. */
const FILLER =
  /(?<=^|: )(?:([^\p{L}\d\s]{1,3} ?)\1{2,199}[^\p{L}\d\s]{0,2}|A ?B ?C ?D ?E(?: ?[F-Y]){19,20} ?Z)(?= *$)/gmu;
/** A position with letters for the digits that the solver has to find. */
const FORMULA = /\b[NS] ?\d\d?°? ?[\dA-Z]{1,2}\.[\dA-Z]{3},? +[EW] ?\d{1,3}°? ?[\dA-Z]{1,2}\.[\dA-Z]{3}\b/g;
/** The code of a geocache or a trackable. */
const CACHE_CODE = /\b(?:GC|TB)(?=[A-Z]{0,4}\d)[\dA-Z]{3,6}\b/g;

/** Dates and telephone numbers, hashes, serial numbers and keys: their characters, the mixture that tells them from words, and each character's bits. */
const SERIALS: readonly [RegExp, RegExp, number][] = [
  [/(?<!\d[ (),.:;/-]{0,2})\+?\d[\d ().:/-]{5,20}\d(?![ (),.:;/-]{0,2}\d)/g, /\d{3}|\d[:/]\d/, 3],
  [/(?<![a-z\d])[\da-f][\da-f:-]{4,}[\da-f](?![a-z\d])/gi, /\d[a-f]|[a-f]\d/i, 4],
  [/\b[A-Z\d][A-Z\d-]{5,}={0,6}/g, /\d-?[A-Z]|[A-Z]-?\d/, 5.2],
  [/[\w+/-]{8,}={0,2}/g, /[a-z][A-Z\d].{0,9}[a-zA-Z]\d|\d[a-zA-Z].{0,9}[a-z][A-Z]|(?:[a-z][A-Z].{0,3}){3}/, 6],
];

/** What opens a line of a list or of a quoted letter. */
const LINE_MARK = /(?<=^[ \t]{0,16})(?:\(?\d{1,3}[.)]|[A-Z]\d{1,2}[.):]|[*•]|>+)(?= +\S)/gm;

function matches(text: string, pattern: RegExp, bitsOf: (found: string) => number | undefined): Landmark[] {
  return [...text.matchAll(pattern)].flatMap(({ index, 0: found }) => {
    const bits = bitsOf(found);
    return bits === undefined ? [] : [{ start: index, end: index + found.length, bits }];
  });
}

const inWords = (landmark: Landmark): Landmark => ({ ...landmark, hasWords: true });

function tagBits(tag: string): number | undefined {
  const name = TAG_NAME.exec(tag);
  if (name === null) return undefined;
  const attributes = tag.length - name[0].length - 1;
  return (name[1] ? LANDMARK_PRICES.usualTag : LANDMARK_PRICES.otherTag) + LANDMARK_PRICES.character * attributes;
}

/** What stands round a text and is no part of it, in order. */
export function markupIn(text: string): Landmark[] {
  const tags = matches(text, TAG, tagBits);
  const markup = [
    ...tags,
    ...(tags.length > 0 ? matches(text, ENTITY, () => LANDMARK_PRICES.entity) : []),
    ...matches(text, OTHER_MARKUP, () => LANDMARK_PRICES.otherMarkup),
    ...matches(text, LINE_MARK, () => LANDMARK_PRICES.otherMarkup),
  ];
  let end = 0;
  return markup
    .sort((a, b) => a.start - b.start)
    .filter((each) => {
      const isApart = each.start >= end;
      if (isApart) end = each.end;
      return isApart;
    });
}

function serialsIn(text: string, pasteLength: number): Landmark[] {
  const lengths = new Set<number>();
  return SERIALS.flatMap(([pattern, isMixed, bits]) =>
    matches(text, pattern, (serial) => {
      if (!isMixed.test(serial)) return undefined;
      const openingBits = lengths.has(serial.length) ? LANDMARK_PRICES.laterSerial : LANDMARK_PRICES.serial;
      lengths.add(serial.length);
      return (
        openingBits +
        serial.length * (bits + LANDMARK_PRICES.serialCharacter + LANDMARK_PRICES.serialShare / pasteLength)
      );
    }),
  );
}

/** `text` is some or all of a paste of `pasteLength` characters. */
export function landmarksIn(text: string, language: Language, pasteLength: number): Landmark[] {
  const flagBits = (flag: string): number | undefined => {
    const taken = takeOutFlags(flag, language);
    return taken && taken.bits + language.wordsBits(taken.rest, WORDS);
  };
  return [
    ...matches(text, TITLE_NUMBER, ({ length }) => LANDMARK_PRICES.titleNumber + Math.log2(10) * length),
    ...placesIn(text),
    ...matches(text, THOUSANDS, (number) => THOUSANDS_BITS + Math.log2(10) * number.replace(/,000|,/g, '').length),
    ...matches(text, FILLER, () => LANDMARK_PRICES.filler),
    ...matches(text, FORMULA, () => LANDMARK_PRICES.formula),
    ...matches(text, YEAR, () => YEAR_BITS),
    ...matches(text, LISTED_YEAR, () => LISTED_YEAR_BITS),
    ...matches(text, PATTERN, ({ length }) => LANDMARK_PRICES.pattern + LANDMARK_PRICES.character * length),
    ...serialsIn(text, pasteLength),
    ...matches(
      text,
      WEB_ADDRESS,
      (address) => ADDRESS_PRICES.scheme + LANDMARK_PRICES.character * (address.length - 11),
    ).map(inWords),
    ...(text.includes('@') ? matches(text, MAIL_ADDRESS, ({ length }) => LANDMARK_PRICES.character * length) : []),
    ...matches(text, CACHE_CODE, ({ length }) => LANDMARK_PRICES.cacheCode + Math.log2(31) * (length - 2)),
    ...(hasFlag(text) ? matches(text, FLAG, flagBits) : []),
  ];
}

/** Lowers the costs of a text's characters to those of its landmarks. */
export function withLandmarks(costs: Float32Array, landmarks: readonly Landmark[]): Float32Array {
  for (const { start, end, bits, hasWords } of landmarks) {
    const share = bits / costs.subarray(start, end).reduce((sum, each) => sum + each, 0);
    if (share < 1) for (let i = start; i < end; i++) costs[i] = hasWords ? share * costs[i] : bits / (end - start);
  }
  return costs;
}

/** The costs of a text whose markup is priced by itself, and is a gap to the words round it. */
export function aroundMarkup(
  text: string,
  markup: readonly Landmark[],
  costsOf: (text: string) => Float32Array,
): Float32Array {
  const blanked = markup.map(
    ({ start, end }, i) => text.slice(markup[i - 1]?.end ?? 0, start) + '\n'.repeat(end - start),
  );
  const costs = costsOf(blanked.join('') + text.slice(markup.at(-1)?.end ?? 0));
  for (const { start, end, bits } of markup) costs.fill(bits / (end - start), start, end);
  return costs;
}

/** The same for a model that can read a tag's attributes, and so knows one that comes again. */
export function withAttributes(
  text: string,
  markup: readonly Landmark[],
  costsOf: (text: string) => Float32Array,
): Float32Array {
  const costs = aroundMarkup(text, markup, costsOf);
  const tags = markup.filter(({ start, end }) => text.slice(start, end).includes('='));
  if (tags.length === 0) return costs;
  const read = withLandmarks(costsOf(text), tags.map(inWords));
  for (const { start, end } of tags) costs.set(read.subarray(start, end), start);
  return costs;
}
