// XOR with a repeating key. The length, the kind of key and the place of any known bytes are chosen by the columns
// alone. The best few of those are searched with trigrams, and the words then settle the last bytes.

import { xorBytes } from '../../ciphers/bytes/xor.js';
import { asBytes } from '../../ciphers/value.js';
import { FLAG_NAMES } from '../../model/flags.js';
import { LATIN } from '../../model/letters.js';
import { bytesNoiseBits } from '../../model/noise.js';
import { WORDS } from '../../model/style.js';
import { byBits, range, shortestPeriod } from '../../numbers.js';
import { BYTES_PRICES } from '../../prices/bytes.js';
import { openingsUnder } from '../chains/over-layer.js';
import type { Crib } from '../crib.js';
import { isClean } from '../layers.js';
import type { Attempt, Guess, Problem, Solver } from '../solver.js';
import { byteBitsOf, inContextOf, isLayer, type Kind } from './byte-model.js';
import { type CipheredBytes, cipheredBytesOf, couldBeXored, textOfStart } from './ciphered-bytes.js';
import { choicesFor, type Fit, leastCosts, neighboursOf, rateColumns, searchPads } from './columns.js';
import { MAX_PERIOD, periodsOf } from './periods.js';
import { formsOf } from './single.js';

const MIN_LENGTH = 12;
const MAX_FLAG_LENGTH = 160;
/** With fewer bytes to a column than this, any text fits. A layer's digits are so many that they need more. */
const MIN_DEPTH = { writing: 2.5, layer: 10 };

/** The bytes that a key may be made of. */
const RANGES: readonly (readonly [first: number, last: number])[] = [
  [0, 255],
  [32, 126],
  [97, 122],
  [65, 90],
];

// These margins only prune.
const SETUPS = 8;
const SETUP_MARGIN_BITS = 30;
const BEAM_WIDTH = 48;
/** Single bytes make a text seem up to this many times as costly as its words do. */
const ROUGHNESS = 1.9;
const WEIGHED = 24;
const RIVAL_MARGIN_BITS = 18;
const MAX_ROUNDS = 12;
const GUESSES = 6;

/** Bytes of the plaintext that are known, by their place. */
type Known = readonly (readonly [place: number, byte: number])[];

/** All about a key but its free bytes. */
interface Setup {
  period: number;
  range: (typeof RANGES)[number];
  /** By column. */
  fixed: ReadonlyMap<number, number>;
  costs: Float32Array;
  /** Of the key and the text. */
  bits: number;
}

/** Each length is half as likely as one of half its size. */
function shapeBits(period: number): number {
  return BYTES_PRICES.repeatingKey + Math.log2(period * Math.log(MAX_PERIOD)) + BYTES_PRICES.kindOfKey;
}

function rangeBits(period: number, [first, last]: Setup['range']): number {
  return shapeBits(period) + period * Math.log2(last - first + 1);
}

function keywordOf(pad: readonly number[]): string | undefined {
  return pad.every((byte) => byte >= 32 && byte < 127) ? String.fromCharCode(...pad) : undefined;
}

function keyBits(pad: readonly number[], { language }: Problem): number {
  const fitting = RANGES.filter(([first, last]) => pad.every((byte) => byte >= first && byte <= last));
  const asBytes = Math.min(...fitting.map((range) => rangeBits(pad.length, range)));
  const keyword = keywordOf(pad) ?? '';
  if (language.script !== LATIN || !/^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(keyword)) return asBytes;
  // A word says its own length.
  return Math.min(asBytes, BYTES_PRICES.repeatingKey + BYTES_PRICES.wordAsKey + language.wordsBits(keyword, WORDS));
}

/** Punctuation and a line end may follow a crib at the end. */
const CLOSING_BYTES = 4;

const placed = (text: string, start: number): Known => Array.from(asBytes(text), (byte, i) => [start + i, byte]);

