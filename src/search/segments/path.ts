// The cheapest list of segments that covers a text (Viterbi's algorithm). An account of a segment is a track, which has a
// cost for each unit and may start and end at any cut, or an arc, which has one cost for one stretch.
import { CUT_PRICES } from '../../prices.js';
import type { Pausing } from '../turn.js';
import type { Cuts } from './cuts.js';

export interface Track<Owner> {
  /** Tracks with one owner are the registers of one kind of segment, and cover the same units. */
  owner: Owner;
  register: string;
  /** For each unit from `from` on. */
  costs: Float32Array;
  from: number;
  /** What it costs to open a segment with this register. */
  firstBits: number;
  /** What it costs to change to it from another of its owner's, in the middle of a line. */
  changeBits: number;
}

export interface Arc<Owner> {
  owner: Owner;
  from: number;
  to: number;
  bits: number;
}

/** Units in a row under one track or arc. */
export interface Run<Owner> {
  owner: Owner;
  register: string;
  from: number;
  to: number;
  /** The cost of the path to its end. */
  bits: number;
  before?: Run<Owner>;
}

export interface Terms<Owner> {
  /** What it costs to start a segment, besides the cut. Infinite to leave its owner out. */
  entryBits(owner: Owner): number;
  /** The units at which it costs something else. */
  otherEntries?(owner: Owner): ReadonlyMap<number, number> | undefined;
  /** Multiplies an owner's costs. */
  weight?(owner: Owner): number;
  /** A register to leave out. */
  without?: string;
  /** The only owner whose segments may start at a `closing` unit. */
  closer?: Owner;
}

/** Registers change most where segments do. */
export function switchBits(changeBits: number, cutBits: number): number {
  return changeBits - Math.max(0, CUT_PRICES.punctuation - cutBits);
}

const NEVER = Number.POSITIVE_INFINITY;
const UNITS_PER_PAUSE = 1024;
const NO_ARCS: readonly never[] = [];

/** The cheapest paths so far that end in each of an owner's tracks. */
class Family<Owner> {
  readonly entryBits: number;
  readonly otherEntries?: ReadonlyMap<number, number>;
  readonly from: number;
  readonly to: number;
  private best = 0;
  private readonly weight: number;
  private readonly mostFirstBits: number;
  private readonly totals: Float64Array;
  private readonly starts: Int32Array;
  private readonly befores: (Run<Owner> | undefined)[];

  constructor(
    readonly owner: Owner,
    private readonly tracks: readonly Track<Owner>[],
    terms: Terms<Owner>,
  ) {
    this.entryBits = terms.entryBits(owner);
    this.otherEntries = terms.otherEntries?.(owner);
    this.weight = terms.weight?.(owner) ?? 1;
    this.mostFirstBits = Math.max(...tracks.map(({ firstBits }) => firstBits));
    this.from = tracks[0].from;
    this.to = this.from + tracks[0].costs.length;
    this.totals = new Float64Array(tracks.length).fill(NEVER);
    this.starts = new Int32Array(tracks.length);
    this.befores = tracks.map(() => undefined);
  }

  /**
   * Of the cheapest of them. This is looked up and not kept: with a running minimum in a field, Node 20's optimising compiler
   * sometimes gave 0 for it, and so another answer on the same text.
   */
  get bits(): number {
    return this.totals[this.best];
  }

  runTo(to: number): Run<Owner> {
    const { owner, best, bits } = this;
    return {
      owner,
      register: this.tracks[best].register,
      from: this.starts[best],
      to,
      bits,
      before: this.befores[best],
    };
  }

  /** Takes one more unit. A new segment would cost `entered`, and come after `before`. */
  advance(unit: number, cutBits: number, entered: number, before: Run<Owner> | undefined): void {
    const { tracks, totals, starts, befores, weight } = this;
    const switched = tracks.length > 1 ? this.bits + switchBits(tracks[0].changeBits, cutBits) : NEVER;
    const current = switched <= entered + this.mostFirstBits && switched < NEVER ? this.runTo(unit) : undefined;
    const place = unit - this.from;
    let best = 0;
    for (let i = 0; i < tracks.length; i++) {
      const fresh = Math.min(switched, entered + tracks[i].firstBits);
      if (fresh < totals[i]) {
        totals[i] = fresh;
        starts[i] = unit;
        befores[i] = fresh === switched ? current : before;
      }
      totals[i] += weight * tracks[i].costs[place];
      if (totals[i] < totals[best]) best = i;
    }
    this.best = best;
  }
}

function grouped<Item, Name>(items: readonly Item[], nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) {
    const group = groups.get(nameOf(item));
    if (group === undefined) groups.set(nameOf(item), [item]);
    else group.push(item);
  }
  return groups;
}

/** The runs cover the units from `first` up to `last`. There are none if nothing does. */
export function* cheapestPath<Owner>(
  cuts: Pick<Cuts, 'bits' | 'closing'>,
  tracks: readonly Track<Owner>[],
  arcs: readonly Arc<Owner>[],
  terms: Terms<Owner>,
  [first, last]: readonly [number, number] = [0, cuts.bits.length - 1],
): Pausing<Run<Owner>[]> {
  const isIn = ({ owner }: { owner: Owner }): boolean => terms.entryBits(owner) < NEVER;
  const families = Array.from(
    grouped(
      tracks.filter((track) => isIn(track) && track.register !== terms.without),
      ({ owner }) => owner,
    ),
    ([owner, own]) => new Family(owner, own, terms),
  );
  const starting = grouped(arcs.filter(isIn), ({ from }) => from);
  const arriving = new Map<number, Run<Owner>>();

  let best: Run<Owner> | undefined;
  for (let unit = first; unit < last; unit++) {
    if (unit % UNITS_PER_PAUSE === UNITS_PER_PAUSE - 1) yield;
    const cutBits = cuts.bits[unit];
    const opened = unit === first ? 0 : (best?.bits ?? NEVER) + cutBits;
    const isClosing = unit > first && cuts.closing[unit];
    for (const { owner, to, bits } of (!isClosing && starting.get(unit)) || NO_ARCS) {
      const entered = opened + (terms.otherEntries?.(owner)?.get(unit) ?? terms.entryBits(owner));
      if (entered + bits < (arriving.get(to)?.bits ?? NEVER))
        arriving.set(to, { owner, register: '', from: unit, to, bits: entered + bits, before: best });
    }
    const arrived = arriving.get(unit + 1);
    let leader: Family<Owner> | undefined;
    let least = arrived?.bits ?? NEVER;
    for (const family of families) {
      if (unit < family.from || unit >= family.to) continue;
      const entryBits =
        isClosing && family.owner !== terms.closer ? NEVER : (family.otherEntries?.get(unit) ?? family.entryBits);
      family.advance(unit, cutBits, opened + entryBits, best);
      if (family.bits < least) {
        leader = family;
        least = family.bits;
      }
    }
    best = leader?.runTo(unit + 1) ?? arrived;
  }
  const runs: Run<Owner>[] = [];
  for (let run = best; run !== undefined; run = run.before) runs.push(run);
  return runs.reverse();
}
