// Any solver, on a damaged text. Key and repairs are fitted by turns: a key that reads part of the text shows where the damage
// is, and the repaired text gives the solver the whole key, under its right name.

import type { Catalogue } from '../../ciphers/catalogue.js';
import { type Edit, edited, editsOf, inOrder, isMend, mendStep } from '../../ciphers/code/mend.js';
import type { Definition } from '../../ciphers/definition.js';
import { readableForm, tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import { stylesOf } from '../../model/style.js';
import { byBits, least } from '../../numbers.js';
import { type Ciphertext, ciphertextOf } from '../ciphertext.js';
import { Excerpts, headOf } from '../sample.js';
import { type AnySolver, type Attempt, type Guess, type Problem, runOf, type Solver, stepOf } from '../solver.js';
import { Copy } from './copy.js';
import { withGarbles } from './garbles.js';
import { languageGauge, withFillers, withPadding } from './gauge.js';
import { MAX_BLOCK, marksOf, runsOn } from './marks.js';
import { rekeyed, turnsOf } from './rekey.js';
import { hidesRestart } from './restart.js';
import { isSlip, MAX_MENDED_LENGTH, scriptOf } from './sheet.js';
import { withOneSlip, withSlips } from './slips.js';
import { isSeen, markedIn, type Suspicion, suspicionsFor } from './suspicions.js';

/** A key, and the repairs that go with it. `bits` is the price of the key alone. */
export interface Mended extends Pick<Guess, 'bits' | 'lostBits' | 'keyword' | 'doubt'> {
  step: Step;
  edits: Edit[];
}

export type Damage = 'slips' | 'garbles';

type Settings =
  /** One of the solver's own attempts, on the text with these repairs. */
  | (Omit<Suspicion, 'surprise'> & { own: unknown })
  /** A reading that may hide such damage. */
  | { reading: Mended; damage: Damage };

// These margins only prune.
/** A key is worth repairs if its best stretch saves so many bits, and so many for each character of all the text. */
const LEAST_SAVING = { bits: 30, perCharacter: 0.08 };
/** The same where it moves letters, and so need read no stretch well: the bits that it may cost for each, as a share of junk's. */
const MOST_MOVED_SHARE = 0.99;
/** So many of a solver's attempts are made on a repaired text: for a suspicion, and where a key already reads it. */
const ATTEMPTS = { suspected: 12, read: 2 };
const TURNS = 2;
const LEAST_SURPRISE = -6;
/** In milliseconds, for each character. */
const MENDING_WORK = 0.02;
/** A repair that is this far behind the text as it stands is still offered, as a doubt. */
const RIVAL_BITS = 5;
/** What a keyword may save over random letters. */
const KEYWORD_BITS = 12;
/** What garbles must gain beyond their price. A sound text is then not put in doubt by them. */
const GARBLES_LEAD_BITS = 8;
/** So much junk in a row is seldom a name. */
const SPOILT_LENGTH = 16;
/** More of a reading than this share, left unknown, is too much to call it solved. */
const MOST_MARKED = 0.03;
const SPOILT = 'The ciphertext is damaged, and some of it does not read even with the repairs.';
/** Room for the repairs. */
const GROWTH = 64;

/** Under a cipher that takes each letter by itself, damage spoils no other letter, and cannot be told from a typo. */
export function suffersDamage({ kind, scope, family }: Definition): boolean {
  return kind === 'cipher' && scope !== 'letter' && ['periodic', 'square', 'matrix', 'transposition'].includes(family);
}

export function canBeMended({ value, clear }: Pick<Problem, 'value' | 'clear'>): boolean {
  return typeof value === 'string' && value.length <= MAX_MENDED_LENGTH && clear === undefined;
}

function guessOf({ step, edits, ...rest }: Mended, priceBits: number = 0): Guess {
  const [first, ...further] = edits.length > 0 ? [mendStep(inOrder(edits)), step] : [step];
  return { ...rest, cipher: first.cipher, key: first.key ?? null, further, lostBits: (rest.lostBits ?? 0) + priceBits };
}

/** A reading's steps as a key and its repairs. Undefined for a chain. */
export function mendedOf(steps: readonly Step[], price: Omit<Mended, 'step' | 'edits'>): Mended | undefined {
  const [step, ...further] = steps.slice(Number(isMend(steps[0])));
  return step && further.length === 0
    ? { ...price, step, edits: isMend(steps[0]) ? editsOf(steps[0]) : [] }
    : undefined;
}

/** The work of one job. */
class Mending {
  private readonly text: string;
  private readonly under: (text: string, step: Step) => Copy;

  constructor(
    private readonly solver: AnySolver,
    private readonly problem: Problem,
    sample?: Mended,
  ) {
    const { value, catalogue, judge } = problem;
    this.text = value as string;
    const decode = (text: string, step: Step): string | undefined =>
      tryDecoding(catalogue, text, [step]) as string | undefined;
    const decoded = sample && decode(edited(this.text, sample.edits), sample.step);
    // A key that is fitted to one language mostly reads another well enough to show it.
    const verdict = decoded ? judge.weigh(decoded.slice(0, 1000)) : undefined;
    const language = (verdict && verdict.saved > 0 && verdict.language) || problem.language;
    const style = verdict?.style ?? stylesOf(this.text)[0];
    const [script, plain] = [scriptOf(this.text), languageGauge(language, style, this.text.length + GROWTH)];
    const padded = sample && catalogue.get(sample.step.cipher).readable ? withPadding(plain) : plain;
    const gauge = sample && readableForm(catalogue, 'LXLA', [sample.step]) === 'LLA' ? withFillers(padded) : padded;
    this.under = (text, step) =>
      new Copy(text, script, {
        gauge,
        ignoresSpaces: style.ignoresSpaces,
        decode: (each) => decode(each, step),
        isMoved: catalogue.get(step.cipher).keeps === 'characters',
      });
  }

  private copyOf({ step }: Mended): Copy {
    return this.under(this.text, step);
  }

  private bitsOf(mended: Mended): number {
    const copy = this.copyOf(mended);
    const decoded = copy.read(mended.edits);
    const textBits = decoded === undefined ? Number.POSITIVE_INFINITY : copy.gauge.exactBits(decoded);
    return mended.bits + copy.priceOfAll(mended.edits) + textBits;
  }

  private isPromising(mended: Mended): boolean {
    const copy = this.copyOf(mended);
    const { longestSaving, length, bits, asJunk } = copy.divide(mended.edits);
    if (copy.decoding.isMoved && bits < MOST_MOVED_SHARE * asJunk) return true;
    return longestSaving > Math.max(LEAST_SAVING.bits, LEAST_SAVING.perCharacter * Math.min(length, 1000));
  }

  /** A cipher of pairs writes no odd letter, and leaves one at the end as it is. */
  private isWhole(mended: Mended, edits: Edit[]): boolean {
    if (this.problem.catalogue.get(mended.step.cipher).family !== 'square') return true;
    const copy = this.under(edited(this.text, inOrder(edits)), mended.step);
    const last = copy.editNear('garbled', copy.text.length) as Edit;
    return copy
      .fillingsOf(last)
      .slice(0, 4)
      .some((edit) => copy.read([edit])?.[edit.at] !== edit.to);
  }

  /** With the slips that its key shows, and another keyword wherever that reads more of the start. */
  private withSlips(mended: Mended): Mended {
    const copy = this.copyOf(mended);
    const found = {
      ...mended,
      edits: withSlips(copy, mended.edits.length > 0 ? mended.edits : markedIn(copy), (edits) =>
        this.isWhole(mended, edits),
      ),
    };
    const other = rekeyed(this.problem.catalogue.get(mended.step.cipher), found, this.text, this.under);
    const rival = other && { ...mended, ...other, keyword: undefined };
    // Its keyword may be a word where the other is not, which the solver will tell.
    return rival && this.bitsOf(rival) < this.bitsOf(found) + RIVAL_BITS + KEYWORD_BITS ? this.withSlips(rival) : found;
  }

  /** Where a garbled letter spoils the rest of the text, it is looked for as early as a slip is. */
  private withRunningGarbles(mended: Mended): Mended[] {
    const copy = this.copyOf(mended);
    const found = runsOn(copy) ? withGarbles(copy, markedIn(copy)) : undefined;
    return found ? [this.withSlips({ ...mended, edits: found.edits })] : [];
  }

  /** Repairs can make up for columns that are turned round, so the other turns get repairs of their own. */
  private turned(mended: Mended): Mended {
    const turns = turnsOf(this.problem.catalogue.get(mended.step.cipher), mended.step);
    if (turns.length === 0 || (!mended.edits.some(isSlip) && this.copyOf(mended).isSpotless(mended.edits)))
      return mended;
    const marked = markedIn(this.copyOf(mended));
    const [best] = [mended.step, ...turns]
      .flatMap((step) => {
        const found = withOneSlip(this.under(this.text, step), marked);
        return found ? [{ ...found, step }] : [];
      })
      .sort(byBits);
    if (best === undefined) return mended;
    const { step, edits } = best;
    const keyword = step === mended.step ? mended.keyword : undefined;
    return this.bestOf([mended, this.withSlips({ ...mended, step, edits, keyword })]) as Mended;
  }

  /** The solver's best key for the text with these repairs. */
  private *solved(mended: Mended): Generator<Guess[], Mended> {
    const problem = repaired(this.solver, this.problem, mended);
    const found: Mended[] = [];
    for (const { settings } of least(this.solver.plan(problem), ({ surprise }) => surprise, ATTEMPTS.read)) {
      found.push(...(yield* keysOf(this.solver, problem, settings, mended.edits)).found);
      if (found.some(({ step }) => step.key === mended.step.key)) break;
    }
    // The solver knows what a key costs, and any word that it is made from.
    const others = found.some(({ step }) => step.key === mended.step.key) ? [] : [mended];
    return this.bestOf([...found, ...others]) as Mended;
  }

  bestOf(found: readonly Mended[]): Mended | undefined {
    return least(found, (each) => this.bitsOf(each), 1)[0];
  }

  /** A long text is taken to cost what its sample does, many times over, and yet each repair is made once. */
  private priceInSample(mended: Mended): number {
    const { isSampled, sample } = this.problem;
    return this.copyOf(mended).priceOfAll(mended.edits) * (isSampled ? sample.length / this.text.length : 1);
  }

  private finished(mended: Mended, doubted?: number[]): Guess {
    const copy = this.copyOf(mended);
    const marks = marksOf(copy, mended.edits, doubted);
    const isSpoilt =
      marks.length > Math.max(MAX_BLOCK, MOST_MARKED * this.text.length) ||
      copy.divide(mended.edits).junk.some(([start, end]) => end - start >= SPOILT_LENGTH);
    const guess = guessOf({ ...mended, doubt: isSpoilt ? SPOILT : mended.doubt }, this.priceInSample(mended));
    return marks.length > 0 ? { ...guess, marks: mendStep(marks) } : guess;
  }

  *slips(start: Mended): Generator<Guess[], undefined> {
    if (!this.isPromising(start)) return;
    let mended = this.bestOf([this.turned(this.withSlips(start)), ...this.withRunningGarbles(start)]) as Mended;
    for (let turn = 0; turn < TURNS && mended.edits.length > 0; turn++) {
      yield [];
      const solved = yield* this.solved(mended);
      const isSame = solved.step.key === mended.step.key;
      mended = isSame ? solved : this.turned(this.withSlips(solved));
      if (isSame) break;
    }
    // A suspicion may lead to the key of a sound text.
    if (mended.edits.length === 0 && start.edits.length > 0) yield [guessOf(mended)];
    if (mended.edits.length === 0) return;
    const { keeps } = this.problem.catalogue.get(mended.step.cipher);
    if (keeps === 'layout' && hidesRestart(this.copyOf(mended), mended.edits)) return;
    const slack = this.problem.isSampled ? 0 : RIVAL_BITS;
    if (this.isWhole(start, start.edits) && this.bitsOf(mended) > this.bitsOf(start) + slack) return;
    const { junk, length } = this.copyOf(mended).divide(mended.edits);
    if (junk.reduce((sum, [from, to]) => sum + to - from, 0) < length / 2) yield [this.finished(mended)];
  }

  /** The reading's `lostBits` include the price of the repairs that it has. */
  *garbles(reading: Mended): Generator<Guess[], undefined> {
    const copy = this.copyOf(reading);
    const start = { ...reading, lostBits: (reading.lostBits ?? 0) - this.priceInSample(reading) };
    const found = withGarbles(copy, start.edits);
    const mended = { ...start, edits: found?.edits ?? start.edits };
    if (this.bitsOf(mended) < this.bitsOf(start) - GARBLES_LEAD_BITS) yield [this.finished(mended, found?.doubted)];
  }
}

/** The same problem, for the text with these repairs, or for its start. */
function repaired(solver: AnySolver, problem: Problem, { edits, length }: Omit<Suspicion, 'surprise'>): Problem {
  const ciphertext = problem.measures.named(`repaired ${JSON.stringify([edits, length])}`, () =>
    ciphertextOf(new Excerpts(edited(problem.value as string, inOrder(edits)).slice(0, length))),
  );
  const preview = (guess: Guess): string => {
    const steps = [stepOf(guess.cipher ?? solver.ciphers[0], guess), ...(guess.further ?? [])];
    return guess.preview ?? headOf((tryDecoding(problem.catalogue, ciphertext.value, steps) ?? '') as string);
  };
  return { ...problem, ...ciphertext, preview };
}

/** What one of the solver's attempts finds, and the attempts that it leads to. */
function* keysOf(
  solver: AnySolver,
  problem: Problem,
  settings: unknown,
  edits: Edit[],
): Generator<Guess[], { found: Mended[]; attempts: Attempt<unknown>[] }> {
  const found: Mended[] = [];
  const run = runOf(solver, problem, settings);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return { found, attempts: step.value ?? [] };
    for (const guess of step.value.filter(({ next, further }) => next === undefined && further === undefined)) {
      const { cipher = solver.ciphers[0], bits, lostBits, keyword, doubt } = guess;
      found.push({ step: stepOf(cipher, guess), edits, bits, lostBits, keyword, doubt });
    }
    yield [];
  }
}

