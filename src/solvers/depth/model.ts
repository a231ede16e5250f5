// What the plaintext of a message costs: value by value, for the beam, and by its words, for the choice among the best keys.
import { textOfMessage } from '../../ciphers/bytes/xor-pad.js';
import { type Slide, slid } from '../../ciphers/periodic/slides.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { CASE_BITS } from '../../model/layout-prices.js';
import { charge } from '../../model/meter.js';
import { profileOf } from '../../model/profile.js';
import { type Style, stylesOf, WORDS } from '../../model/style.js';
import { modulo } from '../../numbers.js';
import type { Alphabet } from '../../text/alphabet.js';
import { placedLetters } from '../../text/characters.js';
import { byteBitsOf, inContextOf } from '../bytes/byte-model.js';
import type { Message } from './messages.js';

/** It holds until the kernel's memory next grows, so never across a `yield`. */
export interface Model {
  /** How many values a place of the key can have. */
  size: number;
  plainOf(coded: number, key: number): number;
  keyOf(coded: number, plain: number): number;
  /** The cost of each plain value, whatever its neighbours. */
  aloneBits: ArrayLike<number>;
  /** A plaintext that costs more than this for each value is none. */
  junkBits: number;
  /** A context holds the last three values. This is the one that a message starts with. */
  start: number;
  /** For each message, 1 before each value that starts a word. Only letters have breaks that are not enciphered. */
  breaks: readonly Uint8Array[];
  after(context: number, plain: number): number;
  afterBreak(context: number): number;
  bits(context: number, plain: number, isAfterBreak: number): number;
  /** Of the plain values that stand in a message from the column `from`. */
  wordsBits(row: number, plain: Uint8Array, from: number): number;
  /** What the first values of the messages cost more, given how the rest of them is written. */
  openingsBits?(plains: readonly Uint8Array[]): number;
}

const LINE_START = 0x0a0a0a;
/** The byte model takes a capital after a space for a name. At the start of a sentence it is as likely as not. */
const SENTENCE_REFUND_BITS = 2.5;
/** The word model knows nothing of control characters and broken UTF-8, so a wrong byte could hide as one. */
const NO_TEXT_BITS = 8;
/** Most messages have one line, which the layout of prose does not know. */
const LINE_BREAK_BITS = 4;

const isCapital = (byte: number): boolean => byte >= 65 && byte <= 90;
const isStop = (byte: number): boolean => byte === 46 || byte === 33 || byte === 63;

/** For each message that starts against the habit of its writer. */
const ODD_OPENING_BITS = 1.5;
/** So much of each message shows that habit. */
const HABIT_LENGTH = 200;

/** One bit of the pad changes the case of every first letter, and the words read as well either way. So the rest has to tell. */
function openingsBits(plains: readonly Uint8Array[]): number {
  const rest = plains.map((plain) => textOfMessage(plain.subarray(1, HABIT_LENGTH))).join('\n');
  const capitals = plains.filter(([first]) => isCapital(first)).length;
  const smalls = plains.filter(([first]) => isCapital(first ^ 32)).length;
  // The layout charges for the case of a first word as in edited prose. For any other writer, that is taken back.
  const charged = capitals * CASE_BITS.first.title + smalls * CASE_BITS.first.lower;
  if (!/[A-Z]/.test(rest) && /[.!?] [a-z]| i /.test(rest)) return ODD_OPENING_BITS * capitals - charged;
  if (/[A-Z.,!?]/.test(rest)) return ODD_OPENING_BITS * smalls;
  // Bare words do not tell, however many messages there are.
  return Math.min(1, capitals / 2) - charged;
}

