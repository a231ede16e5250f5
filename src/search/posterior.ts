// From the costs that a search found to probabilities. The costs are plain data, so that scripts/fit.ts can record them
// once and try any calibration on them.
import type { Family } from '../ciphers/definition.js';
import { addBits } from '../model/judge.js';

/** The families that the fit draws texts of. A machine's search is too long to run thousands of times. */
export type FittedFamily = Exclude<Family, 'machine'>;

/** The fitted part of the confidence. Its values are in calibration.ts. */
export interface Calibration {
  families: Readonly<Record<FittedFamily, FamilyCalibration>>;
  /** That the leader is a near miss, if it is only just fluent enough: with a key that was fitted, and with any other. */
  nearMissBits: { fitted: number; exact: number };
  /**
   * Where many fitted keys read about as well, the right one is often none that the search has met. This is the chance of
   * that where no reading stands out at all: with spaces, and where the words run together.
   */
  unmetShare: { spaced: number; joined: number };
}

export interface FamilyCalibration {
  /**
   * The share of the leader's lead that is not believed, in a short text. The packs are too sure that a common word
   * beats a rare one, which matters the more, the more freedom a key has to turn one into the other.
   */
  discount: number;
  /** The same where the words run together, so that a wrong key can also cut them as it likes. */
  joinedDiscount: number;
  /** The share of what noise gains on the readings that is not believed. Names and rare words read like noise. */
  lagDiscount: number;
  /** How far noise is still behind them when that starts. */
  lagFromBits: number;
  /** That a text which this family reads best is noise, or in a cipher that was not found. */
  unknownBits: number;
  /** That such a cipher gives text in the very format of the leader's, with no language in it. */
  sameFormatBits: number;
  /** That a key which was fitted to a short text has a letter or two wrong, and the search never met the right one. */
  slipBits: number;
}

/** The cost of a whole text, and how many times longer that is than the sample which was weighed. */
interface Scaled {
  bits: number;
  scale: number;
}

/** A decoding that may be where the chain ends. Its cost is that of not being language. */
export interface Ending extends Scaled {
  /** The share of that in which it is data, and so worth showing. */
  dataShare: number;
  /** The place of its text among the readings, or −1. */
  reading: number;
  /** The leader is a reading of it. */
  isUnderLeader: boolean;
}

export interface Leader extends Scaled {
  saved: number;
  family: FittedFamily;
  length: number;
  isJoined: boolean;
  isFitted: boolean;
  /** The cost of its being a near miss, but for the price of that. */
  missBits: number;
  /** It has a rival that differs from it a little, though we cannot name it. */
  isDoubted: boolean;
}

/** All that the confidence depends on. */
export interface Contest {
  /** `bits` is infinite for what is no language, or is ruled out. `saved` is what the sample's words save over random letters. */
  readings: { bits: number; saved: number }[];
  leader?: Leader;
  /** What the input costs as noise, but for the price of that: as it stands, and then in the format of the leader. */
  noise: Scaled[];
  endings: Ending[];
}

