// Fits the confidence, and writes src/search/calibration.ts: npm run fit -- CORPORA [CACHE]
// The cases are drawn from the files in CORPORA/train that no pack is trained on. The evaluation uses none of them.
// Searching them takes about half an hour, so the folder CACHE keeps what was found. Empty it when the search changes.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { RIVALS } from '../src/prices.js';
import { CALIBRATION } from '../src/search/calibration.js';
import type { Calibration, FamilyCalibration, FittedFamily } from '../src/search/posterior.js';
import { logLoss, type Trial, trialOf } from './calibration.js';
import { caseOf, KINDS, type Kind, textsIn } from './calibration-cases.js';

const [corpora, cache] = process.argv.slice(2);
if (corpora === undefined) {
  console.error('usage: npm run fit -- CORPORA [CACHE]');
  process.exit(2);
}
const texts = textsIn(corpora, 'train');

/** Under no calibration does a reading count that is this far behind. Leaving those out makes the fit quick. */
const IRRELEVANT_BITS = 45;

function pruned({ contest, areRight }: Trial): Trial {
  const { readings, endings, leader } = contest;
  const places = [...readings.keys()].filter(
    (place) =>
      readings[place].bits < (leader?.bits ?? 0) + IRRELEVANT_BITS || endings.some(({ reading }) => reading === place),
  );
  return {
    contest: {
      ...contest,
      readings: places.map((place) => readings[place]),
      endings: endings.map((ending) => ({ ...ending, reading: places.indexOf(ending.reading) })),
    },
    areRight: places.map((place) => areRight[place]),
  };
}

function trialsOf(kind: Kind): Trial[] {
  const path = cache && join(cache, kind.name.replace(/\W+/g, '-'));
  const trials: Trial[] = path && existsSync(path) ? deserialize(readFileSync(path)) : [];
  if (trials.length < kind.count) console.log(`searching: ${kind.name}`);
  while (trials.length < kind.count) trials.push(pruned(trialOf(caseOf(kind, `fit ${trials.length}`, texts))));
  if (path) writeFileSync(path, serialize(trials));
  return trials.slice(0, kind.count);
}

if (cache !== undefined) mkdirSync(cache, { recursive: true });
const samples = KINDS.map((kind) => ({ weight: kind.weight ?? 1, trials: trialsOf(kind) }));
const families = Object.keys(CALIBRATION.families) as FittedFamily[];
const familyOf = ({ contest }: Trial): FittedFamily => contest.leader?.family ?? 'shift';
const byFamily = new Map(
  families.map((family) => [
    family,
    samples.map(({ weight, trials }) => ({ weight, trials: trials.filter((trial) => familyOf(trial) === family) })),
  ]),
);

/** A parameter that each family has. */
interface Field {
  name: keyof FamilyCalibration;
  stride: number;
  /** How far a family is expected to lie from the mean of all. It holds those with few doubtful cases near the rest. */
  spread: number;
  /** In place of that mean. */
  centre?: number;
}

const FIELDS: readonly Field[] = [
  { name: 'discount', stride: 0.02, spread: 0.15 },
  { name: 'joinedDiscount', stride: 0.02, spread: 0.1 },
  { name: 'lagDiscount', stride: 0.02, spread: 0.1 },
  { name: 'lagFromBits', stride: 0.25, spread: 2 },
  { name: 'unknownBits', stride: 0.25, spread: 1.5 },
  // This rival and the near miss guard against more than the cases show, so they grow dear only on good evidence.
  { name: 'sameFormatBits', stride: 0.5, spread: 4, centre: RIVALS.unknownBits },
  { name: 'slipBits', stride: 0.25, spread: 1 },
];

const NEAR_MISS_SPREAD = 8;

