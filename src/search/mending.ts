// A key that reads a text only in part, or haltingly, may be right, and the text miscopied. So a leading reading is looked
// at for slips as soon as it leads, and for garbled letters once no better key is to be had.
import { mend } from '../ciphers/code/mend.js';
import { interrupted } from '../ciphers/periodic/interrupted.js';
import { type Mended, mendedOf } from '../solvers/damage/repaired.js';
import { canBeMended, type Harm } from '../solvers/damage/solver.js';
import { isSeen } from '../solvers/damage/suspicions.js';
import type { Finding } from '../solvers/job.js';
import type { AnySolver } from '../solvers/solver.js';
import { type Assignment, allows, assignmentsOf, cipherOf } from './assignments.js';
import type { Node } from './node.js';
import type { Settings } from './options.js';
import type { Hypothesis, Ranking } from './ranking.js';

// These margins only prune.
/** So many readings of one search are looked at. */
const MAX_READINGS = 12;
/** In milliseconds: about what the blind search of a transposition takes. */
const OWN_WORK = 1200;
/** Garbles are looked for from this fluency. Three letters in a hundred leave about 0.8, or 0.65 under a cipher of pairs. */
const LEAST_FLUENCY = 0.35;
/** In bits: a key that costs more, as a dozen random letters do, has room to hold a shorter one and its slips. */
const DEAR_KEY_BITS = 60;
/** A shorter text could not repay a repair. */
const MIN_LENGTHS: Readonly<Record<Harm, number>> = { slips: 40, garbles: 100 };

/** A reading, and the solver that is to look at it. */
export interface Suspect {
  leader: Hypothesis;
  assignment: Assignment;
  reading: Mended;
}

export class Mending {
  private suspect?: Suspect;
  /** The solvers whose keys, with repairs, the suspect's key may only imitate. */
  private imitated: readonly AnySolver[] = [];
  private workLeft: number = OWN_WORK;
  /** Each kind of damage is looked for once under a key. */
  private readonly looked: Set<string> = new Set();

  constructor(
    private readonly settings: Settings,
    private readonly ranking: Ranking,
  ) {}

  /**
   * What to try on a node whose shape suggests damage, with the surprise of its likeliest suspicion. Only damage that shows
   * clearly is looked for in every language.
   */
  assignmentsOn(node: Node): { assignment: Assignment; surprise: number }[] {
    const { settings } = this;
    const [ciphertext] = node.ciphertexts;
    if (!allows(settings, mend.name) || !node.isText || !node.isPlainlyDecoded || !canBeMended(ciphertext)) return [];
    return [...settings.registry.damaged.values()].flatMap((solver) => {
      const suspicions = cipherOf(settings, solver, node) ? solver.suspicionsIn(ciphertext, settings.catalogue) : [];
      const all = suspicions.length > 0 ? assignmentsOf(settings, solver, node) : [];
      const surprise = Math.min(...suspicions.map((each) => each.surprise));
      return all
        .filter((each) => each.ciphertext === ciphertext && (each.isThorough || suspicions.some(isSeen)))
        .map((assignment) => ({ assignment, surprise }));
    });
  }

  /** How much of an attempt's work comes from an allowance for damage, so that it takes nothing from a sound text's search. */
  pays({ solver }: Assignment, work: number): number {
    const paid = 'suspicionsIn' in solver ? Math.min(work, this.workLeft) : 0;
    this.workLeft -= paid;
    return paid;
  }

  /** To be called when a finding has been weighed. */
  notice(assignment: Assignment, { steps, bits, lostBits, keyword, doubt }: Finding): void {
    const { leader } = this.ranking;
    // Beside a second cipher, a repair could make up for taking the two in the wrong order.
    if (leader?.steps !== steps || leader.node.base !== leader.node || !canBeMended(assignment.ciphertext)) return;
    const { damaged } = this.settings.registry;
    const solver = damaged.get(assignment.solver) ?? [...damaged.values()].find((each) => each === assignment.solver);
    const reading = mendedOf(steps, { bits, lostBits, keyword, doubt });
    const { language } = leader.verdict;
    if (!solver || !reading || !language) return;
    this.suspect = { leader, reading, assignment: { ...assignment, solver, language, isThorough: true } };
    const isDear = bits > DEAR_KEY_BITS && this.settings.catalogue.get(reading.step.cipher).family === 'periodic';
    this.imitated = isDear
      ? [...damaged].flatMap(([{ name }, each]) => (solver.imitates?.includes(name) ? each : []))
      : [];
  }

  /**
   * A long keyword can follow a short one through its slips, haltingly, and one that restarts at will can do so fluently. So the
   * short one has its turn before either is believed.
   */
  isOwed({ solver, node, language }: Assignment, isHalting: boolean): boolean {
    const { suspect } = this;
    if (suspect === undefined || suspect.leader !== this.ranking.leader) return false;
    if (!isHalting && suspect.reading.step.cipher !== interrupted.name) return false;
    return node === suspect.leader.node && language === suspect.assignment.language && this.imitated.includes(solver);
  }

  /** The leader, if it has still to be looked at for this. */
  take(damage: Harm): Suspect | undefined {
    const { suspect, looked } = this;
    if (
      !allows(this.settings, mend.name) ||
      suspect === undefined ||
      suspect.leader !== this.ranking.leader ||
      looked.size >= MAX_READINGS
    )
      return undefined;
    const name = JSON.stringify([damage, suspect.leader.node.steps, suspect.reading.step]);
    const { saved, typicalSaving } = suspect.leader.verdict;
    // Whatever found a repair has looked for every slip.
    const isDue = damage === 'slips' ? suspect.reading.edits.length === 0 : saved > LEAST_FLUENCY * typicalSaving;
    if (!isDue || suspect.leader.excerpt.length < MIN_LENGTHS[damage] || looked.has(name)) return undefined;
    looked.add(name);
    return suspect;
  }
}
