// A garbled symbol spoils a letter or a block, and leaves the rest in step. Every other symbol is tried in every place, in
// many places at once, and each is judged by the words round what it changes.
import { type Edit, kindOf } from '../../ciphers/code/mend.js';
import { least, range, tally, upTo } from '../../numbers.js';
import type { Copy } from './copy.js';
import { bitsAsText } from './gauge.js';
import { DOUBT_BITS } from './marks.js';
import { differences, runsOn } from './reach.js';
import { isSlip } from './sheet.js';
import { gainOf } from './slips.js';

/** More than this share of the symbols is no damage, but a wrong key. */
const MAX_SHARE = 0.06;
/** Symbols so far apart are changed together. It is a prime, so that they do not fall in step with a key. */
const STRIDE = 23;
/** In characters on each side of a change: what its quadgrams need, and its words. */
const CONTEXT = { rough: 5, exact: 20 };
/** A change that the quadgrams make so much worse is not weighed by its words. */
const ROUGH_SLACK_BITS = 1;
/** Two changes that are closer spoil each other's gain, so the second waits for another round. */
const APART = 2;
const ROUNDS = 2;

/** A change of one symbol, what it makes of the decoding from `start` on, and the bits that this gains. */
interface Change {
  edit: Edit;
  start: number;
  text: string;
  gain: number;
}

export interface Garbles {
  edits: Edit[];
  /** Offsets in the decoding at which another change, or none, is nearly as likely. */
  doubted: number[];
}

/** The same edit with a symbol that is not the one which stands there. */
function altered(copy: Copy, edit: Edit): Edit {
  return copy.fillingsOf(edit).find(({ to }) => to !== edit.from) ?? edit;
}

/** For each of some edits, the stretch of the decoding that it changes. Its index is spelt out in binary, a decoding a bit. */
function reachesOf(copy: Copy, known: readonly Edit[], batch: readonly Edit[], decoded: string): number[][] {
  const owners = new Int32Array(decoded.length);
  for (let bit = 1; bit <= batch.length; bit *= 2) {
    const changed = batch.filter((_, index) => (index + 1) & bit).map((edit) => altered(copy, edit));
    for (const at of differences(decoded, [copy.read([...known, ...changed])])) owners[at] |= bit;
  }
  const reaches = batch.map((): number[] => []);
  for (const [at, owner] of owners.entries()) reaches[owner - 1]?.push(at);
  // One symbol need not change all of its block.
  const slack = copy.decoding.isMoved ? 0 : 2;
  return reaches.map((owned) =>
    owned.length === 0 ? [] : [Math.max(0, owned[0] - slack), (owned.at(-1) as number) + 1 + slack],
  );
}

function changesIn(copy: Copy, known: readonly Edit[], batch: readonly Edit[], decoded: string): Change[] {
  const { gauge, script } = copy;
  const within = (context: number, start: number, text: string): string =>
    decoded.slice(Math.max(0, start - context), start) +
    text +
    decoded.slice(start + text.length, start + text.length + context);
  const roughBits = (start: number, text: string): number =>
    bitsAsText(gauge.costsOf(within(CONTEXT.rough, start, text)));
  const exactBits = (start: number, text: string): number => gauge.exactBits(within(CONTEXT.exact, start, text));
  const variants = script.symbols.map((symbol) => batch.map((edit) => copy.written(edit, symbol)));
  const decodings = variants.map((edits) => copy.read([...known, ...edits]));
  return reachesOf(copy, known, batch, decoded).flatMap(([start, end], index) => {
    if (start === undefined) return [];
    const was = decoded.slice(start, end);
    const [rough, exact] = [roughBits(start, was), exactBits(start, was)];
    return decodings.flatMap((other, variant) => {
      const text = other?.length === decoded.length ? other.slice(start, end) : was;
      if (text === was || roughBits(start, text) > rough + ROUGH_SLACK_BITS) return [];
      return [{ edit: variants[variant][index], start, text, gain: exact - exactBits(start, text) }];
    });
  });
}

const gapBetween = (a: Change, b: Change): number =>
  Math.max(a.start - b.start - b.text.length, b.start - a.start - a.text.length);

/** The changes that pay their way. The more of them there are, the likelier each is. */
function chosenOf(copy: Copy, changes: Change[], count: number): { chosen: Change[]; price: number } {
  const apart: Change[] = [];
  for (const change of changes.sort((a, b) => b.gain - a.gain))
    if (change.gain > 0 && apart.every((other) => gapBetween(change, other) >= APART)) apart.push(change);
  const priceAt = (rank: number): number => copy.priceOf(apart[0].edit) - Math.log2(count + rank + 1);
  const chosen = apart.slice(0, 1 + apart.findLastIndex(({ gain }, rank) => gain > priceAt(rank)));
  return { chosen, price: chosen.length > 0 ? priceAt(chosen.length) : 0 };
}

