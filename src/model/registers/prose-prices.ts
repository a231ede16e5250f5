// Written by `npm run fit:prose`; do not edit. These are counts from 2012576 words of prose, as bits.

/** That a word with a capital is a name, of which no more is known than of random letters. */
export const NAME_BITS = 3;
/** That a word is one of the last few again, and which. */
export const ECHO_BITS = 10.4;
/** For each length of a number. */
export const NUMBER_LENGTH_BITS: readonly number[] = [0, 1.8, 1.7, 2.8, 2.2, 5.3];
/** That a word is a year, and which. */
export const YEAR_BITS = 17.2;
/** That a year is followed by another, and how much later that is. */
export const LISTED_YEAR_BITS = 7.8;
/** That a word is a number in groups of three. */
export const THOUSANDS_BITS = 13.3;
