// From the orders that a search found to its guesses. Several orders can give nearly the same text: turned round by a few
// letters, or with its rows in another order. The search weighs a short text whole, so it gets them all. It only samples a
// long one, which would pick among them by chance, so these are compared here, at the places where they differ.

import { withoutFillers } from '../../ciphers/transposition/fillers.js';
import type { Transposition } from '../../ciphers/transposition/transposition.js';
import type { Language } from '../../model/language.js';
import { WORDS } from '../../model/style.js';
import { inverseOf, least, range } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import { headOf, SAMPLE_LENGTH } from '../sample.js';
import type { Guess, Problem } from '../solver.js';
import { keywordOfOrder } from './keyword.js';
import type { Movable, SourceOf } from './movable.js';
import { isShuffled, mayBeShuffled, type Reading, SHUFFLED } from './shuffled.js';
import { aliasOf } from './simplest.js';

type Steps = Pick<Guess, 'cipher' | 'key' | 'further' | 'preview'>;

export interface Candidate {
  cipher: Transposition;
  /** The key without its form's suffix. */
  settings: string;
  movable: Movable;
  /** The cost of naming the key, its form apart. */
  bits: number;
  /** The mean cost, by quadgrams, of the places that were scored. */
  rate: number;
  /** The orders in the key that could have come from keywords. */
  ranks?: Uint8Array[];
  /** The word that the key is, where it has no such orders. */
  keyword?: string;
  /** Makes a way to find any one source, which spares working out the whole order of a vast text. */
  locate?(): SourceOf;
  /** Its plaintext is so many runs of about equal length, whose order the key gives. */
  runs?: number;
  /** Where a second cipher lies under the transposition: the steps for both, and the letters that they give. */
  chain?: { steps: Steps; keyword?: string; letters: string };
}

/** So much of a plaintext tells a right order from a wrong one. */
export const SCORED_LENGTH: number = 200;
/** In bits a letter: prose costs about 3.2 by quadgrams, and shuffled prose over 5. */
export const HOPEFUL_RATE: number = 4.4;
const HOPELESS_RATE = 4.8;
// These margins only prune. Quadgrams may be this far behind the best, and the words still win.
const MARGIN_BITS = 24;
const MARGIN_SHARE = 0.06;
const MAX_GUESSES = 12;
const SHORT_TEXT = 60;
const RIVAL_BITS = 10;

/** So many characters on either side of a cut show whether it is right. */
const CONTEXT = 20;
const CHUNK_LENGTH = 3000;
const MAX_COMPARED = 3 * CHUNK_LENGTH;
const HEAD_LENGTH = 400;
/** Of a vast plaintext, so many characters are compared at either end, or at either end of each of its runs. */
const REACH = { whole: 2000, inRuns: 200 };

function roughBits({ bits, rate, movable }: Candidate): number {
  return bits + rate * Math.min(movable.count, SCORED_LENGTH);
}

export function bestOf(candidates: Candidate[]): Candidate | undefined {
  return candidates.toSorted((a, b) => roughBits(a) - roughBits(b))[0];
}

interface Contender extends Candidate {
  /** For each place of the plaintext that is compared, the place of its character in the ciphertext. */
  sources: Uint32Array;
}

export function sourcesOf(cipher: Transposition, count: number, settings: string): Uint32Array {
  return inverseOf(cipher.shape.arrange(count, cipher.format.parse(settings || null, resolveAlphabet())).order);
}

/** The sources of a candidate, for one who needs only a few. */
export function locatorOf({ cipher, movable, settings, locate }: Omit<Candidate, 'bits' | 'rate'>): SourceOf {
  if (locate && movable.isVast) return locate();
  const sources = sourcesOf(cipher, movable.count, settings);
  return (place) => sources[place];
}

/** Orders differ at their ends, at the joints between runs, or else in every row, and so also near the ends. */
function comparedPlaces(count: number, candidates: Candidate[]): number[] {
  const joints = candidates.flatMap(({ runs = 1 }) =>
    range(1, runs - 1).map((run) => Math.round((run * count) / runs)),
  );
  const reach = joints.length > 0 ? REACH.inRuns : REACH.whole;
  const near = (middle: number): number[] => range(Math.max(0, middle - reach), Math.min(count, middle + reach) - 1);
  return [...new Set([...new Set([0, ...joints, count])].flatMap(near))].sort((a, b) => a - b);
}

function contendersOf(candidates: Candidate[]): Contender[] {
  const [{ movable: first }] = candidates;
  const places = first.isVast ? comparedPlaces(first.count, candidates) : undefined;
  return candidates.map((candidate) => {
    const { cipher, movable, settings, chain } = candidate;
    if (places) return { ...candidate, sources: Uint32Array.from(places, locatorOf(candidate)) };
    const sources = sourcesOf(cipher, movable.count, settings);
    // A letter that is written as two labels goes by the first.
    const isPaired = chain !== undefined && chain.letters.length < movable.count;
    return { ...candidate, sources: isPaired ? sources.filter((_, place) => place % 2 === 0) : sources };
  });
}

