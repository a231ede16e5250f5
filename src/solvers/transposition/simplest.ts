// One order of a text can be the work of two ciphers. Whichever search finds it, the one with the shorter key is named.

import { columnar, doublecolumnar, myszkowski } from '../../ciphers/transposition/columnar.js';
import { redefence, zigzag } from '../../ciphers/transposition/railfence.js';
import { route } from '../../ciphers/transposition/route.js';
import { orderBits } from '../../keys/order.js';
import { range } from '../../numbers.js';
import { resolveAlphabet } from '../../text/alphabet.js';
import type { Candidate } from './contest.js';
import { gridsOf, settingsOf } from './grids.js';

/** A redefence is a Myszkowski transposition as wide as its zigzag, whose ranks go there and back. */
function asRedefence(candidate: Candidate, ranks: Uint8Array): Candidate | undefined {
  const rails = ranks.length / 2 + 1;
  if (new Set(ranks).size !== rails) return undefined;
  for (const offset of range(0, rails - 2)) {
    const railAt = zigzag(rails, offset);
    const order = new Uint8Array(rails);
    for (const [column, rank] of ranks.entries()) order[railAt(column)] = rank;
    if (!ranks.every((rank, column) => rank === order[railAt(column)])) continue;
    const { keyWith, bits } = gridsOf(redefence, ranks.length, rails)[offset];
    return { ...candidate, cipher: redefence, settings: keyWith(order), bits, ranks: [order] };
  }
  return undefined;
}

/** Where the text fills its rows, two columnar transpositions are one that is as wide as their product. */
function asDouble(candidate: Candidate, ranks: Uint8Array): Candidate | undefined {
  if (candidate.movable.count % ranks.length !== 0) return undefined;
  for (const width of range(3, Math.floor(ranks.length / 3)).filter((each) => ranks.length % each === 0)) {
    const first = ranks.slice(0, width).map((rank) => rank % width);
    const second = ranks.filter((_, column) => column % width === 0).map((rank) => Math.floor(rank / width));
    if (!ranks.every((rank, column) => rank === width * second[Math.floor(column / width)] + first[column % width]))
      continue;
    const bits = orderBits(width) + orderBits(second.length);
    const settings = `${settingsOf(first)}/${settingsOf(second)}`;
    return { ...candidate, cipher: doublecolumnar, settings, bits, ranks: [first, second] };
  }
  return undefined;
}

/** Columns that are read in order are a plain rectangle. */
function asRoute(candidate: Candidate, ranks: Uint8Array): Candidate | undefined {
  if (!ranks.every((rank, column) => rank === column)) return undefined;
  const [settings, alphabet] = [String(ranks.length), resolveAlphabet()];
  const bits = route.format.bits(route.format.parse(settings, alphabet), alphabet);
  return { ...candidate, cipher: route, settings, bits, ranks: undefined };
}

/** The same order under another cipher, if there is one. */
export function aliasOf(candidate: Candidate): Candidate | undefined {
  const { cipher, settings, chain } = candidate;
  if (chain !== undefined || (cipher !== myszkowski && cipher !== columnar) || !/^[\d,]+$/.test(settings))
    return undefined;
  const ranks = Uint8Array.from(settings.split(','), (rank) => Number(rank) - 1);
  return cipher === myszkowski
    ? asRedefence(candidate, ranks)
    : (asRoute(candidate, ranks) ?? asDouble(candidate, ranks));
}
