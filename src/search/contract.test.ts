// What every cipher and layer promises. Each family's contracts.ts gives the vectors and keys.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice, lettersOf } from '../../eval/texts.js';
import { exampleKeys } from '../../test/example-keys.js';
import { proseIn } from '../../test/prose.js';
import { builtIn } from '../ciphers/built-in.js';
import { canStream, openStream } from '../ciphers/stream.js';
import { crack, decode, encode, explain } from '../index.js';
import { resolveAlphabet } from '../text/alphabet.js';

const folders = Object.entries(import.meta.glob('../ciphers/*/contracts.ts', { eager: true }));
const contracts = Object.assign({}, ...folders.map(([, module]) => module.contracts));
const english = proseIn('en');

const awkward = fc.constantFrom(...'abzAZ09 ,+%\r\né\u0301\ufeff茶😀яÃ©');
const anyText = fc.oneof(fc.string({ unit: awkward, maxLength: 40 }), fc.string({ unit: 'grapheme' }));
const prose = fc
  .tuple(fc.string(), fc.integer({ min: 20, max: 60 }))
  .map(([seed, letters]) => english.run(new Dice(seed), letters));

/** Letters that some squares and codes do not tell apart count as one or not at all, and nor does a filler. */
const essenceOf = (text) =>
  lettersOf(text)
    .join('')
    .replaceAll('j', 'i')
    .replace(/[kcxqz]/g, '');

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error.code === 'INVALID_INPUT') return undefined;
    throw error;
  }
}

test('every cipher and layer has a contract, and no other name has', () => {
  expect(Object.keys(contracts).sort()).toEqual(builtIn.definitions.map(({ name }) => name).sort());
});

describe.each(builtIn.definitions.filter(({ name }) => name in contracts))('$name', (definition) => {
  const { name, key: info, keeps } = definition;
  const { vector, roundTrip, found, largest } = contracts[name];
  const stepsWith = (key) => [...(found.over ? [{ cipher: found.over }] : []), { cipher: name, key }];
  const variants = exampleKeys(definition);
  const anyKey = fc.oneof(
    fc.constantFrom(...variants),
    fc.string().map((seed) => {
      const dice = new Dice(seed);
      return definition.randomKey?.((bound) => dice.between(0, bound - 1), resolveAlphabet()) ?? variants[0];
    }),
  );

  test('has a name that no plug-in is advised to take', () => expect(name).toMatch(/^[a-z][a-z\d]*$/));

  test('agrees with its published vector', () => {
    const steps = stepsWith(vector.key);
    expect(decode(vector.coded, steps)).toBe(vector.decoded ?? vector.plain);
    const coded = encode(vector.plain, steps);
    if (vector.hasChoices) {
      expect(coded.replace(/\w/g, '?')).toBe(vector.coded.replace(/\w/g, '?'));
      expect(decode(coded, steps)).toBe(vector.decoded ?? vector.plain);
      // One text has many compressed forms.
    } else if (definition.reads === 'text') expect(coded).toBe(vector.coded);
  });

  test('gives the text back', () => {
    if (info?.required) expect(definition.randomKey).toBeDefined();
    fc.assert(
      fc.property(roundTrip === 'exact' ? anyText : prose, anyKey, (text, key) => {
        const coded = unlessRefused(() => encode(text, stepsWith(key)));
        // A variant may have no code for some characters, as seven bits have none for é.
        fc.pre(coded !== undefined || key === variants[0]);
        const back = decode(coded, stepsWith(key));
        if (roundTrip === 'code') expect(encode(back, stepsWith(key))).toBe(coded);
        // Bacon's own alphabet has one code for U and V.
        else if (roundTrip === 'letters')
          expect(essenceOf(back)).toBe(essenceOf(key === '24' ? text.replaceAll('v', 'u') : text));
        // Where line breaks move, one that lands last is told from the file's own by a second.
        else if (keeps === 'characters' && String(key).endsWith(',all')) expect([text, `${text}\n`]).toContain(back);
        else expect(back).toBe(text);
      }),
      { numRuns: roundTrip === 'exact' ? 120 : 10 },
    );
  });

  test.runIf(canStream(builtIn, { cipher: name }) && !found.over)('gives the same in pieces as whole', () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom(...'abzAZ09 ,.\né茶') }), { maxLength: 5 });
    fc.assert(
      fc.property(pieces, anyKey, (some, key) => {
        for (const [direction, whole] of Object.entries({ encode, decode })) {
          const stream = openStream(builtIn, stepsWith(key), direction);
          expect(some.map((piece) => stream(piece)).join('')).toBe(whole(some.join(''), stepsWith(key)));
        }
      }),
      { numRuns: 40 },
    );
  });

  function expectCracked({ key, letters, text, as, under }, options) {
    const words = text ?? english.run(new Dice(name), letters);
    const steps = [...stepsWith(key), ...(under ? [{ cipher: under }] : [])];
    const ciphertext = encode(found.isUnspaced ? lettersOf(words).join('') : words, steps);
    const result = crack(ciphertext, { timeout: 0, ...options });
    expect(result.status).toBe('solved');
    expect(essenceOf(result.text)).toBe(essenceOf(roundTrip === 'code' ? words : decode(ciphertext, steps)));
    expect(decode(ciphertext, result.steps)).toBe(result.text);
    expect(result.steps.map(({ cipher }) => cipher)).toEqual(
      steps.map(({ cipher }) => (cipher === name && as) || cipher),
    );
    for (const { cells } of explain(ciphertext, result).pictures) expect(cells.flat().length).toBeGreaterThan(0);
  }

  test('is found with no hint, or by its name if it needs that, and its steps replay', () =>
    expectCracked(found, found.isNamed && { cipher: name }));

  test.runIf(largest)('is found with its largest key', () =>
    expectCracked(largest, { cipher: stepsWith().map(({ cipher }) => cipher), language: 'en' }),
  );

  test('stands in the manual, with an example that holds', () => {
    const [path] = folders.find(([, module]) => name in module.contracts);
    const manual = readFileSync(new URL(`../../docs/ciphers/${path.split('/')[2]}.md`, import.meta.url), 'utf8');
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${name}\` | ${definition.description} |`));
    const alone = unlessRefused(() => encode('Hi Bob', { cipher: name, key: info?.example }));
    const inHex = definition.reads === 'bytes' && !row?.includes(`\`${alone}\``);
    const example = (inHex ? encode('Hi Bob', stepsWith(info?.example)) : alone).trim().split('\n')[0].slice(0, 12);
    const wanted = `| \`${name}\` | ${definition.description} | \`${info?.example}\` | \`${example}\` |`;
    expect(row?.replaceAll('\\|', '|') ?? '', `a row such as ${wanted}`).toContain(example);
  });
});
