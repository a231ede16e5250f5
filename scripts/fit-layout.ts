// Counts the prices of the layout of prose, and writes src/model/layout-prices.ts: npm run fit:layout -- CORPORA
import { writeFileSync } from 'node:fs';
import { Dice } from '../eval/texts.js';
import { OPENERS, SENTENCE_ENDS } from '../src/model/profile.js';
import { ODD_SHARE, pastedProse } from './pasted-prose.js';

/** Longer words follow a straight line. */
const LONGEST_WORD = 10;
const PRECEDING = ['start', 'letter', 'space', 'digit', 'opener', 'mark'];
const CASINGS = ['lower', 'title', 'upper'];

const [corpora] = process.argv.slice(2);
if (corpora === undefined) {
  console.error('usage: npm run fit:layout -- CORPORA');
  process.exit(2);
}

const counts = new Map<string, Map<string | number, number>>();

function count(context: string, choice: string | number): void {
  const row = counts.get(context) ?? new Map();
  counts.set(context, row.set(choice, (row.get(choice) ?? 0) + 1));
}

function bitsOf(context: string, choice: string | number, extraBits: number = 0): number {
  const row = counts.get(context) as Map<string | number, number>;
  const share = (row.get(choice) ?? 0) / [...row.values()].reduce((sum, each) => sum + each);
  return Number((extraBits - Math.log2((1 - ODD_SHARE) * share + ODD_SHARE / Math.max(4, row.size))).toFixed(2));
}

// The same walk as that of `profileOf`, which charges the prices.
for (const text of pastedProse(corpora, new Dice('layout'))) {
  let [previous, place] = ['start', 'first'];
  for (const [atom] of text.matchAll(/\p{L}+| +|./gsu)) {
    let kind = atom[0] === ' ' ? 'space' : /\d/.test(atom) ? 'digit' : OPENERS.includes(atom) ? 'opener' : 'mark';
    if (/\p{L}/u.test(atom)) {
      kind = 'letter';
      const isShouted = !/\p{Ll}/u.test(atom) && (atom.length > 1 || place === 'shouting');
      count('length', Math.min(atom.length, LONGEST_WORD + 1));
      count(place, isShouted ? 'upper' : /\p{Lu}/u.test(atom) ? 'title' : 'lower');
      place = isShouted ? 'shouting' : 'later';
    } else if (SENTENCE_ENDS.includes(atom) && place === 'later') place = 'first';
    count(previous, kind === 'opener' ? 'mark' : kind);
    previous = kind;
  }
}

const literal = (names: readonly string[], value: (name: string) => unknown): string =>
  `{ ${names.map((name) => `${name}: ${value(name)}`).join(', ')} }`;
const after = (kind: string, extraBits?: number): string =>
  literal(PRECEDING, (previous) => bitsOf(previous, kind, extraBits));
const lengths = Array.from({ length: LONGEST_WORD }, (_, i) => bitsOf('length', i + 1));

writeFileSync(
  new URL('../src/model/layout-prices.ts', import.meta.url),
  `// Written by \`npm run fit:layout\`; do not edit. These are counts from prose in the forms that people paste, as bits.

export type Preceding = ${PRECEDING.map((name) => `'${name}'`).join(' | ')};
type After = Readonly<Record<Preceding, number>>;
type Casings = Readonly<Record<'lower' | 'title' | 'upper', number>>;

export const WORD_LENGTH_BITS: readonly number[] = [0, ${lengths.join(', ')}];
export const LETTER_AFTER: After = ${after('letter')};
export const SPACE_AFTER: After = ${after('space')};
/** With the naming of the digit. */
export const DIGIT_AFTER: After = ${after('digit', Math.log2(10))};
/** Of the first word of a sentence, a later one, and one that follows a word in capitals. */
export const CASE_BITS: Readonly<Record<'first' | 'later' | 'shouting', Casings>> = {
${['first', 'later', 'shouting'].map((place) => `  ${place}: ${literal(CASINGS, (casing) => bitsOf(place, casing))},`).join('\n')}
};
`,
);
