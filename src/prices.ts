// Every price, in bits: a thing that costs n bits is expected once in 2ⁿ. Each says how it was set.
// Those of each family's keys are in prices/.
// Margins that only prune the search are not prices, and stand beside the code that prunes.

/**
 * How often each cipher is met, in a thousand. Priors decide only on short texts, where shifts are the rule, so these
 * follow the short puzzles of geocaches and CTFs. They are estimates, and are normalised over the ciphers that are tried.
 */
export const CIPHER_WEIGHTS: Readonly<Record<string, number>> = {
  caesar: 760,
  vigenere: 62,
  substitution: 31,
  railfence: 31,
  atbash: 16,
  affine: 16,
  rot47: 16,
  columnar: 16,
  xor: 16,
  digitshift: 8,
  ascii: 11,
  progressive: 8,
  beaufort: 8,
  autokey: 8,
  polybius: 8,
  block: 12,
  keyboard: 6,
  playfair: 4,
  hill: 4,
  bifid: 2,
  symbols: 6,
  homophonic: 2,
  route: 4,
  porta: 4,
  quagmire3: 3,
  rot36: 3,
  adfgx: 1.5,
  adfgvx: 1.5,
  // Digits give no evidence, so this alone sets the odds of ROT18 against ROT13: about 1 to 50.
  rot18: 0.6,
};

/** The same for layers, in a hundred. */
export const LAYER_WEIGHTS: Readonly<Record<string, number>> = {
  base64: 16,
  hex: 12,
  morse: 10,
  binary: 8,
  decimal: 8,
  a1z26: 8,
  url: 6,
  base32: 6,
  bacon: 5,
  multitap: 3,
  nato: 3,
  braille: 3,
  brainfuck: 2,
  t9: 2,
  base58: 2,
  base85: 2,
  integer: 2,
  octal: 2,
  escapes: 2,
  gzip: 2,
  utf16: 2,
  latin1: 2,
  html: 1.5,
  tapcode: 2,
  leet: 2,
  reverse: 1,
  wordreverse: 0.5,
};

/** Whoever brings a plug-in expects to meet it: about as often as a cryptogram, or Morse. */
export const PLUGIN_WEIGHTS = { cipher: 31, layer: 10 } as const;

/** The weight of a cipher or a layer that is not listed. */
export const RARE_WEIGHT: number = 1;

/** Estimates, unless they say otherwise. */
export const PRICES = {
  /** Plain text is twice as likely as any one Caesar shift. */
  plainText: 4.1,
  /** Under a layer, plain text is the rule. */
  plainUnderLayer: 0.7,
  cipherWithLayer: 1.5,
  secondCipher: 5,
  /** Fewer than five characters are far likelier to be an abbreviation than any cipher but a shift. */
  tinyCiphertext: 6,
  /** Naming what a step leaves in the clear. */
  clearPart: 1,
  /** Any form of a layer but its usual one. */
  layerVariant: 0.5,
  /** A code that happens to look like ordinary words. */
  wordsAsCode: 20,
  /** For each character that a decoding of bytes has fewer than three. */
  shortDecoding: 5,
  /** That a text's spaces are not where its words end. */
  falseWordBreaks: 9,
  /** A character of a long text that no sample stands for: a whole byte, so that no step gains by hiding it. */
  skippedCharacter: 8,
  /** For each character that a layer passes over: more than it costs as clear text, so that a title is not lost. */
  ignoredCharacter: 6,
  /** For each letter that is dropped as a filler. */
  filler: 1.5,
} as const;

/** What else a decoding could be. Estimates. */
export const RIVALS = {
  /** That a text is noise, or in a cipher that we lack. The search goes by this, and the confidence by a fitted one. */
  unknownBits: 8.5,
  /** What is encoded is often not prose. */
  notProseBits: 0.5,
  /** The share of that which is data, such as a serial number. The rest is a cipher that we cannot break. */
  dataShare: 0.6,
  /** For each block of Unicode that a decoding strays into, up to four: a sign that it came about by chance. */
  strayBlockBits: 12,
  /** A reading that is less fluent is taken for a near miss, or for luck where the key was not fitted. */
  leastFluency: { fitted: 0.55, exact: 0.15 },
} as const;

// The segments of a paste. These are estimates, checked by `npm run compare` on its tuning cases. The layouts and words of
// the registers are fitted, and stand in model/registers/tables.ts. Names, numbers and echoes are counted, in prose-prices.ts.

