// Key and repairs are fitted by turns. A key that reads part of the text shows where the damage is, and the repaired text
// gives the solver the whole key, under its right name.

import { type Edit, edited, inOrder, mendStep } from '../../ciphers/code/mend.js';
import type { Definition } from '../../ciphers/definition.js';
import { readableForm, tryDecoding } from '../../ciphers/steps.js';
import type { Step } from '../../ciphers/types.js';
import type { Language } from '../../model/language.js';
import { stylesOf } from '../../model/style.js';
import { byBits, least, rotationsOf } from '../../numbers.js';
import type { AnySolver, Guess, Problem } from '../solver.js';
import { Copy } from './copy.js';
import { isSystematic, withGarbles } from './garbles.js';
import { isMostlyJunk, languageGauge, withFillers, withPadding } from './gauge.js';
import { keywordOf } from './keyword.js';
import { marksOf } from './marks.js';
import { MAX_BLOCK, runsOn } from './reach.js';
import { rekeyed, turnsOf } from './rekey.js';
import { guessOf, keysOf, type Mended, repaired } from './repaired.js';
import { hidesRestart } from './restart.js';
import { withOpenings } from './running.js';
import { isSlip, scriptOf } from './sheet.js';
import { mayBeat, settled, withOneSlip, withSlips } from './slips.js';
import { markedIn } from './suspicions.js';

// These margins only prune.
/** A key is worth repairs if its best stretch saves so many bits, and so many for each character of all the text. */
const LEAST_SAVING = { bits: 30, perCharacter: 0.08 };
/** The same where it moves letters, and so need read no stretch well: the bits that it may cost for each, as a share of junk's. */
const MOST_MOVED_SHARE = 0.99;
/** So many of a solver's attempts are made on a text that a key already reads, and so many times is that done. */
const ATTEMPTS = 2;
const TURNS = 2;
/** A repair that is this far behind the text as it stands is still offered, as a doubt. */
const RIVAL_BITS = 5;
/** What a keyword may save over random letters. */
const KEYWORD_BITS = 17;
/** So many slips can lie before the stretch that a keyword was fitted to. */
const REKEYINGS = 3;
const FIRST_CHARACTERS = 6;
/** What garbles must gain beyond their price. A sound text is then not put in doubt by them. */
const GARBLES_LEAD_BITS = 8;
/** So much junk in a row is seldom a name. */
const SPOILT_JUNK = { least: 15, share: 0.004 };
/** More of a reading than this share, left unknown, is too much to call it solved. */
const MOST_MARKED = 0.03;
const SPOILT = 'The ciphertext is damaged, and some of it does not read even with the repairs.';
/** Room for the repairs. */
const GROWTH = 64;

/** Another key of the same kind is taken to be no word, until the solver has seen it. */
function withStep(mended: Mended, step: Step): Mended {
  if (step.key === mended.step.key || mended.keyword === undefined) return { ...mended, step };
  return { ...mended, step, bits: mended.bits + KEYWORD_BITS, keyword: undefined };
}

/** The work of one job. */
export class Fitting {
  private readonly text: string;
  /** The one that the text reads as. */
  private readonly language: Language;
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
    this.language = language;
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

  private cipherOf({ step }: Mended): Definition {
    return this.problem.catalogue.get(step.cipher);
  }

  private isSquare(mended: Mended): boolean {
    return this.cipherOf(mended).family === 'square';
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
    if (!this.isSquare(mended)) return true;
    const copy = this.under(edited(this.text, inOrder(edits)), mended.step);
    const last = copy.editNear('garbled', copy.text.length);
    if (last === undefined) return true;
    return copy
      .fillingsOf(last)
      .slice(0, 4)
      .some((edit) => copy.read([edit])?.[edit.at] !== edit.to);
  }

