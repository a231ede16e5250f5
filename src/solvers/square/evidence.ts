// What a text of letters shows of a square before any key is tried. Evidence is in bits, against all other ciphers.

import type { SplitShape } from '../../ciphers/shapes.js';
import { positionsIn } from '../../ciphers/square/in-place.js';
import { A_TO_Z, PLAIN_CELLS, Square } from '../../keys/square.js';
import { SQUARE_PRICES } from '../../prices.js';
import type { Measures } from '../../stats/measures.js';
import { coincidence, gramsOf, repeatBits, repeatsOf } from '../../stats/repeats.js';

/** A square that a text could be written in. */
export interface Placing {
  plain: Square;
  /** The text, as cells of it. */
  cells: number[];
  /** The price of naming its letters. */
  bits: number;
  /** For the letters that it lacks. */
  evidence: number;
  /** In bits: what speaks against it, however much else speaks for it. */
  doubt: number;
}

/** The letters that setters leave out, likeliest first. */
export const OMITTED: string = 'JQZWVKYX';

export function omittedBits(letter: string): number {
  return SQUARE_PRICES.omitted[letter === 'J' || letter === 'Q' ? letter : 'other'];
}

/** So many letters show all that there is to see. */
const MEASURED_LETTERS = 1200;
const MIN_LETTERS = 16;
/** Ordinary text lacks a rare letter too, so that alone is never worth more. */
const MAX_ABSENCE_BITS = 6;

/** These ciphers leave letters more even than a language does, but not flat: they coincide 4.3% to 5.8% of the time. */
function evennessDoubt(cells: readonly number[], side: number): number {
  const rate = coincidence(cells.slice(0, MEASURED_LETTERS));
  const spread = 0.002 + 0.5 / Math.min(cells.length, MEASURED_LETTERS);
  const [low, high] = side === 5 ? [0.044, 0.057] : [0.034, 0.055];
  return 0.72 * (Math.max(0, low - rate, rate - high) / spread) ** 2;
}

export function placingsOf({ text, letters }: Measures): Placing[] {
  if (letters.length < MIN_LETTERS || letters.length < 0.7 * text.replace(/[\s -@]+/g, '').length) return [];
  // Base64 and the like change case inside their words.
  if ((text.match(/[a-z][A-Z]/g)?.length ?? 0) > letters.length / 12) return [];
  const placing = (alphabet: string, bits: number, evidence: number): Placing => {
    const plain = new Square(alphabet);
    const cells = Array.from(positionsIn(text, plain), (at) => plain.cellOf(text.charCodeAt(at)));
    return { plain, cells, bits, evidence, doubt: evennessDoubt(cells, plain.side) };
  };
  if (new Set(letters).size < Math.min(17, letters.length / 3)) return [];
  const absenceBits = Math.min(MAX_ABSENCE_BITS, letters.length * Math.log2(26 / 25));
  const found = [...OMITTED]
    .filter((letter) => !letters.includes(A_TO_Z.indexOf(letter)))
    .filter((letter, rank) => rank === 0 || letter === 'Q')
    .map((letter) => placing(A_TO_Z.replace(letter, ''), omittedBits(letter), absenceBits));
  const digitsInWords = text.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0;
  if (digitsInWords > letters.length / 60)
    found.push(placing(PLAIN_CELLS[6], SQUARE_PRICES.sixBySix, MAX_ABSENCE_BITS));
  return found;
}

/** Two pairs of letters of a language are the same about this often: as they stand, and after a transposition. */
const PAIR_COINCIDENCE = { standing: 0.0075, moved: 0.0044 };

/** Halved, since repeated words make repeats come in clumps. */
function pairBits(pairs: readonly number[], rate: number, usual: number): number {
  return repeatBits(repeatsOf(pairs), rate, usual) / 2;
}

/** A cipher of pairs repeats its pairs as the language does, and far more often than the pairs that straddle them. */
export function pairEvidence({ cells }: Placing, isMoved: boolean = false): number {
  const measured = cells.slice(0, MEASURED_LETTERS);
  const pairsFrom = (start: number): number[] => gramsOf(measured, 36, 2, 2, start);
  const usual = Math.max(coincidence(pairsFrom(1)), 1.2 * coincidence(measured) ** 2, 1e-3);
  // Where both kinds of pair repeat a lot, the letters are still in the order of a language.
  return pairBits(pairsFrom(0), Math.max(PAIR_COINCIDENCE[isMoved ? 'moved' : 'standing'], 1.5 * usual), usual);
}

/** A pair of equal letters in Playfair is a slip, or the setter used no fillers. */
const SLIP_BITS = 5;
const NO_FILLERS_BITS = 6;

/** For Playfair, which never makes a pair of equal letters. */
export function noDoublesEvidence({ cells, plain }: Placing): number {
  const measured = cells.slice(0, MEASURED_LETTERS);
  const doubles = measured.filter((cell, at) => at % 2 === 1 && cell === measured[at - 1]).length;
  const byChance = (measured.length / 2) * -Math.log2(1 - 1 / plain.cells.length);
  return Math.max(byChance - SLIP_BITS * doubles, -NO_FILLERS_BITS);
}

/** How many letters it takes to trust the frequencies of one kind of letter over those of the whole text. */
const KIND_TRUST = 120;
const WHOLE = 4;

/**
 * For a cipher in the split shape. Cipher letters that are made of two rows have other frequencies than those of two columns.
 * And the two that a plain letter was split into go together more often than by chance.
 */
export function splitEvidence({ cells }: Placing, locate: ReturnType<SplitShape['locate']>): number {
  const length = Math.min(cells.length, 4 * MEASURED_LETTERS);
  const shares = new Float64Array(36);
  for (const cell of cells) shares[cell] += 1 / cells.length;
  /** For each cipher letter: 1 for each row that it is made of, and 3 for each column. */
  const kinds = new Uint8Array(cells.length);
  // Partners that hold halves of one plain letter, by which halves those are, and last those that hold two whole letters.
  const partners: number[][] = [[], [], [], [], []];
  let [lastRow, lastColumn, lastKind] = [-1, -1, 0];
  for (let index = 0; index < length; index++) {
    const [row, column] = locate(index);
    kinds[row >> 1] += 1;
    kinds[column >> 1] += 3;
    if (row >> 1 === column >> 1) continue;
    if (row >> 1 === lastRow >> 1 && column >> 1 === lastColumn >> 1)
      partners[WHOLE].push(partners[lastKind].pop() as number);
    else {
      [lastRow, lastColumn, lastKind] = [row, column, 2 * (row & 1) + (column & 1)];
      partners[lastKind].push(36 * cells[row >> 1] + cells[column >> 1]);
    }
  }
  const [seen, sizes] = [new Float64Array(7 * 36), new Float64Array(7)];
  let evidence = 0;
  for (const [at, kind] of kinds.entries()) {
    if (kind !== 2 && kind !== 6) continue;
    evidence += Math.log2(
      (seen[36 * kind + cells[at]]++ / shares[cells[at]] + KIND_TRUST) / (sizes[kind]++ + KIND_TRUST),
    );
  }
  const usual = shares.reduce((sum, share) => sum + share * share, -1 / length) ** 2;
  if (!(usual > 0)) return evidence;
  return partners.reduce(
    (sum, pairs, kind) => sum + pairBits(pairs, (kind === WHOLE ? 3 : 1.7) * usual, usual),
    evidence,
  );
}
