import { peek } from '../input/boundaries.js';
import type { Input } from '../input/input.js';
import { readCsv } from './csv.js';
import { readJson } from './json.js';
import { readJsonLines, readJsonValues } from './json-values.js';
import type { Row, Table, TableOptions } from './table.js';

const HEAD_BYTES = 4096;

/** An array, or an object that is spread over lines. */
const JSON_DOCUMENT = /^\s*(\[\s*([[{"\]]|$)|\{[ \t]*[\r\n])/;
const JSON_LINES = /^\s*\{\s*["}]/;

function startsWithWholeRecord(start: string): boolean {
  const [first, ...rest] = start.trim().split(/[\r\n]+/);
  return rest.length > 0 && /["}]\s*$/.test(first);
}

/** The content decides between the two kinds of JSON, which people mix up, and between the delimiters. */
async function* readRows(input: Input, options: TableOptions, again: boolean): AsyncGenerator<Row[]> {
  const startOf = (bytes: Buffer): string => bytes.toString('latin1', 0, HEAD_BYTES);
  const enough = (bytes: Buffer): boolean => bytes.length >= HEAD_BYTES || /[^\s[]/.test(startOf(bytes));
  const { head, from } = await peek(input.chunks({ again }), enough);
  const start = startOf(head);
  const isDocument = JSON_DOCUMENT.test(start);
  const { format = isDocument ? 'json' : JSON_LINES.test(start) ? 'jsonl' : 'csv' } = options;
  if (format === 'csv' || format === 'tsv') return yield* readCsv(from(0), options, (message) => input.warn(message));
  const byLine = !isDocument && (format === 'jsonl' || startsWithWholeRecord(start));
  yield* readJson(byLine ? readJsonLines(from(0)) : readJsonValues(from(0)), options);
}

/** Broken rows are reported in the first pass, and stay in the table. */
export function openTable(input: Input, options: TableOptions, report: (problem: string) => void): Table {
  let passes = 0;
  return async function* (again: boolean): AsyncGenerator<Row[]> {
    const first = passes++ === 0;
    for await (const rows of readRows(input, options, again)) {
      for (const { line, problem } of first ? rows : []) if (problem) report(`line ${line} ${problem}`);
      yield rows;
    }
  };
}
