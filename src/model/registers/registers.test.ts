import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaration } from '../../../test/prose.js';
import { encode, inGroups } from '../../index.js';
import { settingsOf } from '../../search/options.js';
import { Paste } from '../../search/segments/paste.js';
import { atOnce } from '../../search/turn.js';
import { JOINED, WORDS } from '../style.js';
import { forEachAtom, KINDS } from './atoms.js';
import { CODE_FORMS, formCosts } from './forms.js';
import { cipherWordsCosts, proseCosts, readsThroughout, unspacedCosts } from './prose.js';
import { cipherCodeCosts, technicalCosts, technicalFluency } from './technical.js';
import { addWordCosts } from './words.js';

const { judge } = settingsOf({});
const [english] = judge.languages;
const sum = (costs) => costs.reduce((total, bits) => total + bits, 0);
const MODELS = {
  prose: (text) => proseCosts(text, english, judge),
  technical: (text) => technicalCosts(text, english),
  'cipher words': cipherWordsCosts,
  'cipher code': cipherCodeCosts,
  ...Object.fromEntries(CODE_FORMS.map((form) => [form.name, (text) => formCosts(text, form)])),
};
const CODE = 'if (err != nil) { return fmt.Errorf("open %s: %w", path, err) }';
const SENTENCE = 'The spare key is under the third flower pot.';

test('the costs of the letters add up to that of the words', () => {
  const text = declaration('en');
  const stretch = fc.tuple(fc.nat(text.length), fc.nat(300)).map(([at, length]) => text.slice(at, at + length));
  fc.assert(
    fc.property(
      fc.oneof(stretch, fc.string()),
      fc.constantFrom(WORDS, { ...JOINED, ignoresSpaces: true }),
      (each, style) => {
        const costs = new Float32Array(each.length);
        addWordCosts(costs, each, english, style);
        expect(sum(costs)).toBeCloseTo(english.wordsBits(each, style), 2);
      },
    ),
  );
});

test('any text has a cost for each character in every model', () => {
  const models = [...Object.values(MODELS), (text) => unspacedCosts(text, english, judge)];
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string()), (text) => {
      for (const costs of models.map((model) => model(text)))
        expect([costs.length, costs.every((bits) => bits >= 0 && bits < Infinity)]).toEqual([text.length, true]);
    }),
  );
});

test('an identifier is cut into its words', () => {
  const atoms = [];
  const text = 'getXMLHttp2(x)';
  forEachAtom(text, (kind, start, end) => atoms.push(`${KINDS[kind]}${text.slice(start, end)}`));
  expect(atoms).toEqual(['aget', 'AXML', 'THttp', '02', '((', 'ax', '))']);
});

test.each([
  ['prose', SENTENCE],
  ['technical', CODE],
  ['cipher code', encode(CODE, 7)],
  ['cipher words', encode(SENTENCE, 7)],
  ['capitals', inGroups(encode(SENTENCE.toUpperCase().replace('.', ''), 7))],
  ['base64', encode(SENTENCE, { cipher: 'base64' })],
  ['hex', encode(SENTENCE, [{ cipher: 'hex' }, { cipher: 'xor', key: '0xa5' }])],
  ['digits', encode(SENTENCE, { cipher: 'decimal' })],
  ['dots and dashes', encode(SENTENCE, { cipher: 'morse' })],
])('%s is the best model of %j', (name, text) => {
  const [[best]] = Object.entries(MODELS).sort(([, a], [, b]) => sum(a(text)) - sum(b(text)));
  expect(best).toBe(name);
});

test('an identifier that comes again is cheap, and a word of a cipher is not', () => {
  const twice = (text, word) => {
    const costs = MODELS.technical(text);
    return [text.indexOf(word), text.lastIndexOf(word)].map((at) => sum(costs.subarray(at, at + word.length)));
  };
  const [first, second] = twice('x = qzwfk(1) + qzwfk(2)', 'qzwfk');
  expect(second).toBeLessThan(first / 2);
  const [once, again] = twice('wkh qzwfk dqg qzwfk lv', 'qzwfk');
  expect(again).toBeCloseTo(once, 0);
});

test('code is fluent as technical text, but not with one letter in four wrong', () => {
  const code = `function check(user, password) {
    if (password.length < 8) throw new Error('too short');
    const hash = createHash('sha256').update(user.name + password).digest('hex');
    return hash === config.get('secret') ? { status: 'ok' } : null;
  }`;
  expect(technicalFluency(code, english)).toBeGreaterThan(0.72);
  expect(technicalFluency(encode(code, { cipher: 'vigenere', key: 'AAAF' }), english)).toBeLessThan(0.3);
});

test('the whole model finds nothing even worth a search in a text that reads throughout', () => {
  const words = declaration('en').split(/\s+/);
  const counts = { true: 0, false: 0 };
  const span = fc.tuple(fc.nat(words.length - 40), fc.integer({ min: 5, max: 40 }));
  const shifted = fc.tuple(fc.nat(40), fc.nat(4), fc.nat(25));
  fc.assert(
    fc.property(span, shifted, ([start, count], [from, length, shift]) => {
      const some = words.slice(start, start + count);
      const text = some.map((word, i) => (i >= from && i < from + length ? encode(word, shift) : word)).join(' ');
      const reads = readsThroughout(text, english, false, judge);
      counts[reads]++;
      const owners = () => atOnce(atOnce(Paste.of(text, judge)).hopeful()).segments.map(({ owner }) => owner);
      if (reads) expect(owners()).toEqual(['clear']);
    }),
    { numRuns: 400 },
  );
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(50);
});
