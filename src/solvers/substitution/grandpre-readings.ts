// A Grandpré square that nearly reads, finished by the words: those of its text, of its rows and of its first column.
import { rowsOf } from '../../ciphers/substitution/codes.js';
import { COST_PER_BIT } from '../../kernel/search.js';
import { seeded } from '../../keys/random.js';
import { A_TO_Z } from '../../keys/square.js';
import type { Language } from '../../model/language.js';
import { JOINED, WORDS } from '../../model/style.js';
import { least, upTo } from '../../numbers.js';
import { Cheapest } from '../../optimise/beam.js';
import { Climber, settle } from '../../optimise/climb.js';
import { CLUB_PRICES as PRICES } from '../../prices/substitution.js';
import { remembering } from '../../remembering.js';
import { DRAWS, type Draw, drawFrom, weighted } from '../consensus.js';
import { Cryptogram, occurrencesIn } from '../cryptogram.js';
import { ANY_WORD_BITS, keywordBits, walkWords, wordsSpelt } from '../keywords.js';

export interface Price {
  keyBits: number;
  /** For saying which of its letter's cells stands at each place. */
  choiceBits: number;
}

export interface Square extends Draw {
  /** Each cell's letter. */
  key: Uint8Array;
}

/** What the first letter of a word costs, which a first column that is a word pays for instead. */
const INITIAL_BITS = 4.1;
/** By quadgrams, in bits: how much dearer a letter may be than its cell's best, to be tried by itself. */
const CLOSE_BITS = 9;
/** So many words are tried in each row. A letter counts for no more than `letterBits`, since its neighbours may be wrong. */
const ROW_WORDS = { count: 12, letterBits: 12, bits: 55 };
/** So many words are forced into each row that is none, to climb on from there. */
const FORCED_WORDS = 2;
/** With more rows that are no words, the square is shuffled or far from right. */
const MOST_OPEN_ROWS = 4;
/** The share of a difference between squares that is believed. */
const TRUST = 0.85;

const capitalsOf = (key: ArrayLike<number>): string => Array.from(key, (letter) => A_TO_Z[letter]).join('');

/** It lives in the kernel's scratch memory, so it lasts until that is next asked for. */
export class SquareReader {
  private readonly text: Cryptogram;
  private readonly symbols: number[];
  private readonly seen: number[];
  /** The price of a line as a word, or infinity. */
  readonly wordBits: (line: string) => number;
  private readonly rowBits: (row: string) => number;

  constructor(
    private readonly cells: Int32Array,
    private readonly side: number,
    private readonly language: Language,
  ) {
    this.text = new Cryptogram(cells, side * side, language, A_TO_Z.toLowerCase(), true);
    this.symbols = Array.from(A_TO_Z, (letter) => language.speller.symbolOf(letter));
    this.seen = upTo(side * side).filter((cell) => this.text.occurrences[cell] > 0);
    this.wordBits = remembering((line) => {
      const [word] = wordsSpelt(language, [...line]);
      return word ? PRICES.word + keywordBits(word.bits) : Number.POSITIVE_INFINITY;
    });
    this.rowBits = remembering((row) =>
      this.isWord(row) ? this.wordBits(row) : Math.max(PRICES.noWord + ANY_WORD_BITS, language.wordsBits(row, WORDS)),
    );
  }

  isWord(line: string): boolean {
    return Number.isFinite(this.wordBits(line));
  }

  rowsOf(key: Uint8Array): string[] {
    return rowsOf(capitalsOf(key), this.side).map((row) => row.join(''));
  }

  private choiceBits(key: Uint8Array, known: ArrayLike<number>): number {
    const sharing = occurrencesIn(known, A_TO_Z.length);
    return this.seen.reduce((sum, cell) => sum + this.text.occurrences[cell] * Math.log2(sharing[key[cell]]), 0);
  }

  /** As rows of words or, if that is less, as a shuffled square of which only the text's cells are named. */
  priceOf(key: Uint8Array): Price {
    const rows = this.rowsOf(key);
    const columnSaving = INITIAL_BITS * this.side - this.wordBits(rows.map(([first]) => first).join(''));
    const spelt = {
      keyBits: rows.reduce((sum, row) => sum + this.rowBits(row), -Math.max(0, columnSaving)),
      choiceBits: this.choiceBits(key, key),
    };
    const shuffled = {
      keyBits: PRICES.noWord + Math.log2(A_TO_Z.length) * this.seen.length,
      choiceBits: this.choiceBits(
        key,
        this.seen.map((cell) => key[cell]),
      ),
    };
    return spelt.keyBits + spelt.choiceBits < shuffled.keyBits + shuffled.choiceBits ? spelt : shuffled;
  }

  /** Of the key and the text together. */
  bitsOf(key: Uint8Array): number {
    const { keyBits, choiceBits } = this.priceOf(key);
    return keyBits + choiceBits + this.textBits(key);
  }

  private textBits(key: Uint8Array): number {
    const { cells, language, symbols } = this;
    const { text } = language.kernel;
    for (let at = 0; at < cells.length; at++) text[at] = symbols[key[cells[at]]];
    return language.wordsCost(cells.length, JOINED) / COST_PER_BIT;
  }

