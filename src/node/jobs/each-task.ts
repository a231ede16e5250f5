// One batch of `--each`, from text in to text out, so that a worker leaves the main thread next to nothing to do.
import { crackEach } from '../../search/each.js';
import type { LineResult } from '../../search/obvious.js';
import type { CrackOptions, CrackResult } from '../../search/types.js';
import { isBlank, splitLines } from '../input/lines.js';
import { jsonOf } from '../output/output.js';

export interface Task {
  /** Whole lines with their ends, or the cells of a table. */
  texts: string | string[];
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
  output: string;
  results: LineResult[];
  /** Blank lines are in none of these. */
  counts: Record<CrackResult['status'], number>;
  milliseconds: number;
}

export function answer({ texts, line, print, fields, keep }: Task, options: CrackOptions): Answer {
  const started = performance.now();
  const { lines, ends } = typeof texts === 'string' ? splitLines(texts) : { lines: texts, ends: [] };
  const counts = { solved: 0, ambiguous: 0, unsolved: 0 };
  const results: LineResult[] = [];
  const opening = fields ? `${jsonOf(fields).slice(0, -1)},` : '{';
  let output = '';
  for (const [at, result] of crackEach(lines, options).entries()) {
    const { status } = result;
    const blank = status !== 'solved' && isBlank(lines[at]);
    result.line = line + at;
    if (print === 'text') output += (status === 'unsolved' ? lines[at] : result.text) + ends[at];
    if (print === 'json') output += `${opening}${jsonOf(result).slice(1)}\n`;
    if (!blank) counts[status]++;
    const room =
      !keep || (status === 'solved' ? counts.solved <= keep.solved : counts.ambiguous + counts.unsolved <= keep.other);
    if (!keep || (room && !blank)) results.push(result);
  }
  return { output, results, counts, milliseconds: performance.now() - started };
}
