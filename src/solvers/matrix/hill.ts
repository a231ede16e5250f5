// Hill's cipher with a matrix of two to four rows.

import { type AffineMap, hill, letterIndices, mapBlocks, undone } from '../../ciphers/matrix/hill.js';
import { transposed } from '../../ciphers/matrix/modular.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt } from '../../keys/letters.js';
import type { Language } from '../../model/language.js';
import { fitsKernel } from '../../model/screen.js';
import { JOINED, WORDS } from '../../model/style.js';
import { byBits, upTo } from '../../numbers.js';
import { MATRIX_PRICES as PRICES } from '../../prices/matrix.js';
import type { Measures } from '../../stats/measures.js';
import { gramsOf, repeatBits, repeatsOf } from '../../stats/repeats.js';
import type { Alphabet } from '../../text/alphabet.js';
import { cribLength, placeCrib, underCribs } from '../crib.js';
import { keywordBits } from '../keywords.js';
import { settingsFor } from '../settings.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { Blocks } from './rows.js';
import { cribMaps, dictionaryMaps, type PlainLetter } from './shortcuts.js';

interface Settings {
  side: number;
  method: 'rows' | 'dictionary' | 'crib';
}

/**
 * For each side: the letters that `rows` needs, its work, and how many times as often as random ones the blocks of a
 * language coincide. The last is a little under what English shows.
 */
const SIDES: readonly { side: number; fewest: number; work: number; repeatRatio: number }[] = [
  { side: 2, fewest: 16, work: 3, repeatRatio: 4 },
  { side: 3, fewest: 42, work: 8, repeatRatio: 14 },
  { side: 4, fewest: 160, work: 70, repeatRatio: 50 },
];
/** The same for single letters, which is all that a transposition leaves. */
const LETTER_REPEAT_RATIO = 1.65;
/** In bits. A text whose blocks and length say less for a matrix is not searched. A 4×4, being slow, needs 3 more. */
const LEAST_EVIDENCE = { thorough: -14, other: -3 };
/** So many blocks leave no doubt about a row. */
const MOST_BLOCKS = 128;
/** Rows that are kept, times the blocks of the text: the shorter it is, the less their order means. */
const ROW_BUDGET = 10_000;
const ARRANGEMENTS = 100;
/** With more blocks, `rows` needs no help. */
const SHORT_BLOCKS = 50;
const DICTIONARY_WORDS = 40_000;
const GUESSES = 4;
/** Keys whose quadgrams are this far behind the best have no chance with the words. */
const MARGIN_BITS = 24;
/** The most that words take off the cost by quadgrams. */
const WORDS_GAIN_BITS_PER_LETTER = 0.9;

/** For each side, in bits: what the repeats among the blocks of A–Z say for a cipher that works on such blocks. */
function blockEvidence({ letters }: Measures, isMoved: boolean = false): number[] {
  return SIDES.map(({ side, repeatRatio }) => {
    const repeats = repeatsOf(gramsOf(letters.subarray(0, 1000 * side), 26, side, side), 26 ** side);
    return repeatBits(repeats, (isMoved ? LETTER_REPEAT_RATIO ** side : repeatRatio) / 26 ** side, 1 / 26 ** side);
  });
}

const matrixBits = (side: number, alphabet: Alphabet): number => hill.format.bits({ matrix: upTo(side) }, alphabet);

