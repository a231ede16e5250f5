import { tally } from '../../numbers.js';
import { remembering } from '../../remembering.js';
import type { Alphabet } from '../../text/alphabet.js';
import type { Layer } from '../definition.js';
import { defineLayer } from '../layer.js';
import { noCodeFor } from './spelling.js';

const PROBE_LENGTH = 200;

function writeNumbers(text: string, _key: unknown, alphabet: Alphabet): string {
  const numberOf = (letter: string): number =>
    alphabet.indexOf(letter.codePointAt(0) as number) + 1 || noCodeFor(letter, 'a1z26');
  // A hyphen of the text's own would be read as the one between two letters.
  const words = text.normalize('NFC').replaceAll('-', ' ');
  return words.replace(/[^\s.,:;!?'’‘"“”(){}]+/g, (word) => Array.from(word, numberOf).join('-'));
}

/** What stands between two letters of a word: a hyphen if there is one, or else the commonest gap. */
function letterGapOf(gaps: string[]): string {
  if (gaps.includes('-')) return '-';
  const counts = new Map(tally(gaps));
  const count = (gap: string): number => counts.get(gap) ?? 0;
  return [' ', ',', ', ', '.', '/', '_', ':', ';', '|', ' - '].reduce((best, gap) =>
    count(gap) > count(best) ? gap : best,
  );
}

/** Run together, numbers have two digits each. Some write 0 for a space. */
function lettersOf(digits: string, alphabet: Alphabet): string | undefined {
  if (digits.length > 2 && digits.length % 2 === 1) return undefined;
  const numbers = (digits.match(/\d\d?/g) as string[]).map(Number);
  if (numbers.some((number) => number > alphabet.size)) return undefined;
  return numbers.map((number) => (number ? String.fromCodePoint(alphabet.upper[number - 1]) : ' ')).join('');
}

function readNumbers(text: string, _key: unknown, alphabet: Alphabet): string | undefined {
  if (/[^\d\s.,:;!?'’‘"“”(){}/|_–-]/.test(text) || !/[1-9]/.test(text)) return undefined;
  // Most texts of numbers show at once that they are in another code, before all of one is cut up.
  const first = text.slice(0, PROBE_LENGTH).match(/\d+(?=\D)/g) ?? [];
  if (first.some((digits) => lettersOf(digits, alphabet) === undefined)) return undefined;
  // Numbers are at the odd places, and what lies round them at the even ones.
  const parts = text
    .replace(/^\ufeff/, '')
    .replaceAll('–', '-')
    .split(/(\d+)/);
  const letterGap = /\d{4}/.test(text) ? '' : letterGapOf(parts.slice(1, -1));
  const gapOf = remembering((gap) => gap.replace(/[ /|_-]+/g, ' '));
  const read = remembering((digits) => lettersOf(digits, alphabet));
  for (let at = 0; at < parts.length; at++) {
    const isBetweenLetters = at > 0 && at < parts.length - 1 && parts[at] === letterGap;
    const written = at % 2 === 1 ? read(parts[at]) : isBetweenLetters ? '' : gapOf(parts[at]);
    if (written === undefined) return undefined;
    parts[at] = written;
  }
  return parts.join('');
}

/** Words are parted by a sign or two. A longer row of them is a rule, as in a table, and all but a space of it is lost. */
function ruledIn(text: string): number {
  return (text.match(/(?:[/|_–-] *){3,}/g) ?? []).reduce((sum, rule) => sum + rule.replaceAll(' ', '').length - 2, 0);
}

export const a1z26: Layer<'a1z26'> = defineLayer({
  name: 'a1z26',
  title: 'A1Z26',
  family: 'code',
  description: 'Writes each letter as its place in the alphabet: 8-9 for HI.',
  takesAlphabet: true,
  encode: writeNumbers,
  tryDecode: readNumbers,
  ignoredIn: ruledIn,
});
