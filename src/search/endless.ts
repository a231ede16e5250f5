// The effort `max`: one search after another, each wider than the last until the widest, and each with seeds of its own.
// Only the best result passes from one to the next, so the memory is that of a single search.
import { tryDecoding } from '../ciphers/steps.js';
import type { Value } from '../ciphers/value.js';
import type { Job } from '../solvers/job.js';
import { VAST_LENGTH } from '../solvers/sample.js';
import { MAX_EFFORT, type Settings } from './options.js';
import type { Hypothesis } from './ranking.js';
import { bestSoFar } from './result.js';
import type { Request, Search } from './search.js';
import type { Pause } from './threads/crew.js';
import type { CrackResult, Reading } from './types.js';

/** The first is the usual search. One that takes minutes works through its keys in order, and so gains nothing by small steps. */
const EFFORTS = { usual: [1, 4, 16, 50, MAX_EFFORT], long: [1, MAX_EFFORT] };
/** So many jobs are remembered as not worth repeating. */
const MAX_REMEMBERED = 50_000;
/** Readings whose costs are this close are taken for the same. */
const SAME_BITS = 0.5;

/** Jobs of one search with the same name are the same work, but for their seeds. */
function nameOf({ solver, value, clear, language, isThorough, settings }: Job): string {
  let hash = 0;
  for (const character of JSON.stringify([settings, String(value.slice(0, 200))]))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `${solver} ${clear} ${language} ${isThorough} ${value.length} ${hash}`;
}

/** What the rounds have in common. */
export class Rounds {
  /** The best reading of any round so far. */
  best?: Reading;
  /** The text that it is a reading of, which may be a stretch of the input. */
  private bestOf?: Value;
  /** From 1. */
  round = 0;
  /** In bits: how much better than noise it explains its text, and how much better the present round's best does. */
  private bestLead: number = Number.NEGATIVE_INFINITY;
  private roundLead: number = Number.NEGATIVE_INFINITY;
  private last?: { search: Search; best?: Hypothesis };
  private isSeeded = false;
  private isWidest = false;
  /** The jobs of the widest search that drew no seed and led to no other. */
  private readonly exhausted: Set<string> = new Set();
  /** Those of the present round, in which one job may be owed to two searches. */
  private readonly pending: string[] = [];

  /** To be called before each job, and after the last. */
  notice(search: Search | undefined = this.last?.search): void {
    if (search === undefined) return;
    if (this.last && this.last.search !== search) this.notice();
    const { bestDecoding: best } = search.ranking;
    const isNew = this.last?.search !== search || this.last.best !== best;
    this.last = { search, best };
    if (!isNew || best === undefined) return;
    const lead = (search.root.noiseBits - best.bits) / best.scale;
    this.roundLead = Math.max(this.roundLead, lead);
    if (lead <= this.bestLead) return;
    const { ranked, isUnsolved } = search.ranking.posterior();
    const own = ranked.filter(({ hypothesis }) => hypothesis === best);
    const reading = bestSoFar(search, { ranked: own, isUnsolved: isUnsolved || own[0] !== ranked[0] });
    [this.bestLead, this.bestOf] = [lead, search.root.value];
    if (reading.text !== this.best?.text) this.best = reading;
  }

  /** An unsolved search falls back on a simple reading, but one who has waited wants the best that was shown. */
  private withBest(result: CrackResult, value: Value, { catalogue }: Settings): CrackResult {
    const { best } = this;
    const isOfAll = best && this.bestOf === value && value.length <= VAST_LENGTH;
    if (!isOfAll || result.status !== 'unsolved' || result.parts || result.diagnosis?.file) return result;
    const text = tryDecoding(catalogue, value, best.steps);
    if (typeof text !== 'string' || text === result.text) return result;
    const { spaced: _spaced, ...reading } = best;
    const alternatives = result.alternatives.filter((other) => other.text !== text);
    return { ...reading, status: 'unsolved', confidence: 0, text, alternatives, diagnosis: result.diagnosis };
  }

  isRepeat(job: Job): boolean {
    return this.exhausted.size > 0 && this.exhausted.has(nameOf(job));
  }

  /** The same request, with no repeat among the jobs that it foresees. */
  withoutRepeats(request: Request): Request {
    const isNew = ({ job }: { job: Job }): boolean => !this.isRepeat(job);
    return {
      ...request,
      *upcoming() {
        for (const each of request.upcoming()) if (isNew(each)) yield each;
      },
    };
  }

  /** To be called when a job has run. */
  record({ job, outcome }: Request): void {
    this.isSeeded ||= outcome.isSeeded === true;
    const leadsOn = outcome.isSeeded || outcome.attempts.length > 0 || outcome.findings.some(({ next }) => next);
    if (this.isWidest && !leadsOn && this.pending.length + this.exhausted.size < MAX_REMEMBERED)
      this.pending.push(nameOf(job));
  }

  /** Ends when the text is solved, the search is stopped, or a round has had nothing left to chance. */
  *run(
    value: Value,
    settings: Settings,
    search: (settings: Settings) => Generator<Pause, CrackResult>,
  ): Generator<Pause, CrackResult> {
    const efforts = EFFORTS[settings.longWork > 0 ? 'long' : 'usual'];
    const deadline = performance.now() + 1000 * settings.timeout;
    let kept: { result: CrackResult; lead: number } | undefined;
    for (let salt = 0; ; salt++) {
      const effort = efforts[salt] ?? MAX_EFFORT;
      this.round = salt + 1;
      [this.isSeeded, this.isWidest, this.roundLead] = [false, effort === MAX_EFFORT, Number.NEGATIVE_INFINITY];
      const result = yield* search({
        ...settings,
        hints: { ...settings.hints, effort, salt },
        plainHints: { ...settings.plainHints, effort, salt },
        timeout: (deadline - performance.now()) / 1000,
      });
      this.notice();
      this.last = undefined;
      for (const name of this.pending.splice(0)) this.exhausted.add(name);

      // A wider search has met more rivals of the same reading, unless it was cut short.
      const gain = this.roundLead - (kept?.lead ?? Number.NEGATIVE_INFINITY);
      if (kept === undefined || result.status === 'solved' || gain > (result.stopped ? SAME_BITS : -SAME_BITS))
        kept = { result, lead: this.roundLead };
      const { stopped } = result;
      if (stopped) return { ...this.withBest(kept.result, value, settings), stopped };
      if (result.status === 'solved' || result.diagnosis?.file || (this.isWidest && !this.isSeeded))
        return this.withBest(kept.result, value, settings);
    }
  }
}
