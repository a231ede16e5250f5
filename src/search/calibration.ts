// Written by `npm run fit`; do not edit. posterior.ts says what each number means.
// Method: least log loss of the confidence on 41200 seeded texts (scripts/calibration-cases.ts), with each family drawn
// towards the mean of all. The weighted loss is 5137 bits, against 5908 with the costs taken at their word.
import type { Calibration } from './posterior.js';

export const CALIBRATION: Calibration = {
  families: {
    shift: {
      discount: 0.12,
      joinedDiscount: 0.34,
      lagDiscount: 0.56,
      lagFromBits: 1.5,
      unknownBits: 6.5,
      sameFormatBits: 6.5,
      slipBits: 9,
    },
    substitution: {
      discount: 0.3,
      joinedDiscount: 0.48,
      lagDiscount: 0.5,
      lagFromBits: 1,
      unknownBits: 7.25,
      sameFormatBits: 10.5,
      slipBits: 8.5,
    },
    periodic: {
      discount: 0.4,
      joinedDiscount: 0.36,
      lagDiscount: 0.36,
      lagFromBits: 0,
      unknownBits: 6.5,
      sameFormatBits: 10.5,
      slipBits: 10,
    },
    transposition: {
      discount: 0.26,
      joinedDiscount: 0.28,
      lagDiscount: 0.36,
      lagFromBits: 0,
      unknownBits: 6.5,
      sameFormatBits: 2,
      slipBits: 9,
    },
    square: {
      discount: 0.18,
      joinedDiscount: 0.44,
      lagDiscount: 0.36,
      lagFromBits: 0,
      unknownBits: 7,
      sameFormatBits: 6.5,
      slipBits: 9,
    },
    matrix: {
      discount: 0.26,
      joinedDiscount: 0.36,
      lagDiscount: 0.42,
      lagFromBits: 0,
      unknownBits: 6.25,
      sameFormatBits: 10.5,
      slipBits: 9.25,
    },
    bytes: {
      discount: 0.38,
      joinedDiscount: 0.36,
      lagDiscount: 0.58,
      lagFromBits: 0,
      unknownBits: 4.25,
      sameFormatBits: 19.5,
      slipBits: 9.5,
    },
    code: {
      discount: 0.32,
      joinedDiscount: 0.34,
      lagDiscount: 0.42,
      lagFromBits: 2,
      unknownBits: 7.5,
      sameFormatBits: 8.5,
      slipBits: 9.25,
    },
  },
  nearMissBits: { fitted: 24.5, exact: 9.5 },
};
