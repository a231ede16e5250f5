// A place as geocachers write it: N 51° 28.123 W 000° 00.456. Its letters are no language's words, but only one shift
// gives them, and a wrong shift of its digits tends to give minutes above 59.
import { IMPOSSIBLE_PLACE_BITS, PLACE_FORM_BITS, RARE_PLACE_FORM_BITS } from '../prices.js';
import { speltPlaces } from './spelt-places.js';

/** Decimal degrees. South and west are negative. */
export interface Position {
  latitude: number;
  longitude: number;
}

const DEGREES = String.raw`\d{1,3}(?: ?[°º˚*] ?| )`;
const MINUTE_MARK = `['′’´]`;
const DECIMAL_MINUTES = String.raw`\d\d?[.,]\d{1,5}${MINUTE_MARK}?`;
const SECONDS = String.raw`\d\d?(?:[.,]\d{1,4})?(?:["″”]|${MINUTE_MARK}{2})?`;
const ANGLE = `(${[
  DEGREES + DECIMAL_MINUTES,
  // Morse and its like have lost the marks: 51 28 123.
  String.raw`${DEGREES}\d\d? \d{3}`,
  String.raw`${DEGREES}\d\d?(?:${MINUTE_MARK} ?| )${SECONDS}`,
  String.raw`\d{1,3}[°º˚] ?\d\d?${MINUTE_MARK}?`,
  String.raw`\d{4,5}[.,]\d{3}|\d{6,8}`,
  String.raw`\d{1,3}[.,]\d{3,9}[°º˚]?`,
].join('|')})(?!\\d)`;
const BETWEEN = String.raw`[,;/]?\s{0,8}`;
/** Z is south in Dutch. O is east in German and Dutch, and west in the Romance languages. */
const LETTERS_FIRST = String.raw`\b([NSZ]) ?${ANGLE}${BETWEEN}([EWO]) ?${ANGLE}`;
const LETTERS_LAST = String.raw`(?<![\d.,])${ANGLE} ?([NSZ])${BETWEEN}${ANGLE} ?([EWO])\b`;
const PLACE = new RegExp(`${LETTERS_FIRST}|${LETTERS_LAST}`, 'gi');
/** Every `PLACE` has this in it. It is much quicker to compile and to look for. */
const HINT = /[EWO] ?\d|\d\S{0,2} ?[EWO]\b/i;
/** Every `ANGLE` has this in it, which the base64 of a text seldom has. */
const ANGLE_HINT = /\d{4}|\d[ .,°º˚*]/;
/** Half of a place is known by its marks. */
const HALF = new RegExp(String.raw`\b([NSEW]) ?(\d{1,3}[°º˚] ?${DECIMAL_MINUTES})`, 'g');
/** As maps give it: 51.46872, -0.12427. A longer row of such numbers is data. */
const SIGNED = /(?<![\w.,-]|\.\d{4,15},? )(-?[1-9]\d?\.\d{4,15})°?(?:, ?| )(-?\d{1,3}\.\d{4,15})(?!\d|,? ?-?\d+\.\d)/g;
const WEST_IS_O: readonly string[] = ['fr', 'es', 'it', 'pt'];

/** The degrees of an `ANGLE`, or NaN if it has sixty minutes or seconds. */
function degreesOf(angle: string): number {
  const parted = angle
    .replaceAll(',', '.')
    .replace(/^(\d{1,3})(\d\d)(\d{3})$|^(\d{2,3})(\d\d)\.(\d+)$/, '$1$4 $2$5.$3$6')
    .replace(/(?<=\D\d\d?) (?=\d{3}$)/, '.');
  const [degrees, minutes = 0, seconds = 0] = (parted.match(/[\d.]+/g) as string[]).map(Number);
  return minutes < 60 && seconds < 60 ? degrees + minutes / 60 + seconds / 3600 : Number.NaN;
}

