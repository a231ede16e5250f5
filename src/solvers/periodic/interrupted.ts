// The interrupted key, where its restarts do not show. The keyword is found under all restarts together, and then those are explained.
import type { Slide } from '../../ciphers/periodic/slides.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import { capitalsAt, indicesOf } from '../../keys/letters.js';
import type { Language } from '../../model/language.js';
import { markupIn } from '../../model/registers/landmarks.js';
import { byBits, least, range, rotationsOf, upTo } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { wordsSpelt } from '../keywords.js';
import type { Attempt, Problem, Solver } from '../solver.js';
import { type ByRuns, Reader, RUN_STYLES } from './interrupted-restarts.js';
import { type KeyStart, keyStarts, MAX_KEY_LENGTH } from './interrupted-search.js';
import { byWordsSolver } from './interrupted-words.js';
import { isHopeful, isInLetters, isOneAlphabet, SIZE } from './run-together.js';
import { DISTINCT_SLIDES, opposite } from './slide-names.js';

const MIN_LETTERS = 60;
/** So many letters find the keyword. */
const SEARCHED_LETTERS = 300;
/** The beam's width at each length of the keyword, from 1, and beyond. A right start leads from its fifth letter or so. */
const WIDTHS = { first: [26, 250, 500, 250, 100, 50], later: 24, again: 6 };
/**
 * What the best start of each length, from 1, must save to be gone on with: in bits for each of up to so many letters. In 150, a
 * right start of 3, 4 and 5 letters saves at least 5, 20 and 40 bits, and the best in random letters about 4, 5 and 7.
 */
const LEAST_SAVED = { rates: [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY, 0.01, 0.07, 0.13], letters: 150 };
/** In bits: what five letters and more must save in any text, and all that they need where the cipher is named. */
const LEAST_SAVED_BITS = 14;
/** From so many letters, the usual beam does not lose a right start, so a wider one only follows up what that has found. */
const AMPLE_LETTERS = 120;
const STARTS_KEPT = 3;
/** So many first letters of the best start are looked up in the dictionary. */
const PREFIX = 4;
/** So many accounts are read by their words: a few more where they are within so many bits of the best. */
const POLISHED = { least: 2, most: 5, bits: 12 };
/** In milliseconds, for each letter. */
const WORK = 0.06;

/** A longer start always saves a little more, so each of its letters has to save this much. */
const LETTER_BITS = 2.5;

function bestOf(starts: KeyStart[][]): Uint8Array {
  return least(starts, ([{ key, saved }]) => LETTER_BITS * key.length - saved, 1)[0][0].key;
}

const startsAlike = (one: Uint8Array, other: Uint8Array): boolean =>
  upTo(PREFIX).every((slot) => one[slot] === other[slot]);

/** The keywords worth trying: the best starts, and of each length the word that is most like them. */
function keywordsFrom(starts: KeyStart[][], table: Slide, language: Language): Uint8Array[] {
  const alphabet = resolveAlphabet();
  const best = bestOf(starts);
  const [{ key: longest }] = starts[starts.length - 1];
  const forms = table === '' ? [(key: Uint8Array) => key, opposite] : [(key: Uint8Array) => key];
  const wordsLike = (start: Uint8Array, length: number): Uint8Array[] =>
    forms.flatMap((form) => {
      const choices = upTo(length).map((slot) =>
        capitalsAt(slot < PREFIX ? form(start.subarray(slot, slot + 1)) : upTo(SIZE), alphabet),
      );
      const keys = wordsSpelt(language, choices).map(({ word }) => form(Uint8Array.from(indicesOf(word, alphabet))));
      return least(keys, (key) => -key.filter((letter, slot) => letter === start[slot]).length, 1);
    });
  // A longer start may be the keyword with a letter before it, so the shortest that begins otherwise is looked up too.
  const likely = [
    longest,
    ...starts
      .slice(PREFIX - 1)
      .flatMap(([{ key }]) => (startsAlike(key, longest) ? [] : [key]))
      .slice(0, 1),
  ];
  const words = range(PREFIX + 1, Math.min(MAX_KEY_LENGTH, best.length + 4)).flatMap((length) =>
    likely.flatMap((start) => wordsLike(start, length)),
  );
  const own = starts
    .slice(1, best.length + 2)
    .flatMap((each, i) => each.slice(0, Math.abs(i + 2 - best.length) < 2 ? undefined : 1));
  return [...new Map([...own.map(({ key }) => key), ...words].map((key) => [String(key), key])).values()];
}

interface Settings {
  table: Slide;
  /** Of the beam, as a multiple of the usual. */
  breadth: number;
}

function attemptAt({ measures }: Problem, settings: Settings, surprise: number): Attempt<Settings> {
  return { surprise, work: WORK * settings.breadth * Math.min(measures.letters.length, SEARCHED_LETTERS), settings };
}