  /** With the slips that its key shows, and another keyword wherever that reads more of the start. */
  private withSlips(mended: Mended, rekeyings: number = REKEYINGS): Mended {
    const copy = this.copyOf(mended);
    const found = {
      ...mended,
      edits: withSlips(copy, mended.edits.length > 0 ? mended.edits : markedIn(copy), (edits) =>
        this.isWhole(mended, edits),
      ),
    };
    const other = rekeyings > 0 && rekeyed(this.cipherOf(mended), found, this.text, this.under);
    if (!other) return found;
    // Its keyword may be a word where the other is not, which the solver will tell.
    const isClose = (rival: Mended): boolean => this.bitsOf(rival) < this.bitsOf(found) + KEYWORD_BITS;
    const rough = { ...mended, ...other, keyword: undefined };
    const rival = isClose(rough) ? this.withSlips(rough, rekeyings - 1) : rough;
    return isClose(rival) ? rival : found;
  }

  /** Where a garbled letter spoils the rest of the text, it is looked for as early as a slip is. */
  private *withRunningGarbles(mended: Mended): Generator<[], Mended[]> {
    const copy = this.copyOf(mended);
    if (!runsOn(copy) || (markedIn(copy).length === 0 && copy.isSpotless([]))) return [];
    const cipher = this.cipherOf(mended);
    const given = { step: mended.step, edits: settled(copy, markedIn(copy)) };
    const { step, edits } = withOpenings(cipher, given, (each) => this.under(this.text, each));
    const start = { ...withStep(mended, step), edits };
    const found = (yield* withGarbles(this.copyOf(start), edits))?.edits ?? edits;
    return found.length > 0 ? [this.withSlips({ ...start, edits: found })] : [];
  }

  /** Repairs can make up for columns that are turned round, so the other turns get repairs of their own. */
  private turned(mended: Mended): Mended {
    const turns = turnsOf(this.cipherOf(mended), mended.step);
    if (turns.length === 0 || (!mended.edits.some(isSlip) && this.copyOf(mended).isSpotless(mended.edits)))
      return mended;
    const marked = markedIn(this.copyOf(mended));
    const [best] = [mended.step, ...turns]
      .flatMap((step) => {
        const found = withOneSlip(this.under(this.text, step), marked);
        return found ? [{ ...found, step }] : [];
      })
      .sort(byBits);
    const isKnown = best?.step === mended.step && mended.edits.filter(isSlip).length === 1;
    if (best === undefined || isKnown || !mayBeat(best, this.copyOf(mended), mended.edits)) return mended;
    const { step, edits } = best;
    const keyword = step === mended.step ? mended.keyword : undefined;
    return this.bestOf([mended, this.withSlips({ ...mended, step, edits, keyword })]) as Mended;
  }

  /** The solver's best key for the text with these repairs. */
  private *solved(mended: Mended): Generator<Guess[], Mended> {
    const problem = repaired(this.solver, { ...this.problem, language: this.language }, mended);
    const found: Mended[] = [];
    for (const { settings } of least(this.solver.plan(problem), ({ surprise }) => surprise, ATTEMPTS)) {
      found.push(...(yield* keysOf(this.solver, problem, settings, mended.edits)).found);
      if (found.some(({ step }) => step.key === mended.step.key)) break;
    }
    // The solver knows what a key costs, and any word that it is made from.
    const others = found.some(({ step }) => step.key === mended.step.key) ? [] : [mended];
    return this.bestOf([...found, ...others]) as Mended;
  }

  /** Slips at the very start can stand in for a keyword that is turned round, which the solver finds without them. */
  private *withoutFirstSlips(mended: Mended): Generator<Guess[], Mended> {
    const edits = mended.edits.filter((edit) => !isSlip(edit) || edit.at >= FIRST_CHARACTERS);
    if (edits.length === mended.edits.length) return mended;
    return this.bestOf([mended, this.withSlips(yield* this.solved({ ...mended, edits }))]) as Mended;
  }