function* inBlocks(copy: Copy, known: Edit[], open: Edit[]): Generator<[], Garbles> {
  const found: Garbles = { edits: known, doubted: [] };
  for (let round = 0, left = open; round < ROUNDS; round++) {
    const decoded = copy.read(found.edits) as string;
    const changes: Change[] = [];
    for (const first of upTo(STRIDE)) {
      const batch = left.filter((_, index) => index % STRIDE === first);
      changes.push(...changesIn(copy, found.edits, batch, decoded));
      yield [];
    }
    const { chosen, price } = chosenOf(copy, changes, found.edits.length - known.length);
    for (const change of chosen) {
      const close = change.gain - DOUBT_BITS;
      const rivals = changes.filter((other) => other.gain > close && gapBetween(change, other) < 0);
      const from = Math.min(...rivals.map(({ start }) => start));
      const to = Math.max(...rivals.map(({ start, text }) => start + text.length));
      const applied = ({ start, text }: Change): string =>
        decoded.slice(from, start) + text + decoded.slice(start + text.length, to);
      const others = [...rivals.map(applied), ...(price > close ? [decoded.slice(from, to)] : [])];
      found.doubted.push(...differences(applied(change), others).map((at) => from + at));
    }
    found.edits = [...found.edits, ...chosen.map(({ edit }) => edit)];
    if (chosen.length < 2) break;
    left = left.filter(({ at }) => chosen.every(({ edit }) => edit.at !== at));
  }
  return found;
}

/** So many suspects are tried in turn, and then so many before the best of them. */
const TRIED = { suspects: 16, before: 30, finalists: 8 };
/** It ends after so many garbles, or so many sets of suspects that were none. */
const MOST = { garbles: 12, misses: 4 };

/** Where the plaintext is part of the key, one symbol spoils a letter in every round from there on. So they are mended in order. */
function* inTurn(copy: Copy, known: Edit[]): Generator<[], Garbles> {
  const bestAt = (edits: Edit[], places: number[]): Edit | undefined => {
    const tried = places.flatMap((at) => copy.editAt('garbled', at) ?? []).flatMap((edit) => copy.fillingsOf(edit));
    const finalists = least(tried, (edit) => copy.roughBits([...edits, edit]), TRIED.finalists);
    return least(finalists, (edit) => -gainOf(copy, edits, [...edits, edit]), 1)[0];
  };
  let edits = known;
  for (let from = 0, misses = 0; misses < MOST.misses && edits.length < known.length + MOST.garbles; ) {
    const suspects = copy
      .flawsOf(edits)
      .filter((at) => at >= from)
      .slice(0, TRIED.suspects);
    yield [];
    const rough = bestAt(edits, suspects);
    const best = rough && bestAt(edits, range(Math.max(0, rough.at - TRIED.before), rough.at + 2));
    if (best === undefined) break;
    if (gainOf(copy, edits, [...edits, best]) > 0) edits = [...edits, best];
    else [from, misses] = [(suspects.at(-1) as number) + 1, misses + 1];
  }
  return { edits, doubted: [] };
}

/** One wrong letter of a shorter keyword spoils too much to pass for garbles. */
const LONG_PERIODS = range(Math.floor(1 / MAX_SHARE), 60);

/** Garbles that come at even distances are a wrong letter of the key. */
function isRegular(indices: readonly number[]): boolean {
  const most = (period: number): number => tally(indices.map((index) => index % period))[0]?.[1] ?? 0;
  return LONG_PERIODS.some((period) => most(period) >= Math.max(3, 0.6 * indices.length));
}

/** Among a dozen garbles of letters, chance all but never confuses the same two so often. */
const SYSTEMATIC = { count: 4, share: 0.2 };

/** Whether the same two symbols stand for each other again and again, as they would under a square with a misplaced cell. */
export function isSystematic(edits: readonly Edit[]): boolean {
  const pairs = edits
    .filter((edit) => kindOf(edit) === 'garbled' && /\p{L}/u.test(edit.from))
    .map(({ from, to }) => [from, to].sort().join().toUpperCase());
  return (tally(pairs)[0]?.[1] ?? 0) >= Math.max(SYSTEMATIC.count, SYSTEMATIC.share * pairs.length);
}

/** The edits that are `known`, and any garbled symbols. Undefined if those are too many to be damage. */
export function* withGarbles(copy: Copy, known: Edit[]): Generator<[], Garbles | undefined> {
  // Several slips in a transposition may be in the wrong places, which garbles would hide.
  if (!copy.isFlawed(known) || (copy.decoding.isMoved && known.filter(isSlip).length > 1)) return undefined;
  const open = upTo(copy.text.length)
    .filter((at) => known.every((edit) => edit.at !== at || edit.from === ''))
    .flatMap((at) => copy.editAt('garbled', at) ?? []);
  if (copy.read(known) === undefined) return undefined;
  const found = yield* runsOn(copy) ? inTurn(copy, known) : inBlocks(copy, known, open);
  const places = found.edits.filter((edit) => kindOf(edit) === 'garbled').map(({ at }) => at);
  // Garbles that come in runs are patching over a slip, or a wrong key.
  const crowded = places.filter((at) => places.some((other) => other !== at && Math.abs(other - at) <= 2));
  const isCrowded = crowded.length > Math.max(2, places.length / 3);
  const indices = upTo(open.length).filter((index) => places.includes(open[index].at));
  return places.length > MAX_SHARE * open.length || isCrowded || isRegular(indices) ? undefined : found;
}