function spreadBits(calibration: Calibration): number {
  let squares = 0;
  for (const { name, spread, centre } of FIELDS) {
    const values = families.map((family) => calibration.families[family][name]);
    const middle = centre ?? values.reduce((sum, value) => sum + value) / values.length;
    for (const value of values) squares += ((value - middle) / spread) ** 2;
  }
  for (const bits of Object.values(calibration.nearMissBits))
    squares += ((bits - RIVALS.unknownBits) / NEAR_MISS_SPREAD) ** 2;
  return (Math.LOG2E * squares) / 2;
}

function lossOf(calibration: Calibration, family?: FittedFamily): number {
  const some = (family && byFamily.get(family)) ?? samples;
  return some.reduce((sum, { weight, trials }) => sum + weight * logLoss(trials, calibration), spreadBits(calibration));
}

/** One parameter. If it has a family, it bears on that family's trials alone. */
interface Axis {
  family?: FittedFamily;
  move(calibration: Calibration, strides: number): void;
}

function ownAxis({ name, stride }: Field, family?: FittedFamily): Axis {
  return {
    family,
    move(calibration, strides) {
      for (const own of (family ? [family] : families).map((each) => calibration.families[each]))
        own[name] = Number(Math.max(0, own[name] + strides * stride).toFixed(2));
    },
  };
}

const axes: Axis[] = [
  ...[undefined, ...families].flatMap((family) => FIELDS.map((field) => ownAxis(field, family))),
  ...(['fitted', 'exact'] as const).map((key) => ({
    move({ nearMissBits }: Calibration, strides: number): void {
      nearMissBits[key] += strides;
    },
  })),
  ...(['spaced', 'joined'] as const).map((key) => ({
    move({ unmetShare }: Calibration, strides: number): void {
      unmetShare[key] = Number(Math.min(1, Math.max(0, unmetShare[key] + 0.05 * strides)).toFixed(2));
    },
  })),
];

/** In bits: too rare to show in a confidence of four places. */
const NO_SLIPS = 14;
/** The costs taken at their word. */
const UNFITTED: Calibration = {
  families: Object.fromEntries(
    families.map((family) => [
      family,
      {
        discount: 0,
        joinedDiscount: 0,
        lagDiscount: 0,
        lagFromBits: 0,
        unknownBits: RIVALS.unknownBits,
        sameFormatBits: RIVALS.unknownBits,
        slipBits: NO_SLIPS,
      },
    ]),
  ) as Calibration['families'],
  nearMissBits: { fitted: RIVALS.unknownBits, exact: RIVALS.unknownBits },
  unmetShare: { spaced: 0, joined: 0 },
};
/** In bits, for each stride. A smaller gain is chance. */
const LEAST_GAIN = 0.1;

// Coordinate descent, in long strides and then in short ones.
let best = UNFITTED;
for (const strides of [4, 1]) {
  for (let before: Calibration | undefined; before !== best; ) {
    before = best;
    for (const { family, move } of axes) {
      let least = lossOf(best, family);
      for (const direction of [strides, -strides]) {
        for (;;) {
          const next = structuredClone(best);
          move(next, direction);
          const loss = lossOf(next, family);
          if (!(loss < least - strides * LEAST_GAIN)) break;
          [best, least] = [next, loss];
        }
      }
    }
  }
}

const count = samples.reduce((sum, { trials }) => sum + trials.length, 0);
const [before, after] = [UNFITTED, best].map((calibration) => Math.round(lossOf(calibration)));
const source = `// Written by \`npm run fit\`; do not edit. posterior.ts says what each number means.
// Method: least log loss of the confidence on ${count} seeded texts (scripts/calibration-cases.ts), with each family drawn
// towards the mean of all. The weighted loss is ${after} bits, against ${before} with the costs taken at their word.
import type { Calibration } from './posterior.js';

export const CALIBRATION: Calibration = ${JSON.stringify(best)};
`;
const formatted = execFileSync('npx', ['biome', 'format', '--stdin-file-path=calibration.ts'], { input: source });
writeFileSync(new URL('../src/search/calibration.ts', import.meta.url), formatted);
console.log(String(formatted));
