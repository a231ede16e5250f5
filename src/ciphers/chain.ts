// Steps as people give them: by name, with the keys apart, as in `--cipher base64,caesar --key 3`.

import { CodebreakerError } from '../errors.js';
import { resolveAlphabet } from '../text/alphabet.js';
import { encodingOfHead } from '../text/encoding.js';
import type { Catalogue } from './catalogue.js';
import { shiftNamed } from './catalogue.js';
import { isInEvenGroups, withoutGroups } from './groups.js';
import { drawKey } from './setting.js';
import { applySteps } from './steps.js';
import type { Direction, Key, Step } from './types.js';
import { asBytes, type Value } from './value.js';

export interface Chain {
  /** Names in the order of decoding, joined by commas or plus signs. Caesar by default. */
  cipher?: string;
  /** In the order of the ciphers that need one. */
  key?: string[];
  shift?: string;
  alphabet?: string;
  randomKey?: boolean;
}

/** Gives `rot13` and the like their proper name and key. */
function named(step: Step): Step {
  const shift = (step?.key ?? null) === null ? shiftNamed(step?.cipher) : undefined;
  return shift === undefined ? step : { ...step, cipher: 'caesar', key: shift };
}

/** The steps under their names in the catalogue. Throws for a wrong one, so that no input need be read first. */
export function checkedSteps(catalogue: Catalogue, steps: readonly Step[]): Step[] {
  applySteps(catalogue, '', steps);
  return steps.map(named);
}

function keyFor(catalogue: Catalogue, { cipher, alphabet }: Step, given: string | undefined): Key {
  if (cipher === 'caesar' && given === undefined)
    throw new CodebreakerError('give --shift N, or --cipher NAME --key KEY; with no key, try `codebreaker crack`');
  if (cipher === 'caesar' && /^[-+]?\d{16,}$/.test(given ?? ''))
    return Number(BigInt(given as string) % BigInt(resolveAlphabet(alphabet).size));
  // A result's `key` may be pasted as it is printed, and is `null` where there is none.
  return given === undefined || (given === 'null' && !catalogue.get(cipher).key?.required) ? null : given;
}

export function stepsOfChain(
  catalogue: Catalogue,
  { cipher = 'caesar', shift, key = [], alphabet, randomKey: isRandom }: Chain,
): Step[] {
  const names = cipher.toLowerCase().split(/[,+]/);
  const steps = names.map((name) => named({ cipher: name.trim() as string, key: null }));
  const lettered = steps.filter((step) => catalogue.get(step.cipher).takesAlphabet);
  for (const step of lettered.length > 0 ? lettered : steps) step.alphabet = alphabet;

  const open = steps.filter((step) => step.key === null);
  const needy = open.filter((step) => catalogue.get(step.cipher).key?.required);
  // Where none needs a key, one that is given is for the last that takes one, and otherwise an error.
  const takers = needy.length > 0 ? needy : [open.findLast((step) => catalogue.get(step.cipher).key) ?? open.at(-1)];
  const keys = shift === undefined ? key : [shift];
  if (takers.length > 1 && !isRandom && keys.length !== takers.length)
    throw new CodebreakerError(
      `give a --key for each of ${needy.map((step) => step.cipher).join(' and ')}, in that order`,
    );
  for (const [at, step] of takers.entries()) {
    if (step)
      step.key = isRandom
        ? drawKey(catalogue.get(step.cipher), step.alphabet)
        : keyFor(catalogue, step, keys.at(at - takers.length));
    else if (keys.length > 0) throw new CodebreakerError(`${cipher} takes no key`);
  }
  if (isRandom && !takers.some((step) => step && step.key !== null))
    throw new CodebreakerError(`${cipher} has no key to choose`);
  return steps;
}

/** The flags that give these steps, quoted for a shell. */
export function flagsOf(steps: readonly Step[]): string {
  const isBare = steps.every(({ cipher: _, ...rest }) =>
    Object.values(rest).every((value) => (value ?? null) === null),
  );
  if (isBare) return `--cipher ${steps.map(({ cipher }) => cipher).join(',')}`;
  return `--steps '${JSON.stringify(steps).replaceAll("'", '\\u0027')}'`;
}

/** Whether the step that comes first in this direction works on bytes, so that its input need not be text. */
export function takesBytes(catalogue: Catalogue, steps: readonly Step[], direction: Direction): boolean {
  const first = steps.at(direction === 'decode' ? 0 : -1);
  if (first === undefined || first.at || first.clear) return false;
  return catalogue.get(first.cipher)[direction === 'decode' ? 'reads' : 'holds'] === 'bytes';
}

/** Whether a file that holds this would be taken for text. */
export function readsAsText(value: Value): value is string {
  try {
    encodingOfHead(asBytes(value.slice(0, 4096)));
    return typeof value === 'string';
  } catch {
    return false;
  }
}

/**
 * Whether the spaces of a ciphertext only cut it into groups, though the step would take them for characters that have
 * moved. Moved spaces seldom fall evenly by chance: it takes four groups, or three of five in one case, to tell.
 */
export function isGroupedFor(catalogue: Catalogue, coded: Value, { cipher, key = null }: Step): coded is string {
  const definition = catalogue.get(cipher);
  if (typeof coded !== 'string' || definition.kind !== 'cipher' || definition.keeps !== 'characters') return false;
  // An ending on the key says itself what moves.
  if (definition.format.split(String(key)).moving || !/\S[ \t]+\S/.test(coded)) return false;
  if (isInEvenGroups(coded, 4)) return true;
  return isInEvenGroups(coded, 3) && /^\S{5}\s/.test(coded) && !(/\p{Lu}/u.test(coded) && /\p{Ll}/u.test(coded));
}

/** Decodes by a chain as its user means it: a transposition is given the letters of even groups, without the spaces. */
export function decodeChain(
  catalogue: Catalogue,
  coded: Value,
  steps: readonly Step[],
  onGroups: (step: Step) => void,
): Value {
  return steps.reduce((value, step) => {
    if (!isGroupedFor(catalogue, value, step)) return applySteps(catalogue, value, [step]);
    onGroups(step);
    return applySteps(catalogue, withoutGroups(value), [step]);
  }, coded);
}
