// A substitution in any signs, numbers or tokens, one for each letter.

import { symbols as symbolsCipher } from '../../ciphers/substitution/symbols.js';
import { COST_PER_BIT, FREE } from '../../kernel/search.js';
import type { Language } from '../../model/language.js';
import { A_TO_Z } from '../../model/letters.js';
import { arrangementBits } from '../../numbers.js';
import { SUBSTITUTION_PRICES as PRICES } from '../../prices/substitution.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Relettered } from '../chains/substituted.js';
import { rewritten } from '../ciphertext.js';
import { Cryptogram } from '../cryptogram.js';
import { type SymbolKey, solveMonoalphabetic, tidyBreaks } from '../monoalphabetic.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { CAPITAL_BITS, initialsAmong, unreadWords, withCapitals, wordsAmong } from './beyond-letters.js';
import { couldBeSymbols, type Layout, layoutsOf, NO_LETTER, SymbolText, settingSurprise } from './layouts.js';
import { notationsOf, repeatEvidence, wordEvidence } from './notations.js';
import { CRIB_PLACES, type Reading, readingsOf, SAME_READING } from './readings.js';
import { isUnevenEnough } from './substitution.js';

/** Beyond its letters, a plaintext may have had so many digits and signs enciphered. */
const MOST_SIGNS = 18;
/** An accented letter that is rarer than this is not given a symbol. */
const LEAST_SHARE = 5e-4;
/** With fewer letters, some key turns any symbols into words. */
const FEWEST_LETTERS = { spaced: 20, joined: 40 };
/** So many symbols show whether one of them is a null. */
const NULL_TEST_LENGTH = 1000;
/** With so many signs among its letters, a text is no plain cryptogram. */
const TELLING_SHARE = 0.06;
/** A transposition under the symbols is looked for after the shifts that write signs, which say more with less. */
const CHAINED_BITS = 3;
const GAPPY = 'Some of its words share no symbol with the rest, so they are unread. They may be numbers.';

/** The language's letters, and as many accented ones and signs as the symbols call for. */
function lettersFor({ header }: Language, { notation, distinct }: SymbolText): string {
  if (notation.standInShare !== undefined) return header.symbols.padEnd(notation.names.length, NO_LETTER);
  const accented = Object.keys(header.letters).filter(
    (letter) => !header.symbols.includes(letter) && header.letters[letter] > LEAST_SHARE,
  );
  const letters = header.symbols + (distinct > header.symbols.length - 2 ? accented.join('') : '');
  const signs = distinct > header.symbols.length - 2 && !notation.isLettered ? distinct + 2 - letters.length : 0;
  return (letters + NO_LETTER.repeat(Math.max(0, signs))).padEnd(notation.names.length, NO_LETTER);
}

/** A short text lacks many letters, and has few signs. Bytes that were decoded by chance are more varied. */
function mostSymbolsIn(length: number, { header }: Language): number {
  const expected = Object.values(header.letters).reduce((sum, share) => sum + 1 - (1 - share) ** length, 0);
  return expected + 4 + length / 25;
}

function keyBitsOf({ isNamed, language }: Problem, { joined, distinct }: SymbolText): number {
  return (
    (isNamed ? 0 : PRICES.shortness * Math.max(0, PRICES.shortLetters - joined.length)) +
    arrangementBits(Math.max(distinct, language.header.symbols.length), distinct)
  );
}

function attemptAt(problem: Problem, layout: Layout, surprise: number): Attempt<Layout> {
  const work = (problem.isThorough ? (layout.isSpaced || layout.odd?.plain ? 90 : 45) : 12) * problem.hints.effort;
  return { surprise, work, settings: layout };
}

