// How well a decoding reads, place by place: damage leaves stretches of junk in a text that otherwise reads.
import { COST_PER_BIT, MAX_SYMBOLS } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { FIXED } from '../../model/speller.js';
import type { Style } from '../../model/style.js';
import { PRICES } from '../../prices.js';

/** What each item of a decoding costs in bits, as text and as junk, and where in the decoding it stands. */
export interface Costs {
  count: number;
  asText: Float32Array;
  asJunk: Float32Array;
  origins: Int32Array;
}

export interface Gauge {
  /** Quick and rough. The arrays last until the next call. */
  costsOf(decoded: string): Costs;
  /** Slow, and on the one scale. */
  exactBits(decoded: string): number;
}

/** The cheapest division of a decoding into text and junk. */
export interface Division {
  bits: number;
  /** What all of it would cost as junk. */
  asJunk: number;
  /** Offsets in the decoding. */
  junk: [start: number, end: number][];
  /** What its best stretch of text saves over junk. */
  longestSaving: number;
}

export function isMostlyJunk({ junk, length }: Pick<Division, 'junk'> & { length: number }): boolean {
  return junk.reduce((sum, [start, end]) => sum + end - start, 0) > length / 2;
}

/** A change between text and junk. Dearer than a rare word, and cheaper than six letters of junk read as text. */
const CHANGE_BITS = 8;
/** A share of the cost as text that junk pays too, so that junk which is nearly text is the better. */
const JUNK_SLOPE = 0.1;

const junkBits = ({ asText, asJunk }: Costs, i: number): number => asJunk[i] + JUNK_SLOPE * (asText[i] - asJunk[i]);

export function bitsAsText({ count, asText }: Costs): number {
  let bits = 0;
  for (let i = 0; i < count; i++) bits += asText[i];
  return bits;
}

/** The `bits` of `divide` alone. */
export function leastBits(costs: Costs): number {
  let [text, junk] = [0, CHANGE_BITS / 2];
  for (let i = 0; i < costs.count; i++) {
    const fromText = text + CHANGE_BITS;
    text = Math.min(text, junk + CHANGE_BITS) + costs.asText[i];
    junk = Math.min(junk, fromText) + junkBits(costs, i);
  }
  return Math.min(text, junk);
}

/** Viterbi's algorithm, with two states. */
export function divide(costs: Costs, length: number): Division {
  const { count, asText, asJunk, origins } = costs;
  /** For each item, and then as text and as junk: whether the item before was the other. */
  const changes = new Uint8Array(2 * count);
  let [text, junk] = [0, CHANGE_BITS / 2];
  for (let i = 0; i < count; i++) {
    const [fromText, fromJunk] = [text + CHANGE_BITS, junk + CHANGE_BITS];
    changes[2 * i] = Number(fromJunk < text);
    changes[2 * i + 1] = Number(fromText < junk);
    text = Math.min(text, fromJunk) + asText[i];
    junk = Math.min(junk, fromText) + junkBits(costs, i);
  }
  const division: Division = { bits: Math.min(text, junk), asJunk: 0, junk: [], longestSaving: 0 };
  for (let i = count - 1, state = Number(junk < text), end = length, saving = 0; i >= 0; i--) {
    division.asJunk += junkBits(costs, i);
    saving = state === 1 ? 0 : saving + asJunk[i] - asText[i];
    division.longestSaving = Math.max(division.longestSaving, saving);
    if (i > 0 && changes[2 * i + state] === 0) continue;
    if (state === 1) division.junk.unshift([origins[i], end]);
    [state, end] = [1 - state, origins[i]];
  }
  return division;
}

export function roomFor(length: number): Costs {
  return {
    count: 0,
    asText: new Float32Array(length),
    asJunk: new Float32Array(length),
    origins: new Int32Array(length),
  };
}

/** As junk: a letter, and a break between words. */
const JUNK_BITS = { letter: 4.9, gap: 2.5 };
const GRAM_MASK = 0xfffff;

/** For a plaintext of up to `length` characters: its quadgrams, and then its words. */
export function languageGauge(language: Language, style: Style, length: number): Gauge {
  const [costs, symbols] = [roomFor(length), new Uint8Array(length)];
  const quadgrams = language.kernel.run.tableOf(language.gramTables(style), 4);
  return {
    costsOf(decoded) {
      const { bytes } = language.kernel;
      costs.count = language.speller.forGrams(decoded, style, symbols, costs.origins);
      for (let i = 0, gram = 0; i < costs.count; i++) {
        const symbol = symbols[i] - FIXED;
        gram = ((gram << 5) | symbol) & GRAM_MASK;
        costs.asText[i] = bytes[quadgrams + gram] / COST_PER_BIT;
        costs.asJunk[i] = symbol === 0 ? JUNK_BITS.gap : JUNK_BITS.letter;
      }
      return costs;
    },
    exactBits(decoded) {
      let bits = 0;
      for (let start = 0; start < decoded.length; start += MAX_SYMBOLS - 1)
        bits += language.wordsBits(decoded.slice(start, start + MAX_SYMBOLS - 1), style);
      return bits;
    },
  };
}

/** An X between equal letters. It is looked for in pieces of a text, where it is not known how the pairs fall. */
const FILLER = /(?<=([a-z])\s*)x(?=\s*\1)/gi;
const PADDING = /x[x\s]{0,12}(?=[\s.]*$)/i;
/** A loose accent takes a place in a text, and is no symbol. */
const SILENT = '\u0300';

/** The same, where a filler may part equal letters. */
export function withFillers(gauge: Gauge): Gauge {
  return {
    costsOf: (decoded) => gauge.costsOf(decoded.replace(FILLER, SILENT)),
    exactBits(decoded) {
      // EXE is mostly what it seems.
      const some = decoded.replace(FILLER, (filler, letter) => (/e/i.test(letter) ? filler : SILENT));
      const all = decoded.replace(FILLER, SILENT);
      return Math.min(gauge.exactBits(all), some === all ? Number.POSITIVE_INFINITY : gauge.exactBits(some));
    },
  };
}

/** The same, where Xs may fill the last block. */
export function withPadding(gauge: Gauge): Gauge {
  const unpadded = (decoded: string): string => decoded.slice(0, -20) + decoded.slice(-20).replace(PADDING, '');
  return {
    costsOf: (decoded) => gauge.costsOf(unpadded(decoded)),
    exactBits(decoded) {
      const [bits, rest] = [gauge.exactBits(decoded), unpadded(decoded)];
      return rest === decoded
        ? bits
        : Math.min(bits, gauge.exactBits(rest) + PRICES.filler * (decoded.length - rest.length));
    },
  };
}
