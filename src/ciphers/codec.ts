import { CodebreakerError, wrongArgument } from '../errors.js';
import { rotateBytes, rotateString } from '../kernel/rotate.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { definitionOf } from './catalogue.js';
import { cipheredRanges, replaceRanges, transformApart, transformTogether } from './clear.js';
import { modulo, wrongKey } from './definition.js';
import { caesar, shiftOf } from './shifts.js';
import type { Step } from './types.js';

type Direction = 'encode' | 'decode';

/** A Caesar shift over A–Z, one step, or several in the order that `decode` applies them. */
type Recipe = number | Step | readonly Step[];

/** Bytes in a buffer of their own, as a Blob needs. `Uint8Array<ArrayBuffer>` would shut out TypeScript before 5.7. */
type NewBytes = ReturnType<Uint8Array['slice']>;

function applyStep(text: string, step: Step, direction: Direction): string {
  if (typeof step !== 'object' || step === null)
    throw wrongArgument('each step', 'an object such as { cipher, key }', step);
  const definition = definitionOf(step.cipher);
  const key = step.key ?? null;
  const keyless = definition.kind === 'layer' && !definition.key;
  if (key !== null && (keyless || (typeof key !== 'string' && typeof key !== 'number')))
    throw wrongKey(definition, key);
  const alphabet = resolveAlphabet(step.alphabet);
  if (alphabet.name !== 'en' && !definition.takesAlphabet)
    throw new CodebreakerError(`${step.cipher} takes no alphabet`);
  const transform = (piece: string): string => definition[direction](piece, key, alphabet);
  if (step.clear === undefined) return transform(text);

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

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    throw new CodebreakerError('text must be valid UTF-8, and short enough for one string', { cause: error });
  }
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
  if (typeof text !== 'string' && steps.length === 1 && first?.cipher === 'caesar' && !first.alphabet && !first.clear) {
    return rotate(text, shiftOf(caesar, first.key ?? null), direction);
  }
  let result = typeof text === 'string' ? text : textOf(text);
  for (const step of direction === 'decode' ? steps : steps.toReversed()) result = applyStep(result, step, direction);
  return typeof text === 'string' ? result : new TextEncoder().encode(result);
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
