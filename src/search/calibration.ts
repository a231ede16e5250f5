// Written by `npm run fit`; do not edit. posterior.ts says what each number means.
// Method: least log loss of the confidence on 44080 seeded texts (scripts/calibration-cases.ts), with each family drawn
// towards the mean of all. The weighted loss is 5884 bits, against 6913 with the costs taken at their word.
import type { Calibration } from './posterior.js';

export const CALIBRATION: Calibration = {
  families: {
    shift: {
      discount: 0.12,
      joinedDiscount: 0.36,
      lagDiscount: 0.56,
      lagFromBits: 1.5,
      unknownBits: 6.5,
      sameFormatBits: 6.5,
      slipBits: 9.25,
    },
    substitution: {
      discount: 0.22,
      joinedDiscount: 0.52,
      lagDiscount: 0.6,
      lagFromBits: 3.25,
      unknownBits: 7.5,
      sameFormatBits: 10.5,
      slipBits: 8,
    },
    periodic: {
      discount: 0.4,
      joinedDiscount: 0.42,
      lagDiscount: 0.5,
      lagFromBits: 0,
      unknownBits: 7.5,
      sameFormatBits: 10.5,
      slipBits: 9.5,
    },
    transposition: {
      discount: 0.32,
      joinedDiscount: 0.36,
      lagDiscount: 0.5,
      lagFromBits: 0,
      unknownBits: 5.5,
      sameFormatBits: 3.5,
      slipBits: 9,
    },
    square: {
      discount: 0.16,
      joinedDiscount: 0.44,
      lagDiscount: 0.42,
      lagFromBits: 0,
      unknownBits: 7.25,
      sameFormatBits: 7,
      slipBits: 9,
    },
    matrix: {
      discount: 0.32,
      joinedDiscount: 0.44,
      lagDiscount: 0.5,
      lagFromBits: 0,
      unknownBits: 6.5,
      sameFormatBits: 10.5,
      slipBits: 9.25,
    },
    bytes: {
      discount: 0.4,
      joinedDiscount: 0.44,
      lagDiscount: 0.6,
      lagFromBits: 0,
      unknownBits: 4.25,
      sameFormatBits: 20,
      slipBits: 9.25,
    },
    code: {
      discount: 0.3,
      joinedDiscount: 0.36,
      lagDiscount: 0.5,
      lagFromBits: 1.75,
      unknownBits: 7.5,
      sameFormatBits: 8.5,
      slipBits: 9.25,
    },
  },
  nearMissBits: { fitted: 24.5, exact: 9.5 },
  unmetShare: { spaced: 0.45, joined: 1 },
};
