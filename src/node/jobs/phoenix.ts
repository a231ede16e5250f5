import { inverse } from '../../kernel/rotate.js';
import { cribOf } from '../../operations/phoenix.js';
import { PhoenixScan } from '../../operations/phoenix-scan.js';
import { recut, smaller, textBoundary } from '../input/boundaries.js';
import { endOfLine, endsLine, isBlank, splitLines } from '../input/lines.js';
import { Spool } from '../spool.js';
import { textOf } from '../utf8.js';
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

/** Chunks, from which a line can be taken piece by piece. */
class Reader {
  private readonly chunks: AsyncGenerator<Buffer>;
  private rest: Buffer | undefined;
  /** Whether the line that is being taken has more pieces. */
  inLine = false;

  constructor(chunks: AsyncGenerator<Buffer>) {
    this.chunks = chunks;
  }

  async next(): Promise<Buffer | undefined> {
    const { rest } = this;
    this.rest = undefined;
    return rest?.length ? rest : (await this.chunks.next()).value;
  }

  async nextOfLine(): Promise<Buffer | undefined> {
    const chunk = this.inLine ? await this.next() : undefined;
    this.inLine = chunk !== undefined && !endsLine(chunk);
    if (this.inLine || !chunk) return chunk;
    const length = endOfLine(chunk, 0);
    this.rest = chunk.subarray(length);
    return chunk.subarray(0, length);
  }
}

/** A line that comes in several chunks. They wait in the spool until the phrase turns up; the rest streams. */
async function decodeLongLine(
  first: Buffer,
  reader: Reader,
  crib: string | undefined,
  spool: Spool,
): Promise<PhoenixBlock> {
  const scan = new PhoenixScan(crib);
  let shift: number | null = null;
  let blank = true;
  let tail: Buffer = Buffer.alloc(0);
  reader.inLine = true;
  for (let piece: Buffer | undefined = first; piece; piece = await reader.nextOfLine()) {
    spool.append(piece);
    blank &&= isBlank(textOf(piece));
    const window = Buffer.concat([tail, piece]);
    scan.push(window);
    shift = scan.finish();
    if (shift !== null) break;
    tail = window.subarray(-cribOf(crib).bytes.length);
  }
  async function* pieces(): AsyncGenerator<Buffer> {
    yield* smaller(recut(spool.chunks(), textBoundary));
    spool.clear();
    for (let piece = await reader.nextOfLine(); piece; piece = await reader.nextOfLine()) yield piece;
  }
  return { shifts: Int8Array.of(shift ?? (blank ? BLANK : UNCRACKED)), chunks: rotated(pieces(), inverse(shift ?? 0)) };
}

export async function* phoenixBlocks(source: AsyncIterable<Buffer>, crib?: string): AsyncGenerator<PhoenixBlock> {
  const scan = new PhoenixScan(crib);
  const chunks = smaller(source);
  const reader = new Reader(chunks);
  const spool = new Spool();
  try {
    for (let chunk = await reader.next(); chunk; chunk = await reader.next()) {
      yield endsLine(chunk) ? decodeLines(scan, chunk) : await decodeLongLine(chunk, reader, crib, spool);
    }
  } finally {
    spool.clear();
    await chunks.return(undefined);
  }
}
