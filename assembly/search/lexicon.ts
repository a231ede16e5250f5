// The words of a language as a trie, and the costs of word pairs as a hash table. A word is the number of its node.
import { endedExactly, hasMore, openSection, readByte, readNumber } from './reader';

// A node has 16 bytes: these fields, after the mask of its children's symbols.
const FIRST_CHILD = 4;
const PARENT = 8;
const COST = 12;
const CHEAPEST_BELOW = 13;
const BACKOFF = 14;
const SYMBOL = 15;

const LAST_SIBLING = 32;
const HAS_CHILDREN = 64;
const IS_WORD = 128;

export const NO_WORD = 255;

let nodes: usize = 0;
let nodeOfOrdinal: usize = 0;
let wordCount = 0;
let pairs: usize = 0;
let pairMask: u32 = 0;

// @inline
function at(node: i32): usize {
  return nodes + (node << 4);
}

// @inline
export function childrenOf(node: i32): u32 {
  return load<u32>(at(node));
}

/** The caller has checked that the child exists. */
// @inline
export function childOf(node: i32, symbol: i32): i32 {
  return load<i32>(at(node), FIRST_CHILD) + <i32>popcnt(childrenOf(node) & ((1 << symbol) - 1));
}

// @inline
export function parentOf(node: i32): i32 {
  return load<i32>(at(node), PARENT);
}

// @inline
export function symbolOf(node: i32): i32 {
  return load<u8>(at(node), SYMBOL);
}

/** The cost of a word on its own, or NO_WORD. */
// @inline
export function costOf(node: i32): i32 {
  return load<u8>(at(node), COST);
}

// @inline
export function cheapestBelow(node: i32): i32 {
  return load<u8>(at(node), CHEAPEST_BELOW);
}

/** What it costs to follow this word with one that was not seen after it. */
// @inline
export function backoffOf(word: i32): i32 {
  return load<u8>(at(word), BACKOFF);
}

// @inline
function slotOf(pair: u64): u32 {
  return <u32>((pair * 0x9e3779b97f4a7c15) >> 40) & pairMask;
}

/** The cost of `word` after `previous`, which is 0 where it is unknown. */
export function costAfter(previous: i32, word: i32): i32 {
  const backoff = backoffOf(previous);
  if (backoff === 0) return costOf(word);
  const pair = ((<u64>previous) << 24) | <u64>word;
  let slot = slotOf(pair);
  let entry = load<u64>(pairs + (slot << 3));
  while (entry !== 0 && entry >> 8 !== pair) {
    slot = (slot + 1) & pairMask;
    entry = load<u64>(pairs + (slot << 3));
  }
  return entry === 0 ? backoff + costOf(word) : <i32>(entry & 255);
}

/** `trie` has one byte a node, breadth first; `costs` has one byte a word, in the same order. */
export function loadWords(trie: usize, nodeCount: i32, costs: usize, costCount: i32): bool {
  nodes = heap.alloc((nodeCount + 1) << 4);
  nodeOfOrdinal = heap.alloc((costCount + 1) << 2);
  store<u16>(at(0), 0xffff, COST);
  let parent = 0;
  for (let node = 1; node <= nodeCount; node++) {
    const byte = <i32>load<u8>(trie + node - 1);
    const siblings = childrenOf(parent);
    if (parent >= node || (byte & 31) === 0 || siblings >> (byte & 31) !== 0) return false;
    if (siblings === 0) store<i32>(at(parent), node, FIRST_CHILD);
    store<u32>(at(parent), siblings | (1 << (byte & 31)));
    store<i32>(at(node), parent, PARENT);
    store<u8>(at(node), byte & 31, SYMBOL);
    let cost = NO_WORD;
    if (byte & IS_WORD) {
      if (wordCount === costCount) return false;
      cost = load<u8>(costs + wordCount);
      store<i32>(nodeOfOrdinal + (wordCount++ << 2), node);
    }
    store<u16>(at(node), cost * 257, COST);
    if (byte & LAST_SIBLING) {
      parent++;
      while (parent <= node && !(load<u8>(trie + parent - 1) & HAS_CHILDREN)) parent++;
    }
  }
  for (let node = nodeCount; node > 0; node--) {
    store<u8>(at(parentOf(node)), min(cheapestBelow(parentOf(node)), cheapestBelow(node)), CHEAPEST_BELOW);
  }
  return wordCount === costCount;
}

export function loadPairs(section: usize, length: i32): bool {
  openSection(section, length);
  let room = readNumber();
  if (room > length) return false;
  pairMask = (1 << (32 - clz(room + (room >> 1) + 1))) - 1;
  pairs = heap.alloc((pairMask + 1) << 3);
  let first = 0;
  while (hasMore()) {
    first += readNumber();
    if (first >= wordCount) return false;
    const previous = load<i32>(nodeOfOrdinal + (first << 2));
    store<u8>(at(previous), max(1, readByte()), BACKOFF);
    let second = 0;
    for (let followers = readNumber(); followers > 0; followers--) {
      second += readNumber();
      if (second >= wordCount || room-- === 0) return false;
      const pair = ((<u64>previous) << 24) | <u64>load<i32>(nodeOfOrdinal + (second << 2));
      let slot = slotOf(pair);
      while (load<u64>(pairs + (slot << 3)) !== 0) slot = (slot + 1) & pairMask;
      store<u64>(pairs + (slot << 3), (pair << 8) | <u64>readByte());
    }
  }
  return room === 0 && endedExactly();
}
