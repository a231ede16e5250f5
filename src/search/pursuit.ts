// A key that was fitted in haste, to the wrong language or to a cipher that only imitates the right one is often nearly right.
// So once it leads, each of those is put right, even if the reading is already fluent.
import type { Language } from '../model/language.js';
import type { AnySolver } from '../solvers/solver.js';
import { type Assignment, cipherOf } from './assignments.js';
import type { Node } from './node.js';
import type { Settings } from './options.js';

/** For each node: enough to find a keyword, under a key that has brought it to light; and to find it again under a twin. */
const NODE_WORK = { opened: 60, twin: 25 };

const nameOf = ({ solver, node, ciphertext, language }: Assignment): string =>
  JSON.stringify([solver.name, node.steps, ciphertext.clear, language.code]);

/** What is still owed a turn before a reading is believed. */
export class Pursuit {
  /** The thorough assignments that have had an attempt, or been asked for. */
  private readonly begun: Set<string> = new Set();
  /** Each of these solvers is owed one attempt, on that node and in that language. */
  private readonly owed: Map<AnySolver, Pick<Assignment, 'node' | 'language'>> = new Map();
  /** The solvers whose ciphers the leader's may only imitate, and the language that it reads as. */
  private imitated?: { solvers: readonly AnySolver[]; language: Language };
  /** Each of these nodes is searched until so much is spent in all. */
  private readonly limits: Map<Node, number> = new Map();

  constructor(private readonly settings: Settings) {}

  /** What to plan, now that this assignment has given the leader, which reads as this language. */
  *after(assignment: Assignment, language: Language): Generator<Assignment> {
    const { settings } = this;
    const imitated = settings.registry.solvers.filter(({ name }) => assignment.solver.imitates?.includes(name));
    this.imitated = { solvers: imitated, language };
    if (assignment.solver.method !== 'heuristic') return;
    for (const solver of [assignment.solver, ...imitated]) {
      const thorough = { ...assignment, solver, language, isThorough: true };
      if (this.begun.has(nameOf(thorough)) || cipherOf(settings, solver, assignment.node) === undefined) continue;
      this.begun.add(nameOf(thorough));
      this.owed.set(solver, thorough);
      yield thorough;
    }
  }

  isOwed({ solver, node, language, isThorough }: Assignment): boolean {
    const owed = this.owed.get(solver);
    return isThorough && owed?.node === node && owed.language === language;
  }

  isImitated({ solver, language, node }: Assignment, leader: Node): boolean {
    return node === leader && language === this.imitated?.language && this.imitated.solvers.includes(solver);
  }

  /** To be called with each attempt. True if it was owed. */
  begin(assignment: Assignment): boolean {
    if (assignment.isThorough) this.begun.add(nameOf(assignment));
    return this.isOwed(assignment) && this.owed.delete(assignment.solver);
  }

  /** `spent` is the work of the search so far. */
  extendTo(nodes: readonly Node[], kind: keyof typeof NODE_WORK, spent: number): void {
    const limit = spent + nodes.length * NODE_WORK[kind] * this.settings.hints.effort;
    for (const node of nodes) this.limits.set(node, limit);
  }

  has(node: Node): boolean {
    return this.limits.has(node);
  }

  covers(node: Node, spent: number): boolean {
    return spent < (this.limits.get(node) ?? 0);
  }
}
