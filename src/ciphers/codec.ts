import { CodebreakerError, invalidInput, wrongArgument } from '../errors.js';
import { rotateBytes, rotateString } from '../kernel/rotate.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { visibleForm } from '../text/invisible.js';
import { definitionOf, shiftNamed } from './catalogue.js';
import { cipheredRanges, rangesAt, replaceRanges, transformApart, transformTogether } from './clear.js';
import { encodeWithinLimit, type Stage } from './growth.js';
import { modulo, wrongKey } from './keys.js';
import { beforePassOver } from './long-pass.js';
import { caesar, shiftOf } from './shift/shifts.js';
import type { Direction, Step } from './types.js';
import { asBytes, asText, type Value } from './value.js';

/** A Caesar shift over A–Z, one step, or several in the order that `decode` applies them. */
type Recipe = number | Step | readonly Step[];

/** Bytes in a buffer of their own, as a Blob needs. `Uint8Array<ArrayBuffer>` would shut out TypeScript before 5.7. */
type NewBytes = ReturnType<Uint8Array['slice']>;

function applyStep(value: Value, step: Step, direction: Direction): Value {
  const shift = shiftNamed(step.cipher);
  if (shift !== undefined && (step.key ?? null) === null)
    return applyStep(value, { ...step, cipher: 'caesar', key: shift }, direction);
  const definition = definitionOf(step.cipher);
  const key = step.key ?? null;
  const keyless = definition.kind === 'layer' && !definition.key;
  if (key !== null && (keyless || (typeof key !== 'string' && typeof key !== 'number')))
    throw wrongKey(definition, key);
  const alphabet = resolveAlphabet(step.alphabet);
  if (alphabet.name !== 'en' && !definition.takesAlphabet)
    throw new CodebreakerError(`${step.cipher} takes no alphabet`);
  // The kernel shifts A–Z as fast as it copies.
  if (step.cipher !== 'caesar' || alphabet.name !== 'en') beforePassOver(value);
  if (step.visibleOnly && direction === 'decode' && typeof value === 'string')
    return applyStep(visibleForm(value), { ...step, visibleOnly: false }, direction);
  if (step.clear === undefined) return definition[direction](value, key, alphabet);

  const text = asText(value, 'clear');
  const transform = (piece: string): string => asText(definition[direction](piece, key, alphabet), 'clear');
  const ranges = cipheredRanges(text, step.clear);
  const pieces = ranges.map(([start, end]) => text.slice(start, end));
  const results = (definition.kind === 'cipher' ? transformTogether : transformApart)(pieces, transform);
  const result = replaceRanges(text, ranges, results);
  if (direction === 'encode') {
    const found = cipheredRanges(result, step.clear);
    if (found.length !== results.length || found.some(([start, end], i) => end - start !== results[i].length)) {
      throw new CodebreakerError(`clear cannot be used here: ${step.cipher} writes brackets or braces of its own`);
    }
  }
  return result;
}

function rotate(text: string | Uint8Array, shift: number, direction: Direction): string | Uint8Array {
  const right = modulo(direction === 'encode' ? shift : -shift, 26);
  return typeof text === 'string' ? rotateString(text, right) : rotateBytes(text, right);
}

/** A step with those that continue it, and without their place, which is `at`. */
export interface Chain {
  at: Step['at'];
  steps: Step[];
}

export function chainsOf(steps: readonly Step[]): Chain[] {
  const chains: Chain[] = [];
  for (const step of steps) {
    if (typeof step !== 'object' || step === null)
      throw wrongArgument('each step', 'an object such as { cipher, key }', step);
    const { at, continues, ...rest } = step;
    if (continues && chains.length > 0) chains[chains.length - 1].steps.push(rest);
    else chains.push({ at, steps: [rest] });
  }
  return chains;
}