  /**
   * A key that was fitted to a piece, for all of the text. A keyword starts with the piece, so it is turned until it reads the
   * most. Undefined if the key has not paid for itself, since a long one makes any piece read a little.
   */
  beyondPiece(mended: Mended, start: number): Mended | undefined {
    const keyword = start > 0 ? keywordOf(this.cipherOf(mended), mended.step) : undefined;
    const turns = keyword ? rotationsOf(keyword.word).map((word) => withStep(mended, keyword.stepWith(word))) : [];
    const [best] = least([mended, ...turns], (each) => this.copyOf(each).roughBits(each.edits), 1);
    return this.copyOf(best).divide(best.edits).longestSaving > mended.bits ? best : undefined;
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
    const isPatched = copy.decoding.isMoved
      ? mended.edits.some(isSlip) && copy.isFlawed(mended.edits)
      : this.isSquare(mended) && isSystematic(mended.edits);
    const isSpoilt =
      isPatched ||
      marks.length > Math.max(MAX_BLOCK, MOST_MARKED * this.text.length) ||
      copy
        .divide(mended.edits)
        .junk.some(([start, end]) => end - start >= SPOILT_JUNK.least + SPOILT_JUNK.share * this.text.length);
    const guess = guessOf({ ...mended, doubt: isSpoilt ? SPOILT : mended.doubt }, this.priceInSample(mended));
    return marks.length > 0 ? { ...guess, marks: mendStep(marks) } : guess;
  }

  *slips(start: Mended): Generator<Guess[], undefined> {
    if (!this.isPromising(start)) return;
    const slipped = this.withSlips(start);
    yield [];
    let mended = this.bestOf([this.turned(slipped), ...(yield* this.withRunningGarbles(start))]) as Mended;
    mended = yield* this.withoutFirstSlips(mended);
    for (let turn = 0; turn < TURNS && mended.edits.length > 0; turn++) {
      yield [];
      const solved = yield* this.solved(mended);
      const isSame = solved.step.key === mended.step.key;
      mended = isSame ? solved : this.turned(this.withSlips(solved));
      if (isSame) break;
    }
    // A suspicion may lead to the key of a sound text. A transposition's solver has to see that text itself, to tell pieces
    // that are out of order.
    const { keeps } = this.cipherOf(mended);
    if (mended.edits.length === 0 && start.edits.length > 0 && keeps !== 'characters') yield [guessOf(mended)];
    if (mended.edits.length === 0) return;
    if (keeps === 'layout' && hidesRestart(this.copyOf(mended), mended.edits)) return;
    const slack = this.problem.isSampled ? 0 : RIVAL_BITS;
    if (this.isWhole(start, start.edits) && this.bitsOf(mended) > this.bitsOf(start) + slack) return;
    if (!isMostlyJunk(this.copyOf(mended).divide(mended.edits))) yield [this.finished(mended)];
  }

  /** A garble can bring in the letter that a square leaves out, so the solver sees the text without. `start` unless that helps. */
  private *squared(start: Mended, edits: Edit[]): Generator<Guess[], Mended> {
    if (!this.isSquare(start)) return start;
    const solved = yield* this.solved({ ...start, edits });
    return solved.step.key === start.step.key ? start : { ...solved, edits: start.edits };
  }

  /** The reading's `lostBits` include the price of the repairs that it has. */
  *garbles(reading: Mended): Generator<Guess[], undefined> {
    const start = { ...reading, lostBits: (reading.lostBits ?? 0) - this.priceInSample(reading) };
    let found = yield* withGarbles(this.copyOf(start), start.edits);
    if (found === undefined || found.edits.length === start.edits.length) return;
    const mended = yield* this.squared(start, found.edits);
    if (mended !== start) found = yield* withGarbles(this.copyOf(mended), mended.edits);
    const garbled = { ...mended, edits: found?.edits ?? mended.edits };
    const isGarbled = this.bitsOf(garbled) < this.bitsOf(mended) - GARBLES_LEAD_BITS;
    if (isGarbled) yield [this.finished(garbled, found?.doubted)];
    else if (mended !== start) yield [this.finished(mended)];
  }
}
