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

/** Word tables lie from here to the end of memory. */
export const TABLES: usize = OUTPUT + 2 * WINDOW + SLACK;
