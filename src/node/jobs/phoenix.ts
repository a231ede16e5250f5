import { inverse } from '../../kernel/rotate.js';
import { PhoenixScan } from '../../operations/phoenix-scan.js';
import { recut, smaller, textBoundary } from '../input/boundaries.js';
import { endsLine, isBlank, splitLines } from '../input/lines.js';
import { Spool } from '../spool.js';
import { CR, LF, textOf } from '../utf8.js';
import { rotated } from './rotate.js';

/** In place of a shift: the line lacks the phrase, or it is blank and so no message at all. */
export const UNCRACKED = -1;
export const BLANK = -2;

/** Some decoded lines, each with its shift. */
export interface PhoenixBlock {
  shifts: Int8Array;
  /** Whole lines in one chunk, or one long line in many. To be read before the next block is asked for. */
  chunks: AsyncIterable<Buffer> | Buffer[];
}

function decodeLines(scan: PhoenixScan, bytes: Buffer): PhoenixBlock {
  const shifts = scan.decodeLines(bytes);
  if (shifts.includes(UNCRACKED)) {
    for (const [at, line] of splitLines(textOf(bytes)).lines.entries()) if (isBlank(line)) shifts[at] = BLANK;
  }
  return { shifts, chunks: [bytes] };
}

function firstLineLength(bytes: Buffer): number {
  const at = bytes.findIndex((byte) => byte === LF || byte === CR);
  return at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);
}

/** A line that comes in several chunks. It waits in a spool, since its shift may come to light only at its end. */
class LongLine {
  readonly spool = new Spool();
  private readonly scan: PhoenixScan;
  private blank = true;

  constructor(crib: string | undefined) {
    this.scan = new PhoenixScan(crib);
  }

  push(bytes: Buffer): void {
    this.spool.append(bytes);
    this.blank &&= isBlank(textOf(bytes));
    this.scan.push(bytes);
  }

  finish(): PhoenixBlock {
    const shift = this.scan.finish();
    return {
      shifts: Int8Array.of(shift ?? (this.blank ? BLANK : UNCRACKED)),
      chunks: rotated(smaller(recut(this.spool.chunks(), textBoundary)), inverse(shift ?? 0)),
    };
  }
}

export async function* phoenixBlocks(chunks: AsyncIterable<Buffer>, crib?: string): AsyncGenerator<PhoenixBlock> {
  const scan = new PhoenixScan(crib);
  let long: LongLine | undefined;
  try {
    for await (let chunk of smaller(chunks)) {
      if (!endsLine(chunk)) {
        long ??= new LongLine(crib);
        long.push(chunk);
        continue;
      }
      if (long) {
        const length = firstLineLength(chunk);
        long.push(chunk.subarray(0, length));
        yield long.finish();
        long.spool.clear();
        long = undefined;
        chunk = chunk.subarray(length);
      }
      if (chunk.length > 0) yield decodeLines(scan, chunk);
    }
    if (long) yield long.finish();
  } finally {
    long?.spool.clear();
  }
}
