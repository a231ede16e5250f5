// Bacon in two classes of signs. A reading discards the cover, so it pays for all of it but the classes of its signs: the message
// must explain those better than chance does.

import { baconLetters } from '../../ciphers/code/bacon.js';
import { baconClasses, CODE_LENGTH, inAllLetters, initialsIn, signsIn } from '../../ciphers/code/bacon-classes.js';
import { salted } from '../../kernel/salt.js';
import { seeded } from '../../keys/random.js';
import { coverTextIn } from '../../model/covers.js';
import type { Language } from '../../model/language.js';
import { LATIN } from '../../model/letters.js';
import { noiseBits } from '../../model/noise.js';
import { JOINED } from '../../model/style.js';
import { byBits, range, upTo } from '../../numbers.js';
import { BACON_PRICES as PRICES } from '../../prices/code.js';
import { entropyBits } from '../../stats/letters.js';
import type { Measures } from '../../stats/measures.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { wordsSpelt } from '../keywords.js';
import { SAMPLE_LENGTH, VAST_LENGTH } from '../sample.js';
import { type Attempt, type Guess, once, type Problem, type Solver } from '../solver.js';
import { type Anneal, Annealer, struct } from '../transposition/annealers.js';

const [LETTERS, DIGITS] = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789'];
const SIZES = ['24', '26'];

// These margins only prune.
/** Fewer letters could not repay a regular pattern, or classes that are anyhow. */
const LEAST_CODES = { patterned: 7, anyhow: 14 };
const SCORED_CODES = 80;
/** Fewer signs are plain Bacon, and more are not two classes that anyone could keep in mind. */
const [LEAST_SIGNS, MOST_SIGNS] = [4, 40];
/** In bits, by the words: random letters cost 4.7 each, and prose about 2.5. */
const HOPEFUL_RATE = 4;
const WALKS = { count: 24, steps: 3000, hot: 5, cold: 2.5, rounds: 3 };
/** In milliseconds, for each code that a step scores. */
const CODE_WORK = 0.000003;

/** The signs that count, from the start of a text. */
interface Cover {
  unit: '' | 'initials';
  signs: string[];
}

/** Which signs of an alphabet are a B, and the cost of saying so. */
interface Division {
  alphabet: readonly string[];
  isB: ArrayLike<number>;
  bits: number;
}

/** A cover in letters has words of five, or no words. One of initials may run on for a few words. */
function coversOf({ text }: Measures): Cover[] {
  const start = text.slice(0, SAMPLE_LENGTH);
  const covers: Cover[] = [];
  if (/^\s*(?:\S{5}[.,;:!?]?\s+){3}|^\s*\S{20}|^\s*(?:\S\s+){10}/u.test(start)) {
    const signs = signsIn(/^[a-z\d\s.,;:!?]*$/i.test(start) ? start.replace(/[.;:!?]/g, '') : start);
    if (signs.length % CODE_LENGTH === 0 || start.length < text.length) covers.push({ unit: '', signs });
  }
  if (start.length >= 2 * CODE_LENGTH * LEAST_CODES.patterned)
    covers.push({ unit: 'initials', signs: initialsIn(start) });
  return covers.filter(({ signs }) => signs.length >= CODE_LENGTH * LEAST_CODES.patterned);
}

/** The halves of an alphabet, runs of any one length by turns, and the vowels; and each the other way round. */
function patternsOf(alphabet: string): Division[] {
  const half = alphabet.length / 2;
  const patterns = range(1, half).map((run) => Array.from(alphabet, (_, at) => Math.floor(at / run) % 2));
  if (alphabet === LETTERS)
    patterns.push(
      ...['AEIOU', 'AEIOUY'].map((vowels) => Array.from(alphabet, (each) => Number(!vowels.includes(each)))),
    );
  return patterns.flatMap((isB, at) => {
    const bits = at === half - 1 ? PRICES.halves : PRICES.pattern + (at === 0 ? 1 : 1 + Math.log2(patterns.length - 2));
    return [
      { alphabet: [...alphabet], isB, bits },
      { alphabet: [...alphabet], isB: isB.map((bit) => 1 - bit), bits: bits + PRICES.swapped },
    ];
  });
}

let patterns: Map<string, Division[]> | undefined;

/** `places` are those of the cover's signs in the division's alphabet. Undefined at the first code that is no letter. */
function messageOf(places: ArrayLike<number>, { isB }: Division, size: string): string | undefined {
  const letters = baconLetters(size);
  let message = '';
  for (let start = 0; start + CODE_LENGTH <= places.length && message.length < SCORED_CODES; start += CODE_LENGTH) {
    let code = 0;
    for (let at = start; at < start + CODE_LENGTH; at++) code = 2 * code + isB[places[at]];
    if (code >= letters.length) return undefined;
    message += letters[code];
  }
  return message;
}

