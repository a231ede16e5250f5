// Slips that show with no key. A cipher that repeats itself every few symbols does so out of step after one.
import { range } from '../../numbers.js';
import { coincidence, repeatBits } from '../../stats/repeats.js';

/** At `place`, so many symbols were lost. Fewer than none were added. */
export interface Shift {
  place: number;
  lost: number;
}

/** Some shifts, and in bits how much likelier they make the text's repeats. */
export interface Phasing {
  shifts: Shift[];
  evidence: number;
}

/** How a cipher repeats. Symbols are numbers below `SIZE`. */
export interface Rhythm {
  periods(length: number): number[];
  /** What the symbol at `at` counts as, if its place in the period is `phase`, and in which column. Negative for nothing. */
  cellOf(symbols: ArrayLike<number>, at: number, phase: number): number;
  /** The chances that two in a column are equal, in step and out of it. `single` is the chance for any two symbols. */
  rates(single: number): [inStep: number, outOfStep: number];
}

export const SIZE: number = 64;
const CELLS = SIZE * SIZE;
const MAX_PERIOD = 20;
const MIN_DEPTH = 12;
/** How often two letters of a language are the same, and two pairs of them. */
const COINCIDENCE = { letters: 0.066, pairs: 0.0075 };

/** Each place in a keyword has an alphabet of its own. */
export const COLUMNS: Rhythm = {
  periods: (length) => range(2, Math.min(MAX_PERIOD, Math.floor(length / MIN_DEPTH))),
  cellOf: (symbols, at, phase) => phase * CELLS + symbols[at],
  rates: (single) => [Math.max(COINCIDENCE.letters, 1.3 * single), single],
};

/** A pair of symbols stands for one thing. */
export const PAIRS: Rhythm = {
  periods: () => [2],
  cellOf: (symbols, at, phase) => (phase === 0 && at + 1 < symbols.length ? symbols[at] * SIZE + symbols[at + 1] : -1),
  // In a few labels, a pair is a letter.
  rates: (single) => [
    Math.max(single > 0.12 ? COINCIDENCE.letters : COINCIDENCE.pairs, 1.3 * single ** 2),
    1.1 * single ** 2,
  ],
};

/** A count for each cell. It is left empty after each use. */
const counts: Int32Array = new Int32Array(MAX_PERIOD * CELLS);

/** The repeats in the columns of a text, as its symbols are moved from one phase to another. */
class Tally {
  private readonly sizes: Int32Array = new Int32Array(MAX_PERIOD);
  private readonly cells: Int32Array;
  equal = 0;
  couples = 0;

  constructor(
    private readonly symbols: ArrayLike<number>,
    private readonly rhythm: Rhythm,
  ) {
    this.cells = new Int32Array(symbols.length).fill(-1);
  }

  /** A negative phase takes it out. All must be taken out before another tally is made. */
  move(at: number, phase: number): void {
    const old = this.cells[at];
    if (old >= 0) {
      this.equal -= --counts[old];
      this.couples -= --this.sizes[Math.floor(old / CELLS)];
    }
    const cell = phase < 0 ? -1 : this.rhythm.cellOf(this.symbols, at, phase);
    this.cells[at] = cell;
    if (cell < 0) return;
    this.equal += counts[cell]++;
    this.couples += this.sizes[Math.floor(cell / CELLS)]++;
  }
}

/** What a further shift must gain, and the most that are looked for. */
const SHIFT_BITS = 7;
const MAX_SHIFTS = 4;
/** Repeated words make repeats come in clumps, so only this share of their evidence is believed. */
const BELIEVED = 0.6;

/** The shifts that bring most repeats into columns of this period, one after another for as long as each pays. */
function phasingAt(
  symbols: ArrayLike<number>,
  rhythm: Rhythm,
  period: number,
  rates: [number, number],
): Phasing & { plain: number } {
  const tally = new Tally(symbols, rhythm);
  const bits = (): number => BELIEVED * repeatBits(tally, ...rates);
  const phases = Int32Array.from(symbols, (_, at) => at % period);
  const lay = (from: number, lost: number): void => {
    for (let at = from; at < phases.length; at++) tally.move(at, (phases[at] + lost + period) % period);
  };
  lay(0, 0);
  const found = { shifts: [] as Shift[], evidence: bits(), plain: bits() };
  while (found.shifts.length < MAX_SHIFTS) {
    let best = { place: 0, lost: 0, evidence: found.evidence + (found.shifts.length > 0 ? SHIFT_BITS : 0) };
    for (const lost of period === 2 ? [1] : [1, -1]) {
      lay(0, lost);
      for (let place = 1; place <= phases.length; place++) {
        tally.move(place - 1, phases[place - 1]);
        if (bits() > best.evidence) best = { place, lost, evidence: bits() };
      }
    }
    if (best.lost === 0) break;
    found.shifts.push({ place: best.place, lost: best.lost });
    found.evidence = best.evidence;
    for (let at = best.place; at < phases.length; at++) phases[at] = (phases[at] + best.lost + period) % period;
  }
  for (let at = 0; at < phases.length; at++) tally.move(at, -1);
  return { ...found, evidence: found.evidence - SHIFT_BITS * Math.max(0, found.shifts.length - 1) };
}

/** The likeliest shifts. Their evidence is against the text as it stands, or against no rhythm if that is likelier. */
export function phasingOf(symbols: ArrayLike<number>, rhythm: Rhythm): Phasing {
  const rates = rhythm.rates(coincidence(symbols));
  const all = rhythm.periods(symbols.length).map((period) => phasingAt(symbols, rhythm, period, rates));
  const [best] = all.toSorted((a, b) => b.evidence - a.evidence);
  const plain = Math.max(0, ...all.map((each) => each.plain));
  return { shifts: best?.shifts ?? [], evidence: (best?.evidence ?? 0) - plain };
}