/** Marks the characters near the ends of one plaintext, and near each pair of its neighbours that the other parts. */
function markCuts(marks: Uint8Array, own: Uint32Array, other: Uint32Array): void {
  const followers = new Int32Array(marks.length).fill(-1);
  for (let place = 1; place < other.length; place++) followers[other[place - 1]] = other[place];
  for (let cut = 0, marked = 0; cut <= own.length; cut++) {
    if (cut > 0 && cut < own.length && followers[own[cut - 1]] === own[cut]) continue;
    const end = Math.min(own.length, cut + CONTEXT);
    for (marked = Math.max(marked, cut - CONTEXT); marked < end; marked++) marks[own[marked]] = 1;
  }
}

/** The characters of each of two plaintexts that lie near a cut. */
function differencesOf(one: Contender, other: Contender): string[][] {
  const marks = new Uint8Array(one.movable.count);
  markCuts(marks, one.sources, other.sources);
  markCuts(marks, other.sources, one.sources);
  return [one, other].map(({ sources, movable, chain }) => {
    const differing: string[] = [];
    for (let place = 0; place < sources.length && differing.length < MAX_COMPARED; place++)
      if (marks[sources[place]] === 1)
        differing.push(chain ? (chain.letters[place] ?? '') : movable.characterAt(sources[place]));
    return differing;
  });
}

/** The same for pieces of two vast plaintexts. What only one of them has, at the edges of its pieces, is left out. */
function differencesInPieces(one: Contender, other: Contender): string[][] {
  const theirs = new Set(other.sources);
  const shared = one.sources.filter((source) => theirs.has(source));
  const spelt = (sources: Uint32Array): string[] =>
    Array.from(sources.subarray(0, MAX_COMPARED), (source) => one.movable.characterAt(source));
  // Orders that have so little in common differ everywhere.
  if (2 * shared.length < one.sources.length) return [spelt(one.sources), spelt(other.sources)];
  const numbers = new Map(Array.from(shared, (source, number) => [source, number]));
  const [own, rival] = [one, other].map(({ sources }) =>
    sources.filter((source) => numbers.has(source)).map((source) => numbers.get(source) as number),
  );
  const marks = new Uint8Array(shared.length);
  markCuts(marks, own, rival);
  markCuts(marks, rival, own);
  return [own, rival].map((order) => spelt(order.filter((number) => marks[number] === 1).map((at) => shared[at])));
}

/** How many bits more one plaintext and its key cost than another. What the two have in common is left out of both. */
function bitsBehind({ judge }: Problem, language: Language, one: Contender, other: Contender): number {
  const differences = (one.movable.isVast ? differencesInPieces : differencesOf)(one, other);
  const [own, rival] = [one, other].map(({ bits }, side) => {
    const differing = differences[side];
    let total = bits;
    for (let start = 0; start < differing.length; start += CHUNK_LENGTH)
      total += judge.weigh(withoutFillers(differing.slice(start, start + CHUNK_LENGTH).join('')), [language]).bits;
    return total;
  });
  return own - rival;
}

/** Word breaks that stayed in place fit only the right order, unless they are false and fit none. */
function fittingBreaks({ styles }: Problem, language: Language, contenders: Contender[]): Contender[] {
  const [
    {
      movable: { movement },
      chain,
    },
  ] = contenders;
  if (styles[0].isJoined || movement.moving !== 'letters' || chain !== undefined) return contenders;
  const heads = contenders.map(({ movable, sources }) => movable.headOf((place) => sources[place], HEAD_LENGTH));
  const costs = heads.map((head) => language.wordsBits(head, WORDS));
  return contenders.filter((_, index) => costs[index] < 1.25 * Math.min(...costs));
}

function stepsOf(candidate: Candidate): Steps {
  const { cipher, settings, movable, chain } = candidate;
  if (chain) return chain.steps;
  const step = { cipher: cipher.name, key: settings ? settings + movable.suffix : movable.suffix.slice(1) || null };
  return movable.isVast ? { ...step, preview: headOf(movable.headOf(locatorOf(candidate), SAMPLE_LENGTH + 1)) } : step;
}

function guessOf(candidate: Candidate, language: Language, isLeading: boolean): Guess {
  const { ranks = [], rate, bits, movable, chain } = candidate;
  const isWorthNaming = isLeading && rate < HOPEFUL_RATE;
  const words = isWorthNaming
    ? ranks.map((order) => keywordOfOrder(language, order, new Set(order).size < order.length))
    : [];
  const keyword = words.length > 0 && !words.includes(undefined) ? words.join('/') : (chain ?? candidate).keyword;
  return { ...stepsOf(candidate), bits: bits + movable.movement.bits, keyword };
}

