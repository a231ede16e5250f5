// The order of a search's plans and attempts, in bits: how unlikely each is to read the text. The lowest goes first.
import type { Ciphertext } from '../../solvers/ciphertext.js';
import type { AnySolver, Attempt } from '../../solvers/solver.js';
import { type Assignment, cipherOf } from '../assignments.js';
import type { Settings } from '../options.js';
import type { Priors } from '../priors.js';
import { type Order, orderOf } from './model.js';

// These margins only order and prune.
/** A plan is made a little before its attempts could be due. Without the model, its evidence is not known until then. */
const PLAN_BITS = { learnt: 0, byPrior: -6, hasty: 3 };
/** Of 9,000 texts that it had not seen, the model put the right solver further off for two. */
const SKIPPED_FROM_BITS = 16;
/** A solver's attempts share the chance that the model gives it, but for a doubt of the solver's own that is greater than this. */
const MAX_LEVEL_BITS = 6;
/** Another language comes at least so far after the first, however well its letter frequencies fit. */
const LATER_LANGUAGE_BITS = 1;

export class Odds {
  private readonly orders: Map<Ciphertext, Order> = new Map();
  /** For each text and solver: the surprise of all its attempts together, in the language that was planned first. */
  private readonly levels: Map<Ciphertext, Map<AnySolver, number>> = new Map();

  constructor(
    private readonly settings: Settings,
    private readonly priors: Priors,
  ) {}

  private learnt({ ciphertext, solver }: Assignment): number | undefined {
    if (!this.orders.has(ciphertext)) this.orders.set(ciphertext, orderOf(ciphertext, this.settings));
    return this.orders.get(ciphertext)?.get(solver.name);
  }

  private languageBits({ solver, language }: Assignment): number {
    return solver.method === 'heuristic' ? this.settings.judge.priorOf(language) : 0;
  }

  /** Whatever the caller has said about the cipher or the plaintext outweighs the model. */
  isSkipped(assignment: Assignment): boolean {
    const { ciphers, hints } = this.settings;
    const limit = SKIPPED_FROM_BITS + 2 * Math.log2(hints.effort) - this.languageBits(assignment) / 2;
    return ciphers === undefined && hints.crib === undefined && (this.learnt(assignment) ?? 0) > limit;
  }

  /** What all of an assignment's attempts start from. */
  priorOf(assignment: Assignment): number {
    const { node, solver, ciphertext } = assignment;
    const cipherBits = this.learnt(assignment) ?? this.priors.of(cipherOf(this.settings, solver, node) as string);
    return cipherBits + Number(ciphertext.clear !== undefined) + this.languageBits(assignment);
  }

  /** What its plan adds to that. */
  ofPlan(assignment: Assignment): number {
    const isLearnt = this.learnt(assignment) !== undefined;
    if (!assignment.isThorough) return PLAN_BITS.hasty;
    return isLearnt ? PLAN_BITS.learnt : PLAN_BITS.byPrior + (assignment.solver.rarity ?? 0);
  }

  /** How much of the surprise of a plan's attempts the model has allowed for already. The rest sets them apart. */
  allowedFor(assignment: Assignment, attempts: readonly Attempt<unknown>[]): number {
    if (attempts.length === 0 || this.learnt(assignment) === undefined) return 0;
    const { ciphertext, solver } = assignment;
    const own = Math.min(MAX_LEVEL_BITS, -Math.log2(attempts.reduce((sum, { surprise }) => sum + 2 ** -surprise, 0)));
    const levels = this.levels.get(ciphertext) ?? new Map<AnySolver, number>();
    this.levels.set(ciphertext, levels);
    const first = levels.get(solver);
    if (first !== undefined)
      return Math.min(first, own + Math.max(0, this.languageBits(assignment) - LATER_LANGUAGE_BITS));
    levels.set(solver, own);
    return own;
  }
}