function messageBits(language: Language, message: string, size: string): number {
  const readings = size === '24' ? new Set([message, inAllLetters(message)]) : [message];
  return Math.min(...Array.from(readings, (each) => language.wordsBits(each, JOINED)));
}

/** Whether the text is unrelated words from its start. */
function isList({ judge, head }: Problem): boolean {
  const found = coverTextIn(head, judge.languagesIn(LATIN)[0]);
  return found?.kind === 'unrelated' && !/\p{L}/u.test(head.slice(0, found.range[0]));
}

/** What the cover costs, given the class of each sign. A long one pays for as much as holds a sample of the message. */
function coverBits({ judge, head, whole }: Problem, { signs }: Cover, { alphabet, isB }: Division): number {
  const count = signs.length - (signs.length % CODE_LENGTH);
  const bs = signs.slice(0, count).filter((sign) => isB[alphabet.indexOf(sign)] === 1).length;
  const bits = Math.min(judge.weigh(head).bits, noiseBits(head)) - entropyBits([bs, count - bs]);
  return bits * Math.min(whole.length / head.length, (SAMPLE_LENGTH * CODE_LENGTH) / count);
}

function guessOf(problem: Problem, cover: Cover, division: Division, size: string): Guess[] {
  const { alphabet, isB, bits } = division;
  const classes = [0, 1].map((bit) => alphabet.filter((_, at) => isB[at] === bit).join(''));
  if (classes.includes('')) return [];
  const key = baconClasses.format.print(
    { classes, size: size === '24' ? '' : size, unit: cover.unit },
    resolveAlphabet(),
  );
  const formBits = (size === '24' ? 0 : PRICES.allLetters) + (cover.unit === '' ? 0 : PRICES.initials);
  return [{ key, bits: bits + formBits, lostBits: coverBits(problem, cover, division) }];
}

function byPatterns(problem: Problem): Guess[] {
  const { measures, judge, isNamed } = problem;
  patterns ??= new Map([LETTERS, DIGITS].map((alphabet) => [alphabet, patternsOf(alphabet)]));
  const [language] = judge.languagesIn(LATIN);
  return measures.of(coversOf).flatMap((cover) => {
    const alphabet = /\d/.test(cover.signs[0]) ? DIGITS : LETTERS;
    const places = cover.signs.slice(0, CODE_LENGTH * SCORED_CODES).map((sign) => alphabet.indexOf(sign));
    if (places.includes(-1) || new Set(places).size < LEAST_SIGNS) return [];
    return (patterns?.get(alphabet) ?? []).flatMap((division) =>
      SIZES.flatMap((size) => {
        const message = messageOf(places, division, size);
        // Where nearly all signs are of one class, the codes are a few letters over and over.
        if (message === undefined || new Set(message).size < Math.min(message.length / 2, 10)) return [];
        const isHopeful = messageBits(language, message, size) < (isNamed ? 1.2 : 1) * HOPEFUL_RATE * message.length;
        return isHopeful ? guessOf(problem, cover, division, size) : [];
      }),
    );
  });
}

const mayHide = ({ clear, whole, judge }: Problem): boolean =>
  clear === undefined && whole.length <= VAST_LENGTH && judge.languagesIn(LATIN).length > 0;

/** Its keys give each sign's bit. It lies in scratch memory, so it must not be kept across a `yield`. */
export function classesAnnealer(language: Language, places: number[], signs: number, size: string): Annealer {
  const { kernel, speller } = language;
  const quadgrams = kernel.run.tableOf(language.gramTables(JOINED), 4);
  const length = Math.floor(places.length / CODE_LENGTH);
  const stride = 16 * Math.ceil(length / 16);
  const masks = new Uint8Array(signs * stride);
  for (let at = 0; at < CODE_LENGTH * length; at++)
    masks[places[at] * stride + Math.floor(at / CODE_LENGTH)] |= 16 >> (at % CODE_LENGTH);
  const symbols = Uint8Array.from(baconLetters(size).padEnd(32), (letter) => speller.symbolOf(letter));
  const scratch = kernel.scratch();
  const key = scratch.reserve(signs);
  const given = [scratch.copy(masks), stride, length, scratch.copy(symbols), quadgrams];
  const family = struct(scratch, key, signs, ...given, scratch.reserve(stride), 0, 0);
  return new Annealer(kernel, scratch, kernel.functions<{ annealClasses: Anneal }>().annealClasses, family, key, signs);
}

interface Settings {
  unit: Cover['unit'];
  round: number;
}

/** Whether most of the first groups are words, which those of no other cipher are. */
function isInWords(language: Language, signs: string[]): boolean {
  const groups = upTo(LEAST_CODES.patterned).map((at) => signs.slice(CODE_LENGTH * at, CODE_LENGTH * (at + 1)));
  return 2 * groups.filter((group) => wordsSpelt(language, group).length > 0).length > groups.length;
}

