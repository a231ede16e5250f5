// What a text costs under a key, for a cipher that no kernel fits: it is decoded with the cipher's own transform.

import type { Cipher } from '../ciphers/definition.js';
import type { OwnShape } from '../ciphers/shapes.js';
import { COST_PER_BIT } from '../kernel/search.js';
import type { Field, Space, Values } from '../keys/field.js';
import { type Random, seeded } from '../keys/random.js';
import { A_TO_Z, letterOf } from '../model/letters.js';
import { JOINED, type Style, WORDS } from '../model/style.js';
import { inverseOf, upTo } from '../numbers.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { characterEnd, movingCharacters, placedLetters } from '../text/characters.js';
import { type CribReward, cribReward } from './crib.js';
import { keysOf } from './few-keys.js';
import { shortest, spellingOf } from './periodic/tableaux.js';
import type { Guess, Problem } from './solver.js';
import { likelyMovements } from './transposition/movements.js';

/** So many symbols are decoded where the start of a text decodes alone, and so many plain letters are scored. */
const SCORED = 240;
/** The same for the words, which choose among the few best keys. */
const WEIGHED = 1200;
/** Otherwise each key decodes all of it, which is done up to this length. */
const MAX_SYMBOLS = 5000;
/** In bits for each letter, with the price of the key: what a reading costs that is worth the word model's time. */
const HOPEFUL_RATE = 4.7;
/** A character that a transposition moves, and that is no letter. It costs so many bits where it makes no new word break. */
const MARK = { symbol: A_TO_Z.length, bits: 3.5 };

/** One way to take a ciphertext as the symbols that each key must decode. */
export interface Symbols extends Pick<OwnShape, 'decode'> {
  symbols: number[];
  /** More of the text, where `symbols` is only its start. */
  longer?: number[];
  style: Style;
  /** For a transposition: the part of the key that says which characters move. */
  fixed?: Values;
  /** For each place, where the breaks between words have stayed as they were. */
  endsWord?: boolean[];
}

export const largeFieldsOf = ({ format }: Cipher): (readonly [string, Field, Space<unknown>])[] =>
  format.entries.flatMap(([name, field]) => (field.space ? [[name, field, field.space] as const] : []));

export function drawn(cipher: Cipher, lengths: readonly number[], random: Random): Values {
  const entries = largeFieldsOf(cipher).map(([name, , space], i) => [
    name,
    space.start(lengths[i], random, resolveAlphabet()),
  ]);
  return Object.fromEntries(entries);
}

