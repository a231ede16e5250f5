// A text in a language that has no pack. It may pass for a neighbour's, or go unread, and neither is the truth.
import { tryDecoding } from '../ciphers/steps.js';
import type { Step } from '../ciphers/types.js';
import type { Value } from '../ciphers/value.js';
import { PRICES } from '../prices.js';
import { type Foreign, foreignReadingOf, simpleTrials, type Trial, WEIGHED_LENGTH } from '../solvers/foreign.js';
import { VAST_LENGTH } from '../solvers/sample.js';
import { allows } from './assignments.js';
import type { Settings } from './options.js';
import { FLUENT } from './ranking.js';
import { namesOf, rounded } from './result.js';
import type { CrackResult, Diagnosis } from './types.js';

/** A sketch cannot tell a key that is nearly right from one that is right. */
const MOST_CONFIDENCE = 0.9;
/** About what a key costs for each character that it is written in. */
const KEY_CHARACTER_BITS = 4;

function isFluent({ text, language: code }: CrackResult, { judge }: Settings): boolean {
  const language = judge.languages.find((each) => each.code === code);
  const verdict = language && judge.weigh(text.slice(0, WEIGHED_LENGTH), [language]);
  return verdict !== undefined && verdict.saved >= FLUENT * verdict.typicalSaving;
}

function ownTrial({ text, steps }: Pick<CrackResult, 'text' | 'steps'>, { catalogue }: Settings): Trial {
  const keyed = steps.filter(({ cipher }) => catalogue.get(cipher).kind === 'cipher');
  const bits = keyed.reduce<number>(
    (sum, { cipher, key }) => sum + catalogue.priorOf(cipher) + KEY_CHARACTER_BITS * String(key ?? '').length,
    PRICES.plainText,
  );
  return { steps, bits, text };
}

/** Under these layers, unless the caller's hints would have to be checked. */
function simpleTrialsOn(value: Value, layers: Step[], settings: Settings): Trial[] {
  const { catalogue, hints } = settings;
  const isHinted =
    hints.cribs.length > 0 || (hints.pins ?? hints.key ?? hints.keywords ?? hints.alphabet) !== undefined;
  const text = isHinted ? undefined : tryDecoding(catalogue, value, layers);
  if (typeof text !== 'string') return [];
  const trials = simpleTrials(catalogue, text, (cipher) => allows(settings, cipher));
  return trials.map((trial) => ({ ...trial, steps: [...layers, ...trial.steps] }));
}

function describe({ code, name }: Foreign): Pick<Diagnosis, 'looksLike' | 'language'> {
  const looksLike =
    name === null
      ? 'It reads like a language that has no pack here, so the reading cannot be checked.'
      : `It reads like ${name}, or a language close to that. There is no pack for it, so the reading cannot be checked.`;
  return { looksLike, language: { code, name } };
}

/** The same result, unless the text is in such a language. */
export function withForeign(result: CrackResult, value: Value, settings: Settings): CrackResult {
  const { catalogue, judge } = settings;
  const { status, diagnosis, stopped } = result;
  const isTooLate = stopped !== undefined && value.length > VAST_LENGTH;
  if (diagnosis?.file || isTooLate || (status !== 'unsolved' && isFluent(result, settings))) return result;
  const isRuledOut = status === 'unsolved' && (settings.hints.cribs.length > 0 || settings.hints.key !== undefined);
  const layers = result.parts ? [] : (diagnosis?.layers ?? []);
  const trials = [
    ...(isRuledOut ? [] : [ownTrial(result, settings)]),
    ...(status === 'solved' ? [] : simpleTrialsOn(value, layers, settings)),
  ];
  // Names, jargon and code read like some language or other, so only a named one can overrule a reading.
  const foreign = foreignReadingOf(
    judge,
    trials,
    status !== 'solved' && (status === 'unsolved' || result.confidence < 0.5),
  );
  const text = foreign && (foreign.steps === result.steps ? result.text : tryDecoding(catalogue, value, foreign.steps));
  if (foreign === undefined || typeof text !== 'string') return result;
  return {
    status: 'ambiguous',
    ...namesOf(catalogue, foreign.steps),
    language: null,
    confidence: rounded(MOST_CONFIDENCE * foreign.chance),
    text,
    steps: foreign.steps,
    alternatives: result.alternatives.filter((other) => other.text !== text && other.status === 'unsolved'),
    diagnosis: { tried: diagnosis?.tried ?? [], ...describe(foreign) },
    ...(result.damage && foreign.steps === result.steps && { damage: result.damage }),
    ...(stopped && { stopped }),
  };
}
