// What a text's gaps and odd symbols could mean, and the guess that a key makes of it.

import { charactersOf } from '../../ciphers/substitution/notation.js';
import { writeTable } from '../../ciphers/substitution/symbol-table.js';
import { FREE } from '../../kernel/search.js';
import { letterOf } from '../../model/letters.js';
import { SUBSTITUTION_PRICES as PRICES } from '../../prices/substitution.js';
import { entropyBits } from '../../stats/letters.js';
import { placeAmongSymbols } from '../crib.js';
import { BREAK, occurrencesIn } from '../cryptogram.js';
import { SAMPLE_LENGTH } from '../sample.js';
import type { Guess, Problem } from '../solver.js';
import { type Notation, notationsOf, setBitsOf, wordEvidence } from './notations.js';
import { fix, followsChange, withCribs } from './readings.js';

/** Plain data. Without `isSpaced` the gaps mean nothing. */
export interface Layout {
  /** A place among the text's notations. */
  notation: number;
  isSpaced: boolean;
  /** A symbol that is no letter. */
  odd?: { symbol: number; plain: ' ' | '' };
  /** Where the letters were moved first: for each, the place of its symbol in a text without gaps. */
  sources?: number[];
}

/** Stands among the plain letters for a digit or a sign, which the search cannot tell apart. */
export const NO_LETTER: string = '?';

/** No letter is much commoner than one in six. */
const NULL_SHARE = 0.19;
/** At 120 characters, 97% of texts with a letter for the space show this much for it, and under a tenth of those with no spaces. */
const SPACE_EVIDENCE_BITS = 2;

function isInGroups(symbols: Int32Array): boolean {
  const size = symbols.indexOf(BREAK);
  const breaks = symbols.filter((symbol) => symbol === BREAK).length;
  const regular = symbols.filter((symbol, i) => symbol === BREAK && symbols[i - size - 1] === BREAK).length;
  return breaks > 3 && regular > 0.7 * breaks;
}

/** The layouts that are worth a search, each with its surprise in bits. */
export function layoutsOf(notation: Notation, place: number): { layout: Layout; surprise: number }[] {
  const { names, symbols, joined, occurrences } = notation;
  const commonest = [...names.keys()].sort((a, b) => occurrences[b] - occurrences[a]).slice(0, 3);
  // An ordinary text in letters is far commoner than one with a letter as its space or null, so those have to show.
  const isLikeLetters = notation.isLettered || names.includes(' ');
  const spaces = commonest.flatMap((symbol) => {
    const evidence = wordEvidence(joined, symbol);
    const layout: Layout = { notation: place, isSpaced: false, odd: { symbol, plain: ' ' } };
    return evidence > (isLikeLetters ? SPACE_EVIDENCE_BITS : 0)
      ? [{ layout, surprise: Math.max(-4, 4 - evidence) }]
      : [];
  });
  // A space that stands for itself is a gap, as another notation has it.
  if (names.includes(' ')) return spaces.filter(({ layout }) => layout.odd?.symbol !== names.indexOf(' '));
  const breaks = symbols.length - joined.length;
  const isSpaced = breaks > joined.length / 12 && breaks < joined.length / 2 && !isInGroups(symbols);
  const nulls = commonest.map((symbol, rank) => ({
    layout: { notation: place, isSpaced, odd: { symbol, plain: '' } } as Layout,
    surprise: (occurrences[symbol] > NULL_SHARE * joined.length ? 1 : 5) + rank,
  }));
  const plain = [
    { layout: { notation: place, isSpaced }, surprise: 0 },
    ...(isSpaced ? [{ layout: { notation: place, isSpaced: false }, surprise: 3 }] : []),
  ];
  if (notation.standInShare !== undefined) return plain;
  const hasClearNull = occurrences[commonest[0]] > NULL_SHARE * joined.length + Math.sqrt(joined.length) / 2;
  return [...spaces, ...plain, ...(isLikeLetters ? nulls.slice(0, Number(hasClearNull)) : nulls)];
}

/** These write each character as a token, so the text before them is in symbols already, and has lost none as white space. */
const NUMERALS: readonly string[] = ['decimal', 'hex', 'octal', 'binary'];

/** Whether the steps so far, and the characters that they gave, leave room for a cipher in symbols. */
export function couldBeSymbols(problem: Problem): boolean {
  const { after, sample } = problem;
  return !followsChange(problem) && !after.some((name) => NUMERALS.includes(name)) && !/[^\P{Cc}\n\r\t]/u.test(sample);
}

/**
 * In bits: how much less likely symbols are for where they were found, or for the language. Bytes that a layer gives by
 * chance look like symbols, and a language's prior only compares it with those of its own script.
 */
