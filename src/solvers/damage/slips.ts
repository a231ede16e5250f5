// A slip is a character that was lost or added. It puts all that follows out of step, so the nearer an edit lies to it, the
// less junk is left: its place is found by descent, and then settled by the words.
import { type Edit, type Kind, kindOf } from '../../ciphers/code/mend.js';
import { byBits, least, range, upTo } from '../../numbers.js';
import { type Copy, exactBitsOf } from './copy.js';
import { isMostlyJunk } from './gauge.js';
import { runsOn } from './reach.js';
import { isSlip } from './sheet.js';

/** The stated limits. With more, the wrong order of columns can be patched until it reads. */
const MAX_SLIPS = { inPlace: 6, moved: 3 };
const KINDS: readonly Kind[] = ['lost', 'added'];

// These only prune.
/** The places that a descent may start from: under a transposition, evenly spread; otherwise, the edges of junk. */
const STARTS = { moved: 16, edges: 8 };
const DESCENTS = 3;
/** Junk that reaches no end lies between two slips or, if it is shorter than this, is taken for a name. */
const PAIRED_JUNK = { least: 7, share: 0.004 };
/** In characters of the plaintext: how far from the end of a descent the exact place may be. */
const REACH = 8;
/** So many places are tried with every symbol, and so many of the results are weighed by their words. */
const FINALISTS = { places: 8, edits: 40 };
/** An edit that has moved may move again, so many times. */
const HOPS = 3;
/** The rough costs may miss so much of what an edit gains. */
const ROUGH_SLACK_BITS = 6;

interface Rated {
  edits: Edit[];
  bits: number;
}

function rated(copy: Copy, edits: Edit[]): Rated {
  return { edits, bits: edits.reduce((sum, edit) => sum + copy.priceOf(edit), copy.roughBits(edits)) };
}

/** Moves each slip in ever smaller strides, for as long as that helps. */
function descended(copy: Copy, start: Rated, longestStride: number): Rated {
  let best = start;
  for (let stride = Math.ceil(longestStride); stride > 0; stride = stride >> 1)
    for (const index of upTo(best.edits.length).filter((each) => isSlip(best.edits[each])))
      for (const step of [stride, -stride])
        for (;;) {
          const moved = copy.editNear(kindOf(best.edits[index]), best.edits[index].at + step);
          const next = moved && rated(copy, best.edits.with(index, moved));
          if (next === undefined || next.bits >= best.bits) break;
          best = next;
        }
  return best;
}

/** One edit in each of its likelier places and fillings, best first, with what each costs beside the others. */
export function rivalsOf(copy: Copy, edits: readonly Edit[], index: number): (Rated & { decoded: string })[] {
  const edit = edits[index];
  const stretch = copy.stretchUnder(edits);
  const reach = Math.ceil(REACH * Math.sqrt(stretch) + stretch);
  const elsewhere = isSlip(edit)
    ? range(edit.at - reach, edit.at + reach).flatMap((at) => KINDS.flatMap((kind) => copy.editAt(kind, at) ?? []))
    : [];
  const rate = (some: readonly Edit[]): Rated[] => some.map((each) => rated(copy, edits.with(index, each)));
  const placed = rate([edit, ...elsewhere]).sort(byBits);
  const open = placed.filter((each) => each.edits[index].to !== '').slice(0, FINALISTS.places);
  const filled = open.flatMap((each) => rate(copy.fillingsOf(each.edits[index])));
  const closed = placed.filter((each) => each.edits[index].to === '');
  const finalists = [...closed.slice(0, FINALISTS.places), ...filled.sort(byBits).slice(0, FINALISTS.edits)].filter(
    ({ bits }) => Number.isFinite(bits),
  );
  const decodings = finalists.map((each) => copy.read(each.edits) as string);
  return exactBitsOf(copy.gauge, decodings)
    .map((bits, i) => ({
      edits: finalists[i].edits,
      decoded: decodings[i],
      bits: bits + copy.priceOf(finalists[i].edits[index]),
    }))
    .sort(byBits);
}

/** Each of these edits in its best place, and with its best symbol. */
export function settled(copy: Copy, given: Edit[], from: number = 0): Edit[] {
  let edits = given;
  for (const index of range(from, edits.length - 1))
    for (let hops = 0, at = Number.NEGATIVE_INFINITY; hops < HOPS && Math.abs(edits[index].at - at) > 2; hops++) {
      at = edits[index].at;
      edits = rivalsOf(copy, edits, index)[0]?.edits ?? edits;
    }
  return edits;
}

/** A slip in the first or last few symbols leaves too little junk for the quadgrams to see, but the words may. */
function atEnd(copy: Copy, known: Edit[]): Edit[] | undefined {
  const found = copy
    .roughEnds(known)
    .flatMap((share) => copy.editNear('lost', share * copy.text.length) ?? [])
    .map((edit) => settled(copy, [...known, edit], known.length));
  return found.find((edits) => gainOf(copy, known, edits) > 0);
}

/** The slips that a descent may start from. */
function startsOf(copy: Copy, known: Edit[]): Edit[] {
  const { junk, length } = copy.divide(known);
  const edges = least(junk, ([start, end]) => start - end, STARTS.edges / 2).flat();
  const shares = copy.decoding.isMoved
    ? upTo(STARTS.moved).map((place) => (place + 0.5) / STARTS.moved)
    : edges.map((edge) => edge / length);
  return shares.flatMap((share) => KINDS.flatMap((kind) => copy.editNear(kind, share * copy.text.length) ?? []));
}