export interface Chances {
  /** For each reading. `isData`: it is likelier to be a clean decoding of something that is not language. */
  readings: { probability: number; bits: number; isData: boolean }[];
  /** It is likelier than not that no reading is right. */
  isUnsolved: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;
/** A text is also unsolved if every reading is this many bits from certain. */
const HOPELESS_BITS = 7;
/**
 * In characters: where half of the discount, and of the slips, is left. These are chosen, since log loss would keep the discount at every
 * length. But it saves no wrong answer on a shift of five letters, or on a long text, and leaves right ones unsolved.
 */
const HALF_LENGTHS = { shift: 4, other: 250 };

/** How much is left, at the leader's length, of what is fitted for a short text. */
function shortnessOf({ family, length }: Leader): number {
  return 2 ** -((length / HALF_LENGTHS[family === 'shift' ? family : 'other']) ** 2);
}

/** What a bit of the leader's lead is worth. */
function sharpnessFor(leader: Leader, { families }: Calibration): number {
  return 1 - families[leader.family][leader.isJoined ? 'joinedDiscount' : 'discount'] * shortnessOf(leader);
}

/** The chance that the right reading is none of those that were weighed, however far ahead the leader is. */
function slipChanceFor(leader: Leader | undefined, { families }: Calibration): number {
  return leader?.isFitted ? 2 ** -families[leader.family].slipBits * shortnessOf(leader) : 0;
}

/** `doubt` is the chance that the likeliest reading is wrong, if the right one is among those that were weighed. */
function unmetChanceFor(leader: Leader | undefined, doubt: number, { unmetShare }: Calibration): number {
  return leader?.isFitted ? unmetShare[leader.isJoined ? 'joined' : 'spaced'] * doubt ** 2 : 0;
}

/** What noise pays more, where it is only so many bits behind all the readings. */
function lagBitsFor(leader: Leader | undefined, behind: number, { families }: Calibration): number {
  const family = leader && families[leader.family];
  return family ? family.lagDiscount * Math.max(0, family.lagFromBits - behind) : 0;
}

/** The cost of "none of these", and of each reading being data, by its place. */
function rivalsIn(contest: Contest, calibration: Calibration): { unknown: number; data: Map<number, number> } {
  const { leader, noise, endings } = contest;
  const { unknownBits, sameFormatBits } = calibration.families[leader?.family ?? 'shift'];
  const nearMiss = leader
    ? leader.missBits + leader.scale * calibration.nearMissBits[leader.isFitted ? 'fitted' : 'exact']
    : NEVER;
  let unknown = Math.min(...noise.map(({ bits, scale }, i) => bits + scale * (i === 0 ? unknownBits : sameFormatBits)));
  const data = new Map<number, number>();
  for (const { bits, scale, dataShare, reading, isUnderLeader } of endings) {
    // If the leader is wrong, the decoding under it still stands.
    const allBits = isUnderLeader ? addBits(bits, nearMiss) : bits;
    data.set(reading, Math.min(allBits - scale * Math.log2(dataShare), data.get(reading) ?? NEVER));
    unknown = addBits(unknown, allBits - scale * Math.log2(1 - dataShare));
  }
  return { unknown: endings.some(({ isUnderLeader }) => isUnderLeader) ? unknown : addBits(unknown, nearMiss), data };
}

export function chancesOf(contest: Contest, calibration: Calibration): Chances {
  const { leader, noise } = contest;
  const { unknown, data } = rivalsIn(contest, calibration);
  const sharpness = leader ? sharpnessFor(leader, calibration) : 1;
  // From here on, bits are counted from the leader's. Only a sample of a long text was weighed, so only that is evidence.
  const behind = (bits: number): number => (bits - (leader?.bits ?? 0)) / (leader ?? noise[0]).scale;
  // A lead that is owed to the odds of a cipher, a key or a layout stands. What is owed to the words is discounted.
  const readingBehind = (bits: number, saved: number): number => {
    if (leader === undefined || bits === NEVER) return NEVER;
    const byWords = Math.min(behind(bits), Math.max(0, leader.saved - saved));
    return behind(bits) - (1 - sharpness) * byWords;
  };
  const unknownBehind = sharpness * behind(unknown);
  let known = NEVER;
  const readings = contest.readings.map(({ bits, saved }, place) => {
    const [asReading, asData] = [readingBehind(bits, saved), sharpness * behind(data.get(place) ?? NEVER)];
    const asEither = addBits(asReading, asData);
    known = addBits(known, asEither);
    return { probability: 0, bits: asEither, isData: asData < asReading };
  });
  const lagBits = lagBitsFor(leader, unknownBehind - known, calibration);
  const all = addBits(known, unknownBehind);
  const isUnsolved = unknownBehind + lagBits < known || readings.every(({ bits }) => bits > all + HOPELESS_BITS);
  let total = addBits(known, unknownBehind + lagBits);
  if (leader?.isDoubted) total = addBits(total, 0);
  const doubt = 1 - 2 ** (total - readings.reduce((least, { bits }) => Math.min(least, bits), NEVER));
  const share = (1 - slipChanceFor(leader, calibration)) * (1 - unmetChanceFor(leader, doubt, calibration));
  for (const reading of readings) reading.probability = share * 2 ** (total - reading.bits);
  return { readings, isUnsolved };
}