function applyChain(value: Value, { at, steps }: Chain, direction: Direction): Value {
  const applyAll = (start: Value): Value =>
    (direction === 'decode' ? steps : steps.toReversed()).reduce(
      (result, step) => applyStep(result, step, direction),
      start,
    );
  if (at === undefined) return applyAll(value);
  const text = asText(value, 'at');
  const ranges = rangesAt(text, at, direction);
  const pieces = ranges.map(([start, end]) => text.slice(start, end));
  const transform = (piece: string): string => asText(applyAll(piece), 'at');
  const runsOn = steps.every(
    ({ cipher }) => shiftNamed(cipher) !== undefined || definitionOf(cipher).keeps === 'layout',
  );
  return replaceRanges(text, ranges, runsOn ? transformTogether(pieces, transform) : pieces.map(transform));
}

/** Whether each character stays one character. */
function keepsLength({ cipher }: Step): boolean {
  return shiftNamed(cipher) !== undefined || definitionOf(cipher).keeps !== null;
}

/** A layer that turns bytes into bytes compresses them. */
export function isPacking(step: Step): boolean {
  if (keepsLength(step)) return false;
  const { kind, reads, holds } = definitionOf(step.cipher);
  return kind === 'layer' && reads === 'bytes' && holds === 'bytes';
}

function stageOf(chain: Chain): Stage {
  return {
    encode: (value) => applyChain(value, chain, 'encode'),
    isProportional: chain.at === undefined && !chain.steps.some(isPacking),
  };
}

/** The steps, in the order that decoding applies them, on text or on bytes. */
export function applySteps(value: Value, steps: readonly Step[], direction: Direction = 'decode'): Value {
  const [first] = steps;
  const isSingle = steps.length === 1 && first && typeof first === 'object' && first.at === undefined;
  if (isSingle && (direction === 'decode' || keepsLength(first))) return applyStep(value, first, direction);
  const chains = chainsOf(steps);
  if (direction === 'encode') return encodeWithinLimit(value, chains.reverse().map(stageOf));
  return chains.reduce((result, chain) => applyChain(result, chain, direction), value);
}

function apply(text: string | Uint8Array, recipe: Recipe, direction: Direction): string | Uint8Array {
  if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
    throw wrongArgument('text', 'a string or a Uint8Array', text);
  }
  if (typeof recipe !== 'object' || recipe === null) {
    if (!Number.isInteger(recipe)) throw wrongArgument('shift', 'an integer', recipe);
    return rotate(text, recipe, direction);
  }
  const steps: readonly Step[] = Array.isArray(recipe) ? recipe : [recipe];
  const [first] = steps;
  if (
    typeof text !== 'string' &&
    steps.length === 1 &&
    first?.cipher === 'caesar' &&
    !first.alphabet &&
    !first.clear &&
    !first.at &&
    !first.visibleOnly
  ) {
    return rotate(text, shiftOf(caesar, first.key ?? null), direction);
  }
  const result = applySteps(text, steps, direction);
  if (typeof text !== 'string') return asBytes(result);
  if (typeof result === 'string') return result;
  const last = (direction === 'decode' ? steps[steps.length - 1] : first).cipher;
  throw invalidInput(`what ${last} gives is not text; pass a Uint8Array to get its bytes`);
}

/** Enciphers a string, or UTF-8 bytes, so that `decode` with the same second argument gives it back. */
export function encode(text: string, how: Recipe): string;
export function encode(text: Uint8Array, how: Recipe): NewBytes;
export function encode(text: string | Uint8Array, how: Recipe): string | Uint8Array;
export function encode(text: string | Uint8Array, how: Recipe): string | Uint8Array {
  return apply(text, how, 'encode');
}

/** Deciphers a string, or UTF-8 bytes, given the Caesar shift that encoded it, a step, or the `steps` of a reading. */
export function decode(text: string, how: Recipe): string;
export function decode(text: Uint8Array, how: Recipe): NewBytes;
export function decode(text: string | Uint8Array, how: Recipe): string | Uint8Array;
export function decode(text: string | Uint8Array, how: Recipe): string | Uint8Array {
  return apply(text, how, 'decode');
}
