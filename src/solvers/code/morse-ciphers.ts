// Pollux, Morbit and fractionated Morse are one problem: to give each sign the run of marks under which the Morse reads best.

import { MARKS } from '../../ciphers/code/marks.js';
import { fractionatedMorse, morbit, pollux } from '../../ciphers/code/morse-ciphers.js';
import type { Cipher } from '../../ciphers/definition.js';
import { tryDecoding } from '../../ciphers/steps.js';
import { salted } from '../../kernel/salt.js';
import { type Random, randomOrder, seeded } from '../../keys/random.js';
import { LATIN } from '../../model/letters.js';
import { JOINED, WORDS } from '../../model/style.js';
import { arrangementBits, byBits, countsOf, inverseOf, upTo } from '../../numbers.js';
import { MORSE_PRICES as PRICES } from '../../prices/code.js';
import { entropyBits } from '../../stats/letters.js';
import type { Measures } from '../../stats/measures.js';
import { keywordList } from '../keyword-list.js';
import { keywordBehind } from '../keywords.js';
import { SAMPLE_LENGTH } from '../sample.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import type { Order } from '../transposition/annealers.js';
import { keywordOfOrder } from '../transposition/keyword.js';
import { ODD, surpriseOf } from '../transposition/planning.js';
import { marksAnnealer, type Signed } from './morse-steps.js';

interface Settings {
  round: number;
  /** The plaintext has no word breaks. */
  isJoined: boolean;
}

interface Method {
  cipher: Cipher;
  /** The marks that a sign stands for. */
  width: number;
  /** Fewer signs could not repay a key, and more are not needed to find it. */
  least: number;
  scored: number;
  /** A round is so many walks of so many steps, and they start at this temperature for each sign that is scored. */
  walks: number;
  steps: number;
  heat: number;
  rounds: number;

  /** All the signs of the key, given those that the text has. Undefined if these are not the cipher's. */
  signsFor(seen: string): string | undefined;
  /** Undefined where the text speaks against the cipher. */
  surprise(problem: Problem, seen: string): number | undefined;
  guess(problem: Problem, runs: Uint8Array, signs: string, seen: string): Guess | undefined;
}

const [ALPHABET, DIGITS] = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', '123456789'];
/** In milliseconds, for each sign that a step scores. */
const SIGN_WORK = 0.000004;
/** In bits a sign, over what the signs cost by their own frequencies. The right key is below 0, even in another language. */
const HOPEFUL_EXCESS = 0.5;
const KEYWORDS_WORK = 15;
/** Of 500 texts of 120 letters in fractionated Morse, none had less than the first, and one in twenty less than the second. */
const COINCIDENCE = { least: 0.037, usual: 0.0415 };

/** The text in capitals, without its groups and its last full stop. Empty if it has anything else, or both cases. */
function signsIn({ text }: Measures): string {
  const body = text.trimEnd().replace(/\.$/, '');
  return /[^A-Z\d\s]/.test(body) && /[^a-z\d\s]/.test(body) ? '' : body.replace(/\s+/g, '').toUpperCase();
}

const seenIn = (measures: Measures): string => [...new Set(measures.of(signsIn))].sort().join('');

/** What Pollux's choices among signs cost, for as much of the text as gives a sample of plaintext. */
function choiceBits(problem: Problem, classes: string[]): number {
  const { measures, whole, head, catalogue } = problem;
  const sizes = new Map(classes.flatMap((signs) => [...signs].map((sign) => [sign, signs.length])));
  let bits = 0;
  for (const sign of measures.of(signsIn)) bits += Math.log2(sizes.get(sign) as number);
  const start = tryDecoding(catalogue, head, [{ cipher: pollux.name, key: classes.join() }]) as string;
  return (bits / measures.text.length) * Math.min(whole.length, (SAMPLE_LENGTH * head.length) / start.length);
}

