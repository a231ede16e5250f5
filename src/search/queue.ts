import type { Node } from './node.js';

/** Something to do on a node. Its `priority` is in bits, and the lowest goes first. */
export interface Entry {
  node: Node;
  priority: number;
  /** It may decode the node's signs itself, so a layer that does so too is its rival and no reason to drop it. */
  readsSigns?: boolean;
}

// These margins only order the search. The noise model is rough, so a small difference never rules a node out.
const MILD_REGRET_BITS = 6;
const RIVAL_REGRET_BITS = 3;
/** A node is given up for a decoding of it only if that saves well over this much. */
const INPUT_ROUGHNESS = { bits: 10, share: 0.12 };
const REGRET_BITS_PER_SHARE = 100;
/** A decoding that explains the input worse than this is an accident. */
const DECODING_ROUGHNESS = { bits: 12, share: 0.04 };

/** The best-first queue. To an entry's own priority it adds the regret of its node, which grows as better nodes turn up. */
export class Queue<Item extends Entry> {
  /** Best last. Of equals, the one that came first is the better. */
  private readonly entries: { item: Item; rank: number; order: number }[] = [];
  private added = 0;
  private leastNoiseBits: number = Number.POSITIVE_INFINITY;

  /** In bits: how much worse than the best node this one explains the input, if neither is language. */
  regretOf(node: Node, readsSigns: boolean = false): number {
    const { base, surprise } = node;
    const behind = Math.max(0, base.noiseBits - this.leastNoiseBits);
    // A key or a long shot can be found that decodes nearly anything, so those get no benefit of the doubt.
    if (base.isSpeculative) return surprise + behind / base.scale;
    const beyond = (bits: number, { bits: slack, share }: typeof INPUT_ROUGHNESS): number =>
      Math.max(0, bits - slack - share * base.noiseBits);
    const lossBits = base.origin ? base.noiseBits - base.origin.parent.base.noiseBits : 0;
    const isRival = readsSigns || node.value.length < base.value.length;
    const outdoneBits = (REGRET_BITS_PER_SHARE * beyond(behind, INPUT_ROUGHNESS)) / base.noiseBits;
    const regret = isRival ? Math.min(behind, RIVAL_REGRET_BITS) : Math.min(behind, MILD_REGRET_BITS) + outdoneBits;
    return surprise + regret + beyond(lossBits, DECODING_ROUGHNESS) / base.scale;
  }

  /** To be called with each new node. */
  notice({ base }: Node): void {
    // One of hundreds of keys can turn most of a text into gaps, which is cheap without explaining anything.
    if (base.isSpeculative) return;
    // Any two signs can be packed into bytes, by dropping what stands between them.
    if ((!base.isText && base.steps.at(-1)?.key !== undefined) || base.noiseBits >= this.leastNoiseBits) return;
    this.leastNoiseBits = base.noiseBits;
    this.rerank();
  }

  private rerank(): void {
    for (const entry of this.entries) entry.rank = this.rankOf(entry.item);
    this.entries.sort((a, b) => b.rank - a.rank || b.order - a.order);
  }

  /** For what was taken and not done. That comes best first, so adding each by itself would move all the others. */
  putBack(items: readonly Item[]): void {
    for (const item of items) this.entries.push({ item, rank: 0, order: this.added++ });
    this.rerank();
  }

  rankOf({ node, priority, readsSigns }: Entry): number {
    return priority + this.regretOf(node, readsSigns);
  }

  add(item: Item): void {
    const { entries } = this;
    const rank = this.rankOf(item);
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (entries[middle].rank > rank) low = middle + 1;
      else high = middle;
    }
    entries.splice(low, 0, { item, rank, order: this.added++ });
  }

  take(): Item | undefined {
    return this.entries.pop()?.item;
  }

  /** What is waiting, best first. The queue must not change meanwhile. */
  *waiting(): Generator<Item> {
    for (let i = this.entries.length - 1; i >= 0; i--) yield this.entries[i].item;
  }
}
