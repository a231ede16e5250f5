// The order of the lanes under which the text reads best, by quadgrams.
import { anneal } from '../anneal';
import { GRAM_MASK, INFINITE, intAt, setInt } from '../text';
import { Lanes, symbolOf } from './lanes';

/** A mark or space after another: the tables know single word breaks only. */
const SECOND_BREAK_COST = 28;
/** What each symbol of a crib that the plaintext matches takes off its cost. */
const CRIB_REWARD = 24;
/** A move changes every row alike, so one that is this far behind after a stage is given up. */
const STAGE_LENGTH = 32;
const STAGE_SLACK = 48;

const ANYWHERE = -(1 << 30);

// @unmanaged
class Crib {
  symbols!: usize;
  length!: i32;
  /** The first and last letter of the plaintext at which it may start. The last may be ANYWHERE. */
  first!: i32;
  last!: i32;

  /** The longest run of letters, anywhere, that is the start of the crib. */
  longestStart(letters: usize, count: i32): i32 {
    let longest = 0;
    for (let i = 0, matched = 0; i < count && longest < this.length; i++) {
      const letter = load<u8>(letters + i);
      matched = letter === load<u8>(this.symbols + matched) ? matched + 1 : i32(letter === load<u8>(this.symbols));
      longest = max(longest, matched);
    }
    return longest;
  }

  /** In its own place each letter counts by itself, so a key is rewarded for every lane that it has right. */
  mostAlike(letters: usize, count: i32): i32 {
    let most = 0;
    for (let start = this.first; start <= this.last; start++) {
      let alike = 0;
      for (let i = min(this.length, count - start) - 1; i >= 0; i--)
        alike += i32(load<u8>(letters + start + i) === load<u8>(this.symbols + i));
      most = max(most, alike);
    }
    return most;
  }
}

// @unmanaged
class Reading {
  lanes!: Lanes;
  quadgrams!: usize;
  cribs!: usize;
  cribCount!: i32;
  /** Room for the plaintext's letters without its breaks. */
  letters!: usize;
  /** The cost up to the end of each stage: under the key as it stands, and under the one that is tried. */
  stages!: usize;
  triedStages!: usize;

  get key(): usize {
    return this.lanes.key;
  }

  get keySize(): i32 {
    return this.lanes.count;
  }

  /** What the best match with each crib leaves unrewarded. */
  cribCost(): i32 {
    if (this.cribCount === 0) return 0;
    const lanes = this.lanes;
    let count = 0;
    for (let i = 0; i < lanes.length; i++) {
      const symbol = symbolOf(lanes.runs, lanes.places, i);
      if (symbol !== 0) store<u8>(this.letters + count++, symbol);
    }
    let unmatched = 0;
    for (let index = 0; index < this.cribCount; index++) {
      const crib = changetype<Crib>(this.cribs + index * offsetof<Crib>());
      const isPlaced = crib.last !== ANYWHERE;
      unmatched +=
        crib.length - (isPlaced ? crib.mostAlike(this.letters, count) : crib.longestStart(this.letters, count));
    }
    return CRIB_REWARD * unmatched;
  }

  cost(slack: i32): i32 {
    const lanes = this.lanes;
    lanes.locate();
    const runs = lanes.runs;
    const places = lanes.places;
    const quadgrams = this.quadgrams;
    let cost = this.cribCost();
    let gram = 0;
    for (let stage = 0, i = 0; i < lanes.length; stage++) {
      for (const end = min(i + STAGE_LENGTH, lanes.length); i < end; i++) {
        const symbol = symbolOf(runs, places, i);
        if ((symbol | (gram & 31)) === 0) {
          cost += SECOND_BREAK_COST;
        } else {
          gram = ((gram << 5) | symbol) & GRAM_MASK;
          cost += load<u8>(quadgrams + gram);
        }
      }
      if (cost > intAt(this.stages, stage) + slack) return INFINITE;
      setInt(this.triedStages, stage, cost);
    }
    return cost;
  }

  start(): i32 {
    const cost = this.cost(INFINITE);
    this.accept();
    return cost;
  }

  propose(cost: i32, limit: i32): i32 {
    this.lanes.move();
    return this.cost(limit - cost + STAGE_SLACK);
  }

  accept(): void {
    const stages = this.stages;
    this.stages = this.triedStages;
    this.triedStages = stages;
  }

  reject(): void {
    this.lanes.undo();
  }
}

/** Anneals from the key as it stands. With no steps, this is that key's cost. */
export function annealReading(reading: usize, best: usize, steps: i32, hot: f32, cold: f32): i32 {
  return anneal(changetype<Reading>(reading), best, steps, hot, cold);
}
