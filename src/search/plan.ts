// The order of the search: cheap ciphers first, and an end as soon as a reading is as fluent as real text.
import { layers } from '../ciphers/catalogue.js';
import type { CipherName } from '../ciphers/types.js';
import type { Language } from '../model/language.js';
import { fittingSolversFor, listingSolvers, shiftSolvers } from '../solvers/catalogue.js';
import { keywordSolvers } from '../solvers/keyword.js';
import type { Aim, FittingSolver } from '../solvers/solver.js';
import { looksCoded, peel } from './peel.js';
import { FLUENT } from './ranking.js';
import type { Stage } from './stage.js';
import { type Target, targetsOf } from './target.js';
import type { Trial } from './trial.js';

/** Where the search has got to. It may be stopped at any of these. */
export interface Checkpoint {
  fraction: number;
  cipher: CipherName;
}

/** A fluency at which an exact cipher is not there by accident. */
const PROMISING = 0.3;
const STAGE_MARGIN_BITS = 25;
/** A shorter code could not repay the key of any cipher but Caesar. */
const MIN_CODED_LENGTH = 14;
/** Nor could a shorter text repay a searched key together with a rare language, or a reversal. */
const MIN_LENGTH_FOR_LONG_SHOTS = 18;

const [caesarSolver] = shiftSolvers;

function mainLanguages(trial: Trial, { profile }: Target): Language[] {
  return (
    profile.scripts.map(({ script }) => trial.settings.judge.languagesIn(script)).find((some) => some.length > 0) ?? []
  );
}

function tryShifts(trial: Trial, stages: Stage[]): Target[] {
  return stages.flatMap((stage) => {
    const targets = targetsOf(stage);
    // The Caesar solver offers the text as it stands again, in every language, if it has a chance.
    const first = mainLanguages(trial, targets[0]).slice(0, 1);
    const isCovered = trial.allows('caesar') && trial.settings.hints.alphabet === undefined && first.length > 0;
    trial.tryPlain(stage, isCovered ? first : undefined);
    for (const solver of shiftSolvers) for (const target of targets) trial.list(solver, target);
    return targets;
  });
}

/** The targets whose stage, as noise, explains the input nearly as well as any. A reversal is as good as its source. */
function likeliest(targets: Target[]): Target[] {
  const noiseOf = ({ stage }: Target): number => ((stage.isReversed && stage.parent) || stage).noiseBits;
  const least = Math.min(...targets.map(noiseOf));
  return targets.filter((target) => noiseOf(target) < least + STAGE_MARGIN_BITS);
}

/** A key fitted to the wrong language is often nearly right, and then the reading shows the right one. */
function* fitAndFollow(trial: Trial, solver: FittingSolver, round: Round): Generator<void> {
  const { target, language: first, isThorough } = round;
  const before = trial.ranking.leader;
  yield* trial.fit(solver, target, round);
  const { leader } = trial.ranking;
  const language = leader?.verdict.language;
  if (leader === before || !language || (isThorough && language === first) || !trial.ranking.readsAsWellAs(0)) return;
  yield* trial.fit(solver, target, { language, isThorough: true });
}

interface Round extends Aim {
  target: Target;
}

function roundsFor(trial: Trial, targets: Target[]): Round[] {
  const { leader } = trial.ranking;
  if (leader?.verdict.language && trial.ranking.readsAsWellAs(PROMISING)) {
    // So much of a long text does not read well under a cipher by accident.
    if (leader.stage.isSampled && leader.steps.length > leader.stage.steps.length) return [];
    const { language } = leader.verdict;
    return targets
      .filter(({ stage }) => stage === leader.stage)
      .map((target) => ({ target, language, isThorough: true }));
  }
  const rounds = targets.flatMap((target) => {
    const { isReversed } = target.stage;
    const isShort = target.sample.length < MIN_LENGTH_FOR_LONG_SHOTS;
    const languages = mainLanguages(trial, target).slice(0, isReversed ? Number(!isShort) : isShort ? 1 : undefined);
    return languages.map((language, rank) => ({ target, language, isThorough: rank === 0 && !isReversed }));
  });
  return rounds.sort((a, b) => Number(b.isThorough) - Number(a.isThorough));
}

function* fitKeys(trial: Trial, rounds: Round[]): Generator<Checkpoint> {
  const shareOf = ({ isThorough }: Round): number => (isThorough ? 6 : 1);
  const total = rounds.reduce((sum, round) => sum + shareOf(round), 0);
  let fraction = 0.1;
  for (const round of rounds) {
    const solvers = fittingSolversFor(round.target.sample);
    for (const solver of solvers) {
      for (const _ of fitAndFollow(trial, solver, round)) yield { fraction, cipher: solver.cipher };
      if (trial.ranking.readsAsWellAs(FLUENT)) return;
      fraction += (0.9 * shareOf(round)) / total / solvers.length;
    }
  }
}

export function* search(trial: Trial): Generator<Checkpoint> {
  const { root, ranking, settings } = trial;
  const isSettled = (): boolean => ranking.readsAsWellAs(FLUENT);
  const outer = [root, ...peel(root, settings.ciphers, false)];
  for (const { name } of layers) if (trial.allows(name)) trial.tried.add(name);

  const forwards = tryShifts(trial, outer);
  for (const stage of outer.filter(looksCoded)) trial.lookUnder(caesarSolver, stage);
  if (isSettled()) return;
  yield { fraction: 0.02, cipher: 'caesar' };

  const inner = peel(root, settings.ciphers, true).filter(({ steps }) =>
    steps.some(({ cipher }) => cipher === 'reverse'),
  );
  const targets = [...forwards, ...tryShifts(trial, inner)];
  for (const stage of inner.filter(looksCoded)) trial.lookUnder(caesarSolver, stage);
  if (isSettled()) return;

  const likely = likeliest(targets);
  for (const solver of listingSolvers) {
    yield { fraction: 0.04, cipher: solver.cipher };
    for (const target of likely)
      if (solver.cipher !== 'railfence' || !target.stage.isReversed) trial.list(solver, target);
    if (isSettled()) return;
  }

  for (const solver of [...shiftSolvers.slice(1), ...listingSolvers, ...keywordSolvers]) {
    for (const { stage, clear } of likely) {
      if (clear !== undefined || !looksCoded(stage) || stage.text.length < MIN_CODED_LENGTH) continue;
      yield { fraction: 0.07, cipher: solver.cipher };
      trial.lookUnder(solver, stage);
    }
    if (isSettled()) return;
  }

  yield* fitKeys(trial, roundsFor(trial, likely));
}
