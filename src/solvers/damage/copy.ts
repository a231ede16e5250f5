// A miscopied ciphertext under a key that is known, or nearly so: how it reads with some edits.
import { type Edit, edited, inOrder, isInOrder } from '../../ciphers/code/mend.js';
import { charge } from '../../model/meter.js';
import { upTo } from '../../numbers.js';
import { bitsAsText, type Division, divide, type Gauge, leastBits } from './gauge.js';
import { type Script, Sheet } from './sheet.js';

/** An end is rough if some of so many symbols there cost so much more as text than as junk. */
const END_LENGTH = 10;
const ROUGH_END_BITS = 4;

/** A wrong letter spoils so many quadgrams, which then cost so much more than junk. Sound text has a likely flaw in 600 letters. */
const FLAW_LENGTH = 4;
/** A text is flawed if it has one in so many characters. */
const FLAWED_LENGTH = 250;
const FLAW_BITS = { possible: 2, likely: 6.4 };

export interface Decoding {
  gauge: Gauge;
  /** Undefined where it does not decode. */
  decode(text: string): string | undefined;
  /** It moves characters, so that a place in the decoding says nothing of one in the ciphertext. */
  isMoved?: boolean;
  /** The spaces of its decoding only cut it into groups. */
  ignoresSpaces?: boolean;
}

export class Copy extends Sheet {
  readonly gauge: Gauge;

  constructor(
    text: string,
    script: Script,
    readonly decoding: Decoding,
  ) {
    super(text, script);
    this.gauge = decoding.gauge;
  }

  /** The edits may be in any order. Undefined if two of them collide, or if what they make does not decode. */
  read(edits: readonly Edit[]): string | undefined {
    const ordered = inOrder(edits);
    charge('decoding', this.text.length);
    return isInOrder(ordered) ? this.decoding.decode(edited(this.text, ordered)) : undefined;
  }

  /** Under a transposition a slip spoils every row, and junk that is capped at its price would hide how much. */
  roughBits(edits: readonly Edit[]): number {
    const decoded = this.read(edits);
    if (decoded === undefined) return Number.POSITIVE_INFINITY;
    return (this.decoding.isMoved ? bitsAsText : leastBits)(this.gauge.costsOf(decoded));
  }

  /** How many characters of the ciphertext go to one of the decoding. */
  stretchUnder(edits: readonly Edit[]): number {
    return Math.max(1, this.text.length / (this.read(edits) || this.text).length);
  }

  /** The offsets in the decoding at which a letter may be wrong. */
  flawsOf(edits: readonly Edit[], bits: number = FLAW_BITS.possible): number[] {
    const { count, asText, asJunk, origins } = this.gauge.costsOf(this.read(edits) ?? '');
    const flaws: number[] = [];
    for (let i = 0, excess = 0; i < count; i++) {
      excess += asText[i] - asJunk[i] - (i < FLAW_LENGTH ? 0 : asText[i - FLAW_LENGTH] - asJunk[i - FLAW_LENGTH]);
      if (i >= FLAW_LENGTH - 1 && excess > bits) flaws.push(origins[i - FLAW_LENGTH + 1]);
    }
    return flaws;
  }

  /** Whether nothing seems wrong at all or, in a long text, no more than usual. */
  isSpotless(edits: readonly Edit[]): boolean {
    const isShort = this.text.length < 4 * FLAWED_LENGTH;
    if (!isShort) return !this.isFlawed(edits);
    return this.flawsOf(edits, FLAW_BITS.likely).length === 0 && this.roughEnds(edits).length === 0;
  }

  /** Whether letters seem wrong in more places than names and rare words account for. */
  isFlawed(edits: readonly Edit[]): boolean {
    const flaws = this.flawsOf(edits, FLAW_BITS.likely);
    const places = flaws.filter((at, i) => i === 0 || at - flaws[i - 1] > FLAW_LENGTH);
    return places.length >= Math.max(2, this.text.length / this.stretchUnder(edits) / FLAWED_LENGTH);
  }

  /** Which of the ends, 0 and 1, read badly. */
  roughEnds(edits: readonly Edit[]): number[] {
    const decoded = this.read(edits) ?? '';
    const costs = this.gauge.costsOf(decoded);
    const { count, asText, asJunk } = costs;
    const isRough = (first: number, step: number): boolean =>
      upTo(Math.min(count, END_LENGTH)).some(
        (last) =>
          upTo(last + 1).reduce((bits, i) => bits + asText[first + step * i] - asJunk[first + step * i], 0) >
          ROUGH_END_BITS,
      );
    return [...(isRough(0, 1) ? [0] : []), ...(isRough(count - 1, -1) ? [1] : [])];
  }

  divide(edits: readonly Edit[]): Division & { length: number } {
    const decoded = this.read(edits) ?? '';
    return { ...divide(this.gauge.costsOf(decoded), decoded.length), length: decoded.length };
  }
}

/** So much on each side of a difference is weighed with it. */
const CONTEXT = 24;

/** How many characters some texts share at their start, and then at their end. */
export function sharedEnds(texts: readonly string[]): [start: number, end: number] {
  const [first = ''] = texts;
  const shortest = Math.min(first.length, ...texts.map(({ length }) => length));
  let [start, end] = [0, 0];
  while (start < shortest && texts.every((text) => text[start] === first[start])) start++;
  while (start + end < shortest && texts.every((text) => text.at(-1 - end) === first.at(-1 - end))) end++;
  return [start, end];
}

/** What each of some decodings costs, but for what they share. */
export function exactBitsOf(gauge: Gauge, decodings: readonly string[]): number[] {
  const [start, end] = sharedEnds(decodings).map((shared) => Math.max(0, shared - CONTEXT));
  return decodings.map((decoded) => gauge.exactBits(decoded.slice(start, decoded.length - end)));
}
