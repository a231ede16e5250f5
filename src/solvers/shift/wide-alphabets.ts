// The alphabets that hold digits, a space or signs beside their letters: which of them a text could be in, and what prose is like
// in each.
import type { Language } from '../../model/language.js';
import { stylesOf } from '../../model/style.js';
import { savingsIn } from '../../stats/letters.js';
import type { Measures } from '../../stats/measures.js';
import { type Alphabet, resolveAlphabet } from '../../text/alphabet.js';
import type { Problem } from '../solver.js';

/** So many characters are measured. */
export const WIDE_LENGTH: number = 400;
const MIN_LETTERS = 8;
/** Shares of a text. A ring of 36 makes a digit of one letter in four, and no ring leaves a space where prose has most of them. */
const DIGITS = { least: 0.01, most: 0.55 };
const MOST_SPACES = 0.14;
const LEAST_SIGNS = 0.04;

/** How many characters of each kind the start of a text has. */
export function kindsIn({
  text,
}: Measures): Record<'length' | 'small' | 'capitals' | 'digits' | 'spaces' | 'signs', number> {
  const start = text.slice(0, WIDE_LENGTH);
  const [small, capitals, digits, spaces, signs] = [/[^a-z]+/g, /[^A-Z]+/g, /\D+/g, /[^ ]+/g, /[^!-~]|[a-z\d.,]/gi].map(
    (others) => start.replace(others, '').length,
  );
  return { length: start.length, small, capitals, digits, spaces, signs };
}

function alphabetsShown(measures: Measures): Alphabet[] {
  const start = measures.text.slice(0, WIDE_LENGTH);
  const { small, capitals, digits, spaces, signs } = measures.of(kindsIn);
  const letters = small + capitals;
  if (letters + signs < MIN_LETTERS) return [];
  const kind = small > 0 ? 'letters' : 'capitals';
  const hasFewSpaces = spaces < MOST_SPACES * start.length;
  const hasSigns = signs > LEAST_SIGNS * start.length;
  const names = [
    digits > DIGITS.least * letters && digits < DIGITS.most * (letters + digits) && !hasSigns && `${kind}+digits`,
    hasFewSpaces && !hasSigns && digits < letters / 8 && !stylesOf(start)[0].ignoresSpaces && `${kind}+space`,
    hasSigns && 'ascii',
    hasSigns && spaces > 0 && 'visible-ascii',
  ];
  return names.flatMap((name) => (name ? [resolveAlphabet(name)] : []));
}

const isWide = ({ letters }: Alphabet): boolean =>
  /^[ -~]+$/.test(letters) && /[^a-z]/i.test(letters) && /e/i.test(letters);

/** The caller's own alphabet, if it is such a one, or else those that the text's characters allow. */
export function wideAlphabetsFor({ hints: { alphabet }, measures }: Problem): Alphabet[] {
  return alphabet === undefined ? measures.of(alphabetsShown) : [alphabet].filter(isWide);
}

// These only rank keys. They are rough costs in bits, beyond that of a letter or of a break between words.
const CAPITAL_BITS = 4;
const SIGN_BITS = { space: 0, common: 3, digit: 5.5, other: 8 };
const BREAK_BITS = 2.3;

/** What it costs to say which character a break between words is, or that a letter is a capital where that is another letter. */
export function characterBits(code: number, alphabet: Alphabet): number {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character))
    return character < 'a' && alphabet.letters.includes(character.toLowerCase()) ? CAPITAL_BITS : 0;
  if (character === ' ') return SIGN_BITS.space;
  return SIGN_BITS[/\d/.test(character) ? 'digit' : ".,'".includes(character) ? 'common' : 'other'];
}

/** For each character of the alphabet: the bits that its frequency in prose saves over a random one. */
export function wideSavings(language: Language, alphabet: Alphabet): Float64Array {
  const letters = resolveAlphabet();
  const savings = savingsIn(language, letters);
  const shares = Float64Array.from(alphabet.lower, (code) => {
    const letter = letters.indexOf(code);
    return (
      2 ** ((letter < 0 ? -BREAK_BITS : savings[letter] - Math.log2(letters.size)) - characterBits(code, alphabet))
    );
  });
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => Math.log2((share * alphabet.size) / total));
}

/** The budget leaves out the layout of a cipher that keeps it, which one over such an alphabet does not. */
export function withLayout(problem: Problem): Problem {
  const layoutBits = problem.hasCodes ? 0 : problem.profile.layoutBits;
  return {
    ...problem,
    budget: problem.budget + layoutBits,
    affords: (keyBits, letters) => problem.affords(keyBits - layoutBits, letters),
  };
}