/** A boundary between two segments, by where it falls. */
export const CUT_PRICES = {
  markup: 0.5,
  blankLine: 1,
  /** After a label, or just inside quotation marks. */
  opening: 2,
  lineBreak: 3,
  /** Before the punctuation that ends a word. */
  punctuation: 4,
  /** Between a word and a number or a code. */
  changeOfForm: 5,
  sentenceEnd: 6,
  /** At any other sign. */
  sign: 8,
  space: 10,
  /** Among groups of one length, or in a long run of letters. */
  amidGroups: 16,
} as const;
/** In a text with more words than this, each doubling adds a bit to every boundary but one at markup. */
export const FREE_PLACES: number = 128;

export const SEGMENT_PRICES = {
  /** That a segment is coded, apart from naming its steps. */
  opening: 7,
  /** More, in a text that is all technical: its odd tokens are seldom puzzles. */
  inTechnical: 14,
  /** Less, once another segment has been read. */
  besideOthers: 4,
  /** That no cipher of ours reads it. */
  unread: 11,
  /** That a segment has the key of another, in place of `opening` and the key's own price. */
  borrowedKey: 4,
  /** A change of register within clear text or a reading, and of form within what is unread. */
  register: 5,
  form: 13,
  /** For each quotation mark in a ciphertext: they stand round one more often. */
  quotationMark: 2.5,
  /** More, where a key makes something else of the mark that closes a quotation. */
  changedQuotationMark: 10,
  /** For each line break or indentation that a decoding has more than its ciphertext. */
  madeGap: 6,
  /** More, for each character that a layer passes over, so that what stands beside a program is kept. */
  ignoredCharacter: 7,
  /** That a code of several lines starts or ends in the middle of one. */
  ragged: 16,
  /** That a segment starts as technical text, and not as prose. */
  notProse: 3,
  /** That what is unread starts as enciphered code, which few people set. */
  encipheredCode: 10,
} as const;

export const REGISTER_PRICES = {
  /** Where words run together: for each letter of a stretch that is no word, past the length of a name. */
  junkLetter: 1.5,
  nameLetters: 5,
  /** For each digit by which a number is longer than those that were counted. */
  longNumber: 0.4,
  /** Which sign beyond ASCII it is: a new one, one that the text has had, and the one before it again, as in a rule. */
  newSign: 8,
  seenSign: 2.5,
  repeatedSign: 0.5,
  /** The most for a quotation mark or a bracket that closes an open one. */
  closer: 3,
} as const;

export const LANDMARK_PRICES = {
  usualTag: 6,
  otherTag: 9,
  otherMarkup: 7,
  entity: 2,
  /** For each character of markup that a key has garbled. */
  garbled: 6,
  /** That a key has turned one tag into another. */
  changed: 2,
  cacheCode: 6,
  titleNumber: 1,
  filler: 12,
  /** With its degrees, and its ten digits or letters. */
  formula: 50,
  pattern: 10,
  /** A hash, a key or a serial number, and one that is as long as an earlier one. */
  serial: 7,
  laterSerial: 4,
  /** For each of its characters, so that one of more than about 140 is a segment of its own. */
  serialCharacter: 0.08,
  /** And for one that is the whole text, or in proportion: whoever pastes little else is asking about it. */
  serialShare: 30,
  /** For each character of an address, a regular expression or a tag's attributes. */
  character: 4.5,
} as const;

export const FORM_PRICES = {
  /** A character that is not of the form. */
  stray: 13,
  /** The end of a group that is as long as its neighbour, and of any other. */
  evenGroup: 0.4,
  unevenGroup: 3,
  /** Each sign between groups: those that stood there last, and others. */
  separator: 0.3,
  newSeparator: 6,
  /** One of the 26 words of a spelling alphabet, with its case and space. */
  spellingWord: 6,
} as const;

// The layout of prose, which is the same in every language. Words, spaces, digits and capitals are counted, and stand in
// model/layout-prices.ts. Marks are round estimates, since puzzles use them as no corpus does. What is rare gets cheaper once
// it has been seen.

export const MARK_BITS: ReadonlyMap<number, number> = new Map(
  Object.entries({ 0: '\r\ufeff', 3: '\n', 4: '.,', 6: "'’-?!", 7: '"“”‘:;_—–«»¿¡…\t', 9: '(){}[]/' }).flatMap(
    ([bits, marks]) => Array.from(marks, (mark): [number, number] => [mark.charCodeAt(0), Number(bits)]),
  ),
);
export const RARE_MARK_BITS = 12;
/** An accent that no letter is composed with, such as the stress mark of a Russian primer. */
export const LOOSE_ACCENT_BITS = 10;
export const SEEN_MARK_BITS = 4.5;
export const LAST_SPACE_BITS = 5;
export const UNIFORM_BITS: Readonly<Record<string, number>> = { Latin: 4.7, Cyrillic: 5.04, Greek: 4.58, other: 10 };
export const RANDOM_ACCENT_BITS = 2.5;

