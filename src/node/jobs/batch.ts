// Orthos and Xiangliu find one shift for a whole input, so they read it twice: once to score it, once to decode it.
import { inverse } from '../../kernel/rotate.js';
import type { Input } from '../input/input.js';
import { endsLine } from '../input/lines.js';
import type { Write } from '../output/output.js';
import { rotated } from './rotate.js';

export interface Scan<Verdict> {
  push(bytes: Uint8Array): void;
  finish(): Verdict;
}

export async function scanInput<Verdict>(input: Input, scan: Scan<Verdict>): Promise<Verdict> {
  for await (const chunk of input.chunks({ again: true })) scan.push(chunk);
  return scan.finish();
}

export function decodedChunks(input: Input, shift: number): AsyncGenerator<Buffer> {
  return rotated(input.chunks(), inverse(shift));
}

/** One reading as it is; several, each under its shift. */
export async function writeReadings(input: Input, shifts: readonly number[], write: Write): Promise<void> {
  let gap = '';
  for (const shift of shifts) {
    if (shifts.length > 1) await write(`${gap}shift ${shift}:\n`);
    for await (const chunk of decodedChunks(input, shift)) {
      gap = endsLine(chunk) ? '\n' : '\n\n';
      await write(chunk);
    }
  }
}
