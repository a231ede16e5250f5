// Keys tried in a second for the square ciphers: the kernel's annealer, and the same walk in plain TypeScript.
import { Dice, lettersOf } from '../../eval/texts.js';
import { encode } from '../../src/ciphers/codec.js';
import type { SplitShape } from '../../src/ciphers/shapes.js';
import { bifid as declared } from '../../src/ciphers/square/bifid.js';
import { PLAIN_CELLS, Square } from '../../src/keys/square.js';
import { languageOf } from '../../src/model/language.js';
import { JOINED } from '../../src/model/style.js';
import { builtInPacks } from '../../src/node/packs.js';
import { type Rule, SquareSearch } from '../../src/solvers/square/square-search.js';
import { proseIn } from '../../test/prose.js';

const LETTERS = 300;
const PERIOD = 7;
/** In bits, as in a search. */
const TEMPERATURE = 6;
const plain = new Square(PLAIN_CELLS[5]);
const SYMBOLS = Uint8Array.from(plain.cells, (letter) => letter.charCodeAt(0) - 64);

/** By processor time, after a run to warm up. */
function rate(keys: number, walk: (keys: number) => unknown): number {
  walk(keys / 10);
  const start = process.cpuUsage();
  walk(keys);
  return keys / (process.cpuUsage(start).user / 1e6);
}

/** The letter in each cell of a square, and the cell of each letter. */
interface Grid {
  letters: Uint8Array;
  cells: Uint8Array;
}

type Decipher = (text: readonly number[], grids: readonly Grid[], out: Uint8Array) => void;

const playfair: Decipher = (text, [{ letters, cells }], out) => {
  for (let at = 0; at < out.length; at++) {
    const own = cells[text[at]];
    const other = cells[text[at ^ 1]];
    const rowStart = own - (own % 5);
    if (rowStart === other - (other % 5)) out[at] = letters[rowStart + ((own + 4) % 5)];
    else out[at] = letters[own % 5 === other % 5 ? (own + 20) % 25 : rowStart + (other % 5)];
  }
};

const foursquare: Decipher = (text, grids, out) => {
  for (let at = 0; at < out.length; at++) {
    const own = grids[at & 1].cells[text[at]];
    out[at] = own - (own % 5) + (grids[~at & 1].cells[text[at ^ 1]] % 5);
  }
};

const locate = (declared.shape as SplitShape).locate(LETTERS, { period: PERIOD });
const SOURCES = Array.from({ length: LETTERS }, (_, index) => locate(index)).flat();

const bifid: Decipher = (text, [{ letters, cells }], out) => {
  const coordinate = (source: number): number =>
    source & 1 ? cells[text[source >> 1]] % 5 : (cells[text[source >> 1]] / 5) | 0;
  for (let at = 0; at < out.length; at++)
    out[at] = letters[5 * coordinate(SOURCES[2 * at]) + coordinate(SOURCES[2 * at + 1])];
};

/** Swaps two cells, deciphers all of the text, and adds up its quadgrams. */
function plainWalk(
  text: readonly number[],
  squares: number,
  decipher: Decipher,
  quadgrams: Uint8Array,
  keys: number,
): number {
  const dice = new Dice('walk');
  const inOrder = (): Uint8Array => SYMBOLS.map((_, cell) => cell);
  const grids = Array.from({ length: squares }, () => ({ letters: inOrder(), cells: inOrder() }));
  const out = new Uint8Array(LETTERS);
  const swap = ({ letters, cells }: Grid, a: number, b: number): void => {
    const held = letters[a];
    letters[a] = letters[b];
    letters[b] = held;
    cells[letters[a]] = a;
    cells[held] = b;
  };
  let current = Number.POSITIVE_INFINITY;
  for (let key = 0; key < keys; key++) {
    const [grid, a, b] = [dice.pick(grids), dice.between(0, 24), dice.between(0, 24)];
    swap(grid, a, b);
    decipher(text, grids, out);
    let cost = 0;
    for (let at = 0, gram = 0; at < LETTERS; at++) {
      gram = ((gram << 5) | SYMBOLS[out[at]]) & 0xfffff;
      cost += quadgrams[gram];
    }
    if (cost <= current - 8 * TEMPERATURE * Math.log2(dice.between(1, 1e6) / 1e6)) current = cost;
    else swap(grid, a, b);
  }
  return current;
}

export function* rows(): Iterable<{ work: string; keysPerSecond: number; plainKeysPerSecond: number }> {
  const english = languageOf(builtInPacks[0]);
  const dice = new Dice('squares');
  const prose = lettersOf(proseIn('en').run(dice, LETTERS)).join('');
  const square = (): string => dice.shuffled(plain.cells).join('');
  const address = english.kernel.run.tableOf(english.gramTables(JOINED), 4);
  const quadgrams = english.kernel.bytes.slice(address, address + 2 ** 20);
  const ciphers: [string, Rule, string, Decipher][] = [
    ['Playfair', 'playfair', square(), playfair],
    ['Four-square', 'foursquare', `${square()},${square()}`, foursquare],
    ['Bifid', 'split', `${square()},${PERIOD}`, bifid],
  ];
  for (const [title, rule, key, decipher] of ciphers) {
    const cells = plain.cellsOf(encode(prose, { cipher: rule === 'split' ? declared.name : rule, key }));
    const search = new SquareSearch(
      { rule, plain, cells, locate: rule === 'split' ? locate : undefined },
      english,
      LETTERS,
    );
    const start = search.randomKey(1);
    // A walk that has found the key rejects its moves sooner, so each is too short for that.
    const walks = (keys: number): void => {
      for (let left = keys; left > 0; left -= 10_000) search.anneal(start, 10_000, TEMPERATURE, TEMPERATURE);
    };
    yield {
      work: `${title}, ${LETTERS} letters`,
      keysPerSecond: rate(1_000_000, walks),
      plainKeysPerSecond: rate(100_000, (keys) => plainWalk(cells, start.length, decipher, quadgrams, keys)),
    };
  }
}
