// Applying steps whose keys are known.
import { CodebreakerError, wrongArgument } from '../errors.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { visibleForm } from '../text/invisible.js';
import { type Catalogue, shiftNamed } from './catalogue.js';
import { cipheredRanges, rangesAt, replaceRanges, transformApart, transformTogether } from './clear.js';
import type { WordsBits } from './definition.js';
import { encodeWithinLimit, type Stage } from './growth.js';
import { beforePassOver } from './long-pass.js';
import type { Direction, Step } from './types.js';
import { asText, type Value } from './value.js';

function applyStep(catalogue: Catalogue, value: Value, step: Step, direction: Direction): Value {
  const shift = shiftNamed(step.cipher);
  if (shift !== undefined && (step.key ?? null) === null)
    return applyStep(catalogue, value, { ...step, cipher: 'caesar', key: shift }, direction);
  const definition = catalogue.get(step.cipher);
  const key = step.key ?? null;
  if (key !== null && (!definition.format.info || (typeof key !== 'string' && typeof key !== 'number')))
    throw definition.format.wrong(key);
  const alphabet = resolveAlphabet(step.alphabet);
  if (alphabet.name !== 'en' && !definition.takesAlphabet)
    throw new CodebreakerError(`${step.cipher} takes no alphabet`);
  // The kernel shifts A–Z as fast as it copies.
  if (step.cipher !== 'caesar' || alphabet.name !== 'en') beforePassOver(value);
  if (step.visibleOnly && direction === 'decode' && typeof value === 'string')
    return applyStep(catalogue, visibleForm(value), { ...step, visibleOnly: false }, direction);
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

function applyChain(catalogue: Catalogue, value: Value, { at, steps }: Chain, direction: Direction): Value {
  const applyAll = (start: Value): Value =>
    (direction === 'decode' ? steps : steps.toReversed()).reduce(
      (result, step) => applyStep(catalogue, result, step, direction),
      start,
    );
  if (at === undefined) return applyAll(value);
  const text = asText(value, 'at');
  const ranges = rangesAt(text, at, direction);
  const pieces = ranges.map(([start, end]) => text.slice(start, end));
  const transform = (piece: string): string => asText(applyAll(piece), 'at');
  const runsOn = steps.every(
    ({ cipher }) => shiftNamed(cipher) !== undefined || catalogue.get(cipher).keeps === 'layout',
  );
  return replaceRanges(text, ranges, runsOn ? transformTogether(pieces, transform) : pieces.map(transform));
}

/** Whether each character stays one character. */
function keepsLength(catalogue: Catalogue, { cipher }: Step): boolean {
  return shiftNamed(cipher) !== undefined || catalogue.get(cipher).keeps !== null;
}

/** A layer that turns bytes into bytes compresses them. */
export function isPacking(catalogue: Catalogue, step: Step): boolean {
  if (keepsLength(catalogue, step)) return false;
  const { kind, reads, holds } = catalogue.get(step.cipher);
  return kind === 'layer' && reads === 'bytes' && holds === 'bytes';
}

function stageOf(catalogue: Catalogue, chain: Chain): Stage {
  return {
    encode: (value) => applyChain(catalogue, value, chain, 'encode'),
    isProportional: chain.at === undefined && !chain.steps.some((step) => isPacking(catalogue, step)),
  };
}

/** The steps, in the order that decoding applies them, on text or on bytes. */
export function applySteps(
  catalogue: Catalogue,
  value: Value,
  steps: readonly Step[],
  direction: Direction = 'decode',
): Value {
  const [first] = steps;
  const isSingle = steps.length === 1 && first && typeof first === 'object' && first.at === undefined;
  if (isSingle && (direction === 'decode' || keepsLength(catalogue, first)))
    return applyStep(catalogue, value, first, direction);
  const chains = chainsOf(steps);
  if (direction === 'encode')
    return encodeWithinLimit(
      value,
      chains.reverse().map((chain) => stageOf(catalogue, chain)),
    );
  return chains.reduce((result, chain) => applyChain(catalogue, result, chain, direction), value);
}

/** Undefined where the value is not in the form that a step needs. */
export function tryDecoding(catalogue: Catalogue, value: Value, steps: readonly Step[]): Value | undefined {
  try {
    return applySteps(catalogue, value, steps);
  } catch (error) {
    if (error instanceof CodebreakerError && ['INVALID_INPUT', 'LIMIT_EXCEEDED'].includes(error.code)) return undefined;
    throw error;
  }
}

/** The plaintext without the fillers that the last of the steps makes its writer add. */
export function readableForm(
  catalogue: Catalogue,
  plaintext: string,
  steps: readonly Step[],
  bitsOf?: WordsBits,
): string {
  const step = steps.findLast(({ cipher }) => catalogue.get(cipher).readable !== undefined);
  return (
    (step &&
      catalogue.get(step.cipher).readable?.(plaintext, step.key ?? null, resolveAlphabet(step.alphabet), bitsOf)) ??
    plaintext
  );
}