export interface DamagedSolver extends Solver<Settings> {
  /** What it would plan for. */
  suspicionsIn(ciphertext: Ciphertext, catalogue: Catalogue): Suspicion[];
}

export function damagedSolver(solver: AnySolver): DamagedSolver {
  const [cipher] = solver.ciphers;
  const suspicionsIn = (ciphertext: Ciphertext, catalogue: Catalogue): Suspicion[] =>
    suspicionsFor(catalogue.get(cipher), solver.name === cipher, ciphertext);
  const asOwn = (
    problem: Problem,
    { surprise, ...repairs }: Suspicion,
    some: Attempt<unknown>[],
  ): Attempt<Settings>[] => {
    const first = least(some, (attempt) => attempt.surprise, ATTEMPTS.suspected * problem.hints.effort);
    // A text that shows its period speaks for every periodic cipher, so their priors have to set the order.
    const excess = Math.max(0, LEAST_SURPRISE - (first[0]?.surprise ?? 0));
    return first.map((attempt) => ({
      surprise: attempt.surprise + excess + surprise,
      work: attempt.work + MENDING_WORK * problem.whole.length,
      settings: { ...repairs, own: attempt.settings },
    }));
  };
  return {
    name: `${solver.name}, damaged`,
    ciphers: solver.ciphers,
    method: 'heuristic',
    reads: solver.reads,
    isUnchained: true,
    // A repair can make up for a key that is turned round.
    imitates: [solver.name, ...(solver.imitates ?? [])],
    suspicionsIn,
    plan: (problem) =>
      suspicionsIn(problem, problem.catalogue)
        .filter((suspicion) => problem.isThorough || isSeen(suspicion))
        .flatMap((suspicion) => asOwn(problem, suspicion, solver.plan(repaired(solver, problem, suspicion)))),
    *run(problem, settings) {
      if ('reading' in settings)
        return yield* new Mending(solver, problem, settings.reading)[settings.damage](settings.reading);
      const { edits, length, own } = settings;
      const { found, attempts } = yield* keysOf(solver, repaired(solver, problem, settings), own, edits);
      const mending = new Mending(solver, problem, found[0]);
      const best = mending.bestOf(found);
      if (best) yield* mending.slips(best);
      return asOwn(problem, { edits, length, surprise: 2 }, attempts);
    },
  };
}
