// The processor time that it takes to give up on a text, with no timeout. No length or kind should take much over the usual.
import { notStrictEqual } from 'node:assert';
import { crack } from 'codebreaker';
import { processorTime, type Row } from './measure.js';
import { unreadableTexts } from './unreadable.js';

const LENGTHS = [300, 2000, 10_000];

/** Quickest first. */
function timesAt(length: number): { kind: string; ms: number }[] {
  return unreadableTexts(length)
    .map(({ kind, text }) => ({
      kind,
      ms: processorTime(() => notStrictEqual(crack(text, { timeout: 0 }).status, 'solved', kind)),
    }))
    .sort((a, b) => a.ms - b.ms);
}

export function* rows(): Generator<Row> {
  // Languages are loaded and code is compiled once, which is no part of any one text's time.
  for (const { text } of unreadableTexts(100).slice(0, 4)) crack(text, { timeout: 0 });
  let median: number | undefined;
  for (const length of LENGTHS) {
    const times = timesAt(length);
    median ??= times[times.length >> 1].ms;
    const { kind, ms } = times[times.length - 1];
    const work = `\`crack\`, the slowest of ${times.length} unreadable texts of ${length.toLocaleString('en')} characters: ${kind}`;
    yield { work, beside: `the median at ${LENGTHS[0]}`, ours: ms, theirs: median, isMultiple: true };
  }
}
