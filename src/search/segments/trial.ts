// The searches of one call, each on some stretches of a text, and the work that they share.
import type { Catalogue } from '../../ciphers/catalogue.js';
import { JOINT, type Range } from '../../ciphers/clear.js';
import { visibleForm } from '../../text/invisible.js';
import { allowanceFor, type Clock } from '../clock.js';
import type { Settings } from '../options.js';
import type { Ranked } from '../ranking.js';
import { resultOf } from '../result.js';
import { type Request, Search } from '../search.js';
import type { CrackResult } from '../types.js';
import { MAX_WORDWISE_LENGTH } from './cuts.js';
import { withInvisible } from './invisible.js';

/** Work that pauses for each job of a search, and with no job wherever it may have taken a while. */
export type Searching<Result = void> = Generator<Request | undefined, Result>;

const MAX_SEARCHES = 2000;
const PROBED_LINES = 4;
/** All the searches of one call that fail get this share of what one search gets. */
const TOTAL_SHARE = 1.25;

export class Budget {
  workLeft: number;
  searchesLeft: number = MAX_SEARCHES;

  /** Runners-up that are less likely than `least` are left out. */
  constructor(
    length: number,
    readonly settings: Settings,
    readonly clock: Clock,
    readonly least: number,
  ) {
    this.workLeft = TOTAL_SHARE * allowanceFor(length, settings);
  }
}

export function joined(text: string, ranges: readonly Range[]): string {
  return ranges.map((range) => text.slice(...range)).join(JOINT);
}

/** A search of some stretches as one ciphertext. It can be taken up again with more work. */
export class Trial {
  readonly text: string;
  readonly search: Search;
  /** The most work that it has been allowed. */
  private allowed = -1;
  private known: { result?: CrackResult; ranked?: Ranked[] } = {};

  constructor(
    whole: string,
    readonly ranges: readonly Range[],
    private readonly budget: Budget,
    settings: Settings = budget.settings,
  ) {
    this.text = joined(whole, ranges);
    this.search = new Search(visibleForm(this.text), settings, budget.clock);
    budget.searchesLeft--;
  }

  get catalogue(): Catalogue {
    return this.budget.settings.catalogue;
  }

  get result(): CrackResult {
    this.known.result ??= withInvisible(this.catalogue, this.text, resultOf(this.search, this.budget.least));
    return this.known.result;
  }

  /** Its readings, likeliest first. */
  get ranked(): Ranked[] {
    this.known.ranked ??= this.search.ranking.posterior().ranked;
    return this.known.ranked;
  }

  /** Goes on until it has had `work` in all. With 0, only layers and quick solvers run. False if there is nothing to do. */
  *pursue(work: number): Searching<boolean> {
    const { search, budget } = this;
    const [before, workBefore] = [search.spent, budget.clock.work];
    const most = allowanceFor(search.root.text.length / search.root.rounds, search.settings);
    const limit = Math.min(work, most, Math.max(0, budget.workLeft));
    if (this.allowed >= 0 && (limit <= this.allowed || search.isSettled || !budget.clock.check())) return false;
    const extra = this.allowed < 0 ? 0 : limit - this.allowed;
    this.allowed = Math.max(0, this.allowed) + extra;
    yield* search.run(extra > 0 ? before + extra : 0);
    // Work that reads a segment takes nothing from the others.
    if (extra > 0 && !search.isSettled) budget.workLeft -= search.spent - before;
    this.known = {};
    yield;
    if (search.isSettled) budget.clock.work = workBefore;
    return true;
  }
}

/** Whether the quick solvers read one of a few lines from all over a text by itself, as they would not a part of a ciphertext. */
export function* hasReadableLine(text: string, budget: Budget): Searching<boolean> {
  const lines =
    text.length > MAX_WORDWISE_LENGTH ? [] : text.split('\n').filter(({ length }) => length > 20 && length < 1000);
  for (const line of lines.filter((_, i) => i % Math.ceil(lines.length / PROBED_LINES) === 0)) {
    const trial = new Trial(line, [[0, line.length]], budget);
    yield* trial.pursue(0);
    if (trial.search.isSettled) return true;
  }
  return false;
}
