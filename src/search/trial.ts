// Runs solvers on a text and weighs what they guess. Which solvers, and in what order, is for plan.ts to say.
import { definitionOf } from '../ciphers/catalogue.js';
import { decode } from '../ciphers/codec.js';
import type { CipherName, Step } from '../ciphers/types.js';
import type { Language } from '../model/language.js';
import { holdsCrib } from '../solvers/crib.js';
import type { Aim, FittingSolver, Guess, ListingSolver, Problem } from '../solvers/solver.js';
import type { Settings } from './options.js';
import { peelUnder } from './peel.js';
import { type Hypothesis, Ranking } from './ranking.js';
import { Stage } from './stage.js';
import type { Target } from './target.js';

type Solver = ListingSolver | FittingSolver;

/** Plain text is twice as likely as any one Caesar shift. Under a layer, it is the rule. */
const PLAIN_BITS = 4.1;
const DECODED_PLAIN_BITS = 0.7;
const CIPHER_WITH_LAYER_BITS = 1.5;
const NAMED_CIPHER_BITS = 0.4;
/** So few characters are far likelier to be an abbreviation than a rare cipher. */
const TINY_LENGTH = 5;
const TINY_TEXT_BITS = 6;
/** A language is loaded for a reading only if, at the very best, it would come this close to the leader. */
const RIVAL_BITS = 2;
/** Hardly any English costs less than this. In other languages it is a share of what typical text costs. */
const LEAST_BITS = 2;
const LEAST_BITS_PER_LETTER = 1.55;
const LEAST_SHARE_OF_TYPICAL = 0.8;

function stepOf(cipher: CipherName, { key, alphabet }: Guess, clear?: Step['clear']): Step {
  const step: Step = key === null ? { cipher } : { cipher, key };
  if (alphabet !== undefined && alphabet.name !== 'en') step.alphabet = alphabet.name;
  if (clear !== undefined) step.clear = clear;
  return step;
}

export class Trial {
  readonly root: Stage;
  readonly ranking: Ranking;
  readonly tried: Set<Step['cipher']> = new Set();
  private readonly cribBits: number = 0;

  constructor(
    text: string,
    readonly settings: Settings,
  ) {
    const { judge, hints } = settings;
    this.root = new Stage(text);
    if (hints.crib !== undefined) {
      this.cribBits = Math.max(0, judge.weigh(hints.crib).bits - Math.log2(4 * text.length + 1));
    }
    this.ranking = new Ranking(this.root, this.cribBits);
  }

  /** Whether the caller's options leave a cipher in. */
  allows(cipher: Step['cipher']): boolean {
    const { ciphers, hints } = this.settings;
    if (ciphers !== undefined) return ciphers.has(cipher);
    const definition = definitionOf(cipher);
    return hints.alphabet === undefined || definition.takesAlphabet || definition.scope === 'whole';
  }

  private isRuledOut(stage: Stage, own: Step[], excerpt: string, saved: number): boolean {
    const { crib, pins } = this.settings.hints;
    if (pins !== undefined && own[0]?.cipher !== 'substitution') return true;
    if (crib === undefined || holdsCrib(excerpt, crib)) return false;
    return !stage.isSampled || saved <= 0 || !holdsCrib(decode(stage.text, own), crib);
  }

  private weigh(stage: Stage, own: Step[], excerpt: string, keyBits: number, only?: readonly Language[]): Hypothesis {
    const spent = stage.bitsBeyond(excerpt) + keyBits;
    const ceiling = (this.ranking.leader?.bits ?? Number.POSITIVE_INFINITY) + RIVAL_BITS - spent;
    const verdict = this.settings.judge.weigh(excerpt, only, ceiling);
    const bits = spent + verdict.bits;
    const isRuledOut = this.isRuledOut(stage, own, excerpt, verdict.saved);
    return { stage, steps: [...stage.steps, ...own], excerpt, verdict, bits, isRuledOut, isFitted: false };
  }

  /** Weighs a stage as it stands. */
  tryPlain(stage: Stage, only?: readonly Language[]): void {
    const isDecoded = stage.steps.some(({ cipher }) => cipher !== 'reverse');
    const hypothesis = this.weigh(stage, [], stage.sample, isDecoded ? DECODED_PLAIN_BITS : PLAIN_BITS, only);
    this.ranking.add(hypothesis);
    if (isDecoded && !stage.isReversed) this.ranking.addNoise(hypothesis);
  }

