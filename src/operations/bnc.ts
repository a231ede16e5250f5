const RANKED = `
  the of and a in to it is to was I for that you he be with on by at have are not this 's but had they his from
  she that which or we 's an n't were as do been their has would there what will all if can her said who one so up
  as them some when could him into its then two out time my about did your now me no other only just more these
  also people know any first see very new may well should her like than how get way one our
`;

/**
 * The first 100 entries, by rank, of the British National Corpus frequency list: Geoffrey Leech, Paul Rayson and
 * Andrew Wilson, Word Frequencies in Written and Spoken English (Longman, 2001), https://ucrel.lancs.ac.uk/bncfreq/,
 * CC BY-SA 2.0 UK. A word that has two grammatical classes is listed twice, so 94 are distinct.
 */
export const bncWordlist: readonly string[] = Object.freeze(RANKED.trim().split(/\s+/));