  /** For each cell of a row and each letter: how many bits dearer it makes the text than the cell's best letter does. */
  private excessIn(key: Uint8Array, row: number): number[][] {
    const changed = key.slice();
    return upTo(this.side).map((column) => {
      const cell = this.side * row + column;
      const costs = upTo(A_TO_Z.length).map((letter) => {
        changed[cell] = letter;
        return this.text.occurrences[cell] > 0 ? this.text.gramsCost(changed) : 0;
      });
      changed[cell] = key[cell];
      const best = Math.min(...costs);
      return costs.map((cost) => (cost - best) / COST_PER_BIT);
    });
  }

  /** The known words that suit a row best. */
  private wordsFor(excess: number[][]): number[][] {
    const best = new Cheapest<{ word: number[]; cost: number }>(ROW_WORDS.count);
    walkWords(this.language, {
      length: this.side,
      symbols: this.symbols,
      costWith(letter, start, cost) {
        const longer = cost + Math.min(ROW_WORDS.letterBits, excess[start.length][letter]);
        return longer < Math.min(best.limit, ROW_WORDS.bits) ? longer : Number.POSITIVE_INFINITY;
      },
      visit: (word, cost) => best.offer({ word: [...word], cost }),
    });
    return best.sorted().map((each) => each.word);
  }

  /** Puts other words in some rows, and other letters in the cells that the text has. */
  private changeRows(rows: readonly number[], key: Uint8Array, visit: () => void): void {
    for (const row of rows) {
      const [first, excess] = [this.side * row, this.excessIn(key, row)];
      const old = key.slice(first, first + this.side);
      const close = excess.flatMap((own, column) =>
        upTo(this.text.occurrences[first + column] > 0 ? own.length : 0)
          .filter((letter) => own[letter] < CLOSE_BITS && letter !== old[column])
          .map((letter) => old.with(column, letter)),
      );
      for (const other of [...this.wordsFor(excess), ...close]) {
        key.set(other, first);
        visit();
      }
      key.set(old, first);
    }
  }

  private climberOver(rows: readonly number[]): Climber {
    const scorer = {
      gramsCost: (key: Uint8Array): number => this.text.gramsCost(key),
      wordsCost: (key: Uint8Array): number => COST_PER_BIT * this.bitsOf(key),
    };
    return new Climber(scorer, upTo(this.side ** 2), (key, visit) => this.changeRows(rows, key, visit));
  }

  private summitOf(key: Uint8Array, rows: readonly number[]): Uint8Array {
    const climber = this.climberOver(rows);
    climber.climbFrom([key], 1);
    return climber.rivals()[0].key;
  }

  /** Two rows can hold each other wrong, where a word of the text has a letter from each. */
  private forced(key: Uint8Array): Uint8Array[] {
    const open = this.rowsOf(key).flatMap((row, at) => (this.isWord(row) ? [] : [at]));
    return (open.length > MOST_OPEN_ROWS || open.length < 2 ? [] : open).flatMap((row) =>
      this.wordsFor(this.excessIn(key, row))
        .slice(0, FORCED_WORDS)
        .map((word) => {
          const changed = key.slice();
          changed.set(word, this.side * row);
          return this.summitOf(
            changed,
            open.filter((other) => other !== row),
          );
        }),
    );
  }

  /** The pack may lack a row's word and have one like it, so the text alone chooses the row's letters. */
  private freed(found: Uint8Array, row: number): Uint8Array {
    const key = found.slice();
    const cells = this.seen.filter((cell) => Math.floor(cell / this.side) === row);
    const excess = this.excessIn(key, row);
    settle(cells, (cell) => {
      const before = key[cell];
      const close = upTo(A_TO_Z.length).filter((letter) => excess[cell % this.side][letter] < 2 * CLOSE_BITS);
      [key[cell]] = least([before, ...close], (letter) => this.textBits(key.with(cell, letter)), 1);
      return key[cell] !== before;
    });
    return key;
  }

  /** Squares near this one, each as often as it is likely. Rows are drawn apart, and so are the cells of a row that is no word. */
  drawsNear(found: Uint8Array): Square[] {
    const all = upTo(this.side);
    const climber = this.climberOver(all);
    climber.climbFrom([all.reduce((key, row) => this.summitOf(key, [row]), found)], 1);
    const [{ key: summit }] = climber.rivals();
    const freed = all.map((row) => this.summitOf(this.freed(summit, row), [row]));
    climber.climbFrom([...this.forced(summit), ...freed], 1);
    const [best, ...rivals] = climber.rivals();
    const rows = this.rowsOf(best.key);
    const byPart = new Map<string, { changed: number[]; key: Uint8Array; bits: number }[]>();
    for (const { key, cost } of rivals) {
      const changed = upTo(key.length).filter((cell) => key[cell] !== best.key[cell]);
      const own = [...new Set(changed.map((cell) => Math.floor(cell / this.side)))];
      const part = changed.length === 1 && !this.isWord(rows[own[0]]) ? `cell ${changed}` : `rows ${own}`;
      const choices = byPart.get(part) ?? [{ changed: [], key: best.key, bits: 0 }];
      byPart.set(part, [...choices, { changed, key, bits: (cost - best.cost) / COST_PER_BIT }]);
    }
    const [random, parts] = [seeded(0), Array.from(byPart.values(), (choices) => weighted(choices, TRUST))];
    return upTo(DRAWS).map(() => {
      const square = { key: best.key.slice(), bits: 0 };
      for (const { changed, key, bits } of parts.map((choices) => drawFrom(choices, random))) {
        for (const cell of changed) square.key[cell] = key[cell];
        square.bits += bits;
      }
      return { ...square, letters: capitalsOf(Array.from(this.cells, (cell) => square.key[cell])) };
    });
  }
}
