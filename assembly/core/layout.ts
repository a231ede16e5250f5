// The map of memory. Text passes through one window that fits the cache, so memory does not grow with the input.

/** How the text in the window is stored. */
export const LATIN1 = 0;
export const UTF8 = 1;
export const UTF16 = 2;

/** The most code units that one call takes. A window's tallies must fit 16 bits. */
export const WINDOW = 32768;

/** Vector loops read and write past the end of their data. */
const SLACK = 256;

export const TEXT: usize = 4096;
export const OUTPUT: usize = TEXT + 2 * WINDOW + SLACK;

/** For each message in the window: where it ends (i32, in code units), and the shift found (i8). */
export const ENDS: usize = OUTPUT + 2 * WINDOW + SLACK;
export const SHIFTS: usize = ENDS + 4 * WINDOW + SLACK;

/** The known phrase, and 0xFF over each of its letters that a shift moves. */
const CRIB_BYTES = 16384;
export const CRIB: usize = SHIFTS + WINDOW + SLACK;
export const CRIB_LETTERS: usize = CRIB + CRIB_BYTES;

/** An f64 for each shift. Sums over a stream outgrow 32 bits. */
export const TALLY_BYTES = 26 * 8;

/** An unfinished word up to this long is carried whole to the next window. No entry of a list is longer. */
export const MOST_CARRIED = 3200;

// From PENDING to the last carried symbol is the whole state of word scoring, which a stream saves between chunks.
export const PENDING: usize = CRIB_LETTERS + CRIB_BYTES;
export const TALLIES: usize = PENDING + 3 * TALLY_BYTES;
export const TOTAL: usize = TALLIES + TALLY_BYTES;
export const CARRIED: usize = TOTAL + 8;
/** The four bytes before the symbols stay 0, as separators. */
export const SYMBOLS: usize = CARRIED + 8;

/** A UTF-16 code unit gives at most three symbols. */
const MOST_SYMBOLS = MOST_CARRIED + 3 * WINDOW + SLACK;
export const NEXT_PENDING: usize = SYMBOLS + MOST_SYMBOLS;
export const WORD_STARTS: usize = NEXT_PENDING + 3 * TALLY_BYTES;

/** Sixteen bytes for each word. */
export const KEYS: usize = WORD_STARTS + 2 * MOST_SYMBOLS;

/** One byte for each code point: its class, once asked for. */
export const CLASSES: usize = KEYS + 8 * MOST_SYMBOLS;

/** Word tables lie from here to the end of memory. */
export const TABLES: usize = (CLASSES + 0x110000 + 63) & ~63;
