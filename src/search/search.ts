// The search for one text under one chain of steps. One queue holds all that could be done next, on the input and on
// every value that has been decoded from it, and the entry with the most promise for its cost is taken first.

import { isMend } from '../ciphers/code/mend.js';
import type { Value } from '../ciphers/value.js';
import { charge, inAdvance } from '../model/meter.js';
import { RIVALS } from '../prices.js';
import type { Harm } from '../solvers/damage/solver.js';
import { type Finding, type Job, type Outcome, problemOf, runInto, type Terms } from '../solvers/job.js';
import { VAST_LENGTH } from '../solvers/sample.js';
import type { Attempt, Problem } from '../solvers/solver.js';
import { type Assignment, allows, assignmentsOf, cipherOf, isLayer, languagesFor } from './assignments.js';
import { type Clock, type MeteredOutcome, runMetered } from './clock.js';
import { cribBitsOf } from './cribs.js';
import { isPartlyRead } from './doubts.js';
import { conformed } from './key-parts.js';
import { Mending } from './mending.js';
import { costOf, Node } from './node.js';
import { Odds } from './odds.js';
import type { Settings } from './options.js';
import { Priors } from './priors.js';
import { Pursuit } from './pursuit.js';
import { type Entry, Queue } from './queue.js';
import { FLUENT, type Hypothesis, type Ranked, Ranking } from './ranking.js';
import { PLAUSIBLE } from './result.js';
import { Tree } from './tree.js';
import { Weigher } from './weighing.js';

/** A solver's attempts under some terms. `pay` charges for the planning. */
interface Plan {
  assignment: Assignment;
  budget: number;
  attempts: Attempt<unknown>[];
  pay(): void;
}

type Task = Entry &
  (
    | { kind: 'layers' | 'quick' | 'slow' }
    | { kind: 'plan'; assignment: Assignment; priorBits: number; early?: Plan }
    | { kind: 'attempt'; assignment: Assignment; priorBits: number; attempt: Attempt<unknown> }
  );

/** A job that the search waits for. Whoever drives the search runs it, here or on another thread, into `outcome`. */
export interface Request {
  job: Job;
  cipher: string;
  /** In milliseconds on a quiet machine. */
  work: number;
  outcome: MeteredOutcome;
  /** Runs the job on this thread. */
  run(): Generator<void, void>;
  /** The jobs that come next, with their work, if this one changes nothing. Running them early cannot change the answer. */
  upcoming(): Iterable<{ job: Job; work: number }>;
  search: Search;
}

// These margins only order and prune.
/** Layers come before all else, then the quick solvers, and only then is anything planned. */
const PRIORITY = { layers: -3000, quick: -2000, slow: -50, follow: -8 };
/** An entry whose rank is past this is not worth its time. */
const HOPELESS_RANK = 33;
/** Decoding a long value is work too, whichever solver asked for it. */
const NODE_WORK_PER_CHARACTER = 0.001;
/** A longer value is slow to decode, so it is first looked at as it is, and is not decoded once a key reads it. */
const LONG_VALUE = 20_000;
/** All of a task on a value of this length is brief. On a longer one, the search pauses for each solver and finding. */
const BRIEF_VALUE = 300;
/** So many characters are decoded for runners-up that are no contenders, and that the caller did not ask for. */
const MAX_LISTED_LENGTH = 4_000_000;
/** Once the time or the work has run out, so many quick tasks still run: enough for a shift under a layer or two. */
const LAST_TASKS = 8;
/** So many of the attempts of a plan that is not yet due may be run early. */
const FORESEEN_ATTEMPTS = 2;
const LUCKY_REGRET_BITS = 8;
/** What the words of about fifteen letters save over random ones. */
const PLAIN_SHIFT_BITS = 35;
/** A fluency at which a cipher whose key was not fitted is not there by accident. */
const PROMISING = 0.3;
/** Once there is such a reading, only a key that is close to its own can do better, and those are found early. */
const PROMISING_WORK = 300;