export function bytesModel(language: Language, messages: readonly Message[]): Model {
  const inContext = inContextOf(language, 'prose');
  const { bytes, run } = language.kernel;
  const [trigrams, quadgrams] = [3, 4].map((order) => run.tableOf(language.gramTables(WORDS), order));
  const symbols = Uint8Array.from({ length: 256 }, (_, byte) =>
    byte < 128 ? language.speller.symbolOf(String.fromCharCode(byte)) : 0,
  );
  return {
    size: 256,
    plainOf: (coded, key) => coded ^ key,
    keyOf: (coded, plain) => coded ^ plain,
    aloneBits: byteBitsOf(language, 'prose'),
    junkBits: 7.5,
    start: LINE_START,
    breaks: messages.map(({ values }) => new Uint8Array(values.length)),
    after: (context, byte) => ((context << 8) | byte) & 0xffffff,
    afterBreak: (context) => context,
    bits(context, byte) {
      const [first, second] = [(context >> 8) & 255, context & 255];
      const startsSentence = second === 10 || (second === 32 && isStop(first));
      const bits = inContext(first, second, byte) - (startsSentence && isCapital(byte) ? SENTENCE_REFUND_BITS : 0);
      const [a, b, c, d] = [symbols[context >> 16], symbols[first], symbols[second], symbols[byte]];
      // The byte model knows trigrams. Among letters with single breaks between them, the quadgram takes their place.
      if ((context | byte) & 0x808080 || (a | b) === 0 || (b | c) === 0 || (c | d) === 0) return bits;
      const gram = (b << 10) | (c << 5) | d;
      return bits + (bytes[quadgrams + ((a << 15) | gram)] - bytes[trigrams + gram]) / COST_PER_BIT;
    },
    openingsBits,
    wordsBits(_row, plain) {
      const text = textOfMessage(plain);
      charge('roughWeighing', text.length);
      const { layoutBits, scripts } = profileOf(text);
      const accentsBits = scripts.reduce((sum, script) => sum + language.accentsBits(script), 0);
      const strays = text.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0;
      const breaks = text.match(/[\r\n]+/g)?.length ?? 0;
      return (
        layoutBits + accentsBits + language.wordsBits(text, WORDS) + NO_TEXT_BITS * strays + LINE_BREAK_BITS * breaks
      );
    },
  };
}

function breaksIn({ text }: Message, alphabet: Alphabet, { ignoresSpaces }: Style): Uint8Array {
  const letters = placedLetters(text, alphabet, 'all');
  return Uint8Array.from(letters, ({ position }, at) =>
    Number(!ignoresSpaces && at > 0 && position > letters[at - 1].position + 1),
  );
}

export function lettersModel(
  language: Language,
  messages: readonly Message[],
  alphabet: Alphabet,
  table: Slide,
): Model {
  const { size } = alphabet;
  const [style] = stylesOf(messages.reduce((a, b) => (b.values.length > a.values.length ? b : a)).text);
  const tables = language.gramTables(style);
  const { kernel } = language;
  const { bytes } = kernel;
  const orders = [1, 2, 3, 4].map((order) => kernel.run.tableOf(tables, order));
  const symbols = language.speller.symbolsOf(alphabet);
  const breaks = messages.map((message) => breaksIn(message, alphabet, style));
  const bitsOf = (context: number, symbol: number): number => {
    // The tables of joined text have nothing for the start of a message, so that takes the shorter n-grams.
    const order = !style.isJoined || context >> 10 ? 3 : context >> 5 ? 2 : context ? 1 : 0;
    return bytes[orders[order] + ((context << 5) | symbol)] / COST_PER_BIT;
  };
  const pushed = (context: number, symbol: number): number => ((context << 5) | symbol) & 0x7fff;
  return {
    size,
    plainOf: (coded, key) => slid(table, 'decode', coded, key, size),
    keyOf: (coded, plain) => modulo(table === 'beaufort' ? coded + plain : coded - plain, size),
    aloneBits: Array.from(symbols, (symbol) => bytes[orders[0] + symbol] / COST_PER_BIT),
    junkBits: 5.2,
    start: 0,
    breaks,
    after: (context, letter) => pushed(context, symbols[letter]),
    afterBreak: (context) => (style.isJoined ? context : pushed(context, 0)),
    bits: (context, letter, isAfterBreak) =>
      isAfterBreak && !style.isJoined
        ? bitsOf(context, 0) + bitsOf(pushed(context, 0), symbols[letter])
        : bitsOf(context, symbols[letter]),
    wordsBits(row, plain, from) {
      let length = 0;
      for (let at = 0; at < plain.length; at++) {
        if (breaks[row][from + at]) kernel.text[length++] = 0;
        kernel.text[length++] = symbols[plain[at]];
      }
      kernel.text[length] = 0;
      return language.wordsCost(length + 1, style) / COST_PER_BIT;
    },
  };
}
