// Written by `npm run fit`; do not edit. posterior.ts says what each number means.
// Method: least log loss of the confidence on 11310 seeded texts (scripts/calibration-cases.ts), with each family drawn
// towards the mean of all. The weighted loss is 4384 bits, against 4959 with the costs taken at their word.
import type { Calibration } from './posterior.js';

export const CALIBRATION: Calibration = {
  families: {
    shift: { discount: 0.26, joinedDiscount: 0.36, lagDiscount: 0.64, unknownBits: 8.25, slipBits: 10 },
    substitution: { discount: 0.32, joinedDiscount: 0.52, lagDiscount: 0.58, unknownBits: 8.5, slipBits: 9.75 },
    periodic: { discount: 0.38, joinedDiscount: 0.32, lagDiscount: 0.54, unknownBits: 8, slipBits: 10 },
    transposition: { discount: 0.24, joinedDiscount: 0.38, lagDiscount: 0.54, unknownBits: 6.75, slipBits: 9.25 },
    square: { discount: 0.18, joinedDiscount: 0.46, lagDiscount: 0.54, unknownBits: 8, slipBits: 9.75 },
    matrix: { discount: 0.34, joinedDiscount: 0.44, lagDiscount: 0.6, unknownBits: 8.25, slipBits: 10 },
    bytes: { discount: 0.38, joinedDiscount: 0.44, lagDiscount: 0.7, unknownBits: 10, slipBits: 10 },
    code: { discount: 0.26, joinedDiscount: 0.36, lagDiscount: 0.62, unknownBits: 8.25, slipBits: 10 },
  },
  nearMissBits: { fitted: 24.5, exact: 9.5 },
};