// Languages, styles and kinds of plaintext. Estimates.

/** How likely a language is beforehand, beside the others of its script. The rest have 1. */
export const LANGUAGE_WEIGHTS: Readonly<Record<string, number>> = { en: 30, ru: 2 };
/** Whoever trained a pack expects its language. */
export const OWN_PACK_WEIGHT = 30;
export const FOREIGN_ACCENT_BITS = 14;
/** The cost of saying that a writer left all the accents out. */
export const NO_ACCENTS_BITS = 1.5;
/** The cost of saying that the words in a second script are noise: an acronym, a name. */
export const SECOND_SCRIPT_NOISE_BITS = 2;
export const LEET_BITS = 4;
export const LEET_REFUND_BITS = 5;
/** The mean cost of the length of a run of letters that is no word. */
export const FALSE_WORD_BITS = 3.2;
export const OWN_LATIN_BITS = 2;
/** A stray word in another script is seldom the enciphered part. */
export const SECOND_SCRIPT_BITS = 10;
/** Of the choice of hemispheres, and of the ways to space and mark it. */
export const PLACE_FORM_BITS = 10;
/** More, for a form other than degrees and decimal minutes in capitals: these leave chance more room. */
export const RARE_PLACE_FORM_BITS = 6;
/** More again, for a place that cannot be. Its letters may well be right, but any shift of its digits must beat it. */
export const IMPOSSIBLE_PLACE_BITS = 20;
/** The start of a web address with its domain, and each sign between its words. */
export const ADDRESS_PRICES = { scheme: 12, sign: 2 } as const;
/** For each word of a phrase after the first, and for a keyword that is no word. */
export const FURTHER_WORD_BITS = 2;
export const NO_WORD_BITS = 4;
/** A word of one or two letters that is not among the commonest is a scrap, such as the end of “we’re”. */
export const SHORT_WORD_BITS = 8.5;
export const SCRAP_BITS = 8;

/** In bits. They are estimates of how setters write. */
export const FLAG_PRICES = {
  /** That a text is, or holds, a flag at all. */
  flag: 3,
  /** A name that is a short one of the contest's own, and then CTF. */
  contestName: 2.5,
  otherName: 3.5,
  /** For each letter of a name that is no word, and each of its other characters. */
  nameLetter: 5.2,
  nameSign: 6,
  /** A run of hexadecimal digits, or of any letters and digits, with its length. The second is all of a flag, or ends it. */
  hexRun: 5,
  randomTail: 8,
  /** For each digit of a number, as the layout of prose has it. */
  digit: 4,
  number: 4,
  /** The first use of a sign between words. */
  separator: { _: 0.3, '-': 3.5, ' ': 3.5 } as Readonly<Record<string, number>>,
  otherSeparator: 7,
  /** Small letters, capitals, a capital to each word, and any mixture. */
  casing: { lower: 0.6, upper: 3, title: 3.5, mixed: 3 },
  /** A sign for a letter, where a digit is the rule. */
  rareDisguise: 3,
} as const;

// Noise. Estimates, or the size of a set.

/** What it takes to say where a text ends, which prose pays for in its word breaks and capitals. */
export const NOISE_LENGTH_BITS = 7;
/** What it takes to say how a text is cut into tokens. */
export const FORMAT_BITS = 3;
/** What stands between two numbers is mostly a space, a comma or a hyphen. */
export const NEW_GAP_BITS = 2;
export const NEW_ASCII_BITS = 6.6;
export const NEW_UNICODE_BITS = 10;

/** What a sketch of a language must save, in all and for each letter. Tuned on training text, noise and unread ciphers. */
export const FOREIGN_PRICES = {
  /** A sketch knows less than a pack, so in a long text it may be a little behind. */
  named: { overPacks: { bits: 8, perLetter: -0.15 }, overNoise: { bits: 10, perLetter: 0.25 } },
  /** A transposition that keeps some letters together reads a little like any language. */
  unnamed: { overPacks: { bits: 12, perLetter: 0.1 }, overNoise: { bits: 12, perLetter: 0.5 } },
  /** Over the sketch of all languages together. With less, the text may be in a language that has no sketch either. */
  naming: { bits: 0, perLetter: 0.22 },
} as const;
