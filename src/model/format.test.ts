import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { declaration } from '../../test/prose.js';
import { CodebreakerError, crack, createTrainer, encode, languages, readPack } from '../index.js';
import { embeddedPack } from '../languages/embedded.js';
import { builtInPacks } from '../node/packs.js';
import { readHeader, readSection, writePack } from './format.js';

/** Made by the first release, from ten sentences. It must never be regenerated. */
const VERSION_1 = new Uint8Array(readFileSync(new URL('../../test/fixtures/version-1.model', import.meta.url)));

function train(text, code = 'xx') {
  const trainer = createTrainer({ code, name: 'Test' });
  trainer.add(text);
  return trainer.finish();
}

test('a pack of format version 1 opens and reads its language', () => {
  const models = [readPack(VERSION_1)];
  expect(models[0]).toMatchObject({ code: 'tok', name: 'Toki Pona' });
  const result = crack(encode('soweli lili li wile moku e kala', 9), { models });
  expect(result).toMatchObject({ status: 'solved', key: 9, language: 'tok' });
});

test('every built-in pack is whole, and is the language that the catalogue says', () => {
  const opened = languages.map(({ code }) =>
    readPack(readFileSync(new URL(`../../models/${code}.model`, import.meta.url))),
  );
  expect(opened.map(({ code, name }) => ({ code, name }))).toEqual(languages);
});

test('an embedded pack gives the bytes of its file, for any range', () => {
  const pack = embeddedPack('tok', 'Toki Pona', Buffer.from(VERSION_1).toString('base64'));
  fc.assert(
    fc.property(fc.nat(VERSION_1.length + 9), fc.nat(200), (start, length) => {
      expect(pack.read(start, start + length)).toEqual(VERSION_1.subarray(start, start + length));
    }),
  );
});

describe('training', () => {
  test.each(['fi', 'he'])('a pack for %s reads a part of the text that it never saw', (code) => {
    const lines = declaration(code).split('\n');
    const [plaintext] = lines.splice(40, 1);
    const bytes = train(lines.join('\n'), code);
    const alphabet = code === 'he' ? 'אבגדהוזחטיךכלםמןנסעףפץצקרשת' : 'en';
    const result = crack(encode(plaintext, { cipher: 'caesar', key: 5, alphabet }), {
      models: [...builtInPacks, readPack(bytes)],
    });
    expect(result).toMatchObject({ status: 'solved', language: code, text: plaintext });
  });

  test('the same text gives the same bytes, however it is cut into lines or saved', () => {
    const text = declaration('fi');
    const trainer = createTrainer({ code: 'xx', name: 'Test' });
    for (const line of text.split('\n')) trainer.add(`${line.normalize('NFD')}\r\n`);
    expect(Buffer.from(trainer.finish()).equals(train(text))).toBe(true);
  });

  test.each([
    ['', /0 letters/],
    ['too short', /8 letters/],
    [Array.from({ length: 500 }, (_, i) => String.fromCharCode(0x4e00 + i)).join(' '), /one alphabet/],
  ])('text that makes no pack is refused', (text, message) => {
    expect(() => train(text)).toThrow(message);
  });

  test('any text gives a pack that opens and can be used, or a clear error', () => {
    const text = fc.array(
      fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('a', 'b ', 'constructor ', 'İ', 'ǅ')),
      { maxLength: 30 },
    );
    fc.assert(
      fc.property(text, fc.constantFrom('a ', 'ab', 'я '), (pieces, filler) => {
        let bytes = VERSION_1;
        try {
          bytes = train(`${pieces.join('')}\n${filler.repeat(15).concat('\n').repeat(40)}`);
        } catch (error) {
          expect(error).toBeInstanceOf(CodebreakerError);
        }
        expect(crack('Khoor Мир', { models: [readPack(bytes)] }).confidence).toBeGreaterThanOrEqual(0);
      }),
      { numRuns: 12 },
    );
  });
});

describe('a bad file', () => {
  test('that is no pack says so', () => {
    expect(() => readPack(new TextEncoder().encode('just some text, long enough'))).toThrow(/not a language pack/);
    expect(() => readPack(new Uint8Array(0))).toThrow(/not a language pack/);
  });

  test('from a newer release names its version', () => {
    expect(() => readPack(VERSION_1.with(4, 2))).toThrow(/version 2.*upgrade/);
  });

  test('is refused wherever it is cut, changed or added to', () => {
    for (let at = 0; at < VERSION_1.length; at++) {
      expect(() => readPack(VERSION_1.subarray(0, at))).toThrow(CodebreakerError);
      expect(() => readPack(VERSION_1.with(at, VERSION_1[at] ^ (1 << (at % 8))))).toThrow(CodebreakerError);
    }
    expect(() => readPack(Uint8Array.of(...VERSION_1, 0))).toThrow(/damaged/);
  });

  test('with right checksums gives a result or a clear error, never a crash', () => {
    const { read } = readPack(VERSION_1);
    const { sections: table, ...facts } = readHeader(read);
    const names = Object.keys(table);
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    let refused = 0;
    fc.assert(
      fc.property(fc.constantFrom(...names), edits, (target, changes) => {
        const sections = Object.fromEntries(
          names.map((name) => [name, readSection(read, { sections: table }, name).slice()]),
        );
        for (const [at, value] of changes) sections[target][at % sections[target].length] = value;
        try {
          const models = [readPack(writePack(facts, sections))];
          for (const text of ['tqzl xq ypb ugzp', 'tqzlxqypbugzpabc'])
            crack(text, { models, cipher: ['vigenere', 'substitution'] });
        } catch (error) {
          expect(error).toBeInstanceOf(CodebreakerError);
          refused++;
        }
      }),
      { numRuns: 120 },
    );
    expect(refused).toBeGreaterThan(10);
  });
});
