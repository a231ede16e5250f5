import { ByteFeed } from '../kernel/boundaries.js';
import { RunningTally } from '../kernel/word-table.js';
import { bncWordlist } from './bnc.js';
import { tableOf, type Wordlist } from './wordlist.js';
import { verdictOf, type XiangliuVerdict } from './xiangliu.js';

/** Xiangliu over one batch of UTF-8, in constant memory. */
export class XiangliuScan {
  private readonly feed = new ByteFeed();
  private readonly tally: RunningTally;

  constructor(wordlist: Wordlist = bncWordlist) {
    this.tally = new RunningTally(tableOf(wordlist));
  }

  /** Takes the next chunk, cut anywhere. */
  push(bytes: Uint8Array): void {
    this.feed.push(bytes, (length) => this.tally.add(length));
  }

  finish(): XiangliuVerdict {
    return verdictOf(this.tally.finish(this.feed.finish()));
  }
}