  private costOf({ bits, cipher }: Solver, stage: Stage): number {
    const withLayer = stage.layerCount > Number(stage.isReversed) ? CIPHER_WITH_LAYER_BITS : 0;
    if (this.settings.ciphers?.size === 1) return withLayer + Math.min(bits, NAMED_CIPHER_BITS);
    return withLayer + bits + (cipher !== 'caesar' && stage.text.length < TINY_LENGTH ? TINY_TEXT_BITS : 0);
  }

  private problemFor(solver: Solver, target: Target, aim?: Aim): Problem {
    const { stage, clear, profile, sample } = target;
    const { judge, hints, ciphers } = this.settings;
    const { scope, takesAlphabet: keepsLayout } = definitionOf(solver.cipher);
    const isNamed = ciphers?.size === 1;
    const letters = profile.scripts.reduce((sum, script) => sum + script.letters, 0);
    const layoutBits = keepsLayout && !target.hasCodes ? profile.layoutBits : 0;
    const spent = stage.bitsBeyond(stage.sample) + this.costOf(solver, stage) + target.bits + layoutBits;
    const leastBits =
      aim === undefined || aim.isThorough
        ? LEAST_BITS_PER_LETTER * (keepsLayout ? letters : sample.length)
        : judge.priorOf(aim.language) + LEAST_SHARE_OF_TYPICAL * aim.language.header.bitsPerLetter * letters;
    const isExempt = isNamed || solver.cipher === 'caesar';
    const budget = (): number => (isExempt ? Number.POSITIVE_INFINITY : this.ranking.bestBits - spent);
    return {
      ...target,
      isSampled: stage.isSampled,
      judge,
      hints,
      isNamed,
      preview: (guess) =>
        guess.preview ?? decode(scope === 'letter' ? stage.sample : stage.head, stepOf(solver.cipher, guess, clear)),
      budget,
      affords: (keyBits) => keyBits + LEAST_BITS + leastBits < budget(),
    };
  }

  private consider(solver: Solver, target: Target, problem: Problem, guesses: Guess[]): void {
    const { stage } = target;
    const { scope } = definitionOf(solver.cipher);
    const isFitted = 'fit' in solver || scope === 'whole';
    for (const guess of guesses) {
      if (solver.cipher === 'caesar' && guess.key === 0) {
        this.tryPlain(stage, guess.languages);
        continue;
      }
      const step = stepOf(solver.cipher, guess, target.clear);
      // A key that was fitted to a phrase fits its repeats as well, so it is paid for with each of them.
      const keyBits = this.costOf(solver, stage) + target.bits + guess.bits * ('fit' in solver ? stage.repetitions : 1);
      let hypothesis = this.weigh(stage, [step], problem.preview(guess), keyBits, guess.languages);
      if (stage.isSampled && scope !== 'letter' && hypothesis.bits < this.ranking.bestBits) {
        // The key was found on the head alone, which may be a preamble in the clear.
        hypothesis = this.weigh(stage, [step], stage.sampleLike(decode(stage.text, step)), keyBits, guess.languages);
      }
      this.ranking.add({ ...hypothesis, isFitted, uncertain: guess.uncertain });
    }
  }

  /** The start of a long transposition is read from the whole text, which would lose what is in the clear. */
  private canRun({ cipher }: Solver, { stage, clear }: Target): boolean {
    if (!this.allows(cipher) || (clear !== undefined && stage.isSampled && definitionOf(cipher).scope === 'whole'))
      return false;
    this.tried.add(cipher);
    return true;
  }

  list(solver: ListingSolver, target: Target): void {
    if (!this.canRun(solver, target)) return;
    const problem = this.problemFor(solver, target);
    this.consider(solver, target, problem, solver.guess(problem));
  }

  *fit(solver: FittingSolver, target: Target, aim: Aim): Generator<void> {
    if (!this.canRun(solver, target)) return;
    const problem = this.problemFor(solver, target, aim);
    for (const guesses of solver.fit(problem, aim)) {
      this.consider(solver, target, problem, guesses);
      yield;
    }
  }

  /** Tries each key of a cipher for one that leaves a layer, such as base64, to be peeled. */
  lookUnder(solver: Solver, stage: Stage): void {
    if (!this.allows(solver.cipher)) return;
    for (const guess of solver.keysOverLayer?.(stage.text, this.settings.judge.languages[0]) ?? []) {
      const bits = solver.bits + guess.bits + CIPHER_WITH_LAYER_BITS;
      for (const under of peelUnder(stage, stepOf(solver.cipher, guess), bits, this.settings.ciphers))
        this.tryPlain(under);
    }
  }
}
