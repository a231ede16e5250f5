// A sketch of a language that has no pack: its pairs of letters, its accents and its commonest words, in two kilobytes. That
// is enough to know the language and to tell one shift from another, and far too little to fit a key to.
import { COST_PER_BIT } from '../../kernel/search.js';
import { upTo } from '../../numbers.js';
import { FOREIGN_ACCENT_BITS, RANDOM_ACCENT_BITS } from '../../prices.js';
import { addBits } from '../judge.js';
import { composed, LATIN } from '../letters.js';
import { profileOf } from '../profile.js';
import { stylesOf } from '../style.js';
import { COUNTED } from './counted.js';
import { type Counted, SYMBOLS, symbolsOfWords } from './spelling.js';

export class Sketch {
  private readonly spaced: Float64Array;
  /** Where words run together, any pair may have a break in it. */
  private readonly joined: Float64Array;
  private readonly words: Map<string, number>;

  constructor(readonly counted: Counted) {
    const spaced = Float64Array.from(atob(counted.pairs), (cost) => cost.charCodeAt(0) / COST_PER_BIT);
    this.spaced = spaced;
    this.joined = spaced.map((bits, pair) => {
      const second = pair % SYMBOLS;
      return addBits(bits, spaced[pair - second] + spaced[second]);
    });
    // Zipf's law: a word is met in inverse proportion to its rank.
    const words = counted.words.split(' ');
    const total = upTo(words.length).reduce((sum, rank) => sum + 1 / (rank + 2), 0);
    this.words = new Map(words.map((word, rank) => [word, Math.log2(((rank + 2) * total) / counted.share)]));
  }

  private pairsBits(table: Float64Array, symbols: readonly number[]): number {
    return symbols.reduce((sum, symbol, at) => sum + table[(symbols[at - 1] ?? 0) * SYMBOLS + symbol], 0);
  }

  wordsBits(words: readonly number[][]): number {
    const rareBits = -Math.log2(1 - this.counted.share);
    return words.reduce((sum, word) => {
      const known = this.words.get(word.reduce((spelt, symbol) => spelt + String.fromCharCode(96 + symbol), ''));
      return sum + addBits(known ?? Number.POSITIVE_INFINITY, rareBits + this.pairsBits(this.spaced, [...word, 0]));
    }, 0);
  }

  joinedBits(words: readonly number[][]): number {
    return this.pairsBits(this.joined, words.flat());
  }

  accentBits(letter: string): number {
    return this.counted.accents[letter] ?? (this.counted.code === null ? RANDOM_ACCENT_BITS : FOREIGN_ACCENT_BITS);
  }
}

let opened: readonly Sketch[] | undefined;

/** The last is that of all languages together. */
export function sketches(): readonly Sketch[] {
  opened ??= COUNTED.map((counted) => new Sketch(counted));
  return opened;
}

/** What a text costs by each of some sketches, on the scale of `Judge.weigh`, but for naming the language. */
export function sketchedBits(anyText: string, some: readonly Sketch[]): number[] {
  const text = composed(anyText);
  const { layoutBits, scripts } = profileOf(text);
  const accented = scripts.find(({ script }) => script === LATIN)?.others ?? [];
  const [words, styles] = [symbolsOfWords(text), stylesOf(text)];
  return some.map((sketch) => {
    const byStyle = styles.map(
      ({ bits, isJoined }) => bits + (isJoined ? sketch.joinedBits(words) : sketch.wordsBits(words)),
    );
    return accented.reduce((sum, { lower }) => sum + sketch.accentBits(lower), layoutBits + Math.min(...byStyle));
  });
}
