// A layer is a solver with one guess, or a few, none of them final. Its declaration says all that is needed.
import type { Catalogue } from '../ciphers/catalogue.js';
import { cipheredRanges } from '../ciphers/clear.js';
import type { Layer, Suspicion } from '../ciphers/definition.js';
import { applySteps } from '../ciphers/steps.js';
import type { Key } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { charge } from '../model/meter.js';
import { hasFewCharacters, strayBlocksIn } from '../model/noise.js';
import { PRICES } from '../prices.js';
import { headOf, MAX_LENGTH, SAMPLE_LENGTH } from './sample.js';
import { type AnySolver, type Guess, once, type Problem, stepOf } from './solver.js';

const MIN_COHERENT_LENGTH = 12;
/** A long text may hold the odd backspace or escape. */
const CHARACTERS_PER_STRAY = 1000;
/** More than the characters that any layer writes for one. */
const CUTS = 32;
/** A text in so few signs could be in any of several codes, each of which has to look at it closely. */
const FEW_SIGNS = 6;
const NOT_FINAL: Guess['next'] = { surprise: 0 };

/** Whether a value is text that someone could have written: hardly a control character, or one that is unassigned. */
export function isClean(value: Value): value is string {
  if (typeof value !== 'string' || !/\S/.test(value)) return false;
  if (value.length < MIN_COHERENT_LENGTH && /\r(?!\n)|\f/.test(value)) return false;
  // Unicode's tables are slow to consult, so they are spared the Latin, Cyrillic and punctuation that hold no stray.
  const unusual = /[^ -~\t\n\r\f\xa0-\u0377\u0400-\u052f\u2000-\u2064]/g;
  let left = Math.floor(value.length / CHARACTERS_PER_STRAY);
  while (left >= 0 && unusual.test(value)) {
    const character = String.fromCodePoint(value.codePointAt(unusual.lastIndex - 1) as number);
    unusual.lastIndex += character.length - 1;
    if (/[^\P{C}\p{Cf}]/u.test(character)) left--;
  }
  return left >= 0;
}

/** Under hundreds of keys, some will decode to a few stray characters, from all over Unicode. */
function isCoherent(value: Value): boolean {
  if (!isClean(value)) return false;
  if (value.length >= MIN_COHERENT_LENGTH) return strayBlocksIn(headOf(value)) <= 2;
  return /^[ -~]{8,}$|^[a-z ]{4,}[.!?]?$/i.test(value.trim());
}

function shortnessBits({ family }: Layer, decoded: Value): number {
  return family === 'bytes' ? PRICES.shortDecoding * Math.max(0, 3 - decoded.length) : 0;
}

/** A cut may fall inside a code or a character, so many are tried. */
function startsAsText(layer: Layer, text: string, key: Key): boolean {
  const starts = Array.from({ length: CUTS }, (_, back) => text.slice(0, SAMPLE_LENGTH - back));
  return starts.some((start) => isClean(layer.tryDecode(start, key) ?? ''));
}

function decodeLayer(layer: Layer, value: Value, { key = null, bits }: Suspicion): Guess[] {
  if (typeof value === 'string' && value.length > MAX_LENGTH && !startsAsText(layer, value, key)) return [];
  const decoded = layer.tryDecode(value, key);
  if (decoded !== undefined) charge('decoding', value.length);
  if (decoded === undefined || decoded === value || decoded.length === 0) return [];
  const lostBits = PRICES.ignoredCharacter * (typeof value === 'string' ? (layer.ignoredIn?.(value) ?? 0) : 0);
  return [{ cipher: layer.name, key, bits: bits + shortnessBits(layer, decoded), lostBits, decoded, next: NOT_FINAL }];
}

function decodings(layer: Layer, value: Value, head: Value): Guess[] {
  return layer.suspect(head).flatMap((suspicion) => decodeLayer(layer, value, suspicion));
}

/** Each piece that is not in the clear must decode, and to text, since it goes back between the others. */
function decodePieces(catalogue: Catalogue, layer: Layer, text: string, clear: NonNullable<Problem['clear']>): Guess[] {
  const pieces = cipheredRanges(text, clear)
    .map(([start, end]) => text.slice(start, end).trim())
    .filter(Boolean);
  if (pieces.length === 0) return [];
  return layer.suspect(pieces.join(' ')).flatMap(({ key = null, bits }) => {
    const results = pieces.map((piece) => layer.tryDecode(piece, key) ?? piece);
    if (!results.every((result, i) => result !== pieces[i] && isClean(result))) return [];
    const decoded = applySteps(catalogue, text, [{ ...stepOf(layer.name, { key }), clear }]);
    return [{ key, bits: bits + shortnessBits(layer, results.join('')), decoded, next: NOT_FINAL }];
  });
}

function startOf(value: Value): Value {
  return typeof value === 'string' ? headOf(value) : value;
}

/** A layer's solver. It pauses after each key that it tries, since each is a pass over all of the value. */
export interface LayerSolver extends AnySolver {
  run(problem: Problem): Generator<Guess[], undefined>;
}

export function layerSolver(layer: Layer): LayerSolver {
  return {
    name: layer.name,
    ciphers: [layer.name],
    method: 'exhaustive',
    reads: 'bytes',
    isQuick: !layer.isLongShot,
    plan: ({ clear, isSampled }) => (clear !== undefined && (isSampled || layer.keeps !== null) ? [] : once(0.5)),
    *run({ catalogue, value, clear }): Generator<Guess[], undefined> {
      if (clear !== undefined) yield decodePieces(catalogue, layer, value as string, clear);
      else for (const suspicion of layer.suspect(startOf(value))) yield decodeLayer(layer, value, suspicion);
    },
  };
}

/**
 * The ways in which layers turn a value into coherent text: one layer, or one that gives bytes and then one that reads
 * them.
 */
export function openings(
  catalogue: Catalogue,
  value: Value,
  allows: Problem['allows'],
  mayGiveBytes: boolean = true,
): Guess[] {
  const head = startOf(value);
  const isInSigns = typeof head === 'string' && hasFewCharacters(head, FEW_SIGNS);
  if (mayGiveBytes) charge(isInSigns ? 'openingOfSigns' : 'opening', head.length);
  return catalogue.layers.flatMap((layer) => {
    if (layer.keeps !== null || !allows(layer.name) || (!mayGiveBytes && layer.reads !== 'bytes')) return [];
    return decodings(layer, value, head).flatMap((guess) => {
      const decoded = guess.decoded as Value;
      if (isCoherent(decoded) && (mayGiveBytes || !layer.isLongShot)) return [guess];
      if (!mayGiveBytes || typeof decoded === 'string') return [];
      return openings(catalogue, decoded, allows, false).map((inner) => ({
        ...guess,
        further: [stepOf(inner.cipher as string, inner)],
        bits: guess.bits + inner.bits,
        decoded: inner.decoded,
      }));
    });
  });
}
