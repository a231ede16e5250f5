// The fit draws on the corpora, so the Universal Declaration of Human Rights is new to it, as it is to the packs.

import { expect, test } from 'vitest';
import { logLoss, outcomeOf, tallyOf, trialOf } from '../../scripts/calibration.js';
import { caseOf, KINDS } from '../../scripts/calibration-cases.js';
import { declaration } from '../../test/prose.js';
import { builtIn } from '../ciphers/built-in.js';
import { crack, encode } from '../index.js';
import { CIPHER_WEIGHTS, LAYER_WEIGHTS } from '../prices.js';
import { CALIBRATION } from './calibration.js';
import { Priors } from './priors.js';

/** It has few sentences, so a case may start at any word. */
const wordByWord = (code) => declaration(code).replaceAll(' ', '\n');
const texts = { english: [wordByWord('en')], foreign: ['de', 'fr', 'es', 'it', 'nl'].map(wordByWord) };
const COUNTS = {
  caesars: { 'caesar, named': 4500 },
  cryptograms: { 'cryptogram with spaces': 60, 'cryptogram without spaces': 20 },
  'keyed ciphers': { affine: 150, vigenere: 20, progressive: 40, 'rail fence': 150, xor: 30 },
};
const known = new Map();

function trialsOf(group) {
  const draw = (kind) =>
    Array.from({ length: COUNTS[group][kind.name] ?? 0 }, (_, i) => trialOf(caseOf(kind, `test ${i}`, texts)));
  if (!known.has(group)) known.set(group, KINDS.flatMap(draw));
  return known.get(group);
}

const outcomesOf = (group) => trialsOf(group).map((trial) => outcomeOf(trial, CALIBRATION));
const isDoubtful = ({ confidence }) => confidence > 0.3 && confidence < 0.97;

test('doubtful Caesars are right as often as their confidence says', () => {
  const { count, right, expected } = tallyOf(outcomesOf('caesars').filter(isDoubtful));
  expect(count).toBeGreaterThan(100);
  expect(Math.abs(right - expected) / count).toBeLessThan(0.08);
});

test.each(['cryptograms', 'keyed ciphers'])(
  'so are doubtful %s, within three standard deviations',
  (group) => {
    const { count, right, expected, deviation } = tallyOf(outcomesOf(group).filter(isDoubtful));
    expect(count).toBeGreaterThan(10);
    expect(Math.abs(right - expected)).toBeLessThan(3 * deviation);
  },
  600_000,
);

test.each(Object.keys(COUNTS))(
  '%s that are sure enough to be solved are wrong no more often than they say',
  (group) => {
    const { right, expected, deviation } = tallyOf(outcomesOf(group).filter(({ confidence }) => confidence >= 0.97));
    expect(expected - right).toBeLessThan(1 + 3 * deviation);
  },
  600_000,
);

// The first makes the confidence about half as sharp again as the costs are, and the second about a third as sharp.
test.each([-1.5, 2])(
  'a discount that is %d times as large predicts worse',
  (factor) => {
    const trials = Object.keys(COUNTS).flatMap(trialsOf);
    const other = structuredClone(CALIBRATION);
    for (const family of Object.values(other.families)) {
      family.discount *= factor;
      family.joinedDiscount *= factor;
    }
    expect(logLoss(trials, other)).toBeGreaterThan(logLoss(trials, CALIBRATION));
  },
  600_000,
);

test.each([
  'The rudder freed itself, but the propeller',
  'Cherry pick PRs are often metered into the release',
  'whenwereachedthedivesitewecarefullychecked',
])('a cryptogram of %j is not solved with common words for its rare ones', (plaintext) => {
  const { status, text } = crack(encode(plaintext, { cipher: 'substitution', key: 'QWERTYUIOPASDFGHJKLZXCVBNM' }), {
    timeout: 0,
  });
  expect(text === plaintext || status === 'ambiguous').toBe(true);
});

test('a key that was fitted to a short text is never certain, though a shift is, and so is a key of a long text', () => {
  const confidenceOf = (length, how) => crack(encode(declaration('en').slice(0, length), how)).confidence;
  const mixed = { cipher: 'substitution', key: 'QWERTYUIOPASDFGHJKLZXCVBNM' };
  expect(confidenceOf(150, mixed)).toBeLessThan(1);
  expect([confidenceOf(150, 3), confidenceOf(1500, mixed)]).toEqual([1, 1]);
});

test('whatever is unsolved is likelier wrong than right', () => {
  const noted = (text) => encode(`Two more. ${text}`, { cipher: 'hex' });
  const texts = ['xqzvk', 'xqzvk jwpfh bnmrt', 'q8Zk3vXw9bLp', noted(noted(noted('the end')))];
  const results = texts.map((text) => crack(text, { stretches: false, cipher: ['caesar', 'hex', 'base64'] }));
  const unsolved = results.filter(({ status }) => status === 'unsolved');
  expect(unsolved.length).toBeGreaterThan(1);
  for (const { confidence } of unsolved) expect(confidence).toBeLessThanOrEqual(0.5);
});

test('a lead that the words have no part in is not discounted', () => {
  const { status, key, alternatives } = crack(encode('Locker 27 opens at nine', 13));
  expect([status, key, alternatives[0].cipher]).toEqual(['solved', 13, 'rot18']);
});

test.each(['cipher', 'layer'])('the priors of the %ss add up to 1, also among a few', (kind) => {
  const names = builtIn.definitions.filter((each) => each.kind === kind).map(({ name }) => name);
  const sumOver = (some, priors) => some.reduce((sum, name) => sum + 2 ** -priors.of(name), 0);
  expect(sumOver(names, new Priors(builtIn, undefined))).toBeCloseTo(1);
  expect(sumOver(names.slice(1, 4), new Priors(builtIn, new Set(names.slice(1, 4))))).toBeCloseTo(1);
  expect(names).toEqual(expect.arrayContaining(Object.keys(kind === 'cipher' ? CIPHER_WEIGHTS : LAYER_WEIGHTS)));
});
