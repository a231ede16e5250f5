// One batch of `--each`, from bytes in to bytes out, so that a worker leaves the main thread next to nothing to do.
import { crackEach } from '../../search/each.js';
import type { LineResult } from '../../search/obvious.js';
import type { CrackOptions, Status } from '../../search/types.js';
import { SMALL_CHUNK_BYTES } from '../input/boundaries.js';
import { endOfLine, isBlank, type Lines, splitLines } from '../input/lines.js';
import { jsonOf } from '../output/output.js';
import { bufferOf, bytesOf, textOf } from '../utf8.js';

export interface Task {
  /** Whole lines of UTF-8 with their ends, or the cells of a table. */
  texts: Uint8Array | string[];
  /** The number of the first. */
  line: number;
  /** What `output` is to hold: the lines with their plaintext, JSON Lines, or nothing. */
  print: 'text' | 'json' | 'none';
  /** Fields to put before the others in JSON. */
  fields?: object;
  /** How many results of each kind to return as they are. All by default. */
  keep?: { solved: number; other: number };
}

export interface Answer {
  output: Uint8Array;
  results: LineResult[];
  /** Blank lines are in none of these. */
  counts: Record<Status, number>;
  milliseconds: number;
}

export function* linesOf(texts: Task['texts']): Generator<Lines> {
  if (Array.isArray(texts)) return yield { lines: texts, ends: [] };
  const bytes = bufferOf(texts);
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = endOfLine(bytes, start + SMALL_CHUNK_BYTES);
    yield splitLines(textOf(bytes.subarray(start, end)));
  }
}

export function answer({ texts, line, print, fields, keep }: Task, options: CrackOptions): Answer {
  const started = performance.now();
  const counts = { solved: 0, ambiguous: 0, unsolved: 0 };
  const hasRoom = (status: Status): boolean =>
    !keep || (status === 'solved' ? counts.solved <= keep.solved : counts.ambiguous + counts.unsolved <= keep.other);
  const opening = fields ? `${jsonOf(fields).slice(0, -1)},` : '{';
  const results: LineResult[] = [];
  const outputs: Buffer[] = [];
  let next = line;
  for (const { lines, ends } of linesOf(texts)) {
    let output = '';
    for (const [at, result] of crackEach(lines, options).entries()) {
      const { status } = result;
      const blank = status !== 'solved' && isBlank(lines[at]);
      result.line = next++;
      if (print === 'text') output += (status === 'unsolved' ? lines[at] : result.text) + ends[at];
      if (print === 'json') output += `${opening}${jsonOf(result).slice(1)}\n`;
      if (!blank) counts[status]++;
      if (blank ? !keep : hasRoom(status)) results.push(result);
    }
    outputs.push(bytesOf(output));
  }
  return { output: Buffer.concat(outputs), results, counts, milliseconds: performance.now() - started };
}
