// A place as geocachers write it: N 51° 28.123 W 000° 00.456. Its letters are no language's words, but only one shift
// gives them, and ROT18 tends to give minutes above 59.
const MINUTES = String.raw`[°º ] ?[0-5]?\d[.,]\d{2,5}['′]?`;
const PLACE = new RegExp(String.raw`\b[NS] ?[0-8]?\d${MINUTES},?\s+[EWO] ?[01]?\d?\d${MINUTES}`, 'g');

/** Of the choice of hemispheres, and of the ways to space and mark it. */
const FORM_BITS = 10;

/** The text with one digit in place of each pair of coordinates, and what those cost. Undefined where there are none. */
export function takeOutCoordinates(text: string): { rest: string; bits: number } | undefined {
  let bits = 0;
  const rest = text.replace(PLACE, (place) => {
    bits += FORM_BITS + Math.log2(10) * place.replace(/\D/g, '').length;
    return '0';
  });
  return bits > 0 ? { rest, bits } : undefined;
}
