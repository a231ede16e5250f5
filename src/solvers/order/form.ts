// The form of a ciphertext that is not written in all of A–Z, as one of a few dozen classes.

import { Measures } from '../../stats/measures.js';
import { coincidence } from '../../stats/repeats.js';

const LENGTH = 2000;
/** The labels of a square's rows and columns, of which a checkerboard may have two each. */
const LABELS = { few: 6, most: 10, leastPairs: 50 };

/** The number of limits that a value is above. */
const bandOf = (value: number, ...limits: number[]): number => limits.filter((limit) => value > limit).length;

function unevennessOf(symbols: readonly string[]): number {
  const different = [...new Set(symbols)];
  return bandOf(coincidence(symbols.map((symbol) => different.indexOf(symbol))) * different.length, 1.05, 1.3);
}

function digitsForm(text: string): string {
  const numbers = text.match(/\d+/g) ?? [];
  const digits = numbers.join('');
  const widths = new Set(numbers.slice(0, -1).map(({ length }) => length));
  const isList = widths.size > 1 && Math.max(...widths) <= 3;
  const grouping = isList
    ? `list of ${Math.min(...widths)} to ${Math.max(...widths)}`
    : widths.size === 1 && widths.has(2)
      ? 'pairs'
      : 'run';
  const pairs = isList ? numbers : (digits.match(/../g) ?? []);
  const range = `${digits.includes('0') ? 'with' : 'no'} 0, ${bandOf(new Set(digits).size, 5, 6, 8)}`;
  return `digits: ${grouping}, ${range}, ${unevennessOf(pairs)}, ${digits.length % 2 === 0 || isList ? 'even' : 'odd'}`;
}

/** Undefined for letters that the model of the order can judge. */
export function formOf(whole: string): string | undefined {
  const text = whole.slice(0, LENGTH).trim();
  const signs = [...text.replace(/\s/g, '')];
  if (/^[\d\s,;:./|-]+$/.test(text)) return digitsForm(text);
  if (/^(?=.*\d)[\da-f\s:]+$/is.test(text)) return `hex: ${unevennessOf(signs.join('').match(/../g) ?? [])}`;
  if (/^(?=.*[\d+/=])(?=.*[a-z])(?=.*[A-Z])[\w+/\r\n-]+=*$/s.test(text)) return `base64: ${unevennessOf(signs)}`;
  const { isLettered, letters } = new Measures(text);
  if (!isLettered) {
    // Letters with accents, or of another script, are the letters of some other alphabet.
    const isInLetters = text.replace(/[^\p{L}\p{M}]/gu, '').length >= 0.75 * signs.length;
    return isInLetters ? undefined : `signs: ${bandOf(new Set(signs).size, 12, 28)}, ${unevennessOf(signs)}`;
  }
  if (/^[ADFGVX\W]+$/i.test(text)) return /V/i.test(text) ? 'ADFGVX' : 'ADFGX';
  const labels = Math.max(...[0, 1].map((side) => new Set(letters.filter((_, at) => at % 2 === side)).size));
  const isLabels = labels <= LABELS.few || (labels <= LABELS.most && letters.length >= 2 * LABELS.leastPairs);
  return isLabels ? 'labels' : undefined;
}