/** A reading that is less fluent may have one letter in twenty wrong, so the ciphers that it imitates get all their attempts. */
const UNHALTING = 0.9;

const readsSigns = ({ solver, node }: Assignment): boolean => solver.reads === 'symbols' || isLayer(solver, node);

/** Letters, spaces and the commonest marks. A capital inside a word may be a bit of a hidden message. */
const isInWords = (text: string): boolean => text.includes(' ') && !/[^a-zA-Z\s.,!?'’]|[a-z][A-Z]/.test(text);

export class Search {
  readonly root: Node;
  readonly ranking: Ranking;
  readonly tree: Tree;
  readonly tried: Set<string> = new Set();
  /** The work of the jobs so far. */
  spent = 0;
  private lastTasksLeft = LAST_TASKS;
  private readonly queue: Queue<Task> = new Queue();
  private readonly priors: Priors;
  private readonly odds: Odds;
  private readonly weigher: Weigher;
  private readonly isInWords: boolean;
  private readonly pursuit: Pursuit;
  private readonly mending: Mending;

  constructor(
    value: Value,
    readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    const { catalogue, judge, requiredCribs, ciphers } = settings;
    this.root = new Node(catalogue, value);
    this.ranking = new Ranking(this.root, cribBitsOf(judge, requiredCribs, value.length));
    this.priors = new Priors(catalogue, ciphers);
    this.tree = new Tree(this.priors);
    this.odds = new Odds(settings, this.priors);
    this.pursuit = new Pursuit(settings);
    this.mending = new Mending(settings, this.ranking);
    this.weigher = new Weigher(settings, this.priors, this.ranking);
    this.isInWords = !settings.isTopGiven && !this.root.isSampled && isInWords(this.root.text);
    this.open(this.root);
  }

  /** Whether a reading is clear of noise, and as fluent as real text. */
  get isSettled(): boolean {
    const { leader } = this.ranking;
    const fluency = leader?.isConclusive ? RIVALS.leastFluency.exact : FLUENT;
    return leader !== undefined && this.ranking.readsAsWellAs(fluency) && !isPartlyRead(leader);
  }

  /** The work of the attempts that are waiting. */
  get workInView(): number {
    let work = 0;
    for (const task of this.queue.waiting()) if (task.kind === 'attempt') work += task.attempt.work;
    return work;
  }

  /** What the solvers have to say about a node that is unread. */
  leadsOn(node: Node): { cipher: string; sentence: string }[] {
    const [ciphertext] = node.ciphertexts;
    const [language] = languagesFor(this.settings, ciphertext);
    return (node.isText && language ? this.settings.registry.solvers : []).flatMap((solver) => {
      const [cipher] = solver.ciphers;
      const hasRun = this.tried.has(cipher);
      // One that was cut short has not done what it planned.
      if (hasRun && this.clock.stopped) return [];
      const sentence = solver.lead?.(this.problemFor({ node, solver, ciphertext, language, isThorough: true }), hasRun);
      return sentence === undefined ? [] : [{ cipher, sentence }];
    });
  }

  /** Whether a runner-up is worth the time and memory of its whole text. */
  isWorthDecoding({ hypothesis: { node }, probability }: Ranked): boolean {
    const { hints, isTopGiven } = this.settings;
    if ((hints.top - 1) * node.value.length <= MAX_LISTED_LENGTH) return true;
    return this.clock.stopped === undefined && (isTopGiven || probability >= PLAUSIBLE);
  }

  /** Nothing more is done on a vast value once the clock has stopped, since any of it could take long. */
  isTooLateFor({ isVast }: Node): boolean {
    return isVast && this.clock.stopped !== undefined;
  }

  /** No layer and no other quick solver could match a shift that turns words into as many good ones, so none is tried. */
  private get isPlainlyShifted(): boolean {
    const { leader } = this.ranking;
    if (!this.isInWords || leader?.node !== this.root || leader.steps.length === 0 || leader.isFitted) return false;
    return leader.verdict.saved >= PLAIN_SHIFT_BITS && !leader.verdict.style.isJoined && this.isSettled;
  }

  private isReadAtLength(node: Node): boolean {
    const { leader } = this.ranking;
    return node.value.length > LONG_VALUE && leader?.node === node && leader.steps.length > 0 && this.isSettled;
  }

  /** False if the tree has no place for it. */
  private open(node: Node): boolean {
    if (!this.tree.add(node)) return false;
    // The decodings of a vast value have a limit of their own, or one of them would use up all the work.
    this.spent += NODE_WORK_PER_CHARACTER * Math.min(VAST_LENGTH, node.origin?.parent.value.length ?? 0);
    charge('node', node.value.length);
    this.clock.notice(node.value.length);
    this.queue.notice(node);
    if (node.isText) {
      // The Caesar solver offers the text as it stands again, in every language, if it has a chance.
      const first = languagesFor(this.settings, node.ciphertexts[0]).slice(0, 1);
      const isCovered =
        allows(this.settings, 'caesar') && this.settings.hints.alphabet === undefined && first.length > 0;
      this.weigher.weighPlain(node, isCovered && node.cipherCount === 0 ? first : undefined);
    }
    const isKeyFirst = node.value.length > LONG_VALUE || (node === this.root && this.isInWords);
    const priorities = isKeyFirst ? { ...PRIORITY, layers: PRIORITY.quick + 100 } : PRIORITY;
    for (const kind of ['layers', 'quick', 'slow'] as const) this.queue.add({ kind, node, priority: priorities[kind] });
    return true;
  }

  private termsOf({ node, solver, ciphertext, language, isThorough }: Assignment): Terms {
    const { judge, plainHints, allowed, isNamed } = this.settings;
    const [cipher] = solver.ciphers;
    const { keeps, kind } = this.settings.catalogue.get(cipher);
    let budget = Number.POSITIVE_INFINITY;
    // A ranked table of shifts needs its runners-up, however far behind. And a solver's rough costs cannot tell whether it
    // would beat a reading that is nearly right.
    if (kind === 'cipher' && !isNamed && cipher !== 'caesar' && !this.pursuit.has(node)) {
      const layoutBits = keeps === 'layout' && !ciphertext.hasCodes ? ciphertext.profile.layoutBits : 0;
      const stepBits = this.priors.after(node, [
        { cipher: cipherOf(this.settings, solver, node) ?? cipher, clear: ciphertext.clear },
      ]);
      budget = (this.ranking.bestBits - costOf(node.excerpt, 0)) / node.scale - node.bits - stepBits - layoutBits;
    }
    const after = node.steps.map((step) => step.cipher);
    return {
      after,
      hints: plainHints,
      allowed,
      isNamed,
      language: judge.languages.indexOf(language),
      isThorough,
      budget,
    };
  }

  private problemFor(assignment: Assignment, terms: Terms = this.termsOf(assignment)): Problem {
    return problemOf(assignment.solver, terms, assignment.node, assignment.ciphertext, this.settings);
  }

  private jobOf(assignment: Assignment, { settings }: Attempt<unknown>): Job {
    const { solver, node, ciphertext } = assignment;
    return { ...this.termsOf(assignment), solver: solver.name, value: node.value, clear: ciphertext.clear, settings };
  }

  /** Gives the nodes that the findings lead to. */
  private *absorb(assignment: Assignment, findings: Finding[]): Generator<undefined, Node[]> {
    const { node, solver } = assignment;
    const children: Node[] = [];
    const isHeuristic = solver.method === 'heuristic';
    for (const found of findings) {
      if (node.value.length > BRIEF_VALUE) yield;
      if (this.isTooLateFor(node)) break;
      if (!found.steps.every(({ cipher }) => allows(this.settings, cipher))) continue;
      const finding = solver.keepsToKey ? found : conformed(node, found, this.settings.hints);
      if (finding.next === undefined) {
        this.weigher.weighFinding(node, finding, isHeuristic);
        this.mending.notice(assignment, finding);
      } else if (!this.isReadAtLength(node)) {
        const child = this.tree.childOf(node, finding, isHeuristic);
        if (child !== undefined && this.open(child)) children.push(child);
      }
    }
    return children;
  }

  private *runAtOnce(assignment: Assignment): Generator<undefined, void> {
    const { solver, node } = assignment;
    const problem = this.problemFor(assignment);
    charge('quickSolver', problem.sample.length);
    for (const { settings } of solver.plan(problem)) {
      const outcome: Outcome = { findings: [], attempts: [] };
      const run = runInto(outcome, solver, problem, settings);
      do {
        if (node.value.length > BRIEF_VALUE) yield;
        if (this.isTooLateFor(node)) return;
      } while (!run.next().done);
      yield* this.absorb(assignment, outcome.findings);
    }
  }

  /** Looks at the leader for such damage, if that is due. */
  private *mend(damage: Harm): Generator<undefined, void> {
    const suspect = this.clock.stopped ? undefined : this.mending.take(damage);
    if (suspect === undefined) return;
    const { leader, assignment, reading } = suspect;
    const outcome: Outcome = { findings: [], attempts: [] };
    const terms = { ...this.termsOf(assignment), budget: Number.POSITIVE_INFINITY };
    for (const _ of runInto(outcome, assignment.solver, this.problemFor(assignment, terms), { reading, damage })) {
      yield;
      if (this.clock.stopped) return;
    }
    // The repairs were weighed on all of the text, and a sample of it may miss them.
    if (outcome.findings.length > 0 && assignment.node.isSampled) this.ranking.withdraw(leader);
    yield* this.absorb(assignment, outcome.findings);
  }

  /**
   * What opens under one key of hundreds is searched in earnest only if it explains the input about as well as any. A node's
   * regret never falls, so there is no need to queue what fails this.
   */
  private isLongOdds({ solver, node }: Assignment): boolean {
    const { base } = node;
    return (
      base.cipherCount > 0 && !isLayer(solver, node) && this.queue.regretOf(base) > base.surprise + LUCKY_REGRET_BITS
    );
  }

  /** `laterBits` is a surprise that all its attempts will have, so that the plan need not be made sooner. */
  private addPlan(assignment: Assignment, bonusBits: number = 0, laterBits: number = 0): void {
    if (bonusBits === 0 && (this.isLongOdds(assignment) || this.odds.isSkipped(assignment))) return;
    const { node } = assignment;
    const priorBits = this.odds.priorOf(assignment) + bonusBits;
    const priority = priorBits + this.odds.ofPlan(assignment) + laterBits;
    this.queue.add({ kind: 'plan', node, priority, readsSigns: readsSigns(assignment), assignment, priorBits });
  }

  private addAttempts(assignment: Assignment, priorBits: number, attempts: Attempt<unknown>[]): void {
    for (const attempt of attempts) {
      const priority = priorBits + attempt.surprise + Math.log2(attempt.work / this.settings.hints.effort);
      this.queue.add({
        kind: 'attempt',
        node: assignment.node,
        priority,
        readsSigns: readsSigns(assignment),
        assignment,
        priorBits,
        attempt,
      });
    }
  }

  /** To be called when an attempt's findings have given a new leader. */
  private *follow(assignment: Assignment, findings: Finding[]): Generator<undefined, void> {
    const { leader } = this.ranking;
    const language = leader?.verdict.language;
    if (!language || !this.ranking.readsAsWellAs(0)) return;
    const bonusBits = PRIORITY.follow - this.settings.judge.priorOf(language);
    for (const owed of this.pursuit.after(assignment, language)) this.addPlan(owed, bonusBits);

    const found = findings.find(({ steps }) => steps === leader.steps);
    if (found === undefined) return;
    const { steps, bits, keyword } = found;
    // Under a twin, a square is the same, but a keyword starts at another letter.
    const twins = this.pursuit.has(assignment.node) ? [] : this.tree.twinsOf(assignment.node);
    this.pursuit.extendTo(twins, 'twin', this.spent);
    for (const node of twins) {
      const again = { ...assignment, node, ciphertext: node.ciphertexts[0], language };
      yield* this.absorb(again, [{ steps, bits, keyword }]);
      this.addPlan(again, bonusBits);
    }
  }

  /** A reading whose key was not fitted, and which reads too well for an accident. */
  private get promisingLeader(): Ranking['leader'] {
    const { leader } = this.ranking;
    return leader !== undefined && !leader.isFitted && this.ranking.readsAsWellAs(PROMISING) ? leader : undefined;
  }

  /** Whether it is still owed a turn, though the leader is settled. */
  private isPursued(task: Task): boolean {
    const { pursuit, ranking } = this;
    if (pursuit.covers(task.node, this.spent)) return true;
    if (!('assignment' in task)) return false;
    const isHalting = !ranking.readsAsWellAs(UNHALTING);
    const isImitated = pursuit.isImitated(task.assignment, (ranking.leader as Hypothesis).node);
    return (
      pursuit.isOwed(task.assignment) || (isImitated && isHalting) || this.mending.isOwed(task.assignment, isHalting)
    );
  }

  /** `ahead` is the work that will be done before it. */
  private isWorthDoing(task: Task, allowance: number, ahead: number = 0): boolean {
    const { base } = task.node;
    if (task.kind === 'layers' && (this.isReadAtLength(task.node) || this.isPlainlyShifted)) return false;
    if (task.kind === 'layers') return !base.isSpeculative || this.queue.regretOf(base) < HOPELESS_RANK;
    if (task.kind === 'quick') return task.node === this.root || this.queue.regretOf(task.node) < HOPELESS_RANK / 2;
    if (this.isSettled) return this.isPursued(task);
    const work = ahead + (task.kind === 'attempt' ? task.attempt.work / 2 : 0);
    if (this.tree.file !== undefined || !this.clock.affords('slow', work)) return false;
    if (this.queue.rankOf(task) > HOPELESS_RANK + Math.log2(this.settings.hints.effort)) return false;
    if (!('assignment' in task)) return true;
    const { solver, language, node } = task.assignment;
    if (this.isLongOdds(task.assignment) || (isLayer(solver, node) && !this.tree.maySpeculateOn(node))) return false;
    const leader = this.promisingLeader;
    if (leader && solver.method === 'heuristic' && (node !== leader.node || language !== leader.verdict.language))
      return false;
    const limit = leader ? Math.min(allowance, PROMISING_WORK * this.settings.hints.effort) : allowance;
    return this.spent + work < limit;
  }

  /** No more than the allowance will reach, since a job that is started in vain takes a core from one that is needed. */
  private *upcoming(allowance: number, ahead: number): Generator<{ job: Job; work: number }> {
    for (const task of this.queue.waiting()) {
      if (task.kind !== 'attempt' || !this.isWorthDoing(task, allowance, ahead)) continue;
      yield { job: this.jobOf(task.assignment, task.attempt), work: task.attempt.work };
      ahead += task.attempt.work;
    }
    // A plan is made only just before it is due, which would leave the other threads with nothing in view.
    for (const task of this.queue.waiting()) {
      if (task.kind !== 'plan' || !this.isWorthDoing(task, allowance, ahead)) continue;
      const { assignment, attempts } = this.planFor(task);
      for (const attempt of attempts.slice(0, FORESEEN_ATTEMPTS)) {
        yield { job: this.jobOf(assignment, attempt), work: attempt.work };
        ahead += attempt.work;
      }
    }
  }

  /** One that was made early is kept for as long as its terms hold. */
  private planFor(task: Task & { kind: 'plan' }): Plan {
    const isThorough =
      task.assignment.isThorough || task.assignment.language === this.promisingLeader?.verdict.language;
    const assignment = { ...task.assignment, isThorough };
    const terms = this.termsOf(assignment);
    if (task.early?.budget === terms.budget && task.early.assignment.isThorough === isThorough) return task.early;
    const [attempts, pay] = inAdvance(() => {
      charge('plan', assignment.ciphertext.sample.length);
      const { keywords } = this.settings.hints;
      const told = keywords ? { ...terms, hints: { ...terms.hints, keywords } } : terms;
      return assignment.solver.plan(this.problemFor(assignment, told));
    });
    task.early = { assignment, budget: terms.budget, attempts, pay };
    return task.early;
  }

  private *attempt(task: Task & { kind: 'attempt' }, allowance: number): Generator<Request | undefined, void> {
    const { assignment, attempt, priorBits } = task;
    const job = this.jobOf(assignment, attempt);
    const outcome: MeteredOutcome = { findings: [], attempts: [], work: 0 };
    const run = (): Generator<void, void> =>
      runMetered(outcome, assignment.solver, this.problemFor(assignment, job), attempt.settings);
    const before = this.ranking.leader;
    const wasOwed = this.pursuit.begin(assignment);
    yield {
      job,
      cipher: assignment.solver.ciphers[0],
      work: attempt.work,
      outcome,
      run,
      upcoming: () => this.upcoming(allowance, attempt.work),
      search: this,
    };
    const work = Math.max(attempt.work, outcome.work);
    const paid = this.mending.pays(assignment, work);
    this.spent += Math.max(0, attempt.work - paid);
    this.clock.work += work - paid;
    const opened = yield* this.absorb(assignment, outcome.findings);
    if (wasOwed) this.pursuit.extendTo(opened, 'opened', this.spent);
    this.addAttempts(assignment, priorBits, outcome.attempts);
    if (this.ranking.leader !== before) yield* this.follow(assignment, outcome.findings);
  }

  /**
   * Searches until a reading is settled, nothing is left, or `allowance` milliseconds of work are spent in all. With none,
   * only the layers and the quick solvers run. It can be called again with more. Between jobs it also pauses with no
   * request, so that the driver can look at the clock.
   */
  *run(allowance: number): Generator<Request | undefined, void> {
    const postponed: Task[] = [];
    for (let task = this.queue.take(); task !== undefined; task = this.queue.take()) {
      const isQuick = task.kind === 'layers' || task.kind === 'quick';
      const isOver = this.clock.stopped || (isQuick && !this.clock.affords('quick'));
      const isLate = isOver && (!isQuick || task.node.isVast || this.lastTasksLeft-- <= 0);
      if (isLate || (!isQuick && allowance === 0) || !this.isWorthDoing(task, allowance)) {
        postponed.push(task);
        continue;
      }
      const { node } = task;
      if (task.kind === 'attempt') yield* this.attempt(task, allowance);
      else if (task.kind === 'plan') {
        const { assignment, attempts, pay } = this.planFor(task);
        pay();
        this.addAttempts(assignment, task.priorBits - this.odds.allowedFor(assignment, attempts), attempts);
      } else {
        for (const solver of this.settings.registry.tiers[task.kind]) {
          if (this.isPlainlyShifted) break;
          for (const assignment of assignmentsOf(this.settings, solver, node)) {
            if (this.isTooLateFor(node)) break;
            for (const cipher of solver.ciphers)
              if (allows(this.settings, cipher) && !isMend({ cipher })) this.tried.add(cipher);
            if (isQuick) yield* this.runAtOnce(assignment);
            else this.addPlan(assignment);
          }
        }
        if (task.kind === 'slow')
          for (const { assignment, surprise } of this.mending.assignmentsOn(node))
            this.addPlan(assignment, 0, surprise);
      }
      yield* this.mend('slips');
      yield;
    }
    yield* this.mend('garbles');
    this.queue.putBack(postponed);
  }
}