const POLLUX: Method = {
  cipher: pollux,
  ...{ width: 1, least: 30, scored: 300, walks: 6, steps: 200, heat: 0.08, rounds: 2 },
  signsFor: (seen) => (seen.length >= MARKS.length ? seen : undefined),
  surprise(_, seen) {
    // In three signs it is plain Morse, in letters alone it looks like any good cipher, and up to F it is hex.
    if (seen.length === MARKS.length || !/\d/.test(seen)) return undefined;
    return /[A-F]/.test(seen) && !/[G-Z]/.test(seen) ? 2 : -6;
  },
  guess(problem, runs, signs) {
    const classes = upTo(MARKS.length).map((mark) => [...signs].filter((_, at) => runs[at] === mark).join(''));
    if (classes.includes('')) return undefined;
    const bits = signs.length * Math.log2(MARKS.length) + PRICES.ownSign * signs.replace(/\d/g, '').length;
    return { key: classes.join(), bits, lostBits: choiceBits(problem, classes) };
  },
};

const MORBIT: Method = {
  cipher: morbit,
  ...{ width: 2, least: 20, scored: 200, walks: 6, steps: 300, heat: 0.15, rounds: 2 },
  signsFor: (seen) => (/^[1-9]+$/.test(seen) ? DIGITS : undefined),
  surprise: (_, seen) => (seen.length > 6 ? -8 : undefined),
  guess({ language }, runs, _, seen) {
    const ranks = Uint8Array.from(inverseOf(runs));
    const key = Array.from(ranks, (rank) => DIGITS[rank]).join('');
    return { key, bits: arrangementBits(DIGITS.length, seen.length), keyword: keywordOfOrder(language, ranks, false) };
  },
};

const FRACTIONATED: Method = {
  cipher: fractionatedMorse,
  ...{ width: 3, least: 25, scored: 300, walks: 2, steps: 10_000, heat: 0.03, rounds: 6 },
  signsFor: (seen) => (/\d/.test(seen) ? undefined : ALPHABET),
  surprise(problem, seen) {
    const { styles, measures } = problem;
    const isTransposed = (surpriseOf(problem) ?? ODD) < ODD;
    if (!styles[0].isJoined || seen.length <= 12 || measures.coincidence < COINCIDENCE.least || isTransposed)
      return undefined;
    return measures.coincidence < COINCIDENCE.usual ? 1 : -2;
  },
  guess({ language }, runs, _, seen) {
    const letters = Array.from(inverseOf(runs), (letter) => ALPHABET[letter]);
    const shuffled = { key: letters.join(''), bits: PRICES.shuffled + arrangementBits(ALPHABET.length, seen.length) };
    const known = letters.map((letter) => (seen.includes(letter) ? letter : '?')).join('');
    const behind = keywordBehind(language, known, ALPHABET);
    if (behind === undefined || behind.bits + PRICES.keyword >= shuffled.bits) return shuffled;
    const { keyword, fill, key, bits, isWord } = behind;
    const makesKey = fill === 'start' && keyword.replaceAll(' ', '').length < ALPHABET.length;
    return { key: makesKey ? keyword : key, bits: bits + PRICES.keyword, ...(isWord && { keyword }) };
  },
};

function attemptOf(method: Method, { measures }: Problem, settings: Settings, surprise: number): Attempt<Settings> {
  const { scored, walks, width } = method;
  const length = Math.min(scored, measures.of(signsIn).length);
  const isByKeywords = width === 3 && settings.round === 0;
  const work = isByKeywords ? KEYWORDS_WORK : 0.5 + walks * stepsOf(method, measures) * length * SIGN_WORK;
  return { surprise: surprise + 1.5 * Math.log2(1 + settings.round) + (settings.isJoined ? 2 : 0), work, settings };
}

/** Pollux in more signs than the ten digits takes longer. */
const stepsOf = ({ width, steps }: Method, measures: Measures): number =>
  width === 1 ? steps * Math.ceil(measures.of(seenIn).length / 10) ** 3 : steps;

/** Setters hardly put these under anything else, and a search tries many keys of other ciphers on the off chance. */
const UNDER_OTHERS_SURPRISE = 5;

function shownBy(method: Method, problem: Problem): number | undefined {
  const surprise = method.surprise(problem, problem.measures.of(seenIn)) ?? (problem.isNamed ? 0 : undefined);
  return surprise === undefined || problem.after.length === 0 ? surprise : surprise + UNDER_OTHERS_SURPRISE;
}