/** The caller's longest crib wherever it could lie; or else, for a flag, its usual names. Nothing need be known. */
function knownsFor(
  { hints }: Problem,
  { bytes, isWhole }: CipheredBytes,
  kind: Kind,
): { known: Known; bits: number }[] {
  if (isLayer(kind)) return [{ known: [], bits: 0 }];
  if (hints.cribs.length > 0) {
    // The place of a crib counts letters, which do not show in bytes. Only the two ends are sure.
    const startsOf = ({ typed, at }: Crib): number[] => {
      const last = bytes.length - asBytes(typed).length;
      return at === 0 && last >= 0 ? [0] : range(at === 'end' ? Math.max(0, last - CLOSING_BYTES) : 0, last);
    };
    const [longest, ...others] = hints.cribs;
    const opening = others.find((crib) => crib.at === 0 && startsOf(crib).length > 0);
    const beside = opening && longest.at !== 0 ? placed(opening.typed, 0) : [];
    // A crib that is typed in the wrong case, or that lies beyond these bytes, is still found by the free search.
    const everywhere = startsOf(longest).map((start) => ({
      known: [...beside, ...placed(longest.typed, start)],
      bits: start === 0 || longest.at === 'end' ? -SETUP_MARGIN_BITS : -SETUP_MARGIN_BITS / 2,
    }));
    return [...everywhere, { known: [], bits: 0 }];
  }
  const names = kind === 'flag' && isWhole ? [...FLAG_NAMES] : [];
  const flags = names.map(([name, bits]) => ({
    known: [...placed(`${name}{`, 0), ...placed('}', bytes.length - 1)],
    // The columns charge for the name letter by letter.
    bits: bits - 5 * (name.length + 1),
  }));
  return [{ known: [], bits: 0 }, ...flags];
}

/** Undefined if the known bytes ask two things of one byte of the key. */
function fixedBy(known: Known, bytes: Uint8Array, period: number): Map<number, number> | undefined {
  const fixed = new Map<number, number>();
  for (const [place, byte] of known) {
    const value = bytes[place] ^ byte;
    if ((fixed.get(place % period) ?? value) !== value) return undefined;
    fixed.set(place % period, value);
  }
  return fixed;
}

function periodsFor({ hints, keyLength }: Problem, bytes: Uint8Array, kind: Kind): number[] {
  if (keyLength !== undefined) return keyLength > 1 && keyLength < bytes.length ? [keyLength] : [];
  return periodsOf(bytes, isLayer(kind) ? MIN_DEPTH.layer : hints.cribs.length === 0 ? MIN_DEPTH.writing : 1.5);
}

function bestSetups(problem: Problem, ciphered: CipheredBytes, kind: Kind): Setup[] {
  const { bytes } = ciphered;
  const knowns = knownsFor(problem, ciphered, kind);
  const byteBits = byteBitsOf(problem.language, kind);
  let best: Setup[] = [];
  // A key that is anything like right explains the bytes better than their own frequencies do.
  let limit = problem.isNamed ? Number.POSITIVE_INFINITY : bytesNoiseBits(bytes);
  if (ciphered.isWhole && !isLayer(kind) && !problem.isSampled) limit = Math.min(limit, ROUGHNESS * problem.budget);
  for (const period of periodsFor(problem, bytes, kind)) {
    const costs = rateColumns(bytes, period, byteBits);
    const leasts = RANGES.map((range) => leastCosts(costs, ...range));
    const freeBits = RANGES.map((range, i) => leasts[i].reduce((sum, cost) => sum + cost, rangeBits(period, range)));
    for (const { known, bits: knownBits } of knowns) {
      const fixed = Math.min(...freeBits) + knownBits < limit ? fixedBy(known, bytes, period) : undefined;
      for (let i = 0; fixed !== undefined && i < RANGES.length; i++) {
        const range = RANGES[i];
        let bits = freeBits[i] + knownBits;
        for (const [column, value] of fixed)
          bits +=
            value < range[0] || value > range[1]
              ? Number.POSITIVE_INFINITY
              : costs[256 * column + value] - leasts[i][column];
        if (bits < limit) best.push({ period, range, fixed, costs, bits });
      }
    }
    best = best.sort(byBits).slice(0, SETUPS);
    limit = Math.min(limit, (best[0]?.bits ?? limit) + SETUP_MARGIN_BITS);
  }
  return best.filter(({ bits }) => bits < limit);
}

const shortest = (pad: number[]): number[] => pad.slice(0, shortestPeriod(pad));

function guessesOf(pad: number[], problem: Problem): Guess[] {
  const keyword = keywordOf(pad);
  return formsOf(Uint8Array.from(pad), keyBits(pad, problem), problem).map((guess) => ({ ...guess, keyword }));
}

interface Candidate extends Fit {
  choices: number[][];
}

