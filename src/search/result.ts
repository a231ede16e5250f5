import { definitionOf } from '../ciphers/catalogue.js';
import { decode } from '../ciphers/codec.js';
import type { Step } from '../ciphers/types.js';
import { respace } from '../model/respace.js';
import { describe } from './diagnosis.js';
import type { Ranked } from './ranking.js';
import type { Trial } from './trial.js';
import type { CrackResult, Reading, Status } from './types.js';

const SOLVED = 0.97;
/** A runner-up that is less likely than this is no contender. */
export const PLAUSIBLE: number = 0.01;
const MAX_RESPACED_LENGTH = 100_000;

function readingOf({ hypothesis, probability, isNoise }: Ranked, status: Status, text: string): Reading {
  const { steps, verdict, uncertain } = hypothesis;
  const named: Step = steps.find(({ cipher }) => definitionOf(cipher).kind === 'cipher') ??
    steps.at(-1) ?? { cipher: 'caesar', key: 0 };
  const language = isNoise ? null : verdict.language;
  const reading: Reading = {
    status,
    cipher: named.cipher,
    key: named.key ?? null,
    ...(named.alphabet !== undefined && { alphabet: named.alphabet }),
    language: language?.code ?? null,
    confidence: Math.round(probability * 10_000) / 10_000,
    text,
    steps: steps.map((step) => ({ ...step })),
  };
  if (language !== null && verdict.style.isJoined && status !== 'unsolved' && text.length <= MAX_RESPACED_LENGTH) {
    const spaced = respace(text, language, verdict.style);
    if (spaced !== text) reading.spaced = spaced;
  }
  if (uncertain !== undefined) reading.uncertain = uncertain;
  return reading;
}

function statusOf({ probability, isNoise }: Ranked, isUnsolved: boolean): Status {
  if (isUnsolved) return 'unsolved';
  return probability >= SOLVED && !isNoise ? 'solved' : 'ambiguous';
}

/** The leading reading, as far as it has been decoded. */
export function bestSoFar(trial: Trial): Reading {
  const { ranked, isUnsolved } = trial.ranking.posterior();
  return readingOf(ranked[0], statusOf(ranked[0], isUnsolved), ranked[0].hypothesis.excerpt);
}

function wholeText({ hypothesis: { stage, steps, excerpt } }: Ranked): string {
  return stage.isSampled ? decode(stage.text, steps.slice(stage.steps.length)) : excerpt;
}

/** A long key can be fitted to any text, so the junk that other ciphers make of it says nothing. */
function isWorthListing({ hypothesis, probability }: Ranked, { hypothesis: best }: Ranked): boolean {
  if (hypothesis.isRuledOut !== best.isRuledOut) return false;
  return (
    !hypothesis.isFitted || probability >= PLAUSIBLE || hypothesis.steps.at(-1)?.cipher === best.steps.at(-1)?.cipher
  );
}

/** Runners-up that are less likely than `least` are left out. */
export function resultOf(trial: Trial, least: number): CrackResult {
  const { ranked, isUnsolved } = trial.ranking.posterior();
  const [best, ...others] = ranked;
  const status = statusOf(best, isUnsolved);
  const alternatives = others
    .filter((other) => other.probability >= least && isWorthListing(other, best))
    .slice(0, trial.settings.hints.top - 1)
    .map((other) => {
      const isContender = status !== 'unsolved' && other.probability >= PLAUSIBLE;
      return readingOf(other, isContender ? 'ambiguous' : 'unsolved', wholeText(other));
    });
  const result: CrackResult = { ...readingOf(best, status, wholeText(best)), alternatives };
  if (status !== 'solved')
    result.diagnosis = {
      tried: /\S/.test(trial.root.text) ? [...trial.tried] : [],
      looksLike: describe(trial, best, status === 'ambiguous'),
    };
  return result;
}