function plan(method: Method, problem: Problem): Attempt<Settings>[] {
  const { measures, language, isThorough, isNamed } = problem;
  if (!isThorough || language.script !== LATIN || measures.of(signsIn).length < (isNamed ? 4 : method.least)) return [];
  const surprise = method.signsFor(measures.of(seenIn)) === undefined ? undefined : shownBy(method, problem);
  return surprise === undefined ? [] : [attemptOf(method, problem, { round: 0, isJoined: false }, surprise)];
}

function startOf({ size, width }: Signed, random: Random): Uint8Array {
  const runs = randomOrder(random, size);
  return Uint8Array.from(runs, (run) => (width === 1 ? run % MARKS.length : run));
}

/** The best keyword, and what a short walk makes of it: the alphabet of a phrase is not far from that of some word. */
function byKeywords({ language }: Problem, text: Signed, isJoined: boolean): Order[] {
  const list = keywordList(language, ALPHABET);
  const { annealer, bestKeyword } = marksAnnealer(language, isJoined ? JOINED : WORDS, text);
  const keyed = Uint8Array.from(inverseOf(list.alphabetAt(bestKeyword(list))));
  language.kernel.run.seed(0);
  return [annealer.rate(keyed), annealer.run(3000, 0.04 * text.signs.length, 1, keyed)];
}

function* search(method: Method, problem: Problem, text: Signed, settings: Settings): Generator<[], Order[]> {
  const { language, measures } = problem;
  const { round, isJoined } = settings;
  if (method.width === 3 && round === 0) return byKeywords(problem, text, isJoined);
  const [random, hot] = [seeded(salted(round)), 2 + method.heat * text.signs.length];
  const [style, steps] = [isJoined ? JOINED : WORDS, stepsOf(method, measures)];
  const found: Order[] = [];
  for (const walk of upTo(method.walks)) {
    language.kernel.run.seed(100 * round + walk);
    // Quadgrams make no more of a key that is half right than of any other, so bigrams go first.
    const rough = marksAnnealer(language, style, text, 2).annealer.run(steps, hot, 0.4 * hot, startOf(text, random));
    found.push(marksAnnealer(language, style, text).annealer.run(steps / 4, hot, 0.25 * hot, rough.ranks));
    if (method.width === 3) yield [];
  }
  return found.sort(byBits).slice(0, 1);
}

function* run(method: Method, problem: Problem, settings: Settings): Generator<Guess[], Attempt<Settings>[]> {
  const { measures, language, isNamed, hints } = problem;
  const seen = measures.of(seenIn);
  const signs = method.signsFor(seen) as string;
  const scored = Uint8Array.from(measures.of(signsIn).slice(0, method.scored), (sign) => signs.indexOf(sign));
  const text = { signs: scored, size: signs.length, width: method.width };
  const limit = entropyBits(countsOf(scored).values()) + HOPEFUL_EXCESS * scored.length;
  const hopeful = (yield* search(method, problem, text, settings)).filter(({ bits }) => isNamed || bits < limit);
  // A key that looks for word breaks where there are none reads nearly right, and the other way round.
  const otherStyle = settings.isJoined ? WORDS : JOINED;
  const others = hopeful
    .slice(-1)
    .map(({ ranks }) => marksAnnealer(language, otherStyle, text).annealer.run(method.steps / 4, 2, 1, ranks));
  const likely = [...hopeful, ...others.filter(({ bits }) => bits < limit)];
  yield likely.flatMap(({ ranks }) => method.guess(problem, ranks, signs, seen) ?? []);

  const { round, isJoined } = settings;
  const rounds = method.rounds * hints.effort * (isNamed ? 3 : 1) * (isJoined ? 0.5 : 1);
  const next = round + 1 < rounds ? [{ round: round + 1, isJoined }] : [];
  if (round === 0 && !isJoined) next.push({ round, isJoined: true });
  return next.map((each) => attemptOf(method, problem, each, shownBy(method, problem) as number));
}

export const morseCipherSolvers: Solver<Settings>[] = [POLLUX, MORBIT, FRACTIONATED].map((method) => ({
  name: method.cipher.name,
  ciphers: [method.cipher.name],
  method: 'heuristic',
  reads: 'symbols',
  plan: (problem) => plan(method, problem),
  run: (problem, settings) => run(method, problem, settings),
}));