function plan(problem: Problem): Attempt<Settings>[] {
  const { measures, hints, isNamed, isThorough, language, profile } = problem;
  const [setting] = settingsFor(problem, language).filter(({ alphabet }) => fitsKernel(alphabet));
  if (setting === undefined) return [];
  const isLatin = setting.alphabet.name === 'en';
  const letters = isLatin ? measures.letters.length : letterIndices(measures.text, setting.alphabet).length;
  // A matrix levels the letters' frequencies.
  const unevenness = isLatin && letters > 60 && measures.coincidence > 0.058 ? 5 : 0;
  const isMoved = problem.inner !== undefined;
  const shown = measures.named(`blocks ${isMoved}`, () => blockEvidence(measures, isMoved));
  return SIDES.flatMap(({ side, fewest, work }, place) => {
    if (side !== (problem.keyLength ?? side)) return [];
    const evidence = isLatin ? Math.min(6, shown[place]) : 0;
    const raggedness = letters % side === 0 ? 0 : PRICES.raggedEnd;
    if (!isNamed && evidence - raggedness < LEAST_EVIDENCE[isThorough ? 'thorough' : 'other'] + (side > 3 ? 3 : 0))
      return [];
    const surprise = Math.min(isNamed ? 6 : 40, side - 2 + raggedness + unevenness - evidence);
    const isShort = letters < SHORT_BLOCKS * side && letters >= side * (side + 2) && isThorough && side < 4;
    const isAffordable = (bits: number): boolean => problem.affords(bits + profile.layoutBits, letters);
    const isWorthRows = letters > 600 || isAffordable(matrixBits(side, setting.alphabet));
    const attempts: Attempt<Settings>[] = [];
    if (
      letters >= (isNamed ? side * side : isThorough ? fewest : fewest + 24) &&
      isWorthRows &&
      setting.alphabet.size ** side < 2e6
    )
      attempts.push({ surprise, work, settings: { side, method: 'rows' } });
    if (isShort && raggedness === 0 && letters < (side - 1) * fewest && isAffordable(keywordBits(20)))
      attempts.push({ surprise: surprise + 2, work: 25, settings: { side, method: 'dictionary' } });
    if (isShort && cribLength(hints.cribs) >= side * side)
      attempts.push({ surprise, work: side === 2 ? 3 : letters / 2, settings: { side, method: 'crib' } });
    return attempts;
  });
}

/** So many ways to place several cribs together are tried. */
const CRIB_PLACINGS = 300;

/** Cribs may overlap, where they agree. */
function withLetters(known: PlainLetter[], crib: readonly number[], start: number): PlainLetter[] | undefined {
  const outside = known.filter(({ at }) => at < start || at >= start + crib.length);
  const agrees = known.every(({ letter, at }) => letter === (crib[at - start] ?? letter));
  return agrees ? [...outside, ...crib.map((letter, i) => ({ letter, at: start + i }))] : undefined;
}

function mapsBy({ method, side }: Settings, problem: Problem, letters: Uint16Array, alphabet: Alphabet): AffineMap[] {
  const { language, hints, head } = problem;
  if (method === 'dictionary') return dictionaryMaps(language, alphabet, side, DICTIONARY_WORDS * hints.effort);
  if (method === 'crib') {
    const placings = underCribs<PlainLetter[]>(
      [],
      hints.cribs.map((crib) => placeCrib(head, crib, alphabet)),
      withLetters,
      CRIB_PLACINGS,
    );
    const letterBits = [...alphabet.letters].map((letter) => -Math.log2(language.header.letters[letter] ?? 1e-4));
    return placings.flatMap((known) => cribMaps(letters, known, side, letterBits));
  }
  const blocks = new Blocks(letters, side, language, alphabet);
  const rows = Math.min(2000, Math.min(320, (ROW_BUDGET * side) / letters.length) * Math.sqrt(hints.effort));
  return blocks.arrange(blocks.bestRows(Math.ceil(rows)), ARRANGEMENTS, problem.inner !== undefined);
}

/** Whether it only shifts, mirrors or moves letters, or is an affine cipher: other ciphers say that more simply. */
function hasSimplerForm({ matrix, constant }: AffineMap, size: number): boolean {
  const entries = matrix.flat().filter((entry) => entry !== 0);
  if (entries.length > matrix.length || entries.some((entry) => entry !== entries[0])) return false;
  const isDiagonal = matrix.every((row, i) => row[i] !== 0);
  const isUniform = constant.every((entry) => entry === constant[0]);
  return isDiagonal ? isUniform || entries[0] === 1 || entries[0] === size - 1 : entries[0] === 1 && isUniform;
}