/** Rivals may start alike, so each is told by all the pieces that were compared. */
function piecesOf({ movable, sources }: Contender): string {
  return Array.from(sources, (source) => movable.characterAt(source)).join('');
}

function decide(problem: Problem, language: Language, candidates: Candidate[]): Guess {
  if (candidates.length === 1) return guessOf(candidates[0], language, true);
  const contenders = fittingBreaks(problem, language, contendersOf(candidates));
  const winner = contenders.reduce((best, each) => (bitsBehind(problem, language, each, best) < 0 ? each : best));
  const rivals = contenders
    .filter((each) => each !== winner)
    .map((each) => ({ each, behind: Math.max(0, bitsBehind(problem, language, each, winner)) }))
    .filter(({ behind }) => behind < RIVAL_BITS)
    .map(({ each, behind }) => ({ ...stepsOf(each), behind, ...(each.movable.isVast && { preview: piecesOf(each) }) }));
  return { ...guessOf(winner, language, true), rivals };
}

function simplestOf({ allows }: Problem, candidate: Candidate): Candidate {
  const alias = candidate.rate < HOPEFUL_RATE ? aliasOf(candidate) : undefined;
  return alias && alias.bits < candidate.bits && allows(alias.cipher.name) ? alias : candidate;
}

function hasOtherMove({ after, inner, catalogue }: Problem): boolean {
  return [inner?.cipher, ...after.map((name) => catalogue.get(name))].some((each) => each?.shape?.kind === 'move');
}

/** Undefined where its pieces need not or cannot be tried in another order. */
function readingOf(problem: Problem, language: Language, candidate: Candidate): Reading | undefined {
  const { judge, isSampled } = problem;
  const { cipher, ranks = [], settings, movable, bits, rate, chain } = candidate;
  const widths = ranks.map(({ length }) => length);
  if (isSampled || rate > HOPELESS_RATE || chain !== undefined || movable.movement.breaks === 'kept') return undefined;
  if (!mayBeShuffled(movable.count, widths)) return undefined;
  const text = Array.from(sourcesOf(cipher, movable.count, settings), (source) => movable.spokenAt(source));
  // A key that was fitted to another language can be right for the likeliest one too.
  const readings = [...new Set([language, judge.languagesIn(language.script)[0]])].map((each) => ({
    text,
    language: each,
    style: movable.style,
    wordsBits: each.wordsBits(text.join(''), movable.style),
    keyBits: bits,
    widths,
    isOneOfTwo: hasOtherMove(problem),
  }));
  return least(readings, ({ wordsBits }) => wordsBits, 1)[0];
}

/** The words choose among the candidates. So if their choice is not shuffled, no other needs to be looked at. */
function doubtsAbout(problem: Problem, language: Language, candidates: Candidate[]): Pick<Guess, 'doubt'>[] {
  const readings = candidates.map((each) => readingOf(problem, language, each));
  const [leader] = least(readings, (each) => (each ? each.wordsBits + each.keyBits : Number.MAX_VALUE), 1);
  if (leader === undefined || !isShuffled(leader)) return [];
  // One of the others may be the right order of the same rows.
  return readings.map((each) => (each === leader || (each && isShuffled(each)) ? { doubt: SHUFFLED } : {}));
}

/** The guesses to make of candidates that all move the same characters. */
export function guessesOf(problem: Problem, candidates: Candidate[], language: Language = problem.language): Guess[] {
  const simplest = candidates.map((each) => simplestOf(problem, each));
  const distinct = new Map(simplest.map((each) => [`${each.cipher.name} ${each.settings}`, each]));
  const sorted = [...distinct.values()]
    .filter(({ rate }) => Number.isFinite(rate))
    .sort((a, b) => roughBits(a) - roughBits(b));
  if (sorted.length === 0) return [];
  const [best] = sorted;
  const limit = roughBits(best) * (1 + MARGIN_SHARE) + MARGIN_BITS;
  // Quadgrams make little of a short flag or a few words, which the word model may still read.
  const isHopeful =
    best.rate < HOPEFUL_RATE ||
    (best.movable.count < SHORT_TEXT && problem.isThorough) ||
    problem.hints.cribs.length > 0;
  if (!isHopeful && problem.isSampled && !problem.isNamed && best.rate > HOPELESS_RATE) return [];
  const isLongShot = best.movable.count < SHORT_TEXT && !problem.isThorough;
  const close = sorted
    .filter((each) => roughBits(each) <= limit)
    .slice(0, !isHopeful ? 1 : isLongShot ? 2 : MAX_GUESSES);
  if (isHopeful && problem.isSampled) return [decide(problem, language, close)];
  const doubts = doubtsAbout(problem, language, close);
  return close.map((each, place) => ({ ...guessOf(each, language, isHopeful && place < 4), ...doubts[place] }));
}
