// The order of a search's plans and attempts, in bits: how unlikely each is to read the text. The lowest goes first.
import type { Ciphertext } from '../solvers/ciphertext.js';
import { type Order, orderOf } from '../solvers/order/model.js';
import type { AnySolver, Attempt } from '../solvers/solver.js';
import { type Assignment, cipherOf } from './assignments.js';
import type { Settings } from './options.js';
import type { Priors } from './priors.js';

// These margins only order and prune.
/** A plan is made a little before its attempts could be due. Without the model, its evidence is not known until then. */
const PLAN_BITS = { learnt: 0, byPrior: -6, hasty: 3 };
/** Of 9,600 texts that it had not seen, the model put the right solver further off for three. */
const SKIPPED_FROM_BITS = 16;
/** A solver's attempts share the chance that the model gives it, but for a doubt of the solver's own that is greater than this. */
const MAX_LEVEL_BITS = 6;
const PLUGIN_LEVEL_BITS = -2;
/** Another language comes at least so far after the first, however well its letter frequencies fit. */
const LATER_LANGUAGE_BITS = 1;

/** A key that is fitted to the first language mostly reads another well enough to show it, so that one's own attempts add little. */
const COVERED_BITS = 3;

/** The model does not know the solvers that cost next to nothing, and those go first: a slow one can give a near miss of their texts. */
const UNKNOWN_BITS = 4;

/** A key is chosen to open a text because it shows some other cipher, so what shows of one that was not looked for is mostly chance. */
const UNCHAINED_BITS = 6;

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

  private languageBits(assignment: Assignment): number {
    const { solver, language, isThorough } = assignment;
    if (solver.method !== 'heuristic') return 0;
    const isCovered = !isThorough && language !== this.settings.judge.languagesIn(language.script)[0];
    return (
      this.settings.judge.priorOf(language) + (isCovered && this.learnt(assignment) !== undefined ? COVERED_BITS : 0)
    );
  }

  /** Whatever the caller has said about the cipher or the plaintext outweighs the model. */
  isSkipped(assignment: Assignment): boolean {
    const { ciphers, hints } = this.settings;
    const limit = SKIPPED_FROM_BITS + 2 * Math.log2(hints.effort) - this.languageBits(assignment) / 2;
    return ciphers === undefined && hints.cribs.length === 0 && (this.learnt(assignment) ?? 0) > limit;
  }

  /** What all of an assignment's attempts start from. */
  priorOf(assignment: Assignment): number {
    const { node, solver, ciphertext } = assignment;
    const learnt = this.learnt(assignment);
    const cipherBits =
      learnt === undefined ? this.priors.of(cipherOf(this.settings, solver, node) as string) : learnt + UNKNOWN_BITS;
    const chainBits = solver.isUnchained && node.cipherCount > 0 ? UNCHAINED_BITS : 0;
    return cipherBits + chainBits + Number(ciphertext.clear !== undefined) + this.languageBits(assignment);
  }

  /** What its plan adds to that. */
  ofPlan(assignment: Assignment): number {
    const isLearnt = this.learnt(assignment) !== undefined;
    if (!assignment.isThorough) return PLAN_BITS.hasty;
    return isLearnt ? PLAN_BITS.learnt : PLAN_BITS.byPrior + (assignment.solver.rarity ?? 0);
  }

  /** How much of the surprise of a plan's attempts the model has allowed for already. The rest sets them apart. */
  allowedFor(assignment: Assignment, attempts: readonly Attempt<unknown>[]): number {
    const { ciphertext, solver } = assignment;
    const own = Math.min(MAX_LEVEL_BITS, -Math.log2(attempts.reduce((sum, { surprise }) => sum + 2 ** -surprise, 0)));
    if (attempts.length === 0) return 0;
    if (this.learnt(assignment) === undefined) {
      // The model has never seen a plug-in. Its evidence may be as good for a built-in cipher, so it cannot go far ahead.
      const isRival = this.orders.get(ciphertext)?.size && this.settings.catalogue.get(solver.ciphers[0]).shape;
      return isRival ? Math.min(0, own - PLUGIN_LEVEL_BITS) : 0;
    }
    const levels = this.levels.get(ciphertext) ?? new Map<AnySolver, number>();
    this.levels.set(ciphertext, levels);
    const first = levels.get(solver);
    if (first !== undefined)
      return Math.min(first, own + Math.max(0, this.languageBits(assignment) - LATER_LANGUAGE_BITS));
    levels.set(solver, own);
    return own;
  }
}