/** A reading that costs less than this, beside typical text and a keyword, has no stretch under a wrong part of its key. */
const FLAWLESS = { share: 1.05, keyBits: 30 };

function couldWin({ budget, measures, language, sample }: Problem): boolean {
  const letters = (measures.letters.length * sample.length) / measures.text.length;
  return budget > FLAWLESS.keyBits + FLAWLESS.share * language.header.bitsPerLetter * letters;
}

/** Free restarts would make up for letters that a plain Vigenère has passed over, and turn those into scraps of words. */
const hasTags = ({ measures: { text }, isNamed }: Problem): boolean =>
  !isNamed && markupIn(text).some(({ start, end }) => /[a-z]/i.test(text.slice(start, end)));

function leastSaved({ measures, isNamed }: Problem, length: number): number {
  const { rates, letters } = LEAST_SAVED;
  const always = length < rates.length ? Number.NEGATIVE_INFINITY : LEAST_SAVED_BITS;
  if (isNamed || length === 0) return always;
  return Math.max(always, rates[Math.min(length, rates.length) - 1] * Math.min(measures.letters.length, letters));
}

const anyRestartsSolver: Solver<Settings> = {
  name: 'interrupted',
  ciphers: ['interrupted'],
  method: 'heuristic',
  isUnchained: true,
  imitates: ['vigenere', 'beaufort', byWordsSolver.name],
  plan: (problem) =>
    isInLetters(problem, MIN_LETTERS) && couldWin(problem) && !isOneAlphabet(problem)
      ? DISTINCT_SLIDES.map((table) =>
          attemptAt(problem, { table, breadth: problem.hints.effort }, table === '' ? 1.5 : 3),
        )
      : [],
  *run(problem, { table, breadth }) {
    // A reading may have been found since this was planned.
    if (!couldWin(problem)) return [];
    const { language, measures, isSampled } = problem;
    const searched = measures.letters.subarray(0, SEARCHED_LETTERS);
    const widthAt = (length: number, saved: number): number =>
      saved < leastSaved(problem, length - 1) ? 0 : breadth * (WIDTHS.first[length - 1] ?? WIDTHS.later);
    const starts = keyStarts(language, searched, table, breadth * Math.max(...WIDTHS.first), widthAt, STARTS_KEPT);
    const isFirst = problem.isThorough && breadth === problem.hints.effort;
    const isFound = starts.length > LEAST_SAVED.rates.length;
    const mayBeLost = searched.length < (isFound || problem.isNamed ? SEARCHED_LETTERS : AMPLE_LETTERS);
    const again = isFirst && mayBeLost ? [attemptAt(problem, { table, breadth: WIDTHS.again * breadth }, 4)] : [];
    if (!isFound) return again;
    yield [];
    // Runs are listed for all of a text, so a long one is only read by a rule.
    const coded = isSampled ? searched : measures.letters;
    const reader = new Reader(language, coded, table);
    const keys = keywordsFrom(starts, table, language);
    const byRuns: ByRuns[] = [];
    for (const style of isSampled || hasTags(problem) ? [] : RUN_STYLES) {
      const accountOf = reader.byRuns(style);
      for (const key of keys) {
        byRuns.push(accountOf(key));
        yield [];
      }
    }
    // Where restarts are few, a keyword fits as well if it is turned round, or has a letter more.
    const turned = [bestOf(starts), ...least(byRuns, ({ bits }) => bits, 1).map(({ word }) => word)]
      .flatMap((word) => [0, 1, 2].map((cut) => word.subarray(0, Math.max(2, word.length - cut))))
      .flatMap(rotationsOf);
    // A key that starts again with each message is matched by one that garbles a first word until a rare letter puts it right.
    const messages = measures.text.trim().split(/\n\s*\n|[.!?]\s*\n/).length;
    const byLetter = [...keys, ...turned]
      .map((key) => reader.byLetter(key))
      .filter(({ count }) => messages === 1 || count > messages + 1);
    yield [...keys, ...turned].flatMap((key) => reader.unbroken(key));
    const best = [...byRuns, ...byLetter]
      .sort(byBits)
      .slice(0, POLISHED.most)
      .filter(({ bits }, rank, [first]) => rank < POLISHED.least || bits < first.bits + POLISHED.bits)
      .filter(({ bits }) => isHopeful(0.9 * COST_PER_BIT * bits, coded.length));
    yield byLetter.filter((account) => best.includes(account)).flatMap((account) => account.guesses());
    yield* reader.readRuns(byRuns.filter((account) => best.includes(account)));
    return again;
  },
};

export const interruptedSolvers: readonly Solver<unknown>[] = [byWordsSolver, anyRestartsSolver];
