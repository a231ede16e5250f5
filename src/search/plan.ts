// The order of the search: cheap ciphers first, and an end as soon as a reading is as fluent as real text.
import { layers } from '../ciphers/catalogue.js';
import type { CipherName } from '../ciphers/types.js';
import type { Language } from '../model/language.js';
import { fittingSolvers, listingSolvers, shiftSolvers } from '../solvers/catalogue.js';
import type { FittingSolver } from '../solvers/solver.js';
import { looksCoded, peel, type Stage } from './peel.js';
import { type Target, targetsOf } from './target.js';
import type { Trial } from './trial.js';

/** Where the search has got to. It may be stopped at any of these. */
export interface Checkpoint {
  fraction: number;
  cipher: CipherName;
}

/** Shares of what typical text saves over noise. One wrong letter in ten leaves about a half. */
const FLUENT = 0.72;
const PROMISING = 0.3;
/** A stage is searched only if, as noise, it explains the input nearly as well as the best. */
const STAGE_MARGIN_BITS = 25;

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
    const likeliest = mainLanguages(trial, targets[0]).slice(0, 1);
    const isCovered = trial.allows('caesar') && trial.settings.hints.alphabet === undefined && likeliest.length > 0;
    trial.tryPlain(stage, isCovered ? likeliest : undefined);
    for (const solver of shiftSolvers) for (const target of targets) trial.list(solver, target);
    return targets;
  });
}

/** A key fitted to the wrong language is often nearly right, and then the reading shows the right one. */
function* fitAndFollow(
  trial: Trial,
  solver: FittingSolver,
  target: Target,
  first: Language,
  isThorough: boolean,
): Generator<void> {
  const before = trial.ranking.leader;
  yield* trial.fit(solver, target, { language: first, isThorough });
  const { leader } = trial.ranking;
  const language = leader?.verdict.language;
  if (leader === before || !language || (isThorough && language === first) || !trial.ranking.readsAsWellAs(0)) return;
  yield* trial.fit(solver, target, { language, isThorough: true });
}

function* fitKeys(trial: Trial, forwards: Target[], backwards: Target[]): Generator<Checkpoint> {
  const { ranking } = trial;
  const isExact = ranking.readsAsWellAs(PROMISING);
  const { leader } = ranking;
  // The head of a long text is no guide when the rest already reads well: it may be a preamble in the clear.
  if (isExact && leader?.stage.isSampled && leader.steps.length > leader.stage.steps.length) return;
  const rounds = isExact
    ? [...forwards, ...backwards]
        .filter(({ stage }) => stage === leader?.stage)
        .map((target) => ({ target, language: leader?.verdict.language as Language, isThorough: true }))
    : [
        ...forwards.flatMap((target) =>
          mainLanguages(trial, target).map((language, rank) => ({ target, language, isThorough: rank === 0 })),
        ),
        ...backwards.flatMap((target) =>
          mainLanguages(trial, target)
            .slice(0, 1)
            .map((language) => ({ target, language, isThorough: false })),
        ),
      ].sort((a, b) => Number(b.isThorough) - Number(a.isThorough));
  const shareOf = ({ isThorough }: { isThorough: boolean }): number => (isThorough ? 6 : 1);
  const total = fittingSolvers.length * rounds.reduce((sum, round) => sum + shareOf(round), 0);
  let done = 0;
  for (const round of rounds) {
    for (const solver of fittingSolvers) {
      const checkpoint = { fraction: 0.1 + (0.9 * done) / total, cipher: solver.cipher };
      for (const _ of fitAndFollow(trial, solver, round.target, round.language, round.isThorough)) yield checkpoint;
      if (ranking.readsAsWellAs(FLUENT)) return;
      done += shareOf(round);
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

  const stages = [...outer, ...inner];
  const leastNoise = Math.min(...stages.map(({ noiseBits }) => noiseBits));
  const likely = targets.filter(
    ({ stage }) => stage.noiseBits - (stage.isReversed ? stage.bits : 0) < leastNoise + STAGE_MARGIN_BITS,
  );
  for (const solver of listingSolvers) {
    yield { fraction: 0.04, cipher: solver.cipher };
    for (const target of likely)
      if (solver.cipher !== 'railfence' || !target.stage.isReversed) trial.list(solver, target);
    if (isSettled()) return;
  }

  for (const solver of [...shiftSolvers.slice(1), ...listingSolvers]) {
    for (const { stage, clear } of likely) {
      if (clear !== undefined || !looksCoded(stage)) continue;
      yield { fraction: 0.07, cipher: solver.cipher };
      trial.lookUnder(solver, stage);
    }
    if (isSettled()) return;
  }

  yield* fitKeys(
    trial,
    likely.filter(({ stage }) => !stage.isReversed),
    likely.filter(({ stage }) => stage.isReversed),
  );
}