function* fitKeys(problem: Problem, kind: Kind): Generator<Guess[], undefined> {
  const ciphered = cipheredBytesOf(problem);
  const setups = bestSetups(problem, ciphered, kind);
  const { language, judge } = problem;
  const candidates: Candidate[] = [];
  for (const { period, range, fixed, costs } of setups) {
    yield [];
    const choices = Array.from({ length: period }, (_, column) =>
      fixed.has(column) ? [fixed.get(column) as number] : choicesFor(costs, column, ...range),
    );
    const width = Math.ceil(BEAM_WIDTH * problem.hints.effort * Math.min(1, 400 / ciphered.bytes.length));
    const fits = searchPads(ciphered.bytes, choices, inContextOf(language, kind), width);
    const bonus = fixed.size > 0 ? RIVAL_MARGIN_BITS : 0;
    for (const { pad, bits } of fits.slice(0, WEIGHED / 2))
      candidates.push({ pad, choices, bits: bits + keyBits(pad, problem) - bonus });
  }
  candidates.sort(byBits);
  if (candidates.length === 0) return;
  if (isLayer(kind)) {
    const pads = candidates.filter(({ bits }) => bits < candidates[0].bits + 1).map(({ pad }) => shortest(pad));
    yield pads.flatMap((pad) => guessesOf(pad, problem)).flatMap((guess) => openingsUnder(problem, 'xor', guess));
    return;
  }

  const weighed = new Map<string, Candidate>();
  const weigh = ({ pad, choices }: Omit<Candidate, 'bits'>): void => {
    const key = shortest(pad);
    if (key.length === 1 || weighed.has(key.join())) return;
    const text = textOfStart(xorBytes(ciphered.bytes, pad), ciphered.isWhole) ?? '';
    const textBits = isClean(text) ? judge.weigh(text, [language]).bits : Number.POSITIVE_INFINITY;
    weighed.set(key.join(), { pad, choices, bits: textBits + keyBits(key, problem) });
  };
  const near = (fits: Fit[]): Fit[] =>
    fits.slice(0, WEIGHED).filter(({ bits }) => bits < fits[0].bits + 2 * RIVAL_MARGIN_BITS);
  for (const candidate of near(candidates)) weigh(candidate as Candidate);
  const ranked = (): Candidate[] => [...weighed.values()].sort(byBits);
  // The words choose among the keys that differ in one byte. Those that lose narrowly are the reading's rivals.
  for (let round = 0, last: Candidate | undefined; round < MAX_ROUNDS && weighed.size > 0; round++) {
    const [best] = ranked();
    if (best === last || (ciphered.isWhole && Number.isFinite(best.bits) && best.bits > 1.25 * problem.budget)) break;
    last = best;
    yield [];
    const neighbours = neighboursOf(ciphered.bytes, best.pad, best.choices, inContextOf(language, kind));
    for (const { pad } of near(neighbours)) weigh({ pad, choices: best.choices });
  }
  const best = ranked().slice(0, GUESSES);
  yield best
    .filter(({ bits }) => bits < best[0].bits + RIVAL_MARGIN_BITS)
    .flatMap(({ pad }) => guessesOf(shortest(pad), problem));
}

export const repeatingXorSolver: Solver<Kind> = {
  name: 'xor with a repeating key',
  ciphers: ['xor'],
  method: 'heuristic',
  reads: 'bytes',
  plan(problem): Attempt<Kind>[] {
    if (problem.value.length < MIN_LENGTH || !couldBeXored(problem)) return [];
    // Bytes that are not text, and yet repeat their high bits, are seldom anything else.
    const isLongShot = isClean(problem.value.slice(0, 200)) && !problem.isNamed;
    if (isLongShot && !problem.isThorough) return [];
    const { bytes } = cipheredBytesOf(problem);
    const periods = periodsFor(problem, bytes, 'prose').length;
    if (periods === 0) return [];
    const surprise = isLongShot ? 4 : -4;
    const work = 6 + (periods * bytes.length) / 1500;
    const kinds: Kind[] = ['prose'];
    if (problem.isThorough)
      kinds.push(...(bytes.length <= MAX_FLAG_LENGTH ? (['flag'] as const) : []), 'base64', 'hex');
    return kinds.map((kind) => ({ surprise: surprise + (isLayer(kind) ? 2 : 0), work, settings: kind }));
  },
  run: fitKeys,
};