/** Where the plaintext is part of the key, only the exact repair helps. So all are tried where the first junk starts. */
function exactStartsOf(copy: Copy, known: Edit[]): Edit[] {
  const [edge] = copy.divide(known).junk.find(([start]) => start > 0) ?? [];
  if (edge === undefined || !runsOn(copy)) return [];
  return range(edge - REACH, edge + 2 * REACH)
    .flatMap((at) => KINDS.flatMap((kind) => copy.editAt(kind, at) ?? []))
    .flatMap((edit) => copy.fillingsOf(edit));
}

/** The known edits with the best of some additions, by their rough costs. */
function bestWith(copy: Copy, known: Edit[], additions: Edit[][]): Rated | undefined {
  const stride = copy.decoding.isMoved ? copy.text.length / STARTS.moved / 2 : REACH * copy.stretchUnder(known);
  const tried = additions.map((added) => rated(copy, [...known, ...added])).sort(byBits);
  return tried
    .slice(0, DESCENTS)
    .map((start) => descended(copy, start, stride))
    .sort(byBits)[0];
}

/** Whether some edits may do better than the known ones, once they are settled. */
export const mayBeat = (found: Rated, copy: Copy, known: Edit[]): boolean =>
  found.bits < rated(copy, known).bits + ROUGH_SLACK_BITS;

/** The known edits with the best one slip, whether it pays or not. */
export function withOneSlip(copy: Copy, known: Edit[]): Rated | undefined {
  return bestWith(
    copy,
    known,
    [...startsOf(copy, known), ...exactStartsOf(copy, known)].map((start) => [start]),
  );
}

/** The edits with one more slip or, where no one helps by itself, with two. Undefined if nothing is left to mend. */
function extended(copy: Copy, known: Edit[]): Edit[] | undefined {
  const { junk, length } = copy.divide(known);
  // Under a wrong order of columns, any number of slips would each gain a little.
  if (copy.decoding.isMoved && known.some(isSlip) && isMostlyJunk({ junk, length })) return undefined;
  const isShuffled = copy.decoding.isMoved && copy.isFlawed(known);
  const hasRoom =
    isShuffled || junk.some(([start, end]) => end - start >= PAIRED_JUNK.least + PAIRED_JUNK.share * length);
  if (!hasRoom && !junk.some(([start, end]) => start < REACH || end > length - REACH)) return atEnd(copy, known);
  const paying = (found: Rated | undefined): Edit[] | undefined => {
    const edits = found && mayBeat(found, copy, known) ? settled(copy, found.edits, known.length) : undefined;
    return edits && mayBeat(rated(copy, edits), copy, known) && gainOf(copy, known, edits) > 0 ? edits : undefined;
  };
  const withTwoSlips = (): Rated | undefined => {
    const starts = startsOf(copy, known);
    return bestWith(
      copy,
      known,
      starts.flatMap((one, i) => starts.slice(i).map((other) => [one, other])),
    );
  };
  return paying(withOneSlip(copy, known)) ?? (hasRoom ? paying(withTwoSlips()) : undefined) ?? atEnd(copy, known);
}

/** In bits, by the words and less the price of each edit: how much better a text reads with `edits` than with `known`. */
export function gainOf(copy: Copy, known: readonly Edit[], edits: readonly Edit[]): number {
  const [was, is] = [copy.read(known), copy.read(edits)];
  if (was === undefined || is === undefined)
    return is === undefined ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  const [before, after] = exactBitsOf(copy.gauge, [was, is]);
  const priceOf = (some: readonly Edit[]): number => some.reduce((sum, edit) => sum + copy.priceOf(edit), 0);
  return before + priceOf(known) - after - priceOf(edits);
}

/**
 * The slips that pay their way, with any other edits that are `given`. A given slip need only be roughly in its place.
 * `isWhole` says whether the text then has a length that its code allows.
 */
export function withSlips(copy: Copy, given: Edit[], isWhole: (edits: Edit[]) => boolean = () => true): Edit[] {
  const first = settled(copy, descended(copy, rated(copy, given), copy.text.length / STARTS.moved).edits);
  let edits = first;
  const most = MAX_SLIPS[copy.decoding.isMoved ? 'moved' : 'inPlace'];
  while (edits.filter(isSlip).length < most) {
    const more = extended(copy, edits);
    if (more === undefined || more.filter(isSlip).length > most) break;
    edits = more;
  }
  // An edit that was settled beside junk may have a better place now, or no use.
  if (edits !== first && edits.length > 1) edits = settled(copy, edits);
  const without = (some: Edit[], edit: Edit): Edit[] => some.filter((each) => each !== edit);
  const needed = edits
    .filter((edit) => kindOf(edit) !== 'unreadable')
    .reduce((kept, edit) => (gainOf(copy, without(kept, edit), kept) > 0 ? kept : without(kept, edit)), edits);
  if (isWhole(needed)) return needed;
  // A slip in the last few symbols leaves no junk to speak of.
  const last = copy.editNear('lost', copy.text.length);
  const ends = last ? rivalsOf(copy, [...needed, last], needed.length).map((rival) => rival.edits) : [];
  const whole = [edits, ...needed.filter(isSlip).map((edit) => without(needed, edit)), ends.find(isWhole) ?? edits];
  return least(whole.filter(isWhole), (each) => -gainOf(copy, needed, each), 1)[0] ?? needed;
}
