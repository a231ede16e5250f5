// Built-in ciphers, declared again as a user would. Each is timed beside the faster of the built-in one and the release that had a
// kernel and a solver written for it.
import { ok } from 'node:assert';
import { type CipherPlugin, crack, encode } from 'codebreaker';
import { Dice } from '../eval/texts.js';
import { english } from './english.js';
import { type Row, race } from './measure.js';
import { releasedLibrary, SECOND_RELEASE } from './released.js';

const TEXTS = 12;
const upTo = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

interface Twin {
  cipher: 'vigenere' | 'columnar' | 'block' | 'bifid';
  shape: string;
  /** So few that the time goes into trying keys. */
  letters: number;
  keyOf(dice: Dice): string;
  plugin: CipherPlugin;
}

const orderOf = (dice: Dice): string => dice.shuffled(upTo(dice.between(8, 12)).map((rank) => rank + 1)).join();

const TWINS: readonly Twin[] = [
  {
    cipher: 'vigenere',
    shape: 'table',
    letters: 70,
    keyOf: (dice) => dice.letters(dice.between(6, 10)).toUpperCase(),
    plugin: {
      name: 'my-vigenere',
      key: { word: { type: 'keyword' } },
      table: { encode: (letter, by) => letter + by, decode: (letter, by) => letter - by },
    },
  },
  {
    cipher: 'columnar',
    shape: 'move',
    letters: 200,
    keyOf: orderOf,
    plugin: {
      name: 'my-columnar',
      key: { ranks: { type: 'order', longest: 20 } },
      move: (length, { ranks }) =>
        upTo(ranks.length).flatMap((turn) => {
          const column = ranks.indexOf(turn);
          return upTo(Math.ceil((length - column) / ranks.length)).map((row) => row * ranks.length + column);
        }),
    },
  },
  {
    cipher: 'block',
    shape: 'move',
    letters: 200,
    keyOf: orderOf,
    plugin: {
      name: 'my-block',
      key: { ranks: { type: 'order', longest: 20 } },
      move: (length, { ranks }) =>
        upTo(Math.ceil(length / ranks.length)).flatMap((block) =>
          upTo(ranks.length)
            .map((turn) => block * ranks.length + ranks.indexOf(turn))
            .filter((place) => place < length),
        ),
    },
  },
  {
    cipher: 'bifid',
    shape: 'split',
    letters: 300,
    keyOf: (dice) => `${dice.shuffled('ABCDEFGHIKLMNOPQRSTUVWXYZ').join('')},${dice.between(5, 9)}`,
    plugin: {
      name: 'my-bifid',
      key: { square: { type: 'square' }, period: { type: 'integer', from: 3, to: 20 } },
      split: (length, { period }) =>
        upTo(Math.ceil(length / 2 / period)).flatMap((block) => {
          const letters = upTo(Math.min(period, length / 2 - block * period)).map((i) => block * period + i);
          return [...letters.map((i) => 2 * i), ...letters.map((i) => 2 * i + 1)];
        }),
    },
  },
];

export async function* rows(): AsyncGenerator<Row> {
  const released = await releasedLibrary(SECOND_RELEASE);
  const prose = english()
    .slice(0, 100_000)
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .replaceAll('J', 'I');
  for (const { cipher, shape, letters, keyOf, plugin } of TWINS) {
    const dice = new Dice(cipher);
    const plaintexts = upTo(TEXTS).map((text) => prose.slice(5000 * text, 5000 * text + letters));
    const texts = plaintexts.map((text) => encode(text, { cipher, key: keyOf(dice) }));
    const options = { plugins: [plugin], cipher: plugin.name, timeout: 0 };
    const readers = [
      (text: string): string => crack(text, options).text,
      (text: string): string => crack(text, { cipher, timeout: 0 }).text,
      (text: string): string => released.crack(text, { cipher, timeout: 0 }).text,
    ];
    const [ours, ...others] = readers.map(
      (read) => (): number => texts.filter((text, at) => read(text) === plaintexts[at]).length,
    );
    ok(ours() >= Math.max(...others.map((other) => other())), `${plugin.name} reads fewer texts than ${cipher}`);
    const [times] = others
      .map((other) => race(ours, other, { rounds: 3, turnMs: 0 }))
      .sort((a, b) => a.theirs - b.theirs);
    const work = `\`crack\`, ${TEXTS} texts of ${letters} letters, \`${cipher}\` declared as a \`${shape}\``;
    yield { work, beside: `\`${cipher}\`, now or in \`${SECOND_RELEASE}\``, ...times };
  }
}
