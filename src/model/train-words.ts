import { ByteWriter } from './bytes.js';

/** What each sighting of a word, or of a pair, gives up for those that were never seen. */
export const WORD_DISCOUNT: number = 0.7;
const PAIR_DISCOUNT = 0.9;
/** A pair is stored if that saves this many bits of the training text. */
const PAIR_WORTH = 7;
const MAX_PAIRS = 400_000;

/** Breadth-first order: by length, then by symbols. */
export function compareWords(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

/** `words` are strings of symbols, in the order of `compareWords`. */
export function writeTrie(words: readonly string[]): Uint8Array {
  const inner = new Set<string>();
  for (const word of words) {
    for (let end = word.length - 1; end > 0 && !inner.has(word.slice(0, end)); end--) inner.add(word.slice(0, end));
  }
  const whole = new Set(words);
  const nodes = [...new Set([...inner, ...words])].sort(compareWords);
  return Uint8Array.from(nodes, (node, i) => {
    const isLastSibling = nodes[i + 1]?.slice(0, -1) !== node.slice(0, -1);
    const flags = (isLastSibling ? 32 : 0) | (inner.has(node) ? 64 : 0) | (whole.has(node) ? 128 : 0);
    return node.charCodeAt(node.length - 1) | flags;
  });
}

interface Follower {
  word: number;
  count: number;
  saving: number;
}

/**
 * `pairs` holds first × words + second for every two neighbours, where the second is `words − 1` if it is unknown.
 * `probabilities` are those of the known words on their own.
 */
export function writePairs(pairs: Float64Array, words: number, probabilities: Float64Array): Uint8Array {
  pairs.sort();
  const rows: { first: number; total: number; followers: Follower[] }[] = [];
  for (let start = 0, end = 0; start < pairs.length; start = end) {
    const first = Math.floor(pairs[start] / words);
    while (end < pairs.length && pairs[end] < (first + 1) * words) end++;
    const total = end - start;
    const followers: Follower[] = [];
    for (let from = start, to = start; from < end; from = to) {
      while (to < end && pairs[to] === pairs[from]) to++;
      const word = pairs[from] % words;
      const count = to - from;
      if (count < 2 || word === words - 1) continue;
      const saving =
        (count - PAIR_DISCOUNT) * Math.log2(1 + (count - PAIR_DISCOUNT) / total / (0.4 * probabilities[word]));
      if (saving >= PAIR_WORTH) followers.push({ word, count, saving });
    }
    if (followers.length > 0) rows.push({ first, total, followers });
  }
  const savings = Float64Array.from(rows.flatMap((row) => row.followers.map((follower) => follower.saving))).sort();
  const cutoff = savings.at(-MAX_PAIRS - 1) ?? 0;

  const out = new ByteWriter();
  out.number(savings.filter((saving) => saving > cutoff).length);
  let previousFirst = 0;
  for (const { first, total, followers } of rows) {
    const kept = followers.filter((follower) => follower.saving > cutoff);
    if (kept.length === 0) continue;
    const backoff = Math.max(0.05, 1 - kept.reduce((sum, { count }) => sum + count - PAIR_DISCOUNT, 0) / total);
    out.number(first - previousFirst);
    previousFirst = first;
    out.cost(backoff);
    out.number(kept.length);
    let previous = 0;
    for (const { word, count } of kept) {
      out.number(word - previous);
      previous = word;
      out.cost((count - PAIR_DISCOUNT) / total + backoff * probabilities[word]);
    }
  }
  return out.finish();
}