function plan(problem: Problem): Attempt<Layout>[] {
  const { measures, language, isThorough, isNamed } = problem;
  if (!couldBeSymbols(problem)) return [];
  const isAlone = isNamed && !problem.allows('substitution');
  return measures.of(notationsOf).flatMap((notation, place) => {
    if (notation.names.length > language.header.symbols.length + MOST_SIGNS) return [];
    // Letters for letters are an ordinary cryptogram, unless one of them is no letter.
    const isCryptogram = notation.isLettered && !isAlone;
    const layouts = layoutsOf(notation, place).filter(({ layout }) => !isCryptogram || layout.odd !== undefined);
    return layouts.flatMap(({ layout, surprise }) => {
      if (surprise > 4 && !isThorough) return [];
      const text = new SymbolText(problem, layout);
      const { joined, symbols, occurrences } = text;
      const fewest = FEWEST_LETTERS[symbols.length > joined.length ? 'spaced' : 'joined'] * (isThorough ? 1 : 2);
      if (!isNamed && (joined.length < fewest || !isUnevenEnough(joined, language, false))) return [];
      if (!isNamed && text.distinct > mostSymbolsIn(joined.length, language)) return [];
      const evidence = Math.min(8, repeatEvidence(joined, occurrences));
      if (!isNamed && evidence < (isThorough ? -8 : -2)) return [];
      // A few marks among letters are mostly just marks. So the plain cryptogram goes first, and this is owed a turn after it.
      const trust = isAlone ? 1 : Math.min(1, (notation.standInShare ?? 1) / TELLING_SHARE);
      const shapeSurprise = settingSurprise(problem) + (isCryptogram ? 3 : -4 * trust);
      return [
        attemptAt(
          problem,
          layout,
          notation.surprise + surprise + shapeSurprise - (isAlone ? Math.max(-3, evidence) : trust * evidence),
        ),
      ];
    });
  });
}

/** A null that is not common spoils few words, so the key is nearly found with it, and then shows which symbol it is. */
function nullUnder({ key }: SymbolKey, text: SymbolText, language: Language): number | undefined {
  const letters = lettersFor(language, text);
  const symbols = text.symbols.subarray(0, NULL_TEST_LENGTH);
  const bitsWithout = (dropped?: number): number => {
    const kept = symbols.filter((symbol) => symbol !== dropped);
    const nulls = symbols.length - kept.length;
    const placesBits = nulls === 0 ? 0 : PRICES.oddSymbol + nulls * Math.log2((Math.E * symbols.length) / nulls);
    return placesBits + new Cryptogram(tidyBreaks(kept), key.length, language, letters).wordsCost(key) / COST_PER_BIT;
  };
  const costs = text.notation.names.map((_, symbol) => bitsWithout(symbol));
  const least = Math.min(...costs);
  return least < bitsWithout() ? costs.indexOf(least) : undefined;
}

/** A word that may be a number is left unread, and a capital becomes a second symbol of its letter. */
function guessesOf(
  { language, allows }: Problem,
  text: SymbolText,
  readings: readonly Reading[],
  keyBits: number,
  isFree: (symbol: number) => boolean,
): Guess[] {
  const [letters, words] = [lettersFor(language, text) + NO_LETTER, wordsAmong(text.symbols)];
  const blank = letters.length - 1;
  const blanked = (key: Uint8Array): Uint8Array => {
    const unread = unreadWords(words, (symbol) => letters[key[symbol]], language)
      .filter((word) => word.every(isFree))
      .flat();
    return key.map((letter, symbol) => (unread.includes(symbol) ? blank : letter));
  };
  const mayBeCased = words.length > 1 && text.hasBothCases && allows('homophonic');
  return readings.map(({ key, doubtful }) => {
    const plain = blanked(key);
    const cased = mayBeCased
      ? blanked(withCapitals(plain, initialsAmong(words).filter(isFree), text.symbols, letters, language))
      : plain;
    const capitals = text.joined.filter((symbol) => cased[symbol] !== plain[symbol]).length;
    const uncertain = [...cased.keys()].filter((symbol) => cased[symbol] === blank || doubtful.includes(symbol));
    const guess = text.guess(cased, letters, keyBits, CAPITAL_BITS * capitals, uncertain);
    const isGappy = text.joined.filter((symbol) => cased[symbol] === blank).length > SAME_READING * text.joined.length;
    return { ...guess, ...(capitals > 0 && { cipher: 'homophonic' }), ...(isGappy && { doubt: GAPPY }) };
  });
}

