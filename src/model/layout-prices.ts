// Written by `npm run fit:layout`; do not edit. These are counts from prose in the forms that people paste, as bits.

export type Preceding = 'start' | 'letter' | 'space' | 'digit' | 'opener' | 'mark';
type After = Readonly<Record<Preceding, number>>;
type Casings = Readonly<Record<'lower' | 'title' | 'upper', number>>;

export const WORD_LENGTH_BITS: readonly number[] = [0, 4.12, 2.67, 2.4, 2.69, 3.12, 3.49, 3.8, 4.18, 4.59, 4.98];
export const LETTER_AFTER: After = { start: 0.24, letter: 4.74, space: 0.19, digit: 3.39, opener: 0.29, mark: 4.63 };
export const SPACE_AFTER: After = { start: 4.69, letter: 0.41, space: 4.74, digit: 2.15, opener: 3.62, mark: 0.53 };
/** With the naming of the digit. */
export const DIGIT_AFTER: After = { start: 8.06, letter: 8.06, space: 7.96, digit: 4.22, opener: 7.9, mark: 7.99 };
/** Of the first word of a sentence, a later one, and one that follows a word in capitals. */
export const CASE_BITS: Readonly<Record<'first' | 'later' | 'shouting', Casings>> = {
  first: { lower: 1.85, title: 0.68, upper: 4 },
  later: { lower: 0.28, title: 3.29, upper: 4.7 },
  shouting: { lower: 4.62, title: 4.69, upper: 0.18 },
};