function positionOf(match: RegExpMatchArray, language?: string | null): Position {
  const [northing, latitude, easting, longitude] = match[1] ? match.slice(1) : [6, 5, 8, 7].map((at) => match[at]);
  const isWest = /w/i.test(easting) || (/o/i.test(easting) && WEST_IS_O.includes(language ?? ''));
  // Beside 5129.345, which is degrees and minutes run together, 012.345 is 0° 12.345′.
  const isRunTogether = /^\d{4}[.,]/.test(latitude);
  return {
    latitude: (/n/i.test(northing) ? 1 : -1) * degreesOf(latitude),
    longitude: (isWest ? -1 : 1) * degreesOf(isRunTogether ? longitude.replace(/^\d{3}[.,]\d{3}$/, '0$&') : longitude),
  };
}

function isOnEarth({ latitude, longitude }: Position): boolean {
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
}

/** What is written like a place, whether or not there is such a place. */
function* claimedPositions(text: string, language?: string | null): Generator<Position> {
  if (HINT.test(text)) for (const match of text.matchAll(PLACE)) yield positionOf(match, language);
  for (const inDigits of speltPlaces(text)) for (const match of inDigits.matchAll(PLACE)) yield positionOf(match);
}

/** Six decimals are a tenth of a metre. Adding 0 turns −0 into 0. */
function rounded({ latitude, longitude }: Position): Position {
  return { latitude: Number(latitude.toFixed(6)) + 0, longitude: Number(longitude.toFixed(6)) + 0 };
}

/** The first place in a text, in digits or spelt out. The code of its `language` settles what the letter O means. */
export function positionIn(text: string, language?: string | null): Position | undefined {
  for (const position of claimedPositions(text, language)) if (isOnEarth(position)) return rounded(position);
  if (!/\.\d{4}/.test(text)) return undefined;
  for (const [, latitude, longitude] of text.matchAll(SIGNED)) {
    const position = { latitude: Number(latitude), longitude: Number(longitude) };
    if (isOnEarth(position)) return rounded(position);
  }
  return undefined;
}

/** Whether a text gives a place that cannot be, such as W 337° or one with 73 minutes. */
export function holdsImpossiblePlace(text: string): boolean {
  for (const position of claimedPositions(text)) if (!isOnEarth(position)) return true;
  if (!/[°º˚]/.test(text)) return false;
  for (const [, side, angle] of text.matchAll(HALF)) {
    if (!(degreesOf(angle) <= ('NS'.includes(side) ? 90 : 180))) return true;
  }
  return false;
}

/** What a match of `PLACE` costs. Undefined if it is neither on Earth nor in the usual form. */
function placeBits(match: RegExpMatchArray): number | undefined {
  const [place] = match;
  const exists = isOnEarth(positionOf(match));
  const isUsual = /^[NS] ?\d+\D+\d+[.,]\d\d+\W+[EWO] ?\d+\D+\d+[.,]\d\d/.test(place);
  if (!exists && !isUsual) return undefined;
  return (
    PLACE_FORM_BITS +
    (isUsual ? 0 : RARE_PLACE_FORM_BITS) +
    (exists ? 0 : IMPOSSIBLE_PLACE_BITS) +
    Math.log2(10) * place.replace(/\D/g, '').length
  );
}

/** Each pair of coordinates in a text, and what it costs. */
export function placesIn(text: string): { start: number; end: number; bits: number }[] {
  if (!HINT.test(text) || !ANGLE_HINT.test(text)) return [];
  return [...text.matchAll(PLACE)].flatMap((match) => {
    const bits = placeBits(match);
    return bits === undefined ? [] : [{ start: match.index, end: match.index + match[0].length, bits }];
  });
}

/** The text with one digit in place of each pair of coordinates, and what those cost. Undefined where there are none. */
export function takeOutCoordinates(text: string): { rest: string; bits: number } | undefined {
  const places = placesIn(text);
  if (places.length === 0) return undefined;
  const before = places.map(({ start }, i) => text.slice(places[i - 1]?.end ?? 0, start));
  return {
    rest: [...before, text.slice(places[places.length - 1].end)].join('0'),
    bits: places.reduce((sum, { bits }) => sum + bits, 0),
  };
}