/** Returns the best key, if there is any. */
function* fit(problem: Problem, text: SymbolText): Generator<Guess[], SymbolKey | undefined> {
  const { language, isThorough, isNamed, hints } = problem;
  const letters = lettersFor(language, text);
  const pinned = text.pinned(letters, letters.length, false);
  if (pinned === undefined) return;
  const cribbed = text.cribbed(pinned, letters, false);
  const starts = cribbed.length > 0 && cribbed.length <= CRIB_PLACES * hints.effort ? cribbed : [pinned];
  const effort = ((isThorough ? 1 : 0.2) * hints.effort) / Math.sqrt(starts.length);
  const limitBits = isNamed ? undefined : text.noiseBits + (isThorough ? 0.2 * text.joined.length : 0);
  const keys: SymbolKey[] = [];
  for (const known of starts) {
    keys.push(...solveMonoalphabetic(text.symbols, { language, seed: 0, effort, letters, known, limitBits }));
    yield [];
  }
  const readings = readingsOf(keys, text.occurrences);
  if (readings.length === 0) return;
  const keyBits = keyBitsOf(problem, text) * (1 - Object.keys(hints.pins ?? {}).length / text.distinct);
  const isFree = (symbol: number): boolean => starts.every((known) => known[symbol] === FREE);
  yield guessesOf(problem, text, readings, keyBits, isFree);
  return readings[0];
}

function* solve(problem: Problem, layout: Layout): Generator<Guess[], undefined> {
  const text = new SymbolText(problem, layout);
  const best = yield* fit(problem, text);
  if (best === undefined || text.notation.standInShare !== undefined) return;
  const fitWith = (changes: Partial<Layout>): ReturnType<typeof fit> =>
    fit(problem, new SymbolText(problem, { ...layout, ...changes }));
  /** Where the space is enciphered, the marks most likely are too, though the text reads nearly as well with them in the clear. */
  function* fitAll(space: number): Generator<Guess[], undefined> {
    const notations = problem.measures.of(notationsOf);
    const notation = notations.findIndex(({ isEverything }) => isEverything);
    const symbol = notations[notation]?.names.indexOf(text.notation.names[space]) ?? -1;
    if (symbol >= 0 && notation !== layout.notation) yield* fitWith({ notation, odd: { symbol, plain: ' ' } });
  }
  if (layout.odd?.plain === ' ') yield* fitAll(layout.odd.symbol);
  if (layout.odd !== undefined) return;
  // A text reads nearly as well with a few rare letters left as marks, so the words must choose.
  if (text.notation.hasRival) yield* fitWith({ notation: layout.notation + 1 });
  // Words with an S for each space read well enough to end the search, so the space is tried in the same job.
  const commonest = text.occurrences.indexOf(Math.max(...text.occurrences));
  if (text.symbols.length === text.joined.length && wordEvidence(text.joined, commonest) > 0) {
    yield* fitWith({ odd: { symbol: commonest, plain: ' ' } });
    yield* fitAll(commonest);
  }
  const symbol = nullUnder(best, text, problem.language);
  if (symbol !== undefined) yield* fitWith({ odd: { symbol, plain: '' } });
}

/** For each way to cut the text into no more symbols than there are letters. */
export function symbolsAsLetters(problem: Problem): Relettered[] {
  if (!couldBeSymbols(problem)) return [];
  const notations = problem.measures.of(notationsOf);
  return notations.flatMap((notation, place) => {
    if (notation.isLettered || notation.names.length > A_TO_Z.length) return [];
    const text = new SymbolText(problem, { notation: place, isSpaced: false });
    const guessWith = (key: Uint8Array): Guess => text.guess(key, A_TO_Z, keyBitsOf(problem, text), 0, []);
    const write = (): string =>
      symbolsCipher.decode(
        problem.whole,
        guessWith(Uint8Array.from(notation.names.keys())).key,
        resolveAlphabet(),
      ) as string;
    return {
      problem: rewritten(problem, notation, write),
      surprise: notation.surprise + settingSurprise(problem) + CHAINED_BITS,
      hasRival: notation.hasRival && notations[place + 1].names.length <= A_TO_Z.length,
      guessOf: ({ key }) => guessWith(key),
    };
  });
}

export const symbolsSolver: Solver<Layout> = {
  name: 'symbols',
  ciphers: ['symbols'],
  method: 'heuristic',
  reads: 'symbols',
  imitates: ['substitution'],
  plan,
  run: solve,
};
