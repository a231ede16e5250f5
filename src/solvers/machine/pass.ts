// One pass over the settings of a scrambler. Each stage is slower than the last, and is given only the best that it leaves:
// the sieve or the bombe, a climb of the plugs by the counts of the letters, and annealing by trigrams.

import type { PartialKey } from '../../ciphers/machine/notation.js';
import { LETTERS } from '../../ciphers/machine/parts.js';
import { salted } from '../../kernel/salt.js';
import { seeded } from '../../keys/random.js';
import { Cheapest } from '../../optimise/beam.js';
import { byCost } from '../../optimise/candidate.js';
import { type Candidate, openLettersOf, plugboardOf, restepped, withGuess } from './candidates.js';
import { type Menu, menuOf } from './menu.js';
import { ANNEALING_STEPS, type Pass, SIEVED_WINDOWS } from './plan.js';
import type { Plugboard, Rig } from './rig.js';
import {
  type Allowed,
  allowedBy,
  distinctWindowsOf,
  narrowed,
  notchesOf,
  packed,
  placesIn,
  unpacked,
} from './settings.js';

/** Work that pauses every few milliseconds. */
export type Pausing<Result> = Generator<never[], Result>;

const CLIMBS_A_PAUSE = 250;
/** In bits: the heat at the start of the annealing, for each letter of the text and at most. */
const HEAT = { letter: 0.04, most: 10 };

const windowsIn = (masks: readonly number[]): number[] => placesIn(masks.reduce((all, mask) => all | mask));

/** The settings of lists in which each is followed by its score, best first. Scores span little, so they are sorted by counting. */
function ranked(lists: readonly Int32Array[]): Int32Array {
  let [least, most] = [0, 0];
  for (const list of lists)
    for (let at = 1; at < list.length; at += 2) {
      least = Math.min(least, list[at]);
      most = Math.max(most, list[at]);
    }
  const starts = new Int32Array(most - least + 2);
  for (const list of lists) for (let at = 1; at < list.length; at += 2) starts[most - list[at] + 1]++;
  for (let rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1];
  const settings = new Int32Array(starts[starts.length - 1]);
  for (const list of lists)
    for (let at = 1; at < list.length; at += 2) settings[starts[most - list[at]]++] = list[at - 1];
  return settings;
}

function* bySieve(rig: Rig, plugs: Plugboard, allowed: Allowed): Pausing<Int32Array> {
  const [middle, right] = rig.scrambler.wheels.slice(-2).map(distinctWindowsOf);
  const sieved = narrowed(
    narrowed(allowed, 1, middle),
    2,
    SIEVED_WINDOWS.filter((window) => right.includes(window)),
  );
  const lists: Int32Array[] = [];
  for (const window of windowsIn(sieved[2])) {
    lists.push(rig.sieve(plugs, sieved, window));
    yield [];
  }
  return ranked(lists);
}

/** Like the real one, it takes the left wheel to stand still, unless the middle window is known. */
function* byBombe(rig: Rig, plugs: Plugboard, allowed: Allowed, menu: Menu): Pausing<Int32Array> {
  const [middle, right] = rig.scrambler.wheels.slice(-2);
  const pastNotch = (notchesOf(middle)[0] + 1) % LETTERS;
  const tried = narrowed(narrowed(allowed, 1, [pastNotch]), 2, distinctWindowsOf(right));
  const lists: Int32Array[] = [];
  for (const rightWindow of windowsIn(tried[2])) {
    for (const middleWindow of windowsIn(tried[1]))
      lists.push(rig.bombe(plugs, tried, middleWindow, rightWindow, menu));
    yield [];
  }
  return ranked(lists);
}

export function cheapestSetting(rig: Rig, candidate: Candidate, settings: number[], length?: number): Candidate {
  let best = candidate;
  for (const setting of settings) {
    const cost = rig.bitsOf(candidate.board, setting, length);
    if (cost < best.cost) best = { ...candidate, setting, cost };
  }
  return best;
}

/** Mends the wheels' steps and the plugs in turn. */
export function refined(rig: Rig, first: Candidate, settled: number, allowed: Allowed, seed: number): Candidate {
  const hot = Math.min(HEAT.most, HEAT.letter * rig.length);
  for (let best = first, round = 0; ; round++) {
    const before = best;
    for (const which of ['middle', 'left'] as const)
      best = cheapestSetting(rig, best, restepped(best.setting, allowed, which));
    if (round > 0 && best === before) return best;
    const cost = rig.anneal({ board: best.board, settled }, best.setting, ANNEALING_STEPS, hot, seed + round);
    best = { setting: best.setting, board: rig.board, cost };
  }
}

/** The best that the pass finds, best first. */
export function* runPass(rig: Rig, { from, to, finalists, cribbed }: Pass, known: PartialKey): Pausing<Candidate[]> {
  const [given, allowed] = [plugboardOf(known), allowedBy(known)];
  const menu = cribbed && menuOf(rig.message.text, cribbed);
  const settings = yield* menu ? byBombe(rig, given, allowed, menu) : bySieve(rig, given, allowed);
  const [open, random] = [openLettersOf(given.settled), seeded(salted(from))];
  const best = new Cheapest<Candidate>(finalists);
  const end = menu || open.length < 2 ? Math.min(to, settings.length) : to;
  for (let rank = from; rank < end; rank++) {
    const setting = settings[rank % settings.length];
    let plugs = menu ? rig.follow(given, setting, menu) : given;
    if (rank >= settings.length) plugs = withGuess(given, open[random(open.length)], open[random(open.length)]);
    const cost = open.length < 2 ? rig.bitsOf(plugs.board, setting) : rig.climb(plugs, setting);
    // A stop also holds its guess, which is no part of the setting.
    if (cost < best.limit) best.offer({ setting: packed(unpacked(setting)), board: rig.board, cost });
    if (rank % CLIMBS_A_PAUSE === 0) yield [];
  }
  const results: Candidate[] = [];
  for (const [at, finalist] of best.sorted().entries()) {
    results.push(refined(rig, finalist, given.settled, allowed, from + at));
    yield [];
  }
  return results.sort(byCost);
}