/** The covers whose classes could be found, though they are anyhow. Any prose has first letters, so those of a list alone are searched unasked. */
function searchable(problem: Problem): Cover[] {
  const { measures, isNamed } = problem;
  return measures.of(coversOf).filter(({ unit, signs }) => {
    if (!isNamed && signs.length < CODE_LENGTH * LEAST_CODES.anyhow) return false;
    if (!isNamed && unit !== '' && !isList(problem)) return false;
    const { size } = new Set(signs);
    return size >= LEAST_SIGNS && size <= MOST_SIGNS;
  });
}

/** A cover that reads well by itself would end the search, so its classes cannot wait their turn. */
const isUrgent = ({ isNamed, measures, judge }: Problem, { unit, signs }: Cover): boolean =>
  isNamed || unit !== '' || (measures.isLettered && isInWords(judge.languagesIn(LATIN)[0], signs));

function* atOnce(problem: Problem): Generator<Guess[], undefined> {
  yield byPatterns(problem);
  const [language] = problem.judge.languagesIn(LATIN);
  for (const { unit } of searchable(problem).filter((cover) => isUrgent(problem, cover)))
    for (const round of upTo(Math.ceil(WALKS.rounds * problem.hints.effort)))
      yield* byAnnealing({ ...problem, language }, { unit, round });
}

function planLater(problem: Problem): Attempt<Settings>[] {
  const { measures, language, isThorough, judge } = problem;
  if (!isThorough || language.script !== LATIN || !mayHide(problem)) return [];
  const isFirst = language === judge.languagesIn(LATIN)[0];
  return searchable(problem)
    .filter((cover) => !isFirst || !isUrgent(problem, cover))
    .map(({ unit, signs }) => {
      const codes = Math.min(SCORED_CODES, signs.length / CODE_LENGTH);
      const work = SIZES.length * WALKS.count * (0.05 + stepsFor(new Set(signs).size) * codes * CODE_WORK);
      // Letters that make no words are far likelier to be some other cipher.
      return { surprise: measures.isLettered ? 8 : 0, work, settings: { unit, round: 0 } };
    });
}

const stepsFor = (signs: number): number => Math.min(WALKS.steps, 5 * signs ** 2);

function* byAnnealing(problem: Problem, { unit, round }: Settings): Generator<Guess[], undefined> {
  const { language, measures, isNamed } = problem;
  const cover = measures.of(coversOf).find((each) => each.unit === unit) as Cover;
  // A letter that the start of the cover lacks may come later, so the key has them all.
  const alphabet = [...new Set([...(measures.isLettered ? LETTERS : ''), ...cover.signs])];
  const places = cover.signs.slice(0, CODE_LENGTH * SCORED_CODES).map((sign) => alphabet.indexOf(sign));
  const [random, heat] = [seeded(salted(round)), Math.max(1, places.length / 125)];
  const bits = PRICES.anyhow + new Set(cover.signs).size;
  for (const size of SIZES) {
    const annealer = classesAnnealer(language, places, alphabet.length, size);
    language.kernel.run.seed(round);
    const found = upTo(WALKS.count).map(() => {
      const start = Uint8Array.from(alphabet, () => random(2));
      return annealer.run(stepsFor(alphabet.length), heat * WALKS.hot, heat * WALKS.cold, start).ranks;
    });
    const readings = (keys: Uint8Array[]): { division: Division; message: string; bits: number }[] =>
      [...new Map(keys.map((isB) => [messageOf(places, { alphabet, isB, bits }, size), isB]))]
        .flatMap(([message, isB]) =>
          message ? { division: { alphabet, isB, bits }, message, bits: messageBits(language, message, size) } : [],
        )
        .sort(byBits);
    // A sign that is seen once or twice changes a letter or two, which the words judge better than quadgrams do.
    const near = readings(found)
      .slice(0, 2)
      .flatMap(({ division: { isB } }) => {
        const key = isB as Uint8Array;
        return [...alphabet.map((_, at) => key.with(at, 1 - key[at])), key];
      });
    yield readings(near)
      .slice(0, 4)
      .filter((reading) => isNamed || reading.bits < HOPEFUL_RATE * reading.message.length)
      .flatMap(({ division }) => guessOf(problem, cover, division, size));
  }
}

const quick: Solver = {
  name: 'baconclasses, at once',
  ciphers: [baconClasses.name],
  method: 'exhaustive',
  reads: 'symbols',
  isQuick: true,
  plan: (problem) => (mayHide(problem) && problem.measures.of(coversOf).length > 0 ? once(0.2) : []),
  run: atOnce,
};

const later: Solver<Settings> = {
  name: baconClasses.name,
  ciphers: [baconClasses.name],
  method: 'heuristic',
  reads: 'symbols',
  plan: planLater,
  run: byAnnealing,
};

export const baconClassesSolvers: readonly [Solver, Solver<Settings>] = [quick, later];