/** The key as its setter would give it, and its price. */
function keyOf(map: AffineMap, language: Language, alphabet: Alphabet): Pick<Guess, 'key' | 'bits' | 'keyword'> {
  const { matrix, constant } = map;
  const hasConstant = constant.some((entry) => entry !== 0);
  const written = hill.format.print({ ...map }, alphabet);
  const bits = matrixBits(matrix.length, alphabet);
  for (const spelt of hasConstant ? [] : [matrix, transposed(matrix)]) {
    const keyword = capitalsAt(spelt.flat(), alphabet);
    const wordBits = language.wordsBits(keyword, WORDS);
    if (wordBits > Math.min(bits + 1, 24)) continue;
    const key = spelt === matrix ? keyword : written;
    return { key, keyword, bits: Math.min(bits, PRICES.keyword + keywordBits(wordBits)) };
  }
  return { key: written, bits: hill.format.bits({ ...map }, alphabet) };
}

/** The block that holds each of these letters, and the letter's place among those blocks. */
function blocksAt(all: Uint16Array, sources: readonly number[], side: number): [Uint16Array, number[]] {
  const blocks = new Uint16Array(side * sources.length);
  const places = sources.map((source, at) => {
    const start = source - (source % side);
    blocks.set(all.subarray(start, start + side), side * at);
    return side * at + source - start;
  });
  return [blocks, places];
}

function run(problem: Problem, settings: Settings): Guess[] {
  const { language, judge, measures, head, whole, isNamed, budget } = problem;
  const { side } = settings;
  const sources = problem.inner?.sources;
  return settingsFor(problem, language).flatMap(({ alphabet, bits: settingBits }) => {
    const isFit = sources ? alphabet.name === 'en' : fitsKernel(alphabet);
    const all = isFit ? letterIndices(sources ? whole : head, alphabet) : new Uint16Array();
    const letters = all.subarray(0, side * Math.min(MOST_BLOCKS, Math.floor(all.length / side)));
    if (letters.length < side * side) return [];
    const search = (): AffineMap[] => mapsBy(settings, problem, letters, alphabet);
    // Letter frequencies give the same maps under every key of a transposition.
    const maps = sources
      ? measures.named(`hill ${settings.method} ${side} ${judge.languages.indexOf(language)}`, search)
      : search();
    const [blocks, places] = sources ? blocksAt(all, sources.slice(0, letters.length), side) : [letters];
    const { kernel, speller } = language;
    const quadgrams = kernel.run.tableOf(language.gramTables(JOINED), 4);
    const symbols = [...alphabet.letters].map((letter) => speller.symbolOf(letter));
    const scored = maps.map((map) => {
      const plain = mapBlocks(blocks, map, alphabet.size);
      for (let i = 0; i < letters.length; i++) kernel.text[i] = symbols[plain[places?.[i] ?? i]];
      const constantBits = map.constant.some((entry) => entry !== 0) ? side * Math.log2(alphabet.size) : 0;
      return { map, bits: constantBits + kernel.run.gramsCost(quadgrams, letters.length) / COST_PER_BIT };
    });
    scored.sort(byBits);
    if (scored.length === 0 || (!isNamed && hasSimplerForm(scored[0].map, alphabet.size))) return [];
    const hopeless =
      Math.min(budget, Math.log2(alphabet.size) * letters.length) + WORDS_GAIN_BITS_PER_LETTER * letters.length;
    const isRagged = head === whole && all.length % side !== 0;
    return scored
      .slice(0, letters.length < SHORT_BLOCKS ? 3 * GUESSES : GUESSES)
      .filter(
        ({ bits }) => bits < scored[0].bits + MARGIN_BITS && (isNamed || bits + matrixBits(2, alphabet) < hopeless),
      )
      .map(({ map }) => {
        const { bits, ...key } = keyOf(undone(map, alphabet.size) as AffineMap, language, alphabet);
        return { ...key, alphabet, bits: settingBits + bits + (isRagged ? PRICES.raggedEnd : 0) };
      });
  });
}

export const hillSolver: Solver<Settings> = {
  name: 'hill',
  ciphers: ['hill'],
  method: 'heuristic',
  evidence: (measures) => Math.max(...blockEvidence(measures).slice(0, 2)) / 2,
  // Over a shift or an affine cipher, it is a Hill with a constant.
  over: ({ sources }) => sources && hillSolver,
  plan,
  run,
};
