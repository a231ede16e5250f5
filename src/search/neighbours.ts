// Runners-up for a caller who names a cipher and asks for several. A solver keeps only the keys that have a chance, so the rest
// are the best of those that differ a little from the winner's. They are listed, and take no part in the confidence.
import type { Definition } from '../ciphers/definition.js';
import { readableForm, tryDecoding } from '../ciphers/steps.js';
import type { Key, Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { unlessRefused } from '../errors.js';
import { type Random, seeded } from '../keys/random.js';
import { least, upTo } from '../numbers.js';
import { excerptOf } from '../solvers/sample.js';
import { type Alphabet, resolveAlphabet } from '../text/alphabet.js';
import { unmetCribs } from './cribs.js';
import { disagrees } from './key-parts.js';
import type { Settings } from './options.js';
import { namesOf, PLAUSIBLE, rounded } from './result.js';
import type { CrackResult, Reading } from './types.js';

/** So many keys are drawn, and fewer for a text so long that they would decode more than so many characters. */
const TRIED = { keys: 400, characters: 1_000_000 };
const LETTERS_AND_DIGITS = /[\p{L}\d]/gu;

/** For a field that has no moves of its own: two of the key's signs change places, or one takes another's value. */
function misspelt(key: string, random: Random): string {
  const places = Array.from(key.matchAll(LETTERS_AND_DIGITS), ({ index }) => index);
  const [from, to] = [places[random(places.length)] ?? 0, places[random(places.length)] ?? 0];
  const signs = key.split('').with(from, key[to]);
  return (random(2) === 0 ? signs.with(to, key[from]) : signs).join('');
}

function keysNear({ format }: Definition, key: Key, alphabet: Alphabet, count: number): Key[] {
  const [values, random] = [format.parse(key, alphabet), seeded(0)];
  const moved = (): Key => {
    const [name, field] = format.entries[random(format.entries.length)];
    const few = field.values?.({ alphabet, key: values }) ?? [];
    const value = field.space?.move(values[name], random, alphabet) ?? few[random(few.length)];
    return value === undefined ? misspelt(String(key), random) : format.print({ ...values, [name]: value }, alphabet);
  };
  return [...new Set(upTo(key === null ? 0 : count).flatMap(() => unlessRefused(moved) ?? []))];
}

/** Whether each pinned sign of the ciphertext still reads as it did. */
function keepsPins(coded: Value, before: string, after: string, { hints: { pins } }: Settings): boolean {
  if (pins === undefined) return true;
  if (typeof coded !== 'string' || coded.length !== before.length) return false;
  return coded.split('').every((sign, at) => before[at] === after[at] || !Object.hasOwn(pins, sign.toLowerCase()));
}

export function withNeighbours(result: CrackResult, value: Value, settings: Settings): CrackResult {
  const { catalogue, judge, hints } = settings;
  const keyed = [result, ...result.alternatives].filter(({ steps }) => steps.length > 0);
  const [best] = keyed;
  const isFull = result.alternatives.length >= hints.top - 1;
  if (!settings.isNamed || !settings.isTopGiven || best === undefined || keyed.length >= hints.top) return result;
  const at = best.steps.findLastIndex(({ cipher }) => catalogue.get(cipher).kind === 'cipher');
  const language = judge.languages.find(({ code }) => code === best.language);
  if (at < 0 || language === undefined || result.stopped || best.damage) return result;
  const step = best.steps[at];
  const definition = catalogue.get(step.cipher);
  // Among shifts, the text as it stands is one of the keys.
  if (isFull && step.cipher === 'caesar') return result;

  const verdictOn = (text: string, steps: readonly Step[]): ReturnType<typeof judge.weigh> =>
    judge.weigh(excerptOf(readableForm(catalogue, text, steps)).excerpt, [language]);
  const seen = new Set([result, ...result.alternatives].map(({ text }) => text));
  const count = Math.min(Math.max(TRIED.keys, 2 * hints.top), Math.floor(TRIED.characters / value.length));
  const near = keysNear(definition, step.key ?? null, resolveAlphabet(step.alphabet), count).flatMap((key) => {
    const steps = best.steps.with(at, { ...step, key });
    const text = unlessRefused(() => tryDecoding(catalogue, value, steps));
    if (typeof text !== 'string' || seen.size === seen.add(text).size) return [];
    const isAllowed =
      keepsPins(value, best.text, text, settings) &&
      unmetCribs(catalogue, text, steps, hints.cribs).length === 0 &&
      !disagrees(catalogue, steps, hints);
    return isAllowed ? [{ text, steps, bits: verdictOn(text, steps).bits }] : [];
  });
  const { bits: bestBits } = verdictOn(best.text, best.steps);
  const left = Math.max(0, 1 - [result, ...result.alternatives].reduce((sum, { confidence }) => sum + confidence, 0));
  const chosen = least(near, ({ bits }) => bits, hints.top - keyed.length);
  const neighbours = chosen.map(
    ({ text, steps, bits }): Reading => ({
      status: 'unsolved',
      ...namesOf(catalogue, steps),
      language: language.code,
      confidence: rounded(Math.min(best.confidence * 2 ** (bestBits - bits), left / chosen.length, PLAUSIBLE / 2)),
      text,
      steps,
    }),
  );
  const plain = result.alternatives.filter(({ steps }) => steps.length === 0);
  const others = [...result.alternatives.filter(({ steps }) => steps.length > 0), ...neighbours, ...plain];
  return { ...result, alternatives: others.sort((a, b) => b.confidence - a.confidence).slice(0, hints.top - 1) };
}