export function settingSurprise({ after, language, judge, profile }: Problem): number {
  const scripts = [judge.languages[0].script, profile.scripts[0]?.script];
  return (after.length > 0 ? 6 : 0) + (scripts.includes(language.script) ? 0 : 7);
}

/** A text in one layout. */
export class SymbolText {
  readonly notation: Notation;
  readonly symbols: Int32Array;
  /** The symbols that stand for letters, without breaks. */
  readonly joined: Int32Array;
  readonly occurrences: Int32Array;

  constructor(
    private readonly problem: Problem,
    readonly layout: Layout,
  ) {
    this.notation = problem.measures.of(notationsOf)[layout.notation];
    const { symbols, joined, names } = this.notation;
    const { odd, isSpaced, sources } = layout;
    const all = sources ? Int32Array.from(sources, (source) => joined[source]) : isSpaced ? symbols : joined;
    this.symbols =
      odd?.plain === ' '
        ? all.map((symbol) => (symbol === odd.symbol ? BREAK : symbol))
        : all.filter((symbol) => symbol !== odd?.symbol);
    this.joined = this.symbols.filter((symbol) => symbol >= 0);
    this.occurrences = occurrencesIn(this.joined, names.length);
  }

  get distinct(): number {
    return this.occurrences.filter((count) => count > 0).length;
  }

  /** Whether capitals and small letters are different symbols, as in a cipher over all that a keyboard has. */
  get hasBothCases(): boolean {
    return [/^[a-z]$/, /^[A-Z]$/].every((kind) => this.notation.names.some((name) => kind.test(name)));
  }

  /** What the letters cost in no language: as symbols of uneven frequency, and with any word breaks. */
  get noiseBits(): number {
    const breaks = this.symbols.length - this.joined.length;
    return entropyBits(this.occurrences) + 0.5 * this.distinct * Math.log2(this.joined.length) + 3.2 * breaks;
  }

  /** What the pins say, for a key of `size` places. Undefined if they name a symbol that is not here, or cannot hold. */
  pinned(letters: string, size: number, isHomophonic: boolean): Uint8Array | undefined {
    const known = new Uint8Array(size).fill(FREE);
    const { names } = this.notation;
    const holds = Object.entries(this.problem.hints.exactPins ?? {}).every(([typed, letter]) => {
      const name = charactersOf(typed).join('');
      const symbol = names.includes(name)
        ? names.indexOf(name)
        : names.findIndex((each) => each.toLowerCase() === name.toLowerCase());
      const base = letters.includes(letter) ? letter : (letterOf(letter.charCodeAt(0))?.base ?? letter);
      return symbol !== this.layout.odd?.symbol && fix(known, symbol, letters.indexOf(base), isHomophonic);
    });
    return holds ? known : undefined;
  }

  /** What is known for each way to place the cribs. */
  cribbed(known: Uint8Array, letters: string, isHomophonic: boolean): Uint8Array[] {
    const places = this.problem.hints.cribs.map((crib) => placeAmongSymbols(crib, this.joined.length, letters));
    return withCribs(known, this.joined, places, isHomophonic);
  }

  /**
   * `keyBits` is what the words must repay. `choiceBits` says which of its symbols stood for each letter. The rest of what
   * the ciphertext holds, its notation and its nulls, is priced here.
   */
  guess(key: Uint8Array, letters: string, keyBits: number, choiceBits: number, doubtful: readonly number[]): Guess {
    const { names, joined, occurrences } = this.notation;
    const { odd } = this.layout;
    const table = new Map<string, string>();
    const isMark = (name: string): boolean => /^[!-@[-`{-~]$/.test(name);
    // Where few letters are written as digits and signs of ASCII, and all in one case, one that is no letter most
    // likely stands for itself.
    const keepsMarks =
      !this.hasBothCases &&
      names.filter((name, symbol) => isMark(name) && letters[key[symbol]] !== NO_LETTER).length < 3;
    for (const [symbol, name] of names.entries()) {
      const plain = symbol === odd?.symbol ? odd.plain : letters[key[symbol]];
      table.set(name, plain === NO_LETTER && keepsMarks && isMark(name) ? name : plain);
    }
    const nulls = odd?.plain === '' ? occurrences[odd.symbol] : 0;
    // Only a sample of a long plaintext is weighed.
    const weighed = Math.min(1, SAMPLE_LENGTH / this.symbols.length);
    return {
      key: writeTable(table),
      bits: keyBits + (odd ? PRICES.oddSymbol + Math.log2(names.length) : 0),
      lostBits:
        PRICES.notation +
        setBitsOf(this.notation) +
        weighed * (choiceBits + entropyBits([nulls, joined.length - nulls])),
      uncertain: doubtful.map((symbol) => names[symbol]),
    };
  }
}
