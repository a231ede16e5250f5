import type { Job } from './job.js';
import type { Outcome } from './session.js';
import { counted } from './terminal.js';

/** Verdicts of each kind past this many are only counted: a large file would bury the terminal under them. */
const MAX_VERDICTS = 1000;

/** The verdicts on many lines, rows or batches. */
export class Tally {
  cracked = 0;
  uncracked = 0;
  private readonly job: Job;
  private readonly noun: [string, string?];
  private omitted = false;

  constructor(job: Job, ...noun: [singular: string, plural?: string]) {
    this.job = job;
    this.noun = noun;
  }

  /** How many more verdicts of each kind will be shown. */
  get room(): { solved: number; other: number } {
    return { solved: MAX_VERDICTS - this.cracked, other: MAX_VERDICTS - this.uncracked };
  }

  add(cracked: boolean, verdict?: () => string): void {
    const count = cracked ? ++this.cracked : ++this.uncracked;
    if (verdict && count <= MAX_VERDICTS) this.job.say([verdict()], cracked ? 'green' : 'yellow');
    else if (verdict) this.omitted = true;
  }

  /** Counts some whose verdicts there was no room for. */
  addUnshown(cracked: number, uncracked: number): void {
    this.cracked += cracked;
    this.uncracked += uncracked;
    this.omitted ||= cracked + uncracked > 0;
  }

  finish(): Outcome {
    const total = this.cracked + this.uncracked;
    const done = total > 0 && this.uncracked === 0;
    const more = this.omitted ? '; --json has every verdict' : '';
    const summary = `cracked ${counted(this.cracked, 'of', 'of')} ${counted(total, ...this.noun)}${more}`;
    if (total === 0) this.job.warn('there is no message to crack');
    else if (total > 1 || this.job.table) this.job.say([summary], done ? 'green' : 'yellow');
    return done ? 'cracked' : 'uncracked';
  }
}
