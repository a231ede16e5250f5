import { ByteFeed } from '../kernel/boundaries.js';
import { RunningTally } from '../kernel/word-table.js';
import { EVERY_SHIFT, shiftsThatMatch, smallestShift, tablesOf } from './orthos.js';
import type { Words } from './wordlist.js';

/** Orthos over one batch of UTF-8, in constant memory. */
export class OrthosScan {
  private readonly feed = new ByteFeed();
  private readonly tallies: RunningTally[];

  constructor(words?: Words) {
    this.tallies = tablesOf(words).map((table) => new RunningTally(table));
  }

  /** Takes the next chunk, cut anywhere. */
  push(bytes: Uint8Array): void {
    this.feed.push(bytes, (length) => {
      for (const tally of this.tallies) tally.add(length);
    });
  }

  finish(): number | null {
    const length = this.feed.finish();
    let shifts = EVERY_SHIFT;
    for (const tally of this.tallies) shifts &= shiftsThatMatch(tally.finish(length));
    return smallestShift(shifts);
  }
}
