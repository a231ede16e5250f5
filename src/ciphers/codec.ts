// The public `encode` and `decode`.

import { invalidInput, wrongArgument } from '../errors.js';
import { rotateBytes, rotateString } from '../kernel/rotate.js';
import { modulo } from '../numbers.js';
import { catalogueFor } from './plugins/index.js';
import type { PluginOptions } from './plugins/types.js';
import { shiftOf } from './shift/shifts.js';
import { applySteps } from './steps.js';
import type { Direction, Step } from './types.js';
import { asBytes } from './value.js';

/** A Caesar shift over A–Z, one step, or several in the order that `decode` applies them. */
type Recipe = number | Step | readonly Step[];

/** Bytes in a buffer of their own, as a Blob needs. `Uint8Array<ArrayBuffer>` would shut out TypeScript before 5.7. */
type NewBytes = ReturnType<Uint8Array['slice']>;

function rotate(text: string | Uint8Array, shift: number, direction: Direction): string | Uint8Array {
  const right = modulo(direction === 'encode' ? shift : -shift, 26);
  return typeof text === 'string' ? rotateString(text, right) : rotateBytes(text, right);
}

function apply(
  text: string | Uint8Array,
  recipe: Recipe,
  direction: Direction,
  options?: PluginOptions,
): string | Uint8Array {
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
    return rotate(text, shiftOf(first), direction);
  }
  const result = applySteps(catalogueFor(options ?? {}), text, steps, direction);
  if (typeof text !== 'string') return asBytes(result);
  if (typeof result === 'string') return result;
  const last = (direction === 'decode' ? steps[steps.length - 1] : first).cipher;
  throw invalidInput(`what ${last} gives is not text; pass a Uint8Array to get its bytes`);
}

/** Enciphers a string, or UTF-8 bytes, so that `decode` with the same second argument gives it back. */
export function encode(text: string, how: Recipe, options?: PluginOptions): string;
export function encode(text: Uint8Array, how: Recipe, options?: PluginOptions): NewBytes;
export function encode(text: string | Uint8Array, how: Recipe, options?: PluginOptions): string | Uint8Array;
export function encode(text: string | Uint8Array, how: Recipe, options?: PluginOptions): string | Uint8Array {
  return apply(text, how, 'encode', options);
}

/** Deciphers a string, or UTF-8 bytes, given the Caesar shift that encoded it, a step, or the `steps` of a reading. */
export function decode(text: string, how: Recipe, options?: PluginOptions): string;
export function decode(text: Uint8Array, how: Recipe, options?: PluginOptions): NewBytes;
export function decode(text: string | Uint8Array, how: Recipe, options?: PluginOptions): string | Uint8Array;
export function decode(text: string | Uint8Array, how: Recipe, options?: PluginOptions): string | Uint8Array {
  return apply(text, how, 'decode', options);
}
