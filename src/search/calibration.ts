// Written by `npm run fit`; do not edit. posterior.ts says what each number means.
// Method: least log loss of the confidence on 11310 seeded texts (scripts/calibration-cases.ts), with each family drawn
// towards the mean of all. The weighted loss is 4474 bits, against 4959 with the costs taken at their word.
import type { Calibration } from './posterior.js';

export const CALIBRATION: Calibration = {
  families: {
    shift: { discount: 0.3, joinedDiscount: 0.44, unknownBits: 9.75, slipBits: 10 },
    substitution: { discount: 0.32, joinedDiscount: 0.52, unknownBits: 9.5, slipBits: 9.75 },
    periodic: { discount: 0.46, joinedDiscount: 0.36, unknownBits: 9.5, slipBits: 10 },
    transposition: { discount: 0.3, joinedDiscount: 0.42, unknownBits: 7.5, slipBits: 9.25 },
    square: { discount: 0.3, joinedDiscount: 0.52, unknownBits: 9.5, slipBits: 9.75 },
    matrix: { discount: 0.38, joinedDiscount: 0.44, unknownBits: 9.5, slipBits: 10 },
    bytes: { discount: 0.6, joinedDiscount: 0.44, unknownBits: 12.5, slipBits: 10 },
    code: { discount: 0.3, joinedDiscount: 0.42, unknownBits: 9.5, slipBits: 10 },
  },
  nearMissBits: { fitted: 24.5, exact: 11.5 },
};
