// Cuts the search into jobs. Each has one reflector and one order of wheels, and makes one pass over their settings. Later passes
// go further down the same ranking, so a text that takes long to read makes no other wait.
import { NOTHING_KNOWN, type PartialKey } from '../../ciphers/machine/notation.js';
import type { Attempt } from '../solver.js';
import { kindsOf } from './key-price.js';
import { type Cribbed, falseStopsOf, menuOf } from './menu.js';
import { SEARCHED_LETTERS } from './rig.js';
import { type Allowed, type Assembly, allowedBy, countOf, narrowed, windowsOf } from './settings.js';

export interface Pass {
  /** The ranks of the settings whose plugs are climbed. Past the last they start again, each from a random plug. */
  from: number;
  to: number;
  /** So many of the best are then annealed. */
  finalists: number;
  /** If the bombe ranks the settings, and not the sieve: the cribs in their places. */
  cribbed?: Cribbed;
}

export interface Job extends Assembly, Pass {
  /** The price of the assembly. */
  bits: number;
}

export const ANNEALING_STEPS: number = 3000;

/** A right window that is one place off spoils one letter in 26, so the sieve takes every third. */
export const SIEVED_WINDOWS: readonly number[] = [0, 3, 6, 9, 12, 15, 18, 21, 24];

/** In milliseconds: for each time that it is done, and for each letter of the text. */
const WORK = {
  wiring: [0.4, 0],
  sieving: [0.00007, 0.00000056],
  bombing: [0.0004, 0],
  stop: [0.0002, 0.000004],
  climb: [0.015, 0.00001],
  reading: [0.0002, 0.000004],
  finalist: [0.3, 0.005],
} as const;

/** The first pass climbs this share of the settings. Each later one goes so many times as far, in jobs of a limited size. */
const CLIMBS = { share: 1 / 128, least: 40, growth: 6, job: 60_000, stops: 600 };
/** So many climbs are made from each setting in all, or so many from all where they are few. */
const MOST_CLIMBS = { each: 8, few: 8000 };
/** There is one finalist for so many climbs. Where the settings are few, the annealing does most of the work. */
const CLIMBS_A_FINALIST = { least: 10, most: 600 };
/** In bits: how unlikely a pass is to read the text, if it has the right wheels. */
const SURPRISE = { first: 0.5, later: 3.3, again: 5, bombe: 0.2 };
/** A menu that lets more guesses through says too little about a setting. */
const MOST_FALSE_STOPS = 3;

/** Each place of a crib with each order of wheels is a job, however small, and more would only clog the search's queue. */
const MOST_JOBS = 20_000;

/** A pass, with its surprise and its work for one scrambler. */
type Step = Attempt<Pass>;

const workOf = (kind: keyof typeof WORK, length: number): number =>
  WORK[kind][0] + WORK[kind][1] * Math.min(length, SEARCHED_LETTERS);

function stepOf(pass: Pass, surprise: number, rankingWork: number, length: number, known: PartialKey): Step {
  const climbing = (pass.to - pass.from) * workOf(known.hasAllPlugs ? 'reading' : 'climb', length);
  const work = workOf('wiring', length) + rankingWork + climbing + pass.finalists * workOf('finalist', length);
  return { surprise, work, settings: pass };
}

function sieveSteps(length: number, known: PartialKey, allowed: Allowed, effort: number): Step[] {
  const sieved = narrowed(allowed, 2, SIEVED_WINDOWS);
  const count = countOf(sieved);
  // The sieve counts the letters for all offsets of the two slow wheels, whichever are allowed.
  const sieving = countOf(allowedBy(NOTHING_KNOWN).with(2, sieved[2])) * workOf('sieving', length);
  const last = known.hasAllPlugs ? count : effort * Math.max(MOST_CLIMBS.few, MOST_CLIMBS.each * count);
  const steps: Step[] = [];
  for (let from = 0, reach = Math.max(CLIMBS.least, Math.ceil(CLIMBS.share * count)); from < last; ) {
    const to = Math.ceil(Math.min(last, reach, from + Math.min(CLIMBS.job, MOST_CLIMBS.few * count)));
    const finalists = Math.ceil((to - from) / Math.min(CLIMBS_A_FINALIST.most, CLIMBS_A_FINALIST.least + count));
    const surprise = from === 0 ? SURPRISE.first : from < count ? SURPRISE.later : SURPRISE.again;
    const depthBits = Math.log2(Math.max(1, from / CLIMBS.job));
    steps.push(stepOf({ from, to, finalists }, surprise + depthBits, sieving, length, known));
    [from, reach] = [to, to * CLIMBS.growth];
  }
  return steps;
}

function bombeSteps(text: Uint8Array, known: PartialKey, allowed: Allowed, ways: Cribbed[]): Step[] {
  const count = countOf(allowed);
  return ways.flatMap((cribbed) => {
    const stops = falseStopsOf(menuOf(text, cribbed));
    if (stops > MOST_FALSE_STOPS) return [];
    const to = Math.ceil(Math.min(CLIMBS.stops, CLIMBS.least + count * stops));
    const bombing = count * (workOf('bombing', text.length) + stops * workOf('stop', text.length));
    const surprise = SURPRISE.bombe + Math.log2(ways.length);
    return stepOf({ from: 0, to, finalists: 2, cribbed }, surprise, bombing, text.length, known);
  });
}

/** The offsets that an M4's fourth wheel may have. A job takes them all. */
export function fourthOffsetsOf({ wheels }: Assembly, known: PartialKey): (number | undefined)[] {
  if (wheels.length < 4) return [undefined];
  return [...windowsOf(known, 0).entries()].flatMap(([offset, windows]) => (windows === 0 ? [] : offset));
}

/** Jobs that differ only in their wheels. */
export interface Round extends Step {
  assemblies: Assembly[];
  bits: number;
}

/** The whole search, in the order of promise for cost. */
export function roundsOf(text: Uint8Array, known: PartialKey, ways: Cribbed[], effort: number): Round[] {
  const allowed = allowedBy(known);
  const steps = [...bombeSteps(text, known, allowed, ways), ...sieveSteps(text.length, known, allowed, effort)];
  const rounds = kindsOf(known).flatMap((kind) => {
    const scramblers = fourthOffsetsOf(kind.assemblies[0], known).length;
    return steps.map((step) => ({
      ...step,
      ...kind,
      surprise: kind.bits + step.surprise,
      work: scramblers * step.work,
    }));
  });
  const rankOf = ({ surprise, work }: Round): number => surprise + Math.log2(work);
  return rounds.sort((a, b) => rankOf(a) - rankOf(b));
}

/** The first jobs, as far as `allowance` goes. */
export function attemptsOf(rounds: readonly Round[], allowance: number): Attempt<Job>[] {
  const attempts: Attempt<Job>[] = [];
  let planned = 0;
  for (const { assemblies, bits, surprise, work, settings } of rounds) {
    for (const assembly of assemblies) {
      planned += work;
      if (planned > allowance || attempts.length === MOST_JOBS) return attempts;
      attempts.push({ surprise: surprise - rounds[0].surprise, work, settings: { ...assembly, ...settings, bits } });
    }
  }
  return attempts;
}