function waysToTake({ shape }: Cipher, problem: Problem): Symbols[] {
  const { text } = problem.measures;
  if (shape?.kind !== 'move') {
    const { symbols: alphabet, decode } = shape as OwnShape;
    const symbols = placedLetters(text, alphabet).map(({ index }) => index);
    return symbols.length < 0.7 * text.replace(/[\s.,;:!?'"/-]+/g, '').length
      ? []
      : [{ symbols, style: JOINED, decode }];
  }
  const symbolAt = (start: number): number => {
    const letter = A_TO_Z.indexOf(letterOf(text.charCodeAt(start))?.base ?? ' ');
    return letter < 0 ? MARK.symbol : letter;
  };
  return likelyMovements(problem).map(({ moving, breaks }) => {
    const starts = movingCharacters(text, moving);
    const keepsWords = moving === 'letters' && !problem.styles[0].isJoined;
    return {
      symbols: Array.from(starts, symbolAt),
      style: breaks === 'moved' || keepsWords ? WORDS : JOINED,
      fixed: { moving: moving === 'lines' ? '' : moving },
      endsWord: keepsWords
        ? Array.from(starts.subarray(0, WEIGHED), (start, place) => characterEnd(text, start) !== starts[place + 1])
        : undefined,
      decode: (symbols, key) => inverseOf(shape.arrange(symbols.length, key).order).map((source) => symbols[source]),
    };
  });
}

/** None if the text is in other symbols, or is too long. */
export function symbolsFor(cipher: Cipher, problem: Problem): Symbols[] {
  const shortened = (text: Symbols): Symbols[] => {
    const { symbols, decode } = text;
    const [start, random] = [symbols.slice(0, SCORED), seeded(0)];
    const lengths = largeFieldsOf(cipher).map(([, , space]) => space.lengths[space.lengths.length >> 1]);
    const startsAlike = ({ values }: { values: Values }): boolean => {
      const key = { ...values, ...drawn(cipher, lengths, random) };
      const [part, whole] = [decode(start, key), decode(symbols, key)];
      return upTo(part.length >> 1).every((place) => part[place] === whole[place]);
    };
    const keys = keysOf(cipher);
    if (symbols.length > SCORED && [keys[0], keys[keys.length >> 1], keys[keys.length - 1]].every(startsAlike))
      return [{ ...text, symbols: start, longer: symbols.slice(0, WEIGHED) }];
    return symbols.length > MAX_SYMBOLS ? [] : [text];
  };
  return problem.measures.named(cipher, () => waysToTake(cipher, problem).flatMap(shortened));
}

export class Objective {
  private readonly spelt: number[];
  private readonly quadgrams: number;
  private readonly reward: CribReward;
  /** How many symbols the last key gave. */
  private length = 0;

  constructor(
    private readonly cipher: Cipher,
    private readonly problem: Problem,
    private readonly text: Symbols,
  ) {
    const { language } = problem;
    this.spelt = Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter));
    this.reward = cribReward(language.speller, text.style.isJoined ? problem.hints.cribs : []);
    this.quadgrams = language.kernel.run.tableOf(language.gramTables(text.style), 4);
  }

  /** Costs are counted from that of random letters, so that a key gains nothing by giving fewer. */
  private spell(key: Values, symbols: number[], most: number): number {
    const { decode, style, fixed, endsWord } = this.text;
    const plain = decode(symbols, key);
    const { text } = this.problem.language.kernel;
    const count = Math.min(plain.length, most);
    let length = 0;
    for (let i = 0; i < count; i++) {
      // What a wrong key makes that is no letter is scored as the rarest one.
      if (fixed === undefined || plain[i] !== MARK.symbol)
        text[length++] = this.spelt[plain[i]] ?? this.spelt[A_TO_Z.indexOf('q')];
      else if (!style.isJoined && length > 0 && text[length - 1] !== 0) text[length++] = 0;
      if (endsWord?.[i] && text[length - 1] !== 0) text[length++] = 0;
    }
    this.length = length;
    return MARK.bits * Math.max(0, count - length) - HOPEFUL_RATE * Math.max(count, length) - this.reward(text, length);
  }

  readonly byGrams = (key: Values): number =>
    this.spell(key, this.text.symbols, SCORED) +
    this.problem.language.kernel.run.gramsCost(this.quadgrams, this.length) / COST_PER_BIT;

  readonly byWords = (key: Values): number =>
    this.spell(key, this.text.longer ?? this.text.symbols, WEIGHED) +
    this.problem.language.wordsCost(this.length, this.text.style) / COST_PER_BIT;

  /** By how many bits a letter a key misses being hopeful. */
  shortfallOf(key: Values): number {
    return (this.byGrams(key) + this.cipher.format.bits(key, resolveAlphabet()) / 2) / Math.max(1, this.length);
  }

  /** With each keyword as short as it can be, and priced as a word where that is cheaper. */
  guessOf(found: Values): Guess {
    const [{ format }, alphabet, key] = [this.cipher, resolveAlphabet(), { ...found }];
    const words: string[] = [];
    let saved = 0;
    for (const [name, field] of format.entries.filter(([, { type }]) => type === 'keyword')) {
      const short = Array.from(shortest(Uint8Array.from(key[name] as number[])));
      if (this.byGrams({ ...key, [name]: short }) === this.byGrams(key)) key[name] = short;
      const word = field.print(key[name], { alphabet, key });
      const { bits, keyword } = spellingOf(word, alphabet, this.problem.language);
      if (keyword === undefined || !/^[A-Z]+$/.test(word)) continue;
      words.push(keyword);
      saved += word.length * Math.log2(alphabet.size) - bits;
    }
    const written = format.print({ ...key, ...this.text.fixed }, alphabet);
    return { key: written, bits: format.bits(key, alphabet) - saved, keyword: words.join() || undefined };
  }
}
